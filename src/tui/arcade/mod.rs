//! The view of a real-time game, live or watched again.

mod draw;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::Frame;
use serde_json::Value;

use super::doubt::{self, Deed};
use super::saving::{Progress, Saving, Storage};
use super::screen::{News, Page, Screen, size_for};
use super::settings::{Choice, Settings, labelled};
use super::{Flow, Input, Palette, View};
use crate::games::Setup;
use crate::games::arcade::{Entry, Key, Playthrough, Tape};
use crate::ground::{Lang, Refusal};

/// Keeps the best scores for the view, which knows nothing of files.
pub trait Scoreboard {
    /// The best score so far in a game such as this one, if there is one.
    fn best(&self, run: &dyn Playthrough) -> Option<u64>;
    /// Offers a game's score, to be kept if it is good enough.
    fn submit(&mut self, run: &dyn Playthrough);
}

enum Mode {
    Playing,
    Reading(Page),
    Saving(Saving),
    Setting(Box<Settings>),
    Asking(Deed),
}

/// The view in which a real-time game is played, paused, saved and watched again.
pub struct ArcadeView<'a> {
    pub run: Box<dyn Playthrough>,
    game: &'static Entry,
    storage: &'a mut dyn Storage<dyn Playthrough>,
    scoreboard: &'a mut dyn Scoreboard,
    /// The best score before this game.
    best: Option<u64>,
    /// Whether the player has had a part in this game, so that its score counts.
    pub is_own: bool,
    /// Whether the player has made a move that no file has.
    is_unsaved: bool,
    /// The game that is being watched again, and how long its present frame lasts.
    replay: Option<(Box<dyn Tape>, Duration)>,
    is_paused: bool,
    mode: Mode,
    news: News,
    lang: Lang,
}

impl<'a> ArcadeView<'a> {
    /// A game that has begun is paused, and one that has ended is watched from its start.
    pub fn new(
        game: &'static Entry,
        run: Box<dyn Playthrough>,
        storage: &'a mut dyn Storage<dyn Playthrough>,
        scoreboard: &'a mut dyn Scoreboard,
        lang: Lang,
    ) -> ArcadeView<'a> {
        let is_open = run.standing().status.is_playing();
        ArcadeView {
            best: scoreboard.best(&*run),
            is_own: false,
            is_unsaved: false,
            replay: (!is_open).then(|| (run.tape(), Duration::ZERO)),
            is_paused: is_open && run.ticks() > 0,
            run,
            game,
            storage,
            scoreboard,
            mode: Mode::Playing,
            news: News::default(),
            lang,
        }
    }

    fn shown(&self) -> &dyn Playthrough {
        self.replay
            .as_ref()
            .map_or(&*self.run, |(tape, _)| tape.shown())
    }

    fn is_over(&self) -> bool {
        !self.run.standing().status.is_playing()
    }

    /// Offers the score if the player had a part in the game. Call it when the view ends, too.
    pub fn submit_score(&mut self) {
        if self.is_own {
            self.scoreboard.submit(&*self.run);
        }
    }

    /// Whether leaving or starting anew would lose a game that is under way.
    fn has_stake(&self) -> bool {
        self.is_unsaved && !self.is_over()
    }

    /// Starts a new game with these parameters. If they are refused, the present one goes on.
    fn restart(&mut self, params: Result<Value, Refusal>) {
        let present = self.run.setup();
        let seed = present.seed.wrapping_add(1);
        match params.and_then(|params| {
            self.game.start(&Setup {
                params,
                seed,
                ..present.clone()
            })
        }) {
            Ok(run) => {
                self.submit_score();
                self.best = self.scoreboard.best(&*run);
                self.run = run;
            }
            Err(refusal) => {
                self.news = Err(labelled(&refusal)).into();
                return;
            }
        }
        self.replay = None;
        self.is_paused = false;
        self.is_own = false;
        self.is_unsaved = false;
    }

    fn carry_out(&mut self, deed: Deed) -> Flow {
        if deed == Deed::Leave {
            return Flow::Leave;
        }
        self.restart(Ok(self.run.setup().params.clone()));
        Flow::Stay
    }

    /// Does it at once, or asks first if a game is at stake.
    fn attempt(&mut self, deed: Deed) -> Flow {
        if !self.has_stake() {
            return self.carry_out(deed);
        }
        self.open(Mode::Asking(deed));
        Flow::Stay
    }

    fn tick(&mut self) {
        if let Some((mut tape, _)) = self.replay.take() {
            self.replay = tape.advance().map(|length| (tape, length));
        } else {
            self.run.tick();
        }
    }

    /// Passes a key to the game, and returns whether the game has a use for it.
    fn steer(&mut self, input: &Input) -> bool {
        if self.is_paused || self.replay.is_some() || self.is_over() {
            return false;
        }
        let key = match *input {
            Input::Arrow(-1, _) => Key::Left,
            Input::Arrow(1, _) => Key::Right,
            Input::Arrow(_, 1) => Key::Up,
            Input::Arrow(..) => Key::Down,
            Input::Enter => Key::Enter,
            Input::Char(letter) => Key::Letter(letter),
            _ => return false,
        };
        let is_taken = match self.run.press(key) {
            Ok(is_taken) => is_taken,
            Err(fault) => {
                self.news = Err(fault).into();
                true
            }
        };
        self.is_own |= is_taken;
        self.is_unsaved |= is_taken;
        is_taken
    }

    fn command(&mut self, input: Input) {
        self.news = News::default();
        if self.steer(&input) {
            return;
        }
        match input {
            Input::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            Input::Char('n') => {
                self.attempt(Deed::Restart);
            }
            Input::Char('o') if Settings::exist(self.game.flags) => {
                let settings = Settings::open(self.game.flags, &self.run.setup().params, self.lang);
                self.open(Mode::Setting(settings));
            }
            Input::Char('r') if self.is_over() || self.is_paused => {
                self.replay = Some((self.run.tape(), Duration::ZERO));
                self.is_paused = false;
            }
            Input::Escape if self.replay.is_some() => {
                self.replay = None;
                self.is_paused = true;
            }
            Input::Char('?') => self.open(Mode::Reading(Page::new(
                self.game.info.title.clone(),
                self.help(),
            ))),
            Input::Char('s') | Input::Control('s') => {
                self.open(Mode::Saving(Saving::begin(self.storage)));
            }
            _ => {}
        }
    }

    fn open(&mut self, mode: Mode) {
        self.hide();
        self.mode = mode;
    }
}

