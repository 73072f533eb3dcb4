//! The engines for games that only take stones.

use super::rule::Series;
use super::{Engine, TooLarge, Value};

/// About how much effort one call spends.
const SLICE: usize = 1 << 12;

/// A finite set. From one heap to the next, each range of amounts gains one option and loses one,
/// so a heap costs as much as there are ranges, however wide they are.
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
                let word = &mut self.present[value / 64];
                *word = *word & !(1 << (value % 64))
                    | (u64::from(self.counts[value] > 0) << (value % 64));
            }
        }
    }
}

impl Engine for Sliding {
    fn extend(
        &mut self,
        values: &mut Vec<Value>,
        wanted: usize,
        _threads: usize,
    ) -> Result<u64, TooLarge> {
        let mut effort = 0;
        while effort < SLICE && values.len() < wanted {
            while self.heap < values.len() {
                self.slide(values);
            }
            let word = self
                .present
                .iter()
                .position(|&word| word != u64::MAX)
                .ok_or(TooLarge)?;
            values.push((64 * word) as Value + self.present[word].trailing_ones() as Value);
            effort += 12 * self.ranges.len() + word + 10;
        }
        Ok(effort as u64)
    }
}

/// An infinite set: every amount up to the heap is tried.
pub struct Marking {
    series: Series,
    /// Up to the first that is past the heaps so far.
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
        values: &mut Vec<Value>,
        _wanted: usize,
        _threads: usize,
    ) -> Result<u64, TooLarge> {
        let heap = values.len();
        if self
            .amounts
            .last()
            .is_none_or(|&last| last as usize <= heap)
        {
            let far_enough = self
                .series
                .amounts()
                .take_while(|&amount| amount <= 4 * heap as u64);
            self.amounts = far_enough.map(|amount| amount as u32).collect();
        }
        let amounts = &self.amounts[..self
            .amounts
            .partition_point(|&amount| amount as usize <= heap)];
        for &amount in amounts {
            self.seen_at[usize::from(values[heap - amount as usize])] = heap as u32;
        }
        values.push(
            self.seen_at
                .iter()
                .position(|&seen| seen as usize != heap)
                .ok_or(TooLarge)? as Value,
        );
        Ok(2 * amounts.len() as u64 + 30)
    }
}
