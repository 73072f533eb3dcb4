//! Drawing cells by hand, and moving the window.

use super::pattern::{Pattern, PatternFormat};
use super::tiles::{Area, Cell, Tiles};
use super::{Life, MAX_SAVED, PATTERN, Universe};
use crate::ground::Refusal;
use crate::models::{Settings, Value};
use crate::scene::Point;

/// What the user does to the cells, or to the window on them.
#[derive(Clone, Copy)]
pub enum Edit {
    /// The cursor, right and down.
    Move([i64; 2]),
    /// The window, by thirds of itself.
    Pan([i64; 2]),
    Zoom(i32),
    Fit,
    Toggle,
    /// The mouse is pressed on a point of the scene, or dragged to one.
    Press(Point),
    Drag(Point),
    Clear,
}

impl Edit {
    pub fn changes_cells(self) -> bool {
        matches!(
            self,
            Edit::Toggle | Edit::Press(_) | Edit::Drag(_) | Edit::Clear
        )
    }
}

/// A model whose cells the user places.
pub trait Editor {
    fn edit(&mut self, edit: Edit);

    fn written(&self, format: PatternFormat) -> Result<String, Refusal>;

    /// Makes the present cells those that these settings start with.
    fn keep_as_start(&self, settings: &mut Settings) -> Result<(), Refusal>;
}

impl Life {
    pub(super) fn is_alive(&self, cell: Cell) -> bool {
        self.universe.tiles(Area::sized(cell, [1, 1]), 0).has(cell)
    }
}

impl Editor for Life {
    fn edit(&mut self, edit: Edit) {
        let Some(mut window) = self.window else {
            return;
        };
        let moved = |cell: Cell, by: Cell| {
            [0, 1].map(|axis| (cell[axis] + by[axis]).clamp(-1 << 56, 1 << 56))
        };
        match edit {
            Edit::Move(way) => {
                let by = way.map(|way| way << (-window.zoom).max(0));
                self.cursor = moved(self.cursor, by);
                if !window.area().holds(Area::sized(self.cursor, [1, 1])) {
                    (window.centre, window.is_following) = (self.cursor, false);
                }
            }
            Edit::Pan(way) => {
                let by = [0, 1].map(|axis| way[axis] * (window.area().size()[axis] / 3).max(1));
                (window.centre, self.cursor, window.is_following) =
                    (moved(window.centre, by), moved(self.cursor, by), false);
            }
            Edit::Zoom(by) => {
                window = window.zoomed(by);
                (window.centre, window.is_following) = (self.cursor, false);
            }
            Edit::Fit => {
                window = self
                    .universe
                    .torus
                    .or(self.universe.bounds())
                    .map_or(window, |bounds| window.fitted(bounds, 2));
                (self.cursor, window.is_following) = (window.centre, true);
            }
            Edit::Toggle | Edit::Press(_) | Edit::Drag(_) => {
                if let Edit::Press(point) | Edit::Drag(point) = edit {
                    self.cursor = window.cell_at(point);
                }
                if !matches!(edit, Edit::Drag(_)) {
                    self.is_drawing = !self.is_alive(self.cursor);
                }
                self.universe.set(self.cursor, self.is_drawing);
            }
            Edit::Clear => {
                if let Ok(empty) =
                    Universe::new(Tiles::default(), self.universe.rule(), self.universe.torus)
                {
                    self.universe = empty;
                }
            }
        }
        self.origin.take_if(|_| edit.changes_cells());
        self.window = Some(window);
    }

    fn written(&self, format: PatternFormat) -> Result<String, Refusal> {
        let rule = Some(self.universe.rule());
        let torus = self.universe.torus.map(Area::size);
        Pattern {
            tiles: self.tiles_up_to(MAX_SAVED)?,
            rule,
            torus,
        }
        .write(format)
    }

    fn keep_as_start(&self, settings: &mut Settings) -> Result<(), Refusal> {
        settings.set(
            &PATTERN,
            Value::File {
                name: "✎".into(),
                text: self.written(PatternFormat::Rle)?.into(),
            },
        );
        Ok(())
    }
}
