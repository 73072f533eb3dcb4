//! The family's one call: from a task to its answers, in words, as a drawing and as JSON.

use serde::Serialize;

use super::report::{Paint, Sheet};
use super::request::Source;
use super::solution::Solution;
use super::teach::{Lesson, Marking, titles_of};
use super::{EXAM_NAMES, Narrator, Params, Request, Strategy, Survey};
use crate::ground::{Lang, Refusal, Text, Work};
use crate::scene::Drawing;

/// The answers to a task. Its strategies and pictures are searched for only when they are asked
/// for, so those calls may be refused too.
pub struct Outcome<'a> {
    pub(super) found: Found<'a>,
    pub(super) work: Work,
}

pub(super) enum Found<'a> {
    /// Rules with no unknown give one position.
    Position(Given<'a>, Box<Strategy<'a>>),
    Starts(Given<'a>, Survey<'a>),
    Statement(Solution<'a>),
}

/// A task that was given by its rules.
pub(super) struct Given<'a> {
    pub(super) params: &'a Params,
    pub(super) narrator: Narrator<'a>,
}

/// Answers a task. The [crate's front page](crate) has an example.
pub fn analyse<'a>(request: &'a Request, work: &Work) -> Result<Outcome<'a>, Refusal> {
    let found = match &request.source {
        Source::Rules(params, task) => {
            let given = Given {
                params,
                narrator: Narrator {
                    task,
                    names: const { &EXAM_NAMES },
                },
            };
            if task.unknowns() == 0 {
                let strategy = Strategy::solve(&task.rules, task.position()?, task.budget, work)?;
                Found::Position(given, Box::new(strategy))
            } else {
                let wants_classes = request.wants_classes || task.asks.is_empty();
                Found::Starts(given, Survey::of(task, wants_classes, work)?)
            }
        }
        Source::Statement(reading) => {
            Found::Statement(Solution::of(reading, request.wants_classes, work)?)
        }
    };
    // A statement keeps each question's refusal beside the other answers, but a cancel ends them
    // all.
    work.check()?;
    Ok(Outcome {
        found,
        work: work.clone(),
    })
}

