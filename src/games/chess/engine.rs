//! The opponent: its levels, and how moves are ordered for the shared search.

use cozy_chess::{
    Board as Position, Color, Move, Piece, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use super::evaluation::{WORTH, evaluate};
use super::{Chess, QUIET_PLIES, has_move, is_dead, mate, next, usual};
use crate::games::abilities::Opponent;
use crate::games::effort::Effort;
use crate::games::last;
use crate::games::search::{self, Node, Score, Strength, URGENT, WIN};
use crate::ground::Refusal;

/// Each level's search, and the length of the mates that it first looks for in full.
const LEVELS: [(Strength, usize); 5] = [
    (
        Strength {
            depth: 1,
            nodes: 2_000,
            noise: 250,
        },
        0,
    ),
    (
        Strength {
            depth: 2,
            nodes: 10_000,
            noise: 80,
        },
        0,
    ),
    (
        Strength {
            depth: 4,
            nodes: 40_000,
            noise: 20,
        },
        1,
    ),
    (
        Strength {
            depth: 8,
            nodes: 250_000,
            noise: 4,
        },
        2,
    ),
    (
        Strength {
            depth: 40,
            nodes: 3_000_000,
            noise: 0,
        },
        3,
    ),
];
/// The search for a mate may visit this many times the positions of the level's own search.
const MATE_BUDGET_TIMES: u64 = 4;
/// A guarded piece is still worth taking if the taker is worth at most this much more.
const EVEN_TRADE: Score = 50;
/// In the order of captures, the gain counts this many times as much as the taker's worth.
const GAIN_WEIGHT: Score = 16;

impl Opponent for Chess {
    fn choose(&self, line: &[Position], effort: &Effort) -> Result<Move, Refusal> {
        let position = last(line);
        let (strength, mate_depth) = LEVELS[usize::from(effort.level) - 1];
        // A proof that takes too long is simply not waited for.
        let proof = Effort {
            budget: MATE_BUDGET_TIMES * strength.nodes,
            ..effort.clone()
        };
        if let Ok(Some(mate)) = mate::shortest(position, mate_depth, &proof) {
            return Ok(mate[0]);
        }
        // No position before the last capture or pawn move can come again.
        let before = &line[..line.len() - 1];
        let first_repeatable = before
            .len()
            .saturating_sub(position.halfmove_clock().into());
        let earlier = before[first_repeatable..].iter().map(Position::hash);
        let chosen = search::choose(position.clone(), earlier.collect(), strength, effort);
        Ok(usual(
            position,
            chosen.expect("a game that goes on has a move"),
        ))
    }
}

impl Node for Position {
    type Move = Move;
    type Undo = Position;
    const SLOTS: usize = 64 * 64;

    fn key(&self) -> u64 {
        self.hash()
    }

    fn evaluate(&self) -> Score {
        evaluate(self)
    }

    fn outcome(&self) -> Option<Score> {
        let is_drawn = is_dead(self) || (self.halfmove_clock() >= QUIET_PLIES && has_move(self));
        is_drawn.then_some(0)
    }

    fn without_moves(&self) -> Score {
        if self.is_forced() { -WIN } else { 0 }
    }

    fn is_forced(&self) -> bool {
        !self.checkers().is_empty()
    }

    fn moves(&self, loud_only: bool, list: &mut Vec<(Move, i32)>) {
        let mover = self.side_to_move();
        let theirs = self.colors(!mover);
        self.generate_moves(|mut moves| {
            if loud_only {
                // A promotion is not followed past the horizon, or the search would put it off to
                // gain a move.
                moves.to &= theirs;
            }
            let own = WORTH[moves.piece as usize];
            for made in moves {
                let victim = self
                    .piece_on(made.to)
                    .filter(|_| theirs.has(made.to))
                    .map_or(0, |piece| WORTH[piece as usize]);
                let promotion = if made.promotion == Some(Piece::Queen) {
                    WORTH[Piece::Queen as usize]
                } else {
                    0
                };
                let gain = victim + promotion;
                let is_sound =
                    gain > 0 && (gain + EVEN_TRADE >= own || !is_guarded(self, made, !mover));
                if is_sound {
                    list.push((made, URGENT + GAIN_WEIGHT * gain - own));
                } else if !loud_only {
                    list.push((made, 0));
                }
            }
            false
        });
    }

    fn slot(made: Move) -> usize {
        made.from as usize * 64 + made.to as usize
    }

    fn play(&mut self, made: Move) -> Position {
        std::mem::replace(self, next(self, made))
    }

    /// Passes, unless the side has only pawns and a king, when having to move is often what loses.
    fn pass(&mut self) -> Option<Position> {
        let officers = self.colors(self.side_to_move()) - self.pieces(Piece::Pawn);
        if officers.len() <= 1 {
            return None;
        }
        let passed = self.null_move()?;
        Some(std::mem::replace(self, passed))
    }

    fn take_back(&mut self, before: Position) {
        *self = before;
    }
}

/// Whether a side attacks the square that this move goes to.
fn is_guarded(position: &Position, made: Move, by: Color) -> bool {
    let taken = position.occupied() ^ made.from.bitboard();
    let queens = position.pieces(Piece::Queen);
    let guards = (get_pawn_attacks(made.to, !by) & position.pieces(Piece::Pawn))
        | (get_knight_moves(made.to) & position.pieces(Piece::Knight))
        | (get_bishop_moves(made.to, taken) & (position.pieces(Piece::Bishop) | queens))
        | (get_rook_moves(made.to, taken) & (position.pieces(Piece::Rook) | queens))
        | (get_king_moves(made.to) & position.pieces(Piece::King));
    !guards.is_disjoint(position.colors(by))
}
