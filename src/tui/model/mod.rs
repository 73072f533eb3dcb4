//! The view of a model: its scene, a chart, its metrics, and a panel of its parameters.

mod chart;
mod draw;
mod field;
mod keeping;
mod mouse;
mod panel;
#[cfg(test)]
mod tests;
mod words;

use std::time::{Duration, Instant};

use ratatui::Frame;

use super::doubt::{self, Deed};
use super::saving::Saving;
use super::screen::{News, Page, Screen, edited};
use super::{Flow, Input, Menu, Palette, View};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::models::{Change, Edit, Nature, Parameter, Reading, Run, Settings, Value};
use crate::scene::Chart;
use field::Cursor;
use keeping::Keepsake;
pub use keeping::{Storages, TableFile};
use mouse::Targets;

const FRAME_TIME: Duration = Duration::from_micros(33_333);
/// A frame's steps are cut short after this long, so that keys are still heard.
const STEPPING_TIME: Duration = Duration::from_millis(22);
/// How many of the last frames the charts show.
const CHARTED: usize = 3000;
/// With so many frames noted, every other one is dropped.
const MOST_NOTED: usize = 200_000;
/// The slowest speed. Speeds are powers of two, in steps a frame.
const MIN_SPEED: i32 = -5;
const MAX_SPEED: i32 = 12;
/// The fastest speed for cells, which can leap.
const MAX_CELL_SPEED: i32 = 30;

enum Mode {
    Watching,
    Reading(Page),
    TypingValue(String),
    Saving(Keepsake, Saving),
    /// A menu offers values, or things to add: for each, the parameter and what it is given.
    Choosing(Menu, Vec<(&'static Parameter, &'static str)>),
    Asking(Deed),
}

/// The view in which a model is set up, run and watched.
pub struct ModelView<'a> {
    pub run: Run,
    /// What the next run starts with.
    next: Settings,
    changes: Vec<Change>,
    keeps_seed: bool,
    history: Vec<(u64, Vec<Reading>)>,
    is_running: bool,
    /// A frame is 2^this steps.
    speed: i32,
    /// The chosen row of the panel.
    row: usize,
    /// Whether the arrows move a cursor on the scene, not in the panel.
    is_on_scene: bool,
    /// That cursor, where the scene has things to move. Life keeps its own.
    cursor: Cursor,
    /// Whether this run has cells that were placed by hand, which no command could repeat.
    pub is_hand_drawn: bool,
    /// Whether some of those are in no file.
    is_unsaved: bool,
    /// Whether cells were placed before the start, and `next` does not have them yet.
    has_drawing: bool,
    /// Which chart is shown; one past the last, none is.
    chart: usize,
    is_chart_large: bool,
    targets: Targets,
    mode: Mode,
    news: News,
    storages: Storages<'a>,
    work: Work,
    lang: Lang,
}

/// Whether a run has a field for cells, with none on it.
fn is_blank(run: &Run) -> bool {
    run.info.has_editor && run.model.readings() == [Reading::Count(0)]
}

