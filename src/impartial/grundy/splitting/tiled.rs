//! The tiled method, for games with many values, and for the times when rare heaps keep coming.
//!
//! Nearly all the splits of a tile's heaps are *early*: they leave only heaps from before the tile.
//! What those give can be found for the whole tile at once, and on any number of threads. The common
//! options are all marked, since each comes from splitting off a rare heap. The sieve strikes out
//! most rare ones, and the rest are searched for. Then the heaps are taken in turn, and only their
//! few *late* moves remain.

use std::ops::Range;
use std::sync::Mutex;

use super::marks::{Lanes, Marks, ROW};
use super::moves::Moves;
use super::sieve::{Sieve, TILE, WORD, WORDS};
use super::sparse::Sparse;
use super::target::Target;
use crate::ground::Work;
use crate::impartial::grundy::kernel::Kernel;
use crate::impartial::grundy::values::Values;
use crate::impartial::grundy::{TooLarge, Value};

/// The effort of marking one split for a whole row.
const EFFORT_OF_A_ROW: u64 = 26;
/// The effort of a heap, apart from the sieve, the marks and the searches.
const EFFORT_OF_A_HEAP: u64 = 300;
/// Threads pay once a tile is expected to take this much.
const EFFORT_FOR_THREADS: u64 = 2_000_000;

/// The game, and what is known of it.
pub struct Tiling<'a> {
    pub moves: &'a Moves,
    pub kernel: Kernel,
    pub sparse: &'a mut Sparse,
    /// The largest value before the tile.
    pub largest: Value,
}

/// What splitting off a rare heap early gives to the heaps of a row.
struct Commons {
    /// For each value, the heaps that can so move to it.
    options: Vec<Lanes>,
    /// The second common value that each heap misses. A late move may give the first, but seldom both.
    bounds: [Value; ROW],
    effort: u64,
}

/// The values that the early splits of a row's heaps were not seen to give.
struct Doubts {
    /// The first heap of the tile.
    start: usize,
    /// The first heap of the row.
    first: usize,
    /// Each value that is in doubt, ascending, with the heaps for which it is.
    list: Vec<(Value, Lanes)>,
    /// For each heap, how many of the list are ruled out.
    passed: [usize; ROW],
    /// The rare values that the sieve missed, with what each search cost.
    misses: Vec<(Value, u64)>,
    effort: u64,
}

/// What a heap is expected to take, if the tile starts here.
pub fn expected_effort(moves: &Moves, sparse: &Sparse, start: usize, largest: Value) -> u64 {
    let sieve = Sieve::expected_effort(largest) * (TILE / tile_length(start)) as u64;
    let marks = sparse.rare.len() as u64 * moves.leaving_two.len() as u64;
    EFFORT_OF_A_HEAP + sieve + marks * EFFORT_OF_A_ROW / ROW as u64
}

