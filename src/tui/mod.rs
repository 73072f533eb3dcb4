//! The only code that knows the terminal. A [`View`] turns [`Input`] into frames, and the [`Host`]
//! runs it and puts the terminal back afterwards.

mod arcade;
mod board;
mod canvas;
mod console;
mod doubt;
pub mod editor;
mod game;
mod host;
mod input;
mod menu;
mod model;
mod picture;
mod saving;
mod screen;
mod settings;
mod sprites;
#[cfg(test)]
mod tests;
mod widgets;

use std::time::Duration;

use ratatui::Frame;

pub use arcade::{ArcadeView, Scoreboard};
pub use canvas::Palette;
pub use game::GameView;
pub use host::{Ending, Host, is_possible};
use input::Input;
pub use menu::Menu;
pub use model::{ModelView, Storages, TableFile};
pub use saving::{Question, Storage, file_exists, file_has_changed};

/// Every view fits this many columns and rows.
const LEAST_SIZE: (u16, u16) = (80, 24);

/// Whether a view goes on after an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    Stay,
    Leave,
}

/// One screen of the program, which the [`Host`] draws and gives input to.
pub trait View {
    fn draw(&mut self, frame: &mut Frame, palette: Palette);
    fn handle(&mut self, input: Input) -> Flow;

    /// How soon the view wants an [`Input::Tick`]. With `None` it sleeps until something happens.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// Tells the view that the player cannot see it, so that nothing runs on unseen.
    fn hide(&mut self) {}

    /// Whether it tells all keys apart, and has uses of its own for Ctrl-C and Ctrl-Z.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// The columns and rows that it needs. In a smaller terminal it is hidden.
    fn least_size(&self) -> (u16, u16) {
        LEAST_SIZE
    }
}
