//! A workbook's first page as a sheet, with live formulas where there are the functions for them.

use std::io::Cursor;

use calamine::{
    CellErrorType, DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxCellFormula,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::package::{self, Layout, damaged};
use super::report::{Extra, Report};
use super::styles::Look;
use crate::editors::Document;
use crate::editors::sheet::copies::Copies;
use crate::editors::sheet::files::csv::fitted;
use crate::editors::sheet::formula::Formula;
use crate::editors::sheet::value::{Fault, Value};
use crate::editors::sheet::{
    Address, COLUMNS, Cell, Entry, Format, ROWS, Revision, SIZE, Sheet, USUAL_WIDTH, check_count,
    check_length,
};
use crate::ground::Refusal;

/// A value is the stored one if it differs by less than this share.
const TOLERANCE: f64 = 1e-9;
/// A column with a date gets room for its label and a space.
const DATE_WIDTH: u8 = 11;
const SECONDS_A_DAY: f64 = 86_400.0;
/// The number of the first day for which Excel has no date.
const YEAR_10000: f64 = 2_958_466.0;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the first page that is not hidden. With no bytes, the sheet is a new one.
pub fn read(bytes: &[u8]) -> Result<(Sheet, Report), Refusal> {
    if bytes.is_empty() {
        return Ok(Default::default());
    }
    package::check(bytes)?;
    let mut book = Book::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut pages = book.sheets_metadata().iter();
    let first =
        pages.find(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    let name = first.ok_or_else(damaged)?.name.clone();
    let layout = Layout::of(bytes, &name)?;
    let mut page = Page::default();
    page.report.extras = layout.extras;
    page.report.other_pages = other_pages(&mut book, &name);
    // Names with this start are Excel's own, such as that of the area to print.
    let mut names = book.defined_names().iter();
    if names.any(|(name, _)| !name.starts_with("_xlnm")) {
        page.report.extras.insert(Extra::Names);
    }
    let looks = page.read_styles(&mut book, &name)?;
    page.read_cells(&mut book, &name, &looks)?;
    let mut widths = if layout.widths.is_empty() {
        fitted(&page.cells)
    } else {
        layout.widths
    };
    for date in &page.dates {
        let width = widths.entry(date.column()).or_default();
        *width = DATE_WIDTH.max(*width);
    }
    widths.retain(|_, width| *width != USUAL_WIDTH);
    let mut sheet = Sheet::default();
    sheet.apply(Revision {
        cells: page.cells,
        widths: Some(widths),
        titles: Some(layout.titles),
    });
    for (address, stored) in page.stored {
        if !agree(&sheet.value(address), &stored) {
            page.report.changed.add(address);
        }
    }
    Ok((sheet, page.report))
}

/// The names of the other pages, apart from the empty ones.
fn other_pages(book: &mut Book, opened: &str) -> Vec<String> {
    let mut names = book.sheet_names();
    names.retain(|name| {
        let is_empty = book
            .worksheet_cells_reader(name)
            .is_ok_and(|mut cells| matches!(cells.next_cell(), Ok(None)));
        name != opened && !is_empty
    });
    names
}

/// A page while it is being read.
#[derive(Default)]
struct Page {
    cells: Vec<(Address, Cell)>,
    copies: Copies,
    /// The values that the file has for the live formulas.
    stored: Vec<(Address, Value)>,
    dates: FxHashSet<Address>,
    report: Report,
}

impl Page {
    /// The look of each cell that has a format or an alignment. It also finds the dates, as a
    /// formula may come before one that it reads.
    fn read_styles(
        &mut self,
        book: &mut Book,
        name: &str,
    ) -> Result<FxHashMap<Address, Look>, Refusal> {
        let mut reader = book.worksheet_cells_reader(name).map_err(|_| damaged())?;
        let palette: Vec<_> = reader.styles().iter().map(Look::of).collect();
        let mut looks = FxHashMap::default();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(|_| damaged())? {
            let address = address(cell.get_position())?;
            let look = palette.get(style).copied().unwrap_or(Look::PLAIN);
            match cell.get_value() {
                DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                    self.dates.insert(address);
                    self.report.dates.add(address);
                }
                DataRef::Float(_) if look.format.is_none() => {
                    self.report.extras.insert(Extra::NumberFormats);
                }
                _ => {}
            }
            if look.is_decorated {
                self.report.extras.insert(Extra::Styles);
            }
            let has_a_format = look.format.is_some_and(|it| it != Format::General);
            if has_a_format || look.prefix != Look::PLAIN.prefix {
                looks.insert(address, look);
            }
            check_count(looks.len().max(self.dates.len()))?;
        }
        Ok(looks)
    }

    fn read_cells(
        &mut self,
        book: &mut Book,
        name: &str,
        looks: &FxHashMap<Address, Look>,
    ) -> Result<(), Refusal> {
        let mut reader = book.worksheet_cells_reader(name).map_err(|_| damaged())?;
        let mut length = 0;
        while let Some(found) = reader.next_cell_with_formula().map_err(|_| damaged())? {
            let XlsxCellFormula {
                pos,
                value,
                formula,
            } = found;
            let address = address(pos)?;
            let look = looks.get(&address).unwrap_or(&Look::PLAIN);
            let value = stored_value(value);
            // A workbook stores a text, or a formula, once for all the cells that have it.
            length += formula.as_ref().map_or(0, String::len);
            if let Value::Text(text) = &value {
                length += text.len();
            }
            check_length(length)?;
            let entry = match formula {
                Some(text) => self.formula_entry(address, Formula::from_excel(&text, name), value),
                None => constant(value),
            };
            let cell = Cell {
                entry: match entry {
                    Entry::Label(_, text) => Entry::Label(look.prefix, text),
                    entry => entry,
                },
                format: look.format.unwrap_or_default(),
            };
            if cell != Cell::default() {
                self.cells.push(self.copies.shared(address, cell));
                check_count(self.cells.len())?;
            }
        }
        Ok(())
    }

    /// The formula, or else its stored value. A date is a label here, so a formula that gives one
    /// or reckons with one cannot stay live.
    fn formula_entry(
        &mut self,
        address: Address,
        formula: Option<Formula>,
        stored: Value,
    ) -> Entry {
        let has_dates = |formula: &Formula| {
            let read = formula.references().filter_map(|it| it.range().cell());
            read.chain([address]).any(|at| self.dates.contains(&at))
        };
        match formula.filter(|formula| !has_dates(formula)) {
            Some(formula) => {
                self.stored.push((address, stored));
                Entry::Formula(formula)
            }
            None if stored == Value::Empty => {
                self.report.unknown.add(address);
                constant(Value::Fault(Fault::Na))
            }
            None => {
                self.report.frozen.add(address);
                constant(stored)
            }
        }
    }
}

fn address((row, column): (u32, u32)) -> Result<Address, Refusal> {
    let is_on_the_sheet = column < SIZE[COLUMNS] && row < SIZE[ROWS];
    is_on_the_sheet
        .then_some(Address([column, row]))
        .ok_or_else(damaged)
}

fn stored_value(data: DataRef) -> Value {
    match data {
        DataRef::Empty => Value::Empty,
        DataRef::Int(number) => (number as f64).into(),
        DataRef::Float(number) => number.into(),
        DataRef::Bool(truth) => f64::from(truth).into(),
        DataRef::SharedString(text) => Value::Text(text.into()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Value::Text(text.into())
        }
        DataRef::DateTime(moment) => Value::Text(moment_as_text(moment).into()),
        DataRef::Error(CellErrorType::NA) => Value::Fault(Fault::Na),
        DataRef::Error(_) => Value::Fault(Fault::Err),
    }
}

/// A date as `2024-09-15`, which sorts rightly as a label; a time as `08:30:00`; or both.
fn moment_as_text(moment: ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let sign = if days < 0.0 { "-" } else { "" };
        let seconds = (days.abs() * SECONDS_A_DAY).round() as u64;
        let [hours, minutes] = [seconds / 3600, seconds / 60 % 60];
        return format!("{sign}{hours:02}:{minutes:02}:{:02}", seconds % 60);
    }
    if !(..YEAR_10000).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 {
        date
    } else {
        format!("{date} {hour:02}:{minute:02}:{second:02}")
    }
}

/// The entry that has this value whatever else changes.
fn constant(value: Value) -> Entry {
    let typed = match value {
        Value::Empty => return Entry::Blank,
        Value::Text(text) => return Entry::label(&text),
        Value::Number(number) => format!("{number:?}").trim_end_matches(".0").to_owned(),
        Value::Fault(Fault::Na) => "@NA".into(),
        Value::Fault(_) => "@ERR".into(),
    };
    Entry::parse(&typed).expect("a finite number and these two functions are entries")
}

/// Whether a formula's value is the stored one, or none is stored.
fn agree(live: &Value, stored: &Value) -> bool {
    match (live, stored) {
        (_, Value::Empty) => true,
        (_, Value::Text(text)) if text.is_empty() && matches!(live, Value::Text(_)) => true,
        (Value::Number(live), Value::Number(stored)) => {
            (live - stored).abs() <= TOLERANCE * stored.abs().max(1.0)
        }
        _ => live == stored,
    }
}
