//! A list to choose from.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::widgets::{Key, dialog, key_line};
use super::{Flow, Input, Palette, View};
use crate::ground::{Lang, Text};

/// A list with a cursor, as a view of its own or as a box over another.
pub struct Menu {
    title: Text,
    /// Each item's name and summary.
    items: Vec<(Text, Text)>,
    lang: Lang,
    cursor: usize,
    /// Where the last frame put the items.
    rows: Rect,
    /// What was picked when the menu was last left.
    pub chosen: Option<usize>,
}

impl Menu {
    pub fn new(title: Text, items: Vec<(Text, Text)>, lang: Lang) -> Menu {
        Menu {
            title,
            items,
            lang,
            cursor: 0,
            rows: Rect::ZERO,
            chosen: None,
        }
    }

    /// The keys of a menu that is a box over another view.
    pub(super) fn keys(action: Text) -> Vec<Key> {
        vec![
            ("↑↓", text!("choose", "выбрать")),
            ("Enter", action),
            ("Esc", text!("cancel", "отмена")),
        ]
    }

    /// Draws it as a box over whatever is on the screen.
    pub(super) fn draw_box(&mut self, frame: &mut Frame) {
        let names = self
            .items
            .iter()
            .map(|(name, _)| name.get(self.lang).chars().count())
            .max()
            .unwrap_or(0);
        let line = |(index, (name, summary)): (usize, &(Text, Text))| {
            let pointer = if index == self.cursor { '›' } else { ' ' };
            let name = format!("{pointer} {:<names$} ", name.get(self.lang)).bold();
            let line = Line::from_iter([name, format!(" {}", summary.get(self.lang)).into()]);
            if index == self.cursor {
                line.reversed()
            } else {
                line
            }
        };
        let lines: Vec<_> = self.items.iter().enumerate().map(line).collect();
        let title = self.title.get(self.lang);
        let width = lines
            .iter()
            .map(Line::width)
            .fold(title.chars().count(), usize::max);
        self.rows = dialog(frame, title, width as u16, lines.len() as u16);
        frame.render_widget(Paragraph::new(lines), self.rows);
    }
}

impl View for Menu {
    fn draw(&mut self, frame: &mut Frame, _: Palette) {
        self.draw_box(frame);
        let [_, foot] = frame.area().layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let keys = [
            ("↑↓", text!("choose", "выбрать")),
            ("Enter", text!("open", "открыть")),
            ("q", text!("leave", "выйти")),
        ];
        frame.render_widget(key_line(&keys, self.lang, foot.width), foot);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input.into_command() {
            Input::Arrow(0, up) | Input::Wheel(up) => {
                self.cursor =
                    (self.cursor as isize - up).rem_euclid(self.items.len() as isize) as usize;
                return Flow::Stay;
            }
            Input::Click(position) if self.rows.contains(position) => {
                self.cursor = usize::from(position.y - self.rows.y);
                self.chosen = Some(self.cursor);
            }
            Input::Enter | Input::Char(' ') => self.chosen = Some(self.cursor),
            Input::Escape | Input::Char('q') => self.chosen = None,
            _ => return Flow::Stay,
        }
        Flow::Leave
    }
}
