//! What a view is told, and the keys of the Russian layout.

use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьЖ,";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm:?";

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Char(char),
    /// With Ctrl, and already Latin.
    Control(char),
    /// So many columns to the right and rows up.
    Arrow(isize, isize),
    Enter,
    Escape,
    Backspace,
    Tab,
    Paste(String),
    Click(Position),
    Drag(Position),
    /// Rows up.
    Wheel(isize),
    Tick,
}

impl Input {
    pub fn of(event: Event) -> Option<Input> {
        Some(match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                // AltGr comes as Ctrl with Alt, and types a character.
                KeyCode::Char(c) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
                    Input::Control(latin(c))
                }
                KeyCode::Char(c) => Input::Char(c),
                KeyCode::Left => Input::Arrow(-1, 0),
                KeyCode::Right => Input::Arrow(1, 0),
                KeyCode::Up => Input::Arrow(0, 1),
                KeyCode::Down => Input::Arrow(0, -1),
                KeyCode::Enter => Input::Enter,
                KeyCode::Esc => Input::Escape,
                KeyCode::Backspace => Input::Backspace,
                KeyCode::Tab | KeyCode::BackTab => Input::Tab,
                KeyCode::F(1) => Input::Char('?'),
                _ => return None,
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Input::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::Drag(MouseButton::Left) => {
                    Input::Drag(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Input::Wheel(1),
                MouseEventKind::ScrollDown => Input::Wheel(-1),
                _ => return None,
            },
            Event::Paste(text) => Input::Paste(text),
            _ => return None,
        })
    }

    /// The same input as a command: a letter in either case and on either layout becomes a small Latin one.
    pub fn into_command(self) -> Input {
        if let Input::Char(c) = self { Input::Char(latin(c)) } else { self }
    }
}

fn latin(typed: char) -> char {
    let small = typed.to_lowercase().next().unwrap_or(typed);
    RUSSIAN
        .chars()
        .zip(LATIN.chars())
        .find(|&(russian, _)| russian == typed || russian == small)
        .map_or(small, |(_, latin)| latin)
}
