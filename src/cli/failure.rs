//! From an error to its message and exit code.

use std::io::{self, ErrorKind, Write};

pub use crate::disk::cause;
use crate::ground::{Lang, Refusal, RefusalKind, Text, printable};

const OTHER_FAILURE: u8 = 1;
const BAD_INPUT: u8 = 2;

/// An error as the command line tells it: with its exit code, and the line of the input if it has
/// one.
#[derive(Clone, Debug)]
pub struct Failure {
    pub code: u8,
    pub line: Option<usize>,
    pub reason: Text,
}

impl Failure {
    /// A failure that is not the input's fault.
    pub fn other(reason: Text) -> Failure {
        Failure {
            code: OTHER_FAILURE,
            line: None,
            reason,
        }
    }

    /// Sorts any error into bad input and other failures.
    pub fn of(error: &anyhow::Error) -> Failure {
        if let Some(refusal) = error.downcast_ref::<Refusal>() {
            Failure {
                code: match refusal.kind() {
                    RefusalKind::System => OTHER_FAILURE,
                    _ => BAD_INPUT,
                },
                line: refusal.line,
                reason: refusal.reason.clone(),
            }
        } else if let Some(failure) = error.downcast_ref::<Failure>() {
            failure.clone()
        } else if let Some(error) = error.downcast_ref() {
            Failure::other(text!(
                "cannot print: {why}",
                "не удаётся вывести результат: {why}",
                why = cause(error)
            ))
        } else {
            Failure::other(Text::same(format!("{error:#}")))
        }
    }

    /// The reason, after the place where there is one: `a.txt:3: expected …`.
    pub fn located(&self, source: Option<&str>) -> Text {
        let Some(source) = source.map(printable) else {
            return self.reason.clone();
        };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        text!(
            "{source}{line}: {reason}",
            "{source}{line}: {reason}",
            reason = self.reason
        )
    }

    pub fn message(&self, source: Option<&str>) -> Text {
        text!(
            "error: {what}",
            "ошибка: {what}",
            what = self.located(source)
        )
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason.en())
    }
}

impl std::error::Error for Failure {}

/// Prints a line on stderr. If that fails too, there is no one left to tell.
pub fn tell(message: &Text, lang: Lang) {
    let _ = io::stderr().write_all(format!("{}\n", message.get(lang)).as_bytes());
}

/// Takes a closed pipe for success, so that work which has other results than its output goes on.
pub fn unless_the_pipe_closed(printed: io::Result<()>) -> io::Result<()> {
    match printed {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Tells of the error that ends the run, and returns the exit code. A closed pipe is no error.
pub fn report(error: &anyhow::Error, lang: Lang) -> u8 {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return 0;
    }
    let failure = Failure::of(error);
    tell(&failure.message(None), lang);
    failure.code
}
