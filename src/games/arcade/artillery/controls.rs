//! The orders that a gun takes, as words and as keys.

use std::fmt;
use std::ops::RangeInclusive;

use super::{ANGLES, Artillery, SPEEDS};
use crate::games::arcade::{Key, amount};
use crate::ground::{Player, Refusal};

/// A key held down fires no more often than this, in ticks.
const KEY_REST: u32 = 30;

/// An order to one player's gun.
#[derive(Clone, Copy)]
pub struct Control(pub Player, pub Order);

#[derive(Clone, Copy)]
pub enum Order {
    Angle(u64),
    Speed(u64),
    Fire,
}

/// Reads a control such as `1:angle:45`; `None` if the text names none.
pub fn read(text: &str) -> Result<Option<Control>, Refusal> {
    let (player, order) = match text.split_once(':') {
        Some(("1", order)) => (Player::First, order),
        Some(("2", order)) => (Player::Second, order),
        _ => return Ok(None),
    };
    let order = match order.split_once(':') {
        Some(("angle", degrees)) => Order::Angle(amount(degrees, ANGLES)?),
        Some(("speed", speed)) => Order::Speed(amount(speed, SPEEDS)?),
        None if order == "fire" => Order::Fire,
        _ => return Ok(None),
    };
    Ok(Some(Control(player, order)))
}

/// The control that a key gives. Left and right swing the barrel that way. Alone against the
/// computer, a player may use either set of keys.
pub fn for_key(game: &Artillery, key: Key) -> Option<Control> {
    // The left gun's letters stand for the right gun's keys.
    let (owner, key) = match key {
        Key::Letter('a') => (Player::First, Key::Left),
        Key::Letter('d') => (Player::First, Key::Right),
        Key::Letter('w') => (Player::First, Key::Up),
        Key::Letter('s') => (Player::First, Key::Down),
        Key::Letter('f') => (Player::First, Key::Enter),
        _ => (Player::Second, key),
    };
    let player = [owner, owner.other()]
        .into_iter()
        .find(|&player| !game.computer.include(player))?;
    let gun = &game.guns[player as usize];
    let leftwards = if player == Player::First { 1 } else { -1 };
    let has_just_fired =
        gun.rested < KEY_REST && game.flying.iter().any(|shell| shell.owner == player);
    let order = match key {
        Key::Left => Order::Angle(nudged(gun.angle, leftwards, ANGLES)),
        Key::Right => Order::Angle(nudged(gun.angle, -leftwards, ANGLES)),
        Key::Up => Order::Speed(nudged(gun.speed, 1, SPEEDS)),
        Key::Down => Order::Speed(nudged(gun.speed, -1, SPEEDS)),
        Key::Enter if !has_just_fired => Order::Fire,
        Key::Enter | Key::Letter(_) => return None,
    };
    Some(Control(player, order))
}

fn nudged(value: u64, by: i64, limits: RangeInclusive<u64>) -> u64 {
    value
        .saturating_add_signed(by)
        .clamp(*limits.start(), *limits.end())
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Control(player, order) = *self;
        let gun = player as usize + 1;
        match order {
            Order::Angle(angle) => write!(f, "{gun}:angle:{angle}"),
            Order::Speed(speed) => write!(f, "{gun}:speed:{speed}"),
            Order::Fire => write!(f, "{gun}:fire"),
        }
    }
}
