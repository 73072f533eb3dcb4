//! A sparse table, in short runs of a column: a look-up takes constant time, and a walk over a
//! range only visits what is there.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::address::{Address, COLUMNS, ROWS, Range};

/// How many rows of a column make one page.
const PAGE: u32 = 8;
/// The most cells of a range that counts as small.
const SMALL_AREA: usize = 64;

/// A map from addresses to values.
pub struct Pages<T> {
    /// Each page, by the address of its first place.
    pages: FxHashMap<Address, Box<[Option<T>; PAGE as usize]>>,
    /// For each column, the rows at which its pages start.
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

/// The start of an address's page, and its place on that page.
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

    /// Puts a value in, or with `None` takes it out, and returns the old one.
    pub fn replace(&mut self, address: Address, new: Option<T>) -> Option<T> {
        let (start, offset) = split(address);
        let page = self.pages.entry(start).or_insert_with(|| {
            self.starts
                .entry(start.column())
                .or_default()
                .insert(start.row());
            Box::default()
        });
        if new.is_some() {
            self.count += 1;
        }
        let old = std::mem::replace(&mut page[offset], new);
        if old.is_some() {
            self.count -= 1;
        }
        if page.iter().all(Option::is_none) {
            self.pages.remove(&start);
            self.starts
                .entry(start.column())
                .or_default()
                .remove(&start.row());
        }
        old
    }

    /// Calls `visit` with each value in a range, column by column. For a small range it looks up
    /// every page that may be there, which is quicker than finding those that are.
    pub fn visit(&self, range: Range, mut visit: impl FnMut(Address, &T)) {
        if range.area() > SMALL_AREA {
            for (address, value) in self.within(range) {
                visit(address, value);
            }
            return;
        }
        let (top, bottom) = range.along(ROWS).into_inner();
        for column in range.along(COLUMNS) {
            for start in (top - top % PAGE..=bottom).step_by(PAGE as usize) {
                let Some(page) = self.pages.get(&Address([column, start])) else {
                    continue;
                };
                for row in start.max(top)..(start + PAGE).min(bottom + 1) {
                    if let Some(value) = &page[(row - start) as usize] {
                        visit(Address([column, row]), value);
                    }
                }
            }
        }
    }

    /// The values in a range, column by column.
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
