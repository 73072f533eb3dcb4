//! The question that stands between one key and the loss of someone's work.

use super::Input;
use super::widgets::Key;
use crate::ground::Text;

/// What a key would do.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Leave,
    Restart,
    Clear,
}

impl Deed {
    /// The prompt, with nothing typed after it.
    pub fn line(self) -> (Text, &'static str) {
        let question = match self {
            Deed::Leave => text!("This is not saved. Leave? ", "Это не сохранено. Выйти? "),
            Deed::Restart => text!(
                "Give up this game and start anew? ",
                "Бросить эту игру и начать заново? "
            ),
            Deed::Clear => text!("Erase all the cells? ", "Стереть все клетки? "),
        };
        (question, "")
    }

    pub fn keys() -> Vec<Key> {
        vec![("Y", text!("yes", "(Д) да")), ("Esc", text!("no", "нет"))]
    }
}

/// The answer that an input gives. Any other key leaves the question open, since a player may still
/// be pressing the game's keys.
pub fn answer(input: Input) -> Option<bool> {
    match input.into_answer() {
        Input::Char('y') => Some(true),
        Input::Char('n') | Input::Escape => Some(false),
        _ => None,
    }
}
