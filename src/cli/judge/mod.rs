//! `olymp judge`: checkers, tests and marks, for the ten problems and for any other.

mod check;
mod class;
mod conditions;
mod contest;
mod folder;
mod report;
mod run;
mod stress;
mod tests_out;
mod verify;
mod workshop;

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Globals;
use super::help::{examples, list_members};
use crate::ground::{Text, help};
use crate::problems::{AnyProblem, PROBLEMS, called};

pub use check::JURY_FAULT;

const COMMANDS: [(&str, Text); 7] = [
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
        "verify",
        Text::fixed(
            "Hold a package's own solutions to their labels",
            "Проверить, что решения жюри в пакете получают свои вердикты",
        ),
    ),
    (
        "contest",
        Text::fixed(
            "Mark a class on several problems, with standings",
            "Проверить класс по нескольким задачам и составить таблицу",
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
    "Mark programs on the ten problems, your own tests or a package", "Проверка решений: десять задач, свои тесты или пакет",
))]
#[command(after_help = examples(&[
    "olymp judge run gray -- olymp solve gray",
    "olymp judge gen doom --seed 1 --size small",
]))]
pub struct JudgeCommand {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(about = COMMANDS[0].1.as_help(), long_about = with_warning(&COMMANDS[0].1))]
    Run(run::RunCommand),
    #[command(about = COMMANDS[1].1.as_help(), long_about = with_warning(&COMMANDS[1].1))]
    Stress(stress::StressCommand),
    #[command(about = COMMANDS[2].1.as_help(), long_about = with_warning(&COMMANDS[2].1))]
    Verify(verify::Verify),
    #[command(about = COMMANDS[3].1.as_help(), long_about = with_warning(&COMMANDS[3].1))]
    Contest(contest::Contest),
    #[command(about = COMMANDS[4].1.as_help())]
    Check(check::Check),
    #[command(about = COMMANDS[5].1.as_help())]
    Gen(tests_out::Gen),
    #[command(about = COMMANDS[6].1.as_help())]
    Export(tests_out::Export),
}

/// The long help of a command that runs programs.
fn with_warning(summary: &Text) -> String {
    text!(
        "{summary}.\n\nOn Linux, a solution that olymp builds is kept from your files and from TCP. \
         A command after --, a checker and a generator can do all that you can.",
        "{summary}.\n\nВ Linux решению, которое собрал olymp, недоступны ваши файлы и TCP. \
         Команде после --, чекеру и генератору доступно всё, что и вам.",
        summary
    )
    .as_help()
}

impl JudgeCommand {
    /// Runs the subcommand, or lists them all, and returns the exit code.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        match self.command {
            None => list_members(
                COMMANDS.iter().map(|(name, summary)| (*name, summary)),
                globals,
            ),
            Some(Command::Run(run)) => run.run(globals),
            Some(Command::Stress(stress)) => stress.run(globals),
            Some(Command::Verify(verify)) => verify.run(globals),
            Some(Command::Contest(contest)) => contest.run(globals),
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
    let names = PROBLEMS
        .map(|problem| PossibleValue::new(problem.info().name).aliases(problem.info().letters()));
    PossibleValuesParser::new(names).map(|given| called(&given).expect("clap has checked the name"))
}

/// Whether these arguments call `judge check`, whatever else is wrong with them.
pub fn is_a_check(arguments: &[OsString]) -> bool {
    let mut rest = arguments.iter().skip_while(|word| *word != "judge");
    let command = rest.find(|word| COMMANDS.iter().any(|(name, _)| word == name));
    command.is_some_and(|word| word == "check")
}
