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

const WRONG_ANSWER: u8 = 1;
const BADLY_FORMED: u8 = 2;
/// The exit code when the input, the jury's answer or the arguments are at fault.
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

/// What the checker has to say.
struct Ruling {
    exit_code: u8,
    /// The verdict's code, or `FAIL` for the jury's fault.
    verdict: &'static str,
    name: Text,
    reason: Option<Text>,
}

impl Ruling {
    fn of(verdict: Verdict, reason: Option<Text>) -> Ruling {
        let exit_code = match verdict {
            Verdict::Ok => 0,
            Verdict::WrongAnswer => WRONG_ANSWER,
            _ => BADLY_FORMED,
        };
        Ruling {
            exit_code,
            verdict: verdict.code(),
            name: verdict.name(),
            reason,
        }
    }
}

impl Check {
    /// Returns the exit code. No failure may pass for a verdict, so none is left to the caller.
    pub fn run(self, globals: &Globals) -> u8 {
        let Ruling {
            exit_code,
            verdict,
            name,
            reason,
        } = match self.fault(globals) {
            Ok(None) => Ruling::of(Verdict::Ok, None),
            Ok(Some((verdict, reason))) => Ruling::of(verdict, Some(reason)),
            Err(refusal) => Ruling {
                exit_code: JURY_FAULT,
                verdict: "FAIL",
                name: text!("the jury's fault", "ошибка жюри"),
                reason: Some(refusal.reason),
            },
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
        } else if exit_code == 0 {
            let _ = writeln!(std::io::stdout(), "{}", name.get(globals.lang()));
        }
        exit_code
    }

    /// What is wrong with the output, if anything. A refusal is the jury's fault.
    fn fault(&self, globals: &Globals) -> Result<Option<(Verdict, Text)>, Refusal> {
        let test = folder::test(
            self.named.problem,
            &self.input,
            self.answer.as_deref(),
            globals.encoding(),
        )?;
        let checked = files::read(&self.output, globals.encoding(), |output| {
            Ok(test.solved.check(output))
        });
        Ok(match checked {
            Ok(checked) => checked.err().map(Verdict::of_rejection),
            Err(unreadable) => Some((Verdict::Presentation, unreadable.reason)),
        })
    }
}
