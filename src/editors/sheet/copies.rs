//! Finds the copies among formulas that are made one by one, as they are when a file is read or a
//! row is inserted, so that they share their memory as true copies do.

use rustc_hash::FxHashMap;

use super::formula::Formula;
use super::{Address, Cell, Entry};

#[derive(Default)]
pub struct Copies {
    /// For each column, the formula that was last put in it, and where.
    last: FxHashMap<u32, (Address, Formula)>,
}

impl Copies {
    /// The copy that the last formula of its column would have at this address.
    pub fn expected(&self, address: Address) -> Option<Formula> {
        let (place, last) = self.last.get(&address.column())?;
        last.shared_copy(place.way_to(address))
    }

    /// The same cell at its address. If its formula is the expected copy, it now is that copy.
    pub fn shared(&mut self, address: Address, mut cell: Cell) -> (Address, Cell) {
        if let Entry::Formula(formula) = &mut cell.entry {
            if let Some(copy) = self.expected(address).filter(|copy| copy == formula) {
                *formula = copy;
            }
            self.last
                .insert(address.column(), (address, formula.clone()));
        }
        (address, cell)
    }
}
