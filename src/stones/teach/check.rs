//! Marks a pupil's answers, and says what is wrong with a wrong one.

use super::start::{MOVES, Start};
use super::{Key, Lesson, Question};
use crate::ground::{Noun, Refusal, Text, Work, listed, parameter, quote};
use crate::stones::analysis::Survey;
use crate::stones::question::Pick;
use crate::stones::report::in_ranges;

/// How many wrong or missing values of one answer are explained.
const EXPLAINED: usize = 3;
const ANSWERS: Noun = Noun(["answer", "answers"], ["ответ", "ответа", "ответов"]);

/// A pupil's answers, marked.
#[derive(Clone, Debug)]
pub struct Marking {
    marks: Vec<Option<bool>>,
    report: Text,
}

impl Marking {
    /// Whether each answer is right; `None` for a question that has no single answer.
    pub fn marks(&self) -> &[Option<bool>] {
        &self.marks
    }

    /// The verdict on each answer, with what really happens at each wrong value.
    pub fn report(&self) -> &Text {
        &self.report
    }
}

/// The whole numbers of one answer, or else its first word that is none.
pub fn numbers_in(answer: &str) -> Result<Vec<i64>, &str> {
    let words = answer.split(|c: char| c.is_whitespace() || ",;".contains(c));
    words
        .filter(|word| {
            !matches!(
                word.to_lowercase().as_str(),
                "" | "-" | "–" | "—" | "и" | "and" | "нет" | "none"
            )
        })
        .map(|word| {
            word.trim_end_matches('.')
                .replace(['−', '–'], "-")
                .parse()
                .map_err(|_| word)
        })
        .collect()
}

impl Lesson {
    pub fn check(&self, typed: &str, work: &Work) -> Result<Marking, Refusal> {
        if !self.is_asked {
            return Err(text!(
                "{check} needs a question to mark; add one to the text, or give {ask}",
                "для {check} нужен вопрос; допишите его в условие или задайте {ask}",
                check = parameter("check"),
                ask = parameter("ask")
            )
            .into());
        }
        let mut marks = Vec::new();
        let mut report = Text::default();
        for (question, answer) in self.questions.iter().zip(self.split(typed)?) {
            let (mark, remarks) = question.mark(answer.trim(), work)?;
            let verdict = match mark {
                Some(true) => text!("right", "верно"),
                Some(false) => text!("wrong", "неверно"),
                None => text!(
                    "not marked, as olymp has no answer",
                    "не проверено: у olymp нет ответа"
                ),
            };
            report.line(text!(
                "{title}: {answer} is {verdict}.",
                "{title}: {answer} — {verdict}.",
                title = question.title,
                answer = quote(answer.trim()),
                verdict
            ));
            report.list(usize::MAX, remarks.into_iter());
            marks.push(mark);
        }
        let points = marks.iter().filter(|it| **it == Some(true)).count();
        let total = marks.iter().flatten().count();
        report.line(text!(
            "Points: {points} of {total}.",
            "Баллы: {points} из {total}."
        ));
        Ok(Marking { marks, report })
    }

    /// The part of the text that answers each question.
    fn split<'a>(&self, typed: &'a str) -> Result<Vec<&'a str>, Refusal> {
        let count = self.questions.len();
        let answers: Vec<_> = typed.trim().split(['/', '\n']).collect();
        if answers.len() == count {
            return Ok(answers);
        }
        let titles = Text::join(self.questions.iter().map(|it| it.title.clone()), " / ");
        let wanted = text!(
            "{count} with / between them ({titles}), as in \"18 / 31 34 / 30\"",
            "{count} через / ({titles}), например \"18 / 31 34 / 30\"",
            count = ANSWERS.count(count as u64),
            titles
        );
        Err(Refusal::expected(wanted, ANSWERS.count(answers.len() as u64)).in_parameter("check"))
    }
}

impl Question {
    fn mark(&self, answer: &str, work: &Work) -> Result<(Option<bool>, Vec<Text>), Refusal> {
        let key = match &self.key {
            Key::Unknown => return Ok((None, Vec::new())),
            Key::Length(length) => return self.mark_winner(answer, *length, work),
            Key::Values(key) => key,
        };
        let given = numbers_in(answer).map_err(|word| {
            self.not_understood(text!("whole numbers", "список целых чисел"), word)
        })?;
        if given == *key {
            return Ok((Some(true), Vec::new()));
        }
        let mut remarks = self.faults(&given, work)?;
        let narrator = self.narrator();
        remarks.push(text!(
            "The answer, {pick}: {values}.",
            "Верный ответ, {pick}: {values}.",
            pick = narrator.pick(self.ask().pick, key),
            values = narrator.values(key)
        ));
        Ok((Some(false), remarks))
    }

    fn not_understood(&self, wanted: Text, word: &str) -> Refusal {
        Refusal::expected(wanted, quote(word))
            .within(self.title.clone())
            .in_parameter("check")
    }

