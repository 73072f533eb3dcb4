//! Cuts the inputs into cases, without waiting for more input while it has cases to give.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::json_cases::JsonCases;
use super::{Input, Shard, Unit};
use crate::cli::stream::Stream;
use crate::ground::Refusal;

/// The cases that one thread takes at once.
#[derive(Default)]
pub struct Group {
    pub cases: Vec<RawCase>,
    /// The sources of its JSON cases, end to end, so that none needs an allocation of its own.
    pub json_texts: String,
}

/// A case that is cut out but not yet parsed.
pub struct RawCase {
    pub input: Option<Arc<str>>,
    pub line: Option<usize>,
    pub body: Body,
}

/// What a case is made of, before its command has read it.
pub enum Body {
    Arguments(u64),
    Line(String),
    /// Its place in [`Group::json_texts`].
    Json(Range<usize>),
    File(PathBuf),
    Unreadable(Box<Refusal>),
}

struct OpenInput {
    name: Arc<str>,
    stream: Stream,
    json: Option<JsonCases>,
    has_given_a_case: bool,
}

/// The cases of all the inputs, in order.
pub struct Cases {
    waiting: std::vec::IntoIter<Input>,
    open: Option<OpenInput>,
    /// The numbers of the cases that the arguments have yet to give.
    in_arguments: Range<u64>,
    unit: Unit,
    shard: Shard,
    encoding: &'static Encoding,
    seen: u64,
}

impl Cases {
    /// The cases of these inputs; or, if there are none, the `in_arguments` cases that the
    /// arguments give.
    pub(super) fn new(
        inputs: Vec<Input>,
        in_arguments: u64,
        unit: Unit,
        shard: Shard,
        encoding: &'static Encoding,
    ) -> Cases {
        Cases {
            in_arguments: 0..if inputs.is_empty() { in_arguments } else { 0 },
            waiting: inputs.into_iter(),
            open: None,
            unit,
            shard,
            encoding,
            seen: 0,
        }
    }

    /// How many cases there are in all shards, if that is known without reading.
    pub fn known_count(&self) -> Option<u64> {
        let inputs = self.waiting.as_slice();
        let is_one_case = |input: &Input| self.unit == Unit::File && !input.is_json;
        inputs
            .iter()
            .all(is_one_case)
            .then_some(inputs.len() as u64 + self.in_arguments.end)
    }

    /// How many of so many cases fall to this shard.
    pub fn in_this_shard(&self, count: u64) -> u64 {
        (0..count).filter(|&index| self.shard.takes(index)).count() as u64
    }

    /// Replaces the group's cases with the next, up to `limit` of them. It is left empty only at
    /// the end.
    pub fn refill(&mut self, group: &mut Group, limit: usize) {
        group.cases.clear();
        group.json_texts.clear();
        while group.cases.len() < limit
            && let Some(case) = self.next(group.cases.is_empty(), &mut group.json_texts)
        {
            if self.shard.takes(self.seen) {
                group.cases.push(case);
            } else if let Body::Json(place) = case.body {
                group.json_texts.truncate(place.start);
            }
            self.seen += 1;
        }
    }

    fn next(&mut self, may_wait: bool, json_texts: &mut String) -> Option<RawCase> {
        if let Some(number) = self.in_arguments.next() {
            return Some(RawCase {
                input: None,
                line: None,
                body: Body::Arguments(number),
            });
        }
        loop {
            if let Some(open) = &mut self.open
                && let Some(case) = open.pending_case(json_texts)
            {
                return Some(case);
            }
            if !may_wait {
                return None;
            }
            let case = match self.open.take() {
                Some(open) => self.read_on(open),
                None => self.waiting.next().map(|input| self.begin(input))?,
            };
            if case.is_some() {
                return case;
            }
        }
    }

    /// Opens an input, unless it is one case as a whole or cannot be read.
    fn begin(&mut self, input: Input) -> Option<RawCase> {
        let name: Arc<str> = input.name().into();
        if let Some(fault) = input.fault {
            return Some(unreadable(name, fault));
        }
        if self.unit == Unit::File && !input.is_json {
            return Some(RawCase {
                input: Some(name),
                line: None,
                body: Body::File(input.path),
            });
        }
        match Stream::open(&input.path, self.encoding) {
            Ok(stream) => {
                let json = input.is_json.then(|| JsonCases::new(&input.path));
                self.open = Some(OpenInput {
                    name,
                    stream,
                    json,
                    has_given_a_case: false,
                });
                None
            }
            Err(fault) => Some(unreadable(name, fault)),
        }
    }

    /// Waits for more of the open input. Any fault ends that input, as its last case.
    fn read_on(&mut self, mut open: OpenInput) -> Option<RawCase> {
        if open.stream.has_ended() {
            let wanted = text!("at least one case", "хотя бы один набор данных");
            let empty = Refusal::expected(wanted, text!("an empty input", "пустой ввод"));
            return (!open.has_given_a_case).then(|| unreadable(open.name, empty));
        }
        match open.stream.fill() {
            Ok(()) => self.open = Some(open),
            Err(fault) => return Some(unreadable(open.name, fault)),
        }
        None
    }
}

impl OpenInput {
    fn pending_case(&mut self, json_texts: &mut String) -> Option<RawCase> {
        let (line, body) = match &mut self.json {
            Some(json) => json.pending_case(&mut self.stream, json_texts)?,
            None => loop {
                let line = self.stream.line();
                let mut content = self.stream.pending_line()?;
                content.truncate(comment_start(&content));
                // A spreadsheet saves an empty row as bare separators.
                if content.contains(|c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"')) {
                    break (line, Body::Line(content));
                }
            },
        };
        self.has_given_a_case = true;
        Some(RawCase {
            input: Some(self.name.clone()),
            line: Some(line),
            body,
        })
    }
}

/// Where a line's comment starts, or its length if it has none. A spreadsheet's `#DIV/0!` or `#N/A`
/// is a broken value, not a comment.
fn comment_start(line: &str) -> usize {
    let is_error_cell = |rest: &str| {
        let cell = rest
            .split([' ', '\t', ',', ';', '"'])
            .next()
            .unwrap_or_default();
        cell.starts_with(char::is_uppercase)
            && cell.contains(['!', '?', '/'])
            && !cell.contains(char::is_lowercase)
    };
    line.find('#')
        .filter(|&start| !is_error_cell(&line[start + 1..]))
        .unwrap_or(line.len())
}

fn unreadable(name: Arc<str>, fault: Refusal) -> RawCase {
    RawCase {
        input: Some(name),
        line: None,
        body: Body::Unreadable(Box::new(fault)),
    }
}
