//! A sieve for twin primes alone.
//!
//! Of the 2310 remainders modulo 2·3·5·7·11, only 135 can belong to the lesser of twins. Each such
//! remainder r is sieved apart, a bit for each B = 2310·k + r, in segments that fit the first-level
//! cache. A prime p rules out two k in every p: where it divides B, and where it divides B + 2.
//! Small primes do so through ready-made patterns, a vector at a time; the rest bit by bit.

use crate::ground::kernel::Kernel;
use crate::ground::{Refusal, Work};

const WHEEL_PRIMES: [u32; 5] = [2, 3, 5, 7, 11];
const WHEEL: u32 = 2310;
const SEGMENT_BYTES: usize = 32 << 10;
const SEGMENT_BITS: u64 = 8 * SEGMENT_BYTES as u64;
/// As many bytes as the vector registers hold.
const BLOCK: usize = 256;
/// Up to here, a prime's pattern is cheaper than its single bits.
const LAST_PATTERNED: u32 = 512;
/// A segment's twins take up to 9 MB, so this bounds the memory of a listing.
const SEGMENTS_LISTED_AT_ONCE: usize = 4;

/// A sieve that leaves only twin primes.
pub struct TwinSieve {
    /// The greatest lesser twin that is wanted.
    last: u64,
    /// The twins that the sieve would strike out as multiples of themselves.
    small_twins: Vec<u64>,
    remainders: Vec<u32>,
    primes: Vec<SievingPrime>,
    /// For each of the first `primes`: its survivors, from a k at which it divides B + 2.
    patterns: Vec<Vec<u8>>,
    kernel: Kernel,
}

