//! A sparse table, in short runs of a column: a look-up takes constant time, and a walk over a
//! range only visits what is there.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::address::{Address, COLUMNS, Range};

const PAGE: u32 = 8;

pub struct Pages<T> {
    /// By the address of the page's first place.
    pages: FxHashMap<Address, Box<[Option<T>; PAGE as usize]>>,
    /// Each column's first rows of pages.
    starts: BTreeMap<u32, BTreeSet<u32>>,
    pub count: usize,
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Pages {
            pages: FxHashMap::default(),
            starts: BTreeMap::new(),
            count: 0,
        }
    }
}

fn split(Address([column, row]): Address) -> (Address, usize) {
    (Address([column, row - row % PAGE]), (row % PAGE) as usize)
}

impl<T> Pages<T> {
    pub fn get(&self, address: Address) -> Option<&T> {
        let (start, offset) = split(address);
        self.pages.get(&start)?[offset].as_ref()
    }

    pub fn get_mut(&mut self, address: Address) -> Option<&mut T> {
        let (start, offset) = split(address);
        self.pages.get_mut(&start)?[offset].as_mut()
    }

    pub fn replace(&mut self, address: Address, new: Option<T>) -> Option<T> {
        let (start, offset) = split(address);
        let page = self.pages.entry(start).or_insert_with(|| {
            self.starts
                .entry(start.column())
                .or_default()
                .insert(start.row());
            Box::default()
        });
        self.count += usize::from(new.is_some());
        let old = std::mem::replace(&mut page[offset], new).inspect(|_| self.count -= 1);
        if page.iter().all(Option::is_none) {
            self.pages.remove(&start);
            self.starts
                .entry(start.column())
                .or_default()
                .remove(&start.row());
        }
        old
    }

    /// Column by column.
    pub fn within(&self, range: Range) -> impl DoubleEndedIterator<Item = (Address, &T)> {
        let top = range.first.row();
        let bottom = range.last.row();
        self.starts
            .range(range.along(COLUMNS))
            .flat_map(move |(&column, starts)| {
                starts
                    .range(top - top % PAGE..=bottom)
                    .flat_map(move |&start| {
                        let page = &self.pages[&Address([column, start])];
                        let rows = start.max(top)..bottom.min(start + PAGE - 1) + 1;
                        rows.filter_map(move |row| {
                            Some((
                                Address([column, row]),
                                page[(row - start) as usize].as_ref()?,
                            ))
                        })
                    })
            })
    }
}