impl View for ArcadeView<'_> {
    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        self.draw_all(&mut Screen {
            frame,
            palette,
            lang: self.lang,
        });
    }

    fn handle(&mut self, input: Input) -> Flow {
        let was_over = self.is_over();
        let was_replay = self.replay.is_some();
        match (std::mem::replace(&mut self.mode, Mode::Playing), input) {
            (mode, Input::Tick) => {
                self.mode = mode;
                if self.pace().is_some() {
                    self.tick();
                    self.is_paused |= was_replay && self.replay.is_none();
                }
            }
            (Mode::Playing | Mode::Reading(_), input) if input.is_command('q') => {
                return self.attempt(Deed::Leave);
            }
            (Mode::Asking(deed), input) => match doubt::answer(input) {
                Some(true) => return self.carry_out(deed),
                Some(false) => {}
                None => self.mode = Mode::Asking(deed),
            },
            (Mode::Setting(settings), input) => match settings.after(input) {
                Choice::Open(settings) => self.mode = Mode::Setting(settings),
                Choice::Closed => {}
                Choice::Made(params) => self.restart(params),
            },
            (Mode::Playing, input) => self.command(input.into_command()),
            (Mode::Reading(page), input) => {
                self.mode = page.after(&input).map_or(Mode::Playing, Mode::Reading);
            }
            (Mode::Saving(saving), input) => match saving.after(input, self.storage, &*self.run) {
                Progress::Open(saving) => self.mode = Mode::Saving(saving),
                Progress::Over(news) => {
                    self.is_unsaved &= !news.is_success();
                    self.news = news;
                }
            },
        }
        if self.is_over() && !was_over {
            self.submit_score();
        }
        Flow::Stay
    }

    fn pace(&self) -> Option<Duration> {
        let pace = self
            .replay
            .as_ref()
            .map_or_else(|| self.run.pace(), |&(_, length)| Some(length));
        pace.filter(|_| !self.is_paused)
    }

    /// A game that is waiting for a key anyway is not paused.
    fn hide(&mut self) {
        self.is_paused |= self.pace().is_some();
    }

    fn least_size(&self) -> (u16, u16) {
        size_for(&self.run.drawing(self.lang))
    }
}
