//! Marks the options that come from splitting off a rare heap, for a row of heaps at once.
//!
//! Neighbouring heaps leave neighbouring parts, so one line of the cache serves the whole row. A
//! heap by itself would wait for memory at each mark.

use std::ops::Range;

use super::moves::Moves;
use super::space::Rare;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::values::Values;

/// How many heaps a row has.
pub const ROW: usize = Lanes::BITS as usize;
/// A heap's marks have room for any value. The spare keeps those of one value apart in the cache.
const ROOM: usize = (1 << Value::BITS) + 5 * 16;
/// How many splits are read before they are marked.
const DEPTH: usize = 256;

/// A bit for each heap of a row.
pub type Lanes = u16;

/// For each heap of a row, 1 at each value that it can move to. Only the start of each is touched.
/// A word is stored faster than a byte.
pub struct Marks(Box<[[u32; ROOM]; ROW]>);

impl Default for Marks {
    fn default() -> Marks {
        let marks = vec![[0; ROOM]; ROW].try_into();
        Marks(marks.expect("the lengths are equal"))
    }
}

impl Marks {
    /// Unmarks the values below `ceiling`.
    pub fn clear(&mut self, ceiling: usize) {
        for marks in self.0.iter_mut() {
            marks[..ceiling].fill(0);
        }
    }

    pub fn has(&self, lane: usize, value: Value) -> bool {
        self.0[lane][usize::from(value)] != 0
    }

    /// For each value below `ceiling`, the heaps that have it marked.
    #[inline(always)]
    pub fn by_value(&self, ceiling: usize) -> Vec<Lanes> {
        let mut all = vec![0; ceiling];
        for (lane, marks) in self.0.iter().enumerate() {
            for (lanes, &mark) in all.iter_mut().zip(marks) {
                *lanes |= (mark as Lanes) << lane;
            }
        }
        all
    }

    /// For the row from heap `first` on, marks the splits with a rare part. The part's size, with
    /// what is taken, must be in `distances`. Returns how many marks each heap got.
    pub fn add(
        &mut self,
        moves: &Moves,
        values: &Values,
        rare: &[Rare],
        first: usize,
        distances: Range<usize>,
    ) -> u64 {
        let (recent, recent_from) = values.recent();
        let mut rows = [[0; ROW]; DEPTH];
        let mut count = 0;
        for &take in &moves.leaving_two {
            let parts = Rare::at(rare, take, &distances);
            for parts in parts.chunks(DEPTH) {
                for (row, part) in rows.iter_mut().zip(parts) {
                    let at = first - take - part.heap;
                    *row = match at.checked_sub(recent_from) {
                        Some(at) => options(&recent[at..], part.value),
                        None => options(&values.stretch(at..at + ROW), part.value),
                    };
                }
                self.mark(&rows[..parts.len()]);
            }
            count += parts.len() as u64;
        }
        if moves.is_unequal {
            // An even heap may have got this mark from two equal halves. It is rare, so a search
            // will find it if it is right.
            for marks in self.0.iter_mut().step_by(2) {
                marks[0] = 0;
            }
        }
        count
    }

    /// Marks the options of some splits, a heap at a time, so that its marks stay in the cache.
    fn mark(&mut self, options: &[[Value; ROW]]) {
        for (lane, marks) in self.0.iter_mut().enumerate() {
            for row in options {
                marks[usize::from(row[lane])] = 1;
            }
        }
    }
}

/// What a row of heaps gets from splitting off a heap of this value, and leaving these.
#[inline(always)]
fn options(others: &[Value], value: Value) -> [Value; ROW] {
    let mut options = [value; ROW];
    for (option, other) in options.iter_mut().zip(&others[..ROW]) {
        *option ^= other;
    }
    options
}
