//! A real-time game under way, with the list of its moves.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{Arcade, Info, Key, amount};
use crate::games::notation::move_place;
use crate::games::{Setup, Standing, Status};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

/// The most ticks that one `tick:N` may hold.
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
    /// Obeys a key of the view, and returns whether the key is the game's.
    fn press(&mut self, key: Key) -> Result<bool, Text>;
    /// The control that a key would now give, as a list of moves spells it.
    fn control_of(&self, key: Key) -> Option<String>;
    fn tick(&mut self);
    /// How long the next tick takes; `None` if it would change nothing.
    fn pace(&self) -> Option<Duration>;
    /// The controls and ticks so far, as `play_all` takes them back.
    fn moves(&self) -> Vec<String>;
    /// The game from its start, to be stepped through.
    fn tape(&self) -> Box<dyn Tape>;

    /// How many ticks have passed.
    fn ticks(&self) -> u64;
    fn standing(&self) -> Standing;
    /// The score; `None` in a game of two people.
    fn score(&self) -> Option<u64>;
    fn notes(&self) -> Vec<Text>;
    fn drawing(&self, lang: Lang) -> Drawing;
    /// The JSON record: the keys that all games share, and the game's own.
    fn record(&self) -> Map<String, Value>;
}

/// A recorded game that is played again a tick at a time.
pub trait Tape {
    /// The game as far as the tape has run.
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

/// The one implementation of [`Playthrough`], for any game.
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
        if word == "tick" {
            return Ok(Move::Ticks(1));
        }
        if let Some(count) = word.strip_prefix("tick:") {
            return amount(count, 0..=MAX_TICKS_A_MOVE).map(Move::Ticks);
        }
        match A::read_control(&word)? {
            Some(control) => Ok(Move::Control(control)),
            None => Err(Refusal::unknown(
                text!("unknown control", "неизвестная команда"),
                &word,
                &Self::known_moves(),
            )),
        }
    }

    fn known_moves() -> Vec<&'static str> {
        [A::INFO.controls, &["tick"]].concat()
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

    /// Lets so many ticks pass, or fewer if the game ends.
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
            _ if done > 0 => self.moves.push(Move::Ticks(done)),
            _ => {}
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
        let Some(control) = self.now.control_for(key) else {
            return Ok(false);
        };
        self.act(control)?;
        Ok(true)
    }

    fn control_of(&self, key: Key) -> Option<String> {
        self.now.control_for(key).map(|control| control.to_string())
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
        let legal = if status.is_playing() {
            Self::known_moves()
        } else {
            Vec::new()
        };
        let common = json!({
            "game": A::INFO.name,
            "status": status.name(),
            "winner": status.winner(),
            "turn": null,
            "legal": legal,
            "message": words.en(),
            "seed": self.setup.seed,
            "ticks": self.ticks,
            "score": self.score(),
        });
        let mut record = Map::new();
        for part in [common, self.now.details()] {
            if let Value::Object(keys) = part {
                record.extend(keys);
            }
        }
        record
    }
}

struct Playback<A: Arcade> {
    shown: Log<A>,
    /// The moves still to play, with the next one last.
    coming: Vec<Move<A::Control>>,
}

impl<A: Arcade> Tape for Playback<A> {
    fn shown(&self) -> &dyn Playthrough {
        &self.shown
    }

    fn advance(&mut self) -> Option<Duration> {
        if self.coming.is_empty() {
            return None;
        }
        while let Some(made) = self.coming.pop() {
            match (made, self.shown.pace()) {
                (Move::Control(control), _) => self.shown.act(control).ok()?,
                (Move::Ticks(ticks), None) => self.shown.wait(ticks),
                (Move::Ticks(ticks), Some(length)) => {
                    if ticks > 1 {
                        self.coming.push(Move::Ticks(ticks - 1));
                    }
                    self.shown.wait(1);
                    return Some(length);
                }
            }
        }
        Some(Duration::ZERO)
    }
}
