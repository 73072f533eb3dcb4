//! A herd crosses a forest to the food on its right edge.

mod words;

use glam::DVec2;
use rand::Rng;

use super::physics::{self, Chance, Grid, Placed, Walk};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Text, Work};
use crate::scene::{Anchor, Colour};
pub use words::INFO;
use words::{ANIMALS, COHESION, COMFORT, FOOD, SEPARATION, SHYNESS, SIZE, TREES};

const TREE_RADIUS: f64 = 3.0;
/// Trees stand far enough apart to leave a way between any two.
const TREE_SPACING: f64 = 2.0 * TREE_RADIUS + 3.0;
/// From this far off its bark, an animal shies from a tree.
const WARINESS: f64 = 3.0;
/// An animal sees this many comfortable distances.
const SIGHT: f64 = 3.0;
/// In a crowd an animal heeds samples of these sizes, so that a step's cost does not grow with the
/// crush.
const MOST_FOLLOWED: u32 = 4;
const MOST_AVOIDED: u32 = 16;
const TOP_SPEED: f64 = 0.25;
/// The share of its velocity that an animal changes in a step.
const AGILITY: f64 = 0.15;
const RESTLESSNESS: f64 = 0.3;
/// The share of the forest's width that is food.
const PASTURE: f64 = 0.1;
/// How many animals, and how many trees, a forest of the default size takes without growing.
const USUAL_CROWDS: [f64; 2] = [100.0, 50.0];

#[derive(Clone, Copy)]
struct Animal {
    /// Its place, and the whim that it would follow with no other urge.
    walk: Walk,
    velocity: DVec2,
    id: u32,
    has_arrived: bool,
}

impl Placed for Animal {
    fn at(&self) -> DVec2 {
        self.walk.at
    }
}

struct Urges {
    comfort: f64,
    food: f64,
    cohesion: f64,
    separation: f64,
    shyness: f64,
}

impl Urges {
    fn of(settings: &Settings) -> Urges {
        let [comfort, food, cohesion, separation, shyness] =
            [&COMFORT, &FOOD, &COHESION, &SEPARATION, &SHYNESS]
                .map(|parameter| settings.number(parameter));
        Urges {
            comfort,
            food,
            cohesion,
            separation,
            shyness,
        }
    }
}

struct Herd {
    size: DVec2,
    animals: Grid<Animal>,
    trees: Grid<DVec2>,
    urges: Urges,
    chance: Chance,
    moved: Vec<Animal>,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Herd::new(settings, seed)?))
}

impl Herd {
    fn new(settings: &mut Settings, seed: u64) -> Result<Herd, Refusal> {
        let [animals, trees] = [&ANIMALS, &TREES].map(|it| settings.count(it));
        let mut chance = physics::chance(seed);
        let crowding = (animals as f64 / USUAL_CROWDS[0]).max(trees as f64 / USUAL_CROWDS[1]);
        let size = physics::field(settings.width(&SIZE, crowding));
        let forest = size.with_x(size.x * (1.0 - PASTURE));
        let trees = physics::scatter(trees, forest, TREE_SPACING, &mut chance, |_| true);
        let trees = Grid::new(
            trees.map_err(|refusal| TREES.blame(refusal))?,
            size,
            TREE_SPACING,
        );
        let places = physics::scatter(animals, forest, 1.0, &mut chance, |at| {
            trees.within(at, TREE_RADIUS).next().is_none()
        });
        let animal = |(at, id)| Animal {
            walk: Walk::from(at, &mut chance),
            velocity: DVec2::ZERO,
            id,
            has_arrived: false,
        };
        let animals = places
            .map_err(|refusal| ANIMALS.blame(refusal))?
            .into_iter()
            .zip(0..)
            .map(animal)
            .collect();
        let urges = Urges::of(settings);
        Ok(Herd {
            size,
            animals: Grid::new(animals, size, urges.comfort),
            trees,
            urges,
            chance,
            moved: Vec::new(),
        })
    }

    fn food_line(&self) -> f64 {
        self.size.x * (1.0 - PASTURE)
    }

