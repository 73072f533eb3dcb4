//! Finds, for a whole tile of heaps at once, most of those that can move to a value.
//!
//! Splitting off heap i gives the value x wherever the heap that is left has the value x XOR g(i).
//! So the bitmap of the heaps with that value, shifted by i, is a bitmap of heaps that can move to
//! x. The most frequent values are used first, since their bitmaps strike out the most. The heaps
//! that are left over must be searched, and what that has cost decides when the sieving stops.

use std::cmp::Reverse;

use super::moves::Moves;
use super::target::{Leftovers, Target};
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{Kernel, Shift, unite_shifted};
use crate::impartial::grundy::values::{Values, largest_of};

/// How many heaps a word of a bitmap has. A tile starts at a multiple of this.
pub const WORD: usize = u64::BITS as usize;
/// How many words a full tile has.
pub const WORDS: usize = 32;
/// The most heaps that are sieved at once.
pub const TILE: usize = WORD * WORDS;
/// The bitmaps reach this many heaps back for each value that the game has had.
const REACH_FOR_A_VALUE: usize = 256;
/// The most bits of all the bitmaps' reaches together.
const MAX_BITS: usize = 1 << 29;
/// The most heaps that are sieved before the bitmaps are made anew.
const MAX_SPAN: usize = 1 << 18;
/// How many of the last values show how frequent each is.
const SAMPLE: usize = 1 << 13;
/// Values come in patterns, so one value's bitmap may never reach some heaps. The next is taken up
/// once each heap should have been struck this many times.
const COVER_OF_A_VALUE: f32 = 2.0;
/// A value gives at least this many bitmaps for each way to shift, to repay the count after them.
const LEAST_EACH_WAY: usize = 4;
/// Sieving and searching take about the square of the largest value over this, for each heap.
const SQUARES_IN_A_UNIT: u64 = 60;

/// For each value, a bitmap of the recent heaps that have it.
#[derive(Default)]
pub struct Sieve {
    /// The bitmaps, one after another, each from heap `first` on.
    bitmaps: Vec<u8>,
    /// How many bytes a bitmap has.
    bytes: usize,
    first: usize,
    /// The heaps below this are in the bitmaps.
    end: usize,
    /// The first heap at which a tile needs new bitmaps.
    renew_at: usize,
    /// For each value, the moves that split off a heap with it.
    shifts: Vec<Shifts>,
    /// The smaller parts below this are in `shifts`.
    parts: usize,
    /// The values of the recent heaps with their shares, the most frequent first.
    frequent: Vec<(Value, f32)>,
    /// What the heaps that were left over have cost, for each target.
    leftovers: Vec<Leftovers>,
}

/// Moves, each as the shift that brings its larger part to the heap. Of the two ways to shift, each
/// move takes the shorter.
#[derive(Clone, Default)]
struct Shifts {
    up: Vec<Shift>,
    down: Vec<Shift>,
}

impl Sieve {
    /// What the rare options of a heap in a full tile are expected to take.
    pub fn expected_effort(largest: Value) -> u64 {
        u64::from(largest).pow(2) / SQUARES_IN_A_UNIT
    }

    /// Gets ready for the tile at `start`, and takes in the values up to heap `end`. Those before
    /// the tile must be proved, and none at all may pass `largest`.
    #[inline(always)]
    pub fn prepare(
        &mut self,
        moves: &Moves,
        values: &Values,
        start: usize,
        end: usize,
        largest: Value,
    ) {
        let ceiling = (usize::from(largest) + 1).next_power_of_two();
        self.shifts
            .resize_with(ceiling.max(self.shifts.len()), Shifts::default);
        if start >= self.renew_at {
            self.renew(moves, values, start, largest);
        }
        self.flip(self.end, &values.stretch(self.end..end));
        self.end = end;
    }

    /// Takes back the guesses from heap `from` on.
    pub fn forget_from(&mut self, from: usize, values: &Values) {
        self.flip(from, &values.stretch(from..self.end));
        self.end = from;
    }

    /// Flips the bits of heaps from `from` on that have these values.
    #[inline(always)]
    fn flip(&mut self, from: usize, values: &[Value]) {
        let needed = (usize::from(largest_of(values, 0)) + 1) * self.bytes;
        if self.bitmaps.len() < needed {
            self.bitmaps.resize(needed, 0);
        }
        let bitmaps = &mut self.bitmaps[..];
        for (bit, &value) in (from - self.first..).zip(values) {
            bitmaps[usize::from(value) * self.bytes + bit / 8] ^= 1 << (bit % 8);
        }
    }

