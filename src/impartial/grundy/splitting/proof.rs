//! Proves guesses: a heap must be able to move to every rare value below the one guessed.

use super::largest_of;
use super::moves::{Moves, Search};
use super::sieve::{Sieve, TILE, WORDS};
use super::space::Space;
use crate::impartial::grundy::Value;

/// The bits of a word that stand for the tile's first heap and every second one after it.
const EVERY_OTHER_HEAP: u64 = 0x5555_5555_5555_5555;

/// Checks guesses a tile at a time: most heaps by the sieve, and the rest by a search.
pub struct Prover<'a> {
    pub moves: &'a Moves,
    pub space: Space,
    pub sieve: &'a mut Sieve,
    pub search: &'a mut Search,
}

impl Prover<'_> {
    /// The first heap from `from` on whose guess is wrong. No value passes `largest`.
    #[inline(always)]
    pub fn first_wrong(&mut self, values: &[Value], from: usize, largest: Value) -> Option<usize> {
        for start in (from..values.len()).step_by(TILE) {
            let values = &values[..values.len().min(start + TILE)];
            self.sieve.prepare(self.moves, values, start, largest);
            if let Some(wrong) = self.prove_tile(values, start) {
                self.sieve.forget_from(wrong, values);
                return Some(wrong);
            }
        }
        None
    }

    /// The first wrong guess of the tile at `start`. A proof may rest on earlier guesses of the
    /// tile, which is why only the first wrong one counts.
    #[inline(always)]
    fn prove_tile(&mut self, values: &[Value], start: usize) -> Option<usize> {
        // These are the heaps whose guess is above the value in hand.
        let mut above = [0; WORDS];
        let mut right_until = values.len();
        let largest = largest_of(&values[start..], 0);
        for value in (0..largest).rev() {
            let next_up = self.sieve.heaps_with(value + 1, start);
            let rare_at = |offset: usize| {
                if self.space.is_common(start + offset, value) {
                    0
                } else {
                    EVERY_OTHER_HEAP << offset
                }
            };
            let rare = rare_at(0) | rare_at(1);
            let mut unproved = [0; WORDS];
            for word in 0..WORDS {
                above[word] |= next_up[word];
                unproved[word] = above[word] & rare;
            }
            if rare == 0 {
                continue;
            }
            unproved = self.sieve.strike(value, start, unproved);
            for (word, mut bits) in unproved.into_iter().enumerate() {
                while bits != 0 {
                    let heap = start + 64 * word + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    if heap < right_until
                        && !self.moves.can_take_to(&values[..heap], value)
                        && !self.search.can_split_to(self.moves, &values[..heap], value)
                    {
                        right_until = heap;
                    }
                }
            }
        }
        (right_until < values.len()).then_some(right_until)
    }
}
