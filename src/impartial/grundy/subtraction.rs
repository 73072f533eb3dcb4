//! The engines for games that only take stones. All their values stay in memory.

use super::rule::Series;
use super::values::Values;
use super::{Engine, TooLarge, Value};

/// About how much effort one call spends.
const SLICE: u64 = 1 << 12;
/// The effort of sliding one range on by a heap.
const EFFORT_OF_A_RANGE: u64 = 12;
/// The effort of a heap of a finite set, apart from its ranges and the words that are scanned.
const SLIDING_EFFORT_OF_A_HEAP: u64 = 10;
/// The effort of trying one amount of an infinite set.
const EFFORT_OF_AN_AMOUNT: u64 = 3;
/// The same where the values that they read are too scattered for the cache, as with the squares.
const EFFORT_OF_A_SCATTERED_AMOUNT: u64 = 10;
/// How many values a line of the cache holds.
const VALUES_IN_A_LINE: usize = 32;
/// How many lines the first-level cache holds.
const LINES_IN_THE_CACHE: usize = 512;
/// The effort of a heap of an infinite set, apart from its amounts.
const MARKING_EFFORT_OF_A_HEAP: u64 = 30;
/// When the amounts run out, they are listed anew up to this many times the heap.
const AMOUNTS_AHEAD: u64 = 4;

/// The engine for a finite set. From one heap to the next, each range of amounts gains one option
/// and loses one, so a heap costs as much as there are ranges, however wide they are.
pub struct Sliding {
    ranges: Vec<(usize, usize)>,
    /// How many moves from heap `heap` give each value.
    counts: Vec<u32>,
    /// A bit for each value that some move gives.
    present: Vec<u64>,
    heap: usize,
}

impl Sliding {
    pub fn new(ranges: &[(u64, u64)]) -> Sliding {
        let ranges = ranges
            .iter()
            .map(|&(least, most)| (least as usize, most as usize))
            .collect();
        Sliding {
            ranges,
            counts: vec![0; 1 << Value::BITS],
            present: vec![0; (1 << Value::BITS) / 64],
            heap: 0,
        }
    }

    fn slide(&mut self, values: &[Value]) {
        self.heap += 1;
        for &(least, most) in &self.ranges {
            for (distance, change) in [(least, 1), (most + 1, -1)] {
                let Some(heap) = self.heap.checked_sub(distance) else {
                    continue;
                };
                let value = usize::from(values[heap]);
                self.counts[value] = self.counts[value].wrapping_add_signed(change);
                let bit = value % 64;
                let is_present = self.counts[value] > 0;
                let word = &mut self.present[value / 64];
                *word = (*word & !(1 << bit)) | (u64::from(is_present) << bit);
            }
        }
    }
}

impl Engine for Sliding {
    fn extend(
        &mut self,
        values: &mut Values,
        wanted: usize,
        _threads: usize,
    ) -> Result<u64, TooLarge> {
        let mut effort = 0;
        while effort < SLICE && values.len() < wanted {
            while self.heap < values.len() {
                self.slide(values.recent().0);
            }
            let word = self
                .present
                .iter()
                .position(|&word| word != u64::MAX)
                .ok_or(TooLarge)?;
            values.push((64 * word) as Value + self.present[word].trailing_ones() as Value);
            effort += EFFORT_OF_A_RANGE * self.ranges.len() as u64
                + word as u64
                + SLIDING_EFFORT_OF_A_HEAP;
        }
        Ok(effort)
    }
}

/// The engine for an infinite set, which tries every amount up to the heap.
pub struct Marking {
    series: Series,
    /// The members of the set that have been listed so far.
    amounts: Vec<u32>,
    /// The last heap that could move to each value.
    seen_at: Box<[u32; 1 << Value::BITS]>,
}

impl Marking {
    pub fn new(series: Series) -> Marking {
        Marking {
            series,
            amounts: Vec::new(),
            seen_at: vec![0; 1 << Value::BITS]
                .try_into()
                .expect("the lengths are equal"),
        }
    }
}

impl Engine for Marking {
    fn extend(
        &mut self,
        values: &mut Values,
        _wanted: usize,
        _threads: usize,
    ) -> Result<u64, TooLarge> {
        let heap = values.len();
        let has_run_out = self
            .amounts
            .last()
            .is_none_or(|&last| last as usize <= heap);
        if has_run_out {
            let far_enough = self
                .series
                .amounts()
                .take_while(|&amount| amount <= AMOUNTS_AHEAD * heap as u64);
            self.amounts = far_enough.map(|amount| amount as u32).collect();
        }
        let fitting = self
            .amounts
            .partition_point(|&amount| amount as usize <= heap);
        let amounts = &self.amounts[..fitting];
        let (earlier, _) = values.recent();
        for &amount in amounts {
            self.seen_at[usize::from(earlier[heap - amount as usize])] = heap as u32;
        }
        let mex = self.seen_at.iter().position(|&seen| seen as usize != heap);
        values.push(mex.ok_or(TooLarge)? as Value);
        let are_scattered = (LINES_IN_THE_CACHE..heap / VALUES_IN_A_LINE).contains(&amounts.len());
        let effort_of_one = if are_scattered {
            EFFORT_OF_A_SCATTERED_AMOUNT
        } else {
            EFFORT_OF_AN_AMOUNT
        };
        Ok(effort_of_one * amounts.len() as u64 + MARKING_EFFORT_OF_A_HEAP)
    }
}
