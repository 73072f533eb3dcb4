//! Results, for people and as JSON.

mod chart;
mod drawing;
mod record;
mod solution;
mod tree;

use super::analysis::{Branch, Member, Strategy, Survey};
use super::question::{Ask, Class, Classes, Pick, USUAL};
use super::task::Task;
use crate::ground::{Refusal, Text, Work, listed, parameter};
pub use chart::{Chart, Paint, Shade};
pub use tree::step as step_in_brief;

/// How many values, or ranges of them, a line shows.
const SHOWN: usize = 12;

/// The first player's name, and the second's. Every sentence has them in the nominative, with a
/// verb in the present, so that any name fits.
pub type Names = [Text; 2];
pub const EXAM_NAMES: Names = [Text::fixed("Petya", "Петя"), Text::fixed("Vanya", "Ваня")];

/// Tells of one task in words.
pub struct Narrator<'a> {
    pub task: &'a Task,
    pub names: &'a Names,
}

impl Narrator<'_> {
    /// The game, with its start.
    pub fn game(&self) -> Text {
        let first = text!(
            "{who} moves first.",
            "Первый ход делает {who}.",
            who = self.names[0]
        );
        Text::join(
            [
                Text::join([self.task.start_in_words(), first], " "),
                self.task.rules.in_words(),
            ],
            "\n",
        )
    }

    fn class(&self, class: Class) -> Text {
        let [first, second] = self.names;
        match class {
            Class::Lasts(0) => text!(
                "{first} has no move, or only moves that lose at once",
                "{first} не может сделать ход или сразу проигрывает",
                first
            ),
            Class::Lasts(1) => text!(
                "{first} wins in one move",
                "{first} выигрывает первым ходом",
                first
            ),
            Class::Lasts(2) => text!(
                "{second} wins in one move, whatever the opponent does",
                "{second} выигрывает первым ходом, что бы ни делал соперник",
                second
            ),
            Class::Lasts(3) => text!(
                "{first} cannot win in one move, but forces a win in two",
                "{first} не выигрывает за один ход, но наверняка выигрывает вторым",
                first
            ),
            Class::Lasts(4) => text!(
                "{second} forces a win in one or two moves, but not always in one",
                "{second} выигрывает первым или вторым ходом, но не всегда первым",
                second
            ),
            Class::Lasts(plies) => {
                let moves = plies.div_ceil(2);
                let who = if plies % 2 == 1 { first } else { second };
                text!(
                    "{who} forces a win in {moves} moves, and no sooner",
                    "{who} наверняка выигрывает {moves}-м ходом, и не раньше",
                    who
                )
            }
            Class::Won => {
                text!(
                    "{first} has a winning strategy",
                    "{first} имеет выигрышную стратегию",
                    first
                )
            }
            Class::Lost => {
                text!(
                    "{second} has a winning strategy",
                    "{second} имеет выигрышную стратегию",
                    second
                )
            }
            Class::Blunder => text!(
                "{first} can move so badly that {second} wins in one move",
                "{first} может сходить неудачно, и {second} выиграет первым ходом",
                first,
                second
            ),
        }
    }

    fn set(&self, set: &Classes) -> Text {
        let part = |part: &Classes| match part {
            Classes::All(_) | Classes::Any(_) => text!("({it})", "({it})", it = self.set(part)),
            _ => self.set(part),
        };
        match set {
            Classes::One(class) => self.class(*class),
            Classes::Not(inner) => text!(
                "it is false that {it}",
                "неверно, что {it}",
                it = part(inner)
            ),
            Classes::All(parts) => Text::join(parts.iter().map(part), ";\n"),
            Classes::Any(parts) => {
                let or = |before: Text, next: Text| {
                    text!(
                        "{before},\nor {next}",
                        "{before},\nили {next}",
                        before,
                        next
                    )
                };
                parts.iter().map(part).reduce(or).unwrap_or_default()
            }
        }
    }

    /// A question and its answer, on two lines; and with two unknowns, the pairs on a third.
    pub fn answer(&self, ask: &Ask, values: &[i64], pairs: &[[i64; 2]]) -> Text {
        let name = self.task.unknown_name();
        let pick = match ask.pick {
            Pick::All => text!("every {name}", "все {name}"),
            Pick::Least(1) => text!("the least {name}", "наименьшее {name}"),
            Pick::Greatest(1) => text!("the greatest {name}", "наибольшее {name}"),
            Pick::Least(count) => text!("the {count} least {name}", "наименьшие {name} ({count})"),
            Pick::Greatest(count) => {
                text!("the {count} greatest {name}", "наибольшие {name} ({count})")
            }
            Pick::Extremes if values.first() > values.last() => {
                text!(
                    "the greatest and the least {name}",
                    "наибольшее и наименьшее {name}"
                )
            }
            Pick::Extremes => text!(
                "the least and the greatest {name}",
                "наименьшее и наибольшее {name}"
            ),
            Pick::Count if name == "X" => text!("how many values of X", "сколько значений X"),
            Pick::Count => text!("how many starts", "сколько начальных позиций"),
            Pick::Sum => text!("the sum of all {name}", "сумма всех {name}"),
            Pick::Product => text!("the product of all {name}", "произведение всех {name}"),
            Pick::Spread => {
                text!(
                    "the greatest {name} less the least",
                    "разность наибольшего и наименьшего {name}"
                )
            }
        };
        let mut words = self.set(&ask.classes);
        words.line(text!(
            "  {pick}: {values}",
            "  {pick}: {values}",
            pick,
            values = self.values(values)
        ));
        if !pairs.is_empty() {
            let pairs = listed(pairs.iter().map(|[k, s]| format!("({k}, {s})")), " ", SHOWN);
            words.line(text!(
                "  the pairs (K, S): {pairs}",
                "  пары (K, S): {pairs}"
            ));
        }
        words
    }

    /// A few values as they are, and many as ranges.
    pub fn values(&self, values: &[i64]) -> Text {
        let name = self.task.unknown_name();
        match values.len() {
            0 => text!("no such {name}", "таких {name} нет"),
            1..=SHOWN => Text::same(listed(values, " ", SHOWN)),
            _ => in_ranges(values, usize::MAX),
        }
    }

    pub fn answers(&self, survey: &Survey) -> Text {
        let answers = self
            .task
            .asks
            .iter()
            .zip(&survey.answers)
            .map(|(ask, answer)| self.answer(ask, &answer.values, &answer.pairs));
        let unproved = survey
            .answers
            .iter()
            .any(|answer| !answer.is_proved)
            .then(|| how_far(survey));
        Text::join(answers.chain(unproved), "\n")
    }

    /// The answers alone, on one line.
    pub fn brief_answers(&self, survey: &Survey) -> Text {
        let answers = survey
            .answers
            .iter()
            .map(|answer| self.values(&answer.values));
        let unproved = survey
            .answers
            .iter()
            .any(|answer| !answer.is_proved)
            .then(|| how_far(survey));
        Text::join(
            [Text::join(answers, " / ")].into_iter().chain(unproved),
            ". ",
        )
    }

    /// Each usual class in words, with its members.
    pub fn classes(&self, survey: &Survey) -> Result<Text, Refusal> {
        let name = self.task.unknown_name();
        let mut table = Text::default();
        for (class, number) in [(Class::Lasts(0), 0)].into_iter().chain(
            [0, 4, 1, 2, 3]
                .map(|at| USUAL[at])
                .into_iter()
                .zip([0, 19, 19, 20, 21]),
        ) {
            let members = survey.members(class)?;
            let found = match members.len() {
                0 if class == Class::Lasts(0) => continue,
                0 => self.values(&[]),
                _ => text!(
                    "{name} = {all}",
                    "{name} = {all}",
                    all = in_ranges(&members, SHOWN)
                ),
            };
            let task = if number == 0 {
                Text::default()
            } else {
                text!("  (task {number})", "  (задание {number})")
            };
            let code = class.to_string();
            let words = self.class(class);
            table.line(text!(
                "{code:<8} {words}\n         {found}{task}",
                "{code:<8} {words}\n         {found}{task}",
                words,
                found,
                task
            ));
        }
        if !survey.is_complete {
            table.line(how_far(survey));
        }
        Ok(table)
    }

    /// The starts behind the answers; with no questions, the least start of each class.
    fn examples(&self, survey: &Survey) -> Vec<(Member, Class)> {
        let mut examples: Vec<(Member, Class)> = Vec::new();
        for (ask, answer) in self.task.asks.iter().zip(&survey.answers) {
            for &member in &answer.examples {
                examples.extend(ask.classes.named().into_iter().map(|class| (member, class)));
            }
        }
        for &class in [USUAL[4]]
            .iter()
            .chain(&USUAL[1..4])
            .filter(|_| self.task.asks.is_empty())
        {
            let members = survey.marked_starts().filter(|(_, mark)| mark.is(class));
            examples.extend(
                members
                    .map(|(member, _)| (member, class))
                    .min_by_key(|(member, _)| member.value),
            );
        }
        examples
    }

    /// The strategy behind each example.
    pub fn reasons(&self, survey: &Survey, work: &Work) -> Result<Text, Refusal> {
        let mut reasons = Vec::new();
        for (member, class) in self.examples(survey) {
            let start = self.task.start(member.unknowns)?;
            let [s, k] = member.unknowns;
            let heading = match self.task.unknown_name() {
                "K+S" => format!("K = {k}, S = {s}"),
                name => format!("{name} = {s}"),
            };
            let rules = self.task.rules_at(member.unknowns);
            let blunder = if class == Class::Blunder {
                Branch::blunder(&rules, &start)?
            } else {
                None
            };
            let reason = if let Some(branch) = blunder {
                Text::join(
                    [
                        self.class(Class::Blunder),
                        tree::written(self, &start, &branch, 1),
                    ],
                    "\n",
                )
            } else {
                let strategy = Strategy::solve(&rules, start, self.task.budget, work)?;
                Text::join([self.verdict(&strategy), self.strategy(&strategy)?], "\n")
            };
            reasons.push(text!("{heading}: {reason}", "{heading}: {reason}", reason));
        }
        reasons.dedup();
        if reasons.is_empty() {
            reasons.push(text!(
                "No start is in these classes, so there is no strategy to show.",
                "В этих классах нет позиций, поэтому и стратегии нет."
            ));
        }
        Ok(Text::join(reasons, "\n\n"))
    }

    pub fn verdict(&self, strategy: &Strategy) -> Text {
        match strategy.length {
            Some(plies) => self.class(Class::Lasts(plies)),
            None => {
                text!(
                    "A draw: neither player can force a win",
                    "Ничья: никто не может выиграть наверняка"
                )
            }
        }
    }

    /// The verdict on one position, with the moves to make.
    pub fn position(&self, strategy: &Strategy) -> Result<Text, Refusal> {
        let class = strategy
            .length
            .map(|plies| format!(" ({})", Class::Lasts(plies)))
            .unwrap_or_default();
        let mut report = text!(
            "{verdict}{class}.",
            "{verdict}{class}.",
            verdict = self.verdict(strategy)
        );
        let (steps, heading) = match strategy.length {
            Some(_) => (
                strategy.best()?,
                text!(
                    "The fastest winning moves:",
                    "Самые быстрые выигрышные ходы:"
                ),
            ),
            None => (
                strategy.drawing()?,
                text!("The moves that keep the draw:", "Ходы, сохраняющие ничью:"),
            ),
        };
        if !steps.is_empty() {
            report.line(heading);
            report.list(
                SHOWN,
                steps
                    .iter()
                    .map(|step| tree::step(self.task, &strategy.start, step)),
            );
        }
        Ok(report)
    }

    pub fn strategy(&self, strategy: &Strategy) -> Result<Text, Refusal> {
        let Some(plies) = strategy.length else {
            return Ok(text!(
                "Each player always has a move after which the other cannot force a win.",
                "У каждого игрока всегда есть ход, после которого соперник не может \
                 выиграть наверняка."
            ));
        };
        Ok(tree::written(
            self,
            &strategy.start,
            &strategy.tree()?,
            usize::from(plies % 2 == 0),
        ))
    }
}

