//! A sheet for those who are not in the editor: as a table of text, or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{Address, Cell, Entry, Format, Sheet, Value, column_name};
use crate::ground::printable;

/// A longer label is printed whole, but does not widen its column.
const WIDEST: usize = 40;
const ROOM_FOR_ANY_NUMBER: usize = 500;

impl Sheet {
    /// A cell's value in its format; a number is fitted to the width.
    pub fn shown(&self, address: Address, cell: &Cell, width: usize) -> String {
        match (cell.format, self.value(address)) {
            (Format::Hidden, _) | (_, Value::Empty) => String::new(),
            (Format::Text, _) if cell.entry.formula().is_some() => cell.entry.text(),
            (format, Value::Number(number)) => format.show(number, width),
            (_, Value::Text(text)) => text.to_string(),
            (_, Value::Fault(fault)) => fault.name().into(),
        }
    }

    /// Prints the rows and the columns that have something, each as wide as it needs.
    pub fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let text_of = |(address, cell)| {
            (
                address,
                printable(&self.shown(address, cell, ROOM_FOR_ANY_NUMBER)),
            )
        };
        let cells: Vec<_> = self.by_rows().into_iter().map(text_of).collect();
        let Some((last, _)) = cells.last() else {
            return Ok(());
        };
        let margin = (last.row() + 1).to_string().len();
        let mut widths = BTreeMap::new();
        for (address, text) in &cells {
            let width = widths
                .entry(address.column())
                .or_insert_with(|| column_name(address.column()).len());
            *width = text.width().min(WIDEST).max(*width);
        }
        let names: String = widths
            .iter()
            .map(|(&column, &width)| format!("  {:>width$}", column_name(column)))
            .collect();
        writeln!(out, "{:margin$}{names}", "")?;
        for row in cells.chunk_by(|(one, _), (other, _)| one.row() == other.row()) {
            let mut line = format!("{:>margin$}", row[0].0.row() + 1);
            let mut next_column = 0;
            for (address, text) in row {
                let skipped: usize = widths
                    .range(next_column..address.column())
                    .map(|(_, width)| width + 2)
                    .sum();
                let gap = widths[&address.column()].saturating_sub(text.width());
                let before = match self.cell(*address).entry {
                    Entry::Label('"', _) => gap,
                    Entry::Label('^', _) => gap / 2,
                    _ if matches!(self.value(*address), Value::Text(_)) => 0,
                    _ => gap,
                };
                line += &" ".repeat(skipped + 2 + before);
                line += text;
                line += &" ".repeat(gap - before);
                next_column = address.column() + 1;
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    /// Streams the cells, as a sheet may have millions.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Record {
            entry: String,
            value: serde_json::Value,
        }
        out.write_all(b"{\"cells\":")?;
        let records = self.by_rows().into_iter().map(|(address, cell)| {
            let value = match self.value(address) {
                Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e16 => {
                    json!(number as i64)
                }
                Value::Number(number) => json!(number),
                Value::Text(text) => json!(*text),
                other => json!(other.fault().map(|fault| fault.name())),
            };
            (
                address.to_string(),
                Record {
                    entry: cell.entry.text(),
                    value,
                },
            )
        });
        serde::Serializer::collect_map(&mut serde_json::Serializer::new(&mut *out), records)?;
        out.write_all(b"}\n")
    }
}
