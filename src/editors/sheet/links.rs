//! Which formulas read which blocks of cells.
//!
//! The copies of a formula down a column have links that differ only in their rows. So the links
//! of a band of 64 rows make one entry, with a bit for each row.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::address::{Address, ROWS, Range};

const BAND: u32 = u64::BITS;

/// Links, by a block and a reader that stand for a whole band.
type Bands = BTreeMap<(Range, Address), u64>;

/// One formula's reading of one block.
#[derive(Clone, Copy)]
pub struct Link {
    pub block: Range,
    pub reader: Address,
    /// Whether the block is one row that moves down with each copy, as that of `A1` does and that
    /// of `A$1` does not.
    pub is_parallel: bool,
}

#[derive(Default)]
pub struct Links {
    /// Bit `n` says that the block `n` rows down is read by the cell `n` rows down.
    parallel: Bands,
    /// Bit `n` says that the block itself is read by the cell `n` rows down.
    converging: Bands,
}

impl Links {
    pub fn insert(&mut self, link: Link) {
        let (entry, bit) = self.entry(link);
        *entry.or_default() |= bit;
    }

    pub fn remove(&mut self, link: Link) {
        if let (Entry::Occupied(mut entry), bit) = self.entry(link) {
            *entry.get_mut() &= !bit;
            if *entry.get() == 0 {
                entry.remove();
            }
        }
    }

    /// The entry that a link belongs to, and its bit there.
    fn entry(&mut self, link: Link) -> (Entry<'_, (Range, Address), u64>, u64) {
        if link.is_parallel {
            let rows = link.block.first.row() % BAND;
            let key = (block_raised(link.block, rows), raised(link.reader, rows));
            (self.parallel.entry(key), 1 << rows)
        } else {
            let rows = link.reader.row() % BAND;
            let key = (link.block, raised(link.reader, rows));
            (self.converging.entry(key), 1 << rows)
        }
    }

    /// Adds the cells that read this very block to `readers`.
    pub fn add_readers(&self, block: Range, readers: &mut Vec<Address>) {
        if block.size()[ROWS] == 1 {
            let rows = block.first.row() % BAND;
            for (reader, bits) in entries_of(&self.parallel, block_raised(block, rows)) {
                if bits & (1 << rows) != 0 {
                    readers.push(lowered(reader, rows));
                }
            }
        }
        for (reader, mut bits) in entries_of(&self.converging, block) {
            while bits != 0 {
                readers.push(lowered(reader, bits.trailing_zeros()));
                // This clears the lowest bit.
                bits &= bits - 1;
            }
        }
    }
}

fn entries_of(bands: &Bands, block: Range) -> impl Iterator<Item = (Address, u64)> {
    bands
        .range((block, Address::default())..)
        .take_while(move |((read, _), _)| *read == block)
        .map(|(&(_, reader), &bits)| (reader, bits))
}

/// The address so many rows up. Above the first row it wraps round, and [`lowered`] wraps it back.
fn raised(Address([column, row]): Address, rows: u32) -> Address {
    Address([column, row.wrapping_sub(rows)])
}

fn lowered(Address([column, row]): Address, rows: u32) -> Address {
    Address([column, row.wrapping_add(rows)])
}

fn block_raised(block: Range, rows: u32) -> Range {
    Range {
        first: raised(block.first, rows),
        last: raised(block.last, rows),
    }
}
