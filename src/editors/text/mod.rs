//! A text, as a rope of the file's own characters: line ends stay as they were read. A place in it
//! is the number of characters before it.

mod layout;
mod search;
#[cfg(test)]
mod tests;
mod wrap;

use std::ops::Range;

use ropey::{Rope, RopeBuilder};

pub use layout::{Glyph, glyphs, stand_in};
pub use wrap::Rows;

use super::{Coding, Document, History, Source, Written};
use crate::ground::{Refusal, Text};

/// The text editor's document.
pub struct Buffer {
    rope: Rope,
    pub coding: Coding,
    /// What Enter types: the end of the file's first line.
    pub line_end: &'static str,
    history: History<Replacement>,
    /// For each change so far, what it removed and how many characters it put there.
    shifts: Vec<(Range<usize>, usize)>,
}

/// A change to a text: the characters in `span` give way to `text`.
pub struct Replacement {
    pub span: Range<usize>,
    text: String,
}

impl Document for Buffer {
    const NAME: &str = "text";
    const EXTENSION: &str = "txt";
    const MAX_FILE_MB: u64 = 2048;

    type Change = Replacement;

    fn read(source: Source) -> Result<(Buffer, Option<Text>), Refusal> {
        let mut builder = RopeBuilder::new();
        for piece in source.pieces {
            builder.append(&piece?);
        }
        let rope = builder.finish();
        let coding = source.coding;
        let mut buffer = Buffer {
            rope,
            coding,
            line_end: "\n",
            history: History::default(),
            shifts: Vec::new(),
        };
        if buffer.lines() > 1 {
            let first = buffer.rope.slice(buffer.line(0).end..buffer.line(1).start);
            buffer.line_end = ["\r\n", "\r"]
                .into_iter()
                .find(|&end| first == end)
                .unwrap_or("\n");
        }
        Ok((buffer, None))
    }

    fn written(&self, _: &str) -> Result<Written, Refusal> {
        self.coding.encoded(self.pieces()).map(Written::from)
    }

    fn rescued(&self) -> Vec<u8> {
        // With a mark of its own, a text that starts with that character keeps it.
        format!("\u{feff}{}", self.rope).into()
    }

    fn becoming(&self, other: Buffer) -> Replacement {
        Replacement {
            span: 0..self.end(),
            text: other.rope.into(),
        }
    }

    fn apply(&mut self, Replacement { span, text }: Replacement) -> Replacement {
        let removed = self.text(span.clone());
        let length = text.chars().count();
        self.rope.remove(span.clone());
        self.rope.insert(span.start, &text);
        self.shifts.push((span.clone(), length));
        Replacement {
            span: span.start..span.start + length,
            text: removed,
        }
    }

    fn history(&mut self) -> &mut History<Replacement> {
        &mut self.history
    }

    fn implied_extension() -> Option<&'static str> {
        None
    }
}

impl Buffer {
    /// The place after the last character.
    pub fn end(&self) -> usize {
        self.rope.len_chars()
    }

    /// The number of lines. An empty one follows the last line end.
    pub fn lines(&self) -> usize {
        self.rope.len_lines()
    }

    /// The line that a place is on, from 0.
    pub fn line_of(&self, place: usize) -> usize {
        self.rope.char_to_line(place)
    }

    /// The places of a line, with its line end.
    pub fn whole_line(&self, line: usize) -> Range<usize> {
        self.rope.line_to_char(line)..self.rope.line_to_char(line + 1)
    }

    /// The places of a line, without its line end.
    pub fn line(&self, line: usize) -> Range<usize> {
        let Range { start, end } = self.whole_line(line);
        let ending = self
            .rope
            .chars_at(end)
            .reversed()
            .take(end - start)
            .take_while(|c| matches!(c, '\r' | '\n'));
        start..end - ending.count()
    }

    pub fn text(&self, span: Range<usize>) -> String {
        self.rope.slice(span).into()
    }

    /// The whole text, in pieces that are not copied.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.rope.chunks()
    }

    /// Gives `text` this document's line ends.
    pub fn adapted(&self, text: &str) -> String {
        text.replace("\r\n", "\n")
            .replace(['\r', '\n'], self.line_end)
    }

    /// The spaces and tabs that start the line of a place, as far as that place.
    pub fn indent_before(&self, place: usize) -> String {
        let start = self.whole_line(self.line_of(place)).start;
        let chars = self.rope.slice(start..place).chars();
        chars.take_while(|c| matches!(c, ' ' | '\t')).collect()
    }

    /// Replaces a span as one step of undo, and returns the place after the new text.
    pub fn replace(&mut self, span: Range<usize>, text: &str) -> usize {
        let after = span.start + text.chars().count();
        if !span.is_empty() || !text.is_empty() {
            self.perform(Replacement {
                span,
                text: text.to_owned(),
            });
        }
        after
    }

    /// Types one more character of a word: undo takes the word back at once.
    pub fn continue_word(&mut self, place: usize, typed: char) -> usize {
        let inverse = self.apply(Replacement {
            span: place..place,
            text: typed.into(),
        });
        match self
            .history
            .open_step()
            .filter(|step| step.span.end == place)
        {
            Some(step) => step.span.end += 1,
            None => self.history.record(inverse),
        }
        place + 1
    }

    /// A number that grows with each change, and with each undo.
    pub fn revision(&self) -> usize {
        self.shifts.len()
    }

    /// Where a place of an earlier revision is now.
    pub fn followed(&self, place: usize, revision: usize) -> usize {
        self.shifts[revision..]
            .iter()
            .fold(place, |place, (removed, length)| {
                if place <= removed.start {
                    place
                } else {
                    place.max(removed.end) - removed.len() + length
                }
            })
    }
}
