//! Runs without the view: one, a sweep of them, or those of JSON cases.

use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::camera::Camera;
use super::outputs::{self, Outputs};
use super::plan::{Plan, Request};
use super::records::Layout;
use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::{Globals, failure, interrupt};
use crate::i18n::Text;
use crate::json::Defaults;
use crate::models::{Run, Tally};
use crate::refusal::Refusal;

/// A chart over time has from half this many points to this many.
const MOST_POINTS: u64 = 2000;
/// A record of a lone run waits at most about this long to be printed.
const MOST_DELAY: Duration = Duration::from_millis(50);
/// How many steps pass between two looks at the clock, which costs as much as a small model's step.
const STEPS_UNWATCHED: u32 = 16;

pub fn run(
    plan: &Plan,
    request: &Request,
    outputs: &Outputs,
    batch: &Batch,
    globals: &Globals,
) -> anyhow::Result<u8> {
    let inputs = batch.inputs(!batch.has_inputs())?;
    let tally =
        outputs.plot.as_ref().map(|_| Tally::new(plan.info, &plan.sweep)).transpose()?.map(Mutex::new);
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
    plan.sweep.doubt().iter().for_each(|warning| failure::tell(warning, globals.lang()));
    // A lone run prints its own header, once it has started well.
    if if inputs.is_empty() { plan.sweep.runs() > 1 } else { outputs.csv } {
        std::io::stdout().write_all(&job.layout(plan).header(plan, !inputs.is_empty())?)?;
    }
    interrupt::watch()?;
    let exit_code = batch.run(&job, inputs, globals)?;
    let tally = job.tally.and_then(|tally| tally.into_inner().ok()).filter(|tally| !tally.is_empty());
    if let Some((file, tally)) = outputs.plot.as_ref().zip(tally) {
        outputs::plot(&plot_title(plan), &tally.charts(), file, globals.lang())?;
    }
    Ok(exit_code)
}

fn plot_title(plan: &Plan) -> Text {
    let (steps, first, last) = (plan.steps.unwrap_or(0), plan.seed(0), plan.seed(plan.sweep.repeat - 1));
    let seeds = match plan.info.has_chance() {
        false => Text::default(),
        true if first == last => text!(", seed {first}", ", зерно {first}"),
        true => text!(", seeds {first} to {last}", ", зёрна от {first} до {last}"),
    };
    text!(
        "{title}: to step {steps}{seeds}",
        "{title}: до шага {steps}{seeds}",
        title = plan.info.title,
        seeds
    )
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
        self.check_seed(&plan)?;
        if self.outputs.csv && Layout::Csv.header(&plan, true)? != Layout::Csv.header(self.plan, true)? {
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
        (0..plan.sweep.runs())
            .try_for_each(|number| self.run_named(&plan, number, is_text && number == 0, reply))
    }
}

fn cases_are_json() -> Text {
    text!(
        "a model's cases are JSON: name the file .jsonl, or add --from json",
        "данные для моделей задаются в JSON: назовите файл .jsonl или добавьте --from json"
    )
}

impl Headless<'_> {
    fn layout(&self, plan: &Plan) -> Layout {
        Layout::of(plan, self.globals.json, self.outputs.csv)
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

    /// A fault in one of many runs says which.
    fn run_named(&self, plan: &Plan, number: u64, has_header: bool, reply: &mut Reply) -> anyhow::Result<()> {
        self.run(plan, number, has_header, reply).map_err(|error| match error.downcast::<Refusal>() {
            Ok(refusal) if plan.sweep.runs() > 1 => {
                let values = plan
                    .sweep
                    .values(number)
                    .map(|(it, value)| format!("{}={} ", it.name, it.written(value)));
                refusal
                    .within(Text::same(format!("{}seed={}", String::from_iter(values), plan.seed(number))))
                    .into()
            }
            Ok(refusal) => refusal.into(),
            Err(error) => error,
        })
    }

    fn run(&self, plan: &Plan, number: u64, has_header: bool, reply: &mut Reply) -> anyhow::Result<()> {
        let (steps, layout, mut run) =
            (plan.steps.ok_or_else(super::no_steps)?, self.layout(plan), plan.start(number)?);
        if has_header {
            reply.write_all(&layout.header(plan, false)?)?;
        }
        let mut camera = self.outputs.picture.as_ref().map(|picture| Camera::new(picture, reply.lang));
        // A power of two suits the leaps of Life.
        let is_over_time = self.tally.iter().flat_map(Mutex::lock).any(|tally| tally.is_over_time());
        let point_stride = is_over_time.then(|| steps.div_ceil(MOST_POINTS).next_power_of_two());
        let frame_stride = camera.as_ref().and_then(|camera| camera.stride(steps));
        let mut pacer = Pacer { steps, flushed: None, unwatched: 0 };
        loop {
            let (step, is_last) = (run.step, run.step == steps);
            let is_due = |stride: Option<u64>| stride.is_some_and(|stride| step.is_multiple_of(stride));
            if is_last || is_due(plan.every) {
                layout.write(plan, number, &run, is_last, reply)?;
            }
            if let Some(tally) = self.tally.as_ref().filter(|_| is_last || is_due(point_stride)) {
                let readings = run.model.readings();
                tally.lock().into_iter().for_each(|mut tally| tally.add(number, step, &readings));
            }
            if is_last {
                break;
            }
            camera
                .iter_mut()
                .filter(|_| is_due(frame_stride))
                .try_for_each(|camera| camera.shoot(&mut run))?;
            let stops = [plan.every, point_stride, frame_stride].into_iter().flatten();
            pacer.go(
                &mut run,
                stops.map(|stride| (step / stride + 1) * stride).fold(steps, u64::min),
                reply,
            )?;
        }
        camera.map_or(Ok(()), |camera| camera.finish(&mut run))?;
        self.outputs
            .save
            .iter()
            .zip(run.model.editor())
            .try_for_each(|(path, editor)| outputs::save(editor, path))
    }
}

/// Takes a run on, and meanwhile keeps its progress and its records showing.
struct Pacer {
    steps: u64,
    flushed: Option<Instant>,
    unwatched: u32,
}

impl Pacer {
    fn go(&mut self, run: &mut Run, goal: u64, reply: &mut Reply) -> anyhow::Result<()> {
        while run.step < goal {
            if self.unwatched == 0 {
                reply.work.report(run.step, self.steps);
                // Among others, it would wait here for its turn to print.
                if !reply.among_others && self.flushed.is_none_or(|time| time.elapsed() > MOST_DELAY) {
                    reply.flush()?;
                    self.flushed = Some(Instant::now());
                }
            }
            self.unwatched = (self.unwatched + 1) % STEPS_UNWATCHED;
            run.advance_towards(goal, reply.work)?;
        }
        Ok(())
    }
}
