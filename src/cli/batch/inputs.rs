//! From the paths of `--input` to the files to read.

use std::path::{Path, PathBuf};

use super::Format;
use crate::cli::files::{ANSWER_EXTENSIONS, has_extension, listed};
use crate::cli::stream::is_stdin;
use crate::ground::Refusal;

/// One file to read, or stdin.
pub struct Input {
    pub path: PathBuf,
    pub is_json: bool,
    /// Why a folder gave no files. It is reported in the folder's turn, so that the rest still run.
    pub(super) fault: Option<Refusal>,
}

impl Input {
    pub(super) fn name(&self) -> String {
        if is_stdin(&self.path) {
            "stdin".into()
        } else {
            self.path.to_string_lossy().into()
        }
    }
}

pub(super) fn list(paths: &[PathBuf], format: Option<Format>) -> Vec<Input> {
    let input = |path: PathBuf, fault| {
        let is_json = format.map_or_else(
            || has_extension(&path, &["json", "jsonl"]),
            |format| format == Format::Json,
        );
        Input {
            path,
            is_json,
            fault,
        }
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
    let mut files = listed(folder)?;
    files.retain(|file| !has_extension(file, &ANSWER_EXTENSIONS));
    if files.is_empty() {
        return Err(text!(
            "the folder has no input files (answers, hidden files and subfolders are left out)",
            "в папке нет входных файлов (ответы, скрытые файлы и вложенные папки не читаются)"
        )
        .into());
    }
    Ok(files)
}
