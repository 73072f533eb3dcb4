//! The engine for octal games and Grundy's game. `docs/grundy.md` explains the method.
//!
//! While rare heaps keep coming, each heap goes to the dense method. Between them, values are guessed in
//! runs and then proved; a wrong guess is a new rare heap, and all the guesses after it are dropped.

mod dense;
mod guess;
mod moves;
mod proof;
mod sieve;
mod space;

use super::kernel::Kernel;
use super::{Engine, TooLarge, Value};
use dense::Dense;
use guess::{BLOCK, Guesser, MAX_PLANES, PLANE};
pub use moves::Moves;
use moves::Search;
use proof::Prover;
use sieve::Sieve;
use space::{Counts, Space};

/// Guessing starts this many heaps after a rare one: past any take, and any near tap.
const QUIET: usize = 64;
const _: () = assert!(QUIET > super::rule::MAX_DIGITS);
/// The longest run of guesses, in blocks; and the shortest that is worth a thread.
const MAX_RUN: usize = 512;
const THREADED_RUN: usize = 64;
const MAX_TABLE_BYTES: usize = 256 << 20;

const SPLITS_IN_A_STEP: u64 = 20;

pub struct Splitting {
    moves: Moves,
    kernel: Kernel,
    sieve: Sieve,
    search: Search,
    dense: Dense,
    /// The heaps below this are in `largest`, and known to `sparse`.
    noted: usize,
    largest: Value,
    sparse: Option<Sparse>,
    counts: Counts,
    /// The number of rare heaps at which the space is chosen again.
    review_at: usize,
}

struct Sparse {
    space: Space,
    guesser: Guesser,
    rare_heaps: usize,
    last_rare: usize,
    top_rank: usize,
    /// The next run's length in blocks. It doubles while the guesses are right.
    run: usize,
    /// The run after the last proved one, if it was guessed meanwhile.
    ahead: Vec<Value>,
    /// Whether the last run of guesses stopped at a value too large for the planes.
    is_cut_short: bool,
}

impl Engine for Splitting {
    fn extend(&mut self, values: &mut Vec<Value>, wanted: usize, threads: usize) -> Result<u64, TooLarge> {
        self.note(values);
        self.review(values);
        let (from, searched) = (values.len(), self.search.splits);
        let dense_effort = 8 * usize::from(self.largest) + 200;
        let full_search = from * self.moves.leaving_two.len() / 64;
        let sparse_effort = self.sparse.as_ref().and_then(|sparse| sparse.effort(from));
        let effort = match sparse_effort.filter(|&effort| effort < dense_effort + full_search) {
            Some(effort) if self.guess_and_prove(values, wanted, threads) => effort,
            effort => self.push_dense(values, threads).map(|()| effort.unwrap_or(dense_effort))?,
        };
        Ok(((values.len() - from) * effort) as u64 + (self.search.splits - searched) / SPLITS_IN_A_STEP)
    }
}

impl Splitting {
    pub fn new(moves: Moves, kernel: Kernel) -> Splitting {
        let (sieve, search, dense, counts) = Default::default();
        Splitting {
            moves,
            kernel,
            sieve,
            search,
            dense,
            noted: 1,
            largest: 0,
            sparse: None,
            counts,
            review_at: 0,
        }
    }

    fn note(&mut self, values: &[Value]) {
        self.largest = values[self.noted..].iter().fold(self.largest, |largest, &value| value.max(largest));
        if let Some(sparse) = &mut self.sparse {
            sparse.note(&self.moves, values, self.noted);
        }
        self.noted = values.len();
    }

