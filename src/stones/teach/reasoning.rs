//! How the answers are found, as a teacher works backwards on the board.

use super::lines::Starts;
use super::rows::{SHOWN, WIDTH, equals, written_rows};
use super::start::{MOVES, Start};
use super::steps::Stepper;
use super::{Key, Lesson, Question, joint_task};
use crate::ground::{Refusal, RefusalKind, Text, Work, listed, wrapped};
use crate::stones::analysis::{Answer, Mark, Member, Survey};
use crate::stones::question::{Ask, Class, Classes, Pick, USUAL_PLIES};
use crate::stones::report::Narrator;
use crate::stones::task::{Range, Task};

/// A deeper step has an example in place of its rows.
const MAX_PLIES_WITH_ROWS: u32 = 6;
/// No deeper class is listed.
const MAX_PLIES: u32 = 16;
/// What stands where a long line of the reasoning is broken.
pub const HANGING: &str = "\n     ";

impl Lesson {
    /// An account for each game and start that the questions are about.
    pub fn reasoning(&self, work: &Work) -> Result<Vec<Text>, Refusal> {
        let mut groups: Vec<Vec<Question>> = Vec::new();
        for question in self
            .questions
            .iter()
            .filter(|it| matches!(it.key, Key::Values(_)))
        {
            match groups.iter_mut().find(|group| group[0].goes_with(question)) {
                Some(group) => group.push(question.clone()),
                None => groups.push(vec![question.clone()]),
            }
        }
        let mut accounts = Vec::new();
        for group in &groups {
            let task = joint_task(group);
            let survey = Survey::of(&task, false, work)?;
            let questions = if self.is_asked { &group[..] } else { &[] };
            let mut account = account(&survey, &group[0], questions, work)?;
            if groups.len() > 1 {
                account = Text::join([task.start_in_words(), account], "\n");
            }
            accounts.push(Text::new(
                wrapped_lines(account.en()),
                wrapped_lines(account.ru()),
            ));
        }
        Ok(accounts)
    }
}

/// The text with its long lines broken, but not inside a position or a formula.
fn wrapped_lines(text: &str) -> String {
    const GLUE: char = '\u{a0}';

    let wrap = |line: &str| {
        if line.chars().count() <= WIDTH || !line.starts_with("   ") {
            return line.to_owned();
        }
        let mut glued = String::new();
        let mut depth = 0;
        for sign in line.chars() {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            glued.push(if sign == ' ' && depth > 0 { GLUE } else { sign });
        }
        for sign in ['+', '−', '=', '<', '>', '≤', '≥'] {
            glued = glued.replace(&format!(" {sign} "), &format!("{GLUE}{sign}{GLUE}"));
        }
        wrapped(&glued, (WIDTH + 1 - HANGING.len()) as u16)
            .join(HANGING)
            .replace(GLUE, " ")
    };
    listed(text.lines().map(wrap), "\n", usize::MAX)
}

/// The same starts as the survey's, with a question that makes every class to this depth known.
fn deepened(survey: &Survey, plies: u32) -> Task {
    let ask = |class| Ask {
        classes: Classes::One(class),
        pick: Pick::Count,
    };
    let range = Range {
        last: Some(survey.last),
        ..survey.task.range
    };
    Task {
        range,
        asks: vec![ask(Class::Lasts(plies)), ask(Class::Blunder)],
        ..survey.task.clone()
    }
}

