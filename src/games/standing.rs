//! How a game stands.

use super::Info;
use crate::ground::{Player, Text};

/// Whether a game goes on, or how it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on, and it is this player's turn; nobody's in a puzzle.
    Playing(Option<Player>),
    Won(Player),
    Draw,
    Solved,
    /// A puzzle is unsolved, and has no move left.
    Stuck,
    /// A real-time game is lost.
    Over,
}

/// A game's status, with the words that tell it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub status: Status,
    /// A sentence or two for the status line.
    pub words: Text,
}

impl Status {
    /// The status as JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Status::Playing(_) => "playing",
            Status::Won(_) => "won",
            Status::Draw => "draw",
            Status::Solved => "solved",
            Status::Stuck => "stuck",
            Status::Over => "over",
        }
    }

    pub fn is_playing(self) -> bool {
        matches!(self, Status::Playing(_))
    }

    pub fn turn(self) -> Option<Player> {
        if let Status::Playing(turn) = self {
            turn
        } else {
            None
        }
    }

    pub fn winner(self) -> Option<Player> {
        if let Status::Won(winner) = self {
            Some(winner)
        } else {
            None
        }
    }

    /// Joins the status to the words that tell it.
    pub fn says(self, words: Text) -> Standing {
        Standing {
            status: self,
            words,
        }
    }
}

impl Standing {
    /// Puts a sentence of news before the words.
    pub fn after(self, news: Text) -> Standing {
        self.status.says(Text::join([news, self.words], " "))
    }
}

impl Info {
    /// What this game calls a player.
    pub(crate) fn side(&self, player: Player) -> Text {
        self.sides
            .as_ref()
            .map_or_else(|| player.name(), |sides| sides[player as usize].clone())
    }

    /// The standing of a game that goes on, such as "White to move."
    pub(crate) fn to_move(&self, player: Player) -> Standing {
        Status::Playing(Some(player)).says(text!(
            "{side} to move.",
            "Ход: {side}.",
            side = self.side(player)
        ))
    }

    /// The standing of a game that is won. `how` is a sentence with no full stop, such as
    /// "Checkmate".
    pub(crate) fn won(&self, player: Player, how: Text) -> Standing {
        Status::Won(player).says(text!(
            "{how}. {side} wins.",
            "{how}. Победа: {side}.",
            how,
            side = self.side(player)
        ))
    }
}
