//! A search on a thread of its own, so that the view stays live.

use std::sync::mpsc::{self, Receiver};

use crate::games::Session;
use crate::games::abilities::Solution;
use crate::games::effort::Effort;
use crate::ground::{Refusal, Text, Work};
use crate::tui::host::Waker;

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Move,
    Hint,
    Solution,
    Review,
}

/// What a search has found.
pub enum Thought {
    Moves(Solution<String>),
    Words(Text),
}

/// A search that is under way. Dropping it calls the search off.
pub struct Thinker {
    pub purpose: Purpose,
    work: Work,
    result: Receiver<Result<Option<Thought>, Refusal>>,
}

impl Thinker {
    /// Starts a search, which wakes the view when it ends.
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
        let work = effort.work.clone();
        let (sender, result) = mpsc::channel();
        std::thread::spawn(move || {
            let thought = match purpose {
                Purpose::Move | Purpose::Hint => {
                    session.hint(&effort).map(|moves| moves.map(Thought::Moves))
                }
                Purpose::Solution => session
                    .solve(&effort)
                    .map(|moves| moves.map(Thought::Moves)),
                Purpose::Review => session
                    .review(&effort)
                    .map(|words| words.map(Thought::Words)),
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

    /// The search's result, once it has ended. It is given only once.
    pub fn finished(&self) -> Option<Result<Option<Thought>, Refusal>> {
        self.result.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.work.cancel();
    }
}
