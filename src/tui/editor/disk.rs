//! What the editors need of a file system, of which they know nothing else.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::editors::Source;
use crate::ground::{Refusal, Text};

/// A file's time and length, which differ once it has been changed.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}

/// The files that the editors read and write, and their recovery files.
pub trait Disk {
    /// Opens a file of at most `max_mb`. With no path, or no such file, the source is empty.
    fn read(&self, path: Option<&Path>, max_mb: u64) -> Result<Source, Refusal>;
    /// Writes a file whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Text>;
    /// A file's stamp, or `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;
    /// Whether two paths lead to one file.
    fn is_same(&self, one: &Path, other: &Path) -> bool;
    /// The names in a folder. That of a folder ends in a separator.
    fn names_in(&self, folder: &Path) -> Vec<String>;
    /// Whether a person is at the keys, and not a script.
    fn is_attended(&self) -> bool;

    /// Puts work that could not be saved into a new recovery file.
    fn rescue(&self, key: RecoveryKey, bytes: &[u8]) -> Result<PathBuf, Text>;
    /// The recovery files of a document, the newest first.
    fn recoveries(&self, key: RecoveryKey) -> Vec<PathBuf>;
    fn read_recovery(&self, recovery: &Path) -> Result<Source, Refusal>;
    fn remove_recovery(&self, recovery: &Path);
}

/// What tells one document's recovery files from another's.
#[derive(Clone, Copy)]
pub struct RecoveryKey<'a> {
    /// The extension of the document's own format.
    pub extension: &'static str,
    /// The document's file, if it has one.
    pub path: Option<&'a Path>,
}
