//! The engine for octal games and Grundy's game. `docs/grundy.md` explains the methods.
//!
//! There are three, all exact: dense, tiled and sparse. Each heap goes to the one that is expected
//! to take the least effort, whose unit is about a processor's cycle.

mod dense;
mod guess;
mod marks;
mod moves;
mod proof;
mod remote;
mod sieve;
mod space;
mod sparse;
mod taps;
mod target;
mod tiled;
mod window;

use std::sync::Mutex;

use super::kernel::Kernel;
use super::values::{Values, chunks, largest_of};
use super::{Engine, TooLarge, Value};
use dense::Dense;
use marks::Marks;
pub use moves::Moves;
use proof::Prover;
use sieve::Sieve;
use space::Counts;
use sparse::{Plan, Sparse};
use tiled::Tiling;

/// About the most effort of one run of guesses.
const SLICE: u64 = 400_000_000;
/// The most values of an earlier run that are taken in by one call.
const NOTED_AT_ONCE: usize = 1 << 24;
/// No space is chosen before this many values are known.
const FIRST_REVIEW: usize = 256;
/// The space is chosen again once its rare heaps have grown by one part in this many.
const REVIEW_GROWTH_PART: usize = 4;
/// That review also waits for this many more rare heaps.
const REVIEW_WAIT: usize = 8;

#[derive(Clone, Copy)]
enum Method {
    Dense,
    Tiled,
    Sparse(Plan),
}

/// The engine for games in which a move may split a heap.
pub struct Splitting {
    moves: Moves,
    kernel: Kernel,
    sieve: Sieve,
    dense: Dense,
    /// Scratch space for each thread of the tiled method.
    marks: Vec<Mutex<Marks>>,
    /// The heaps below this are in `largest`.
    noted: usize,
    largest: Value,
    sparse: Option<Sparse>,
    counts: Counts,
    /// The number of rare heaps at which the space is chosen again.
    review_at: usize,
    /// The last heap at which guessing failed.
    unguessed: usize,
}

impl Engine for Splitting {
    fn extend(
        &mut self,
        values: &mut Values,
        wanted: usize,
        threads: usize,
    ) -> Result<u64, TooLarge> {
        if !self.note(values) {
            return Ok(0);
        }
        let heap = values.len();
        match self.method(values) {
            Method::Dense => {
                self.dense
                    .extend(&self.moves, self.kernel, values, self.largest, threads)
            }
            Method::Tiled => {
                let mut tiling = Tiling {
                    moves: &self.moves,
                    kernel: self.kernel,
                    sparse: self.sparse.as_mut().expect("the tiled method has a space"),
                    largest: self.largest,
                };
                tiling.extend(&mut self.sieve, &mut self.marks, values, threads)
            }
            Method::Sparse(plan) => Ok(self.guess_and_prove(plan, values, wanted - heap, threads)),
        }
    }
}

impl Splitting {
    pub fn new(moves: Moves, kernel: Kernel) -> Splitting {
        Splitting {
            moves,
            kernel,
            sieve: Sieve::default(),
            dense: Dense::default(),
            marks: Vec::new(),
            noted: 1,
            largest: 0,
            sparse: None,
            counts: Counts::default(),
            review_at: 0,
            unguessed: 0,
        }
    }

    /// The cheapest method for the heap after `values`.
    fn method(&self, values: &Values) -> Method {
        let Some(sparse) = &self.sparse else {
            return Method::Dense;
        };
        let heap = values.len();
        let dense = Dense::expected_effort(&self.moves, self.kernel, heap, self.largest);
        let tiled = tiled::expected_effort(&self.moves, sparse, heap, self.largest);
        let exact = |dense, tiled| {
            if dense <= tiled {
                Method::Dense
            } else {
                Method::Tiled
            }
        };
        // A run that fails leaves a few heaps to the dense method, or a whole tile to the tiled.
        let few_heaps = dense * (self.moves.most_taken as u64 + 1);
        let tile = tiled * tiled::tile_length(heap) as u64;
        let restart = sparse.effort_of_a_run() + few_heaps.min(tile);
        let restarts = restart / sparse.expected_run(heap).max(1) as u64;
        let proving = restarts + Sieve::expected_effort(self.largest);
        let least = dense.min(tiled);
        let plan = (proving < least).then(|| sparse.plan(values));
        match plan.flatten().filter(|plan| plan.effort + proving < least) {
            None => exact(dense, tiled),
            Some(plan)
                if heap != self.unguessed && sparse.is_past_the_last_rare(&self.moves, heap) =>
            {
                Method::Sparse(plan)
            }
            Some(_) => exact(few_heaps, tile),
        }
    }

    /// Takes account of the values that have come since the last call. False if there are so many
    /// that another call must go on.
    fn note(&mut self, values: &Values) -> bool {
        self.review(values);
        let next = |noted: usize| noted..values.len().min(noted + NOTED_AT_ONCE);
        for heaps in chunks(next(self.noted)) {
            self.noted = heaps.end;
            self.largest = largest_of(&values.stretch(heaps), self.largest);
        }
        let Some(sparse) = &mut self.sparse else {
            return self.noted == values.len();
        };
        for heaps in chunks(next(sparse.noted)) {
            self.kernel.run(
                #[inline(always)]
                || sparse.note(&values.stretch(heaps)),
            );
        }
        self.noted.min(sparse.noted) == values.len()
    }

    /// Chooses the space again if that is due, and changes to one with fewer rare heaps.
    fn review(&mut self, values: &Values) {
        let rare_heaps = self.sparse.as_ref().map_or(0, |sparse| sparse.rare.len());
        if values.len() < FIRST_REVIEW || rare_heaps < self.review_at {
            return;
        }
        let Some((space, rare)) = self.counts.best_space(&self.moves, values) else {
            self.review_at = usize::MAX;
            return;
        };
        let is_better = |old: &Sparse| old.space != space && rare < rare_heaps;
        let rare = if self.sparse.as_ref().is_none_or(is_better) {
            self.sparse = Some(Sparse::new(space, &self.moves));
            rare
        } else {
            rare_heaps
        };
        self.review_at = rare + rare / REVIEW_GROWTH_PART + REVIEW_WAIT;
    }

    /// Appends up to about `wanted` values by the sparse method, and returns the effort.
    fn guess_and_prove(
        &mut self,
        plan: Plan,
        values: &mut Values,
        wanted: usize,
        threads: usize,
    ) -> u64 {
        let sparse = self.sparse.as_mut().expect("a plan comes from a space");
        let mut prover = Prover {
            moves: &self.moves,
            kernel: self.kernel,
            space: sparse.space,
            sieve: &mut self.sieve,
            largest: self.largest,
            effort: 0,
        };
        let most = wanted.min((SLICE / plan.effort) as usize + 1);
        if !sparse.extend(plan, &mut prover, values, most, threads) {
            self.unguessed = values.len();
        }
        self.largest = prover.largest;
        self.noted = values.len();
        prover.effort
    }
}
