//! A question as it is typed: in arguments and flags, or in the keys of a JSON case.

use serde::{Deserialize, Serialize};

use super::language::{self, NUMBERS};
use super::positions::reading;
use super::rule::Rule;
use super::subject::{Allowance, Subject};
use super::tabulator::last_heap;
use crate::expression::Condition;
use crate::ground::json::Object;
use crate::ground::{Refusal, Text, Work, help, listed, parameter, whole_number};
use crate::impartial::heaps;

/// How far a table goes by default, by how many numbers a position has.
const DEFAULT_UPTO: [u64; 4] = [49, 15, 5, 2];
const DEFAULT_LIMIT: u64 = 100;
const MAX_LIMIT: u64 = 1_000_000;
const DEFAULT_BUDGET: u64 = 60;

/// A rule, and a question about it. With heaps, the question is who wins; with none, it is about
/// the sequence of values.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[serde(default)]
#[non_exhaustive]
pub struct Params {
    /// The rule, such as `take:1-3`, `0.137`, `kayles` or `[n] -> [n-1]; [n/2]`.
    #[cfg_attr(feature = "flags", arg(value_name = help("RULE", "ПРАВИЛО"), help = help(
        "take:1,3,4, take:1-3, take:squares (or primes, fibonacci, powers-of-2), an octal code \
         such as 0.137, half, kayles, dawson, officers, nim, lasker or grundy; or any game in \
         quotes, as '[a,b] -> [a-k,b] for k in 1..a; [a-1,b-1]'",
        "take:1,3,4, take:1-3, take:squares (а также primes, fibonacci, powers-of-2), \
         восьмеричный код вроде 0.137, half, kayles, dawson, officers, nim, lasker или grundy; \
         либо любая игра в кавычках: '[a,b] -> [a-k,b] for k in 1..a; [a-1,b-1]'",
    )))]
    pub rule: Option<String>,

    /// The sizes of the heaps.
    #[cfg_attr(feature = "flags", arg(skip))]
    pub heaps: Vec<u64>,

    /// In place of `heaps`, the positions of a rule whose head names several numbers.
    #[cfg_attr(feature = "flags", arg(skip))]
    pub positions: Vec<Vec<u64>>,

    /// The last heap whose value is wanted.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The values of all positions with numbers from 0 to N",
        "Значения всех позиций с числами от 0 до N",
    )))]
    pub upto: Option<u64>,

    /// Whether to sum up the values instead of listing them.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Sum up the values instead of listing them",
        "Вместо списка значений — сводка",
    )))]
    pub summary: bool,

    /// Whether to list the values in the OEIS's format.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "List the values in the OEIS's format",
        "Вывести значения в формате OEIS",
    )))]
    pub bfile: bool,

    /// Whether to compute until a period is proved.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Compute until a period is proved, or up to --upto",
        "Считать, пока не доказан период, но не дальше --upto",
    )))]
    pub period: bool,

    /// Whether to list the positions that the player to move loses.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "List the positions that the player to move loses",
        "Перечислить позиции, проигрышные для ходящего",
    )))]
    pub losing: bool,

    /// Whether to guess formulas for the losing positions and the values.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Guess a formula for the losing positions, and one for the values",
        "Подобрать формулы для проигрышных позиций и для значений",
    )))]
    pub guess: bool,

    /// Whether a guessed formula may answer the positions.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Answer positions of any size by the guessed formula, which is not proved",
        "Отвечать для позиций любого размера по подобранной, но не доказанной формуле",
    )))]
    pub trust_guess: bool,

    /// The positions that `losing` and `guess` are about, as a condition such as `a<=b`.
    #[serde(rename = "where")]
    #[cfg_attr(feature = "flags", arg(long = "where", value_name = help("CONDITION", "УСЛОВИЕ"), help = help(
        "Narrow --losing and --guess to these positions, as in 'a<=b'",
        "Ограничить --losing и --guess такими позициями, например 'a<=b'",
    )))]
    pub condition: Option<String>,

    /// Whether the player who makes the last move loses.
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "The last move loses",
        "Сделавший последний ход проигрывает",
    )))]
    pub misere: bool,

    /// The most winning moves to list; by default 100.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "List at most N winning moves; by default 100",
        "Перечислить не больше N выигрышных ходов; по умолчанию 100",
    )))]
    pub limit: Option<u64>,

    /// About how many seconds of work to spend; by default 60, or any for a named rule with `upto`.
    #[cfg_attr(feature = "flags", arg(long, value_name = help("SECONDS", "СЕКУНД"), help = help(
        "Give up after about this much work; by default 60, but a named rule goes on to --upto",
        "Остановиться примерно после такого объёма работы; по умолчанию 60, но именованное \
         правило считается до --upto",
    )))]
    pub budget: Option<u64>,
}

