//! A tank whose valve is worked by two sensors.

mod look;
mod words;

use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Work};
pub use words::INFO;
use words::{CLOSE_AT, INFLOW, OPEN_AT, OUTFLOW};

const CAPACITY: f64 = 1000.0;

#[derive(Default)]
struct Tank {
    inflow: f64,
    /// Through the open valve of a full tank.
    full_outflow: f64,
    open_at: f64,
    close_at: f64,
    volume: f64,
    is_open: bool,
    total_in: f64,
    total_out: f64,
    spilled: f64,
    steps: u64,
    /// The first and the last step on which the valve opened, and how many times it has, since a
    /// setting changed.
    openings: Option<(u64, u64, u64)>,
}

fn start(settings: &mut Settings, _: u64) -> Started {
    Ok(Box::new(Tank::new(settings)))
}

impl Tank {
    fn new(settings: &Settings) -> Tank {
        let mut tank = Tank::default();
        tank.take_up(settings);
        tank
    }

    fn take_up(&mut self, settings: &Settings) {
        [self.inflow, self.full_outflow, self.open_at, self.close_at] =
            [&INFLOW, &OUTFLOW, &OPEN_AT, &CLOSE_AT].map(|parameter| settings.number(parameter));
        self.work_valve();
        self.openings = None;
    }

    fn level(&self) -> f64 {
        self.volume / CAPACITY
    }

    fn work_valve(&mut self) {
        let was_open = self.is_open;
        self.is_open = self.level() > self.close_at && (was_open || self.level() >= self.open_at);
        if self.is_open && !was_open {
            let (first, _, count) = self.openings.unwrap_or((self.steps, 0, 0));
            self.openings = Some((first, self.steps, count + 1));
        }
    }

    /// The outflow is the mean of Torricelli's at the step's two ends, which is exact with no
    /// inflow.
    fn step(&mut self) {
        let held = self.volume + self.inflow;
        let half = if self.is_open {
            self.full_outflow / 2.0
        } else {
            0.0
        };
        let rest = (held - half * self.level().sqrt()).max(0.0);
        // The root of the new level solves CAPACITY·root² + half·root = rest.
        let root = ((half * half + 4.0 * CAPACITY * rest).sqrt() - half) / (2.0 * CAPACITY);
        let left = (rest - half * root.min(1.0)).max(0.0);
        self.volume = left.min(CAPACITY);
        self.total_in += self.inflow;
        self.total_out += held - left;
        self.spilled += left - self.volume;
        self.steps += 1;
        self.work_valve();
    }

    /// The time to fill between the sensors, and to drain against the inflow; none if it does not
    /// cycle.
    fn due_cycle(&self) -> Option<f64> {
        let inflow = self.inflow;
        let full = self.full_outflow;
        let [high, low] = [self.open_at, self.close_at].map(f64::sqrt);
        (inflow > 0.0 && high > low && full * low > inflow).then(|| {
            let delay = inflow / full * ((full * high - inflow) / (full * low - inflow)).ln();
            CAPACITY * ((self.open_at - self.close_at) / inflow + 2.0 * (high - low + delay) / full)
        })
    }

    fn cycle(&self) -> Reading {
        let (first, last, count) = self.openings.unwrap_or_default();
        Reading::mean((last - first) as f64, count as f64 - 1.0)
    }
}

impl Model for Tank {
    fn advance(&mut self, _: u64, _: &Work) -> Result<u64, Refusal> {
        self.step();
        Ok(1)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        self.take_up(settings);
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        let [level, volume, inflow, total_in, total_out, spilled] = [
            self.level(),
            self.volume,
            self.inflow,
            self.total_in,
            self.total_out,
            self.spilled,
        ]
        .map(Reading::from);
        vec![
            level,
            volume,
            inflow,
            Reading::Flag(self.is_open),
            total_in,
            total_out,
            spilled,
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        Ok(
            serde_json::json!({ "capacity": CAPACITY, "open_at": self.open_at, "close_at": self.close_at }),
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

    fn after(mut tank: Tank, steps: u32) -> Tank {
        for _ in 0..steps {
            tank.step();
            assert_near(
                tank.volume + tank.total_out + tank.spilled,
                tank.total_in,
                1e-6,
            );
        }
        tank
    }

    fn tank(flags: &str) -> Tank {
        Tank::new(&settings(&INFO, flags))
    }

    #[test]
    fn the_level_cycles_between_the_sensors() {
        let mut tank = after(tank(""), 500);
        for _ in 0..5000 {
            tank = after(tank, 1);
            assert!((0.297..0.803).contains(&tank.level()));
        }
        // Each of the two turns comes up to a step late, and that overshoot takes as long to undo.
        assert_near(
            tank.cycle().number().unwrap(),
            tank.due_cycle().unwrap() + 2.0,
            2.0,
        );
    }

    #[test]
    fn the_root_of_the_level_falls_evenly_as_torricelli_has_it() {
        let mut tank = after(tank("inflow=100 open-at=1 close-at=0"), 10);
        tank.inflow = 0.0;
        let tank = after(tank, 125);
        assert_near(tank.level(), 0.25, 1e-12);
        assert_eq!(after(tank, 127).volume, 0.0);
    }

    #[test]
    fn a_flood_spills_and_the_closing_sensor_wins_if_they_cross() {
        let flooded = after(tank("inflow=20"), 1000);
        assert_near(
            after(tank("inflow=20"), 1001).spilled - flooded.spilled,
            12.0,
            1e-6,
        );
        assert_near(
            after(tank("open-at=0.2 close-at=0.6"), 1000).level(),
            0.6,
            0.005,
        );
    }
}
