//! A command that is typed in one folder and runs in another.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::ground::{Refusal, quote};

pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";
const SOURCES: [&str; 8] = ["py", "cpp", "pas", "sh", "js", "jar", "rb", "java"];

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    /// Files of the user's folder that the words mention, as in `java Main` or `sh -c 'python3
    /// a.py'`. The test's folder gets a link to each.
    pub mentioned: Vec<PathBuf>,
}

fn is_the_tests(name: &std::ffi::OsStr) -> bool {
    let name = Path::new(name)
        .strip_prefix(".")
        .unwrap_or(name.as_ref())
        .as_os_str();
    name.eq_ignore_ascii_case(INPUT_FILE) || name.eq_ignore_ascii_case(OUTPUT_FILE)
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        SOURCES
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
}

impl Program {
    /// Refuses what would only be a runtime error on every test.
    pub fn typed_in(folder: &Path, typed: &[OsString]) -> Result<Program, Refusal> {
        let mut program = Program::default();
        let entries = Vec::from_iter(
            folder
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.file_name()),
        );
        for (index, word) in typed.iter().enumerate() {
            let text = word.to_string_lossy();
            let path = folder.join(word);
            let is_path = if index == 0 {
                text.contains('/')
            } else {
                text.contains(['/', '.']) && path.exists()
            };
            if index == 0
                && is_source(&path)
                && path.is_file()
                && !(is_path && starts_with_an_interpreter(&path))
            {
                return Err(text!(
                    "{it} is a source file; name what runs it, as in -- python3 a.py, or \
                     build it first",
                    "{it} — исходный текст; укажите, чем его запускать, например -- python3 a.py, \
                     или сначала соберите",
                    it = quote(&text)
                )
                .into());
            } else if index == 1 && is_source(&path) && !path.exists() && !text.starts_with('-') {
                return Err(
                    text!("there is no file {it}", "файла {it} нет", it = quote(&text)).into(),
                );
            } else if is_path && !is_the_tests(word) {
                program.words.push(path.into());
                continue;
            }
            let parts = Vec::from_iter(
                text.split(|c: char| c.is_whitespace() || "/=:;<>|&()'\"".contains(c)),
            );
            let is_mentioned = |name: &&OsString| {
                let name = name.to_string_lossy();
                let stem = name
                    .split(['.', '$'])
                    .next()
                    .filter(|_| name.ends_with(".class") || name.ends_with(".py"));
                index > 0 && parts.iter().any(|&part| part == name || Some(part) == stem)
            };
            program.mentioned.extend(
                entries
                    .iter()
                    .filter(is_mentioned)
                    .filter(|name| !is_the_tests(name))
                    .map(|name| folder.join(name)),
            );
            program.words.push(word.clone());
        }
        program.mentioned.sort();
        program.mentioned.dedup();
        Ok(program)
    }

    pub fn with(&self, more: impl IntoIterator<Item = OsString>) -> Program {
        Program {
            words: self.words.iter().cloned().chain(more).collect(),
            mentioned: self.mentioned.clone(),
        }
    }
}

fn starts_with_an_interpreter(script: &Path) -> bool {
    let mut start = [0; 2];
    std::fs::File::open(script)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && &start == b"#!"
}
