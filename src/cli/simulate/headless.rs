//! Runs without the view: one, a sweep of them, or those of JSON cases.

use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::outputs::Outputs;
use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::shelf::Keepable;
use crate::cli::{Globals, failure, files, interrupt};
use crate::ground::json::Defaults;
use crate::ground::{Refusal, Text, wrapped};
use crate::models::{Camera, Instruments, Layout, Observer, Plan, Record, Request, Run, Tally};

/// A record of a lone run waits at most about this long to be printed.
const MOST_DELAY: Duration = Duration::from_millis(50);
/// The width to which an explanation is wrapped, in columns.
const PROSE_WIDTH: u16 = 78;

pub fn run(
    plan: &Plan,
    request: &Request,
    outputs: &Outputs,
    batch: &Batch,
    globals: &Globals,
) -> anyhow::Result<u8> {
    let inputs = batch.inputs(!batch.has_inputs())?;
    let tally = outputs
        .plot
        .as_ref()
        .map(|_| Tally::new(plan.info, &plan.sweep))
        .transpose()?
        .map(Mutex::new);
    let job = Headless {
        plan,
        defaults: Defaults::of(request)?,
        outputs,
        tally,
        is_sharded: batch.is_sharded(),
        globals,
    };
    if inputs.is_empty() {
        job.check_seed(plan)?;
    }
    if let Some(warning) = plan.sweep.doubt() {
        failure::tell(&warning, globals.lang());
    }
    // A lone run prints its own header, once it has started well.
    let needs_header = if inputs.is_empty() {
        plan.sweep.runs() > 1
    } else {
        outputs.csv
    };
    if needs_header && let Some(layout) = job.layout(plan) {
        let header = layout.header(plan, !inputs.is_empty(), globals.lang());
        // If the pipe is closed, the first record finds that out.
        failure::unless_the_pipe_closed(std::io::stdout().write_all(header.as_bytes()))?;
    }
    interrupt::watch()?;
    let exit_code = batch.run(&job, inputs, globals)?;
    let tally = job
        .tally
        .and_then(|tally| tally.into_inner().ok())
        .filter(|tally| !tally.is_empty());
    if let Some((file, tally)) = outputs.plot.as_ref().zip(tally) {
        file.write(tally.drawing(&plan.title(), globals.lang()))?;
    }
    Ok(exit_code)
}

struct Headless<'a> {
    plan: &'a Plan,
    defaults: Defaults,
    outputs: &'a Outputs,
    tally: Option<Mutex<Tally<'a>>>,
    is_sharded: bool,
    globals: &'a Globals,
}

impl Job for Headless<'_> {
    const UNIT: Unit = Unit::File;

    fn cases_in_arguments(&self) -> u64 {
        self.plan.sweep.runs()
    }

    fn writes_files(&self) -> bool {
        self.outputs.has_files()
    }

    fn prompt(&self) -> Text {
        cases_are_json()
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let case = match case {
            Case::Arguments(number) => {
                let has_header = self.plan.sweep.runs() == 1;
                return self.run_named(self.plan, number, has_header, reply);
            }
            Case::Json(case) => case.with_defaults(&self.defaults),
            Case::Line(_) | Case::File(..) => return Err(Refusal::from(cases_are_json()).into()),
        };
        let plan = self.plan.for_case(case, self.globals)?;
        super::check_state(&plan, self.globals)?;
        self.check_seed(&plan)?;
        let columns = |plan| Layout::Csv.header(plan, true, reply.lang);
        if self.outputs.csv && columns(&plan) != columns(self.plan) {
            let reason = text!(
                "this case's sweep needs other columns than the table has; use --json",
                "перебору в этом случае нужны другие столбцы, чем в таблице; возьмите --json"
            );
            return Err(Refusal::from(reason).into());
        }
        let is_text = !self.outputs.csv && !reply.json;
        if is_text {
            writeln!(reply, "{}:", reply.label())?;
        }
        for number in 0..plan.sweep.runs() {
            self.run_named(&plan, number, is_text && number == 0, reply)?;
        }
        Ok(())
    }
}

