//! A long line as several rows of the screen, broken after spaces. The text itself is not changed.

use std::ops::Range;

use super::Buffer;

/// A row also ends after each so many characters of its line, so that finding the row of a place
/// never lays out more than this.
const STRETCH: usize = 4096;

/// The rows of a text at some width. A row is a span of places, without any line end.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub buffer: &'a Buffer,
    /// The columns of a row. A space that ends it may take one more.
    pub width: usize,
}

impl Rows<'_> {
    /// The stretch of its line that a place is in. The line's end is in the last one.
    fn stretch_at(self, place: usize) -> Range<usize> {
        let line = self.buffer.line(self.buffer.line_of(place));
        let border = |count: usize| match line.start + count * STRETCH {
            past if past >= line.end => line.end,
            inside => self.buffer.snapped(inside),
        };
        let last = line.len().saturating_sub(1) / STRETCH;
        let mut index = last.min((place - line.start) / STRETCH);
        // A border that falls inside a glyph is moved back to its start.
        if index < last && place >= border(index + 1) {
            index += 1;
        }
        border(index)..border(index + 1)
    }

    /// The row that starts at a place, in a stretch that goes on to `end`.
    fn starting(self, start: usize, end: usize) -> Range<usize> {
        let mut after_space = None;
        for glyph in self.buffer.glyphs(start..end, 0) {
            let is_a_space = glyph.shown.starts_with(' ');
            let room = self.width + usize::from(is_a_space && glyph.span.end < end);
            if glyph.column > 0 && glyph.column + glyph.width > room {
                return start..after_space.unwrap_or(glyph.span.start);
            }
            if is_a_space {
                after_space = Some(glyph.span.end);
            }
        }
        start..end
    }

    /// The row that a place is in.
    pub fn at(self, place: usize) -> Range<usize> {
        let stretch = self.stretch_at(place);
        let mut row = self.starting(stretch.start, stretch.end);
        while row.end <= place && row.end < stretch.end {
            row = self.starting(row.end, stretch.end);
        }
        row
    }

    /// Whether a row is the last of its line.
    pub fn ends_its_line(self, row: &Range<usize>) -> bool {
        row.end == self.buffer.line(self.buffer.line_of(row.start)).end
    }

    pub fn after(self, row: &Range<usize>) -> Option<Range<usize>> {
        if !self.ends_its_line(row) {
            return Some(self.starting(row.end, self.stretch_at(row.end).end));
        }
        let line = self.buffer.line_of(row.start) + 1;
        (line < self.buffer.lines()).then(|| self.at(self.buffer.line(line).start))
    }

    pub fn before(self, row: &Range<usize>) -> Option<Range<usize>> {
        (row.start > 0).then(|| self.at(self.buffer.before(row.start)))
    }

    /// The row so many down, or up, stopping at the ends of the text.
    pub fn moved(self, row: Range<usize>, down: isize) -> Range<usize> {
        let step = if down < 0 { Rows::before } else { Rows::after };
        let rows = std::iter::successors(Some(row.clone()), |row| step(self, row));
        rows.take(down.unsigned_abs() + 1).last().unwrap_or(row)
    }

    /// The column of a place in its row.
    pub fn column_in(self, row: &Range<usize>, place: usize) -> usize {
        let before = self.buffer.glyphs(row.start..place, 0);
        before.map(|glyph| glyph.width).sum()
    }

    /// The start of the glyph of a row that covers this column, or the row's last place.
    pub fn place_in(self, row: &Range<usize>, column: usize) -> usize {
        let mut glyphs = self.buffer.glyphs(row.clone(), 0);
        match glyphs.find(|glyph| glyph.column + glyph.width > column) {
            Some(glyph) => glyph.span.start,
            None if self.ends_its_line(row) => row.end,
            None => self.buffer.before(row.end),
        }
    }
}
