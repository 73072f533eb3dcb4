//! Judges a position by its pieces and where they stand, in hundredths of a pawn.

use cozy_chess::{
    BitBoard, Board as Position, Color, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_rook_moves,
};

use crate::games::search::Score;

/// What each piece is worth, from the pawn to the king.
pub const WORTH: [Score; 6] = [100, 315, 330, 500, 950, 0];
/// How much each piece counts towards the opening, out of `FULL_PHASE` on a full board.
const PHASES: [Score; 6] = [0, 1, 1, 2, 4, 0];
const FULL_PHASE: Score = 24;

/// A weight in the opening and in the ending. The pieces that are left decide the blend.
type Tapered = [Score; 2];

/// The bonus for having the move.
const TEMPO: Score = 10;
const BISHOP_PAIR: Score = 30;
/// The bonus for each square next to the other king that a piece attacks.
const KING_ATTACK: Tapered = [9, 2];
/// The penalty for a knight or a bishop on its first rank.
const UNDEVELOPED: Tapered = [14, 0];
/// The bonus for each rank that a pawn has advanced, in the ending.
const PAWN_ADVANCE: Score = 5;
/// The bonus for a passed pawn, times the square of its rank.
const PASSED_PAWN: Tapered = [1, 3];
/// The penalty for a pawn that is isolated, and again for one that is doubled.
const WEAK_PAWN: Score = 11;
/// The bonus for a rook on a file with no pawn of its own side.
const OPEN_FILE: Score = 15;

// A piece gains these for each square that it reaches.
const KNIGHT_MOBILITY: Score = 2;
const BISHOP_MOBILITY: Score = 4;
const ROOK_MOBILITY: Score = 2;
const QUEEN_MOBILITY: Tapered = [0, 3];

// A piece gains these for each step of `centrality`; the king only in the ending.
const KNIGHT_CENTRE: Score = 6;
const BISHOP_CENTRE: Score = 2;
const KING_CENTRE: Score = 10;

/// The bonus for each pawn next to its king, in the opening.
const SHELTER: Score = 12;
/// The bonus for a king off the files d to f, in the opening.
const KING_ON_A_WING: Score = 30;
/// The penalty for each rank that a king has advanced, in the opening.
const KING_EXPOSURE: Score = 25;
/// Against a lone king, the penalty for each file and rank between the kings.
const KINGS_APART: Score = 9;
/// Against a lone king, the penalty for each step of its `centrality`.
const LONE_KING_CENTRE: Score = 12;

/// The score for the player to move.
pub fn evaluate(position: &Position) -> Score {
    let shares = Piece::ALL
        .iter()
        .zip(PHASES)
        .map(|(&piece, share)| share * position.pieces(piece).len() as Score);
    let phase = shares.sum::<Score>().min(FULL_PHASE);
    let strength = |colour| Side::of(position, colour, phase).strength();
    let mover = position.side_to_move();
    strength(mover) - strength(!mover) + TEMPO
}

/// How central a square is, from 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> Score {
    let inward = |line: Score| line.min(7 - line);
    inward(square.file() as Score) + inward(square.rank() as Score)
}

/// A position as one side sees it.
struct Side<'a> {
    position: &'a Position,
    colour: Color,
    phase: Score,
    pawns: BitBoard,
    their_pawns: BitBoard,
    their_king: Square,
}

impl Side<'_> {
    #[inline(always)]
    fn of(position: &Position, colour: Color, phase: Score) -> Side<'_> {
        Side {
            position,
            colour,
            phase,
            pawns: position.colored_pieces(colour, Piece::Pawn),
            their_pawns: position.colored_pieces(!colour, Piece::Pawn),
            their_king: position.king(!colour),
        }
    }

    fn strength(&self) -> Score {
        let own = |piece| self.position.colored_pieces(self.colour, piece);
        let mut total = 0;
        if own(Piece::Bishop).len() > 1 {
            total += BISHOP_PAIR;
        }
        for piece in Piece::ALL {
            for square in own(piece) {
                total += WORTH[piece as usize] + self.placing(piece, square);
            }
        }
        // A lone king is mated only with the other king's help.
        if self.position.colors(!self.colour).len() == 1 {
            let king = self.position.king(self.colour);
            let files = (king.file() as Score - self.their_king.file() as Score).abs();
            let ranks = (king.rank() as Score - self.their_king.rank() as Score).abs();
            total -= KINGS_APART * (files + ranks) + LONE_KING_CENTRE * centrality(self.their_king);
        }
        total
    }

    #[inline(always)]
    fn blend(&self, [opening, ending]: Tapered) -> Score {
        (opening * self.phase + ending * (FULL_PHASE - self.phase)) / FULL_PHASE
    }

    /// A square's rank, from 0 on this side's own edge.
    #[inline(always)]
    fn rank(&self, square: Square) -> Score {
        square.rank().relative_to(self.colour) as Score
    }

    /// What a piece gains or loses by standing on this square.
    #[inline(always)]
    fn placing(&self, piece: Piece, square: Square) -> Score {
        let taken = self.position.occupied();
        let centre = centrality(square);
        let undeveloped = if self.rank(square) == 0 {
            self.blend(UNDEVELOPED)
        } else {
            0
        };
        match piece {
            Piece::Pawn => self.pawn_placing(square),
            Piece::Knight => {
                let activity = self.activity(get_knight_moves(square), KNIGHT_MOBILITY);
                KNIGHT_CENTRE * centre + activity - undeveloped
            }
            Piece::Bishop => {
                let activity = self.activity(get_bishop_moves(square, taken), BISHOP_MOBILITY);
                BISHOP_CENTRE * centre + activity - undeveloped
            }
            Piece::Rook => {
                let activity = self.activity(get_rook_moves(square, taken), ROOK_MOBILITY);
                let is_open = self.pawns.is_disjoint(square.file().bitboard());
                activity + if is_open { OPEN_FILE } else { 0 }
            }
            Piece::Queen => {
                let reach = get_bishop_moves(square, taken) | get_rook_moves(square, taken);
                self.activity(reach, self.blend(QUEEN_MOBILITY))
            }
            Piece::King => {
                let shelter = SHELTER * (get_king_moves(square) & self.pawns).len() as Score;
                let is_central = (3..=5).contains(&(square.file() as usize));
                let wing = if is_central { 0 } else { KING_ON_A_WING };
                let safety = shelter + wing - KING_EXPOSURE * self.rank(square);
                self.blend([safety, KING_CENTRE * centre])
            }
        }
    }

    #[inline(always)]
    fn pawn_placing(&self, square: Square) -> Score {
        let rank = self.rank(square);
        let file = square.file();
        let centre = centrality(square);
        let mut score = self.blend([centre * centre * 2 / 3, PAWN_ADVANCE * rank]);
        let rivals = self.their_pawns & (file.adjacent() | file.bitboard());
        let is_passed = rivals.iter().all(|rival| self.rank(rival) <= rank);
        if is_passed {
            score += self.blend(PASSED_PAWN) * rank * rank;
        }
        let is_isolated = self.pawns.is_disjoint(file.adjacent());
        let is_doubled = (self.pawns & file.bitboard()).len() > 1;
        score - WEAK_PAWN * (Score::from(is_isolated) + Score::from(is_doubled))
    }

    /// The worth of reaching these squares.
    #[inline(always)]
    fn activity(&self, reach: BitBoard, mobility: Score) -> Score {
        let moves = reach - self.position.colors(self.colour);
        let near_their_king = reach & get_king_moves(self.their_king);
        mobility * moves.len() as Score + self.blend(KING_ATTACK) * near_their_king.len() as Score
    }
}
