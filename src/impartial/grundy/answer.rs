//! The answer to each kind of question, and its JSON.

use serde::Serialize;

use super::params::Question;
use super::period::Test;
use super::sequence::{MAX_HEAP, Run, Sequence};
use super::sums::Sum;
use super::{misere, sums};
use crate::refusal::Refusal;
use crate::work::Work;

#[derive(Serialize)]
pub struct Answer<'a> {
    #[serde(rename = "rule", serialize_with = "rule_of")]
    pub sequence: &'a Sequence,
    #[serde(flatten)]
    pub finding: Finding<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Finding<'a> {
    Sum(Sum),
    Table { upto: u64, values: Table<'a> },
    Summary(Summary),
    Period { proved: bool, period: Option<u64>, preperiod: Option<u64>, computed: u64 },
}

/// The values up to a heap. They are written one by one, never held.
pub struct Table<'a>(&'a Sequence, u64);

#[derive(Default, Serialize)]
pub struct Summary {
    pub upto: u64,
    pub last: u64,
    pub max: u64,
    pub max_at: u64,
    pub sum: u64,
    pub zeros: u64,
}

fn rule_of<S: serde::Serializer>(sequence: &&Sequence, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&sequence.rule)
}

impl Serialize for Table<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..=self.1).map(|heap| self.0.value(heap) as u64))
    }
}

impl Question<'_> {
    /// Works out the values that the answer needs.
    pub fn compute(self, sequence: &mut Sequence, run: &mut Run) -> Result<(), Refusal> {
        match self {
            Question::Sum { is_misere: true, .. } => Ok(()),
            Question::Sum { heaps, .. } => reach(sequence, heaps.iter().copied().max().unwrap_or(0), run),
            Question::Table { last, .. } | Question::Summary { last } => reach(sequence, last, run),
            Question::Period { last } => sequence.seek_period(last.unwrap_or(u64::MAX), run),
        }
    }
}

impl<'a> Answer<'a> {
    /// After [`Question::compute`].
    pub fn to(
        question: Question,
        sequence: &'a Sequence,
        budget: Option<u64>,
        work: &Work,
    ) -> Result<Answer<'a>, Refusal> {
        let finding = match question {
            Question::Sum { heaps, limit, is_misere: true } => {
                Finding::Sum(misere::solve(&sequence.rule, heaps, limit, budget.unwrap_or(u64::MAX), work)?)
            }
            Question::Sum { heaps, limit, .. } => Finding::Sum(sums::solve(sequence, heaps, limit)),
            Question::Table { last, .. } => Finding::Table { upto: last, values: Table(sequence, last) },
            Question::Summary { last } => Finding::Summary(summary(sequence, last)),
            Question::Period { last } => {
                let (period, computed) = sequence.period_within(last.unwrap_or(u64::MAX));
                Finding::Period {
                    proved: period.is_some(),
                    period: period.map(|it| it.length),
                    preperiod: period.map(|it| it.from),
                    computed,
                }
            }
        };
        Ok(Answer { sequence, finding })
    }
}

fn reach(sequence: &mut Sequence, heap: u64, run: &mut Run) -> Result<(), Refusal> {
    let rule = sequence.rule.to_string();
    if heap > MAX_HEAP && !sequence.knows(heap) && Test::of(&sequence.rule).is_none() {
        return Err(text!(
            "heap {heap} is out of reach: {rule} has no known period or formula, and heaps are computed up to {MAX_HEAP}",
            "куча {heap} недостижима: для {rule} не известны ни период, ни формула, а считаются кучи не больше {MAX_HEAP}"
        )
        .into());
    }
    sequence.reach(heap, run)?;
    let reached = sequence.computed().len() as u64 - 1;
    match sequence.knows(heap) {
        true => Ok(()),
        false if reached >= MAX_HEAP => Err(text!(
            "heap {heap} is out of reach: no period of {rule} is proved up to the limit of {MAX_HEAP}",
            "куча {heap} недостижима: до предела {MAX_HEAP} период {rule} не доказан"
        )
        .into()),
        false => Err(text!(
            "heap {heap} is out of reach: the budget ran out at heap {reached}, with no period proved; raise --budget",
            "куча {heap} недостижима: бюджет кончился на куче {reached}, а период не доказан; увеличьте --budget"
        )
        .into()),
    }
}

fn summary(sequence: &Sequence, last: u64) -> Summary {
    let mut summary = Summary { upto: last, last: sequence.value(last) as u64, ..Summary::default() };
    let computed = sequence.computed().iter().map(|&value| u64::from(value)).take(last as usize + 1);
    let values =
        computed.chain((sequence.computed().len() as u64..=last).map(|heap| sequence.value(heap) as u64));
    values.enumerate().for_each(|(heap, value)| {
        (summary.sum, summary.zeros) = (summary.sum + value, summary.zeros + u64::from(value == 0));
        if value > summary.max {
            (summary.max, summary.max_at) = (value, heap as u64);
        }
    });
    summary
}
