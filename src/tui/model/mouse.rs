//! Clicks and drags: on the panel, on the cells, and on the things that a scene lets be moved.

use ratatui::layout::{Position, Rect};

use super::ModelView;
use super::field::Cursor;
use super::panel::Row;
use crate::ground::Refusal;
use crate::models::{Edit, Handle, Hold};

use crate::tui::picture::Placement;

/// How far from a handle a click still takes it, in half blocks.
const GRASP: f32 = 7.0;
/// The columns from a row's right end that hold `‹`, and `›`.
pub const ARROWS: [u16; 2] = [12, 1];

/// What the last frame put where.
#[derive(Default)]
pub struct Targets {
    pub scene: Placement,
    pub handles: Vec<Handle>,
    pub rows: Rect,
    pub first_row: usize,
    held: Option<Hold>,
}

impl ModelView<'_> {
    /// Takes a click: on a row of the panel, on a cell, or near a handle.
    pub(super) fn press(&mut self, position: Position) -> Result<(), Refusal> {
        let rows = self.targets.rows;
        let point = self.targets.scene.point_at(position);
        self.targets.held = None;
        if rows.contains(position) {
            self.row = self.targets.first_row + usize::from(position.y - rows.y);
            self.is_on_scene = false;
            let arrow = ARROWS
                .iter()
                .position(|&column| (rows.right() - position.x).abs_diff(column) <= 1);
            if let Some(arrow) = arrow {
                self.nudge(self.chosen_row(), [-1.0, 1.0][arrow])?;
            }
            return Ok(());
        }
        if !self.targets.scene.area.contains(position) {
            return Ok(());
        }
        if self.run.info.has_editor {
            self.is_on_scene = true;
            self.edit(Edit::Press(point));
        }
        self.targets.held = Hold::take(&self.targets.handles, point, GRASP, |it| self.numbers(it));
        if self.is_still() {
            self.is_on_scene = true;
            self.cursor = Cursor {
                position: Some(position),
                is_holding: self.targets.held.is_some(),
            };
        }
        if let Some(Hold { handle, .. }) = self.targets.held {
            self.row = self
                .rows()
                .iter()
                .position(|&row| is_for(&handle, row))
                .unwrap_or(self.row);
        }
        Ok(())
    }

    /// Takes a drag, which paints cells or moves the handle that is held.
    pub(super) fn drag(&mut self, position: Position) -> Result<(), Refusal> {
        let point = self.targets.scene.point_at(position);
        if self.run.info.has_editor
            && self.is_on_scene
            && self.targets.scene.area.contains(position)
        {
            self.edit(Edit::Drag(point));
        }
        let Some(held) = self.targets.held else {
            return Ok(());
        };
        for (grip, number) in held.dragged_to(point) {
            self.set_number(
                Row {
                    parameter: grip.parameter,
                    index: grip.index,
                },
                number,
            )?;
        }
        Ok(())
    }
}

/// Whether this handle moves that row's number.
pub fn is_for(handle: &Handle, row: Row) -> bool {
    handle
        .grips
        .iter()
        .flatten()
        .any(|grip| grip.parameter == row.parameter && grip.index == row.index)
}
