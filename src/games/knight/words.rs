//! What the puzzle is called, and its rules in words.

use crate::games::Info;
use crate::ground::Text;

pub const INFO: Info = Info {
    name: "knight",
    title: Text::fixed("Knight's tour", "Ход коня"),
    summary: Text::fixed(
        "Take a knight to every square once",
        "Обойти конём все поля по одному разу",
    ),
    rules: Text::fixed(
        "Pick any square to start on, then each jump: two squares one way and one square across. \
         The knight must stand on every square exactly once, and may end anywhere.",
        "Выберите любое начальное поле, а затем каждый ход: на два поля прямо и на одно вбок. \
         Конь должен побывать на каждом поле ровно один раз и может закончить где угодно.",
    ),
    sides: None,
    move_form: Text::fixed("the next square, b3", "следующее поле, b3"),
    position_form: Text::fixed(
        "the size and the route, 8x8:a1,b3",
        "размер и маршрут, 8x8:a1,b3",
    ),
    examples: &[
        "olymp game knight --size 5 --moves a1 --solve",
        "olymp game knight --size 3x7 --solve --picture tour.svg",
    ],
};
