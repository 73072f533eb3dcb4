//! A sieve for twin primes alone.
//!
//! Of the 2310 remainders modulo 2·3·5·7·11, only 135 can belong to the lesser of twins. The range
//! is cut into segments, and a segment into a row for each such remainder r, with a bit for each
//! B = 2310·k + r. A prime p rules out two k in every p: where it divides B, and where it divides
//! B + 2.

mod comb;
mod pattern;
mod row;
#[cfg(test)]
mod tests;
mod wheel;

use crate::ground::kernel::Kernel;
use crate::ground::{Refusal, Work};
use row::{BLOCK_BYTES, RowSieve};
use wheel::{Row, WHEEL, WHEEL_PRIMES, twin_remainders};

/// The length of a row in a count: long, as each row costs a division for each prime, but well
/// within the second-level cache.
const COUNTED_ROW_BITS: usize = 8 * (128 << 10);
/// The length of a row in a listing: short, as all the twins of a segment are kept to be sorted.
const LISTED_ROW_BITS: usize = 8 * BLOCK_BYTES;
/// A segment's twins take up to 9 MB, so this bounds the memory of a listing.
const SEGMENTS_LISTED_AT_ONCE: usize = 4;

/// A sieve that leaves only twin primes.
pub struct TwinSieve {
    /// The greatest lesser twin that is wanted.
    last: u64,
    /// The twins that the sieve would strike out as multiples of themselves.
    small_twins: Vec<u64>,
    remainders: Vec<u32>,
    rows: RowSieve,
}

impl TwinSieve {
    /// For the twins B and B + 2 with B + 2 ≤ `limit`.
    pub fn up_to(limit: u64) -> TwinSieve {
        let last = limit.saturating_sub(2);
        let root = (limit.isqrt() as u32).max(WHEEL_PRIMES[4]);
        let plain = plain_primes(root + 2);
        let twins = plain
            .windows(2)
            .filter(|pair| pair[1] - pair[0] == 2)
            .map(|pair| u64::from(pair[0]));
        let sieving = &plain[WHEEL_PRIMES.len()..plain.partition_point(|&prime| prime <= root)];
        TwinSieve {
            last,
            small_twins: twins.filter(|&lesser| lesser <= last).collect(),
            remainders: twin_remainders(),
            rows: RowSieve::new(sieving, Kernel::fastest()),
        }
    }

    pub fn count(&self, work: &Work) -> Result<u64, Refusal> {
        // Short rows share a task, so that a small count starts no threads.
        let rows_in_task = COUNTED_ROW_BITS.div_ceil(self.bits_of_remainder());
        let shares: Vec<_> = self.remainders.chunks(rows_in_task).collect();
        let tasks = self.segments(COUNTED_ROW_BITS) * shares.len();
        let counts = work.map(tasks, Vec::new, |bits, task| {
            work.report(self.last * task as u64 / tasks as u64, self.last)?;
            let mut count = 0;
            for &remainder in shares[task % shares.len()] {
                let row = self.row(COUNTED_ROW_BITS, task / shares.len(), remainder);
                self.rows.sieve(row, bits);
                count += self.rows.kernel.run(
                    #[inline(always)]
                    || count_ones(bits),
                );
            }
            Ok(count)
        });
        let sieved: Result<u64, Refusal> = counts.into_iter().sum();
        Ok(self.small_twins.len() as u64 + sieved?)
    }

    /// Visits the lesser of each pair of twins, in ascending order. If the work is cancelled, it
    /// stops with the error that `cancelled` makes.
    pub fn visit_twins<E>(
        &self,
        work: &Work,
        cancelled: impl Fn(Refusal) -> E,
        mut visit: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<(), E> {
        for &lesser in &self.small_twins {
            visit(lesser)?;
        }
        let segments = self.segments(LISTED_ROW_BITS);
        let at_once = work.threads.min(SEGMENTS_LISTED_AT_ONCE);
        for first in (0..segments).step_by(at_once) {
            work.report(first_listed_number(first), self.last)
                .map_err(&cancelled)?;
            let lists = work.map(at_once.min(segments - first), Vec::new, |bits, index| {
                self.offsets_of_twins(first + index, bits)
            });
            for (segment, offsets) in (first..).zip(lists) {
                for offset in offsets {
                    visit(first_listed_number(segment) + u64::from(offset))?;
                }
            }
        }
        Ok(())
    }

    /// The most bits that one remainder has in the whole range.
    fn bits_of_remainder(&self) -> usize {
        (self.last / u64::from(WHEEL) + 1) as usize
    }

    fn segments(&self, row_bits: usize) -> usize {
        self.bits_of_remainder().div_ceil(row_bits)
    }

    /// A row of `row_bits`, or of fewer if the range ends sooner.
    fn row(&self, row_bits: usize, segment: usize, remainder: u32) -> Row {
        let first_k = segment * row_bits;
        let room = (self.last + 1).saturating_sub(remainder.into());
        let end_k = room.div_ceil(WHEEL.into()) as usize;
        Row {
            first_k: first_k as u32,
            remainder,
            length: (end_k - first_k).min(row_bits),
        }
    }

    /// The twins of a listing's segment, ascending, as distances from its first number.
    fn offsets_of_twins(&self, segment: usize, bits: &mut Vec<u8>) -> Vec<u32> {
        let mut offsets = Vec::new();
        for &remainder in &self.remainders {
            let row = self.row(LISTED_ROW_BITS, segment, remainder);
            self.rows.sieve(row, bits);
            for (index, &word) in bits.as_chunks().0.iter().enumerate() {
                let mut word = u64::from_le_bytes(word);
                while word != 0 {
                    offsets.push((64 * index as u32 + word.trailing_zeros()) * WHEEL + remainder);
                    word &= word - 1;
                }
            }
        }
        offsets.sort_unstable();
        offsets
    }
}

fn first_listed_number(segment: usize) -> u64 {
    (segment * LISTED_ROW_BITS) as u64 * u64::from(WHEEL)
}

#[inline(always)]
fn count_ones(bits: &[u8]) -> u64 {
    let mut count = 0;
    for &word in bits.as_chunks().0 {
        count += u64::from(u64::from_le_bytes(word).count_ones());
    }
    count
}

/// The sieve of Eratosthenes.
pub fn plain_primes(limit: u32) -> Vec<u32> {
    let mut composite = vec![false; limit as usize + 1];
    for number in 2..=limit.isqrt() as usize {
        if !composite[number] {
            for multiple in composite[number * number..].iter_mut().step_by(number) {
                *multiple = true;
            }
        }
    }
    (2..=limit)
        .filter(|&number| !composite[number as usize])
        .collect()
}
