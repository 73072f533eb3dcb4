//! Proofs that a sequence of values repeats for ever.

use super::Value;
use super::rule::Rule;

/// How many values in a row are compared before a whole shift is.
const GLANCE: usize = 8;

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
    Subtraction {
        most_taken: usize,
    },
    GuySmith {
        most_taken: usize,
    },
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
    pub fn of(rule: &Rule) -> Option<Test> {
        match rule {
            Rule::Take(ranges) => Some(Test::Subtraction {
                most_taken: ranges.last()?.1 as usize,
            }),
            Rule::Octal(digits) => Some(Test::GuySmith {
                most_taken: digits.len() - 1,
            }),
            _ => None,
        }
    }

    /// How many values, from heap 0, it takes to prove a period.
    pub fn values_needed(self, period: Period) -> u64 {
        match self {
            Test::Subtraction { most_taken } => {
                (period.from + period.length).saturating_add(most_taken as u64)
            }
            // The theorem is false for a preperiod of 0: 0.4 starts 0, 0, 0 and has period 34.
            Test::GuySmith { most_taken } => {
                2 * (period.from.max(1) + period.length) + most_taken as u64
            }
        }
    }

    /// The least period, if these values prove one; otherwise how many values to try next.
    ///
    /// A proof is a shift under which all the values from some heap on match earlier ones. A wrong
    /// shift tends to fail at one of the two heaps at which the last one did, so those are glanced
    /// at first.
    pub fn search(self, values: &[Value]) -> Result<Period, usize> {
        let count = values.len();
        let must_match_from = match self {
            Test::Subtraction { most_taken } => count.saturating_sub(most_taken),
            Test::GuySmith { most_taken } => count.saturating_sub(most_taken) / 2,
        };
        // A period shows long before it is proved, and then says when it will be.
        let mut next_try = count + count * 3 / 4 + 16;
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
            let needed = self.values_needed(period) as usize;
            if needed <= count {
                return Ok(period);
            }
            suspects = [from, from + shift].map(|heap| heap.saturating_sub(1));
            if count - suspects[1] > count / 16 {
                next_try = next_try.min(needed.max(count + count / 64));
            }
        }
        Err(next_try)
    }
}

fn common_ending(one: &[Value], other: &[Value]) -> usize {
    const STRIDE: usize = 1024;
    let whole = one
        .rchunks_exact(STRIDE)
        .zip(other.rchunks_exact(STRIDE))
        .take_while(|(a, b)| a == b)
        .count()
        * STRIDE;
    whole
        + one
            .iter()
            .rev()
            .skip(whole)
            .zip(other.iter().rev().skip(whole))
            .take_while(|(a, b)| a == b)
            .count()
}