fn how_far(survey: &Survey) -> Text {
    let name = survey.task.unknown_name().replace('+', ", ");
    let last = survey.last;
    if survey.is_cut_by_budget {
        return text!(
            "Only {name} ≤ {last} were tried; the rest needs a larger {budget}.",
            "Проверены только {name} ≤ {last}; для остальных нужно увеличить {budget}.",
            budget = parameter("budget")
        );
    }
    text!(
        "The rules prove no bound, so only {name} ≤ {last} were tried.",
        "Граница из правил не следует, поэтому проверены только {name} ≤ {last}."
    )
}

/// `7, 13, 15–28`, with the count if some ranges are left out.
fn in_ranges(values: &[i64], shown: usize) -> Text {
    let runs =
        values
            .chunk_by(|a, b| b.abs_diff(*a) <= 1)
            .map(|run| match (run[0], run[run.len() - 1]) {
                (first, last) if last == first + 1 => format!("{first}, {last}"),
                (first, last) => span(first, last),
            });
    let ranges = listed(runs, ", ", shown);
    let count = values.len();
    if ranges.ends_with('…') {
        text!("{ranges} ({count} in all)", "{ranges} (всего {count})")
    } else {
        Text::same(ranges)
    }
}

fn span(first: i64, last: i64) -> String {
    match first {
        _ if first == last => first.to_string(),
        ..0 => format!("{first}..{last}"),
        _ => format!("{first}–{last}"),
    }
}
