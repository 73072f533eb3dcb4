//! The keys of a game, as the foot line and the help list them.

use super::{GameView, Mode};
use crate::ground::Text;
use crate::tui::Menu;
use crate::tui::doubt::Deed;
use crate::tui::screen::{Page, typing_keys};
use crate::tui::settings::Settings;
use crate::tui::widgets::Key;

/// A key, with its action in a word for the foot line and in full for the help.
struct Binding {
    key: &'static str,
    brief: Text,
    full: Text,
}

const fn bind(key: &'static str, brief: [&'static str; 2], full: [&'static str; 2]) -> Binding {
    Binding {
        key,
        brief: Text::fixed(brief[0], brief[1]),
        full: Text::fixed(full[0], full[1]),
    }
}

/// The keys of all games. The likeliest come first, since the foot line holds only so many.
#[rustfmt::skip]
const BINDINGS: [Binding; 14] = [
    bind("?", ["help", "справка"], ["this help", "эта справка"]),
    bind("q", ["leave", "выйти"], ["leave", "выйти"]),
    bind("s", ["save", "сохранить"], ["save to a file", "сохранить в файл"]),
    bind("u", ["undo", "назад"], ["undo a move", "отменить ход"]),
    bind("h", ["hint", "совет"], ["a hint", "совет, как сходить"]),
    bind("c", ["computer", "компьютер"], ["whom the computer plays", "за кого играет компьютер"]),
    bind("a", ["solve", "решить"], ["play out a solution", "показать решение"]),
    bind("o", ["settings", "настройки"], ["the game's settings", "настройки игры"]),
    bind("r", ["redo", "вперёд"], ["redo a move", "вернуть ход"]),
    bind("e", ["lay out", "расставить"], ["lay out a start", "расставить самому"]),
    bind("n", ["new", "заново"], ["start again", "начать заново"]),
    bind("m", ["type", "ввести"], ["type a move", "ввести ход текстом"]),
    bind("1–5", ["level", "уровень"], ["the computer's level", "уровень компьютера"]),
    bind("f", ["flip", "повернуть"], ["turn the board round", "повернуть доску"]),
];

impl GameView<'_> {
    /// The keys of the present mode.
    pub(super) fn keys(&self) -> Vec<Key> {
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
            Mode::Choosing(..) => Menu::keys(text!("play", "сходить")),
            Mode::Setting(ref settings) => settings.keys(),
            Mode::Asking => Deed::keys(),
            Mode::TypingMove(_) => typing_keys(text!("play", "сходить")),
            Mode::Saving(ref saving) => saving.keys(),
        }
    }

    /// The keys that work in this game.
    fn all_keys(&self) -> Vec<Binding> {
        BINDINGS
            .into_iter()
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
            "o" => Settings::exist(self.table.game.flags()),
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
