//! Chess, by the FIDE rules. A threefold repetition and fifty moves with no capture or pawn move
//! end the game at once, with no claim. The moves come from cozy-chess.

mod engine;
mod evaluation;
mod fen;
mod mate;
mod notation;
mod objection;
#[cfg(test)]
mod tests;
mod words;

use cozy_chess::{BitBoard, Board as Position, Color, File, Move, Piece, Rank};
use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::notation::Format;
use super::{Game, Info, Random, Standing, Status, last, size};
use crate::ground::{Player, Refusal, Text, help};
use crate::scene::{Board, Chessman, Figure, Mark, Paper, Square};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PGN: Format = Format {
    name: "PGN",
    extension: "pgn",
    results: ["1-0", "0-1", "1/2-1/2"],
    variant_tag: "Variant",
    own_variants: &["", "standard", "chess", "normal", "from position"],
    usual_start: START,
    has_double_loss: false,
    has_starred_moves: false,
    start: |opening| Ok(opening.fen.map(fen::without_stale_rights)),
};
/// The move with which a commentator lets one side pass.
const NULL_MOVE: Move = Move {
    from: cozy_chess::Square::A1,
    to: cozy_chess::Square::A1,
    promotion: None,
};
/// How it is written: in UCI, in PGN, and by other programs.
const NULL_NAMES: [&str; 4] = ["0000", "--", "Z0", "@@@@"];
/// How many moves ahead `--solve` looks for a mate, unless it is told.
const USUAL_DEPTH: u64 = 3;
const MAX_DEPTH: usize = 30;
/// A position that comes this many times is a draw.
const REPETITIONS: usize = 3;
/// So many plies with no capture or pawn move, fifty by each side, are a draw.
const QUIET_PLIES: u8 = 100;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "With --solve, look for a mate within N moves; by default 3",
        "С --solve искать мат не более чем за N ходов; по умолчанию 3",
    )))]
    depth: Option<u64>,
}

/// The rules of chess, and how far its solver looks.
pub struct Chess {
    mate_depth: usize,
}

impl Game for Chess {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Chess> = Abilities::NONE.opponent().solver().kept_in(&PGN);

    type Params = Params;
    type Position = Position;
    /// Castling is the king's step of two squares, as in UCI.
    type Move = Move;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Chess, Position), Refusal> {
        let mate_depth =
            size::checked("depth", params.depth.unwrap_or(USUAL_DEPTH), 1..=MAX_DEPTH)?;
        Ok((Chess { mate_depth }, fen::read(position.unwrap_or(START))?))
    }

    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn standing(&self, line: &[Position]) -> Standing {
        let position = last(line);
        let mover = player(position.side_to_move());
        let is_check = !position.checkers().is_empty();
        if is_check && !has_move(position) {
            Self::INFO.won(mover.other(), text!("Checkmate", "Мат"))
        } else if let Some(words) = draw(line) {
            Status::Draw.says(words)
        } else if is_check {
            Self::INFO.to_move(mover).after(text!("Check!", "Шах!"))
        } else {
            Self::INFO.to_move(mover)
        }
    }

    fn legal(&self, position: &Position) -> Vec<Move> {
        native_moves(position)
            .into_iter()
            .map(|made| usual(position, made))
            .collect()
    }

    fn after(&self, position: &Position, made: &Move) -> Position {
        if *made == NULL_MOVE
            && let Some(passed) = position.null_move()
        {
            return passed;
        }
        next(position, native(position, *made))
    }

    fn read_recorded_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        if !NULL_NAMES.contains(&text) {
            self.read_move(position, text)
        } else if position.checkers().is_empty() {
            Ok(NULL_MOVE)
        } else {
            Err(text!(
                "a side that is in check cannot pass",
                "под шахом нельзя пропустить ход"
            )
            .into())
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        notation::read(position, &self.legal(position), text)
    }

    fn write_move(&self, made: &Move) -> String {
        if *made == NULL_MOVE {
            return NULL_NAMES[0].into();
        }
        made.to_string()
    }

    fn name_move(&self, position: &Position, made: &Move) -> String {
        if *made == NULL_MOVE {
            return NULL_NAMES[1].into();
        }
        cozy_chess::util::display_san_move(position, native(position, *made)).to_string()
    }

    fn move_number(&self, position: &Position) -> Option<usize> {
        Some(position.fullmove_number().into())
    }

    fn squares(&self, _: &Position, made: &Move) -> Vec<Square> {
        if *made == NULL_MOVE {
            return Vec::new();
        }
        vec![on_scene(made.from), on_scene(made.to)]
    }

    fn gloss(&self, made: &Move) -> Text {
        made.promotion.map(words::name).unwrap_or_default()
    }

    fn objection(&self, position: &Position, picked: &[Square]) -> Text {
        match *picked {
            [from, to, ..] => objection::to_move(position, on_board(from), on_board(to)),
            _ => objection::to_start(position, on_board(picked[0])),
        }
    }

    fn board(&self, position: &Position) -> Board {
        let mut board = Board::new(8, 8, Paper::Chequered);
        let kinds = [
            Chessman::Pawn,
            Chessman::Knight,
            Chessman::Bishop,
            Chessman::Rook,
            Chessman::Queen,
            Chessman::King,
        ];
        for (piece, kind) in Piece::ALL.into_iter().zip(kinds) {
            for square in position.pieces(piece) {
                let is_white = position.colors(Color::White).has(square);
                board.put(on_scene(square), Figure::Chessman { kind, is_white });
            }
        }
        if !position.checkers().is_empty() {
            board.mark(
                on_scene(position.king(position.side_to_move())),
                Mark::Alert,
            );
        }
        board
    }

    fn details(&self, position: &Position) -> Vec<(&'static str, serde_json::Value)> {
        vec![("check", (!position.checkers().is_empty()).into())]
    }

    #[inline(always)]
    fn each_next(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        position.generate_moves(|moves| {
            for made in moves {
                visit(&next(position, made));
            }
            false
        });
    }

    #[inline(always)]
    fn count_moves(&self, position: &Position) -> u64 {
        let mut count = 0;
        position.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
        count
    }

    fn identity(&self, position: &Position) -> Option<impl std::hash::Hash + Eq> {
        let sides = Color::ALL.map(|side| (position.colors(side), *position.castle_rights(side)));
        let pieces = Piece::ALL.map(|piece| position.pieces(piece));
        Some((
            sides,
            pieces,
            position.side_to_move(),
            position.en_passant(),
        ))
    }
}

