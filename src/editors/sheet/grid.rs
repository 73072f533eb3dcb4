//! The cells, and the recalculation of only what depends on a change.
//!
//! Cells and blocks are the nodes of one graph. A formula reads each of its ranges as a few aligned
//! blocks, and a block reads its cells. So overlapping ranges, such as running totals, share nearly
//! all their work.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::address::{Address, ROWS, Range};
use super::blocks::{block_around, for_each_block, parts};
use super::formula::{Cells, Formula};
use super::links::{Link, Links};
use super::pages::Pages;
use super::value::{Fault, Summary, Value};
use super::{Cell, Entry};

/// A block of fewer cells is summed up anew for each reader, so that a formula over its own row
/// keeps no summaries.
const LEAST_KEPT: usize = 32;

/// A node that is being worked out has this value, so whatever comes back to it has found a cycle.
const UNDER_WAY: Value = Value::Fault(Fault::Circ);

/// A sheet's cells with their values, which every change brings up to date.
#[derive(Default)]
pub struct Grid {
    /// Each cell with its value, which is `None` while it is out of date.
    slots: Pages<(Cell, Option<Value>)>,
    links: Links,
    /// The sizes of the blocks that formulas have read, which tell what blocks a cell is in.
    block_sizes: BTreeSet<[u32; 2]>,
    /// The summaries of the large blocks that are up to date.
    summaries: FxHashMap<Range, Summary>,
}

impl Grid {
    /// How many cells have an entry or a format.
    pub fn count(&self) -> usize {
        self.slots.count
    }

    fn value_mut(&mut self, address: Address) -> Option<&mut Option<Value>> {
        Some(&mut self.slots.get_mut(address)?.1)
    }

    pub fn cell(&self, address: Address) -> Option<&Cell> {
        Some(&self.slots.get(address)?.0)
    }

    /// The cells that have an entry or a format, column by column.
    pub fn cells(&self, range: Range) -> impl DoubleEndedIterator<Item = (Address, &Cell)> {
        self.slots
            .within(range)
            .map(|(address, (cell, _))| (address, cell))
    }

    /// The cells that have an entry, column by column.
    pub fn filled(&self, range: Range) -> impl DoubleEndedIterator<Item = (Address, &Cell)> {
        self.cells(range)
            .filter(|(_, cell)| cell.entry != Entry::Blank)
    }

    /// Swaps each cell with the grid's, in turn, and recalculates. Returns how many nodes that
    /// took.
    pub fn exchange(&mut self, cells: &mut [(Address, Cell)]) -> usize {
        // Whatever a new formula reads, it is out of date itself: only the old links matter here.
        let stale = self.outdate(cells.iter().map(|&(address, _)| address).collect());
        for (address, cell) in cells.iter_mut() {
            self.swap(*address, cell);
        }
        self.recalculate(stale)
    }

    fn swap(&mut self, address: Address, cell: &mut Cell) {
        let new = std::mem::take(cell);
        let formula = new.entry.formula().cloned();
        let value = new.entry.constant();
        let old = self
            .slots
            .replace(address, (new != Cell::default()).then_some((new, value)));
        *cell = old.unwrap_or_default().0;
        if let Some(old_formula) = cell.entry.formula() {
            for_each_link(old_formula, address, |link| self.links.remove(link));
        }
        if let Some(formula) = formula {
            for_each_link(&formula, address, |link| {
                self.block_sizes.insert(link.block.size());
                self.links.insert(link);
            });
        }
    }

    /// Marks all that depends on the changed cells, and returns it with them.
    fn outdate(&mut self, mut stale: Vec<Address>) -> Vec<Address> {
        let mut next = 0;
        let mut readers = Vec::new();
        while let Some(&address) = stale.get(next) {
            for &size in &self.block_sizes {
                let block = block_around(address, size);
                // The readers of a large block that has no summary are marked already.
                if !is_kept(block) || self.summaries.remove(&block).is_some() {
                    self.links.add_readers(block, &mut readers);
                }
            }
            for reader in readers.drain(..) {
                if self.value_mut(reader).and_then(Option::take).is_some() {
                    stale.push(reader);
                }
            }
            next += 1;
        }
        stale
    }

