//! The values of a game, worked out as far as they are asked for.

use super::formula::Formula;
use super::kernel::Kernel;
use super::period::{Period, Test};
use super::rule::Rule;
use super::splitting::{Moves, Splitting};
use super::subtraction::{Marking, Sliding};
use super::{Engine, Value};
use crate::ground::{Refusal, Work, parameter};

/// The last heap that is ever computed: 2 GB of values.
pub const MAX_HEAP: u64 = 1_000_000_000;
/// Effort is counted in steps of about a processor's cycle, so that a budget stops at the same heap
/// each time.
pub const EFFORT_IN_A_SECOND: u64 = 3_000_000_000;
const EFFORT_BETWEEN_REPORTS: u64 = EFFORT_IN_A_SECOND / 100;

/// How a computation may run.
pub struct Computation<'a> {
    pub work: &'a Work,
    /// The budget in seconds of effort; `None` to go on to the end.
    pub budget: Option<u64>,
    /// Sees the values now and then, and may stop the run.
    pub watcher: &'a mut dyn FnMut(&[Value]) -> Result<(), Refusal>,
}

enum Source {
    Formula(Formula),
    Engine(Box<dyn Engine + Send>),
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

/// The values of one rule: those computed so far, and the period or formula that gives the rest.
pub struct Sequence {
    pub rule: Rule,
    source: Source,
    values: Vec<Value>,
    period: Option<Period>,
    /// How many values to have before a period is looked for again.
    next_search: usize,
    effort: u64,
}

impl Sequence {
    /// Starts a rule's sequence. `known` are the first values, as an earlier run left them.
    pub fn new(rule: Rule, kernel: Kernel, known: Vec<Value>) -> Sequence {
        let source = match Formula::of(&rule) {
            Some(formula) => Source::Formula(formula),
            None => Source::Engine(engine_for(&rule, kernel)),
        };
        let period = match source {
            Source::Formula(Formula::Range(least, most)) => least
                .checked_add(most)
                .map(|length| Period { length, from: 0 }),
            _ => None,
        };
        Sequence {
            rule,
            source,
            values: if known.is_empty() { vec![0] } else { known },
            period,
            next_search: 0,
            effort: 0,
        }
    }

    pub fn formula(&self) -> Option<Formula> {
        if let Source::Formula(formula) = self.source {
            Some(formula)
        } else {
            None
        }
    }

    /// The period, once it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The values that are held in memory, from heap 0.
    pub fn computed(&self) -> &[Value] {
        &self.values
    }

    /// Whether this heap's value is computed, or follows from a period or a formula.
    pub fn knows(&self, heap: u64) -> bool {
        self.formula().is_some() || self.period.is_some() || heap < self.values.len() as u64
    }

    /// The value of a heap that the sequence [knows](Sequence::knows).
    pub fn value(&self, heap: u64) -> u128 {
        match (self.formula(), self.period) {
            (Some(formula), _) => formula.value(heap),
            (_, Some(period)) if heap >= self.values.len() as u64 => {
                self.values[period.reduce(heap) as usize].into()
            }
            _ => self.values[heap as usize].into(),
        }
    }

    /// Computes until this heap is known, or the budget or [`MAX_HEAP`] is reached. A proved period
    /// makes every heap known.
    pub fn reach(&mut self, heap: u64, computation: &mut Computation) -> Result<(), Refusal> {
        let Source::Engine(engine) = &mut self.source else {
            return Ok(());
        };
        let test = Test::of(&self.rule);
        let count = heap.min(MAX_HEAP) as usize + 1;
        let budget = computation.budget.map_or(u64::MAX, |seconds| {
            seconds.saturating_mul(EFFORT_IN_A_SECOND)
        });
        let mut next_report = self.effort + EFFORT_BETWEEN_REPORTS;
        while self.period.is_none() && self.values.len() < count && self.effort < budget {
            computation.work.check()?;
            let pause_at = if test.is_some() {
                count.min(self.next_search)
            } else {
                count
            };
            let wanted = pause_at.max(self.values.len() + 1);
            self.effort += engine
                .extend(&mut self.values, wanted, computation.work.threads)
                .map_err(|_| value_too_large(self.values.len()))?;
            if let Some(test) = test
                && self.values.len() >= self.next_search
            {
                match test.search(&self.values) {
                    Ok(period) => self.period = Some(period),
                    Err(count) => self.next_search = count,
                }
            }
            if self.effort >= next_report {
                next_report = self.effort + EFFORT_BETWEEN_REPORTS;
                computation.work.report(
                    self.values.len() as u64,
                    if heap <= MAX_HEAP { heap } else { 0 },
                )?;
                (computation.watcher)(&self.values)?;
            }
        }
        Ok(())
    }

    /// Computes until a period is proved, or up to heap `last`.
    pub fn seek_period(&mut self, last: u64, computation: &mut Computation) -> Result<(), Refusal> {
        let Some(test) = Test::of(&self.rule) else {
            let rule = &self.rule;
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
        self.period = self.period.or_else(|| test.search(&self.values).ok());
        Ok(())
    }

    /// The period, if the values up to heap `last` prove it, and the last heap that it takes to
    /// find out.
    pub fn period_within(&self, last: u64) -> (Option<Period>, u64) {
        let (Some(period), Some(test)) = (self.period, Test::of(&self.rule)) else {
            return (None, last.min(self.values.len() as u64 - 1));
        };
        let needed = test.values_needed(period) - 1;
        if needed <= last {
            (Some(period), needed)
        } else {
            (None, last)
        }
    }
}
