//! `--out-dir`: where each answer goes, and what must not be overwritten.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::cli::batch::Input;
use crate::cli::files::{cannot_write, resolved, shown};
use crate::cli::stream::is_stdin;
use crate::ground::Refusal;

/// The file for the answer to this input. `01.in` and `01.txt` give `01.out`; in `test.01`, the
/// number is part of the name.
pub fn target(folder: &Path, input: &Path) -> PathBuf {
    let is_numbered = input
        .extension()
        .is_some_and(|extension| extension.as_encoded_bytes().iter().all(u8::is_ascii_digit));
    let name = if is_numbered {
        input.file_name()
    } else {
        input.file_stem()
    };
    folder
        .join(name.unwrap_or_default())
        .with_added_extension("out")
}

/// Checks every target, and only then makes the folder.
pub fn prepare(folder: &Path, inputs: &[Input]) -> anyhow::Result<()> {
    check(folder, inputs).map_err(|refusal| refusal.in_parameter("out-dir"))?;
    Ok(std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?)
}

fn check(folder: &Path, inputs: &[Input]) -> Result<(), Refusal> {
    if inputs.is_empty()
        || inputs
            .iter()
            .any(|input| input.is_json || is_stdin(&input.path))
    {
        return Err(text!(
            "answers are named after their files, so it needs --input with files in the \
             contest's format",
            "ответы называются по именам файлов, поэтому нужен --input с файлами в \
             формате олимпиады"
        )
        .into());
    }
    let real_inputs: HashSet<PathBuf> = inputs.iter().map(|input| resolved(&input.path)).collect();
    let mut owners = HashMap::new();
    for Input { path, .. } in inputs {
        let target = target(folder, path);
        let real_target = resolved(&target);
        let name = shown(&target);
        let has_test_beside = || {
            let beside = real_target.with_file_name(path.file_name().unwrap_or_default());
            [beside, real_target.with_extension("in")]
                .iter()
                .any(|test| test.exists())
        };
        if real_inputs.contains(&real_target) || target.exists() && has_test_beside() {
            return Err(text!(
                "{name} is an input, or the answer that lies beside one; choose another folder",
                "{name} — это входной файл или лежащий рядом с ним ответ; выберите другую папку"
            )
            .into());
        }
        if let Some(other) = owners.insert(real_target, path) {
            let first = shown(other);
            let second = shown(path);
            return Err(text!(
                "both {first} and {second} would be answered in {name}; run them apart",
                "ответы для {first} и {second} попали бы в один файл {name}; \
                 запустите их по отдельности"
            )
            .into());
        }
    }
    Ok(())
}
