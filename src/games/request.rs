//! What is asked of a game: in flags, in the keys of a JSON case, or by a program.

use serde::{Deserialize, Serialize};

use super::abilities::Offer;
use super::effort::{DEFAULT_BUDGET, Effort, MAX_LEVEL};
use super::{AnyGame, Setup, size};
use crate::ground::{Player, Refusal, Work, help, parameter};

/// The largest budget, in millions of positions: years of work.
const MAX_BUDGET: usize = 1_000_000_000;

/// Whom the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Sides {
    /// Nobody.
    #[cfg_attr(feature = "flags", value(help = None))]
    None,
    /// The player who moves first.
    #[cfg_attr(feature = "flags", value(help = None))]
    First,
    /// The player who moves second.
    #[cfg_attr(feature = "flags", value(help = None))]
    Second,
    /// Both players.
    #[cfg_attr(feature = "flags", value(help = None))]
    Both,
}

impl Sides {
    /// Whether the computer plays this side.
    pub(crate) fn include(self, player: Player) -> bool {
        matches!(
            (self, player),
            (Sides::Both, _) | (Sides::First, Player::First) | (Sides::Second, Player::Second)
        )
    }
}

/// A start, the moves to make from it, and what to find out after them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// The game's own parameters as a JSON object, such as `{"size": 10}`.
    #[cfg_attr(feature = "flags", arg(skip))]
    #[serde(skip)]
    pub params: serde_json::Value,

    /// The position to start from, in place of the usual one.
    #[cfg_attr(feature = "flags", arg(long, allow_hyphen_values = true, value_name = help(
        "TEXT",
        "ТЕКСТ",
    )))]
    pub position: Option<String>,

    /// The moves to make. An item may hold several, parted by spaces; `undo` and `redo` are moves
    /// too.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        num_args = 1,
        value_name = help("MOVES", "ХОДЫ"),
    ))]
    pub moves: Vec<String>,

    /// Whether to find the moves that finish a puzzle.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Find the moves that finish it",
        "Найти ходы, которые доводят до цели",
    )))]
    pub solve: bool,

    /// Whether to give the computer's move.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Give the computer's move",
        "Подсказать ход",
    )))]
    pub hint: bool,

    /// Whether to count the solutions.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Count the solutions",
        "Подсчитать решения",
    )))]
    pub count: bool,

    /// The length of the sequences of moves to count.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Count the sequences of N moves",
        "Подсчитать последовательности из N ходов",
    )))]
    pub perft: Option<u64>,

    /// Whom the computer plays when the game goes on, as it does in a view.
    #[cfg_attr(feature = "flags", arg(
        long,
        ignore_case = true,
        value_name = help("SIDE", "СТОРОНА"),
        help = help(
            "Whom the computer plays, in the view or with --stream; by default nobody",
            "За кого играет компьютер, на экране или с --stream; по умолчанию ни за кого",
        ),
    ))]
    pub computer: Option<Sides>,

    /// The computer's strength, from 1 to 5.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N"))]
    pub level: Option<u64>,

    /// The seed of all chance. [`play`](super::play) takes 0 if there is none.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Fix all chance",
        "Зафиксировать всё случайное",
    )))]
    pub seed: Option<u64>,

    /// How many million positions a search may visit; by default 1000.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Let a search visit N million positions; by default 1000",
        "Разрешить перебору N миллионов позиций; по умолчанию 1000",
    )))]
    pub budget: Option<u64>,
}

impl Offer {
    /// Whether the game has a use for this parameter of a request.
    pub fn takes(self, parameter: &str) -> bool {
        match parameter {
            "solve" => self.solver,
            "hint" => self.solver || self.opponent.is_some(),
            "count" => self.counter,
            "computer" | "level" => self.opponent.is_some(),
            "game" => self.format.is_some(),
            _ => true,
        }
    }
}

/// Refuses a parameter that this game has no use for.
pub fn check_offered(game: &dyn AnyGame, flag: &'static str) -> Result<(), Refusal> {
    if game.offer().takes(flag) {
        return Ok(());
    }
    let name = game.info().name;
    Err(text!(
        "{name} has no {flag}; see olymp game {name} --help",
        "в игре {name} нет {flag}; см. olymp game {name} --help",
        flag = parameter(flag)
    )
    .into())
}

impl Request {
    /// Refuses what the game cannot do, and numbers that are out of range.
    pub(crate) fn check(&self, game: &dyn AnyGame) -> Result<(), Refusal> {
        // A level is harmless where there is only a solver, whose hint is the best at any level.
        let has_computer = self.computer.is_some_and(|sides| sides != Sides::None);
        let given = [
            ("solve", self.solve),
            ("hint", self.hint),
            ("count", self.count),
            ("computer", has_computer),
        ];
        for (name, is_given) in given {
            if is_given {
                check_offered(game, name)?;
            }
        }
        self.effort(game, 0, None, Work::unwatched(1))?;
        Ok(())
    }

    /// Whether it asks for something to be printed, and not for the view.
    pub(crate) fn is_headless(&self) -> bool {
        !self.moves.is_empty() || self.solve || self.hint || self.count || self.perft.is_some()
    }

    /// All that decides the first position. `spare_seed` serves if the request has no seed.
    pub(crate) fn setup(&self, spare_seed: u64) -> Setup {
        Setup::of(
            &self.params,
            self.position.clone(),
            self.seed.unwrap_or(spare_seed),
        )
    }

    /// What the request allows a search. A level that it does not give comes from a save, or else
    /// is the game's usual one.
    pub(super) fn effort(
        &self,
        game: &dyn AnyGame,
        seed: u64,
        saved_level: Option<u8>,
        work: Work,
    ) -> Result<Effort, Refusal> {
        let usual_level = saved_level.or(game.offer().opponent).unwrap_or(MAX_LEVEL);
        let level = size::checked(
            "level",
            self.level.unwrap_or(usual_level.into()),
            1..=MAX_LEVEL.into(),
        )? as u8;
        let millions = size::checked(
            "budget",
            self.budget.unwrap_or(DEFAULT_BUDGET),
            1..=MAX_BUDGET,
        )?;
        Ok(Effort {
            work,
            seed,
            level,
            budget: millions as u64 * 1_000_000,
        })
    }
}
