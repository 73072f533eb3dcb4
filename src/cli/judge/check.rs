//! `judge check`, with the arguments and the exit codes of a testlib checker.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Named, folder};
use crate::cli::failure::tell;
use crate::cli::help::examples;
use crate::cli::{Globals, files};
use crate::ground::{Refusal, Text, help};
use crate::judge::Verdict;

pub const JURY_FAULT: u8 = 3;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "echo 4 > in; echo 0202 > out; olymp judge check introspective in out",
]))]
pub struct Check {
    #[command(flatten)]
    named: Named,
    #[arg(value_name = help("INPUT", "ВВОД"), help = help(
        "The test's input",
        "Входные данные теста",
    ))]
    input: PathBuf,
    #[arg(value_name = help("OUTPUT", "ВЫВОД"), help = help(
        "What the program printed. The exit code is 0 if it is right, 1 if wrong, 2 \
         if badly formed",
        "Что вывела программа. Код возврата: 0 — верно, 1 — неверно, 2 — не тот формат",
    ))]
    output: PathBuf,
    #[arg(value_name = help("ANSWER", "ОТВЕТ"), help = help(
        "The jury's answer. If it or the input is at fault, the exit code is 3",
        "Ответ жюри. Если ошибка в нём или во входных данных, код возврата — 3",
    ))]
    answer: Option<PathBuf>,
}

impl Check {
    /// No failure may pass for a verdict, so none is left to the caller.
    pub fn run(self, globals: &Globals) -> u8 {
        let (code, verdict, name, reason) = match self.fault(globals) {
            Ok(None) => (0, Verdict::Ok.code(), Verdict::Ok.name(), None),
            Ok(Some((verdict, reason))) => (
                if verdict == Verdict::WrongAnswer {
                    1
                } else {
                    2
                },
                verdict.code(),
                verdict.name(),
                Some(reason),
            ),
            Err(refusal) => (
                JURY_FAULT,
                "FAIL",
                text!("the jury's fault", "ошибка жюри"),
                Some(refusal.reason),
            ),
        };
        if let Some(reason) = &reason {
            tell(
                &text!("{name}: {reason}", "{name}: {reason}", name, reason),
                globals.lang(),
            );
        }
        if globals.json {
            let _ = writeln!(
                std::io::stdout(),
                "{}",
                json!({ "verdict": verdict, "reason": reason.as_ref().map(Text::en) })
            );
        } else if code == 0 {
            let _ = writeln!(std::io::stdout(), "{}", name.get(globals.lang()));
        }
        code
    }

    fn fault(&self, globals: &Globals) -> Result<Option<(Verdict, Text)>, Refusal> {
        let test = folder::test(
            self.named.problem,
            &self.input,
            self.answer.as_deref(),
            globals.encoding(),
        )?;
        Ok(
            match files::read(&self.output, globals.encoding(), |output| {
                Ok(test.solved.check(output))
            }) {
                Ok(checked) => checked.err().map(Verdict::of_rejection),
                Err(unreadable) => Some((Verdict::Presentation, unreadable.reason)),
            },
        )
    }
}
