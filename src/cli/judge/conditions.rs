//! The flags that override what a problem says of its limits, its files and its checker.

use std::path::{Path, PathBuf};

use crate::ground::{Refusal, help};
use crate::judge::{Arbiter, Channel, Checker, Comparison, Limits, Problem, Role, Source};

#[derive(clap::Args)]
#[command(next_help_heading = help("In place of the problem's own", "Вместо заданного в задаче"))]
pub struct Conditions {
    #[arg(
        long,
        value_name = help("SECONDS", "СЕКУНДЫ"),
        value_parser = |given: &str| Limits::amount(given, Limits::MAX_SECONDS),
        help = help(
            "Processor time for a test; 2 for a folder of tests",
            "Процессорное время на тест; для папки с тестами 2",
        ),
    )]
    time_limit: Option<f64>,

    #[arg(
        long,
        value_name = help("MB", "МБ"),
        value_parser = |given: &str| Limits::amount(given, Limits::MAX_MB),
        help = help(
            "The most resident memory; 256 for a folder of tests",
            "Наибольший объём занятой памяти; для папки с тестами 256",
        ),
    )]
    memory_limit: Option<f64>,

    #[arg(
        long,
        value_name = help("MB", "МБ"),
        value_parser = |given: &str| Limits::amount(given, Limits::MAX_MB),
        help = help("The most output", "Наибольший объём вывода"),
    )]
    output_limit: Option<f64>,

    #[arg(long, value_name = help("WHAT", "ЧЕКЕР"), help = help(
        "tokens, lines, float:1e-6, ignore-case, or a testlib checker's source or binary",
        "tokens, lines, float:1e-6, ignore-case или чекер testlib: исходный текст или программа",
    ))]
    checker: Option<PathBuf>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "An interactor with testlib's arguments",
        "Интерактор с аргументами testlib",
    ))]
    interactor: Option<PathBuf>,

    #[arg(long, value_name = help("NAME", "ИМЯ"), value_parser = Channel::file_name, help = help(
        "The program reads this file, not stdin",
        "Программа читает этот файл, а не стандартный ввод",
    ))]
    input_file: Option<String>,

    #[arg(long, value_name = help("NAME", "ИМЯ"), value_parser = Channel::file_name, help = help(
        "The program writes this file, not stdout",
        "Программа пишет в этот файл, а не в стандартный вывод",
    ))]
    output_file: Option<String>,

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

impl Conditions {
    /// The programs that the flags name, which no output may overwrite.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.checker
            .iter()
            .chain(&self.interactor)
            .map(PathBuf::as_path)
    }

    pub fn impose(&self, problem: &mut Problem) -> Result<(), Refusal> {
        if let Some(seconds) = self.time_limit {
            problem.limits.seconds = seconds;
            problem.time_rule = None;
        }
        problem.limits.memory_mb = self.memory_limit.unwrap_or(problem.limits.memory_mb);
        if let Some(megabytes) = self.output_limit {
            problem.limits.output_mb = megabytes;
            problem.has_output_limit = true;
        }
        if let Some(what) = &self.checker {
            problem.checker = checker(what).map_err(|refusal| refusal.in_parameter("checker"))?;
        }
        if let Some(file) = &self.interactor {
            problem.interactor = Some(Arbiter::testlib(Role::Interactor, Source::typed(file)?));
        }
        let channel = &mut problem.channel;
        let has_files = channel.input_file.is_some() || channel.output_file.is_some();
        if self.files || (self.either && !has_files) {
            *channel = Channel::usual_files();
        }
        channel.takes_streams_too = self.either;
        channel.input_file = self.input_file.clone().or(channel.input_file.take());
        channel.output_file = self.output_file.clone().or(channel.output_file.take());
        if problem.interactor.is_some()
            && (channel.input_file.is_some() || channel.output_file.is_some())
        {
            return Err(text!(
                "an interactive program talks through stdin and stdout, and cannot use files for that",
                "интерактивная программа общается через стандартные потоки, а не через файлы"
            )
            .into());
        }
        Ok(())
    }
}

fn checker(what: &Path) -> Result<Checker, Refusal> {
    let name = what.to_string_lossy();
    if let Some(comparison) = Comparison::named(&name)? {
        return Ok(Checker::Compare(comparison));
    }
    if !what.exists() {
        let kind = text!(
            "there is no file or comparison",
            "нет файла или способа сравнения"
        );
        return Err(Refusal::unknown(kind, &name, &Comparison::NAMES));
    }
    let checker = Arbiter::testlib(Role::Checker, Source::typed(what)?);
    Ok(Checker::Programs(vec![checker]))
}
