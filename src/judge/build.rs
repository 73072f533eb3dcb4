//! From a pupil's source file to a program.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::runner::scratch_fault;
use super::{Limits, Program, Runner};
use crate::ground::{Refusal, Text};

const BUILDING: Limits = Limits {
    seconds: 30.0,
    memory_mb: 2048.0,
    output_mb: 512.0,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Cpp,
    Pascal,
}

/// For each language, its compiler or interpreter with any flags.
pub struct Tools(pub [Program; 3]);

pub enum Built {
    Ready(Program),
    /// With the line of the compiler's that says why.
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
        if let Some(program) = program.filter(|_| fault.is_none()) {
            return Ok(Built::Ready(program));
        }
        let said = usage.stderr + &String::from_utf8_lossy(&fs::read(stdout).unwrap_or_default());
        let complaint = said.lines().find(|line| {
            ["error:", "Error:", "Fatal:", "undefined reference"]
                .iter()
                .any(|word| line.contains(word))
        });
        let place = said
            .lines()
            .find_map(|line| line.trim().strip_prefix("File \"solution.py\", line "));
        let complaint = complaint.map(|line| {
            Text::same(place.map_or(line.into(), |number| format!("{name}:{number}: {line}")))
        });
        Ok(Built::Failed(complaint.or(fault).unwrap_or(text!(
            "no program came of it",
            "программа не получилась"
        ))))
    }
}
