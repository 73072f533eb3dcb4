//! The values as a scatter plot.

use super::Analysis;
use super::finding::{Finding, Summary};
use crate::ground::Lang;
use crate::scene::{Colour, Drawing, Plot};

const SIZE: [f32; 2] = [900.0, 420.0];
/// A longer run of heaps is sampled.
const MAX_POINTS: u64 = 1 << 24;
/// With more heaps than this, a value is a speck in a grid of specks, and not a disc of its own.
const MAX_DISCS: u64 = 2000;
const SPECK: f32 = 2.0;

impl Analysis {
    /// A plot of the values: up to the last heap that was asked about, or through two periods.
    pub fn drawing(&self, lang: Lang) -> Drawing {
        let last = match &self.finding {
            Finding::Sum(sum) => sum.heaps.iter().copied().max().unwrap_or(0),
            Finding::Table { upto, .. } | Finding::Summary(Summary { upto, .. }) => *upto,
            Finding::Period {
                period: Some(period),
                preperiod: Some(start),
                ..
            } => start.saturating_add(period.saturating_mul(2)),
            _ => self.sequence.computed().len().saturating_sub(1) as u64,
        };
        // A stride that shares a factor with the period would hide values, so each stretch is
        // sampled at a new offset.
        let stride = last / MAX_POINTS + 1;
        let heaps = (0..=last / stride).map(|index| {
            (index * stride)
                .saturating_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) % stride)
        });
        let points = heaps
            .filter(|&heap| heap <= last && self.sequence.knows(heap))
            .map(|heap| [heap as f64, self.sequence.value(heap) as f64]);
        let largest = points.clone().map(|[_, value]| value).fold(1.0, f64::max);
        let names = [
            text!("heap", "куча"),
            text!("Grundy value", "значение Гранди"),
        ];
        let padded = |most: f64| -0.02 * most..=1.02 * most;
        let mut plot = Plot::new(
            [padded(last.max(1) as f64), padded(largest)],
            names.each_ref().map(|name| name.get(lang)),
            SIZE,
        );
        let colour = |value: f64| {
            if value == 0.0 {
                Colour::RED
            } else {
                Colour::BLUE
            }
        };
        let mut specks = rustc_hash::FxHashSet::default();
        for point in points {
            let place = plot.place(point);
            let speck = place.map(|pixel| (pixel / SPECK) as u16);
            if last <= MAX_DISCS {
                plot.drawing.circle(
                    place,
                    (400.0 / last as f32).clamp(1.5, 4.5),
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
            let ends = [-0.02, 1.02].map(|share| plot.place([start as f64, share * largest]));
            plot.drawing.line(ends, 1.5, Colour::ORANGE);
            caption.line(text!(
                "From the line at heap {start}, the period is {period}.",
                "Начиная с линии, с кучи {start}, период равен {period}."
            ));
        }
        plot.drawing.caption(caption.get(lang));
        plot.drawing
    }
}