    fn is_stale(&self, node: Range) -> bool {
        match node.cell() {
            Some(address) => self
                .slots
                .get(address)
                .is_some_and(|(_, value)| value.is_none()),
            None => !self.summaries.contains_key(&node),
        }
    }

    /// Works out the stale nodes, each after those that it reads, and returns how many there were.
    /// It is a depth-first walk with a stack of its own.
    fn recalculate(&mut self, stale: Vec<Address>) -> usize {
        let mut stack = Vec::new();
        let mut needed = Vec::new();
        let mut worked = 0;
        for root in stale {
            stack.push((Range::from(root), false));
            while let Some((node, is_ready)) = stack.pop() {
                if is_ready {
                    self.work_out(node);
                    worked += 1;
                } else if self.is_stale(node) {
                    self.begin(node, &mut needed);
                    stack.push((node, true));
                    stack.extend(needed.drain(..).map(|node| (node, false)));
                }
            }
        }
        worked
    }

    /// Marks a node as under way, and adds the nodes that it reads to `needed`.
    fn begin(&mut self, node: Range, needed: &mut Vec<Range>) {
        let Some(address) = node.cell() else {
            self.add_stale_cells(node, needed);
            self.summaries.insert(node, (&UNDER_WAY).into());
            return;
        };
        if let Some(formula) = self.cell(address).and_then(|cell| cell.entry.formula()) {
            for_each_link(formula, address, |Link { block, .. }| {
                if is_kept(block) || block.cell().is_some() {
                    needed.push(block);
                } else {
                    self.add_stale_cells(block, needed);
                }
            });
        }
        self.store(address, UNDER_WAY);
    }

    /// Adds the cells of a block that are out of date to `needed`, the first one last.
    fn add_stale_cells(&self, block: Range, needed: &mut Vec<Range>) {
        let start = needed.len();
        self.slots.visit(block, |address, (_, value)| {
            if value.is_none() {
                needed.push(address.into());
            }
        });
        needed[start..].reverse();
    }

    fn work_out(&mut self, node: Range) {
        if let Some(address) = node.cell() {
            let formula = self.cell(address).and_then(|cell| cell.entry.formula());
            let value = formula.map_or(Value::Empty, |formula| formula.evaluate(self));
            self.store(address, value);
        } else {
            self.summaries.insert(node, self.summed_up(node));
        }
    }

    fn summed_up(&self, block: Range) -> Summary {
        let mut total = Summary::default();
        self.slots.visit(block, |_, (_, value)| {
            if let Some(value) = value {
                total = total + value.into();
            }
        });
        total
    }

    fn store(&mut self, address: Address, value: Value) {
        if let Some(slot) = self.value_mut(address) {
            *slot = Some(value);
        }
    }
}

impl Cells for Grid {
    fn value(&self, address: Address) -> Value {
        self.slots
            .get(address)
            .and_then(|(_, value)| value.clone())
            .unwrap_or_default()
    }

    fn values(&self, range: Range) -> impl Iterator<Item = (Address, Value)> {
        self.slots
            .within(range)
            .filter_map(|(address, (_, value))| Some((address, value.clone()?)))
            .filter(|(_, value)| *value != Value::Empty)
    }

    fn summary(&self, range: Range) -> Summary {
        if let Some(address) = range.cell() {
            return Summary::from(&self.value(address));
        }
        match parts(range) {
            Some([before, after]) => self.summary(before) + self.summary(after),
            None if is_kept(range) => self.summaries[&range],
            None => self.summed_up(range),
        }
    }
}

/// Whether a block is a node of its own, whose summary is kept.
fn is_kept(block: Range) -> bool {
    block.area() >= LEAST_KEPT
}

/// Calls `visit` for each block that the formula in the cell `reader` reads.
fn for_each_link(formula: &Formula, reader: Address, mut visit: impl FnMut(Link)) {
    for reference in formula.references() {
        let moves_down = !reference.to.unwrap_or(reference.from).is_fixed[ROWS];
        for_each_block(reference.range(), &mut |block| {
            visit(Link {
                block,
                reader,
                is_parallel: moves_down && block.size()[ROWS] == 1,
            });
        });
    }
}
