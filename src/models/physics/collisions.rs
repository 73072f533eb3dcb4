//! Elastic discs. A molecule has mass 1 and radius 1.

use glam::DVec2;

use super::{Chance, Grid, Placed, any_direction};

/// Every molecule starts at this speed, in radii a step: slow enough that few meetings are missed.
pub const MOLECULE_SPEED: f64 = 0.6;

/// A round body that bounces off others and off walls.
#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub at: DVec2,
    pub velocity: DVec2,
    pub mass: f64,
    /// Its place in the order of birth, which the grid does not keep.
    pub id: u32,
    /// Which part of a divided box it is in.
    pub is_left: bool,
}

impl Placed for Disc {
    fn at(&self) -> DVec2 {
        self.at
    }
}

impl Disc {
    pub fn molecules(places: Vec<DVec2>, chance: &mut Chance) -> Vec<Disc> {
        let molecule = |(at, id)| Disc {
            at,
            velocity: MOLECULE_SPEED * any_direction(chance),
            mass: 1.0,
            id,
            is_left: true,
        };
        places.into_iter().zip(0..).map(molecule).collect()
    }

    pub fn energy(&self) -> f64 {
        self.mass * self.velocity.length_squared() / 2.0
    }

    /// Bounces two discs that have come closer than `contact`, as of the moment when they touched.
    pub fn collide(&mut self, other: &mut Disc, contact: f64) {
        let gap = other.at - self.at;
        let closing = other.velocity - self.velocity;
        let along = gap.dot(closing);
        let speed_squared = closing.length_squared();
        let depth = contact * contact - gap.length_squared();
        if depth <= 0.0 || speed_squared == 0.0 {
            return;
        }
        let since = (along + (along * along + speed_squared * depth).sqrt()) / speed_squared;
        // If a third body or a wall has pushed them together, they have no moment of touching.
        let since = if since <= 1.0 { since } else { 0.0 };
        let normal = (gap - closing * since).normalize_or_zero();
        let push = normal * (2.0 * closing.dot(normal).min(0.0) / (self.mass + other.mass));
        let own = push * other.mass;
        let others = -push * self.mass;
        (self.velocity, self.at) = (self.velocity + own, self.at + own * since);
        (other.velocity, other.at) = (other.velocity + others, other.at + others * since);
    }

    /// Mirrors it back between two corners, and returns the momentum that the walls have taken.
    pub fn confine(&mut self, least: DVec2, most: DVec2) -> f64 {
        if self.at.cmpge(least).all() && self.at.cmple(most).all() {
            return 0.0;
        }
        let inside = self.at.clamp(least, most);
        let is_leaving = ((self.at - inside) * self.velocity).cmpgt(DVec2::ZERO);
        let change = DVec2::select(is_leaving, -2.0 * self.velocity, DVec2::ZERO);
        (self.at, self.velocity) = (
            (2.0 * inside - self.at).clamp(least, most),
            self.velocity + change,
        );
        self.mass * change.abs().element_sum()
    }

    /// The discs in their order of birth.
    pub fn listed(discs: &[Disc]) -> Vec<serde_json::Value> {
        let mut discs = discs.to_vec();
        discs.sort_by_key(|disc| disc.id);
        let listed = |Disc { at, velocity, .. }| serde_json::json!({ "x": at.x, "y": at.y, "vx": velocity.x, "vy": velocity.y });
        discs.into_iter().map(listed).collect()
    }
}

/// Moves discs of one radius a step on, and bounces them off each other. Walls are left to the
/// caller.
pub fn collide_within(discs: &mut Grid<Disc>, radius: f64) {
    for disc in &mut discs.bodies {
        disc.at += disc.velocity;
    }
    discs.sort();
    discs.pairs(2.0 * radius, |first, second| {
        first.collide(second, 2.0 * radius);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn disc(at: [f64; 2], velocity: [f64; 2], mass: f64) -> Disc {
        Disc {
            at: at.into(),
            velocity: velocity.into(),
            mass,
            id: 0,
            is_left: true,
        }
    }

    #[test]
    fn a_head_on_blow_is_the_textbooks() {
        // They touched half a step ago, at 0 and 2.
        let mut light = disc([0.5, 0.0], [1.0, 0.0], 1.0);
        let mut heavy = disc([2.0, 0.0], [0.0, 0.0], 3.0);
        light.collide(&mut heavy, 2.0);
        assert_eq!(
            [light.velocity.x, heavy.velocity.x, light.at.x, heavy.at.x],
            [-0.5, 0.5, -0.25, 2.25]
        );
    }

    #[test]
    fn equal_discs_part_at_a_right_angle() {
        let mut moving = disc([0.0, 0.0], [1.0, 0.0], 1.0);
        let mut still = disc([1.2, 1.0], [0.0, 0.0], 1.0);
        moving.collide(&mut still, 2.0);
        assert!(moving.velocity.dot(still.velocity).abs() < 1e-12);
        assert!((still.velocity.to_angle().to_degrees() - 30.0).abs() < 1e-9);
    }
}
