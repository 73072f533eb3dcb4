//! What is known of each position: in a table where the position lies in a box, and else in a map.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// What a cell says of a position with no value: that it has not been met, or is being solved.
/// A cell holds one more than it says, so that an untouched table costs no memory.
pub const UNKNOWN: u32 = u32::MAX;
pub const PENDING: u32 = u32::MAX - 1;

#[inline(always)]
pub fn read(cell: u32) -> u32 {
    cell.wrapping_sub(1)
}

/// Numbers the positions that it is shown, from 0.
pub struct Numbering {
    width: usize,
    positions: Vec<i64>,
    index: HashTable<u32>,
}

impl Numbering {
    pub fn new(width: usize) -> Numbering {
        Numbering {
            width,
            positions: Vec::new(),
            index: HashTable::new(),
        }
    }

    pub fn position(&self, number: u32) -> &[i64] {
        &self.positions[number as usize * self.width..][..self.width]
    }

    fn find(&self, position: &[i64]) -> Option<u32> {
        let is_it = |number: &u32| self.position(*number).iter().eq(position);
        self.index
            .find(FxBuildHasher.hash_one(position), is_it)
            .copied()
    }

    /// The position's number, which is the next one if it is new.
    pub fn number(&mut self, position: &[i64]) -> u32 {
        self.find(position).unwrap_or_else(|| {
            let number = self.index.len() as u32;
            self.positions.extend(position);
            let hash = |number: &u32| {
                FxBuildHasher
                    .hash_one(&self.positions[*number as usize * self.width..][..self.width])
            };
            self.index.insert_unique(hash(&number), number, hash);
            number
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.positions[..]) + self.index.allocation_size()
    }
}

/// The values of the positions that have been met.
pub struct Memo {
    /// How many values each number of a position takes in the box.
    sides: Vec<i64>,
    pub table: Vec<u32>,
    outside: Numbering,
    outside_cells: Vec<u32>,
    /// A power of two that is above every value.
    pub value_bound: usize,
}

impl Memo {
    /// A side of 0 leaves no box at all.
    pub fn new(sides: Vec<i64>) -> Memo {
        Memo {
            table: vec![0; sides.iter().product::<i64>() as usize],
            outside: Numbering::new(sides.len()),
            outside_cells: Vec::new(),
            value_bound: 2,
            sides,
        }
    }

    /// The position's place in the table, if it lies in the box.
    #[inline(always)]
    pub fn place(&self, position: &[i64]) -> Option<usize> {
        let mut place = 0;
        for (&number, &side) in position.iter().zip(&self.sides) {
            if number >= side {
                return None;
            }
            place = place * side + number;
        }
        Some(place as usize)
    }

    /// The place of `offset + slope·k` in the table, itself as an offset and a slope, if the
    /// positions at both these k lie in the box. Both wrap, and the wrapping cancels.
    #[inline(always)]
    pub fn line(&self, numbers: &[[i64; 2]], first: i64, last: i64) -> Option<[i64; 2]> {
        let mut line = [0_i64; 2];
        for (&[offset, slope], &side) in numbers.iter().zip(&self.sides) {
            if offset + slope * if slope < 0 { first } else { last } >= side {
                return None;
            }
            line = [
                line[0].wrapping_mul(side).wrapping_add(offset),
                line[1].wrapping_mul(side).wrapping_add(slope),
            ];
        }
        Some(line)
    }

    /// The position's value, or [`UNKNOWN`] or [`PENDING`].
    #[inline(always)]
    pub fn get(&self, position: &[i64]) -> u32 {
        read(match self.place(position) {
            Some(place) => self.table[place],
            None => self
                .outside
                .find(position)
                .map_or(0, |number| self.outside_cells[number as usize]),
        })
    }

    #[inline(always)]
    pub fn set(&mut self, position: &[i64], value: u32) {
        let cell = value.wrapping_add(1);
        if let Some(place) = self.place(position) {
            self.table[place] = cell;
            return;
        }
        let number = self.outside.number(position) as usize;
        self.outside_cells
            .resize(self.outside_cells.len().max(number + 1), 0);
        self.outside_cells[number] = cell;
    }

    /// The values of all the box, which must be solved, with the last number changing fastest.
    pub fn into_values(self) -> Vec<u32> {
        self.table.into_iter().map(read).collect()
    }

    /// The memory that the positions outside the box take.
    pub fn bytes_outside(&self) -> usize {
        self.outside.bytes() + size_of_val(&self.outside_cells[..])
    }
}
