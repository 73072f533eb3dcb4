//! PGN and PDN, in which other programs keep chess and draughts. The two share their grammar.
//!
//! The main line is played. Comments, glyphs and variations are kept as text, and written out again
//! for as long as the moves before them stand.

mod glyphs;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

use super::annotations::Annotations;
use super::notation::{Format, Opening, move_place, without_number};
use super::{AnyGame, Session, Setup};
use crate::ground::{Player, Refusal, Text, quote};
pub use reader::Records;
pub use writer::write;

/// One game of a file.
#[derive(Default)]
pub struct Record<'a> {
    /// The line of the file on which it begins, from 1.
    pub line: usize,
    annotations: Annotations,
    /// The moves of the main line, each with its line of the file.
    moves: Vec<(&'a str, usize)>,
}

impl Record<'_> {
    /// Adds a comment, a glyph or a variation after the moves that have been read.
    fn remark(&mut self, remark: &str) {
        if remark.is_empty() {
            return;
        }
        let remarks = self
            .annotations
            .remarks
            .entry(self.moves.len())
            .or_default();
        if !remarks.is_empty() {
            remarks.push(' ');
        }
        remarks.push_str(remark);
    }

    /// Plays the game through, and refuses it at the line of its first fault.
    pub fn replay(
        &self,
        game: &dyn AnyGame,
        format: &Format,
        setup: &Setup,
    ) -> Result<Box<dyn Session>, Refusal> {
        let tag = format.variant_tag;
        let ours = format.own_variants;
        if let Some(value) = self.annotations.tag(tag) {
            let variant = value.split(',').next().unwrap_or_default().trim();
            if !ours.iter().any(|known| known.eq_ignore_ascii_case(variant)) {
                let other = text!(
                    "{tag} {value} is a variant whose rules olymp does not know",
                    "{tag} {value} — разновидность игры, правил которой olymp не знает",
                    value = quote(value)
                );
                return Err(Refusal::from(other).at_line(self.line));
            }
        }
        let opening = Opening {
            variant: self.annotations.tag(tag),
            fen: self.annotations.tag("FEN"),
            first_move: self.moves.first().map(|&(text, _)| text),
        };
        let setup = Setup {
            position: (format.start)(opening).map_err(|refusal| refusal.at_line(self.line))?,
            ..setup.clone()
        };
        let mut session = game
            .start(&setup)
            .map_err(|refusal| refusal.within(Text::same("FEN")).at_line(self.line))?;
        for &(text, line) in &self.moves {
            if let Err(refusal) = session.replay(text) {
                let round = match session.plies().last() {
                    None => 1,
                    Some(ply) if ply.player == Some(Player::Second) => ply.number + 1,
                    Some(ply) => ply.number,
                };
                return Err(refusal.within(move_place(round, text)).at_line(line));
            }
        }
        *session.annotations_mut() = self.annotations.clone();
        Ok(session)
    }
}
