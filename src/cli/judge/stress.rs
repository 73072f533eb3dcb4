//! `judge stress`: random inputs until a program fails, and then the smallest such input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::conditions::Conditions;
use super::report;
use super::workshop::{Building, Workshop, one_of_the_ten};
use crate::cli::help::examples;
use crate::cli::{Globals, files, seed_or_drawn};
use crate::ground::{Refusal, Text, help, quote, whole_number};
use crate::judge::formats::built_in;
use crate::judge::stress::{Duel, Finding, Stress};
use crate::judge::{Built, Excerpt, Problem, Program, Role, Runner, Source, Tool, Validator};

const MAX_TRIALS: u64 = 1_000_000_000;
/// A seed that is drawn for a generator is below this, so that it stays within a 32-bit `int`.
const DRAWN_SEEDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "olymp judge stress gray --trials 20 -- olymp solve gray",
    "echo 'import sys; print(int(sys.argv[1]) % 99)' > gen.py",
    "echo 'print(sum(range(int(input()) + 1)))' > slow.py",
    "echo 'n = int(input()); print(n * (n + 1) // 2)' > fast.py",
    "olymp judge stress --gen gen.py --brute slow.py fast.py --trials 20 --save failed.in",
]))]
pub struct StressCommand {
    #[arg(value_name = help("PROBLEM", "ЗАДАЧА"), required_unless_present = "generator", help = help(
        "One of the ten problems. With --gen it may be left out, or be a package",
        "Одна из десяти задач. С --gen её можно не указывать или указать пакет",
    ))]
    problem: Option<PathBuf>,
    #[arg(value_name = help("PROGRAM", "ПРОГРАММА"), conflicts_with = "command", help = help(
        "A source file, which olymp builds",
        "Исходный текст; olymp соберёт его сам",
    ))]
    program: Option<PathBuf>,
    #[arg(last = true, value_name = help("COMMAND", "КОМАНДА"), help = help(
        "Or a program and its arguments, after --; no shell reads them",
        "Или программа и её аргументы, после --; оболочка их не разбирает",
    ))]
    command: Vec<OsString>,
    #[arg(long = "gen", value_name = help("FILE", "ФАЙЛ"), help = help(
        "A generator, which is given a seed and prints an input",
        "Генератор: получает зерно и печатает тест",
    ))]
    generator: Option<PathBuf>,
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), requires = "generator", help = help(
        "A slow solution that is known to be right",
        "Медленное, но заведомо верное решение",
    ))]
    brute: Option<PathBuf>,
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), requires = "generator", help = help(
        "A program that exits with 0 or 42 on a valid input; with it, a failure is shrunk",
        "Программа, которая на корректном тесте возвращает 0 или 42; с ней тест упрощается",
    ))]
    validator: Option<PathBuf>,
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Write the failing input to this file, whole",
        "Записать найденный тест в этот файл целиком",
    ))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = trials, help = help(
        "How many random inputs to try",
        "Сколько случайных тестов перебрать",
    ))]
    trials: u64,
    #[arg(long, value_name = "S", help = help(
        "The same seed tries the same inputs",
        "С тем же зерном будут те же тесты",
    ))]
    seed: Option<u64>,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    building: Building,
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
    pub fn run(mut self, globals: &Globals) -> anyhow::Result<u8> {
        self.check_arguments()?;
        let workshop = Workshop::new(&self.building, globals)?;
        let source = self.program.as_deref().map(Source::typed).transpose()?;
        let ten = self.problem.as_deref().and_then(one_of_the_ten);
        let mut problem = match (&self.problem, ten) {
            (_, Some(problem)) => built_in::problem_of(problem, Vec::new()),
            (Some(name), None) => workshop.problem(name)?,
            (None, None) => Problem::new(String::new(), Vec::new()),
        };
        if ten.is_none() && self.generator.is_none() {
            return Err(needs("--gen"));
        }
        workshop.prepare(&mut problem, &self.conditions)?;
        let program = match workshop.solution(
            &mut Runner::start()?,
            &problem,
            source.as_ref(),
            &self.command,
        )? {
            Built::Ready(program) => program,
            Built::NoTool(refusal) => return Err(refusal.into()),
            Built::Failed(why) => {
                let reason = text!(
                    "it does not compile: {why}",
                    "ошибка компиляции: {why}",
                    why
                );
                return Err(Refusal::from(reason)
                    .in_file(&source.unwrap_or_default().name)
                    .into());
            }
        };
        let mut seed = seed_or_drawn(self.seed);
        let found = match ten.filter(|_| self.generator.is_none()) {
            Some(ten) => {
                (workshop.judge).stress_built_in(ten, &problem, &program, seed, self.trials)?
            }
            None => {
                seed = self.seed.unwrap_or(seed % DRAWN_SEEDS);
                self.duel(&workshop, &problem, &program, seed)?
            }
        };
        self.tell(&found, seed, &workshop)?;
        Ok(match found {
            Stress::Failed(finding) => report::exit_code([finding.outcome.ruling.verdict]),
            Stress::Passed { .. } => 0,
        })
    }

    /// Takes a lone path after `--gen` for the program, and refuses a `--save` over an input.
    fn check_arguments(&mut self) -> anyhow::Result<()> {
        if self.program.is_none() && self.command.is_empty() {
            self.program = self.problem.take_if(|_| self.generator.is_some());
            if self.program.is_none() {
                let reason = text!(
                    "name the program to try: its source file, or a command after --",
                    "укажите проверяемую программу: исходный текст или команду после --"
                );
                return Err(Refusal::from(reason).into());
            }
        }
        if let Some(save) = &self.save {
            let files = [
                &self.problem,
                &self.program,
                &self.generator,
                &self.brute,
                &self.validator,
            ];
            let words = self.command.iter().map(Path::new);
            let others = files.into_iter().flatten().map(PathBuf::as_path);
            for other in others.chain(words).chain(self.conditions.programs()) {
                files::keep_apart(save, other)?;
            }
            files::check_writable(save)?;
        }
        Ok(())
    }

    /// Runs the user's generator against the reference: `--brute`, or else the problem's own.
    fn duel(
        &self,
        workshop: &Workshop,
        problem: &Problem,
        program: &Program,
        seed: u64,
    ) -> anyhow::Result<Stress> {
        let tool = |role, path: &Option<PathBuf>| {
            let source = path.as_deref().map(Source::typed).transpose()?;
            Ok::<_, Refusal>(source.map(|source| Tool::new(role, source)))
        };
        let generator = tool(Role::Generator, &self.generator)?.ok_or_else(|| needs("--gen"))?;
        let built_in = self.problem.as_deref().and_then(one_of_the_ten);
        let reference = tool(Role::Solution, &self.brute)?.or_else(|| problem.reference());
        let judges_alone = problem.interactor.is_some() || !problem.checker.arbiters().is_empty();
        if reference.is_none() && built_in.is_none() && !judges_alone {
            return Err(needs("--brute"));
        }
        let validator = tool(Role::Validator, &self.validator)?.map(|tool| Validator {
            tool,
            accepting: &[0, 42],
        });
        let duel = Duel {
            judge: &workshop.judge,
            problem,
            built_in: built_in.filter(|_| reference.is_none()),
            generator: &generator,
            reference: reference.as_ref(),
            validators: validator.as_slice(),
            program,
        };
        Ok(duel.run(seed, self.trials)?)
    }

    fn tell(&self, found: &Stress, seed: u64, workshop: &Workshop) -> anyhow::Result<()> {
        let (record, mut account) = match found {
            Stress::Failed(finding) => failure_report(finding, seed, self.generator.is_some()),
            Stress::Passed { trials, .. } => success_report(*trials, seed),
        };
        match (found, &self.save) {
            (Stress::Failed(finding), Some(path)) => {
                files::write_atomically(path, |file| file.write_all(&finding.input))?;
                account.paragraph(files::saved_to(path));
            }
            (
                Stress::Passed {
                    warning: Some(warning),
                    ..
                },
                _,
            ) => workshop.warn(warning),
            _ => {}
        }
        if workshop.globals.json {
            workshop.print(record)?;
        } else {
            workshop.say(&account)?;
        }
        Ok(())
    }
}

