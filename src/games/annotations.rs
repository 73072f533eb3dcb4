//! The tags, comments and result that a game brings from a PGN or PDN file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a record holds besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Annotations {
    /// Each tag's name and value, in the file's order.
    pub tags: Vec<(String, String)>,
    /// The comments, glyphs and variations, by the number of moves before them.
    pub remarks: BTreeMap<usize, String>,
    /// The result that ends the moves, which may be a resignation.
    pub result: Option<String>,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        *self == Annotations::default()
    }

    /// Whether there is nothing here that olymp would not write for any game.
    pub fn is_bare(&self) -> bool {
        let is_ours = |(name, value): &(String, String)| {
            value.starts_with('?')
                || ["Result", "SetUp", "FEN", "GameType"].contains(&name.as_str())
        };
        self.remarks.is_empty() && !self.tags.is_empty() && self.tags.iter().all(is_ours)
    }

    /// Forgets what was said of the game after so many moves, where it has taken another turn.
    pub fn cut(&mut self, played: usize) {
        self.remarks.split_off(&(played + 1));
        self.result = None;
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }
}