impl Outcome<'_> {
    /// The values that each question asks for, or `None` for one that has no single answer.
    pub fn answers(&self) -> Vec<Option<Vec<i64>>> {
        match &self.found {
            Found::Position(..) => Vec::new(),
            Found::Starts(_, survey) => survey
                .answers
                .iter()
                .map(|answer| Some(answer.values.clone()))
                .collect(),
            Found::Statement(solution) => {
                let settled = solution.answers.iter().map(|answer| answer.settled());
                settled
                    .map(|finding| Some(finding?.values.clone()))
                    .collect()
            }
        }
    }

    /// What was doubtful in a text, though it was answered.
    pub fn warnings(&self) -> Vec<Text> {
        match &self.found {
            Found::Statement(solution) => solution.warnings(),
            _ => Vec::new(),
        }
    }

    /// Why some questions of a text have no single answer, if any has none.
    pub fn unanswered(&self) -> Option<Refusal> {
        match &self.found {
            Found::Statement(solution) => solution.fault(),
            _ => None,
        }
    }

    /// The game as it was understood, and the answers.
    pub fn report(&self) -> Result<Text, Refusal> {
        self.painted_report(&|label, _| label.to_owned())
    }

    /// The report, with each cell of its charts as `paint` writes it.
    pub(crate) fn painted_report(&self, paint: Paint) -> Result<Text, Refusal> {
        match &self.found {
            Found::Position(given, strategy) => given.narrator.position(strategy),
            Found::Starts(given, survey) if survey.task.asks.is_empty() => {
                let mut report = given.narrator.game();
                report.paragraph(self.overview(&given.narrator, survey, paint)?);
                Ok(report)
            }
            Found::Starts(given, survey) => Ok(given.narrator.answers(survey)),
            Found::Statement(solution) => self.statement_report(solution, paint),
        }
    }

    /// The answers alone, to follow a case's label in a batch.
    pub(crate) fn brief_report(&self) -> Result<Text, Refusal> {
        match &self.found {
            Found::Position(given, strategy) => Ok(given.narrator.verdict(strategy)),
            Found::Starts(given, survey) if survey.task.asks.is_empty() => Ok(text!(
                "\n{classes}",
                "\n{classes}",
                classes = given.narrator.classes(survey)?
            )),
            Found::Starts(given, survey) => Ok(given.narrator.brief_answers(survey)),
            Found::Statement(_) => self.report(),
        }
    }

    fn statement_report(&self, solution: &Solution, paint: Paint) -> Result<Text, Refusal> {
        let mut report = Text::default();
        if let Some(skipped) = solution.skipped() {
            report = text!("{skipped}\n", "{skipped}\n", skipped);
        }
        report.line(solution.game());
        let game = &solution.reading.game;
        match &solution.overview {
            Some(survey) => {
                let narrator = Narrator {
                    task: &game.task,
                    names: &solution.reading.names(game),
                };
                report.line(Text::same(Params::of(&game.task).command_line()));
                report.paragraph(self.overview(&narrator, survey, paint)?);
            }
            None => report.paragraph(solution.questions(&self.work)?),
        }
        Ok(report)
    }

    /// The classes in words, and their charts.
    pub(super) fn overview(
        &self,
        narrator: &Narrator,
        survey: &Survey,
        paint: Paint,
    ) -> Result<Text, Refusal> {
        let mut overview = narrator.classes(survey)?;
        let charts = narrator.charts(survey, paint, &self.work);
        if !charts.en().is_empty() {
            overview.paragraph(charts);
        }
        Ok(overview)
    }

    /// The questions with their answers, in the form that all the teaching starts from.
    pub(super) fn lesson(&self) -> Result<Lesson, Refusal> {
        match &self.found {
            Found::Position(given, strategy) => {
                Ok(Lesson::of_position(given.narrator.task, strategy))
            }
            Found::Starts(_, survey) => Lesson::of_survey(survey, &EXAM_NAMES),
            Found::Statement(solution) => Lesson::of_solution(solution),
        }
    }

    /// How the answers are found, from the end of the game backwards, and then the strategies
    /// behind them; `None` if no question was answered.
    pub fn explanation(&self) -> Result<Option<Text>, Refusal> {
        self.explanation_with(|reasoning| reasoning)
    }

    /// The explanation, with each paragraph of the reasoning as `lay_out` gives it.
    pub(super) fn explanation_with(
        &self,
        lay_out: fn(Text) -> Text,
    ) -> Result<Option<Text>, Refusal> {
        let strategies = match &self.found {
            Found::Position(given, strategy) => given.narrator.strategy(strategy)?,
            Found::Starts(given, survey) => given.narrator.reasons(survey, &self.work)?,
            Found::Statement(solution) if solution.has_an_answer() => {
                solution.reasons(&self.work)?
            }
            Found::Statement(_) => return Ok(None),
        };
        let reasoning = self.lesson()?.reasoning(&self.work)?;
        let paragraphs = reasoning.into_iter().map(lay_out).chain([strategies]);
        Ok(Some(Text::join(paragraphs, "\n\n")))
    }

    /// A Python program that computes the answers, and prints a line for each question.
    pub fn program(&self) -> Result<Text, Refusal> {
        self.lesson()?.program(&self.work)
    }

    /// Marks a pupil's answers, one for each question: `18 / 31 34 / 30`.
    pub fn check(&self, answers: &str) -> Result<Marking, Refusal> {
        self.lesson()?.check(answers, &self.work)
    }

    /// The rules with a start that is worth playing: one where the first player has a win to find,
    /// if a question has such an answer. [`games::play`](crate::games::play) takes them.
    pub fn game_to_play(&self) -> Result<Params, Refusal> {
        self.lesson()?.game_to_play(&self.work)
    }

    /// The game as it was understood.
    pub(crate) fn game(&self) -> Text {
        match &self.found {
            Found::Position(given, _) | Found::Starts(given, _) => given.narrator.game(),
            Found::Statement(solution) => solution.game(),
        }
    }

    /// The rules, the classes and the strategy trees; `None` if no question was answered.
    pub fn drawing(&self, lang: Lang) -> Result<Option<Drawing>, Refusal> {
        Ok(Some(match &self.found {
            Found::Position(given, strategy) => {
                let mut sheet = Sheet::new(&given.narrator, lang, &self.work);
                sheet.strategy(&given.narrator, strategy)?;
                sheet.drawing
            }
            Found::Starts(given, survey) => {
                let mut sheet = Sheet::new(&given.narrator, lang, &self.work);
                sheet.charts(&given.narrator, survey);
                sheet.answers(&given.narrator, survey, &titles_of(&survey.task.asks))?;
                sheet.drawing
            }
            Found::Statement(solution) if solution.has_an_answer() => {
                solution.drawn(&self.work, lang)?
            }
            Found::Statement(_) => return Ok(None),
        }))
    }

    /// The JSON record. Unlike serialising the outcome itself, this keeps a refusal's kind.
    pub(crate) fn record(&self) -> Result<impl Serialize, Refusal> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Record<'a, V, S> {
            Position {
                task: &'a Params,
                #[serde(flatten)]
                verdict: V,
            },
            Starts {
                task: &'a Params,
                #[serde(flatten)]
                survey: &'a Survey<'a>,
            },
            Statement(S),
        }
        Ok(match &self.found {
            Found::Position(given, strategy) => Record::Position {
                task: given.params,
                verdict: strategy.record(given.narrator.task)?,
            },
            Found::Starts(given, survey) => Record::Starts {
                task: given.params,
                survey,
            },
            Found::Statement(solution) => Record::Statement(solution.record(&self.work)?),
        })
    }
}

impl Serialize for Outcome<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record()
            .map_err(serde::ser::Error::custom)?
            .serialize(serializer)
    }
}

impl std::fmt::Debug for Outcome<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Outcome")
            .field("answers", &self.answers())
            .finish_non_exhaustive()
    }
}
