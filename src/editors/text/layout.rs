//! Characters as a reader sees them: a letter with its accents is one glyph, of one or two columns.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Buffer;
use crate::ground::is_hidden;

/// The distance between tab stops, in columns.
const TAB: usize = 4;
/// Past this many characters into a line, each counts as one column, so that finding a column never
/// takes longer than this. What is on the screen still has its true widths.
const MEASURED: usize = 1000;
/// A pile of more accents than this is cut into several glyphs.
const LONGEST_GLYPH: usize = 32;
/// A jump by a word goes at most this many characters.
const LONGEST_WORD: usize = 1000;

/// What a reader takes for one character.
pub struct Glyph {
    /// The places of its characters in the text.
    pub span: Range<usize>,
    pub column: usize,
    pub width: usize,
    /// What to print for it, which is safe for a terminal.
    pub shown: String,
    /// Whether it is shown otherwise than it is written, as a control character is.
    pub is_stand_in: bool,
}

/// What is shown for a character that would command the terminal.
pub fn stand_in(c: char) -> Option<String> {
    match c {
        '\0'..='\x1f' | '\x7f' => Some(format!("^{}", char::from(c as u8 ^ 0x40))),
        _ => is_hidden(c).then(|| format!("<{:04X}>", u32::from(c))),
    }
}

/// The glyphs of one line's characters, the first of which is at `place` and `column`.
pub fn glyphs(
    chars: impl Iterator<Item = char>,
    mut place: usize,
    mut column: usize,
) -> impl Iterator<Item = Glyph> {
    let mut chars = chars.peekable();
    std::iter::from_fn(move || {
        let first = chars.next()?;
        let start = place;
        let mut cluster = String::from(first);
        let joins = |cluster: &str, next: char| {
            next >= '\u{300}' && format!("{cluster}{next}").graphemes(true).count() == 1
        };
        place += 1;
        while let Some(next) =
            chars.next_if(|&next| place - start < LONGEST_GLYPH && joins(&cluster, next))
        {
            cluster.push(next);
            place += 1;
        }
        let (shown, is_stand_in) = match stand_in(first) {
            _ if first == '\t' => (" ".repeat(TAB - column % TAB), false),
            Some(shown) => (shown, true),
            None if cluster.width() == 0 => (format!("◌{cluster}"), true),
            None => (cluster, false),
        };
        let width = shown.width();
        column += width;
        Some(Glyph {
            span: start..place,
            column: column - width,
            width,
            shown,
            is_stand_in,
        })
    })
}

impl Buffer {
    pub fn glyphs(&self, span: Range<usize>, column: usize) -> impl Iterator<Item = Glyph> {
        glyphs(self.rope.slice(span.clone()).chars(), span.start, column)
    }

    /// The column of a place on its line, from 0.
    pub fn column_of(&self, place: usize) -> usize {
        let start = self.whole_line(self.line_of(place)).start;
        let measured = place.min(start + MEASURED);
        self.glyphs(start..measured, 0)
            .map(|glyph| glyph.width)
            .sum::<usize>()
            + place
            - measured
    }

    /// The start of the glyph that covers this column, or the line's end.
    pub fn place_at(&self, line: usize, column: usize) -> usize {
        let Range { start, end } = self.line(line);
        let measured = end.min(start + MEASURED);
        let mut reached = 0;
        for glyph in self.glyphs(start..measured, 0) {
            reached += glyph.width;
            if reached > column {
                return glyph.span.start;
            }
        }
        self.snapped(end.min(measured + column - reached))
    }

    /// The glyphs of a line, from the one that covers this column.
    pub fn row(&self, line: usize, column: usize) -> impl Iterator<Item = Glyph> {
        let start = self.place_at(line, column);
        let end = self.line(line).end;
        self.glyphs(
            start..end,
            if start < end {
                self.column_of(start)
            } else {
                column
            },
        )
    }

    /// The place one glyph on. A line end is one glyph.
    pub fn after(&self, place: usize) -> usize {
        let line = self.line_of(place);
        let rest = place..self.line(line).end.max(place);
        self.glyphs(rest, 0)
            .next()
            .map_or(self.whole_line(line).end, |glyph| glyph.span.end)
    }

    /// The place one glyph back.
    pub fn before(&self, place: usize) -> usize {
        let Some(last) = place.checked_sub(1) else {
            return 0;
        };
        let Range { start, end } = self.line(self.line_of(last));
        if last >= end {
            return end;
        }
        let window = start.max(place.saturating_sub(2 * LONGEST_GLYPH))..place;
        self.glyphs(window, 0)
            .last()
            .map_or(last, |glyph| glyph.span.start)
    }

    /// The start of the glyph that the place is in.
    pub fn snapped(&self, place: usize) -> usize {
        if place < self.end() {
            self.before(place + 1)
        } else {
            self.end()
        }
    }

    /// The place at the end of this word, or of the next one.
    pub fn next_word(&self, place: usize) -> usize {
        self.snapped(place + past_a_word(self.rope.chars_at(place)))
    }

    /// The place at the start of this word, or of the one before.
    pub fn previous_word(&self, place: usize) -> usize {
        self.snapped(place - past_a_word(self.rope.chars_at(place).reversed()))
    }
}

/// How many characters it takes to reach a word and pass it.
fn past_a_word(chars: impl Iterator<Item = char>) -> usize {
    let mut has_begun = false;
    let mut passed = 0;
    for c in chars.take(LONGEST_WORD) {
        let is_accent = ('\u{300}'..'\u{370}').contains(&c);
        if c.is_alphanumeric() || c == '_' || is_accent {
            has_begun = true;
        } else if has_begun {
            break;
        }
        passed += 1;
    }
    passed
}
