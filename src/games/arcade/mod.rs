//! The real-time games. Time is a count of ticks, so a seed and a list of moves replay exactly, at
//! any frame rate. [`play`] plays such a list in any of them.
//!
//! A saved game is such a list, so a change to a game's numbers breaks its saves: keep the old
//! rules for the old version of the format. In every game, x grows to the right and y upwards.

mod artillery;
mod flak;
mod motion;
mod outcome;
mod playthrough;
mod request;
mod save;
mod snake;
mod tennis;
#[cfg(test)]
pub(crate) mod tests;
mod tetris;

use std::time::Duration;

use rand::{Rng, SeedableRng};
use serde_json::Value;

use super::{Random, Setup, Standing};
use crate::ground::flags::{self, Arguments, Flags};
use crate::ground::{Lang, Refusal, Text, quote, whole_number};
use crate::scene::Drawing;
pub use outcome::{Outcome, play};
pub(crate) use playthrough::{Playthrough, Tape};
pub use request::Request;
pub(crate) use save::Replay;

/// Every real-time game, in the order in which they are listed.
pub(crate) static ARCADES: &[Entry] = &[
    Entry::of::<snake::Snake>(),
    Entry::of::<tetris::Tetris>(),
    Entry::of::<tennis::Tennis>(),
    Entry::of::<artillery::Artillery>(),
    Entry::of::<flak::Flak>(),
];

/// The usual length of a tick.
const SIXTIETH: Duration = Duration::from_nanos(16_666_667);

/// What a real-time game is.
#[derive(Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name that [`play`] takes.
    pub name: &'static str,
    /// The name that people know it by.
    pub title: Text,
    /// The game in one line.
    pub summary: Text,
    /// How it is played, and how it ends.
    pub rules: Text,
    /// The headless controls. A number in one stands for any in its range.
    pub controls: &'static [&'static str],
    /// The view's keys, and what each does.
    pub(crate) keys: &'static [(&'static str, Text)],
    /// Commands for `--help`. Tests run them.
    pub(crate) examples: &'static [&'static str],
}

/// A key of the view. A letter is small and Latin.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Letter(char),
}

/// A real-time game at one moment.
pub(crate) trait Arcade: Clone + 'static {
    const INFO: &'static Info;

    type Params: Arguments;
    type Control: Copy + std::fmt::Display;

    /// The game before its first tick. All its chance comes from `dice`.
    fn start(params: &Self::Params, dice: Dice) -> Result<Self, Refusal>;
    /// Reads a control that is written in small letters; `None` if the text names no control.
    fn read_control(text: &str) -> Result<Option<Self::Control>, Refusal>;
    /// The control that a key of the view gives now, if any.
    fn control_for(&self, key: Key) -> Option<Self::Control>;

    /// Obeys a control; one that is refused changes nothing. It is called only while the game goes
    /// on.
    fn act(&mut self, control: Self::Control) -> Result<(), Text>;
    /// Lets one tick pass. It is called only while the game goes on.
    fn tick(&mut self);
    /// Whether no tick will change anything before the next control.
    fn is_still(&self) -> bool {
        false
    }
    /// How long the next tick takes in the view.
    fn tick_length(&self) -> Duration {
        SIXTIETH
    }

    /// How the game has ended; `None` while it goes on.
    fn ending(&self) -> Option<Standing>;
    /// The status line of a game that goes on.
    fn prompt(&self) -> Text;
    /// The score; `None` in a game of two people.
    fn score(&self) -> Option<u64>;
    /// Short facts to show beside the field.
    fn notes(&self) -> Vec<Text>;
    /// A JSON object with all that a player sees.
    fn details(&self) -> Value;
    fn drawing(&self, lang: Lang) -> Drawing;
}

/// A game of the list, with its types erased.
pub(crate) struct Entry {
    pub info: &'static Info,
    pub flags: Flags,
    start: fn(&Setup) -> Result<Box<dyn Playthrough>, Refusal>,
}

impl Entry {
    const fn of<A: Arcade>() -> Entry {
        Entry {
            info: A::INFO,
            flags: Flags::of::<A::Params>(),
            start: |setup| {
                let first = A::start(&flags::typed(&setup.params)?, Dice::new(setup.seed))?;
                Ok(Box::new(playthrough::Log::new(first, setup.clone())))
            },
        }
    }

    pub fn start(&self, setup: &Setup) -> Result<Box<dyn Playthrough>, Refusal> {
        (self.start)(setup)
    }
}

/// Every real-time game.
pub fn all() -> impl Iterator<Item = &'static Info> {
    ARCADES.iter().map(|entry| entry.info)
}

/// The game with this name, as [`Info::name`] spells it.
pub(crate) fn named(name: &str) -> Option<&'static Entry> {
    ARCADES.iter().find(|entry| entry.info.name == name)
}

/// Chance that a seed fixes for good: it takes the generator's raw numbers, since rand's ways of
/// sampling may change between its versions.
#[derive(Clone)]
pub(crate) struct Dice(Random);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(Random::seed_from_u64(seed))
    }

    /// A whole number from 0 to `count` − 1.
    fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number from `least` up to `most`, made of 53 random bits.
    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// The number in a control such as `aim:45`.
fn amount(text: &str, limits: std::ops::RangeInclusive<u64>) -> Result<u64, Refusal> {
    let number = text.parse().ok().filter(|number| limits.contains(number));
    number.ok_or_else(|| Refusal::expected(whole_number(limits.start(), limits.end()), quote(text)))
}

/// A control that is only a name, with the action that the name stands for.
#[derive(Clone, Copy)]
pub(crate) struct Named<C>(&'static str, C);

impl<C: Copy> Named<C> {
    /// The control with this name. `names` and `controls` are in the same order.
    fn find(names: &[&'static str], controls: &[C], text: &str) -> Option<Named<C>> {
        names
            .iter()
            .zip(controls)
            .find(|&(&name, _)| name == text)
            .map(|(name, &control)| Named(name, control))
    }
}

impl<C> std::fmt::Display for Named<C> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0)
    }
}
