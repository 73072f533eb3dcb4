//! Results, for people and as JSON.

mod chart;
mod drawing;
mod record;
mod solution;
mod tree;

use super::analysis::{Answer, Branch, Member, Strategy, Survey};
use super::question::{Ask, Class, Classes, Pick, USUAL, USUAL_PLIES};
use super::task::Task;
use crate::ground::{Refusal, Text, Work, listed, parameter};
pub use chart::{Chart, Paint, Shade};
pub use drawing::Sheet;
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

    /// A player's name as it stands after «при любой игре». Only the exam's own are declined.
    fn whose(&self, player: usize) -> &'static str {
        match self.names[player].ru() {
            "Петя" => "Пети",
            "Ваня" => "Вани",
            _ => "соперника",
        }
    }

    pub fn class(&self, class: Class) -> Text {
        let [first, second] = self.names;
        let [firsts, seconds] = [0, 1].map(|player| self.whose(player));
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
                "{second} выигрывает первым ходом при любой игре {firsts}",
                second
            ),
            Class::Lasts(3) => text!(
                "{first} cannot win in one move, but forces a win in two",
                "{first} выигрывает вторым ходом при любой игре {seconds}, но не может первым",
                first
            ),
            Class::Lasts(4) => text!(
                "{second} forces a win in one or two moves, but not always in one",
                "{second} при любой игре {firsts} выигрывает за два хода, но не всегда за один",
                second
            ),
            Class::Lasts(plies) => {
                let moves = plies.div_ceil(2);
                let who = if plies % 2 == 1 { first } else { second };
                text!(
                    "{who} forces a win in {moves} moves, and no sooner",
                    "{who} гарантированно выигрывает {moves}-м ходом, и не раньше",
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
                "{first} может сделать неудачный ход, и {second} выиграет первым ходом",
                first,
                second
            ),
        }
    }

    pub fn set(&self, set: &Classes) -> Text {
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

    /// What a question wants of its class. Its `values` tell in which order.
    pub fn pick(&self, pick: Pick, values: &[i64]) -> Text {
        let name = self.task.unknown_name();
        match pick {
            Pick::All => text!("every {name}", "все значения {name}"),
            Pick::Least(1) => text!("the least {name}", "наименьшее значение {name}"),
            Pick::Greatest(1) => text!("the greatest {name}", "наибольшее значение {name}"),
            Pick::Least(count) => {
                let so_many = so_many_values(count, "наименьших ");
                text!("the {count} least {name}", "{so_many} {name}")
            }
            Pick::Greatest(count) => {
                let so_many = so_many_values(count, "наибольших ");
                text!("the {count} greatest {name}", "{so_many} {name}")
            }
            Pick::Extremes if values.first() > values.last() => {
                text!(
                    "the greatest and the least {name}",
                    "наибольшее и наименьшее значения {name}"
                )
            }
            Pick::Extremes => text!(
                "the least and the greatest {name}",
                "наименьшее и наибольшее значения {name}"
            ),
            Pick::Count if name == "K+S" => text!("how many pairs (K, S)", "количество пар (K, S)"),
            Pick::Count => text!("how many values of {name}", "количество значений {name}"),
            Pick::Sum => text!("the sum of all {name}", "сумма всех значений {name}"),
            Pick::Product => text!(
                "the product of all {name}",
                "произведение всех значений {name}"
            ),
            Pick::Spread => {
                text!(
                    "the greatest {name} less the least",
                    "разность наибольшего и наименьшего значений {name}"
                )
            }
        }
    }

    /// A question and its answer, on two lines; and with two unknowns, the pairs on a third.
    pub fn answer(&self, ask: &Ask, values: &[i64], pairs: &[[i64; 2]]) -> Text {
        let pick = self.pick(ask.pick, values);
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
        let shown = [Class::Lasts(0), Class::Lasts(1), Class::Blunder];
        for class in shown.into_iter().chain((2..=USUAL_PLIES).map(Class::Lasts)) {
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
            let task = match class.task_number() {
                Some(number) => text!("  (task {number})", "  (задание {number})"),
                None => Text::default(),
            };
            let code = class.code();
            let words = self.class(class);
            table.line(text!(
                "{code:<8} {words}\n         {found}{task}",
                "{code:<8} {words}\n         {found}{task}",
                code,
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

    /// «S = 31», or «K = 4, S = 9».
    pub fn named_start(&self, member: Member) -> String {
        let [s, k] = member.unknowns;
        match self.task.unknown_name() {
            "K+S" => format!("K = {k}, S = {s}"),
            name => format!("{name} = {s}"),
        }
    }

    /// The starts behind the answers; with no questions, the least start of each class.
    fn examples(&self, survey: &Survey) -> Vec<(Member, Class)> {
        let mut examples: Vec<(Member, Class)> = Vec::new();
        for (ask, answer) in self.task.asks.iter().zip(&survey.answers) {
            examples.extend(examples_of(ask, answer));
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
            let heading = self.named_start(member);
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
                    "Ничья: никто не может гарантированно выиграть"
                )
            }
        }
    }

    /// The strip and the grid of classes, with their legend; empty if the task has neither.
    pub fn charts(&self, survey: &Survey, paint: Paint, work: &Work) -> Text {
        let charts = Chart::all(survey, work).into_iter();
        let mut words = Text::join(charts.map(|chart| chart.painted(paint)), "\n\n");
        if !words.en().is_empty() {
            words.line(chart::legend(self.names));
        }
        words
    }

    /// The verdict on one position, with the moves to make.
    pub fn position(&self, strategy: &Strategy) -> Result<Text, Refusal> {
        let mut report = text!("{verdict}.", "{verdict}.", verdict = self.verdict(strategy));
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
                 гарантированно выиграть."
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

/// The starts behind an answer, each with a class to show it in.
fn examples_of(ask: &Ask, answer: &Answer) -> Vec<(Member, Class)> {
    let mut examples = Vec::new();
    for &member in &answer.examples {
        examples.extend(ask.classes.named().into_iter().map(|class| (member, class)));
    }
    examples
}

/// «два наименьших значения», for a count of two or more. `which` ends in a space, or is empty.
pub fn so_many_values(count: usize, which: &str) -> String {
    const NUMERALS: [&str; 9] = [
        "два",
        "три",
        "четыре",
        "пять",
        "шесть",
        "семь",
        "восемь",
        "девять",
        "десять",
    ];
    let noun = if (2..=4).contains(&(count % 10)) && count % 100 / 10 != 1 {
        "значения"
    } else {
        "значений"
    };
    match NUMERALS.get(count.wrapping_sub(2)) {
        Some(numeral) => format!("{numeral} {which}{noun}"),
        None => format!("{count} {which}{noun}"),
    }
}

pub fn how_far(survey: &Survey) -> Text {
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
pub fn in_ranges(values: &[i64], shown: usize) -> Text {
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
