//! Teaching a task: how its answers are found, a program that finds them, and marking a pupil's.
//!
//! All of it starts from a [`Lesson`], which is the same whether the task came as flags or as text.

mod check;
mod formula;
mod lines;
mod python;
mod reasoning;
mod rows;
mod start;
mod steps;
#[cfg(test)]
mod tests;

use super::analysis::{Strategy, Survey};
use super::question::{Ask, Class, Classes, Pick, USUAL};
use super::report::{EXAM_NAMES, Names, Narrator};
use super::rules::Number;
use super::solution::{Proof, Solution};
use super::statement::Sought;
use super::{Params, Task};
use crate::ground::{Refusal, Text, Work};
pub use check::{Marking, numbers_in};
pub use reasoning::HANGING;
pub use start::MOVES;

/// A task's questions, with their answers.
pub struct Lesson {
    pub questions: Vec<Question>,
    /// False if the task asks nothing, and the usual classes stand in for its questions.
    pub is_asked: bool,
}

/// One question, with all that is needed to answer it.
#[derive(Clone)]
pub struct Question {
    pub title: Text,
    /// Its number in the exam or in its text.
    pub number: u32,
    pub names: Names,
    /// It has one ask, unless it is about one start.
    pub task: Task,
    pub is_descending: bool,
    pub key: Key,
}

/// The right answer.
#[derive(Clone, PartialEq)]
pub enum Key {
    /// In the order that the question asks for.
    Values(Vec<i64>),
    /// How many plies the game from one start lasts; `None` for a draw.
    Length(Option<u32>),
    /// The question was not understood.
    Unknown,
}

/// The numbers of questions that come with none: the exam's if they fit, or else 1, 2, 3.
pub fn numbers_of(asks: &[Ask]) -> Vec<u32> {
    let usual = |ask: &Ask| ask.classes.named()[0].task_number();
    let numbers: Option<Vec<u32>> = asks.iter().map(usual).collect();
    match numbers {
        Some(numbers) if numbers.is_sorted_by(|a, b| a < b) => numbers,
        _ if asks.len() == 3 => vec![19, 20, 21],
        _ => (1..=asks.len() as u32).collect(),
    }
}

/// «Task 20», or «Question 2».
pub fn title(number: u32) -> Text {
    if number >= 19 {
        text!("Task {number}", "Задание {number}")
    } else {
        text!("Question {number}", "Вопрос {number}")
    }
}

pub fn titles_of(asks: &[Ask]) -> Vec<Text> {
    numbers_of(asks).into_iter().map(title).collect()
}

impl Question {
    /// One of a task's questions, under the exam's names.
    pub fn new(task: &Task, ask: Ask, number: u32, values: Vec<i64>) -> Question {
        Question {
            title: title(number),
            number,
            names: EXAM_NAMES,
            task: Task {
                asks: vec![ask],
                ..task.clone()
            },
            is_descending: false,
            key: Key::Values(values),
        }
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator {
            task: &self.task,
            names: &self.names,
        }
    }

    /// What is asked, of a question whose key is values.
    pub fn ask(&self) -> &Ask {
        &self.task.asks[0]
    }

    pub fn values(&self) -> &[i64] {
        match &self.key {
            Key::Values(values) => values,
            _ => &[],
        }
    }

    /// Whether both ask for values, in one game from the same starts.
    fn goes_with(&self, other: &Question) -> bool {
        matches!((&self.key, &other.key), (Key::Values(_), Key::Values(_)))
            && self.names == other.names
            && self.task.rules == other.task.rules
            && self.task.starts == other.task.starts
            && self.task.range == other.task.range
    }
}

/// One task with the asks of all these questions, which go together.
pub fn joint_task(questions: &[Question]) -> Task {
    Task {
        asks: questions
            .iter()
            .map(|question| question.ask().clone())
            .collect(),
        ..questions[0].task.clone()
    }
}

