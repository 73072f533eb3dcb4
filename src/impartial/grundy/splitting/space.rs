//! The sparse space: a division of values into rare and common, such that two common ones XOR to a
//! rare.

use std::ops::Range;

use super::moves::Moves;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::values::{KEPT_AT_AN_END, Values};

/// A value's place among those of its class.
pub type Rank = u16;

/// Stands for a rare heap, or for one that is not yet known. XORed with any rank, it is no rank.
pub const NO_RANK: Rank = 1 << 15;
/// The bits of a word that stand for an even heap and every second one after it.
const EVERY_OTHER_HEAP: u64 = 0x5555_5555_5555_5555;

/// A heap whose value is rare.
#[derive(Clone, Copy)]
pub struct Rare {
    pub heap: usize,
    pub value: Value,
}

impl Rare {
    /// Those of an ascending list whose size, with `take`, is in `distances`.
    pub fn at<'a>(all: &'a [Rare], take: usize, distances: &Range<usize>) -> &'a [Rare] {
        let nearer_than = |distance| all.partition_point(|rare| rare.heap + take < distance);
        let start = nearer_than(distances.start);
        &all[start..nearer_than(distances.end).max(start)]
    }
}

/// A rule that calls each value of each heap rare or common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Space {
    /// A value is common if it has an odd number of bits under the mask.
    mask: Value,
    /// For heaps of this parity, it is the other way round.
    flipped: Option<usize>,
}

/// How often each value has come up, at even heaps and at odd.
#[derive(Default)]
pub struct Counts {
    by_parity: [Vec<i64>; 2],
    counted: usize,
}

impl Counts {
    fn add(&mut self, heap: usize, value: Value) {
        if usize::from(value) >= self.by_parity[0].len() {
            for counts in &mut self.by_parity {
                counts.resize((usize::from(value) + 1).next_power_of_two().max(2), 0);
            }
        }
        self.by_parity[heap % 2][usize::from(value)] += 1;
    }

    /// The space with the fewest rare heaps so far, and their number. The heaps that always stay
    /// in memory are enough to tell.
    pub fn best_space(&mut self, moves: &Moves, values: &Values) -> Option<(Space, usize)> {
        let heaps = self.counted.max(1)..values.len().min(KEPT_AT_AN_END);
        self.counted = heaps.end;
        for (heap, &value) in heaps.clone().zip(values.stretch(heaps).iter()) {
            self.add(heap, value);
        }
        let [even, odd] = self.by_parity.clone().map(walsh_hadamard);
        // A split keeps the classes only if the amount taken has the parity that is not flipped.
        let parity = moves.leaving_two.first()? % 2;
        let may_flip = moves.leaving_two.iter().all(|take| take % 2 == parity);
        let spaces = (1..even.len()).flat_map(|mask| {
            let space = |flipped| Space {
                mask: mask as Value,
                flipped,
            };
            let flipped_excess = if parity == 0 {
                even[mask] - odd[mask]
            } else {
                odd[mask] - even[mask]
            };
            [
                Some((space(None), even[mask] + odd[mask])),
                may_flip.then_some((space(Some(1 - parity)), flipped_excess)),
            ]
        });
        let (space, rare_less_common) = spaces.flatten().min_by_key(|&(_, excess)| excess)?;
        Some((space, (even[0] + odd[0] + rare_less_common) as usize / 2))
    }
}

/// For each mask, the counts of the values with an even number of bits under it, less those with an
/// odd.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    for half in (0..counts.len().max(1).ilog2()).map(|bit| 1 << bit) {
        for block in counts.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
    }
    counts
}

impl Space {
    /// Whether this value is a common one for this heap.
    #[inline(always)]
    pub fn is_common(self, heap: usize, value: Value) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != (self.flipped == Some(heap % 2))
    }

    /// Of 64 heaps from an even one on, those for which this value is rare.
    #[inline(always)]
    pub fn rare_heaps(self, value: Value) -> u64 {
        let even = u64::from(!self.is_common(0, value)) * EVERY_OTHER_HEAP;
        let odd = u64::from(!self.is_common(1, value)) * EVERY_OTHER_HEAP;
        even | (odd << 1)
    }

    /// The ranks of the values of the heaps from `first` on; [`NO_RANK`] for those that are rare.
    #[inline(always)]
    pub fn common_ranks(self, first: usize, values: &[Value]) -> Vec<Rank> {
        // This is written in 16 bits and with no branch, so that it runs a vector at a time.
        let has_flip = Value::from(self.flipped.is_some());
        let unflipped = ((first + self.flipped.unwrap_or(0)) % 2) as Value;
        let mut ranks = vec![0; values.len()];
        for (at, (rank, &value)) in ranks.iter_mut().zip(values).enumerate() {
            let flip = (at as Value ^ unflipped ^ 1) & has_flip;
            let is_common = ((value & self.mask).count_ones() as Value ^ flip) & 1 == 1;
            *rank = if is_common {
                self.rank(value) as Rank
            } else {
                NO_RANK
            };
        }
        if first == 0
            && let Some(empty) = ranks.first_mut()
        {
            *empty = NO_RANK;
        }
        ranks
    }

    /// Whether a common value of one heap is also common `distance` heaps on.
    pub fn keeps_class(self, distance: usize) -> bool {
        self.flipped.is_none() || distance.is_multiple_of(2)
    }

    /// A value's place among those of its class: itself without the mask's lowest bit, which the
    /// other bits and the class settle. Ranks keep the order of values, and XOR as they do.
    #[inline(always)]
    pub fn rank(self, value: Value) -> usize {
        let below: Value = (1 << self.mask.trailing_zeros()) - 1;
        usize::from(((value >> 1) & !below) | (value & below))
    }

    /// The common value of this rank for this heap, which undoes [`Space::rank`].
    pub fn common_value(self, heap: usize, rank: usize) -> Value {
        let bit = self.mask.trailing_zeros();
        let above = rank >> bit << (bit + 1);
        let below = rank & ((1 << bit) - 1);
        let value = (above | below) as Value;
        if self.is_common(heap, value) {
            value
        } else {
            value | (1 << bit)
        }
    }
}
