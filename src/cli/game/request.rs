//! What is asked of a game: in flags, or in the keys of a JSON case.

use clap::{Args, Command};
use serde::{Deserialize, Serialize};

use crate::games::abilities::{DEFAULT_BUDGET, Effort, MAX_LEVEL, Offer};
use crate::games::{AnyGame, Sides, size};
use crate::i18n::help;
use crate::refusal::Refusal;
use crate::work::Work;

/// In millions of positions: years of work.
const MAX_BUDGET: usize = 1_000_000_000;

#[derive(Clone, Default, PartialEq, Args, Deserialize, Serialize)]
#[serde(default)]
pub struct Request {
    #[arg(long, allow_hyphen_values = true, value_name = help("TEXT", "ТЕКСТ"))]
    pub position: Option<String>,

    #[arg(long, allow_hyphen_values = true, num_args = 1, value_name = help("MOVES", "ХОДЫ"))]
    pub moves: Vec<String>,

    #[arg(long, help = help("Find the moves that finish it", "Найти ходы, которые доводят до цели"))]
    pub solve: bool,

    #[arg(long, help = help("Give the computer's move", "Подсказать ход"))]
    pub hint: bool,

    #[arg(long, help = help("Count the solutions", "Подсчитать решения"))]
    pub count: bool,

    #[arg(long, value_name = "N", help = help("Count the sequences of N moves", "Подсчитать последовательности из N ходов"))]
    pub perft: Option<u64>,

    #[arg(long, ignore_case = true, value_name = help("SIDE", "СТОРОНА"), help = help(
        "Whom the computer plays, in the view or with --stream; by default nobody",
        "За кого играет компьютер, на экране или с --stream; по умолчанию ни за кого",
    ))]
    pub computer: Option<Sides>,

    #[arg(long, value_name = "N")]
    pub level: Option<u64>,

    #[arg(long, value_name = "N", help = help("Fix all chance", "Зафиксировать всё случайное"))]
    pub seed: Option<u64>,

    #[arg(long, value_name = "N", help = help(
        "Let a search visit N million positions; by default 1000",
        "Разрешить перебору N миллионов позиций; по умолчанию 1000",
    ))]
    pub budget: Option<u64>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help("Go on with a saved game", "Продолжить сохранённую игру"))]
    pub load: Option<String>,

    #[arg(long, value_name = "N", help = help(
        "Which game to load from a file of several",
        "Какую партию загрузить, если в файле их несколько",
    ))]
    pub game: Option<u64>,
}

/// The flags that only some games have, and whether this one does.
fn optional_flags(offer: Offer) -> [(&'static str, bool); 6] {
    let has_opponent = offer.opponent.is_some();
    [
        ("solve", offer.solver),
        ("hint", offer.solver || has_opponent),
        ("count", offer.counter),
        ("computer", has_opponent),
        ("level", has_opponent),
        ("game", offer.format.is_some()),
    ]
}

impl Request {
    /// The flags, worded for this game. Those that it lacks are hidden, and refused by `check`.
    pub fn add_flags(command: Command, game: &dyn AnyGame) -> Command {
        let (info, usual) = (game.info(), game.offer().opponent.unwrap_or_default());
        let helps = [
            ("position", text!("Start here: {it}", "Начать с позиции: {it}", it = info.position_form)),
            (
                "moves",
                text!(
                    "Play these, separated by spaces: {it}; also undo and redo",
                    "Сделать эти ходы, через пробел: {it}; а также undo и redo",
                    it = info.move_form
                ),
            ),
            (
                "level",
                text!(
                    "The computer's strength, from 1 to {MAX_LEVEL}; by default {usual}",
                    "Сила компьютера, от 1 до {MAX_LEVEL}; по умолчанию {usual}"
                ),
            ),
        ];
        Request::augment_args(command).mut_args(|flag| {
            let is_hidden = optional_flags(game.offer()).contains(&(flag.get_id().as_str(), false));
            match helps.iter().find(|(name, _)| flag.get_id() == name) {
                Some((_, help)) => flag.help(help.as_help()).hide(is_hidden),
                None if is_hidden => flag.hide(true),
                None => flag,
            }
        })
    }

    pub fn check(&self, game: &dyn AnyGame) -> Result<(), Refusal> {
        // A level is harmless where there is only a solver, whose hint is the best at any level.
        let given = [
            self.solve,
            self.hint,
            self.count,
            self.computer.is_some_and(|it| it != Sides::None),
            false,
            self.game.is_some(),
        ];
        let name = game.info().name;
        if let Some(((flag, _), _)) =
            optional_flags(game.offer()).into_iter().zip(given).find(|&((_, has), is_given)| is_given && !has)
        {
            return Err(text!(
                "{name} has no --{flag}; see olymp game {name} --help",
                "в игре {name} нет --{flag}; см. olymp game {name} --help"
            )
            .into());
        }
        if self.load.is_some() && self.position.is_some() {
            return Err(text!(
                "--load does not go with --position",
                "--load нельзя указывать вместе с --position"
            )
            .into());
        }
        if self.load.is_none() && self.game.is_some() {
            return Err(text!(
                "--game chooses a game in the file of --load",
                "--game выбирает партию в файле из --load"
            )
            .into());
        }
        self.effort(game, 0, None, Work::unwatched(1)).map(|_| ())
    }

    /// Whether it asks for something to be printed, and not for the view.
    pub fn is_headless(&self) -> bool {
        !self.moves.is_empty() || self.solve || self.hint || self.count || self.perft.is_some()
    }

    pub fn effort(
        &self,
        game: &dyn AnyGame,
        seed: u64,
        saved_level: Option<u8>,
        work: Work,
    ) -> Result<Effort, Refusal> {
        let level =
            self.level.or(saved_level.or(game.offer().opponent).map(u64::from)).unwrap_or(MAX_LEVEL.into());
        let level = size::checked("--level", level, 1..=MAX_LEVEL.into())? as u8;
        let millions = size::checked("--budget", self.budget.unwrap_or(DEFAULT_BUDGET), 1..=MAX_BUDGET)?;
        Ok(Effort { work, seed, level, budget: millions as u64 * 1_000_000 })
    }
}
