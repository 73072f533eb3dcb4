//! A question about a named rule, answered from the sequence of its values.

use serde::Serialize;

use super::finding::Finding;
use super::params::Question;
use super::sequence::Sequence;
use super::tabulator::{Computation, Tabulator};
use super::{Rule, Values};
use crate::ground::{Refusal, Work};

/// The answer to a question about a game on heaps, with the values that were worked out for it.
pub struct HeapAnalysis {
    pub sequence: Sequence,
    pub finding: Finding,
}

/// What a question needs of the values that a store has.
#[derive(Clone, Copy)]
pub struct Need {
    /// How many values are of use.
    pub count: usize,
    /// How many at each end must be in memory; `None` if all must.
    pub at_an_end: Option<usize>,
}

/// Keeps the values of a long computation outside memory. The front end decides where.
pub trait Store {
    /// The values that an earlier run of this rule left.
    fn resume(&mut self, rule: &Rule, need: Need) -> Result<Values, Refusal>;
    /// Sees the values now and then. It may archive their middle, or stop the computation.
    fn watch(&mut self, rule: &Rule, values: &mut Values) -> Result<(), Refusal>;
    /// Sees the values once the computation has ended or stopped.
    fn finish(&mut self, rule: &Rule, values: &Values) -> Result<(), Refusal>;
}

/// Computes the values that a question needs, and shows them to the store.
pub fn compute(
    question: Question,
    tabulator: &mut Tabulator,
    budget: Option<u64>,
    mut store: Option<&mut (dyn Store + '_)>,
    work: &Work,
) -> Result<Sequence, Refusal> {
    let rule = tabulator.sequence.rule.clone();
    let mut watcher = |values: &mut Values| match &mut store {
        Some(store) => store.watch(&rule, values),
        None => Ok(()),
    };
    let computed = question.compute(
        tabulator,
        &mut Computation {
            work,
            budget,
            watcher: &mut watcher,
        },
    );
    if let Some(store) = store {
        tabulator.sequence.values.check()?;
        store.finish(&rule, &tabulator.sequence.values)?;
    }
    computed.map(|()| tabulator.sequence.clone())
}

/// The values from heap 0 to this one, as a JSON list.
struct Listed<'a>(&'a Sequence, u64);

impl Serialize for Listed<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Listed(sequence, last) = *self;
        serializer.collect_seq((0..=last).map(|heap| sequence.value(heap) as u64))
    }
}

impl Serialize for HeapAnalysis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            finding: &'a Finding,
            #[serde(skip_serializing_if = "Option::is_none")]
            values: Option<Listed<'a>>,
        }
        let values = match self.finding {
            Finding::Table { upto, .. } => Some(Listed(&self.sequence, upto)),
            _ => None,
        };
        Record {
            finding: &self.finding,
            values,
        }
        .serialize(serializer)
    }
}