/// What the parameters ask, once they are known to fit together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask<'a> {
    Values(Question<'a>),
    /// The lost positions up to `last`.
    Losing {
        last: u64,
    },
    /// Nothing but a guess.
    Guess,
}

/// A question that the values of positions answer.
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
    /// Reads a JSON case, whose `heaps` may be lists of numbers.
    pub(crate) fn of_case(mut case: Object) -> Result<Params, Refusal> {
        case.rename_if("heaps", "positions", |value| value.matches('[').count() > 1);
        case.read()
    }

    /// Adds what a line of a batch gives: heaps, after the rule if there is none yet.
    pub(crate) fn with_line(&self, line: &str) -> Result<Params, Refusal> {
        let mut params = self.clone();
        let mut sizes = line.trim();
        if params.rule.is_none() {
            let (rule, rest) = match sizes.strip_prefix(['"', '\'']) {
                Some(quoted) if language::is_in_the_language(quoted) => {
                    quoted.split_once(['"', '\''])
                }
                _ if language::is_in_the_language(sizes) => None,
                _ => sizes.split_once([' ', '\t']),
            }
            .unwrap_or((sizes, ""));
            params.rule = Some(rule.trim_matches(['"', ',', ';']).to_owned());
            sizes = rest;
        }
        if params.is_written() && params.subject()?.width() > 1 {
            params.positions.extend(reading::groups(sizes)?);
        } else {
            params.heaps.extend(heaps::parse(sizes)?);
        }
        Ok(params)
    }

    /// Sets the heaps or the positions from the arguments that follow the rule.
    pub(crate) fn with_arguments(mut self, arguments: &str) -> Result<Params, Refusal> {
        if !self.is_written() {
            self.heaps = heaps::parse(arguments)?;
        } else if self.subject()?.width() == 1 && !arguments.contains([',', '[']) {
            self.heaps = reading::groups(arguments)?.concat();
        } else {
            self.positions = reading::groups(arguments)?;
        }
        Ok(self)
    }

    fn is_written(&self) -> bool {
        self.rule
            .as_deref()
            .is_some_and(language::is_in_the_language)
    }

    /// The game, whose rule must be there.
    pub(crate) fn subject(&self) -> Result<Subject, Refusal> {
        let missing = || {
            text!(
                "name a rule, such as take:1-3, 0.77 or '[n] -> [n-1]; [n/2]', or give {graph}",
                "укажите правило, например take:1-3, 0.77 или '[n] -> [n-1]; [n/2]', либо {graph}",
                graph = parameter("graph")
            )
        };
        Subject::parse(self.rule.as_deref().ok_or_else(missing)?)
    }

    pub(crate) fn has_positions(&self) -> bool {
        !self.heaps.is_empty() || !self.positions.is_empty()
    }

    /// The heaps and the positions, each with as many numbers as the game has names.
    pub(super) fn positions(&self, subject: &Subject) -> Result<Vec<Vec<i64>>, Refusal> {
        let names = subject.names();
        let heaps = self.heaps.iter().map(|&heap| vec![heap]);
        let mut groups: Vec<_> = heaps.chain(self.positions.iter().cloned()).collect();
        // So many lone numbers can only be one position.
        if groups.len() == names.len() && groups.iter().all(|group| group.len() == 1) {
            groups = vec![groups.concat()];
        }
        let number = |&number: &u64| {
            i64::try_from(number)
                .map_err(|_| Refusal::expected(whole_number(0, i64::MAX), Text::same(number)))
        };
        let position = |group: &Vec<u64>| {
            if group.len() == names.len() {
                return group.iter().map(number).collect();
            }
            let head = names.join(",");
            let wanted = text!(
                "{count} in a position, as {head} (a space goes between positions)",
                "{count} в позиции, как {head} (между позициями ставится пробел)",
                count = NUMBERS.count(names.len() as u64)
            );
            Err(Refusal::expected(
                wanted,
                Text::same(listed(group, ",", heaps::SHOWN)),
            ))
        };
        groups.iter().map(position).collect()
    }

    pub(super) fn condition(&self, subject: &Subject) -> Result<Option<Condition>, Refusal> {
        let parsed = self
            .condition
            .as_ref()
            .map(|it| language::condition(it, &subject.names()));
        parsed
            .transpose()
            .map_err(|refusal| refusal.in_parameter("where"))
    }

    pub(super) fn wants_a_guess(&self) -> bool {
        self.guess || self.trust_guess
    }

    pub(super) fn limit(&self) -> usize {
        self.limit.unwrap_or(DEFAULT_LIMIT) as usize
    }

    /// What a search of positions may spend. Its game may be endless, so there is always a budget.
    pub(super) fn allowance<'a>(&self, work: &'a Work) -> Allowance<'a> {
        Allowance {
            seconds: self.budget.unwrap_or(DEFAULT_BUDGET),
            milliseconds: None,
            work,
        }
    }

    /// Whether the flags ask about the sequence, rather than about heaps.
    pub(crate) fn is_about_the_sequence(&self) -> bool {
        self.upto.is_some() || self.summary || self.bfile || self.period
    }

    /// Whether the answer can do with only the first and the last values in memory: it is a summary
    /// of a game that splits heaps.
    pub(crate) fn needs_only_the_ends(&self, subject: &Subject) -> bool {
        let splits = matches!(subject, Subject::Named(Rule::Octal(_) | Rule::Grundy));
        splits && self.summary && !self.losing && !self.wants_a_guess()
    }

    /// The budget in seconds of effort. It is `None` where a stated last heap must be reached.
    pub(crate) fn budget(&self) -> Option<u64> {
        self.budget
            .or(self.upto.is_none().then_some(DEFAULT_BUDGET))
    }

    /// What is asked. Numbers out of range and flags that clash are refused.
    pub(super) fn ask(&self, subject: &Subject, has_store: bool) -> Result<Ask<'_>, Refusal> {
        let may_archive = has_store && self.needs_only_the_ends(subject);
        self.check_ranges(last_heap(may_archive))?;
        self.check_flags(subject)?;
        let last = DEFAULT_UPTO[subject.width().min(DEFAULT_UPTO.len()) - 1];
        if self.losing {
            return Ok(Ask::Losing {
                last: self.upto.unwrap_or(last),
            });
        }
        // Misère play has no values to list, so there `upto` only says how far to check.
        if self.guess && !self.has_positions() && (self.misere || !self.is_about_the_sequence()) {
            return Ok(Ask::Guess);
        }
        self.question(last).map(Ask::Values)
    }

    fn check_flags(&self, subject: &Subject) -> Result<(), Refusal> {
        let is_about_one_number = self.summary || self.bfile || self.period;
        let fault = if self.losing && (self.has_positions() || is_about_one_number) {
            text!(
                "{losing} lists all lost positions up to {upto}, so it takes no positions and no other question",
                "{losing} перечисляет все проигрышные позиции до {upto}; позиции и другие вопросы с ним не указывают",
                losing = parameter("losing"),
                upto = parameter("upto")
            )
        } else if self.condition.is_some() && !self.losing && !self.wants_a_guess() {
            text!(
                "{it} needs {losing} or {guess}",
                "для {it} нужен {losing} или {guess}",
                it = parameter("where"),
                losing = parameter("losing"),
                guess = parameter("guess")
            )
        } else if self.trust_guess && !self.has_positions() {
            text!(
                "{it} needs positions to answer",
                "для {it} нужны позиции",
                it = parameter("trust_guess")
            )
        } else if (self.summary || self.bfile) && subject.width() > 1 {
            text!(
                "{summary} and {bfile} need a rule with one name in its head",
                "для {summary} и {bfile} нужно правило с одним именем в заголовке",
                summary = parameter("summary"),
                bfile = parameter("bfile")
            )
        } else if !self.positions.is_empty() && !self.is_written() {
            text!(
                "this rule's heaps are plain numbers, not lists",
                "кучи для этого правила — просто числа, а не списки"
            )
        } else {
            return Ok(());
        };
        Err(fault.into())
    }

    /// A table goes up to `last`, unless the parameters say how far.
    fn question(&self, last: u64) -> Result<Question<'_>, Refusal> {
        if !self.has_positions() {
            return self.question_about_the_sequence(last);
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
            limit: self.limit(),
        })
    }

    /// `upto` may be at most `last_heap`.
    pub(super) fn check_ranges(&self, last_heap: u64) -> Result<(), Refusal> {
        for (name, given, least, most) in [
            ("upto", self.upto, 0, last_heap),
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

    fn question_about_the_sequence(&self, last: u64) -> Result<Question<'_>, Refusal> {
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
                last,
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
