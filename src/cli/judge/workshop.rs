//! What the commands that run programs share: the flags for building, the judge and the screen.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use etcetera::BaseStrategy;

use super::conditions::Conditions;
use crate::cli::Globals;
use crate::cli::failure::{tell, unless_the_pipe_closed};
use crate::cli::files::shown;
use crate::cli::meter::Meter;
use crate::ground::{Refusal, Text, Work, guarded, help, printable};
use crate::judge::formats::{self, built_in};
use crate::judge::{
    Builder, Built, Gap, Judge, Languages, Problem, Program, Runner, Source, confinement_gap,
};
use crate::problems::{self, AnyProblem, PROBLEMS};

#[derive(clap::Args)]
#[command(next_help_heading = help("Building", "Сборка"))]
pub struct Building {
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), help = help(
        "What runs .py, in place of python3",
        "Чем запускать .py вместо python3",
    ))]
    python: Option<String>,
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), help = help(
        "What builds .cpp, in place of g++ -O2",
        "Чем собирать .cpp вместо g++ -O2",
    ))]
    cpp: Option<String>,
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), help = help(
        "What builds .pas, in place of fpc -O2",
        "Чем собирать .pas вместо fpc -O2",
    ))]
    pascal: Option<String>,
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "A table of further languages, in YAML",
        "Таблица дополнительных языков в YAML",
    ))]
    languages: Option<PathBuf>,
    #[arg(long, help = help(
        "Let the solutions reach your files and the network",
        "Не закрывать от решений ваши файлы и сеть",
    ))]
    unconfined: bool,
}

impl Building {
    fn languages(&self) -> anyhow::Result<Languages> {
        let folders = etcetera::choose_base_strategy().ok();
        let own_table =
            folders.map(|folders| folders.config_dir().join("olymp").join("languages.yaml"));
        let own_table = self
            .languages
            .clone()
            .or(own_table.filter(|file| file.exists()));
        let mut languages = Languages::with(own_table.as_deref())?;
        for (name, flag, command) in [
            ("python3", "--python", &self.python),
            ("cpp", "--cpp", &self.cpp),
            ("pascal", "--pascal", &self.pascal),
        ] {
            let Some(command) = command else { continue };
            let words: Vec<_> = command.split_whitespace().map(OsString::from).collect();
            if words.is_empty() {
                let reason = text!("a command cannot be empty", "команда не может быть пустой");
                return Err(Refusal::from(reason).into());
            }
            languages.choose(name, flag, command_of(&words)?);
        }
        Ok(languages)
    }
}

/// The program that these words name, as typed in the current folder.
fn command_of(words: &[OsString]) -> anyhow::Result<Program> {
    Ok(Program::typed_in(&std::env::current_dir()?, words)?)
}

/// The one of the ten problems that has this name or letter. A Cyrillic letter yields to a folder.
pub fn one_of_the_ten(name: &Path) -> Option<&'static dyn AnyProblem> {
    let typed = name.to_str()?;
    problems::called(typed).filter(|_| typed.is_ascii() || !name.exists())
}

/// A judge with a progress bar, which gives way to whatever is printed.
pub struct Workshop<'a> {
    pub judge: Judge,
    pub globals: &'a Globals,
    meter: Arc<Meter>,
    is_confining: bool,
    gap_told: Once,
}

impl Drop for Workshop<'_> {
    fn drop(&mut self) {
        self.meter.clear();
    }
}

