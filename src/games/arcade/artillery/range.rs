//! The ground, and a shell's flight over it.

use super::PLAYERS;
use crate::games::arcade::Dice;
use crate::games::arcade::motion::{Vector, heading, meet, offset};
use crate::ground::Player;

/// The width of the field, in metres.
pub const WIDTH: f64 = 1000.0;
pub const GRAVITY: f64 = 9.81;
/// A shell that comes this near a gun hits it.
pub const GUN_RADIUS: f64 = 20.0;
pub const STEPS_A_TICK: u32 = 10;
/// The length of a step, in seconds. A shell flies about a metre in it, much less than any feature
/// of the ground.
const STEP: f64 = 0.01;
/// The ground is straight between posts this far apart.
pub const POST_GAP: f64 = 10.0;
const POSTS: usize = 101;
const GUN_POSTS: [usize; 2] = [15, 85];
const FLAT_HEIGHT: f64 = 40.0;
/// Broken ground is level for this many posts on each side of a gun.
const LEVEL_POSTS: usize = 3;
/// The height of broken ground before its ridge and waves are added.
const BASE_HEIGHT: f64 = 70.0;
/// The larger this is, the narrower the ridge.
const RIDGE_STEEPNESS: f64 = 70.0;
/// For each wave of broken ground, how many times it fits the field, and its height.
const WAVES: [(f64, f64); 4] = [(1.3, 28.0), (3.1, 16.0), (7.3, 9.0), (15.7, 4.0)];
/// How many times the last step is halved to find when a shell met the ground.
const LANDING_HALVINGS: u32 = 40;

/// The ground, as its height at each post.
#[derive(Clone)]
pub struct Terrain {
    pub heights: Vec<f64>,
}

/// What ends a shell's flight.
#[derive(Clone, Copy, PartialEq)]
pub enum Impact {
    Ground,
    Gun(Player),
    Shell,
    /// It has left the field at a side.
    Lost,
}

impl Terrain {
    pub fn flat() -> Terrain {
        Terrain {
            heights: vec![FLAT_HEIGHT; POSTS],
        }
    }

    /// A ridge between the guns, rough with a few waves, and a level place for each gun.
    pub fn broken(dice: &mut Dice) -> Terrain {
        let peak = dice.between(0.4, 0.6);
        let top = dice.between(40.0, 140.0);
        let phases = WAVES.map(|_| dice.between(0.0, 360.0));
        let height = |post: usize| {
            let gun_nearby = GUN_POSTS
                .into_iter()
                .find(|gun| gun.abs_diff(post) <= LEVEL_POSTS);
            let x = gun_nearby.unwrap_or(post) as f64 / (POSTS - 1) as f64;
            let ridge = top / (1.0 + (x - peak) * (x - peak) * RIDGE_STEEPNESS);
            let wave = |((count, height), phase): ((f64, f64), f64)| {
                heading(phase + 360.0 * count * x, height)[1]
            };
            let roughness: f64 = WAVES.into_iter().zip(phases).map(wave).sum();
            (BASE_HEIGHT + ridge + roughness).round()
        };
        Terrain {
            heights: (0..POSTS).map(height).collect(),
        }
    }

    pub fn height(&self, x: f64) -> f64 {
        let post = ((x / POST_GAP) as usize).min(POSTS - 2);
        self.heights[post]
            + (self.heights[post + 1] - self.heights[post]) * (x / POST_GAP - post as f64)
    }

    /// Where a player's gun stands.
    pub fn gun(&self, player: Player) -> Vector {
        let post = GUN_POSTS[player as usize];
        [post as f64 * POST_GAP, self.heights[post]]
    }

    /// A shell as it leaves a gun.
    pub fn shot(&self, owner: Player, angle: u64, speed: u64) -> Shell {
        let [ahead, up] = heading(angle as f64, speed as f64);
        let right = if owner == Player::First {
            ahead
        } else {
            -ahead
        };
        Shell {
            owner,
            from: self.gun(owner),
            launch: [right, up],
            time: 0.0,
        }
    }
}

/// A shell in flight. Its place is a formula of the time, so no error gathers.
#[derive(Clone, Copy)]
pub struct Shell {
    pub owner: Player,
    from: Vector,
    pub launch: Vector,
    pub time: f64,
}

impl Shell {
    /// Where it is so many seconds after it was fired.
    pub fn after(&self, time: f64) -> Vector {
        [
            self.from[0] + self.launch[0] * time,
            self.from[1] + (self.launch[1] - GRAVITY * time / 2.0) * time,
        ]
    }

    pub fn at(&self) -> Vector {
        self.after(self.time)
    }

    pub fn velocity(&self) -> Vector {
        [self.launch[0], self.launch[1] - GRAVITY * self.time]
    }

    /// Flies on for one step, and tells what has ended the flight, if anything has.
    pub fn step(&mut self, terrain: &Terrain) -> Option<Impact> {
        let before = self.at();
        let mut above = self.time;
        self.time += STEP;
        let is_buried = |[x, y]: Vector| y < terrain.height(x);
        let has_landed = is_buried(self.at());
        if has_landed {
            for _ in 0..LANDING_HALVINGS {
                let middle = f64::midpoint(above, self.time);
                if is_buried(self.after(middle)) {
                    self.time = middle;
                } else {
                    above = middle;
                }
            }
        }
        let hits = |&victim: &Player| {
            meet(
                offset(before, terrain.gun(victim)),
                offset(self.at(), terrain.gun(victim)),
                GUN_RADIUS,
            )
        };
        let is_lost = !(0.0..=WIDTH).contains(&self.at()[0]);
        if let Some(victim) = PLAYERS.into_iter().find(hits) {
            Some(Impact::Gun(victim))
        } else if has_landed {
            Some(Impact::Ground)
        } else {
            is_lost.then_some(Impact::Lost)
        }
    }
}
