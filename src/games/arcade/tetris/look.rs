//! What the game is called and how it is drawn.

use super::piece::{Cell, Shape};
use super::{HEIGHT, Tetris, WIDTH};
use crate::games::arcade::Info;
use crate::ground::{Lang, Text};
use crate::scene::{Anchor, CELL, Colour, Drawing};

pub const INFO: Info = Info {
    name: "tetris",
    title: Text::fixed("Tetris", "Тетрис"),
    summary: Text::fixed(
        "Fit the falling pieces into rows",
        "Складывать падающие фигуры в ряды",
    ),
    rules: Text::fixed(
        "Shift and turn the falling piece. A full row vanishes; one to four at once score 100, \
         300, 500 and 800 times the level, which rises every ten rows. The shadow shows where the \
         piece will land. Hold puts a piece by for later. \
         The game ends when a new piece cannot move.",
        "Сдвигайте и поворачивайте падающую фигуру. Полный ряд исчезает; за один, два, три и \
         четыре ряда сразу дают 100, 300, 500 и 800 очков, умноженных на уровень, а он растёт \
         каждые десять рядов. Тень показывает, куда фигура упадёт. Фигуру можно отложить в запас. \
         Игра кончается, когда новой фигуре некуда двигаться.",
    ),
    controls: &[
        "left",
        "right",
        "rotate",
        "rotate-back",
        "down",
        "drop",
        "hold",
    ],
    keys: &[
        ("← →", Text::fixed("shift", "сдвиг")),
        ("↑ x", Text::fixed("turn", "поворот")),
        ("z", Text::fixed("turn back", "поворот назад")),
        ("↓", Text::fixed("down", "вниз")),
        ("Enter", Text::fixed("drop", "сбросить")),
        ("c", Text::fixed("hold", "в запас")),
    ],
    examples: &[
        "olymp game tetris --bag --level 5",
        "olymp game tetris --seed 1 --moves \"left left drop rotate drop\" --json",
    ],
};

/// The colours, in the order of the shapes.
const COLOURS: [Colour; 7] = [
    Colour::SKY,
    Colour::YELLOW,
    Colour::VIOLET,
    Colour::GREEN,
    Colour::RED,
    Colour(60, 110, 230),
    Colour::ORANGE,
];
/// The columns on each side of the well, with its wall.
const SIDE: usize = 7;

pub fn drawing(game: &Tetris, lang: Lang) -> Drawing {
    let mut drawing = Drawing::grid(WIDTH + 2 * SIDE, HEIGHT + 1);
    drawing.cells([SIDE - 1, 0], [WIDTH + 2, HEIGHT + 1], Colour::WALL);
    drawing.cells([SIDE, 0], [WIDTH, HEIGHT], Colour::NIGHT);
    let colour = |shape: Shape| COLOURS[usize::from(shape.0)];
    let mut put = |[x, y]: Cell, colour: Colour, sign: &str| {
        if (y as usize) < HEIGHT {
            drawing.cell(
                [SIDE.wrapping_add_signed(x.into()), HEIGHT - 1 - y as usize],
                colour,
                sign,
            );
        }
    };
    for (y, row) in (0..).zip(&game.well) {
        for (x, &cell) in (0..).zip(row) {
            if let Some(shape) = cell {
                put([x, y], colour(shape), "");
            }
        }
    }
    let own = colour(game.piece.shape);
    for cell in game.ghost().cells() {
        put(cell, own.mixed(Colour::NIGHT, 0.8), "··");
    }
    for cell in game.piece.cells() {
        put(cell, own, if game.is_over { "××" } else { "" });
    }
    let sides = [
        (game.held, -5, text!("hold", "запас")),
        (Some(game.next), WIDTH as i8 + 3, text!("next", "далее")),
    ];
    for &(shape, left, _) in &sides {
        if let Some(shape) = shape {
            for [x, y] in shape.cells() {
                put([left + x, HEIGHT as i8 - 5 + y], colour(shape), "");
            }
        }
    }
    for (_, left, name) in sides {
        let at = [(SIDE as f32 + f32::from(left) - 1.0) * CELL, 1.5 * CELL];
        drawing.text(
            name.get(lang),
            at,
            Anchor::Start,
            0.8 * CELL,
            Colour::SILVER,
        );
    }
    drawing
}
