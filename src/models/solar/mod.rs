//! Planets and comets under Newton's law, with the Sun fixed at the origin.

mod orbit;
mod words;

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec2;
use rand::RngExt;

use super::physics::{self, Arrivals, Chance};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Text, Work};
use crate::scene::Colour;
use orbit::{Globe, Motion};
pub use words::INFO;
use words::{COMET_RATE, COMETS, PLANET_MASS, PLANETS, SUN_MASS};

/// Half the system's width and height.
const EXTENT: DVec2 = DVec2::new(100.0, 62.5);
/// The Sun of the usual mass.
const SUN: Globe = Globe {
    at: DVec2::ZERO,
    velocity: DVec2::ZERO,
    radius: 7.0,
};
/// The radii of the innermost and the outermost orbit.
const ORBITS: [f64; 2] = [16.0, 57.0];
const LOOKS: [(f64, Colour); 6] = [
    (1.4, Colour::SILVER),
    (1.8, Colour::GREEN),
    (1.6, Colour::RED),
    (2.6, Colour::ORANGE),
    (2.2, Colour::BLUE),
    (1.8, Colour::VIOLET),
];

struct Planet {
    motion: Motion,
    orbit: f64,
    radius: f64,
    colour: Colour,
    /// The angle that it has gone round by, in so many steps.
    swept: f64,
    steps: f64,
    is_whole: bool,
}

struct Comet {
    motion: Motion,
    first_energy: f64,
}

struct Solar {
    sun: Globe,
    planets: Vec<Planet>,
    comets: Vec<Comet>,
    rate: f64,
    arrivals: Arrivals,
    chance: Chance,
    spawned: u64,
    escaped: u64,
    hit_sun: u64,
    hit_planet: u64,
    /// The most that a comet's energy has drifted, as a share of what it takes to leave the corner.
    worst_drift: f64,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Solar::new(settings, seed)))
}

impl Solar {
    fn new(settings: &Settings, seed: u64) -> Solar {
        let count = settings.count(&PLANETS);
        let sun = Globe {
            radius: SUN.radius * libm::cbrt(settings.number(&SUN_MASS)),
            ..SUN
        };
        let masses = settings.numbers(&PLANET_MASS);
        let growth = |index: usize| {
            masses
                .iter()
                .cycle()
                .nth(index)
                .map_or(1.0, |&mass| libm::cbrt(mass))
        };
        let mut chance = physics::chance(seed);
        let gap = (ORBITS[1] - ORBITS[0]) / (count.max(2) - 1) as f64;
        let planet = |index: usize| {
            let (orbit, (radius, colour)) =
                (ORBITS[0] + gap * index as f64, LOOKS[index % LOOKS.len()]);
            let outward = physics::any_direction(&mut chance);
            let motion = Motion {
                at: outward * orbit,
                velocity: -outward.perp() * sun.circling_speed(orbit),
            };
            Planet {
                motion,
                orbit,
                radius: radius.min(gap / 2.0) * growth(index),
                colour,
                swept: 0.0,
                steps: 0.0,
                is_whole: true,
            }
        };
        let mut solar = Solar {
            sun,
            planets: (0..count).map(planet).collect(),
            comets: Vec::new(),
            rate: settings.number(&COMET_RATE),
            arrivals: Arrivals::new(&mut chance),
            chance,
            spawned: 0,
            escaped: 0,
            hit_sun: 0,
            hit_planet: 0,
            worst_drift: 0.0,
        };
        for _ in 0..settings.count(&COMETS) {
            solar.launch_comet();
        }
        solar
    }

    fn launch_comet(&mut self) {
        let speed = self.sun.circling_speed(EXTENT.length()) * self.chance.random_range(0.6..1.5);
        let velocity = physics::direction(self.chance.random_range(0.0..FRAC_PI_2)) * speed;
        let motion = Motion {
            at: -EXTENT,
            velocity,
        };
        self.comets.push(Comet {
            motion,
            first_energy: self.sun.energy_of(motion),
        });
        self.spawned += 1;
    }

    fn whole_planets(&self) -> impl Iterator<Item = &Planet> {
        self.planets.iter().filter(|planet| planet.is_whole)
    }

    /// Moves the planets, and returns them and the Sun as they went during this step.
    fn move_planets(&mut self) -> Vec<Globe> {
        let moved = |planet: &mut Planet| {
            let before = planet.motion.at;
            planet.motion.fly(&[self.sun]);
            planet.swept += before.angle_to(planet.motion.at).abs();
            planet.steps += 1.0;
            Globe {
                at: before,
                velocity: planet.motion.at - before,
                radius: planet.radius,
            }
        };
        self.planets
            .iter_mut()
            .filter(|planet| planet.is_whole)
            .map(moved)
            .chain([self.sun])
            .collect()
    }

    fn step(&mut self) {
        let mut globes = self.move_planets();
        let mut comets = std::mem::take(&mut self.comets);
        comets.retain_mut(|comet| {
            match comet.motion.fly(&globes) {
                Some(struck) if struck + 1 == globes.len() => self.hit_sun += 1,
                Some(struck) => {
                    globes.remove(struck);
                    let mut whole = self.planets.iter_mut().filter(|planet| planet.is_whole);
                    if let Some(planet) = whole.nth(struck) {
                        planet.is_whole = false;
                    }
                    self.hit_planet += 1;
                }
                None if comet.motion.at.abs().cmpgt(EXTENT).any() => self.escaped += 1,
                None => {
                    let drift = (self.sun.energy_of(comet.motion) - comet.first_energy).abs();
                    self.worst_drift = self
                        .worst_drift
                        .max(drift / self.sun.circling_speed(EXTENT.length()).powi(2));
                    return true;
                }
            }
            false
        });
        self.comets = comets;
        for _ in 0..self.arrivals.count(self.rate) {
            self.launch_comet();
        }
    }
}

