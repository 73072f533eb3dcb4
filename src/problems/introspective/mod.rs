//! I. A Q-digit number in base Q whose digits count its ones, its twos, …, and last its zeros.
//!
//! From Q = 7 up, one pattern always fits. Below that there are at most 6⁶ numbers to try.

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text};

const BASE: Limits = Limits::fixed(2, 36);
const FIRST_PATTERNED: usize = 7;

pub struct Introspective;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    q: i64,
}

#[derive(Serialize)]
pub struct Answer {
    q: usize,
    number: Option<String>,
}

/// The digit that the place counts.
fn counted_at(place: usize, base: usize) -> usize {
    (place + 1) % base
}

fn describes_itself(digits: &[usize]) -> bool {
    let occurrences = |counted| digits.iter().filter(|&&digit| digit == counted).count();
    digits
        .iter()
        .enumerate()
        .all(|(place, &digit)| digit == occurrences(counted_at(place, digits.len())))
}

/// The greatest number that fits, so that it has no leading zero if that can be helped.
fn search(base: usize) -> Option<Vec<usize>> {
    let digits = |number: usize| {
        (0..base as u32)
            .rev()
            .map(|power| number / base.pow(power) % base)
            .collect::<Vec<_>>()
    };
    (0..base.pow(base as u32))
        .rev()
        .map(digits)
        .find(|digits| describes_itself(digits))
}

/// Two ones, one two, one Q − 4, and Q − 4 zeros.
fn pattern(base: usize) -> Vec<usize> {
    let mut digits = vec![0; base];
    (digits[0], digits[1], digits[base - 5], digits[base - 1]) = (2, 1, 1, base - 4);
    digits
}

fn symbol(digit: usize) -> char {
    char::from(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit])
}

impl Problem for Introspective {
    const INFO: &'static Info = &words::INFO;
    type Fields = Fields;
    type Input = usize;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(row([fields.q]))
    }

    fn read(reader: &mut Reader) -> Result<usize, Refusal> {
        reader.number_line(&BASE, || text!("Q, the base", "основание Q"))
    }

    fn solve(&q: &usize, _: &Options) -> Result<Answer, Refusal> {
        let digits = if q < FIRST_PATTERNED {
            search(q)
        } else {
            Some(pattern(q))
        };
        Ok(Answer {
            q,
            number: digits.map(|digits| digits.into_iter().map(symbol).collect()),
        })
    }

    fn explain(_: &usize, answer: &Answer) -> Text {
        words::explain(answer)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.number.as_deref().unwrap_or("0"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::tests::answer;

    /// Every number that fits. The digits sum to the base, so their multiset is a partition of it.
    fn exhaustive(base: usize, parts: &mut Vec<usize>, found: &mut Vec<String>) {
        let left = base - parts.iter().sum::<usize>();
        if left == 0 {
            let count = |digit| parts.iter().filter(|&&part| part == digit).count();
            let number: Vec<usize> = (1..base).map(count).chain([base - parts.len()]).collect();
            let mut own: Vec<usize> = number.iter().copied().filter(|&digit| digit > 0).collect();
            own.sort_by(|a, b| b.cmp(a));
            if own == *parts {
                found.push(number.into_iter().map(symbol).collect());
            }
        }
        for part in 1..=left.min(parts.last().copied().unwrap_or(base - 1)) {
            parts.push(part);
            exhaustive(base, parts, found);
            parts.pop();
        }
    }

    #[test]
    fn agrees_with_an_exhaustive_search_in_every_base() {
        for base in 2..=36 {
            let mut found = Vec::new();
            exhaustive(base, &mut Vec::new(), &mut found);
            assert_eq!(
                answer(&Introspective, &row([base])),
                row([found.into_iter().max().unwrap_or("0".into())])
            );
        }
        assert_eq!(answer(&Introspective, "4"), "2101\n");
    }
}
