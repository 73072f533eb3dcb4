//! Runs a game: in the view, or headless on each case.

use std::path::{Path, PathBuf};

use super::bots;
use super::flags::Loading;
use super::store;
use crate::cli::batch::{Batch, Case, Input, Job, Reply, Unit};
use crate::cli::failure::tell;
use crate::cli::picture::{self, Picture};
use crate::cli::shelf::{Parting, Shelf};
use crate::cli::{Globals, files, seed_or_drawn};
use crate::games::notation::Format;
use crate::games::record::Records;
use crate::games::{AnyGame, Outcome, Request, Sides, Table};
use crate::ground::json::Defaults;
use crate::ground::{Refusal, Text, Work, help};
use crate::tui::{self, Ending, GameView, Host};

#[derive(Clone, Default, clap::Args)]
pub struct Outputs {
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Keep the game and its history in this file",
        "Сохранить игру вместе с историей в этот файл",
    ))]
    pub save: Option<PathBuf>,

    #[arg(long, value_name = picture::value_name(), value_parser = Picture::parse, help = help(
        "Draw the result as .svg or .png, or the whole game as .gif",
        "Нарисовать результат в .svg или .png либо всю игру в .gif",
    ))]
    pub picture: Option<Picture>,

    #[arg(long, help = bots::flag_help())]
    pub stream: bool,
}

impl Outputs {
    pub fn check(&self, inputs: &[Input], loaded: Option<&str>) -> anyhow::Result<()> {
        let flags = [
            ("--save", self.save.is_some()),
            ("--picture", self.picture.is_some()),
            ("--stream", self.stream),
        ];
        if let Some((flag, _)) = flags
            .into_iter()
            .find(|&(_, is_given)| is_given && !inputs.is_empty())
        {
            return Err(files::not_for_a_batch(flag).into());
        }
        if let Some(picture) = &self.picture {
            for other in self
                .save
                .as_deref()
                .into_iter()
                .chain(loaded.map(Path::new))
            {
                files::keep_apart(&picture.path, other)?;
            }
            files::check_writable(&picture.path)?;
        }
        Ok(())
    }
}

/// What is left when a game's view has closed.
pub struct Played {
    table: Table,
    pub ending: Ending,
    /// The flags that replay a game left unfinished and unsaved, so that a slip of the finger loses
    /// nothing.
    pub unsaved: Option<Text>,
    /// What is to be done for `--save`.
    parting: Option<Parting>,
}

/// A game with all that the command line says of it.
#[derive(Clone)]
pub struct Play<'a> {
    pub game: &'static dyn AnyGame,
    pub request: Request,
    pub loading: Loading,
    pub outputs: Outputs,
    pub globals: &'a Globals,
}

fn as_flags(table: &Table) -> Text {
    let session = &table.session;
    let plies = &session.plies()[..session.played()];
    let moves: Vec<_> = plies.iter().map(|ply| ply.written.as_str()).collect();
    let flags = format!(
        "--position \"{}\" --moves \"{}\"",
        session.first_position(),
        moves.join(" ")
    );
    text!(
        "The game is not saved. To keep it, add: {flags} --save FILE",
        "Партия не сохранена. Чтобы сохранить её, добавьте: {flags} --save ФАЙЛ"
    )
}

