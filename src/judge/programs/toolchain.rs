//! A language's compiler or interpreter, as it is installed on this machine.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Program;
use super::languages::Language;
use crate::ground::{Refusal, printable};
use crate::judge::process::{Limits, Runner};

/// Of a folder that also holds the user's own files, a confined program may read only these parts.
const LANGUAGE_PARTS: [&str; 4] = ["bin", "lib", "lib64", "pyvenv.cfg"];

/// A value for a placeholder in a command of the table.
pub enum Filling {
    /// Any number of words, for a placeholder that is a whole word.
    Words(Vec<OsString>),
    /// A part of a word.
    Part(OsString),
}

pub struct Toolchain {
    /// The tool's full path, and its flags.
    pub tool: Program,
    /// The file that the tool's path leads to.
    pub real: PathBuf,
    /// The language's own files.
    pub readable: Vec<PathBuf>,
}

impl Toolchain {
    /// Finds a tool and its files. No `private` folder is made readable.
    pub fn find(
        runner: &mut Runner,
        language: &Language,
        mut tool: Program,
        private: &[PathBuf],
    ) -> Result<Toolchain, Refusal> {
        let mut path = which::which(&tool.words[0]).map_err(|_| not_installed(&tool))?;
        tool.words[0] = path.clone().into();
        let mut homes = match &language.locate {
            Some(command) => located(runner, command, &tool)?,
            None => Vec::new(),
        };
        // A version manager's stand-in is slow, and needs files of its own, so it is passed by.
        let name = path.file_name().unwrap_or_default().to_owned();
        let mut behind = homes.iter().map(|home| home.join("bin").join(&name));
        if let Some(found) = behind.find(|found| found.is_file()) {
            tool.words[0] = found.clone().into();
            path = found;
        }
        let real = dunce::canonicalize(&path).unwrap_or(path);
        let runs_with = language.run.as_deref().and_then(shlex::split);
        let machine =
            runs_with.and_then(|words| dunce::canonicalize(which::which(&words[0]).ok()?).ok());
        let mut readable: Vec<PathBuf> = language.reads.iter().map(PathBuf::from).collect();
        for executable in [real.clone()].into_iter().chain(machine) {
            homes.extend(home_of(&executable));
            readable.push(executable);
        }
        let arguments = tool.words.iter().map(PathBuf::from);
        readable.extend(arguments.filter(|word| word.is_absolute() && word.is_file()));
        readable.extend(tool.mentioned.iter().filter(|file| file.is_file()).cloned());
        for home in homes {
            if private.iter().any(|folder| folder.starts_with(&home)) {
                readable.extend(LANGUAGE_PARTS.map(|part| home.join(part)));
            } else {
                readable.push(home);
            }
        }
        Ok(Toolchain {
            tool,
            real,
            readable,
        })
    }
}

fn not_installed(tool: &Program) -> Refusal {
    let name = printable(&tool.words[0].to_string_lossy());
    text!(
        "cannot start {name}: it is not installed, or not on the PATH",
        "не удаётся запустить {name}: программа не установлена или её нет в PATH"
    )
    .into()
}

/// The folders that a language's `locate` command prints.
fn located(runner: &mut Runner, command: &str, tool: &Program) -> Result<Vec<PathBuf>, Refusal> {
    let words = filled(command, &[("{tool}", Filling::Words(tool.words.clone()))]);
    let listing = runner.fresh_file("located");
    let program = Program {
        words,
        ..tool.clone()
    };
    runner.capture(&program, Limits::JURY, None, &listing)?;
    let listing = std::fs::read_to_string(listing).unwrap_or_default();
    let folders = listing.lines().map(PathBuf::from);
    Ok(folders
        .filter(|folder| folder.is_absolute() && folder.is_dir())
        .collect())
}

/// The folder that a tool was installed in, if the tool lies in its `bin`.
fn home_of(executable: &Path) -> Option<PathBuf> {
    let folder = executable
        .parent()
        .filter(|folder| folder.ends_with("bin"))?;
    folder.parent().map(Path::to_owned)
}

/// The words of a command of the table, with its placeholders filled.
pub fn filled(command: &str, fillings: &[(&str, Filling)]) -> Vec<OsString> {
    let mut words = Vec::new();
    for pattern in shlex::split(command).unwrap_or_default() {
        let mut word = OsString::new();
        let mut rest = pattern.as_str();
        while let Some(next) = rest.chars().next() {
            let found = fillings.iter().find(|(name, _)| rest.starts_with(name));
            match found {
                Some((_, Filling::Words(all))) => words.extend(all.iter().cloned()),
                Some((_, Filling::Part(part))) => word.push(part),
                None => word.push(next.to_string()),
            }
            rest = &rest[found.map_or(next.len_utf8(), |(name, _)| name.len())..];
        }
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}

/// The name of the file that a compiler is to make.
pub fn program_name() -> String {
    format!("solution{EXE_SUFFIX}")
}
