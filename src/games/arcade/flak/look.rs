//! What the game is called and how it is drawn.

use super::{BURST_TICKS, End, Flak, MUZZLE_HEIGHT, SKY};
use crate::games::arcade::Info;
use crate::games::arcade::motion::{Burst, Vector};
use crate::ground::Text;
use crate::scene::{Anchor, Colour, Drawing, Shape};

pub const INFO: Info = Info {
    name: "flak",
    title: Text::fixed("Flak", "Зенитка"),
    summary: Text::fixed(
        "Shoot down the bombers and their bombs",
        "Сбивать бомбардировщики и их бомбы",
    ),
    rules: Text::fixed(
        "Drive the gun and fire straight up. A bomb keeps its plane's speed as it falls, and one \
         on the gun ends the game. A plane scores 10 and a bomb 25, times the wave. \
         Every ten planes begin a harder wave.",
        "Ведите зенитку и стреляйте прямо вверх. Падая, бомба сохраняет скорость самолёта; её \
         попадание в зенитку — конец игры. За самолёт дают 10 очков, за бомбу 25, умноженных на \
         номер волны. Через каждые десять самолётов начинается более трудная волна.",
    ),
    controls: &["left", "right", "fire", "stop"],
    keys: &[
        ("← →", Text::fixed("drive", "ехать")),
        ("↑ Enter", Text::fixed("fire", "огонь")),
        ("x", Text::fixed("end the game", "закончить игру")),
    ],
    examples: &[
        "olymp game flak",
        "olymp game flak --seed 1 --moves \"tick:200 fire tick:40\" --json",
    ],
};

/// How many pixels a unit takes.
const SCALE: f32 = 3.5;
/// The height of the strip of ground, in pixels.
const GROUND: f32 = 21.0;
/// The outline of a plane that flies to the right.
const PLANE: [Vector; 7] = [
    [9.0, -1.6],
    [6.0, 1.6],
    [-4.5, 1.6],
    [-6.0, 5.0],
    [-9.0, 5.0],
    [-9.0, -1.6],
    [0.0, -1.6],
];

pub fn drawing(game: &Flak) -> Drawing {
    let [width, height] = SKY.map(|side| side as f32 * SCALE);
    let place = |[x, y]: Vector| [x as f32 * SCALE, height - y as f32 * SCALE];
    let mut drawing = Drawing::filled(width, height + GROUND, Colour::NIGHT);
    drawing.rectangle([0.0, height], [width, GROUND], 0.0, Colour(70, 115, 60));
    for plane in &game.planes {
        let corners = PLANE.map(|[ahead, up]| {
            place([
                plane.at[0] + ahead * plane.velocity[0].signum(),
                plane.at[1] + up,
            ])
        });
        drawing.shapes.push(Shape::Polygon {
            corners: corners.into(),
            colour: Colour::SILVER,
        });
    }
    for bomb in &game.bombs {
        drawing.circle(place(bomb.at), 6.5, Colour(255, 90, 80));
    }
    for shell in &game.shells {
        drawing.line(
            [place(shell.at), place([shell.at[0], shell.at[1] - 4.0])],
            3.0,
            Colour::YELLOW,
        );
    }
    let [x, muzzle] = place([game.gun.x, MUZZLE_HEIGHT]);
    drawing.rectangle([x - 5.0, muzzle], [10.0, height - muzzle], 0.0, Colour::SKY);
    drawing.rectangle([x - 24.0, height - 14.0], [48.0, 14.0], 5.0, Colour::SKY);
    for &Burst { at, ticks } in &game.bursts {
        drawing.circle(
            place(at),
            6.0 + 16.0 * ticks as f32 / BURST_TICKS as f32,
            Colour::ORANGE,
        );
    }
    if game.end == Some(End::Bombed) {
        drawing.circle([x, height - 10.0], 32.0, Colour::RED);
        drawing.text("×", [x, height - 10.0], Anchor::Middle, 32.0, Colour::WHITE);
    }
    drawing
}
