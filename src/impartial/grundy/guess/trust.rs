//! Answers a sum from the conjectures, however large its positions are.

use super::Guess;
use crate::expression::Fault;
use crate::ground::Refusal;
use crate::impartial::grundy::language::Effort;
use crate::impartial::grundy::positions::Sum;
use crate::impartial::grundy::subject::{Allowance, Subject};

/// A huge position may have more moves than anyone can try. These many are, for so long.
const MOVES_TRIED: usize = 200_000;
const MILLISECONDS: u64 = 100;

impl Guess {
    /// Who wins by the conjectures, and how; `None` if they do not say.
    pub fn sum(
        &self,
        subject: &Subject,
        positions: &[Vec<i64>],
        limit: usize,
        allowance: Allowance,
    ) -> Result<Option<Sum>, Refusal> {
        let claim = self.claim();
        let Some(is_lost) = claim.is_lost(&positions.concat()) else {
            return Ok(None);
        };
        let game = &mut *subject.playable(allowance.hurried(MILLISECONDS));
        let mut sum = Sum::new(game, positions, !is_lost);
        sum.is_conjectured = true;
        sum.is_misere = self.is_misere;
        sum.values = positions.iter().map(|it| claim.value_of(it)).collect();
        sum.grundy = claim.value_of(&positions.concat());
        let mut tried = vec![0; positions.len()];
        let mut has_doubts = false;
        sum.find_moves(game, positions, limit, &mut |index, result| {
            tried[index] += 1;
            if tried[index] * positions.len().pow(2) > MOVES_TRIED {
                return Err(Effort::refusal(Fault::OverBudget));
            }
            let is_lost = claim.is_lost(&Sum::after(positions, index, result));
            has_doubts |= is_lost.is_none();
            Ok(is_lost == Some(true))
        })?;
        sum.more_moves |= has_doubts;
        Ok(Some(sum))
    }
}
