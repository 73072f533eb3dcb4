//! The screen of a model.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::mouse::ARROWS;
use super::panel::with_unit;
use super::{Mode, ModelView, chart};
use crate::ground::{Text, excerpt};
use crate::models::Look;

use crate::tui::doubt::Deed;
use crate::tui::picture::{self, Placement};
use crate::tui::screen::{News, Page, Screen, typing_keys};
use crate::tui::{Menu, Palette};

const PANEL_WIDTH: u16 = 32;
/// Charts stand side by side if each gets this many columns.
const CHART_WIDTH: u16 = 44;

impl ModelView<'_> {
    pub(super) fn draw_all(&mut self, screen: &mut Screen) {
        let [body, ..] = screen.rows();
        let [left, panel] = body.layout(&Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(PANEL_WIDTH),
        ]));
        let charts = self.charts();
        let charts = &charts[self.chart.min(charts.len())..];
        let chart_height = match charts {
            [] => 0,
            _ if self.is_chart_large => left.height,
            _ => left.height * 2 / 7,
        };
        let [scene, below] = left.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(chart_height),
        ]));
        self.draw_scene(scene, screen);
        let count = if self.is_chart_large {
            1
        } else {
            usize::from(below.width / CHART_WIDTH).min(charts.len())
        };
        let places = Layout::horizontal(vec![Constraint::Fill(1); count])
            .spacing(1)
            .split(below);
        for (shown, &place) in charts.iter().zip(&*places) {
            chart::draw(shown, place, screen);
        }
        self.draw_panel(panel, screen);

        let advice = self.advice();
        let advice = Text::same(excerpt(advice.get(self.lang), usize::from(body.width) - 3));
        let news = if self.news.words == Text::default() {
            News::from(advice)
        } else {
            self.news.clone()
        };
        let (typed, keys) = match &self.mode {
            Mode::Watching => (None, self.keys()),
            Mode::Reading(_) => (None, Page::keys()),
            Mode::TypingValue(typed) => (
                Some((self.value_prompt(), typed.as_str())),
                typing_keys(text!("set", "задать")),
            ),
            Mode::Saving(_, saving) => (Some(saving.line()), saving.keys()),
            Mode::Choosing(..) => (None, Menu::keys(text!("take", "взять"))),
            Mode::Asking(deed) => (Some(deed.line()), Deed::keys()),
        };
        screen.status(&self.standing(), &news, typed, &keys);
        match &mut self.mode {
            Mode::Reading(page) => screen.page(page),
            Mode::Choosing(menu, _) => menu.draw_box(screen.frame),
            _ => {}
        }
    }

    fn draw_scene(&mut self, room: Rect, screen: &mut Screen) {
        self.targets.scene.area = Rect::ZERO;
        if room.is_empty() {
            return;
        }
        let stage = self.run.model.draw(Look {
            lang: self.lang,
            room: Some([room.width, 2 * room.height].map(f32::from)),
            has_colour: screen.palette != Palette::None,
            is_live: true,
        });
        let placement = Placement::fit(&stage.drawing, room);
        picture::paint(
            &stage.drawing,
            placement,
            screen.palette,
            screen.frame.buffer_mut(),
        );
        self.targets.scene = placement;
        self.targets.handles = stage.handles;
        if self.is_still() {
            self.draw_cursor(screen);
        }
    }

    /// Marks the cursor, or from the panel the thing that the keys would change.
    fn draw_cursor(&self, screen: &mut Screen) {
        let (position, sign) = match self.chosen_thing() {
            _ if self.is_on_scene && !self.cursor.is_holding => (self.cursor_position(), '+'),
            Some(thing) => (self.targets.scene.position_of(thing.at), '◆'),
            None => return,
        };
        let cell = &mut screen.frame.buffer_mut()[position];
        cell.reset();
        cell.set_char(sign)
            .set_style(Style::new().bold().reversed());
    }

    fn draw_panel(&mut self, area: Rect, screen: &mut Screen) {
        let info = self.run.info;
        let lang = self.lang;
        let width = usize::from(area.width);
        let mut lines = vec![Line::from(format!("  {}", info.title.get(lang))).bold()];
        for (metric, reading) in info.metrics.iter().zip(self.run.model.readings()) {
            let mark = metric.colour.map_or(Span::raw("  "), |colour| {
                "■ ".fg(screen.palette.shade(colour))
            });
            let value = match reading.number() {
                Some(_) => with_unit(reading.shown(), &metric.unit),
                None => reading.shown(),
            };
            lines.push(Line::from_iter([
                mark,
                filled(metric.label.get(lang), value.get(lang), width - 2).into(),
            ]));
        }
        lines.push(Line::default());
        let rows = self.rows();
        let room = usize::from(area.height) - lines.len();
        let chosen = self.row.min(rows.len() - 1);
        let first = self
            .targets
            .first_row
            .clamp((chosen + 1).saturating_sub(room), chosen)
            .min(rows.len().saturating_sub(room));
        self.targets.rows = Rect {
            y: area.y + lines.len() as u16,
            height: rows.len().min(room) as u16,
            ..area
        };
        self.targets.first_row = first;
        for (index, &row) in rows.iter().enumerate().skip(first).take(room) {
            let value = self.value_text(row);
            let value = value.get(lang);
            let digits = usize::from(ARROWS[0] - ARROWS[1] - 2);
            let value = match row.parameter.span(row.index) {
                Some(_) => format!("‹{value:>digits$} ›"),
                None => format!("{}  ", excerpt(value, 18)),
            };
            let is_chosen = index == chosen && (!self.is_on_scene || self.cursor.is_holding);
            let line = Line::from(format!(
                "{} {}",
                if is_chosen { '›' } else { ' ' },
                filled(
                    row.parameter.label_of(row.index).get(lang),
                    &value,
                    width - 2
                )
            ));
            let waits_for_a_new_run = !row.parameter.is_live && self.run.step > 0;
            lines.push(if is_chosen {
                line.reversed()
            } else if waits_for_a_new_run {
                line.dim()
            } else {
                line
            });
        }
        screen.frame.render_widget(Paragraph::new(lines), area);
    }
}

/// A label and a value at the two ends of a line. The label gives way.
fn filled(label: &str, value: &str, width: usize) -> String {
    let room = width.saturating_sub(value.chars().count() + 1);
    format!("{label:<room$.room$} {value}")
}
