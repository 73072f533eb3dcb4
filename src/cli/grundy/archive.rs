//! Keeps the older values of a long computation in a file.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::cli::failure::cause;
use crate::cli::files::shown;
use crate::ground::{Refusal, RefusalKind, locked};
use crate::impartial::grundy::checkpoint::{self, Contents};
use crate::impartial::grundy::{Archive, Need, Rule, Store, Value, Values};

/// Reads a file that other runs may add to. It waits for one that is adding, and keeps the rest out.
pub fn read_shared<T>(file: &File, read: impl FnOnce(&File) -> T) -> io::Result<T> {
    file.lock_shared()?;
    let found = read(file);
    // What was read is sound either way, and Wine reports a failure here even when it has unlocked.
    let _ = file.unlock();
    Ok(found)
}

/// An open checkpoint, from which values are read in place.
pub struct ValuesFile {
    file: Mutex<File>,
    contents: Contents,
    /// What messages call it.
    path: PathBuf,
}

impl ValuesFile {
    pub fn archive(file: File, contents: Contents, path: PathBuf) -> Arc<dyn Archive> {
        Arc::new(ValuesFile {
            file: Mutex::new(file),
            contents,
            path,
        })
    }
}

impl Archive for ValuesFile {
    fn read(&self, heaps: Range<usize>) -> Result<Vec<Value>, Refusal> {
        let file = locked(&self.file);
        let values = read_shared(&file, |mut file| self.contents.read(&mut file, heaps));
        values.flatten().map_err(|error| {
            let path = shown(&self.path);
            let reason = text!(
                "cannot read the earlier values from {path}: {why}",
                "не удаётся прочитать прежние значения из {path}: {why}",
                why = cause(&error)
            );
            Refusal::from(reason).of_kind(RefusalKind::System)
        })
    }
}

/// The store of a long run that has no checkpoint: a temporary file, made only once it is needed.
#[derive(Default)]
pub struct Scratch(Option<(File, Contents)>);

impl Scratch {
    fn take_middle(&mut self, rule: &Rule, values: &mut Values) -> io::Result<()> {
        let (file, contents) = match &mut self.0 {
            Some(open) => open,
            none => none.insert((tempfile::tempfile()?, checkpoint::empty(rule))),
        };
        contents.append(values, file)?;
        let folder = std::env::temp_dir();
        values.move_middle(ValuesFile::archive(
            file.try_clone()?,
            contents.clone(),
            folder,
        ));
        Ok(())
    }
}

impl Store for Scratch {
    fn resume(&mut self, _: &Rule, need: Need) -> Result<Values, Refusal> {
        Ok(Values::default().keeping(need.at_an_end))
    }

    fn watch(&mut self, rule: &Rule, values: &mut Values) -> Result<(), Refusal> {
        if !values.is_crowded() {
            return Ok(());
        }
        self.take_middle(rule, values).map_err(|error| {
let folder = shown(&std::env::temp_dir());
            let reason = text!(
                "cannot keep the earlier values in {folder}: {why}; name a file on a disk with a \
                 byte or two free for each heap in --checkpoint",
                "не удаётся хранить прежние значения в {folder}: {why}; укажите в --checkpoint файл \
                 на диске, где свободно по байту или по два на каждую кучу",

                why = cause(&error)
            );
            Refusal::from(reason).of_kind(RefusalKind::System)
        })
    }

    fn finish(&mut self, _: &Rule, _: &Values) -> Result<(), Refusal> {
        Ok(())
    }
}
