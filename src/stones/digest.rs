//! An outcome in separate parts, for a front end that lays them out itself.

use super::outcome::Found;
use super::report::how_far;
use super::teach::{HANGING, Key, Lesson, Question, joint_task, titles_of};
use super::{Narrator, Outcome, Params, Survey};
use crate::ground::{Refusal, Text};

/// What the report says, piece by piece.
pub struct Digest {
    pub cards: Vec<Card>,
    /// What stands in place of the cards where nothing is asked.
    pub overview: Option<Text>,
    /// What was left out of a text, as no part of the task.
    pub skipped: Option<Text>,
    /// The rules as understood. Parameters hold one game from one start, so a text may need several.
    pub parts: Vec<Part>,
}

/// The questions that share their game and their start.
pub struct Part {
    pub titles: Text,
    pub rules: Params,
}

fn parts_of(lesson: &Lesson) -> Vec<Part> {
    let answered = lesson
        .groups()
        .filter(|group| !matches!(group[0].key, Key::Unknown));
    let part = |group: &[Question]| Part {
        titles: Text::join(group.iter().map(|it| it.title.clone()), ", "),
        rules: match group {
            [one] => Params::of(&one.task),
            _ => Params::of(&joint_task(group)),
        },
    };
    answered.map(part).collect()
}

/// One question.
pub struct Card {
    pub title: Text,
    /// The answer alone, if there is a single one.
    pub answer: Option<Text>,
    /// What was asked and found.
    pub words: Text,
}

fn cards_of(narrator: &Narrator, survey: &Survey) -> Vec<Card> {
    let asks = &survey.task.asks;
    let mut cards = Vec::new();
    for ((ask, answer), title) in asks.iter().zip(&survey.answers).zip(titles_of(asks)) {
        let mut words = narrator.answer(ask, &answer.values, &answer.pairs);
        if !answer.is_proved {
            words.line(how_far(survey));
        }
        cards.push(Card {
            title,
            answer: Some(narrator.values(&answer.values)),
            words,
        });
    }
    cards
}

impl Outcome<'_> {
    /// The explanation with the reasoning's lines unbroken, to be wrapped to any width.
    pub(crate) fn flowing_explanation(&self) -> Result<Option<Text>, Refusal> {
        self.explanation_with(|reasoning| {
            let [en, ru] = [reasoning.en(), reasoning.ru()].map(|it| it.replace(HANGING, " "));
            Text::new(en, ru)
        })
    }

    pub(crate) fn digest(&self) -> Result<Digest, Refusal> {
        let of_rules = |rules: &Params, cards, overview| Digest {
            cards,
            overview,
            skipped: None,
            parts: vec![Part {
                titles: Text::default(),
                rules: rules.clone(),
            }],
        };
        let overview = |narrator: &Narrator, survey| {
            self.overview(narrator, survey, &|label, _| label.to_owned())
        };
        Ok(match &self.found {
            Found::Position(given, strategy) => of_rules(
                given.params,
                Vec::new(),
                Some(given.narrator.position(strategy)?),
            ),
            Found::Starts(given, survey) if survey.task.asks.is_empty() => of_rules(
                given.params,
                Vec::new(),
                Some(overview(&given.narrator, survey)?),
            ),
            Found::Starts(given, survey) => {
                of_rules(given.params, cards_of(&given.narrator, survey), None)
            }
            Found::Statement(solution) => {
                let game = &solution.reading.game;
                let narrator = Narrator {
                    task: &game.task,
                    names: &solution.reading.names(game),
                };
                let mut parts = Vec::new();
                if solution.overview.is_none() {
                    parts = parts_of(&self.lesson()?);
                }
                if parts.is_empty() {
                    parts.push(Part {
                        titles: Text::default(),
                        rules: Params::of(&game.task),
                    });
                }
                Digest {
                    cards: solution.cards(&self.work)?,
                    overview: solution
                        .overview
                        .as_ref()
                        .map(|survey| overview(&narrator, survey))
                        .transpose()?,
                    skipped: solution.skipped(),
                    parts,
                }
            }
        })
    }
}
