//! `olymp game stones`.

mod generate;
mod statement;
mod task;

use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::{Globals, help::examples};
use crate::i18n::{Text, help};
use crate::json::Defaults;
use crate::refusal::Refusal;
use crate::stones::Params;

pub const SUMMARY: Text = Text::fixed(
    "Answer and explain tasks 19–21 of the Russian state exam",
    "Решить и объяснить задания 19–21 ЕГЭ",
);

#[derive(clap::Args)]
#[command(about = SUMMARY.as_help())]
#[command(after_help = examples(&[
    "olymp game stones --heaps S --moves +1,x2 --at-least 29",
    "olymp game stones --heaps 7,S --range 1..69 --moves +1,x2 --at-least 77 --ask blunder:min --ask W2:all --ask L2:min",
    "olymp game stones --heaps 7,31 --moves +1,x2 --at-least 77 --explain",
    "olymp game stones --heaps S --moves \"-3,-5,/4\" --at-most 30 --ask W2:minmax --json",
    "olymp game stones --generate 2 --seed 1 --json",
]))]
pub struct Stones {
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Read the task from its Russian text; - for stdin. With no flags at all, paste it",
        "Прочитать условие задачи из файла или стандартного ввода (-); без параметров его можно вставить",
    ))]
    statement: Option<std::path::PathBuf>,
    #[command(flatten)]
    params: Params,
    #[command(flatten)]
    generate: generate::Generate,
    #[command(flatten)]
    batch: Batch,
}

impl Stones {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        if self.generate.is_wanted() {
            if self.params != Params::default() || self.statement.is_some() || self.batch.has_inputs() {
                return Err(Refusal::from(text!(
                    "--generate and --seed make new tasks, and take no rules or input",
                    "--generate и --seed создают новые задачи; правила и входные данные с ними не указывают"
                ))
                .into());
            }
            return self.generate.run(&self.batch, globals);
        }
        let inputs = match &self.statement {
            Some(_) if self.batch.has_inputs() => {
                return Err(Refusal::from(text!(
                    "--statement takes one file; for many, use --input alone",
                    "--statement читает один файл; для нескольких достаточно одного --input"
                ))
                .into());
            }
            Some(path) => Batch::only(path),
            None => self.batch.inputs(self.params.has_task() && !self.batch.has_inputs())?,
        };
        let job = Analysing { params: &self.params, defaults: Defaults::of(&self.params)?, globals };
        self.batch.run(&job, inputs, globals)
    }
}

struct Analysing<'a> {
    params: &'a Params,
    defaults: Defaults,
    globals: &'a Globals,
}

impl Job for Analysing<'_> {
    const UNIT: Unit = Unit::File;
    const GRAIN: usize = 16;

    fn prompt(&self) -> Text {
        text!(
            "Paste the Russian text of the task (or see olymp game stones --help for the flags).",
            "Вставьте текст задачи (или задайте правила параметрами: olymp game stones --help)."
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let has_colour = self.globals.has_colour();
        match case {
            Case::Json(mut object) => {
                let statement: Option<String> = object.take("statement")?;
                let params = object.with_defaults(&self.defaults).read()?;
                match statement {
                    Some(given) => statement::answer(
                        &statement::text_or_file(given, self.globals)?,
                        &params,
                        has_colour,
                        reply,
                    ),
                    None => task::answer(&params, has_colour, reply),
                }
            }
            Case::File(_, stream) => {
                statement::answer(statement::whole(stream)?, self.params, has_colour, reply)
            }
            Case::Arguments | Case::Line(_) => task::answer(self.params, has_colour, reply),
        }
    }
}
