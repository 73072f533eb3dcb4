//! Proves guesses: a heap must be able to move to every rare value below the one guessed.

use std::ops::Range;

use super::moves::{ALL_SPLITS, Moves};
use super::sieve::{Sieve, WORD, WORDS};
use super::space::Space;
use super::target::Target;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::Kernel;
use crate::impartial::grundy::values::{Values, largest_of};

/// How many words the tiles of a short run have.
const SHORT_WORDS: usize = 4;
/// A longer run is sieved in full tiles.
const MAX_SHORT_RUN: usize = 2 * SHORT_WORDS * WORD;

/// Checks guesses a tile at a time: most heaps by the sieve, and the rest by a search.
pub struct Prover<'a> {
    pub moves: &'a Moves,
    pub kernel: Kernel,
    pub space: Space,
    pub sieve: &'a mut Sieve,
    /// The largest value that is proved.
    pub largest: Value,
    pub effort: u64,
}

impl Prover<'_> {
    /// The first heap from `from` on whose guess is wrong.
    pub fn first_wrong(&mut self, values: &Values, from: usize) -> Option<usize> {
        let kernel = self.kernel;
        if values.len() - from <= MAX_SHORT_RUN {
            kernel.run(
                #[inline(always)]
                || self.first_wrong_in_tiles::<SHORT_WORDS>(values, from),
            )
        } else {
            kernel.run(
                #[inline(always)]
                || self.first_wrong_in_tiles::<WORDS>(values, from),
            )
        }
    }

    /// The same, in tiles of `N` words. The few heaps of the first tile that are before `from` are
    /// right, so they are simply proved again.
    #[inline(always)]
    fn first_wrong_in_tiles<const N: usize>(
        &mut self,
        values: &Values,
        from: usize,
    ) -> Option<usize> {
        for start in (from / WORD * WORD..values.len()).step_by(N * WORD) {
            let end = values.len().min(start + N * WORD);
            let largest = largest_of(&values.stretch(start..end), 0);
            self.sieve
                .prepare(self.moves, values, start, end, largest.max(self.largest));
            let right_until = self.prove_tile::<N>(values, start..end, largest);
            self.largest = largest_of(&values.stretch(start..right_until), self.largest);
            if right_until < end {
                self.sieve.forget_from(right_until, values);
                return Some(right_until);
            }
        }
        None
    }

    /// For each rare value below `largest`, the heaps of the tile whose guess is above it.
    #[inline(always)]
    fn targets<const N: usize>(&self, start: usize, largest: Value) -> Vec<Target<N>> {
        let mut targets = Vec::with_capacity(largest.into());
        let mut above = [0; N];
        for value in (0..largest).rev() {
            let next_up = self.sieve.heaps_with::<N>(value + 1, start);
            let rare = self.space.rare_heaps(value);
            let mut heaps = [0; N];
            for word in 0..N {
                above[word] |= next_up[word];
                heaps[word] = above[word] & rare;
            }
            if rare != 0 {
                targets.push(Target::new(value, heaps));
            }
        }
        targets
    }

    /// The first wrong guess of a tile, or else its end. A proof may rest on earlier guesses of the
    /// tile, which is why only the first wrong one counts.
    #[inline(always)]
    fn prove_tile<const N: usize>(
        &mut self,
        values: &Values,
        tile: Range<usize>,
        largest: Value,
    ) -> usize {
        let mut targets = self.targets::<N>(tile.start, largest);
        self.sieve.strike(self.kernel, &mut targets, tile.start);
        let mut right_until = tile.end;
        for target in &mut targets {
            for (word, mut unproved) in target.left_over().into_iter().enumerate() {
                while unproved != 0 {
                    let heap = tile.start + WORD * word + unproved.trailing_zeros() as usize;
                    unproved &= unproved - 1;
                    if heap >= right_until || self.moves.can_take_to(values, heap, target.value) {
                        continue;
                    }
                    let search =
                        self.moves
                            .search(self.kernel, values, heap, ALL_SPLITS, target.value);
                    self.effort += search.effort;
                    if search.is_found {
                        target.missed += search.effort;
                    } else {
                        right_until = heap;
                    }
                }
            }
        }
        self.effort += self.sieve.learn(&targets);
        right_until
    }
}
