//! The dense method, for any game: strike every split's value out of a set, and take the least that
//! is left.
//!
//! Where striking is slow or values are few, only the first splits are struck, and each value that
//! is still missing is then searched for. For threads, the splits that leave only known heaps are
//! struck ahead, for many heaps at once.

use std::collections::VecDeque;
use std::ops::Range;

use super::moves::{Moves, Search};
use crate::ground::Work;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{Kernel, PAGE, Page};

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
    values: &'a [Value],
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
    /// What it takes to strike out this heap's splits.
    pub fn effort(moves: &Moves, kernel: Kernel, heap: usize, largest: Value) -> u64 {
        let of_a_kind = most_struck(kernel, largest).min(heap / 2);
        let splits = of_a_kind as u64 * moves.leaving_two.len() as u64;
        let pages = usize::from(largest) / PAGE + 1;
        kernel.strike_effort(splits, pages as u64)
    }

    /// The value of the heap after `values`, whose largest is `largest`.
    pub fn value(
        &mut self,
        moves: &Moves,
        kernel: Kernel,
        search: &mut Search,
        values: &[Value],
        largest: Value,
        threads: usize,
    ) -> usize {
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
            None => striker.struck(all_missing(tracked), heap, 0..usize::MAX),
        };
        let words = &missing.as_flattened()[..tracked];
        let mut candidates = members(words)
            .chain(WORD * words.len()..ceiling)
            .take_while(|&value| value < ceiling);
        let mut is_option = |value: usize| {
            let needs_search = most < heap || value >= WORD * words.len();
            if moves.can_take_to(values, value as Value) {
                return true;
            }
            needs_search
                && kernel.run(
                    #[inline(always)]
                    || search.can_split_to(moves, values, value as Value),
                )
        };
        candidates
            .find(|&value| !is_option(value))
            .unwrap_or(ceiling)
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
            let (smaller, larger) = self.moves.parts(
                self.values,
                heap - take,
                splits.start..splits.end.min(self.most),
            );
            self.kernel.strike_pairs(&mut missing, smaller, larger);
        }
        missing
    }
}
