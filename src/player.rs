//! The two sides of a game.

use crate::i18n::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub fn first_if(condition: bool) -> Player {
        if condition { Player::First } else { Player::Second }
    }

    pub fn other(self) -> Player {
        Player::first_if(self == Player::Second)
    }

    pub fn name(self) -> Text {
        match self {
            Player::First => Text::fixed("first player", "первый игрок"),
            Player::Second => Text::fixed("second player", "второй игрок"),
        }
    }
}
