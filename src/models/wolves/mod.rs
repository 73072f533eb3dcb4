//! Hares and wolves in a closed field.

mod look;
mod words;

use glam::DVec2;
use rand::RngExt;

use super::physics::{self, Chance, Grid, Placed, Walk};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Text, Work, parameter};

pub use words::INFO;
use words::{
    CAP, HARE_BIRTH, HARE_LIFE, HARES, REACH, SIZE, SPEED, STARVE, WOLF_BIRTH, WOLF_LIFE, WOLVES,
};

/// How many animals start in a field of the default size without its growing.
const USUAL_CROWD: f64 = 4000.0;
/// Animals of one kind to a square metre at the start. Any denser, and a hunt would come near to
/// all pairs.
const MOST_DENSE: f64 = 10.0;

/// Its times are the steps that it has lived, has left until it bears, and has gone unfed.
#[derive(Clone, Copy)]
struct Animal {
    walk: Walk,
    age: u32,
    until_birth: u32,
    hunger: u32,
    is_eaten: bool,
}

impl Placed for Animal {
    fn at(&self) -> DVec2 {
        self.walk.at
    }
}

#[derive(Clone, Copy)]
struct Species {
    life: u32,
    birth: u32,
    starve: u32,
    speed: f64,
}

impl Species {
    fn settle(self, count: usize, size: DVec2, chance: &mut Chance) -> Vec<Animal> {
        let animal = |_| {
            let walk = Walk::anywhere(size, chance);
            let age = chance.random_range(0..self.life);
            Animal {
                walk,
                age,
                until_birth: self.birth - age % self.birth,
                hunger: 0,
                is_eaten: false,
            }
        };
        (0..count).map(animal).collect()
    }

    /// A step of life: each grows older, then dies, or walks and perhaps bears.
    fn live(self, animals: &mut Vec<Animal>, size: DVec2, chance: &mut Chance) {
        let mut young = Vec::new();
        animals.retain_mut(|animal| {
            (animal.age, animal.hunger) = (animal.age + 1, animal.hunger + 1);
            if animal.is_eaten || animal.age >= self.life || animal.hunger >= self.starve {
                return false;
            }
            animal.walk.wander(self.speed, size, chance);
            animal.until_birth -= 1;
            if animal.until_birth == 0 {
                animal.until_birth = self.birth;
                young.push(Animal {
                    walk: Walk::from(animal.at(), chance),
                    age: 0,
                    ..*animal
                });
            }
            true
        });
        animals.append(&mut young);
    }

    /// The r of Euler and Lotka's Σ e^(−r·age) = 1, over the ages at which one bears.
    fn growth_rate(self) -> Option<f64> {
        let litters = f64::from((self.life - 1) / self.birth);
        // With x = e^(−r·birth), the sum is x + x² + … and reaches 1 between x = ½ and 1.
        let mut low = 0.5_f64;
        let mut high = 1.0;
        for _ in 0..50 {
            let x = (low + high) / 2.0;
            (low, high) = if x * (1.0 - x.powf(litters)) < 1.0 - x {
                (x, high)
            } else {
                (low, x)
            };
        }
        (litters > 0.0).then(|| {
            if litters > 1.0 {
                -high.ln() / f64::from(self.birth)
            } else {
                0.0
            }
        })
    }
}

struct Wolves {
    size: DVec2,
    hares: Grid<Animal>,
    wolves: Vec<Animal>,
    hare: Species,
    wolf: Species,
    reach: f64,
    cap: usize,
    chance: Chance,
    steps: u64,
    /// The last step on which a wolf ate, and the first on which there were no wolves.
    last_meal: u64,
    wolves_gone: Option<u64>,
    /// The step and the hares' count, once they have had a lifetime to themselves.
    hares_alone: Option<(u64, usize)>,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Wolves::new(settings, seed)?))
}

impl Wolves {
    fn new(settings: &mut Settings, seed: u64) -> Result<Wolves, Refusal> {
        let [hares, wolves, cap] = [&HARES, &WOLVES, &CAP].map(|it| settings.count(it));
        let mut chance = physics::chance(seed);
        let size = physics::field(settings.width(&SIZE, (hares + wolves) as f64 / USUAL_CROWD));
        let room = (MOST_DENSE * size.element_product()) as usize;
        for (parameter, count) in [(&HARES, hares), (&WOLVES, wolves)] {
            if count > room {
                return Err(parameter.blame(physics::no_room(count, room)));
            }
        }
        let time = |parameter| settings.number(parameter) as u32;
        let speed = settings.number(&SPEED);
        let hare = Species {
            life: time(&HARE_LIFE),
            birth: time(&HARE_BIRTH),
            starve: u32::MAX,
            speed,
        };
        let wolf = Species {
            life: time(&WOLF_LIFE),
            birth: time(&WOLF_BIRTH),
            starve: time(&STARVE),
            speed,
        };
        let reach = settings.number(&REACH);
        let field = Wolves {
            size,
            hares: Grid::new(hare.settle(hares, size, &mut chance), size, 2.0 * reach),
            wolves: wolf.settle(wolves, size, &mut chance),
            hare,
            wolf,
            reach,
            cap,
            chance,
            steps: 0,
            last_meal: 0,
            wolves_gone: (wolves == 0).then_some(0),
            hares_alone: None,
        };
        field.check_cap().map(|()| field)
    }

