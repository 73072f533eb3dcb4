//! The values as a scatter plot.

use rustc_hash::FxHashSet;

use super::finding::Finding;
use super::heap_analysis::HeapAnalysis;
use super::summary::Summary;
use crate::ground::Lang;
use crate::scene::{Colour, Drawing, Plot};

const SIZE: [f32; 2] = [900.0, 420.0];
/// A longer run of heaps is sampled.
const MAX_POINTS: u64 = 1 << 24;
/// With more heaps than this, a value is a speck in a grid of specks, and not a disc of its own.
const MAX_DISCS: u64 = 2000;
/// A disc's radius is this many pixels over the number of heaps, within `DISC_RADII`.
const DISC_ROOM: f32 = 400.0;
const DISC_RADII: [f32; 2] = [1.5, 4.5];
/// The ends of an axis, as shares of its largest number.
const AXIS_ENDS: [f64; 2] = [-0.02, 1.02];
/// 2⁶⁴ over the golden ratio, which scatters the numbers that it multiplies.
const GOLDEN_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// The side of a speck, in pixels.
const SPECK: f32 = 2.0;

/// Plots the values that are known up to `last`, and gives the largest of them too.
pub fn scatter(last: u64, value: &dyn Fn(u64) -> Option<f64>, names: [&str; 2]) -> (Plot, f64) {
    let points = sampled_heaps(last)
        .filter(|&heap| heap <= last)
        .filter_map(|heap| Some([heap as f64, value(heap)?]));
    let largest = points.clone().map(|[_, value]| value).fold(1.0, f64::max);
    let padded = |most: f64| AXIS_ENDS[0] * most..=AXIS_ENDS[1] * most;
    let mut plot = Plot::new([padded(last.max(1) as f64), padded(largest)], names, SIZE);
    let colour = |value: f64| {
        if value == 0.0 {
            Colour::RED
        } else {
            Colour::BLUE
        }
    };
    let mut specks = FxHashSet::default();
    for point in points {
        let place = plot.place(point);
        let speck = place.map(|pixel| (pixel / SPECK) as u16);
        if last <= MAX_DISCS {
            plot.drawing.circle(
                place,
                (DISC_ROOM / last as f32).clamp(DISC_RADII[0], DISC_RADII[1]),
                colour(point[1]),
            );
        } else if specks.insert(speck) {
            plot.drawing.rectangle(
                speck.map(|index| f32::from(index) * SPECK),
                [SPECK; 2],
                0.0,
                colour(point[1]),
            );
        }
    }
    (plot, largest)
}

impl HeapAnalysis {
    /// A plot of the values: up to the last heap that was asked about, or through two periods.
    pub fn drawing(&self, lang: Lang) -> Drawing {
        let names = [
            text!("heap", "куча"),
            text!("Grundy value", "значение Гранди"),
        ];
        let value = |heap| {
            self.sequence
                .knows(heap)
                .then(|| self.sequence.value(heap) as f64)
        };
        let (mut plot, largest) = scatter(
            self.last_plotted(),
            &value,
            names.each_ref().map(|name| name.get(lang)),
        );
        let rule = &self.sequence.rule;
        let mut caption = text!(
            "The game {rule}. A heap of value 0 is lost for the player to move.",
            "Игра {rule}. Куча со значением 0 проигрышна для того, чей ход."
        );
        if let Finding::Period {
            period: Some(period),
            preperiod: Some(start),
            ..
        } = self.finding
        {
            let ends = AXIS_ENDS.map(|share| plot.place([start as f64, share * largest]));
            plot.drawing.line(ends, 1.5, Colour::ORANGE);
            caption.line(text!(
                "From the line at heap {start}, the period is {period}.",
                "Начиная с линии, с кучи {start}, период равен {period}."
            ));
        }
        plot.drawing.caption(caption.get(lang));
        plot.drawing
    }

    pub fn last_plotted(&self) -> u64 {
        match &self.finding {
            Finding::Sum(sum) => sum.heaps.iter().copied().max().unwrap_or(0),
            Finding::Table { upto, .. } | Finding::Summary(Summary { upto, .. }) => *upto,
            Finding::Period {
                period: Some(period),
                preperiod: Some(start),
                ..
            } => start.saturating_add(period.saturating_mul(2)),
            _ => self.sequence.reached(),
        }
    }
}

/// One heap from each of about [`MAX_POINTS`] stretches; the last may be past `last`. A stride that
/// shares a factor with the period would hide values, so each stretch is sampled at a new offset.
fn sampled_heaps(last: u64) -> impl Iterator<Item = u64> + Clone {
    let stride = last / MAX_POINTS + 1;
    (0..=last / stride).map(move |index| {
        let offset = index.wrapping_mul(GOLDEN_MULTIPLIER).rotate_left(32) % stride;
        (index * stride).saturating_add(offset)
    })
}
