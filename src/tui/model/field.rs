//! The cursor on a scene whose things are moved by hand: it picks one, and the arrows then move it.

use ratatui::layout::Position;

use super::mouse::is_for;
use super::panel::Row;
use super::{Mode, ModelView, is_blank};
use crate::ground::{Refusal, Text};
use crate::models::{Grip, Handle, Kind, Parameter};
use crate::tui::{Input, Menu};

/// How far from a thing the cursor still picks it, in half blocks.
const REACH: f32 = 5.0;

#[derive(Default)]
pub struct Cursor {
    /// Where it is on the screen. It starts on the first thing.
    pub position: Option<Position>,
    /// Whether it holds the thing of the panel's chosen row.
    pub is_holding: bool,
}

fn row_of(grip: Grip) -> Row {
    Row {
        parameter: grip.parameter,
        index: grip.index,
    }
}

/// Whether two rows are numbers of one thing.
fn are_of_one_thing(first: Row, second: Row) -> bool {
    let length = first.parameter.item_length();
    first.parameter == second.parameter && first.index / length == second.index / length
}

impl ModelView<'_> {
    /// The middle of the thing that the panel's chosen row belongs to.
    pub(super) fn chosen_thing(&self) -> Option<Handle> {
        let row = self.chosen_row();
        let is_it = |handle: &&Handle| {
            handle.is_middle
                && handle
                    .grips
                    .iter()
                    .flatten()
                    .any(|&grip| are_of_one_thing(row_of(grip), row))
        };
        self.targets.handles.iter().find(is_it).copied()
    }

    /// Where the cursor stands: on what it holds, or else where it was left, within the scene.
    pub(super) fn cursor_position(&self) -> Position {
        let scene = self.targets.scene;
        let on_the_thing = self.chosen_thing().map(|thing| scene.position_of(thing.at));
        let free = self.cursor.position.filter(|_| !self.cursor.is_holding);
        let position = free.or(on_the_thing).unwrap_or(scene.area.as_position());
        scene.position_of(scene.point_at(position))
    }

    /// Takes an input while the cursor is on the scene, and tells whether it had a use for it.
    pub(super) fn use_field(&mut self, input: &Input) -> Result<bool, Refusal> {
        let position = self.cursor_position();
        self.cursor.position = Some(position);
        let held = self.chosen_thing().filter(|_| self.cursor.is_holding);
        match (input, held) {
            (&Input::Arrow(right, up), Some(thing)) => {
                for (grip, way) in thing.grips.into_iter().zip([right, -up]) {
                    if let Some(grip) = grip.filter(|_| way != 0) {
                        self.nudge(row_of(grip), way as f64 * grip.gain.signum())?;
                    }
                }
            }
            (&Input::Arrow(right, up), None) => {
                let moved = |line: u16, by: isize| line.saturating_add_signed(by as i16);
                self.cursor.position = Some(Position::new(
                    moved(position.x, right),
                    moved(position.y, -up),
                ));
            }
            (
                &Input::Char(sign @ ('+' | '=' | '-' | '_')),
                Some(Handle {
                    size: Some(size), ..
                }),
            ) => {
                self.nudge(row_of(size), if "+=".contains(sign) { 1.0 } else { -1.0 })?;
            }
            (Input::Enter | Input::Char(' ') | Input::Escape, Some(_)) => {
                self.cursor.is_holding = false;
            }
            (Input::Enter | Input::Char(' '), None) => self.pick(position)?,
            (Input::Char('x'), _) => {
                if held.is_none() {
                    self.pick(position)?;
                }
                self.cursor.is_holding = false;
                self.use_panel(Input::Char('x'))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Takes hold of the thing that is nearest to the cursor.
    fn pick(&mut self, position: Position) -> Result<(), Refusal> {
        let [x, y] = self.targets.scene.point_at(position);
        let distance = |handle: &&Handle| (handle.at[0] - x).hypot(handle.at[1] - y);
        let handles = self
            .targets
            .handles
            .iter()
            .filter(|handle| distance(handle) <= REACH);
        let nearest = handles.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let row =
            nearest.and_then(|handle| self.rows().into_iter().position(|row| is_for(handle, row)));
        self.row = row.ok_or_else(|| {
            text!(
                "there is nothing here; bring the cursor to a thing",
                "здесь ничего нет; подведите курсор к предмету"
            )
        })?;
        self.cursor.is_holding = true;
        Ok(())
    }

    /// Opens a menu of the things that can be added to the scene.
    pub(super) fn offer_things(&mut self) {
        self.offer(text!("Add", "Добавить"), self.run.info.parameters);
    }

    /// Opens a menu of all that these parameters offer.
    pub(super) fn offer(&mut self, title: Text, parameters: &[&'static Parameter]) {
        let mut items = Vec::new();
        let mut offers = Vec::new();
        for &parameter in parameters {
            for (value, name) in parameter.offers {
                items.push((name.capitalised(), Text::default()));
                offers.push((parameter, *value));
            }
        }
        self.mode = Mode::Choosing(Menu::new(title, items, self.lang), offers);
    }

    /// Sets the value that was chosen, or adds the thing and leaves it in the cursor's hold.
    pub(super) fn take_offer(
        &mut self,
        (parameter, offer): (&'static Parameter, &str),
    ) -> Result<(), Refusal> {
        if !matches!(parameter.kind, Kind::List { .. }) {
            self.set(parameter, Some(parameter.parse(offer)?))?;
            self.is_on_scene = is_blank(&self.run);
            return Ok(());
        }
        let numbers = self.numbers(parameter);
        let index = numbers.len();
        self.set(parameter, Some(parameter.with_item(numbers, offer)?))?;
        let is_new = |row: &Row| row.parameter == parameter && row.index == index;
        self.row = self.rows().iter().position(is_new).unwrap_or(self.row);
        self.is_on_scene = true;
        self.cursor.is_holding = true;
        Ok(())
    }
}
