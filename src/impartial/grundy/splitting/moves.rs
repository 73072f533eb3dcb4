//! The moves of a game that splits heaps, in the form that the fast methods read.

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::find_pair;
use crate::impartial::grundy::rule::{NOTHING, ONE_HEAP, TWO_HEAPS};

const LOOK_BACK: usize = 256;

/// Each list holds amounts that may be taken, by what is then left.
pub struct Moves {
    pub leaving_nothing: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    /// Whether the two heaps must differ.
    pub is_unequal: bool,
}

/// Looks through all the moves of one heap for one value.
#[derive(Default)]
pub struct Search {
    /// The smaller part that last gave each value. The next is likely to be near it.
    last_found: Vec<u32>,
    /// How many splits have been looked at.
    pub splits: u64,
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
}

impl Search {
    /// Whether the heap after `values` can move to `wanted`, other than by being taken whole.
    #[inline(always)]
    pub fn can_move_to(&mut self, moves: &Moves, values: &[Value], wanted: Value) -> bool {
        let heap = values.len();
        if moves.leaving_one.iter().any(|&take| take < heap && values[heap - take] == wanted) {
            return true;
        }
        if self.last_found.len() <= usize::from(wanted) {
            self.last_found.resize(usize::from(wanted) + 1, 0);
        }
        let last_found = &mut self.last_found[usize::from(wanted)];
        for &take in moves.leaving_two.iter().filter(|&&take| take < heap) {
            let (smaller, larger) = moves.parts(values, heap - take);
            let first = (*last_found as usize).saturating_sub(LOOK_BACK).min(smaller.len());
            for part in [first..smaller.len(), 0..first] {
                let larger = &larger[larger.len() - part.end..larger.len() - part.start];
                let found = find_pair(&smaller[part.clone()], larger, wanted);
                self.splits += found.unwrap_or(part.len()) as u64;
                if let Some(place) = found {
                    *last_found = (part.start + place).min(*last_found as usize + LOOK_BACK) as u32;
                    return true;
                }
            }
        }
        false
    }
}
