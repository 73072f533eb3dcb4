//! Games in files: olymp's own saves, and PGN or PDN by the file's name.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::cli::failure::Failure;
use crate::cli::files::{self, shown};
use crate::cli::stream::Stream;
use crate::games::record::{self, Format, Records};
use crate::games::{AnyGame, Save, Session, Setup, Sides};
use crate::i18n::Text;
use crate::refusal::Refusal;
use crate::tui::{Keeper, Table};

const MAX_FILE_MB: usize = 256;

pub struct Loaded {
    pub session: Box<dyn Session>,
    pub computer: Option<Sides>,
    pub level: Option<u8>,
}

impl From<Box<dyn Session>> for Loaded {
    fn from(session: Box<dyn Session>) -> Loaded {
        Loaded { session, computer: None, level: None }
    }
}

pub fn whole(stream: &mut Stream) -> Result<&str, Refusal> {
    let text = stream.whole(MAX_FILE_MB << 20)?;
    if text.len() > MAX_FILE_MB << 20 {
        return Err(text!(
            "the file is larger than {MAX_FILE_MB} MB; split it",
            "файл больше {MAX_FILE_MB} МБ; разделите его"
        )
        .into());
    }
    Ok(text)
}

/// The format of other programs, if the game has one and the file is named for it.
fn format_of(game: &dyn AnyGame, path: &Path) -> Option<&'static Format> {
    game.offer().format.filter(|format| files::has_extension(path, &[format.extension]))
}

fn in_file(refusal: Refusal, path: &Path) -> Refusal {
    let line = refusal.line.map(|line| format!(":{line}")).unwrap_or_default();
    Refusal::from(refusal.reason).within(Text::same(shown(path) + &line))
}

/// `number` picks a game, from 1, in a file of several.
pub fn load(
    game: &dyn AnyGame,
    path: &Path,
    number: Option<u64>,
    setup: &Setup,
    encoding: &'static Encoding,
) -> Result<Loaded, Refusal> {
    let load = || {
        let mut stream = Stream::open(path, encoding)?;
        let text = whole(&mut stream)?;
        let is_json = text.trim_start().starts_with('{') && format_of(game, path).is_none();
        match game.offer().format.filter(|_| !is_json) {
            Some(format) => chosen(text, number)?.replay(game, format, setup).map(Loaded::from),
            None => {
                let save = Save::read(text)?;
                Ok(Loaded {
                    session: save.resume(game, &setup.params)?,
                    computer: save.computer,
                    level: save.level,
                })
            }
        }
    };
    load().map_err(|refusal| in_file(refusal, path))
}

fn chosen(text: &str, number: Option<u64>) -> Result<record::Record<'_>, Refusal> {
    if let Some(record) =
        number.and_then(|number| Records::new(text).nth(usize::try_from(number).ok()?.checked_sub(1)?))
    {
        return record;
    }
    let mut records = Records::new(text);
    let first = records.next().ok_or_else(|| text!("the file holds no game", "в файле нет партий"))?;
    match 1 + records.count() {
        1 if number.is_none() => first,
        count => first.and(Err(text!(
            "choose a game with --game, from 1 to {count}, or read them all with --input",
            "выберите партию через --game, от 1 до {count}, или прочитайте все через --input"
        )
        .into())),
    }
}

/// Refuses a file whose replacement would lose something: only a sound save of the same game may go,
/// or a record that holds nothing but moves.
pub fn check_target(game: &dyn AnyGame, path: &Path) -> Result<(), Refusal> {
    let name = game.info().name;
    if files::has_extension(path, &["pgn", "pdn"]) && format_of(game, path).is_none() {
        return Err(in_file(
            text!(
                "{name} is not kept in this format; name the file .json",
                "{name} в этом формате не хранится; назовите файл .json"
            )
            .into(),
            path,
        ));
    }
    if path.metadata().is_err() || path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
        return Ok(());
    }
    let text =
        Stream::open(path, encoding_rs::UTF_8).and_then(|mut stream| whole(&mut stream).map(str::to_owned));
    let is_replaceable = text.is_ok_and(|text| match format_of(game, path) {
        Some(format) => {
            let replayed =
                chosen(&text, None).and_then(|record| record.replay(game, format, &Setup::usual(0)));
            replayed.is_ok_and(|session| session.annotations().is_bare())
        }
        None => Save::read(&text).and_then(|save| save.resume(game, &Setup::usual(0).params)).is_ok(),
    });
    if is_replaceable {
        return Ok(());
    }
    let reason = text!(
        "this file holds something else than a game of {name} that olymp saved, so it is left alone; choose another name",
        "в этом файле не только сохранённая в olymp игра {name}, поэтому он не тронут; выберите другое имя"
    );
    Err(in_file(reason.into(), path))
}

pub fn save(table: &Table, path: &Path) -> Result<(), Failure> {
    let has_opponent = table.game.offer().opponent.is_some();
    files::write_atomically(path, |file| match format_of(table.game, path) {
        Some(format) => file.write_all(record::write(&*table.session, format).as_bytes()),
        None => {
            let save = Save::of(
                &*table.session,
                has_opponent.then_some(table.computer),
                has_opponent.then_some(table.effort.level),
            );
            serde_json::to_writer_pretty(&mut *file, &save)?;
            writeln!(file)
        }
    })
}

/// Where the view's game is kept.
pub struct Shelf {
    /// Written again when the view ends.
    pub kept_in: Option<PathBuf>,
    pub suggested: String,
}

impl Keeper for Shelf {
    fn name(&self) -> String {
        self.kept_in.as_ref().map_or_else(|| self.suggested.clone(), |path| path.to_string_lossy().into())
    }

    fn keep(&mut self, table: &Table, name: &str) -> Result<Text, Text> {
        let path = Path::new(name);
        if self.kept_in.as_deref() != Some(path) {
            check_target(table.game, path).map_err(|refusal| refusal.reason)?;
        }
        save(table, path).map_err(|failure| failure.reason)?;
        self.suggested = name.to_owned();
        let path = shown(path);
        Ok(text!("Saved to {path}.", "Сохранено в {path}."))
    }
}

/// `chess.json`, or the first of `chess-2.json`, … that is free.
pub fn free_name(game: &dyn AnyGame) -> String {
    let name = game.info().name;
    let numbered = (2..).map(|number| format!("{name}-{number}.json"));
    [format!("{name}.json")]
        .into_iter()
        .chain(numbered)
        .find(|name| !Path::new(name).exists())
        .unwrap_or_default()
}
