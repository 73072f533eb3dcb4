//! What a view is told, and the keys of the Russian layout.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

/// The characters of the Russian layout, in the order of the Latin ones on the same keys.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьЖ,";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm:?";

/// One thing that has happened: a key, the mouse, or the passing of time.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Char(char),
    /// A character with Ctrl, already made Latin.
    Control(char),
    /// An arrow, as so many columns to the right and rows up.
    Arrow(isize, isize),
    Enter,
    Escape,
    Backspace,
    Tab,
    /// Any other key, for a view that takes every key. To the rest an arrow comes as
    /// [`Input::Arrow`].
    Key(KeyCode, KeyModifiers),
    Paste(String),
    Click(Position),
    Drag(Position),
    Release,
    /// The wheel has turned by so many rows up.
    Wheel(isize),
    Tick,
}

impl Input {
    /// The input that a terminal's event is, if views have a use for it.
    pub fn of(event: Event) -> Option<Input> {
        Some(match event {
            Event::Key(key) => return Input::of_key(key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Input::Click(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::Drag(MouseButton::Left) => {
                    Input::Drag(Position::new(mouse.column, mouse.row))
                }
                MouseEventKind::Up(MouseButton::Left) => Input::Release,
                MouseEventKind::ScrollUp => Input::Wheel(1),
                MouseEventKind::ScrollDown => Input::Wheel(-1),
                _ => return None,
            },
            Event::Paste(text) => Input::Paste(text),
            _ => return None,
        })
    }

    /// The input that a key is. Letting a key go is none.
    pub fn of_key(key: KeyEvent) -> Option<Input> {
        if key.kind == KeyEventKind::Release {
            return None;
        }
        Some(match key.code {
            // AltGr comes as Ctrl with Alt, and types a character.
            KeyCode::Char(c) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
                Input::Control(latin(c))
            }
            KeyCode::Char(c) => Input::Char(c),
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Backspace => Input::Backspace,
            KeyCode::Tab => Input::Tab,
            code => Input::Key(code, key.modifiers),
        })
    }

    /// The input for a view that needs few keys, and does not mind what is held with them.
    pub fn coarse(self) -> Option<Input> {
        Some(match self {
            Input::Key(KeyCode::Left, _) => Input::Arrow(-1, 0),
            Input::Key(KeyCode::Right, _) => Input::Arrow(1, 0),
            Input::Key(KeyCode::Up, _) => Input::Arrow(0, 1),
            Input::Key(KeyCode::Down, _) => Input::Arrow(0, -1),
            Input::Key(KeyCode::BackTab, _) => Input::Tab,
            Input::Key(KeyCode::F(1), _) => Input::Char('?'),
            Input::Key(..) | Input::Release => return None,
            input => input,
        })
    }

    /// The input as the answer to a question. `н` starts the Russian for no but lies on the key of
    /// Y, so it is neither.
    pub fn into_answer(self) -> Input {
        match self {
            Input::Char('д' | 'Д') => Input::Char('y'),
            Input::Char('н' | 'Н') => Input::Tick,
            input => input.into_command(),
        }
    }

    /// Whether this is the key of that small Latin letter, in either case and on either layout.
    pub fn is_command(&self, letter: char) -> bool {
        matches!(*self, Input::Char(typed) if latin(typed) == letter)
    }

    /// The same input as a command: a letter in either case and on either layout becomes a small
    /// Latin one.
    pub fn into_command(self) -> Input {
        if let Input::Char(c) = self {
            Input::Char(latin(c))
        } else {
            self
        }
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
