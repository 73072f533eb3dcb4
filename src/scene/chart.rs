//! Series of numbers on two axes.

use std::ops::RangeInclusive;

use super::plot::NAME_SIZE;
use super::{Anchor, Colour, Drawing, Plot, Point, Shape, text_width};
use crate::ground::{Lang, Text};

const LEGEND_SIZE: f32 = 14.0;
/// The height of a row of the legend, in pixels.
const LEGEND_ROW: f32 = 22.0;
/// The room that an entry of the legend takes besides its name, for its swatch and a gap.
const LEGEND_PADDING: f32 = 40.0;
/// The share of its place that a bar fills.
const BAR: f64 = 0.85;
/// With more points than this, marks would hide the line.
const MOST_MARKS: usize = 60;

/// Series that share their axes.
#[derive(Clone)]
pub struct Chart {
    /// What each axis measures, with its unit.
    pub across: Text,
    pub up: Text,
    pub series: Vec<Series>,
}

/// How a series is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Line,
    /// A line with a dot on each point.
    Marked,
    /// Bars, whose points must be evenly spaced.
    Bars,
}

/// One named line, or one set of bars.
#[derive(Clone)]
pub struct Series {
    pub name: Text,
    pub colour: Colour,
    pub style: Style,
    /// The values across and up. A NaN is a gap.
    pub points: Vec<[f64; 2]>,
    /// Each point's standard deviation, if they have one.
    pub spread: Vec<f64>,
}

/// A number for people: four significant digits, or all those of a larger whole part.
pub fn figure(number: f64) -> String {
    match number.abs() {
        1e3..1e15 => format!("{number:.0}"),
        0.0 | 1e-4..1e3 => format!("{number:.3e}")
            .parse()
            .unwrap_or(number)
            .to_string(),
        _ => format!("{number:.1e}"),
    }
}

impl Series {
    /// A series with no spread.
    pub fn new(name: Text, colour: Colour, style: Style, points: Vec<[f64; 2]>) -> Series {
        Series {
            name,
            colour,
            style,
            points,
            spread: Vec::new(),
        }
    }

    /// The points moved up by so many deviations.
    fn shifted(&self, by: f64) -> impl DoubleEndedIterator<Item = [f64; 2]> {
        self.points
            .iter()
            .zip(&self.spread)
            .map(move |(&[x, y], spread)| [x, y + by * spread])
    }

    fn has_spread(&self) -> bool {
        self.spread.iter().any(|&spread| spread > 0.0)
    }

    fn bar_width(&self) -> f64 {
        if let (Style::Bars, [[first, _], [second, _], ..]) = (self.style, &self.points[..]) {
            second - first
        } else {
            0.0
        }
    }

    /// Draws the series. `place` takes values to the drawing, and `width` is a line's.
    pub fn trace(&self, drawing: &mut Drawing, place: impl Fn([f64; 2]) -> Point, width: f32) {
        if self.style == Style::Bars {
            let half = self.bar_width() * BAR / 2.0;
            for &[x, y] in self.points.iter().filter(|[_, y]| *y > 0.0) {
                let [left, top] = place([x - half, y]);
                let [right, bottom] = place([x + half, 0.0]);
                drawing.rectangle([left, top], [right - left, bottom - top], 0.0, self.colour);
            }
            return;
        }
        for stretch in self.points.split(|[_, y]| y.is_nan()) {
            let points: Vec<_> = stretch.iter().map(|&point| place(point)).collect();
            let is_marked = self.style == Style::Marked && points.len() <= MOST_MARKS;
            if points.len() == 1 || is_marked {
                for &point in &points {
                    drawing.circle(point, 2.0 * width, self.colour);
                }
            }
            drawing.line(points, width, self.colour);
        }
    }

    /// Draws the deviations, as whiskers on marked points and otherwise as a band.
    fn trace_spread(&self, drawing: &mut Drawing, place: impl Fn([f64; 2]) -> Point) {
        if self.style == Style::Marked && self.points.len() <= MOST_MARKS {
            for (low, high) in self
                .shifted(-1.0)
                .map(&place)
                .zip(self.shifted(1.0).map(&place))
            {
                let cap = |[x, y]: Point| [[x, y], [x - 4.0, y], [x + 4.0, y], [x, y]];
                drawing.line([cap(low), cap(high)].concat(), 1.0, self.colour);
            }
        } else {
            let corners = self
                .shifted(-1.0)
                .chain(self.shifted(1.0).rev())
                .map(place)
                .collect();
            drawing.shapes.push(Shape::Polygon {
                corners,
                colour: self.colour.mixed(Colour::WHITE, 0.8),
            });
        }
    }
}

