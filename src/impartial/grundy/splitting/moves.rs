//! The moves of a game that splits heaps, in the form that the fast methods read.

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::find_pair;
use crate::impartial::grundy::rule::{NOTHING, ONE_HEAP, TWO_HEAPS};

/// Each list holds amounts that may be taken, by what is then left.
pub struct Moves {
    pub leaving_nothing: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps must differ.
    pub is_unequal: bool,
}

/// A move that gives some value: it leaves the heap `distance` below, and `part` if that is not 0.
#[derive(Clone, Copy)]
pub struct Witness {
    pub distance: usize,
    pub part: usize,
}

impl Moves {
    pub fn octal(digits: &[u8]) -> Moves {
        let with = |bit: u8| (0..digits.len()).filter(|&take| digits[take] & bit != 0).collect();
        Moves {
            leaving_nothing: with(NOTHING),
            leaving_one: with(ONE_HEAP),
            leaving_two: with(TWO_HEAPS),
            is_unequal: false,
        }
    }

    pub fn grundy() -> Moves {
        Moves { is_unequal: true, ..Moves::octal(&[TWO_HEAPS]) }
    }

    /// The values of the smaller parts from 1 up, and of the larger ones, when `rest` stones are split.
    #[inline(always)]
    pub fn parts<'a>(&self, values: &'a [Value], rest: usize) -> (&'a [Value], &'a [Value]) {
        let count = rest.saturating_sub(usize::from(self.is_unequal)) / 2;
        (&values[1..][..count], &values[rest - count..rest])
    }

    /// A move to `wanted` from the heap after `values`, which no move can take whole.
    #[inline(always)]
    pub fn witness(&self, values: &[Value], wanted: Value) -> Option<Witness> {
        let heap = values.len();
        for &take in &self.leaving_one {
            if values[heap - take] == wanted {
                return Some(Witness { distance: take, part: 0 });
            }
        }
        for &take in &self.leaving_two {
            let (smaller, larger) = self.parts(values, heap - take);
            if let Some(place) = find_pair(smaller, larger, wanted) {
                return Some(Witness { distance: take + place + 1, part: place + 1 });
            }
        }
        None
    }
}
