//! What the puzzle is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "fifteen",
    title: Text::fixed("Fifteen", "Пятнашки"),
    summary: Text::fixed(
        "Slide the tiles into order",
        "Расставить плитки по порядку, сдвигая их",
    ),
    rules: Text::fixed(
        "Pick a tile next to the gap to slide it in. Bring the tiles into order, row by row, with \
         the gap last. The shuffle can always be solved; \
         of the layouts that you make yourself, half cannot.",
        "Выберите плитку рядом с пустым местом, чтобы сдвинуть её. Расставьте плитки по порядку, \
         ряд за рядом, оставив пустое место в конце. Случайный расклад всегда решается, а из \
         расставленных вручную — только половина.",
    ),
    sides: None,
    move_form: Text::fixed("the tile's number", "номер плитки"),
    position_form: Text::fixed(
        "the tiles row by row, with 0 for the gap, 1,2,3,4,5,6,7,0,8",
        "плитки по рядам, 0 — пустое место: 1,2,3,4,5,6,7,0,8",
    ),
    examples: &[
        "olymp game fifteen --size 3 --seed 1 --solve",
        "olymp game fifteen --position 1,2,3,4,5,6,7,0,8 --moves 8",
    ],
};

pub const UNSOLVABLE: Text = Text::fixed(
    "This layout is unsolvable: two tiles would have to change places.",
    "Этот расклад не решается: две плитки пришлось бы поменять местами.",
);
