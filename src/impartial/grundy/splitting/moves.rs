//! The moves of a game that splits heaps, in the form that the fast methods read.

use std::ops::Range;

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::find_pair;
use crate::impartial::grundy::rule::{NOTHING, ONE_HEAP, TWO_HEAPS};

/// Each list holds amounts that may be taken, by what is then left.
pub struct Moves {
    pub leaving_nothing: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    pub most_taken: usize,
    /// Whether the two heaps must differ.
    pub is_unequal: bool,
}

/// Looks through all the moves of one heap for one value.
#[derive(Default)]
pub struct Search {
    /// How many splits have been looked at.
    pub splits: u64,
}

impl Moves {
    /// The moves of an octal code, whose digit k is for taking k stones.
    pub fn octal(digits: &[u8]) -> Moves {
        let with = |bit: u8| {
            (0..digits.len())
                .filter(|&take| digits[take] & bit != 0)
                .collect()
        };
        Moves {
            leaving_nothing: with(NOTHING),
            leaving_one: with(ONE_HEAP),
            leaving_two: with(TWO_HEAPS),
            most_taken: digits.len() - 1,
            is_unequal: false,
        }
    }

    /// The moves of Grundy's game, which splits a heap into two unequal ones.
    pub fn grundy() -> Moves {
        Moves {
            is_unequal: true,
            ..Moves::octal(&[TWO_HEAPS])
        }
    }

    /// The values of the smaller parts, and of the larger ones, in some of the splits of `rest`
    /// stones.
    #[inline(always)]
    pub fn parts<'a>(
        &self,
        values: &'a [Value],
        rest: usize,
        splits: Range<usize>,
    ) -> (&'a [Value], &'a [Value]) {
        let end = splits
            .end
            .min(rest.saturating_sub(usize::from(self.is_unequal)) / 2);
        let start = splits.start.min(end);
        (&values[1..][start..end], &values[rest - end..rest - start])
    }

    /// Whether the heap after `values` can move to `wanted` without a split.
    #[inline(always)]
    pub fn can_take_to(&self, values: &[Value], wanted: Value) -> bool {
        let heap = values.len();
        self.leaving_one
            .iter()
            .any(|&take| take < heap && values[heap - take] == wanted)
            || wanted == 0 && self.leaving_nothing.contains(&heap)
    }
}

impl Search {
    /// Whether the heap after `values` has a split with the value `wanted`.
    #[inline(always)]
    pub fn can_split_to(&mut self, moves: &Moves, values: &[Value], wanted: Value) -> bool {
        for &take in moves
            .leaving_two
            .iter()
            .filter(|&&take| take < values.len())
        {
            let (smaller, larger) = moves.parts(values, values.len() - take, 0..usize::MAX);
            let found = find_pair(smaller, larger, wanted);
            self.splits += found.unwrap_or(smaller.len()) as u64;
            if found.is_some() {
                return true;
            }
        }
        false
    }
}
