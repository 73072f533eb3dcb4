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

/// Below this, few values are left to search for, and a search is quicker than striking.
const MANY_VALUES: Value = 200;
/// Before a search, this many splits are struck for each value that the game has had.
const SPLITS_TO_A_VALUE: usize = 12;
/// How many heaps are struck ahead; and the fewest splits of a heap that are worth it.
const AHEAD: usize = 512;
const SPLITS_FOR_A_THREAD: usize = 2 * AHEAD;

#[derive(Default)]
pub struct Dense {
    /// The heap that would come next, and how many in a row have come before it.
    next: usize,
    streak: usize,
    /// What the next heaps miss after all their splits but the first `AHEAD`.
    ahead: VecDeque<Vec<Page>>,
    /// How many splits of a heap are struck, out of how many words of values. Both must hold still
    /// while any heap is struck ahead.
    most: usize,
    words: usize,
}

struct Striker<'a> {
    moves: &'a Moves,
    kernel: Kernel,
    values: &'a [Value],
    /// The splits from this one on are left to the search.
    most: usize,
}

fn most_struck(kernel: Kernel, largest: Value) -> usize {
    let strikes_all = kernel.strikes_fast() && largest >= MANY_VALUES;
    if strikes_all {
        usize::MAX
    } else {
        SPLITS_TO_A_VALUE * (usize::from(largest) + 8)
    }
}

impl Dense {
    /// What it takes to strike out this heap's splits.
    pub fn effort(moves: &Moves, kernel: Kernel, heap: usize, largest: Value) -> usize {
        let splits = most_struck(kernel, largest).min(heap / 2) * moves.leaving_two.len();
        kernel.strike_effort(splits, usize::from(largest) / PAGE + 1)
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
        (self.next, self.streak) = (heap + 1, self.streak + 1);
        if self.ahead.is_empty() {
            (self.most, self.words) = (most_struck(kernel, largest), usize::from(largest) / 16 + 1);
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
        let all_missing = || {
            let mut pages = vec![[0; PAGE / 16]; tracked.div_ceil(PAGE / 16)];
            pages.as_flattened_mut()[..tracked].fill(u16::MAX);
            pages
        };
        if self.ahead.is_empty()
            && threads > 1
            && self.streak > 4 * AHEAD
            && most.min(heap / 2) > SPLITS_FOR_A_THREAD
        {
            let far_splits =
                |(): &mut (), later| striker.struck(all_missing(), heap + later, AHEAD..usize::MAX);
            self.ahead = Work::new(threads, |_, _| ())
                .map(AHEAD, || (), far_splits)
                .into();
        }
        let missing = match self.ahead.pop_front() {
            Some(missing) => striker.struck(missing, heap, 0..AHEAD),
            None => striker.struck(all_missing(), heap, 0..usize::MAX),
        };
        let words = &missing.as_flattened()[..tracked];
        let unstruck = words
            .iter()
            .enumerate()
            .filter(|&(_, &word)| word != 0)
            .flat_map(|(at, &word)| {
                (word.trailing_zeros() as usize..16)
                    .filter(move |bit| (word >> bit) & 1 == 1)
                    .map(move |bit| 16 * at + bit)
            });
        let mut candidates = unstruck
            .chain(16 * words.len()..ceiling)
            .take_while(|&value| value < ceiling);
        let mut is_option = |value: usize| {
            let needs_search = most < heap || value >= 16 * words.len();
            moves.can_take_to(values, value as Value)
                || needs_search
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

impl Striker<'_> {
    /// `splits` counts each kind of a heap's splits from the most uneven.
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