    /// The pull to the others in sight, and the push from those too close. `lot` picks the samples.
    fn social_urge(&self, at: DVec2, lot: u32) -> DVec2 {
        let Urges {
            comfort,
            cohesion,
            separation,
            ..
        } = self.urges;
        let sight = SIGHT * comfort;
        let mut seen = 0.0;
        let mut pull = DVec2::ZERO;
        let mut push = DVec2::ZERO;
        self.animals.sample(at, sight, MOST_FOLLOWED, lot, |other| {
            let is_seen = f64::from(u8::from(other.at().distance_squared(at) < sight * sight));
            (seen, pull) = (seen + is_seen, pull + (other.at() - at) * is_seen);
        });
        self.animals
            .sample(at, comfort, MOST_AVOIDED, lot, |other| {
                let closeness = comfort * comfort / other.at().distance_squared(at).max(1e-4);
                push += (at - other.at()) * (closeness - 1.0).max(0.0);
            });
        pull * (cohesion / (f64::max(seen, 1.0) * sight)) + push * (2.0 * separation / comfort)
    }

    #[inline(always)]
    fn moved_on(&self, mut animal: Animal, chance: &mut Chance) -> Animal {
        let at = animal.at();
        animal.walk.veer(chance);
        // The pull of the food fades to nothing halfway across it.
        let hunger =
            (1.0 - 2.0 * (at.x - self.food_line()) / (self.size.x * PASTURE)).clamp(-1.0, 1.0);
        let mut wish = DVec2::X * (self.urges.food * hunger)
            + animal.walk.heading * RESTLESSNESS
            + self.social_urge(at, chance.next_u32());
        let mut nearest = None;
        for tree in self
            .trees
            .within(at, TREE_RADIUS + WARINESS)
            .map(|index| self.trees.bodies[index])
        {
            let (away, distance) = (at - tree).normalize_and_length();
            // It also steps to the side that it already leans to, or it could stand behind the tree
            // for good.
            let aside = away.perp() * away.perp().dot(wish).signum();
            wish += (away + aside * 0.5)
                * (self.urges.shyness * (1.0 - (distance - TREE_RADIUS) / WARINESS));
            nearest = nearest.or((distance < TREE_RADIUS + TOP_SPEED).then_some(tree));
        }
        animal.velocity = animal
            .velocity
            .lerp(wish.clamp_length_max(1.0) * TOP_SPEED, AGILITY);
        let mut next = (at + animal.velocity).clamp(DVec2::ZERO, self.size);
        if let Some(tree) = nearest {
            next = tree + (next - tree).clamp_length_min(TREE_RADIUS * (1.0 + 1e-9));
        }
        animal.walk.at = next;
        animal.has_arrived |= next.x >= self.food_line();
        animal
    }

    fn step(&mut self) {
        let mut moved = std::mem::take(&mut self.moved);
        let mut chance = self.chance.clone();
        moved.clear();
        moved.extend(
            self.animals
                .bodies
                .iter()
                .map(|&animal| self.moved_on(animal, &mut chance)),
        );
        (self.moved, self.chance) = (std::mem::replace(&mut self.animals.bodies, moved), chance);
        self.animals.sort();
    }

    fn arrived(&self) -> usize {
        self.animals
            .bodies
            .iter()
            .filter(|animal| animal.has_arrived)
            .count()
    }

    fn inside_trees(&self) -> usize {
        self.animals
            .bodies
            .iter()
            .filter(|it| self.trees.within(it.at(), TREE_RADIUS).next().is_some())
            .count()
    }
}

