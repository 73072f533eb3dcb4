//! The commands that change a sheet. Each is one step of undo, and one that is refused changes
//! nothing.

use super::copies::Copies;
use super::formula::Reference;
use super::{
    Address, COLUMNS, Cell, Entry, Format, ROWS, Range, Revision, SIZE, Sheet, USUAL_WIDTH,
    check_count, check_length,
};
use crate::editors::{Document, Source};
use crate::ground::{Refusal, Text};

/// Cells as they were when they were copied, to be pasted later.
pub struct Clip {
    source: Range,
    cells: Vec<(Address, Cell)>,
}

impl Sheet {
    /// Puts cells in as one step of undo, unless they are there already.
    pub(super) fn put(&mut self, cells: Vec<(Address, Cell)>) {
        if cells
            .iter()
            .any(|(address, cell)| self.cell(*address) != *cell)
        {
            self.perform(Revision {
                cells,
                ..Revision::default()
            });
        }
    }

    /// The changes that empty a range, formats and all.
    pub(super) fn cleared(&self, range: Range) -> impl Iterator<Item = (Address, Cell)> {
        self.grid
            .cells(range)
            .map(|(address, _)| (address, Cell::default()))
    }

    /// Puts entries into cells, which keep their formats.
    pub fn enter(
        &mut self,
        entries: impl IntoIterator<Item = (Address, Entry)>,
    ) -> Result<(), Refusal> {
        let cells: Vec<_> = entries
            .into_iter()
            .map(|(at, entry)| {
                (
                    at,
                    Cell {
                        entry,
                        ..self.cell(at)
                    },
                )
            })
            .collect();
        let added = cells
            .iter()
            .filter(|(at, cell)| cell.entry != Entry::Blank && self.grid.cell(*at).is_none());
        check_count(self.grid.count() + added.count())?;
        self.put(cells);
        Ok(())
    }

    /// Erases the entries of a range. Their formats stay.
    pub fn erase(&mut self, range: Range) {
        let blank = |(address, cell): (Address, &Cell)| {
            (
                address,
                Cell {
                    entry: Entry::Blank,
                    format: cell.format,
                },
            )
        };
        self.put(self.filled(range).map(blank).collect());
    }

    /// Erases every entry, format and width.
    pub fn erase_all(&mut self) {
        self.perform(self.becoming(Sheet::default()));
    }

    /// Formats a range, with its empty cells.
    pub fn set_format(&mut self, range: Range, format: Format) -> Result<(), Refusal> {
        let formatted = |address| {
            (
                address,
                Cell {
                    format,
                    ..self.cell(address)
                },
            )
        };
        let cells = if format == Format::General {
            self.grid
                .cells(range)
                .map(|(address, _)| formatted(address))
                .collect()
        } else {
            self.check_room(range, range.area())?;
            range.addresses().map(formatted).collect()
        };
        self.put(cells);
        Ok(())
    }

    pub fn set_width(&mut self, column: u32, width: u8) {
        let mut widths = self.widths.clone();
        widths.insert(column, width);
        widths.retain(|_, width| *width != USUAL_WIDTH);
        if widths != self.widths {
            self.perform(Revision {
                widths: Some(widths),
                ..Revision::default()
            });
        }
    }

    /// Keeps so many of the first columns and rows in sight.
    pub fn set_titles(&mut self, titles: [u32; 2]) {
        if titles != self.titles {
            self.perform(Revision {
                titles: Some(titles),
                ..Revision::default()
            });
        }
    }

    /// Refuses to replace a range's cells with `added` ones if the sheet would be too full.
    fn check_room(&self, replaced: Range, added: usize) -> Result<(), Refusal> {
        check_count((self.grid.count() - self.grid.cells(replaced).count()).saturating_add(added))
    }

    pub fn clip(&self, source: Range) -> Clip {
        let cells = self.grid.cells(source);
        Clip {
            source,
            cells: cells.map(|(at, cell)| (at, cell.clone())).collect(),
        }
    }

    pub fn copy(&mut self, source: Range, target: Range) -> Result<(), Refusal> {
        self.paste(&self.clip(source), target)
    }

    /// Puts copies of cells in, shifting their relative references. A source that is one cell thick
    /// is repeated along the target.
    pub fn paste(&mut self, clip: &Clip, target: Range) -> Result<(), Refusal> {
        let source = clip.source;
        let mut starts = target;
        for axis in [COLUMNS, ROWS]
            .into_iter()
            .filter(|&axis| source.size()[axis] > 1)
        {
            starts.last.0[axis] = starts.first.0[axis];
        }
        let covered = Range {
            first: starts.first,
            last: on_sheet(source.last, source.first.way_to(starts.last))?,
        };
        self.check_room(covered, clip.cells.len().saturating_mul(starts.area()))?;
        let lengths = clip.cells.iter().map(|(_, cell)| cell.entry.text().len());
        check_length(lengths.sum::<usize>().saturating_mul(starts.area()))?;
        let mut copies = Copies::default();
        let mut cells: Vec<_> = self.cleared(covered).collect();
        for (address, cell) in &clip.cells {
            for start in starts.addresses() {
                let by = source.first.way_to(start);
                cells.push(copies.shared(address.moved(by), cell.copied(by)));
            }
        }
        self.put(cells);
        Ok(())
    }

