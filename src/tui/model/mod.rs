//! The view of a model: its scene, a chart, its metrics, and a panel of its parameters.

mod chart;
mod draw;
mod mouse;
mod panel;
#[cfg(test)]
mod tests;
mod words;

use std::time::{Duration, Instant};

use ratatui::Frame;

use super::screen::{News, Page, Screen, Storage, edited};
use super::{Flow, Input, Palette, View};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::models::{Change, Edit, Editor, Nature, Parameter, Reading, Run, Settings, Value};
use mouse::Targets;

const FRAME_TIME: Duration = Duration::from_micros(33_333);
/// A frame's steps are cut short after this long, so that keys are still heard.
const STEPPING_TIME: Duration = Duration::from_millis(22);
/// How many of the last frames the charts show.
const HISTORY: usize = 3000;
/// The slowest and the fastest speed, and the fastest for cells, which can leap.
const SPEEDS: [i32; 3] = [-5, 12, 30];

enum Mode {
    Watching,
    Reading(Page),
    TypingValue(String),
    TypingName(String),
}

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
    /// Whether the arrows move the cursor among the cells, not in the panel.
    is_on_cells: bool,
    /// Whether cells were placed before the start, and `next` does not have them yet.
    has_drawing: bool,
    /// Which chart is shown; one past the last, none is.
    chart: usize,
    is_chart_large: bool,
    targets: Targets,
    mode: Mode,
    news: News,
    storage: &'a mut dyn Storage<dyn Editor>,
    work: Work,
    lang: Lang,
}

