//! What a search may spend, and where its chance comes from.

use rand::{RngExt, SeedableRng};

use super::Random;
use crate::ground::{Refusal, Work, parameter};

/// The opponent's highest level. The lowest is 1.
pub const MAX_LEVEL: u8 = 5;
/// The usual budget of a search, in millions of positions.
pub const DEFAULT_BUDGET: u64 = 1000;

/// What a search is given.
#[derive(Clone)]
pub struct Effort {
    pub work: Work,
    pub seed: u64,
    /// The opponent's strength, from 1 to [`MAX_LEVEL`].
    pub level: u8,
    /// How many positions a solver or a count may visit. An opponent's level sets its own.
    pub budget: u64,
}

impl Effort {
    /// Chance that starts afresh from the seed at each call.
    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    /// Chance that differs from move to move.
    pub fn random_after(&self, moves: usize) -> Random {
        Random::seed_from_u64(self.seed ^ mixed(moves as u64))
    }

    /// Draws whether the opponent plays its best this time. In a solved game, a level is how often
    /// it does: from never to always.
    pub fn is_attentive(&self, random: &mut Random) -> bool {
        random.random_range(1..MAX_LEVEL) < self.level
    }

    /// Ends a search that has visited too many positions, or that is no longer wanted. Call it now
    /// and then.
    pub fn allows(&self, visited: u64) -> Result<(), Refusal> {
        self.work.report(visited, 0)?;
        if visited > self.budget {
            Err(self.spent())
        } else {
            Ok(())
        }
    }

    /// The refusal of a search that has used up the budget.
    pub fn spent(&self) -> Refusal {
        let millions = self.budget / 1_000_000;
        Refusal::budget_spent(text!(
            "the search needs more than its budget of {millions} million positions, so the answer \
             is not known; raise {budget}",
            "перебору не хватает бюджета в {millions} млн позиций, поэтому ответ неизвестен; \
             увеличьте {budget}",
            budget = parameter("budget")
        ))
    }
}

/// Scrambles a number for use in a key, the same on every machine.
pub fn mixed(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    let product = u128::from((product ^ (product >> 64)) as u64) * 0xd6e8_feb8_6659_fd93;
    (product ^ (product >> 64)) as u64
}
