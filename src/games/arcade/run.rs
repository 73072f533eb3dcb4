//! A real-time game under way, with the list of its moves.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{Arcade, Info, Key, amount};
use crate::games::session::move_place;
use crate::games::{Setup, Standing, Status};
use crate::i18n::{Lang, Text};
use crate::refusal::Refusal;
use crate::scene::Drawing;

const MAX_TICKS_A_MOVE: u64 = 1_000_000_000;

/// An [`Arcade`] and its moves, with the types erased.
pub trait Run {
    fn info(&self) -> &'static Info;
    fn setup(&self) -> &Setup;

    /// Plays moves separated by spaces: all of them, or none if one is refused. Moves after the game's end do nothing.
    fn play_all(&mut self, moves: &str) -> Result<(), Refusal>;
    /// Returns whether the key is the game's.
    fn press(&mut self, key: Key) -> Result<bool, Text>;
    fn tick(&mut self);
    /// How long the next tick takes; `None` if it would change nothing.
    fn pace(&self) -> Option<Duration>;
    fn moves(&self) -> Vec<String>;
    /// The game from its start, to be stepped through.
    fn tape(&self) -> Box<dyn Tape>;

    fn ticks(&self) -> u64;
    fn standing(&self) -> Standing;
    fn score(&self) -> Option<u64>;
    fn notes(&self) -> Vec<Text>;
    fn drawing(&self, lang: Lang) -> Drawing;
    fn record(&self) -> Map<String, Value>;
}

pub trait Tape {
    fn shown(&self) -> &dyn Run;
    /// Plays on through the next tick in which anything happens. Returns how long that took; `None` at the end.
    fn advance(&mut self) -> Option<Duration>;
}

#[derive(Clone, Copy)]
enum Move<C> {
    Ticks(u64),
    Control(C),
}

pub(super) struct Log<A: Arcade> {
    setup: Setup,
    first: A,
    now: A,
    moves: Vec<Move<A::Control>>,
    ticks: u64,
}

impl<A: Arcade> Log<A> {
    pub fn new(first: A, setup: Setup) -> Log<A> {
        Log { setup, now: first.clone(), first, moves: Vec::new(), ticks: 0 }
    }

    fn read(word: &str) -> Result<Move<A::Control>, Refusal> {
        let word = word.to_lowercase();
        match word.strip_prefix("tick:").or((word == "tick").then_some("1")) {
            Some(count) => amount(count, 0..=MAX_TICKS_A_MOVE).map(Move::Ticks),
            None => A::read_control(&word).map_or_else(
                || {
                    Err(Refusal::unknown(
                        text!("unknown control", "неизвестная команда"),
                        &word,
                        &[A::INFO.controls, &["tick"]].concat(),
                    ))
                },
                |control| control.map(Move::Control),
            ),
        }
    }

    fn act(&mut self, control: A::Control) -> Result<(), Text> {
        if self.now.ending().is_none() {
            self.now.act(control)?;
            self.moves.push(Move::Control(control));
        }
        Ok(())
    }

    fn wait(&mut self, ticks: u64) {
        let mut done = 0;
        while done < ticks && self.now.ending().is_none() {
            if self.now.is_still() {
                done = ticks;
            } else {
                self.now.tick();
                done += 1;
            }
        }
        self.ticks += done;
        match self.moves.last_mut() {
            Some(Move::Ticks(earlier)) if *earlier + done <= MAX_TICKS_A_MOVE => *earlier += done,
            _ => self.moves.extend((done > 0).then_some(Move::Ticks(done))),
        }
    }
}

impl<A: Arcade> Run for Log<A> {
    fn info(&self) -> &'static Info {
        A::INFO
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn play_all(&mut self, moves: &str) -> Result<(), Refusal> {
        let (now, ticks, count, last) =
            (self.now.clone(), self.ticks, self.moves.len(), self.moves.last().copied());
        let played = (1..).zip(moves.split_whitespace()).try_for_each(|(number, word)| {
            let mut play = || match Log::<A>::read(word)? {
                Move::Ticks(ticks) => {
                    self.wait(ticks);
                    Ok(())
                }
                Move::Control(control) => self.act(control).map_err(Refusal::from),
            };
            play().map_err(|refusal| refusal.within(move_place(number, word)))
        });
        if played.is_err() {
            (self.now, self.ticks) = (now, ticks);
            self.moves.splice(count.saturating_sub(1).., last);
        }
        played
    }

    fn press(&mut self, key: Key) -> Result<bool, Text> {
        self.now.control_for(key).map_or(Ok(false), |control| self.act(control).map(|()| true))
    }

    fn tick(&mut self) {
        self.wait(1);
    }

    fn pace(&self) -> Option<Duration> {
        (self.now.ending().is_none() && !self.now.is_still()).then(|| self.now.tick_length())
    }

    fn moves(&self) -> Vec<String> {
        let written = |made: &Move<_>| match made {
            Move::Ticks(ticks) => format!("tick:{ticks}"),
            Move::Control(control) => A::Control::to_string(control),
        };
        self.moves.iter().map(written).collect()
    }

    fn tape(&self) -> Box<dyn Tape> {
        Box::new(Playback {
            shown: Log::new(self.first.clone(), self.setup.clone()),
            coming: self.moves.iter().rev().copied().collect(),
        })
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn standing(&self) -> Standing {
        self.now.ending().unwrap_or_else(|| Status::Playing(None).says(self.now.prompt()))
    }

    fn score(&self) -> Option<u64> {
        self.now.score()
    }

    fn notes(&self) -> Vec<Text> {
        self.now.notes()
    }

    fn drawing(&self, lang: Lang) -> Drawing {
        self.now.drawing(lang)
    }

    fn record(&self) -> Map<String, Value> {
        let Standing { status, words } = self.standing();
        let common = json!({
            "game": A::INFO.name,
            "status": status.name(),
            "winner": status.winner(),
            "turn": null,
            "legal": if status.is_playing() { [A::INFO.controls, &["tick"]].concat() } else { Vec::new() },
            "message": words.en(),
            "seed": self.setup.seed,
            "ticks": self.ticks,
            "score": self.score(),
        });
        [common, self.now.details()]
            .into_iter()
            .filter_map(|part| if let Value::Object(keys) = part { Some(keys) } else { None })
            .flatten()
            .collect()
    }
}

struct Playback<A: Arcade> {
    shown: Log<A>,
    /// The next move is the last.
    coming: Vec<Move<A::Control>>,
}

impl<A: Arcade> Tape for Playback<A> {
    fn shown(&self) -> &dyn Run {
        &self.shown
    }

    fn advance(&mut self) -> Option<Duration> {
        self.coming.last()?;
        while let Some(made) = self.coming.pop() {
            match (made, self.shown.pace()) {
                (Move::Control(control), _) => self.shown.act(control).ok()?,
                (Move::Ticks(ticks), None) => self.shown.wait(ticks),
                (Move::Ticks(ticks), Some(length)) => {
                    self.coming.extend((ticks > 1).then(|| Move::Ticks(ticks - 1)));
                    self.shown.wait(1);
                    return Some(length);
                }
            }
        }
        Some(Duration::ZERO)
    }
}
