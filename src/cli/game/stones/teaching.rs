//! `olymp game stones --code` and `--check`.

use serde::{Deserialize, Serialize};

use crate::ground::{Refusal, Text, help};
use crate::stones::{Marking, Outcome};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    Python,
}

#[derive(Default, PartialEq, clap::Args, Deserialize, Serialize)]
#[serde(default)]
#[command(next_help_heading = help("Learning", "Обучение"))]
pub struct Teaching {
    #[arg(long, ignore_case = true, value_name = help("LANGUAGE", "ЯЗЫК"), help = help(
        "Print a short program that solves this task, to learn for the exam",
        "Напечатать короткую программу, которая решает эту задачу на экзамене",
    ))]
    code: Option<Language>,

    #[arg(long, allow_hyphen_values = true, value_name = help("ANSWERS", "ОТВЕТЫ"), help = help(
        "Mark your answers, and show why a wrong one fails: \"18 / 31 34 / 30\"",
        "Проверить ваши ответы и объяснить ошибки: \"18 / 31 34 / 30\"",
    ))]
    check: Option<String>,
}

/// What the flags of [`Teaching`] have asked for.
pub struct Taught {
    code: Option<Text>,
    marking: Option<Marking>,
}

impl Teaching {
    pub fn is_wanted(&self) -> bool {
        *self != Teaching::default()
    }

    pub fn about(&self, outcome: &Outcome) -> Result<Taught, Refusal> {
        Ok(Taught {
            marking: self
                .check
                .as_ref()
                .map(|it| outcome.check(it))
                .transpose()?,
            code: self.code.map(|_| outcome.program()).transpose()?,
        })
    }
}

impl Taught {
    /// The outcome's record with the keys of the program and the marks.
    pub fn record(&self, body: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a, T> {
            #[serde(flatten)]
            body: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            code: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            marks: Option<&'a [Option<bool>]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            remarks: Option<&'a str>,
        }
        Record {
            body,
            code: self.code.as_ref().map(|code| format!("{}\n", code.en())),
            marks: self.marking.as_ref().map(Marking::marks),
            remarks: self.marking.as_ref().map(|it| it.report().en()),
        }
    }

    /// What is printed in place of the answers. Beside a program all else is a comment, so that the
    /// output runs as it is.
    pub fn words(&self, outcome: &Outcome, label: Option<Text>, explanation: Option<Text>) -> Text {
        let mut paragraphs = Vec::from_iter(label);
        if let Some(marking) = &self.marking {
            paragraphs.extend([outcome.game(), marking.report().clone()]);
        }
        paragraphs.extend(explanation);
        let words = Text::join(paragraphs, "\n\n");
        let Some(code) = &self.code else {
            return words;
        };
        let comments = |words: &str| words.lines().map(|line| format!("# {line}\n")).collect();
        Text::join(
            [
                Text::new(comments(words.en()), comments(words.ru())),
                code.clone(),
            ],
            "",
        )
    }
}
