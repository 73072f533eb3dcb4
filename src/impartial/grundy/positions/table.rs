//! The values, or the lost ones, of all positions whose numbers go up to some last one.

use serde::{Serialize, Serializer};

use super::Position;
use super::sum::Derivation;
use crate::ground::Refusal;

/// The values of all positions with numbers from 0 to `last`.
pub struct Table {
    pub names: Vec<String>,
    pub last: u64,
    /// The last number changes fastest.
    pub values: Vec<u32>,
    pub is_bfile: bool,
    pub derivations: Vec<Derivation>,
}

/// The lost positions among those with numbers from 0 to `last`.
pub struct Losing {
    pub names: Vec<String>,
    pub last: u64,
    /// Where each would stand in a [`Table`], ascending.
    pub places: Vec<u32>,
    pub is_misere: bool,
}

/// Visits each position whose numbers are below the `sides`, with the last one changing fastest.
#[inline(always)]
pub fn each_in_box(
    sides: &[i64],
    mut visit: impl FnMut(&[i64]) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut position = vec![0; sides.len()];
    if sides.contains(&0) {
        return Ok(());
    }
    loop {
        visit(&position)?;
        let mut at = sides.len() - 1;
        while position[at] + 1 == sides[at] {
            if at == 0 {
                return Ok(());
            }
            position[at] = 0;
            at -= 1;
        }
        position[at] += 1;
    }
}

/// The position that has this place in a table.
pub fn position_at(place: usize, width: usize, last: u64) -> Vec<i64> {
    let side = last as usize + 1;
    let number = |power| (place / side.pow(power) % side) as i64;
    (0..width as u32).rev().map(number).collect()
}

impl Table {
    pub fn side(&self) -> usize {
        self.last as usize + 1
    }
}

impl Losing {
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let position = |&place: &u32| position_at(place as usize, self.names.len(), self.last);
        self.places
            .iter()
            .map(move |place| Position::of(&position(place)))
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// Values as lists in lists, each `side` long.
        struct Nested<'a> {
            values: &'a [u32],
            depth: usize,
            side: usize,
        }
        impl Serialize for Nested<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if self.depth == 1 {
                    return self.values.serialize(serializer);
                }
                let parts = self.values.chunks(self.values.len() / self.side);
                serializer.collect_seq(parts.map(|values| Nested {
                    values,
                    depth: self.depth - 1,
                    side: self.side,
                }))
            }
        }
        #[derive(Serialize)]
        struct Record<'a> {
            upto: u64,
            values: Nested<'a>,
        }
        let values = Nested {
            values: &self.values,
            depth: self.names.len(),
            side: self.side(),
        };
        Record {
            upto: self.last,
            values,
        }
        .serialize(serializer)
    }
}

impl Serialize for Losing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Positions<'a>(&'a Losing);
        impl Serialize for Positions<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.positions())
            }
        }
        #[derive(Serialize)]
        struct Record<'a> {
            upto: u64,
            losing: Positions<'a>,
        }
        Record {
            upto: self.last,
            losing: Positions(self),
        }
        .serialize(serializer)
    }
}
