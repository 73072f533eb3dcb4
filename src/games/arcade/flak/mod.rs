//! A mobile anti-aircraft gun under waves of bombers. Speeds are in units a tick, and the ground is
//! y = 0.

mod look;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::motion::{Burst, Glider, Vector, fade, meet, offset};
use super::{Arcade, Dice, Info, Key, Named};
use crate::games::{Standing, Status};
use crate::ground::{Lang, Refusal, Text};
use crate::scene::Drawing;

/// The width and height of the field.
const SKY: Vector = [160.0, 120.0];
const GRAVITY: f64 = 0.006;
const SHELL_SPEED: f64 = 2.6;
const RELOAD_TICKS: u32 = 14;
const MUZZLE_HEIGHT: f64 = 10.0;
/// How near a shell must come to a plane.
const PLANE_REACH: f64 = 7.0;
/// How near a shell must come to a bomb.
const BOMB_REACH: f64 = 3.5;
/// How near a bomb must come to the gun.
const GUN_REACH: f64 = 7.5;
const PLANE_POINTS: u64 = 10;
const BOMB_POINTS: u64 = 25;
const PLANES_A_WAVE: u64 = 10;
/// The waves after this one are no harder.
const HARDEST_WAVE: u64 = 15;
/// For how many ticks a burst is seen.
const BURST_TICKS: u32 = 14;
/// How far one key press sends the gun.
const GUN_STRIDE: f64 = 6.0;
const GUN_SPEED: f64 = 1.2;
const TICKS_TO_THE_FIRST_PLANE: usize = 20;
/// The range of the planes' speeds in the first wave. They double by the hardest.
const PLANE_SPEEDS: [f64; 2] = [0.25, 0.4];
const PLANE_HEIGHTS: [f64; 2] = [60.0, 112.0];
/// The range of the ticks between two planes in the first wave.
const PLANE_GAPS: [f64; 2] = [70.0, 230.0];
/// The hardest wave sends this many more planes for each one of the first.
const EXTRA_PLANES: f64 = 2.5;
/// The chance that a plane drops a stray bomb in a tick of the first wave.
const STRAY_CHANCE: f64 = 0.0012;
/// What the hardest wave adds to that chance.
const EXTRA_STRAY_CHANCE: f64 = 0.005;
/// The chance that a plane drops a bomb when it has the gun in its sights.
const AIMED_CHANCE: f64 = 0.5;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {}

#[derive(Clone, Copy)]
pub enum Action {
    /// Drives to the left with −1, and to the right with 1.
    Drive(f64),
    Fire,
    Stop,
}

/// The actions, in the order of their names in `INFO.controls`.
const ACTIONS: [Action; 4] = [
    Action::Drive(-1.0),
    Action::Drive(1.0),
    Action::Fire,
    Action::Stop,
];

#[derive(Clone, Copy, Serialize)]
struct Body {
    at: Vector,
    velocity: Vector,
}

impl Body {
    /// The body a tick later, falling with this acceleration. The step is exact.
    fn moved(self, gravity: f64) -> Body {
        let [x, y] = self.at;
        let [across, up] = self.velocity;
        Body {
            at: [x + across, y + up - gravity / 2.0],
            velocity: [across, up - gravity],
        }
    }

    /// Whether this shell comes within reach of a falling target in the coming tick.
    fn meets(self, target: Body, gravity: f64, reach: f64) -> bool {
        let before = offset(self.at, target.at);
        let after = offset(self.moved(0.0).at, target.moved(gravity).at);
        // A shell may leave the muzzle already within reach.
        libm::hypot(before[0], before[1]) <= reach || meet(before, after, reach)
    }

    fn is_in_the_field(self) -> bool {
        let [x, y] = self.at;
        y <= SKY[1] && (-PLANE_REACH..=SKY[0] + PLANE_REACH).contains(&x)
    }

    fn burst(self) -> Burst {
        Burst {
            at: self.at,
            ticks: BURST_TICKS,
        }
    }

