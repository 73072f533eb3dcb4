//! A real-time game under way, with the list of its moves.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{Arcade, Info, Key, amount};
use crate::games::notation::move_place;
use crate::games::{Setup, Standing, Status};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

const MAX_TICKS_A_MOVE: u64 = 1_000_000_000;
/// How many ticks pass between two looks at whether the work is cancelled.
const TICKS_UNWATCHED: u64 = 1 << 16;

/// An [`Arcade`] and its moves, with the types erased.
pub trait Playthrough {
    fn info(&self) -> &'static Info;
    fn setup(&self) -> &Setup;

    /// Plays moves separated by spaces: all of them, or none if one is refused. Moves after the
    /// game's end do nothing.
    fn play_all(&mut self, moves: &str) -> Result<(), Refusal> {
        self.play_watched(moves, &Work::unwatched(1))
    }
    /// Does what `play_all` does, but stops if the work is cancelled.
    fn play_watched(&mut self, moves: &str, work: &Work) -> Result<(), Refusal>;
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
    fn shown(&self) -> &dyn Playthrough;
    /// Plays on through the next tick in which anything happens. Returns how long that took; `None`
    /// at the end.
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
        Log {
            setup,
            now: first.clone(),
            first,
            moves: Vec::new(),
            ticks: 0,
        }
    }

    fn read(word: &str) -> Result<Move<A::Control>, Refusal> {
        let word = word.to_lowercase();
        match word
            .strip_prefix("tick:")
            .or((word == "tick").then_some("1"))
        {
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

    fn play(&mut self, word: &str, work: &Work) -> Result<(), Refusal> {
        work.check()?;
        match Log::<A>::read(word)? {
            Move::Control(control) => self.act(control)?,
            Move::Ticks(mut ticks) => {
                while ticks > TICKS_UNWATCHED && self.pace().is_some() {
                    self.wait(TICKS_UNWATCHED);
                    ticks -= TICKS_UNWATCHED;
                    work.check()?;
                }
                self.wait(ticks);
            }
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

impl<A: Arcade> Playthrough for Log<A> {
    fn info(&self) -> &'static Info {
        A::INFO
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn play_watched(&mut self, moves: &str, work: &Work) -> Result<(), Refusal> {
        let before = self.now.clone();
        let ticks_before = self.ticks;
        let count_before = self.moves.len();
        // New ticks are added to the last move, so it is put back too.
        let last_before = self.moves.last().copied();
        for (number, word) in (1..).zip(moves.split_whitespace()) {
            if let Err(refusal) = self.play(word, work) {
                self.now = before;
                self.ticks = ticks_before;
                self.moves
                    .splice(count_before.saturating_sub(1).., last_before);
                return Err(refusal.within(move_place(number, word)));
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key) -> Result<bool, Text> {
        self.now
            .control_for(key)
            .map_or(Ok(false), |control| self.act(control).map(|()| true))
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
        self.now
            .ending()
            .unwrap_or_else(|| Status::Playing(None).says(self.now.prompt()))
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
            .filter_map(|part| {
                if let Value::Object(keys) = part {
                    Some(keys)
                } else {
                    None
                }
            })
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
    fn shown(&self) -> &dyn Playthrough {
        &self.shown
    }

    fn advance(&mut self) -> Option<Duration> {
        self.coming.last()?;
        while let Some(made) = self.coming.pop() {
            match (made, self.shown.pace()) {
                (Move::Control(control), _) => self.shown.act(control).ok()?,
                (Move::Ticks(ticks), None) => self.shown.wait(ticks),
                (Move::Ticks(ticks), Some(length)) => {
                    self.coming
                        .extend((ticks > 1).then(|| Move::Ticks(ticks - 1)));
                    self.shown.wait(1);
                    return Some(length);
                }
            }
        }
        Some(Duration::ZERO)
    }
}
