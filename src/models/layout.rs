//! Records as a list, a table or CSV.

use serde_json::{Value as Json, json};

use super::record::{swept_key, swept_value};
use super::{Plan, Reading, Record, Run, Value};
use crate::ground::json::Origin;
use crate::ground::{Lang, Text, guarded, printable};

const LEAST_COLUMN: usize = 6;
/// The width of the column of seeds, which fits any that is drawn.
const SEED_COLUMN: usize = 10;
/// A row of CSV is short, so its writer needs no larger buffer than this, in bytes.
const CSV_BUFFER: usize = 256;

/// How records are written as text.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A line for each metric of the one record.
    List,
    Table,
    Csv,
}

impl Layout {
    /// A list for one record, and a table for more.
    pub fn for_people(plan: &Plan) -> Layout {
        if plan.every.is_some() || plan.sweep.runs() > 1 {
            Layout::Table
        } else {
            Layout::List
        }
    }

    /// The line with the names of the columns. In a CSV of JSON cases, each one's origin comes
    /// first.
    pub fn header(self, plan: &Plan, has_origin: bool, lang: Lang) -> String {
        match self {
            Layout::List => String::new(),
            Layout::Table => {
                let names = columns(plan, lang).into_iter().map(|(name, _)| name);
                table_row(plan, names.collect(), lang)
            }
            Layout::Csv => {
                let mut names = Vec::new();
                if has_origin {
                    names.extend(["source", "id"].map(String::from));
                }
                names.extend(["step", "seed"].map(String::from));
                names.extend(
                    plan.sweep
                        .axes
                        .iter()
                        .map(|(parameter, _)| swept_key(parameter)),
                );
                names.extend(
                    plan.info
                        .metrics
                        .iter()
                        .map(|metric| metric.name.to_owned()),
                );
                csv_row(names)
            }
        }
    }

    /// The CSV of one run, from its readings at some steps.
    pub fn csv_of(run: &Run, samples: &[(u64, Vec<Reading>)]) -> String {
        let metrics = run.info.metrics.iter().map(|metric| metric.name);
        let mut table = csv_row(
            ["step", "seed"]
                .into_iter()
                .chain(metrics)
                .map(String::from)
                .collect(),
        );
        for (step, readings) in samples {
            let values = [json!(step), json!(run.seed)]
                .into_iter()
                .chain(readings.iter().map(|it| json!(it)));
            table += &csv_row(values.map(csv_cell).collect());
        }
        table
    }

    /// The whole lines of a record.
    pub fn text(self, plan: &Plan, record: &Record, lang: Lang) -> String {
        self.text_from(Origin::default(), plan, record, lang)
    }

    /// The whole lines of a record. Those of CSV begin with the case's origin, if it has one.
    pub fn text_from(self, origin: Origin, plan: &Plan, record: &Record, lang: Lang) -> String {
        match self {
            Layout::List => list(record, lang),
            Layout::Table => table_row(plan, table_cells(record, lang), lang),
            Layout::Csv => csv_row(
                csv_values(origin, record)
                    .into_iter()
                    .map(csv_cell)
                    .collect(),
            ),
        }
    }
}

fn list(record: &Record, lang: Lang) -> String {
    let titles: Vec<_> = record
        .info
        .metrics
        .iter()
        .map(|metric| metric.title())
        .collect();
    let width = titles
        .iter()
        .map(|title| title.get(lang).chars().count())
        .max()
        .unwrap_or(0);
    let mut list = format!(
        "{}\n",
        record.info.heading(record.step, record.seed).get(lang)
    );
    for (title, reading) in titles.iter().zip(&record.readings) {
        list += &format!(
            "  {:<width$}  {}\n",
            title.get(lang),
            reading.shown().get(lang)
        );
    }
    list
}

/// The heading and the width of each column. In English they are the names of flags and metrics.
fn columns(plan: &Plan, lang: Lang) -> Vec<(String, usize)> {
    let column = |name: &str, label: &Text, least: usize| {
        let heading = if lang == Lang::En {
            name
        } else {
            label.get(lang)
        };
        (heading.to_owned(), heading.chars().count().max(least))
    };
    let swept = plan.sweep.axes.iter().map(|(parameter, values)| {
        let words = values
            .iter()
            .filter(|value| matches!(value, Value::Word(_)));
        let widths = words.map(|word| parameter.told(word).get(lang).chars().count());
        column(
            parameter.name,
            &parameter.label,
            widths.fold(LEAST_COLUMN, usize::max),
        )
    });
    let seed = plan
        .info
        .has_chance()
        .then(|| column("seed", &text!("seed", "зерно"), SEED_COLUMN));
    let step = column(
        "step",
        &text!("step", "шаг"),
        plan.steps.unwrap_or(0).to_string().len(),
    );
    let metrics = plan
        .info
        .metrics
        .iter()
        .map(|it| column(it.name, &it.label, LEAST_COLUMN));
    swept.chain(seed).chain([step]).chain(metrics).collect()
}

fn table_cells(record: &Record, lang: Lang) -> Vec<String> {
    let mut cells: Vec<_> = record
        .swept
        .iter()
        .map(|(parameter, value)| parameter.told(value).get(lang).to_owned())
        .collect();
    if record.info.has_chance() {
        cells.push(record.seed.to_string());
    }
    cells.push(record.step.to_string());
    cells.extend(
        record
            .readings
            .iter()
            .map(|reading| reading.shown().get(lang).to_owned()),
    );
    cells
}

fn table_row(plan: &Plan, cells: Vec<String>, lang: Lang) -> String {
    let widths = columns(plan, lang).into_iter().map(|(_, width)| width);
    let aligned: Vec<_> = cells
        .iter()
        .zip(widths)
        .map(|(cell, width)| format!("{cell:>width$}"))
        .collect();
    aligned.join("  ") + "\n"
}

fn csv_values(origin: Origin, record: &Record) -> Vec<Json> {
    let mut values = Vec::new();
    if let Some(source) = origin.source {
        let id = origin.id.and_then(|id| serde_json::from_str(id).ok());
        values.extend([json!(source), id.unwrap_or_default()]);
    }
    values.extend([json!(record.step), json!(record.seed)]);
    values.extend(
        record
            .swept
            .iter()
            .map(|(parameter, value)| swept_value(parameter, value)),
    );
    values.extend(record.readings.iter().map(|reading| json!(reading)));
    values
}

fn csv_cell(value: Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => guarded(&printable(&text)),
        other => other.to_string(),
    }
}

fn csv_row(cells: Vec<String>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(CSV_BUFFER)
        .from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any row");
    let row = writer.into_inner().expect("memory takes any row");
    String::from_utf8(row).expect("quoting keeps text valid")
}
