//! A run's metrics as text, CSV or JSON. Each record is written in one piece, so output ends on a whole line.

use std::io::Write;

use serde_json::{Map, Value as Json, json};

use super::plan::Plan;
use crate::cli::batch::Reply;
use crate::i18n::{Lang, Text, printable, wrapped};
use crate::models::{Parameter, Reading, Run, Value};

const LEAST_COLUMN: usize = 6;
const SEED_COLUMN: usize = 10;
const PROSE_WIDTH: u16 = 78;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A line for each metric of the one record.
    List,
    Table,
    Csv,
    Json,
}

impl Layout {
    pub fn of(plan: &Plan, is_json: bool, is_csv: bool) -> Layout {
        match () {
            _ if is_json => Layout::Json,
            _ if is_csv => Layout::Csv,
            _ if plan.every.is_some() || plan.sweep.runs() > 1 => Layout::Table,
            _ => Layout::List,
        }
    }

    /// The names of the columns. In a CSV of JSON cases, each one's origin comes first.
    pub fn header(self, plan: &Plan, has_origin: bool) -> anyhow::Result<Vec<u8>> {
        let swept = plan.sweep.axes.iter().map(|(parameter, _)| swept_key(parameter));
        let origin = ["source", "id"].into_iter().filter(|_| has_origin).map(String::from);
        let metrics = plan.info.metrics.iter().map(|metric| metric.name.into());
        Ok(match self {
            Layout::Table => table_row(plan, table_names(plan)).into(),
            Layout::Csv => {
                csv_row(origin.chain(["step", "seed"].map(String::from)).chain(swept).chain(metrics))?
            }
            Layout::List | Layout::Json => Vec::new(),
        })
    }

    /// Writes where the run with this `number` stands. The last record carries the explanation.
    pub fn write(
        self,
        plan: &Plan,
        number: u64,
        run: &Run,
        is_last: bool,
        reply: &mut Reply,
    ) -> anyhow::Result<()> {
        let (readings, lang) = (run.model.readings(), reply.lang);
        let explanation = (is_last && reply.explain).then(|| run.explanation());
        let swept = || plan.sweep.values(number);
        let line = match self {
            Layout::List => list(run, &readings, lang).into(),
            Layout::Table => {
                let values = swept().map(|(parameter, value)| parameter.written(value));
                let moment = plan
                    .info
                    .has_chance()
                    .then_some(run.seed)
                    .into_iter()
                    .chain([run.step])
                    .map(|it| it.to_string());
                table_row(
                    plan,
                    values.chain(moment).chain(readings.iter().map(|it| it.shown().get(lang).into())),
                )
                .into()
            }
            Layout::Csv => {
                let id =
                    reply.origin.id.and_then(|id| serde_json::from_str(id.get()).ok()).unwrap_or_default();
                let origin = reply.origin.source.map(|source| [json!(source), id]).into_iter().flatten();
                let values = swept().map(|(parameter, value)| swept_value(parameter, value));
                let cells = origin.chain([json!(run.step), json!(run.seed)]).chain(values);
                csv_row(cells.chain(readings.iter().map(|reading| json!(reading))).map(csv_cell))?
            }
            Layout::Json => {
                let mut record =
                    Map::from_iter([("step".into(), json!(run.step)), ("seed".into(), json!(run.seed))]);
                record.extend(
                    swept().map(|(parameter, value)| (swept_key(parameter), swept_value(parameter, value))),
                );
                record.extend(
                    plan.info
                        .metrics
                        .iter()
                        .zip(&readings)
                        .map(|(metric, it)| (metric.name.into(), json!(it))),
                );
                if plan.has_state {
                    record.insert("state".into(), run.model.state()?);
                }
                let mut line = Vec::new();
                reply.origin.write(&mut line, &record, explanation.as_ref().map(Text::en))?;
                line
            }
        };
        reply.write_all(&line)?;
        let in_lines = |prose: Text| Text::same(wrapped(prose.get(lang), PROSE_WIDTH).join("\n"));
        Ok(reply.say_why(explanation.filter(|_| self != Layout::Json).map(in_lines).as_ref())?)
    }
}

fn swept_key(parameter: &Parameter) -> String {
    format!("param_{}", parameter.key())
}

fn swept_value(parameter: &Parameter, value: &Value) -> Json {
    match *value.numbers() {
        [number] if number.fract() == 0.0 => json!(number as i64),
        [number] => json!(number),
        _ => json!(parameter.written(value)),
    }
}

fn list(run: &Run, readings: &[Reading], lang: Lang) -> String {
    let titles: Vec<_> = run.info.metrics.iter().map(|metric| metric.title()).collect();
    let width = titles.iter().map(|title| title.get(lang).chars().count()).max().unwrap_or(0);
    let line = |(title, reading): (&Text, &Reading)| {
        format!("  {:<width$}  {}\n", title.get(lang), reading.shown().get(lang))
    };
    format!("{}\n{}", run.heading().get(lang), String::from_iter(titles.iter().zip(readings).map(line)))
}

fn table_names(plan: &Plan) -> impl Iterator<Item = String> {
    let swept = plan.sweep.axes.iter().map(|(parameter, _)| parameter.name);
    let moment = plan.info.has_chance().then_some("seed").into_iter().chain(["step"]);
    swept.chain(moment).chain(plan.info.metrics.iter().map(|metric| metric.name)).map(String::from)
}

fn table_row(plan: &Plan, cells: impl Iterator<Item = String>) -> String {
    let width = |name: String| match name.as_str() {
        "seed" => SEED_COLUMN,
        "step" => plan.steps.unwrap_or(0).to_string().len().max(name.len()),
        _ => name.len().max(LEAST_COLUMN),
    };
    let cells = cells.zip(table_names(plan).map(width)).map(|(cell, width)| format!("{cell:>width$}"));
    Vec::from_iter(cells).join("  ") + "\n"
}

/// Text that a spreadsheet would take for a formula gets an apostrophe.
fn csv_cell(value: Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(&text))
        }
        Json::String(text) => printable(&text),
        other => other.to_string(),
    }
}

fn csv_row(cells: impl Iterator<Item = String>) -> anyhow::Result<Vec<u8>> {
    let mut row = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    row.write_record(cells)?;
    Ok(row.into_inner()?)
}
