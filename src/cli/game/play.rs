//! Runs a game: in the view, or headless on each case.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::bots;
use super::report::Report;
use super::request::Request;
use super::store::{self, Loaded, Shelf};
use crate::cli::batch::{Batch, Case, Input, Job, Reply, Unit};
use crate::cli::failure::tell;
use crate::cli::picture::{self, Picture};
use crate::cli::{Globals, files};
use crate::games::record::Records;
use crate::games::{AnyGame, Setup, Sides};
use crate::i18n::{Text, help};
use crate::json::Defaults;
use crate::refusal::Refusal;
use crate::tui::{self, Ending, GameView, Host, Table};
use crate::work::Work;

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
    pub fn check(&self, inputs: &[Input], loaded: Option<&str>) -> Result<(), Refusal> {
        let flags = [
            ("--save", self.save.is_some()),
            ("--picture", self.picture.is_some()),
            ("--stream", self.stream),
        ];
        if let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given && !inputs.is_empty()) {
            return Err(files::not_for_a_batch(flag));
        }
        let mut others = self.save.iter().map(PathBuf::as_path).chain(loaded.map(Path::new));
        others.try_for_each(|other| {
            self.picture.iter().try_for_each(|picture| files::keep_apart(&picture.path, other))
        })
    }
}

/// A game with all that the command line says of it.
#[derive(Clone)]
pub struct Play<'a> {
    pub game: &'static dyn AnyGame,
    pub params: Value,
    pub request: Request,
    pub outputs: Outputs,
    pub globals: &'a Globals,
}

fn as_flags(table: &Table) -> Text {
    let session = &table.session;
    let moves = Vec::from_iter(session.plies()[..session.played()].iter().map(|ply| ply.written.as_str()));
    let flags = format!("--position \"{}\" --moves \"{}\"", session.first_position(), moves.join(" "));
    text!(
        "The game is not saved. To keep it, add: {flags} --save FILE",
        "Партия не сохранена. Чтобы сохранить её, добавьте: {flags} --save ФАЙЛ"
    )
}

