//! A question as it is typed: in arguments and flags, or in the keys of a JSON case.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::sequence::MAX_HEAP;
use crate::ground::{Refusal, Text, help, parameter, whole_number};
use crate::impartial::heaps;

const DEFAULT_UPTO: u64 = 49;
const DEFAULT_LIMIT: u64 = 100;
const MAX_LIMIT: u64 = 1_000_000;
const DEFAULT_BUDGET: u64 = 60;

/// A rule, and a question about it. With heaps, the question is who wins; with none, it is about
/// the sequence of values.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "cli", command(about = None, long_about = None))]
#[serde(default)]
#[non_exhaustive]
pub struct Params {
    /// The rule, such as `take:1-3`, `0.137` or `kayles`.
    #[cfg_attr(feature = "cli", arg(value_name = help("RULE", "ПРАВИЛО"), help = help(
        "take:1,3,4, take:1-3, take:squares (or primes, fibonacci, powers-of-2), an octal code \
         such as 0.137, half, kayles, dawson, officers, nim, lasker or grundy",
        "take:1,3,4, take:1-3, take:squares (а также primes, fibonacci, powers-of-2), \
         восьмеричный код вроде 0.137, half, kayles, dawson, officers, nim, lasker или grundy",
    )))]
    pub rule: Option<String>,

    /// The sizes of the heaps.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub heaps: Vec<u64>,

    /// The last heap whose value is wanted.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help = help(
        "The values of heaps 0 to N",
        "Значения для куч от 0 до N",
    )))]
    pub upto: Option<u64>,

    /// Whether to sum up the values instead of listing them.
    #[cfg_attr(feature = "cli", arg(long, help = help(
        "Sum up the values instead of listing them",
        "Вместо списка значений — сводка",
    )))]
    pub summary: bool,

    /// Whether to list the values in the OEIS's format.
    #[cfg_attr(feature = "cli", arg(long, help = help(
        "List the values in the OEIS's format",
        "Вывести значения в формате OEIS",
    )))]
    pub bfile: bool,

    /// Whether to compute until a period is proved.
    #[cfg_attr(feature = "cli", arg(long, help = help(
        "Compute until a period is proved, or up to --upto",
        "Считать, пока не доказан период, но не дальше --upto",
    )))]
    pub period: bool,

    /// Whether the player who makes the last move loses.
    #[cfg_attr(feature = "cli", arg(long, help = help(
        "The last move loses",
        "Сделавший последний ход проигрывает",
    )))]
    pub misere: bool,

    /// The most winning moves to list; by default 100.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help = help(
        "List at most N winning moves; by default 100",
        "Перечислить не больше N выигрышных ходов; по умолчанию 100",
    )))]
    pub limit: Option<u64>,

    /// About how many seconds of work to spend when there is no `upto`; by default 60.
    #[cfg_attr(feature = "cli", arg(long, value_name = help("SECONDS", "СЕКУНД"), help = help(
        "With no --upto, give up after about this much work; by default 60",
        "Без --upto остановиться примерно после такого объёма работы; по умолчанию 60",
    )))]
    pub budget: Option<u64>,
}

/// What the parameters ask, once they are known to fit together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question<'a> {
    /// Who wins these heaps, with up to `limit` winning moves.
    Sum {
        heaps: &'a [u64],
        is_misere: bool,
        limit: usize,
    },
    /// The values of heaps 0 to `last`.
    Table { last: u64, is_bfile: bool },
    /// The same values, summed up.
    Summary { last: u64 },
    /// The period, looked for up to heap `last` or within the budget.
    Period { last: Option<u64> },
}

impl Params {
    /// Adds what a line of a batch gives: heaps, after the rule if there is none yet.
    pub(crate) fn with_line(&self, line: &str) -> Result<Params, Refusal> {
        let mut params = self.clone();
        let mut sizes = line.trim();
        if params.rule.is_none() {
            let (rule, rest) = sizes.split_once([' ', '\t']).unwrap_or((sizes, ""));
            params.rule = Some(rule.trim_matches(['"', ',', ';']).to_owned());
            sizes = rest;
        }
        params.heaps.extend(heaps::parse(sizes)?);
        Ok(params)
    }