impl Model for Herd {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        self.urges = Urges::of(settings);
        self.animals.set_reach(self.urges.comfort);
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let places = self.animals.bodies.iter().map(Animal::at);
        let count = self.animals.bodies.len() as f64;
        let middle = places.clone().sum::<DVec2>() / count;
        let distance: f64 = places
            .clone()
            .map(|at| (self.food_line() - at.x).max(0.0))
            .sum();
        let spread = (places.map(|at| at.distance_squared(middle)).sum::<f64>() / count).sqrt();
        vec![
            self.arrived().into(),
            (distance / count).into(),
            spread.into(),
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let mut animals = self.animals.bodies.clone();
        animals.sort_by_key(|animal| animal.id);
        let animals = animals.iter().map(|Animal { walk: Walk { at, .. }, velocity, has_arrived, .. }| {
            serde_json::json!({ "x": at.x, "y": at.y, "vx": velocity.x, "vy": velocity.y, "arrived": has_arrived })
        });
        let trees = self
            .trees
            .bodies
            .iter()
            .map(|at| serde_json::json!({ "x": at.x, "y": at.y, "radius": TREE_RADIUS }));
        Ok(serde_json::json!({
            "width": self.size.x,
            "height": self.size.y,
            "food": self.food_line(),
            "animals": animals.collect::<Vec<_>>(),
            "trees": trees.collect::<Vec<_>>(),
        }))
    }

    fn ending(&self) -> Option<Text> {
        (self.arrived() == self.animals.bodies.len()).then(|| {
            text!(
                "The whole herd has reached the food.",
                "Всё стадо дошло до корма."
            )
        })
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        let mut stage = Stage::new(DVec2::ZERO, self.size, Colour(24, 44, 30), look);
        stage.block(DVec2::X * self.food_line(), self.size, Colour(104, 100, 24));
        let sign = DVec2::new(self.size.x * (1.0 - PASTURE / 2.0), self.size.y * 0.04);
        stage.label(&text!("food", "корм"), sign, Anchor::Middle, Colour::YELLOW);
        for &tree in &self.trees.bodies {
            stage.disc(tree, TREE_RADIUS, Colour::GREEN);
            if !stage.is_coarse() {
                stage.disc(
                    tree - TREE_RADIUS / 4.0,
                    TREE_RADIUS / 2.0,
                    Colour::GREEN.mixed(Colour::YELLOW, 0.25),
                );
            }
        }
        for animal in &self.animals.bodies {
            let at = animal.at();
            let ahead = animal.velocity.normalize_or(animal.walk.heading);
            if stage.is_coarse() {
                stage.body(at, 1.0, self.animals.bodies.len(), Colour::WHITE);
            } else {
                let corners = [
                    ahead * 1.4,
                    ahead.perp() * 0.7 - ahead,
                    -ahead.perp() * 0.7 - ahead,
                ];
                stage.polygon(corners.map(|corner| at + corner), Colour::WHITE);
            }
        }
        stage
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::tests::settings;

    fn herd(flags: &str, seed: u64) -> Herd {
        Herd::new(&mut settings(&INFO, flags), seed).unwrap()
    }

    #[test]
    fn the_herd_arrives_and_no_animal_enters_a_tree() {
        for (flags, seed) in ["", "", "", "trees=150 size=160", "shyness=0"]
            .into_iter()
            .zip(1..)
        {
            let mut herd = herd(flags, seed);
            for _ in 0..4000 {
                herd.step();
                let clear = |at: DVec2| {
                    herd.trees
                        .bodies
                        .iter()
                        .all(|tree| tree.distance(at) >= TREE_RADIUS)
                };
                assert!(
                    herd.animals.bodies.iter().all(|animal| clear(animal.at())),
                    "{flags}"
                );
            }
            assert_eq!(herd.arrived(), 50, "{flags}");
        }
    }

    #[test]
    fn animals_gather_and_keep_their_distance_by_their_urges() {
        let nearest = |flags: &str| {
            let mut herd = herd(&format!("food=0 trees=0 size=60 {flags}"), 1);
            for _ in 0..1000 {
                herd.step();
            }
            let animals = &herd.animals.bodies;
            let gap = |one: &Animal| {
                animals
                    .iter()
                    .filter(|it| it.id != one.id)
                    .map(|it| it.at().distance(one.at()))
                    .fold(f64::MAX, f64::min)
            };
            animals.iter().map(gap).sum::<f64>() / 50.0
        };
        let [huddled, usual, distant] = ["separation=0", "", "comfort=6"].map(nearest);
        assert!(
            huddled < 1.0 && (1.5..3.5).contains(&usual) && distant > 3.5,
            "{huddled} {usual} {distant}"
        );
    }
}