    /// Moves cells so that their top left one is at `target`. References to them follow.
    pub fn shift(&mut self, source: Range, target: Address) -> Result<(), Refusal> {
        let by = source.first.way_to(target);
        let covered = Range {
            first: target,
            last: on_sheet(source.last, by)?,
        };
        let place = |address: Address| {
            if source.contains(address) {
                Some(address.moved(by))
            } else {
                Some(address).filter(|&address| !covered.contains(address))
            }
        };
        self.put(self.rearranged(place, |reference| reference.after_move(source, by)));
        Ok(())
    }

    /// Inserts as many columns, or rows, as the range has, before it.
    pub fn insert(&mut self, axis: usize, range: Range) -> Result<(), Refusal> {
        let at = range.first.0[axis];
        let count = range.size()[axis];
        let mut lost = Range::ALL;
        lost.first.0[axis] = SIZE[axis] - count;
        if self.filled(lost).next().is_some() {
            return Err(off_the_sheet().into());
        }
        let place = |line: u32| {
            Some(if line < at { line } else { line + count }).filter(|&line| line < SIZE[axis])
        };
        self.move_lines(axis, place, |reference| {
            reference.after_insert(axis, at, count)
        });
        Ok(())
    }

    /// Deletes the whole columns, or rows, that the range covers.
    pub fn delete(&mut self, axis: usize, range: Range) {
        let at = range.first.0[axis];
        let count = range.size()[axis];
        let place = |line: u32| {
            if line < at {
                Some(line)
            } else {
                line.checked_sub(count).filter(|&line| line >= at)
            }
        };
        self.move_lines(axis, place, |reference| {
            reference.after_delete(axis, at, count)
        });
    }

    /// Takes each column or row to its new `place`, or drops it if it has none.
    fn move_lines(
        &mut self,
        axis: usize,
        place: impl Fn(u32) -> Option<u32>,
        change: impl Fn(Reference) -> Option<Reference>,
    ) {
        let moved = |mut address: Address| {
            address.0[axis] = place(address.0[axis])?;
            Some(address)
        };
        let widths = self
            .widths
            .iter()
            .filter_map(|(&column, &width)| Some((place(column)?, width)));
        let widths = (axis == COLUMNS).then(|| widths.collect());
        let mut titles = self.titles;
        let last_title = (0..titles[axis]).rev().find_map(&place);
        titles[axis] = last_title.map_or(0, |line| (line + 1).min(SIZE[axis] - 1));
        self.perform(Revision {
            cells: self.rearranged(moved, change),
            widths,
            titles: Some(titles),
        });
    }

    /// The changes that take every cell to its new place, with its references changed.
    fn rearranged(
        &self,
        place: impl Fn(Address) -> Option<Address>,
        change: impl Fn(Reference) -> Option<Reference>,
    ) -> Vec<(Address, Cell)> {
        let mut vacated = Vec::new();
        let mut arrived = Vec::new();
        let mut copies = Copies::default();
        for (address, cell) in self.grid.cells(Range::ALL) {
            let target = place(address);
            let changed = cell.redirected(&change);
            if target == Some(address) {
                if let Some(changed) = changed {
                    arrived.push(copies.shared(address, changed));
                }
            } else {
                vacated.push((address, Cell::default()));
                if let Some(target) = target {
                    arrived.push(copies.shared(target, changed.unwrap_or_else(|| cell.clone())));
                }
            }
        }
        vacated.append(&mut arrived);
        vacated
    }

    /// Puts a file's fields, or each of its lines as a label, at a cell.
    pub fn import(
        &mut self,
        mut source: Source,
        at: Address,
        by_lines: bool,
    ) -> Result<Option<Text>, Refusal> {
        if source.extension == "xlsx" && !by_lines {
            return self.import_cells(source, at);
        }
        let text = source.whole()?;
        if by_lines {
            let lines = text.lines().zip(0..).filter(|(line, _)| !line.is_empty());
            let labels = lines.map(|(line, row)| Ok((on_sheet(at, [0, row])?, Entry::label(line))));
            self.enter(labels.collect::<Result<Vec<_>, Refusal>>()?)?;
            return Ok(None);
        }
        // A sheet with decimal commas says what a pasted 2,125 is.
        if source.csv.has_decimal_comma.is_none()
            && source.extension == "tsv"
            && !text.contains('.')
        {
            source.csv.has_decimal_comma = self.origin.has_decimal_comma();
        }
        source.pieces = Box::new([Ok(text)].into_iter());
        self.import_cells(source, at)
    }

    fn import_cells(&mut self, source: Source, at: Address) -> Result<Option<Text>, Refusal> {
        let (other, note) = Sheet::read(source)?;
        let mut copies = Copies::default();
        let by = Address::default().way_to(at);
        check_count(self.grid.count() + other.grid.count())?;
        let placed = other.grid.cells(Range::ALL).map(|(address, cell)| {
            let moved = cell.redirected(|reference| reference.after_move(Range::ALL, by));
            Ok(copies.shared(
                on_sheet(address, by)?,
                moved.unwrap_or_else(|| cell.clone()),
            ))
        });
        self.put(placed.collect::<Result<_, Refusal>>()?);
        Ok(note)
    }
}

fn off_the_sheet() -> Text {
    let last = Address::LAST;
    text!(
        "that would put cells past {last}, the end of the sheet",
        "ячейки вышли бы за {last} — край таблицы"
    )
}

fn on_sheet(address: Address, by: [i32; 2]) -> Result<Address, Refusal> {
    address.shifted(by).ok_or_else(|| off_the_sheet().into())
}
