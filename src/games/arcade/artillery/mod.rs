//! A duel of two guns, in metres and seconds. A tick is a tenth of a second of flight, and there is
//! no air.

mod controls;
mod gunner;
mod look;
mod range;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::motion::{Burst, fade, meet, offset};
use super::{Arcade, Dice, Info, Key};
use crate::games::effort::MAX_LEVEL;
use crate::games::{Sides, Standing, Status, size};
use crate::ground::{Lang, Player, Refusal, Text, help};
use crate::scene::Drawing;
use controls::{Control, Order};
use range::{GRAVITY, GUN_RADIUS, Impact, STEPS_A_TICK, Shell, Terrain, WIDTH};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];
/// The angles that a gun may take, in degrees.
const ANGLES: RangeInclusive<u64> = 0..=90;
/// The muzzle speeds, in metres a second.
const SPEEDS: RangeInclusive<u64> = 1..=100;
/// Shells this near each other meet.
const SHELL_REACH: f64 = 6.0;
/// For how many ticks a burst is seen.
const BURST_TICKS: u32 = 20;
const FIRST_ANGLE: u64 = 45;
const FIRST_SPEED: u64 = 60;
const USUAL_SHELLS: u64 = 10;
const MAX_SHELLS: usize = 1000;
const USUAL_LEVEL: u64 = 3;
/// A win over the computer scores this, divided by the shots that it took.
const WIN_POINTS: u64 = 1000;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, help = help("Level ground", "Ровная земля")))]
    #[serde(default)]
    flat: bool,

    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Each gun's shells, up to 1000; by default 10",
        "Снарядов у каждой пушки, до 1000; по умолчанию 10",
    )))]
    shells: Option<u64>,

    #[cfg_attr(feature = "flags", arg(
        long,
        ignore_case = true,
        value_name = help("SIDE", "СТОРОНА"),
        help = help(
            "Whose gun the computer fires; first is the left one",
            "Из какой пушки стреляет компьютер; first — левая",
        ),
    ))]
    computer: Option<Sides>,

    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The computer's aim, from 1 to 5; by default 3",
        "Меткость компьютера, от 1 до 5; по умолчанию 3",
    )))]
    level: Option<u64>,
}

#[derive(Clone)]
struct Gun {
    /// The barrel's angle in degrees, towards the enemy.
    angle: u64,
    speed: u64,
    shells: u64,
    is_hit: bool,
    /// The ticks since its last shot.
    rested: u32,
    /// Its latest shell to have burst.
    traced: Option<Shell>,
}

/// A duel at one moment.
#[derive(Clone)]
pub struct Artillery {
    terrain: Terrain,
    guns: [Gun; 2],
    flying: Vec<Shell>,
    bursts: Vec<Burst>,
    first_shells: u64,
    computer: Sides,
    level: u64,
    dice: Dice,
}

impl Artillery {
    fn fire(&mut self, player: Player) {
        let gun = &mut self.guns[player as usize];
        gun.shells -= 1;
        gun.rested = 0;
        self.flying
            .push(self.terrain.shot(player, gun.angle, gun.speed));
    }

    /// Moves the shells on by one step, and bursts those that have hit something.
    fn step(&mut self) {
        let before: Vec<_> = self.flying.iter().map(Shell::at).collect();
        let mut impacts: Vec<_> = self
            .flying
            .iter_mut()
            .map(|shell| shell.step(&self.terrain))
            .collect();
        let after: Vec<_> = self.flying.iter().map(Shell::at).collect();
        // Gravity pulls both shells alike, so their offset changes evenly and a crossing is never
        // missed.
        for a in 0..after.len() {
            for b in 0..a {
                if meet(
                    offset(before[a], before[b]),
                    offset(after[a], after[b]),
                    SHELL_REACH,
                ) {
                    impacts[a].get_or_insert(Impact::Shell);
                    impacts[b].get_or_insert(Impact::Shell);
                }
            }
        }
        let mut impacts = impacts.into_iter();
        self.flying.retain(|shell| {
            let Some(impact) = impacts.next().flatten() else {
                return true;
            };
            if let Impact::Gun(victim) = impact {
                self.guns[victim as usize].is_hit = true;
            }
            self.guns[shell.owner as usize].traced = Some(*shell);
            self.bursts.push(Burst {
                at: shell.at(),
                ticks: BURST_TICKS,
            });
            false
        });
    }

    fn is_computer_armed(&self, player: Player) -> bool {
        self.computer.include(player) && self.guns[player as usize].shells > 0
    }

    fn winner(&self) -> Option<Player> {
        PLAYERS.into_iter().find(|&player| {
            !self.guns[player as usize].is_hit && self.guns[player.other() as usize].is_hit
        })
    }
}

impl Arcade for Artillery {
    const INFO: &'static Info = &look::INFO;
    type Params = Params;
    type Control = Control;

