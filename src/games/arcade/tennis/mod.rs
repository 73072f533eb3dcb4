//! Tennis in a room with three walls. The racket moves along the open side, y = 0.

mod look;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::motion::{Glider, Vector, heading};
use super::{Arcade, Dice, Info, Key, amount};
use crate::games::{Standing, Status, size};
use crate::ground::{Lang, Refusal, Text, help};
use crate::scene::Drawing;

/// Where a ball's centre may be.
const ROOM: Vector = [120.0, 90.0];
/// The distance from the racket's centre to the farthest ball that it returns.
const REACH: f64 = 13.0;
/// How far a served ball flies in a tick.
const FIRST_SPEED: f64 = 0.9;
const TOP_SPEED: f64 = 3.0;
/// Each return multiplies a ball's speed by this.
const SPEED_UP: f64 = 1.04;
/// The degrees from straight ahead at which the racket's very end returns a ball.
const WIDEST_RETURN: f64 = 60.0;
const AIMS: std::ops::RangeInclusive<u64> = 1..=179;
const FIRST_AIM: u64 = 60;
/// A key turns the aim by this many degrees, and keeps it as far from the open side.
const AIM_STEP: u64 = 5;
const MAX_BALLS: usize = 100;
const USUAL_MISSES: u64 = 10;
const MAX_MISSES: usize = 1_000_000_000;
/// How far the racket's reach may pass a side wall.
const OVERHANG: f64 = 2.0;
/// How far one key press sends the racket.
const RACKET_STRIDE: f64 = 9.0;
const RACKET_SPEED: f64 = 2.2;
/// The most that chance adds to, or takes from, a returned ball's sideways speed.
const WOBBLE: f64 = 0.02;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The game ends after N missed balls; by default 10",
        "Игра кончается после N пропущенных мячей; по умолчанию 10",
    )))]
    misses: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Control {
    Left,
    Right,
    Aim(u64),
    Serve,
}

#[derive(Clone, Copy, Serialize)]
struct Ball {
    at: Vector,
    velocity: Vector,
}

/// What a tick has done to a ball.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Flies,
    Returned,
    Missed,
}

impl Ball {
    /// The edge of the room that the ball flies towards along an axis.
    fn edge_ahead(&self, axis: usize) -> f64 {
        if self.velocity[axis] > 0.0 {
            ROOM[axis]
        } else {
            0.0
        }
    }

    /// The ticks until it reaches that edge.
    fn time_to_edge(&self, axis: usize) -> f64 {
        if self.velocity[axis] == 0.0 {
            f64::MAX
        } else {
            (self.edge_ahead(axis) - self.at[axis]) / self.velocity[axis]
        }
    }

    /// Flies from bounce to bounce, so no speed takes it through a wall or the racket.
    fn fly(&mut self, racket: f64) -> Fate {
        let mut left = 1.0;
        let mut fate = Fate::Flies;
        loop {
            let times = [0, 1].map(|axis| self.time_to_edge(axis));
            let axis = if times[1] < times[0] { 1 } else { 0 };
            let time = times[axis].min(left);
            self.at = [0, 1]
                .map(|axis| (self.at[axis] + time * self.velocity[axis]).clamp(0.0, ROOM[axis]));
            if times[axis] > left {
                return fate;
            }
            left -= time;
            self.at[axis] = self.edge_ahead(axis);
            let share = (self.at[0] - racket) / REACH;
            let is_at_a_wall = axis == 0 || self.velocity[1] > 0.0;
            if is_at_a_wall {
                self.velocity[axis] = -self.velocity[axis];
            } else if share.abs() <= 1.0 {
                let speed =
                    (libm::hypot(self.velocity[0], self.velocity[1]) * SPEED_UP).min(TOP_SPEED);
                self.velocity = heading(90.0 - share * WIDEST_RETURN, speed);
                fate = Fate::Returned;
            } else {
                return Fate::Missed;
            }
        }
    }
}

/// The game at one moment.
#[derive(Clone)]
pub struct Tennis {
    racket: Glider,
    /// The direction of a serve, in degrees: 0 is to the right and 90 straight ahead.
    aim: u64,
    balls: Vec<Ball>,
    served: u64,
    missed: u64,
    most_misses: u64,
    score: u64,
    dice: Dice,
}

impl Arcade for Tennis {
    const INFO: &'static Info = &look::INFO;
    type Params = Params;
    type Control = Control;

