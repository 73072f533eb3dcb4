//! What the game is called, and why a move is refused.

use super::rules::{Position, cell};
use crate::games::Info;
use crate::ground::{Player, Text, listed};
use crate::scene::Square;

pub const INFO: Info = Info {
    name: "checkers",
    title: Text::fixed("Russian draughts", "Русские шашки"),
    summary: Text::fixed(
        "Russian draughts, with an opponent",
        "Партия в шашки вдвоём или с компьютером",
    ),
    rules: Text::fixed(
        "Take or block all the other side's pieces. A man steps diagonally forward, and captures \
         forward and back. A capture is forced and runs to its end; among several, choose any. On \
         the far row a man becomes a king, even in mid-capture; a king flies along a diagonal. \
         Pick a piece, then each square that it lands on.",
        "Возьмите или заприте все шашки соперника. Простая ходит по диагонали вперёд, а бьёт \
         вперёд и назад. Бить обязательно и до конца; из нескольких взятий можно выбрать любое. \
         На последнем ряду простая становится дамкой, даже посреди боя; дамка ходит на любое \
         число полей. Выберите шашку, затем каждое поле, на которое она встаёт.",
    ),
    sides: Some([
        Text::fixed("White", "белые"),
        Text::fixed("Black", "чёрные"),
    ]),
    move_form: Text::fixed("c3-d4, c3:e5:g3", "c3-d4, c3:e5:g3"),
    position_form: Text::fixed(
        "PDN's FEN, such as W:Wa1,Kc3:Bb6,d8",
        "FEN из PDN, например W:Wa1,Kc3:Bb6,d8",
    ),
    examples: &[
        "olymp game checkers --computer second",
        "olymp game checkers --moves \"c3-d4 f6-e5\" --hint",
    ],
};

/// The rule that is broken by a piece's going through these squares.
pub fn objection(position: &Position, picked: &[Square]) -> Text {
    let from = picked[0];
    let moves = position.moves();
    let holds = |set: u64, square: Square| (set >> cell(square)) & 1 == 1;
    if holds(position.empty(), from) {
        return text!("there is no piece on {from}", "на {from} нет шашки");
    }
    if holds(position.theirs(), from) {
        let side = INFO.side(position.mover);
        return text!(
            "it is {side}'s turn, and the piece on {from} is the other side's",
            "сейчас ходят {side}, а на {from} стоит чужая шашка",
            side
        );
    }
    if position.must_capture() {
        let begun = moves
            .iter()
            .filter(|made| picked.len() > 1 && made.path()[..2] == [cell(from), cell(picked[1])]);
        let chains = listed(begun, ", ", 3);
        if chains.is_empty() {
            let all = listed(&moves, ", ", 3);
            return text!("a capture is forced: {all}", "бить обязательно: {all}");
        }
        return text!(
            "a capture runs to its end, and jumps no piece twice: {chains}",
            "бить нужно до конца, не перепрыгивая через шашку дважды: {chains}"
        );
    }
    let Some(&to) = picked.get(1) else {
        return text!("the piece on {from} is blocked", "шашка на {from} заперта");
    };
    let distance = from.rank.abs_diff(to.rank);
    let is_king = position.is_king(cell(from));
    let is_backwards = (to.rank > from.rank) != (position.mover == Player::First);
    if distance != from.file.abs_diff(to.file) {
        text!(
            "pieces move only along diagonals",
            "шашки ходят только по диагоналям"
        )
    } else if !holds(position.empty(), to) {
        text!(
            "a piece moves only to an empty square, and {to} is taken",
            "ходить можно только на свободное поле, а {to} занято"
        )
    } else if picked.len() > 2 {
        text!(
            "only a capture has several steps, and there is nothing to capture",
            "из нескольких шагов состоит только взятие, а бить нечего"
        )
    } else if is_king {
        text!(
            "a king jumps only a single piece of the other side",
            "дамка перепрыгивает только через одиночную чужую шашку"
        )
    } else if distance == 1 && is_backwards {
        text!(
            "a man moves back only to capture",
            "назад простая шашка может только бить"
        )
    } else {
        text!(
            "a man moves one square, or jumps the other side's piece",
            "простая шашка ходит на одно поле или перепрыгивает через чужую"
        )
    }
}
