//! Molecules in a box with a partition. The walls and the partition act on the molecules' centres,
//! so the two areas are exact.

mod look;
#[cfg(test)]
mod tests;
mod words;

use glam::DVec2;

use super::physics::{self, Disc, Grid, MOLECULE_SPEED};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Work};
use crate::scene::Chart;
pub use words::INFO;
use words::{HOLE, MOLECULES, PARTITION, SIZE};

/// How far the partition goes in a step.
const GLIDE: f64 = 0.25;
/// About how many of the last steps a pressure is the mean of.
const PRESSURE_MEMORY: f64 = 500.0;
/// How many molecules the whole of a box of the default size takes without growing.
const USUAL_CROWD: f64 = 1000.0;

struct Gas {
    size: DVec2,
    molecules: Grid<Disc>,
    partition: f64,
    /// Where the partition is heading.
    goal: f64,
    hole: f64,
    /// The momentum that each side's walls have taken, per unit of length, fading with time.
    blows: [f64; 2],
    /// The steps, fading likewise.
    watched: f64,
    /// What the moving partition has given to the molecules.
    work_done: f64,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Gas::new(settings, seed)?))
}

impl Gas {
    fn new(settings: &mut Settings, seed: u64) -> Result<Gas, Refusal> {
        let count = settings.count(&MOLECULES);
        let share = settings.number(&PARTITION);
        let chance = &mut physics::chance(seed);
        let size = physics::field(settings.width(&SIZE, count as f64 / share / USUAL_CROWD));
        let partition = share * size.x;
        let places = physics::scatter(count, size.with_x(partition), 2.0, chance, |_| true);
        let molecules =
            Disc::molecules(places.map_err(|refusal| MOLECULES.blame(refusal))?, chance);
        Ok(Gas {
            size,
            molecules: Grid::new(molecules, size, 2.0),
            partition,
            goal: partition,
            hole: settings.number(&HOLE),
            blows: [0.0; 2],
            watched: 0.0,
            work_done: 0.0,
        })
    }

    fn step(&mut self) {
        let before = self.partition;
        self.partition = self.goal.clamp(before - GLIDE, before + GLIDE);
        let size = self.size;
        let wall = self.partition;
        let wall_speed = self.partition - before;
        physics::collide_within(&mut self.molecules, 1.0);
        let mut blows = [0.0; 2];
        for molecule in &mut self.molecules.bodies {
            let towards = if molecule.is_left { 1.0 } else { -1.0 };
            let depth = (molecule.at.x - wall) * towards;
            let closing = (molecule.velocity.x - wall_speed) * towards;
            if depth > 0.0 {
                let height = molecule.at.y - molecule.velocity.y * depth / closing.max(depth);
                if self.hole == 1.0 || (height / size.y - 0.5).abs() < self.hole / 2.0 {
                    molecule.is_left = !molecule.is_left;
                } else {
                    let energy = molecule.energy();
                    let blow = 2.0 * closing.max(0.0);
                    molecule.at.x = wall - depth * towards;
                    molecule.velocity.x -= blow * towards;
                    self.work_done += molecule.energy() - energy;
                    blows[usize::from(!molecule.is_left)] += blow;
                }
            }
            let side = usize::from(!molecule.is_left);
            blows[side] += molecule.confine(DVec2::ZERO, size);
            molecule.at.x = if molecule.is_left {
                molecule.at.x.min(wall)
            } else {
                molecule.at.x.max(wall)
            };
        }
        let kept = 1.0 - 1.0 / PRESSURE_MEMORY;
        self.watched = self.watched * kept + 1.0;
        for (side, width) in self.widths().into_iter().enumerate() {
            self.blows[side] =
                self.blows[side] * kept + blows[side] / (2.0 * width + (2.0 - self.hole) * size.y);
        }
    }

    fn widths(&self) -> [f64; 2] {
        [self.partition, self.size.x - self.partition]
    }

    fn left(&self) -> usize {
        self.molecules
            .bodies
            .iter()
            .filter(|molecule| molecule.is_left)
            .count()
    }

    fn energy(&self) -> f64 {
        self.molecules.bodies.iter().map(Disc::energy).sum()
    }

    fn first_energy(&self) -> f64 {
        self.molecules.bodies.len() as f64 * MOLECULE_SPEED.powi(2) / 2.0
    }

    /// kT, which in a plane is a molecule's mean energy.
    fn temperature(&self) -> f64 {
        self.energy() / self.molecules.bodies.len() as f64
    }

    fn mean_speed(&self) -> f64 {
        let molecules = &self.molecules.bodies;
        molecules
            .iter()
            .map(|molecule| molecule.velocity.length())
            .sum::<f64>()
            / molecules.len() as f64
    }

    fn pressures(&self) -> [f64; 2] {
        self.blows.map(|blows| blows / self.watched.max(1.0))
    }

    /// The left side's pressure by Henderson's equation of state for hard discs.
    fn due_pressure(&self) -> f64 {
        let area = self.partition * self.size.y;
        let covered = self.left() as f64 * std::f64::consts::PI / area;
        let energy: f64 = self
            .molecules
            .bodies
            .iter()
            .filter(|it| it.is_left)
            .map(Disc::energy)
            .sum();
        energy / area * (1.0 + covered * covered / 8.0) / (1.0 - covered).powi(2)
    }
}

impl Model for Gas {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        (self.goal, self.hole) = (
            settings.number(&PARTITION) * self.size.x,
            settings.number(&HOLE),
        );
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let left = self.left();
        let [pressure_left, pressure_right] = self.pressures();
        let right = self.molecules.bodies.len() - left;
        vec![
            left.into(),
            right.into(),
            self.energy().into(),
            pressure_left.into(),
            pressure_right.into(),
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        Ok(serde_json::json!({
            "width": self.size.x,
            "height": self.size.y,
            "partition": self.partition,
            "molecules": Disc::listed(&self.molecules.bodies),
        }))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }

    fn diagram(&self) -> Option<Chart> {
        Some(look::speeds(self))
    }
}
