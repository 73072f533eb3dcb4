//! The best scores, in the user's data folder. No trouble with the file ever spoils a game.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::cli::files;
use crate::games::arcade::Playthrough;
use crate::ground::Text;
use crate::tui::{Ending, Scoreboard};

const FORMAT: &str = "olymp scores";
const VERSION: u64 = 1;

#[derive(Deserialize, Serialize)]
struct File {
    format: String,
    version: u64,
    /// The best score under each game's name and flags, since those change what a score is worth.
    best: BTreeMap<String, u64>,
}

/// The best scores that are known, and where they are kept.
pub struct Scores {
    path: Option<PathBuf>,
    best: BTreeMap<String, u64>,
    /// What to say once the view has ended.
    pub trouble: Option<Text>,
    /// Whether the disk has refused a new best score.
    is_unwritten: bool,
}

fn key(run: &dyn Playthrough) -> String {
    let flags = run
        .setup()
        .params
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| format!(" {name}={value}").replace('"', ""));
    run.info().name.to_owned() + &flags.collect::<String>()
}

impl Scores {
    pub fn open() -> Scores {
        let path = files::data_folder().map(|folder| folder.join("scores.json"));
        let mut scores = Scores {
            path,
            best: BTreeMap::new(),
            trouble: None,
            is_unwritten: false,
        };
        if let Err(trouble) = scores.read() {
            scores.trouble = Some(trouble);
        }
        scores
    }

    /// Takes in the file's scores. Fails if the file must not be replaced.
    fn read(&mut self) -> Result<(), Text> {
        let Some(path) = self.path.as_ref().filter(|path| path.exists()) else {
            return Ok(());
        };
        let name = files::shown(path);
        let unreadable = || {
            text!(
                "{name} cannot be read, so no score is kept.",
                "{name} не читается, поэтому рекорды не записаны."
            )
        };
        let bytes = std::fs::read(path).map_err(|_| unreadable())?;
        let value: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if value["format"] == FORMAT && value["version"].as_u64() > Some(VERSION) {
            return Err(text!(
                "{name} is from a newer olymp, so no score is kept.",
                "{name} записан более новым olymp, поэтому рекорды не записаны."
            ));
        }
        if let Some(file) = serde_json::from_value::<File>(value)
            .ok()
            .filter(|file| file.format == FORMAT)
        {
            for (key, score) in file.best {
                self.raise(key, score);
            }
            return Ok(());
        }
        let aside = (1..)
            .map(|number| path.with_extension(format!("damaged-{number}.json")))
            .find(|aside| !aside.exists())
            .unwrap_or_default();
        std::fs::rename(path, &aside).map_err(|_| unreadable())?;
        let aside = files::shown(&aside);
        self.trouble = Some(text!(
            "The file of best scores was damaged. It is now {aside}.",
            "Файл рекордов был повреждён. Теперь он называется {aside}."
        ));
        Ok(())
    }

    /// The exit code of a view that has ended so. A score that could not be written is a failure.
    pub fn exit_code(&self, ending: Ending) -> u8 {
        ending.exit_code().max(self.is_unwritten.into())
    }

    fn raise(&mut self, key: String, score: u64) {
        let best = self.best.entry(key).or_default();
        *best = score.max(*best);
    }

    fn write(&mut self) -> Result<(), Text> {
        // Another olymp may have set a score meanwhile.
        self.read()?;
        let Some(path) = &self.path else {
            return Ok(());
        };
        self.is_unwritten = true;
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)
                .map_err(|error| files::cannot_write(path, &error).reason)?;
        }
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            best: self.best.clone(),
        };
        files::write_json(path, &file).map_err(|failure| failure.reason)?;
        self.is_unwritten = false;
        Ok(())
    }
}

impl Scoreboard for Scores {
    fn best(&self, run: &dyn Playthrough) -> Option<u64> {
        self.best.get(&key(run)).copied()
    }

    fn submit(&mut self, run: &dyn Playthrough) {
        if let Some(score) = run
            .score()
            .filter(|&score| score > self.best(run).unwrap_or(0))
        {
            self.raise(key(run), score);
            if let Err(trouble) = self.write() {
                self.trouble = Some(trouble);
            }
        }
    }
}
