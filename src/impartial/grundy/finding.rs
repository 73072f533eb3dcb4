//! What each kind of question comes to, and how it is found.

use serde::Serialize;

use super::params::Question;
use super::period::Test;
use super::sequence::{Computation, MAX_HEAP, Sequence};
use super::sums::Sum;
use super::{misere, sums};
use crate::ground::{Refusal, Work, parameter};

/// The answer to a [`Question`], in the shape of its JSON record.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Finding {
    Sum(Sum),
    /// The values up to a heap. They stay in the sequence, and are written from there one by one.
    Table {
        upto: u64,
        #[serde(skip)]
        is_bfile: bool,
    },
    Summary(Summary),
    Period {
        proved: bool,
        period: Option<u64>,
        preperiod: Option<u64>,
        computed: u64,
    },
}

/// The figures that sum up the values of heaps 0 to `upto`.
#[derive(Default, Serialize)]
pub struct Summary {
    pub upto: u64,
    /// The value of heap `upto`.
    pub last: u64,
    pub max: u64,
    /// The first heap that has the largest value.
    pub max_at: u64,
    pub sum: u64,
    /// How many of the heaps are lost for the player to move.
    pub zeros: u64,
}

impl Summary {
    /// Sums up the values of heaps from 0.
    pub fn of(values: &[u32]) -> Summary {
        let mut summary = Summary::default();
        for (heap, &value) in (0..).zip(values) {
            summary.add(heap, value.into());
            summary.upto = heap;
            summary.last = value.into();
        }
        summary
    }

    #[inline(always)]
    fn add(&mut self, heap: u64, value: u64) {
        self.sum += value;
        self.zeros += u64::from(value == 0);
        if value > self.max {
            self.max = value;
            self.max_at = heap;
        }
    }
}

impl Question<'_> {
    /// Works out the values that the answer needs.
    pub fn compute(
        self,
        sequence: &mut Sequence,
        computation: &mut Computation,
    ) -> Result<(), Refusal> {
        match self {
            Question::Sum {
                is_misere: true, ..
            } => Ok(()),
            Question::Sum { heaps, .. } => reach(
                sequence,
                heaps.iter().copied().max().unwrap_or(0),
                computation,
            ),
            Question::Table { last, .. } | Question::Summary { last } => {
                reach(sequence, last, computation)
            }
            Question::Period { last } => {
                sequence.seek_period(last.unwrap_or(u64::MAX), computation)
            }
        }
    }

    /// Answers the question from the values that [`Question::compute`] has worked out.
    pub fn answer(
        self,
        sequence: &Sequence,
        budget: Option<u64>,
        work: &Work,
    ) -> Result<Finding, Refusal> {
        Ok(match self {
            Question::Sum {
                heaps,
                limit,
                is_misere: true,
            } => Finding::Sum(misere::solve(
                &sequence.rule,
                heaps,
                limit,
                budget.unwrap_or(u64::MAX),
                work,
            )?),
            Question::Sum { heaps, limit, .. } => Finding::Sum(sums::solve(sequence, heaps, limit)),
            Question::Table { last, is_bfile } => Finding::Table {
                upto: last,
                is_bfile,
            },
            Question::Summary { last } => Finding::Summary(summary(sequence, last)),
            Question::Period { last } => {
                let (period, computed) = sequence.period_within(last.unwrap_or(u64::MAX));
                Finding::Period {
                    proved: period.is_some(),
                    period: period.map(|period| period.length),
                    preperiod: period.map(|period| period.from),
                    computed,
                }
            }
        })
    }
}

/// Computes until the value of this heap is known, or says why it cannot be.
fn reach(sequence: &mut Sequence, heap: u64, computation: &mut Computation) -> Result<(), Refusal> {
    let rule = sequence.rule.to_string();
    if heap > MAX_HEAP && !sequence.knows(heap) && Test::of(&sequence.rule).is_none() {
        return Err(Refusal::past_limit(text!(
            "heap {heap} is out of reach: {rule} has no known period or formula, and heaps are \
             computed up to {MAX_HEAP}",
            "куча {heap} недостижима: для {rule} не известны ни период, ни формула, а считаются \
             кучи не больше {MAX_HEAP}"
        )));
    }
    sequence.reach(heap, computation)?;
    if sequence.knows(heap) {
        return Ok(());
    }
    let reached = sequence.computed().len() as u64 - 1;
    if reached >= MAX_HEAP {
        return Err(Refusal::past_limit(text!(
            "heap {heap} is out of reach: no period of {rule} is proved up to the \
             limit of {MAX_HEAP}",
            "куча {heap} недостижима: до предела {MAX_HEAP} период {rule} не доказан"
        )));
    }
    Err(Refusal::budget_spent(text!(
        "heap {heap} is out of reach: the budget ran out at heap {reached}, with no period \
         proved; raise {budget}",
        "куча {heap} недостижима: бюджет кончился на куче {reached}, а период не доказан; \
         увеличьте {budget}",
        budget = parameter("budget")
    )))
}

fn summary(sequence: &Sequence, last: u64) -> Summary {
    let mut summary = Summary {
        upto: last,
        last: sequence.value(last) as u64,
        ..Summary::default()
    };
    let computed = sequence.computed();
    for (heap, &value) in computed.iter().enumerate().take(last as usize + 1) {
        summary.add(heap as u64, value.into());
    }
    // The rest follow from a period or a formula.
    for heap in computed.len() as u64..=last {
        summary.add(heap, sequence.value(heap) as u64);
    }
    summary
}