    fn start(params: &Params, mut dice: Dice) -> Result<Artillery, Refusal> {
        let shells = size::checked(
            "shells",
            params.shells.unwrap_or(USUAL_SHELLS),
            1..=MAX_SHELLS,
        )? as u64;
        let gun = Gun {
            angle: FIRST_ANGLE,
            speed: FIRST_SPEED,
            shells,
            is_hit: false,
            rested: 0,
            traced: None,
        };
        Ok(Artillery {
            terrain: if params.flat {
                Terrain::flat()
            } else {
                Terrain::broken(&mut dice)
            },
            guns: [gun.clone(), gun],
            flying: Vec::new(),
            bursts: Vec::new(),
            first_shells: shells,
            computer: params.computer.unwrap_or(Sides::None),
            level: size::checked(
                "level",
                params.level.unwrap_or(USUAL_LEVEL),
                1..=MAX_LEVEL.into(),
            )? as u64,
            dice,
        })
    }

    fn read_control(text: &str) -> Result<Option<Control>, Refusal> {
        controls::read(text)
    }

    fn control_for(&self, key: Key) -> Option<Control> {
        controls::for_key(self, key)
    }

    fn act(&mut self, Control(player, order): Control) -> Result<(), Text> {
        let gun = &mut self.guns[player as usize];
        let name = look::gun_name(player);
        if self.computer.include(player) {
            return Err(text!(
                "{name} is the computer's",
                "{name} — у компьютера",
                name
            ));
        }
        match order {
            Order::Angle(angle) => gun.angle = angle,
            Order::Speed(speed) => gun.speed = speed,
            Order::Fire if gun.shells == 0 => {
                return Err(text!(
                    "{name} has no shells left",
                    "{name} осталась без снарядов",
                    name
                ));
            }
            Order::Fire => self.fire(player),
        }
        Ok(())
    }

    fn tick(&mut self) {
        fade(&mut self.bursts);
        for player in PLAYERS {
            let gun = &mut self.guns[player as usize];
            gun.rested = gun.rested.saturating_add(1);
            if self.is_computer_armed(player) {
                gunner::serve(self, player);
            }
        }
        for _ in 0..STEPS_A_TICK {
            if self.guns.iter().all(|gun| !gun.is_hit) {
                self.step();
            }
        }
    }

    fn is_still(&self) -> bool {
        self.flying.is_empty()
            && self.bursts.is_empty()
            && !PLAYERS
                .into_iter()
                .any(|player| self.is_computer_armed(player))
    }

    fn ending(&self) -> Option<Standing> {
        Some(match self.winner() {
            Some(winner) => Status::Won(winner).says(text!(
                "A hit! The winner is {gun}.",
                "Попадание! Побеждает {gun}.",
                gun = look::gun_name(winner)
            )),
            None if self.guns[0].is_hit => Status::Draw.says(text!(
                "Both guns are hit: a draw.",
                "Подбиты обе пушки: ничья."
            )),
            None if !self.flying.is_empty() || self.guns.iter().any(|gun| gun.shells > 0) => {
                return None;
            }
            None => Status::Draw.says(text!(
                "The last shell is spent: a draw.",
                "Снаряды кончились: ничья."
            )),
        })
    }

    fn prompt(&self) -> Text {
        text!(
            "Fire when ready: there are no turns.",
            "Стреляйте, когда готовы: очереди нет."
        )
    }

    /// The score against the computer, where a win is worth more with fewer shots.
    fn score(&self) -> Option<u64> {
        let player = PLAYERS.into_iter().find(|&player| {
            !self.computer.include(player) && self.computer.include(player.other())
        })?;
        let shots = (self.first_shells - self.guns[player as usize].shells).max(1);
        Some(if self.winner() == Some(player) {
            WIN_POINTS / shots
        } else {
            0
        })
    }

    fn notes(&self) -> Vec<Text> {
        let about = |player: Player| {
            let Gun {
                angle,
                speed,
                shells,
                ..
            } = self.guns[player as usize];
            let who = if self.computer.include(player) {
                text!(", computer", ", компьютер")
            } else {
                Text::default()
            };
            let name = look::gun_name(player).capitalised();
            [
                text!("{name}{who}", "{name}{who}", name, who),
                text!(
                    "  {angle}°, {speed} m/s, shells: {shells}",
                    "  {angle}°, {speed} м/с, снар.: {shells}"
                ),
            ]
        };
        PLAYERS.into_iter().flat_map(about).collect()
    }

    fn details(&self) -> Value {
        let gun = |player: Player| {
            let Gun {
                angle,
                speed,
                traced,
                ..
            } = self.guns[player as usize];
            json!({
                "at": self.terrain.gun(player),
                "angle": angle,
                "speed": speed,
                "last_burst": traced.map(|shell| shell.at()),
            })
        };
        let shell = |shell: &Shell| {
            json!({
                "owner": shell.owner,
                "at": shell.at(),
                "velocity": shell.velocity(),
            })
        };
        json!({
            "shells": self.guns.each_ref().map(|gun| gun.shells),
            "in_flight": self.flying.len(),
            "guns": PLAYERS.map(gun),
            "shell_list": self.flying.iter().map(shell).collect::<Vec<_>>(),
            "gun_radius": GUN_RADIUS,
            "gravity": GRAVITY,
            "width": WIDTH,
            "terrain": self.terrain.heights,
        })
    }

    fn drawing(&self, _: Lang) -> Drawing {
        look::drawing(self)
    }
}
