//! `judge stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;

use serde_json::json;

use super::{Conditions, Named, report};
use crate::cli::help::examples;
use crate::cli::meter::Meter;
use crate::cli::{Globals, seed_or_drawn};
use crate::ground::{Refusal, Text, Work, help, quote, whole_number};
use crate::judge::{Finding, stress};

const MAX_TRIALS: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = examples(&["olymp judge stress gray --trials 20 -- olymp solve gray"]))]
pub struct Stress {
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

impl Stress {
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
        let (record, account) = match &found.as_ref().map_err(Clone::clone)? {
            Ok(Finding {
                test,
                outcome,
                trial,
            }) => (
                json!({
                    "input": test.input,
                    "expected": test.solved.to_string(),
                    "got": report::clipped(&outcome.output),
                    "verdict": outcome.verdict,
                    "reason": outcome.reason.as_ref().map(Text::en),
                    "trials": trial,
                    "seed": seed,
                }),
                text!(
                    "Input {trial} of --seed {seed} failed; here it is, made smaller.\n\n{it}",
                    "Ошибка на тесте {trial} при --seed {seed}; вот он после упрощения.\n\n{it}",
                    it = report::failure(test, outcome)
                ),
            ),
            Err(tried) => (
                json!({ "input": null, "expected": null, "got": null, "verdict": "OK", "trials": tried, "seed": seed }),
                text!(
                    "No failure in {tried} inputs of --seed {seed}. That is no proof; \
                     --trials tries more.",
                    "Проверено тестов: {tried} (--seed {seed}), ошибок нет. \
                     Это не доказательство; --trials добавит тестов."
                ),
            ),
        };
        writeln!(
            io::stdout(),
            "{}",
            if globals.json {
                record.to_string()
            } else {
                account.get(globals.lang()).into()
            }
        )?;
        Ok(found?.is_ok().into())
    }
}
