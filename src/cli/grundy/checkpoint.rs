//! Keeps the checkpoint of a long computation on disk.

use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cli::failure::Failure;
use crate::cli::files::{shown, write_atomically};
use crate::cli::stream::cannot_read;
use crate::ground::{Refusal, Text, Work};
use crate::impartial::grundy::{Analysis, Calculator, Params, Rule, Store, Value, checkpoint};

/// A run that is killed loses at most this much, or 20 times as long as a save takes.
const INTERVAL: Duration = Duration::from_secs(2);
const INTERVALS_TO_A_SAVE: u32 = 20;
/// What shells give for Ctrl-C.
const INTERRUPTED: u8 = 130;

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

    /// Whether the file now holds fewer values than these. Other runs may share it.
    fn is_behind(&self, rule: &Rule, values: &[Value]) -> Result<bool, Refusal> {
        let Ok(file) = File::open(self.path) else {
            return Ok(true);
        };
        let held = checkpoint::length(rule, &mut BufReader::new(file)).ok_or_else(|| {
            let path = shown(self.path);
            text!(
                "{path} is no longer a checkpoint of this game, so it is left alone",
                "{path} — уже не контрольная точка этой игры, поэтому файл не тронут"
            )
        })?;
        Ok(held < values.len())
    }

    fn save(&mut self, rule: &Rule, values: &[Value]) -> Result<(), Refusal> {
        let start = Instant::now();
        if self.is_behind(rule, values)? {
            // Another run may get further while this one writes, so the file is looked at again.
            let mut is_wanted = Ok(true);
            let written = write_atomically(self.path, |out| {
                checkpoint::write(rule, values, out)?;
                is_wanted = self.is_behind(rule, values);
                match is_wanted {
                    Ok(true) => Ok(()),
                    _ => Err(ErrorKind::AlreadyExists.into()),
                }
            });
            if is_wanted? {
                written.map_err(|failure| self.stop(failure))?;
            }
        }
        self.next_save = Instant::now() + INTERVAL.max(start.elapsed() * INTERVALS_TO_A_SAVE);
        Ok(())
    }

    fn listen_for_signals(&self) -> std::io::Result<()> {
        for signal in [SIGINT, SIGTERM] {
            // The second Ctrl-C does not wait for the save.
            signal_hook::flag::register_conditional_default(signal, self.is_interrupted.clone())?;
            signal_hook::flag::register(signal, self.is_interrupted.clone())?;
        }
        Ok(())
    }
}

impl Store for CheckpointFile<'_> {
    /// A new file is written at once, so that a bad path shows before the work.
    fn resume(&mut self, rule: &Rule) -> Result<Vec<Value>, Refusal> {
        let values = match File::open(self.path) {
            Ok(file) => checkpoint::read(rule, &mut BufReader::new(file)),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.save(rule, &[0]).map(|()| vec![0])
            }
            Err(error) => Err(cannot_read(&error)),
        };
        let values = values.map_err(|refusal| refusal.within(Text::same(shown(self.path))))?;

        self.listen_for_signals()
            .map_err(|error| self.stop(Failure::of(&error.into())))?;
        Ok(values)
    }

    fn watch(&mut self, rule: &Rule, values: &[Value]) -> Result<(), Refusal> {
        if Instant::now() >= self.next_save {
            self.save(rule, values)?;
        }
        if self.is_interrupted.load(Ordering::Relaxed) {
            return Err(Refusal::cancelled());
        }
        Ok(())
    }

    fn finish(&mut self, rule: &Rule, values: &[Value]) -> Result<(), Refusal> {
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
