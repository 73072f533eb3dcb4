//! Two buses on a ring.

mod look;
mod words;

use rand::RngExt;

use super::physics::{self, Arrivals, Chance};
use super::{Law, Look, Model, Reading, Settings, Stage, Started, Value};
use crate::ground::{Refusal, Work};
pub use words::INFO;
use words::{CAPACITY, RATE, STOPS, TRAVEL};

/// The stops' rates unless they are given, over and over.
const USUAL_RATES: [f64; 5] = [0.04, 0.01, 0.03, 0.05, 0.02];

struct Stop {
    rate: f64,
    arrivals: Arrivals,
    /// The same stream, at the head of the queue. So a queue of any length takes no memory.
    head: Arrivals,
    waiting: u64,
}

impl Stop {
    /// How long the first in the queue has waited, if there is a queue.
    fn longest_wait(&self, now: u64) -> u64 {
        if self.waiting == 0 {
            0
        } else {
            now.saturating_sub((self.head.due / self.rate) as u64 + 1)
        }
    }
}

struct Bus {
    /// The stop that it was last at.
    stop: usize,
    is_clockwise: bool,
    /// The riders, by where they get off.
    bound_for: Vec<u64>,
    riding: u64,
}

struct Buses {
    stops: Vec<Stop>,
    buses: [Bus; 2],
    capacity: u64,
    travel: u64,
    chance: Chance,
    steps: u64,
    arrived: u64,
    delivered: u64,
    /// The waits of all who have boarded.
    waited: f64,
    /// The queues' lengths, and the squares of the numbers of arrivals, summed over the steps.
    queued: f64,
    arrival_squares: f64,
}

fn start(settings: &mut Settings, seed: u64) -> Started {
    Ok(Box::new(Buses::new(settings, seed)?))
}

impl Buses {
    fn new(settings: &mut Settings, seed: u64) -> Result<Buses, Refusal> {
        let given = settings.numbers(&RATE);
        let mut chance = physics::chance(seed);
        let count = match given.len() {
            rates @ 2.. if settings.given(&STOPS).is_none() => rates,
            _ => settings.count(&STOPS),
        };
        if settings.given(&RATE).is_some() && given.len() != 1 && given.len() != count {
            let wanted = text!(
                "one rate for all stops, or {count} of them",
                "одно число для всех остановок или по одному на каждую из {count}"
            );
            return Err(RATE.blame(Refusal::expected(
                wanted,
                crate::ground::Text::same(given.len()),
            )));
        }
        let pattern = if given.is_empty() {
            &USUAL_RATES[..]
        } else {
            &given
        };
        let rates: Vec<_> = pattern.iter().copied().cycle().take(count).collect();
        settings.derive(&STOPS, Some(Value::Numbers(vec![count as f64])));
        settings.derive(&RATE, Some(Value::Numbers(rates.clone())));
        let stop = |rate| {
            let arrivals = Arrivals::new(&mut chance);
            Stop {
                rate,
                head: arrivals.clone(),
                arrivals,
                waiting: 0,
            }
        };
        Ok(Buses {
            stops: rates.into_iter().map(stop).collect(),
            buses: [(0, true), (count - 1, false)].map(|(stop, is_clockwise)| Bus {
                stop,
                is_clockwise,
                bound_for: vec![0; count],
                riding: 0,
            }),
            capacity: settings.count(&CAPACITY) as u64,
            travel: settings.count(&TRAVEL) as u64,
            chance,
            steps: 0,
            arrived: 0,
            delivered: 0,
            waited: 0.0,
            queued: 0.0,
            arrival_squares: 0.0,
        })
    }

    fn step(&mut self) {
        self.steps += 1;
        let before = self.arrived;
        for stop in &mut self.stops {
            let come = stop.arrivals.count(stop.rate);
            (stop.waiting, self.arrived) = (stop.waiting + come, self.arrived + come);
        }
        self.arrival_squares += ((self.arrived - before) as f64).powi(2);
        if self.steps.is_multiple_of(self.travel) {
            for bus in 0..2 {
                self.pull_in(bus);
            }
        }
        self.queued += self.waiting() as f64;
    }

