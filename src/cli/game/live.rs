//! Runs a real-time game: in the view, for a bot, or headless on each case.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bots;
use super::play::Outputs;
use super::scores::Scores;
use super::store::{self, Shelf};
use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::failure::tell;
use crate::cli::picture::Picture;
use crate::cli::{Globals, files};
use crate::games::Setup;
use crate::games::arcade::{Entry, Replay, Run};
use crate::i18n::{Lang, Text, help};
use crate::json::Defaults;
use crate::refusal::Refusal;
use crate::tui::{self, ArcadeView, Ending, Host};

const FRAME_TIME: Duration = Duration::from_millis(50);
/// A longer game is hurried to fit this many frames.
const MAX_FILM_FRAMES: u32 = 1200;

#[derive(Clone, Default, clap::Args, Deserialize, Serialize)]
#[serde(default)]
pub struct Request {
    #[arg(long, num_args = 1, value_name = help("MOVES", "ХОДЫ"))]
    moves: Vec<String>,

    #[arg(long, value_name = "N", help = help("Fix all chance", "Зафиксировать всё случайное"))]
    seed: Option<u64>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Go on with a saved game, or watch a finished one",
        "Продолжить сохранённую игру или посмотреть законченную",
    ))]
    load: Option<String>,
}

/// A real-time game with all that the command line says of it.
#[derive(Clone)]
pub struct Live<'a> {
    pub game: &'static Entry,
    pub params: Value,
    pub request: Request,
    pub outputs: Outputs,
    pub globals: &'a Globals,
}

impl Live<'_> {
    pub fn run(&self, batch: &Batch) -> anyhow::Result<u8> {
        let inputs = batch.inputs(!batch.has_inputs())?;
        self.outputs.check(&inputs, self.request.load.as_deref())?;
        if let Some(path) = &self.outputs.save {
            store::check_replay_target(self.open()?.info().name, path)?;
        }
        if self.outputs.stream {
            let mut run = self.open()?;
            let served = bots::serve(self.globals, |moves| run.play_all(moves).map(|()| run.record()));
            return self.write_files(&*run).and(served).map(|()| 0);
        }
        let is_headless = !self.request.moves.is_empty()
            || self.globals.json
            || self.outputs.picture.is_some()
            || batch.has_inputs();
        if !is_headless && tui::is_possible() {
            let (run, mut scores) = (self.open()?, Scores::open());
            let (run, ending) = self.show(run, &mut scores, &mut Host::open(self.globals.lang())?);
            scores.trouble.iter().for_each(|trouble| tell(trouble, self.globals.lang()));
            self.write_files(&*run)?;
            self.outputs.save.iter().for_each(|path| tell(&files::saved_to(path), self.globals.lang()));
            return Ok(ending.exit_code());
        }
        let mut defaults = Defaults::of(&self.request)?;
        defaults.extend(Defaults::of(&self.params)?);
        batch.run(&Headless { live: self, defaults }, inputs, self.globals)
    }

    /// The game as the request starts it, with its moves played.
    pub fn open(&self) -> Result<Box<dyn Run>, Refusal> {
        let Request { moves, seed, load } = &self.request;
        let mut run = match load {
            None => self.game.start(&Setup {
                params: self.params.clone(),
                position: None,
                seed: crate::cli::seed_or_drawn(*seed),
            })?,
            Some(path) => {
                files::read(path.as_ref(), self.globals.encoding(), |text| Replay::resume(text, self.game))?
            }
        };
        let mut given = self.params.as_object().into_iter().flatten();
        if given.any(|(key, value)| run.setup().params.get(key) != Some(value))
            || seed.is_some_and(|seed| seed != run.setup().seed)
        {
            return Err(text!(
                "a saved game brings its own seed and flags; leave these out",
                "у сохранённой игры свои --seed и параметры; уберите их"
            )
            .into());
        }
        run.play_all(&moves.join(" "))?;
        Ok(run)
    }

    pub fn show(&self, run: Box<dyn Run>, scores: &mut Scores, host: &mut Host) -> (Box<dyn Run>, Ending) {
        let mut shelf = Shelf::new(self.outputs.save.clone(), self.request.load.clone(), self.game.info.name);
        let mut view = ArcadeView::new(self.game, run, &mut shelf, scores, self.globals.lang());
        let ending = host.run(&mut view);
        view.submit_score();
        (view.run, ending)
    }

    fn write_files(&self, run: &dyn Run) -> anyhow::Result<()> {
        self.outputs.save.iter().try_for_each(|path| files::write_json(path, &Replay::of(run)))?;
        self.outputs.picture.iter().try_for_each(|picture| draw(run, picture, self.globals.lang()))
    }

    fn answer(&self, reply: &mut Reply) -> anyhow::Result<()> {
        let run = self.open()?;
        self.write_files(&*run)?;
        if reply.json {
            return Ok(reply.record(&run.record(), None)?);
        }
        let (label, seed, ticks) = (reply.label(), run.setup().seed, run.ticks());
        Ok(match reply.origin.source {
            Some(_) => {
                reply.say(&text!("{label}: {it}", "{label}: {it}", it = Text::join(summary(&*run), " ")))
            }
            None => reply.say(&Text::join(
                summary(&*run)
                    .chain(run.notes())
                    .chain([text!("Ticks: {ticks}; seed: {seed}", "Тактов: {ticks}; --seed {seed}")]),
                "\n",
            )),
        }?)
    }
}

fn summary(run: &dyn Run) -> impl Iterator<Item = Text> {
    [run.standing().words]
        .into_iter()
        .chain(run.score().map(|score| text!("Score: {score}", "Счёт: {score}")))
}

fn draw(run: &dyn Run, picture: &Picture, lang: Lang) -> anyhow::Result<()> {
    let captioned = |run: &dyn Run| {
        let mut drawing = run.drawing(lang);
        drawing.stack(crate::scene::Drawing::new(400.0, 10.0));
        drawing.caption(Text::join(summary(run), " ").get(lang));
        drawing
    };
    if !picture.is_film() {
        return Ok(picture.write(captioned(run))?);
    }
    let mut tape = run.tape();
    let length: Duration = std::iter::from_fn(|| tape.advance()).sum();
    let stride = FRAME_TIME.max(length / MAX_FILM_FRAMES);
    let (mut tape, mut elapsed) = (run.tape(), Duration::ZERO);
    let mut frames = vec![(captioned(tape.shown()), 30)];
    while let Some(tick) = tape.advance() {
        elapsed += tick;
        if elapsed >= stride {
            let shown_for = FRAME_TIME.mul_f64(std::mem::take(&mut elapsed).div_duration_f64(stride));
            frames.push((captioned(tape.shown()), (shown_for.as_millis() / 10) as u16));
        }
    }
    frames.push((captioned(run), 0));
    Ok(picture.write_film(&frames)?)
}

/// In a text input, a case is a line of moves.
struct Headless<'a> {
    live: &'a Live<'a>,
    defaults: Defaults,
}

impl Job for Headless<'_> {
    const UNIT: Unit = Unit::Line;

    fn prompt(&self) -> Text {
        text!("Type a game's moves on each line.", "Введите по игре в строке: её ходы через пробел.")
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let mut live = self.live.clone();
        match case {
            Case::Json(object) => {
                let mut object = object.with_defaults(&self.defaults);
                (live.request, live.params) = (object.take_fields()?, (live.game.flags.from_json)(object)?);
            }
            Case::Line(moves) => live.request.moves.push(moves.into()),
            Case::Arguments(_) | Case::File(..) => {}
        }
        live.answer(reply)
    }
}
