//! Runs a command on its cases: from the arguments, files, folders or stdin; in parallel and in
//! order.

mod cases;
mod inputs;
mod json_cases;
mod pool;
mod reply;

use std::io::IsTerminal;
use std::path::PathBuf;

use super::Globals;
use super::stream::{Stream, is_stdin};
use crate::ground::json::Object;
use crate::ground::{Refusal, Text, help, quote};
use cases::Cases;
pub use inputs::Input;
pub use reply::Reply;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

// The flags that say where the cases come from. A doc comment here would become help.
#[derive(clap::Args)]
#[command(next_help_heading = help("Batches", "Пакетная обработка"))]
pub struct Batch {
    #[arg(
        long,
        short,
        global = true,
        num_args = 1..,
        value_name = help("PATH", "ПУТЬ"),
        help = help(
            "Read cases from files, folders, or - for stdin",
            "Читать данные из файлов, папок или стандартного ввода (-)",
        ),
    )]
    input: Vec<PathBuf>,

    #[arg(
        long,
        global = true,
        ignore_case = true,
        value_name = help("FORMAT", "ФОРМАТ"),
        help = help(
            "The input's format; by default JSON for files named .json or .jsonl",
            "Формат данных; по умолчанию JSON для файлов .json и .jsonl",
        ),
    )]
    from: Option<Format>,

    #[arg(long, global = true, value_name = "I/N", value_parser = Shard::parse, help = help(
        "Take every N-th case, starting with the I-th",
        "Брать каждый N-й случай, начиная с I-го",
    ))]
    shard: Option<Shard>,
}

#[derive(Clone, Copy)]
struct Shard {
    first: u64,
    step: u64,
}

impl Shard {
    const ALL: Shard = Shard { first: 1, step: 1 };

    fn parse(given: &str) -> Result<Shard, Refusal> {
        let shard = given.split_once('/').and_then(|(first, step)| {
            Some(Shard {
                first: first.trim().parse().ok()?,
                step: step.trim().parse().ok()?,
            })
        });
        shard
            .filter(|shard| (1..=shard.step).contains(&shard.first))
            .ok_or_else(|| {
                let wanted = text!(
                    "I/N with I from 1 to N, such as 2/8",
                    "I/N, где I от 1 до N, например 2/8"
                );
                Refusal::expected(wanted, quote(given))
            })
    }

    fn takes(self, index: u64) -> bool {
        index % self.step == self.first - 1
    }
}

/// What one case is, in an input that is not JSON.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Line,
    File,
}

/// One case, as a command receives it.
pub enum Case<'a> {
    /// A case that the arguments give, by its number among them, from 0.
    Arguments(u64),
    Line(&'a str),
    File(&'a std::path::Path, &'a mut Stream),
    Json(Object<'a>),
}

/// A command, as the batch sees it.
pub trait Job: Sync {
    const UNIT: Unit;
    /// How many cases a thread takes at once: many only if every case is sure to be quick.
    const GRAIN: usize = 1;

    /// How many cases the arguments give, when there are no inputs.
    fn cases_in_arguments(&self) -> u64 {
        1
    }

    /// Whether the job writes files, which it must finish even if no one reads its output any more.
    fn writes_files(&self) -> bool {
        false
    }

    /// What to type, for someone who is left facing a waiting terminal.
    fn prompt(&self) -> Text;

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()>;
}

impl Batch {
    /// The inputs to read: none if the case is in the arguments, and stdin if it is nowhere else.
    pub fn inputs(&self, has_arguments: bool) -> Result<Vec<Input>, Refusal> {
        match (has_arguments, self.input.is_empty()) {
            (true, true) if self.from.is_none() => Ok(Vec::new()),
            (true, _) => Err(text!(
                "give the input either as arguments or with --input and --from, not both",
                "задайте данные либо аргументами, либо через --input и --from, но не одновременно"
            )
            .into()),
            (false, true) => Ok(inputs::list(&["-".into()], self.from)),
            (false, false) => Ok(inputs::list(&self.input, self.from)),
        }
    }

    /// The one text file that a command's own flag names.
    pub fn only(path: &std::path::Path) -> Vec<Input> {
        inputs::list(&[path.into()], Some(Format::Text))
    }

    pub fn is_sharded(&self) -> bool {
        self.shard.is_some()
    }

    /// Whether the case with this index, from 0, is in the shard.
    pub fn takes(&self, index: u64) -> bool {
        self.shard.unwrap_or(Shard::ALL).takes(index)
    }

    pub fn has_inputs(&self) -> bool {
        !self.input.is_empty() || self.from.is_some()
    }

    /// Answers every case, and returns the exit code.
    pub fn run<J: Job>(
        &self,
        job: &J,
        inputs: Vec<Input>,
        globals: &Globals,
    ) -> anyhow::Result<u8> {
        let typed_in =
            inputs.iter().any(|input| is_stdin(&input.path)) && std::io::stdin().is_terminal();
        if typed_in {
            let what = if self.from == Some(Format::Json) {
                text!(
                    "Type the cases as JSON objects, one a line.",
                    "Введите объекты JSON, по одному в строке."
                )
            } else {
                job.prompt()
            };
            let prompt = text!(
                "{what}\n{end}",
                "{what}\n{end}",
                what,
                end = how_to_finish()
            );
            super::failure::tell(&prompt, globals.lang());
        }
        let cases = Cases::new(
            inputs,
            job.cases_in_arguments(),
            J::UNIT,
            self.shard.unwrap_or(Shard::ALL),
            globals.encoding(),
        );
        pool::run(job, cases, globals, typed_in)
    }
}

/// Tells the keys that end what is typed at a terminal.
pub fn how_to_finish() -> Text {
    let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
    text!(
        "Finish with {end} on a new line.",
        "Закончите ввод клавишами {end} с новой строки."
    )
}
