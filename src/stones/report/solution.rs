//! A statement as it was understood, with its answers: in words, as a drawing and as JSON.

use serde::Serialize;

use super::{Names, Narrator, Sheet, how_far};
use crate::ground::{Lang, Player, Refusal, Text, Work, excerpt};
use crate::scene::Drawing;
use crate::stones::digest::Card;
use crate::stones::params::Params;
use crate::stones::solution::{Answer, Finding, Proof, Solution};
use crate::stones::statement::Meaning;

/// How many pieces of furniture are shown, and how many characters of each.
const SKIPPED_SHOWN: usize = 6;
const SKIPPED_WIDTH: usize = 72;

#[derive(Serialize)]
struct Record<'a> {
    task: Params,
    classes: serde_json::Value,
    answers: Vec<Option<&'a [i64]>>,
    commands: Vec<Option<Vec<String>>>,
    proved: bool,
    #[serde(skip_serializing_if = "are_all_none")]
    pairs: Vec<Option<&'a [[i64; 2]]>>,
    #[serde(skip_serializing_if = "are_all_none")]
    winners: Vec<Option<Player>>,
    #[serde(skip_serializing_if = "are_all_none")]
    strategies: Vec<Option<String>>,
    #[serde(skip_serializing_if = "are_all_none")]
    readings: Vec<Option<Vec<Alternative<'a>>>>,
    warnings: Vec<String>,
    skipped: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// One of several readings of a question.
#[derive(Serialize)]
struct Alternative<'a> {
    words: String,
    answer: &'a [i64],
    command: Vec<String>,
}

fn are_all_none<T>(items: &[Option<T>]) -> bool {
    items.iter().all(Option::is_none)
}

fn indented(text: &Text) -> Text {
    Text::join(
        text.lines().map(|line| text!("  {line}", "  {line}", line)),
        "\n",
    )
}

