//! A command that is typed in one folder and runs in another.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf, is_separator};

use crate::disk::has_extension;
use crate::ground::{Refusal, quote};
use crate::judge::process::Confinement;

/// The file that a program reads when it does not use stdin.
pub const INPUT_FILE: &str = "input.txt";
/// The file that a program writes when it does not use stdout.
pub const OUTPUT_FILE: &str = "output.txt";
const SOURCE_EXTENSIONS: [&str; 8] = ["py", "cpp", "pas", "sh", "js", "jar", "rb", "java"];
/// Besides white space, these may stand next to a file's name inside a word of a command.
const NAME_DELIMITERS: &str = "/=:;<>|&()'\"";

/// A command that can be run from any folder.
#[derive(Clone, Default)]
pub struct Program {
    /// The executable and its arguments.
    pub words: Vec<OsString>,
    /// Files of the user's folder that the words mention, as in `java Main` or `sh -c 'python3
    /// a.py'`. The test's folder gets a link to each.
    pub mentioned: Vec<PathBuf>,
    /// What it is kept to, if olymp has built it from a pupil's source.
    pub confinement: Option<Confinement>,
    /// Variables that it gets, besides the user's own.
    pub environment: BTreeMap<String, String>,
    /// The memory that its language's machine may take beyond the limit.
    pub extra_memory_mb: f64,
}

/// Whether this names the input or the output file, which each test has afresh.
fn is_test_file(name: &OsStr) -> bool {
    let name = Path::new(name)
        .strip_prefix(".")
        .unwrap_or(name.as_ref())
        .as_os_str();
    name.eq_ignore_ascii_case(INPUT_FILE) || name.eq_ignore_ascii_case(OUTPUT_FILE)
}

impl Program {
    /// Takes a command as it was typed in `folder`, and makes its paths absolute. It refuses what
    /// would only be a runtime error on every test.
    pub fn typed_in(folder: &Path, typed: &[OsString]) -> Result<Program, Refusal> {
        let mut program = Program::default();
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
        for (index, word) in typed.iter().enumerate() {
            let text = word.to_string_lossy();
            let path = folder.join(word);
            let is_executable = index == 0;
            let is_path = if is_executable {
                text.contains(is_separator)
            } else {
                (text.contains(is_separator) || text.contains('.')) && path.exists()
            };
            check_word(index, &text, &path, is_path)?;
            if is_path && !is_test_file(word) {
                program.words.push(path.into());
                continue;
            }
            for name in &names {
                if !is_executable && mentions(&text, name) && !is_test_file(name) {
                    program.mentioned.push(folder.join(name));
                }
            }
            // Finding the executable once saves a search of the PATH on every test.
            let found = is_executable.then(|| which::which(word).ok()).flatten();
            program
                .words
                .push(found.map_or_else(|| word.clone(), OsString::from));
        }
        // A Java class needs the other classes of its source, whatever they are named.
        let is_class = |file: &PathBuf| has_extension(file, &["class"]);
        if program.mentioned.iter().any(is_class) {
            let files = names.iter().map(|name| folder.join(name));
            program.mentioned.extend(files.filter(is_class));
        }
        program.mentioned.sort();
        program.mentioned.dedup();
        Ok(program)
    }

    /// The same command with more words at its end.
    pub fn with(&self, more: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        let mut program = self.clone();
        program.words.extend(more.into_iter().map(Into::into));
        program
    }

    /// A command of exactly these words.
    pub fn of_words(words: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        Program::default().with(words)
    }
}

/// Refuses a source file in place of the executable, and a missing one as its first argument.
fn check_word(index: usize, word: &str, path: &Path, is_path: bool) -> Result<(), Refusal> {
    if !has_extension(path, &SOURCE_EXTENSIONS) {
        return Ok(());
    }
    let is_script = || is_path && starts_with_an_interpreter(path);
    if index == 0 && path.is_file() && !is_script() {
        return Err(text!(
            "{file} is a source file; give it without --, and olymp builds it, or name what runs \
             it, as in -- python3 a.py",
            "{file} — исходный текст; укажите его без --, и olymp соберёт его сам, или укажите, \
             чем его запускать, например -- python3 a.py",
            file = quote(word)
        )
        .into());
    }
    if index == 1 && !path.exists() && !word.starts_with('-') {
        return Err(text!(
            "there is no file {file}",
            "файла {file} нет",
            file = quote(word)
        )
        .into());
    }
    Ok(())
}

/// Whether a word of a command names this file. A Java class or a Python module is also named
/// without its extension.
fn mentions(word: &str, file_name: &OsStr) -> bool {
    let name = file_name.to_string_lossy();
    let is_module = name.ends_with(".class") || name.ends_with(".py");
    let module = name.split(['.', '$']).next().filter(|_| is_module);
    word.split(|c: char| c.is_whitespace() || NAME_DELIMITERS.contains(c))
        .any(|part| part == name || Some(part) == module)
}

fn starts_with_an_interpreter(script: &Path) -> bool {
    let mut start = [0; 2];
    std::fs::File::open(script)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && &start == b"#!"
}
