//! A crossing with a light, on a grid of cells.
//!
//! A moving vehicle holds both the cell that it leaves and the one that it enters, so no two
//! overlap. Only one approach's vehicles are ever inside the crossing, none of their paths turns
//! back, and the exits always drain: so no one waits in a circle, and it cannot lock up.

mod look;
mod road;
#[cfg(test)]
mod tests;
mod words;

use rand::RngExt;

use super::physics::{self, Arrivals, Chance};
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Work};
use road::{Lane, Road, SIDE, STOP_LINE, Spot, Turn};
pub use words::INFO;
use words::{GREEN, RATE, TROLLEY_SHARE};

/// How many cells ahead a car notices a trolleybus.
const FORESIGHT: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Car,
    Trolleybus,
}

impl Class {
    fn steps_per_cell(self) -> u32 {
        if self == Class::Car { 3 } else { 8 }
    }

    fn length(self) -> i32 {
        if self == Class::Car { 1 } else { 3 }
    }
}

#[derive(Clone, Copy)]
struct Vehicle {
    class: Class,
    /// Where its front is.
    spot: Spot,
    /// Where it is moving to, and for how many more steps.
    going: Option<(Spot, u32)>,
    /// The turn that it has yet to make.
    turn: Turn,
    stood: u64,
    id: u64,
}

impl Vehicle {
    fn body(&self) -> impl Iterator<Item = Spot> {
        (0..self.class.length()).map(|back| self.spot.ahead(-back))
    }

    fn held(&self) -> impl Iterator<Item = Spot> {
        self.body().chain(self.going.map(|(spot, _)| spot))
    }
}

#[derive(Default)]
struct Counts {
    entered: u64,
    exited: u64,
    /// Of cars, in the order of [`Turn::ALL`].
    turns: [u64; 3],
    overtakes: u64,
    turned_away: u64,
    stood: u64,
}

struct Traffic {
    rate: f64,
    trolley_share: f64,
    green_time: u64,
    /// The heading whose turn it is, and how long it has been.
    light: (u8, u64),
    road: Road,
    vehicles: Vec<Vehicle>,
    arrivals: Arrivals,
    chance: Chance,
    counts: Counts,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Traffic::new(settings, seed)))
}

impl Traffic {
    fn new(settings: &Settings, seed: u64) -> Traffic {
        let mut chance = physics::chance(seed);
        Traffic {
            rate: settings.number(&RATE),
            trolley_share: settings.number(&TROLLEY_SHARE),
            green_time: settings.count(&GREEN) as u64,
            light: (0, 0),
            road: Road::default(),
            vehicles: Vec::new(),
            arrivals: Arrivals::new(&mut chance),
            chance,
            counts: Counts::default(),
        }
    }

    /// None while the crossing clears between two turns.
    fn green(&self) -> Option<u8> {
        (self.light.1 < self.green_time).then_some(self.light.0)
    }

    fn step(&mut self) {
        let mut vehicles = std::mem::take(&mut self.vehicles);
        vehicles.retain_mut(|vehicle| self.drive(vehicle));
        self.vehicles = vehicles;
        for _ in 0..self.arrivals.count(self.rate) {
            self.admit();
        }
        self.light.1 += 1;
        if self.green().is_none() && self.road.is_crossing_clear() {
            self.light = ((self.light.0 + 1) % 4, 0);
        }
    }

    fn admit(&mut self) {
        let class = if self.chance.random_bool(self.trolley_share) {
            Class::Trolleybus
        } else {
            Class::Car
        };
        let turn = if class == Class::Car {
            Turn::ALL[self.chance.random_range(0..3_u32) as usize]
        } else {
            Turn::Straight
        };
        // The same stretch must be free for both kinds, or a jam would let in only cars.
        let spot = Spot {
            heading: self.chance.random_range(0..4),
            lane: Lane::Right,
            along: class.length() - 1,
        };
        if (0..Class::Trolleybus.length()).any(|along| self.road[Spot { along, ..spot }].is_some())
        {
            self.counts.turned_away += 1;
            return;
        }
        let vehicle = Vehicle {
            class,
            spot,
            going: None,
            turn,
            stood: 0,
            id: self.counts.entered,
        };
        for spot in vehicle.body() {
            self.road[spot] = Some(class);
        }
        self.vehicles.push(vehicle);
        self.counts.entered += 1;
    }

