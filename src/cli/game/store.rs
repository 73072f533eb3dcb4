//! Games in files: olymp's own saves, and PGN or PDN by the file's name.

use std::path::Path;

use encoding_rs::Encoding;

use crate::cli::failure::Failure;
use crate::cli::files::{self, read, shown};
use crate::cli::shelf::Keepable;
use crate::games::arcade::{self, Playthrough, Replay};
use crate::games::notation::Format;
use crate::games::record::{self, Records};
use crate::games::{AnyGame, Resumed, Save, Setup, Table};
use crate::ground::Refusal;

/// The format of other programs, if the game has one and the file is named for it.
fn format_of(game: &dyn AnyGame, path: &Path) -> Option<&'static Format> {
    game.offer()
        .format
        .filter(|format| files::has_extension(path, &[format.extension]))
}

/// Reads a saved game. `number` picks a game, from 1, in a file of several.
pub fn load(
    game: &dyn AnyGame,
    path: &Path,
    number: Option<u64>,
    setup: &Setup,
    encoding: &'static Encoding,
) -> Result<Resumed, Refusal> {
    read(path, encoding, |text| {
        let is_json = files::has_extension(path, &["json"])
            || text.trim_start().starts_with('{') && format_of(game, path).is_none();
        match game.offer().format.filter(|_| !is_json) {
            Some(format) => chosen(text, format, number)?
                .replay(game, format, setup)
                .map(Resumed::from),
            None => Resumed::of_save(text, game, &setup.params),
        }
    })
}

fn chosen<'a>(
    text: &'a str,
    format: &'a Format,
    number: Option<u64>,
) -> Result<record::Record<'a>, Refusal> {
    if let Some(record) = number.and_then(|number| {
        Records::new(text, format).nth(usize::try_from(number).ok()?.checked_sub(1)?)
    }) {
        return record;
    }
    let mut records = Records::new(text, format);
    let first = records
        .next()
        .ok_or_else(|| text!("the file holds no game", "в файле нет партий"))?;
    match 1 + records.count() {
        1 if number.is_none() => first,
        count => first.and(Err(text!(
            "choose a game with --game, from 1 to {count}, or read them all with --input",
            "выберите партию через --game, от 1 до {count}, или прочитайте все через --input"
        )
        .into())),
    }
}

/// Refuses a file whose replacement would lose something: only a sound save of the same game may
/// go, or a record that holds nothing but moves.
pub fn check_target(game: &dyn AnyGame, path: &Path) -> Result<(), Refusal> {
    let format = format_of(game, path);
    let usual = Setup::usual(0);
    check_replaceable(
        game.info().name,
        path,
        format.is_some(),
        |text| match format {
            Some(format) => Ok(chosen(text, format, None)?
                .replay(game, format, &usual)?
                .annotations()
                .is_bare()),
            None => Save::read(text, game)?
                .resume(game, &usual.params)
                .map(|_| true),
        },
    )
}

pub fn check_replay_target(name: &str, path: &Path) -> Result<(), Refusal> {
    check_replaceable(name, path, false, |text| {
        arcade::named(name).map_or(Ok(false), |game| Replay::resume(text, game).map(|_| true))
    })
}

fn check_replaceable(
    name: &str,
    path: &Path,
    is_a_record: bool,
    is_ours: impl FnOnce(&str) -> Result<bool, Refusal>,
) -> Result<(), Refusal> {
    let is_empty = path
        .metadata()
        .map_or(true, |file| file.is_file() && file.len() == 0);
    let reason = if files::has_extension(path, &["pgn", "pdn"]) && !is_a_record {
        text!(
            "{name} is not kept in this format; name the file .json",
            "{name} в этом формате не хранится; назовите файл .json"
        )
    } else if is_empty || path.is_file() && read(path, encoding_rs::UTF_8, is_ours) == Ok(true) {
        return Ok(());
    } else {
        text!(
            "this file holds something other than a game of {name} that olymp saved, so it is \
             left alone; choose another name",
            "в этом файле не только сохранённая в olymp игра {name}, поэтому он не тронут; \
             выберите другое имя"
        )
    };
    Err(Refusal::from(reason).in_file(&shown(path)))
}

pub fn save(table: &Table, path: &Path) -> Result<(), Failure> {
    let has_opponent = table.game.offer().opponent.is_some();
    match format_of(table.game, path) {
        Some(format) => files::write_atomically(path, |file| {
            file.write_all(record::write(&*table.session, format).as_bytes())
        }),
        None => files::write_json(
            path,
            &Save::of(
                &*table.session,
                has_opponent.then_some(table.computer),
                has_opponent.then_some(table.effort.level),
            ),
        ),
    }
}

impl Keepable for Table {
    fn check_target(&self, path: &Path) -> Result<(), Refusal> {
        check_target(self.game, path)
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        Ok(save(self, path)?)
    }

    fn opening_flag(&self) -> Option<&'static str> {
        Some("--load")
    }

    fn state(&self) -> Option<String> {
        Some(self.session.position())
    }
}

impl Keepable for dyn Playthrough {
    fn check_target(&self, path: &Path) -> Result<(), Refusal> {
        check_replay_target(self.info().name, path)
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        Ok(files::write_json(path, &Replay::of(self))?)
    }

    fn opening_flag(&self) -> Option<&'static str> {
        Some("--load")
    }
}
