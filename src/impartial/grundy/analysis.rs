//! The family's one call: from a rule and a question to the answer.

use std::fmt;

use serde::Serialize;

use super::finding::Finding;
use super::guess::Guess;
use super::heap_analysis::{HeapAnalysis, Need, Store, compute};
use super::language::{Game, Memo};
use super::params::{Ask, Question};
use super::positions::{Losing, Position, Sum, Table};
use super::sharing::Shared;
use super::subject::{self, Allowance, Subject};
use super::summary::Summary;
use super::tabulator::{Tabulator, last_heap};
use super::values::{KEPT_AT_AN_END, Values};
use super::{Kernel, Params, Rule};
use crate::ground::{Player, Refusal, Work, parameter};

/// A search whose map is larger than this is not kept for the next case of a batch.
const MAX_SPARE_BYTES: usize = 64 << 20;

/// The answer to a question about a game, with the values that were worked out for it.
pub struct Analysis {
    pub(super) subject: Subject,
    pub(super) answer: Answer,
    pub(super) guess: Option<Guess>,
    /// Whether the answer does without a conjecture, where one was allowed.
    pub(super) is_proved: Option<bool>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Heaps(Box<HeapAnalysis>),
    Sum(Sum),
    Table(Table),
    Summary(Summary),
    Losing(Losing),
    /// Only a guess was asked for.
    Nothing {},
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
    /// Who wins, if the question was about heaps or positions.
    pub fn winner(&self) -> Option<Player> {
        match &self.answer {
            Answer::Heaps(heaps) if let Finding::Sum(sum) = &heaps.finding => Some(sum.winner),
            Answer::Sum(sum) => Some(sum.winner),
            _ => None,
        }
    }

    /// The Grundy value of a heap, if it was computed, or follows from a period or a formula.
    pub fn value(&self, heap: u64) -> Option<u128> {
        match &self.answer {
            Answer::Heaps(heaps) => heaps
                .sequence
                .knows(heap)
                .then(|| heaps.sequence.value(heap)),
            Answer::Table(table) if table.names.len() == 1 && heap <= table.last => {
                Some(table.values[heap as usize].into())
            }
            Answer::Sum(sum) if !sum.is_conjectured => {
                let wanted = Position::Number(heap.try_into().ok()?);
                Some(sum.values.as_ref()?[sum.heaps.iter().position(|it| *it == wanted)?])
            }
            _ => None,
        }
    }

    /// The length of the period, if one was asked for and proved.
    pub fn period(&self) -> Option<u64> {
        match &self.answer {
            Answer::Heaps(heaps) if let Finding::Period { period, .. } = heaps.finding => period,
            _ => None,
        }
    }

    /// Fails if some value that was shown could not be read back from its store.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        match &self.answer {
            Answer::Heaps(heaps) => heaps.sequence.values.check(),
            _ => Ok(()),
        }
    }

    /// The rule that the question was about.
    pub(crate) fn rule(&self) -> String {
        self.subject.text()
    }
}

/// Answers one question after another.
pub struct Calculator {
    kernel: Kernel,
    /// The values of the named rules, since a batch of sums is mostly of one game.
    tabulators: Shared<Tabulator>,
    /// The same for written rules.
    searches: Shared<Option<Memo>>,
}

impl Calculator {
    /// Makes a calculator whose engines run on this vector kernel.
    pub fn new(kernel: Kernel) -> Calculator {
        Calculator {
            kernel,
            tabulators: Shared::default(),
            searches: Shared::default(),
        }
    }