impl Solution<'_> {
    fn with_narrator<T>(&self, meaning: &Meaning, tell: impl FnOnce(Narrator) -> T) -> T {
        let names: Names = self.reading.names(meaning);
        tell(Narrator {
            task: &meaning.task,
            names: &names,
        })
    }

    /// The game of the whole text.
    pub fn game(&self) -> Text {
        self.with_narrator(&self.reading.game, |narrator| narrator.game())
    }

    /// Each question with its answer, and then the answers on one line.
    pub fn questions(&self, work: &Work) -> Result<Text, Refusal> {
        let mut paragraphs = Vec::new();
        for answer in &self.answers {
            paragraphs.push(self.question(answer, work)?);
        }
        let briefly = |answer: &Answer| {
            answer
                .settled()
                .map_or(Text::same("?"), |finding| self.briefly(finding))
        };
        paragraphs.push(text!(
            "Answers: {all}",
            "Ответы: {all}",
            all = Text::join(self.answers.iter().map(briefly), " / ")
        ));
        Ok(Text::join(paragraphs, "\n\n"))
    }

    /// Each question on its own.
    pub fn cards(&self, work: &Work) -> Result<Vec<Card>, Refusal> {
        let card = |answer: &Answer| {
            let words = self.question(answer, work)?;
            // The title stands on the card itself, and a command is of use only in a shell.
            let is_of_use = |line: &Text| !line.en().trim_start().starts_with("olymp game stones");
            Ok(Card {
                title: answer.title.clone(),
                answer: answer.settled().map(|finding| self.briefly(finding)),
                words: Text::join(words.lines().skip(1).filter(is_of_use), "\n"),
            })
        };
        self.answers.iter().map(card).collect()
    }

    /// The furniture that was left out, if there was any.
    pub fn skipped(&self) -> Option<Text> {
        let mut words = text!(
            "Left out, as no part of the task:",
            "Пропущено как не относящееся к условию:"
        );
        words.list(
            SKIPPED_SHOWN,
            self.reading
                .skipped
                .iter()
                .map(|text| Text::same(excerpt(text, SKIPPED_WIDTH))),
        );
        (!self.reading.skipped.is_empty()).then_some(words)
    }

    fn question(&self, answer: &Answer, work: &Work) -> Result<Text, Refusal> {
        let mut words = text!("{title}.", "{title}.", title = answer.title);
        match (&answer.findings, answer.settled()) {
            (_, Some(finding)) => {
                words.line(self.finding(finding, &[]));
                if let Some(strategy) = self.strategy(answer, work)? {
                    words.line(strategy);
                }
            }
            (Ok(findings), None) => {
                words.push(&text!(
                    " It can be read in several ways.",
                    " Его можно понять по-разному."
                ));
                for (finding, number) in findings.iter().zip(1..) {
                    words.line(text!("Reading {number}:", "Прочтение {number}:"));
                    words.line(indented(&self.finding(finding, findings)));
                }
            }
            (Err(_), None) => words.push(&text!(" No answer.", " Ответа нет.")),
        }
        Ok(words)
    }

    /// What is asked and found. Of the game it has the lines that the text's own game, or a rival
    /// reading, lacks.
    fn finding(&self, finding: &Finding, rivals: &[Finding]) -> Text {
        let game_of = |meaning| self.with_narrator(meaning, |narrator| narrator.game());
        let others: Vec<_> = rivals
            .iter()
            .map(|rival| rival.meaning)
            .chain([&self.reading.game])
            .map(game_of)
            .collect();
        let is_own = |line: &Text| {
            others
                .iter()
                .any(|other| other.lines().all(|known| known != *line))
        };
        let game = game_of(finding.meaning);
        let mut words = Text::join(game.lines().filter(is_own), "\n");
        self.with_narrator(finding.meaning, |narrator| match &finding.proof {
            Proof::Survey(survey) => {
                words.line(narrator.answer(
                    &narrator.task.asks[0],
                    &finding.values,
                    &survey.answers[0].pairs,
                ));
                if !survey.is_proved() {
                    words.line(how_far(survey));
                }
            }
            Proof::Strategy(strategy) => words.line(narrator.verdict(strategy)),
        });
        words.line(Text::same(format!(
            "  {}",
            Params::of(&finding.meaning.task).command_line()
        )));
        words
    }

    fn briefly(&self, finding: &Finding) -> Text {
        match (&finding.proof, finding.winner().zip(finding.values.first())) {
            (Proof::Survey(_), _) => {
                self.with_narrator(finding.meaning, |narrator| narrator.values(&finding.values))
            }
            (_, Some((winner, moves))) => {
                text!(
                    "{who} in {moves}",
                    "{who} за {moves}",
                    who = self.reading.names(finding.meaning)[winner]
                )
            }
            (_, None) => text!("a draw", "ничья"),
        }
    }

    /// The winner's tree, for a question that is about one start or asks for the strategy.
    fn strategy(&self, answer: &Answer, work: &Work) -> Result<Option<Text>, Refusal> {
        let wanted = answer
            .settled()
            .filter(|finding| answer.question.wants_strategy || finding.survey().is_none());
        wanted.map(|finding| self.reason(finding, work)).transpose()
    }

    fn reason(&self, finding: &Finding, work: &Work) -> Result<Text, Refusal> {
        self.with_narrator(finding.meaning, |narrator| match &finding.proof {
            Proof::Survey(survey) => narrator.reasons(survey, work),
            Proof::Strategy(strategy) => narrator.strategy(strategy),
        })
    }

    /// The strategies behind the answers.
    pub fn reasons(&self, work: &Work) -> Result<Text, Refusal> {
        if let Some(overview) = &self.overview {
            return self.with_narrator(&self.reading.game, |narrator| {
                narrator.reasons(overview, work)
            });
        }
        let reasons: Result<Vec<_>, _> = self
            .settled()
            .map(|finding| self.reason(finding, work))
            .collect();
        Ok(Text::join(reasons?, "\n\n"))
    }

    /// The rules, the charts of the text's own game, and each answer with its trees.
    pub fn drawn(&self, work: &Work, lang: Lang) -> Result<Drawing, Refusal> {
        let mut sheet = self.with_narrator(&self.reading.game, |narrator| {
            let mut sheet = Sheet::new(&narrator, lang, work);
            if let Some(survey) = self.survey() {
                sheet.charts(&narrator, survey);
            }
            if let Some(overview) = &self.overview {
                sheet.answers(&narrator, overview, &[])?;
            }
            Ok::<_, Refusal>(sheet)
        })?;
        for answer in &self.answers {
            let Some(finding) = answer.settled() else {
                continue;
            };
            self.with_narrator(finding.meaning, |narrator| match &finding.proof {
                Proof::Survey(survey) => {
                    sheet.answers(&narrator, survey, std::slice::from_ref(&answer.title))
                }
                Proof::Strategy(strategy) => {
                    sheet.heading(&answer.title);
                    sheet.strategy(&narrator, strategy)
                }
            })?;
        }
        Ok(sheet.drawing)
    }

    pub fn record(&self, work: &Work) -> Result<impl Serialize, Refusal> {
        let settled: Vec<_> = self.answers.iter().map(Answer::settled).collect();
        let command = |finding: &Finding| Params::of(&finding.meaning.task).arguments();
        let mut strategies = Vec::new();
        let mut readings = Vec::new();
        for answer in &self.answers {
            strategies.push(
                self.strategy(answer, work)?
                    .map(|tree| tree.en().to_owned()),
            );
            let findings = answer
                .findings
                .as_ref()
                .ok()
                .filter(|findings| findings.len() > 1);
            readings.push(findings.map(|findings| {
                let words = |finding| self.finding(finding, findings).en().to_owned();
                findings
                    .iter()
                    .map(|it| Alternative {
                        words: words(it),
                        answer: &it.values,
                        command: command(it),
                    })
                    .collect()
            }));
        }
        let of_pairs = settled.iter().map(|finding| {
            (*finding)?
                .survey()
                .filter(|survey| survey.task.unknowns() == 2)
        });
        let mut surveys = self
            .settled()
            .filter_map(Finding::survey)
            .chain(&self.overview);
        Ok(Record {
            task: Params {
                ask: Vec::new(),
                ..Params::of(&self.reading.game.task)
            },
            classes: serde_json::to_value(self.survey().and_then(|survey| survey.usual_classes()))
                .unwrap_or_default(),
            answers: settled
                .iter()
                .map(|finding| finding.map(|it| it.values.as_slice()))
                .collect(),
            commands: settled.iter().map(|finding| finding.map(command)).collect(),
            proved: surveys.all(|survey| survey.is_proved()),
            pairs: of_pairs
                .map(|survey| Some(survey?.answers[0].pairs.as_slice()))
                .collect(),
            winners: settled
                .iter()
                .map(|finding| Some(Player::first_if((*finding)?.winner()? == 0)))
                .collect(),
            strategies,
            readings,
            warnings: self
                .warnings()
                .iter()
                .map(|warning| warning.en().to_owned())
                .collect(),
            skipped: &self.reading.skipped,
            error: self.fault().map(|refusal| refusal.to_string()),
        })
    }
}
