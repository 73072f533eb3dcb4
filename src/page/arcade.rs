//! The page of a real-time game. The browser says how much time has passed, and which keys came.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::form::{self, Values};
use super::{Reply, damaged_link};
use crate::games::Setup;
use crate::games::arcade::{self, Entry, Key, Playthrough, Replay, Tape};
use crate::ground::{Refusal, Text};

/// A game under way.
pub struct Cabinet {
    run: Box<dyn Playthrough>,
    /// The game as it is being watched again.
    tape: Option<Box<dyn Tape>>,
    /// The time that has passed, and that no tick has taken yet.
    unspent: Duration,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Starts a game. The seed serves if the form has none.
    Start {
        name: String,
        values: Values,
        seed: u64,
    },
    Resume {
        name: String,
        save: String,
    },
    Frame {
        keys: Vec<String>,
        microseconds: u64,
    },
    /// Starts or stops showing the game again from its start.
    Watch(bool),
    Save,
}

/// The key that a game's list of keys spells so.
fn key(name: &str) -> Option<Key> {
    Some(match name {
        "←" => Key::Left,
        "→" => Key::Right,
        "↑" => Key::Up,
        "↓" => Key::Down,
        "Enter" => Key::Enter,
        letter => Key::Letter(letter.parse().ok()?),
    })
}

/// A game's keys in groups. A key that does the same as the one before it needs no button.
pub fn keys(game: &Entry, reply: &Reply) -> Vec<Value> {
    let run = game.start(&Setup::usual(0)).ok();
    let control = |name: &str| run.as_ref()?.control_of(key(name)?);
    let group = |(names, action): &(&str, Text)| {
        let keys: Vec<_> = names.split(' ').collect();
        let mut buttons = keys.clone();
        buttons.dedup_by(|a, b| control(a).is_some() && control(a) == control(b));
        json!({ "keys": keys, "buttons": buttons, "action": reply.say(action) })
    };
    game.info.keys.iter().map(group).collect()
}

impl Call {
    pub fn answer(self, slot: &mut Option<Cabinet>, reply: &mut Reply) -> Result<Value, Refusal> {
        let named = |name: &str| arcade::named(name).ok_or_else(damaged_link);
        let mut objection = None;
        match (self, slot.as_mut()) {
            (
                Call::Start {
                    name,
                    mut values,
                    seed,
                },
                _,
            ) => {
                let game = named(&name)?;
                let seed = form::take_seed(&mut values)?.unwrap_or(seed);
                let params = form::read(&values, game.flags.from_json)?;
                *slot = Some(Cabinet::of(game.start(&Setup::of(&params, None, seed))?));
            }
            (Call::Resume { name, save }, _) => {
                *slot = Some(Cabinet::of(Replay::resume(&save, named(&name)?)?));
            }
            (Call::Frame { keys, microseconds }, Some(cabinet)) => {
                objection = cabinet.press(&keys).err();
                cabinet.pass(Duration::from_micros(microseconds));
            }
            (Call::Watch(is_wanted), Some(cabinet)) => {
                cabinet.tape = is_wanted.then(|| cabinet.run.tape());
            }
            (Call::Save, Some(cabinet)) => {
                return Ok(json!(json!(Replay::of(&*cabinet.run)).to_string()));
            }
            (_, None) => {}
        }
        Ok(slot
            .as_ref()
            .ok_or_else(damaged_link)?
            .frame(objection, reply))
    }
}

impl Cabinet {
    fn of(run: Box<dyn Playthrough>) -> Cabinet {
        Cabinet {
            run,
            tape: None,
            unspent: Duration::ZERO,
        }
    }

    /// Obeys every key, and gives the last objection if there was one.
    fn press(&mut self, names: &[String]) -> Result<(), Text> {
        let mut outcome = Ok(());
        for key in names
            .iter()
            .filter_map(|name| key(name))
            .filter(|_| self.tape.is_none())
        {
            if let Err(objection) = self.run.press(key) {
                outcome = Err(objection);
            }
        }
        outcome
    }

    fn pass(&mut self, time: Duration) {
        self.unspent += time;
        loop {
            let pace = match &self.tape {
                Some(tape) => Some(tape.shown().pace().unwrap_or_default()),
                None => self.run.pace(),
            };
            match pace {
                Some(tick) if tick <= self.unspent => self.unspent -= tick,
                Some(_) => return,
                None => return self.unspent = Duration::ZERO,
            }
            match &mut self.tape {
                Some(tape) => {
                    if tape.advance().is_none() {
                        self.tape = None;
                        return self.unspent = Duration::ZERO;
                    }
                }
                None => self.run.tick(),
            }
        }
    }

    fn frame(&self, objection: Option<Text>, reply: &mut Reply) -> Value {
        let shown = self.tape.as_ref().map_or(&*self.run, |tape| tape.shown());
        json!({
            "scene": reply.scene(&shown.drawing(reply.lang)),
            "standing": reply.sentence(&shown.standing().words),
            "objection": objection.map(|it| reply.sentence(&it)),
            "score": shown.score(),
            "notes": reply.sentences(&shown.notes()),

            "isOver": !self.run.standing().status.is_playing(),
            "isWatching": self.tape.is_some(),
        })
    }
}
