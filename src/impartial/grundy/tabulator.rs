//! Works out the values of a game as far as they are asked for.

use std::sync::Arc;

use super::kernel::Kernel;
use super::period::Test;
use super::rule::Rule;
use super::sequence::Sequence;
use super::splitting::{Moves, Splitting};
use super::subtraction::{Marking, Sliding};
use super::values::Values;
use super::{Engine, Value};
use crate::ground::{Refusal, Work, parameter};

/// The last heap that is computed with all the values in memory: 2 GB of them.
pub const MAX_HEAP: u64 = 1_000_000_000;
/// The last heap that is computed with the middle of the values in an archive.
pub const MAX_ARCHIVED_HEAP: u64 = if usize::BITS < 64 {
    MAX_HEAP
} else {
    1_000_000_000_000
};
/// Effort is counted in steps of about a processor's cycle, so that a budget stops at the same heap
/// each time.
pub const EFFORT_IN_A_SECOND: u64 = 3_000_000_000;
const EFFORT_BETWEEN_REPORTS: u64 = EFFORT_IN_A_SECOND / 100;
/// The effort of looking for a period, for each value.
const EFFORT_OF_A_SHIFT: u64 = 3;

/// While another thread reads the values, going on takes a copy of them. The computation then goes
/// further than it was asked by one part in this many, which keeps the copies few.
const LEAD_PART: u64 = 64;

/// The last heap that may be computed, with an archive for the middle of the values or without.
pub fn last_heap(may_archive: bool) -> u64 {
    if may_archive {
        MAX_ARCHIVED_HEAP
    } else {
        MAX_HEAP
    }
}

/// How a computation may run.
pub struct Computation<'a> {
    pub work: &'a Work,
    /// The budget in seconds of effort; `None` to go on to the end.
    pub budget: Option<u64>,
    /// Sees the values now and then, and may archive some or stop the run.
    pub watcher: &'a mut dyn FnMut(&mut Values) -> Result<(), Refusal>,
}

/// The engine for a rule that has no formula.
fn engine_for(rule: &Rule, kernel: Kernel) -> Box<dyn Engine + Send> {
    match rule {
        Rule::Take(ranges) => Box::new(Sliding::new(ranges)),
        Rule::TakeAny(series) => Box::new(Marking::new(*series)),
        Rule::Octal(digits) => Box::new(Splitting::new(Moves::octal(digits), kernel)),
        _ => Box::new(Splitting::new(Moves::grundy(), kernel)),
    }
}

fn value_too_large(heap: usize) -> Refusal {
    let most = Value::MAX;
    Refusal::past_limit(text!(
        "the value of heap {heap} is past the limit of {most}",
        "значение для кучи {heap} превышает предел {most}"
    ))
}

/// A sequence, with the engine that extends it.
pub struct Tabulator {
    pub sequence: Sequence,
    /// A rule that has a formula needs none.
    engine: Option<Box<dyn Engine + Send>>,
    /// How many values to have before a period is looked for again.
    next_search: usize,
    effort: u64,
}

impl Tabulator {
    /// Starts a rule's sequence. `known` are the first values, as an earlier run left them.
    pub fn new(rule: Rule, kernel: Kernel, known: Values) -> Tabulator {
        let sequence = Sequence::new(rule, known);
        let needs_engine = sequence.formula().is_none();
        Tabulator {
            engine: needs_engine.then(|| engine_for(&sequence.rule, kernel)),
            sequence,
            next_search: 0,
            effort: 0,
        }
    }

    /// Computes until this heap is known, or the budget or the sequence's last heap is reached. A
    /// proved period makes every heap known.
    pub fn reach(&mut self, heap: u64, computation: &mut Computation) -> Result<(), Refusal> {
        let Some(engine) = self.engine.as_mut().filter(|_| !self.sequence.knows(heap)) else {
            return Ok(());
        };
        let test = Test::of(&self.sequence.rule);
        let is_being_read = Arc::strong_count(&self.sequence.values) > 1;
        let lead = if is_being_read { heap / LEAD_PART } else { 0 };
        let last = heap.saturating_add(lead).min(self.sequence.last_heap());
        let count = last as usize + 1;
        let budget = computation.budget.map_or(u64::MAX, |seconds| {
            seconds.saturating_mul(EFFORT_IN_A_SECOND)
        });
        let values = Arc::make_mut(&mut self.sequence.values);
        let mut next_report = self.effort + EFFORT_BETWEEN_REPORTS;
        while self.sequence.period.is_none() && values.len() < count && self.effort < budget {
            computation.work.check()?;
            // A period's proof needs all the values in memory.
            let test = test.filter(|_| values.whole().is_some());
            let pause_at = test.map_or(count, |_| count.min(self.next_search));
            let before = values.len();
            let effort = engine.extend(values, pause_at.max(before + 1), computation.work.threads);
            values.check().inspect_err(|_| values.truncate(before))?;
            self.effort += effort.map_err(|_| value_too_large(values.len()))?;
            if let Some((test, whole)) = test.zip(values.whole())
                && whole.len() >= self.next_search
            {
                self.effort += EFFORT_OF_A_SHIFT * whole.len() as u64;
                match test.search(whole) {
                    Ok(period) => self.sequence.period = Some(period),
                    Err(count) => self.next_search = count,
                }
            }
            if self.effort >= next_report || values.len() == before {
                next_report = self.effort + EFFORT_BETWEEN_REPORTS;
                let total = if heap <= last { heap } else { 0 };
                computation.work.report(values.len() as u64, total)?;
                (computation.watcher)(values)?;
            }
        }
        Ok(())
    }

    /// Computes until a period is proved, or up to heap `last`.
    pub fn seek_period(&mut self, last: u64, computation: &mut Computation) -> Result<(), Refusal> {
        let Some(test) = Test::of(&self.sequence.rule) else {
            let rule = &self.sequence.rule;
            return Err(text!(
                "no known test can prove a period of {rule}; \
                 {period} takes finite sets and octal codes",
                "неизвестен признак, доказывающий периодичность {rule}; \
                 {period} работает с конечными множествами и восьмеричными кодами",
                period = parameter("period")
            )
            .into());
        };
        self.reach(last, computation)?;
        if let (None, Some(values)) = (self.sequence.period, self.sequence.values.whole()) {
            self.sequence.period = test.search(values).ok();
        }
        Ok(())
    }
}
