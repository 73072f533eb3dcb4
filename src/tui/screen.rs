//! What the screens of all games and models share: a scene, a panel beside it, the status and the
//! keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph};

use super::widgets::{Key, dialog, key_line};
use super::{Input, LEAST_SIZE, Palette};
use crate::ground::{Lang, Text, printable, wrapped};
use crate::scene::Drawing;

/// The width of the panel beside a game's scene, in columns.
pub const PANEL_WIDTH: u16 = 26;
const GAP: u16 = 2;
const PAGE_WIDTH: u16 = 76;
/// The most characters that a line to type in holds.
const MAX_TYPED: usize = 4096;

/// What the player is told of their last action.
#[derive(Clone, Default)]
pub struct News {
    pub words: Text,
    pub is_fault: bool,
}

impl News {
    /// The colour of its words: red for a fault, where there is colour.
    pub fn ink(&self, palette: Palette) -> Color {
        if self.is_fault && palette != Palette::None {
            Color::Red
        } else {
            Color::Reset
        }
    }

    /// Whether something was done, and went well.
    pub fn is_success(&self) -> bool {
        !self.is_fault && self.words != Text::default()
    }

    /// What stands before its words, so that a fault shows without colour too.
    pub fn mark(&self) -> &'static str {
        if self.is_fault { "✗ " } else { "" }
    }
}

impl From<Text> for News {
    fn from(words: Text) -> News {
        News {
            words,
            is_fault: false,
        }
    }
}

impl From<Result<Text, Text>> for News {
    fn from(outcome: Result<Text, Text>) -> News {
        News {
            is_fault: outcome.is_err(),
            words: outcome.unwrap_or_else(|fault| fault),
        }
    }
}

/// A frame that is being drawn, with the palette and the language to draw it in.
pub struct Screen<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub palette: Palette,
    pub lang: Lang,
}

impl Screen<'_, '_> {
    /// The body, the status and the line of keys.
    pub fn rows(&self) -> [Rect; 3] {
        self.frame.area().layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length(1),
        ]))
    }

    /// The room for the scene.
    pub fn room(&self) -> Rect {
        let [body, ..] = self.rows();
        Rect {
            width: body.width - PANEL_WIDTH - GAP,
            ..body
        }
    }

    /// The room for the panel, beside a scene that has taken this area.
    pub fn panel(&self, scene: Rect) -> Rect {
        let [body, ..] = self.rows();
        let height = scene.height.max(19).min(body.height);
        Rect::new(
            scene.right() + GAP,
            (body.height - height) / 2,
            PANEL_WIDTH,
            height,
        )
    }

    /// Draws the standing, under it the news or a prompt with what is typed after it, and then the
    /// keys.
    pub fn status(
        &mut self,
        standing: &Text,
        news: &News,
        typed: Option<(Text, &str)>,
        keys: &[Key],
    ) {
        let [_, status, foot] = self.rows();
        let area = Rect {
            x: 1,
            width: status.width - 2,
            ..status
        };
        let ink = news.ink(self.palette);
        let news = format!("{}{}", news.mark(), news.words.capitalised().get(self.lang));
        let news = wrapped(&news, area.width)
            .into_iter()
            .filter(|line| !line.is_empty())
            .map(|line| Line::from(line).fg(ink));
        let standing = wrapped(standing.capitalised().get(self.lang), area.width);
        let mut lines: Vec<_> = standing
            .into_iter()
            .map(|line| Line::from(line).bold())
            .chain(news)
            .collect();
        if let Some((prompt, typed)) = typed {
            let prompt = prompt.get(self.lang);
            let typed = printable(typed);
            // A long prompt is wrapped, and the typing goes on in its last line.
            let mut prompt_lines = if prompt.chars().count() < area.width.into() {
                vec![prompt.to_owned()]
            } else {
                wrapped(prompt, area.width - 1)
            };
            let prompt = prompt_lines.pop().unwrap_or_default();
            let hidden = (prompt.chars().count() + typed.chars().count() + 1)
                .saturating_sub(area.width.into());
            let line = Line::from(
                prompt
                    .chars()
                    .chain(typed.chars().skip(hidden))
                    .collect::<String>(),
            );
            self.frame.set_cursor_position((
                area.x + (line.width() as u16).min(area.width),
                area.bottom() - 1,
            ));
            lines.resize(1, Line::default());
            lines.extend(prompt_lines.into_iter().map(Line::from).chain([line]));
        }
        // A long message takes its room from the scene.
        let extra = (lines.len() as u16).saturating_sub(area.height).min(area.y);
        let area = Rect {
            y: area.y - extra,
            height: area.height + extra,
            ..area
        };
        self.frame.render_widget(Clear, area);
        self.frame.render_widget(Paragraph::new(lines), area);
        self.frame
            .render_widget(key_line(keys, self.lang, foot.width), foot);
    }

    /// Draws a page over the screen, and keeps it from scrolling past its end.
    pub fn page(&mut self, page: &mut Page) {
        let lines = wrapped(page.text.get(self.lang), PAGE_WIDTH);
        let [body, ..] = self.rows();
        let area = dialog(
            self.frame,
            page.title.get(self.lang),
            PAGE_WIDTH,
            (lines.len() as u16).min(body.height - 1),
        );
        page.first = lines
            .len()
            .saturating_sub(area.height.into())
            .min(page.first);
        self.frame
            .render_widget(Paragraph::new(lines[page.first..].join("\n")), area);
    }
}

