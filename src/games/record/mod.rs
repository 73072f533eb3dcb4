//! PGN and PDN, in which other programs keep chess and draughts. The two share their grammar.
//!
//! The main line is played. Comments, glyphs and variations are kept as text, and written out again
//! for as long as the moves before them stand.

mod reader;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AnyGame, Session, Setup};
use crate::i18n::{Text, quote};
use crate::refusal::Refusal;
pub use reader::Records;
pub use writer::write;

pub struct Format {
    pub name: &'static str,
    pub extension: &'static str,
    /// The results of a win for the first player, a win for the second, and a draw.
    pub results: [&'static str; 3],
    /// The tag that names a variant of the game, and the values that mean olymp's rules. The first is
    /// written, unless it is empty. What follows a comma in a value is ignored.
    pub variant: (&'static str, &'static [&'static str]),
    /// The position that needs no `FEN` tag.
    pub usual_start: &'static str,
}

/// What a record holds besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Annotations {
    pub tags: Vec<(String, String)>,
    /// What is written after so many moves.
    remarks: BTreeMap<usize, String>,
    /// The result that ends the moves, which may be a resignation.
    result: Option<String>,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        *self == Annotations::default()
    }

    /// Whether there is nothing here that olymp would not write for any game.
    pub fn is_bare(&self) -> bool {
        let is_ours = |(name, value): &(String, String)| {
            value.starts_with('?') || ["Result", "SetUp", "FEN", "GameType"].contains(&name.as_str())
        };
        self.remarks.is_empty() && !self.tags.is_empty() && self.tags.iter().all(is_ours)
    }

    /// Forgets what was said of the game after so many moves, where it has taken another turn.
    pub(super) fn cut(&mut self, played: usize) {
        self.remarks.split_off(&(played + 1));
        self.result = None;
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }
}

/// One game of a file.
#[derive(Default)]
pub struct Record<'a> {
    /// Where it begins.
    pub line: usize,
    annotations: Annotations,
    moves: Vec<(&'a str, usize)>,
}

impl Record<'_> {
    pub fn replay(
        &self,
        game: &dyn AnyGame,
        format: &Format,
        setup: &Setup,
    ) -> Result<Box<dyn Session>, Refusal> {
        let (tag, ours) = format.variant;
        if let Some(value) = self.annotations.tag(tag) {
            let variant = value.split(',').next().unwrap_or_default().trim();
            if !ours.iter().any(|known| known.eq_ignore_ascii_case(variant)) {
                let other = text!(
                    "{tag} {it} is a variant whose rules olymp does not know",
                    "{tag} {it} — разновидность игры, правил которой olymp не знает",
                    it = quote(value)
                );
                return Err(Refusal::from(other).at_line(self.line));
            }
        }
        let setup = Setup { position: self.annotations.tag("FEN").map(str::to_owned), ..setup.clone() };
        let mut session =
            game.start(&setup).map_err(|refusal| refusal.within(Text::same("FEN")).at_line(self.line))?;
        for &(text, line) in &self.moves {
            if let Err(refusal) = session.replay(text) {
                let round = session.plies().last().map_or(1, |ply| {
                    ply.number + usize::from(ply.player == Some(crate::player::Player::Second))
                });
                return Err(refusal.within(super::session::move_place(round, text)).at_line(line));
            }
        }
        *session.annotations_mut() = self.annotations.clone();
        Ok(session)
    }
}

/// A word of a list of moves without the number before it: `12.Nf3`, `12...Nf6`, or `12.` alone.
pub(super) fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.starts_with(['.', '…']);
    let after = rest.trim_start_matches(['.', '…']);
    // `1.2` is a mistyped move of some other game, and no move's number.
    let is_figure = after.starts_with(|c: char| c.is_ascii_digit()) && !after.starts_with("0-0");
    if is_numbered && !is_figure { after } else { word }
}
