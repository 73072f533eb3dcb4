//! Wallets go round from workers to thieves to police, and back.

mod look;
mod words;

use glam::DVec2;

use super::physics::{self, Chance, Grid, Placed, Walk};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Text, Work};
use crate::scene::Colour;
pub use words::INFO;
use words::{POLICE, SIZE, THIEVES, WORKERS};

const SPEED: f64 = 0.3;
/// People this close have met.
const REACH: f64 = 3.0;
/// How many people a square of the default size takes without growing.
const USUAL_CROWD: f64 = 80.0;
/// The roles, in the order in which wallets pass.
const ROLES: [&str; 3] = ["worker", "thief", "officer"];
const COLOURS: [Colour; 3] = [Colour::GREEN, Colour::RED, Colour::SKY];

#[derive(Clone, Copy)]
struct Person {
    walk: Walk,
    role: u8,
    wallets: u32,
    id: u32,
}

impl Placed for Person {
    fn at(&self) -> DVec2 {
        self.walk.at
    }
}

impl Person {
    fn meet(&mut self, other: &mut Person) {
        if (self.role + 1) % 3 == other.role {
            other.wallets += std::mem::take(&mut self.wallets);
        } else if (other.role + 1) % 3 == self.role {
            self.wallets += std::mem::take(&mut other.wallets);
        }
    }
}

struct Crime {
    size: DVec2,
    people: Grid<Person>,
    /// How many have each role.
    counts: [usize; 3],
    chance: Chance,
    /// Each role's wallets, summed over the steps.
    held: [f64; 3],
    steps: u64,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Crime::new(settings, seed)?))
}

impl Crime {
    fn new(settings: &mut Settings, seed: u64) -> Result<Crime, Refusal> {
        let counts = [&WORKERS, &THIEVES, &POLICE].map(|it| settings.count(it));
        let mut chance = physics::chance(seed);
        let total: usize = counts.iter().sum();
        let size = physics::field(settings.width(&SIZE, total as f64 / USUAL_CROWD));
        let places = physics::scatter(total, size, 1.0, &mut chance, |_| true)
            .map_err(|it| WORKERS.blame(it))?;
        let roles = (0..3).flat_map(|role| std::iter::repeat_n(role, counts[usize::from(role)]));
        let person = |((at, role), id)| Person {
            walk: Walk::from(at, &mut chance),
            role,
            wallets: (role == 0).into(),
            id,
        };
        let people = Grid::new(
            places.into_iter().zip(roles).zip(0..).map(person).collect(),
            size,
            REACH,
        );
        Ok(Crime {
            size,
            people,
            counts,
            chance,
            held: [0.0; 3],
            steps: 0,
        })
    }

    fn step(&mut self) {
        for person in &mut self.people.bodies {
            person.walk.wander(SPEED, self.size, &mut self.chance);
            self.held[usize::from(person.role)] += f64::from(person.wallets);
        }
        self.people.sort();
        self.people.pairs(REACH, Person::meet);
        self.steps += 1;
    }

    fn wallets(&self) -> [u64; 3] {
        let mut totals = [0; 3];
        for person in &self.people.bodies {
            totals[usize::from(person.role)] += u64::from(person.wallets);
        }
        totals
    }
}

impl Model for Crime {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn readings(&self) -> Vec<Reading> {
        self.wallets().map(Reading::from).into()
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let mut people = self.people.bodies.clone();
        people.sort_by_key(|person| person.id);
        let people = people.iter().map(|Person { walk: Walk { at, .. }, role, wallets, .. }| {
            serde_json::json!({ "role": ROLES[usize::from(*role)], "x": at.x, "y": at.y, "wallets": wallets })
        });
        Ok(
            serde_json::json!({ "width": self.size.x, "height": self.size.y, "people": people.collect::<Vec<_>>() }),
        )
    }

    fn ending(&self) -> Option<Text> {
        let [workers, thieves, _] = self.wallets();
        let has_police = self
            .people
            .bodies
            .iter()
            .any(|person| ROLES[usize::from(person.role)] == ROLES[2]);
        (workers == 0 && thieves > 0 && !has_police)
            .then(|| text!("The thieves have all the wallets.", "Все кошельки у воров."))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::tests::{assert_near, settings};

    fn after(flags: &str, steps: u32) -> Crime {
        let mut town = Crime::new(&mut settings(&INFO, flags), 1).unwrap();
        for _ in 0..steps {
            town.step();
            assert_eq!(town.wallets().iter().sum::<u64>(), town.counts[0] as u64);
        }
        town
    }

    #[test]
    fn without_police_the_thieves_end_up_with_everything() {
        assert_eq!(after("police=0", 10_000).wallets(), [0, 30, 0]);
        assert_eq!(after("thieves=0", 1000).wallets(), [30, 0, 0]);
    }

    #[test]
    fn wallets_wait_longest_for_the_rarest_taker() {
        let town = after("workers=40 thieves=10 police=5 size=200", 100_000);
        // As 1/10 : 1/5 : 1/40. Some 700 purses go round, so a share is good to 0.02.
        for (held, due) in town.held.into_iter().zip([4.0, 8.0, 1.0]) {
            assert_near(held / 100_000.0 / 40.0, due / 13.0, 0.06);
        }
    }
}
