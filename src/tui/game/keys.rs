//! The keys of a game, as the foot line and the help list them.

use super::{GameView, Mode};
use crate::ground::Text;
use crate::tui::screen::{Page, typing_keys};
use crate::tui::widgets::Key;

/// A key, with its action in a word for the foot line and in full for the help.
struct Binding {
    key: &'static str,
    brief: Text,
    full: Text,
}

impl GameView<'_> {
    /// The keys of the present mode. The likeliest come first, since the foot line holds only so
    /// many.
    pub(super) fn keys(&self) -> Vec<Key> {
        let cancel = ("Esc", text!("cancel", "отмена"));
        match self.mode {
            Mode::Playing => self
                .all_keys()
                .into_iter()
                .map(|binding| (binding.key, binding.brief))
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
            Mode::Saving(ref saving) => saving.keys(),
        }
    }

    /// The keys that work in this game.
    fn all_keys(&self) -> Vec<Binding> {
        let bind = |key, brief, full| Binding { key, brief, full };
        let keys = [
            bind(
                "?",
                text!("help", "справка"),
                text!("this help", "эта справка"),
            ),
            bind("q", text!("leave", "выйти"), text!("leave", "выйти")),
            bind(
                "s",
                text!("save", "сохранить"),
                text!("save to a file", "сохранить в файл"),
            ),
            bind(
                "u",
                text!("undo", "назад"),
                text!("undo a move", "отменить ход"),
            ),
            bind(
                "r",
                text!("redo", "вперёд"),
                text!("redo it", "вернуть ход"),
            ),
            bind(
                "h",
                text!("hint", "совет"),
                text!("a hint", "совет, как сходить"),
            ),
            bind(
                "c",
                text!("computer", "компьютер"),
                text!("whom the computer plays", "за кого играет компьютер"),
            ),
            bind(
                "e",
                text!("lay out", "расставить"),
                text!("lay out a start", "расставить самому"),
            ),
            bind(
                "a",
                text!("solve", "решить"),
                text!("play out a solution", "показать решение"),
            ),
            bind(
                "n",
                text!("new", "заново"),
                text!("start again", "начать заново"),
            ),
            bind(
                "m",
                text!("type", "ввести"),
                text!("type a move", "ввести ход текстом"),
            ),
            bind(
                "1–5",
                text!("level", "уровень"),
                text!("the computer's level", "уровень компьютера"),
            ),
            bind(
                "f",
                text!("flip", "повернуть"),
                text!("turn the board round", "повернуть доску"),
            ),
        ];
        keys.into_iter()
            .filter(|binding| self.offers(binding.key))
            .collect()
    }

    /// Whether this game has a use for the key.
    fn offers(&self, key: &str) -> bool {
        let offer = self.session().offer();
        let has_opponent = offer.opponent.is_some();
        match key {
            "h" => has_opponent || offer.solver,
            "c" => has_opponent,
            "e" => offer.layout,
            "a" => offer.solver,
            "1–5" => has_opponent,
            "f" => self.session().can_turn(),
            _ => true,
        }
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
            let cell = |Binding { key, full, .. }: &Binding| {
                text!("{key:<4}{full:<30}", "{key:<4}{full:<30}", full)
            };
            help.line(Text::join(pair.iter().map(cell), ""));
        }
        help
    }
}
