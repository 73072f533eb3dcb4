//! A short cut for the official kinds of game: one or two heaps, fixed amounts, and a goal for the
//! sum.

use std::ops::RangeInclusive;

use super::search::Search;
use crate::stones::rules::{
    Action, Condition, Fault, Kind, Number, Outcome, Position, Relation, Rules, Target, Var,
};

/// With starts and amounts below this, no search of [`MAX_PLIES`] can overflow.
const MAX_START: i64 = 1 << 30;
const MAX_FACTOR: i64 = 32;
/// A search looks one move past its depth, to see who has none.
pub const MAX_PLIES: u32 = 5;

/// Makes a heap `(heap * factor + step) / divisor`.
struct Move {
    factor: i64,
    step: i64,
    divisor: i64,
}

/// Rules of the usual exam kind, in a form that is quick to search.
pub struct Official {
    moves: Vec<Move>,
    has_two_heaps: bool,
    ending_sums: RangeInclusive<i64>,
    /// Whether every position of a game that goes on has a move.
    is_never_stuck: bool,
}

impl Official {
    pub fn of(rules: &Rules) -> Option<Official> {
        let is_bare =
            rules.loses_if.is_none() && rules.no_repeat.is_none() && !rules.pass && !rules.negative;
        let ending_sums = match rules.end {
            _ if !is_bare || rules.heaps > 2 => return None,
            Condition::Compare(Number::Var(Var::Sum), Relation::AtLeast, Number::Const(goal)) => {
                goal..=i64::MAX
            }
            Condition::Compare(Number::Var(Var::Sum), Relation::AtMost, Number::Const(goal)) => {
                i64::MIN..=goal
            }
            _ => return None,
        };
        let moves = rules.entries.iter().map(|entry| {
            let (Action::One(Target::Any, change, None), None) = (&entry.action, &entry.condition)
            else {
                return None;
            };
            let Number::Const(amount @ 1..MAX_START) = change.amount else {
                return None;
            };
            let (factor, step, divisor) = match change.kind {
                Kind::Add => (1, amount, 1),
                Kind::Take => (1, -amount, 1),
                Kind::Multiply if amount <= MAX_FACTOR => (amount, 0, 1),
                Kind::DivideDown => (1, 0, amount),
                Kind::DivideUp => (1, amount - 1, amount),
                _ => return None,
            };
            Some(Move {
                factor,
                step,
                divisor,
            })
        });
        let moves: Vec<_> = moves.collect::<Option<_>>()?;
        // A game that goes on above a goal has a heap of more than half the goal.
        let surely_held = if *ending_sums.start() == i64::MIN {
            *ending_sums.end().max(&0) / 2
        } else {
            0
        };
        let is_never_stuck = moves
            .iter()
            .any(|it| it.divisor == 1 && it.step != 0 && it.step >= -surely_held);
        Some(Official {
            moves,
            has_two_heaps: rules.heaps == 2,
            ending_sums,
            is_never_stuck,
        })
    }

    pub fn heaps(start: &Position) -> Option<[i64; 2]> {
        let [first, second, ..] = start.heaps;
        (first.max(second) < MAX_START).then_some([first, second])
    }
}

impl Search for Official {
    type Position = [i64; 2];

    #[inline(always)]
    fn any_move(
        &self,
        &[first, second]: &[i64; 2],
        mut test: impl FnMut(&[i64; 2], Outcome) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        for Move {
            factor,
            step,
            divisor,
        } in &self.moves
        {
            // The heaps are alike, so the changed one can always stand first.
            for (heap, other) in [(first, second), (second, first)]
                .into_iter()
                .take(1 + usize::from(self.has_two_heaps))
            {
                let new = if *divisor > 1 {
                    (heap + step) / divisor
                } else {
                    heap * factor + step
                };
                let outcome = if self.ending_sums.contains(&(new + other)) {
                    Outcome::Wins
                } else {
                    Outcome::GoesOn
                };
                if new >= 0 && new != heap && test(&[new, other], outcome)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn is_never_stuck(&self) -> bool {
        self.is_never_stuck
    }
}