fn needs(flag: &str) -> anyhow::Error {
    let reason = text!(
        "this stress test needs {flag}; only the ten problems make their own inputs and answers",
        "для этого стресс-теста нужен {flag}; свои тесты и ответы есть только у десяти задач"
    );
    Refusal::from(reason).into()
}

/// A finding as JSON and in words.
fn failure_report(finding: &Finding, seed: u64, has_generator: bool) -> (Value, Text) {
    let Finding { outcome, trial, .. } = finding;
    let evidence = outcome.evidence.as_deref();
    let head = |text: Option<&Excerpt>| json!(text.map(|text| &text.head));
    let mut record = json!({
        "input": String::from_utf8_lossy(&finding.input),
        "expected": head(evidence.and_then(|evidence| evidence.answer.as_ref())),
        "got": head(evidence.and_then(|evidence| evidence.output.as_ref())),
        "verdict": outcome.ruling.verdict,
        "reason": outcome.ruling.reason.as_ref().map(Text::en),
        "trials": trial,
        "seed": seed,
    });
    let own_seed = seed.wrapping_add(trial - 1);
    let mut account = match (has_generator, finding.is_shrunk) {
        (false, _) => text!(
            "Input {trial} of --seed {seed} failed; here it is, made smaller.",
            "Ошибка на тесте {trial} при --seed {seed}; вот он после упрощения."
        ),
        (true, true) => text!(
            "The generator's input for seed {own_seed} failed; here it is, made smaller.",
            "Ошибка на тесте генератора с зерном {own_seed}; вот он после упрощения."
        ),
        (true, false) => text!(
            "The generator's input for seed {own_seed} is the smallest that failed.\n\
             With --validator, olymp would shrink it further.",
            "Наименьший тест с ошибкой генератор даёт с зерном {own_seed}.\n\
             С --validator olymp упростил бы его ещё."
        ),
    };
    if has_generator {
        record["failed_seed"] = own_seed.into();
    }
    account.paragraph(report::failure(outcome));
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