    /// Does what [`analyse`] does, from the values that a store or an earlier sum has left.
    pub fn analyse(
        &self,
        params: &Params,
        store: Option<&mut (dyn Store + '_)>,
        work: &Work,
    ) -> Result<Analysis, Refusal> {
        let subject = params.subject()?;
        let ask = params.ask(&subject, store.is_some())?;
        if store.is_some()
            && (matches!(subject, Subject::Written(_)) || params.losing || params.wants_a_guess())
        {
            return Err(text!(
                "{checkpoint} keeps only the values of a named rule, a set or an octal code",
                "{checkpoint} хранит только значения для именованного правила, множества или восьмеричного кода",
                checkpoint = parameter("checkpoint")
            )
            .into());
        }
        let allowance = params.allowance(work);
        let condition = params.condition(&subject)?;
        let mut guess = None;
        if params.wants_a_guess() {
            guess = Some(Guess::about(
                &subject,
                condition.clone(),
                params.misere,
                params.upto.unwrap_or(0),
                allowance,
            )?);
        }
        let mut conjectured = None;
        if let Some(guess) = guess.as_ref().filter(|_| params.trust_guess) {
            conjectured = guess.sum(
                &subject,
                &params.positions(&subject)?,
                params.limit(),
                allowance,
            )?;
        }
        let is_proved = params.trust_guess.then_some(conjectured.is_none());
        let answer = match (conjectured, &subject, ask) {
            (Some(sum), ..) => Ok(Answer::Sum(sum)),
            (_, _, Ask::Guess) => Ok(Answer::Nothing {}),
            (_, _, Ask::Losing { last }) => subject
                .losing(last, condition.as_ref(), params.misere, allowance)
                .map(Answer::Losing),
            (_, Subject::Named(rule), Ask::Values(question)) => {
                self.of_heaps(rule, question, params, store, work)
            }
            (_, Subject::Written(game), Ask::Values(question)) => {
                self.of_positions(&subject, game, question, params, allowance)
            }
        };
        let answer = answer.map_err(|refusal| match is_proved {
            Some(true) => refusal.within(text!(
                "no guessed formula answers this",
                "подобранные формулы ответа не дают"
            )),
            _ => refusal,
        })?;
        Ok(Analysis {
            subject,
            answer,
            guess,
            is_proved,
        })
    }

    fn of_heaps(
        &self,
        rule: &Rule,
        question: Question,
        params: &Params,
        store: Option<&mut (dyn Store + '_)>,
        work: &Work,
    ) -> Result<Answer, Refusal> {
        let budget = params.budget();
        let new = |known| Tabulator::new(rule.clone(), self.kernel, known);
        let sequence = match store {
            Some(store) => {
                let known = store.resume(rule, need(question, params, rule))?;
                compute(question, &mut new(known), budget, Some(store), work)?
            }
            None if may_share(params) => self.tabulators.with(
                &rule.to_string(),
                || new(Values::default()),
                |tabulator| compute(question, tabulator, budget, None, work),
            )?,
            None => compute(question, &mut new(Values::default()), budget, None, work)?,
        };
        let finding = question.answer(&sequence, budget, work)?;
        Ok(Answer::Heaps(Box::new(HeapAnalysis { sequence, finding })))
    }

    fn of_positions(
        &self,
        subject: &Subject,
        game: &Game,
        question: Question,
        params: &Params,
        allowance: Allowance,
    ) -> Result<Answer, Refusal> {
        match question {
            Question::Sum {
                is_misere: true,
                limit,
                ..
            } => subject
                .misere_sum(&params.positions(subject)?, limit, allowance)
                .map(Answer::Sum),
            Question::Sum { limit, .. } => {
                let positions = params.positions(subject)?;
                let search = |memo: &mut Option<Memo>| {
                    let sum = subject::sum(game, &positions, limit, memo, allowance);
                    memo.take_if(|it| sum.is_err() || it.bytes_outside() >= MAX_SPARE_BYTES);
                    sum.map(Answer::Sum)
                };
                if may_share(params) {
                    self.searches.with(&game.text, || None, search)
                } else {
                    search(&mut None)
                }
            }
            Question::Table { last, is_bfile } => Ok(Answer::Table(Table {
                is_bfile,
                ..subject.table(last, allowance)?
            })),
            Question::Summary { last } => Ok(Answer::Summary(Summary::of(
                &subject.table(last, allowance)?.values,
            ))),
            Question::Period { .. } => Err(text!(
                "{period} proves periods only of finite sets and octal codes; {guess} looks for \
                 one in any game",
                "{period} доказывает период только для конечных множеств и восьмеричных кодов; \
                 в любой игре его ищет {guess}",
                period = parameter("period"),
                guess = parameter("guess")
            )
            .into()),
        }
    }
}

/// What a question needs of a store.
fn need(question: Question, params: &Params, rule: &Rule) -> Need {
    let may_archive = params.needs_only_the_ends(&Subject::Named(rule.clone()));
    Need {
        count: question.last_heap().min(last_heap(may_archive)) as usize + 1,
        at_an_end: may_archive.then_some(KEPT_AT_AN_END),
    }
}

/// Whether the answer is the same however many values are known beforehand.
fn may_share(params: &Params) -> bool {
    params.has_positions() && params.budget.is_none()
}

impl Serialize for Analysis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Record<'a> {
            rule: String,
            #[serde(flatten)]
            answer: &'a Answer,
            #[serde(skip_serializing_if = "Option::is_none")]
            proved: Option<bool>,
            #[serde(skip_serializing_if = "Option::is_none")]
            guess: Option<&'a Guess>,
        }
        Record {
            rule: self.rule(),
            answer: &self.answer,
            proved: self.is_proved,
            guess: self.guess.as_ref(),
        }
        .serialize(serializer)
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Analysis")
            .field("rule", &self.rule())
            .finish_non_exhaustive()
    }
}
