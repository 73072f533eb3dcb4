//! From a pupil's source file to a program.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::runner::scratch_fault;
use super::{Limits, Program, Runner};
use crate::ground::{Refusal, Text};

/// The limits within which a compiler must finish.
const BUILDING: Limits = Limits {
    seconds: 30.0,
    memory_mb: 2048.0,
    output_mb: 512.0,
};
/// A line of a compiler's output that has one of these says why the build failed.
const ERROR_MARKERS: [&str; 4] = ["error:", "Error:", "Fatal:", "undefined reference"];

/// A language that the judge can build. Its number is its place in [`Tools`].
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Cpp,
    Pascal,
}

/// The compiler or interpreter of each [`Language`], with any flags.
pub struct Tools(pub [Program; 3]);

/// The result of building a source file.
pub enum Built {
    Ready(Program),
    /// The build failed, for the reason that the compiler gave.
    Failed(Text),
}

impl Language {
    /// A program that any working tool builds.
    pub fn simplest(self) -> &'static [u8] {
        match self {
            Language::Python => b"pass\n",
            Language::Cpp => b"int main() {}\n",
            Language::Pascal => b"begin end.\n",
        }
    }

    /// The language that a file's extension names, in either case.
    pub fn of(source: &Path) -> Option<Language> {
        match source.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Language::Python),
            "cpp" => Some(Language::Cpp),
            "pas" => Some(Language::Pascal),
            _ => None,
        }
    }
}

impl Runner {
    /// Builds a copy under a plain name, so that the pupil's folder is left as it is.
    pub fn build(
        &mut self,
        source: &[u8],
        language: Language,
        tools: &Tools,
    ) -> Result<Built, Refusal> {
        let folder = self.fresh_folder()?;
        let tool = &tools.0[language as usize];
        let (name, arguments): (_, &[&str]) = match language {
            Language::Python => ("solution.py", &["-m", "py_compile"]),
            Language::Cpp => ("solution.cpp", &["-o", "solution"]),
            Language::Pascal => ("solution.pas", &["-osolution"]),
        };
        fs::write(folder.join(name), source).map_err(scratch_fault)?;
        let building = tool.with(arguments.iter().chain([&name]).map(OsString::from));
        let (usage, stdout) = self.execute(&building, &folder, "", BUILDING)?;
        let program = match language {
            Language::Python => Some(tool.with([folder.join(name).into()])),
            _ => Some(folder.join("solution"))
                .filter(|built| built.is_file())
                .map(|built| Program::default().with([built.into()])),
        };
        let fault = usage.fault(BUILDING).map(|(_, reason)| reason);
        if fault.is_none()
            && let Some(program) = program
        {
            return Ok(Built::Ready(program));
        }
        let log = usage.stderr + &String::from_utf8_lossy(&fs::read(stdout).unwrap_or_default());
        let reason = first_error(&log, name)
            .or(fault)
            .unwrap_or(text!("no program came of it", "программа не получилась"));
        Ok(Built::Failed(reason))
    }
}

/// The first error in a compiler's log. Python gives the line number apart, so it is put in front.
fn first_error(log: &str, source_name: &str) -> Option<Text> {
    let error = log
        .lines()
        .find(|line| ERROR_MARKERS.iter().any(|marker| line.contains(marker)))?;
    let python_line = log
        .lines()
        .find_map(|line| line.trim().strip_prefix("File \"solution.py\", line "));
    Some(match python_line {
        Some(number) => Text::same(format!("{source_name}:{number}: {error}")),
        None => Text::same(error),
    })
}