impl Planet {
    fn year(&self) -> Option<f64> {
        (self.steps > 0.0).then(|| TAU * self.steps / self.swept)
    }
}

impl Model for Solar {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        self.rate = settings.number(&COMET_RATE);
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let [planets, comets] =
            [self.whole_planets().count(), self.comets.len()].map(|count| count as u64);
        [
            planets,
            comets,
            self.spawned,
            self.escaped,
            self.hit_sun,
            self.hit_planet,
        ]
        .map(Reading::from)
        .into()
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let listed = |Motion { at, velocity }| serde_json::json!({ "x": at.x, "y": at.y, "vx": velocity.x, "vy": velocity.y });
        let planets = self.whole_planets().map(|planet| {
            let mut listed = listed(planet.motion);
            listed["radius"] = planet.radius.into();
            listed
        });
        Ok(serde_json::json!({
            "sun": { "x": self.sun.at.x, "y": self.sun.at.y, "radius": self.sun.radius, "gm": self.sun.pull() },
            "planets": planets.collect::<Vec<_>>(),
            "comets": self.comets.iter().map(|comet| listed(comet.motion)).collect::<Vec<_>>(),
        }))
    }

    fn ending(&self) -> Option<Text> {
        (!self.planets.is_empty() && self.whole_planets().next().is_none())
            .then(|| text!("No planet is left.", "Планет не осталось."))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        let mut stage = Stage::new(-EXTENT, 2.0 * EXTENT, Colour::NIGHT, look);
        let faint = Colour::WALL.mixed(Colour::NIGHT, 0.4);
        for planet in self.whole_planets() {
            stage.ring(self.sun.at, planet.orbit, 1.0, faint);
        }
        if !stage.is_coarse() {
            for (reach, glow) in [(1.7, 0.06), (1.45, 0.14), (1.2, 0.3)] {
                stage.disc(
                    self.sun.at,
                    reach * self.sun.radius,
                    Colour::NIGHT.mixed(Colour::ORANGE, glow),
                );
            }
        }
        stage.disc(self.sun.at, self.sun.radius, Colour::YELLOW);
        for planet in self.whole_planets() {
            let at = planet.motion.at;
            if stage.is_coarse() {
                stage.block(
                    at - stage.grain() / 2.0,
                    at + stage.grain() / 2.0,
                    planet.colour,
                );
            }
            if planet.radius > stage.grain() {
                stage.disc(at, planet.radius, planet.colour);
            }
        }
        for Comet {
            motion: Motion { at, .. },
            ..
        } in &self.comets
        {
            let tail = at.normalize() * (400.0 / at.length()).clamp(5.0, 18.0);
            draw_tail(&mut stage, *at, tail);
            stage.body(*at, 0.8, self.comets.len(), Colour::WHITE);
        }
        stage
    }
}

/// Draws a comet's tail: in a picture, a fan that fades away from the head.
fn draw_tail(stage: &mut Stage, head: DVec2, tail: DVec2) {
    if stage.is_coarse() {
        return stage.line(head, head + tail, 1.5, Colour::SKY);
    }
    const LAYERS: u8 = 6;
    for layer in (1..=LAYERS).rev() {
        let share = f64::from(layer) / f64::from(LAYERS);
        let along = 1.4 * share * tail;
        let across = 0.09 * along.perp() + 0.5 * tail.perp().normalize();
        let corners = [
            DVec2::ZERO,
            0.6 * along + across,
            along,
            0.6 * along - across,
        ];
        let colour = Colour::SKY.mixed(Colour::NIGHT, 0.85 * share as f32);
        stage.polygon(corners.map(|corner| head + corner), colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::tests::{assert_near, settings};

    fn after(flags: &str, steps: u32) -> Solar {
        let mut system = Solar::new(&settings(&INFO, flags), 1);
        for _ in 0..steps {
            system.step();
        }
        system
    }

    #[test]
    fn years_follow_keplers_third_law() {
        let system = after("planets=12 comet-rate=0", 3000);
        for planet in &system.planets {
            let ratio = planet.year().unwrap().powi(2) / planet.motion.at.length().powi(3);
            assert_near(ratio * SUN.pull() / (TAU * TAU), 1.0, 1e-6);
        }
    }

    #[test]
    fn a_comets_energy_holds_around_a_bare_sun() {
        let system = after("planets=0 comet-rate=0.2", 3000);
        // With so many hits, many others have grazed it.
        assert!(system.hit_sun > 30);
        assert_near(system.worst_drift, 0.0, 1e-6);
    }

    #[test]
    fn every_comet_and_planet_is_accounted_for() {
        let Solar {
            spawned,
            escaped,
            hit_sun,
            hit_planet,
            ref comets,
            ..
        } = after("comet-rate=0.05", 3000);
        assert!(escaped > 0 && hit_sun > 0 && hit_planet > 0);
        assert_eq!(
            spawned,
            comets.len() as u64 + escaped + hit_sun + hit_planet
        );
        assert_eq!(
            after("comet-rate=0.05", 3000).whole_planets().count() as u64,
            5 - hit_planet
        );
    }
}
