//! The part of a text that a window shows while long lines are wrapped.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::look::{draw_glyph, draw_number};
use super::room::Room;
use crate::editors::text::{Buffer, Rows};

/// The rows of a wrapped text that are in sight.
#[derive(Clone, Default)]
pub struct Wrapped {
    /// A place in the first row in sight.
    top: usize,
    pub room: Room,
}

impl Wrapped {
    /// The text's rows. They leave the last column for the cursor.
    pub fn rows<'a>(&self, buffer: &'a Buffer) -> Rows<'a> {
        Rows {
            buffer,
            width: usize::from(self.room.area.width) - 1,
        }
    }

    /// The row so many down from the top of the window.
    fn row(&self, buffer: &Buffer, down: isize) -> Range<usize> {
        let rows = self.rows(buffer);
        rows.moved(rows.at(buffer.snapped(self.top)), down)
    }

    fn in_sight(&self, buffer: &Buffer) -> impl Iterator<Item = Range<usize>> {
        let rows = self.rows(buffer);
        std::iter::successors(Some(self.row(buffer, 0)), move |row| rows.after(row))
            .take(self.room.area.height.into())
    }

    /// Scrolls by rows, but not so far that the last one leaves the bottom.
    pub fn scroll(&mut self, buffer: &Buffer, down: isize) {
        self.top = self.row(buffer, down).start;
        let blank = usize::from(self.room.area.height) - self.in_sight(buffer).count();
        self.top = self.row(buffer, -(blank as isize)).start;
    }

    /// The place in the text that a click or a drag here means.
    pub fn place_at(&self, buffer: &Buffer, Position { x, y }: Position) -> usize {
        // A drag past the top or the bottom scrolls by a row.
        let down =
            (y as isize - self.room.area.y as isize).clamp(-1, self.room.area.height as isize);
        let column = x.saturating_sub(self.room.area.x).into();
        self.rows(buffer).place_in(&self.row(buffer, down), column)
    }

    /// Scrolls to bring the cursor into sight. After a jump, its row is put in the middle.
    fn follow(&mut self, buffer: &Buffer, cursor: usize) {
        let row = self.rows(buffer).at(cursor);
        let height = self.room.area.height as isize;
        if self.in_sight(buffer).any(|seen| seen == row) {
            return;
        }
        if row == self.row(buffer, -1) {
            self.top = row.start;
        } else if row == self.row(buffer, height) {
            self.top = self.row(buffer, 1).start;
        } else {
            self.top = row.start;
            self.scroll(buffer, -height / 2);
        }
    }

    /// Draws the rows in sight with their lines' numbers, and the cursor if the window has the
    /// focus.
    pub fn draw(
        &mut self,
        buffer: &Buffer,
        cursor: usize,
        selection: Range<usize>,
        frame: &mut Frame,
        window: Rect,
        has_focus: bool,
    ) {
        if self.room.renew(buffer, cursor, window) {
            self.follow(buffer, cursor);
        }
        let area = self.room.area;
        let rows = self.rows(buffer);
        for (row, y) in self.in_sight(buffer).zip(area.y..) {
            let at = |column: usize| Position::new(area.x + column.min(rows.width) as u16, y);
            let cells = frame.buffer_mut();
            let line = buffer.line_of(row.start);
            if row.start == buffer.line(line).start {
                draw_number(cells, line, window.x..area.x, y);
            }
            for glyph in buffer.glyphs(row.clone(), 0) {
                draw_glyph(cells, &glyph, &selection, at(glyph.column));
            }
            let has_the_end = rows.ends_its_line(&row);
            if has_the_end && selection.contains(&row.end) {
                cells[at(rows.column_in(&row, row.end))].set_style(Style::new().reversed());
            }
            if has_focus && (row.contains(&cursor) || (has_the_end && cursor == row.end)) {
                frame.set_cursor_position(at(rows.column_in(&row, cursor)));
            }
        }
    }
}
