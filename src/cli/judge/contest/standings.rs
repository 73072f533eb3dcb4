//! A contest's results, as a table, as JSON and as CSV.

use serde_json::{Map, Value, json};

use super::entries::{Pupil, Task};
use crate::cli::judge::report::{self, Summary};
use crate::ground::{Text, printable};
use crate::judge::{Score, Verdict};

pub struct Standings {
    pub tasks: Vec<Task>,
    /// The pupils, in the order of their names.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub pupil: String,
    /// A cell for each problem that the pupil has sent a file for.
    pub cells: Vec<Option<Cell>>,
    /// The sources that are named after no problem.
    pub skipped: Vec<String>,
    is_unreadable: bool,
}

pub struct Cell {
    pub file: String,
    pub summary: Summary,
}

impl Cell {
    /// The score, with the verdict unless that is OK.
    pub fn text(&self) -> String {
        let marks = &self.summary.marks;
        let score = report::score(marks.score.score);
        match marks.verdict {
            Verdict::Ok => score,
            verdict => format!("{} {score}", verdict.code()),
        }
    }
}

impl Row {
    pub fn new(pupil: &Pupil, tasks: usize) -> Row {
        Row {
            pupil: pupil.name.clone(),
            skipped: pupil.skipped.clone(),
            cells: (0..tasks).map(|_| None).collect(),
            is_unreadable: pupil.is_unreadable,
        }
    }

    /// Of two files for one problem, the better counts.
    pub fn enter(&mut self, task: usize, cell: Cell) {
        let score = |cell: &Cell| cell.summary.marks.score.score;
        if self.cells[task]
            .as_ref()
            .is_none_or(|earlier| score(earlier) < score(&cell))
        {
            self.cells[task] = Some(cell);
        }
    }

    /// The score of each problem: 0 without a file, and none if the file could not be marked.
    fn scores(&self) -> impl Iterator<Item = Option<f64>> {
        self.cells.iter().map(|cell| match cell {
            Some(cell) => cell.summary.marks.score.score,
            None => (!self.is_unreadable).then_some(0.0),
        })
    }

    pub fn total(&self) -> f64 {
        Score::tidied(self.scores().flatten().sum())
    }

    /// Whether all its files have been marked.
    pub fn is_whole(&self) -> bool {
        self.scores().all(|score| score.is_some())
    }

    /// What stands in the table where there is no file.
    pub fn blank(&self) -> &'static str {
        if self.is_unreadable { "?" } else { "-" }
    }
}

impl Standings {
    /// The rows from the best down, each with its place. Equal totals share a place.
    pub fn ranked(&self) -> Vec<(usize, &Row)> {
        let place = |row: &Row| {
            1 + self
                .rows
                .iter()
                .filter(|other| other.total() > row.total())
                .count()
        };
        let mut ranked: Vec<_> = self.rows.iter().map(|row| (place(row), row)).collect();
        ranked.sort_by_key(|(place, _)| *place);
        ranked
    }

    pub fn table(&self) -> Text {
        let mut header = vec![text!("place", "место"), text!("pupil", "ученик")];
        header.extend(
            self.tasks
                .iter()
                .map(|task| Text::same(printable(&task.name))),
        );
        header.push(text!("total", "сумма"));
        let mut lines = vec![header];
        for (place, row) in self.ranked() {
            let mut line = vec![place.to_string(), printable(&row.pupil)];
            line.extend(
                row.cells
                    .iter()
                    .map(|cell| cell.as_ref().map_or(row.blank().into(), Cell::text)),
            );
            line.push(report::score(Some(row.total())));
            lines.push(line.into_iter().map(Text::same).collect());
        }
        report::table(&lines, |column| column != 1)
    }

    pub fn record(&self, row: &Row) -> Value {
        let by_task = |values: Vec<Value>| -> Map<_, _> {
            self.tasks
                .iter()
                .map(|task| task.name.clone())
                .zip(values)
                .collect()
        };
        let detail = |cell: &Option<Cell>| {
            let Some(Cell { file, summary }) = cell else {
                return Value::Null;
            };
            json!({
                "file": file,
                "verdict": summary.marks.verdict,
                "test": summary.test,
                "reason": summary.marks.reason.as_ref().map(Text::en),
            })
        };
        json!({
            "pupil": row.pupil,
            "scores": by_task(row.scores().map(report::number).collect()),
            "total": report::number(Some(row.total())),
            "details": by_task(row.cells.iter().map(detail).collect()),
            "skipped": row.skipped,
        })
    }

    pub fn csv(&self) -> Vec<Vec<String>> {
        let mut header = vec!["pupil".to_owned()];
        header.extend(self.tasks.iter().map(|task| task.name.clone()));
        header.push("total".into());
        let mut lines = vec![header];
        for row in &self.rows {
            let scores = row.scores().chain([Some(row.total())]);
            let scores =
                scores.map(|score| score.map(|score| score.to_string()).unwrap_or_default());
            lines.push([row.pupil.clone()].into_iter().chain(scores).collect());
        }
        lines
    }
}
