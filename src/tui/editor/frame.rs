//! What is around a document on the screen: title bars, the news, the key bar and the help.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Paragraph};

use super::dialogue::Dialogue;
use super::encodings::Undecoded;
use super::{Desk, Editor};
use crate::editors::Document;
use crate::ground::{Text, wrapped};
use crate::tui::screen::Screen;
use crate::tui::widgets::key_line;

/// An editor's own help, followed by the keys that all editors share.
pub fn help<E: Editor>() -> Text {
    let mut page = E::help();
    page.paragraph(Text::fixed(
        "Ctrl-S  save      Ctrl-E, F12  save as, or export      Ctrl-O  open\n\
         Ctrl-Z  undo      Ctrl-Y       redo                    Ctrl-Q  leave",
        "Ctrl-S  сохранить   Ctrl-E, F12  сохранить как, экспорт   Ctrl-O  открыть\n\
         Ctrl-Z  отменить    Ctrl-Y       вернуть                  Ctrl-Q  выйти",
    ));
    page
}

impl<E: Editor> Desk<'_, E> {
    pub(super) fn show(&mut self, screen: &mut Screen) {
        let rows = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ]);
        let [body, line, foot] = screen.frame.area().layout(&rows);
        for (index, area) in self.windows.lay_out(body) {
            self.show_window(index, screen, area);
        }
        let keys = match &self.dialogue {
            Some(dialogue) => dialogue.keys(),
            None => {
                let always = [
                    ("F1", text!("help", "справка")),
                    ("^Q", text!("leave", "выйти")),
                    ("^S", text!("save", "сохранить")),
                ];
                always.into_iter().chain(self.editor().keys()).collect()
            }
        };
        screen
            .frame
            .render_widget(key_line(&keys, self.lang, foot.width), foot);
        let ink = self.news.ink(screen.palette);
        let news = format!("{}{}", self.news.mark(), self.news.words.get(self.lang));
        match &mut self.dialogue {
            Some(Dialogue::Help(page)) => screen.page(page),
            Some(
                Dialogue::Question(_, question) | Dialogue::Encoding(Undecoded { question, .. }),
            ) => say(
                screen,
                question.get(self.lang),
                Style::new().bold(),
                line.bottom(),
            ),
            Some(Dialogue::Prompt(_, prompt, field)) => {
                say(
                    screen,
                    &news,
                    ink.into(),
                    E::PROMPT_ROW.map_or(line.y, |_| line.bottom()),
                );
                field.draw(
                    prompt.get(self.lang),
                    screen.frame,
                    Rect {
                        y: E::PROMPT_ROW.unwrap_or(line.y),
                        ..line
                    },
                );
            }
            None => say(screen, &news, ink.into(), line.bottom()),
        }
    }

    fn show_window(&mut self, index: usize, screen: &mut Screen, area: Rect) {
        let [inside, bar] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let is_current = index == self.windows.index;
        let count = self.windows.all.len();
        let window = &mut self.windows.all[index];
        let file = &mut self.files[window.file];
        window.editor.draw(
            &file.document,
            screen,
            inside,
            is_current && self.dialogue.is_none(),
        );
        if area.x > 0 {
            screen.frame.render_widget(
                Block::new().borders(Borders::LEFT).dim(),
                Rect {
                    x: area.x - 1,
                    width: 1,
                    ..area
                },
            );
        }
        let number = if count > 1 {
            format!("{}/{count} ", index + 1)
        } else {
            String::new()
        };
        let mark = if file.document.history().is_unsaved() {
            "* "
        } else {
            ""
        };
        let standing = Line::from(format!(
            " {} ",
            window.editor.standing(&file.document).get(self.lang)
        ));
        // The end of a long path tells more than its start.
        let room = usize::from(bar.width)
            .saturating_sub(standing.width() + number.len() + 4)
            .max(8);
        let name: Vec<char> = file.name().get(self.lang).chars().collect();
        let cut = name.len().saturating_sub(room);
        let title = format!(
            " {number}{mark}{}{}",
            if cut > 0 { "…" } else { "" },
            String::from_iter(&name[cut..])
        );
        let style = if is_current {
            Style::new().reversed()
        } else {
            Style::new().reversed().dim()
        };
        screen
            .frame
            .render_widget(standing.right_aligned().style(style), bar);
        screen.frame.render_widget(Span::styled(title, style), bar);
    }
}

/// Shows a message that ends above the row `bottom`. A long one takes its room from the document.
fn say(screen: &mut Screen, message: &str, style: Style, bottom: u16) {
    if message.is_empty() {
        return;
    }
    let width = screen.frame.area().width;
    let lines = wrapped(message, width - 1);
    let height = lines.len().min(bottom.into()) as u16;
    let area = Rect::new(0, bottom - height, width, height);
    screen.frame.render_widget(Clear, area);
    screen.frame.render_widget(
        Paragraph::new(lines.join("\n")).style(style),
        Rect {
            x: 1,
            width: width - 1,
            ..area
        },
    );
}