/// The words for the draw at the end of this line, if it is one. It must not end in mate.
fn draw(line: &[Position]) -> Option<Text> {
    let position = last(line);
    let recent = line
        .iter()
        .rev()
        .take(usize::from(position.halfmove_clock()) + 1);
    let repetitions = recent.filter(|earlier| earlier.same_position(position));
    if !has_move(position) {
        Some(text!("Stalemate: a draw.", "Пат: ничья."))
    } else if is_dead(position) {
        Some(text!(
            "A draw: too few pieces are left to mate.",
            "Ничья: оставшимися фигурами мат не поставить."
        ))
    } else if position.halfmove_clock() >= QUIET_PLIES {
        Some(text!(
            "A draw: fifty moves with no capture or pawn move.",
            "Ничья: пятьдесят ходов без взятий и ходов пешками."
        ))
    } else if repetitions.count() >= REPETITIONS {
        Some(text!(
            "A draw: the position has come three times.",
            "Ничья: позиция повторилась трижды."
        ))
    } else {
        None
    }
}

fn player(colour: Color) -> Player {
    if colour == Color::White {
        Player::First
    } else {
        Player::Second
    }
}

fn on_scene(square: cozy_chess::Square) -> Square {
    Square::new(square.file() as usize, square.rank() as usize)
}

fn on_board(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::new(File::index(square.file), Rank::index(square.rank))
}

/// A move as cozy-chess takes it, where a king castles by moving onto its rook.
fn native(position: &Position, made: Move) -> Move {
    let is_from_home = position.pieces(Piece::King).has(made.from) && made.from.file() == File::E;
    let file = match made.to.file() {
        File::G if is_from_home => File::H,
        File::C if is_from_home => File::A,
        file => file,
    };
    Move {
        to: cozy_chess::Square::new(file, made.to.rank()),
        ..made
    }
}

/// A move of cozy-chess as UCI writes it, which undoes [`native`].
fn usual(position: &Position, made: Move) -> Move {
    if !position.colors(position.side_to_move()).has(made.to) {
        return made;
    }
    let file = if made.to.file() == File::H {
        File::G
    } else {
        File::C
    };
    Move {
        to: cozy_chess::Square::new(file, made.to.rank()),
        ..made
    }
}

/// The legal moves in cozy-chess's form. The queen comes first among a pawn's promotions.
fn native_moves(position: &Position) -> Vec<Move> {
    let mut list = Vec::with_capacity(64);
    position.generate_moves(|moves| {
        list.extend(moves);
        false
    });
    for promotions in list.chunk_by_mut(|a, b| (a.from, a.to) == (b.from, b.to)) {
        promotions.reverse();
    }
    list
}

#[inline(always)]
fn next(position: &Position, native: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(native);
    next
}

fn has_move(position: &Position) -> bool {
    position.generate_moves(|_| true)
}

/// Whether no play at all can mate: beside the kings stand one knight, or only bishops of one
/// colour of square.
fn is_dead(position: &Position) -> bool {
    let others = position.occupied() ^ position.pieces(Piece::King);
    let bishops = position.pieces(Piece::Bishop);
    let is_of_one_colour =
        bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
    let is_lone_knight = others == position.pieces(Piece::Knight) && others.len() == 1;
    (others == bishops && is_of_one_colour) || is_lone_knight
}