impl Play<'_> {
    pub fn run(&self, batch: &Batch) -> anyhow::Result<u8> {
        let inputs = batch.inputs(!batch.has_inputs())?;
        self.check(&inputs)?;
        if batch.is_sharded()
            && self.request.seed.is_none()
            && self.request.hint
            && self.game.offer().opponent.is_some()
        {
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
            let (table, ending, unsaved) = self.show(table, &mut host);
            drop(host);
            return self.close(&table, unsaved).map(|()| ending.exit_code());
        }
        let mut defaults = Defaults::of(&self.request)?;
        defaults.extend(Defaults::of(&self.params)?);
        match self.game.offer().format {
            Some(_) => batch.run(&Headless::<true> { play: self, defaults }, inputs, self.globals),
            None => batch.run(&Headless::<false> { play: self, defaults }, inputs, self.globals),
        }
    }

    fn check(&self, inputs: &[Input]) -> Result<(), Refusal> {
        self.request.check(self.game)?;
        self.outputs.check(inputs, self.request.load.as_deref())?;
        let save = &self.outputs.save;
        // A damaged save gets its own message first, where it is both loaded and saved.
        if save.is_some() && self.request.load.is_some() {
            self.open(Work::unwatched(1))?;
        }
        save.iter().try_for_each(|path| store::check_target(self.game, path))
    }

    fn setup(&self) -> Setup {
        let seed = crate::cli::seed_or_drawn(self.request.seed);
        Setup { params: self.params.clone(), position: self.request.position.clone(), seed }
    }

    /// The game as the request starts it, with its moves played.
    pub fn open(&self, work: Work) -> Result<Table, Refusal> {
        let (request, setup) = (&self.request, self.setup());
        let Some(path) = &request.load else {
            let place = |refusal: Refusal| match request.position {
                Some(_) if !refusal.reason.en().starts_with("--") => refusal.within(Text::same("--position")),
                _ => refusal,
            };
            return self.seat(self.game.start(&setup).map_err(place)?.into(), work);
        };
        let loaded = store::load(self.game, path.as_ref(), request.game, &setup, self.globals.encoding())?;
        self.seat(loaded, work)
    }

    fn seat(&self, Loaded { mut session, computer, level }: Loaded, work: Work) -> Result<Table, Refusal> {
        let request = &self.request;
        session.play_all(&request.moves.join(" "))?;
        let effort = request.effort(self.game, request.seed.unwrap_or(session.setup().seed), level, work)?;
        let usual = if self.game.offer().review { Sides::Second } else { Sides::None };
        let computer =
            request.computer.or(computer).filter(|_| self.game.offer().opponent.is_some()).unwrap_or(usual);
        Ok(Table { game: self.game, session, computer, effort })
    }

    /// Also tells a game that is left unfinished and unsaved, so that a slip of the finger loses nothing.
    pub fn show(&self, table: Table, host: &mut Host) -> (Table, Ending, Option<Text>) {
        let loaded =
            self.request.load.clone().filter(|path| store::check_target(self.game, path.as_ref()).is_ok());
        let mut shelf = Shelf::new(self.outputs.save.clone(), loaded, self.game.info().name);
        let first = table.session.position();
        let mut view = GameView::new(table, &mut shelf, host.waker(), self.globals.lang());
        let ending = host.run(&mut view);
        let table = view.table;
        let is_open = table.session.played() > 0 && table.session.standing().status.is_playing();
        let unsaved = (is_open && table.session.position() != shelf.last_position.unwrap_or(first))
            .then(|| as_flags(&table));
        (table, ending, unsaved)
    }

    /// `unsaved` tells the moves that no file has.
    fn close(&self, table: &Table, unsaved: Option<Text>) -> anyhow::Result<()> {
        let Some(path) = &self.outputs.save else {
            unsaved.iter().for_each(|moves| tell(moves, self.globals.lang()));
            return Ok(());
        };
        store::save(table, path).inspect_err(|_| tell(&as_flags(table), self.globals.lang()))?;
        tell(&files::saved_to(path), self.globals.lang());
        Ok(())
    }

    /// The computer plays only where `--computer` says so, since a bot may want both sides.
    fn serve(&self) -> anyhow::Result<()> {
        let mut table = self.open(Work::unwatched(self.globals.threads()))?;
        table.computer = self.request.computer.unwrap_or(Sides::None);
        let mut unreported = table.let_the_computer_play()?;
        let served = bots::serve(self.globals, |moves| {
            // A single move is refused whole anyway, and a copy costs the length of the game.
            let before = moves.split_whitespace().nth(1).map(|_| table.session.copy());
            if let Err(refusal) = table.session.play_all(moves) {
                before.into_iter().for_each(|before| table.session = before);
                return Err(refusal);
            }
            unreported.extend(table.let_the_computer_play()?);
            let mut record = Report::of(&*table.session, &self.request, &table.effort)?.state();
            record.insert("replies".into(), std::mem::take(&mut unreported).into());
            Ok(record)
        });
        self.write_files(&table, &Report::of(&*table.session, &Request::default(), &table.effort)?)
            .and(served)
    }

    fn write_files(&self, table: &Table, report: &Report) -> anyhow::Result<()> {
        self.outputs.save.iter().try_for_each(|path| store::save(table, path))?;
        self.outputs.picture.iter().try_for_each(|picture| report.draw(picture, self.globals.lang()))
    }

    fn answer(&self, table: &Table, reply: &mut Reply) -> anyhow::Result<()> {
        let report = Report::of(&*table.session, &self.request, &table.effort)?;
        self.write_files(table, &report)?;
        if reply.json {
            return Ok(reply.record(&report.record(), None)?);
        }
        let label = reply.label();
        Ok(match reply.origin.source {
            Some(_) => reply.say(&text!("{label}: {it}", "{label}: {it}", it = report.in_brief())),
            None => reply.say(&report.in_full()?),
        }?)
    }

    pub fn answer_request(&self, reply: &mut Reply) -> anyhow::Result<()> {
        self.request.check(self.game)?;
        self.answer(&self.open(reply.work.clone())?, reply)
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
            Some(format) => text!("Paste the games, in {format}.", "Вставьте партии в формате {format}."),
            None => text!(
                "Type a position a line: {it}",
                "Введите по позиции в строке: {it}",
                it = self.play.game.info().position_form
            ),
        }
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let (play, game) = (self.play, self.play.game);
        let (stream, format) = match (case, game.offer().format) {
            (Case::Json(object), _) => {
                let mut object = object.with_defaults(&self.defaults);
                return Play {
                    request: object.take_fields()?,
                    params: (game.flags().from_json)(object)?,
                    ..play.clone()
                }
                .answer_request(reply);
            }
            (Case::File(_, stream), Some(format)) => (stream, format),
            (Case::Line(line), _) => {
                let request = Request { position: Some(line.trim().to_owned()), ..play.request.clone() };
                return Play { request, ..play.clone() }.answer_request(reply);
            }
            _ => return play.answer_request(reply),
        };
        let mut records = Records::new(files::whole(stream)?).peekable();
        if records.peek().is_none() {
            return Err(Refusal::from(text!("the file holds no game", "в файле нет партий")).into());
        }
        for record in records {
            reply.part(
                record.as_ref().map_or_else(|refusal| refusal.line, |record| Some(record.line)),
                |reply| {
                    let session = record?.replay(game, format, &play.setup())?;
                    play.answer(&play.seat(session.into(), reply.work.clone())?, reply)
                },
            )?;
        }
        Ok(())
    }
}
