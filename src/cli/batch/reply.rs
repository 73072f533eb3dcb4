//! Where a command puts its answer to one case.

use std::io::{self, Write};

use serde::Serialize;

use crate::i18n::{Lang, Text};
use crate::json::Origin;
use crate::work::Work;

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

pub(super) struct Outbox<'a> {
    pub piece: Piece,
    pub deliver: &'a mut dyn FnMut(Piece) -> io::Result<()>,
}

impl Outbox<'_> {
    pub fn send(&mut self) -> io::Result<()> {
        (self.deliver)(std::mem::take(&mut self.piece))
    }

    pub fn tell(&mut self, message: Text) -> io::Result<()> {
        self.piece.message = Some(message);
        self.send()
    }
}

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

    pub fn say(&mut self, text: &Text) -> io::Result<()> {
        writeln!(self, "{}", text.get(self.lang))
    }

    /// Prints an explanation below its answer.
    pub fn say_why(&mut self, explanation: Option<&Text>) -> io::Result<()> {
        let Some(explanation) = explanation else { return Ok(()) };
        let gap = if self.among_others { "\n" } else { "" };
        writeln!(self, "\n{}{gap}", explanation.get(self.lang))
    }

    /// The case's `id` and source, to stand before its answer in text.
    pub fn label(&self) -> String {
        let id = self.origin.id.map(|id| format!(" ({})", id.get().trim_matches('"'))).unwrap_or_default();
        crate::i18n::printable(&format!("{}{id}", self.origin.source.unwrap_or_default()))
    }

    pub fn warn(&mut self, warning: &Text) -> io::Result<()> {
        let place = if self.origin.source.is_some() { self.label() + ": " } else { String::new() };
        self.outbox.tell(text!("warning: {place}{warning}", "внимание: {place}{warning}", warning))
    }
}

impl Write for Reply<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.outbox.piece.bytes.extend_from_slice(bytes);
        if self.outbox.piece.bytes.len() >= PIECE_SIZE { self.outbox.send() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.outbox.send()
    }
}
