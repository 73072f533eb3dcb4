//! What the game is called and how it is drawn.

use super::{REACH, ROOM, Tennis};
use crate::games::arcade::Info;
use crate::games::arcade::motion::{Vector, heading};
use crate::ground::Text;
use crate::scene::{Colour, Drawing};

pub const INFO: Info = Info {
    name: "tennis",
    title: Text::fixed("Tennis", "Теннис"),
    summary: Text::fixed(
        "Keep the balls in a room with three walls",
        "Отбивать мячи в комнате с тремя стенами",
    ),
    rules: Text::fixed(
        "Serve as many balls as you dare, and return them: each return scores the number of balls \
         in play, and speeds that ball up. The racket's middle sends a ball straight, and its \
         ends send it wide. The aim is in degrees, from 1 to 179, with 90 straight ahead.",
        "Подавайте сколько угодно мячей и отбивайте их: за каждый удар дают столько очков, \
         сколько мячей в игре, а отбитый мяч ускоряется. От середины ракетки мяч летит прямо, от \
         краёв — в сторону. Прицел задают в градусах, от 1 до 179; 90 — прямо вперёд.",
    ),
    controls: &["left", "right", "aim:90", "serve"],
    keys: &[
        ("← →", Text::fixed("move", "ракетка")),
        ("↑ ↓", Text::fixed("aim", "прицел")),
        ("Enter", Text::fixed("serve", "подать")),
    ],
    examples: &[
        "olymp game tennis --misses 3",
        "olymp game tennis --moves \"aim:45 serve tick:100\" --json",
    ],
};

/// How many pixels a unit takes.
const SCALE: f32 = 4.0;
/// A ball's radius, in pixels.
const BALL: f32 = 8.0;
/// The thickness of a wall and of the racket, in pixels.
const WALL: f32 = 12.0;

pub fn drawing(game: &Tennis) -> Drawing {
    let edge = WALL + BALL;
    let [width, depth] = ROOM.map(|side| side as f32 * SCALE + 2.0 * edge);
    let place = |[x, y]: Vector| [edge + x as f32 * SCALE, depth - edge - y as f32 * SCALE];
    let mut drawing = Drawing::filled(width, depth + WALL, Colour(22, 70, 52));
    for (corner, size) in [
        ([0.0, 0.0], [WALL, depth]),
        ([width - WALL, 0.0], [WALL, depth]),
        ([0.0, 0.0], [width, WALL]),
    ] {
        drawing.rectangle(corner, size, 0.0, Colour::SILVER);
    }
    let [x, y] = place([game.racket.x, 0.0]);
    let [right, ahead] = heading(game.aim as f64, 16.0);
    drawing.line(
        [[x, y], place([game.racket.x + right, ahead])],
        1.5,
        Colour::SKY,
    );
    let half = REACH as f32 * SCALE - BALL / 2.0;
    drawing.rectangle(
        [x - half, y + BALL],
        [2.0 * half, WALL],
        4.0,
        Colour::ORANGE,
    );
    for ball in &game.balls {
        drawing.circle(place(ball.at), BALL, Colour::YELLOW);
    }
    drawing
}
