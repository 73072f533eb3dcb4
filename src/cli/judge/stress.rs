//! `judge stress`: random inputs until a program fails, and then the smallest such input.

use std::ffi::OsString;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{Conditions, Named, report};
use crate::cli::help::examples;
use crate::cli::meter::Meter;
use crate::cli::{Globals, seed_or_drawn};
use crate::ground::{Refusal, Text, Work, help, quote, whole_number};
use crate::judge::{Finding, Stress, stress};

const MAX_TRIALS: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = examples(&["olymp judge stress gray --trials 20 -- olymp solve gray"]))]
pub struct StressCommand {
    #[command(flatten)]
    named: Named,
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = trials, help = help(
        "How many random inputs to try, from small to large",
        "Сколько случайных тестов перебрать, от малых к большим",
    ))]
    trials: u64,
    #[arg(long, value_name = "S", help = help(
        "The same seed tries the same inputs",
        "С тем же зерном будут те же тесты",
    ))]
    seed: Option<u64>,
    #[command(flatten)]
    conditions: Conditions,
    #[arg(last = true, required = true, value_name = help("COMMAND", "КОМАНДА"), help = help(
        "The program and its arguments, after --; no shell reads them",
        "Программа и её аргументы, после --; оболочка их не разбирает",
    ))]
    command: Vec<OsString>,
}

fn trials(given: &str) -> Result<u64, Refusal> {
    let count = given
        .parse()
        .ok()
        .filter(|count| (1..=MAX_TRIALS).contains(count));
    count.ok_or_else(|| Refusal::expected(whole_number(1, MAX_TRIALS), quote(given)))
}

impl StressCommand {
    /// Returns 1 if an input was found that the program gets wrong.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let problem = self.named.problem;
        let seed = seed_or_drawn(self.seed);
        let program = super::program(&self.command)?;
        let mut runner = self.conditions.runner(problem)?;
        let meter = Arc::new(Meter::new(globals.lang(), true));
        let shown = meter.clone();
        let work = Work::new(1, move |done, total| shown.update(done, Some(total)));
        let found = stress(problem, seed, self.trials, &work, |test| {
            runner.run(&program, test)
        });
        meter.clear();
        let found = found?;
        let (record, account) = match &found {
            Stress::Failed(finding) => failure_report(finding, seed),
            Stress::Passed { trials } => success_report(*trials, seed),
        };
        if globals.json {
            super::print(record)?;
        } else {
            super::print(account.get(globals.lang()))?;
        }
        Ok(matches!(found, Stress::Failed(_)).into())
    }
}

/// A finding as JSON and in words.
fn failure_report(finding: &Finding, seed: u64) -> (Value, Text) {
    let Finding {
        test,
        outcome,
        trial,
    } = finding;
    let record = json!({
                    "input": test.input,
                    "expected": test.solved.to_string(),
                    "got": report::clipped(&outcome.output),
                    "verdict": outcome.verdict,
                    "reason": outcome.reason.as_ref().map(Text::en),
                    "trials": trial,
                    "seed": seed,
    });
    let account = text!(
        "Input {trial} of --seed {seed} failed; here it is, made smaller.\n\n{failure}",
        "Ошибка на тесте {trial} при --seed {seed}; вот он после упрощения.\n\n{failure}",
        failure = report::failure(test, outcome)
    );
    (record, account)
}

/// A search that found nothing, as JSON and in words.
fn success_report(tried: u64, seed: u64) -> (Value, Text) {
    let record = json!({
        "input": null,
        "expected": null,
        "got": null,
        "verdict": "OK",
        "trials": tried,
        "seed": seed,
    });
    let account = text!(
        "No failure in {tried} inputs of --seed {seed}. That is no proof; --trials tries more.",
        "Проверено тестов: {tried} (--seed {seed}), ошибок нет. Это не доказательство; \
         --trials добавит тестов."
    );
    (record, account)
}
