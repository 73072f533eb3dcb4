//! A task as it is typed: in flags, or in the keys of a JSON case.

use serde::{Deserialize, Serialize};

use super::parse;
use super::rules::{Condition, Number, Relation, Repeat, Rules, Var};
use super::task::{Range, Task};
use crate::ground::{Refusal, Text, help, parameter, quote, whole_number};

pub const DEFAULT_BUDGET: u64 = 5_000_000;
/// Keeps the numbers of positions and moves within 32 bits.
const MAX_BUDGET: u64 = 500_000_000;

/// A task by its rules. Each value is written as its flag takes it, and `docs/stones.md` has the
/// notation.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[serde(default)]
#[cfg_attr(feature = "flags", command(next_help_heading = help("The task", "Задача")))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[non_exhaustive]
pub struct Params {
    /// One to four heaps, each a number or an unknown: `7`, `S`.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        value_name = help("LIST", "СПИСОК"),
        help = help(
            "One to four heaps: S, or 7,S, or K,S; with no unknown, one position",
            "От одной до четырёх куч: S, или 7,S, или K,S; без неизвестных — одна позиция",
        ),
    ))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heaps: Vec<String>,

    /// The values of the unknown, such as `1..69`; by default every one from 1.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        value_name = "A..B",
        help = help(
            "The values of S: 1..69, or 20.. with no end; by default every S from 1",
            "Значения S: 1..69 или 20.. без верхней границы; по умолчанию все S от 1",
        ),
    ))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub range: Vec<String>,

    /// The moves, such as `+1`, `x2` or `/2 up`.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        value_name = help("LIST", "СПИСОК"),
        help = help(
            "The moves: +1, -2, x3, /2, \"/2 up\", \"/2 exact\", +other, -1..3, \"larger:+1\", \
             \"(+1,+2)\", \"x2 if heap%2==0\"",
            "Ходы: +1, -2, x3, /2, \"/2 up\", \"/2 exact\", +other, -1..3, \"larger:+1\", \
             \"(+1,+2)\", \"x2 if heap%2==0\"",
        ),
    ))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,

    /// The condition that ends the game, such as `sum>=77`.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        value_name = help("CONDITION", "УСЛОВИЕ"),
        help = help(
            "When the game ends: \"sum>=77\"; also a b c d, product, min, max, prime(sum), and X \
             for an unknown goal",
            "Когда игра кончается: \"sum>=77\"; есть также a b c d, product, min, max, prime(sum) \
             и неизвестная цель X",
        ),
    ))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,

    /// The sum at or above which the game ends.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_negative_numbers = true,
        value_name = "N",
        help = help("The same as --end \"sum>=N\"", "То же, что --end \"sum>=N\""),
    ))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<String>,

    /// The sum at or below which the game ends.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_negative_numbers = true,
        value_name = "N",
        help = help("The same as --end \"sum<=N\"", "То же, что --end \"sum<=N\""),
    ))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<String>,

    /// The condition under which the player who ends the game loses.
    #[cfg_attr(feature = "flags", arg(
        long,
        allow_hyphen_values = true,
        value_name = help("CONDITION", "УСЛОВИЕ"),
        help = help(
            "Whoever ends the game loses if this holds: \"sum>60\"",
            "Закончивший игру проигрывает при этом условии: \"sum>60\"",
        ),
    ))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loses_if: Option<String>,

    /// Whether the player who ends the game always loses.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Whoever ends the game loses",
        "Закончивший игру проигрывает",
    )))]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub misere: bool,

    /// Whose last move may not be repeated: `opponent` or `own`.
    #[cfg_attr(feature = "flags", arg(long, value_name = "opponent|own", help = help(
        "Bar the move that the opponent, or the player, made last",
        "Нельзя повторять последний ход соперника (opponent) или свой (own)",
    )))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_repeat: Option<String>,

    /// Whether either player may skip a move, once in the game.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Once in the game, either player may skip a move",
        "Один раз за игру любой из игроков может пропустить ход",
    )))]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pass: bool,

    /// Whether sizes may go below zero.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Sizes may go below zero",
        "Размеры могут быть отрицательными",
    )))]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub negative: bool,

    /// The questions, each a class and a pick, such as `W2:min`.
    #[cfg_attr(feature = "flags", arg(
        long,
        value_name = help("CLASS:PICK", "КЛАСС:ВЫБОР"),
        help = help(
            "A question; may be repeated. Classes: W1, L1, W2, L2, …, W, L, blunder, joined by &, \
             or, not. Picks: all, min, max, minmax, min2, max2, count, sum, product, spread",
            "Вопрос; можно задать несколько. Классы: W1, L1, W2, L2, …, W, L, blunder, в том \
             числе с &, or, not. Выбор: all, min, max, minmax, min2, max2, count, sum, \
             product, spread",
        ),
    ))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ask: Vec<String>,

    /// The most positions to hold; by default five million.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Hold at most N positions; by default 5000000",
        "Хранить не больше N позиций; по умолчанию 5000000",
    )))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u64>,
}

