//! A spreadsheet after Lotus 1-2-3.

mod address;
mod blocks;
mod cell;
mod commands;
mod copies;
mod files;
mod format;
mod formula;
mod grid;
mod links;
mod pages;
mod sort;
mod table;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;

pub use address::{Address, COLUMNS, ROWS, Range, SIZE, column_name};
pub use cell::{Cell, Entry, advice, date_advice, starts_a_value};
pub use commands::Clip;
pub use format::{Format, MAX_DECIMALS, Notation};
pub use formula::{Corner, Reference};
pub use sort::SortKey;
pub use value::Value;

use super::{Document, History, Source, Written};
use crate::ground::{Refusal, Text};

use formula::{Cells, Slip};
use grid::Grid;

/// The width of a column, in characters, until it is set.
pub const USUAL_WIDTH: u8 = 9;
pub const MAX_WIDTH: u8 = 240;
const MAX_CELLS: usize = 5_000_000;

/// The columns whose width is not the usual one, and their widths.
type Widths = BTreeMap<u32, u8>;

/// The spreadsheet's document.
#[derive(Default)]
pub struct Sheet {
    grid: Grid,
    widths: Widths,
    /// How many of the first columns and rows stay in sight.
    titles: [u32; 2],
    origin: files::Origin,
    history: History<Revision>,
}

/// Cells to put in, in this order, and the widths and the titles if they change.
#[derive(Default)]
pub struct Revision {
    cells: Vec<(Address, Cell)>,
    widths: Option<Widths>,
    titles: Option<[u32; 2]>,
}

impl Revision {
    /// The top left of the cells that it changes.
    pub fn place(&self) -> Option<Address> {
        self.cells.iter().map(|&(address, _)| address).min()
    }
}

impl Document for Sheet {
    const NAME: &str = "sheet";
    const EXTENSION: &str = "sheet";
    const MAX_FILE_MB: u64 = 512;

    type Change = Revision;

    fn read(source: Source) -> Result<(Sheet, Option<Text>), Refusal> {
        files::read(source)
    }

    fn written(&self, extension: &str) -> Result<Written, Refusal> {
        files::written(self, extension, false)
    }

    fn written_back(&self, extension: &str) -> Result<Written, Refusal> {
        files::written(self, extension, true)
    }

    fn rescued(&self) -> Vec<u8> {
        files::own::written(self).into()
    }

    fn becoming(&self, other: Sheet) -> Revision {
        let theirs = other
            .grid
            .cells(Range::ALL)
            .map(|(address, cell)| (address, cell.clone()));
        Revision {
            cells: self.cleared(Range::ALL).chain(theirs).collect(),
            widths: Some(other.widths),
            titles: Some(other.titles),
        }
    }

    fn apply(&mut self, revision: Revision) -> Revision {
        let Revision {
            mut cells,
            widths,
            titles,
        } = revision;
        self.grid.exchange(&mut cells);
        cells.reverse();
        Revision {
            cells,
            widths: widths.map(|widths| std::mem::replace(&mut self.widths, widths)),
            titles: titles.map(|titles| std::mem::replace(&mut self.titles, titles)),
        }
    }

    fn history(&mut self) -> &mut History<Revision> {
        &mut self.history
    }

    fn foreign_in(existing: Source) -> Option<Text> {
        files::foreign_in(existing)
    }
}

impl Sheet {
    /// A copy of a cell, which is blank if nothing was put there.
    pub fn cell(&self, address: Address) -> Cell {
        self.grid.cell(address).cloned().unwrap_or_default()
    }

    /// Reads what is typed for a cell. In a sheet that has decimal commas, `4,5` is a number.
    pub fn entry_for(&self, typed: &str) -> Result<Entry, Slip> {
        let has_commas = self.origin.has_decimal_comma() == Some(true);
        match Entry::number(&typed.trim_end().replacen(',', ".", 1)) {
            Some(number) if has_commas && starts_a_value(typed) => Ok(number),
            _ => Entry::parse(typed),
        }
    }

    pub fn value(&self, address: Address) -> Value {
        self.grid.value(address)
    }

    pub fn width(&self, column: u32) -> u8 {
        self.widths.get(&column).copied().unwrap_or(USUAL_WIDTH)
    }

    /// How many of the first columns and rows stay in sight.
    pub fn titles(&self) -> [u32; 2] {
        self.titles
    }

    /// The next cell after `from`, or the one before it, whose shown value or formula has this text
    /// in either case. It goes row by row, and wraps around.
    pub fn find(&self, sought: &str, from: Address, is_forward: bool) -> Option<Address> {
        let sought = sought.to_lowercase();
        let has_it = |text: String| text.to_lowercase().contains(&sought);
        let place = |address: Address| (address.row(), address.column());
        let mut cells = self.by_rows();
        if !is_forward {
            cells.reverse();
        }
        let passed = cells.partition_point(|&(address, _)| {
            address == from || (place(address) < place(from)) == is_forward
        });
        cells.rotate_left(passed);
        let found = cells.into_iter().find(|&(address, cell)| {
            has_it(self.shown(address, cell, MAX_WIDTH.into()))
                || cell.entry.formula().is_some_and(|it| has_it(it.text()))
        });
        found.map(|(address, _)| address)
    }

    /// The cells that have an entry, column by column.
    pub fn filled(&self, range: Range) -> impl DoubleEndedIterator<Item = (Address, &Cell)> {
        self.grid.filled(range)
    }

    fn by_rows(&self) -> Vec<(Address, &Cell)> {
        let mut cells: Vec<_> = self.filled(Range::ALL).collect();
        cells.sort_by_key(|(address, _)| address.row());
        cells
    }

    /// The bottom right corner of all that is filled.
    pub fn corner(&self) -> Address {
        self.filled(Range::ALL)
            .fold(Address::default(), |corner, (address, _)| {
                Range::between(corner, address).last
            })
    }

    /// The next border between filled and empty cells, one way from a cell.
    pub fn edge(&self, from: Address, way: [i32; 2]) -> Address {
        let wall = from.moved(way.map(|step| step * SIZE[ROWS] as i32));
        let line = self
            .filled(Range::between(from, wall))
            .map(|(address, _)| address);
        let line: Box<dyn Iterator<Item = Address>> = if wall < from {
            Box::new(line.rev())
        } else {
            Box::new(line)
        };
        let mut line = line.peekable();
        let mut reached = from;
        if line.next_if_eq(&from).is_some() {
            while let Some(next) = line.next_if_eq(&reached.moved(way)) {
                reached = next;
            }
        }
        if reached == from {
            line.next().unwrap_or(wall)
        } else {
            reached
        }
    }
}

fn check_count(cells: usize) -> Result<(), Refusal> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    Err(Refusal::past_limit(text!(
        "a sheet holds at most {MAX_CELLS} filled or formatted cells; take a smaller part",
        "в таблице может быть не больше {MAX_CELLS} ячеек с данными или форматом; \
         возьмите часть поменьше"
    )))
}

/// Refuses entries, of so many bytes in all, that no file that opens could hold.
fn check_length(bytes: usize) -> Result<(), Refusal> {
    let most = Sheet::MAX_FILE_MB;
    if bytes as u64 <= most << 20 {
        return Ok(());
    }
    Err(Refusal::past_limit(text!(
        "the entries would take more than {most} MB; take a smaller part",
        "записи заняли бы больше {most} МБ; возьмите часть поменьше"
    )))
}
