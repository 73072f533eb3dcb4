//! Axes with round ticks, and the way from values to pixels.

use std::ops::RangeInclusive;

use super::{Anchor, Colour, Drawing, Point, text_width};

/// The size of the font of the numbers on an axis.
const TICK_SIZE: f32 = 13.0;
/// The size of the font of an axis's name.
pub(super) const NAME_SIZE: f32 = 15.0;
const MARGIN: f32 = 40.0;
/// The least distance between ticks, across and up.
const TICK_GAPS: Point = [100.0, 50.0];

/// A drawing with two axes on it, ready for the data.
pub struct Plot {
    pub drawing: Drawing,
    ranges: [RangeInclusive<f64>; 2],
    corner: Point,
    size: Point,
}

impl Plot {
    /// Axes of whole numbers, `size` pixels long, with a name at the end of each.
    pub fn new(ranges: [RangeInclusive<f64>; 2], names: [&str; 2], size: Point) -> Plot {
        let ticks = [0, 1].map(|axis| ticks(&ranges[axis], size[axis] / TICK_GAPS[axis], true));
        let left = left_margin(&ticks[1]);
        Plot::framed(ranges, ticks, names, left, size)
    }

    /// Axes that take `size` with their margins. Plots of one width line up, unless their numbers
    /// are long.
    pub fn filling(
        ranges: [RangeInclusive<f64>; 2],
        are_whole: [bool; 2],
        names: [&str; 2],
        size: Point,
    ) -> Plot {
        let height = size[1] - 2.5 * MARGIN;
        let most = [size[0] / TICK_GAPS[0], 1.8 * height / TICK_GAPS[1]];
        let ticks = [0, 1].map(|axis| ticks(&ranges[axis], most[axis], are_whole[axis]));
        let left = left_margin(&ticks[1]).max(2.0 * MARGIN);
        Plot::framed(
            ranges,
            ticks,
            names,
            left,
            [size[0] - left - MARGIN, height],
        )
    }

    fn framed(
        ranges: [RangeInclusive<f64>; 2],
        [across, up]: [Vec<f64>; 2],
        names: [&str; 2],
        left: f32,
        size: Point,
    ) -> Plot {
        let top = MARGIN;
        let [right, bottom] = [left + size[0], top + size[1]];
        let drawing = Drawing::new(right + MARGIN, bottom + 1.5 * MARGIN);
        let mut plot = Plot {
            drawing,
            ranges,
            corner: [left, top],
            size,
        };
        let faint = Colour::SILVER.mixed(Colour::WHITE, 0.5);
        for tick in across {
            let [x, _] = plot.place([tick, 0.0]);
            plot.drawing.line([[x, top], [x, bottom]], 1.0, faint);
            plot.drawing.text(
                label(tick),
                [x, bottom + 14.0],
                Anchor::Middle,
                TICK_SIZE,
                Colour::GREY,
            );
        }
        for tick in up {
            let [_, y] = plot.place([0.0, tick]);
            plot.drawing.line([[left, y], [right, y]], 1.0, faint);
            plot.drawing.text(
                label(tick),
                [left - 8.0, y],
                Anchor::End,
                TICK_SIZE,
                Colour::GREY,
            );
        }
        plot.drawing.line(
            [[left, top], [left, bottom], [right, bottom]],
            1.0,
            Colour::GREY,
        );
        plot.drawing.text(
            names[0],
            [right, bottom + 36.0],
            Anchor::End,
            NAME_SIZE,
            Colour::INK,
        );
        plot.drawing.text(
            names[1],
            [left, top - 18.0],
            Anchor::Start,
            NAME_SIZE,
            Colour::INK,
        );
        plot
    }

    /// How far the upward axis is from the left edge, in pixels.
    pub fn left(&self) -> f32 {
        self.corner[0]
    }

    /// The place on the drawing of a pair of values.
    pub fn place(&self, values: [f64; 2]) -> Point {
        let [across, up] = [0, 1].map(|axis| {
            let range = &self.ranges[axis];
            ((values[axis] - range.start()) / (range.end() - range.start())) as f32
        });
        [
            self.corner[0] + across * self.size[0],
            self.corner[1] + (1.0 - up) * self.size[1],
        ]
    }
}

fn left_margin(ticks: &[f64]) -> f32 {
    ticks
        .iter()
        .map(|&tick| text_width(&label(tick), TICK_SIZE))
        .fold(0.0, f32::max)
        + MARGIN / 2.0
        + 8.0
}

/// A tick's number, without the noise that multiplying a step leaves in its last digits.
fn label(tick: f64) -> String {
    let tick = format!("{tick:.12e}").parse().unwrap_or(tick);
    if tick == 0.0 || (1e-4..1e10).contains(&tick.abs()) {
        tick.to_string()
    } else {
        format!("{tick:e}")
    }
}

/// At most about `most` multiples of 1, 2 or 5 times a power of ten.
fn ticks(range: &RangeInclusive<f64>, most: f32, are_whole: bool) -> Vec<f64> {
    let least_step = (range.end() - range.start()) / f64::from(most.max(1.0));
    let least_step = least_step.max(if are_whole { 1.0 } else { 1e-300 });
    let power = 10f64.powf(least_step.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= least_step);
    let step = step.unwrap_or(10.0 * power);
    let first = (range.start() / step).ceil() as i64;
    let last = (range.end() / step).floor() as i64;
    (first..=last)
        .map(|multiple| multiple as f64 * step)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round() {
        assert_eq!(ticks(&(-0.5..=2.5), 10.0, true), [0.0, 1.0, 2.0]);
        assert_eq!(ticks(&(-30.0..=110.0), 4.0, true), [0.0, 50.0, 100.0]);
        assert_eq!(
            ticks(&(0.05..=0.35), 4.0, false)
                .into_iter()
                .map(label)
                .collect::<Vec<_>>(),
            ["0.1", "0.2", "0.3"]
        );
    }
}