    fn check_cap(&self) -> Result<(), Refusal> {
        let hares = self.hares.bodies.len();
        let wolves = self.wolves.len();
        let cap = self.cap;
        if hares + wolves <= cap {
            return Ok(());
        }
        Err(text!(
            "the population is past its cap of {cap} (hares: {hares}, wolves: {wolves}); \
             raise {cap_name}, or take fewer steps",
            "животных стало больше предела {cap} (зайцев: {hares}, волков: {wolves}); \
             увеличьте {cap_name} или уменьшите число шагов",
            cap_name = parameter("cap")
        )
        .into())
    }

    fn step(&mut self) {
        self.steps += 1;
        self.hare
            .live(&mut self.hares.bodies, self.size, &mut self.chance);
        self.wolf
            .live(&mut self.wolves, self.size, &mut self.chance);
        if self.wolves.is_empty() {
            let gone = *self.wolves_gone.get_or_insert(self.steps);
            if self.steps == gone + u64::from(self.hare.life) {
                self.hares_alone = Some((self.steps, self.hares.bodies.len()));
            }
        } else {
            self.hunt();
        }
    }

    /// Each wolf eats one hare that is within its reach.
    fn hunt(&mut self) {
        self.hares.sort();
        for wolf in &mut self.wolves {
            let prey = self
                .hares
                .within(wolf.at(), self.reach)
                .find(|&index| !self.hares.bodies[index].is_eaten);
            if let Some(index) = prey {
                (
                    self.hares.bodies[index].is_eaten,
                    wolf.hunger,
                    self.last_meal,
                ) = (true, 0, self.steps);
            }
        }
    }

    /// Eaten hares stay in the grid until the next step.
    fn living_hares(&self) -> impl Iterator<Item = &Animal> {
        self.hares.bodies.iter().filter(|hare| !hare.is_eaten)
    }

    /// How fast the hares have grown since they were left alone.
    fn hare_growth(&self) -> Option<f64> {
        let (since, before) = self.hares_alone.filter(|&(since, _)| since < self.steps)?;
        let rate =
            (self.hares.bodies.len() as f64 / before as f64).ln() / (self.steps - since) as f64;
        rate.is_finite().then_some(rate)
    }
}

impl Model for Wolves {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.check_cap()?;
        self.step();
        Ok(1)
    }

    fn readings(&self) -> Vec<Reading> {
        let add =
            |(count, ages): (u64, f64), animal: &Animal| (count + 1, ages + f64::from(animal.age));
        let [hares, wolves] = [
            self.living_hares().fold((0, 0.0), add),
            self.wolves.iter().fold((0, 0.0), add),
        ];
        let mean_age = |(count, ages)| Reading::mean(ages, count as f64);
        vec![
            hares.0.into(),
            wolves.0.into(),
            mean_age(hares),
            mean_age(wolves),
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let hares = self
            .living_hares()
            .map(|it| serde_json::json!({ "x": it.at().x, "y": it.at().y, "age": it.age }));
        let wolves = self.wolves.iter();
        let wolves = wolves.map(
            |it| serde_json::json!({ "x": it.at().x, "y": it.at().y, "age": it.age, "hunger": it.hunger }),
        );
        Ok(serde_json::json!({
            "width": self.size.x,
            "height": self.size.y,
            "hares": hares.collect::<Vec<_>>(),
            "wolves": wolves.collect::<Vec<_>>(),
        }))
    }

    fn ending(&self) -> Option<Text> {
        match (
            self.living_hares().next().is_some(),
            !self.wolves.is_empty(),
        ) {
            (true, true) => None,
            (true, false) => Some(text!("The wolves have died out.", "Волки вымерли.")),
            (false, true) => Some(text!("The hares have died out.", "Зайцы вымерли.")),
            (false, false) => Some(text!("All have died out.", "Все звери вымерли.")),
        }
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

    fn after(flags: &str, seed: u64, steps: u32) -> Wolves {
        let mut field = Wolves::new(&mut settings(&INFO, flags), seed).unwrap();
        for _ in 0..steps {
            field.step();
        }
        field
    }

    #[test]
    fn wolves_alone_starve_with_all_their_cubs() {
        let flags = "hares=0 wolves=20 starve=30 wolf-birth=7 wolf-life=500";
        assert!(after(flags, 1, 29).wolves.len() > 200);
        assert_eq!(after(flags, 1, 30).wolves_gone, Some(30));
    }

    #[test]
    fn hares_alone_grow_as_fibonaccis_rabbits_if_each_bears_twice() {
        let field = after("wolves=0 hares=300 hare-life=25 hare-birth=10", 1, 125);
        let golden = ((1.0 + 5f64.sqrt()) / 2.0).ln() / 10.0;
        assert_near(field.hare.growth_rate().unwrap(), golden, 1e-12);
        // What is left of the first ages shifts the count by under 5%, which over 100 steps is
        // 0.0005.
        assert_near(field.hare_growth().unwrap(), golden, 0.0005);
    }

    #[test]
    fn both_last_on_the_defaults() {
        for seed in 1..=3 {
            let field = after("", seed, 3000);
            assert!(
                field.living_hares().count() > 0 && !field.wolves.is_empty(),
                "{seed}"
            );
        }
    }

    #[test]
    fn a_runaway_is_stopped() {
        let mut field = after("wolves=0 hares=100 hare-birth=1 cap=1000", 1, 4);
        assert!(
            field
                .advance(1, &Work::unwatched(1))
                .unwrap_err()
                .to_string()
                .contains("cap of 1000")
        );
    }
}
