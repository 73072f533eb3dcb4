//! C. The pairs of primes whose sum is a prime up to N.
//!
//! Two odd primes have an even sum, so one of the pair is 2, and the other is the lesser of twin
//! primes. The count is printed before the pairs, so the sieve runs twice instead of storing them.

mod judging;
mod sieve;
mod words;

use std::fmt;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text, Work};
use sieve::TwinSieve;

const LIMIT: Limits = Limits {
    contest: 1..=1_000_000,
    ours: 1..=1_000_000_000_000,
};

pub struct Primes;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    n: i64,
}

#[derive(Serialize)]
pub struct Answer {
    n: u64,
    count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<Pairs>,
}

/// The pairs, found as they are printed.
struct Pairs {
    sieve: TwinSieve,
    work: Work,
}

impl Problem for Primes {
    const INFO: &'static Info = &words::INFO;
    const CAN_COUNT_ONLY: bool = true;
    type Fields = Fields;
    type Input = u64;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(row([fields.n]))
    }

    fn read(reader: &mut Reader) -> Result<u64, Refusal> {
        reader.number_line(&LIMIT, || Text::same("N"))
    }

    fn solve(&n: &u64, options: &Options) -> Result<Answer, Refusal> {
        let sieve = TwinSieve::up_to(n);
        let count = sieve.count(options.work)?;
        Ok(Answer {
            n,
            count,
            pairs: (!options.count_only).then(|| Pairs {
                sieve,
                work: options.work.clone(),
            }),
        })
    }

    fn explain(_: &u64, answer: &Answer) -> Text {
        words::explain(answer)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.count)?;
        let Some(Pairs { sieve, work }) = &self.pairs else {
            return Ok(());
        };
        sieve.visit_twins(
            work,
            |_| fmt::Error,
            |lesser| {
                for part in &["2 ", itoa::Buffer::new().format(lesser), "\n"] {
                    f.write_str(part)?;
                }
                Ok(())
            },
        )
    }
}

impl Serialize for Pairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.sieve
            .visit_twins(&self.work, serde::ser::Error::custom, |lesser| {
                list.serialize_element(&[2, lesser])
            })?;
        list.end()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::tests::answer;

    #[test]
    fn agrees_with_trying_every_pair() {
        let is_prime = |n: u64| n > 1 && (2..n).all(|divisor| !n.is_multiple_of(divisor));
        let primes: Vec<u64> = (0..400).filter(|&n| is_prime(n)).collect();
        for n in 1..400 {
            let pairs = primes
                .iter()
                .flat_map(|&a| primes.iter().map(move |&b| [a, b]));
            let pairs: Vec<_> = pairs
                .filter(|&[a, b]| a <= b && a + b <= n && primes.contains(&(a + b)))
                .collect();
            assert_eq!(
                answer(&Primes, &n.to_string()),
                crate::problems::counted_rows(&pairs)
            );
        }
    }
}
