//! What the editors need of a file system, of which they know nothing else.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::editors::Source;
use crate::ground::{Refusal, Text};

/// Differs once a file has been changed.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub modified: Option<SystemTime>,
    pub length: u64,
}

pub trait Disk {
    /// No file, and one that does not exist, are empty.
    fn read(&self, path: Option<&Path>, max_mb: u64) -> Result<Source, Refusal>;
    /// Whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Text>;
    /// `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;
    fn is_same(&self, one: &Path, other: &Path) -> bool;

    /// Puts work that could not be saved into a new recovery file.
    fn rescue(&self, work: Work, bytes: &[u8]) -> Result<PathBuf, Text>;
    /// The recovery files of this work, the newest first.
    fn recoveries(&self, work: Work) -> Vec<PathBuf>;
    fn read_recovery(&self, recovery: &Path) -> Result<Source, Refusal>;
    fn remove_recovery(&self, recovery: &Path);
}

/// A document's extension of its own, and its file if it has one.
pub type Work<'a> = (&'static str, Option<&'a Path>);
