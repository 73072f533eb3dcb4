//! The room that a window gives its text, whether long lines are wrapped or cut.

use ratatui::layout::Rect;

use crate::editors::text::Buffer;

/// Where a text was last drawn, and what was brought into sight then.
#[derive(Clone)]
pub struct Room {
    /// The area of the text, without the line numbers.
    pub area: Rect,
    /// The cursor and the revision last scrolled to: the wheel may take the view away from them.
    followed: Option<(usize, usize)>,
}

impl Default for Room {
    /// The room in a terminal of 80×24, for keys that come before the first frame.
    fn default() -> Room {
        Room {
            area: Rect::new(0, 0, 76, 21),
            followed: None,
        }
    }
}

impl Room {
    /// How many rows PgUp and PgDn go.
    pub fn page(&self) -> isize {
        (self.area.height as isize - 1).max(2)
    }

    /// Takes what a window leaves beside the line numbers. Returns whether the cursor must be
    /// brought into sight, because it, the text or the window has changed.
    pub fn renew(&mut self, buffer: &Buffer, cursor: usize, window: Rect) -> bool {
        let digits = (buffer.lines().ilog10() as u16 + 1).max(3);
        let area = Rect {
            x: window.x + digits + 1,
            width: window.width - digits - 1,
            ..window
        };
        let followed = Some((cursor, buffer.revision()));
        let has_changed = area != self.area || followed != self.followed;
        *self = Room { area, followed };
        has_changed
    }
}