impl Chart {
    /// The ranges of the two axes. The upward one always includes zero, and neither is empty.
    pub fn ranges(&self) -> [RangeInclusive<f64>; 2] {
        let points = self.series.iter().flat_map(|series| {
            let half = series.bar_width() / 2.0;
            let ends = series
                .points
                .iter()
                .flat_map(move |&[x, y]| [[x - half, y], [x + half, 0.0]]);
            ends.chain(series.shifted(-1.0)).chain(series.shifted(1.0))
        });
        let mut least = [f64::NAN; 2];
        let mut most = [f64::NAN; 2];
        for point in points {
            least = [0, 1].map(|axis| least[axis].min(point[axis]));
            most = [0, 1].map(|axis| most[axis].max(point[axis]));
        }
        [0, 1].map(|axis| nonempty_range(least[axis], most[axis]))
    }

    /// Draws the chart with its axes and legend, `size` pixels in all, or taller if the legend is
    /// long.
    pub fn drawing(&self, size: Point, lang: Lang) -> Drawing {
        let [across, up] = self.ranges();
        let is_whole = |axis: usize| {
            self.series
                .iter()
                .flat_map(|series| &series.points)
                .all(|point| point[axis].is_nan() || point[axis].fract() == 0.0)
        };
        let up = *up.start()..=up.end() + (up.end() - up.start()) / 20.0;
        let names = [self.across.get(lang), self.up.get(lang)];
        let plot = Plot::filling([across, up], [0, 1].map(is_whole), names, size);
        let mut drawing = plot.drawing.clone();
        let place = |point| plot.place(point);
        for series in self.series.iter().filter(|series| series.has_spread()) {
            series.trace_spread(&mut drawing, place);
        }
        for series in &self.series {
            series.trace(&mut drawing, place, 2.0);
        }
        self.draw_legend(&mut drawing, plot.left(), size[0], lang);
        drawing
    }

    /// Writes the series' names under the axes, from `left` to `full_width`, in as many rows as
    /// they need.
    fn draw_legend(&self, drawing: &mut Drawing, left: f32, full_width: f32, lang: Lang) {
        let note = self.series.iter().any(Series::has_spread).then(|| {
            text!(
                "mean ± standard deviation",
                "среднее ± стандартное отклонение"
            )
        });
        let keys = self
            .series
            .iter()
            .map(|series| (&series.name, Some(series.colour)))
            .chain(note.iter().map(|note| (note, None)));
        let mut x = left;
        let mut y = drawing.height - 24.0;
        // The first row ends before the name of the axis.
        let mut right = full_width - 60.0 - text_width(self.across.get(lang), NAME_SIZE);
        for (name, colour) in keys {
            let width = text_width(name.get(lang), LEGEND_SIZE) + LEGEND_PADDING;
            if x > left && x + width > right {
                x = left;
                y += LEGEND_ROW;
                right = full_width;
                drawing.height += LEGEND_ROW;
            }
            if let Some(colour) = colour {
                drawing.rectangle([x, y - 3.0], [16.0, 6.0], 3.0, colour);
            }
            let ink = colour.map_or(Colour::GREY, |_| Colour::INK);
            drawing.text(
                name.get(lang),
                [x + 22.0, y],
                Anchor::Start,
                LEGEND_SIZE,
                ink,
            );
            x += width;
        }
    }
}

/// The range between two ends, widened if they are equal. They are NaN if there are no points.
fn nonempty_range(least: f64, most: f64) -> RangeInclusive<f64> {
    if least < most {
        least..=most
    } else if least.is_nan() {
        0.0..=1.0
    } else {
        least..=least + 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_four_digits() {
        let figures = [0.0, 0.1 + 0.2, -2.0 / 3.0, 999.99, 123456.7, 3.21e-9].map(figure);
        assert_eq!(figures, ["0", "0.3", "-0.6667", "1000", "123457", "3.2e-9"]);
    }

    #[test]
    fn ranges_hold_zero_and_the_spread_and_skip_gaps() {
        let ranges = |points: &[[f64; 2]], spread: &[f64]| {
            let series = Series {
                spread: spread.into(),
                ..Series::new(Text::default(), Colour::RED, Style::Line, points.into())
            };
            Chart {
                across: Text::default(),
                up: Text::default(),
                series: vec![series],
            }
            .ranges()
        };
        assert_eq!(
            ranges(&[[1.0, 5.0], [3.0, f64::NAN]], &[2.0, 0.0]),
            [1.0..=3.0, 0.0..=7.0]
        );
        assert_eq!(
            [ranges(&[], &[]), ranges(&[[0.0, 0.0]], &[])],
            [[0.0..=1.0, 0.0..=1.0], [0.0..=1.0, 0.0..=1.0]]
        );
    }
}
