//! The family's one call: from a rule and a question to the answer.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::finding::Finding;
use super::params::Question;
use super::sequence::{Computation, Sequence};
use super::{Kernel, Params, Rule, Value};
use crate::ground::{Player, Refusal, Work};

/// The answer to a question about a game on heaps, with the values that were worked out for it.
pub struct Analysis {
    pub(super) sequence: Sequence,
    pub(super) finding: Finding,
}

/// Answers the question that `params` put.
///
/// ```
/// use olymp::Work;
/// use olymp::impartial::grundy;
///
/// let mut params = grundy::Params::default();
/// params.rule = Some("kayles".into());
/// params.period = true;
/// let analysis = grundy::analyse(&params, &Work::unwatched(1))?;
/// assert_eq!(analysis.period(), Some(12));
/// assert_eq!(analysis.value(1_000_000_000_000), Some(1));
/// # Ok::<(), olymp::Refusal>(())
/// ```
pub fn analyse(params: &Params, work: &Work) -> Result<Analysis, Refusal> {
    Calculator::new(Kernel::fastest()).analyse(params, None, work)
}

impl Analysis {
    /// Who wins, if the question was about heaps.
    pub fn winner(&self) -> Option<Player> {
        match &self.finding {
            Finding::Sum(sum) => Some(sum.winner),
            _ => None,
        }
    }

    /// The Grundy value of a heap, if it was computed, or follows from a period or a formula.
    pub fn value(&self, heap: u64) -> Option<u128> {
        self.sequence.knows(heap).then(|| self.sequence.value(heap))
    }

    /// The length of the period, if one was asked for and proved.
    pub fn period(&self) -> Option<u64> {
        match self.finding {
            Finding::Period { period, .. } => period,
            _ => None,
        }
    }

    /// The rule that the question was about.
    pub(crate) fn rule(&self) -> &Rule {
        &self.sequence.rule
    }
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

/// Answers one question after another.
pub struct Calculator {
    kernel: Kernel,
    /// The sequence of the last sum, since a batch of sums is mostly of one game.
    spare: Mutex<Option<Sequence>>,
}

impl Calculator {
    /// Makes a calculator whose engines run on this vector kernel.
    pub fn new(kernel: Kernel) -> Calculator {
        Calculator {
            kernel,
            spare: Mutex::default(),
        }
    }

    /// Does what [`analyse`] does, from the values that a store or an earlier sum has left.
    pub fn analyse(
        &self,
        params: &Params,
        mut store: Option<&mut (dyn Store + '_)>,
        work: &Work,
    ) -> Result<Analysis, Refusal> {
        let rule = params.rule()?;
        let question = params.question()?;
        let known = match &mut store {
            Some(store) => store.resume(&rule)?,
            None => Vec::new(),
        };
        let spare = self
            .spare()
            .take_if(|sequence| may_share(params) && sequence.rule == rule);
        let mut sequence = spare.unwrap_or_else(|| Sequence::new(rule, self.kernel, known));
        match find(question, &mut sequence, params.budget(), store, work) {
            Ok(finding) => Ok(Analysis { sequence, finding }),
            Err(refusal) => {
                self.keep(params, sequence);
                Err(refusal)
            }
        }
    }

    /// Takes back the values of an analysis that has been shown, for the next question.
    pub fn recycle(&self, params: &Params, analysis: Analysis) {
        self.keep(params, analysis.sequence);
    }

    fn keep(&self, params: &Params, sequence: Sequence) {
        if may_share(params) {
            *self.spare() = Some(sequence);
        }
    }

    fn spare(&self) -> MutexGuard<'_, Option<Sequence>> {
        self.spare.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether the answer is the same however many values are known beforehand.
fn may_share(params: &Params) -> bool {
    !params.heaps.is_empty() && params.budget.is_none()
}

/// Computes the values that a question needs, showing them to the store, and answers it.
fn find(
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

impl Serialize for Analysis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Record<'a> {
            rule: String,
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
            rule: self.rule().to_string(),
            finding: &self.finding,
            values,
        }
        .serialize(serializer)
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Analysis")
            .field("rule", &self.rule().to_string())
            .finish_non_exhaustive()
    }
}
