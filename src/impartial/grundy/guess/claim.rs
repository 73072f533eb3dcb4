//! What formulas claim of positions of any size, and a test of that against the rule's own moves.
//!
//! Far beyond any table, a claim can still be caught out at one position: a lost position must have
//! no move to a lost one, a won position must have one, and a value must be the mex of the options.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::wide;
use crate::expression::{Condition, Number};
use crate::impartial::grundy::positions::Playable;

/// How many far positions are tried, and how many moves from one of them and from all.
const PROBES: usize = 1000;
const MOVES_OF_A_PROBE: usize = 5000;
const MOVES_OF_ALL: usize = 150_000;

/// Formulas, with the positions and the play that they are about.
#[derive(Clone, Copy)]
pub struct Claim<'a> {
    pub width: usize,
    pub condition: Option<&'a Condition>,
    pub is_misere: bool,
    pub losing: Option<&'a Condition>,
    pub value: Option<&'a Number>,
}

/// What the claim says of one position's options.
#[derive(Default)]
struct Options {
    count: usize,
    values: FxHashSet<u128>,
    /// A result that is claimed to be lost.
    lost: Option<Vec<i64>>,
    /// Whether some moves were not tried, or the claim says nothing of their results.
    is_partial: bool,
}

impl Claim<'_> {
    fn covers(self, position: &[i64]) -> bool {
        self.condition
            .is_none_or(|it| wide::holds(it, position) == Some(true))
    }

    /// The value of the sum that has these numbers, if the formulas say.
    pub fn value_of(self, sum: &[i64]) -> Option<u128> {
        let formula = self.value?;
        sum.chunks_exact(self.width).try_fold(0, |total, position| {
            let value = wide::value(formula, position).filter(|_| self.covers(position))?;
            Some(total ^ u128::try_from(value).ok()?)
        })
    }

    /// Whether the player to move loses the sum that has these numbers, if the formulas say.
    pub fn is_lost(self, sum: &[i64]) -> Option<bool> {
        if self.value.is_some() {
            return self.value_of(sum).map(|value| value == 0);
        }
        if self.is_misere && sum.len() != self.width {
            return sum.is_empty().then_some(false);
        }
        // A lost position changes nothing in a sum, but two won ones may come to anything.
        let mut won = 0;
        for position in sum.chunks_exact(self.width) {
            let formula = self.losing.filter(|_| self.covers(position))?;
            won += usize::from(!wide::holds(formula, position)?);
        }
        (won < 2).then_some(won == 0)
    }

    /// Whether the claim agrees with the moves from random positions with numbers up to `last`.
    pub fn survives(self, game: &mut dyn Playable, last: i64) -> bool {
        let mut random = Pcg64::seed_from_u64(0);
        let mut moves_tried = 0;
        for _ in 0..PROBES {
            let mut position: Vec<_> = (0..self.width)
                .map(|_| far_number(last, &mut random))
                .collect();
            // A random position is seldom lost, so the one that it wins by moving to is tried too.
            while let Some(is_lost) = self
                .is_lost(&position)
                .filter(|_| moves_tried < MOVES_OF_ALL)
            {
                let options = self.options(game, &position);
                moves_tried += options.count;
                if self.is_refuted(&position, is_lost, &options) {
                    return false;
                }
                match options.lost {
                    Some(lost) if lost.len() == self.width => position = lost,
                    _ => break,
                }
            }
        }
        true
    }

    fn options(self, game: &mut dyn Playable, position: &[i64]) -> Options {
        let mut options = Options::default();
        let scanned = game.each_move(position, &mut |result| {
            match self.is_lost(result) {
                Some(true) => options.lost = Some(result.to_vec()),
                Some(false) => {}
                None => options.is_partial = true,
            }
            options.values.extend(self.value_of(result));
            options.count += 1;
            Ok(options.count < MOVES_OF_A_PROBE)
        });
        options.is_partial |= scanned.is_err() || options.count == MOVES_OF_A_PROBE;
        options
    }

    fn is_refuted(self, position: &[i64], is_lost: bool, options: &Options) -> bool {
        if let Some(value) = self.value_of(position) {
            let skips_a_value = || (0..value).any(|lower| !options.values.contains(&lower));
            return options.values.contains(&value) || !options.is_partial && skips_a_value();
        }
        let is_won = options.lost.is_some() || self.is_misere && options.count == 0;
        is_won == is_lost && (options.lost.is_some() || !options.is_partial)
    }
}

/// A number of any order of size up to `last`. It is often round in binary, or next to such a
/// number, since patterns that fail late tend to fail there.
fn far_number(last: i64, random: &mut Pcg64) -> i64 {
    let bits = last.max(2).ilog2();
    let most = last >> random.random_range(0..bits);
    let number = random.random_range(0..=most);
    if random.random_bool(0.5) {
        return number;
    }
    let zeros = random.random_range(0..=number.max(1).ilog2());
    (((number >> zeros) << zeros) + random.random_range(-1..=1)).max(0)
}
