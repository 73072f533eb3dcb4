//! The engine for octal games and Grundy's game. `docs/grundy.md` explains the method.
//!
//! While rare heaps keep coming, each heap goes to the dense method. Between them, values are guessed in
//! runs and then proved; a wrong guess is a new rare heap, and all the guesses after it are dropped.

mod dense;
mod guess;
mod moves;
mod proof;
mod space;

use super::kernel::Kernel;
use super::{Engine, TooLarge, Value};
use dense::Dense;
use guess::{BLOCK, Guesser, PLANE};
pub use moves::Moves;
use proof::Prover;
use space::{Counts, Space};

/// Guessing starts this many heaps after a rare one: past any take, and any near tap.
const QUIET: usize = 64;
const _: () = assert!(QUIET > super::rule::MAX_DIGITS);
/// The longest run of guesses, in blocks; and the shortest that is worth a thread.
const MAX_RUN: usize = 256;
const THREADED_RUN: usize = 64;
/// Larger values go to the dense method, which bounds the tables.
const MAX_PLANES: usize = 64;
const MAX_TABLE_BYTES: usize = 256 << 20;

pub struct Splitting {
    moves: Moves,
    kernel: Kernel,
    dense: Dense,
    counts: Counts,
    /// The heaps below this are in `counts` and `largest`, and known to `sparse`.
    counted: usize,
    largest: Value,
    sparse: Option<Sparse>,
    /// The number of heaps, or of rare ones, at which the space is chosen again.
    review_at: (usize, usize),
}

struct Sparse {
    space: Space,
    guesser: Guesser,
    prover: Prover,
    rare_heaps: usize,
    last_rare: usize,
    top_rank: usize,
    /// The next run's length in blocks. It doubles while the guesses are right.
    run: usize,
    /// The run after the last proved one, if it was guessed meanwhile.
    ahead: Vec<Value>,
}

impl Splitting {
    pub fn new(moves: Moves, kernel: Kernel) -> Splitting {
        Splitting {
            moves,
            kernel,
            dense: Dense::new(),
            counts: Counts::default(),
            counted: 1,
            largest: 0,
            sparse: None,
            review_at: (2 * BLOCK, usize::MAX),
        }
    }

    fn count(&mut self, values: &[Value], are_all_common: bool) {
        for (heap, &value) in values.iter().enumerate().skip(self.counted) {
            self.counts.add(heap, value);
            self.largest = self.largest.max(value);
        }
        if let Some(sparse) = self.sparse.as_mut().filter(|_| !are_all_common) {
            sparse.note(&self.moves, values, self.counted);
        }
        self.counted = values.len();
    }

    fn review(&mut self, values: &[Value]) {
        let rare_heaps = self.sparse.as_ref().map_or(0, |sparse| sparse.rare_heaps);
        if values.len() < self.review_at.0 && rare_heaps < self.review_at.1 {
            return;
        }
        let best = self.counts.best_space(&self.moves);
        self.review_at =
            (values.len() + values.len() / 4, best.map_or(usize::MAX, |(_, rare)| rare + rare / 4 + 16));
        if let Some((space, _)) = best.filter(|&(_, rare)| self.sparse.is_none() || rare < rare_heaps) {
            let guesser = Guesser::new(space, &self.moves);
            let mut sparse = Sparse {
                space,
                guesser,
                prover: Prover::default(),
                rare_heaps: 0,
                last_rare: 0,
                top_rank: 0,
                run: 1,
                ahead: Vec::new(),
            };
            sparse.note(&self.moves, values, 1);
            self.sparse = Some(sparse);
        }
    }

    fn dense_effort(&self, heap: usize) -> usize {
        heap * self.moves.leaving_two.len() / 64 + 4 * usize::from(self.largest) + 100
    }

    fn push_dense(&mut self, values: &mut Vec<Value>) -> Result<u64, TooLarge> {
        let value = self.kernel.run(
            #[inline(always)]
            || self.dense.value(&self.moves, values, self.largest),
        );
        values.push(value.try_into().map_err(|_| TooLarge)?);
        self.count(values, false);
        Ok(self.dense_effort(values.len()) as u64)
    }
}

impl Engine for Splitting {
    fn extend(&mut self, values: &mut Vec<Value>, threads: usize) -> Result<u64, TooLarge> {
        self.count(values, false);
        self.review(values);
        let (from, dense_effort) = (values.len(), self.dense_effort(values.len()));
        let Some(sparse) = self.sparse.as_mut().filter(|sparse| sparse.is_worthwhile(from, dense_effort))
        else {
            return self.push_dense(values);
        };
        let searched = sparse.prover.searched;
        let is_whole = sparse.guess_and_prove(&self.moves, self.kernel, values, self.largest, threads);
        let effort =
            ((values.len() - from) * sparse.effort()) as u64 + (sparse.prover.searched - searched) / 32;
        self.count(values, true);
        Ok(effort + if is_whole { 0 } else { self.push_dense(values)? })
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

    fn effort(&self) -> usize {
        self.planes() * (self.guesser.taps / 12 + 20) + 30
    }

    fn is_worthwhile(&self, heap: usize, dense_effort: usize) -> bool {
        let fits = self.planes() <= MAX_PLANES && self.planes() * self.last_rare * 5 <= MAX_TABLE_BYTES;
        fits && heap > self.last_rare + QUIET && self.effort() < dense_effort
    }

    /// Appends a run of proved values. False if it stopped at a heap that could not be guessed.
    fn guess_and_prove(
        &mut self,
        moves: &Moves,
        kernel: Kernel,
        values: &mut Vec<Value>,
        largest: Value,
        threads: usize,
    ) -> bool {
        let (from, planes) = (values.len(), self.planes());
        let Sparse { space, guesser, prover, ahead, .. } = self;
        let mut guess = |blocks: usize, known: Option<&[Value]>, guesses: &mut Vec<Value>| {
            known.inspect(|known| guesser.catch_up(known, planes));
            kernel.run(
                #[inline(always)]
                || guesser.guess(blocks, guesses),
            )
        };
        if ahead.is_empty() {
            guess(self.run, Some(values), ahead);
        }
        let is_cut_short = ahead.len() < self.run * BLOCK;
        values.append(ahead);
        let largest = values[from..].iter().fold(largest, |largest, &value| value.max(largest));
        let mut prove = || {
            kernel.run(
                #[inline(always)]
                || prover.first_wrong(moves, *space, values, from, usize::from(largest) + 1),
            )
        };
        let next_run = (2 * self.run).min(MAX_RUN);
        let wrong = if threads > 1 && self.run >= THREADED_RUN && !is_cut_short {
            std::thread::scope(|scope| {
                let proving = scope.spawn(prove);
                guess(next_run, None, ahead);
                proving.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        } else {
            prove()
        };
        let is_whole = wrong.is_none() && !is_cut_short;
        self.run = if is_whole { next_run } else { 1 };
        if !is_whole {
            values.truncate(wrong.unwrap_or(values.len()));
            self.ahead.clear();
            self.guesser.forget_from(values.len());
        }
        is_whole
    }
}
