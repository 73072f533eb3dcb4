//! `judge check`, with the arguments and the exit codes of a testlib checker.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Named, folder};
use crate::cli::failure::{Failure, tell};
use crate::cli::help::examples;
use crate::cli::{Globals, files};
use crate::ground::{Lang, Refusal, Text, help};
use crate::judge::Verdict;

const WRONG_ANSWER: u8 = 1;
const BADLY_FORMED: u8 = 2;
/// The exit code when the input, the jury's answer or the arguments are at fault.
pub const JURY_FAULT: u8 = 3;
/// testlib's name for each exit code.
const OUTCOMES: [&str; 4] = ["accepted", "wrong-answer", "presentation-error", "fail"];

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
    #[arg(value_name = help("REPORT", "ОТЧЁТ"), help = help(
        "A file to write the checker's message to",
        "Файл, в который записать сообщение чекера",
    ))]
    report: Option<PathBuf>,
    #[arg(
        value_name = "-appes",
        allow_hyphen_values = true,
        hide_possible_values = true
    )]
    #[arg(value_parser = ["-appes", "-APPES"], help = help(
        "Write that file as XML",
        "Записать этот файл в XML",
    ))]
    appes: Option<String>,
    #[arg(long, value_name = help("NAME", "ИМЯ"), help = help(
        "The test's set, which changes nothing for the ten problems",
        "Набор тестов; для десяти задач он ни на что не влияет",
    ))]
    testset: Option<String>,
    #[arg(long, value_name = help("NAME", "ИМЯ"), help = help(
        "The test's group, which changes nothing either",
        "Группа теста; она тоже ни на что не влияет",
    ))]
    group: Option<String>,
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
    fn jurys_fault(reason: Text) -> Ruling {
        Ruling {
            exit_code: JURY_FAULT,
            verdict: "FAIL",
            name: text!("the jury's fault", "ошибка жюри"),
            reason: Some(reason),
        }
    }

    /// The report as testlib writes it: its message, alone or in XML.
    fn report(&self, is_xml: bool, lang: Lang) -> String {
        let message = self.reason.as_ref().unwrap_or(&self.name).get(lang);
        if !is_xml {
            return message.into();
        }
        let outcome = OUTCOMES[usize::from(self.exit_code)];
        let message = quick_xml::escape::escape(message);
        format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{message}</result>\n"
        )
    }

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
        let mut ruling = match self.fault(globals) {
            Ok(None) => Ruling::of(Verdict::Ok, None),
            Ok(Some((verdict, reason))) => Ruling::of(verdict, Some(reason)),
            Err(refusal) => Ruling::jurys_fault(refusal.reason),
        };
        if let Err(error) = self.write_report(&ruling, globals) {
            ruling = Ruling::jurys_fault(Failure::of(&error).reason);
        }
        let Ruling {
            exit_code,
            verdict,
            name,
            reason,
        } = ruling;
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

    fn write_report(&self, ruling: &Ruling, globals: &Globals) -> anyhow::Result<()> {
        let Some(path) = &self.report else {
            return Ok(());
        };
        for other in [&self.input, &self.output].into_iter().chain(&self.answer) {
            files::keep_apart(path, other)?;
        }
        let report = ruling.report(self.appes.is_some(), globals.lang());
        Ok(files::write_atomically(path, |file| {
            file.write_all(report.as_bytes())
        })?)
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
