//! How the model is drawn.

use glam::DVec2;

use super::words::LETTERS;
use super::{COLOURS, Crime, REACH};
use crate::ground::Text;
use crate::models::physics::Placed;
use crate::models::{Look, Stage};
use crate::scene::{Anchor, Colour};

const RADIUS: f64 = 0.6 * REACH;
/// The half blocks that each person needs in the terminal to be shown by a tag.
const ROOM_FOR_TAG: f64 = 16.0;

pub fn scene(town: &Crime, look: Look) -> Stage {
    let mut stage = Stage::new(
        DVec2::splat(-RADIUS),
        town.size + 2.0 * RADIUS,
        Colour::NIGHT,
        look,
    );
    let people = &town.people.bodies;
    let grain = stage.grain();
    let has_tags = if stage.is_coarse() {
        people.len() as f64 * ROOM_FOR_TAG < (town.size / grain).element_product()
    } else {
        grain < 0.2
    };
    let mut tagged = Vec::new();
    for person in people {
        let colour = COLOURS[usize::from(person.role)];
        let letter = &LETTERS[usize::from(person.role)];
        // The letter tells the roles apart without colour.
        let tag =
            has_tags.then(|| Text::same(format!("{}{}", letter.get(look.lang), person.wallets)));
        if let Some(tag) = tag.as_ref().filter(|_| stage.is_coarse()) {
            let at = free_place(person.at(), &tagged, grain, town.size.y);
            stage.label(tag, at, Anchor::Middle, colour);
            tagged.push(at);
        } else {
            stage.disc(person.at(), RADIUS, colour);
            if let Some(tag) = tag {
                stage.label(&tag, person.at(), Anchor::Middle, colour.ink());
            }
        }
    }
    stage
}

/// A tag steps up or down a few rows to keep clear of the others, or their digits would run
/// together.
fn free_place(wanted: DVec2, taken: &[DVec2], grain: f64, height: f64) -> DVec2 {
    let row = |at: DVec2| ((at.y + RADIUS) / (2.0 * grain)).floor();
    let is_free = |&at: &DVec2| {
        (0.0..=height).contains(&at.y)
            && taken
                .iter()
                .all(|&other| row(other) != row(at) || (other.x - at.x).abs() >= 3.0 * grain)
    };
    let places =
        [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(|rows| wanted + DVec2::Y * rows * 2.0 * grain);
    places.into_iter().find(is_free).unwrap_or(wanted)
}
