//! A spreadsheet after Lotus 1-2-3.

mod address;
mod cell;
mod commands;
mod files;
mod format;
mod formula;
mod grid;
mod pages;
mod table;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;

pub use address::{Address, COLUMNS, ROWS, Range, SIZE, column_name};
pub use cell::{Cell, Entry, advice, starts_a_value};
pub use format::{Format, MAX_DECIMALS, Notation};
pub use formula::{Corner, Reference};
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
    origin: files::Origin,
    history: History<Revision>,
}

/// Cells to put in, in this order, and the widths if they change.
#[derive(Default)]
pub struct Revision {
    cells: Vec<(Address, Cell)>,
    widths: Option<Widths>,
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
        }
    }

    fn apply(&mut self, Revision { mut cells, widths }: Revision) -> Revision {
        self.grid.exchange(&mut cells);
        cells.reverse();
        Revision {
            cells,
            widths: widths.map(|widths| std::mem::replace(&mut self.widths, widths)),
        }
    }

    fn history(&mut self) -> &mut History<Revision> {
        &mut self.history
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
