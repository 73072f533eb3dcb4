//! What the models share: neighbours, wandering, collisions, rays and chance.

mod arrivals;
mod collisions;
mod grid;
mod ray;
mod scatter;
mod wander;

use glam::DVec2;
use rand::{RngExt, SeedableRng};

pub use arrivals::Arrivals;
pub use collisions::{Disc, MOLECULE_SPEED, collide_within};
pub use grid::{Grid, Placed};
pub use ray::Ray;
pub use scatter::{no_room, scatter};
pub use wander::Walk;

/// The most agents of one kind that a model starts with.
pub const MAX_AGENTS: u32 = 1_000_000;

/// A generator whose stream is fixed, so that a seed keeps its meaning.
pub type Chance = rand_pcg::Pcg64Mcg;

pub fn chance(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// The system's own sine may differ in its last bit, and chaos would then make a seed's run differ
/// too.
pub fn direction(angle: f64) -> DVec2 {
    let (sine, cosine) = libm::sincos(angle);
    DVec2::new(cosine, sine)
}

pub fn any_direction(chance: &mut Chance) -> DVec2 {
    direction(chance.random_range(0.0..std::f64::consts::TAU))
}

pub fn anywhere(size: DVec2, chance: &mut Chance) -> DVec2 {
    size * DVec2::new(chance.random(), chance.random())
}

/// A field of this width, in the proportions of the view.
pub fn field(width: f64) -> DVec2 {
    DVec2::new(width, width * 0.625)
}
