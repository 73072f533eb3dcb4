//! `judge gen` and `judge export`: tests for other judges.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::Named;
use crate::cli::failure::tell;
use crate::cli::help::examples;
use crate::cli::{Globals, files, seed_or_drawn};
use crate::ground::{Refusal, help};
use crate::judge::formats::built_in::{generated, tests_of};

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Size {
    Small,
    Medium,
    Max,
}

impl Size {
    /// The generator's scale, on which 1 is the contest's largest input.
    fn scale(self) -> f64 {
        match self {
            Size::Small => 0.22,
            Size::Medium => 0.6,
            Size::Max => 1.0,
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "olymp judge gen minesweeper --seed 7 --size small | olymp solve minesweeper --strict",
]))]
pub struct Gen {
    #[command(flatten)]
    named: Named,
    #[arg(long, value_name = "S", help = help(
        "The same seed gives the same input",
        "С тем же зерном получатся те же данные",
    ))]
    seed: Option<u64>,
    #[arg(
        long,
        value_name = help("SIZE", "РАЗМЕР"),
        ignore_case = true,
        default_value = "medium",
        help = help(
            "From one to check by hand to the contest's largest",
            "От проверяемого вручную до наибольшего на олимпиаде",
        ),
    )]
    size: Size,
}

impl Gen {
    /// Prints one random input, and tells its seed if none was given.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let problem = self.named.problem;
        let seed = seed_or_drawn(self.seed);
        let input = generated(problem, seed, self.size.scale())?.input;
        if globals.json {
            let name = problem.info().name;
            let record =
                json!({ "problem": name, "seed": seed, "size": self.size, "input": input });
            writeln!(io::stdout(), "{record}")?;
            return Ok(0);
        }
        if self.seed.is_none() {
            tell(
                &text!(
                    "To get it again: --seed {seed}",
                    "Чтобы повторить: --seed {seed}"
                ),
                globals.lang(),
            );
        }
        io::stdout().write_all(input.as_bytes())?;
        Ok(0)
    }
}

#[derive(clap::Args)]
#[command(after_help = examples(&["olymp judge export doom doom-tests"]))]
pub struct Export {
    #[command(flatten)]
    named: Named,
    #[arg(value_name = help("DIR", "ПАПКА"), help = help(
        "A new or empty folder, for NN.in and NN.out",
        "Новая или пустая папка для NN.in и NN.out",
    ))]
    folder: PathBuf,
}

impl Export {
    /// Writes the built-in tests into a folder that has nothing in it to overwrite.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let name = self.named.problem.info().name;
        let folder = files::shown(&self.folder);
        let has_entries = self
            .folder
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_some());
        if self.folder.is_file() || has_entries {
            let reason = text!(
                "{folder} is not empty; name a new or an empty folder",
                "{folder} не пуста; укажите новую или пустую папку"
            );
            return Err(Refusal::from(reason).into());
        }
        let tests = tests_of(self.named.problem)?;
        std::fs::create_dir_all(&self.folder)
            .map_err(|error| files::cannot_write(&self.folder, &error))?;
        for test in &tests {
            let path = self.folder.join(&test.name);
            files::write_atomically(&path.with_extension("in"), |file| {
                file.write_all(test.input.as_bytes())
            })?;
            files::write_atomically(&path.with_extension("out"), |file| {
                write!(file, "{}", test.solved)
            })?;
        }
        let count = tests.len();
        let news = text!(
            "Wrote {count} tests to {folder}. To run them with online-judge-tools:\n  oj test -d \
             {folder} -c ./a.out --judge-command 'olymp judge check {name}'",
            "В {folder} записано тестов: {count}. Запуск через online-judge-tools:\n  oj test -d \
             {folder} -c ./a.out --judge-command 'olymp judge check {name}'"
        );
        let record =
            json!({ "problem": name, "folder": self.folder.to_string_lossy(), "total": count });
        if globals.json {
            writeln!(io::stdout(), "{record}")?;
        } else {
            writeln!(io::stdout(), "{}", news.get(globals.lang()))?;
        }
        Ok(0)
    }
}