impl<'a> ModelView<'a> {
    /// `changes` are those that `run` started with; they come again in each new run.
    pub fn new(
        run: Run,
        changes: Vec<Change>,
        keeps_seed: bool,
        storage: &'a mut dyn Storage<dyn Editor>,
        work: Work,
        lang: Lang,
    ) -> ModelView<'a> {
        ModelView {
            next: run.settings.clone(),
            history: vec![(0, run.model.readings())],
            speed: if run.info.has_editor { -1 } else { 0 },
            run,
            changes,
            keeps_seed,
            is_running: false,
            row: 0,
            is_on_cells: false,
            has_drawing: false,
            chart: 0,
            is_chart_large: false,
            targets: Targets::default(),
            mode: Mode::Watching,
            news: News::default(),
            storage,
            work,
            lang,
        }
    }

    fn is_still(&self) -> bool {
        self.run.info.nature == Nature::Still
    }

    fn keep_drawing(&mut self) -> Result<(), Refusal> {
        let editor = self
            .run
            .model
            .editor()
            .filter(|_| std::mem::take(&mut self.has_drawing));
        editor.map_or(Ok(()), |editor| editor.keep_as_start(&mut self.next))
    }

    /// If the model refuses these settings, the present run goes on.
    fn restart(&mut self, settings: Settings, seed: u64) -> Result<(), Refusal> {
        self.run = Run::start(self.run.info, settings, seed, &self.changes)?;
        (self.next, self.history) = (
            self.run.settings.clone(),
            vec![(0, self.run.model.readings())],
        );
        self.is_running = false;
        Ok(())
    }

    fn advance(&mut self, steps: u64) -> Result<(), Refusal> {
        self.keep_drawing()?;
        let goal = self.run.step + steps;
        let start = Instant::now();
        while self.run.step < goal && start.elapsed() < STEPPING_TIME {
            self.run
                .advance_towards(goal, &self.work)
                .inspect_err(|_| self.is_running = false)?;
        }
        self.history
            .push((self.run.step, self.run.model.readings()));
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        Ok(())
    }

    /// With no `value`, the parameter goes back to its default.
    fn set(&mut self, parameter: &'static Parameter, value: Option<Value>) -> Result<(), Refusal> {
        self.keep_drawing()?;
        let mut next = self.next.clone();
        match &value {
            Some(value) => next.set(parameter, value.clone()),
            None => next.unset(parameter),
        }
        match value
            .or_else(|| next.value(parameter))
            .filter(|_| parameter.is_live)
        {
            // A restart would move the window on the cells.
            live if self.run.step == 0 && !(live.is_some() && self.run.info.has_editor) => {
                return self.restart(next, self.run.seed);
            }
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
        self.run
            .model
            .editor()
            .into_iter()
            .for_each(|editor| editor.edit(edit));
        self.has_drawing |= self.run.step == 0 && edit.changes_cells();
    }

    /// What a key does to the cells, if anything.
    fn edit_for(&self, input: &Input) -> Option<Edit> {
        Some(match *input {
            _ if !self.run.info.has_editor => return None,
            Input::Arrow(right, up) if self.is_on_cells => Edit::Move([right as i64, -up as i64]),
            Input::Enter if self.is_on_cells => Edit::Toggle,
            Input::Char('h') => Edit::Pan([-1, 0]),
            Input::Char('j') => Edit::Pan([0, 1]),
            Input::Char('k') => Edit::Pan([0, -1]),
            Input::Char('l') => Edit::Pan([1, 0]),
            Input::Char('i') => Edit::Zoom(1),
            Input::Char('o') => Edit::Zoom(-1),
            Input::Wheel(up) => Edit::Zoom(up as i32),
            Input::Char('f') => Edit::Fit,
            Input::Char('x') => Edit::Clear,
            _ => return None,
        })
    }

    fn command(&mut self, input: Input) -> Result<(), Refusal> {
        let has_editor = self.run.info.has_editor;
        match input {
            _ if let Some(edit) = self.edit_for(&input) => self.edit(edit),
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
                self.speed = (self.speed + 1).min(SPEEDS[1 + usize::from(has_editor)]);
            }
            Input::Char('-' | '_') => self.speed = (self.speed - 1).max(SPEEDS[0]),
            Input::Char('n') => {
                self.keep_drawing()?;
                self.restart(
                    self.next.clone(),
                    self.run.seed.wrapping_add((!self.keeps_seed).into()),
                )?;
            }
            Input::Char('c') => self.chart = (self.chart + 1) % (self.charts().len() + 1),
            Input::Char('z') => self.is_chart_large = !self.is_chart_large,
            Input::Char('e') => self.open(text!("Laws", "Законы"), self.run.explanation()),
            Input::Char('?') => self.open(self.run.info.title.clone(), self.help()),
            Input::Char('s') | Input::Control('s') if has_editor => {
                (self.mode, self.is_running) = (Mode::TypingName(String::new()), false);
            }
            Input::Tab => self.is_on_cells = has_editor && !self.is_on_cells,
            Input::Click(position) => self.press(position)?,
            Input::Drag(position) => self.drag(position)?,
            _ => self.use_panel(input)?,
        }
        Ok(())
    }

    fn open(&mut self, title: Text, text: Text) {
        self.mode = Mode::Reading(Page::new(title, text));
    }

    fn save(&mut self, name: &str) {
        if let Some(editor) = self.run.model.editor() {
            self.news = self.storage.keep_as_typed(editor, name).into();
        }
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
                outcome = self
                    .pace()
                    .map_or(Ok(()), |_| self.advance(1 << self.speed.max(0)));
            }
            (Mode::Watching | Mode::Reading(_), input)
                if input.clone().into_command() == Input::Char('q') =>
            {
                return Flow::Leave;
            }
            (Mode::Watching, input) => outcome = self.command(input.into_command()),
            (Mode::Reading(page), input) => {
                self.mode = page.after(&input).map_or(Mode::Watching, Mode::Reading);
            }
            (_, Input::Escape) => {}
            (Mode::TypingValue(typed), Input::Enter) => outcome = self.take_typed(typed.trim()),
            (Mode::TypingValue(typed), input) => {
                self.mode = Mode::TypingValue(edited(typed, input));
            }
            (Mode::TypingName(name), Input::Enter) => self.save(&name),
            (Mode::TypingName(name), input) => self.mode = Mode::TypingName(edited(name, input)),
        }
        if let Err(refusal) = outcome {
            self.news = Err(refusal.reason).into();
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
