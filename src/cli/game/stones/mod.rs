//! `olymp game stones`.

mod generate;
mod task;

use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::{Globals, help::examples};
use crate::i18n::Text;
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
    #[command(flatten)]
    params: Params,
    #[command(flatten)]
    generate: generate::Generate,
    #[command(flatten)]
    batch: Batch,
}

impl Stones {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        let has_rules = self.params != Params::default();
        if self.generate.is_wanted() {
            if has_rules || self.batch.has_inputs() {
                return Err(Refusal::from(text!(
                    "--generate and --seed make new tasks, and take no rules or input",
                    "--generate и --seed создают новые задачи; правила и входные данные с ними не указывают"
                ))
                .into());
            }
            return self.generate.run(&self.batch, globals);
        }
        let inputs = self.batch.inputs(!self.batch.has_inputs())?;
        let job = Analysing {
            flags: self,
            defaults: Defaults::of(&self.params)?,
            has_colour: globals.has_colour(),
        };
        self.batch.run(&job, inputs, globals)
    }
}

struct Analysing<'a> {
    flags: &'a Stones,
    defaults: Defaults,
    has_colour: bool,
}

impl Job for Analysing<'_> {
    const UNIT: Unit = Unit::File;
    const GRAIN: usize = 16;

    fn prompt(&self) -> Text {
        text!("Paste the task's text.", "Вставьте текст задачи.")
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let params = match case {
            Case::Json(object) => object.with_defaults(&self.defaults).read()?,
            _ => self.flags.params.clone(),
        };
        task::answer(&params, self.has_colour, reply)
    }
}