impl<'a> ModelView<'a> {
    /// A view of a run, paused. `changes` are those that `run` started with; they come again in
    /// each new run.
    pub fn new(
        run: Run,
        changes: Vec<Change>,
        keeps_seed: bool,
        storages: Storages<'a>,
        work: Work,
        lang: Lang,
    ) -> ModelView<'a> {
        ModelView {
            next: run.settings.clone(),
            history: vec![(0, run.model.readings())],
            speed: if run.info.has_editor { -1 } else { 0 },
            is_on_scene: run.info.nature == Nature::Still || is_blank(&run),
            run,
            changes,
            keeps_seed,
            is_running: false,
            row: 0,
            cursor: Cursor::default(),
            is_hand_drawn: false,
            is_unsaved: false,
            has_drawing: false,
            chart: 0,
            is_chart_large: false,
            targets: Targets::default(),
            mode: Mode::Watching,
            news: News::default(),
            storages,
            work,
            lang,
        }
    }

    fn is_still(&self) -> bool {
        self.run.info.nature == Nature::Still
    }

    /// Makes the cells that were placed by hand the start of the next run.
    fn keep_drawing(&mut self) -> Result<(), Refusal> {
        if let Some(editor) = self.run.model.editor()
            && self.has_drawing
        {
            self.has_drawing = false;
            editor.keep_as_start(&mut self.next)?;
        }
        Ok(())
    }

    /// Starts a new run. If the model refuses these settings, the present run goes on.
    fn restart(&mut self, settings: Settings, seed: u64) -> Result<(), Refusal> {
        self.run = Run::start(self.run.info, settings, seed, &self.changes)?;
        self.next = self.run.settings.clone();
        self.history = vec![(0, self.run.model.readings())];
        self.is_running = false;
        self.is_hand_drawn &= self.run.has_a_file();
        self.is_unsaved &= self.is_hand_drawn;
        Ok(())
    }

    /// Takes up to `steps` steps, as many as fit in a frame, and notes the readings.
    fn advance(&mut self, steps: u64) -> Result<(), Refusal> {
        self.keep_drawing()?;
        let goal = self.run.step + steps;
        let start = Instant::now();
        while self.run.step < goal && start.elapsed() < STEPPING_TIME {
            if let Err(refusal) = self.run.advance_towards(goal, &self.work) {
                self.is_running = false;
                return Err(refusal);
            }
        }
        self.history
            .push((self.run.step, self.run.model.readings()));
        if self.history.len() == MOST_NOTED {
            self.history = self.history.iter().step_by(2).cloned().collect();
        }
        Ok(())
    }

    fn charts(&self) -> Vec<Chart> {
        self.run
            .charts(&self.history[self.history.len().saturating_sub(CHARTED)..])
    }

    /// Sets a parameter, at once if it can be. With no `value`, it goes back to its default.
    fn set(&mut self, parameter: &'static Parameter, value: Option<Value>) -> Result<(), Refusal> {
        self.keep_drawing()?;
        let mut next = self.next.clone();
        match &value {
            Some(value) => next.set(parameter, value.clone()),
            None => next.unset(parameter),
        }
        let live_value = value
            .or_else(|| next.value(parameter))
            .filter(|_| parameter.is_live);
        // A restart would move the window on the cells.
        let keeps_window = live_value.is_some() && self.run.info.has_editor;
        if self.run.step == 0 && !keeps_window {
            return self.restart(next, self.run.seed);
        }
        match live_value {
            Some(value) => self.run.set(parameter, value)?,
            None => {
                self.news = text!(
                    "This takes effect in a new run: press n.",
                    "Это подействует в новом опыте: нажмите n."
                )
                .into();
            }
        }
        self.next = next;
        Ok(())
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(editor) = self.run.model.editor() {
            editor.edit(edit);
        }
        self.has_drawing |= self.run.step == 0 && edit.changes_cells();
        self.is_hand_drawn |= edit.changes_cells();
        self.is_unsaved |= edit.changes_cells();
    }

    /// What a key does to the cells, if anything.
    fn edit_for(&self, input: &Input) -> Option<Edit> {
        if !self.run.info.has_editor {
            return None;
        }
        Some(match *input {
            Input::Arrow(right, up) if self.is_on_scene => Edit::Move([right as i64, -up as i64]),
            Input::Enter if self.is_on_scene => Edit::Toggle,
            Input::Char('h') => Edit::Pan([-1, 0]),
            Input::Char('j') => Edit::Pan([0, 1]),
            Input::Char('k') => Edit::Pan([0, -1]),
            Input::Char('l') => Edit::Pan([1, 0]),
            Input::Char('i') => Edit::Zoom(1),
            Input::Char('o') => Edit::Zoom(-1),
            Input::Wheel(up) => Edit::Zoom(up as i32),
            Input::Char('f') => Edit::Fit,

            _ => return None,
        })
    }

    fn command(&mut self, input: Input) -> Result<(), Refusal> {
        let has_editor = self.run.info.has_editor;
        if let Some(edit) = self.edit_for(&input) {
            self.edit(edit);
            return Ok(());
        }
        if self.is_still() && self.is_on_scene && self.use_field(&input)? {
            return Ok(());
        }
        match input {
            Input::Char(' ' | '.' | 'ю') if self.is_still() => {
                self.news = text!(
                    "Nothing moves here until you move it.",
                    "Здесь ничего не движется само."
                )
                .into();
            }
            Input::Char(' ') => self.is_running = !self.is_running,
            Input::Char('.' | 'ю') => {
                self.is_running = false;
                self.advance(1)?;
            }
            Input::Char('+' | '=') => {
                let most = if has_editor {
                    MAX_CELL_SPEED
                } else {
                    MAX_SPEED
                };
                self.speed = (self.speed + 1).min(most);
            }
            Input::Char('-' | '_') => self.speed = (self.speed - 1).max(MIN_SPEED),
            Input::Char('n') => {
                self.keep_drawing()?;
                let seed = if self.keeps_seed {
                    self.run.seed
                } else {
                    self.run.seed.wrapping_add(1)
                };
                self.restart(self.next.clone(), seed)?;
            }
            Input::Char('c') => {
                self.chart = (self.chart + 1) % (self.charts().len() + 1);
            }
            Input::Char('z') => self.is_chart_large = !self.is_chart_large,
            Input::Char('e') => self.open(text!("Laws", "Законы"), self.run.explanation()),
            Input::Char('?') => self.open(self.run.info.title.clone(), self.help()),
            Input::Char('s') | Input::Control('s') if has_editor => {
                self.begin_saving(Keepsake::Cells);
            }
            Input::Char('p') => self.begin_saving(Keepsake::Picture),
            Input::Char('t') => self.begin_saving(Keepsake::Table),
            Input::Char('x') if has_editor && !is_blank(&self.run) => {
                self.is_running = false;
                self.mode = Mode::Asking(Deed::Clear);
            }
            Input::Char('a') if self.is_still() => self.offer_things(),
            Input::Tab => self.is_on_scene = (has_editor || self.is_still()) && !self.is_on_scene,
            Input::Click(position) => self.press(position)?,
            Input::Drag(position) => self.drag(position)?,
            _ => self.use_panel(input)?,
        }
        Ok(())
    }

    fn open(&mut self, title: Text, text: Text) {
        self.mode = Mode::Reading(Page::new(title, text));
    }
}

