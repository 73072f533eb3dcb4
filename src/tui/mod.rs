//! The only code that knows the terminal. A [`View`] turns [`Input`] into frames, and the [`Host`]
//! runs it and puts the terminal back afterwards.

mod board;
mod canvas;
mod game;
mod host;
mod input;
mod menu;
mod sprites;
mod widgets;

use std::time::Duration;

use ratatui::Frame;

pub use canvas::Palette;
pub use game::{GameView, Keeper, Table};
pub use host::{Ending, Host, is_possible};
use input::Input;
pub use menu::Menu;

/// Every view fits this many columns and rows.
const LEAST_SIZE: (u16, u16) = (80, 24);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Stay,
    Leave,
}

pub trait View {
    fn draw(&mut self, frame: &mut Frame, palette: Palette);
    fn handle(&mut self, input: Input) -> Flow;

    /// How soon the view wants an [`Input::Tick`]. With `None` it sleeps until something happens.
    fn pace(&self) -> Option<Duration> {
        None
    }
}
