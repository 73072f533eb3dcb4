//! A reference, and where it points after a copy, a move, an insertion or a deletion.

use std::fmt;

use crate::editors::sheet::address::{Address, COLUMNS, ROWS, Range, SIZE, column_name};

/// An address in a formula, which `$` may keep from shifting in a copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub address: Address,
    /// Whether the column, and the row, has a `$`.
    pub is_fixed: [bool; 2],
}

/// A cell or a range as a formula names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reference {
    pub from: Corner,
    /// The far corner of a range.
    pub to: Option<Corner>,
}

impl Reference {
    /// The cells that it reads.
    pub fn range(self) -> Range {
        Range::between(self.from.address, self.to.unwrap_or(self.from).address)
    }

    /// The reference with each corner moved, or `None` if one of them is lost.
    fn with_corners(self, moved: impl Fn(Corner) -> Option<Address>) -> Option<Reference> {
        let corner = |corner| {
            Some(Corner {
                address: moved(corner)?,
                ..corner
            })
        };
        let to = match self.to {
            Some(to) => Some(corner(to)?),
            None => None,
        };
        Some(Reference {
            from: corner(self.from)?,
            to,
        })
    }

    /// The same reference with its near and far edges on this axis put at new places.
    fn with_edges(self, axis: usize, near: u32, far: u32) -> Option<Reference> {
        let old_near = self.range().first.0[axis];
        self.with_corners(|Corner { mut address, .. }| {
            address.0[axis] = if address.0[axis] == old_near {
                near
            } else {
                far
            };
            Some(address)
        })
        .filter(|_| near <= far && far < SIZE[axis])
    }

    /// The reference in a copy of its formula, or `None` if it would be off the sheet.
    #[inline]
    pub fn copied(self, by: [i32; 2]) -> Option<Reference> {
        self.with_corners(|Corner { address, is_fixed }| {
            address.shifted([COLUMNS, ROWS].map(|axis| if is_fixed[axis] { 0 } else { by[axis] }))
        })
    }

    /// The reference after `count` columns or rows are inserted before `at`.
    pub fn after_insert(self, axis: usize, at: u32, count: u32) -> Option<Reference> {
        let pushed = |edge: u32| if edge < at { edge } else { edge + count };
        let (near, far) = self.range().along(axis).into_inner();
        self.with_edges(axis, pushed(near), pushed(far).min(SIZE[axis] - 1))
    }

    /// The reference after `count` columns or rows are deleted from `at`. A range shrinks to what
    /// is left of it, and `None` means that nothing is.
    pub fn after_delete(self, axis: usize, at: u32, count: u32) -> Option<Reference> {
        let pulled = |border: u32| border - border.saturating_sub(at).min(count);
        let (near, far) = self.range().along(axis).into_inner();
        self.with_edges(axis, pulled(near), pulled(far + 1).checked_sub(1)?)
    }

    /// The reference after the cells of `source` move. It follows cells that all move, and
    /// stretches after a whole edge that moves straight on. `None` means that its cells are
    /// overwritten.
    pub fn after_move(self, source: Range, by: [i32; 2]) -> Option<Reference> {
        let Range { first, last } = self.range();
        if source.contains(first) && source.contains(last) {
            return self.with_corners(|corner| corner.address.shifted(by));
        }
        let is_overwritten = |address: Address| {
            address
                .shifted(by.map(|way| -way))
                .is_some_and(|old| source.contains(old))
        };
        if is_overwritten(first) && is_overwritten(last) {
            return None;
        }
        let (axis, across) = if by[COLUMNS] == 0 {
            (ROWS, COLUMNS)
        } else {
            (COLUMNS, ROWS)
        };
        let spans_it = [first, last]
            .iter()
            .all(|corner| source.along(across).contains(&corner.0[across]));
        if by[across] != 0 || !spans_it {
            return Some(self);
        }
        let near = first.0[axis];
        let far = last.0[axis];
        let (start, end) = source.along(axis).into_inner();
        let moved = |edge: u32| edge.saturating_add_signed(by[axis]);
        if source.contains(first) && moved(end) <= far {
            self.with_edges(axis, moved(near).min(end + 1), far)
        } else if source.contains(last) && moved(start) >= near {
            self.with_edges(axis, near, moved(far).max(start - 1))
        } else {
            Some(self)
        }
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [column_mark, row_mark] = self
            .is_fixed
            .map(|is_fixed| if is_fixed { "$" } else { "" });
        write!(
            f,
            "{column_mark}{}{row_mark}{}",
            column_name(self.address.column()),
            self.address.row() + 1
        )
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.from)?;
        self.to.map_or(Ok(()), |to| write!(f, "..{to}"))
    }
}
