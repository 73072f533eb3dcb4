//! Any impartial game, from a rule such as `[n] -> [n-d] for d in divisors(n) if d<n`.
//!
//! The rule is parsed into moves, and each move is planned once. The [`Solver`] then values only
//! the positions that it is asked about, and those that they reach.

mod divisors;
mod effort;
mod memo;
mod moves;
mod parse;
mod plan;
mod scan;
mod solver;
#[cfg(test)]
mod tests;

use crate::expression::{Condition, Number};
use crate::ground::{Noun, Refusal, Text, listed};
pub use effort::Effort;
pub use memo::{Memo, Numbering};
pub use moves::Mover;
pub use parse::condition;
use plan::Plan;
pub use solver::{Aim, Solver};

/// The most numbers in a position.
pub const MAX_NAMES: usize = 8;
pub const NUMBERS: Noun = Noun(["number", "numbers"], ["число", "числа", "чисел"]);

/// A rule, ready to be played.
pub struct Game {
    /// The rule on one line, without its comments.
    pub text: String,
    /// What the head calls a position's numbers.
    pub names: Vec<String>,
    /// Whether some move leaves a sum of several games.
    pub has_sums: bool,
    /// The largest number that the rule mentions. Its game may change anywhere up to there.
    pub largest_constant: u64,
    plans: Vec<Plan>,
}

/// A move as it is written. The names of its loops are numbered on from those of the head.
#[derive(Clone)]
struct Move {
    /// The numbers of each position that it leaves, one position after another.
    numbers: Vec<Number>,
    loops: Vec<Loop>,
    condition: Option<Condition>,
}

/// `k in 1..n`.
#[derive(Clone)]
struct Loop {
    name: usize,
    set: Set,
}

#[derive(Clone)]
enum Set {
    /// The first, the last and the step.
    Range([Number; 3]),
    List(Vec<Number>),
    Divisors(Number),
}

/// Whether a rule is in this language, and is no name or octal code.
pub fn is_in_the_language(rule: &str) -> bool {
    rule.contains("->") || rule.contains('→') || rule.trim_start().starts_with('[')
}

impl Game {
    pub fn parse(typed: &str) -> Result<Game, Refusal> {
        let uncommented = typed
            .lines()
            .map(|line| line.split('#').next().unwrap_or_default());
        let rule = listed(uncommented, "\n", usize::MAX);
        let (names, moves) = parse::rule(&rule)?;
        let unrolled: Vec<_> = moves.iter().flat_map(Move::unrolled).collect();
        Ok(Game {
            text: listed(rule.split_whitespace(), " ", usize::MAX),
            has_sums: moves.iter().any(|it| it.numbers.len() > names.len()),
            largest_constant: unrolled
                .iter()
                .map(Move::largest_constant)
                .max()
                .unwrap_or(0),
            plans: unrolled
                .into_iter()
                .filter(|it| !it.changes_nothing(names.len()))
                .map(Plan::of)
                .collect(),
            names,
        })
    }

    /// How many numbers a position has.
    pub fn width(&self) -> usize {
        self.names.len()
    }
}

/// `6`, or `[6,8]`.
pub fn shown<T: ToString>(position: &[T]) -> String {
    match position {
        [only] => only.to_string(),
        _ => format!(
            "[{}]",
            listed(position.iter().map(T::to_string), ",", usize::MAX)
        ),
    }
}

/// Says at which position a refusal came about.
pub fn at_position(refusal: Refusal, position: &[i64]) -> Refusal {
    let position = shown(position);
    let place: Text = text!("at position {position}", "в позиции {position}");
    refusal.within(place)
}
