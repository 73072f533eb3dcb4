//! The part of a text that a window shows.

use std::ops::Range;

use ratatui::Frame;
use ratatui::buffer::Buffer as Cells;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::room::Room;
use crate::editors::text::{Buffer, Glyph};

/// The part of a text that is in sight, from the line `top` and the column `left`.
#[derive(Clone, Default)]
pub struct Viewport {
    top: usize,
    left: usize,
    pub room: Room,
}

impl Viewport {
    pub fn scroll(&mut self, buffer: &Buffer, lines: isize) {
        self.top = self
            .top
            .saturating_add_signed(lines)
            .min(buffer.lines().saturating_sub(self.room.area.height.into()));
    }

    /// The glyphs in sight, each with its distance from the left edge.
    fn row(&self, buffer: &Buffer, line: usize) -> impl Iterator<Item = (u16, Glyph)> {
        let left = self.left;
        let width = usize::from(self.room.area.width);
        let glyphs = buffer
            .row(line, left)
            .take_while(move |glyph| glyph.column + glyph.width <= left + width);
        glyphs.filter_map(move |glyph| Some((glyph.column.checked_sub(left)? as u16, glyph)))
    }

    /// How far from the left edge a place is, if it is in sight.
    fn offset(&self, buffer: &Buffer, place: usize) -> Option<u16> {
        let mut end = (buffer.column_of(place) == self.left).then_some(0);
        for (offset, glyph) in self.row(buffer, buffer.line_of(place)) {
            if glyph.span.contains(&place) {
                return Some(offset);
            } else if glyph.span.end == place {
                end = Some(offset + glyph.width as u16);
            }
        }
        end.filter(|&offset| offset < self.room.area.width)
    }

    /// The place in the text that a click or a drag here means.
    pub fn place_at(&self, buffer: &Buffer, Position { x, y }: Position) -> usize {
        // A drag past the top or the bottom scrolls by a line.
        let down =
            (y as isize - self.room.area.y as isize).clamp(-1, self.room.area.height as isize);
        let line = self.top.saturating_add_signed(down).min(buffer.lines() - 1);
        let x = x.saturating_sub(self.room.area.x);
        let under = self
            .row(buffer, line)
            .find(|(offset, glyph)| offset + glyph.width as u16 > x);
        under.map_or_else(
            || buffer.place_at(line, self.left + usize::from(x)),
            |(_, glyph)| glyph.span.start,
        )
    }

    /// Scrolls to bring the cursor into sight. After a far jump, its line is put in the middle.
    fn follow(&mut self, buffer: &Buffer, cursor: usize) {
        let line = buffer.line_of(cursor);
        let height = usize::from(self.room.area.height);
        if line + height < self.top || line > self.top + 2 * height {
            self.top = line
                .saturating_sub(height / 2)
                .min(buffer.lines().saturating_sub(height));
        }
        self.top = self.top.clamp((line + 1).saturating_sub(height), line);
        let column = buffer.column_of(cursor);
        let width = usize::from(self.room.area.width);
        for left in [self.left].into_iter().chain(
            [3 * width / 4, width / 4, width / 10, 0].map(|back| column.saturating_sub(back)),
        ) {
            self.left = left;
            if self.offset(buffer, cursor).is_some() {
                break;
            }
        }
    }

    /// Draws the lines in sight with their numbers, and the cursor if the window has the focus.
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
        let cells = frame.buffer_mut();
        for (y, line) in (area.y..area.bottom()).zip(self.top..buffer.lines()) {
            draw_number(cells, line, window.x..area.x, y);
            for (offset, glyph) in self.row(buffer, line) {
                draw_glyph(cells, &glyph, &selection, Position::new(area.x + offset, y));
            }
            let end = buffer.line(line).end;
            match self.offset(buffer, end) {
                Some(offset) if selection.contains(&end) => {
                    cells.set_string(area.x + offset, y, " ", Style::new().reversed());
                }
                None if buffer.column_of(end) > self.left => {
                    cells.set_string(area.x - 1, y, "›", Style::new().dim());
                }
                _ => {}
            }
        }
        let down = buffer
            .line_of(cursor)
            .checked_sub(self.top)
            .filter(|&down| has_focus && down < area.height.into());
        if let Some((down, offset)) = down.zip(self.offset(buffer, cursor)) {
            frame.set_cursor_position((area.x + offset, area.y + down as u16));
        }
    }
}

/// Draws a line's number in the columns of the margin.
pub fn draw_number(cells: &mut Cells, line: usize, margin: Range<u16>, y: u16) {
    let number = format!("{:>1$}", line + 1, margin.len() - 1);
    cells.set_string(margin.start, y, number, Style::new().dim());
}

pub fn draw_glyph(cells: &mut Cells, glyph: &Glyph, selection: &Range<usize>, at: Position) {
    let mut style = Style::new();
    if selection.contains(&glyph.span.start) {
        style = style.reversed();
    }
    if glyph.is_stand_in {
        style = style.underlined();
    }
    cells.set_string(at.x, at.y, &glyph.shown, style);
}
