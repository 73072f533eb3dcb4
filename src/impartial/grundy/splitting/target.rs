//! A value that the sieve looks for, and how long that pays.
//!
//! A heap that the sieve leaves must be searched. So another bitmap is read while the heaps that it
//! is expected to strike would cost more to search than it costs to read.

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::count_ones;

/// The effort of one shifted bitmap, apart from its words.
const EFFORT_OF_A_BITMAP: u64 = 2;
/// How many of its words take a unit more.
const WORDS_IN_A_UNIT: u64 = 4;
/// Counting the heaps that are left costs as much as this many bitmaps.
const BITMAPS_TO_A_COUNT: u64 = 6;
/// A bitmap must be expected to save this many times its cost.
const LEAST_RETURN: f32 = 1.5;
/// This many heaps are added to both those struck and those expected, so that a few prove nothing.
const BENEFIT_OF_THE_DOUBT: f32 = 2.0;
/// The part of those two that is forgotten while each heap should be struck once.
const FORGETTING: f32 = 0.2;
/// What a heap that is left over is taken to cost, until that is known.
const FIRST_COST: f32 = 200.0;
/// How much of what the searches have cost is remembered from one tile to the next.
const MEMORY: f32 = 0.85;

/// A value, and the heaps of a tile of `N` words for which a move to it is wanted.
pub struct Target<const N: usize> {
    pub value: Value,
    wanted: [u64; N],
    /// The heaps for which a move is found, whether it was wanted or not.
    pub struck: [u64; N],
    /// How many of the wanted heaps are left.
    left: u32,
    /// How many of them the last bitmaps struck.
    gained: f32,
    /// How many they would have struck, were there no pattern in the values.
    expected: f32,
    /// The effort of the sieving.
    pub effort: u64,
    /// The effort of the searches that found a move where the sieve had not.
    pub missed: u64,
}

impl<const N: usize> Target<N> {
    const BITMAP_EFFORT: u64 = EFFORT_OF_A_BITMAP + N as u64 / WORDS_IN_A_UNIT;

    #[inline(always)]
    pub fn new(value: Value, wanted: [u64; N]) -> Self {
        Target {
            value,
            wanted,
            struck: [0; N],
            left: count_ones(&wanted),
            gained: 0.0,
            expected: 0.0,
            effort: 0,
            missed: 0,
        }
    }

    /// The wanted heaps for which no move is found.
    #[inline(always)]
    pub fn left_over(&self) -> [u64; N] {
        let mut heaps = self.wanted;
        for (heaps, struck) in heaps.iter_mut().zip(&self.struck) {
            *heaps &= !struck;
        }
        heaps
    }

    /// Whether to read a bitmap that has this share of the heaps, if each one left over has this
    /// cost.
    #[inline(always)]
    pub fn is_worth_a_bitmap(&self, share: f32, cost: f32) -> bool {
        let luck = (self.gained + BENEFIT_OF_THE_DOUBT) / (self.expected + BENEFIT_OF_THE_DOUBT);
        self.left as f32 * share * luck * cost > LEAST_RETURN * Self::BITMAP_EFFORT as f32
    }

    /// Takes stock after some bitmaps that each have this share of the heaps.
    #[inline(always)]
    pub fn recount(&mut self, bitmaps: usize, share: f32) {
        let before = self.left as f32;
        self.left = count_ones(&self.left_over());
        let cover = bitmaps as f32 * share;
        let kept = 1.0 - FORGETTING * cover.min(1.0);
        self.gained = kept * self.gained + before - self.left as f32;
        self.expected = kept * self.expected + before * cover / (1.0 + cover);
        self.effort += (BITMAPS_TO_A_COUNT + bitmaps as u64) * Self::BITMAP_EFFORT;
    }
}

/// How many heaps were left over for one value in the recent tiles, and what their searches cost.
#[derive(Clone, Copy)]
pub struct Leftovers {
    heaps: f32,
    effort: f32,
}

impl Default for Leftovers {
    fn default() -> Leftovers {
        Leftovers {
            heaps: 1.0,
            effort: FIRST_COST,
        }
    }
}

impl Leftovers {
    /// What the next heap that is left over is expected to cost.
    pub fn cost(self) -> f32 {
        self.effort / self.heaps
    }

    /// Takes in a tile whose searches are done.
    pub fn add<const N: usize>(&mut self, target: &Target<N>) {
        if target.left > 0 {
            self.heaps = MEMORY * self.heaps + target.left as f32;
            self.effort = MEMORY * self.effort + target.missed as f32;
        }
    }
}