fn in_flag<T>(name: &'static str, parsed: Result<T, Refusal>) -> Result<T, Refusal> {
    parsed.map_err(|refusal| refusal.in_parameter(name))
}

/// A list's items as one text, since JSON may give either.
fn required(name: &'static str, items: &[String], example: &str) -> Result<String, Refusal> {
    if items.is_empty() {
        return Err(text!(
            "missing {flag}, such as {flag} {example}",
            "не хватает {flag}, например {flag} {example}",
            flag = parameter(name)
        )
        .into());
    }
    Ok(items.join(","))
}

impl Params {
    pub(crate) fn task(&self) -> Result<Task, Refusal> {
        let starts = in_flag(
            "heaps",
            parse::starts(&required("heaps", &self.heaps, "7,S")?),
        )?;
        let rules = self.rules(starts.len())?;
        let range = match self.range.as_slice() {
            [] => Range {
                first: 1,
                last: None,
            },
            ends => in_flag("range", parse::range(&ends.join("..")))?,
        };
        let mut asks = Vec::new();
        for ask in &self.ask {
            asks.extend(in_flag("ask", parse::asks(ask))?);
        }
        let budget = Params::checked_budget(self.budget)?;
        let task = Task {
            starts,
            range,
            rules,
            asks,
            budget,
        };
        if task.rules.has_unknown_goal() && task.unknowns() > 1 {
            return Err(text!(
                "with the unknown goal X, {heaps} takes numbers only, such as {heaps} 7,31",
                "при неизвестной цели X в {heaps} нужны только числа, например {heaps} 7,31",
                heaps = parameter("heaps")
            )
            .into());
        }
        if task.unknowns() == 0 && !(self.ask.is_empty() && self.range.is_empty()) {
            return Err(text!(
                "{ask} and {range} need an unknown in {heaps}, such as {heaps} 7,S",
                "для {ask} и {range} нужно неизвестное в {heaps}, например {heaps} 7,S",
                ask = parameter("ask"),
                range = parameter("range"),
                heaps = parameter("heaps")
            )
            .into());
        }
        Ok(task)
    }

    pub(crate) fn checked_budget(given: Option<u64>) -> Result<u64, Refusal> {
        match given.unwrap_or(DEFAULT_BUDGET) {
            budget @ 1..=MAX_BUDGET => Ok(budget),
            budget => in_flag(
                "budget",
                Err(Refusal::expected(
                    whole_number(1, MAX_BUDGET),
                    Text::same(budget),
                )),
            ),
        }
    }

    /// Whether any rule or question is given.
    pub(crate) fn has_task(&self) -> bool {
        *self
            != Params {
                budget: self.budget,
                ..Params::default()
            }
    }

