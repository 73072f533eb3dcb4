//! What the game is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "gomoku",
    title: Text::fixed("Gomoku", "Гомоку"),
    summary: Text::fixed(
        "Five in a row, with an opponent",
        "Крестики-нолики, пять в ряд: вдвоём или с компьютером",
    ),
    rules: Text::fixed(
        "X and O take turns to put a stone on an empty point. Five or more in a row, across, \
         upright or along a diagonal, win. Any four that one move would make five are marked.",
        "X и O по очереди ставят свой знак в свободный пункт. Побеждает тот, кто соберёт пять или \
         больше в ряд: по горизонтали, вертикали или диагонали. \
         Четвёрки, которым до пятёрки остался один ход, выделены.",
    ),
    sides: Some([Text::fixed("X", "X"), Text::fixed("O", "O")]),
    move_form: Text::fixed("a point, h8", "пункт, h8"),
    position_form: Text::fixed(
        "the size, X's stones and O's, 15:h8,i9:h9",
        "размер, камни X и камни O, 15:h8,i9:h9",
    ),
    examples: &[
        "olymp game gomoku --computer second",
        "olymp game gomoku --moves \"h8 h9 i9 i8 g7\" --hint",
    ],
};
