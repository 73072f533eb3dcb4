//! The screen of a real-time game.

use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{ArcadeView, Mode};
use crate::ground::Text;
use crate::tui::doubt::Deed;
use crate::tui::picture::{self, Placement};
use crate::tui::screen::{News, Page, Screen};
use crate::tui::settings::Settings;
use crate::tui::widgets::Key;

impl ArcadeView<'_> {
    pub(super) fn draw_all(&mut self, screen: &mut Screen) {
        let drawing = self.shown().drawing(self.lang);
        let placement = Placement::fit(&drawing, screen.room());
        picture::paint(
            &drawing,
            placement,
            screen.palette,
            screen.frame.buffer_mut(),
        );
        screen
            .frame
            .render_widget(Paragraph::new(self.panel()), screen.panel(placement.area));
        let news = if self.news.words == Text::default() {
            News::from(self.advice())
        } else {
            self.news.clone()
        };
        let (typed, keys) = match &self.mode {
            Mode::Playing => (None, self.keys()),
            Mode::Reading(_) => (None, Page::keys()),
            Mode::Saving(saving) => (Some(saving.line()), saving.keys()),
            Mode::Setting(settings) => (settings.line(), settings.keys()),
            Mode::Asking(deed) => (Some(deed.line()), Deed::keys()),
        };
        screen.status(&self.standing(), &news, typed, &keys);
        match &mut self.mode {
            Mode::Reading(page) => screen.page(page),
            Mode::Setting(settings) => settings.draw(screen),
            _ => {}
        }
    }

    fn standing(&self) -> Text {
        let words = self.shown().standing().words;
        match self
            .run
            .score()
            .filter(|_| self.is_over() && self.replay.is_none())
        {
            Some(score) if self.is_own && score > self.best.unwrap_or(0) => {
                text!(
                    "{words} Score: {score}, a new best!",
                    "{words} Счёт: {score}, новый рекорд!",
                    words
                )
            }
            Some(score) => text!("{words} Score: {score}.", "{words} Счёт: {score}.", words),
            None if self.replay.is_some() => text!("Replay.", "Повтор."),
            None => words,
        }
    }

    fn advice(&self) -> Text {
        match (self.replay.is_some(), self.is_paused) {
            (false, _) if self.is_over() => text!(
                "Another go? Press n. To watch this one again, r.",
                "Ещё раз? Нажмите n. Посмотреть эту игру снова — r."
            ),
            (_, true) => text!("Paused. Space goes on.", "Пауза. Пробел — продолжить."),
            (true, _) => text!("Esc skips to the end.", "Esc — перейти к концу."),
            _ => Text::default(),
        }
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let shown = self.shown();
        let info = self.game.info;
        let score = shown
            .score()
            .map(|score| text!("Score: {score}", "Счёт: {score}"));
        let best = self
            .best
            .map(|best| text!("Best: {best}", "Рекорд: {best}"));
        let facts = score
            .into_iter()
            .chain(best)
            .chain(shown.notes())
            .chain([Text::default()]);
        let facts = facts.map(|fact| Line::from(fact.get(self.lang).to_owned()));
        let keys = info.keys.iter().map(|(key, action)| {
            Line::from_iter([
                format!("{key:<8}").bold(),
                action.get(self.lang).to_owned().dim(),
            ])
        });
        let title = Line::from(info.title.get(self.lang).to_owned()).bold();
        [title].into_iter().chain(facts).chain(keys).collect()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![
            ("?", text!("help", "справка")),
            ("q", text!("leave", "выйти")),
            ("Space", text!("pause", "пауза")),
            ("n", text!("new", "заново")),
        ];
        if self.is_paused || self.is_over() {
            keys.extend([
                ("r", text!("replay", "повтор")),
                ("s", text!("save", "сохранить")),
            ]);
        }
        if Settings::exist(self.game.flags) {
            keys.push(("o", text!("settings", "настройки")));
        }
        keys
    }

    pub(super) fn help(&self) -> Text {
        let mut help = self.game.info.rules.clone();
        help.line(Text::default());
        for (key, action) in self.game.info.keys {
            help.line(text!("{key:<9}{action}", "{key:<9}{action}", action));
        }
        help.paragraph(text!(
            "Space or p pauses, n starts a new game, q leaves. \
             In a pause or after the game, r shows it again and s saves it.",
            "Пробел или p — пауза, n — новая игра, q — выйти. В паузе и после игры: \
             r — посмотреть её снова, s — сохранить."
        ));
        if Settings::exist(self.game.flags) {
            help.line(text!(
                "o opens the game's settings.",
                "o открывает настройки игры."
            ));
        }
        help
    }
}
