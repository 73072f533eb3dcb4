//! The engine for octal games and Grundy's game. `docs/grundy.md` explains the method.
//!
//! While rare heaps keep coming, each heap goes to the dense method. Between them, values are
//! guessed in runs and then proved; a wrong guess is a new rare heap, and all the guesses after it
//! are dropped.

mod dense;
mod guess;
mod moves;
mod proof;
mod sieve;
mod space;

use std::sync::mpsc::sync_channel;

use super::kernel::Kernel;
use super::{Engine, TooLarge, Value};
use dense::Dense;
use guess::{BLOCK, Guesser, MAX_PLANES, PLANE};
pub use moves::Moves;
use moves::Search;
use proof::Prover;
use sieve::Sieve;
use space::{Counts, Space};

/// Guessing starts this many heaps after a rare one, since they come in bursts; and never within a
/// take.
const QUIET: usize = 24;
/// Guesses go to the prover in pieces, and a thread is worth starting for a few of them.
const PIECE: usize = 2 * sieve::TILE;
const PIECES_FOR_A_THREAD: usize = 3;
const PIECES_AHEAD: usize = 16;
/// The most effort of one run of guesses.
const SLICE: usize = 200_000_000;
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
}

impl Engine for Splitting {
    fn extend(
        &mut self,
        values: &mut Vec<Value>,
        wanted: usize,
        threads: usize,
    ) -> Result<u64, TooLarge> {
        self.note(values);
        self.review(values);
        let from = values.len();
        let searched = self.search.splits;
        let dense_effort = 8 * usize::from(self.largest) + 200;
        let full_search = from * self.moves.leaving_two.len() / 64;
        let sparse_effort = self
            .sparse
            .as_ref()
            .and_then(|sparse| sparse.effort(&self.moves, from));
        let effort = match sparse_effort.filter(|&effort| effort < dense_effort + full_search) {
            Some(effort)
                if self.guess_and_prove(values, (wanted - from).min(SLICE / effort), threads) =>
            {
                effort
            }
            _ => {
                self.push_dense(values, threads)?;
                Dense::effort(&self.moves, self.kernel, from, self.largest) + 200
            }
        };
        Ok(((values.len() - from) * effort) as u64
            + (self.search.splits - searched) / SPLITS_IN_A_STEP)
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
        self.largest = values[self.noted..]
            .iter()
            .fold(self.largest, |largest, &value| value.max(largest));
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
        if let Some((space, _)) =
            best.filter(|&(_, rare)| self.sparse.is_none() || rare < rare_heaps)
        {
            let guesser = Guesser::new(space, &self.moves);
            let mut sparse = Sparse {
                space,
                guesser,
                rare_heaps: 0,
                last_rare: 0,
                top_rank: 0,
            };
            sparse.note(&self.moves, values, 1);
            self.sparse = Some(sparse);
        }
    }

    fn push_dense(&mut self, values: &mut Vec<Value>, threads: usize) -> Result<(), TooLarge> {
        let value = self.dense.value(
            &self.moves,
            self.kernel,
            &mut self.search,
            values,
            self.largest,
            threads,
        );
        values.push(value.try_into().map_err(|_| TooLarge)?);
        Ok(())
    }

    /// Appends up to about `most` proved values. False if it stopped at a heap that could not be
    /// guessed.
    fn guess_and_prove(&mut self, values: &mut Vec<Value>, most: usize, threads: usize) -> bool {
        let Splitting {
            moves,
            kernel,
            sieve,
            search,
            largest,
            sparse: Some(sparse),
            ..
        } = self
        else {
            return false;
        };
        // Guessing no further than the quiet has lasted bounds the waste.
        let from = values.len();
        let count = most.min(values.len() - sparse.last_rare);
        sparse.guesser.catch_up(values, sparse.planes());
        let pieces = sparse.guesser.pieces(*kernel, count, PIECE);
        let mut prover = Prover {
            moves,
            space: sparse.space,
            sieve,
            search,
        };
        let mut append_if_right = |piece: Vec<Value>| {
            let start = values.len();
            values.extend_from_slice(&piece);
            let largest_guess = piece
                .iter()
                .fold(*largest, |largest, &value| value.max(largest));
            let wrong = kernel.run(
                #[inline(always)]
                || prover.first_wrong(values, start, largest_guess),
            );
            values.truncate(wrong.unwrap_or(values.len()));
            *largest = values[start..]
                .iter()
                .fold(*largest, |largest, &value| value.max(largest));
            wrong.is_none()
        };
        let are_all_right = if threads > 1 && count >= PIECES_FOR_A_THREAD * PIECE {
            std::thread::scope(|scope| {
                let (sender, guessed) = sync_channel(PIECES_AHEAD);
                scope.spawn(move || { pieces }.try_for_each(|piece| sender.send(piece)));
                guessed.into_iter().all(append_if_right)
            })
        } else {
            { pieces }.all(&mut append_if_right)
        };
        sparse.guesser.forget_from(values.len());
        self.noted = values.len();
        are_all_right && values.len() >= from + count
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
    fn effort(&self, moves: &Moves, heap: usize) -> Option<usize> {
        let fits =
            self.planes() <= MAX_PLANES && self.planes() * self.last_rare * 5 <= MAX_TABLE_BYTES;
        (fits && heap > self.last_rare + QUIET.max(moves.most_taken))
            .then(|| self.planes() * (self.guesser.taps / 8 + 20) + 30)
    }
}