    fn review(&mut self, values: &[Value]) {
        let rare_heaps = self.sparse.as_ref().map_or(0, |sparse| sparse.rare_heaps);
        if values.len() < 2 * BLOCK || rare_heaps < self.review_at {
            return;
        }
        let best = self.counts.best_space(&self.moves, values);
        self.review_at = best.map_or(usize::MAX, |(_, rare)| rare + rare / 4 + 8);
        if let Some((space, _)) = best.filter(|&(_, rare)| self.sparse.is_none() || rare < rare_heaps) {
            let guesser = Guesser::new(space, &self.moves);
            let mut sparse = Sparse {
                space,
                guesser,
                rare_heaps: 0,
                last_rare: 0,
                top_rank: 0,
                run: 1,
                ahead: Vec::new(),
                is_cut_short: false,
            };
            sparse.note(&self.moves, values, 1);
            self.sparse = Some(sparse);
        }
    }

    fn push_dense(&mut self, values: &mut Vec<Value>, threads: usize) -> Result<(), TooLarge> {
        let value =
            self.dense.value(&self.moves, self.kernel, &mut self.search, values, self.largest, threads);
        values.push(value.try_into().map_err(|_| TooLarge)?);
        Ok(())
    }

    /// Appends a run of proved values. False if it stopped at a heap that could not be guessed.
    fn guess_and_prove(&mut self, values: &mut Vec<Value>, wanted: usize, threads: usize) -> bool {
        let Splitting { moves, kernel, sieve, search, sparse: Some(sparse), .. } = self else { return false };
        let from = values.len();
        if sparse.ahead.is_empty() {
            sparse.guesser.catch_up(values, sparse.planes());
            sparse.guess(*kernel, wanted - from);
        }
        let is_cut_short = sparse.is_cut_short;
        values.append(&mut sparse.ahead);
        let largest = values[from..].iter().fold(self.largest, |largest, &value| value.max(largest));
        let mut prover = Prover { moves, space: sparse.space, sieve, search };
        let mut prove = || {
            kernel.run(
                #[inline(always)]
                || prover.first_wrong(values, from, largest),
            )
        };
        sparse.run = (2 * sparse.run).min(MAX_RUN);
        let wrong = if threads > 1 && sparse.run >= THREADED_RUN && !is_cut_short && values.len() < wanted {
            std::thread::scope(|scope| {
                let proving = scope.spawn(prove);
                sparse.guess(*kernel, wanted - values.len());
                proving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        } else {
            prove()
        };
        let is_whole = wrong.is_none() && !is_cut_short;
        if is_whole {
            (self.noted, self.largest) = (values.len(), largest);
        } else {
            values.truncate(wrong.unwrap_or(values.len()));
            sparse.guesser.forget_from(values.len());
            (sparse.run, sparse.ahead) = (1, Vec::new());
            self.note(values);
        }
        is_whole
    }
}

impl Sparse {
    fn note(&mut self, moves: &Moves, values: &[Value], from: usize) {
        for (heap, &value) in values.iter().enumerate().skip(from) {
            if self.space.is_common(heap, value) {
                self.top_rank = self.top_rank.max(self.space.rank(value));
            } else {
                self.guesser.add_rare(moves, heap, value);
                (self.rare_heaps, self.last_rare) = (self.rare_heaps + 1, heap);
            }
        }
    }

    fn planes(&self) -> usize {
        self.top_rank / PLANE + 1
    }

    /// What it takes to guess and prove this heap; `None` if it cannot be guessed.
    fn effort(&self, heap: usize) -> Option<usize> {
        let fits = self.planes() <= MAX_PLANES && self.planes() * self.last_rare * 5 <= MAX_TABLE_BYTES;
        (fits && heap > self.last_rare + QUIET).then(|| self.planes() * (self.guesser.taps / 8 + 20) + 30)
    }

    fn guess(&mut self, kernel: Kernel, wanted: usize) {
        let blocks = self.run.min(wanted.div_ceil(BLOCK));
        kernel.run(
            #[inline(always)]
            || self.guesser.guess(blocks, &mut self.ahead),
        );
        self.is_cut_short = self.ahead.len() < blocks * BLOCK;
    }
}
