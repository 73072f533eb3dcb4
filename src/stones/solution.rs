//! Answers the questions of a statement that has been read.

use super::analysis::{Strategy, Survey};
use super::question::Pick;
use super::statement::{Meaning, Question, Reading, Sought};
use crate::ground::{Refusal, Text, Work};

/// A text that has been read, with the answer to each of its questions.
pub struct Solution<'a> {
    pub reading: &'a Reading,
    pub answers: Vec<Answer<'a>>,
    /// The usual classes, for a text that asks nothing.
    pub overview: Option<Survey<'a>>,
}

/// One question of the text, answered or refused.
pub struct Answer<'a> {
    pub question: &'a Question,
    /// «Task 19».
    pub title: Text,
    /// What each reading of the question comes to.
    pub findings: Result<Vec<Finding<'a>>, Refusal>,
}

/// What one reading of a question comes to.
pub struct Finding<'a> {
    pub meaning: &'a Meaning,
    /// In the order that the text asks for. For one start, the number of the winner's moves.
    pub values: Vec<i64>,
    pub proof: Proof<'a>,
}

/// The analysis behind a finding, from which it is explained.
pub enum Proof<'a> {
    Survey(Survey<'a>),
    Strategy(Box<Strategy<'a>>),
}

impl<'a> Solution<'a> {
    /// With `wants_usual_classes`, those of the reading's own game are worked out too.
    pub fn of(
        reading: &'a Reading,
        wants_usual_classes: bool,
        work: &Work,
    ) -> Result<Solution<'a>, Refusal> {
        let mut answers = Vec::new();
        for (question, title) in reading.questions.iter().zip(titles(&reading.questions)) {
            let find = |meaning| {
                Finding::of(
                    meaning,
                    wants_usual_classes && *meaning == reading.game,
                    work,
                )
            };
            let findings = match &question.meanings {
                Ok(meanings) => meanings.iter().map(find).collect(),
                Err(doubt) => Err(doubt.clone().into()),
            };
            answers.push(Answer {
                question,
                title,
                findings,
            });
        }
        let overview = answers
            .is_empty()
            .then(|| Survey::of(&reading.game.task, true, work))
            .transpose()?;
        Ok(Solution {
            reading,
            answers,
            overview,
        })
    }

    /// The findings that are answers, and so are explained and drawn.
    pub fn settled(&self) -> impl Iterator<Item = &Finding<'a>> {
        self.answers.iter().filter_map(Answer::settled)
    }

    /// Whether there is anything to explain or draw.
    pub fn has_an_answer(&self) -> bool {
        self.settled().next().is_some() || self.overview.is_some()
    }

    /// The survey of the reading's own game, which has the usual classes if they were wanted.
    pub fn survey(&self) -> Option<&Survey<'a>> {
        let findings = self
            .answers
            .iter()
            .flat_map(|answer| answer.findings.iter().flatten());
        let of_the_game = findings
            .filter(|finding| *finding.meaning == self.reading.game)
            .find_map(Finding::survey);
        self.overview.as_ref().or(of_the_game)
    }

    pub fn warnings(&self) -> Vec<Text> {
        let of_answers = self.answers.iter().flat_map(|answer| {
            let warnings = answer
                .settled()
                .into_iter()
                .flat_map(|finding| [answer.agreement(), finding.broken_promise()]);
            warnings.flatten().map(|warning| {
                text!(
                    "{title}: {warning}",
                    "{title}: {warning}",
                    title = answer.title,
                    warning
                )
            })
        });
        self.reading
            .warnings
            .iter()
            .cloned()
            .chain(of_answers)
            .collect()
    }

    /// Why some questions have no one answer.
    pub fn fault(&self) -> Option<Refusal> {
        let faults: Vec<_> = self.answers.iter().filter_map(Answer::fault).collect();
        if faults.is_empty() {
            return None;
        }
        // The kind and the parameter are those of the first question that was refused.
        let reason = Text::join(faults, "\n");
        Some(
            match self
                .answers
                .iter()
                .find_map(|answer| answer.findings.as_ref().err())
            {
                Some(first) => Refusal {
                    reason,
                    line: None,
                    ..first.clone()
                },
                None => reason.into(),
            },
        )
    }
}

