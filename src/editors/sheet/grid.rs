//! The cells, and the recalculation of only what depends on a change.
//!
//! Cells and ranges are the nodes of one graph. An aligned block reads its cells; any other range
//! reads a block at its edge, and the range that is left. So overlapping ranges, such as running
//! totals, share nearly all their work.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::address::{Address, COLUMNS, ROWS, Range};
use super::formula::Cells;
use super::pages::Pages;
use super::value::{Fault, Summary, Value};
use super::{Cell, Entry};

/// A node that is being worked out has this value, so whatever comes back to it has found a cycle.
const UNDER_WAY: Value = Value::Fault(Fault::Circ);

/// A sheet's cells with their values, which every change brings up to date.
#[derive(Default)]
pub struct Grid {
    /// Each cell with its value, which is `None` while it is out of date.
    slots: Pages<(Cell, Option<Value>)>,
    /// Pairs of a node and one that reads it. A block's cells are found by `block_sizes` instead.
    readers: BTreeSet<(Range, Range)>,
    block_sizes: BTreeSet<[u32; 2]>,
    /// The summaries of the ranges that are read and up to date.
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
        let stale = self.outdate(cells.iter().map(|&(address, _)| address.into()).collect());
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
            for range in old_formula.ranges() {
                self.unlink(range, address.into());
            }
        }
        if let Some(formula) = formula {
            for range in formula.ranges() {
                self.link(range, address.into());
            }
        }
    }

    fn readers_of(&self, node: Range) -> impl Iterator<Item = Range> {
        let pairs = self.readers.range((node, Address::default().into())..);
        pairs
            .take_while(move |(read, _)| *read == node)
            .map(|&(_, reader)| reader)
    }

    /// Notes that `reader` reads `node`. A range that gets its first reader starts to read its own
    /// parts.
    fn link(&mut self, node: Range, reader: Range) {
        if node.cell().is_none() && is_block(node) {
            self.block_sizes.insert(node.size());
        } else if node.cell().is_none() && self.readers_of(node).next().is_none() {
            for part in parts(node) {
                self.link(part, node);
            }
        }
        self.readers.insert((node, reader));
    }

    /// Notes that `reader` no longer reads `node`. A range that loses its last reader is forgotten.
    fn unlink(&mut self, node: Range, reader: Range) {
        let was_linked = self.readers.remove(&(node, reader));
        if was_linked && node.cell().is_none() && self.readers_of(node).next().is_none() {
            self.summaries.remove(&node);
            for part in parts(node) {
                self.unlink(part, node);
            }
        }
    }

    /// Marks all that depends on the changed cells, and returns it with them.
    fn outdate(&mut self, mut stale: Vec<Range>) -> Vec<Range> {
        let mut next = 0;
        let mut affected = Vec::new();
        while let Some(&node) = stale.get(next) {
            affected.extend(self.readers_of(node));
            if let Some(address) = node.cell() {
                affected.extend(
                    self.block_sizes
                        .iter()
                        .map(|&size| block_around(address, size)),
                );
            }
            for reader in affected.drain(..) {
                let was_fresh = match reader.cell() {
                    Some(address) => self.value_mut(address).and_then(Option::take).is_some(),
                    None => self.summaries.remove(&reader).is_some(),
                };
                if was_fresh {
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
    fn recalculate(&mut self, stale: Vec<Range>) -> usize {
        let mut stack = Vec::new();
        let mut needed = Vec::new();
        let mut worked = 0;
        // A range is worked out for the cells that still read it.
        for root in stale.into_iter().filter(|node| node.cell().is_some()) {
            stack.push((root, false));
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
        if let Some(address) = node.cell() {
            if let Some(formula) = self.cell(address).and_then(|cell| cell.entry.formula()) {
                needed.extend(formula.ranges());
            }
            return self.store(address, UNDER_WAY);
        }
        if is_block(node) {
            let stale = self
                .slots
                .within(node)
                .filter(|(_, (_, value))| value.is_none());
            needed.extend(stale.rev().map(|(address, _)| Range::from(address)));
        } else {
            needed.extend(parts(node));
        }
        self.summaries.insert(node, (&UNDER_WAY).into());
    }

    fn work_out(&mut self, node: Range) {
        if let Some(address) = node.cell() {
            let formula = self.cell(address).and_then(|cell| cell.entry.formula());
            return self.store(
                address,
                formula.map_or(Value::Empty, |formula| formula.evaluate(self)),
            );
        }
        let summary = if is_block(node) {
            self.slots
                .within(node)
                .filter_map(|(_, (_, value))| value.as_ref().map(Summary::from))
                .sum()
        } else {
            parts(node).map(|part| self.summary(part)).sum()
        };
        self.summaries.insert(node, summary);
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

    fn summary(&self, range: Range) -> Summary {
        match range.cell() {
            Some(address) => Summary::from(&self.value(address)),
            None => self.summaries[&range],
        }
    }
}

/// Whether each side of a range is a power of two, and starts at a multiple of it.
fn is_block(range: Range) -> bool {
    let size = range.size();
    size.iter().all(|side| side.is_power_of_two()) && block_around(range.first, size) == range
}

fn block_around(Address(inside): Address, size: [u32; 2]) -> Range {
    Range {
        first: Address([COLUMNS, ROWS].map(|axis| inside[axis] & !(size[axis] - 1))),
        last: Address([COLUMNS, ROWS].map(|axis| inside[axis] | (size[axis] - 1))),
    }
}

/// Cuts off the smaller of the blocks at a range's two ends, which its neighbours are least likely
/// to share. A block has no parts.
fn parts(range: Range) -> impl Iterator<Item = Range> {
    let cut = [COLUMNS, ROWS].into_iter().find_map(|axis| {
        let start = range.first.0[axis];
        let end = range.last.0[axis] + 1;
        let [head, tail] =
            [start, end].map(|edge| 1 << edge.trailing_zeros().min((end - start).ilog2()));
        let at = if head < tail {
            start + head
        } else {
            end - tail
        };
        let mut before = range;
        let mut after = range;
        before.last.0[axis] = at.wrapping_sub(1);
        after.first.0[axis] = at;
        (head.min(tail) < end - start).then_some([before, after])
    });
    cut.into_iter().flatten()
}