    fn start(params: &Params, dice: Dice) -> Result<Tennis, Refusal> {
        let most_misses = size::checked(
            "misses",
            params.misses.unwrap_or(USUAL_MISSES),
            1..=MAX_MISSES,
        )? as u64;
        let racket = Glider::new(
            [REACH - OVERHANG, ROOM[0] - REACH + OVERHANG],
            RACKET_STRIDE,
            RACKET_SPEED,
        );
        Ok(Tennis {
            racket,
            aim: FIRST_AIM,
            balls: Vec::new(),
            served: 0,
            missed: 0,
            most_misses,
            score: 0,
            dice,
        })
    }

    fn read_control(text: &str) -> Result<Option<Control>, Refusal> {
        if let Some(degrees) = text.strip_prefix("aim:") {
            return Ok(Some(Control::Aim(amount(degrees, AIMS)?)));
        }
        Ok(match text {
            "left" => Some(Control::Left),
            "right" => Some(Control::Right),
            "serve" => Some(Control::Serve),
            _ => None,
        })
    }

    fn control_for(&self, key: Key) -> Option<Control> {
        Some(match key {
            Key::Left => Control::Left,
            Key::Right => Control::Right,
            Key::Up => Control::Aim((self.aim + AIM_STEP).min(180 - AIM_STEP)),
            Key::Down => Control::Aim(self.aim.max(2 * AIM_STEP) - AIM_STEP),
            Key::Enter => Control::Serve,
            Key::Letter(_) => return None,
        })
    }

    fn act(&mut self, control: Control) -> Result<(), Text> {
        match control {
            Control::Left => self.racket.push(-1.0),
            Control::Right => self.racket.push(1.0),
            Control::Aim(degrees) => self.aim = degrees,
            Control::Serve if self.balls.len() == MAX_BALLS => {
                return Err(text!(
                    "at most {MAX_BALLS} balls are in play at once",
                    "в игре может быть не больше {MAX_BALLS} мячей сразу"
                ));
            }
            Control::Serve => {
                self.balls.push(Ball {
                    at: [self.racket.x, 0.0],
                    velocity: heading(self.aim as f64, FIRST_SPEED),
                });
                self.served += 1;
            }
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.racket.glide();
        let in_play = self.balls.len() as u64;
        self.balls.retain_mut(|ball| {
            let fate = ball.fly(self.racket.x);
            if fate == Fate::Returned {
                self.score += in_play;
                // The strings are not perfect, or a still racket could return a straight ball for
                // ever.
                ball.velocity[0] += self.dice.between(-WOBBLE, WOBBLE);
            }
            if fate == Fate::Missed {
                self.missed += 1;
            }
            fate != Fate::Missed
        });
    }

    fn is_still(&self) -> bool {
        self.balls.is_empty() && self.racket.x == self.racket.target
    }

    fn ending(&self) -> Option<Standing> {
        (self.missed >= self.most_misses).then(|| {
            Status::Over.says(text!(
                "The last ball that you could miss is gone.",
                "Больше пропускать нельзя: игра окончена."
            ))
        })
    }

    fn prompt(&self) -> Text {
        match self.balls.len() {
            0 => text!("Aim, and serve.", "Прицельтесь и подавайте."),
            balls => text!(
                "Points for each return: {balls}.",
                "Очков за каждый отбитый мяч: {balls}."
            ),
        }
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn notes(&self) -> Vec<Text> {
        let Tennis {
            served,
            missed,
            most_misses,
            aim,
            ..
        } = self;
        vec![
            text!("Served: {served}", "Подано: {served}"),
            text!(
                "Missed: {missed} of {most_misses}",
                "Пропущено: {missed} из {most_misses}"
            ),
            text!("Aim: {aim}°", "Прицел: {aim}°"),
        ]
    }

    fn details(&self) -> Value {
        json!({
            "served": self.served,
            "missed": self.missed,
            "balls": self.balls.len(),
            "aim": self.aim,
            "racket": self.racket.x,
            "racket_target": self.racket.target,
            "reach": REACH,
            "size": ROOM,
            "ball_list": self.balls,
        })
    }

    fn drawing(&self, _: Lang) -> Drawing {
        look::drawing(self)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Control::Left => f.write_str("left"),
            Control::Right => f.write_str("right"),
            Control::Aim(degrees) => write!(f, "aim:{degrees}"),
            Control::Serve => f.write_str("serve"),
        }
    }
}
