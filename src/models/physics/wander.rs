//! Aimless walking in a closed field.

use glam::DVec2;
use rand::Rng;

use super::{Chance, any_direction, anywhere};

/// The tangent of half the sharpest turn in a step.
const SHARPEST_TURN: f64 = 0.2;

/// Where a wanderer is, and which way it faces.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    pub at: DVec2,
    /// Of length 1.
    pub heading: DVec2,
}

impl Walk {
    pub fn anywhere(size: DVec2, chance: &mut Chance) -> Walk {
        Walk::from(anywhere(size, chance), chance)
    }

    pub fn from(at: DVec2, chance: &mut Chance) -> Walk {
        Walk {
            at,
            heading: any_direction(chance),
        }
    }

    /// Turns a little, at random.
    #[inline]
    pub fn veer(&mut self, chance: &mut Chance) {
        // The half-angle formulas give an exact rotation without a sine.
        let tangent = f64::from(chance.next_u32() as i32) * (SHARPEST_TURN / f64::from(i32::MAX));
        let turn =
            DVec2::new(1.0 - tangent * tangent, 2.0 * tangent) * (1.0 + tangent * tangent).recip();
        self.heading = turn.rotate(self.heading);
    }

    /// Veers and goes on, bouncing off the field's edges.
    #[inline]
    pub fn wander(&mut self, speed: f64, size: DVec2, chance: &mut Chance) {
        self.veer(chance);
        self.at += self.heading * speed;
        let is_outside = self.at.cmplt(DVec2::ZERO) | self.at.cmpgt(size);
        if is_outside.any() {
            self.at = (2.0 * self.at.clamp(DVec2::ZERO, size) - self.at).clamp(DVec2::ZERO, size);
            self.heading = DVec2::select(is_outside, -self.heading, self.heading);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::physics::chance;

    #[test]
    fn a_walk_keeps_its_speed_and_covers_the_field_evenly() {
        let size = DVec2::new(8.0, 4.0);
        let chance = &mut chance(1);
        let mut walk = Walk::anywhere(size, chance);
        let mut visits = [0_u32; 8];
        for _ in 0..400_000 {
            walk.wander(0.5, size, chance);
            visits[walk.at.x as usize] += 1;
        }
        assert!((walk.heading.length() - 1.0).abs() < 1e-9);
        // The field is crossed some 10,000 times, so a strip's share is good to about 1%.
        assert!(
            visits.iter().all(|visits| visits.abs_diff(50_000) < 2000),
            "{visits:?}"
        );
    }
}
