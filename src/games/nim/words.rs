//! What the game is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "nim",
    title: Text::fixed("Nim", "Ним"),
    summary: Text::fixed(
        "Nim, against a perfect opponent",
        "Игра в ним с безошибочным соперником",
    ),
    rules: Text::fixed(
        "Each row is a heap. A move takes any stones from one heap, and whoever takes the last \
         stone wins. Pick a stone to take it with all those to its right. \
         After the game, the mistakes are named.",
        "Каждый ряд — куча. За ход берут сколько угодно камней из одной кучи; побеждает взявший \
         последний камень. Выберите камень, чтобы взять его и все камни правее. \
         После партии будут названы ошибки.",
    ),
    sides: Some([
        Text::fixed("First", "первый"),
        Text::fixed("Second", "второй"),
    ]),
    move_form: Text::fixed(
        "the heap and how many to take, 2:3",
        "номер кучи и сколько взять, 2:3",
    ),
    position_form: Text::fixed("the heaps, 3,4,5", "кучи, 3,4,5"),
    examples: &[
        "olymp game nim --position 21 --max-take 3",
        "olymp game nim --moves \"1:3 3:1 2:4 3:4\"",
    ],
};