/// The text's own labels, or else the places among the questions.
fn titles(questions: &[Question]) -> Vec<Text> {
    let label_of = |at: usize| {
        questions[at]
            .label
            .clone()
            .filter(|label| (1..=27).contains(&label.number))
    };
    let is_before_20 = questions.len() > 1 && label_of(1).is_some_and(|label| label.number == 20);
    let mut titles: Vec<Text> = Vec::new();
    let mut is_in_parts = false;
    for at in 0..questions.len() {
        let place = at + 1;
        let title = match label_of(at).map(|label| (label.number, label.written)) {
            Some((19.., number)) => text!("Task {number}", "Задание {number}"),
            Some((_, number)) => text!("Question {number}", "Вопрос {number}"),
            None if at == 0 && is_before_20 => text!("Task 19", "Задание 19"),
            // «Задание 1: а) …, б) …».
            None if is_in_parts => titles[at - 1].clone(),
            None => text!("Question {place}", "Вопрос {place}"),
        };
        is_in_parts |= label_of(at).is_some()
            && (place..questions.len()).any(|later| label_of(later).is_some());
        titles.push(title);
    }
    titles
}

impl<'a> Answer<'a> {
    /// The answer, if every reading gives the same.
    pub fn settled(&self) -> Option<&Finding<'a>> {
        let findings = self.findings.as_ref().ok()?;
        let outcome = |finding: &Finding| (finding.values.clone(), finding.winner());
        findings.first().filter(|first| {
            findings
                .iter()
                .all(|other| outcome(other) == outcome(first))
        })
    }

    fn agreement(&self) -> Option<Text> {
        let count = self.findings.as_ref().map_or(0, Vec::len);
        (count > 1).then(|| {
            text!(
                "the text can be read in {count} ways, which all give this answer",
                "текст можно понять по-разному (прочтений: {count}), но ответ один и тот же"
            )
        })
    }

    fn fault(&self) -> Option<Text> {
        let mut fault = match &self.findings {
            Err(refusal) => refusal.reason.clone(),
            Ok(_) if self.settled().is_some() => return None,
            Ok(findings) => {
                let count = findings.len();
                text!(
                    "the text can be read in {count} ways, with different answers; \
                     choose the one that is meant",
                    "текст можно понять по-разному (прочтений: {count}), и ответы разные; \
                     выберите нужное прочтение"
                )
            }
        };
        if self.question.meanings.is_ok()
            && let Some(source) = &self.question.source
        {
            fault.line(source.shown());
        }
        Some(text!(
            "{title}: {fault}",
            "{title}: {fault}",
            title = self.title,
            fault
        ))
    }
}

impl<'a> Finding<'a> {
    fn of(
        meaning: &'a Meaning,
        wants_usual_classes: bool,
        work: &Work,
    ) -> Result<Finding<'a>, Refusal> {
        let task = &meaning.task;
        if meaning.sought == Sought::Winner {
            let strategy = Strategy::solve(&task.rules, task.position()?, task.budget, work)?;
            let values = Vec::from_iter(strategy.length.map(|plies| i64::from(plies.div_ceil(2))));
            return Ok(Finding {
                meaning,
                values,
                proof: Proof::Strategy(Box::new(strategy)),
            });
        }
        let survey = Survey::of(task, wants_usual_classes, work)?;
        let mut values = survey.answers[0].values.clone();
        if matches!(
            meaning.sought,
            Sought::Values {
                is_descending: true,
                ..
            }
        ) {
            values.reverse();
        }
        Ok(Finding {
            meaning,
            values,
            proof: Proof::Survey(survey),
        })
    }

    pub fn survey(&self) -> Option<&Survey<'a>> {
        if let Proof::Survey(survey) = &self.proof {
            Some(survey)
        } else {
            None
        }
    }

    /// For one start that is no draw: 0 if the first player wins, and 1 if the second does.
    pub fn winner(&self) -> Option<usize> {
        let Proof::Strategy(strategy) = &self.proof else {
            return None;
        };
        strategy.length.map(|plies| usize::from(plies % 2 == 0))
    }

    /// A warning if there are not as many values as the text says.
    fn broken_promise(&self) -> Option<Text> {
        let Sought::Values { promised, .. } = self.meaning.sought else {
            return None;
        };
        let found = self.survey()?.answers[0].class_size;
        let pick = self.meaning.task.asks[0].pick;
        let is_broken = |count| {
            found < count || found > count && !matches!(pick, Pick::Least(_) | Pick::Greatest(_))
        };
        match promised {
            Some(count) => is_broken(count).then(|| {
                text!(
                    "the number of values is {found}, where the text expects {count}; \
                     check the rules",
                    "подходящих значений {found}, а по условию их {count}; проверьте правила"
                )
            }),
            None => (found == 0 && pick != Pick::Count).then(|| {
                text!(
                    "no value fits; check the rules",
                    "подходящих значений нет; проверьте правила"
                )
            }),
        }
    }
}
