//! Cuts a file into games, and a game into tags, moves and remarks.

use super::{Record, without_number};
use crate::ground::{Refusal, Text, quote};

const RESULTS: [&str; 10] = [
    "1-0", "0-1", "1/2-1/2", "*", "2-0", "0-2", "1-1", "½-½", "1:0", "0:1",
];

/// The games of a file. After a malformed one, reading goes on at the next game's tags.
pub struct Records<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Records<'a> {
        Records {
            rest: text,
            line: 1,
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
            .trim_end()
    }

    /// Files that were joined keep their byte order marks, and DOS ended a file with Ctrl-Z.
    fn skip_blanks(&mut self) {
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
        self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
    }

    fn record(&mut self) -> Result<Record<'a>, Refusal> {
        let mut record = Record {
            line: self.line,
            ..Record::default()
        };
        loop {
            self.skip_blanks();
            let remark = match self.rest.chars().next() {
                None => return Ok(record),
                Some('[') if !record.moves.is_empty() => return Ok(record),
                Some('[') => {
                    let before = (self.rest, self.line);
                    let (name, value) = self.tag()?;
                    if record.annotations.tag(&name).is_some() {
                        (self.rest, self.line) = before;
                        return Ok(record);
                    }
                    record.annotations.tags.push((name, value));
                    continue;
                }
                Some('%') => {
                    self.take_line();
                    continue;
                }
                Some(';') => format!("{{{}}}", self.take_line()[1..].trim().replace('}', ")")),
                Some('{' | '(') => self.bracketed()?,
                Some(stray @ ('}' | ')' | ']')) => {
                    return Err(self.refuse(text!(
                        "this {stray} closes nothing",
                        "скобка {stray} ничего не закрывает"
                    )));
                }
                Some(_) => {
                    let word = self.word();
                    if RESULTS.contains(&word) {
                        record.annotations.result = Some(word.to_owned());
                        return Ok(record);
                    }
                    let (made, glyph) = split_glyph(without_number(word));
                    record
                        .moves
                        .extend((!made.is_empty()).then_some((made, self.line)));
                    glyph.to_owned()
                }
            };
            if !remark.is_empty() {
                let remarks = record
                    .annotations
                    .remarks
                    .entry(record.moves.len())
                    .or_default();
                remarks.extend([if remarks.is_empty() { "" } else { " " }, &remark]);
            }
        }
    }

    fn word(&mut self) -> &'a str {
        let ends = |&(index, c): &(usize, char)| {
            index > 0 && (c.is_whitespace() || "{}()[];$\u{1a}".contains(c))
        };
        self.take(
            self.rest
                .char_indices()
                .find(ends)
                .map_or(self.rest.len(), |(index, _)| index),
        )
    }

    fn refuse(&self, reason: Text) -> Refusal {
        Refusal::from(reason).at_line(self.line)
    }

    fn tag(&mut self) -> Result<(String, String), Refusal> {
        let line = self.rest.lines().next().unwrap_or_default();
        let parsed = line[1..].split_once('"').and_then(|(name, rest)| {
            // Real files leave quotation marks unescaped, so a value ends at the one before a
            // bracket.
            let is_end =
                |&(index, _): &(usize, &str)| rest[index + 1..].trim_start().starts_with(']');
            let (end, _) = rest.match_indices('"').find(is_end)?;
            Some((
                name.trim(),
                &rest[..end],
                rest[end + 1..].trim_start().len() - 1,
            ))
        });
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let Some((name, value, after)) = parsed.filter(|(name, ..)| is_name(name)) else {
            let wanted = text!(
                r#"a tag, such as [Event "Final"]"#,
                r#"тег, например [Event "Финал"]"#
            );
            return Err(Refusal::expected(wanted, quote(line)).at_line(self.line));
        };
        self.take(line.len() - after);
        Ok((
            name.to_owned(),
            value.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        ))
    }

    /// A comment or a variation, on one line.
    fn bracketed(&mut self) -> Result<String, Refusal> {
        let mut depth = 0;
        let mut comment_end = None;
        let mut kept = String::new();
        for (index, mut c) in self.rest.char_indices() {
            match (comment_end, c) {
                // A comment that runs into the next game has lost its bracket.
                (_, '\n') if self.rest[index + 1..].starts_with("[Event ") => break,
                (Some(end), _) if c == end => (comment_end, c) = (None, '}'),
                (Some(_), '}') => c = ')',
                (None, '{') => comment_end = Some('}'),
                (None, ';') => (comment_end, c) = (Some('\n'), '{'),
                (None, '(') => depth += 1,
                (None, ')') => depth -= 1,
                _ => {}
            }
            kept.push(c);
            if depth == 0 && comment_end.is_none() {
                self.take(index + 1);
                return Ok(kept.split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
        let bracket = &self.rest[..1];
        Err(self.refuse(text!(
            "this {bracket} is never closed",
            "скобка {bracket} не закрыта"
        )))
    }

    fn skip_to_next_game(&mut self) {
        let mut is_past_tags = false;
        let mut length = 0;
        for (index, line) in self.rest.split_inclusive('\n').enumerate() {
            let is_tag = line.starts_with('[') && !line.starts_with("[%");
            if index > 0 && is_tag && (is_past_tags || line.starts_with("[Event ")) {
                break;
            }
            (is_past_tags, length) = (is_past_tags || !is_tag, length + line.len());
        }
        self.take(length);
    }
}

/// A move, and what judges it in the form that PGN writes: `Nf3!?` is `Nf3` and `$5`.
fn split_glyph(word: &str) -> (&str, &str) {
    let is_verdict = [
        "+-", "-+", "=", "+=", "=+", "+/-", "-/+", "+/=", "=/+", "±", "∓", "∞",
    ]
    .contains(&word);
    if word.starts_with('$') || is_verdict {
        return ("", word);
    }
    // A move's number may stand without its full stop.
    if word == "e.p." || word.bytes().all(|byte| byte.is_ascii_digit()) {
        return ("", "");
    }
    let made = word.trim_end_matches(['!', '?']);
    let glyphs = [
        ("!", "$1"),
        ("?", "$2"),
        ("!!", "$3"),
        ("??", "$4"),
        ("!?", "$5"),
        ("?!", "$6"),
    ];
    (
        made,
        glyphs
            .iter()
            .find(|(signs, _)| *signs == &word[made.len()..])
            .map_or("", |&(_, glyph)| glyph),
    )
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Record<'a>, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.skip_blanks();
            if self.rest.is_empty() {
                return None;
            }
            match self.record() {
                Err(refusal) => {
                    self.skip_to_next_game();
                    return Some(Err(refusal));
                }
                // A comment after the last game is no game.
                Ok(record) if record.moves.is_empty() && record.annotations.tags.is_empty() => {}
                Ok(record) => return Some(Ok(record)),
            }
        }
    }
}
