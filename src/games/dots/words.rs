//! What the game is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "dots",
    title: Text::fixed("Dots", "Точки"),
    summary: Text::fixed(
        "Surround the other player's dots",
        "Окружить точки соперника",
    ),
    rules: Text::fixed(
        "A and B take turns to put a dot on a free point. A closed chain of your dots, joined \
         straight or diagonally, captures the other's dots inside it, frees your own, and closes \
         its empty points to play. Captive dots are small letters. \
         Whoever holds more at the end wins.",
        "A и B по очереди ставят точку в свободный пункт. Замкнутая цепь ваших точек, соседних по \
         стороне или диагонали, берёт в плен чужие точки внутри, освобождает ваши и закрывает для \
         игры пустые пункты. Пленные точки обозначены строчными буквами. \
         Побеждает тот, у кого в конце больше пленных.",
    ),
    sides: Some([Text::fixed("A", "A"), Text::fixed("B", "B")]),
    move_form: Text::fixed(
        "ROW,COLUMN from 1,1 to 20,20",
        "СТРОКА,СТОЛБЕЦ от 1,1 до 20,20",
    ),
    position_form: Text::fixed(
        "the game's length and the moves so far, 60:1,2;2,2",
        "длина партии и сделанные ходы, 60:1,2;2,2",
    ),
    examples: &[
        "olymp game dots --length 60",
        "olymp game dots --moves \"1,2 2,2 2,1 9,9 2,3 9,11 3,2\"",
    ],
};
