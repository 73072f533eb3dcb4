//! The computer's gunner. It works out a true shot and misjudges its speed, by less with each
//! shell.

use super::range::{GRAVITY, Impact, Terrain};
use super::{Artillery, SPEEDS};
use crate::ground::Player;

/// The ticks between its shots. It aims halfway through them.
const RELOAD: u32 = 360;
/// By level, the most that its first shot is off, in metres a second.
const FIRST_ERRORS: [f64; 5] = [30.0, 22.0, 15.0, 9.0, 4.0];
/// What is left of the error after each shot.
const LEARNING: f64 = 0.75;

/// An angle and a speed that hit the other gun.
pub fn true_shot(terrain: &Terrain, player: Player) -> Option<(u64, u64)> {
    let [from, low] = terrain.gun(player);
    let [to, high] = terrain.gun(player.other());
    (45..80).find_map(|angle| {
        let [across, up] = terrain.shot(player, angle, 1).launch.map(f64::abs);
        let distance = (to - from).abs();
        let rise = high - low;
        let speed = (distance / across * (GRAVITY / 2.0 / (distance * up / across - rise)).sqrt())
            .round() as u64;
        let mut shell = terrain.shot(player, angle, speed);
        let hits = SPEEDS.contains(&speed)
            && std::iter::repeat_with(|| shell.step(terrain))
                .flatten()
                .next()
                == Some(Impact::Gun(player.other()));
        hits.then_some((angle, speed))
    })
}

pub fn serve(game: &mut Artillery, player: Player) {
    let gun = &mut game.guns[player as usize];
    if gun.rested == RELOAD / 2 {
        let (angle, speed) = true_shot(&game.terrain, player).unwrap_or((60, *SPEEDS.end()));
        let most = (gun.shells..game.first_shells)
            .fold(FIRST_ERRORS[game.level as usize - 1], |error, _| {
                error * LEARNING
            });
        let error = game.dice.between(0.3 * most, most) * [-1.0, 1.0][game.dice.below(2)];
        (gun.angle, gun.speed) = (
            angle,
            ((speed as f64 + error).round() as u64).clamp(*SPEEDS.start(), *SPEEDS.end()),
        );
    } else if gun.rested >= RELOAD {
        game.fire(player);
    }
}
