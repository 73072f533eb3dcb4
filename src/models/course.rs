//! Takes a run from its start to its last step, and hands out what is due on the way.

use std::sync::Mutex;

use super::{Plan, Record, Run, Tally};
use crate::ground::{Refusal, Work, locked};

/// A chart over time has from half this many points to this many.
const MOST_POINTS: u64 = 2000;
/// The most frames that a film has.
const MOST_FRAMES: u64 = 150;
/// How many bursts of steps pass between two pauses, each of which costs as much as a small model's
/// step.
const BURSTS_WITHOUT_A_PAUSE: u64 = 16;

/// Hears of a run as it goes, so that a long one takes no more memory than a short one.
pub trait Observer {
    type Error: From<Refusal>;

    fn record(&mut self, record: Record) -> Result<(), Self::Error>;

    /// Sees the run at each step that a film shows, but for the last.
    fn frame(&mut self, _run: &mut Run) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Is called every few steps, so that what has been recorded can be shown.
    fn pause(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// What is wanted of a run besides its records.
#[derive(Clone, Copy, Default)]
pub struct Instruments<'a, 'b> {
    /// Whether the last record carries an explanation.
    pub explains: bool,
    pub films: bool,
    /// Where the points of a chart are gathered.
    pub tally: Option<&'a Mutex<Tally<'b>>>,
}

impl Plan {
    /// Takes the run that has this number to its last step.
    pub fn complete<O: Observer>(
        &self,
        number: u64,
        run: &mut Run,
        instruments: Instruments,
        observer: &mut O,
        work: &Work,
    ) -> Result<(), O::Error> {
        let last = self.last_step()?;
        let tally = || instruments.tally.map(locked);
        // A power of two suits the leaps of Life.
        let is_charted_over_time = tally().is_some_and(|tally| tally.is_over_time());
        let point_stride =
            is_charted_over_time.then(|| last.div_ceil(MOST_POINTS).next_power_of_two());
        let frame_stride = instruments.films.then(|| last.div_ceil(MOST_FRAMES).max(1));
        let mut bursts: u64 = 0;
        loop {
            let step = run.step;
            let is_last = step == last;
            let is_due =
                |stride: Option<u64>| stride.is_some_and(|stride| step.is_multiple_of(stride));
            if is_last || is_due(self.every) {
                observer.record(Record::of(
                    self,
                    number,
                    run,
                    is_last && instruments.explains,
                )?)?;
            }
            if instruments.tally.is_some() && (is_last || is_due(point_stride)) {
                // The readings are taken first, so that other runs do not wait for them.
                let readings = run.model.readings();
                if let Some(mut tally) = tally() {
                    tally.add(number, step, &readings);
                }
            }
            if is_last {
                return Ok(());
            }
            if is_due(frame_stride) {
                observer.frame(run)?;
            }
            let strides = [self.every, point_stride, frame_stride]
                .into_iter()
                .flatten();
            let next_stop = strides
                .map(|stride| (step / stride + 1) * stride)
                .fold(last, u64::min);
            while run.step < next_stop {
                if bursts.is_multiple_of(BURSTS_WITHOUT_A_PAUSE) {
                    work.report(run.step, last)?;
                    observer.pause()?;
                }
                bursts += 1;
                run.advance_towards(next_stop, work)?;
            }
        }
    }
}
