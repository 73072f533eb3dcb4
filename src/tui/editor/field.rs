//! One line to type in.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::editors::text::glyphs;
use crate::tui::Input;

/// A line of text that is being typed, with its caret.
#[derive(Clone, Default)]
pub struct Field {
    pub text: String,
    /// The caret's place, in bytes.
    pub caret: usize,
    /// Whether the text is only offered, so that typing replaces it.
    is_offer: bool,
}

impl Field {
    /// A field with the caret after this text.
    pub fn holding(text: &str) -> Field {
        Field {
            text: text.to_owned(),
            caret: text.len(),
            is_offer: false,
        }
    }

    /// A field whose text goes as soon as something else is typed.
    pub fn offering(text: &str) -> Field {
        Field {
            is_offer: true,
            ..Field::holding(text)
        }
    }

    pub fn insert(&mut self, more: &str) {
        if self.is_offer {
            *self = Field::default();
        }
        self.text.insert_str(self.caret, more);
        self.caret += more.len();
    }

    /// Edits the line, or ignores an input that does not.
    pub fn handle(&mut self, input: Input) {
        let before = self.caret
            - self.text[..self.caret]
                .graphemes(true)
                .next_back()
                .map_or(0, str::len);
        let after = self.caret
            + self.text[self.caret..]
                .graphemes(true)
                .next()
                .map_or(0, str::len);
        match input {
            Input::Char(c) => self.insert(&c.to_string()),
            Input::Paste(text) => self.insert(
                &text
                    .trim_end_matches(['\r', '\n'])
                    .replace(char::is_control, " "),
            ),
            Input::Backspace => {
                self.text.drain(before..self.caret);
                self.caret = before;
            }
            Input::Key(KeyCode::Delete, _) => drop(self.text.drain(self.caret..after)),
            Input::Key(KeyCode::Left, _) => self.caret = before,
            Input::Key(KeyCode::Right, _) => self.caret = after,
            Input::Key(KeyCode::Home, _) => self.caret = 0,
            Input::Key(KeyCode::End, _) => self.caret = self.text.len(),
            Input::Control('u') => *self = Field::default(),
            _ => return,
        }
        self.is_offer = false;
    }

    /// Draws the line after a prompt, scrolled to keep the caret in sight.
    pub fn draw(&self, prompt: &str, frame: &mut Frame, area: Rect) {
        let prompt = Span::raw(prompt).bold();
        let taken = prompt.width();
        let width = usize::from(area.width);
        let caret: usize = glyphs(self.text[..self.caret].chars(), 0, 0)
            .map(|glyph| glyph.width)
            .sum();
        let hidden = (taken + caret + 1).saturating_sub(width).min(caret);
        let shown = glyphs(self.text.chars(), 0, 0)
            .skip_while(|glyph| glyph.column < hidden)
            .take(width);
        let style = if self.is_offer {
            Style::new().reversed()
        } else {
            Style::new()
        };
        let typed = Span::styled(shown.map(|glyph| glyph.shown).collect::<String>(), style);
        frame.render_widget(Line::from_iter([prompt, typed]), area);
        frame.set_cursor_position((
            area.x + (taken + caret - hidden).min(width - 1) as u16,
            area.y,
        ));
    }
}
