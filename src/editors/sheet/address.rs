//! Cells and rectangles of cells.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use crate::ground::{Refusal, Text, quote};

/// The number of columns and of rows, which is as many as `.xlsx` holds.
pub const SIZE: [u32; 2] = [1 << 14, 1 << 20];
/// The axis of the columns: an index into an [`Address`] or a size.
pub const COLUMNS: usize = 0;
/// The axis of the rows.
pub const ROWS: usize = 1;

/// The column and the row, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(pub [u32; 2]);

// As one number, an address is compared and hashed several times as fast as an array is.
impl Ord for Address {
    fn cmp(&self, other: &Address) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Address {
    fn partial_cmp(&self, other: &Address) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Address {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

/// A rectangle of cells, from its top left to its bottom right one inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Range {
    pub first: Address,
    pub last: Address,
}

/// A column's letters: `A` for 0, and `AA` for 26.
pub fn column_name(column: u32) -> String {
    let mut name = (column / 26)
        .checked_sub(1)
        .map(column_name)
        .unwrap_or_default();
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

/// The column with these letters, in either case, if the sheet has it.
pub fn column_named(letters: &str) -> Option<u32> {
    // In ASCII, the low five bits of a letter are its place in the alphabet, from 1.
    let digit = |letter: u8| letter.is_ascii_alphabetic().then(|| u32::from(letter & 31));
    let number = letters.bytes().try_fold(0_u32, |number, letter| {
        number.checked_mul(26)?.checked_add(digit(letter)?)
    });
    number?
        .checked_sub(1)
        .filter(|&column| column < SIZE[COLUMNS])
}

/// What an address looks like.
pub fn a_cell() -> Text {
    let last = Address::LAST;
    text!(
        "a cell from A1 to {last}",
        "ячейка от A1 до {last} (латинскими буквами)"
    )
}

impl Address {
    pub const LAST: Address = Address([SIZE[COLUMNS] - 1, SIZE[ROWS] - 1]);

    fn key(self) -> u64 {
        (u64::from(self.column()) << 32) | u64::from(self.row())
    }

    pub fn column(self) -> u32 {
        self.0[COLUMNS]
    }

    pub fn row(self) -> u32 {
        self.0[ROWS]
    }

    /// The address with these letters and digits, if the sheet has it.
    pub fn of_parts(letters: &str, digits: &str) -> Option<Address> {
        let row = digits
            .parse::<u32>()
            .ok()?
            .checked_sub(1)
            .filter(|&row| row < SIZE[ROWS])?;
        Some(Address([column_named(letters)?, row]))
    }

    /// Reads an address such as `B2`. Any `$` is ignored.
    pub fn parse(typed: &str) -> Result<Address, Refusal> {
        let bare = typed.trim().replace('$', "");
        let parts = bare
            .find(|c: char| c.is_ascii_digit())
            .map(|digits| bare.split_at(digits));
        let address = parts.and_then(|(letters, digits)| Address::of_parts(letters, digits));
        address.ok_or_else(|| Refusal::expected(a_cell(), quote(typed)))
    }

    /// The address so many columns and rows on, or `None` if that is off the sheet.
    pub fn shifted(self, by: [i32; 2]) -> Option<Address> {
        let column = self.column().checked_add_signed(by[COLUMNS])?;
        let row = self.row().checked_add_signed(by[ROWS])?;
        (column < SIZE[COLUMNS] && row < SIZE[ROWS]).then_some(Address([column, row]))
    }

    /// The address so many columns and rows on, stopping at the sheet's edge.
    pub fn moved(self, by: [i32; 2]) -> Address {
        Address([COLUMNS, ROWS].map(|axis| {
            self.0[axis]
                .saturating_add_signed(by[axis])
                .min(SIZE[axis] - 1)
        }))
    }

    /// How many columns and rows it is from here to `other`.
    pub fn way_to(self, other: Address) -> [i32; 2] {
        [COLUMNS, ROWS].map(|axis| other.0[axis] as i32 - self.0[axis] as i32)
    }
}

impl Range {
    pub const ALL: Range = Range {
        first: Address([0, 0]),
        last: Address::LAST,
    };

    /// The range with these opposite corners, in any order.
    pub fn between(Address(one): Address, Address(other): Address) -> Range {
        let corner = |pick: fn(u32, u32) -> u32| {
            Address([COLUMNS, ROWS].map(|axis| pick(one[axis], other[axis])))
        };
        Range {
            first: corner(u32::min),
            last: corner(u32::max),
        }
    }

    /// Reads `A1..B2`, `A1.B2`, `A1:B2` or one address.
    pub fn parse(typed: &str) -> Result<Range, Refusal> {
        let (first, last) = typed.split_once(['.', ':']).unwrap_or((typed, typed));
        Ok(Range::between(
            Address::parse(first)?,
            Address::parse(last.trim_start_matches('.'))?,
        ))
    }

    /// The columns, or the rows, that it covers.
    pub fn along(self, axis: usize) -> RangeInclusive<u32> {
        self.first.0[axis]..=self.last.0[axis]
    }

    pub fn size(self) -> [u32; 2] {
        [COLUMNS, ROWS].map(|axis| self.last.0[axis] - self.first.0[axis] + 1)
    }

    pub fn area(self) -> usize {
        let [width, height] = self.size().map(|side| side as usize);
        width.saturating_mul(height)
    }

    pub fn contains(self, address: Address) -> bool {
        [COLUMNS, ROWS]
            .into_iter()
            .all(|axis| self.along(axis).contains(&address.0[axis]))
    }

    /// Its only cell, if it has just one.
    pub fn cell(self) -> Option<Address> {
        (self.first == self.last).then_some(self.first)
    }

    /// Every address in it, column by column.
    pub fn addresses(self) -> impl Iterator<Item = Address> {
        self.along(COLUMNS)
            .flat_map(move |column| self.along(ROWS).map(move |row| Address([column, row])))
    }
}

impl From<Address> for Range {
    fn from(address: Address) -> Range {
        Range {
            first: address,
            last: address,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column()), self.row() + 1)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}
