//! A chart in a few rows: a legend, then Braille lines, with the ends of each axis as numbers.

use std::ops::RangeInclusive;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::scene::{Chart, Drawing, figure};
use crate::tui::picture::{Placement, paint};
use crate::tui::screen::Screen;

/// Draws a chart in `area`, with its legend on the first row and its lower axis on the last.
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
    let share = |value: f64, range: &RangeInclusive<f64>| {
        ((value - range.start()) / (range.end() - range.start())) as f32
    };
    let size = [drawing.width - 0.01, drawing.height - 0.01];
    let place = |[x, y]: [f64; 2]| [share(x, &across) * size[0], (1.0 - share(y, &up)) * size[1]];
    for series in &chart.series {
        series.trace(&mut drawing, place, 0.1);
    }
    paint(
        &drawing,
        Placement::fit(&drawing, body),
        screen.palette,
        screen.frame.buffer_mut(),
    );

    draw_legend(chart, legend, screen);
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

/// Names the series, and their unit if there is room for it.
fn draw_legend(chart: &Chart, area: Rect, screen: &mut Screen) {
    let lang = screen.lang;
    let mut line = Line::default();
    for series in &chart.series {
        line.push_span(Span::raw(" ■ ").fg(screen.palette.shade(series.colour)));
        line.push_span(series.name.get(lang));
    }
    let unit = chart.up.get(lang);
    let note = format!(" ({unit})").dim();
    if !unit.is_empty() && line.width() + note.width() <= usize::from(area.width) {
        line.push_span(note);
    }
    screen.frame.render_widget(line, area);
}
