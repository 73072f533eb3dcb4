//! A checker or an interactor that is a program: how it is called, and what its ending means.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{MAIN_SEPARATOR_STR, Path};

use super::Ruling;
use crate::ground::{Text, excerpt, quote};
use crate::judge::process::Usage;
use crate::judge::{Role, Source, Test, Tool, Verdict};

const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_WRONG: i32 = 43;
/// A crash ends many languages with the exit code of a verdict. These words tell it from one.
const CRASH_NOTICES: [&str; 10] = [
    "Traceback (most recent call last)",
    "SyntaxError: ",
    "Exception in thread",
    "Could not find or load main class",
    "Main method not found",
    "\nNode.js v",
    " at $0",
    "syntax error near",
    "syntax error: unexpected",
    ": command not found",
];
/// The exceptions of an interactor whose program has stopped talking.
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
/// How testlib starts its messages, which the verdict makes needless.
const TESTLIB_OPENINGS: [&str; 3] = ["wrong answer ", "wrong output format ", "FAIL "];
/// The most characters of a message that a reason quotes.
const MESSAGE_SHOWN: usize = 200;
/// The most bytes that are read of a file of feedback.
const FEEDBACK_READ: u64 = 1 << 16;

pub struct Arbiter {
    pub tool: Tool,
    pub protocol: Protocol,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// It is given the input, the output and the answer, and exits with 0, 1 or 2.
    Testlib(Points),
    /// It is given the input, the answer and a folder for feedback, reads the output on stdin, and
    /// exits with 42 or 43. If it `is_capped`, it may not give a test more than it is worth.
    Kattis { is_capped: bool },
}

/// What the points of a testlib checker mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Points {
    /// The problem has no points, so they can mean nothing.
    Meaningless,
    Score,
    Percent,
}

/// The files that an arbiter is given.
pub struct Papers<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: &'a Path,
    /// The arbiter's working folder.
    pub feedback: &'a Path,
}

impl Arbiter {
    /// A checker or an interactor with testlib's arguments, for a problem without points.
    pub fn testlib(role: Role, source: Source) -> Arbiter {
        Arbiter {
            tool: Tool::new(role, source),
            protocol: Protocol::Testlib(Points::Meaningless),
        }
    }

    /// The exit code with which it accepts.
    pub fn accepting(&self) -> i32 {
        match self.protocol {
            Protocol::Testlib(_) => 0,
            Protocol::Kattis { .. } => KATTIS_ACCEPTED,
        }
    }

    pub fn arguments(&self, papers: &Papers, test: &Test) -> Vec<OsString> {
        let mut feedback = papers.feedback.as_os_str().to_owned();
        feedback.push(MAIN_SEPARATOR_STR);
        let files = match self.protocol {
            Protocol::Testlib(_) => [papers.input, papers.output, papers.answer],
            Protocol::Kattis { .. } => [papers.input, papers.answer, Path::new(&feedback)],
        };
        let more = test.checker_arguments.of(self.tool.short_name());
        let files = files.into_iter().map(OsString::from);
        files.chain(more.into_iter().map(OsString::from)).collect()
    }

    /// What its ending says of the program.
    pub fn ruling(&self, usage: &Usage, feedback: &Path, test: &Test) -> Ruling {
        let ruling = match (usage.excess(self.tool.limits), self.protocol) {
            (Some(_), _) => None,
            (_, Protocol::Testlib(points)) => self.testlib_ruling(usage, points, test),
            (_, Protocol::Kattis { is_capped }) => {
                self.kattis_ruling(usage, feedback, test.worth, is_capped)
            }
        };
        ruling.unwrap_or_else(|| {
            let reason = self.tool.fault(usage).unwrap_or_else(|| {
                self.tool.blamed(&text!(
                    "it ended with exit code 0, and not {KATTIS_ACCEPTED} or {KATTIS_WRONG}",
                    "код возврата 0, а не {KATTIS_ACCEPTED} или {KATTIS_WRONG}"
                ))
            });
            Ruling::rejected((Verdict::JuryError, reason))
        })
    }

    fn failure(&self, reason: &Text) -> Ruling {
        Ruling::rejected((Verdict::JuryError, self.tool.blamed(reason)))
    }