fn account(
    survey: &Survey,
    first: &Question,
    questions: &[Question],
    work: &Work,
) -> Result<Text, Refusal> {
    let asked: Vec<_> = survey
        .task
        .asks
        .iter()
        .flat_map(|ask| ask.classes.named())
        .collect();
    let depth_of = |class: &Class| match class {
        Class::Lasts(plies) => *plies,
        Class::Blunder => 1,
        Class::Won | Class::Lost => USUAL_PLIES,
    };
    let asked_plies = asked.iter().map(depth_of).fold(1, u32::max);
    let is_of_any_depth = asked.iter().any(|it| it.is_of_any_depth());
    let mut plies = if is_of_any_depth {
        MAX_PLIES
    } else {
        asked_plies.min(MAX_PLIES)
    };
    let deep_task = deepened(survey, plies);
    let shallow_task = deepened(survey, plies.min(USUAL_PLIES));
    let classes = match Survey::of(&deep_task, true, work) {
        Err(refusal) if refusal.kind() != RefusalKind::Cancelled && plies > USUAL_PLIES => {
            plies = USUAL_PLIES;
            Survey::of(&shallow_task, true, work)?
        }
        deep => deep?,
    };
    let mut teacher = Teacher {
        narrator: &first.narrator(),
        stepper: Starts::of(&classes, work)?.map(Stepper::new).transpose()?,
        classes: &classes,
        unanswered: questions.iter().zip(&survey.answers).collect(),
        numbered: Vec::new(),
        words: text!(
            "Work back from the end. A win or a loss is that of the player who is to move.",
            "Рассуждаем от конца игры. Выигрыш и проигрыш считаем для того, кто ходит."
        ),
        work,
    };
    teacher.warn_of_the_edge(survey);
    teacher.steps(plies.min(asked_plies), &asked)?;
    if is_of_any_depth || plies < asked_plies {
        teacher.and_so_on(asked_plies + 1..=plies);
    }
    teacher.close(survey)?;
    Ok(teacher.words)
}

/// Writes an account, step by step.
struct Teacher<'a> {
    narrator: &'a Narrator<'a>,
    /// `None` where no short account exists, and a table stands in for it.
    stepper: Option<Stepper<'a>>,
    classes: &'a Survey<'a>,
    unanswered: Vec<(&'a Question, &'a Answer)>,
    /// The class of each step so far.
    numbered: Vec<Class>,
    words: Text,
    work: &'a Work,
}

