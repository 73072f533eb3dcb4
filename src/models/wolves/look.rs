//! The field from above, with each animal as the head of its kind.

use glam::DVec2;

use super::{Animal, Wolves};
use crate::models::{Look, Stage};
use crate::scene::Colour;

const GRASS: Colour = Colour(24, 44, 30);

/// How an animal is drawn.
struct Likeness {
    /// The corners of its head, in units of its size.
    corners: &'static [[f64; 2]],
    /// Half its height, in metres.
    size: f64,
    colour: Colour,
}

/// A hare has a small face and long ears. There are thousands, so it has few corners.
#[rustfmt::skip]
const HARE: Likeness = Likeness {
    corners: &[[0.0, 1.0], [0.55, 0.6], [0.35, -1.1], [0.0, 0.1], [-0.35, -1.1], [-0.55, 0.6]],
    size: 1.5,
    colour: Colour::SKY,
};
/// A wolf has a sharp muzzle, wide cheeks and short ears.
#[rustfmt::skip]
const WOLF: Likeness = Likeness {
    corners: &[
        [0.0, 1.1], [0.35, 0.5], [0.95, 0.1], [0.75, -0.25], [0.8, -1.0], [0.25, -0.5],
        [-0.25, -0.5], [-0.8, -1.0], [-0.75, -0.25], [-0.95, 0.1], [-0.35, 0.5],
    ],
    size: 2.4,
    colour: Colour::ORANGE,
};
/// A head that is smaller than this many pixels could not be made out, and is drawn as a dot.
const LEAST_HEAD: f64 = 2.5;
/// In the terminal, so many wolves are each shown by a letter.
const MOST_LETTERED: usize = 80;

impl Likeness {
    fn draw(&self, stage: &mut Stage, animal: &Animal, crowd: usize) {
        let at = animal.walk.at;
        if stage.is_coarse() {
            stage.body(at, 0.0, crowd, self.colour);
        } else if self.size < LEAST_HEAD * stage.grain() {
            stage.disc(at, 0.6 * self.size, self.colour);
        } else {
            let placed = |&corner| at + self.size * DVec2::from(corner);
            stage.polygon(self.corners.iter().map(placed), self.colour);
        }
    }
}

pub fn scene(field: &Wolves, look: Look) -> Stage {
    let mut stage = Stage::new(DVec2::ZERO, field.size, GRASS, look);
    let hares = field.living_hares().count();
    for hare in field.living_hares() {
        HARE.draw(&mut stage, hare, hares);
    }
    let has_letters = stage.is_coarse() && field.wolves.len() <= MOST_LETTERED;
    let letter = text!("W", "В");
    for wolf in &field.wolves {
        if has_letters {
            stage.plate(letter.get(look.lang), wolf.walk.at, WOLF.colour);
        } else {
            WOLF.draw(&mut stage, wolf, field.wolves.len());
        }
    }
    stage
}
