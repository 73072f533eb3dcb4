//! The opponent: how a position is judged and its moves are ordered, for the shared search.

use cozy_chess::{
    BitBoard, Board as Position, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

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
/// From the pawn to the king.
const WORTH: [Score; 6] = [100, 315, 330, 500, 950, 0];
/// How much each piece counts towards the opening, out of `FULL_PHASE` on a full board.
const PHASES: [Score; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: Score = 24;

impl Opponent for Chess {
    fn choose(&self, line: &[Position], effort: &Effort) -> Result<Move, Refusal> {
        let (position, (strength, mate_depth)) =
            (last(line), LEVELS[usize::from(effort.level) - 1]);
        // A proof that takes too long is simply not waited for.
        let proof = Effort {
            budget: 4 * strength.nodes,
            ..effort.clone()
        };
        if let Ok(Some(mate)) = mate::shortest(position, mate_depth, &proof) {
            return Ok(mate[0]);
        }
        let earlier = line
            .iter()
            .rev()
            .skip(1)
            .take(position.halfmove_clock().into())
            .rev()
            .map(Position::hash);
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
        let phase = Piece::ALL
            .iter()
            .zip(PHASES)
            .map(|(&piece, share)| share * self.pieces(piece).len() as Score);
        let phase = phase.sum::<Score>().min(FULL_PHASE);
        let mover = self.side_to_move();
        strength_of(self, mover, phase) - strength_of(self, !mover, phase) + 10
    }

    fn outcome(&self) -> Option<Score> {
        (is_dead(self) || self.halfmove_clock() >= QUIET_PLIES && has_move(self)).then_some(0)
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
                let gain = victim
                    + if made.promotion == Some(Piece::Queen) {
                        WORTH[Piece::Queen as usize]
                    } else {
                        0
                    };
                let is_sound = gain > 0 && (gain + 50 >= own || !is_guarded(self, made, !mover));
                if is_sound || !loud_only {
                    list.push((
                        made,
                        if is_sound {
                            URGENT + 16 * gain - own
                        } else {
                            0
                        },
                    ));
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

    /// With only pawns and a king, having to move is often what loses.
    fn pass(&mut self) -> Option<Position> {
        let officers = self.colors(self.side_to_move()) - self.pieces(Piece::Pawn);
        self.null_move()
            .filter(|_| officers.len() > 1)
            .map(|passed| std::mem::replace(self, passed))
    }

    fn take_back(&mut self, before: Position) {
        *self = before;
    }
}

fn is_guarded(position: &Position, made: Move, by: Color) -> bool {
    let taken = position.occupied() ^ made.from.bitboard();
    let queens = position.pieces(Piece::Queen);
    let guards = get_pawn_attacks(made.to, !by) & position.pieces(Piece::Pawn)
        | get_knight_moves(made.to) & position.pieces(Piece::Knight)
        | get_bishop_moves(made.to, taken) & (position.pieces(Piece::Bishop) | queens)
        | get_rook_moves(made.to, taken) & (position.pieces(Piece::Rook) | queens)
        | get_king_moves(made.to) & position.pieces(Piece::King);
    !guards.is_disjoint(position.colors(by))
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> Score {
    let inward = |line: Score| line.min(7 - line);
    inward(square.file() as Score) + inward(square.rank() as Score)
}

fn strength_of(position: &Position, side: Color, phase: Score) -> Score {
    let blend = |opening: Score, ending: Score| {
        (opening * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE
    };
    let taken = position.occupied();
    let own = position.colors(side);
    let their_king = position.king(!side);
    let [pawns, their_pawns] = [side, !side].map(|side| position.colored_pieces(side, Piece::Pawn));
    let activity = |reach: BitBoard, weight: Score| {
        weight * (reach - own).len() as Score
            + blend(9, 2) * (reach & get_king_moves(their_king)).len() as Score
    };
    let mut total = if position.colored_pieces(side, Piece::Bishop).len() > 1 {
        30
    } else {
        0
    };
    for piece in Piece::ALL {
        for square in position.colored_pieces(side, piece) {
            let rank = square.rank().relative_to(side) as Score;
            let file = square.file();
            let centre = centrality(square);
            let undeveloped = if rank == 0 { blend(14, 0) } else { 0 };
            total += WORTH[piece as usize]
                + match piece {
                    Piece::Pawn => {
                        let rivals = their_pawns & (file.adjacent() | file.bitboard());
                        let is_passed = rivals
                            .iter()
                            .all(|rival| rival.rank().relative_to(side) as Score <= rank);
                        let faults = Score::from(pawns.is_disjoint(file.adjacent()))
                            + Score::from((pawns & file.bitboard()).len() > 1);
                        blend(centre * centre * 2 / 3, 5 * rank)
                            + Score::from(is_passed) * blend(1, 3) * rank * rank
                            - 11 * faults
                    }
                    Piece::Knight => {
                        6 * centre + activity(get_knight_moves(square), 2) - undeveloped
                    }
                    Piece::Bishop => {
                        2 * centre + activity(get_bishop_moves(square, taken), 4) - undeveloped
                    }
                    Piece::Rook => {
                        activity(get_rook_moves(square, taken), 2)
                            + 15 * Score::from(pawns.is_disjoint(file.bitboard()))
                    }
                    Piece::Queen => activity(
                        get_bishop_moves(square, taken) | get_rook_moves(square, taken),
                        blend(0, 3),
                    ),
                    Piece::King => {
                        let shelter = 12 * (get_king_moves(square) & pawns).len() as Score;
                        let is_on_a_wing = !(3..=5).contains(&(file as usize));
                        blend(
                            shelter + 30 * Score::from(is_on_a_wing) - 25 * rank,
                            10 * centre,
                        )
                    }
                };
        }
    }
    // A lone king is mated only with the other king's help.
    if position.colors(!side).len() == 1 {
        let apart =
            |line: fn(Square) -> Score| (line(position.king(side)) - line(their_king)).abs();
        total -= 9 * (apart(|king| king.file() as Score) + apart(|king| king.rank() as Score))
            + 12 * centrality(their_king);
    }
    total
}