impl Play<'_> {
    pub fn run(&self, batch: &Batch) -> anyhow::Result<u8> {
        let inputs = batch.inputs(!batch.has_inputs())?;
        self.check(&inputs)?;
        let has_chance = self.request.hint && self.game.offer().opponent.is_some();
        if batch.is_sharded() && has_chance && self.request.seed.is_none() {
            return Err(Refusal::from(text!(
                "--shard with --hint needs --seed",
                "для --shard вместе с --hint нужен --seed"
            ))
            .into());
        }
        if self.outputs.stream {
            return self.serve().map(|()| 0);
        }
        let is_headless = self.request.is_headless()
            || self.globals.json
            || self.outputs.picture.is_some()
            || batch.has_inputs();
        if !is_headless && tui::is_possible() {
            let table = self.open(Work::unwatched(self.globals.threads()))?;
            let mut host = Host::open(self.globals.lang())?;
            let played = self.show(table, &mut host);
            drop(host);
            self.close(&played)?;
            return Ok(played.ending.exit_code());
        }
        let mut defaults = Defaults::of(&self.request)?;
        defaults.extend(Defaults::of(&self.loading)?);
        defaults.extend(Defaults::of(&self.request.params)?);
        match self.game.offer().format {
            Some(_) => batch.run(
                &Headless::<true> {
                    play: self,
                    defaults,
                },
                inputs,
                self.globals,
            ),
            None => batch.run(
                &Headless::<false> {
                    play: self,
                    defaults,
                },
                inputs,
                self.globals,
            ),
        }
    }

    fn check(&self, inputs: &[Input]) -> anyhow::Result<()> {
        self.check_request()?;
        self.outputs.check(inputs, self.loading.load.as_deref())?;
        let Some(path) = &self.outputs.save else {
            return Ok(());
        };
        // A damaged save gets its own message first, where it is both loaded and saved.
        if self.loading.load.is_some() {
            self.open(Work::unwatched(1))?;
        }
        store::check_target(self.game, path)?;
        Ok(files::check_writable(path)?)
    }

    fn check_request(&self) -> Result<(), Refusal> {
        self.request.check(self.game)?;
        self.loading.check(self.game, &self.request)
    }

    /// The game as the request starts it, with its moves played.
    pub fn open(&self, work: Work) -> Result<Table, Refusal> {
        let seed = seed_or_drawn(self.request.seed);
        let Some(path) = &self.loading.load else {
            return Table::start(self.game, &self.request, seed, work);
        };
        let setup = self.request.setup(seed);
        let resumed = store::load(
            self.game,
            path.as_ref(),
            self.loading.game,
            &setup,
            self.globals.encoding(),
        )?;
        Table::resume(self.game, resumed, &self.request, work)
    }

    /// Runs the view until the player leaves it.
    pub fn show(&self, table: Table, host: &mut Host) -> Played {
        let loaded = self.loading.load.as_deref().map(Path::new);
        let loaded = loaded.filter(|path| store::check_target(self.game, path).is_ok());
        let save = self.outputs.save.as_deref();
        let fresh = files::free_name(self.game.info().name, "json");
        let mut shelf = Shelf::new(save, loaded, fresh);
        let first = table.session.position();
        let mut view = GameView::new(table, &mut shelf, host.waker(), self.globals.lang());
        let ending = host.run(&mut view);
        let table = view.table;
        let position = table.session.position();
        let has_work = position != first || !table.session.plies().is_empty();
        let parting = save.map(|path| shelf.part(path, has_work, ending, host));
        let is_open = table.session.played() > 0 && table.session.standing().status.is_playing();
        let is_kept = position == shelf.saved_state.unwrap_or(first);
        let unsaved = (is_open && !is_kept).then(|| as_flags(&table));
        Played {
            table,
            ending,
            unsaved,
            parting,
        }
    }

    /// Saves the game if `--save` asks for that, and otherwise tells the moves that no file has.
    fn close(&self, played: &Played) -> anyhow::Result<()> {
        let lang = self.globals.lang();
        let Some(parting) = &played.parting else {
            if let Some(moves) = &played.unsaved {
                tell(moves, lang);
            }
            return Ok(());
        };
        let news = parting
            .carry_out(&played.table)
            .inspect_err(|_| tell(&as_flags(&played.table), lang))?;
        tell(&news, lang);
        Ok(())
    }

    /// Plays with a bot on stdin and stdout. The computer plays only where `--computer` says so,
    /// since a bot may want both sides.
    fn serve(&self) -> anyhow::Result<()> {
        let mut table = self.open(Work::unwatched(self.globals.threads()))?;
        table.computer = self.request.computer.unwrap_or(Sides::None);
        let mut unreported = table.let_the_computer_play()?;
        let mut outcome = Outcome::unasked(table);
        let served = bots::serve(self.globals, |moves| {
            outcome.table.play_all_or_none(moves)?;
            unreported.extend(outcome.table.let_the_computer_play()?);
            outcome.ask(&self.request)?;
            let mut record = outcome.state();
            record.insert("replies".into(), std::mem::take(&mut unreported).into());
            Ok(record)
        });
        self.write_files(&Outcome::unasked(outcome.table))
            .and(served)
    }

    fn write_files(&self, outcome: &Outcome) -> anyhow::Result<()> {
        if let Some(path) = &self.outputs.save {
            store::save(&outcome.table, path)?;
        }
        let lang = self.globals.lang();
        match &self.outputs.picture {
            Some(picture) if picture.is_film() => picture.write_film(&outcome.film(lang)?)?,
            Some(picture) => picture.write(outcome.drawing(lang)?)?,
            None => {}
        }
        Ok(())
    }

    fn answer(&self, table: Table, reply: &mut Reply) -> anyhow::Result<()> {
        let outcome = Outcome::of(table, &self.request)?;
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
            reply.say(&outcome.report()?)?;
        }
        Ok(())
    }

    /// Answers each game of a PGN or PDN file as a case of its own.
    fn answer_records(&self, text: &str, format: &Format, reply: &mut Reply) -> anyhow::Result<()> {
        let mut records = Records::new(text, format).peekable();
        if records.peek().is_none() {
            return Err(
                Refusal::from(text!("the file holds no game", "в файле нет партий")).into(),
            );
        }
        for record in records {
            let line = match &record {
                Ok(record) => Some(record.line),
                Err(refusal) => refusal.line,
            };
            reply.part(line, |reply| {
                let setup = self.request.setup(seed_or_drawn(self.request.seed));
                let session = record?.replay(self.game, format, &setup)?;
                let table =
                    Table::resume(self.game, session.into(), &self.request, reply.work.clone())?;
                self.answer(table, reply)
            })?;
        }
        Ok(())
    }

    /// Starts or loads the game, makes its moves, and prints what was asked.
    pub fn answer_request(&self, reply: &mut Reply) -> anyhow::Result<()> {
        self.check_request()?;
        self.answer(self.open(reply.work.clone())?, reply)
    }
}

