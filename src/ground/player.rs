//! The two sides of a game.

use crate::ground::Text;

/// One of the two players, by who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// The player who makes the first move.
    First,
    /// The player who answers it.
    Second,
}

impl Player {
    /// The first player if the condition holds, and otherwise the second.
    pub(crate) fn first_if(condition: bool) -> Player {
        if condition {
            Player::First
        } else {
            Player::Second
        }
    }

    pub(crate) fn other(self) -> Player {
        Player::first_if(self == Player::Second)
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Player::First => Text::fixed("first player", "первый игрок"),
            Player::Second => Text::fixed("second player", "второй игрок"),
        }
    }
}
