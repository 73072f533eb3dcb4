//! The computer's gunner. It works out a true shot and misjudges its speed, by less with each
//! shell.

use super::range::{GRAVITY, Impact, Shell, Terrain};
use super::{Artillery, SPEEDS};
use crate::ground::Player;

/// The ticks between its shots. It aims halfway through them.
const RELOAD: u32 = 360;
/// The most that its first shot is off at each level, in metres a second.
const FIRST_ERRORS: [f64; 5] = [30.0, 22.0, 15.0, 9.0, 4.0];
/// What is left of the error after each shot.
const LEARNING: f64 = 0.75;
/// A shot is off by at least this share of the most that it may be.
const LEAST_ERROR: f64 = 0.3;
/// The angles that it tries, in degrees, lowest first.
const TRIED_ANGLES: std::ops::Range<u64> = 45..80;
/// The angle at which it fires at full speed if no shot would hit.
const BLIND_ANGLE: u64 = 60;

/// An angle and a speed that hit the other gun.
pub fn true_shot(terrain: &Terrain, player: Player) -> Option<(u64, u64)> {
    let [from, low] = terrain.gun(player);
    let [to, high] = terrain.gun(player.other());
    let distance = (to - from).abs();
    let rise = high - low;
    for angle in TRIED_ANGLES {
        let [across, up] = terrain.shot(player, angle, 1).launch.map(f64::abs);
        // The shell must fall this far below its line of sight.
        let drop = distance * up / across - rise;
        let speed = (distance / across * (GRAVITY / 2.0 / drop).sqrt()).round() as u64;
        if SPEEDS.contains(&speed)
            && impact(terrain.shot(player, angle, speed), terrain) == Impact::Gun(player.other())
        {
            return Some((angle, speed));
        }
    }
    None
}

/// How a shell's flight ends, with no other shell in the air.
fn impact(mut shell: Shell, terrain: &Terrain) -> Impact {
    loop {
        if let Some(impact) = shell.step(terrain) {
            return impact;
        }
    }
}

/// Does the gunner's part of a tick: aims or fires, if it is time to.
pub fn serve(game: &mut Artillery, player: Player) {
    let gun = &mut game.guns[player as usize];
    if gun.rested == RELOAD / 2 {
        let (angle, speed) =
            true_shot(&game.terrain, player).unwrap_or((BLIND_ANGLE, *SPEEDS.end()));
        let mut most = FIRST_ERRORS[game.level as usize - 1];
        for _ in gun.shells..game.first_shells {
            most *= LEARNING;
        }
        let error = game.dice.between(LEAST_ERROR * most, most) * [-1.0, 1.0][game.dice.below(2)];
        let misjudged = (speed as f64 + error).round() as u64;
        gun.angle = angle;
        gun.speed = misjudged.clamp(*SPEEDS.start(), *SPEEDS.end());
    } else if gun.rested >= RELOAD {
        game.fire(player);
    }
}
