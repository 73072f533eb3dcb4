//! Where a command puts its answer to one case.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::failure::Failure;
use crate::ground::json::Origin;
use crate::ground::{Lang, Refusal, Text, Work};

/// Output is handed on in pieces of about this size, so that a huge answer takes little memory.
const PIECE_SIZE: usize = 1 << 16;

/// A stretch of the output: bytes for stdout, then perhaps a message for stderr.
#[derive(Default)]
pub(super) struct Piece {
    pub bytes: Vec<u8>,
    pub message: Option<Text>,
    pub exit_code: u8,
    pub finished_cases: u64,
}

/// Gathers the output of a group of cases, and hands it on piece by piece.
pub(super) struct Outbox<'a> {
    pub piece: &'a mut Piece,
    /// It may take the piece away, or leave it for its memory to be used again.
    pub deliver: &'a mut dyn FnMut(&mut Piece) -> io::Result<()>,
}

impl Outbox<'_> {
    pub fn send(&mut self) -> io::Result<()> {
        let delivered = (self.deliver)(self.piece);
        let mut bytes = std::mem::take(&mut self.piece.bytes);
        bytes.clear();
        *self.piece = Piece {
            bytes,
            ..Piece::default()
        };
        delivered
    }

    pub fn tell(&mut self, message: Text) -> io::Result<()> {
        self.piece.message = Some(message);
        self.send()
    }
}

/// What a command is given to answer one case: the wishes of the user, and the way out.
pub struct Reply<'a, 'b> {
    pub json: bool,
    pub explain: bool,
    pub lang: Lang,
    /// Whether there may be other cases, so that the text should say which one it answers.
    pub among_others: bool,
    pub work: &'a Work,
    pub origin: Origin<'a>,
    pub(super) outbox: &'a mut Outbox<'b>,
}

impl Reply<'_, '_> {
    /// Prints a JSON record. Like all JSON, its explanation does not change with the language.
    pub fn record(&mut self, body: &impl Serialize, explanation: Option<&Text>) -> io::Result<()> {
        self.origin.write(self, body, explanation.map(Text::en))
    }

    /// Prints a message in the chosen language, on a line of its own.
    pub fn say(&mut self, text: &Text) -> io::Result<()> {
        writeln!(self, "{}", text.get(self.lang))
    }

    /// Prints an explanation below its answer.
    pub fn say_why(&mut self, explanation: Option<&Text>) -> io::Result<()> {
        let Some(explanation) = explanation else {
            return Ok(());
        };
        let gap = if self.among_others { "\n" } else { "" };
        writeln!(self, "\n{}{gap}", explanation.get(self.lang))
    }

    /// The case's `id` and source, to stand before its answer in text.
    pub fn label(&self) -> String {
        let id = self
            .origin
            .id
            .map(|id| format!(" ({})", id.trim_matches('"')))
            .unwrap_or_default();
        crate::ground::printable(&format!("{}{id}", self.origin.source.unwrap_or_default()))
    }

    /// Answers one of several cases that a file holds, so that a bad one does not stop the others.
    pub fn part(
        &mut self,
        line: Option<usize>,
        answer: impl FnOnce(&mut Reply) -> anyhow::Result<()>,
    ) -> io::Result<()> {
        let file = self.origin.source;
        let source = file.zip(line).map(|(file, line)| format!("{file}:{line}"));
        let origin = Origin {
            id: None,
            source: source.as_deref().or(file),
        };
        let mut reply = Reply {
            origin,
            outbox: &mut *self.outbox,
            ..*self
        };
        answer(&mut reply).or_else(|error| reply.fail(error, file, true))
    }

    /// Reports a case's error. Fails only if the output itself does.
    pub(super) fn fail(
        &mut self,
        error: anyhow::Error,
        source: Option<&str>,
        has_lines: bool,
    ) -> io::Result<()> {
        let mut failure = match error.downcast::<io::Error>() {
            Ok(output_error) => return Err(output_error),
            Err(error) => Failure::of(&error),
        };
        failure.line = failure.line.filter(|_| has_lines);
        if self.json {
            self.record(
                &serde_json::json!({ "error": failure.located(source).en() }),
                None,
            )?;
        }
        self.outbox.piece.exit_code = failure.code;
        self.outbox.tell(failure.message(source))
    }

    /// Reports what is left unanswered in a case whose answer has been printed.
    pub fn refuse_a_part(&mut self, refusal: Refusal) -> io::Result<()> {
        let failure = Failure {
            line: None,
            ..Failure::of(&refusal.into())
        };
        self.outbox.piece.exit_code = failure.code;
        self.outbox.tell(failure.message(self.origin.source))
    }

    /// Tells of something doubtful on stderr, in its place among the answers.
    pub fn warn(&mut self, warning: &Text) -> io::Result<()> {
        let place = if self.origin.source.is_some() {
            self.label() + ": "
        } else {
            String::new()
        };
        self.outbox.tell(text!(
            "warning: {place}{warning}",
            "внимание: {place}{warning}",
            warning
        ))
    }
}

impl Write for Reply<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.outbox.piece.bytes.extend_from_slice(bytes);
        if self.outbox.piece.bytes.len() >= PIECE_SIZE {
            self.outbox.send()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.outbox.send()
    }
}
