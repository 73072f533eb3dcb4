//! The command line: the only code that reads files, prints, or looks at the clock.

mod batch;
mod completions;
mod course;
mod edit;
mod failure;
mod files;
mod game;
mod grundy;
mod help;
mod interrupt;
mod judge;
mod meter;
mod nim;
mod picture;
mod saving;
mod shelf;
mod simulate;
mod solve;
mod start;
mod stream;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use encoding_rs::Encoding;

use crate::ground::flags::described_in;
use crate::ground::{Lang, Refusal, help, quote, whole_number};

const MAX_THREADS: usize = 1024;

#[derive(Parser)]
#[command(
    name = "olymp",
    bin_name = "olymp",
    version,
    disable_help_subcommand = true
)]
#[command(about = help(
    "School informatics, solved and explained: olympiad problems, games and models",
    "Школьная информатика с объяснениями: олимпиадные задачи, игры и модели",
))]
#[command(after_help = help::examples(&[
    "olymp game stones --heaps S --moves +1,x2 --at-least 29",
    "olymp solve gray 12345",
    "olymp nim 3 4 5 --explain",
]))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Nim(nim::Nim),
    Grundy(grundy::Grundy),
    Game(Box<game::Game>),
    Simulate(Box<simulate::Simulate>),
    Edit(edit::Edit),
    Judge(Box<judge::JudgeCommand>),
    Completions(completions::Completions),
}

#[derive(Args)]
#[command(next_help_heading = help::global_heading(), next_display_order = 900)]
struct Globals {
    #[arg(long, global = true, help = help(
        "Show the reasoning on this very input",
        "Показать ход рассуждений на этих данных",
    ))]
    explain: bool,

    #[arg(long, global = true, help = help(
        "Print JSON Lines: one object for each case",
        "Вывести JSON Lines: по объекту на каждый случай",
    ))]
    json: bool,

    #[arg(long, global = true, ignore_case = true, value_name = help("LANG", "ЯЗЫК"), help = help(
        "The language; by default OLYMP_LANG, or the system's",
        "Язык; по умолчанию из OLYMP_LANG или из настроек системы",
    ))]
    lang: Option<Lang>,

    #[arg(long, global = true, value_name = "N", value_parser = thread_count, help = help(
        "Use at most N threads; by default one for each core",
        "Занять не больше N потоков; по умолчанию по одному на ядро",
    ))]
    threads: Option<usize>,

    #[arg(
        long,
        global = true,
        value_name = help("NAME", "ИМЯ"),
        value_parser = encoding,
        help = help(
            "The input's encoding, such as windows-1251; by default UTF-8, or UTF-16 with a BOM",
            "Кодировка входных данных, например windows-1251; по умолчанию UTF-8 или UTF-16 с BOM",
        ),
    )]
    encoding: Option<&'static Encoding>,
}

impl Globals {
    fn lang(&self) -> Lang {
        self.lang.unwrap_or(Lang::En)
    }

    fn name_at_most_the_language(&self) -> bool {
        !self.explain && !self.json && self.threads.is_none() && self.encoding.is_none()
    }

    /// Whether stdout takes colour. Asking also switches it on in a Windows console.
    fn has_colour(&self) -> bool {
        anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi
    }

    fn threads(&self) -> usize {
        self.threads
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(encoding_rs::UTF_8)
    }
}

/// A drawn seed is below 2³², which is easy to type and exact in any JSON reader.
fn seed_or_drawn(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| rand::random::<u32>().into())
}

fn thread_count(given: &str) -> Result<usize, Refusal> {
    let count = given
        .parse()
        .ok()
        .filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| Refusal::expected(whole_number(1, MAX_THREADS), quote(given)))
}

fn encoding(label: &str) -> Result<&'static Encoding, Refusal> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let usual = [
            "utf-8",
            "utf-16le",
            "utf-16be",
            "windows-1251",
            "windows-1252",
            "cp866",
            "koi8-r",
        ];
        Refusal::unknown(
            text!("unknown encoding", "неизвестная кодировка"),
            label,
            &usual,
        )
    })
}

/// Runs olymp on the process's arguments and standard streams.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments
        .get(1)
        .is_some_and(|word| word == crate::judge::SUPERVISOR_FLAG)
    {
        return crate::judge::supervise().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let lang = chosen_language(&arguments);
    described_in(lang, || dispatch(arguments, lang))
        .unwrap_or_else(|error| failure::report(&error, lang))
        .into()
}

fn command() -> clap::Command {
    help::with_help_flags(Cli::command())
}

fn dispatch(mut arguments: Vec<OsString>, lang: Lang) -> anyhow::Result<u8> {
    saving::survive_the_size_limit()?;
    // clap's own `help` command would refuse `--lang`.
    let is_family = |word: &OsString| {
        command()
            .find_subcommand(word)
            .is_some_and(clap::Command::has_subcommands)
    };
    let help = arguments.iter().take(3).position(|word| word == "help");
    if let Some(at) = help.filter(|&at| at == 1 || at == 2 && is_family(&arguments[1])) {
        arguments.remove(at);
        arguments.push("--help".into());
    }
    let is_checker = judge::is_a_check(&arguments);
    let matches = match command().try_get_matches_from(solve::shield_signs(arguments.clone())) {
        Ok(matches) => matches,
        // To the judge that calls a checker, 2 would be a verdict on the pupil.
        Err(error) if error.use_stderr() && is_checker => {
            let reason = usage::explain(&error, &arguments).reason;
            return Err(failure::Failure {
                code: judge::JURY_FAULT,
                line: None,
                reason,
            }
            .into());
        }
        Err(error) if error.use_stderr() => return Err(usage::explain(&error, &arguments).into()),
        Err(help_or_version) => return help::print(&help_or_version.render(), lang),
    };
    let Cli {
        command: chosen,
        mut globals,
    } = Cli::from_arg_matches(&matches)?;
    globals.lang = Some(lang);
    match chosen {
        Some(Command::Solve(solve)) => solve.run(&globals),
        Some(Command::Nim(nim)) => nim.run(&globals),
        Some(Command::Grundy(grundy)) => grundy.run(&globals),
        Some(Command::Game(game)) => game.run(&globals),
        Some(Command::Simulate(simulate)) => simulate.run(&globals),
        Some(Command::Edit(edit)) => edit.run(&globals),
        Some(Command::Judge(judge)) => judge.run(&globals),
        Some(Command::Completions(completions)) => completions.run(),
        None if crate::tui::is_possible() && globals.name_at_most_the_language() => {
            start::run(lang)
        }
        None => help::print(&command().render_help(), lang),
    }
}

/// `--lang` is looked for before clap runs, since clap's help and errors depend on it.
fn chosen_language(arguments: &[OsString]) -> Lang {
    let words: Vec<_> = arguments
        .iter()
        .filter_map(|word| word.to_str())
        .take_while(|&word| word != "--")
        .collect();
    let flag = words
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, &word)| match word {
            "--lang" => words.get(index + 1).copied(),
            _ => word.strip_prefix("--lang="),
        });
    let locale = flag
        .filter(|name| <Lang as clap::ValueEnum>::from_str(name, true).is_ok())
        .map(str::to_owned)
        .or_else(|| {
            std::env::var("OLYMP_LANG")
                .ok()
                .filter(|name| !name.is_empty())
        })
        .or_else(sys_locale::get_locale);
    Lang::of_locale(&locale.unwrap_or_default())
}