    /// Where a bomb that this plane dropped now would land.
    fn landing(self) -> f64 {
        self.at[0] + self.velocity[0] * (2.0 * self.at[1] / GRAVITY).sqrt()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Bombed,
    Stopped,
}

/// The game at one moment.
#[derive(Clone)]
pub struct Flak {
    gun: Glider,
    /// The ticks until the gun can fire again.
    reloading: u32,
    shells: Vec<Body>,
    planes: Vec<Body>,
    bombs: Vec<Body>,
    bursts: Vec<Burst>,
    planes_sent: u64,
    ticks_to_a_plane: usize,
    planes_hit: u64,
    bombs_hit: u64,
    score: u64,
    end: Option<End>,
    dice: Dice,
}

impl Flak {
    fn wave(&self) -> u64 {
        1 + self.planes_sent / PLANES_A_WAVE
    }

    /// How hard the wave is, from 0 in the first to 1 in the hardest.
    fn hardness(&self) -> f64 {
        (self.wave().min(HARDEST_WAVE) - 1) as f64 / (HARDEST_WAVE - 1) as f64
    }

    fn send_a_plane(&mut self) {
        let speed = self.dice.between(PLANE_SPEEDS[0], PLANE_SPEEDS[1]) * (1.0 + self.hardness());
        let height = self.dice.between(PLANE_HEIGHTS[0], PLANE_HEIGHTS[1]);
        let is_from_the_left = self.dice.below(2) == 0;
        let (x, across) = if is_from_the_left {
            (-PLANE_REACH, speed)
        } else {
            (SKY[0] + PLANE_REACH, -speed)
        };
        self.planes.push(Body {
            at: [x, height],
            velocity: [across, 0.0],
        });
        self.planes_sent += 1;
        let gap = self.dice.between(PLANE_GAPS[0], PLANE_GAPS[1]);
        self.ticks_to_a_plane = (gap / (1.0 + EXTRA_PLANES * self.hardness())) as usize;
    }

    /// A plane drops bombs at random, and half the time that it has the gun in its sights.
    fn drop_bombs(&mut self) {
        let stray_chance = STRAY_CHANCE + EXTRA_STRAY_CHANCE * self.hardness();
        for plane in &self.planes {
            let is_on_target =
                (plane.landing() - self.gun.x).abs() <= plane.velocity[0].abs() / 2.0;
            let chance = if is_on_target {
                AIMED_CHANCE
            } else {
                stray_chance
            };
            if self.dice.between(0.0, 1.0) < chance {
                self.bombs.push(*plane);
            }
        }
    }

    /// Removes the targets that a shell meets in the coming tick, with those shells, and counts
    /// them.
    fn shoot_down(
        shells: &mut Vec<Body>,
        targets: &mut Vec<Body>,
        gravity: f64,
        reach: f64,
        bursts: &mut Vec<Burst>,
    ) -> u64 {
        let mut hits = 0;
        targets.retain(|target| {
            let Some(index) = shells
                .iter()
                .position(|shell| shell.meets(*target, gravity, reach))
            else {
                return true;
            };
            shells.remove(index);
            bursts.push(target.burst());
            hits += 1;
            false
        });
        hits
    }

    /// Moves everything in the air on by a tick, and drops what has left the field.
    fn fly(&mut self) {
        for (bodies, gravity) in [
            (&mut self.shells, 0.0),
            (&mut self.planes, 0.0),
            (&mut self.bombs, GRAVITY),
        ] {
            for body in bodies.iter_mut() {
                *body = body.moved(gravity);
            }
            bodies.retain(|body| body.is_in_the_field());
        }
    }
}

impl Arcade for Flak {
    const INFO: &'static Info = &look::INFO;
    type Params = Params;
    type Control = Named<Action>;

    fn start(_: &Params, dice: Dice) -> Result<Flak, Refusal> {
        Ok(Flak {
            gun: Glider::new([GUN_REACH, SKY[0] - GUN_REACH], GUN_STRIDE, GUN_SPEED),
            reloading: 0,
            shells: Vec::new(),
            planes: Vec::new(),
            bombs: Vec::new(),
            bursts: Vec::new(),
            planes_sent: 0,
            ticks_to_a_plane: TICKS_TO_THE_FIRST_PLANE,
            planes_hit: 0,
            bombs_hit: 0,
            score: 0,
            end: None,
            dice,
        })
    }

