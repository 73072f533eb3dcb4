//! Minimax to a fixed depth, with no memory. For the exam's few moves and small depths, a table of
//! positions costs more than it saves.

use super::{Depth, Mark};
use crate::stones::rules::{Action, Fault, Fuel, Number, Outcome, Position, Rules};

/// The largest tree that is searched this way, in leaves. It also bounds the recursion.
const MAX_LEAVES: u64 = 30_000;

/// Whether a search of this depth is sure to be small.
pub fn is_small(rules: &Rules, plies: u32) -> bool {
    let choices = rules.entries.iter().map(|entry| match &entry.action {
        Action::All(_) => 1,
        Action::One(_, _, None) => rules.heaps as u64,
        Action::One(_, change, Some(most)) => match (&change.amount, most) {
            (Number::Const(least), Number::Const(most)) => {
                (most.abs_diff(*least).min(MAX_LEAVES) + 1) * rules.heaps as u64
            }
            _ => MAX_LEAVES + 1,
        },
    });
    let branching = choices.sum::<u64>() + u64::from(rules.pass);
    branching
        .max(2)
        .checked_pow(plies.max(1))
        .is_some_and(|leaves| leaves <= MAX_LEAVES)
}

/// Minimax over any way to make moves.
pub trait Search {
    type Position;

    /// Whether any move passes `test`, which gets the position after it and what it does to the
    /// game.
    fn any_move(
        &self,
        from: &Self::Position,
        test: impl FnMut(&Self::Position, Outcome) -> Result<bool, Fault>,
    ) -> Result<bool, Fault>;

    /// Whether a player is known always to have a move that does not lose at once.
    fn is_never_stuck(&self) -> bool {
        false
    }

    fn mark(&self, start: &Self::Position, depth: Depth) -> Result<Mark, Fault> {
        let length = depth
            .plies
            .map_or(Ok(None), |plies| self.length(start, plies))?;
        Ok(Mark {
            length,
            blunder: depth.blunder && self.can_blunder(start, |to| self.can_end(to))?,
        })
    }

    /// How long the game lasts with best play, if that is at most `limit` plies.
    fn length(&self, from: &Self::Position, limit: u32) -> Result<Option<u32>, Fault> {
        // A win within some depth is also one within any greater, so most starts need only two
        // searches.
        if limit >= 1 && self.can_end(from)? {
            return Ok(Some(1));
        }
        let is_within = |plies: u32| {
            if plies % 2 == 1 {
                self.wins(from, plies)
            } else {
                self.loses(from, plies)
            }
        };
        for mut plies in limit.saturating_sub(1)..=limit {
            if is_within(plies)? {
                while plies >= 2 && is_within(plies - 2)? {
                    plies -= 2;
                }
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    /// Whether a move ends the game and wins it.
    #[inline(always)]
    fn can_end(&self, from: &Self::Position) -> Result<bool, Fault> {
        self.any_move(from, |_, outcome| Ok(outcome == Outcome::Wins))
    }

    fn can_blunder(
        &self,
        from: &Self::Position,
        mut can_end: impl FnMut(&Self::Position) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        self.any_move(from, |to, outcome| {
            Ok(outcome == Outcome::GoesOn && can_end(to)?)
        })
    }

    /// Whether a move ends the game and wins it, or leaves the opponent only losing ones.
    #[inline(always)]
    fn wins_at_once(&self, from: &Self::Position) -> Result<bool, Fault> {
        self.any_move(from, |to, outcome| match outcome {
            Outcome::GoesOn => Ok(!self.is_never_stuck()
                && !self.any_move(to, |_, reply| Ok(reply != Outcome::Loses))?),
            ending => Ok(ending == Outcome::Wins),
        })
    }

    fn wins(&self, from: &Self::Position, plies: u32) -> Result<bool, Fault> {
        self.any_move(from, |to, outcome| match outcome {
            Outcome::GoesOn => self.loses(to, plies - 1),
            ending => Ok(ending == Outcome::Wins),
        })
    }

    fn loses(&self, from: &Self::Position, plies: u32) -> Result<bool, Fault> {
        let escapes = self.any_move(from, |to, outcome| match (outcome, plies) {
            (Outcome::GoesOn, 0) => Ok(true),
            (Outcome::GoesOn, 2) => Ok(!self.wins_at_once(to)?),
            (Outcome::GoesOn, _) => Ok(!self.wins(to, plies - 1)?),
            (ending, _) => Ok(ending == Outcome::Wins),
        });
        Ok(!escapes?)
    }
}

/// Any rules, with a limit on the moves that are tried.
pub struct General<'a> {
    pub rules: &'a Rules,
    pub fuel: Fuel,
}

impl Search for General<'_> {
    type Position = Position;

    #[inline(always)]
    fn any_move(
        &self,
        from: &Position,
        mut test: impl FnMut(&Position, Outcome) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        self.rules
            .any_move(from, &self.fuel, |step| test(&step.to, step.outcome))
    }
}