    /// A verdict with the arbiter's own message for its reason.
    fn quoting(&self, verdict: Verdict, message: &str) -> Ruling {
        let said = message.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut openings = TESTLIB_OPENINGS.iter();
        let said = openings
            .find_map(|opening| said.strip_prefix(opening))
            .unwrap_or(&said);
        let reason = match said {
            "" => text!(
                "{title} does not accept it",
                "{title} не принимает ответ",
                title = self.tool.title()
            ),
            _ => Text::same(excerpt(said, MESSAGE_SHOWN)),
        };
        Ruling {
            message: message.into(),
            ..Ruling::rejected((verdict, reason))
        }
    }

    /// `None` means that it has crashed.
    fn testlib_ruling(&self, usage: &Usage, points: Points, test: &Test) -> Option<Ruling> {
        let said = usage.stderr.trim();
        let says = |notices: &[&str]| notices.iter().any(|notice| said.contains(notice));
        if said.starts_with("partially correct") {
            return Some(self.failure(&text!(
                "it answers with _pc, whose scale each judge sets for itself; use quitp",
                "он отвечает через _pc, а шкала для этого у каждой системы своя; используйте quitp"
            )));
        }
        Some(match usage.exit_code? {
            0 => Ruling::accepted(),
            1 if self.tool.role == Role::Interactor && says(&END_OF_INPUT) => {
                let reason = text!(
                    "it ended while the interactor was still waiting for it",
                    "программа завершилась, когда интерактор ещё ждал её ответа"
                );
                Ruling::rejected((Verdict::WrongAnswer, reason))
            }
            _ if says(&CRASH_NOTICES) => return None,
            1 => self.quoting(Verdict::WrongAnswer, said),
            2 | 4 | 8 => self.quoting(Verdict::Presentation, said),
            7 => self.partial_ruling(said, points, test),
            _ => return None,
        })
    }

    /// The ruling for testlib's `quitp`, whose message is `points 12.5 …`.
    fn partial_ruling(&self, said: &str, meaning: Points, test: &Test) -> Ruling {
        let given = said.split_whitespace().nth(1).and_then(score);
        let (points, share) = match (given, meaning) {
            (Some(given), Points::Percent) => (test.worth * given / 100.0, given / 100.0),
            (Some(given), Points::Score) if test.worth > 0.0 => (given, given / test.worth),
            (Some(given), Points::Score) => (given, 1.0),
            (None, _) => return self.failure(&not_a_score(said)),
            (_, Points::Meaningless) => {
                return self.failure(&text!(
                    "it gives points, and these tests have none",
                    "он ставит баллы, а у этих тестов баллов нет"
                ));
            }
        };
        let ruling = match share {
            1.0.. => Ruling::accepted(),
            0.0 => self.quoting(Verdict::WrongAnswer, said),
            _ => self.quoting(Verdict::Partial, said),
        };
        Ruling {
            points: Some(points),
            ..ruling
        }
    }

    /// `None` means that it has crashed.
    fn kattis_ruling(
        &self,
        usage: &Usage,
        feedback: &Path,
        worth: f64,
        is_capped: bool,
    ) -> Option<Ruling> {
        let read = |name: &str| {
            let mut bytes = Vec::new();
            let file = File::open(feedback.join(name)).ok()?;
            file.take(FEEDBACK_READ).read_to_end(&mut bytes).ok()?;
            Some(String::from_utf8_lossy(&bytes).trim().to_owned())
        };
        let message = read("judgemessage.txt").or_else(|| read("teammessage.txt"));
        let message = message.unwrap_or_else(|| usage.stderr.clone());
        match usage.exit_code? {
            KATTIS_ACCEPTED => {}
            KATTIS_WRONG => return Some(self.quoting(Verdict::WrongAnswer, &message)),
            _ => return None,
        }
        let written = match (read("score.txt"), read("score_multiplier.txt")) {
            (Some(text), _) => Some((text, 1.0)),
            (_, Some(text)) => Some((text, worth)),
            _ => None,
        };
        let points = match written {
            Some((text, unit)) => match score(&text).map(|number| number * unit) {
                Some(points) if points.is_finite() && !(is_capped && points > worth) => {
                    Some(points)
                }
                _ => return Some(self.failure(&not_a_score(&text))),
            },
            None if worth.is_infinite() && read("nextpass.in").is_none() => {
                return Some(
                    self.failure(&text!("it wrote no score.txt", "он не записал score.txt")),
                );
            }
            None => None,
        };
        Some(Ruling {
            points,
            message,
            ..Ruling::accepted()
        })
    }
}

fn score(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn not_a_score(said: &str) -> Text {
    text!(
        "{said} is not a score that this test can have",
        "{said} — не тот балл, который возможен за этот тест",
        said = quote(said)
    )
}
