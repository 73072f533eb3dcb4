//! Cuts a file into games, and a game into tags, moves and remarks.

use super::{Format, Record, glyphs, without_number};
use crate::ground::{Refusal, Text, quote};

/// The words that end a game's moves.
const RESULTS: [&str; 10] = [
    "1-0", "0-1", "1/2-1/2", "*", "2-0", "0-2", "1-1", "½-½", "1:0", "0:1",
];

/// The games of a file. After a malformed one, reading goes on at the next game's tags.
#[derive(Clone)]
pub struct Records<'a> {
    rest: &'a str,
    line: usize,
    format: &'a Format,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, format: &'a Format) -> Records<'a> {
        Records {
            rest: text,
            line: 1,
            format,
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

    /// Skips white space, the byte order marks that joined files keep, and the Ctrl-Z with which
    /// DOS ended a file.
    fn skip_blanks(&mut self) {
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
        self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
    }

    /// Reads one game: up to its result, or to the next game's tags.
    fn record(&mut self) -> Result<Record<'a>, Refusal> {
        let mut record = Record {
            line: self.line,
            ..Record::default()
        };
        loop {
            let last_line = self.line;
            self.skip_blanks();
            let remark = match self.rest.chars().next() {
                None => return Ok(record),
                Some('[') if !record.moves.is_empty() => return Ok(record),
                Some('[') => {
                    let before = self.clone();
                    let (name, value) = self.tag()?;
                    // After an empty line, a game's first tag starts the next game.
                    let is_the_first =
                        |(first, _): &(String, String)| first.eq_ignore_ascii_case(&name);
                    if self.line > last_line + 1
                        && record.annotations.tags.first().is_some_and(is_the_first)
                    {
                        *self = before;
                        return Ok(record);
                    }
                    self.add_tag(&mut record, name, value)?;
                    continue;
                }
                Some('%') => {
                    self.take_line();
                    continue;
                }
                Some(';') => self.line_comment(),
                Some('{' | '(') => self.bracketed()?,
                Some(stray @ ('}' | ')' | ']')) => {
                    return Err(self.refuse(text!(
                        "this {stray} closes nothing",
                        "скобка {stray} ничего не закрывает"
                    )));
                }
                Some(_) => {
                    let word = self.word();
                    if self.is_a_result(word) {
                        record.annotations.result = Some(word.to_owned());
                        self.last_comments(&mut record)?;
                        return Ok(record);
                    }
                    let (made, glyph) = glyphs::split(without_number(word));
                    if !made.is_empty() {
                        record.moves.push((made, self.line));
                    }
                    glyph
                }
            };
            record.remark(&remark);
        }
    }

    fn is_a_result(&self, word: &str) -> bool {
        RESULTS.contains(&word) || (word == "0-0" && self.format.has_double_loss)
    }

    /// Adds a tag. One may come twice, unless its two values would make two different games.
    fn add_tag(&self, record: &mut Record, name: String, value: String) -> Result<(), Refusal> {
        let decides_the_game = ["FEN", self.format.variant_tag]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(&name));
        match record.annotations.tag(&name).filter(|_| decides_the_game) {
            None => record.annotations.tags.push((name, value)),
            Some(first) if first == value => {}
            Some(_) => {
                return Err(self.refuse(text!(
                    "the game has two different tags {name}; take one out",
                    "у партии два разных тега {name}; уберите один"
                )));
            }
        }
        Ok(())
    }

    /// Reads the comments after a result. One below an empty line belongs to the next game, if any.
    fn last_comments(&mut self, record: &mut Record) -> Result<(), Refusal> {
        loop {
            let mut ahead = self.clone();
            ahead.skip_blanks();
            let is_near = ahead.line <= self.line + 1;
            let comment = match ahead.rest.chars().next() {
                Some('{') => ahead.bracketed()?,
                Some(';') => ahead.line_comment(),
                _ => return Ok(()),
            };
            if !is_near && !ahead.rest.trim_start().is_empty() {
                return Ok(());
            }
            record.remark(&comment);
            *self = ahead;
        }
    }

    /// Reads a comment that runs to the end of its line, and puts it in braces.
    fn line_comment(&mut self) -> String {
        format!("{{{}}}", self.take_line()[1..].trim().replace('}', ")"))
    }

    fn word(&mut self) -> &'a str {
        let ends = |&(index, c): &(usize, char)| {
            // A result may touch the last move, as in `e5*` and `Qf7#1-0`.
            let starts_a_result = match c {
                '*' => !self.format.has_starred_moves,
                '0' | '1' => self.rest[..index].ends_with(['#', '+']),
                _ => false,
            };
            index > 0 && (c.is_whitespace() || "{}()[];$\u{1a}".contains(c) || starts_a_result)
        };
        let end = self.rest.char_indices().find(ends);
        self.take(end.map_or(self.rest.len(), |(index, _)| index))
    }

    fn refuse(&self, reason: Text) -> Refusal {
        Refusal::from(reason).at_line(self.line)
    }

    /// Reads a tag's name and value.
    fn tag(&mut self) -> Result<(String, String), Refusal> {
        let line = self.rest.lines().next().unwrap_or_default();
        let Some(Tag {
            name,
            value,
            length,
        }) = Tag::at_start(line)
        else {
            let wanted = text!(
                r#"a tag, such as [Event "Final"]"#,
                r#"тег, например [Event "Финал"]"#
            );
            return Err(Refusal::expected(wanted, quote(line)).at_line(self.line));
        };
        self.take(length);
        Ok((
            name.to_owned(),
            value.replace(r#"\""#, "\"").replace(r"\\", r"\"),
        ))
    }

    /// Reads a comment or a variation, and puts it on one line.
    fn bracketed(&mut self) -> Result<String, Refusal> {
        let mut depth = 0;
        let mut comment_end = None;
        let mut kept = String::new();
        for (index, mut c) in self.rest.char_indices() {
            match (comment_end, c) {
                // A comment that runs into the next game has lost its bracket.
                (_, '\n') if self.rest[index + 1..].starts_with("[Event ") => break,
                (Some(end), _) if c == end => {
                    comment_end = None;
                    c = '}';
                }
                (Some(_), '}') => c = ')',
                (None, '{') => comment_end = Some('}'),
                (None, ';') => {
                    comment_end = Some('\n');
                    c = '{';
                }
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

    /// Skips the rest of a malformed game.
    fn skip_to_next_game(&mut self) {
        let mut is_past_tags = false;
        let mut length = 0;
        for (index, line) in self.rest.split_inclusive('\n').enumerate() {
            let is_tag = line.starts_with('[') && !line.starts_with("[%");
            if index > 0 && is_tag && (is_past_tags || line.starts_with("[Event ")) {
                break;
            }
            is_past_tags |= !is_tag;
            length += line.len();
        }
        self.take(length);
    }
}

/// A tag as it is written, with its escapes.
struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    /// The bytes from its opening bracket through its closing one.
    length: usize,
}

impl Tag<'_> {
    /// The tag that starts this line, whose first character is a bracket; `None` if it is
    /// malformed.
    fn at_start(line: &str) -> Option<Tag<'_>> {
        let (name, rest) = line[1..].split_once('"')?;
        let name = name.trim();
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_name {
            return None;
        }
        // Real files leave quotation marks unescaped, so a value ends at the one before a bracket.
        let endings = rest.match_indices('"').filter_map(|(end, _)| {
            let after = rest[end + 1..].trim_start().strip_prefix(']')?;
            Some(Tag {
                name,
                value: &rest[..end],
                length: line.len() - after.len(),
            })
        });
        // They leave backslashes unescaped too, so an escaped mark ends a value if no other does.
        let is_escaped =
            |tag: &Tag| (tag.value.len() - tag.value.trim_end_matches('\\').len()) % 2 == 1;
        endings.min_by_key(is_escaped)
    }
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
                Ok(mut record) => {
                    // A game with no result after its moves may have one in its tag.
                    let annotations = &mut record.annotations;
                    let tagged = annotations
                        .tag("Result")
                        .filter(|&tag| self.is_a_result(tag));
                    if annotations
                        .result
                        .as_deref()
                        .is_none_or(|result| result == "*")
                    {
                        annotations.result = Some(tagged.unwrap_or("*").to_owned());
                    }
                    return Some(Ok(record));
                }
            }
        }
    }
}
