//! Drawings that are made of square cells, which a terminal shows in whole characters.

use super::{Anchor, Colour, Drawing};

/// A cell's side, in pixels.
pub const CELL: f32 = 20.0;

impl Drawing {
    /// A dark field of this many cells.
    pub(crate) fn grid(columns: usize, rows: usize) -> Drawing {
        Drawing {
            pitch: Some(CELL),
            ..Drawing::filled(columns as f32 * CELL, rows as f32 * CELL, Colour::NIGHT)
        }
    }

    /// A field with a wall all round, so that the first free cell is `[1, 1]`.
    pub(crate) fn walled_grid(columns: usize, rows: usize) -> Drawing {
        let mut drawing = Drawing::grid(columns + 2, rows + 2);
        drawing.cells([0, 0], [columns + 2, rows + 2], Colour::WALL);
        drawing.cells([1, 1], [columns, rows], Colour::NIGHT);
        drawing
    }

    /// Fills a rectangle of cells, which count from the top left.
    pub(crate) fn cells(&mut self, corner: [usize; 2], size: [usize; 2], colour: Colour) {
        self.rectangle(
            corner.map(|cells| cells as f32 * CELL),
            size.map(|cells| cells as f32 * CELL),
            0.0,
            colour,
        );
    }

    /// Fills one cell. `sign` is two characters or none, and tells the cell from others without its
    /// colour.
    pub(crate) fn cell(&mut self, place: [usize; 2], colour: Colour, sign: &str) {
        let corner = place.map(|cells| cells as f32 * CELL);
        self.rectangle(corner, [CELL; 2], 0.2 * CELL, colour);
        if !sign.is_empty() {
            self.text(
                sign,
                corner.map(|edge| edge + CELL / 2.0),
                Anchor::Middle,
                0.6 * CELL,
                colour.ink(),
            );
        }
    }
}
