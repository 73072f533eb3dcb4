//! Finds, for a whole tile of heaps at once, most of those that can move to a value.
//!
//! Splitting off heap i gives the value x wherever the heap that is left has the value x XOR g(i).
//! So the bitmap of the heaps with that value, shifted by i, is a bitmap of heaps that can move to
//! x. The most frequent values are tried first, since their bitmaps strike out the most.

use super::moves::Moves;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{bits_from, count_ones};

/// How many words of 64 heaps a tile has.
pub const WORDS: usize = 32;
/// How many heaps are sieved at once.
pub const TILE: usize = 64 * WORDS;
/// How many heaps back the bitmaps go.
const REACH: usize = 1 << 14;
/// How many heaps a bitmap holds: the reach, some tiles to slide over, and a spare word.
const WINDOW: usize = REACH + 6 * TILE + 64;
/// How many bitmaps are tried between looks at what is left.
const BATCH: usize = 16;
/// A batch must strike out one heap in this many, or the next value's bitmap is taken.
const LEAST_GAIN: u32 = 10;
/// Searching one heap costs about as much as sieving with this many bitmaps.
const BITMAPS_TO_A_SEARCH: usize = 32;

/// A bit for each heap of a tile.
pub type Tile = [u64; WORDS];

/// For each value, a bitmap of the recent heaps that have it.
#[derive(Default)]
pub struct Sieve {
    /// A window for each value, one after another. Bit `REACH` of a window is heap `first`.
    bitmaps: Vec<u8>,
    first: usize,
    /// The heaps below this are in the bitmaps.
    end: usize,
    /// For each value, how far back a move leaves its larger part if the smaller has that value.
    distances: Vec<Vec<u32>>,
    /// The smaller parts below this are in `distances`.
    parts: usize,
    /// The values of the recent heaps, the most frequent first.
    frequent: Vec<Value>,
    /// The heap at which they are counted again.
    recount_at: usize,
}

impl Sieve {
    /// Gets ready for the tile at `start`. The values before it must be proved, and none may pass
    /// `largest`.
    #[inline(always)]
    pub fn prepare(&mut self, moves: &Moves, values: &[Value], start: usize, largest: Value) {
        let ceiling = usize::from(largest) + 1;
        if self.distances.len() < ceiling {
            self.distances.resize(ceiling, Vec::new());
            self.bitmaps.resize(ceiling * WINDOW / 8, 0);
        }
        self.slide(start);
        let first_new = self.end.max(self.first.saturating_sub(REACH)).max(1);
        for (heap, &value) in values.iter().enumerate().skip(first_new) {
            self.flip(heap, value);
        }
        self.end = values.len();
        self.add_parts(moves, values, start);
        if start >= self.recount_at {
            self.recount(&values[start.saturating_sub(REACH)..]);
            self.recount_at = start + start / 2;
        }
    }

    /// Takes back the guesses from heap `from` on.
    pub fn forget_from(&mut self, from: usize, values: &[Value]) {
        let end = self.end;
        for (heap, &value) in (from..end).zip(&values[from..]) {
            self.flip(heap, value);
        }
        self.end = from;
    }

    #[inline(always)]
    fn flip(&mut self, heap: usize, value: Value) {
        let bit = self.place(value, heap);
        self.bitmaps[bit / 8] ^= 1 << (bit % 8);
    }

    /// The bit of the bitmaps that says whether this heap has this value.
    #[inline(always)]
    fn place(&self, value: Value, heap: usize) -> usize {
        usize::from(value) * WINDOW + REACH + heap - self.first
    }

    /// Moves the windows on, if the tile at `start` would not fit them.
    fn slide(&mut self, start: usize) {
        if self.place(0, start) + TILE + 64 > WINDOW {
            let bytes = (start - self.first) / 8;
            for window in self.bitmaps.chunks_exact_mut(WINDOW / 8) {
                let dropped = bytes.min(WINDOW / 8);
                window.copy_within(dropped.., 0);
                window[WINDOW / 8 - dropped..].fill(0);
            }
            self.first += 8 * bytes;
        }
    }

    /// Notes the smaller parts that the tile at `start` may split off. A part stays under half of
    /// the heap, so that it is never one of two equal halves.
    fn add_parts(&mut self, moves: &Moves, values: &[Value], start: usize) {
        let parts = &values[..(start / 2).min(REACH)];
        for (part, &value) in parts.iter().enumerate().skip(self.parts) {
            let takes = if part == 0 {
                &moves.leaving_one
            } else {
                &moves.leaving_two
            };
            let distances = &mut self.distances[usize::from(value)];
            for distance in takes
                .iter()
                .map(|take| part + take)
                .filter(|&distance| distance <= REACH)
            {
                distances.push(distance as u32);
            }
            self.parts = part + 1;
        }
    }

    fn recount(&mut self, recent: &[Value]) {
        let mut counts = vec![0u32; self.distances.len()];
        for &value in recent {
            counts[usize::from(value)] += 1;
        }
        self.frequent = (0..counts.len())
            .filter(|&value| counts[value] > 0)
            .map(|value| value as Value)
            .collect();
        self.frequent
            .sort_by_key(|&value| std::cmp::Reverse(counts[usize::from(value)]));
    }

    /// The heaps of the tile at `start` that have this value.
    #[inline(always)]
    pub fn heaps_with(&self, value: Value, start: usize) -> Tile {
        bits_from(&self.bitmaps, self.place(value, start))
    }

    /// Strikes out of `heaps` those that can move to `value`.
    /// It stops once the rest are so few that searching each is cheaper.
    #[inline(always)]
    pub fn strike(&self, value: Value, start: usize, mut heaps: Tile) -> Tile {
        let mut left = count_ones(&heaps);
        let mut tried = 0;
        for &larger in &self.frequent {
            let Some(distances) = self.distances.get(usize::from(value ^ larger)) else {
                continue;
            };
            let at = self.place(larger, start);
            for batch in distances.chunks(BATCH) {
                if left as usize <= tried / BITMAPS_TO_A_SEARCH {
                    return heaps;
                }
                for &distance in batch {
                    let struck: Tile = bits_from(&self.bitmaps, at - distance as usize);
                    for word in 0..WORDS {
                        heaps[word] &= !struck[word];
                    }
                }
                tried += batch.len();
                let before = left;
                left = count_ones(&heaps);
                // Values come in patterns, so one value's bitmap may never reach some heaps.
                if (before - left) * LEAST_GAIN < before {
                    break;
                }
            }
        }
        heaps
    }
}
