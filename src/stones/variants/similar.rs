//! Variants of one task: tries other numbers, and keeps those that make a sound task.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::numbers::Numbers;
use crate::ground::{Noun, Refusal, Work, parameter};
use crate::stones::analysis::Survey;
use crate::stones::question::{Ask, Class, Classes, Pick};
use crate::stones::task::Task;
use crate::stones::teach::{Key, Lesson, Question, numbers_of};

/// How many sets of numbers are drawn. They are the same for every seed, which only orders them, so
/// a task has a fixed number of variants.
const DRAWS: usize = 3000;
/// The numbers stay near the original's while they can, and then go farther.
const SPREADS: [i64; 2] = [1, 8];
/// The search gives up after so many starts in all, and leaves out a game past this budget.
const MAX_STARTS: usize = 30_000_000;
const BUDGET: u64 = 500_000;
/// An answer with up to this many values keeps their number. A longer one may halve or double.
const FEW_VALUES: usize = 6;
const VARIANTS: Noun = Noun(
    ["sound variant", "sound variants"],
    ["годный вариант", "годных варианта", "годных вариантов"],
);

/// The questions of each of `count` variants.
pub fn tasks(
    lesson: &Lesson,
    count: usize,
    seed: u64,
    work: &Work,
) -> Result<Vec<Vec<Question>>, Refusal> {
    let pattern = pattern(lesson)?;
    let originals: Vec<_> = pattern.iter().map(|it| &it.task).collect();
    let mut random = Pcg64::seed_from_u64(0);
    let mut drawn = Vec::new();
    for spread in SPREADS {
        let distinct: BTreeSet<_> = (0..DRAWS)
            .map(|_| Numbers::drawn(&originals, spread, &mut random))
            .collect();
        let mut distinct = Vec::from_iter(distinct);
        distinct.shuffle(&mut Pcg64::seed_from_u64(seed));
        drawn.extend(distinct);
    }

    let key_of = |questions: &[Question]| {
        questions
            .iter()
            .map(|it| it.values().to_vec())
            .collect::<Vec<_>>()
    };
    let mut keys = BTreeSet::from([key_of(&pattern)]);
    let mut variants = Vec::new();
    let mut trial = Trial {
        starts: 0,
        work: work.quiet(),
    };
    for numbers in drawn {
        work.report(variants.len() as u64, count as u64)?;
        let questions: Option<Vec<_>> = pattern
            .iter()
            .map(|it| trial.varied(it, &numbers))
            .collect();
        variants.extend(questions.filter(|it| keys.insert(key_of(it))));
        if variants.len() == count {
            return Ok(variants);
        }
        if trial.starts > MAX_STARTS {
            break;
        }
    }
    work.check()?;
    Err(Refusal::past_limit(text!(
        "this task has {found} with different keys, and {count} were asked for; in the other \
         ones an answer is missing or trivial. Lower {generate}, or vary another task",
        "у этой задачи {found} с разными ответами, а нужно {count}; в остальных ответа нет или \
         он очевиден. Уменьшите {generate} или возьмите другую задачу",
        found = VARIANTS.count(variants.len() as u64),
        generate = parameter("generate")
    )))
}

/// The questions to vary, numbered as a handout has them.
fn pattern(lesson: &Lesson) -> Result<Vec<Question>, Refusal> {
    let mut questions = if lesson.is_asked {
        lesson.questions.clone()
    } else {
        usual_questions(lesson)
    };
    let rules = &lesson.questions[0].task.rules;
    if questions
        .iter()
        .any(|it| !matches!(it.key, Key::Values(_)) || it.task.rules != *rules)
    {
        return Err(text!(
            "variants need one game, with questions about an unknown such as S",
            "для вариантов нужна одна игра и вопросы о неизвестном, например о S"
        )
        .into());
    }
    let own: Vec<_> = questions.iter().map(|it| it.number).collect();
    let asks: Vec<_> = questions.iter().map(|it| it.ask().clone()).collect();
    let is_numbered = own.is_sorted_by(|a, b| a < b) && own.iter().all(|it| (19..=21).contains(it));
    for (question, number) in
        questions
            .iter_mut()
            .zip(if is_numbered { own } else { numbers_of(&asks) })
    {
        question.number = number;
    }
    Ok(questions)
}

/// The exam's three questions, for a task that asks none.
fn usual_questions(lesson: &Lesson) -> Vec<Question> {
    let members = |class| {
        let question = lesson
            .questions
            .iter()
            .find(|it| it.ask().classes == Classes::One(class));
        question.map(Question::values).unwrap_or_default()
    };
    let grows = members(Class::Blunder).first() < members(Class::Lasts(1)).first();
    let opening = match members(Class::Lasts(2)) {
        [] if grows => (Class::Blunder, Pick::Least(1)),
        [] => (Class::Blunder, Pick::Greatest(1)),
        _ => (Class::Lasts(2), Pick::Least(1)),
    };
    let asked = [
        opening,
        (Class::Lasts(3), Pick::Least(2)),
        (Class::Lasts(4), Pick::Least(1)),
    ];
    let question = |((class, pick), number): ((Class, Pick), u32)| {
        let ask = Ask {
            classes: Classes::One(class),
            pick,
        };
        Question::new(
            &lesson.questions[0].task,
            ask,
            number,
            pick.from(members(class)).unwrap_or_default(),
        )
    };
    asked.into_iter().zip(19..).map(question).collect()
}

/// Tries numbers, and counts the work.
struct Trial {
    starts: usize,
    work: Work,
}

impl Trial {
    /// The question with other numbers, if its answer is like the original's and is not trivial.
    fn varied(&mut self, original: &Question, numbers: &Numbers) -> Option<Question> {
        let task = numbers.put_into(&original.task);
        if task.range.last.is_some_and(|last| last < task.range.first) {
            return None;
        }
        let bounded = Task {
            budget: BUDGET.min(task.budget),
            ..task.clone()
        };
        let survey = Survey::of(&bounded, false, &self.work);
        self.starts += survey
            .as_ref()
            .map_or(BUDGET as usize, |it| it.marked_starts().count());
        let survey = survey.ok().filter(Survey::is_proved)?;
        let answer = &survey.answers[0];
        let pick = original.ask().pick;
        let has_enough = match (pick, original.values().len()) {
            (Pick::All, 0) => (1..=FEW_VALUES).contains(&answer.class_size),
            (Pick::All, few @ ..=FEW_VALUES) => answer.class_size == few,
            (Pick::All, many) => (many / 2..=many * 2).contains(&answer.class_size),
            (Pick::Least(count) | Pick::Greatest(count), _) => answer.class_size >= count,
            _ => answer.class_size >= 2,
        };
        let values = || survey.marked_starts().map(|(member, _)| member.value);
        let ends = [values().min()?, values().max()?];
        let is_trivial =
            |value: &i64| (0..=1).contains(value) || !pick.is_a_total() && ends.contains(value);
        // A long list, such as all the wins in one move, may well run to the end of the range.
        let is_long = answer.values.len() > FEW_VALUES;
        if !has_enough || !is_long && answer.values.iter().any(is_trivial) {
            return None;
        }
        let mut values = answer.values.clone();
        if original.is_descending {
            values.reverse();
        }
        let question = Question::new(&task, original.ask().clone(), original.number, values);
        Some(Question {
            is_descending: original.is_descending,
            ..question
        })
    }
}