impl Tiling<'_> {
    /// Appends the values up to the end of a tile, and returns the effort. `marks` are scratch
    /// space, one for each thread.
    pub fn extend(
        &mut self,
        sieve: &mut Sieve,
        marks: &mut Vec<Mutex<Marks>>,
        values: &mut Values,
        threads: usize,
    ) -> Result<u64, TooLarge> {
        let start = values.len() / WORD * WORD;
        let length = tile_length(start);
        let expected = expected_effort(self.moves, self.sparse, start, self.largest);
        let threads_pay = expected * length as u64 >= EFFORT_FOR_THREADS;
        let work = Work::unwatched(if threads_pay { threads } else { 1 });
        marks.resize_with(marks.len().max(work.threads), Mutex::default);
        sieve.prepare(self.moves, values, start, values.len(), self.largest);
        let free_marks = || {
            let free = marks.iter().find_map(|marks| marks.try_lock().ok());
            free.expect("each thread has its marks")
        };
        let commons = work.map(length / ROW, free_marks, |marks, row| {
            self.common_options(values, marks, start, row * ROW)
        });
        let mut targets = self.strike(sieve, start, &commons, &work);
        let rows = work.map(
            length / ROW,
            || (),
            |(), row| self.doubts(values, &commons[row], &targets, start, row * ROW),
        );
        let mut marks = free_marks();
        let mut effort = length as u64 * EFFORT_OF_A_HEAP;
        for mut doubts in rows {
            self.append_row(values, &mut marks, &mut doubts)?;
            effort += doubts.effort;
            for (value, cost) in doubts.misses {
                let at = targets.partition_point(|target| target.value < value);
                targets[at].missed += cost;
            }
        }
        Ok(effort + sieve.learn(&targets))
    }

    /// The least number that no two of the values before the tile can XOR to.
    fn ceiling(&self) -> usize {
        (usize::from(self.largest) + 1).next_power_of_two()
    }

    /// Finds all the common options that the early splits give to the row at this offset.
    fn common_options(
        &self,
        values: &Values,
        marks: &mut Marks,
        start: usize,
        offset: usize,
    ) -> Commons {
        marks.clear(self.ceiling());
        let early = offset + ROW..start;
        let count = marks.add(self.moves, values, &self.sparse.rare, start + offset, early);
        let options = self.kernel.run(
            #[inline(always)]
            || marks.by_value(self.ceiling()),
        );
        let mut bounds = [Value::MAX; ROW];
        // These are the heaps that miss at least one common value so far, and at least two.
        let mut one: Lanes = 0;
        let mut two: Lanes = 0;
        for (value, lanes) in (0..=Value::MAX).zip(&options) {
            let missing = !lanes & !self.sparse.space.rare_heaps(value) as Lanes;
            let mut second = missing & one & !two;
            while second != 0 {
                bounds[second.trailing_zeros() as usize] = value;
                second &= second - 1;
            }
            two |= missing & one;
            one |= missing;
        }
        Commons {
            options,
            bounds,
            effort: count * EFFORT_OF_A_ROW,
        }
    }

    /// Sieves for each rare value that some heap is likely to need. Each thread takes every so many.
    fn strike(
        &self,
        sieve: &Sieve,
        start: usize,
        rows: &[Commons],
        work: &Work,
    ) -> Vec<Target<WORDS>> {
        let mut bounds: Vec<_> = rows
            .iter()
            .flat_map(|row| row.bounds)
            .zip(0..TILE)
            .collect();
        bounds.sort_unstable();
        let share = |(): &mut (), thread: usize| {
            let mut targets = Vec::new();
            let mut above = [0; WORDS];
            let mut bounds = bounds.iter().rev().peekable();
            for value in (thread..self.ceiling()).step_by(work.threads).rev() {
                while let Some((_, heap)) = bounds.next_if(|it| usize::from(it.0) > value) {
                    above[heap / WORD] |= 1 << (heap % WORD);
                }
                let rare = self.sparse.space.rare_heaps(value as Value);
                if rare != 0 {
                    targets.push(Target::new(value as Value, above.map(|heaps| heaps & rare)));
                }
            }
            sieve.strike(self.kernel, &mut targets, start);
            targets
        };
        let shares = work.map(work.threads, || (), share);
        let mut all: Vec<_> = shares.into_iter().flatten().collect();
        all.sort_by_cached_key(|target| target.value);
        all
    }

    /// Goes through the early splits of the row at this offset.
    fn doubts(
        &self,
        values: &Values,
        commons: &Commons,
        targets: &[Target<WORDS>],
        start: usize,
        offset: usize,
    ) -> Doubts {
        let mut options = commons.options.clone();
        for target in targets {
            let lanes = target.struck[offset / WORD] >> (offset % WORD);
            options[usize::from(target.value)] |= lanes as Lanes;
        }
        let mut doubts = Doubts {
            start,
            first: start + offset,
            list: Vec::new(),
            passed: [0; ROW],
            misses: Vec::new(),
            effort: commons.effort,
        };
        for (value, &lanes) in options.iter().enumerate() {
            if lanes != Lanes::MAX {
                doubts.list.push((value as Value, !lanes));
            }
        }
        for lane in 0..ROW {
            self.pass_early_options(values, &mut doubts, lane);
        }
        doubts
    }

    /// Moves a heap on to its next doubt that no early split gives.
    fn pass_early_options(&self, values: &Values, doubts: &mut Doubts, lane: usize) {
        let heap = doubts.first + lane;
        while let Some(&(value, lanes)) = doubts.list.get(doubts.passed[lane]) {
            if (lanes >> lane) & 1 == 1 {
                if self.sparse.space.is_common(heap, value) {
                    return;
                }
                let early = heap - doubts.start..usize::MAX;
                let search = self.moves.search(self.kernel, values, heap, early, value);
                doubts.effort += search.effort;
                if !search.is_found {
                    return;
                }
                doubts.misses.push((value, search.effort));
            }
            doubts.passed[lane] += 1;
        }
    }

    /// Appends those of a row's values that are not there yet.
    fn append_row(
        &mut self,
        values: &mut Values,
        marks: &mut Marks,
        doubts: &mut Doubts,
    ) -> Result<(), TooLarge> {
        let Doubts { start, first, .. } = *doubts;
        marks.clear(self.ceiling());
        for late in [ROW..first - start + ROW, start..first] {
            let count = marks.add(self.moves, values, &self.sparse.rare, first, late);
            doubts.effort += count * EFFORT_OF_A_ROW;
        }
        while values.len() < first + ROW {
            let value = self.value(values, marks, doubts).ok_or(TooLarge)?;
            values.push(value);
            self.sparse.note(&[value]);
        }
        Ok(())
    }

    /// The value of the heap after `values`, whose late splits with a rare part are marked; `None`
    /// if it is too large.
    fn value(&self, values: &Values, marks: &Marks, doubts: &mut Doubts) -> Option<Value> {
        let heap = values.len();
        let lane = heap - doubts.first;
        let late = 0..heap - doubts.start;
        while let Some(&(value, _)) = doubts.list.get(doubts.passed[lane]) {
            // The marks leave out the splits in which either part may be a heap of this row.
            let is_common = self.sparse.space.is_common(heap, value);
            let unmarked = if is_common { 0..ROW } else { late.clone() };
            if !marks.has(lane, value) && !self.can_move(values, doubts, unmarked, value) {
                return Some(value);
            }
            doubts.passed[lane] += 1;
            self.pass_early_options(values, doubts, lane);
        }
        let ceiling = Value::try_from(self.ceiling()).ok()?;
        (ceiling..=Value::MAX).find(|&value| !self.can_move(values, doubts, late.clone(), value))
    }

    /// Whether the heap after `values` gets this value from a take, or from one of these splits.
    fn can_move(
        &self,
        values: &Values,
        doubts: &mut Doubts,
        splits: Range<usize>,
        wanted: Value,
    ) -> bool {
        let heap = values.len();
        let search = self.moves.search(self.kernel, values, heap, splits, wanted);
        doubts.effort += search.effort;
        search.is_found || self.moves.can_take_to(values, heap, wanted)
    }
}

/// How many heaps the tile at `start` has. Young tiles are short, so that most splits are early.
pub fn tile_length(start: usize) -> usize {
    (start / 4 / WORD * WORD).clamp(WORD, TILE)
}
