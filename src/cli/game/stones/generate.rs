//! `olymp game stones --generate`.

use std::io::{BufWriter, Write};

use crate::cli::Globals;
use crate::cli::batch::Batch;
use crate::i18n::{Text, help, listed};
use crate::refusal::{Refusal, whole_number};
use crate::stones::{EXAM_NAMES, MAX_TASKS, Narrator, Params, Survey, exercises};
use crate::work::Work;

#[derive(clap::Args)]
#[command(next_help_heading = help("New tasks", "Новые задачи"))]
pub struct Generate {
    #[arg(long, value_name = "N", help = help("Write N new tasks in Russian, with their key", "Составить N новых задач с ответами"))]
    generate: Option<u64>,

    #[arg(long, value_name = "S", help = help("The same seed gives the same tasks, or the same play", "При одном и том же S задачи и игра компьютера одинаковы"))]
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
            return Err(Refusal::expected(whole_number(1, MAX_TASKS), Text::same(count))
                .within(Text::same("--generate"))
                .into());
        }
        if batch.is_sharded() && self.seed.is_none() {
            return Err(Refusal::from(text!("--shard needs --seed", "для --shard нужен --seed")).into());
        }
        let seed = crate::cli::seed_or_drawn(self.seed);
        let work = Work::new(1, |_, _| ());
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut key = text!("Answers (--seed {seed})", "Ответы (--seed {seed})");
        for (number, exercise) in
            (1..=count).zip(exercises(seed, &work)).filter(|(number, _)| batch.takes(number - 1))
        {
            let narrator = Narrator { task: &exercise.task, names: &EXAM_NAMES };
            let explanation = globals
                .explain
                .then(|| narrator.reasons(&Survey::of(&exercise.task, false, &work)?, &work))
                .transpose()?;
            if globals.json {
                let (statement, answers, task) =
                    (&exercise.statement, &exercise.answers, Params::of(&exercise.task));
                let record = serde_json::json!({ "seed": seed, "number": number, "statement": statement, "answers": answers, "task": task });
                crate::json::Origin::default().write(
                    &mut out,
                    &record,
                    explanation.as_ref().map(Text::en),
                )?;
            } else {
                writeln!(out, "Вариант {number}\n{}\n", exercise.statement)?;
                let answers = listed(
                    exercise.answers.iter().map(|values| listed(values, " ", usize::MAX)),
                    " / ",
                    usize::MAX,
                );
                key.line(Text::same(format!("{number}. {answers}")));
                explanation.into_iter().for_each(|explanation| {
                    key.paragraph(text!("{explanation}\n", "{explanation}\n", explanation))
                });
            }
        }
        if !globals.json {
            writeln!(out, "{}", key.get(globals.lang()))?;
        }
        out.flush()?;
        Ok(0)
    }
}
