//! What the puzzle is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "queens",
    title: Text::fixed("Queens", "Ферзи"),
    summary: Text::fixed(
        "Put eight queens so that none attacks another",
        "Расставить восемь ферзей, чтобы они не били друг друга",
    ),
    rules: Text::fixed(
        "Put as many queens as the board has files, with no two on one rank, file or diagonal. \
         Pick an empty square to put a queen; pick a queen and then a square to move it. \
         The solver keeps the queens where they stand.",
        "Поставьте столько ферзей, сколько на доске вертикалей, чтобы никакие два не стояли на \
         одной горизонтали, вертикали или диагонали. Выберите пустое поле, чтобы поставить ферзя, \
         или ферзя и затем поле, чтобы переставить. Решатель не трогает уже стоящих ферзей.",
    ),
    sides: None,
    move_form: Text::fixed(
        "a1 to put a queen, a1-b3 to move one",
        "a1 — поставить ферзя, a1-b3 — переставить",
    ),
    position_form: Text::fixed(
        "the size and the queens, 8:a1,b5",
        "размер и ферзи, 8:a1,b5",
    ),
    examples: &[
        "olymp game queens --moves \"a1 b5\" --solve",
        "olymp game queens --size 10 --count",
    ],
};
