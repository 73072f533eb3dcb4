//! The dense method, for any game: strike every split's value out of a set, and take the least that
//! is left.
//!
//! Where striking is slow or values are few, only the first splits are struck, and each value that
//! is still missing is then searched for. For threads, the splits that leave only known heaps are
//! struck ahead, for many heaps at once.

use std::collections::VecDeque;
use std::ops::Range;

use super::moves::{ALL_SPLITS, Moves, SPLITS_SEARCHED_IN_A_UNIT};
use crate::ground::Work;
use crate::impartial::grundy::kernel::{Kernel, PAGE, Page};
use crate::impartial::grundy::values::Values;
use crate::impartial::grundy::{TooLarge, Value};

/// While the largest value is below this, few values are left to search for, and a search is
/// quicker than striking.
const MANY_VALUES: Value = 200;
/// Before a search, this many splits are struck for each value that the game has had.
const SPLITS_TO_A_VALUE: usize = 12;
/// The count of values is padded by this many, so that a young game strikes some splits too.
const SPARE_VALUES: usize = 8;
/// How many heaps are struck ahead at once.
const AHEAD: usize = 512;
/// Striking ahead pays only for a heap with more splits than this.
const SPLITS_FOR_A_THREAD: usize = 2 * AHEAD;
/// Striking ahead starts after more than this many heaps in a row have come to the dense method.
const STREAK_FOR_A_THREAD: usize = 4 * AHEAD;
/// The effort of a heap, apart from its splits.
const EFFORT_OF_A_HEAP: u64 = 300;
/// The effort of striking out one value for the first time.
const EFFORT_OF_A_VALUE: u64 = 14;
/// How many values one word of a page covers.
const WORD: usize = u16::BITS as usize;

/// What the dense method keeps from one heap to the next.
#[derive(Default)]
pub struct Dense {
    /// The heap that would come next.
    next: usize,
    /// How many heaps in a row have come before `next`.
    streak: usize,
    /// What the next heaps miss after all their splits but the first `AHEAD`.
    ahead: VecDeque<Vec<Page>>,
    /// How many splits of a heap are struck. It holds still while any heap is struck ahead.
    most: usize,
    /// How many words of values they are struck out of. It holds still likewise.
    words: usize,
}

struct Striker<'a> {
    moves: &'a Moves,
    kernel: Kernel,
    values: &'a Values,
    /// The splits from this one on are left to the search.
    most: usize,
}

/// How many splits of each kind to strike before the search takes over.
fn most_struck(kernel: Kernel, largest: Value) -> usize {
    let strikes_all = kernel.strikes_fast() && largest >= MANY_VALUES;
    if strikes_all {
        usize::MAX
    } else {
        SPLITS_TO_A_VALUE * (usize::from(largest) + SPARE_VALUES)
    }
}

impl Dense {
    /// What this heap is expected to take. Splits that are not struck are searched about once.
    pub fn expected_effort(moves: &Moves, kernel: Kernel, heap: usize, largest: Value) -> u64 {
        let splits = (heap / 2).saturating_sub(most_struck(kernel, largest)) as u64
            * moves.leaving_two.len() as u64;
        Dense::effort_of_striking(moves, kernel, heap, largest) + splits / SPLITS_SEARCHED_IN_A_UNIT
    }

    fn effort_of_striking(moves: &Moves, kernel: Kernel, heap: usize, largest: Value) -> u64 {
        let of_a_kind = most_struck(kernel, largest).min(heap / 2);
        let splits = of_a_kind as u64 * moves.leaving_two.len() as u64;
        let pages = usize::from(largest) / PAGE + 1;
        EFFORT_OF_A_HEAP
            + EFFORT_OF_A_VALUE * u64::from(largest)
            + kernel.strike_effort(splits, pages as u64)
    }

    /// Appends one value to `values`, whose largest is `largest`, and returns the effort.
    pub fn extend(
        &mut self,
        moves: &Moves,
        kernel: Kernel,
        values: &mut Values,
        largest: Value,
        threads: usize,
    ) -> Result<u64, TooLarge> {
        let heap = values.len();
        if heap != self.next {
            *self = Dense::default();
        }
        self.next = heap + 1;
        self.streak += 1;
        if self.ahead.is_empty() {
            self.most = most_struck(kernel, largest);
            self.words = usize::from(largest) / WORD + 1;
        }
        let most = self.most;
        let striker = Striker {
            moves,
            kernel,
            values,
            most,
        };
        let ceiling = (usize::from(largest) + 1).next_power_of_two();
        let tracked = self.words;
        let threads_pay = threads > 1
            && self.streak > STREAK_FOR_A_THREAD
            && most.min(heap / 2) > SPLITS_FOR_A_THREAD;
        if self.ahead.is_empty() && threads_pay {
            let far_splits = |(): &mut (), later| {
                striker.struck(all_missing(tracked), heap + later, AHEAD..usize::MAX)
            };
            self.ahead = Work::new(threads, |_, _| ())
                .map(AHEAD, || (), far_splits)
                .into();
        }
        let missing = match self.ahead.pop_front() {
            Some(missing) => striker.struck(missing, heap, 0..AHEAD),
            None => striker.struck(all_missing(tracked), heap, ALL_SPLITS),
        };
        let words = &missing.as_flattened()[..tracked];
        let mut candidates = members(words)
            .chain(WORD * words.len()..ceiling)
            .take_while(|&value| value < ceiling);
        let mut effort = Dense::effort_of_striking(moves, kernel, heap, largest);
        let mut is_option = |value: usize| {
            if moves.can_take_to(values, heap, value as Value) {
                return true;
            }
            if most >= heap && value < WORD * words.len() {
                return false;
            }
            let search = moves.search(kernel, values, heap, ALL_SPLITS, value as Value);
            effort += search.effort;
            search.is_found
        };
        let mex = candidates.find(|&value| !is_option(value));
        values.push(mex.unwrap_or(ceiling).try_into().map_err(|_| TooLarge)?);
        Ok(effort)
    }
}

/// Pages in which every value of the first `words` words is missing.
fn all_missing(words: usize) -> Vec<Page> {
    let mut pages = vec![[0; PAGE / WORD]; words.div_ceil(PAGE / WORD)];
    pages.as_flattened_mut()[..words].fill(u16::MAX);
    pages
}

/// The values whose bits are set, ascending.
#[inline(always)]
fn members(words: &[u16]) -> impl Iterator<Item = usize> {
    let filled = words.iter().enumerate().filter(|&(_, &word)| word != 0);
    filled.flat_map(|(at, &word)| {
        (word.trailing_zeros() as usize..WORD)
            .filter(move |bit| (word >> bit) & 1 == 1)
            .map(move |bit| WORD * at + bit)
    })
}

impl Striker<'_> {
    /// Strikes some of a heap's splits out of `missing`. `splits` counts each kind of split from
    /// the most uneven.
    fn struck(&self, mut missing: Vec<Page>, heap: usize, splits: Range<usize>) -> Vec<Page> {
        for &take in self.moves.leaving_two.iter().filter(|&&take| take < heap) {
            let rest = heap - take;
            let struck = splits.start..splits.end.min(self.most).max(splits.start);
            let splits = self.moves.splits_of(rest, struck);
            if !splits.is_empty() {
                let smaller = self.values.stretch(splits.start + 1..splits.end + 1);
                let larger = self.values.stretch(rest - splits.end..rest - splits.start);
                self.kernel.strike_pairs(&mut missing, &smaller, &larger);
            }
        }
        missing
    }
}
