//! `olymp grundy`.

mod checkpoint;
mod graph;

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::batch::{Batch, Case, Job, Reply, Unit};
use super::picture::{self, Picture};
use super::{Globals, help::examples};
use crate::i18n::{Text, help};
use crate::impartial::grundy::{Answer, KERNEL_VARIABLE, Kernel, Params, Question, Run, Sequence};
use crate::impartial::heaps;
use crate::json::Defaults;
use crate::refusal::Refusal;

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
        let params = Params { heaps: heaps::parse(&self.sizes.join(" "))?, ..self.params.clone() };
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
            return self.batch.run(&graph::Valuing, Batch::only(path), globals);
        }
        if self.checkpoint.is_some() && self.batch.has_inputs() {
            return Err(super::files::not_for_a_batch("--checkpoint").into());
        }
        let inputs = self.batch.inputs(!self.batch.has_inputs())?;
        if let Some(picture) = &self.picture {
            picture.check(&inputs, true)?;
            self.checkpoint
                .iter()
                .try_for_each(|checkpoint| super::files::keep_apart(&picture.path, checkpoint))?;
        }
        if params.rule.is_some() {
            params.rule()?;
        }
        let job = Valuing {
            defaults: Defaults::of(&params)?,
            params,
            checkpoint: self.checkpoint.as_deref(),
            picture: self.picture.as_ref(),
            kernel: Kernel::chosen(
                std::env::var(KERNEL_VARIABLE).ok().filter(|name| !name.is_empty()).as_deref(),
            )?,
            shared: Mutex::default(),
        };
        self.batch.run(&job, inputs, globals)
    }
}

struct Valuing<'a> {
    params: Params,
    defaults: Defaults,
    checkpoint: Option<&'a std::path::Path>,
    picture: Option<&'a Picture>,
    kernel: Kernel,
    /// The sequence of the last sum, since a batch of sums is mostly of one game.
    shared: Mutex<Option<Sequence>>,
}

impl Job for Valuing<'_> {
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
            Case::Line(line) => self.with_line(line)?,
            _ => self.params.clone(),
        };
        let (rule, question, work) = (params.rule()?, params.question()?, reply.work);
        let mut keeper = self.checkpoint.map(|path| checkpoint::Keeper::new(path, &rule));
        let known = keeper.as_mut().map(checkpoint::Keeper::resume).transpose()?.unwrap_or_default();
        let shared = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let is_sum = matches!(question, Question::Sum { .. }) && params.budget.is_none();
        let kept = shared().take_if(|sequence| is_sum && sequence.rule == rule);
        let mut sequence = kept.unwrap_or_else(|| Sequence::new(rule.clone(), self.kernel, known));
        let mut watcher = |values: &[_]| keeper.as_mut().map_or(Ok(()), |keeper| keeper.watch(values));
        let mut run = Run { work, budget: params.budget(), watcher: &mut watcher };
        let computed = question.compute(&mut sequence, &mut run);
        if let Some(keeper) = &mut keeper {
            keeper.finish(sequence.computed())?;
        }
        let answer = computed.and_then(|()| Answer::to(question, &sequence, params.budget(), work));
        let printed = answer.map_err(anyhow::Error::from).and_then(|answer| {
            self.picture
                .iter()
                .try_for_each(|picture| picture.write(answer.scatter(question, reply.lang)))?;
            print(&answer, question, reply)
        });
        if is_sum {
            *shared() = Some(sequence);
        }
        printed
    }
}

impl Valuing<'_> {
    /// A line holds heaps, after the rule if the command line has none.
    fn with_line(&self, line: &str) -> Result<Params, Refusal> {
        let mut params = self.params.clone();
        let mut sizes = line.trim();
        if params.rule.is_none() {
            let (rule, rest) = sizes.split_once([' ', '\t']).unwrap_or((sizes, ""));
            (params.rule, sizes) = (Some(rule.trim_matches(['"', ',', ';']).to_owned()), rest);
        }
        params.heaps.extend(heaps::parse(sizes)?);
        Ok(params)
    }
}

fn print(answer: &Answer, question: Question, reply: &mut Reply) -> anyhow::Result<()> {
    let explanation = reply.explain.then(|| answer.explain());
    if reply.json {
        return Ok(reply.record(answer, explanation.as_ref())?);
    }
    let label = reply.origin.source.map(|_| format!("{}: {}: ", reply.label(), answer.sequence.rule));
    match question {
        Question::Table { last, is_bfile } => {
            label.iter().try_for_each(|label| writeln!(reply, "# {}", label.trim_end()))?;
            if is_bfile {
                (0..=last)
                    .try_for_each(|heap| writeln!(reply, "{heap} {}", answer.sequence.value(heap) as u64))?;
            } else {
                answer.table(last).try_for_each(|line| writeln!(reply, "{line}"))?;
            }
        }
        _ => reply
            .say(&Text::join(label.iter().map(Text::same).chain([answer.report(label.is_some())]), ""))?,
    }
    Ok(reply.say_why(explanation.as_ref())?)
}
