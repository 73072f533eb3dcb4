//! New tasks for a class: their texts, their key, a handout, and the marks of the pupils' answers.
//!
//! A seed must keep its games and its key in every release, as teachers print them. The tests pin
//! some of each kind.

mod answer_table;
mod handout;
mod marks;
mod mixed;
mod numbers;
mod similar;
#[cfg(test)]
mod tests;
mod wording;

use super::teach::{Lesson, Question, joint_task};
use super::{Params, Request, Survey, Task, analyse};
use crate::ground::{Refusal, Text, Work, listed, whole_number};
pub use marks::Marks;

/// Far below the number of distinct games in the rarest mixed kind, so fresh ones never run out.
const MAX_VARIANTS: u64 = 10_000;

/// A kind of task that the exam sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "flags", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum TaskKind {
    /// One heap that grows.
    #[cfg_attr(feature = "flags", value(help = None))]
    OneHeap,
    /// Two heaps that grow.
    #[cfg_attr(feature = "flags", value(help = None))]
    TwoHeaps,
    /// One heap that shrinks.
    #[cfg_attr(feature = "flags", value(help = None))]
    Shrinking,
}

impl TaskKind {
    /// A typical task of this kind, to make variants of.
    pub fn params(self) -> Params {
        let (heaps, range, moves, end, opening) = match self {
            TaskKind::OneHeap => ("S", "1..89", "+1,+4,*2", "sum>=90", "L1:min"),
            TaskKind::TwoHeaps => ("7,S", "1..92", "+1,*2", "sum>=100", "blunder:min"),
            TaskKind::Shrinking => ("S", "51..", "-2,-5,/3", "sum<=50", "L1:min"),
        };
        Params {
            heaps: vec![heaps.into()],
            range: vec![range.into()],
            moves: vec![moves.into()],
            end: Some(end.into()),
            ask: [opening, "W2:min2", "L2:min"].map(String::from).into(),
            ..Params::default()
        }
    }
}

/// Numbered tasks with their key.
///
/// ```
/// use olymp::{Work, stones};
///
/// let request = stones::Request::of_rules(&stones::TaskKind::TwoHeaps.params())?;
/// let variants = stones::Variants::like(&request, 30, 1, &Work::unwatched(1))?;
/// assert_eq!(variants.all().len(), 30);
/// assert!(variants.all()[0].statement().contains("Задание 21."));
/// # Ok::<(), olymp::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Variants {
    seed: u64,
    variants: Vec<Variant>,
}

/// One made-up task. It serialises as its JSON record.
pub struct Variant {
    seed: u64,
    number: u64,
    lesson: Lesson,
}

fn checked_count(count: u64) -> Result<usize, Refusal> {
    if !(1..=MAX_VARIANTS).contains(&count) {
        let refusal = Refusal::expected(whole_number(1, MAX_VARIANTS), Text::same(count));
        return Err(refusal.in_parameter("generate"));
    }
    Ok(count as usize)
}

impl Variants {
    fn new(seed: u64, tasks: impl IntoIterator<Item = Vec<Question>>) -> Variants {
        let variant = |(questions, number)| Variant {
            seed,
            number,
            lesson: Lesson {
                questions,
                is_asked: true,
            },
        };
        Variants {
            seed,
            variants: tasks.into_iter().zip(1..).map(variant).collect(),
        }
    }

    /// Variants of a task: the same kind of game and questions, other numbers, and no two with the
    /// same key. The first few are the same whatever the `count`.
    pub fn like(task: &Request, count: u64, seed: u64, work: &Work) -> Result<Variants, Refusal> {
        let count = checked_count(count)?;
        let outcome = analyse(task, work)?;
        if let Some(refusal) = outcome.unanswered() {
            return Err(refusal);
        }
        Ok(Variants::new(
            seed,
            similar::tasks(&outcome.lesson()?, count, seed, work)?,
        ))
    }

    /// Distinct games of all the official kinds, easy and hard.
    pub fn mixed(count: u64, seed: u64) -> Result<Variants, Refusal> {
        Ok(Variants::new(
            seed,
            mixed::tasks(seed).take(checked_count(count)?),
        ))
    }

    /// The variants, from the first.
    pub fn all(&self) -> &[Variant] {
        &self.variants
    }
}

impl Variant {
    /// The task's text, in Russian.
    pub fn statement(&self) -> String {
        wording::statement(&self.lesson.questions)
    }

    /// The right values for each question.
    pub fn answers(&self) -> Vec<Vec<i64>> {
        self.lesson
            .questions
            .iter()
            .map(|it| it.values().to_vec())
            .collect()
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// The game with the questions about it; with several starts, those about the first.
    pub(crate) fn task(&self) -> Task {
        joint_task(
            self.lesson
                .groups()
                .next()
                .expect("a variant has a question"),
        )
    }

    fn written_answers(&self) -> impl Iterator<Item = String> {
        self.answers()
            .into_iter()
            .map(|values| listed(values, " ", usize::MAX))
    }

    /// The answers on one line, after the variant's number.
    pub(crate) fn key(&self) -> String {
        format!(
            "{}. {}",
            self.number,
            listed(self.written_answers(), " / ", usize::MAX)
        )
    }

    /// How the answers are found, and the strategies behind them.
    pub fn explanation(&self, work: &Work) -> Result<Text, Refusal> {
        let mut paragraphs = self.lesson.reasoning(work)?;
        for question in &self.lesson.questions {
            let survey = Survey::of(&question.task, false, work)?;
            paragraphs.push(question.narrator().reasons(&survey, work)?);
        }
        Ok(Text::join(paragraphs, "\n\n"))
    }
}

impl serde::Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let command = |question: &Question| Params::of(&question.task).arguments();
        serde_json::json!({
            "seed": self.seed,
            "number": self.number,
            "statement": self.statement(),
            "answers": self.answers(),
            "task": Params::of(&self.task()),
            "commands": self.lesson.questions.iter().map(command).collect::<Vec<_>>(),
        })
        .serialize(serializer)
    }
}

impl std::fmt::Debug for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Variant").field(&self.key()).finish()
    }
}