    /// Starts empty bitmaps that go back from `start` as far as the moves reach.
    fn renew(&mut self, moves: &Moves, values: &Values, start: usize, largest: Value) {
        let count = usize::from(largest) + 1;
        // A part stays under half of the heap, so that it is never one of two equal halves.
        let reach = (count * REACH_FOR_A_VALUE).min(MAX_BITS / count);
        let parts = reach.min(start.saturating_sub(moves.most_taken + WORD) / 2);
        self.add_parts(moves, &values.stretch(0..parts));
        self.first = start.saturating_sub((self.parts + moves.most_taken) / WORD * WORD + WORD);
        self.end = self.first.max(1);
        self.renew_at = start + (start / 2).min(MAX_SPAN).min(MAX_BITS / count);
        // An odd number of cache lines keeps the bitmaps' ends apart in the cache.
        self.bytes = ((self.renew_at + TILE - self.first).div_ceil(8 * 64) | 1) * 64;
        self.bitmaps.clear();
        self.bitmaps.resize(count * self.bytes, 0);
        self.recount(&values.stretch(start - SAMPLE.min(start / 2)..start));
    }

    /// Notes the moves that split off these first heaps. The empty one stands for a plain take.
    fn add_parts(&mut self, moves: &Moves, parts: &[Value]) {
        for (part, &value) in parts.iter().enumerate().skip(self.parts) {
            let takes = if part == 0 {
                &moves.leaving_one
            } else {
                &moves.leaving_two
            };
            let shifts = &mut self.shifts[usize::from(value)];
            for take in takes {
                let bytes = ((part + take) / 8) as u32;
                let bits = ((part + take) % 8) as u32;
                if bits < 4 {
                    shifts.up.push(Shift { bytes, bits });
                } else {
                    shifts.down.push(Shift {
                        bytes: bytes + 1,
                        bits: 8 - bits,
                    });
                }
            }
            self.parts = part + 1;
        }
    }

    fn recount(&mut self, sample: &[Value]) {
        let mut counts = vec![0_u32; self.shifts.len()];
        for &value in sample {
            counts[usize::from(value)] += 1;
        }
        let mut seen: Vec<_> = (0..counts.len()).filter(|&it| counts[it] > 0).collect();
        seen.sort_by_key(|&value| Reverse(counts[value]));
        self.frequent = seen
            .iter()
            .map(|&value| (value as Value, counts[value] as f32 / sample.len() as f32))
            .collect();
    }

    /// The heaps of the tile at `start` that have this value.
    #[inline(always)]
    pub fn heaps_with<const N: usize>(&self, value: Value, start: usize) -> [u64; N] {
        let mut heaps = [0; N];
        let at = usize::from(value) * self.bytes + (start - self.first) / 8;
        let words = self.bitmaps[at..][..8 * N].as_chunks().0;
        for word in 0..N {
            heaps[word] = u64::from_le_bytes(words[word]);
        }
        heaps
    }

    /// Strikes out of each target's heaps, in the tile at `start`, most of those that can move to it.
    pub fn strike<const N: usize>(&self, kernel: Kernel, targets: &mut [Target<N>], start: usize) {
        kernel.run(
            #[inline(always)]
            || self.strike_inline(targets, start),
        );
    }

    /// One bitmap serves all the targets before the next is read, so that it stays in the cache.
    #[inline(always)]
    fn strike_inline<const N: usize>(&self, targets: &mut [Target<N>], start: usize) {
        let tile_at = (start - self.first) / 8;
        let mut open = Vec::with_capacity(targets.len());
        for target in targets {
            let leftovers = self.leftovers.get(usize::from(target.value));
            open.push((leftovers.copied().unwrap_or_default().cost(), target));
        }
        for &(larger, share) in &self.frequent {
            open.retain(|(cost, target)| target.is_worth_a_bitmap(share, *cost));
            if open.is_empty() {
                break;
            }
            let bitmap = &self.bitmaps[usize::from(larger) * self.bytes..][..self.bytes];
            let each_way = ((COVER_OF_A_VALUE / share) as usize / 2).max(LEAST_EACH_WAY);
            for (_, target) in &mut open {
                let shifts = &self.shifts[usize::from(target.value ^ larger)];
                let up = &shifts.up[..each_way.min(shifts.up.len())];
                let down = &shifts.down[..each_way.min(shifts.down.len())];
                if up.len() + down.len() > 0 {
                    unite_shifted(&mut target.struck, bitmap, tile_at, up, down);
                    target.recount(up.len() + down.len(), share);
                }
            }
        }
    }

    /// Notes what the heaps that were left over have cost, and returns the effort of the sieving.
    pub fn learn<const N: usize>(&mut self, targets: &[Target<N>]) -> u64 {
        self.leftovers
            .resize_with(self.shifts.len(), Leftovers::default);
        for target in targets {
            self.leftovers[usize::from(target.value)].add(target);
        }
        targets.iter().map(|target| target.effort).sum()
    }
}