#[derive(Clone, Copy)]
struct SievingPrime {
    prime: u32,
    /// −1/2310 modulo the prime, so that the prime divides 2310·k + r at k = r·this.
    root: u32,
    /// How far a k at which it divides B lies after one at which it divides B + 2.
    gap: u32,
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
        let sieving = plain[WHEEL_PRIMES.len()..]
            .iter()
            .filter(|&&prime| prime <= root);
        let primes: Vec<_> = sieving.map(|&prime| SievingPrime::new(prime)).collect();
        TwinSieve {
            last,
            small_twins: twins.filter(|&lesser| lesser <= last).collect(),
            remainders: (0..WHEEL)
                .filter(|r| WHEEL_PRIMES.iter().all(|p| r % p != 0 && (r + 2) % p != 0))
                .collect(),
            patterns: primes
                .iter()
                .take_while(|it| it.prime <= LAST_PATTERNED)
                .map(SievingPrime::pattern)
                .collect(),
            primes,
            kernel: Kernel::fastest(),
        }
    }

    pub fn count(&self, work: &Work) -> Result<u64, Refusal> {
        let counts = work.map(self.segments(), Vec::new, |bits, segment| {
            work.report(self.first_number(segment), self.last)?;
            let mut count = 0;
            for &remainder in &self.remainders {
                self.sieve(segment, remainder, bits);
                count += self.kernel.run(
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
        let at_once = work.threads.min(SEGMENTS_LISTED_AT_ONCE);
        for first in (0..self.segments()).step_by(at_once) {
            work.report(self.first_number(first), self.last)
                .map_err(&cancelled)?;
            let count = at_once.min(self.segments() - first);
            let lists = work.map(count, Vec::new, |bits, index| {
                self.offsets_of_twins(first + index, bits)
            });
            for (segment, offsets) in (first..).zip(lists) {
                for offset in offsets {
                    visit(self.first_number(segment) + u64::from(offset))?;
                }
            }
        }
        Ok(())
    }

    fn segments(&self) -> usize {
        (self.last / (SEGMENT_BITS * u64::from(WHEEL)) + 1) as usize
    }

    fn first_number(&self, segment: usize) -> u64 {
        segment as u64 * SEGMENT_BITS * u64::from(WHEEL)
    }

    fn offsets_of_twins(&self, segment: usize, bits: &mut Vec<u8>) -> Vec<u32> {
        let mut offsets = Vec::new();
        for &remainder in &self.remainders {
            self.sieve(segment, remainder, bits);
            for (base, &word) in (0..).step_by(64).zip(bits.as_chunks().0) {
                let mut word = u64::from_le_bytes(word);
                while word != 0 {
                    offsets.push((base + word.trailing_zeros()) * WHEEL + remainder);
                    word &= word - 1;
                }
            }
        }
        offsets.sort_unstable();
        offsets
    }

    /// Leaves a bit set in `bits` for each twin of this segment and remainder.
    fn sieve(&self, segment: usize, remainder: u32, bits: &mut Vec<u8>) {
        let first_k = segment as u32 * SEGMENT_BITS as u32;
        let room =
            (self.last + 1).saturating_sub(self.first_number(segment) + u64::from(remainder));
        let length = room.div_ceil(WHEEL.into()).min(SEGMENT_BITS) as usize;
        bits.resize(length.div_ceil(8 * BLOCK) * BLOCK, 0);
        let (patterned, large) = self.primes.split_at(self.patterns.len());
        let mut places: Vec<usize> = patterned
            .iter()
            .map(|prime| prime.pattern_start(first_k, remainder))
            .collect();
        self.kernel.run(
            #[inline(always)]
            || apply_patterns(bits, &self.patterns, &mut places),
        );
        self.kernel.run(
            #[inline(always)]
            || strike_out(bits, large, first_k, remainder),
        );
        if let Some((partial, beyond)) = bits[length / 8..].split_first_mut() {
            *partial &= (1 << (length % 8)) - 1;
            beyond.fill(0);
        }
    }
}

impl SievingPrime {
    fn new(prime: u32) -> SievingPrime {
        let root = WHEEL_PRIMES.iter().fold(prime - 1, |value, &divisor| {
            divide_modulo(value, divisor, prime)
        });
        SievingPrime {
            prime,
            root,
            gap: 2 * (prime - root) % prime,
        }
    }

    /// The first bit of a segment at which the prime divides B + 2.
    #[inline]
    fn first_strike(self, first_k: u32, remainder: u32) -> u32 {
        // With primes up to 10⁶, this stays below 2³².
        ((remainder + 2) * self.root + self.prime - first_k % self.prime) % self.prime
    }

    /// One period of `prime` bytes, and a block more, so that a block can start anywhere in it.
    fn pattern(&self) -> Vec<u8> {
        let mut pattern = vec![u8::MAX; self.prime as usize + BLOCK];
        for first in [0, self.gap as usize] {
            for bit in (first..8 * pattern.len()).step_by(self.prime as usize) {
                pattern[bit / 8] &= !(1 << (bit % 8));
            }
        }
        pattern
    }

    fn pattern_start(self, first_k: u32, remainder: u32) -> usize {
        let bit = (self.prime - self.first_strike(first_k, remainder)) % self.prime;
        (0..3).fold(bit, |value, _| divide_modulo(value, 2, self.prime)) as usize
    }
}

/// `value / divisor` modulo a prime, for a small divisor.
#[inline]
fn divide_modulo(mut value: u32, divisor: u32, prime: u32) -> u32 {
    while !value.is_multiple_of(divisor) {
        value += prime;
    }
    value / divisor
}

#[inline(always)]
fn apply_patterns(bits: &mut [u8], patterns: &[Vec<u8>], places: &mut [usize]) {
    for block in bits.as_chunks_mut::<BLOCK>().0 {
        let mut survivors = [u8::MAX; BLOCK];
        for (pattern, place) in patterns.iter().zip(&mut *places) {
            for (survivor, byte) in survivors.iter_mut().zip(&pattern[*place..][..BLOCK]) {
                *survivor &= byte;
            }
            *place = ((*place + BLOCK) as u32 % (pattern.len() - BLOCK) as u32) as usize;
        }
        *block = survivors;
    }
}

#[inline(always)]
fn strike_out(bits: &mut [u8], primes: &[SievingPrime], first_k: u32, remainder: u32) {
    let (words, _) = bits.as_chunks_mut::<4>();
    let length = 32 * words.len();
    let mut clear = |bit: usize| {
        if let Some(word) = words.get_mut(bit / 32) {
            *word = (u32::from_le_bytes(*word) & (!1_u32).rotate_left(bit as u32)).to_le_bytes();
        }
    };
    for sieving in primes {
        let prime = sieving.prime as usize;
        let gap = sieving.gap as usize;
        let mut bit = sieving.first_strike(first_k, remainder) as usize;
        clear((bit + gap).wrapping_sub(prime));
        while bit < length {
            clear(bit);
            clear(bit + gap);
            bit += prime;
        }
    }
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

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    fn listed(limit: u64, threads: usize) -> Vec<u64> {
        let mut twins = Vec::new();
        let visit = |lesser| {
            twins.push(lesser);
            Ok::<(), ()>(())
        };
        TwinSieve::up_to(limit)
            .visit_twins(&Work::unwatched(threads), drop, visit)
            .unwrap();
        twins
    }

    #[test]
    fn agrees_with_eratosthenes_at_any_limit() {
        let primes = plain_primes(6_000_000);
        let twins: Vec<u64> = primes
            .windows(2)
            .filter(|it| it[1] - it[0] == 2)
            .map(|it| it[0].into())
            .collect();
        let mut random = crate::problems::tests::seeded();
        for round in 0..60 {
            let limit = twins[random.random_range(0..twins.len() >> (round % 12))] + round % 5;
            assert_eq!(
                listed(limit, 1),
                twins[..twins.partition_point(|lesser| lesser + 2 <= limit)],
                "{limit}"
            );
        }
    }

    /// OEIS A007508.
    #[test]
    fn gives_the_published_counts_across_segments() {
        for (power, count) in [(3, 35), (6, 8169), (8, 440_312), (9, 3_424_506)] {
            assert_eq!(
                TwinSieve::up_to(10_u64.pow(power)).count(&Work::unwatched(2)),
                Ok(count)
            );
        }
        let twins = listed(1_000_000_000, 2);
        assert!(twins.len() == 3_424_506 && twins.is_sorted());
    }

    #[test]
    fn every_kernel_gives_the_published_count() {
        for (name, kernel) in Kernel::available() {
            let sieve = TwinSieve {
                kernel,
                ..TwinSieve::up_to(100_000_000)
            };
            assert_eq!(sieve.count(&Work::unwatched(1)), Ok(440_312), "{name}");
        }
    }

    #[test]
    fn the_last_segment_at_the_limit_agrees_with_trial_division() {
        let sieve = TwinSieve::up_to(1_000_000_000_000);
        let segment = sieve.segments() - 1;
        let divisors = plain_primes(1_000_000);
        let is_prime = |n: u64| {
            divisors
                .iter()
                .all(|&divisor| !n.is_multiple_of(divisor.into()))
        };
        let wanted: Vec<u64> = (sieve.last - 20_000..=sieve.last)
            .filter(|&n| is_prime(n) && is_prime(n + 2))
            .collect();
        let offsets = sieve.offsets_of_twins(segment, &mut Vec::new());
        let found = offsets
            .iter()
            .map(|&offset| sieve.first_number(segment) + u64::from(offset));
        assert_eq!(
            found
                .filter(|&n| n >= sieve.last - 20_000)
                .collect::<Vec<_>>(),
            wanted
        );
    }
}
