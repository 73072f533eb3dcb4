//! What the game and its pieces are called, and how each piece moves.

use cozy_chess::Piece;

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "chess",
    title: Text::fixed("Chess", "Шахматы"),
    summary: Text::fixed(
        "Chess, with an opponent and a finder of mates",
        "Шахматная партия с компьютером и поиск мата",
    ),
    rules: Text::fixed(
        "Mate the other king. Pick a piece, then its target; to castle, move the king two \
         squares. Stalemate, a position that comes three times, fifty moves with no capture or \
         pawn move, and too few pieces to mate are draws.",
        "Поставьте мат чужому королю. Выберите фигуру, затем поле; рокировка — ход королём на два \
         поля. Ничья наступает при пате, троекратном повторении позиции, пятидесяти ходах без \
         взятий и ходов пешками, а также когда фигур для мата не хватает.",
    ),
    sides: Some([
        Text::fixed("White", "белые"),
        Text::fixed("Black", "чёрные"),
    ]),
    move_form: Text::fixed("e2e4, e7e8q, Nf3, O-O", "e2e4, e7e8q, Nf3, Кf3, O-O"),
    position_form: Text::fixed("FEN", "FEN"),
    examples: &[
        "olymp game chess --computer second --level 2",
        "olymp game chess --moves \"e4 e5 Nf3\" --hint",
        "olymp game chess --position \"kbK5/pp6/1P6/8/8/8/8/R7 w\" --solve",
    ],
};

pub fn name(piece: Piece) -> Text {
    match piece {
        Piece::Pawn => text!("pawn", "пешка"),
        Piece::Knight => text!("knight", "конь"),
        Piece::Bishop => text!("bishop", "слон"),
        Piece::Rook => text!("rook", "ладья"),
        Piece::Queen => text!("queen", "ферзь"),
        Piece::King => text!("king", "король"),
    }
}

/// The rule of a piece's move, as the reason for a refusal.
pub fn way_of_moving(piece: Piece) -> Text {
    match piece {
        Piece::Pawn => text!(
            "a pawn moves one square straight ahead, or two from its start, and captures one \
             square diagonally ahead",
            "пешка ходит на одно поле вперёд, с начального поля — и на два, а бьёт на одно поле \
             вперёд по диагонали"
        ),
        Piece::Knight => text!(
            "a knight jumps two squares one way and one square across",
            "конь ходит буквой «Г»: на два поля прямо и на одно вбок"
        ),
        Piece::Bishop => text!(
            "a bishop moves only along diagonals",
            "слон ходит только по диагоналям"
        ),
        Piece::Rook => text!(
            "a rook moves only along ranks and files",
            "ладья ходит только по горизонталям и вертикалям"
        ),
        Piece::Queen => text!(
            "a queen moves only along ranks, files and diagonals",
            "ферзь ходит только по горизонталям, вертикалям и диагоналям"
        ),
        Piece::King => text!(
            "a king moves one square at a time",
            "король ходит только на соседнее поле"
        ),
    }
}
