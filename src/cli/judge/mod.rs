//! `olymp judge`: checkers, tests and marks for the ten problems.

mod check;
mod class;
mod folder;
mod report;
mod run;
mod stress;
mod tests_out;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Globals;
use super::failure::unless_the_pipe_closed;
use super::help::{examples, list_members};
use crate::ground::{Refusal, Text, help, quote};
use crate::judge::{Channel, Limits, Program, Runner};
use crate::problems::{AnyProblem, PROBLEMS};

pub use check::JURY_FAULT;

const CONTEST_MEMORY_MB: f64 = 64.0;
const MAX_SECONDS: f64 = 3600.0;
const MAX_MB: f64 = 65_536.0;

const COMMANDS: [(&str, Text); 5] = [
    (
        "run",
        Text::fixed(
            "Mark a program, or a whole class",
            "Проверить программу или работы всего класса",
        ),
    ),
    (
        "stress",
        Text::fixed(
            "Find a small input that a program gets wrong",
            "Найти маленький тест, на котором программа ошибается",
        ),
    ),
    (
        "check",
        Text::fixed(
            "Check one output, as a testlib checker does",
            "Проверить один ответ, как это делает чекер testlib",
        ),
    ),
    (
        "gen",
        Text::fixed(
            "Print a random valid input",
            "Вывести случайные входные данные",
        ),
    ),
    (
        "export",
        Text::fixed(
            "Write the built-in tests with their answers",
            "Выгрузить встроенные тесты с ответами",
        ),
    ),
];

#[derive(clap::Args)]
#[command(about = help(
    "Mark pupils' programs for the ten problems",
    "Проверка решений десяти задач",
))]
#[command(after_help = examples(&[
    "olymp judge run gray -- olymp solve gray",
    "olymp judge gen doom --seed 1 --size small",
]))]
pub struct Judge {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = COMMANDS[0].1.as_help(), long_about = with_warning(&COMMANDS[0].1))]
    Run(run::RunCommand),
    #[command(about = COMMANDS[1].1.as_help(), long_about = with_warning(&COMMANDS[1].1))]
    Stress(stress::StressCommand),
    #[command(about = COMMANDS[2].1.as_help())]
    Check(check::Check),
    #[command(about = COMMANDS[3].1.as_help())]
    Gen(tests_out::Gen),
    #[command(about = COMMANDS[4].1.as_help())]
    Export(tests_out::Export),
}

/// The long help of a command that runs programs.
fn with_warning(summary: &Text) -> String {
    text!(
        "{summary}.\n\nThe limits stop honest mistakes. This is no sandbox: \
         a program can do all that you can.",
        "{summary}.\n\nОграничения спасают от честных ошибок. Это не песочница: \
         программе доступно всё, что и вам.",
        summary
    )
    .as_help()
}

impl Judge {
    /// Runs the subcommand, or lists them all, and returns the exit code.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        match self.command {
            None => list_members(
                COMMANDS.iter().map(|(name, summary)| (*name, summary)),
                globals,
            ),
            Some(Command::Run(run)) => run.run(globals),
            Some(Command::Stress(stress)) => stress.run(globals),
            Some(Command::Check(check)) => Ok(check.run(globals)),
            Some(Command::Gen(generate)) => generate.run(globals),
            Some(Command::Export(export)) => export.run(globals),
        }
    }
}

#[derive(clap::Args)]
struct Named {
    #[arg(
        value_name = help("NAME", "ЗАДАЧА"),
        ignore_case = true,
        value_parser = problem_parser(),
        help = help("The problem's name or letter", "Название или буква задачи"),
    )]
    problem: &'static dyn AnyProblem,
}

fn problem_parser() -> impl TypedValueParser<Value = &'static dyn AnyProblem> {
    let names = PROBLEMS.map(|problem| {
        PossibleValue::new(problem.info().name).alias(problem.info().letter.to_string())
    });
    PossibleValuesParser::new(names.clone()).map(move |given| {
        PROBLEMS[names
            .iter()
            .position(|name| name.matches(&given, true))
            .expect("clap has checked the name")]
    })
}

#[derive(clap::Args)]
struct Conditions {
    #[arg(
        long,
        value_name = help("SECONDS", "СЕКУНДЫ"),
        value_parser = |given: &str| amount(given, MAX_SECONDS),
        help = help(
            "Processor time for a test; by default the contest's",
            "Процессорное время на тест; по умолчанию как на олимпиаде",
        ),
    )]
    time_limit: Option<f64>,

    #[arg(
        long,
        value_name = help("MB", "МБ"),
        default_value_t = CONTEST_MEMORY_MB,
        value_parser = |given: &str| amount(given, MAX_MB),
        help = help("The most resident memory", "Наибольший объём занятой памяти"),
    )]
    memory_limit: f64,

    #[arg(
        long,
        value_name = help("MB", "МБ"),
        default_value_t = 16.0,
        value_parser = |given: &str| amount(given, MAX_MB),
        help = help("The most output", "Наибольший объём вывода"),
    )]
    output_limit: f64,

    #[arg(long, help = help(
        "The program reads input.txt and writes output.txt",
        "Программа читает input.txt и пишет в output.txt",
    ))]
    files: bool,

    #[arg(long, conflicts_with = "files", help = help(
        "The program may use those files, or stdin and stdout",
        "Программа может работать и с этими файлами, и с потоками",
    ))]
    either: bool,
}

/// Reads a positive number up to `most`, with a decimal point or comma.
fn amount(given: &str, most: f64) -> Result<f64, Refusal> {
    let amount = given
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|&amount| amount > 0.0 && amount <= most);
    amount.ok_or_else(|| {
        Refusal::expected(
            text!(
                "a number above 0, up to {most}",
                "число больше 0 и не больше {most}"
            ),
            quote(given),
        )
    })
}

impl Conditions {
    fn runner(&self, problem: &dyn AnyProblem) -> Result<Runner, Refusal> {
        let seconds = self.time_limit.unwrap_or(problem.terms().seconds);
        let channel = if self.files {
            Channel::Files
        } else if self.either {
            Channel::Either
        } else {
            Channel::Streams
        };
        Runner::start(
            Limits {
                seconds,
                memory_mb: self.memory_limit,
                output_mb: self.output_limit,
            },
            channel,
        )
    }
}

/// Prints a line of a verdict. A closed pipe does not end the marking, or the exit code would say
/// "passed".
fn print(line: impl Display) -> io::Result<()> {
    unless_the_pipe_closed(writeln!(io::stdout(), "{line}"))
}

/// The program that these words name, as typed in the current folder.
fn program(words: &[OsString]) -> anyhow::Result<Program> {
    Ok(Program::typed_in(&std::env::current_dir()?, words)?)
}
