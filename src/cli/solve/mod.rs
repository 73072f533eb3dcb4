//! `olymp solve`.

mod out_dir;
mod page;

use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use super::batch::{Batch, Case, Job, Reply, Unit};
use super::help::examples;
use super::{Globals, files};
use crate::ground::{Text, help};
use crate::problems::{Items, Reader, Solution, called, counted_lines, solve_lines};
use page::Chosen;
pub use page::listed;

#[derive(clap::Args)]
#[command(about = help(
    "Solve one of ten olympiad problems",
    "Решить одну из десяти олимпиадных задач",
))]
#[command(after_help = examples(&[
    "olymp solve gray 12345",
    "olymp solve C 100 --explain",
    "olymp solve doom --help",
]))]
pub struct Solve {
    #[command(subcommand)]
    chosen: Option<Chosen>,

    #[arg(long, global = true, help = help(
        "Hold the input to the contest's exact format and limits",
        "Требовать точный формат и ограничения олимпиады",
    ))]
    strict: bool,

    #[command(flatten)]
    batch: Batch,

    #[arg(long, global = true, value_name = help("DIR", "ПАПКА"), help = help(
        "Write each file's answer into this folder, as NAME.out",
        "Записать ответ для каждого файла в эту папку как ИМЯ.out",
    ))]
    out_dir: Option<PathBuf>,
}

impl Solve {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        let Some(chosen) = &self.chosen else {
            page::list(globals)?;
            return Ok(0);
        };
        let inputs = self.batch.inputs(!chosen.arguments.is_empty())?;
        if let Some(picture) = &chosen.picture {
            picture.check(&inputs, false)?;
        }
        if let Some(folder) = &self.out_dir {
            out_dir::prepare(folder, &inputs)?;
        }
        self.batch.run(
            &Solving {
                flags: self,
                chosen,
                on_screen: std::io::stdout().is_terminal(),
            },
            inputs,
            globals,
        )
    }
}

/// clap takes `-1.5e+3` for a flag. In `solve real` it is a number to judge, so its sign goes
/// through clap as a typographic minus, which is no better written.
pub fn shield_signs(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_real = |word: &OsString| {
        word.to_str()
            .and_then(called)
            .is_some_and(|problem| problem.info().name == "real")
    };
    let place = arguments.iter().position(is_real);
    let Some(place) = place.filter(|&place| arguments[..place].contains(&"solve".into())) else {
        return arguments;
    };
    for word in &mut arguments[place + 1..] {
        if let Some(rest) = word.to_str().and_then(|word| word.strip_prefix('-'))
            && rest.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        {
            *word = format!("−{rest}").into();
        }
    }
    arguments
}

struct Solving<'a> {
    flags: &'a Solve,
    chosen: &'a Chosen,
    on_screen: bool,
}

impl Job for Solving<'_> {
    const UNIT: Unit = Unit::File;

    fn writes_files(&self) -> bool {
        self.flags.out_dir.is_some()
    }

    fn prompt(&self) -> Text {
        let sample = self.chosen.problem.info().sample[0].trim_end();
        text!(
            "Type the problem's input, for example:\n{sample}",
            "Введите данные задачи, например:\n{sample}"
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let Chosen {
            problem,
            arguments,
            count_only,
            ..
        } = self.chosen;
        let mut strict = self.flags.strict;
        let mut count_only = *count_only;
        let input = match case {
            Case::File(path, lines) => {
                let solution =
                    solve_lines(*problem, Reader::new(lines, strict), count_only, reply.work)?;
                return self.deliver(
                    &solution,
                    self.flags
                        .out_dir
                        .as_ref()
                        .map(|folder| out_dir::target(folder, path)),
                    reply,
                );
            }
            Case::Json(mut object) => {
                strict = object.take("strict")?.unwrap_or(strict);
                count_only =
                    problem.can_count_only() && object.take("count")?.unwrap_or(count_only);
                problem.input_from_json(object)?
            }
            _ if problem.items() == Items::Lines => counted_lines(arguments),
            _ => arguments.join(" "),
        };
        let mut lines = input.split_terminator('\n').map(|line| Ok(line.to_owned()));
        let solution = solve_lines(
            *problem,
            Reader::new(&mut lines, strict).without_layout(),
            count_only,
            reply.work,
        )?;
        self.deliver(&solution, None, reply)
    }
}

impl Solving<'_> {
    fn deliver(
        &self,
        solution: &Solution,
        target: Option<PathBuf>,
        reply: &mut Reply,
    ) -> anyhow::Result<()> {
        for warning in solution.warnings() {
            reply.warn(warning)?;
        }
        let explanation = reply.explain.then(|| solution.explanation());
        if let Some(picture) = &self.chosen.picture
            && let Some(drawing) = solution.drawing(reply.lang)?
        {
            picture.write(drawing)?;
        }
        // An answer may be gigabytes long, so it is streamed and never held.
        let solved = &solution.solved;
        if let Some(target) = &target {
            files::write_atomically(target, |file| write!(file, "{solved}"))?;
        }
        if reply.json {
            let origin = reply.origin;
            match target {
                Some(target) => reply.record(
                    &serde_json::json!({ "output": target.to_string_lossy() }),
                    explanation.as_ref(),
                )?,
                None => solved.write_json(reply, origin, explanation.as_ref().map(Text::en))?,
            }
            return Ok(());
        }
        // A judge or a script gets the contest's format alone; a reader is told whose answer it is.
        let label = reply.label();
        match target {
            Some(target) => writeln!(reply, "{label} → {}", files::shown(&target))?,
            None if reply.among_others && (self.on_screen || reply.explain) => {
                write!(reply, "==> {label} <==\n{solved}")?;
            }
            None => write!(reply, "{solved}")?,
        }
        Ok(reply.say_why(explanation.as_ref())?)
    }
}