impl Lesson {
    pub fn of_position(task: &Task, strategy: &Strategy) -> Lesson {
        let question = Question {
            title: title(1),
            number: 1,
            names: EXAM_NAMES,
            task: task.clone(),
            is_descending: false,
            key: Key::Length(strategy.length),
        };
        Lesson {
            questions: vec![question],
            is_asked: true,
        }
    }

    pub fn of_survey(survey: &Survey, names: &Names) -> Result<Lesson, Refusal> {
        let task = survey.task;
        let mut questions = Vec::new();
        for ((ask, answer), number) in task
            .asks
            .iter()
            .zip(&survey.answers)
            .zip(numbers_of(&task.asks))
        {
            questions.push(Question::new(
                task,
                ask.clone(),
                number,
                answer.values.clone(),
            ));
        }
        if task.asks.is_empty() {
            // Where the rules prove no bound, the classes are known only as far as the survey went.
            let mut task = task.clone();
            if !survey.is_complete {
                task.range.last = Some(survey.last);
            }
            for (class, number) in USUAL.into_iter().zip(1..) {
                let ask = Ask {
                    classes: Classes::One(class),
                    pick: Pick::All,
                };
                let question = Question::new(&task, ask, number, survey.members(class)?);
                questions.push(Question {
                    title: class.code(),
                    ..question
                });
            }
        }
        for question in &mut questions {
            question.names = names.clone();
        }
        Ok(Lesson {
            questions,
            is_asked: !task.asks.is_empty(),
        })
    }

    pub fn of_solution(solution: &Solution) -> Result<Lesson, Refusal> {
        let reading = solution.reading;
        if let Some(overview) = &solution.overview {
            return Lesson::of_survey(overview, &reading.names(&reading.game));
        }
        let mut questions = Vec::new();
        for answer in &solution.answers {
            let finding = answer.settled();
            let meaning = finding.map_or(&reading.game, |finding| finding.meaning);
            let label = answer.question.label.as_ref();
            questions.push(Question {
                title: answer.title.clone(),
                number: label
                    .and_then(|label| label.number.try_into().ok())
                    .unwrap_or(0),
                names: reading.names(meaning),
                task: meaning.task.clone(),
                is_descending: matches!(
                    meaning.sought,
                    Sought::Values {
                        is_descending: true,
                        ..
                    }
                ),
                key: match finding.map(|finding| (&finding.proof, &finding.values)) {
                    Some((Proof::Survey(_), values)) => Key::Values(values.clone()),
                    Some((Proof::Strategy(strategy), _)) => Key::Length(strategy.length),
                    None => Key::Unknown,
                },
            });
        }
        Ok(Lesson {
            questions,
            is_asked: true,
        })
    }

    /// The questions in order, in runs that one survey answers. Any other question is alone.
    pub fn groups(&self) -> impl Iterator<Item = &[Question]> {
        self.questions.chunk_by(Question::goes_with)
    }

    /// The rules, from a start of task 20 if there is one, and else from one of any question's.
    pub fn game_to_play(&self, work: &Work) -> Result<Params, Refusal> {
        let second_move = Classes::One(Class::Lasts(3));
        let mut questions: Vec<_> = self.questions.iter().collect();
        questions.sort_by_key(|it| {
            it.task
                .asks
                .first()
                .is_none_or(|ask| ask.classes != second_move)
        });
        for question in questions {
            let task = &question.task;
            let unknowns = match question.key {
                Key::Length(_) => Some([0, 0]),
                Key::Values(_) => {
                    let survey = Survey::of(task, false, work)?;
                    survey.answers[0]
                        .examples
                        .first()
                        .map(|member| member.unknowns)
                }
                Key::Unknown => None,
            };
            if let Some(unknowns) = unknowns {
                let start = task.start(unknowns)?;
                let sizes = task.rules.sizes(&start).iter();
                return Ok(Params::of(&Task {
                    starts: sizes.map(|&size| Number::Const(size)).collect(),
                    rules: task.rules_at(unknowns).into_owned(),
                    asks: Vec::new(),
                    ..task.clone()
                }));
            }
        }
        Ok(Params::of(&Task {
            asks: Vec::new(),
            ..self.questions[0].task.clone()
        }))
    }
}
