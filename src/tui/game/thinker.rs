//! A search on a thread of its own, so that the view stays live.

use std::sync::mpsc::{self, Receiver};

use crate::games::Session;
use crate::games::abilities::Solution;
use crate::games::effort::Effort;
use crate::ground::{Refusal, Text, Work};
use crate::tui::host::Waker;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move,
    Hint,
    Solution,
    Review,
}

pub enum Thought {
    Moves(Solution<String>),
    Words(Text),
}

/// Dropping it calls the search off.
pub struct Thinker {
    pub purpose: Purpose,
    work: Work,
    result: Receiver<Result<Option<Thought>, Refusal>>,
}

impl Thinker {
    pub fn start(
        purpose: Purpose,
        session: Box<dyn Session>,
        effort: &Effort,
        waker: Waker,
    ) -> Thinker {
        let effort = Effort {
            work: Work::unwatched(effort.work.threads),
            ..effort.clone()
        };
        let (work, (sender, result)) = (effort.work.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let thought = match purpose {
                Purpose::Move | Purpose::Hint => {
                    session.hint(&effort).map(|it| it.map(Thought::Moves))
                }
                Purpose::Solution => session.solve(&effort).map(|it| it.map(Thought::Moves)),
                Purpose::Review => session.review(&effort).map(|it| it.map(Thought::Words)),
            };
            if sender.send(thought).is_ok() {
                waker.wake();
            }
        });
        Thinker {
            purpose,
            work,
            result,
        }
    }

    pub fn finished(&self) -> Option<Result<Option<Thought>, Refusal>> {
        self.result.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.work.cancel();
    }
}
