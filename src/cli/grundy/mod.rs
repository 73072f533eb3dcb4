//! `olymp grundy`.

mod archive;
mod checkpoint;
mod graph;

use std::io::Write;
use std::path::PathBuf;

use super::Globals;
use super::batch::{Batch, Case, Job, Reply, Unit};
use super::help::examples;
use super::picture::{self, Picture};
use crate::ground::json::Defaults;
use crate::ground::{Refusal, Text, excerpt, help};
use crate::impartial::grundy::{Analysis, Calculator, KERNEL_VARIABLE, Kernel, Params};

/// How much of a written rule stands before each answer of a batch.
const LABEL_LENGTH: usize = 40;

#[derive(clap::Args)]
#[command(about = help(
    "Sprague–Grundy values, winning moves, periods and formulas of impartial games",
    "Значения Шпрага — Гранди, выигрышные ходы, периоды и формулы равноправных игр",
))]
#[command(after_help = examples(&[
    "olymp grundy take:1-3 4",
    "olymp grundy kayles 3 4 5 --explain",
    "olymp grundy 0.137 --upto 99",
    "olymp grundy 0.16 --period --json",
    "olymp grundy '[n] -> [n-d] for d in divisors(n) if d<n' --guess",
    "olymp grundy '[a,b] -> [a-1,b]; [a,b-1]; [a-1,b-1]' 6,8",
    r"printf '0.07\n0.77\n' | olymp grundy --period --input -",
]))]
pub struct Grundy {
    #[command(flatten)]
    params: Params,

    #[arg(value_name = help("HEAP", "КУЧА"), allow_negative_numbers = true, help = help(
        "The heaps' sizes, or positions such as 6,8; with none, the first values are listed",
        "Размеры куч или позиции вроде 6,8; без них выводятся первые значения",
    ))]
    sizes: Vec<String>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), conflicts_with = "graph", help = help(
        "Read the rule from a file, in which # starts a comment",
        "Прочитать правило из файла; # начинает в нём комментарий",
    ))]
    rule_file: Option<PathBuf>,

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
        "Draw the values as a plot or a heat map, in .svg or .png",
        "Нарисовать график или тепловую карту значений в .svg или .png",
    ))]
    picture: Option<Picture>,

    #[command(flatten)]
    batch: Batch,
}

impl Grundy {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        if let Some(path) = &self.graph {
            return self.run_graph(path, globals);
        }
        let params = match &self.rule_file {
            Some(path) => {
                let rule = super::files::read(path, globals.encoding(), |rule| {
                    let params = Params {
                        rule: Some(rule.to_owned()),
                        ..self.params.clone()
                    };
                    params.subject().map(|_| params)
                })?;
                rule.with_arguments(&self.all_arguments().join(" "))?
            }
            None => self.params.clone().with_arguments(&self.sizes.join(" "))?,
        };
        if self.checkpoint.is_some() && self.batch.has_inputs() {
            return Err(super::files::not_for_a_batch("--checkpoint").into());
        }
        let inputs = self.batch.inputs(!self.batch.has_inputs())?;
        if let Some(picture) = &self.picture {
            picture.check(&inputs, true)?;
            for other in self.checkpoint.iter().chain(&self.rule_file) {
                super::files::keep_apart(&picture.path, other)?;
            }
        }
        if params.rule.is_some() {
            params.subject()?;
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

    /// Where a file gives the game, the argument that would be its rule is a position too.
    fn all_arguments(&self) -> Vec<String> {
        self.params
            .rule
            .iter()
            .chain(&self.sizes)
            .cloned()
            .collect()
    }

    fn run_graph(&self, path: &std::path::Path, globals: &Globals) -> anyhow::Result<u8> {
        let positions = self.all_arguments();
        let mut allowed = Params::default();
        if !positions.is_empty() {
            let Params {
                rule,
                misere,
                limit,
                budget,
                ..
            } = self.params.clone();
            allowed = Params {
                rule,
                misere,
                limit,
                budget,
                ..allowed
            };
        }
        if self.params != allowed
            || self.checkpoint.is_some()
            || self.picture.is_some()
            || self.batch.has_inputs()
        {
            return Err(Refusal::from(text!(
                "--graph takes only positions, and with them --misere, --limit and --budget",
                "с --graph указывают только позиции, а с ними — --misere, --limit и --budget"
            ))
            .into());
        }
        let job = graph::GraphJob {
            positions,
            params: allowed,
        };
        self.batch.run(&job, Batch::only(path), globals)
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
            Case::Json(object) => Params::of_case(object.with_defaults(&self.defaults))?,
            Case::Line(line) => self.params.with_line(line)?,
            _ => self.params.clone(),
        };
        let analysis = match self.checkpoint {
            Some(path) => checkpoint::analyse(&self.calculator, &params, path, reply.work)?,
            None if params.summary && params.needs_only_the_ends(&params.subject()?) => {
                let mut scratch = archive::Scratch::default();
                self.calculator
                    .analyse(&params, Some(&mut scratch), reply.work)?
            }
            None => self.calculator.analyse(&params, None, reply.work)?,
        };
        if let Some(picture) = self.picture {
            let drawing = analysis.drawing(reply.lang);
            analysis.check()?;
            picture.write(drawing)?;
        }
        Ok(print(&analysis, reply)?)
    }
}

fn print(analysis: &Analysis, reply: &mut Reply) -> std::io::Result<()> {
    let explanation = reply.explain.then(|| analysis.explanation());
    if reply.json {
        return reply.record(analysis, explanation.as_ref());
    }
    let mut rule = analysis.rule();
    if rule.starts_with('[') {
        rule = excerpt(&rule, LABEL_LENGTH);
    }
    let label = reply
        .origin
        .source
        .map(|_| format!("{}: {rule}:", reply.label()));
    let table = analysis.table();
    match (&table, label) {
        (None, Some(label)) => {
            reply.say(&text!(
                "{label} {it}",
                "{label} {it}",
                it = analysis.brief_report()
            ))?;
            return reply.say_why(explanation.as_ref());
        }
        (Some(_), Some(label)) => writeln!(reply, "# {label}")?,
        (_, None) => {}
    }
    if let Some(heading) = analysis.heading() {
        reply.say(&heading)?;
    }
    for line in table.into_iter().flatten() {
        writeln!(reply, "{line}")?;
    }
    if let Some(ending) = analysis.ending() {
        reply.say(&ending)?;
    }
    reply.say_why(explanation.as_ref())
}
