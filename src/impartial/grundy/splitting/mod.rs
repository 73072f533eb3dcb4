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
/// How many guesses go to the prover at a time.
const PIECE: usize = 2 * sieve::TILE;
/// A run of at least this many pieces is guessed on a thread of its own.
const PIECES_FOR_A_THREAD: usize = 3;
/// How many pieces that thread may be ahead of the prover.
const PIECES_AHEAD: usize = 16;
/// The most effort of one run of guesses.
const SLICE: u64 = 200_000_000;
/// The most memory that the guesser's window may take.
const MAX_TABLE_BYTES: u64 = 256 << 20;
/// The window's bytes for each heap in each plane: a set of four bytes, and a quarter to spare.
const TABLE_BYTES_A_HEAP: u64 = 5;

/// No space is chosen before this many values are known.
const FIRST_REVIEW: usize = 2 * BLOCK;
/// The space is chosen again once its rare heaps have grown by one part in this many.
const REVIEW_GROWTH_PART: usize = 4;
/// That review also waits for this many more rare heaps.
const REVIEW_WAIT: usize = 8;

// The costs below are in effort, whose unit is about a processor's cycle. They decide which method
// a heap goes to and where a budget stops, so a change to one changes the answers under a budget.

/// The dense method's effort for a heap, apart from its splits.
const DENSE_EFFORT_OF_A_HEAP: u64 = 200;
/// The effort that the dense method is expected to spend for each value up to the largest.
const DENSE_EFFORT_OF_A_VALUE: u64 = 8;
/// A search of all a heap's splits is expected to take one unit for this many of its stones, for
/// each amount that may be taken with a split.
const STONES_SEARCHED_IN_A_UNIT: u64 = 64;
/// The splits that searches have looked at are charged one unit for this many.
const SPLITS_SEARCHED_IN_A_UNIT: u64 = 20;
/// The effort to guess and prove a heap, apart from its planes.
const SPARSE_EFFORT_OF_A_HEAP: u64 = 30;
/// The further effort for each plane, apart from its taps.
const SPARSE_EFFORT_OF_A_PLANE: u64 = 20;
/// How many taps are read in one plane for a unit of effort.
const TAPS_IN_A_UNIT: u64 = 8;

/// The engine for games in which a move may split a heap.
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

/// The sparse space in use, and what is known of its rare heaps.
struct Sparse {
    space: Space,
    guesser: Guesser,
    rare_heaps: usize,
    last_rare: usize,
    /// The highest rank of a common value so far.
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
        let searched_before = self.search.splits;
        let effort_of_a_heap = self.append(values, wanted - from, threads)?;
        let appended = (values.len() - from) as u64;
        let searched = self.search.splits - searched_before;
        Ok(appended * effort_of_a_heap + searched / SPLITS_SEARCHED_IN_A_UNIT)
    }
}

impl Splitting {
    pub fn new(moves: Moves, kernel: Kernel) -> Splitting {
        Splitting {
            moves,
            kernel,
            sieve: Sieve::default(),
            search: Search::default(),
            dense: Dense::default(),
            noted: 1,
            largest: 0,
            sparse: None,
            counts: Counts::default(),
            review_at: 0,
        }
    }

    /// Appends up to about `wanted` values by the cheaper method, and returns the effort that each
    /// is charged.
    fn append(
        &mut self,
        values: &mut Vec<Value>,
        wanted: usize,
        threads: usize,
    ) -> Result<u64, TooLarge> {
        let heap = values.len();
        if let Some(effort) = self.effort_of_guessing(heap) {
            let most = wanted.min((SLICE / effort) as usize);
            if self.guess_and_prove(values, most, threads) {
                return Ok(effort);
            }
        }
        self.push_dense(values, threads)?;
        Ok(Dense::effort(&self.moves, self.kernel, heap, self.largest) + DENSE_EFFORT_OF_A_HEAP)
    }

    /// What it takes to guess and prove this heap; `None` if it cannot be guessed, or if the dense
    /// method is expected to be no slower.
    fn effort_of_guessing(&self, heap: usize) -> Option<u64> {
        let sparse = self.sparse.as_ref()?.effort(&self.moves, heap)?;
        let dense = DENSE_EFFORT_OF_A_VALUE * u64::from(self.largest) + DENSE_EFFORT_OF_A_HEAP;
        let kinds_of_split = self.moves.leaving_two.len() as u64;
        let full_search = heap as u64 * kinds_of_split / STONES_SEARCHED_IN_A_UNIT;
        (sparse < dense + full_search).then_some(sparse)
    }

