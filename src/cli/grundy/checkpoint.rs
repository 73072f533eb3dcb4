//! Keeps the checkpoint of a long computation on disk.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::archive::{ValuesFile, read_shared};
use crate::cli::failure::Failure;
use crate::cli::files::{cannot_write, shown, write_atomically};
use crate::cli::interrupt::{INTERRUPTED, note_endings};
use crate::cli::stream::cannot_read;
use crate::ground::{Refusal, Text, Work};
use crate::impartial::grundy::checkpoint::{self, Header, Saved};
use crate::impartial::grundy::{Analysis, Calculator, Need, Params, Rule, Store, Values};

/// A run that is killed loses at most this much, or 20 times as long as a save takes.
const INTERVAL: Duration = Duration::from_secs(2);
const INTERVALS_TO_A_SAVE: u32 = 20;

/// Answers from the checkpoint at `path`, and keeps it up to date.
pub fn analyse(
    calculator: &Calculator,
    params: &Params,
    path: &Path,
    work: &Work,
) -> anyhow::Result<Analysis> {
    let mut file = CheckpointFile {
        path,
        next_save: Instant::now() + INTERVAL,
        is_interrupted: Arc::default(),
        failure: None,
    };
    let analysis = calculator.analyse(params, Some(&mut file), work);
    match file.failure {
        Some(failure) => Err(failure.into()),
        None => Ok(analysis?),
    }
}

struct CheckpointFile<'a> {
    path: &'a Path,
    next_save: Instant,
    is_interrupted: Arc<AtomicBool>,
    /// Why the computation was stopped, if it was.
    failure: Option<Failure>,
}

impl CheckpointFile<'_> {
    /// Remembers the failure, and gives the refusal that stops the engine.
    fn stop(&mut self, failure: Failure) -> Refusal {
        self.failure = Some(failure);
        Refusal::cancelled()
    }

    /// What an open file says that it holds. Other runs may share it, so it must be locked.
    fn header(&self, rule: &Rule, file: &File) -> Result<Header, Refusal> {
        checkpoint::header(rule, &mut BufReader::new(file)).map_err(|_| {
            let path = shown(self.path);
            text!(
                "{path} is no longer a checkpoint of this game, so it is left alone",
                "{path} — уже не контрольная точка этой игры, поэтому файл не тронут"
            )
            .into()
        })
    }

    /// The file as it now is, with its header; `None` if there is none.
    fn look(&mut self, rule: &Rule) -> Result<Option<(File, Header)>, Refusal> {
        let Ok(file) = File::open(self.path) else {
            return Ok(None);
        };
        let header = read_shared(&file, |file| self.header(rule, file))
            .map_err(|error| self.unwritten(&error))?;
        Ok(Some((file, header?)))
    }

    fn unwritten(&mut self, error: &io::Error) -> Refusal {
        self.stop(cannot_write(self.path, error))
    }

    /// Brings the file up to these values, unless it has as many.
    fn save(&mut self, rule: &Rule, values: &Values) -> Result<(), Refusal> {
        let start = Instant::now();
        let header = self.look(rule)?.map(|(_, header)| header);
        match header {
            Some(header) if header.count() >= values.len() => {}
            Some(Header::Current(_)) => self.append(rule, values)?,
            _ => self.rewrite(rule, values)?,
        }
        self.next_save = Instant::now() + INTERVAL.max(start.elapsed() * INTERVALS_TO_A_SAVE);
        Ok(())
    }

    /// Adds to the file the values that it does not have.
    fn append(&mut self, rule: &Rule, values: &Values) -> Result<(), Refusal> {
        let opened = File::options().read(true).write(true).open(self.path);
        let locked = opened.and_then(|file| file.lock().map(|()| file));
        let mut file = locked.map_err(|error| self.unwritten(&error))?;
        let Header::Current(mut contents) = self.header(rule, &file)? else {
            return Ok(());
        };
        // The values must be on the disk before the header says so.
        let written = contents
            .append(values, &mut file)
            .and_then(|()| file.sync_data())
            .and_then(|()| contents.commit(&mut file));
        written.map_err(|error| self.unwritten(&error))
    }

    /// Makes the file, or replaces one of an older version.
    fn rewrite(&mut self, rule: &Rule, values: &Values) -> Result<(), Refusal> {
        // Another run may get further while this one writes, so the file is looked at again.
        let mut is_wanted = Ok(true);
        let written = write_atomically(self.path, |out| {
            checkpoint::write(rule, values, out)?;
            let now = self.look(rule);
            is_wanted = now.map(|it| it.is_none_or(|(_, header)| header.count() < values.len()));
            match is_wanted {
                Ok(true) => Ok(()),
                _ => Err(ErrorKind::AlreadyExists.into()),
            }
        });
        if is_wanted? {
            written.map_err(|failure| self.stop(failure))?;
        }
        Ok(())
    }

    /// Checks the whole file, and takes from it what is needed.
    fn load(&self, rule: &Rule, file: File, need: Need) -> Result<Values, Refusal> {
        let saved = read_shared(&file, |file| {
            checkpoint::read(rule, &mut BufReader::new(file))
        })
        .map_err(|error| cannot_read(&error))?;
        match saved? {
            Saved::Version1(values) => Ok(Values::from(values).keeping(need.at_an_end)),
            Saved::Current(contents) => {
                let count = contents.count.min(need.count);
                let archive = ValuesFile::archive(file, contents, self.path.to_owned());
                Values::of_archive(archive, count, need.at_an_end)
            }
        }
    }
}

impl Store for CheckpointFile<'_> {
    /// A new file is written at once, so that a bad path shows before the work.
    fn resume(&mut self, rule: &Rule, need: Need) -> Result<Values, Refusal> {
        let values = match File::open(self.path) {
            Ok(file) => self.load(rule, file, need),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let values = Values::default().keeping(need.at_an_end);
                self.save(rule, &values).map(|()| values)
            }
            Err(error) => Err(cannot_read(&error)),
        };
        let values = values.map_err(|refusal| refusal.within(Text::same(shown(self.path))))?;

        // The second Ctrl-C does not wait for the save.
        note_endings(&self.is_interrupted)
            .map_err(|error| self.stop(Failure::of(&error.into())))?;
        Ok(values)
    }

    fn watch(&mut self, rule: &Rule, values: &mut Values) -> Result<(), Refusal> {
        if Instant::now() >= self.next_save || values.is_crowded() {
            self.save(rule, values)?;
        }
        if values.is_crowded()
            && let Some((file, Header::Current(contents))) = self.look(rule)?
            && contents.count >= values.len()
        {
            values.move_middle(ValuesFile::archive(file, contents, self.path.to_owned()));
        }
        if self.is_interrupted.load(Ordering::Relaxed) {
            return Err(Refusal::cancelled());
        }
        Ok(())
    }

    fn finish(&mut self, rule: &Rule, values: &Values) -> Result<(), Refusal> {
        if self.failure.is_some() {
            return Err(Refusal::cancelled());
        }
        self.save(rule, values)?;
        // From here on, Ctrl-C ends olymp at once.
        if !self.is_interrupted.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let heap = values.len() - 1;
        let path = shown(self.path);
        let message = text!(
            "interrupted at heap {heap} and saved in {path}; the same command goes on from there",
            "счёт прерван на куче {heap} и сохранён в {path}; та же команда продолжит его"
        );
        Err(self.stop(Failure {
            code: INTERRUPTED,
            ..Failure::other(message)
        }))
    }
}
