//! A chart in a few rows: a legend, then Braille lines, with the ends of each axis as numbers.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::scene::{Chart, Drawing, figure};
use crate::tui::picture::{Placement, paint};
use crate::tui::screen::Screen;

pub fn draw(chart: &Chart, area: Rect, screen: &mut Screen) {
    let [across, up] = chart.ranges();
    let lang = screen.lang;
    let ends = [up.end(), up.start()].map(|&end| figure(end) + "┤");
    let margin = ends
        .iter()
        .map(|end| end.chars().count())
        .fold(7, usize::max) as u16;
    let [legend, body, foot] = area.layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ]));
    let [axis, body] = body.layout(&Layout::horizontal([
        Constraint::Length(margin),
        Constraint::Fill(1),
    ]));

    let mut drawing = Drawing::new(body.width.into(), 2.0 * f32::from(body.height));
    let share = |value: f64, range: &std::ops::RangeInclusive<f64>| {
        ((value - range.start()) / (range.end() - range.start())) as f32
    };
    let size = [drawing.width - 0.01, drawing.height - 0.01];
    let place = |[x, y]: [f64; 2]| [share(x, &across) * size[0], (1.0 - share(y, &up)) * size[1]];
    chart
        .series
        .iter()
        .for_each(|series| series.trace(&mut drawing, place, 0.1));
    paint(
        &drawing,
        Placement::fit(&drawing, body),
        screen.palette,
        screen.frame.buffer_mut(),
    );

    let names = chart.series.iter().flat_map(|series| {
        [
            Span::raw(" ■ ").fg(screen.palette.shade(series.colour)),
            Span::raw(series.name.get(lang)),
        ]
    });
    let unit = Some(chart.up.get(lang))
        .filter(|unit| !unit.is_empty())
        .map(|unit| format!(" ({unit})").dim());
    let mut names = Line::from_iter(names);
    names.extend(unit.filter(|unit| names.width() + unit.width() <= usize::from(legend.width)));
    screen.frame.render_widget(names, legend);
    for (index, row) in (1..).zip(axis.rows()) {
        let label = if index == 1 {
            &ends[0]
        } else if index == axis.height {
            &ends[1]
        } else {
            "│"
        };
        screen
            .frame
            .render_widget(Line::from(label).dim().right_aligned(), row);
    }
    let foot = Rect {
        x: body.x,
        width: body.width,
        ..foot
    };
    screen
        .frame
        .render_widget(Line::from(figure(*across.start())).dim(), foot);
    screen
        .frame
        .render_widget(Line::from(chart.across.get(lang)).dim().centered(), foot);
    screen.frame.render_widget(
        Line::from(figure(*across.end())).dim().right_aligned(),
        foot,
    );
}
