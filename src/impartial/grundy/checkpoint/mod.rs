//! The file that lets a long computation go on later, and holds the values that memory does not.
//!
//! It starts with three lines of text: the format with its version, the rule, and what it holds.

mod contents;
#[cfg(test)]
mod tests;
mod version_1;

use std::io::{self, BufRead, Read, Write};

use super::Value;
use super::rule::Rule;
use super::values::Values;
use crate::ground::{Refusal, quote};
pub use contents::Contents;

const FORMAT: &str = "olymp grundy checkpoint ";
const VERSION: &str = "2";
/// The longest line of the header that is read, in bytes.
const MAX_LINE: u64 = 1 << 24;

/// What the header of a checkpoint says.
pub enum Header {
    /// The number of values, and the header's text.
    Version1(usize, String),
    Current(Contents),
}

/// What a checkpoint has proved to hold.
pub enum Saved {
    /// The values themselves, since that version cannot be read in place.
    Version1(Vec<Value>),
    Current(Contents),
}

impl Header {
    /// How many values the checkpoint says that it holds.
    pub fn count(&self) -> usize {
        match self {
            Header::Version1(count, _) => *count,
            Header::Current(contents) => contents.count,
        }
    }
}

/// The contents of a checkpoint of this rule that has no values yet.
pub fn empty(rule: &Rule) -> Contents {
    Contents::after(format!("{FORMAT}{VERSION}\n{rule}\n"))
}

/// Writes the values of a rule as a whole checkpoint.
pub fn write(rule: &Rule, values: &Values, out: &mut dyn Write) -> io::Result<()> {
    // The header needs the values' checksum, so they are gone through twice.
    let mut contents = empty(rule);
    contents.add(values, &mut io::sink())?;
    out.write_all(contents.header().as_bytes())?;
    empty(rule).add(values, out)
}

/// Goes through a whole checkpoint. One that is damaged, or is of another rule, is refused.
pub fn read(rule: &Rule, file: &mut impl BufRead) -> Result<Saved, Refusal> {
    let saved = match header(rule, file)? {
        Header::Version1(count, text) => version_1::values(file, count, &text).map(Saved::Version1),
        Header::Current(contents) => contents.is_whole(file).then_some(Saved::Current(contents)),
    };
    saved.ok_or_else(damaged)
}

/// Reads only the header of a checkpoint of this rule.
pub fn header(rule: &Rule, file: &mut impl BufRead) -> Result<Header, Refusal> {
    let [format, saved_rule, last] = [(); 3].map(|()| line(file));
    let title = format!("{format}{saved_rule}");
    let header = match format.trim_end().strip_prefix(FORMAT) {
        Some(VERSION) => Contents::parse(title, &last).map(Header::Current),
        Some("1") => {
            let count = last.trim_end().parse().ok();
            count.map(|count| Header::Version1(count, title + &last))
        }
        Some(_) => {
            return Err(text!(
                "this checkpoint needs a newer olymp",
                "для этой контрольной точки нужен более новый olymp"
            )
            .into());
        }
        None => {
            return Err(text!(
                "this file is not a checkpoint; name another",
                "этот файл — не контрольная точка; укажите другой"
            )
            .into());
        }
    };
    let header = header.filter(|it| it.count() > 0).ok_or_else(damaged)?;
    if saved_rule.trim_end() != rule.to_string() {
        return Err(text!(
            "this checkpoint belongs to another game, {game}; name another file",
            "эта контрольная точка от другой игры, {game}; укажите другой файл",
            game = quote(saved_rule.trim_end())
        )
        .into());
    }
    Ok(header)
}

fn damaged() -> Refusal {
    text!(
        "the checkpoint is damaged; delete it to start again",
        "контрольная точка повреждена; удалите её, чтобы начать заново"
    )
    .into()
}

/// The next line with its ending; nothing if it is not text.
fn line(file: &mut impl BufRead) -> String {
    let mut line = String::new();
    let read = file.by_ref().take(MAX_LINE).read_line(&mut line);
    read.map(|_| line).unwrap_or_default()
}
