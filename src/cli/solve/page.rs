//! A subcommand for each problem of the registry, with its help page, and the list of them all.

use std::io::Write;

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand};

use crate::cli::Globals;
use crate::cli::help::examples;
use crate::cli::picture::{self, Picture};
use crate::ground::{Text, help};
use crate::problems::{AnyProblem, CONTEST_MEMORY_MB, Info, PROBLEMS, Terms};

pub struct Chosen {
    pub problem: &'static dyn AnyProblem,
    pub arguments: Vec<String>,
    pub count_only: bool,
    pub picture: Option<Picture>,
}

/// A problem's line in the list of all.
pub fn listed(info: &Info) -> Text {
    let start = format!("{}  {:<14}", info.letter, info.name);
    text!(
        "{start} {summary}",
        "{start} {summary}",
        summary = info.summary
    )
}

pub fn list(globals: &Globals) -> std::io::Result<()> {
    let mut stdout = std::io::stdout().lock();
    for problem in PROBLEMS {
        let Info {
            name,
            letter,
            summary,
            ..
        } = problem.info();
        if globals.json {
            writeln!(
                stdout,
                "{}",
                serde_json::json!({ "name": name, "letter": letter, "summary": summary.en() })
            )?;
        } else {
            writeln!(stdout, "{}", listed(problem.info()).get(globals.lang()))?;
        }
    }
    if !globals.json {
        let advice = text!(
            "For a problem's statement: olymp solve NAME --help",
            "Условие задачи: olymp solve ИМЯ --help"
        );
        writeln!(stdout, "\n{}", advice.get(globals.lang()))?;
    }
    Ok(())
}

fn page(problem: &dyn AnyProblem) -> Command {
    let Info {
        name,
        letter,
        summary,
        sample_arguments,
        sample_json,
        ..
    } = problem.info();
    let arguments = Arg::new("arguments")
        .num_args(1..)
        .action(ArgAction::Append)
        .allow_negative_numbers(true);
    let count = Arg::new("count").long("count").action(ArgAction::SetTrue);
    let picture = Arg::new("picture")
        .long("picture")
        .value_name(picture::value_name())
        .value_parser(Picture::parse);
    Command::new(name)
        .aliases(problem.info().letters())
        .about(format!("{letter}. {}", summary.as_help()))
        .long_about(statement(problem).as_help())
        .arg(arguments.value_name(help("ARG", "АРГУМЕНТ")).help(help(
            "The input itself; without it and --input, stdin is read",
            "Сами данные; без них и без --input читается стандартный ввод",
        )))
        .args(problem.can_count_only().then(|| {
            count.help(help(
                "Print only how many there are",
                "Вывести только количество",
            ))
        }))
        .args(problem.can_draw().then(|| {
            picture.help(help(
                "Draw it, as .svg or .png",
                "Нарисовать в .svg или .png",
            ))
        }))
        .after_help(examples(&[
            &format!("olymp solve {name} {sample_arguments}"),
            &format!("olymp solve {letter} {sample_arguments} --explain"),
            &format!("echo '{sample_json}' | olymp solve {name} --from json --json"),
        ]))
}

fn statement(problem: &dyn AnyProblem) -> Text {
    let Info {
        letter,
        summary,
        statement,
        limits,
        sample,
        ..
    } = problem.info();
    let Terms { seconds, points } = problem.terms();
    let [input, output] = sample.map(|part| format!("  {}", part.trim_end().replace('\n', "\n  ")));
    text!(
        "{letter}. {summary}\n\n{statement}\n\n\
         A test has {seconds} s and {CONTEST_MEMORY_MB} MB; the problem is worth {points} points.\n\
         Limits: {limits}\n\nSample input:\n{input}\nIts output:\n{output}",
        "{letter}. {summary}\n\n{statement}\n\n\
         На тест даётся {seconds} с и {CONTEST_MEMORY_MB} МБ; задача стоит {points} баллов.\n\
         Ограничения: {limits}\n\nПример ввода:\n{input}\nВывод для него:\n{output}",
        summary,
        statement,
        limits
    )
}

impl Subcommand for Chosen {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(PROBLEMS.map(page))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Chosen::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        PROBLEMS.iter().any(|problem| problem.info().name == name)
    }
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Chosen, clap::Error> {
        let chosen = PROBLEMS.into_iter().find_map(|problem| {
            let matches = matches.subcommand_matches(problem.info().name)?;
            let arguments = matches
                .get_many("arguments")
                .into_iter()
                .flatten()
                .cloned()
                .collect();
            Some(Chosen {
                problem,
                arguments,
                count_only: problem.can_count_only() && matches.get_flag("count"),
                picture: if problem.can_draw() {
                    matches.get_one("picture").cloned()
                } else {
                    None
                },
            })
        });
        chosen.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Chosen::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}
