//! Charts of the metrics: over time, or over a sweep with their spread.

use std::collections::BTreeMap;

use super::{Info, Metric, Nature, Reading, Sweep, Value, units};
use crate::ground::{Lang, Refusal, Text, parameter};
use crate::scene::{Chart, Colour, Drawing, Series, Style};

/// The sizes of a sheet of charts, in pixels.
const CHART_WIDTH: f32 = 800.0;
const CHART_HEIGHT: f32 = 320.0;
const LONE_CHART_HEIGHT: f32 = 440.0;
const TOP_MARGIN: f32 = 14.0;

/// More lines than this cannot be told apart.
const LINE_COLOURS: [Colour; 8] = [
    Colour::BLUE,
    Colour::ORANGE,
    Colour::GREEN,
    Colour::RED,
    Colour::VIOLET,
    Colour::SKY,
    Colour::DARK_SQUARE,
    Colour::GREY,
];

fn step_axis() -> Text {
    text!("step", "шаг")
}

/// The main metrics, each with its place among all and its colour.
fn main_metrics(info: &Info) -> impl Iterator<Item = (usize, &Metric, Colour)> {
    info.metrics
        .iter()
        .enumerate()
        .filter_map(|(index, metric)| Some((index, metric, metric.colour?)))
}

/// A chart for each unit among the main metrics. `fill` gives a metric's line its points.
fn charts_by_unit(
    info: &Info,
    across: &Text,
    fill: impl Fn(usize, Series) -> Series,
) -> Vec<Chart> {
    let mut charts: Vec<Chart> = Vec::new();
    for (index, metric, colour) in main_metrics(info) {
        let series = fill(
            index,
            Series::new(metric.label.clone(), colour, Style::Line, Vec::new()),
        );
        match charts.iter_mut().find(|chart| chart.up == metric.unit) {
            Some(chart) => chart.series.push(series),
            None => charts.push(Chart {
                across: across.clone(),
                up: metric.unit.clone(),
                series: vec![series],
            }),
        }
    }
    charts
}

/// The charts of one run, from its readings at some steps.
pub fn charts_over_time(info: &Info, samples: &[(u64, Vec<Reading>)]) -> Vec<Chart> {
    let number = |reading: Reading| reading.number().unwrap_or(f64::NAN);
    let mut charts = charts_by_unit(info, &step_axis(), |index, series| Series {
        points: samples
            .iter()
            .map(|(step, readings)| [*step as f64, number(readings[index])])
            .collect(),
        ..series
    });
    if info.nature == Nature::Cyclic {
        if let [prey, hunters] = &mut charts[0].series[..] {
            magnify(hunters, prey);
        }
        let [across, up] = [0, 1].map(|index| info.metrics[index].label.clone());
        let points = samples
            .iter()
            .map(|(_, readings)| [0, 1].map(|index| number(readings[index])))
            .collect();
        let name = text!("phase plot", "фазовый портрет");
        charts.insert(
            1,
            Chart {
                across,
                up,
                series: vec![Series::new(name, Colour::VIOLET, Style::Line, points)],
            },
        );
    }
    charts
}

/// Draws a line ten times as high, and names it so, if it would lie flat beside the other.
fn magnify(line: &mut Series, other: &Series) {
    let peak = |series: &Series| {
        series
            .points
            .iter()
            .map(|point| point[1])
            .fold(0.0, f64::max)
    };
    if peak(line) > 0.0 && peak(other) > 6.0 * peak(line) {
        for point in &mut line.points {
            point[1] *= 10.0;
        }
        line.name.push(&Text::same(" ×10"));
    }
}

/// A running mean and standard deviation, by Welford's method.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Moments {
    fn add(&mut self, value: f64) {
        let surprise = value - self.mean;
        self.count += 1.0;
        self.mean += surprise / self.count;
        self.squares += surprise * (value - self.mean);
    }

    fn deviation(self) -> f64 {
        (self.squares / (self.count - 1.0).max(1.0)).sqrt()
    }
}

/// Gathers the runs of a sweep. If its first axis is numbers, that goes across the chart, and
/// otherwise time does. Each combination of the other axes is a line.
pub struct Tally<'a> {
    info: &'a Info,
    sweep: &'a Sweep,
    /// The first axis's numbers, if they go across.
    across: Option<Vec<f64>>,
    lines: u64,
    /// Each metric's moments, by the line and the place along it.
    points: BTreeMap<(u64, u64), Vec<Moments>>,
}