/// In a text input, a case is a game of a PGN or PDN file where the game has such, and otherwise a
/// position on a line.
struct Headless<'a, const HAS_RECORDS: bool> {
    play: &'a Play<'a>,
    defaults: Defaults,
}

impl<const HAS_RECORDS: bool> Job for Headless<'_, HAS_RECORDS> {
    const UNIT: Unit = if HAS_RECORDS { Unit::File } else { Unit::Line };

    fn prompt(&self) -> Text {
        match self.play.game.offer().format.map(|format| format.name) {
            Some(format) => text!(
                "Paste the games, in {format}.",
                "Вставьте партии в формате {format}."
            ),
            None => text!(
                "Type a position a line: {it}",
                "Введите по позиции в строке: {it}",
                it = self.play.game.info().position_form
            ),
        }
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let mut play = self.play.clone();
        match (case, play.game.offer().format) {
            (Case::File(_, stream), Some(format)) => {
                return play.answer_records(files::whole(stream)?, format, reply);
            }
            (Case::Json(object), _) => {
                let mut object = object.with_defaults(&self.defaults);
                play.request = object.take_fields()?;
                play.loading = object.take_fields()?;
                play.request.params = (play.game.flags().from_json)(object)?;
            }
            (Case::Line(line), _) => play.request.position = Some(line.trim().to_owned()),
            _ => {}
        }
        play.answer_request(reply)
    }
}