    fn read_control(text: &str) -> Result<Option<Named<Action>>, Refusal> {
        Ok(Named::find(Self::INFO.controls, &ACTIONS, text))
    }

    fn control_for(&self, key: Key) -> Option<Named<Action>> {
        let key = if key == Key::Enter { Key::Up } else { key };
        let index = [Key::Left, Key::Right, Key::Up, Key::Letter('x')]
            .iter()
            .position(|&own| own == key)?;
        Some(Named(Self::INFO.controls[index], ACTIONS[index]))
    }

    fn act(&mut self, Named(_, action): Named<Action>) -> Result<(), Text> {
        match action {
            Action::Drive(side) => self.gun.push(side),
            Action::Fire if self.reloading > 0 => {}
            Action::Fire => {
                self.shells.push(Body {
                    at: [self.gun.x, MUZZLE_HEIGHT],
                    velocity: [0.0, SHELL_SPEED],
                });
                self.reloading = RELOAD_TICKS;
            }
            Action::Stop => self.end = Some(End::Stopped),
        }
        Ok(())
    }

    fn tick(&mut self) {
        fade(&mut self.bursts);
        self.gun.glide();
        self.reloading = self.reloading.saturating_sub(1);
        self.ticks_to_a_plane -= 1;
        if self.ticks_to_a_plane == 0 {
            self.send_a_plane();
        }
        self.drop_bombs();
        let planes = Flak::shoot_down(
            &mut self.shells,
            &mut self.planes,
            0.0,
            PLANE_REACH,
            &mut self.bursts,
        );
        let bombs = Flak::shoot_down(
            &mut self.shells,
            &mut self.bombs,
            GRAVITY,
            BOMB_REACH,
            &mut self.bursts,
        );
        self.planes_hit += planes;
        self.bombs_hit += bombs;
        self.score += (PLANE_POINTS * planes + BOMB_POINTS * bombs) * self.wave();
        self.fly();
        let hits_the_gun =
            |bomb: &Body| libm::hypot(bomb.at[0] - self.gun.x, bomb.at[1].max(0.0)) <= GUN_REACH;
        self.end = self.bombs.iter().any(hits_the_gun).then_some(End::Bombed);
        for bomb in self.bombs.extract_if(.., |bomb| bomb.at[1] <= 0.0) {
            self.bursts.push(bomb.burst());
        }
    }

    fn ending(&self) -> Option<Standing> {
        self.end.map(|end| {
            Status::Over.says(match end {
                End::Bombed => text!("A bomb has hit the gun.", "Бомба попала в зенитку."),
                End::Stopped => text!("You have ended the game.", "Вы закончили игру."),
            })
        })
    }

    fn prompt(&self) -> Text {
        text!("Shoot down planes and bombs.", "Сбивайте самолёты и бомбы.")
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn notes(&self) -> Vec<Text> {
        let wave = self.wave();
        let planes = self.planes_hit;
        let bombs = self.bombs_hit;
        vec![
            text!("Wave: {wave}", "Волна: {wave}"),
            text!("Planes hit: {planes}", "Сбито самолётов: {planes}"),
            text!("Bombs hit: {bombs}", "Сбито бомб: {bombs}"),
        ]
    }

    fn details(&self) -> Value {
        json!({
            "planes_hit": self.planes_hit,
            "bombs_hit": self.bombs_hit,
            "wave": self.wave(),
            "gun": self.gun.x,
            "gun_target": self.gun.target,
            "reloading": self.reloading,
            "planes": self.planes,
            "bombs": self.bombs,
            "shells": self.shells,
            "gravity": GRAVITY,
            "size": SKY,
        })
    }

    fn drawing(&self, _: Lang) -> Drawing {
        look::drawing(self)
    }
}