impl<'a> Tally<'a> {
    pub fn new(info: &'a Info, sweep: &'a Sweep) -> Result<Tally<'a>, Refusal> {
        let number = |value: &Value| {
            if let &[number] = value.numbers() {
                Some(number)
            } else {
                None
            }
        };
        let across: Option<Vec<_>> = sweep
            .axes
            .first()
            .and_then(|(_, values)| values.iter().map(number).collect());
        let lines =
            sweep.runs() / sweep.repeat / across.as_ref().map_or(1, |numbers| numbers.len() as u64);
        let most = LINE_COLOURS.len();
        if lines > most as u64 {
            return Err(text!(
                "{plot} draws at most {most} lines, and this sweep needs {lines}; \
                 put the longest {sweep} first, or use {csv}",
                "{plot} рисует не больше {most} линий, а для этого перебора нужно {lines}; \
                 поставьте самый длинный {sweep} первым или возьмите {csv}",
                plot = parameter("plot"),
                sweep = parameter("sweep"),
                csv = parameter("csv")
            )
            .into());
        }
        Ok(Tally {
            info,
            sweep,
            across,
            lines,
            points: BTreeMap::new(),
        })
    }

    /// Whether it takes readings along each run, and not only the last.
    pub fn is_over_time(&self) -> bool {
        self.across.is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    pub fn add(&mut self, run: u64, step: u64, readings: &[Reading]) {
        let combination = run / self.sweep.repeat;
        let place = if self.is_over_time() {
            step
        } else {
            combination / self.lines
        };
        let blank = || vec![Moments::default(); readings.len()];
        let point = self
            .points
            .entry((combination % self.lines, place))
            .or_insert_with(blank);
        for (moments, reading) in point.iter_mut().zip(readings) {
            if let Some(number) = reading.number() {
                moments.add(number);
            }
        }
    }

    /// The charts one under another, below a title.
    pub fn drawing(&self, title: &Text, lang: Lang) -> Drawing {
        let charts = self.charts();
        let height = if charts.len() == 1 {
            LONE_CHART_HEIGHT
        } else {
            CHART_HEIGHT
        };
        let mut sheet = Drawing::new(CHART_WIDTH, TOP_MARGIN);
        sheet.caption(title.get(lang));
        for chart in charts {
            sheet.stack(chart.drawing([CHART_WIDTH, height], lang));
        }
        sheet
    }

    pub fn charts(&self) -> Vec<Chart> {
        let across = match self.sweep.axes.first().filter(|_| !self.is_over_time()) {
            Some((parameter, _)) => units::titled(&parameter.label, &parameter.unit),
            None => step_axis(),
        };
        if self.sweep.runs() == 1 && self.is_over_time() {
            let reading = |moments: &Moments| Reading::mean(moments.mean, moments.count);
            let samples = self
                .points
                .iter()
                .map(|(&(_, step), point)| (step, point.iter().map(reading).collect()));
            return charts_over_time(self.info, &samples.collect::<Vec<_>>());
        }
        if self.lines == 1 {
            return charts_by_unit(self.info, &across, |metric, series| {
                self.filled(series, 0, metric)
            });
        }
        let chart = |(index, metric, _): (usize, &Metric, Colour)| {
            let series = (0..self.lines).zip(LINE_COLOURS).map(|(line, colour)| {
                self.filled(
                    Series::new(self.line_name(line), colour, Style::Line, Vec::new()),
                    line,
                    index,
                )
            });
            Chart {
                across: across.clone(),
                up: metric.title(),
                series: series.collect(),
            }
        };
        main_metrics(self.info).map(chart).collect()
    }

    fn line_name(&self, line: u64) -> Text {
        let values = self
            .sweep
            .values(line * self.sweep.repeat)
            .skip(usize::from(!self.is_over_time()));
        let named = values.map(|(parameter, value)| {
            let name = Text::new(parameter.name.into(), parameter.label.ru().into());
            text!(
                "{name}={value}",
                "{name}: {value}",
                name,
                value = parameter.told(value)
            )
        });
        Text::join(named, " ")
    }

    fn filled(&self, series: Series, line: u64, metric: usize) -> Series {
        let points = self
            .points
            .range((line, 0)..(line + 1, 0))
            .filter(|(_, point)| point[metric].count > 0.0);
        let across = |place: u64| {
            self.across
                .as_ref()
                .map_or(place as f64, |numbers| numbers[place as usize])
        };
        let mut points: Vec<_> = points
            .map(|(&(_, place), point)| (across(place), point[metric]))
            .collect();
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
        Series {
            style: if self.is_over_time() {
                Style::Line
            } else {
                Style::Marked
            },
            points: points
                .iter()
                .map(|&(across, moments)| [across, moments.mean])
                .collect(),
            spread: points
                .iter()
                .map(|(_, moments)| moments.deviation())
                .collect(),
            ..series
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::{Parameter, crime};

    #[test]
    fn a_sweep_is_charted_as_means_with_their_deviations() {
        let axes = ["workers=20,10".to_owned(), "police=1,2".to_owned()];
        let sweep = Sweep::parse(&axes, 3, &crime::INFO, &Parameter::parse).unwrap();
        let mut tally = Tally::new(&crime::INFO, &sweep).unwrap();
        for run in 0..sweep.runs() {
            tally.add(run, 5, &[Reading::Count(2 * run); 3]);
        }
        let line = &tally.charts()[0].series[1];
        assert_eq!(line.name.en(), "police=2");
        assert_eq!(
            (&line.points[..], &line.spread[..]),
            (&[[10.0, 20.0], [20.0, 8.0]][..], &[2.0, 2.0][..])
        );
    }
}
