//! What a statement is read as.

pub use super::grammar::Label;
use crate::ground::{Refusal, Text, excerpt};
use crate::stones::report::Names;
use crate::stones::task::Task;

/// How much of a sentence is quoted, in characters.
const QUOTED: usize = 600;

/// All that a text was understood to say.
#[derive(Debug, PartialEq)]
pub struct Reading {
    /// The players, in the order that the text introduces them.
    pub cast: Names,
    /// The first question that was understood; or, with none, the game from its start.
    pub game: Meaning,
    pub questions: Vec<Question>,
    /// What was assumed, mended, or found not to agree.
    pub warnings: Vec<Text>,
    /// The furniture that was left out.
    pub skipped: Vec<String>,
}

/// One question of a text, or why it was not understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub label: Option<Label>,
    pub source: Option<Quote>,
    /// One meaning, unless the text can be read in several ways.
    pub meanings: Result<Vec<Meaning>, Doubt>,
    /// Whether the text asks for the strategy to be written out.
    pub wants_strategy: bool,
}

/// One way to read a question, as a task that can be solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    /// The place in the cast of the player who moves first.
    pub starter: usize,
    pub task: Task,
    pub sought: Sought,
}

/// The form that an answer takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Sought {
    /// The answer to the task's one ask.
    Values {
        /// How many values the text promises.
        promised: Option<usize>,
        is_descending: bool,
    },
    /// Who wins from the task's one start, and how.
    Winner,
    /// The text asks nothing, so every usual class is shown.
    Classes,
}

/// A sentence of the text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quote {
    pub line: usize,
    pub text: String,
}

/// What is wrong, and with which sentence if it is one's fault.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Doubt {
    pub source: Option<Quote>,
    pub reason: Text,
}

impl Reading {
    /// Sets how many positions each search may hold.
    pub fn set_budget(&mut self, budget: u64) {
        let meanings = self
            .questions
            .iter_mut()
            .flat_map(|question| question.meanings.iter_mut().flatten());
        for meaning in meanings.chain([&mut self.game]) {
            meaning.task.budget = budget;
        }
    }

    /// The first player's name, and the second's.
    pub fn names(&self, meaning: &Meaning) -> Names {
        [
            self.cast[meaning.starter].clone(),
            self.cast[1 - meaning.starter].clone(),
        ]
    }
}

impl Quote {
    pub fn shown(&self) -> Text {
        Text::same(format!("  «{}»", excerpt(&self.text, QUOTED)))
    }
}

impl From<Text> for Doubt {
    fn from(reason: Text) -> Doubt {
        Doubt {
            source: None,
            reason,
        }
    }
}

impl From<Doubt> for Refusal {
    fn from(Doubt { source, reason }: Doubt) -> Refusal {
        let Some(source) = source else {
            return reason.into();
        };
        let mut reason = text!(
            "cannot use this sentence: {reason}",
            "не удаётся учесть предложение: {reason}",
            reason
        );
        reason.line(source.shown());
        Refusal::from(reason).at_line(source.line)
    }
}