    fn pull_in(&mut self, bus: usize) {
        let bus = &mut self.buses[bus];
        let count = self.stops.len();
        bus.stop = (bus.stop + if bus.is_clockwise { 1 } else { count - 1 }) % count;
        let stop = &mut self.stops[bus.stop];
        let alighting = std::mem::take(&mut bus.bound_for[bus.stop]);
        (bus.riding, self.delivered) = (bus.riding - alighting, self.delivered + alighting);
        while stop.waiting > 0 && bus.riding < self.capacity {
            self.waited += stop.longest_wait(self.steps) as f64;
            stop.head.skip();
            (stop.waiting, bus.riding) = (stop.waiting - 1, bus.riding + 1);
            bus.bound_for
                [(bus.stop + self.chance.random_range(1..count as u32) as usize) % count] += 1;
        }
    }

    fn waiting(&self) -> u64 {
        self.stops.iter().map(|stop| stop.waiting).sum()
    }

    fn riding(&self) -> u64 {
        self.buses.iter().map(|bus| bus.riding).sum()
    }

    fn longest_wait(&self) -> u64 {
        self.stops
            .iter()
            .map(|stop| stop.longest_wait(self.steps))
            .max()
            .unwrap_or(0)
    }

    fn mean_wait(&self) -> Reading {
        Reading::mean(self.waited, (self.riding() + self.delivered) as f64)
    }

    fn rate(&self) -> f64 {
        self.stops.iter().map(|stop| stop.rate).sum()
    }

    /// Of the number who arrive in a step.
    fn arrival_variance(&self) -> Reading {
        let steps = self.steps as f64;
        Reading::mean(
            self.arrival_squares - (self.arrived as f64).powi(2) / steps,
            steps - 1.0,
        )
    }
}

impl Model for Buses {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn readings(&self) -> Vec<Reading> {
        let counts = [
            self.arrived,
            self.waiting(),
            self.riding(),
            self.delivered,
            self.longest_wait(),
        ];
        counts
            .map(Reading::from)
            .into_iter()
            .chain([self.mean_wait()])
            .collect()
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let stops = self.stops.iter().map(|stop| {
            serde_json::json!({ "rate": stop.rate, "waiting": stop.waiting, "max_wait": stop.longest_wait(self.steps) })
        });
        let buses = self.buses.iter().map(|bus| {
            serde_json::json!({ "last_stop": bus.stop + 1, "clockwise": bus.is_clockwise, "riding": bus.riding })
        });
        Ok(
            serde_json::json!({ "stops": stops.collect::<Vec<_>>(), "buses": buses.collect::<Vec<_>>() }),
        )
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

    fn after(flags: &str, steps: u32) -> Buses {
        let mut line = Buses::new(&mut settings(&INFO, flags), 1).unwrap();
        for _ in 0..steps {
            line.step();
            assert_eq!(
                line.arrived,
                line.waiting() + line.riding() + line.delivered
            );
            assert!(line.buses.iter().all(|bus| bus.riding <= line.capacity));
        }
        line
    }

    #[test]
    fn arrivals_are_poisson_and_queues_follow_littles_law() {
        let line = after("rate=0.03", 100_000);
        // 24,000 are due, with σ = 155.
        assert_near(line.arrived as f64, 24_000.0, 520.0);
        assert_near(line.arrival_variance().number().unwrap(), 0.24, 0.006);
        assert_near(
            line.queued / 100_000.0 / (0.24 * line.mean_wait().number().unwrap()),
            1.0,
            0.025,
        );
    }

    #[test]
    fn with_room_for_all_the_wait_is_half_the_gap_between_buses() {
        // One bus or the other calls at each of two stops every ten steps.
        let line = after("rate=0.5,0.5 travel=10 capacity=100", 20_000);
        assert_near(line.mean_wait().number().unwrap(), 4.5, 0.07);
    }

    #[test]
    fn a_queue_that_outgrows_the_buses_is_served_in_order() {
        let line = after("rate=2,0 travel=1 capacity=1", 20_000);
        // One boards in a step and two come, so the first in the queue came halfway through the
        // run.
        assert_near(line.longest_wait() as f64, 10_000.0, 250.0);
    }
}
