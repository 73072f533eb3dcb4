//! The keys of a game, as the foot line and the help list them.

use super::{GameView, Mode};
use crate::ground::Text;
use crate::tui::screen::{Page, typing_keys};
use crate::tui::widgets::Key;

impl GameView<'_> {
    /// The likeliest first, since the foot line holds only so many.
    pub(super) fn keys(&self) -> Vec<Key> {
        let cancel = ("Esc", text!("cancel", "отмена"));
        match self.mode {
            Mode::Playing => self
                .all_keys()
                .into_iter()
                .map(|(key, brief, _)| (key, brief))
                .collect(),
            Mode::Arranging => vec![
                (
                    "Enter",
                    text!("pick two to swap", "выбрать две, чтобы поменять"),
                ),
                ("e", text!("done", "готово")),
            ],
            Mode::Reading(_) => Page::keys(),
            Mode::Choosing(..) => {
                vec![
                    ("↑↓", text!("choose", "выбрать")),
                    ("Enter", text!("play", "сходить")),
                    cancel,
                ]
            }
            Mode::TypingMove(_) => typing_keys(text!("play", "сходить")),
            Mode::TypingName(_) => typing_keys(text!("save", "сохранить")),
        }
    }

    /// Each key with its action in a word, and in full.
    fn all_keys(&self) -> Vec<(&'static str, Text, Text)> {
        let offer = self.session().offer();
        let has_opponent = offer.opponent.is_some();
        let keys = [
            (
                true,
                "?",
                text!("help", "справка"),
                text!("this help", "эта справка"),
            ),
            (true, "q", text!("leave", "выйти"), text!("leave", "выйти")),
            (
                true,
                "s",
                text!("save", "сохранить"),
                text!("save to a file", "сохранить в файл"),
            ),
            (
                true,
                "u",
                text!("undo", "назад"),
                text!("undo a move", "отменить ход"),
            ),
            (
                true,
                "r",
                text!("redo", "вперёд"),
                text!("redo it", "вернуть ход"),
            ),
            (
                has_opponent || offer.solver,
                "h",
                text!("hint", "совет"),
                text!("a hint", "совет, как сходить"),
            ),
            (
                has_opponent,
                "c",
                text!("computer", "компьютер"),
                text!("whom the computer plays", "за кого играет компьютер"),
            ),
            (
                offer.layout,
                "e",
                text!("lay out", "расставить"),
                text!("lay out a start", "расставить самому"),
            ),
            (
                offer.solver,
                "a",
                text!("solve", "решить"),
                text!("play out a solution", "показать решение"),
            ),
            (
                true,
                "n",
                text!("new", "заново"),
                text!("start again", "начать заново"),
            ),
            (
                true,
                "m",
                text!("type", "ввести"),
                text!("type a move", "ввести ход текстом"),
            ),
            (
                has_opponent,
                "1–5",
                text!("level", "уровень"),
                text!("the computer's level", "уровень компьютера"),
            ),
            (
                self.can_turn(),
                "f",
                text!("flip", "повернуть"),
                text!("turn the board round", "повернуть доску"),
            ),
        ];
        keys.into_iter()
            .filter(|key| key.0)
            .map(|(_, key, brief, full)| (key, brief, full))
            .collect()
    }

    pub(super) fn help(&self) -> Text {
        let info = self.session().info();
        let mut help = self.session().rules();
        help.line(text!(
            "A typed move: {form}.",
            "Запись хода: {form}.",
            form = info.move_form
        ));
        help.paragraph(text!(
            "Arrows move the cursor; Enter, Space or a click picks; Esc drops the pick.",
            "Стрелки двигают курсор; Enter, пробел или щелчок — выбор; Esc — сброс."
        ));
        for pair in self.all_keys().chunks(2) {
            let cell = |(key, _, action): &(&str, Text, Text)| {
                text!("{key:<4}{action:<30}", "{key:<4}{action:<30}", action)
            };
            help.line(Text::join(pair.iter().map(cell), ""));
        }
        help
    }
}
