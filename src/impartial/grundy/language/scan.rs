//! One scan of a position's moves: which values they lead to, and which positions have none yet.

use super::memo::{Memo, PENDING, UNKNOWN, read};
use super::moves::{Run, Visitor};
use super::{Aim, Effort, MAX_NAMES};
use crate::expression::Fault;

/// The effort of looking a position up outside the table.
const LOOKUP: u64 = 20;

/// A position's numbers, with zeros after them.
pub type Padded = [i64; MAX_NAMES];

#[inline(always)]
pub fn padded(position: &[i64]) -> Padded {
    std::array::from_fn(|at| position.get(at).copied().unwrap_or(0))
}

pub struct Scan {
    pub width: usize,
    pub aim: Aim,
    pub memo: Memo,
    position: Padded,
    /// A value is an option of this position if its mark is `stamp`. There is room for any XOR of
    /// known values, and for one value more.
    marks: Vec<u32>,
    stamp: u32,
    /// A hasty scan only looks for a win, and does not list the positions that have no value.
    is_hasty: bool,
    pub has_skipped: bool,
    pub unknown: Vec<Padded>,
    /// A position that this one leads back to.
    pub repeated: Option<Padded>,
    result: Vec<i64>,
}

/// The values at `count` places of the table, which start at one place and go on by a stride.
#[inline(always)]
fn walk(
    table: &[u32],
    [offset, slope]: [i64; 2],
    run: &Run,
    count: u64,
) -> impl Iterator<Item = u32> {
    let stride = slope.wrapping_mul(run.step) as usize;
    let mut place = offset.wrapping_add(slope.wrapping_mul(run.first)) as usize;
    (0..count).map(move |_| {
        let value = read(table[place]);
        place = place.wrapping_add(stride);
        value
    })
}

/// The values at the places that a list of k gives.
#[inline(always)]
fn pick(table: &[u32], [offset, slope]: [i64; 2], list: &[i64]) -> impl Iterator<Item = u32> {
    list.iter()
        .map(move |&k| read(table[offset.wrapping_add(slope.wrapping_mul(k)) as usize]))
}

/// Marks the values, up to one that is not known. Returns whether all were.
#[inline(always)]
fn mark_all(marks: &mut [u32], stamp: u32, values: impl Iterator<Item = u32>) -> bool {
    for value in values {
        match marks.get_mut(value as usize) {
            Some(mark) => *mark = stamp,
            None => return false,
        }
    }
    true
}

#[inline(always)]
fn sum_of((left, right): (u32, u32)) -> u32 {
    if left.max(right) >= PENDING {
        UNKNOWN
    } else {
        left ^ right
    }
}

impl Scan {
    pub fn new(width: usize, aim: Aim, memo: Memo) -> Scan {
        Scan {
            width,
            aim,
            marks: vec![0; memo.value_bound],
            memo,
            position: [0; MAX_NAMES],
            stamp: 0,
            is_hasty: false,
            has_skipped: false,
            unknown: Vec::new(),
            repeated: None,
            result: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, position: Padded, is_hasty: bool) {
        if self.stamp == u32::MAX {
            self.marks.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.position = position;
        self.is_hasty = is_hasty;
        self.has_skipped = false;
        self.unknown.clear();
    }

    fn has(&self, value: usize) -> bool {
        self.marks[value] == self.stamp
    }

    /// The position's value, once all its options are marked.
    #[inline(always)]
    pub fn value(&mut self) -> u32 {
        let value = match self.aim {
            Aim::Values => self
                .marks
                .iter()
                .take_while(|&&mark| mark == self.stamp)
                .count(),
            Aim::Outcomes => self.has(0).into(),
            Aim::MisereOutcomes => (self.has(0) || !self.has(1)).into(),
        };
        if value >= self.marks.len() {
            self.memo.value_bound *= 2;
            self.marks.resize(self.memo.value_bound, 0);
        }
        value as u32
    }

    /// Looks along a line of the table for a lost position, and returns how many places it saw.
    #[inline(always)]
    fn seek_a_loss(&mut self, line: [i64; 2], run: &Run) -> u64 {
        let mut seen = 0;
        let mut largest = 0;
        for value in walk(&self.memo.table, line, run, run.count()) {
            if value == 0 {
                self.marks[0] = self.stamp;
                break;
            }
            largest = largest.max(value);
            seen += 1;
        }
        self.marks[1] = self.stamp;
        self.has_skipped |= largest >= PENDING;
        seen
    }

    /// Marks a run straight from the table. Returns false if it leaves the table or some position
    /// has no value, so that it must be looked at closely.
    #[inline(always)]
    fn mark_run(&mut self, run: &Run, effort: &mut Effort) -> Result<bool, Fault> {
        let line = |numbers| self.memo.line(numbers, run.first, run.last);
        let Some((left, right)) = run.numbers.split_at_checked(self.width) else {
            return Ok(false);
        };
        let Some(left) = line(left) else {
            return Ok(false);
        };
        let mut count = run.count();
        let table = &self.memo.table[..];
        let is_marked = match run.list {
            None if right.is_empty() && self.is_hasty => {
                count = self.seek_a_loss(left, run);
                true
            }
            None if right.is_empty() => {
                mark_all(&mut self.marks, self.stamp, walk(table, left, run, count))
            }
            Some(list) if right.is_empty() => {
                mark_all(&mut self.marks, self.stamp, pick(table, left, list))
            }
            None if right.len() == self.width
                && let Some(right) = line(right) =>
            {
                // A cut at k often leaves the same two parts as a cut at k from the other end.
                let at =
                    |[offset, slope]: [i64; 2], k: i64| offset.wrapping_add(slope.wrapping_mul(k));
                if at(left, run.first) == at(right, run.last)
                    && at(left, run.last) == at(right, run.first)
                {
                    count = count.div_ceil(2);
                }
                let pairs = walk(table, left, run, count).zip(walk(table, right, run, count));
                mark_all(&mut self.marks, self.stamp, pairs.map(sum_of))
            }
            _ => false,
        };
        effort.spend(count).map(|()| is_marked)
    }
}

impl Visitor for Scan {
    #[inline(always)]
    fn one(&mut self, result: &[i64], effort: &mut Effort) -> Result<(), Fault> {
        // In misère play, whoever is left with nothing has won.
        let mut total = Some(u32::from(
            result.is_empty() && self.aim == Aim::MisereOutcomes,
        ));
        for part in result.chunks_exact(self.width) {
            if self.memo.place(part).is_none() {
                effort.spend(LOOKUP)?;
            }
            match self.memo.get(part) {
                PENDING if *result == self.position[..self.width] => return Ok(()),
                PENDING => self.repeated = Some(padded(part)),
                UNKNOWN => {
                    self.unknown.push(padded(part));
                    effort.hold(size_of_val(&self.unknown[..]))?;
                    total = None;
                }
                value => total = total.map(|total| total ^ value),
            }
        }
        if let Some(total) = total {
            self.marks[total as usize] = self.stamp;
        }
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self, run: &Run, effort: &mut Effort) -> Result<(), Fault> {
        if self.mark_run(run, effort)? {
            return Ok(());
        }
        let mut result = std::mem::take(&mut self.result);
        for place in 0..run.count() {
            if self.has_seen_enough() {
                break;
            }
            effort.spend(LOOKUP / 2)?;
            run.result(place, &mut result);
            self.one(&result, effort)?;
        }
        self.result = result;
        Ok(())
    }

    #[inline(always)]
    fn has_seen_enough(&self) -> bool {
        self.repeated.is_some() || self.aim != Aim::Values && self.has(0)
    }
}
