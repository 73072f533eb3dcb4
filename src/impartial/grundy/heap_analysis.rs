//! A question about a named rule, answered from the sequence of its values.

use serde::Serialize;

use super::finding::Finding;
use super::params::Question;
use super::sequence::{Computation, Sequence};
use super::{Rule, Value};
use crate::ground::{Refusal, Work};

/// The answer to a question about a game on heaps, with the values that were worked out for it.
pub struct HeapAnalysis {
    pub sequence: Sequence,
    pub finding: Finding,
}

/// Keeps the values of a long computation between runs. The front end decides where.
pub trait Store {
    /// The values that an earlier run of this rule left.
    fn resume(&mut self, rule: &Rule) -> Result<Vec<Value>, Refusal>;
    /// Sees the values now and then, and may stop the computation.
    fn watch(&mut self, rule: &Rule, values: &[Value]) -> Result<(), Refusal>;
    /// Sees the values once the computation has ended or stopped.
    fn finish(&mut self, rule: &Rule, values: &[Value]) -> Result<(), Refusal>;
}

/// Computes the values that a question needs, showing them to the store, and answers it.
pub fn find(
    question: Question,
    sequence: &mut Sequence,
    budget: Option<u64>,
    mut store: Option<&mut (dyn Store + '_)>,
    work: &Work,
) -> Result<Finding, Refusal> {
    let rule = sequence.rule.clone();
    let mut watcher = |values: &[Value]| match &mut store {
        Some(store) => store.watch(&rule, values),
        None => Ok(()),
    };
    let computed = question.compute(
        sequence,
        &mut Computation {
            work,
            budget,
            watcher: &mut watcher,
        },
    );
    if let Some(store) = store {
        store.finish(&rule, sequence.computed())?;
    }
    computed?;
    question.answer(sequence, budget, work)
}

/// The values from heap 0 to this one, as a JSON list.
struct Values<'a>(&'a Sequence, u64);

impl Serialize for Values<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Values(sequence, last) = *self;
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
            values: Option<Values<'a>>,
        }
        let values = match self.finding {
            Finding::Table { upto, .. } => Some(Values(&self.sequence, upto)),
            _ => None,
        };
        Record {
            finding: &self.finding,
            values,
        }
        .serialize(serializer)
    }
}
