//! Sorting the rows of a range.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::copies::Copies;
use super::value::{Fault, Value};
use super::{Address, COLUMNS, Range, Sheet, column_name};
use crate::ground::Refusal;

/// A column to sort by.
#[derive(Clone, Copy)]
pub struct SortKey {
    pub column: u32,
    pub is_descending: bool,
}

/// A value's place in the rising order. Labels come before numbers, as in Lotus 1-2-3.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Label(String),
    Number(f64),
    Fault(Fault),
}

impl Rank {
    /// An empty cell and an empty text have no rank.
    fn of(value: Value) -> Option<Rank> {
        match value {
            Value::Empty => None,
            Value::Text(text) if text.is_empty() => None,
            // Unicode has ё after я, and dictionaries have it with е.
            Value::Text(text) => Some(Rank::Label(text.to_lowercase().replace('ё', "е"))),
            Value::Number(number) => Some(Rank::Number(number)),
            Value::Fault(fault) => Some(Rank::Fault(fault)),
        }
    }
}

impl SortKey {
    /// Which of two rows comes first. One with no rank is last in either direction.
    fn order(self, one: &Option<Rank>, other: &Option<Rank>) -> Ordering {
        let (Some(one), Some(other)) = (one, other) else {
            return one.is_none().cmp(&other.is_none());
        };
        let rising = one.partial_cmp(other).unwrap_or(Ordering::Equal);
        if self.is_descending {
            rising.reverse()
        } else {
            rising
        }
    }
}

impl Sheet {
    /// Sorts the rows of a range by each key in turn; rows that tie keep their order. A formula
    /// moves as a copy does, so it goes on reading its own row.
    pub fn sort(&mut self, range: Range, keys: &[SortKey]) -> Result<(), Refusal> {
        let columns = range.along(COLUMNS);
        if let Some(key) = keys.iter().find(|key| !columns.contains(&key.column)) {
            let name = column_name(key.column);
            return Err(text!(
                "the key's column {name} is outside {range}; choose a column of that range",
                "столбец ключа {name} не входит в {range}; выберите столбец этого диапазона"
            )
            .into());
        }
        let used: BTreeSet<_> = self.grid.cells(range).map(|(at, _)| at.row()).collect();
        let ranks = |row| -> Vec<_> {
            let value = |key: &SortKey| self.value(Address([key.column, row]));
            keys.iter().map(value).map(Rank::of).collect()
        };
        let mut rows: Vec<_> = used.into_iter().map(|row| (row, ranks(row))).collect();
        rows.sort_by(|(_, one), (_, other)| {
            let orders = keys.iter().zip(one.iter().zip(other));
            orders
                .map(|(key, (one, other))| key.order(one, other))
                .fold(Ordering::Equal, Ordering::then)
        });
        let mut cells: Vec<_> = self.cleared(range).collect();
        let mut copies = Copies::default();
        for (&(row, _), new_row) in rows.iter().zip(range.first.row()..) {
            let by = [0, new_row as i32 - row as i32];
            let [first, last] = [range.first, range.last].map(|end| Address([end.column(), row]));
            for (address, cell) in self.grid.cells(Range { first, last }) {
                cells.push(copies.shared(address.moved(by), cell.copied(by)));
            }
        }
        self.put(cells);
        Ok(())
    }
}
