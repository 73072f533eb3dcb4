//! Sieves one row, each prime in the way that suits its size.
//!
//! Small and medium primes strike often, so they go a block at a time, within the first-level
//! cache. Large primes strike seldom, so they cross the whole row, within the second-level cache.

use super::comb::Comb;
use super::pattern::{LANES, Pattern, fill_with_survivors};
use super::wheel::{Row, SievingPrime};
use crate::ground::kernel::Kernel;

/// As much of a row as fits the first-level cache.
pub const BLOCK_BYTES: usize = 32 << 10;
/// Up to here, a prime's pattern is cheaper than its combs.
const LAST_PATTERNED: u32 = 384;
/// Up to here, a prime's combs are cheaper than its single bits.
const LAST_COMBED: usize = 8 << 10;
/// A comb repays its making only in a row that has this many of its periods.
const FEWEST_PERIODS: usize = 8;
/// The bits after a row, which take the strikes that miss it. There are many of them, so that one
/// such strike need not wait for another.
const SPARE_BITS: usize = 512;

/// The primes that strike, and the means to apply them to any row.
pub struct RowSieve {
    /// The small primes.
    patterns: Vec<Pattern>,
    /// The medium and large primes, ascending.
    primes: Vec<SievingPrime>,
    pub kernel: Kernel,
}

impl RowSieve {
    /// For ascending primes beyond the wheel.
    pub fn new(primes: &[u32], kernel: Kernel) -> RowSieve {
        let (small, rest) = primes.split_at(primes.partition_point(|&it| it <= LAST_PATTERNED));
        RowSieve {
            patterns: small
                .iter()
                .map(|&prime| Pattern::new(SievingPrime::new(prime)))
                .collect(),
            primes: rest.iter().map(|&prime| SievingPrime::new(prime)).collect(),
            kernel,
        }
    }

    /// Leaves a bit set in `bits` for each B of the row such that none of the primes divides B or
    /// B + 2. Zeros pad `bits` to whole words.
    pub fn sieve(&self, row: Row, bits: &mut Vec<u8>) {
        let bytes = row.length.div_ceil(8 * LANES) * LANES;
        bits.resize(bytes + SPARE_BITS / 8, 0);
        let primes = self.primes_for(row);
        let last_combed = LAST_COMBED.min(bytes / FEWEST_PERIODS) as u32;
        let (medium, large) = primes.split_at(primes.partition_point(|it| it.prime <= last_combed));
        self.strike_by_blocks(bits, bytes, medium, row);
        self.kernel.run(
            #[inline(always)]
            || strike_singly(bits, large, row),
        );
        bits[row.length / 8] &= (1 << (row.length % 8)) - 1;
        bits[row.length / 8 + 1..].fill(0);
    }

    /// A prime is needed only from its square on, and at the very start, where it strikes itself.
    fn primes_for(&self, row: Row) -> &[SievingPrime] {
        if row.first_k == 0 {
            return &self.primes;
        }
        let root = row.number_at(row.length).isqrt() as u32;
        &self.primes[..self.primes.partition_point(|it| it.prime <= root)]
    }

    /// Fills the first `bytes` of `bits` with what survives the small and the `medium` primes.
    fn strike_by_blocks(&self, bits: &mut [u8], bytes: usize, medium: &[SievingPrime], row: Row) {
        let mut cursors: Vec<_> = self.patterns.iter().map(|it| it.cursor(row)).collect();
        let mut combs = Vec::with_capacity(2 * medium.len());
        for sieving in medium {
            let [one, other] = sieving.first_strikes(row);
            combs.push(Comb::new(sieving.prime as u16, one));
            combs.push(Comb::new(sieving.prime as u16, other));
        }
        for start in (0..bytes).step_by(BLOCK_BYTES) {
            let so_far = &mut bits[..bytes.min(start + BLOCK_BYTES)];
            self.kernel.run(
                #[inline(always)]
                || fill_with_survivors(&mut so_far[start..], &mut cursors),
            );
            for comb in &mut combs {
                comb.advance(so_far);
            }
        }
        for comb in &combs {
            comb.finish(bits);
        }
    }
}

/// Strikes bit by bit. A prime takes the turns that surely fall within the row, whose number seldom
/// differs from its neighbour's, and one more that may fall on the spare bits. So the processor
/// foresees nearly every branch.
#[inline(always)]
fn strike_singly(bits: &mut [u8], primes: &[SievingPrime], row: Row) {
    let (words, _) = bits.as_chunks_mut::<4>();
    let mut clear = |bit: usize| {
        let word = &mut words[bit / 32];
        *word = (u32::from_le_bytes(*word) & (!1_u32).rotate_left(bit as u32)).to_le_bytes();
    };
    let or_spare = |bit: usize| bit.min(row.length + bit % SPARE_BITS);
    let mut sure_turns = primes
        .first()
        .map_or(0, |it| row.length / it.prime as usize);
    for sieving in primes {
        let prime = sieving.prime as usize;
        while sure_turns * prime > row.length {
            sure_turns -= 1;
        }
        let [mut one, mut other] = sieving.first_strikes(row);
        for _ in 0..sure_turns {
            clear(one);
            clear(other);
            one += prime;
            other += prime;
        }
        clear(or_spare(one));
        clear(or_spare(other));
    }
}
