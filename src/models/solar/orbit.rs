//! Flight among attracting globes, by the classical Runge–Kutta method with a step that shrinks
//! near them.

use glam::DVec2;

/// G·M for each unit of a radius cubed, so that mass goes as the cube of size.
const DENSITY: f64 = 0.025;
/// The most of its distance from a globe's centre that a body goes in one stride.
const BOLDNESS: f64 = 0.02;

/// Within a step it goes straight.
#[derive(Clone, Copy)]
pub struct Globe {
    pub at: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

impl Globe {
    /// G·M.
    pub fn pull(&self) -> f64 {
        DENSITY * self.radius.powi(3)
    }

    pub fn circling_speed(&self, distance: f64) -> f64 {
        (self.pull() / distance).sqrt()
    }

    /// For each unit of a body's mass, if the globe stands still.
    pub fn energy_of(&self, body: Motion) -> f64 {
        body.velocity.length_squared() / 2.0 - self.pull() / body.at.distance(self.at)
    }

    fn seen_from(&self, at: DVec2, time: f64) -> DVec2 {
        self.at + self.velocity * time - at
    }
}

/// A body's place and velocity at one moment.
#[derive(Clone, Copy)]
pub struct Motion {
    pub at: DVec2,
    pub velocity: DVec2,
}

impl Motion {
    /// Flies for a step, or until it strikes a globe, whose index it then returns.
    pub fn fly(&mut self, globes: &[Globe]) -> Option<usize> {
        let mut time = 0.0;
        while time < 1.0 {
            let safe = |globe: &Globe| {
                let distance = globe.seen_from(self.at, time).length();
                BOLDNESS * distance
                    / self
                        .velocity
                        .distance(globe.velocity)
                        .max(globe.circling_speed(distance))
            };
            let stride = globes.iter().map(safe).fold(1.0 - time, f64::min);
            self.stride(globes, time, stride);
            time += stride;
            let struck = globes
                .iter()
                .position(|globe| globe.seen_from(self.at, time).length() < globe.radius);
            if struck.is_some() {
                return struck;
            }
        }
        None
    }

    fn stride(&mut self, globes: &[Globe], time: f64, length: f64) {
        let mut rates = [DVec2::ZERO; 2];
        let mut total = [DVec2::ZERO; 2];
        for (ahead, weight) in [
            (0.0, 1.0),
            (length / 2.0, 2.0),
            (length / 2.0, 2.0),
            (length, 1.0),
        ] {
            let pull = |globe: &Globe| {
                let towards = globe.seen_from(self.at + rates[0] * ahead, time + ahead);
                towards * (globe.pull() / towards.length().powi(3))
            };
            rates = [
                self.velocity + rates[1] * ahead,
                globes.iter().map(pull).sum(),
            ];
            total = [0, 1].map(|part| total[part] + rates[part] * weight);
        }
        (self.at, self.velocity) = (
            self.at + total[0] * (length / 6.0),
            self.velocity + total[1] * (length / 6.0),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passing_planet_bends_a_comet_by_rutherfords_angle() {
        let planet = Globe {
            at: DVec2::ZERO,
            velocity: DVec2::ZERO,
            radius: 2.0,
        };
        let mut comet = Motion {
            at: DVec2::new(-2000.0, 4.0),
            velocity: DVec2::X * 0.5,
        };
        for _ in 0..8000 {
            assert_eq!(comet.fly(&[planet]), None);
        }
        // tan(θ/2) = GM / (b·v²) = 0.2 / (4 · 0.25).
        assert!((comet.velocity.to_angle() + 2.0 * 0.2f64.atan()).abs() < 1e-3);
    }
}
