//! Names the rule that a move breaks.

use cozy_chess::{
    BitBoard, Board as Position, File, Piece, Rank, Square, get_between_rays, get_bishop_rays,
    get_king_moves, get_knight_moves, get_pawn_attacks, get_pawn_quiets, get_rook_rays,
};

use super::{player, words};
use crate::ground::Text;

/// Why no move starts from this square.
pub fn to_start(position: &Position, from: Square) -> Text {
    let mover = position.side_to_move();
    match position.piece_on(from) {
        None => text!("there is no piece on {from}", "на {from} нет фигуры"),
        Some(_) if !position.colors(mover).has(from) => text!(
            "it is {side}'s turn, and the piece on {from} is the other side's",
            "сейчас ходят {side}, а на {from} стоит чужая фигура",
            side = words::INFO.side(player(mover))
        ),
        Some(piece) => {
            let why = if !position.checkers().is_empty() {
                text!(
                    "it cannot save the king from check",
                    "так не защититься от шаха"
                )
            } else if position.pinned().has(from) {
                text!("it is pinned to its king", "фигура прикрывает короля")
            } else if piece == Piece::King {
                text!(
                    "each square is taken or attacked",
                    "все поля заняты или под боем"
                )
            } else {
                text!("its way is blocked", "путь закрыт")
            };
            text!(
                "the {piece} on {from} has no move: {why}",
                "{piece} на {from} не может ходить: {why}",
                piece = words::name(piece),
                why
            )
        }
    }
}

/// Whether the piece would make this move on an empty board; a pawn may also capture.
pub fn is_in_its_way_of_moving(position: &Position, from: Square, to: Square) -> bool {
    let mover = position.side_to_move();
    let reach = match position.piece_on(from) {
        Some(Piece::Pawn) => {
            get_pawn_quiets(from, mover, BitBoard::EMPTY) | get_pawn_attacks(from, mover)
        }
        Some(Piece::Knight) => get_knight_moves(from),
        Some(Piece::Bishop) => get_bishop_rays(from),
        Some(Piece::Rook) => get_rook_rays(from),
        Some(Piece::Queen) => get_bishop_rays(from) | get_rook_rays(from),
        Some(Piece::King) => get_king_moves(from),
        None => BitBoard::EMPTY,
    };
    reach.has(to)
}

/// Why this move is not legal. It must not be.
pub fn to_move(position: &Position, from: Square, to: Square) -> Text {
    let mover = position.side_to_move();
    let taken = position.occupied();
    let Some(piece) = position
        .piece_on(from)
        .filter(|_| position.colors(mover).has(from))
    else {
        return to_start(position, from);
    };
    let home = |file| Square::new(file, Rank::First.relative_to(mover));
    let is_castling = piece == Piece::King
        && from == home(File::E)
        && [home(File::C), home(File::G)].contains(&to);
    if is_castling {
        let rook_file = if to.file() == File::G {
            File::H
        } else {
            File::A
        };
        return to_castling(position, from, home(rook_file));
    }
    let is_pawn_capture = piece == Piece::Pawn && from.file() != to.file();
    let is_en_passant =
        position.en_passant() == Some(to.file()) && to.rank() == Rank::Sixth.relative_to(mover);
    let name = words::name(piece);
    if !is_in_its_way_of_moving(position, from, to) {
        words::way_of_moving(piece)
    } else if let Some(obstacle) = (get_between_rays(from, to) & taken).next_square() {
        text!(
            "a {name} cannot jump over the piece on {obstacle}",
            "{name} не может перепрыгнуть через фигуру на {obstacle}",
            name
        )
    } else if position.colors(mover).has(to) {
        text!(
            "a {name} cannot take its own side's piece on {to}",
            "{name} не может взять свою фигуру на {to}",
            name
        )
    } else if is_pawn_capture && !taken.has(to) && !is_en_passant {
        text!(
            "a pawn moves diagonally only to capture, and en passant only right after the other \
             pawn's double step",
            "по диагонали пешка только бьёт, а на проходе — лишь сразу после двойного \
             хода чужой пешки"
        )
    } else if piece == Piece::Pawn && !is_pawn_capture && taken.has(to) {
        text!(
            "a pawn cannot capture straight ahead",
            "пешка не бьёт прямо перед собой"
        )
    } else if piece == Piece::King {
        text!(
            "a king may not move into check, and {to} is attacked",
            "король не может идти под шах, а поле {to} под боем"
        )
    } else if !position.checkers().is_empty() {
        text!(
            "the king is in check, and this move does not save it",
            "королю шах, а этот ход от него не защищает"
        )
    } else {
        text!(
            "the {name} on {from} is pinned: this move would put its king in check",
            "{name} на {from} прикрывает короля: этот ход подставил бы его под шах",
            name
        )
    }
}

/// Why the king may not castle with this rook.
fn to_castling(position: &Position, king: Square, rook: Square) -> Text {
    let rights = position.castle_rights(position.side_to_move());
    if ![rights.short, rights.long].contains(&Some(rook.file())) {
        text!(
            "castling needs a king and a rook that have not moved",
            "для рокировки король и ладья не должны были ходить"
        )
    } else if let Some(obstacle) =
        (get_between_rays(king, rook) & position.occupied()).next_square()
    {
        text!(
            "castling needs empty squares between king and rook, and {obstacle} is taken",
            "для рокировки поля между королём и ладьёй должны быть свободны, а {obstacle} занято"
        )
    } else if position.checkers().is_empty() {
        text!(
            "a king may not castle across an attacked square or into check",
            "нельзя рокировать через битое поле или под шах"
        )
    } else {
        text!(
            "a king may not castle out of check",
            "нельзя рокировать из-под шаха"
        )
    }
}
