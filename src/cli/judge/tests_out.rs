//! `judge gen` and `judge export`: tests for other judges.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::Named;
use crate::cli::failure::tell;
use crate::cli::help::examples;
use crate::cli::{Globals, files, seed_or_drawn};
use crate::ground::{Refusal, help};
use crate::judge::{built_in, generated};

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Size {
    Small,
    Medium,
    Max,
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
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let problem = self.named.problem;
        let seed = seed_or_drawn(self.seed);
        let input = generated(problem, seed, [0.22, 0.6, 1.0][self.size as usize])?.input;
        if globals.json {
            writeln!(
                io::stdout(),
                "{}",
                json!({ "problem": problem.info().name, "seed": seed, "size": self.size, "input": input })
            )?;
            return Ok(0);
        } else if self.seed.is_none() {
            tell(
                &text!(
                    "To get it again: --seed {seed}",
                    "Чтобы повторить: --seed {seed}"
                ),
                globals.lang(),
            );
        }
        Ok(io::stdout().write_all(input.as_bytes()).map(|()| 0)?)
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
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let name = self.named.problem.info().name;
        let folder = files::shown(&self.folder);
        if self.folder.is_file()
            || self
                .folder
                .read_dir()
                .is_ok_and(|mut entries| entries.next().is_some())
        {
            let reason = text!(
                "{folder} is not empty; name a new or an empty folder",
                "{folder} не пуста; укажите новую или пустую папку"
            );
            return Err(Refusal::from(reason).into());
        }
        let tests = built_in(self.named.problem)?;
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
        writeln!(
            io::stdout(),
            "{}",
            if globals.json {
                record.to_string()
            } else {
                news.get(globals.lang()).into()
            }
        )?;
        Ok(0)
    }
}
