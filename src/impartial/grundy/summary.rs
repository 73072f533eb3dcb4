//! The figures that sum up a run of values.

use std::ops::Range;

use serde::Serialize;

use super::Value;
use super::sequence::Sequence;
use super::values::{chunks, largest_of};
use crate::ground::{Refusal, Work};

/// The figures that sum up the values of heaps 0 to `upto`.
#[derive(Default, Serialize)]
pub struct Summary {
    pub upto: u64,
    /// The value of heap `upto`.
    pub last: u64,
    pub max: u64,
    /// The first heap that has the largest value.
    pub max_at: u64,
    pub sum: u64,
    /// How many of the heaps are lost for the player to move.
    pub zeros: u64,
}

impl Summary {
    /// Sums up the values of heaps from 0.
    pub fn of(values: &[u32]) -> Summary {
        let mut summary = Summary::default();
        for (heap, &value) in (0..).zip(values) {
            summary.add(heap, value.into());
            summary.upto = heap;
            summary.last = value.into();
        }
        summary
    }

    /// Sums up the values of heaps 0 to `last`, which the sequence must know.
    pub fn of_sequence(sequence: &Sequence, last: u64, work: &Work) -> Result<Summary, Refusal> {
        let mut summary = Summary {
            upto: last,
            last: sequence.value(last) as u64,
            ..Summary::default()
        };
        let computed = last.min(sequence.reached()) + 1;
        summary.add_computed(sequence, 0..computed, work)?;
        let mut rest = computed..last + 1;
        if let (None, Some(period)) = (sequence.formula(), sequence.period) {
            // A period is proved only after it has been computed, so it brings no new largest value.
            let mut one = Summary::default();
            one.add_computed(sequence, period.from..period.from + period.length, work)?;
            let periods = (rest.end - rest.start) / period.length;
            summary.sum += periods * one.sum;
            summary.zeros += periods * one.zeros;
            rest.start += periods * period.length;
        }
        for heap in rest {
            summary.add(heap, sequence.value(heap) as u64);
        }
        sequence.values.check()?;
        Ok(summary)
    }

    fn add_computed(
        &mut self,
        sequence: &Sequence,
        heaps: Range<u64>,
        work: &Work,
    ) -> Result<(), Refusal> {
        for heaps in chunks(heaps.start as usize..heaps.end as usize) {
            work.check()?;
            self.add_chunk(heaps.start as u64, &sequence.values.stretch(heaps));
        }
        Ok(())
    }

    /// Adds the values of the heaps from `first` on. A chunk is so short that its sum fits 32 bits,
    /// which lets each figure be found a vector at a time.
    fn add_chunk(&mut self, first: u64, values: &[Value]) {
        self.sum += u64::from(values.iter().map(|&value| u32::from(value)).sum::<u32>());
        self.zeros += u64::from(
            values
                .iter()
                .map(|&value| u32::from(value == 0))
                .sum::<u32>(),
        );
        let max = largest_of(values, 0);
        if u64::from(max) > self.max {
            self.max = max.into();
            self.max_at = first + values.iter().take_while(|&&value| value < max).count() as u64;
        }
    }

    #[inline(always)]
    fn add(&mut self, heap: u64, value: u64) {
        self.sum += value;
        self.zeros += u64::from(value == 0);
        if value > self.max {
            self.max = value;
            self.max_at = heap;
        }
    }
}