    /// Takes account of the values that have come since the last call.
    fn note(&mut self, values: &[Value]) {
        self.largest = largest_of(&values[self.noted..], self.largest);
        if let Some(sparse) = &mut self.sparse {
            sparse.note(&self.moves, values, self.noted);
        }
        self.noted = values.len();
    }

    /// Chooses the space again if that is due, and changes to one with fewer rare heaps.
    fn review(&mut self, values: &[Value]) {
        let rare_heaps = self.sparse.as_ref().map_or(0, |sparse| sparse.rare_heaps);
        if values.len() < FIRST_REVIEW || rare_heaps < self.review_at {
            return;
        }
        let Some((space, rare)) = self.counts.best_space(&self.moves, values) else {
            self.review_at = usize::MAX;
            return;
        };
        self.review_at = rare + rare / REVIEW_GROWTH_PART + REVIEW_WAIT;
        if self.sparse.is_none() || rare < rare_heaps {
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
        let from = values.len();
        // Guessing no further than the quiet has lasted bounds the waste.
        let count = most.min(values.len() - sparse.last_rare);
        sparse.guesser.catch_up(values, sparse.planes());
        let pieces = sparse.guesser.pieces(*kernel, count, PIECE);
        let mut prover = Prover {
            moves,
            space: sparse.space,
            sieve,
            search,
        };
        let append_if_right = |piece: Vec<Value>| {
            let start = values.len();
            values.extend_from_slice(&piece);
            let largest_guess = largest_of(&piece, *largest);
            let wrong = kernel.run(
                #[inline(always)]
                || prover.first_wrong(values, start, largest_guess),
            );
            values.truncate(wrong.unwrap_or(values.len()));
            *largest = largest_of(&values[start..], *largest);
            wrong.is_none()
        };
        let is_worth_a_thread = threads > 1 && count >= PIECES_FOR_A_THREAD * PIECE;
        let are_all_right = if is_worth_a_thread {
            offer_from_a_thread(pieces, append_if_right)
        } else {
            offer(pieces, append_if_right)
        };
        sparse.guesser.forget_from(values.len());
        self.noted = values.len();
        are_all_right && values.len() >= from + count
    }
}

/// The largest of these values, or `least` if that is larger.
#[inline(always)]
fn largest_of(values: &[Value], least: Value) -> Value {
    values
        .iter()
        .fold(least, |largest, &value| value.max(largest))
}

/// Offers pieces until one is not accepted, and returns whether all were.
fn offer(
    pieces: impl IntoIterator<Item = Vec<Value>>,
    mut accept: impl FnMut(Vec<Value>) -> bool,
) -> bool {
    for piece in pieces {
        if !accept(piece) {
            return false;
        }
    }
    true
}

/// Does what [`offer`] does, while another thread makes the next pieces.
fn offer_from_a_thread(
    pieces: impl Iterator<Item = Vec<Value>> + Send,
    accept: impl FnMut(Vec<Value>) -> bool,
) -> bool {
    std::thread::scope(|scope| {
        let (sender, guessed) = sync_channel(PIECES_AHEAD);
        scope.spawn(move || {
            for piece in pieces {
                if sender.send(piece).is_err() {
                    break;
                }
            }
        });
        offer(guessed, accept)
    })
}

impl Sparse {
    /// Takes account of the values from heap `from` on.
    fn note(&mut self, moves: &Moves, values: &[Value], from: usize) {
        for (heap, &value) in values.iter().enumerate().skip(from) {
            if self.space.is_common(heap, value) {
                self.top_rank = self.top_rank.max(self.space.rank(value));
            } else {
                self.guesser.add_rare(moves, heap, value);
                self.rare_heaps += 1;
                self.last_rare = heap;
            }
        }
    }

    fn planes(&self) -> usize {
        self.top_rank / PLANE + 1
    }

    /// What it takes to guess and prove this heap; `None` if it cannot be guessed.
    fn effort(&self, moves: &Moves, heap: usize) -> Option<u64> {
        let planes = self.planes() as u64;
        let table_bytes = planes * self.last_rare as u64 * TABLE_BYTES_A_HEAP;
        let fits = self.planes() <= MAX_PLANES && table_bytes <= MAX_TABLE_BYTES;
        let is_quiet = heap > self.last_rare + QUIET.max(moves.most_taken);
        if !fits || !is_quiet {
            return None;
        }
        let effort_of_a_plane = self.guesser.taps / TAPS_IN_A_UNIT + SPARSE_EFFORT_OF_A_PLANE;
        Some(planes * effort_of_a_plane + SPARSE_EFFORT_OF_A_HEAP)
    }
}
