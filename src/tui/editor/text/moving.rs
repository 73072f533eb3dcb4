//! Moving the cursor and the view, by lines or, where they are wrapped, by rows.

use ratatui::crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Position;

use super::TextEditor;
use crate::editors::text::Buffer;

impl TextEditor {
    pub(super) fn place_at(&self, buffer: &Buffer, position: Position) -> usize {
        match &self.wrapped {
            Some(wrapped) => wrapped.place_at(buffer, position),
            None => self.viewport.place_at(buffer, position),
        }
    }

    pub(super) fn scroll(&mut self, buffer: &Buffer, rows: isize) {
        match &mut self.wrapped {
            Some(wrapped) => wrapped.scroll(buffer, rows),
            None => self.viewport.scroll(buffer, rows),
        }
    }

    /// The place so many rows of the screen below the cursor, in the `goal` column or else its own.
    /// The flag tells that the text ends first, so that the row is the same.
    fn below(&mut self, buffer: &Buffer, down: isize, goal: Option<usize>) -> (usize, bool) {
        let cursor = self.cursor;
        if let Some(wrapped) = &self.wrapped {
            let rows = wrapped.rows(buffer);
            let row = rows.at(cursor);
            let column = *self
                .goal
                .insert(goal.unwrap_or_else(|| rows.column_in(&row, cursor)));
            let other = rows.moved(row.clone(), down);
            return (rows.place_in(&other, column), other == row);
        }
        let line = buffer.line_of(cursor);
        let column = *self
            .goal
            .insert(goal.unwrap_or_else(|| buffer.column_of(cursor)));
        let other = line.saturating_add_signed(down).min(buffer.lines() - 1);
        (buffer.place_at(other, column), other == line)
    }

    /// Moves the cursor by a key. `goal` is the column that moving up and down keeps to.
    pub(super) fn steer(
        &mut self,
        buffer: &Buffer,
        code: KeyCode,
        held: KeyModifiers,
        goal: Option<usize>,
    ) {
        let cursor = self.cursor;
        let line = buffer.line_of(self.cursor);
        let is_far = held.contains(KeyModifiers::CONTROL);
        let is_selecting = held.contains(KeyModifiers::SHIFT);
        let dropped = self
            .selection(buffer)
            .filter(|_| !is_selecting && !self.is_block);
        let page = self
            .wrapped
            .as_ref()
            .map_or(&self.viewport.room, |wrapped| &wrapped.room)
            .page();
        let mut down = |rows: isize| {
            if rows.abs() > 1 {
                self.scroll(buffer, rows);
            }
            match self.below(buffer, rows, goal) {
                (_, true) if is_selecting && rows < 0 => 0,
                (_, true) if is_selecting => buffer.end(),
                (place, _) => place,
            }
        };
        let place = match code {
            KeyCode::Left if is_far => buffer.previous_word(cursor),
            KeyCode::Right if is_far => buffer.next_word(cursor),
            KeyCode::Home if is_far => 0,
            KeyCode::End if is_far => buffer.end(),
            KeyCode::Left => dropped.map_or(buffer.before(cursor), |selection| selection.start),
            KeyCode::Right => dropped.map_or(buffer.after(cursor), |selection| selection.end),
            KeyCode::Home => buffer.line(line).start,
            KeyCode::End => buffer.line(line).end,
            KeyCode::Up => down(-1),
            KeyCode::Down => down(1),
            KeyCode::PageUp => down(-page),
            KeyCode::PageDown => down(page),
            _ => return,
        };
        self.go(place, is_selecting);
    }
}
