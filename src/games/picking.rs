//! How a player makes a move by picking squares, in the terminal or on the page.

use super::{Pick, Session};
use crate::ground::Text;
use crate::scene::{Board, Mark, Paper, Square};

/// What one more picked square comes to.
pub enum Picking {
    /// These squares are now picked, and name no move yet.
    Squares(Vec<Square>),
    /// One move, or several to choose from, each by its name.
    Moves(Vec<String>),
    /// The square is not taken, and the text names the rule.
    Refused(Text),
}

impl dyn Session + '_ {
    /// Adds a square to those `picked`. Picking the last one again drops them all.
    pub fn pick_next(&self, picked: &[Square], square: Square) -> Picking {
        let squares = [picked, &[square]].concat();
        match self.pick(&squares) {
            Pick::More(_) => Picking::Squares(squares),
            Pick::Moves(moves) => Picking::Moves(moves),
            Pick::Refused(_) if picked.last() == Some(&square) => Picking::Squares(Vec::new()),
            // Another piece is taken up, unless it is a peg, where that would hide a broken rule.
            Pick::Refused(_)
                if self.board().paper != Paper::Pegs
                    && matches!(self.pick(&[square]), Pick::More(_)) =>
            {
                Picking::Squares(vec![square])
            }
            Pick::Refused(rule) => Picking::Refused(rule),
        }
    }

    /// Marks the squares that may be picked next. Before a piece is picked, they are marked only
    /// where they are a few of many.
    pub fn mark_targets(&self, board: &mut Board, picked: &[Square]) {
        let are_few = self.info().sides.is_none() && !board.route.is_empty();
        if let Pick::More(targets) = self.pick(picked)
            && (are_few || !picked.is_empty())
        {
            for square in targets {
                board.mark(square, Mark::Target);
            }
        }
    }

    /// Whether the board has a near and a far side, so that it may be turned round.
    pub fn can_turn(&self) -> bool {
        self.info().sides.is_some() && self.board().paper == Paper::Chequered
    }
}
