//! Runs a real-time game: in the view, for a bot, or headless on each case.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::bots;
use super::play::Outputs;
use super::scores::Scores;
use super::store;
use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::failure::tell;
use crate::cli::shelf::{Parting, Shelf};
use crate::cli::{Globals, files};
use crate::games::arcade::{Entry, Outcome, Playthrough, Replay, Request};
use crate::ground::json::Defaults;
use crate::ground::{Refusal, Text, Work, help};
use crate::tui::{self, ArcadeView, Ending, Host};

#[derive(Clone, Default, clap::Args, Deserialize, Serialize)]
#[serde(default)]
pub struct Load {
    #[arg(id = "load", long = "load", value_name = help("FILE", "ФАЙЛ"), help = help(
        "Go on with a saved game, or watch a finished one",
        "Продолжить сохранённую игру или посмотреть законченную",
    ))]
    #[serde(rename = "load")]
    path: Option<String>,
}

/// A real-time game with all that the command line says of it.
#[derive(Clone)]
pub struct Live<'a> {
    pub game: &'static Entry,
    pub request: Request,
    pub load: Load,
    pub outputs: Outputs,
    pub globals: &'a Globals,
}

impl Live<'_> {
    pub fn run(&self, batch: &Batch) -> anyhow::Result<u8> {
        let inputs = batch.inputs(!batch.has_inputs())?;
        self.outputs.check(&inputs, self.load.path.as_deref())?;
        if let Some(path) = &self.outputs.save {
            store::check_replay_target(self.open()?.info().name, path)?;
            files::check_writable(path)?;
        }
        if self.outputs.stream {
            let mut run = self.open()?;
            let served = bots::serve(self.globals, |moves| {
                run.play_all(moves).map(|()| run.record())
            });
            return self.write_files(&Outcome::of(run)).and(served).map(|()| 0);
        }
        let is_headless = !self.request.moves.is_empty()
            || self.globals.json
            || self.outputs.picture.is_some()
            || batch.has_inputs();
        if !is_headless && tui::is_possible() {
            let run = self.open()?;
            let mut scores = Scores::open();
            let (run, ending, parting) =
                self.show(run, &mut scores, &mut Host::open(self.globals.lang())?);
            if let Some(trouble) = &scores.trouble {
                tell(trouble, self.globals.lang());
            }
            if let Some(parting) = parting {
                tell(&parting.carry_out(&*run)?, self.globals.lang());
            }
            return Ok(scores.exit_code(ending));
        }
        let mut defaults = Defaults::of(&self.request)?;
        defaults.extend(Defaults::of(&self.load)?);
        defaults.extend(Defaults::of(&self.request.params)?);
        batch.run(
            &Headless {
                live: self,
                defaults,
            },
            inputs,
            self.globals,
        )
    }

    /// The game as the request starts it, with its moves played.
    pub fn open(&self) -> Result<Box<dyn Playthrough>, Refusal> {
        let work = Work::unwatched(1);
        let Some(path) = &self.load.path else {
            return self.request.start(
                self.game,
                crate::cli::seed_or_drawn(self.request.seed),
                &work,
            );
        };
        let saved = files::read(path.as_ref(), self.globals.encoding(), |text| {
            Replay::resume(text, self.game)
        })?;
        self.request.resume(saved, &work)
    }

    /// Runs the view until the player leaves it. Also returns what is to be done for `--save`.
    pub fn show(
        &self,
        run: Box<dyn Playthrough>,
        scores: &mut Scores,
        host: &mut Host,
    ) -> (Box<dyn Playthrough>, Ending, Option<Parting>) {
        let save = self.outputs.save.as_deref();
        let loaded = self.load.path.as_deref().map(Path::new);
        let mut shelf = Shelf::new(save, loaded, files::free_name(self.game.info.name, "json"));
        let mut view = ArcadeView::new(self.game, run, &mut shelf, scores, self.globals.lang());
        let ending = host.run(&mut view);
        view.submit_score();
        let has_work = view.is_own || view.run.ticks() > 0;
        let run = view.run;
        let parting = save.map(|path| shelf.part(path, has_work, ending, host));
        (run, ending, parting)
    }

    fn write_files(&self, outcome: &Outcome) -> anyhow::Result<()> {
        if let Some(path) = &self.outputs.save {
            files::write_json(path, &outcome.replay())?;
        }
        let lang = self.globals.lang();
        match &self.outputs.picture {
            Some(picture) if picture.is_film() => picture.write_film(&outcome.film(lang))?,
            Some(picture) => picture.write(outcome.drawing(lang))?,
            None => {}
        }
        Ok(())
    }

    fn answer(&self, reply: &mut Reply) -> anyhow::Result<()> {
        let outcome = Outcome::of(self.open()?);
        self.write_files(&outcome)?;
        if reply.json {
            reply.record(&outcome, None)?;
        } else if reply.origin.source.is_some() {
            let label = reply.label();
            reply.say(&text!(
                "{label}: {it}",
                "{label}: {it}",
                it = outcome.brief_report()
            ))?;
        } else {
            reply.say(&outcome.report())?;
        }
        Ok(())
    }
}

/// In a text input, a case is a line of moves.
struct Headless<'a> {
    live: &'a Live<'a>,
    defaults: Defaults,
}

impl Job for Headless<'_> {
    const UNIT: Unit = Unit::Line;

    fn prompt(&self) -> Text {
        text!(
            "Type a game's moves on each line.",
            "Введите по игре в строке: её ходы через пробел."
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let mut live = self.live.clone();
        match case {
            Case::Json(object) => {
                let mut object = object.with_defaults(&self.defaults);
                live.request = object.take_fields()?;
                live.load = object.take_fields()?;
                live.request.params = (live.game.flags.from_json)(object)?;
            }
            Case::Line(moves) => live.request.moves.push(moves.into()),
            Case::Arguments(_) | Case::File(..) => {}
        }
        live.answer(reply)
    }
}
