//! Pieces of a screen that views share.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use crate::ground::{Lang, Text};

/// A key, and what it does.
pub type Key = (&'static str, Text);

/// As many of the keys as fit on one line.
pub fn key_line(keys: &[Key], lang: Lang, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (key, action) in keys {
        let key = if *key == "Space" && lang == Lang::Ru {
            "Пробел"
        } else {
            key
        };
        let spans = [
            Span::raw(format!(" {key} ")).bold(),
            Span::raw(format!("{} ", action.get(lang))).dim(),
        ];
        if line.width() + spans.iter().map(Span::width).sum::<usize>() <= usize::from(width) + 1 {
            line.extend(spans);
        }
    }
    line
}

/// Clears and frames a box in the middle of the screen, and returns the room inside it.
pub fn dialog(frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    let area = frame.area().centered(
        Constraint::Length(width + 4),
        Constraint::Length(height + 2),
    );
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block.title(format!(" {title} ").bold()), area);
    inside
}