    /// Returns whether it is still on the roads.
    #[inline(always)]
    fn drive(&mut self, vehicle: &mut Vehicle) -> bool {
        if vehicle.going.is_none() {
            vehicle.going = self
                .next_spot(vehicle)
                .map(|spot| (spot, vehicle.class.steps_per_cell()));
            if let Some((spot, _)) = vehicle.going {
                self.road[spot] = Some(vehicle.class);
            }
        }
        match vehicle.going {
            None => vehicle.stood += 1,
            Some((spot, 1)) => self.arrive(vehicle, spot),
            Some((spot, steps)) => vehicle.going = Some((spot, steps - 1)),
        }
        let is_leaving = vehicle.spot.along == SIDE - 1;
        if is_leaving {
            for spot in vehicle.held() {
                self.road[spot] = None;
            }
            self.counts.exited += 1;
            self.counts.stood += vehicle.stood;
        }
        !is_leaving
    }

    fn next_spot(&self, vehicle: &Vehicle) -> Option<Spot> {
        let spot = vehicle.spot;
        let beside = vehicle.spot.beside();
        if vehicle.class == Class::Car && !spot.is_in_crossing() && self.road[beside].is_none() {
            let right = Spot {
                lane: Lane::Right,
                ..spot
            };
            let is_held_up =
                (1..=FORESIGHT).any(|cells| self.road.has_trolleybus(right.ahead(cells)));
            if is_held_up == (spot.lane == Lane::Right) {
                return Some(beside);
            }
        }
        let is_red = spot.along == STOP_LINE && self.green() != Some(spot.heading);
        Some(spot.ahead(1)).filter(|&next| !is_red && self.road[next].is_none())
    }

    fn arrive(&mut self, vehicle: &mut Vehicle, spot: Spot) {
        self.road[vehicle.spot.ahead(1 - vehicle.class.length())] = None;
        if vehicle.class == Class::Car && spot.along > vehicle.spot.along {
            if vehicle.spot.along == STOP_LINE {
                self.counts.turns[vehicle.turn as usize] += 1;
            }
            let is_past = self.road.has_trolleybus(vehicle.spot.beside())
                && !self.road.has_trolleybus(spot.beside());
            self.counts.overtakes += u64::from(spot.lane == Lane::Left && is_past);
        }
        (vehicle.spot, vehicle.going) = (spot, None);
        if let Some(turned) = spot.turned(vehicle.turn) {
            (vehicle.spot, vehicle.turn) = (turned, Turn::Straight);
        }
    }

    /// The cells that are held twice.
    fn overlaps(&self) -> usize {
        let held: Vec<_> = self
            .vehicles
            .iter()
            .flat_map(Vehicle::held)
            .map(Spot::cell)
            .collect();
        held.len() - std::collections::BTreeSet::from_iter(&held).len()
    }
}

impl Model for Traffic {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        (self.rate, self.trolley_share) = (settings.number(&RATE), settings.number(&TROLLEY_SHARE));
        self.green_time = settings.count(&GREEN) as u64;
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let Counts {
            entered,
            exited,
            turns: [left, straight, right],
            overtakes,
            turned_away,
            stood,
        } = self.counts;
        let counts = [
            entered,
            exited,
            self.vehicles.len() as u64,
            left,
            straight,
            right,
            overtakes,
        ]
        .map(Reading::from);
        counts
            .into_iter()
            .chain([
                Reading::mean(stood as f64, exited as f64),
                turned_away.into(),
            ])
            .collect()
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let name = |heading: u8| ["east", "south", "west", "north"][usize::from(heading)];
        let vehicles = self.vehicles.iter().map(|vehicle| {
            let [x, y] = vehicle.spot.cell();
            serde_json::json!({
                "id": vehicle.id,
                "kind": if vehicle.class == Class::Car { "car" } else { "trolleybus" },
                "x": x,
                "y": y,
                "length": vehicle.class.length(),
                "heading": name(vehicle.spot.heading),
                "lane": if vehicle.spot.lane == Lane::Left { "left" } else { "right" },
            })
        });
        Ok(
            serde_json::json!({ "size": SIDE, "green": self.green().map(name), "vehicles": vehicles.collect::<Vec<_>>() }),
        )
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }
}
