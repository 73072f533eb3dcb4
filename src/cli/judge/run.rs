//! `judge run`: one program on a set of tests.

use std::ffi::OsString;
use std::path::PathBuf;

use serde_json::json;

use super::class::Class;
use super::{Conditions, Named, folder, report};
use crate::cli::Globals;
use crate::cli::help::examples;
use crate::ground::{Text, help, printable};
use crate::judge::{Outcome, Score, Test, Verdict, built_in};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "echo 'k = int(input()); print(chr(96 + (k & -k).bit_length()))' > gray.py",
    "olymp judge run gray -- python3 gray.py",
    "olymp judge run gray --solutions . --csv > marks.csv",
]))]
pub struct RunCommand {
    #[command(flatten)]
    named: Named,
    #[arg(long, value_name = help("DIR", "ПАПКА"), help = help(
        "Your own tests: NN.in with NN.ans or NN.out, or NN with NN.a",
        "Свои тесты: NN.in с NN.ans или NN.out либо NN с NN.a",
    ))]
    tests: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    #[arg(last = true, required_unless_present = "solutions", conflicts_with_all = [
        "solutions",
        "csv",
        "python",
        "cpp",
        "pascal",
    ])]
    #[arg(value_name = help("COMMAND", "КОМАНДА"), help = help(
        "The program and its arguments, after --; no shell reads them",
        "Программа и её аргументы, после --; оболочка их не разбирает",
    ))]
    command: Vec<OsString>,
    #[command(flatten)]
    class: Class,
}

impl RunCommand {
    /// Marks the program or the class. Returns 1 unless every test is passed.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let problem = self.named.problem;
        let tests = match &self.tests {
            Some(path) => folder::tests(problem, path, globals)?,
            None => built_in(problem)?,
        };
        if let Some(solutions) = &self.class.solutions {
            return self
                .class
                .mark(solutions, problem, &tests, &self.conditions, globals);
        }
        let program = super::program(&self.command)?;
        let mut runner = self.conditions.runner(problem)?;
        let say = |text: Text| super::print(text.get(globals.lang()));
        let width = tests
            .iter()
            .map(|test| test.name.chars().count())
            .fold("test".len(), usize::max);
        let mut passed = 0;
        let mut first_failure = None;
        for (index, test) in tests.iter().enumerate() {
            let outcome = runner.run(&program, test)?;
            if globals.json {
                super::print(record(test, &outcome, first_failure.is_none()))?;
            } else {
                if index == 0 {
                    say(report::heading(problem, runner.limits))?;
                    let gap = " ".repeat(width - "test".len());
                    say(text!(
                        "\ntest{gap}  verdict    time    memory",
                        "\nтест{gap}  вердикт   время    память"
                    ))?;
                }
                say(row(test, &outcome, width))?;
            }
            if outcome.verdict == Verdict::Ok {
                passed += 1;
            } else if first_failure.is_none() {
                first_failure = Some((test, outcome));
            }
        }
        let score = Score::new(problem, passed, tests.len());
        if globals.json {
            super::print(json!(score))?;
        } else {
            if let Some((test, outcome)) = first_failure {
                let name = printable(&test.name);
                say(text!(
                    "\nThe first failure is test {name}.\n{account}",
                    "\nПервая ошибка — в тесте {name}.\n{account}",
                    account = report::failure(test, &outcome)
                ))?;
            }
            say(summary(score))?;
        }
        Ok((!score.is_full()).into())
    }
}

fn summary(score: Score) -> Text {
    let Score {
        passed,
        total,
        score: marks,
        points,
        ..
    } = score;
    text!(
        "\nPassed {passed} of {total}. Score: {marks} of {points}.\n{marking}",
        "\nПройдено {passed} из {total}. Баллы: {marks} из {points}.\n{marking}",
        marking = report::marking(score)
    )
}

fn row(test: &Test, outcome: &Outcome, width: usize) -> Text {
    let name = printable(&test.name);
    let code = outcome.verdict.code();
    let seconds = outcome.usage.seconds;
    let memory = outcome.usage.memory_mb;
    let about = test.about.as_ref().map_or(Text::default(), |about| {
        text!("  {about}", "  {about}", about)
    });
    text!(
        "{name:width$}  {code}    {seconds:>7.3} s {memory:>6.1} MB{about}",
        "{name:width$}  {code}    {seconds:>7.3} с {memory:>6.1} МБ{about}",
        about
    )
}

/// A test's line of JSON. The first failure also has its input and its output.
fn record(test: &Test, outcome: &Outcome, is_first: bool) -> serde_json::Value {
    let [seconds, memory_mb] =
        [outcome.usage.seconds, outcome.usage.memory_mb].map(|amount| (amount * 1e3).round() / 1e3);
    let mut record = json!({
        "test": test.name,
        "verdict": outcome.verdict,
        "seconds": seconds,
        "memory_mb": memory_mb,
    });
    if let Some(reason) = &outcome.reason {
        record["reason"] = reason.en().into();
        if is_first {
            record["input"] = report::clipped(&test.input).into();
            record["got"] = report::clipped(&outcome.output).into();
        }
    }
    record
}
