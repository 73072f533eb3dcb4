//! The helpers of the views' tests.

use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::{Input, Palette, Storage, View};
use crate::ground::Text;

/// A storage on which every save fails.
pub struct Nowhere;

impl<T: ?Sized> Storage<T> for Nowhere {
    fn name(&self) -> String {
        "game.json".into()
    }

    fn objection(&self, _: &T, _: &str) -> Result<Option<Text>, Text> {
        Ok(None)
    }

    fn keep(&mut self, _: &T, name: &str) -> Result<Text, Text> {
        Err(Text::same(name))
    }
}

/// Draws a view, and returns all its characters with no line ends.
pub fn screen(view: &mut dyn View, (width, height): (u16, u16), palette: Palette) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view.draw(frame, palette)).unwrap();
    terminal
        .backend()
        .buffer()
        .content()
        .iter()
        .map(|cell| cell.symbol())
        .collect()
}

/// Presses keys: `<>^v` are the arrows, `.` is Enter and `~` is Escape.
pub fn press(view: &mut dyn View, keys: &str) {
    for key in keys.chars() {
        view.handle(match key {
            '<' => Input::Arrow(-1, 0),
            '>' => Input::Arrow(1, 0),
            '^' => Input::Arrow(0, 1),
            'v' => Input::Arrow(0, -1),
            '.' => Input::Enter,
            '~' => Input::Escape,
            _ => Input::Char(key),
        });
    }
}
