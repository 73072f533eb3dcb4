//! A game as a picture of its end, or as a film of all its moves.

use super::{Outcome, Session};
use crate::ground::{Lang, Player, Refusal, RefusalKind, Text};
use crate::scene::{Drawing, MAX_FRAMES};

/// How long a film shows a position, in hundredths of a second.
const POSITION_TIME: u16 = 70;
/// How long a position is shown in a long film, or after a move that was shown under way.
const HURRIED_TIME: u16 = 25;
/// How long one frame of a move under way is shown.
const MOTION_TIME: u16 = 3;
/// A film of more moves than this hurries, and leaves out the moves' motion.
const LEISURELY_MOVES: usize = 64;

impl Outcome {
    /// The board at the end, after the solution if one was asked for.
    pub fn drawing(&self, lang: Lang) -> Result<Drawing, Refusal> {
        Ok(captioned(&*self.solved()?, lang))
    }

    /// The frames of the whole game, each with its time in hundredths of a second.
    pub(crate) fn film(&self, lang: Lang) -> Result<Vec<(Drawing, u16)>, Refusal> {
        let last = self.table.session.played() + self.solution_moves().len();
        if last >= MAX_FRAMES {
            let wanted = text!(
                "fewer than {MAX_FRAMES} moves for a GIF",
                "меньше {MAX_FRAMES} ходов для GIF"
            );
            return Err(Refusal::expected(wanted, Text::same(last)).of_kind(RefusalKind::PastLimit));
        }
        let is_leisurely = last <= LEISURELY_MOVES;
        let mut session = self.solved()?;
        let mut frames = Vec::new();
        for played in 0..=last {
            self.table.effort.work.check()?;
            session.go_to(played);
            let motion = if is_leisurely {
                session.motion()
            } else {
                Vec::new()
            };
            for board in &motion {
                let mut drawing = board.clone().in_language(lang).drawing();
                drawing.caption(&last_move(&*session));
                frames.push((drawing, MOTION_TIME));
            }
            let time = if is_leisurely && motion.is_empty() {
                POSITION_TIME
            } else {
                HURRIED_TIME
            };
            frames.push((captioned(&*session, lang), time));
        }
        Ok(frames)
    }
}

/// The last move with its number, as in `12… Nf6`.
fn last_move(session: &dyn Session) -> String {
    let Some(ply) = session.plies()[..session.played()].last() else {
        return String::new();
    };
    let dots = if ply.player == Some(Player::Second) {
        "…"
    } else {
        "."
    };
    format!("{}{dots} {}", ply.number, ply.name)
}

fn captioned(session: &dyn Session, lang: Lang) -> Drawing {
    let standing = session.standing().words.capitalised();
    let mut drawing = session.board().in_language(lang).drawing();
    drawing.caption(format!("{}\n{}", last_move(session), standing.get(lang)).trim_start());
    drawing
}
