//! Large particles, jostled by molecules.

mod words;

use std::collections::VecDeque;

use glam::DVec2;

use super::physics::{self, Disc, Grid};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Work};
use crate::scene::Colour;
pub use words::INFO;
use words::{MASSES, MOLECULES, SIZE};

const RADIUS: f64 = 7.0;
/// How many molecules, and how many particles, a box of the default size takes without growing.
const USUAL_CROWDS: [f64; 2] = [800.0, 20.0];
const TRAIL_STRIDE: u64 = 10;
const TRAIL_POINTS: usize = 300;
const COLOURS: [Colour; 5] = [
    Colour::ORANGE,
    Colour::GREEN,
    Colour::YELLOW,
    Colour::VIOLET,
    Colour::RED,
];

struct Brownian {
    size: DVec2,
    molecules: Grid<Disc>,
    particles: Grid<Disc>,
    /// Each particle's first place and its latest ones, by its id.
    tracks: Vec<(DVec2, VecDeque<DVec2>)>,
    steps: u64,
    /// The particles' energy, summed over the steps.
    particle_energy_sum: f64,
    first_energy: f64,
    struck: Vec<usize>,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Brownian::new(settings, seed)?))
}

fn energy(discs: &Grid<Disc>) -> f64 {
    discs.bodies.iter().map(Disc::energy).sum()
}

impl Brownian {
    fn new(settings: &mut Settings, seed: u64) -> Result<Brownian, Refusal> {
        let count = settings.count(&MOLECULES);
        let masses = settings.numbers(&MASSES);
        let chance = &mut physics::chance(seed);
        let crowding = (count as f64 / USUAL_CROWDS[0]).max(masses.len() as f64 / USUAL_CROWDS[1]);
        let size = physics::field(settings.width(&SIZE, crowding));
        let places = physics::scatter(masses.len(), size, 2.0 * RADIUS, chance, |_| true);
        let places = places.map_err(|refusal| MASSES.blame(refusal))?;
        let particle = |((&at, mass), id)| Disc {
            at,
            velocity: DVec2::ZERO,
            mass,
            id,
            is_left: true,
        };
        let particles = Grid::new(
            places.iter().zip(masses).zip(0..).map(particle).collect(),
            size,
            2.0 * RADIUS,
        );
        let free = physics::scatter(count, size, 2.0, chance, |at| {
            particles.within(at, RADIUS + 1.0).next().is_none()
        });
        let molecules = Disc::molecules(free.map_err(|refusal| MOLECULES.blame(refusal))?, chance);
        let molecules = Grid::new(molecules, size, 2.0);
        Ok(Brownian {
            size,
            first_energy: energy(&molecules),
            molecules,
            particles,
            tracks: places
                .into_iter()
                .map(|at| (at, VecDeque::from([at])))
                .collect(),
            steps: 0,
            particle_energy_sum: 0.0,
            struck: Vec::new(),
        })
    }

    fn step(&mut self) {
        physics::collide_within(&mut self.molecules, 1.0);
        physics::collide_within(&mut self.particles, RADIUS);
        self.steps += 1;
        for particle in &mut self.particles.bodies {
            self.struck
                .extend(self.molecules.within(particle.at, RADIUS + 1.0));
            for index in self.struck.drain(..) {
                particle.collide(&mut self.molecules.bodies[index], RADIUS + 1.0);
            }
            particle.confine(DVec2::splat(RADIUS), self.size - RADIUS);
            if self.steps.is_multiple_of(TRAIL_STRIDE) {
                let (_, trail) = &mut self.tracks[particle.id as usize];
                trail.push_back(particle.at);
                trail.drain(..trail.len().saturating_sub(TRAIL_POINTS));
            }
        }
        for molecule in &mut self.molecules.bodies {
            molecule.confine(DVec2::ONE, self.size - 1.0);
        }
        self.particle_energy_sum += energy(&self.particles);
    }

    fn energy(&self) -> f64 {
        energy(&self.molecules) + energy(&self.particles)
    }

    /// What each body would have if all shared alike.
    fn equal_share(&self) -> Reading {
        Reading::mean(
            self.first_energy,
            (self.molecules.bodies.len() + self.tracks.len()) as f64,
        )
    }

    fn particle_energy_over_time(&self) -> Reading {
        Reading::mean(
            self.particle_energy_sum,
            self.steps as f64 * self.tracks.len() as f64,
        )
    }
}

impl Model for Brownian {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn readings(&self) -> Vec<Reading> {
        let mean = |discs: &Grid<Disc>| Reading::mean(energy(discs), discs.bodies.len() as f64);
        let strayed = self
            .particles
            .bodies
            .iter()
            .map(|it| it.at.distance_squared(self.tracks[it.id as usize].0));
        let msd = Reading::mean(strayed.sum(), self.tracks.len() as f64);
        vec![
            self.energy().into(),
            mean(&self.molecules),
            mean(&self.particles),
            msd,
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        Ok(serde_json::json!({
            "width": self.size.x,
            "height": self.size.y,
            "molecules": Disc::listed(&self.molecules.bodies),
            "particles": Disc::listed(&self.particles.bodies),
        }))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        let mut stage = Stage::new(DVec2::ZERO, self.size, Colour::NIGHT, look);
        let dim = Colour::SKY.mixed(Colour::NIGHT, 0.45);
        for molecule in &self.molecules.bodies {
            stage.body(molecule.at, 1.0, self.molecules.bodies.len(), dim);
        }
        let colour = |particle: &Disc| COLOURS[particle.id as usize % COLOURS.len()];
        for particle in &self.particles.bodies {
            let (_, trail) = &self.tracks[particle.id as usize];
            stage.path(
                trail.iter().copied().chain([particle.at]),
                1.5,
                colour(particle),
            );
        }
        for particle in &self.particles.bodies {
            stage.disc(particle.at, RADIUS, colour(particle));
        }
        stage
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::tests::{assert_near, settings};

    #[test]
    fn energy_holds_and_comes_to_be_shared_equally() {
        for masses in ["5,5,5,5", "50,100,200,50"] {
            let mut dish = Brownian::new(
                &mut settings(&INFO, &format!("molecules=150 size=100 masses={masses}")),
                1,
            )
            .unwrap();
            for _ in 0..60_000 {
                dish.step();
            }
            assert_near(dish.energy(), 150.0 * 0.18, 1e-9);
            // A particle's energy has σ equal to its mean and lasts under 150 steps: 800 samples,
            // so 3.5%.
            assert_near(
                dish.particle_energy_over_time().number().unwrap() / (27.0 / 154.0),
                1.0,
                0.11,
            );
        }
    }
}