impl Teacher<'_> {
    /// Where the starts have no end, a class may go on past those that the steps list.
    fn warn_of_the_edge(&mut self, survey: &Survey) {
        let is_at_the_edge = |(member, mark): (Member, Mark)| {
            member.unknowns.contains(&survey.last) && mark.length.is_some()
        };
        if survey.task.range.last.is_none() && self.classes.marked_starts().any(is_at_the_edge) {
            let name = survey.task.unknown_name().replace('+', ", ");
            let last = survey.last;
            self.words.line(text!(
                "The steps list only {name} ≤ {last}.",
                "Перечисляем только {name} ≤ {last}."
            ));
        }
    }

    fn members(&self, class: Class) -> Vec<Member> {
        let starts = self.classes.marked_starts();
        starts
            .filter(|(_, mark)| mark.is(class))
            .map(|(member, _)| member)
            .collect()
    }

    fn indented(&mut self, line: Text) {
        self.words.line(text!("   {line}", "   {line}", line));
    }

    fn steps(&mut self, depth: u32, asked: &[Class]) -> Result<(), Refusal> {
        let can_corner = self
            .stepper
            .as_ref()
            .map_or(Ok(false), Stepper::can_corner)?;
        if can_corner
            || asked.contains(&Class::Lasts(0))
            || !self.members(Class::Lasts(0)).is_empty()
        {
            self.step(Class::Lasts(0))?;
        }
        let lengths = self
            .classes
            .marked_starts()
            .filter_map(|(_, mark)| mark.length);
        let longest = lengths.max().unwrap_or(0);
        for plies in 1..=depth {
            let class = Class::Lasts(plies);
            if plies <= longest.max(USUAL_PLIES) || asked.contains(&class) {
                self.step(class)?;
            }
            if plies == 1 && asked.contains(&Class::Blunder) {
                self.step(Class::Blunder)?;
            }
        }
        Ok(())
    }

    fn step(&mut self, class: Class) -> Result<(), Refusal> {
        self.numbered.push(class);
        let number = self.numbered.len();
        self.words.line(text!(
            "{number}. {it}.",
            "{number}. {it}.",
            it = self.definition(class)
        ));
        let is_shallow = !matches!(class, Class::Lasts(plies) if plies > MAX_PLIES_WITH_ROWS);
        let rows = match &self.stepper {
            Some(stepper) if is_shallow => stepper.rows(class)?,
            _ => None,
        };
        let members = self.members(class);
        let mut result = self.result(class, &members);
        match (&self.stepper, rows) {
            (Some(stepper), Some(rows)) => {
                for line in written_rows(&stepper.starts, class, &rows) {
                    self.indented(line);
                }
            }
            _ => {
                if let Some(example) = self.example(class, &members)? {
                    result = text!(
                        "{result}\n   {example}",
                        "{result}\n   {example}",
                        result,
                        example
                    );
                }
            }
        }
        self.indented(result);
        let is_about_it =
            |(question, _): &mut (&Question, _)| question.ask().classes == Classes::One(class);
        let answered: Vec<_> = self.unanswered.extract_if(.., is_about_it).collect();
        for (question, answer) in answered {
            self.answer(question, answer)?;
        }
        Ok(())
    }

    /// «1 or 3»: the numbers of the steps of the classes that have these lengths.
    fn steps_of(&self, lengths: impl Iterator<Item = u32>) -> Text {
        let place = |plies| {
            self.numbered
                .iter()
                .position(|it| *it == Class::Lasts(plies))
        };
        let mut numbers: Vec<_> = lengths.filter_map(place).map(|place| place + 1).collect();
        let last = numbers.pop().unwrap_or_default();
        match listed(numbers, ", ", usize::MAX) {
            others if others.is_empty() => Text::same(last),
            others => text!("{others} or {last}", "{others} или {last}"),
        }
    }

    fn definition(&self, class: Class) -> Text {
        let has_dead_ends = self.numbered.contains(&Class::Lasts(0));
        let Class::Lasts(plies) = class else {
            return text!(
                "A bad move: the game goes on, and the reply wins it",
                "Неудачный ход: игра продолжается, а ответный ход её выигрывает"
            );
        };
        let moves = MOVES.count(plies.div_ceil(2).into());
        match plies {
            0 => text!(
                "A loss at once: there is no move, or every move loses",
                "Сразу проигрыш: ходов нет или все они проигрывают"
            ),
            1 if has_dead_ends => text!(
                "A win in 1 move: some move wins, or leads to a position of step 1",
                "Выигрыш за 1 ход: какой-то ход побеждает или ведёт в позицию пункта 1"
            ),
            1 => text!(
                "A win in 1 move: some move ends the game and wins it",
                "Выигрыш за 1 ход: какой-то ход завершает игру победой"
            ),
            _ if plies % 2 == 1 => text!(
                "A win in {moves}: some move leads to a position of step {step}",
                "Выигрыш за {moves}: какой-то ход ведёт в позицию пункта {step}",
                moves,
                step = self.steps_of([plies - 1].into_iter())
            ),
            _ if self.narrator.task.rules.loses_if.is_some() => text!(
                "A loss in {moves}: every move loses, or leads to a position of step {steps}",
                "Проигрыш за {moves}: любой ход проигрывает или ведёт в позицию пункта {steps}",
                moves,
                steps = self.steps_of((1..plies).step_by(2))
            ),
            _ => text!(
                "A loss in {moves}: every move leads to a position of step {steps}",
                "Проигрыш за {moves}: любой ход ведёт в позицию пункта {steps}",
                moves,
                steps = self.steps_of((1..plies).step_by(2))
            ),
        }
    }

    /// `S = 7, 13`, or the pairs.
    fn listed(&self, members: &[Member]) -> Text {
        let name = self.narrator.task.unknown_name();
        if self.narrator.task.unknowns() == 1 {
            return equals(name, &members.iter().map(|it| it.value).collect::<Vec<_>>());
        }
        let pairs = members
            .iter()
            .map(|it| format!("({}, {})", it.unknowns[1], it.unknowns[0]));
        let pairs = listed(pairs, " ", SHOWN / 2);
        let count = members.len();
        text!(
            "(K, S) = {pairs}, {count} in all",
            "(K, S) = {pairs}, всего {count}"
        )
    }

    fn result(&self, class: Class, members: &[Member]) -> Text {
        let is_first = self.numbered.len() == 1 || class == Class::Blunder;
        let found = self.listed(members);
        match (members.is_empty(), is_first) {
            (true, true) => text!("No start is like this.", "Таких начальных позиций нет."),
            (true, false) => text!("No start is new here.", "Новых начальных позиций нет."),
            (false, true) => text!("So {found}.", "Итак, {found}.", found),
            (false, false) => text!("New starts: {found}.", "Новые значения: {found}.", found),
        }
    }

    fn example(&self, class: Class, members: &[Member]) -> Result<Option<Text>, Refusal> {
        let Some(member) = members.first() else {
            return Ok(None);
        };
        let start = Start::at(self.narrator, member.unknowns, self.work)?;
        let why = start.map(|it| it.why(&Classes::One(class))).transpose()?;
        Ok(why.map(|why| text!("For example, {why}.", "Например, {why}.", why)))
    }

    /// A question's answer, and why the values just past it fail.
    fn answer(&mut self, question: &Question, answer: &Answer) -> Result<(), Refusal> {
        let narrator = self.narrator;
        let ask = question.ask();
        let line = text!(
            "{title}, {pick}: {values}.",
            "{title}, {pick}: {values}.",
            title = question.title,
            pick = narrator.pick(ask.pick, question.values()),
            values = narrator.values(question.values())
        );
        let last = self.words.lines().last().unwrap_or_default();
        let together = Text::join([last, line.clone()], " ");
        if [together.en(), together.ru()]
            .iter()
            .all(|it| it.chars().count() <= WIDTH)
        {
            self.words.push(&text!(" {line}", " {line}", line));
        } else {
            self.indented(line);
        }
        let range = narrator.task.range;
        let below = answer
            .examples
            .first()
            .filter(|_| !matches!(ask.pick, Pick::Greatest(_)));
        let above = answer
            .examples
            .last()
            .filter(|_| !matches!(ask.pick, Pick::Least(_)));
        let neighbours = below
            .map(|it| it.value - 1)
            .into_iter()
            .chain(above.map(|it| it.value + 1));
        let is_in_range =
            |value: &i64| (range.first..=range.last.unwrap_or(i64::MAX)).contains(value);
        for value in neighbours
            .filter(is_in_range)
            .filter(|_| narrator.task.unknowns() == 1)
        {
            let name = narrator.task.unknown_name();
            let why = match Start::at(narrator, [value; 2], self.work)? {
                Some(start) if start.is_in(&ask.classes)? => continue,
                Some(start) => start.why(&ask.classes)?,
                None => text!(
                    "the game is over before it starts",
                    "игра закончена с самого начала"
                ),
            };
            self.indented(text!(
                "Not {name} = {value}: {why}.",
                "{name} = {value} не годится: {why}.",
                why
            ));
        }
        Ok(())
    }

    /// The deeper classes, a line for each.
    fn and_so_on(&mut self, lengths: std::ops::RangeInclusive<u32>) {
        self.words.line(text!(
            "And so on: a win if some move leads to a loss; a loss if all lead to wins.",
            "И так далее: выигрыш, если есть ход в проигрыш; проигрыш, если все — в выигрыш."
        ));
        for plies in lengths {
            let members = self.members(Class::Lasts(plies));
            let what = if plies % 2 == 1 {
                text!("A win", "Выигрыш")
            } else {
                text!("A loss", "Проигрыш")
            };
            if !members.is_empty() {
                self.indented(text!(
                    "{what} in {moves}: {found}.",
                    "{what} за {moves}: {found}.",
                    what,
                    moves = MOVES.count(plies.div_ceil(2).into()),
                    found = self.listed(&members)
                ));
            }
        }
    }

    /// The questions that no one step answers, the table if the account is none, and its limits.
    fn close(&mut self, survey: &Survey) -> Result<(), Refusal> {
        for (question, answer) in std::mem::take(&mut self.unanswered) {
            let classes = &question.ask().classes;
            self.words.line(text!(
                "{it}:",
                "{it}:",
                it = self.narrator.set(classes).capitalised()
            ));
            let members = survey.starts_in(classes, self.work)?;
            self.indented(text!("{it}.", "{it}.", it = self.listed(&members)));
            self.answer(question, answer)?;
        }
        if self.stepper.is_none() && self.classes.has_usual_classes {
            let charts =
                self.narrator
                    .charts(self.classes, &|label, _| label.to_owned(), self.work);
            if !charts.en().is_empty() {
                self.words.paragraph(charts);
            }
        }
        Ok(())
    }
}