    /// An answer about one start names the winner, the number of the winner's moves, or both.
    fn mark_winner(
        &self,
        answer: &str,
        length: Option<u32>,
        work: &Work,
    ) -> Result<(Option<bool>, Vec<Text>), Refusal> {
        let draw = text!("draw", "ничья");
        let winner = length.map_or(&draw, |plies| &self.names[usize::from(plies % 2 == 0)]);
        let is_of = |name: &Text, word: &str| {
            let plain = |text: &str| text.to_lowercase().replace('ё', "е");
            [name.en(), name.ru()]
                .iter()
                .any(|name| plain(name).split(' ').any(|it| it == plain(word)))
        };
        let fillers = Text::join(
            [
                text!("a in", "за на"),
                MOVES.count(1),
                MOVES.count(2),
                MOVES.count(5),
            ],
            " ",
        );
        let mut claims = Vec::new();
        for word in answer.split([' ', ',']).filter(|word| !word.is_empty()) {
            if let Ok(moves) = word.parse::<u32>() {
                claims.push(length.is_some_and(|plies| plies.div_ceil(2) == moves));
            } else if self
                .names
                .iter()
                .chain([&draw])
                .any(|name| is_of(name, word))
            {
                claims.push(is_of(winner, word));
            } else if !is_of(&fillers, word) {
                let wanted = text!(
                    "the winner and the number of moves, such as \"{who} 2\"",
                    "имя победителя и число ходов, например \"{who} 2\"",
                    who = self.names[0]
                );
                return Err(self.not_understood(wanted, word));
            }
        }
        if !claims.is_empty() && !claims.contains(&false) {
            return Ok((Some(true), Vec::new()));
        }
        let narrator = self.narrator();
        let verdict = Start::at(&narrator, [0, 0], work)?
            .map(|it| it.verdict())
            .transpose()?;
        Ok((
            Some(false),
            Vec::from_iter(verdict.map(|it| text!("{it}.", "{it}.", it = it.capitalised()))),
        ))
    }

    /// What is wrong with values that are not the key.
    fn faults(&self, given: &[i64], work: &Work) -> Result<Vec<Text>, Refusal> {
        let key = self.values();
        let survey = Survey::of(&self.task, false, work)?;
        let members = survey.starts_in(&self.ask().classes, work)?;
        let narrator = self.narrator();
        let mut remarks = Vec::new();
        let is_of_pairs = self.task.unknowns() == 2;
        let mut missing: Vec<_> = key
            .iter()
            .filter(|it| !given.contains(it))
            .copied()
            .collect();
        if self.ask().pick.is_a_total() {
            let name = self.task.unknown_name();
            let values: Vec<_> = members.iter().map(|it| it.value).collect();
            let all = if values.is_empty() {
                narrator.values(&[])
            } else {
                in_ranges(&values, 12)
            };
            if !is_of_pairs {
                remarks.push(text!(
                    "The {name} that fit: {all}.",
                    "Подходящие {name}: {all}.",
                    all
                ));
            }
            missing = values;
            missing.truncate(1);
        } else {
            let mut extra: Vec<_> = given
                .iter()
                .filter(|it| !key.contains(it))
                .copied()
                .collect();
            extra.dedup();
            if extra.is_empty() && missing.is_empty() {
                let key = listed(key, " ", 12);
                remarks.push(text!(
                    "The values are right, but the exam takes them only as {key}.",
                    "Значения верны, но на экзамене их засчитают только в виде {key}."
                ));
            }
            for value in extra.into_iter().take(EXPLAINED) {
                let fits = members.iter().any(|it| it.value == value);
                remarks.extend(self.objection(value, fits, work)?);
            }
        }
        missing.dedup();
        for value in missing.into_iter().take(EXPLAINED) {
            if let Some(member) = members.iter().find(|it| it.value == value)
                && let Some(start) = Start::at(&narrator, member.unknowns, work)?
            {
                let named = narrator.named_start(*member);
                let why = start.why(&self.ask().classes)?;
                remarks.push(text!(
                    "{named} fits: {why}.",
                    "{named} подходит: {why}.",
                    why
                ));
            }
        }
        Ok(remarks)
    }

    /// Why a value is no part of the answer. It `fits` if the survey has it in the class.
    fn objection(&self, value: i64, fits: bool, work: &Work) -> Result<Vec<Text>, Refusal> {
        let name = self.task.unknown_name();
        let ask = self.ask();
        let range = self.task.range;
        let said = |why: Text| text!("{name} = {value} {why}.", "{name} = {value} {why}.", why);
        let is_not_picked = match ask.pick {
            Pick::Least(_) => text!(
                "fits, but a smaller one does too",
                "подходит, но есть значение меньше"
            ),
            Pick::Greatest(_) => text!(
                "fits, but a larger one does too",
                "подходит, но есть значение больше"
            ),
            _ => text!(
                "fits, but is neither the least nor the greatest",
                "подходит, но это не крайнее значение"
            ),
        };
        if self.task.unknowns() == 2 {
            let no_pair = text!(
                "is the sum of no pair that fits",
                "не получается ни из какой подходящей пары"
            );
            return Ok(vec![said(if fits { is_not_picked } else { no_pair })]);
        }
        if !(range.first..=range.last.unwrap_or(i64::MAX)).contains(&value) {
            return Ok(vec![said(text!(
                "is outside the range {range}",
                "не входит в диапазон {range}"
            ))]);
        }
        let narrator = self.narrator();
        let tried = || {
            let Some(start) = Start::at(&narrator, [value; 2], work)? else {
                return Ok(vec![said(text!(
                    "is no start: the game is over there",
                    "не годится: игра уже закончена"
                ))]);
            };
            let why = start.why(&ask.classes)?;
            if start.is_in(&ask.classes)? {
                return Ok(vec![said(text!(
                    "{it}: {why}",
                    "{it}: {why}",
                    it = is_not_picked,
                    why
                ))]);
            }
            let mut remarks = vec![said(text!("does not fit: {why}", "не годится: {why}", why))];
            if let Some(verdict) = start.verdict_in_passing()?.filter(|it| *it != why) {
                remarks.push(text!(
                    "  With best play, {verdict}.",
                    "  При лучшей игре {verdict}.",
                    verdict
                ));
            }
            Ok(remarks)
        };
        // A wild value may overflow the game or spend the budget, and is wrong all the same.
        let remarks =
            tried().unwrap_or_else(|_: Refusal| vec![said(text!("does not fit", "не годится"))]);
        work.check()?;
        Ok(remarks)
    }
}
