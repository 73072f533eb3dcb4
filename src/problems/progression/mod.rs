//! A. The longest row of equal heights, or of heights in arithmetic progression.
//!
//! Sort the n distinct heights. A progression of k terms has k − 2 steps that are followed by
//! another, and together they pass fewer than n heights, so one of them passes at most n / (k − 2).
//! Pairs are therefore tried from the nearest outwards, and the longer the best row so far, the
//! sooner the search stops: O(n² / k) look-ups, in O(n) memory.

mod judging;
mod words;

use std::fmt;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text, Work};

const COUNT: Limits = Limits {
    contest: 0..=10_000,
    ours: 0..=1_000_000,
};
const HEIGHT: Limits = Limits {
    contest: 1..=10_000,
    ours: 1..=1_000_000_000,
};
const MAX_DISTINCT: usize = 100_000;

pub struct Progression;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    heights: Vec<i64>,
}

pub struct Heights {
    /// Sorted, as is `distinct`.
    all: Vec<u32>,
    distinct: Vec<u32>,
    commonest: Row,
}

#[derive(Clone, Copy)]
struct Row {
    first: u32,
    step: u32,
    length: u32,
}

impl Row {
    fn heights(self) -> impl Iterator<Item = u32> {
        (0..self.length).map(move |index| self.first + index * self.step)
    }
}

#[derive(Serialize)]
pub struct Answer {
    length: u32,
    heights: Vec<u32>,
    step: u32,
}

impl Problem for Progression {
    const INFO: &'static Info = &words::INFO;
    type Fields = Fields;
    type Input = Heights;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(row([fields.heights.len()]) + &row(fields.heights))
    }

    fn read(reader: &mut Reader) -> Result<Heights, Refusal> {
        let count = reader.number_line(&COUNT, || {
            text!("N, the number of heights", "количество высот N")
        })?;
        let mut heights: Vec<u32> = reader.row(count, &HEIGHT, |place| {
            text!("height {place} of {count}", "высота {place} из {count}")
        })?;
        heights.sort_unstable();
        let equal = heights
            .chunk_by(PartialEq::eq)
            .rev()
            .max_by_key(|equal| equal.len())
            .unwrap_or_default();
        let commonest = Row {
            first: equal.first().copied().unwrap_or(0),
            step: 0,
            length: equal.len() as u32,
        };
        let all = heights.clone();
        heights.dedup();
        if heights.len() > MAX_DISTINCT {
            let wanted = text!(
                "at most {MAX_DISTINCT} distinct heights",
                "не больше {MAX_DISTINCT} разных высот"
            );
            return Err(Refusal::expected(wanted, Text::same(heights.len())));
        }
        Ok(Heights {
            all,
            distinct: heights,
            commonest,
        })
    }

    fn solve(input: &Heights, options: &Options) -> Result<Answer, Refusal> {
        let best = longest(&input.distinct, input.commonest, options.work)?;
        Ok(Answer {
            length: best.length,
            heights: best.heights().collect(),
            step: best.step,
        })
    }

    fn explain(input: &Heights, answer: &Answer) -> Text {
        words::explain(input, answer)
    }
}

/// The longest progression among the sorted, distinct `heights`, or `best` if none is longer.
fn longest(heights: &[u32], mut best: Row, work: &Work) -> Result<Row, Refusal> {
    let &[lowest, second, ..] = heights else {
        return Ok(best);
    };
    if best.length < 2 {
        best = Row {
            first: lowest,
            step: second - lowest,
            length: 2,
        };
    }
    let count = heights.len();
    let span = heights[heights.len() - 1] - lowest;
    let present = HeightSet::of(heights);
    let last_distance = |best: Row| (count - 1) / (best.length as usize - 1);
    let mut distance = 1;
    while distance <= last_distance(best) {
        let widest_step = span / best.length;
        let mut any_narrow = false;
        for (index, (&low, &high)) in heights.iter().zip(&heights[distance..]).enumerate() {
            let step = high - low;
            any_narrow |= step <= widest_step;
            if !(present.may_have(high + step) & (step <= widest_step)) || !present.has(high + step)
            {
                continue;
            }
            // If the step before this one passes no more heights, the row was already measured from
            // there.
            let reach = heights[index.saturating_sub(distance)];
            if low >= reach + step && present.has(low - step) {
                continue;
            }
            let row = present.row_through(low, step);
            if row.length > best.length {
                best = row;
            }
        }
        if !any_narrow {
            break;
        }
        work.report(distance as u64, last_distance(best).max(distance) as u64)?;
        distance += 1;
    }
    Ok(best)
}

/// A set behind a table of bits, which answers "no" from the cache.
struct HeightSet {
    exact: FxHashSet<u32>,
    bits: Vec<u64>,
    shift: u32,
}

impl HeightSet {
    fn of(heights: &[u32]) -> HeightSet {
        let words = heights.len().next_power_of_two();
        let mut set = HeightSet {
            exact: heights.iter().copied().collect(),
            bits: vec![0; words],
            shift: 26 - words.ilog2(),
        };
        for &height in heights {
            let slot = set.slot(height);
            set.bits[slot / 64] |= 1 << (slot % 64);
        }
        set
    }

    fn slot(&self, height: u32) -> usize {
        (height.wrapping_mul(0x9E37_79B1) >> self.shift) as usize
    }

    fn may_have(&self, height: u32) -> bool {
        let slot = self.slot(height);
        (self.bits[slot / 64] >> (slot % 64)) & 1 == 1
    }

    #[inline(always)]
    fn has(&self, height: u32) -> bool {
        self.may_have(height) && self.exact.contains(&height)
    }

    fn row_through(&self, mut first: u32, step: u32) -> Row {
        while first > step && self.has(first - step) {
            first -= step;
        }
        let mut length = 0;
        while self.has(first + length * step) {
            length += 1;
        }
        Row {
            first,
            step,
            length,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.length, row(&self.heights))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::problems::tests::{answer, seeded};

    fn plain_length(heights: &[i64]) -> usize {
        let length_from = |first: i64, second: i64| match second - first {
            0 => heights.iter().filter(|&&height| height == first).count(),
            step => (0..)
                .take_while(|index| heights.contains(&(first + index * step)))
                .count(),
        };
        heights
            .iter()
            .flat_map(|&a| heights.iter().map(move |&b| length_from(a, b)))
            .max()
            .unwrap_or(0)
    }

    #[test]
    fn agrees_with_trying_every_pair() {
        let mut random = seeded();
        for round in 0..1500 {
            let top = [6, 40, 150, 900][round % 4];
            let scale = [1, 1 << 20, 7][round % 3];
            let mut heights: Vec<i64> = (0..random.random_range(0..45))
                .map(|_| random.random_range(1..top) * scale)
                .collect();
            let output = answer(
                &Progression,
                &Progression::write(Fields {
                    heights: heights.clone(),
                })
                .unwrap(),
            );
            let numbers: Vec<i64> = output
                .split_whitespace()
                .map(|word| word.parse().unwrap())
                .collect();
            assert_eq!(
                [numbers[0] as usize, numbers.len() - 1],
                [plain_length(&heights); 2],
                "{heights:?}"
            );
            assert!(
                numbers[1..]
                    .windows(3)
                    .all(|three| three[1] - three[0] == three[2] - three[1])
            );
            for height in &numbers[1..] {
                heights.swap_remove(heights.iter().position(|given| given == height).unwrap());
            }
        }
    }
}
