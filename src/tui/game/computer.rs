//! The computer's part in the view: its moves, hints, solutions and reviews.

use super::thinker::{Purpose, Thinker, Thought};
use super::{GameView, Mode};
use crate::games::abilities::Solution;
use crate::games::{MOVES, Sides};
use crate::tui::screen::Page;

impl GameView<'_> {
    fn think(&mut self, purpose: Purpose) {
        self.thinker = Some(Thinker::start(
            purpose,
            self.session().copy(),
            &self.table.effort,
            self.waker.clone(),
        ));
    }

    /// Starts on the computer's move, or on the review of a finished game. A move that follows
    /// another waits for the next tick, so that each is seen.
    pub(super) fn think_if_due(&mut self) {
        if self.is_following_plan {
            return;
        }
        if self.table.is_computers_turn() && !self.is_resting {
            self.think(Purpose::Move);
        } else if self.session().offer().review && !self.session().standing().status.is_playing() {
            self.think(Purpose::Review);
        }
    }

    /// Gives a hint or plays out a solution, from the plan if there is one.
    pub(super) fn ask(&mut self, purpose: Purpose) {
        if self.table.is_computers_turn() {
            return;
        }
        if self.plan.is_empty() {
            self.think(purpose);
        } else if purpose == Purpose::Hint {
            self.show_hint();
        } else {
            self.is_following_plan = true;
        }
    }

    /// Stops whatever the computer is doing for the player.
    pub(super) fn call_off(&mut self) {
        self.thinker
            .take_if(|thinker| thinker.purpose != Purpose::Move);
        self.is_following_plan = false;
        self.picked.clear();
        self.hinted.clear();
    }

    /// Gives the computer the next choice of sides: the second, the first, both, then none.
    pub(super) fn change_sides(&mut self) {
        self.table.computer = match self.table.computer {
            Sides::None => Sides::Second,
            Sides::Second => Sides::First,
            Sides::First => Sides::Both,
            Sides::Both => Sides::None,
        };
        self.drop_plan();
        self.settle();
        self.is_resting = true;
    }

    /// Takes up a finished search, or shows the next frame of a move, or else goes on to the next
    /// move.
    pub(super) fn tick(&mut self) {
        if let Some(thinker) = &self.thinker
            && let Some(thought) = thinker.finished()
        {
            let purpose = thinker.purpose;
            self.thinker = None;
            match thought {
                Ok(Some(Thought::Moves(solution))) => self.follow(purpose, solution),
                Ok(Some(Thought::Words(review))) => {
                    self.mode = Mode::Reading(Page::new(text!("Review", "Разбор партии"), review));
                }
                Ok(None) => {}
                Err(refusal) => {
                    self.table.computer = Sides::None;
                    self.object(refusal);
                }
            }
        } else if self.frames.pop_front().is_none() {
            self.is_resting = false;
            match self
                .plan
                .front()
                .cloned()
                .filter(|_| self.is_following_plan)
            {
                Some(next) => self.play(&next),
                None if self.thinker.is_none() && self.table.is_computers_turn() => {
                    self.think(Purpose::Move);
                }
                None => {}
            }
            self.is_following_plan &= !self.plan.is_empty();
        }
    }

    fn follow(&mut self, purpose: Purpose, solution: Solution<String>) {
        let moves = match solution {
            Solution::Impossible(why) => return self.tell(why),
            Solution::Shortest(moves) | Solution::Found(moves) => moves,
        };
        let Some(first) = moves.first().cloned() else {
            return;
        };
        let count = MOVES.count(moves.len() as u64);
        self.plan = moves.into();
        match purpose {
            Purpose::Move => self.play(&first),
            Purpose::Hint => self.show_hint(),
            _ => {
                self.is_following_plan = true;
                self.tell(text!("A solution in {count}.", "Решение: {count}.", count));
            }
        }
        // One move alone is no plan: to play it out would not finish the game.
        if self.plan.len() == 1 && purpose == Purpose::Hint {
            self.plan.clear();
        }
    }

    fn show_hint(&mut self) {
        let Some(Ok((name, squares))) = self.plan.front().map(|next| self.session().describe(next))
        else {
            return;
        };
        self.picked.clear();
        self.cursor = squares.first().copied().unwrap_or(self.cursor);
        self.hinted = squares;
        self.tell(text!("Hint: {name}", "Подсказка: {name}"));
    }
}
