//! The dense method: one heap at a time, for any game.
//!
//! A few splits give most of the small values, so those are marked one by one. Each value that is still
//! missing is then looked for in all the other splits, a vector at a time.

use super::moves::Moves;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::find_pair;

const MARKED_FOR_EACH_VALUE: usize = 4;

pub struct Dense {
    /// A place for every value, so that no index is checked.
    is_option: Box<[bool; 1 << Value::BITS]>,
}

impl Dense {
    pub fn new() -> Dense {
        Dense { is_option: vec![false; 1 << Value::BITS].try_into().expect("the lengths are equal") }
    }

    /// The value of the heap after `values`, whose largest is `largest`.
    #[inline(always)]
    pub fn value(&mut self, moves: &Moves, values: &[Value], largest: Value) -> usize {
        let (heap, ceiling) = (values.len(), (usize::from(largest) + 1).next_power_of_two());
        self.is_option[..ceiling].fill(false);
        self.is_option[0] = moves.leaving_nothing.contains(&heap);
        for &take in moves.leaving_one.iter().filter(|&&take| take < heap) {
            self.is_option[usize::from(values[heap - take])] = true;
        }
        let marked = 16 + MARKED_FOR_EACH_VALUE * usize::from(largest) / moves.leaving_two.len().max(1);
        let splits = &moves.leaving_two[..moves.leaving_two.partition_point(|&take| take < heap)];
        for &take in splits {
            let (smaller, larger) = moves.parts(values, heap - take);
            for (a, b) in smaller.iter().zip(larger.iter().rev()).take(marked) {
                self.is_option[usize::from(a ^ b)] = true;
            }
        }
        'candidates: for candidate in 0..ceiling {
            if self.is_option[candidate] {
                continue;
            }
            for &take in splits {
                let (smaller, larger) = moves.parts(values, heap - take);
                let skipped = marked.min(smaller.len());
                if find_pair(&smaller[skipped..], &larger[..larger.len() - skipped], candidate as Value)
                    .is_some()
                {
                    continue 'candidates;
                }
            }
            return candidate;
        }
        ceiling
    }
}
