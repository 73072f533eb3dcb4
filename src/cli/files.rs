//! Writing files whole or not at all.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::failure::{Failure, cause};
use crate::i18n::printable;
use crate::refusal::Refusal;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Where a path really leads, if it exists.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    let path = shown(path);
    Failure::other(text!(
        "cannot write {path}: {why}",
        "не удаётся записать {path}: {why}",
        why = cause(error)
    ))
}

pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let write = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(resolved(path))?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| cannot_write(path, &error))
}

pub fn write_json(path: &Path, value: &impl serde::Serialize) -> Result<(), Failure> {
    write_atomically(path, |file| {
        serde_json::to_writer_pretty(&mut *file, value)?;
        writeln!(file)
    })
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// Refuses an output that is another file of the same command.
pub fn keep_apart(output: &Path, other: &Path) -> Result<(), Refusal> {
    if resolved(output) != resolved(other) {
        return Ok(());
    }
    let path = shown(output);
    Err(text!(
        "{path} would be overwritten, and the command also uses it; choose another name",
        "{path} был бы перезаписан, а он нужен этой же команде; выберите другое имя"
    )
    .into())
}

pub fn not_for_a_batch(flag: &str) -> Refusal {
    text!("one {flag} cannot serve a batch", "один {flag} не годится для пакета").into()
}
