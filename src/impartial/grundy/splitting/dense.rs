//! The dense method, for any game.
//!
//! The sieve finds most options of a tile of heaps from the heaps before the tile. Then, heap by heap, a few
//! more are marked, and each value that is still missing is looked for among all the moves.

use super::moves::{Moves, Search};
use super::sieve::{Sieve, TILE, Tile, WORDS};
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::Kernel;

/// How many splits are marked one by one.
const MARKED: usize = 64;
/// The sieve goes on while this many bitmaps strike out at least one more heap.
const BITMAPS_TO_A_SEARCH: usize = 32;
/// With fewer values, a thread costs more than it gives.
const VALUES_FOR_A_THREAD: usize = 128;

#[derive(Default)]
pub struct Dense {
    /// The tile's first heap.
    start: usize,
    /// For each word of the tile, and each value: the heaps that are not known to have a move to it.
    unknown: [Vec<u64>; WORDS],
}

impl Dense {
    pub fn is_ready_for(&self, heap: usize) -> bool {
        !self.unknown[0].is_empty() && heap < self.start + TILE
    }

    /// Starts a tile at the heap that `sieve` is prepared for.
    pub fn sift(&mut self, sieve: &Sieve, start: usize, largest: Value, kernel: Kernel, threads: usize) {
        let count = usize::from(largest) + 1;
        let work = crate::work::Work::new(threads.min(count / VALUES_FOR_A_THREAD), |_, _| ());
        let tiles = work.map(count, || (), |(), value| {
            kernel.run(
                #[inline(always)]
                || sifted(sieve, value as Value, start),
            )
        });
        self.start = start;
        self.unknown = std::array::from_fn(|word| tiles.iter().map(|tile| tile[word]).collect());
    }

    /// The value of the heap after `values`, whose largest is `largest`.
    #[inline(always)]
    pub fn value(&mut self, moves: &Moves, search: &mut Search, values: &[Value], largest: Value) -> usize {
        let (heap, ceiling) = (values.len(), (usize::from(largest) + 1).next_power_of_two());
        let (unknown, bit) = (&mut self.unknown[(heap - self.start) / 64], 1 << ((heap - self.start) % 64));
        unknown.resize(ceiling, u64::MAX);
        if moves.leaving_nothing.contains(&heap) {
            unknown[0] &= !bit;
        }
        for &take in moves.leaving_two.iter().filter(|&&take| take < heap) {
            let (smaller, larger) = moves.parts(values, heap - take);
            for (a, b) in smaller.iter().zip(larger.iter().rev()).take(MARKED) {
                unknown[usize::from(a ^ b)] &= !bit;
            }
        }
        for (chunk, unknown) in unknown.chunks(64).enumerate() {
            let mut missing = 0;
            for (place, heaps) in unknown.iter().enumerate() {
                missing |= u64::from(heaps & bit != 0) << place;
            }
            while missing != 0 {
                let value = 64 * chunk + missing.trailing_zeros() as usize;
                if !search.can_move_to(moves, values, value as Value) {
                    return value;
                }
                missing &= missing - 1;
            }
        }
        ceiling
    }
}

#[inline(always)]
fn sifted(sieve: &Sieve, value: Value, start: usize) -> Tile {
    let (mut least_left, mut last_gain) = (u32::MAX, 0);
    sieve.strike(value, start, TILE, [u64::MAX; WORDS], |left, tried| {
        if left < least_left {
            (least_left, last_gain) = (left, tried);
        }
        left == 0 || tried >= last_gain + BITMAPS_TO_A_SEARCH
    })
}