impl<'a> Workshop<'a> {
    pub fn new(building: &Building, globals: &'a Globals) -> anyhow::Result<Workshop<'a>> {
        let is_confining = !building.unconfined;
        let can_confine = !matches!(confinement_gap(), Some(Gap::Everything));
        let builder = Builder::new(
            building.languages()?,
            is_confining && can_confine,
            globals.encoding(),
        )?;
        let meter = Arc::new(Meter::new(globals.lang(), true));
        let bar = Arc::clone(&meter);
        let work = Work::new(globals.threads(), move |done, total| {
            bar.update(done, Some(total));
        });
        Ok(Workshop {
            judge: Judge::new(builder, work),
            globals,
            meter,
            is_confining,
            gap_told: Once::new(),
        })
    }

    /// Reads the problem that a user has named: one of the ten, a folder or a zip.
    pub fn problem(&self, name: &Path) -> Result<Problem, Refusal> {
        if let Some(problem) = one_of_the_ten(name) {
            if name.is_dir() {
                let typed = shown(name);
                let own = problem.info().name;
                self.warn(&text!(
                    "{typed} is the built-in problem {own}; for the folder, write ./{typed}",
                    "{typed} — это встроенная задача {own}; для папки пишите ./{typed}"
                ));
            }
            return Ok(built_in::problem_of(problem, built_in::tests_of(problem)?));
        }
        if !name.exists() {
            let what = text!(
                "there is no folder, zip or problem",
                "нет папки, архива или задачи"
            );
            let known = PROBLEMS.map(|problem| problem.info().name);
            return Err(Refusal::unknown(what, &name.to_string_lossy(), &known));
        }
        formats::open(name, &self.judge.builder)
    }

    /// Makes a problem ready to be run under the user's conditions.
    pub fn prepare(&self, problem: &mut Problem, conditions: &Conditions) -> Result<(), Refusal> {
        conditions.impose(problem)?;
        self.judge.prepare(problem, self.globals.encoding())?;
        self.judge.settle_time_limit(problem)?;
        for warning in &problem.warnings {
            self.warn(warning);
        }
        Ok(())
    }

    /// Builds the file that a user has named, or else takes the command.
    pub fn solution(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        source: Option<&Source>,
        command: &[OsString],
    ) -> anyhow::Result<Built> {
        let Some(source) = source else {
            return Ok(Built::Ready(command_of(command)?));
        };
        self.tell_of_gap();
        Ok(match self.judge.build_solution(runner, problem, source)? {
            Built::NoTool(refusal) => Built::NoTool(refusal.in_file(&source.name)),
            built => built,
        })
    }

    /// Says, once, what the system cannot keep a solution from.
    pub fn tell_of_gap(&self) {
        self.gap_told
            .call_once(|| {
                match confinement_gap().filter(|_| self.is_confining) {
            Some(Gap::Everything) => self.warn(&text!(
                "this system cannot confine programs, so a solution can reach all your files; \
                 --unconfined hides this warning",
                "эта система не умеет изолировать программы, и решению доступны все ваши файлы; \
                 --unconfined скрывает это предупреждение"
            )),
            Some(Gap::Network) => self.warn(&text!(
                "this kernel keeps a solution from your files, but not from the network",
                "это ядро закрывает от решения ваши файлы, но не сеть"
            )),
            None => {}
        }
            });
    }

    pub fn warn(&self, warning: &Text) {
        let line = text!("warning: {warning}", "внимание: {warning}", warning);
        self.meter.aside(|| tell(&line, self.globals.lang()));
    }

    /// Prints a line of a verdict. A closed pipe does not end the marking, or the exit code would
    /// say "passed".
    pub fn print(&self, line: impl Display) -> io::Result<()> {
        unless_the_pipe_closed(self.meter.aside(|| writeln!(io::stdout(), "{line}")))
    }

    pub fn say(&self, text: &Text) -> io::Result<()> {
        self.print(text.get(self.globals.lang()))
    }

    /// Prints rows as CSV, in which no cell of the user's is run as a formula.
    pub fn print_csv(&self, rows: &[Vec<String>]) -> anyhow::Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in rows {
            writer.write_record(row.iter().map(|cell| guarded(&printable(cell))))?;
        }
        let csv = String::from_utf8(writer.into_inner()?)?;
        Ok(self.print(csv.trim_end())?)
    }
}
