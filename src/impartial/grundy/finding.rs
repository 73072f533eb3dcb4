//! What each kind of question comes to, and how it is found.

use serde::Serialize;

use super::params::Question;
use super::period::Test;
use super::sequence::Sequence;
use super::summary::Summary;
use super::sums::Sum;
use super::tabulator::{Computation, Tabulator};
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

impl Question<'_> {
    /// The last heap whose value the answer may need.
    pub fn last_heap(self) -> u64 {
        match self {
            Question::Sum { heaps, .. } => heaps.iter().copied().max().unwrap_or(0),
            Question::Table { last, .. } | Question::Summary { last } => last,
            Question::Period { last } => last.unwrap_or(u64::MAX),
        }
    }

    /// Works out the values that the answer needs.
    pub fn compute(
        self,
        tabulator: &mut Tabulator,
        computation: &mut Computation,
    ) -> Result<(), Refusal> {
        match self {
            Question::Sum {
                is_misere: true, ..
            } => Ok(()),
            Question::Period { .. } => tabulator.seek_period(self.last_heap(), computation),
            _ => reach(tabulator, self.last_heap(), computation),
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
            Question::Summary { last } => {
                Finding::Summary(Summary::of_sequence(sequence, last, work)?)
            }
            Question::Period { .. } => {
                let (period, computed) = sequence.period_within(self.last_heap());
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
fn reach(
    tabulator: &mut Tabulator,
    heap: u64,
    computation: &mut Computation,
) -> Result<(), Refusal> {
    let sequence = &tabulator.sequence;
    let limit = sequence.last_heap();
    let rule = sequence.rule.to_string();
    if heap > limit && !sequence.knows(heap) && Test::of(&sequence.rule).is_none() {
        return Err(Refusal::past_limit(text!(
            "heap {heap} is out of reach: {rule} has no known period or formula, and heaps are \
             computed up to {limit}",
            "куча {heap} недостижима: для {rule} не известны ни период, ни формула, а считаются \
             кучи не больше {limit}"
        )));
    }
    tabulator.reach(heap, computation)?;
    let sequence = &tabulator.sequence;
    if sequence.knows(heap) {
        return Ok(());
    }
    let reached = sequence.reached();
    if reached >= limit {
        return Err(Refusal::past_limit(text!(
            "heap {heap} is out of reach: no period of {rule} is proved up to the \
             limit of {limit}",
            "куча {heap} недостижима: до предела {limit} период {rule} не доказан"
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
