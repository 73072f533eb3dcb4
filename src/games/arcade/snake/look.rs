//! What the game is called and how it is drawn.

use super::Snake;
use crate::games::arcade::Info;
use crate::ground::Text;
use crate::scene::{Colour, Drawing, Square};

pub const INFO: Info = Info {
    name: "snake",
    title: Text::fixed("Snake", "Змейка"),
    summary: Text::fixed("Catch rabbits, and grow", "Ловить кроликов и расти"),
    rules: Text::fixed(
        "The snake waits in the centre for the first arrow. Each rabbit makes it a cell longer \
         and a little faster. The wall or its own body ends the game; filling the field wins it.",
        "Змейка ждёт в центре, пока не нажата стрелка. От каждого кролика она становится на \
         клетку длиннее и чуть быстрее. Стена или собственное тело — конец игры; \
         занять всё поле — победа.",
    ),
    controls: &["up", "down", "left", "right"],
    keys: &[("← ↑ ↓ →", Text::fixed("turn", "поворот"))],
    examples: &[
        "olymp game snake --size 40x20 --speed 8",
        "olymp game snake --seed 1 --moves \"up tick:3 left tick\" --json",
    ],
};

pub fn drawing(snake: &Snake) -> Drawing {
    let mut drawing = Drawing::walled_grid(snake.width, snake.height);
    let place = |square: Square| [square.file + 1, snake.height - square.rank];
    for &rabbit in &snake.rabbits {
        drawing.cell(place(rabbit), Colour::WHITE, "\"•");
    }
    for (index, &square) in snake.body.iter().enumerate().skip(1) {
        let stripe = if index % 4 == 0 { 0.25 } else { 0.0 };
        drawing.cell(
            place(square),
            Colour::GREEN.mixed(Colour::YELLOW, stripe),
            "",
        );
    }
    let (colour, face) = match snake.turns.front().or(snake.direction.as_ref()) {
        _ if snake.crash.is_some() => (Colour::RED, "××"),
        Some((-1, _)) => (Colour::YELLOW, ": "),
        Some((1, _)) => (Colour::YELLOW, " :"),
        Some((_, 1)) => (Colour::YELLOW, "˙˙"),
        _ => (Colour::YELLOW, ".."),
    };
    drawing.cell(place(snake.body[0]), colour, face);
    drawing
}