/// A text to read, in a box over the screen.
pub struct Page {
    title: Text,
    text: Text,
    /// The first line in sight.
    first: usize,
}

impl Page {
    pub fn new(title: Text, text: Text) -> Page {
        Page {
            title,
            text,
            first: 0,
        }
    }

    /// The page after an input. Any input but scrolling closes it.
    pub fn after(self, input: &Input) -> Option<Page> {
        let (Input::Arrow(_, up) | Input::Wheel(up)) = input else {
            return None;
        };
        Some(Page {
            first: self.first.saturating_add_signed(-up),
            ..self
        })
    }

    pub fn keys() -> Vec<Key> {
        vec![
            ("↑↓", text!("scroll", "листать")),
            ("Esc", text!("close", "закрыть")),
        ]
    }
}

/// A line that is being typed, after one more input.
pub fn edited(mut text: String, input: Input) -> String {
    match input {
        Input::Char(c) => text.push(c),
        Input::Paste(more) => text.push_str(&more),
        Input::Backspace => drop(text.pop()),
        Input::Control('u') => text.clear(),
        _ => {}
    }
    text.chars()
        .filter(|c| !c.is_control())
        .take(MAX_TYPED)
        .collect()
}

/// The prompt for a file's name, with the name that typing nothing gives.
pub fn saving_prompt(offer: Option<&str>) -> Text {
    let offer = offer.map_or(String::new(), |name| format!(" [{}]", printable(name)));
    text!("Save as{offer}: ", "Сохранить как{offer}: ")
}

/// The keys of a line to type in.
pub fn typing_keys(action: Text) -> Vec<Key> {
    vec![
        ("Enter", action),
        ("Ctrl-U", text!("clear", "стереть")),
        ("Esc", text!("cancel", "отмена")),
    ]
}

/// The terminal in which each of a drawing's cells gets at least half a character.
pub fn size_for(drawing: &Drawing) -> (u16, u16) {
    let [columns, rows] = [drawing.width, drawing.height]
        .map(|side| drawing.pitch.map_or(0, |pitch| (side / pitch) as u16));
    (
        LEAST_SIZE.0.max(columns + PANEL_WIDTH + GAP),
        LEAST_SIZE.1.max(rows.div_ceil(2) + 3),
    )
}
