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
use crate::i18n::Text;
use crate::impartial::grundy::{Rule, Value, checkpoint};
use crate::refusal::Refusal;

/// A run that is killed loses at most this much, or 20 times as long as a save takes.
const INTERVAL: Duration = Duration::from_secs(2);
const INTERVALS_TO_A_SAVE: u32 = 20;
/// What shells give for Ctrl-C.
const INTERRUPTED: u8 = 130;

pub struct Keeper<'a> {
    path: &'a Path,
    rule: &'a Rule,
    saved: usize,
    next_save: Instant,
    is_interrupted: Arc<AtomicBool>,
    failure: Option<Failure>,
}

impl<'a> Keeper<'a> {
    pub fn new(path: &'a Path, rule: &'a Rule) -> Keeper<'a> {
        Keeper {
            path,
            rule,
            saved: 0,
            next_save: Instant::now() + INTERVAL,
            is_interrupted: Arc::default(),
            failure: None,
        }
    }

    /// The saved values. A new file is written at once, so that a bad path shows before the work.
    pub fn resume(&mut self) -> anyhow::Result<Vec<Value>> {
        let values = match File::open(self.path) {
            Ok(file) => checkpoint::read(self.rule, &mut BufReader::new(file)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(self.save(&[0]).map(|()| vec![0])?),
            Err(error) => Err(cannot_read(&error)),
        };
        let values = values.map_err(|refusal| refusal.within(Text::same(shown(self.path))))?;
        self.saved = values.len();
        for signal in [SIGINT, SIGTERM] {
            // The second Ctrl-C does not wait for the save.
            signal_hook::flag::register_conditional_default(signal, self.is_interrupted.clone())?;
            signal_hook::flag::register(signal, self.is_interrupted.clone())?;
        }
        Ok(values)
    }

    fn save(&mut self, values: &[Value]) -> Result<(), Failure> {
        let start = Instant::now();
        if values.len() > self.saved {
            write_atomically(self.path, |out| checkpoint::write(self.rule, values, out))?;
            self.saved = values.len();
        }
        self.next_save = Instant::now() + INTERVAL.max(start.elapsed() * INTERVALS_TO_A_SAVE);
        Ok(())
    }

    /// Stops the run if it must; [`Keeper::finish`] then says why.
    pub fn watch(&mut self, values: &[Value]) -> Result<(), Refusal> {
        if Instant::now() >= self.next_save {
            self.failure = self.save(values).err();
        }
        let must_stop = self.failure.is_some() || self.is_interrupted.load(Ordering::Relaxed);
        if must_stop { Err(Text::default().into()) } else { Ok(()) }
    }

    pub fn finish(&mut self, values: &[Value]) -> Result<(), Failure> {
        self.failure.take().map_or_else(|| self.save(values), Err)?;
        // From here on, Ctrl-C ends olymp at once.
        if !self.is_interrupted.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let (heap, path) = (values.len() - 1, shown(self.path));
        let message = text!(
            "interrupted at heap {heap} and saved in {path}; the same command goes on from there",
            "счёт прерван на куче {heap} и сохранён в {path}; та же команда продолжит его"
        );
        Err(Failure { code: INTERRUPTED, ..Failure::other(message) })
    }
}
