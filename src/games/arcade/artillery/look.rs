//! What the duel is called and how it is drawn.

use super::range::{GUN_RADIUS, POST_GAP, WIDTH};
use super::{Artillery, BURST_TICKS, PLAYERS};
use crate::games::arcade::Info;
use crate::games::arcade::motion::{Burst, Vector};
use crate::ground::{Player, Text};
use crate::scene::{Anchor, Colour, Drawing, Shape};

pub const INFO: Info = Info {
    name: "artillery",
    title: Text::fixed("Artillery", "Артиллерия"),
    summary: Text::fixed(
        "A duel of two guns over the hills",
        "Дуэль двух пушек среди холмов",
    ),
    rules: Text::fixed(
        "Set your gun's angle, from 0 to 90 degrees, and its muzzle speed, from 1 to 100 m/s, and \
         fire; there are no turns. Shells that meet in the air both vanish. A hit on a gun, even \
         your own, ends the game, and so does the last shell. Each gun's last shot is traced.",
        "Задайте угол своей пушки, от 0 до 90 градусов, и скорость снаряда, от 1 до 100 м/с, и \
         стреляйте; очереди нет. Столкнувшиеся в воздухе снаряды исчезают. Игра кончается \
         попаданием в пушку, даже в свою, или с последним снарядом. \
         След последнего выстрела каждой пушки остаётся на экране.",
    ),
    controls: &[
        "1:angle:45",
        "1:speed:60",
        "1:fire",
        "2:angle:45",
        "2:speed:60",
        "2:fire",
    ],
    keys: &[
        ("a d", Text::fixed("left: angle", "левая: угол")),
        ("w s", Text::fixed("left: speed", "левая: скорость")),
        ("f", Text::fixed("left: fire", "левая: огонь")),
        ("← →", Text::fixed("right: angle", "правая: угол")),
        ("↑ ↓", Text::fixed("right: speed", "правая: скорость")),
        ("Enter", Text::fixed("right: fire", "правая: огонь")),
    ],
    examples: &[
        "olymp game artillery --computer second",
        "olymp game artillery --flat --moves \"1:speed:83 1:fire tick:200\"",
    ],
};

/// How many pixels a metre takes.
const SCALE: f32 = 0.64;
const HEIGHT: f32 = 680.0 * SCALE;
/// The length of a barrel as it is drawn, in metres.
const BARREL: u64 = 65;
/// The trace of a shot is a dot at each end of this many equal times.
const TRACE_STEPS: i32 = 40;
const COLOURS: [Colour; 2] = [Colour::SKY, Colour::ORANGE];

pub fn gun_name(player: Player) -> Text {
    if player == Player::First {
        text!("the left gun", "левая пушка")
    } else {
        text!("the right gun", "правая пушка")
    }
}

pub fn drawing(game: &Artillery) -> Drawing {
    let place = |[x, y]: Vector| [x as f32 * SCALE, HEIGHT - y as f32 * SCALE];
    let mut drawing = Drawing::filled(WIDTH as f32 * SCALE, HEIGHT, Colour::NIGHT);
    for (player, gun) in PLAYERS.into_iter().zip(&game.guns) {
        let colour = COLOURS[player as usize];
        let [x, y] = game.terrain.gun(player);
        if let Some(shell) = gun.traced {
            for step in 0..=TRACE_STEPS {
                let time = shell.time * f64::from(step) / f64::from(TRACE_STEPS);
                drawing.circle(place(shell.after(time)), 1.3, colour);
            }
        }
        let [across, up] = game.terrain.shot(player, gun.angle, BARREL).launch;
        drawing.line([place([x, y]), place([x + across, y + up])], 4.0, colour);
        drawing.circle(place([x, y]), GUN_RADIUS as f32 * SCALE * 1.3, colour);
    }
    let ground = (0..)
        .zip(&game.terrain.heights)
        .map(|(post, &height)| [f64::from(post) * POST_GAP, height]);
    let corners = ground
        .chain([[WIDTH, 0.0], [0.0, 0.0]])
        .map(place)
        .collect();
    drawing.shapes.push(Shape::Polygon {
        corners,
        colour: Colour(70, 115, 60),
    });
    for shell in &game.flying {
        drawing.circle(place(shell.at()), 5.0, Colour::WHITE);
    }
    for &Burst { at, ticks } in &game.bursts {
        drawing.circle(
            place(at),
            4.0 + 10.0 * ticks as f32 / BURST_TICKS as f32,
            Colour::YELLOW,
        );
    }
    for (player, gun) in PLAYERS.into_iter().zip(&game.guns) {
        if gun.is_hit {
            let at = place(game.terrain.gun(player));
            drawing.circle(at, 28.0, Colour::RED);
            drawing.text("×", at, Anchor::Middle, 32.0, Colour::WHITE);
        }
    }
    drawing
}
