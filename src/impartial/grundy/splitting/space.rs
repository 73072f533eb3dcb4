//! The sparse space: a division of values into rare and common, such that two common ones XOR to a
//! rare.

use super::moves::Moves;
use crate::impartial::grundy::Value;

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

    /// The space with the fewest rare heaps so far, and their number.
    pub fn best_space(&mut self, moves: &Moves, values: &[Value]) -> Option<(Space, usize)> {
        for (heap, &value) in values.iter().enumerate().skip(self.counted.max(1)) {
            self.add(heap, value);
        }
        self.counted = values.len();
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

    /// Whether a common value of one heap is also common `distance` heaps on.
    pub fn keeps_class(self, distance: usize) -> bool {
        self.flipped.is_none() || distance.is_multiple_of(2)
    }

    /// A value's place among those of its class: itself without the mask's lowest bit, which the
    /// other bits and the class settle. Ranks keep the order of values, and XOR as they do.
    #[inline(always)]
    pub fn rank(self, value: Value) -> usize {
        let value = usize::from(value);
        let bit = self.mask.trailing_zeros();
        let above = value >> (bit + 1) << bit;
        let below = value & ((1 << bit) - 1);
        above | below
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
