//! The field from above, with each animal as the head of its kind.

use glam::DVec2;

use super::{Animal, Wolves};
use crate::models::{Look, Stage};
use crate::scene::Colour;

const GRASS: Colour = Colour(24, 44, 30);

/// How an animal is drawn.
struct Likeness {
    /// The right half of its head, from the chin up, in units of its size.
    half: &'static [[f64; 2]],
    /// Half its height, in metres.
    size: f64,
    colour: Colour,
}

/// A hare has a round face and long ears.
const HARE: Likeness = Likeness {
    half: &[
        [0.25, 1.0],
        [0.55, 0.55],
        [0.35, 0.05],
        [0.5, -1.1],
        [0.15, -0.9],
        [0.0, 0.0],
    ],
    size: 1.5,
    colour: Colour::SKY,
};
/// A wolf has a sharp muzzle, wide cheeks and short ears.
const WOLF: Likeness = Likeness {
    half: &[
        [0.12, 1.0],
        [0.35, 0.5],
        [0.95, 0.1],
        [0.75, -0.25],
        [0.8, -1.0],
        [0.25, -0.5],
    ],
    size: 2.4,
    colour: Colour::ORANGE,
};
/// A head that is smaller than this many pixels could not be made out, and is drawn as a dot.
const LEAST_HEAD: f64 = 2.5;

impl Likeness {
    fn draw(&self, stage: &mut Stage, animal: &Animal) {
        let at = animal.walk.at;
        if stage.is_coarse() {
            stage.disc(at, 0.0, self.colour);
        } else if self.size < LEAST_HEAD * stage.grain() {
            stage.disc(at, 0.6 * self.size, self.colour);
        } else {
            let right = self.half.iter().map(|&[x, y]| DVec2::new(x, y));
            let left = self.half.iter().rev().map(|&[x, y]| DVec2::new(-x, y));
            stage.polygon(
                right.chain(left).map(|corner| at + self.size * corner),
                self.colour,
            );
        }
    }
}

pub fn scene(field: &Wolves, look: Look) -> Stage {
    let mut stage = Stage::new(DVec2::ZERO, field.size, GRASS, look);
    for hare in field.living_hares() {
        HARE.draw(&mut stage, hare);
    }
    for wolf in &field.wolves {
        WOLF.draw(&mut stage, wolf);
    }
    stage
}
