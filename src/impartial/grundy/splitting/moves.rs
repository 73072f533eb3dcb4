//! The moves of a game that splits heaps, in the form that the fast methods read.

use std::ops::Range;

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{Kernel, find_pair};
use crate::impartial::grundy::rule::{NOTHING, ONE_HEAP, TWO_HEAPS};
use crate::impartial::grundy::values::{Values, chunks};

/// Every split of a heap. Splits count from the most uneven, so split k leaves a heap of k + 1.
pub const ALL_SPLITS: Range<usize> = 0..usize::MAX;
/// The effort of a search, apart from its splits.
const EFFORT_OF_A_SEARCH: u64 = 80;
/// How many splits a search looks at for a unit of effort.
pub const SPLITS_SEARCHED_IN_A_UNIT: u64 = 8;

/// Each list holds amounts that may be taken, by what is then left.
pub struct Moves {
    pub leaving_nothing: Vec<usize>,
    pub leaving_one: Vec<usize>,
    pub leaving_two: Vec<usize>,
    pub most_taken: usize,
    /// Whether the two heaps must differ.
    pub is_unequal: bool,
}

/// What came of looking through a heap's splits for one value.
pub struct Search {
    pub is_found: bool,
    pub effort: u64,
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

    /// Those of these splits that `rest` stones have.
    #[inline(always)]
    pub fn splits_of(&self, rest: usize, splits: Range<usize>) -> Range<usize> {
        let count = rest.saturating_sub(usize::from(self.is_unequal)) / 2;
        splits.start.min(count)..splits.end.min(count)
    }

    /// Whether a heap can move to `wanted` without a split.
    #[inline(always)]
    pub fn can_take_to(&self, values: &Values, heap: usize, wanted: Value) -> bool {
        self.leaving_one
            .iter()
            .any(|&take| take < heap && values.get(heap - take) == wanted)
            || wanted == 0 && self.leaving_nothing.contains(&heap)
    }

    /// Looks through some of a heap's splits of each kind for the value `wanted`.
    pub fn search(
        &self,
        kernel: Kernel,
        values: &Values,
        heap: usize,
        splits: Range<usize>,
        wanted: Value,
    ) -> Search {
        kernel.run(
            #[inline(always)]
            || self.search_inline(values, heap, splits, wanted),
        )
    }

    #[inline(always)]
    fn search_inline(
        &self,
        values: &Values,
        heap: usize,
        splits: Range<usize>,
        wanted: Value,
    ) -> Search {
        let mut looked_at = 0;
        let mut is_found = false;
        'kinds: for &take in &self.leaving_two {
            let rest = heap.saturating_sub(take);
            for splits in chunks(self.splits_of(rest, splits.clone())) {
                let smaller = values.stretch(splits.start + 1..splits.end + 1);
                let larger = values.stretch(rest - splits.end..rest - splits.start);
                let found = find_pair(&smaller, &larger, wanted);
                looked_at += found.unwrap_or(splits.len()) as u64;
                is_found = found.is_some();
                if is_found {
                    break 'kinds;
                }
            }
        }
        Search {
            is_found,
            effort: EFFORT_OF_A_SEARCH + looked_at / SPLITS_SEARCHED_IN_A_UNIT,
        }
    }
}
