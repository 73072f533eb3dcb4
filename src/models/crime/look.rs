//! How the model is drawn: as many people as fit with their wallets written, the rest by colour.

use glam::DVec2;

use super::words::LETTERS;
use super::{COLOURS, Crime, Person, REACH};
use crate::ground::Text;
use crate::models::physics::Placed;
use crate::models::{Look, Stage};
use crate::scene::{Anchor, Colour};

const RADIUS: f64 = 0.6 * REACH;
/// A tag's width and height with the gap beside it: in half blocks, and in pixels.
const TAG_IN_THE_TERMINAL: DVec2 = DVec2::new(3.0, 2.0);
const TAG_IN_A_PICTURE: DVec2 = DVec2::new(24.0, 16.0);
/// Tags may cover this share of the square, so that the people without one show between them.
const MOST_COVERED: f64 = 0.4;
/// In a picture whose pixels are smaller than this many metres, a tag fits inside a person.
const FINE_GRAIN: f64 = 0.2;
/// At most about this many people are tried for a tag.
const MOST_TRIED: usize = 1000;

pub fn scene(town: &Crime, look: Look) -> Stage {
    let size = town.size + 2.0 * RADIUS;
    let mut stage = Stage::new(DVec2::splat(-RADIUS), size, Colour::NIGHT, look);
    let people = &town.people.bodies;
    if !stage.is_coarse() && stage.grain() < FINE_GRAIN {
        for person in people {
            stage.disc(person.at(), RADIUS, colour_of(person));
            stage.label(
                &tag(person),
                person.at(),
                Anchor::Middle,
                colour_of(person).ink(),
            );
        }
        return stage;
    }
    let tagged = tagged(town, &stage);
    let has_tag = |person: &Person| {
        tagged
            .binary_search_by_key(&person.id, |(own, _)| own.id)
            .is_ok()
    };
    for person in people {
        if !stage.is_coarse() || !has_tag(person) {
            let radius = if stage.is_coarse() { 0.0 } else { RADIUS };
            stage.body(person.at(), radius, people.len(), shade_of(person));
        }
    }
    if stage.is_coarse() {
        // A neighbour of the same colour would hide a tag, so the ground under each is cleared.
        let half = DVec2::splat(stage.grain());
        for (_, at) in &tagged {
            stage.block(*at - half, *at + half, Colour::NIGHT);
        }
    }
    for (person, at) in &tagged {
        let ink = if stage.is_coarse() {
            colour_of(person)
        } else {
            Colour::WHITE
        };
        stage.label(&tag(person), *at, Anchor::Middle, ink);
    }
    stage
}

fn colour_of(person: &Person) -> Colour {
    COLOURS[usize::from(person.role)]
}

/// The role's colour: dim with no wallet, plain with one, and paler with more.
fn shade_of(person: &Person) -> Colour {
    match person.wallets {
        0 => colour_of(person).mixed(Colour::NIGHT, 0.6),
        1 => colour_of(person),
        2..5 => colour_of(person).mixed(Colour::WHITE, 0.35),
        _ => colour_of(person).mixed(Colour::WHITE, 0.65),
    }
}

/// A person's wallets, after a letter that tells the roles apart without colour.
fn tag(person: &Person) -> Text {
    let wallets = person.wallets;
    text!(
        "{letter}{wallets}",
        "{letter}{wallets}",
        letter = LETTERS[usize::from(person.role)]
    )
}

/// The people who get a tag, by their ids, each with its place. They are tried in the same order in
/// every frame, so that tags do not flicker: the police and the thieves first.
fn tagged<'a>(town: &'a Crime, stage: &Stage) -> Vec<(&'a Person, DVec2)> {
    let cell = if stage.is_coarse() {
        TAG_IN_THE_TERMINAL
    } else {
        TAG_IN_A_PICTURE
    } * stage.grain();
    let most = (MOST_COVERED * (town.size / cell).element_product()) as usize;
    let people = &town.people.bodies;
    let stride = people.len().div_ceil(MOST_TRIED).max(1);
    let mut tried: Vec<_> = people
        .iter()
        .filter(|person| (person.id as usize).is_multiple_of(stride))
        .collect();
    tried.sort_by_key(|person| (std::cmp::Reverse(person.role), person.id));
    let mut tagged: Vec<(&Person, DVec2)> = Vec::new();
    for person in tried {
        if tagged.len() == most {
            break;
        }
        // A tag steps up or down a few rows to keep clear of the others.
        let row = |at: DVec2| ((at.y + RADIUS) / cell.y).floor();
        let is_clear = |at: DVec2, other: DVec2| {
            let is_beside = if stage.is_coarse() {
                row(other) == row(at)
            } else {
                (other.y - at.y).abs() < cell.y
            };
            !is_beside || (other.x - at.x).abs() >= cell.x
        };
        let is_free = |&at: &DVec2| {
            (0.0..=town.size.y).contains(&at.y)
                && tagged.iter().all(|&(_, other)| is_clear(at, other))
        };
        let steps: &[f64] = if stage.is_coarse() {
            &[0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0]
        } else {
            &[0.0]
        };
        let mut places = steps
            .iter()
            .map(|rows| person.at() + DVec2::Y * rows * cell.y);
        if let Some(place) = places.find(is_free) {
            tagged.push((person, place));
        }
    }
    tagged.sort_by_key(|(person, _)| person.id);
    tagged
}
