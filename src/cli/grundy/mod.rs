//! `olymp grundy`.

mod checkpoint;
mod graph;

use std::io::Write;
use std::path::PathBuf;

use super::Globals;
use super::batch::{Batch, Case, Job, Reply, Unit};
use super::help::examples;
use super::picture::{self, Picture};
use crate::ground::json::Defaults;
use crate::ground::{Refusal, Text, help};
use crate::impartial::grundy::{Analysis, Calculator, KERNEL_VARIABLE, Kernel, Params};
use crate::impartial::heaps;

#[derive(clap::Args)]
#[command(about = help(
    "Sprague–Grundy values, winning moves and periods of games on heaps",
    "Значения Шпрага — Гранди, выигрышные ходы и периоды игр с кучами",
))]
#[command(after_help = examples(&[
    "olymp grundy take:1-3 4",
    "olymp grundy kayles 3 4 5 --explain",
    "olymp grundy 0.137 --upto 99",
    "olymp grundy 0.16 --period --json",
    r"printf '0.07\n0.77\n' | olymp grundy --period --input -",
]))]
pub struct Grundy {
    #[command(flatten)]
    params: Params,

    #[arg(value_name = help("HEAP", "КУЧА"), allow_negative_numbers = true, help = help(
        "The heaps' sizes; with none, the first values are listed",
        "Размеры куч; без них выводятся первые значения",
    ))]
    sizes: Vec<String>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "In place of a rule: any game without cycles, as lines 'from to'",
        "Вместо правила: любая игра без циклов, строками «откуда куда»",
    ))]
    graph: Option<PathBuf>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Save progress here now and then and on Ctrl-C, and resume from it",
        "Сохранять сюда ход счёта время от времени и по Ctrl-C и продолжать с этого места",
    ))]
    checkpoint: Option<PathBuf>,

    #[arg(long, value_name = picture::value_name(), value_parser = Picture::parse, help = help(
        "Plot the values, as .svg or .png",
        "Нарисовать график значений в .svg или .png",
    ))]
    picture: Option<Picture>,

    #[command(flatten)]
    batch: Batch,
}

impl Grundy {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        let params = Params {
            heaps: heaps::parse(&self.sizes.join(" "))?,
            ..self.params.clone()
        };
        if let Some(path) = &self.graph {
            if params != Params::default()
                || self.checkpoint.is_some()
                || self.picture.is_some()
                || self.batch.has_inputs()
            {
                return Err(Refusal::from(text!(
                    "--graph takes no rule, heaps, picture or other input",
                    "с --graph не указывают ни правило, ни кучи, ни рисунок, ни другие данные"
                ))
                .into());
            }
            return self.batch.run(&graph::GraphJob, Batch::only(path), globals);
        }
        if self.checkpoint.is_some() && self.batch.has_inputs() {
            return Err(super::files::not_for_a_batch("--checkpoint").into());
        }
        let inputs = self.batch.inputs(!self.batch.has_inputs())?;
        if let Some(picture) = &self.picture {
            picture.check(&inputs, true)?;
            if let Some(checkpoint) = &self.checkpoint {
                super::files::keep_apart(&picture.path, checkpoint)?;
            }
        }
        if params.rule.is_some() {
            params.rule()?;
        }
        let kernel_name = std::env::var(KERNEL_VARIABLE)
            .ok()
            .filter(|name| !name.is_empty());
        let job = RuleJob {
            defaults: Defaults::of(&params)?,
            params,
            checkpoint: self.checkpoint.as_deref(),
            picture: self.picture.as_ref(),
            calculator: Calculator::new(Kernel::chosen(kernel_name.as_deref())?),
        };
        self.batch.run(&job, inputs, globals)
    }
}

struct RuleJob<'a> {
    params: Params,
    defaults: Defaults,
    checkpoint: Option<&'a std::path::Path>,
    picture: Option<&'a Picture>,
    calculator: Calculator,
}

impl Job for RuleJob<'_> {
    const UNIT: Unit = Unit::Line;

    fn prompt(&self) -> Text {
        match self.params.rule {
            Some(_) => text!(
                "Type the heaps' sizes, a position a line: 3 4 5",
                "Введите размеры куч, по позиции в строке: 3 4 5"
            ),
            None => text!(
                "Type a rule a line, with its heaps if any: 0.77 3 4",
                "Введите по правилу в строке, можно с кучами: 0.77 3 4"
            ),
        }
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let params = match case {
            Case::Json(object) => object.with_defaults(&self.defaults).read()?,
            Case::Line(line) => self.params.with_line(line)?,
            _ => self.params.clone(),
        };
        let analysis = match self.checkpoint {
            Some(path) => checkpoint::analyse(&self.calculator, &params, path, reply.work)?,
            None => self.calculator.analyse(&params, None, reply.work)?,
        };
        if let Some(picture) = self.picture {
            picture.write(analysis.drawing(reply.lang))?;
        }
        print(&analysis, reply)?;
        self.calculator.recycle(&params, analysis);
        Ok(())
    }
}

fn print(analysis: &Analysis, reply: &mut Reply) -> std::io::Result<()> {
    let explanation = reply.explain.then(|| analysis.explanation());
    if reply.json {
        return reply.record(analysis, explanation.as_ref());
    }
    let label = reply
        .origin
        .source
        .map(|_| format!("{}: {}:", reply.label(), analysis.rule()));
    match (analysis.table(), label) {
        (Some(table), label) => {
            if let Some(label) = label {
                writeln!(reply, "# {label}")?;
            }
            for line in table {
                writeln!(reply, "{line}")?;
            }
        }
        (None, Some(label)) => reply.say(&text!(
            "{label} {it}",
            "{label} {it}",
            it = analysis.brief_report()
        ))?,
        (None, None) => reply.say(&analysis.report())?,
    }
    reply.say_why(explanation.as_ref())
}
