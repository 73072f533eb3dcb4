//! Questions that are answered with one line at the terminal.

use std::io::{self, Write};

use super::typed;
use crate::cli::failure::report;
use crate::cli::stream::Stream;
use crate::ground::{Lang, Text};

pub struct Dialogue {
    pub lang: Lang,
}

impl Dialogue {
    /// The line that is typed after a prompt, or `None` when the input has ended. A line that
    /// cannot be read is told of, and ends the input too.
    pub fn line(&self, prompt: &str) -> Option<String> {
        let mut out = io::stdout();
        write!(out, "{prompt} ").and_then(|()| out.flush()).ok()?;
        let mut keyboard = Stream::open("-".as_ref(), encoding_rs::UTF_8).ok()?;
        match keyboard.next() {
            Some(Ok(line)) => Some(line.trim().to_owned()),
            Some(Err(refusal)) => {
                report(&refusal.into(), self.lang);
                None
            }
            None => {
                writeln!(out).ok()?;
                None
            }
        }
    }

    /// The answer to a question, or `None` if it is left empty.
    pub fn answer(&self, question: Text) -> Option<String> {
        self.line(question.get(self.lang))
            .filter(|answer| !answer.is_empty())
    }

    /// The same for the name of a file, which may be dragged into the window.
    pub fn path(&self, question: Text) -> Option<String> {
        self.answer(question).map(|answer| typed::path(&answer))
    }

    /// Whether the answer is yes, in either language.
    pub fn agrees(&self, question: Text) -> bool {
        self.answer(question)
            .is_some_and(|answer| ["y", "yes", "д", "да"].contains(&answer.to_lowercase().as_str()))
    }

    /// Prints the choices that the next question has.
    pub fn list(&self, choices: impl Iterator<Item = Text>) -> Option<()> {
        for choice in choices {
            writeln!(io::stdout(), "  {}", choice.get(self.lang)).ok()?;
        }
        Some(())
    }
}
