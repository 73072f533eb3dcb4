//! Clicks and drags: on the panel, on the cells, and on the things that a scene lets be moved.

use ratatui::layout::{Position, Rect};

use super::ModelView;
use super::panel::Row;
use crate::ground::Refusal;
use crate::models::{Edit, Handle};
use crate::scene::Point;
use crate::tui::picture::Placement;

/// How far from a handle a click still takes it, in half blocks.
const GRASP: f32 = 7.0;
/// A dragged number moves in these shares of a key's nudge.
const FINENESS: f64 = 0.2;
/// The columns from a row's right end that hold `‹`, and `›`.
pub const ARROWS: [u16; 2] = [10, 1];

/// What the last frame put where.
#[derive(Default)]
pub struct Targets {
    pub scene: Placement,
    pub handles: Vec<Handle>,
    pub rows: Rect,
    pub first_row: usize,
    held: Option<Held>,
}

/// A handle that the mouse holds.
#[derive(Clone, Copy)]
struct Held {
    handle: Handle,
    /// Where it was taken.
    from: Point,
    /// The numbers that it moves, as they were then.
    numbers: [f64; 2],
}

impl ModelView<'_> {
    /// Takes a click: on a row of the panel, on a cell, or near a handle.
    pub(super) fn press(&mut self, position: Position) -> Result<(), Refusal> {
        let rows = self.targets.rows;
        let point = self.targets.scene.point_at(position);
        self.targets.held = None;
        if rows.contains(position) {
            self.row = self.targets.first_row + usize::from(position.y - rows.y);
            self.is_on_cells = false;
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
            self.is_on_cells = true;
            self.edit(Edit::Press(point));
        }
        let distance = |handle: &&Handle| (handle.at[0] - point[0]).hypot(handle.at[1] - point[1]);
        let nearest = self
            .targets
            .handles
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(&handle) = nearest.filter(|handle| distance(handle) <= GRASP) {
            let numbers = handle.grips.map(|grip| {
                grip.and_then(|grip| self.numbers(grip.parameter).get(grip.index).copied())
            });
            self.targets.held = Some(Held {
                handle,
                from: point,
                numbers: numbers.map(Option::unwrap_or_default),
            });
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
        if self.is_on_cells && self.targets.scene.area.contains(position) {
            self.edit(Edit::Drag(point));
        }
        let Some(Held {
            handle,
            from,
            numbers,
        }) = self.targets.held
        else {
            return Ok(());
        };
        for (axis, grip) in (0..2).filter_map(|axis| Some((axis, handle.grips[axis]?))) {
            let notch = grip
                .parameter
                .span(grip.index)
                .map_or(1.0, |span| span.nudge * FINENESS);
            let gained = (f64::from(point[axis] - from[axis]) * grip.gain / notch).round() * notch;
            self.set_number(
                Row {
                    parameter: grip.parameter,
                    index: grip.index,
                },
                numbers[axis] + gained,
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
