//! Proofs that a sequence of values repeats for ever.

use super::Value;
use super::rule::Rule;

/// The next search waits for three quarters more values, and this many besides.
const LEAST_WAIT: u64 = 16;
/// A shift is promising once it matches over one part in this many of the values.
const PROMISING_PART: usize = 16;
/// Even after a promising shift, the values must grow by one part in this many.
const LEAST_GROWTH_PART: u64 = 64;
/// How many values in a row are compared before a whole shift is.
const GLANCE: usize = 8;

/// How a sequence of values repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub length: u64,
    /// The preperiod: the least heap from which the values repeat.
    pub from: u64,
}

/// A theorem that turns enough matches into a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// The last `most_taken` values settle all the later ones.
    Subtraction { most_taken: u64 },
    /// Guy and Smith's theorem, for octal games: matches up to twice the end of the first period
    /// settle all the later values.
    GuySmith { most_taken: u64 },
}

impl Period {
    /// The heap within the first period that has the same value.
    pub fn reduce(self, heap: u64) -> u64 {
        if heap < self.from {
            heap
        } else {
            self.from + (heap - self.from) % self.length
        }
    }
}

impl Test {
    /// The theorem that applies to this rule, if one does.
    pub fn of(rule: &Rule) -> Option<Test> {
        match rule {
            Rule::Take(ranges) => Some(Test::Subtraction {
                most_taken: ranges.last()?.1,
            }),
            Rule::Octal(digits) => Some(Test::GuySmith {
                most_taken: digits.len() as u64 - 1,
            }),
            _ => None,
        }
    }

    /// How many values, from heap 0, it takes to prove a period.
    pub fn values_needed(self, period: Period) -> u64 {
        match self {
            Test::Subtraction { most_taken } => {
                (period.from + period.length).saturating_add(most_taken)
            }
            // The theorem is false for a preperiod of 0: 0.4 starts 0, 0, 0 and has period 34.
            Test::GuySmith { most_taken } => 2 * (period.from.max(1) + period.length) + most_taken,
        }
    }

    /// The least period, if these values prove one; otherwise how many values to try next.
    ///
    /// A proof is a shift under which all the values from some heap on match earlier ones. A wrong
    /// shift tends to fail at one of the two heaps at which the last one did, so those are glanced
    /// at first.
    pub fn search(self, values: &[Value]) -> Result<Period, usize> {
        let count = values.len();
        let known = count as u64;
        let must_match_from = match self {
            Test::Subtraction { most_taken } => known.saturating_sub(most_taken) as usize,
            Test::GuySmith { most_taken } => known.saturating_sub(most_taken) as usize / 2,
        };
        // A period shows long before it is proved, and then says when it will be.
        let mut next_try = known + known * 3 / 4 + LEAST_WAIT;
        let mut suspects = [count; 2];
        for shift in 1..=must_match_from.min(count.saturating_sub(1)) {
            let differs_at = |heap: usize| {
                let at = heap.min(count.saturating_sub(GLANCE));
                at >= must_match_from
                    && values[at..]
                        .first_chunk::<GLANCE>()
                        .is_some_and(|glance| values[at - shift..].first_chunk() != Some(glance))
            };
            if differs_at(suspects[1]) || differs_at(suspects[0] + shift) {
                continue;
            }
            let from = count - shift - common_ending(&values[shift..], &values[..count - shift]);
            let period = Period {
                length: shift as u64,
                from: from as u64,
            };
            let needed = self.values_needed(period);
            if needed <= known {
                return Ok(period);
            }
            suspects = [from, from + shift].map(|heap| heap.saturating_sub(1));
            if count - suspects[1] > count / PROMISING_PART {
                next_try = next_try.min(needed.max(known + known / LEAST_GROWTH_PART));
            }
        }
        Err(usize::try_from(next_try).unwrap_or(usize::MAX))
    }
}

/// How many values at their ends two slices have in common.
fn common_ending(one: &[Value], other: &[Value]) -> usize {
    const STRIDE: usize = 1024;
    let whole = one
        .rchunks_exact(STRIDE)
        .zip(other.rchunks_exact(STRIDE))
        .take_while(|(a, b)| a == b)
        .count()
        * STRIDE;
    let rest = one.iter().rev().skip(whole);
    let other_rest = other.iter().rev().skip(whole);
    whole + rest.zip(other_rest).take_while(|(a, b)| a == b).count()
}
