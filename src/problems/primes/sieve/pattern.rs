//! Small primes strike through ready-made patterns, a vector at a time.

use super::wheel::{Row, SievingPrime, divide_modulo};

/// As many bytes as the vector registers hold.
pub const LANES: usize = 256;

/// The bits that survive one prime.
pub struct Pattern {
    sieving: SievingPrime,
    /// It starts at a k at which the prime divides B + 2. It has one period of `prime` bytes, and
    /// [`LANES`] more, so that a read can start anywhere in the period.
    survivors: Vec<u8>,
    /// 1/8 modulo the prime, which turns a phase into the byte that starts with that phase.
    eighth: u32,
}

/// A place in a pattern, which moves along with the row.
pub struct Cursor<'a> {
    survivors: &'a [u8],
    place: usize,
    /// [`LANES`] modulo the period.
    step: usize,
}

impl Pattern {
    pub fn new(sieving: SievingPrime) -> Pattern {
        let period = sieving.prime as usize;
        let mut survivors = vec![u8::MAX; period + LANES];
        for first in [0, sieving.gap as usize] {
            for bit in (first..8 * survivors.len()).step_by(period) {
                survivors[bit / 8] &= !(1 << (bit % 8));
            }
        }
        Pattern {
            sieving,
            survivors,
            eighth: divide_modulo(1, 8, sieving.prime),
        }
    }

    /// The place that matches the start of the row.
    pub fn cursor(&self, row: Row) -> Cursor<'_> {
        let period = self.sieving.prime;
        Cursor {
            survivors: &self.survivors,
            place: (self.sieving.phase(row) * self.eighth % period) as usize,
            step: LANES % period as usize,
        }
    }
}

/// Overwrites `bits`, a multiple of [`LANES`] bytes, with what survives all the patterns.
#[inline(always)]
pub fn fill_with_survivors(bits: &mut [u8], cursors: &mut [Cursor]) {
    for lanes in bits.as_chunks_mut::<LANES>().0 {
        let mut survivors = [u8::MAX; LANES];
        for cursor in &mut *cursors {
            let pattern = &cursor.survivors[cursor.place..][..LANES];
            // A `zip` here is not always inlined, and then the survivors leave the registers.
            for lane in 0..LANES {
                survivors[lane] &= pattern[lane];
            }
            let period = cursor.survivors.len() - LANES;
            let next = cursor.place + cursor.step;
            cursor.place = next.checked_sub(period).unwrap_or(next);
        }
        *lanes = survivors;
    }
}
