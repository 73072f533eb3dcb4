//! Minimax to a fixed depth, with no memory. For the exam's few moves and small depths, a table of
//! positions costs more than it saves.

use crate::stones::rules::{Action, Fault, Fuel, Number, Outcome, Position, Rules};

/// The largest tree that is searched this way, in leaves. It also bounds the recursion.
const MAX_LEAVES: u64 = 30_000;

pub struct Search<'a> {
    pub rules: &'a Rules,
    pub fuel: Fuel,
}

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
    branching.max(2).checked_pow(plies.max(1)).is_some_and(|leaves| leaves <= MAX_LEAVES)
}

impl Search<'_> {
    /// How long the game lasts with best play, if that is at most `limit` plies.
    pub fn length(&self, from: &Position, limit: u32) -> Result<Option<u32>, Fault> {
        // A win within some depth is also one within any greater, so most starts need only two searches.
        if limit >= 1 && self.can_end(from)? {
            return Ok(Some(1));
        }
        let is_within =
            |plies: u32| if plies % 2 == 1 { self.wins(from, plies) } else { self.loses(from, plies) };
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
    pub fn can_end(&self, from: &Position) -> Result<bool, Fault> {
        self.rules.any_move(from, &self.fuel, |step| Ok(step.outcome == Outcome::Wins))
    }

    fn wins(&self, from: &Position, plies: u32) -> Result<bool, Fault> {
        self.rules.any_move(from, &self.fuel, |step| match step.outcome {
            Outcome::GoesOn => self.loses(&step.to, plies - 1),
            ending => Ok(ending == Outcome::Wins),
        })
    }

    pub fn loses(&self, from: &Position, plies: u32) -> Result<bool, Fault> {
        let escapes = self.rules.any_move(from, &self.fuel, |step| match step.outcome {
            Outcome::GoesOn => Ok(plies == 0 || !self.wins(&step.to, plies - 1)?),
            ending => Ok(ending == Outcome::Wins),
        });
        Ok(!escapes?)
    }
}
