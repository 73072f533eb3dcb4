//! `olymp game stones --generate`.

use std::io::{BufWriter, Write};

use crate::cli::Globals;
use crate::cli::batch::Batch;
use crate::ground::{Refusal, Text, Work, help, whole_number};
use crate::stones::{MAX_TASKS, exercises};

#[derive(clap::Args)]
#[command(next_help_heading = help("New tasks", "Новые задачи"))]
pub struct Generate {
    #[arg(long, value_name = "N", help = help(
        "Write N new tasks in Russian, with their key",
        "Составить N новых задач с ответами",
    ))]
    generate: Option<u64>,

    #[arg(long, value_name = "S", help = help(
        "The same seed gives the same tasks, or the same play",
        "При одном и том же S задачи и игра компьютера одинаковы",
    ))]
    pub seed: Option<u64>,
}

impl Generate {
    pub fn is_wanted(&self) -> bool {
        self.generate.is_some()
    }

    pub fn run(&self, batch: &Batch, globals: &Globals) -> anyhow::Result<u8> {
        let count = self.generate.ok_or_else(|| {
            Refusal::from(text!(
                "--seed needs --generate or --play",
                "для --seed нужен --generate или --play"
            ))
        })?;
        if !(1..=MAX_TASKS).contains(&count) {
            return Err(
                Refusal::expected(whole_number(1, MAX_TASKS), Text::same(count))
                    .in_parameter("generate")
                    .into(),
            );
        }
        if batch.is_sharded() && self.seed.is_none() {
            return Err(
                Refusal::from(text!("--shard needs --seed", "для --shard нужен --seed")).into(),
            );
        }
        let seed = crate::cli::seed_or_drawn(self.seed);
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut key = text!("Answers (--seed {seed})", "Ответы (--seed {seed})");
        let work = Work::unwatched(1);
        let numbered = (1..=count).zip(exercises(seed));
        for (number, exercise) in numbered.filter(|(number, _)| batch.takes(number - 1)) {
            let explanation = globals
                .explain
                .then(|| exercise.explanation(&work))
                .transpose()?;
            if globals.json {
                let record = exercise.record(seed, number);
                crate::ground::json::Origin::default().write(
                    &mut out,
                    &record,
                    explanation.as_ref().map(Text::en),
                )?;
                continue;
            }
            writeln!(out, "Вариант {number}\n{}\n", exercise.statement)?;
            key.line(exercise.key(number));
            if let Some(explanation) = explanation {
                key.paragraph(text!("{explanation}\n", "{explanation}\n", explanation));
            }
        }
        if !globals.json {
            writeln!(out, "{}", key.get(globals.lang()))?;
        }
        out.flush()?;
        Ok(0)
    }
}