    fn rules(&self, heaps: usize) -> Result<Rules, Refusal> {
        let entries = in_flag(
            "moves",
            parse::entries(&required("moves", &self.moves, "+1,x2")?, heaps),
        )?;
        let sum_is = |flag, relation, typed| {
            let limit = in_flag(flag, parse::goal(typed))?;
            Ok::<_, Refusal>(Condition::Compare(Number::Var(Var::Sum), relation, limit))
        };
        let end = match (&self.end, &self.at_least, &self.at_most) {
            (Some(end), None, None) => in_flag("end", parse::condition(end, heaps))?,
            (None, Some(least), None) => sum_is("at-least", Relation::AtLeast, least)?,
            (None, None, Some(most)) => sum_is("at-most", Relation::AtMost, most)?,
            _ => {
                return Err(text!(
                    "say when the game ends with exactly one of {at_least} N, {at_most} N and \
                     {end} CONDITION",
                    "задайте конец игры ровно одним из параметров: \
                     {at_least} N, {at_most} N или {end} УСЛОВИЕ",
                    at_least = parameter("at-least"),
                    at_most = parameter("at-most"),
                    end = parameter("end")
                )
                .into());
            }
        };
        let loses_if = match (&self.loses_if, self.misere) {
            (Some(_), true) => {
                return Err(text!(
                    "{misere} does not go with {loses_if}",
                    "{misere} нельзя указывать вместе с {loses_if}",
                    misere = parameter("misere"),
                    loses_if = parameter("loses-if")
                )
                .into());
            }
            (Some(condition), false) => {
                Some(in_flag("loses-if", parse::condition(condition, heaps))?)
            }
            (None, misere) => misere.then_some(Condition::Const(true)),
        };
        let no_repeat = match self.no_repeat.as_deref().map(str::to_lowercase).as_deref() {
            None => None,
            Some("opponent") => Some(Repeat::Opponent),
            Some("own") => Some(Repeat::Own),
            Some(other) => {
                return in_flag(
                    "no-repeat",
                    Err(Refusal::expected(
                        text!("opponent or own", "opponent или own"),
                        quote(other),
                    )),
                );
            }
        };
        Ok(Rules {
            heaps,
            entries,
            end,
            loses_if,
            no_repeat,
            pass: self.pass,
            negative: self.negative,
        })
    }

    /// The flags that make `task`.
    pub(crate) fn of(task: &Task) -> Params {
        let rules = &task.rules;
        let misere = rules.loses_if == Some(Condition::Const(true));
        Params {
            heaps: task.written_starts(),
            range: Vec::from_iter((task.unknowns() > 0).then(|| task.range.to_string())),
            moves: rules.entries.iter().map(ToString::to_string).collect(),
            end: Some(rules.end.to_string()),
            loses_if: rules
                .loses_if
                .as_ref()
                .filter(|_| !misere)
                .map(ToString::to_string),
            misere,
            no_repeat: rules.no_repeat.map(|repeat| {
                if repeat == Repeat::Own {
                    "own"
                } else {
                    "opponent"
                }
                .into()
            }),
            pass: rules.pass,
            negative: rules.negative,
            ask: task.asks.iter().map(ToString::to_string).collect(),
            budget: Some(task.budget).filter(|&budget| budget != DEFAULT_BUDGET),
            ..Params::default()
        }
    }

    /// The same as olymp's arguments.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let mut arguments = vec!["game".to_owned(), "stones".to_owned()];
        let keys = serde_json::to_value(self).unwrap_or_default();
        for (key, value) in keys.as_object().into_iter().flatten() {
            let flag = format!("--{}", key.replace('_', "-"));
            let written = |value: &serde_json::Value| {
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned)
            };
            match value.as_array() {
                Some(asks) if key == "ask" => {
                    arguments.extend(asks.iter().flat_map(|ask| [flag.clone(), written(ask)]));
                }
                Some(items) => arguments.extend([
                    flag,
                    items.iter().map(written).collect::<Vec<_>>().join(","),
                ]),
                None if value.is_boolean() => arguments.push(flag),
                None => arguments.extend([flag, written(value)]),
            }
        }
        arguments
    }

    /// The same as a line to paste. Double quotes, and `<>` for `!=`, are safe in every shell.
    pub(crate) fn command_line(&self) -> String {
        let is_bare = |word: &str| {
            word.chars()
                .all(|c| c.is_ascii_alphanumeric() || "-:".contains(c))
        };
        let words = self.arguments().into_iter().map(|word| {
            if is_bare(&word) {
                word
            } else {
                format!("\"{word}\"")
            }
        });
        format!("olymp {}", words.collect::<Vec<_>>().join(" "))
    }
}
