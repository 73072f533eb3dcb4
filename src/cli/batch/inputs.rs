//! From the paths of `--input` to the files to read.

use std::path::{Path, PathBuf};

use super::Format;
use crate::cli::files::has_extension;
use crate::cli::stream::{cannot_read, is_stdin};
use crate::refusal::Refusal;

const ANSWER_EXTENSIONS: [&str; 3] = ["ans", "out", "a"];
/// Windows hides these by an attribute, not by a leading dot.
const HIDDEN_NAMES: [&str; 2] = ["Thumbs.db", "desktop.ini"];

pub struct Input {
    pub path: PathBuf,
    pub is_json: bool,
    /// Why a folder gave no files. It is reported in the folder's turn, so that the rest still run.
    pub(super) fault: Option<Refusal>,
}

impl Input {
    pub(super) fn name(&self) -> String {
        if is_stdin(&self.path) { "stdin".into() } else { self.path.to_string_lossy().into() }
    }
}

pub(super) fn list(paths: &[PathBuf], format: Option<Format>) -> Vec<Input> {
    let input = |path: PathBuf, fault| {
        let is_json =
            format.map_or_else(|| has_extension(&path, &["json", "jsonl"]), |format| format == Format::Json);
        Input { path, is_json, fault }
    };
    let mut inputs = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            inputs.push(input(path.clone(), None));
            continue;
        }
        match files_in(path) {
            Ok(files) => inputs.extend(files.into_iter().map(|file| input(file, None))),
            Err(fault) => inputs.push(input(path.clone(), Some(fault))),
        }
    }
    inputs
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| cannot_read(&error))?;
    files.retain(|file| !is_hidden(file) && !has_extension(file, &ANSWER_EXTENSIONS) && !file.is_dir());
    alphanumeric_sort::sort_path_slice(&mut files);
    if files.is_empty() {
        return Err(text!(
            "the folder has no input files (answers, hidden files and subfolders are left out)",
            "в папке нет входных файлов (ответы, скрытые файлы и вложенные папки не читаются)"
        )
        .into());
    }
    Ok(files)
}

fn is_hidden(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || HIDDEN_NAMES.contains(&name.as_ref())
}