fn cases_are_json() -> Text {
    text!(
        "a model's cases are JSON: name the file .jsonl, or add --from json",
        "данные для моделей задаются в JSON: назовите файл .jsonl или добавьте --from json"
    )
}

impl Headless<'_> {
    /// How the records are written; `None` for JSON.
    fn layout(&self, plan: &Plan) -> Option<Layout> {
        if self.globals.json {
            return None;
        }
        Some(if self.outputs.csv {
            Layout::Csv
        } else {
            Layout::for_people(plan)
        })
    }

    fn check_seed(&self, plan: &Plan) -> Result<(), Refusal> {
        if self.is_sharded && plan.info.has_chance() && !plan.has_own_seed {
            return Err(text!(
                "--shard needs --seed, or each shard would draw its own",
                "для --shard нужен --seed, иначе у каждой части он будет свой"
            )
            .into());
        }
        Ok(())
    }

    /// Performs a run. A fault in one of many says which run it is from.
    fn run_named(
        &self,
        plan: &Plan,
        number: u64,
        has_header: bool,
        reply: &mut Reply,
    ) -> anyhow::Result<()> {
        self.run(plan, number, has_header, reply).map_err(|error| {
            match error.downcast::<Refusal>() {
                Ok(refusal) => plan.blame(number, refusal).into(),
                Err(error) => error,
            }
        })
    }

    fn run(
        &self,
        plan: &Plan,
        number: u64,
        has_header: bool,
        reply: &mut Reply,
    ) -> anyhow::Result<()> {
        plan.last_step()?;
        let mut run = plan.start(number)?;
        let layout = self.layout(plan);
        if let Some(layout) = layout.filter(|_| has_header) {
            reply.write_all(layout.header(plan, false, reply.lang).as_bytes())?;
        }
        let picture = self.outputs.picture.as_ref();
        let instruments = Instruments {
            explains: reply.explain,
            films: picture.is_some_and(|picture| picture.is_film()),
            tally: self.tally.as_ref(),
        };
        let work = reply.work;
        let lang = reply.lang;
        let mut printer = Printer {
            plan,
            layout,
            reply,
            camera: Camera::new(lang),
            flushed: None,
        };
        plan.complete(number, &mut run, instruments, &mut printer, work)?;
        if let Some(picture) = picture {
            match printer.camera.finish(&mut run)? {
                Some(film) => files::write_atomically(&picture.path, |file| file.write_all(&film))?,
                None => picture.write(run.picture(lang))?,
            }
        }
        if let Some((path, editor)) = self.outputs.save.as_ref().zip(run.model.editor()) {
            editor.save(path)?;
        }
        Ok(())
    }
}

/// Prints a run's records as they come.
struct Printer<'a, 'reply, 'outbox> {
    plan: &'a Plan,
    layout: Option<Layout>,
    reply: &'a mut Reply<'reply, 'outbox>,
    camera: Camera,
    flushed: Option<Instant>,
}

impl Observer for Printer<'_, '_, '_> {
    type Error = anyhow::Error;

    /// Each record is written in one piece, so that output ends on a whole line.
    fn record(&mut self, record: Record) -> anyhow::Result<()> {
        let Reply { origin, lang, .. } = *self.reply;
        let Some(layout) = self.layout else {
            let mut line = Vec::new();
            origin.write(&mut line, &record, record.explanation().map(Text::en))?;
            return Ok(self.reply.write_all(&line)?);
        };
        self.reply.write_all(
            layout
                .text_from(origin, self.plan, &record, lang)
                .as_bytes(),
        )?;
        let in_lines = |prose: &Text| Text::same(wrapped(prose.get(lang), PROSE_WIDTH).join("\n"));
        Ok(self
            .reply
            .say_why(record.explanation().map(in_lines).as_ref())?)
    }

    fn frame(&mut self, run: &mut Run) -> anyhow::Result<()> {
        Ok(self.camera.shoot(run)?)
    }

    fn pause(&mut self) -> anyhow::Result<()> {
        // Among others, the run would wait here for its turn to print.
        if !self.reply.among_others && self.flushed.is_none_or(|time| time.elapsed() > MOST_DELAY) {
            self.reply.flush()?;
            self.flushed = Some(Instant::now());
        }
        Ok(())
    }
}
