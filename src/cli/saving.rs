//! Writing a file whole or not at all, so that it stays the same file to everyone who uses it.
//!
//! The new bytes usually go into a nameless file, which then takes the old one's place. Where that
//! would change the file's owner or group, or split its hard links, the old file is written over,
//! as Vim does.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::failure::{Failure, cause};
use super::files::{resolved, shown};
use crate::tui::editor::Stamp;

/// Where the new bytes go.
enum Target {
    /// A new file that takes the name once it is complete.
    Beside(AtomicWriteFile),
    /// The old file itself, opened but not yet changed.
    InPlace(File),
}

/// A file's stamp, or `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    path.metadata().ok().map(|found| Stamp {
        modified: found.modified().ok(),
        length: found.len(),
    })
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let path = shown(path);
    Failure::other(text!(
        "cannot write {path}: {why}",
        "не удаётся записать {path}: {why}",
        why = cause(error)
    ))
}

/// Fails as writing the file would, and changes nothing. Call it before the work that fills the
/// file.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    open(path)
        .map(drop)
        .map_err(|error| cannot_write(path, &error))
}

/// Writes a file whole or, if anything fails, leaves the old one as it was.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let written = open(path).and_then(|target| match target {
        Target::Beside(file) => {
            let mut file = BufWriter::new(file);
            fill(&mut file)?;
            file.into_inner()?.commit()
        }
        Target::InPlace(mut file) => {
            let mut bytes = Vec::new();
            fill(&mut bytes)?;
            write_over(&mut file, path, &bytes)
        }
    });
    written.map_err(|error| cannot_write(path, &error))
}

pub fn write_json(path: &Path, value: &impl serde::Serialize) -> Result<(), Failure> {
    write_atomically(path, |file| {
        serde_json::to_writer_pretty(&mut *file, value)?;
        writeln!(file)
    })
}

fn open(path: &Path) -> io::Result<Target> {
    let old = match path.metadata() {
        Ok(old) => old,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return AtomicWriteFile::open(resolved(path)).map(Target::Beside);
        }
        Err(error) => return Err(error),
    };
    if old.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // A device must not be replaced, and even the superuser means a read-only file to stay.
    if !old.is_file() || old.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A rename needs no right to the file itself, so that right is tried here.
    let file = OpenOptions::new().write(true).open(path)?;
    match AtomicWriteFile::open(resolved(path)) {
        Ok(new) if can_stand_for(&new.as_file().metadata()?, &old) => Ok(Target::Beside(new)),
        Err(error) if error.kind() != ErrorKind::PermissionDenied => Err(error),
        _ => Ok(Target::InPlace(file)),
    }
}

/// Whether the new file can take the old one's place with no change of owner, group or links.
#[cfg(unix)]
fn can_stand_for(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && new.uid() == old.uid() && new.gid() == old.gid()
}

#[cfg(not(unix))]
fn can_stand_for(_new: &Metadata, _old: &Metadata) -> bool {
    true
}

/// Puts `bytes` in place of the file's own, and puts those back if that fails.
fn write_over(file: &mut File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = std::fs::read(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        // The old bytes still have their room on the disk, as the file has not been cut yet. The
        // first error is the one to tell.
        let _ = file.rewind().and_then(|()| file.write_all(&old));
        let _ = file.set_len(old.len() as u64);
        return written;
    }
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// Makes a write past the system's limit on a file's size an error, where it would kill the
/// program.
pub fn survive_the_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(false.into()),
    )?;
    Ok(())
}