    /// The rule that is named, which must be there.
    pub(crate) fn rule(&self) -> Result<Rule, Refusal> {
        let missing = || {
            text!(
                "name a rule, such as take:1-3 or 0.77, or give {graph}",
                "укажите правило, например take:1-3 или 0.77, либо {graph}",
                graph = parameter("graph")
            )
        };
        Rule::parse(self.rule.as_deref().ok_or_else(missing)?)
    }

    /// Whether the flags ask about the sequence, rather than about heaps.
    pub(crate) fn is_about_the_sequence(&self) -> bool {
        self.upto.is_some() || self.summary || self.bfile || self.period
    }

    /// The budget in seconds of effort. It is `None` where a stated last heap must be reached.
    pub(crate) fn budget(&self) -> Option<u64> {
        self.budget
            .or(self.upto.is_none().then_some(DEFAULT_BUDGET))
    }

    /// The question that is put. Numbers out of range and flags that clash are refused.
    pub(crate) fn question(&self) -> Result<Question<'_>, Refusal> {
        self.check_ranges()?;
        if self.heaps.is_empty() {
            return self.question_about_the_sequence();
        }
        if self.is_about_the_sequence() {
            return Err(text!(
                "heaps do not go with {upto}, {summary}, {bfile} or {period}",
                "кучи нельзя указывать вместе с {upto}, {summary}, {bfile} и {period}",
                upto = parameter("upto"),
                summary = parameter("summary"),
                bfile = parameter("bfile"),
                period = parameter("period")
            )
            .into());
        }
        Ok(Question::Sum {
            heaps: &self.heaps,
            is_misere: self.misere,
            limit: self.limit.unwrap_or(DEFAULT_LIMIT) as usize,
        })
    }

    fn check_ranges(&self) -> Result<(), Refusal> {
        for (name, given, least, most) in [
            ("upto", self.upto, 0, MAX_HEAP),
            ("limit", self.limit, 0, MAX_LIMIT),
            ("budget", self.budget, 1, u32::MAX.into()),
        ] {
            if let Some(given) = given.filter(|given| !(least..=most).contains(given)) {
                return Err(
                    Refusal::expected(whole_number(least, most), Text::same(given))
                        .in_parameter(name),
                );
            }
        }
        Ok(())
    }

    fn question_about_the_sequence(&self) -> Result<Question<'_>, Refusal> {
        if self.misere || self.limit.is_some() {
            return Err(text!(
                "{misere} and {limit} need heaps",
                "для {misere} и {limit} нужны кучи",
                misere = parameter("misere"),
                limit = parameter("limit")
            )
            .into());
        }
        Ok(match (self.summary, self.bfile, self.period, self.upto) {
            (false, false, true, last) => Question::Period { last },
            (false, false, false, None) => Question::Table {
                last: DEFAULT_UPTO,
                is_bfile: false,
            },
            (false, is_bfile, false, Some(last)) => Question::Table { last, is_bfile },
            (true, false, false, Some(last)) => Question::Summary { last },
            (true, false, false, None) | (false, true, false, None) => {
                return Err(text!(
                    "{summary} and {bfile} need {upto}",
                    "для {summary} и {bfile} нужен {upto}",
                    summary = parameter("summary"),
                    bfile = parameter("bfile"),
                    upto = parameter("upto")
                )
                .into());
            }
            _ => {
                return Err(text!(
                    "choose one of {summary}, {bfile} and {period}",
                    "выберите что-то одно: {summary}, {bfile} или {period}",
                    summary = parameter("summary"),
                    bfile = parameter("bfile"),
                    period = parameter("period")
                )
                .into());
            }
        })
    }
}