impl View for ModelView<'_> {
    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        self.draw_all(&mut Screen {
            frame,
            palette,
            lang: self.lang,
        });
    }

    fn handle(&mut self, input: Input) -> Flow {
        let mut outcome = Ok(());
        if input != Input::Tick {
            self.news = News::default();
        }
        match (std::mem::replace(&mut self.mode, Mode::Watching), input) {
            (mode, Input::Tick) => {
                self.mode = mode;
                if self.pace().is_some() {
                    outcome = self.advance(1 << self.speed.max(0));
                }
            }
            (Mode::Watching | Mode::Reading(_), input) if input.is_command('q') => {
                if !self.is_unsaved || is_blank(&self.run) || self.storages.keeps_cells {
                    return Flow::Leave;
                }
                self.is_running = false;
                self.mode = Mode::Asking(Deed::Leave);
            }
            (Mode::Asking(deed), input) => match doubt::answer(input) {
                Some(true) if deed == Deed::Leave => return Flow::Leave,
                Some(true) => self.edit(Edit::Clear),
                Some(false) => {}
                None => self.mode = Mode::Asking(deed),
            },
            (Mode::Choosing(mut menu, offers), input) => match (menu.handle(input), menu.chosen) {
                (Flow::Stay, _) => self.mode = Mode::Choosing(menu, offers),
                (Flow::Leave, Some(place)) => outcome = self.take_offer(offers[place]),
                (Flow::Leave, None) => {}
            },
            (Mode::Watching, input) => outcome = self.command(input.into_command()),
            (Mode::Reading(page), input) => {
                self.mode = page.after(&input).map_or(Mode::Watching, Mode::Reading);
            }
            (_, Input::Escape) => {}
            (Mode::TypingValue(typed), Input::Enter) => outcome = self.take_typed(typed.trim()),
            (Mode::TypingValue(typed), input) => {
                self.mode = Mode::TypingValue(edited(typed, input));
            }
            (Mode::Saving(keepsake, saving), input) => self.save(keepsake, saving, input),
        }
        if let Err(refusal) = outcome {
            self.news = Err(self.labelled(&refusal.reason)).into();
        }
        Flow::Stay
    }

    fn pace(&self) -> Option<Duration> {
        (self.is_running && !matches!(self.mode, Mode::Reading(_)))
            .then(|| FRAME_TIME * (1 << (-self.speed).max(0)))
    }

    fn hide(&mut self) {
        self.is_running = false;
    }
}
