//! `judge contest`: a class on several problems.

mod entries;
mod naming;
mod page;
mod standings;

use std::path::PathBuf;

use super::conditions::Conditions;
use super::report::{self, Summary};
use super::workshop::{Building, Workshop};
use crate::cli::Globals;
use crate::cli::files::{self, shown};
use crate::cli::help::examples;
use crate::ground::{Refusal, Text, help};
use crate::judge::{Extent, Verdict};
use standings::{Cell, Row, Standings};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "mkdir -p class/one; olymp judge export gray round/A",
    "echo 'k = int(input()); print(chr(96 + (k & -k).bit_length()))' > class/one/A.py",
    "olymp judge contest round --solutions class --report standings.html",
    "olymp judge contest gray,doom --solutions class --csv",
]))]
pub struct Contest {
    #[arg(value_name = help("PROBLEMS", "ЗАДАЧИ"), help = help(
        "A folder with a problem in each subfolder or zip, or a list such as A,B,D",
        "Папка, где каждая подпапка или архив — задача, или список вроде A,B,D",
    ))]
    problems: PathBuf,
    #[arg(long, value_name = help("DIR", "ПАПКА"), help = help(
        "A folder for each pupil, with files named after the problems",
        "По папке на ученика; файлы в ней названы по задачам",
    ))]
    solutions: PathBuf,
    #[arg(long, conflicts_with = "json", help = help(
        "Print the marks as CSV",
        "Вывести баллы в CSV",
    ))]
    csv: bool,
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Write an HTML page with the standings and each first failure",
        "Записать страницу HTML с таблицей и первой ошибкой каждого решения",
    ))]
    report: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    building: Building,
}

impl Contest {
    /// Returns 2 if some file could not be marked, and else 0.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        if let Some(path) = &self.report {
            if !files::has_extension(path, &["html", "htm"]) {
                let wanted = text!("a name that ends in .html", "имя с окончанием .html");
                return Err(Refusal::expected(wanted, Text::same(shown(path)))
                    .in_parameter("report")
                    .into());
            }
            files::check_writable(path)?;
        }
        let workshop = Workshop::new(&self.building, globals)?;
        let mut tasks = entries::tasks(&self.problems, &self.solutions, &workshop)?;
        let pupils = entries::pupils(&self.solutions, &tasks, &workshop)?;
        workshop.tell_of_gap();
        for task in &mut tasks {
            let prepared = workshop.prepare(&mut task.problem, &self.conditions);
            prepared.map_err(|refusal| refusal.within(task.place()))?;
        }
        let judge = &workshop.judge;
        let files: Vec<_> = pupils.iter().flat_map(|pupil| &pupil.files).collect();
        judge.expect(
            files
                .iter()
                .map(|file| tasks[file.task].problem.tests.len())
                .sum(),
        );
        let summaries = judge.each(&files, |runner, file| {
            let problem = &tasks[file.task].problem;
            Ok(Summary::of(
                judge.mark_file(runner, problem, &file.path, Extent::Deciding)?,
                problem,
            ))
        })?;
        let mut summaries = summaries.into_iter();
        let mut rows = Vec::new();
        for pupil in pupils {
            let mut row = Row::new(&pupil, tasks.len());
            for (file, summary) in pupil.files.iter().zip(&mut summaries) {
                if summary.marks.verdict == Verdict::JuryError {
                    let name = shown(&file.path);
                    let why = summary.line();
                    workshop.warn(&text!(
                        "{name} is not marked: {why}",
                        "{name} не оценён: {why}",
                        why
                    ));
                }
                let name = file.path.file_name().unwrap_or_default().to_string_lossy();
                row.enter(
                    file.task,
                    Cell {
                        file: name.into(),
                        summary,
                    },
                );
            }
            rows.push(row);
        }
        let standings = Standings { tasks, rows };
        self.tell(&standings, &workshop)?;
        let is_whole = standings.rows.iter().all(Row::is_whole);
        Ok(report::exit_code((!is_whole).then_some(Verdict::JuryError)))
    }

    fn tell(&self, standings: &Standings, workshop: &Workshop) -> anyhow::Result<()> {
        let mut account = standings.table();
        if let Some(path) = &self.report {
            let page = page::page(standings, workshop.globals.lang());
            files::write_atomically(path, |file| file.write_all(page.as_bytes()))?;
            account.paragraph(files::saved_to(path));
        }
        if workshop.globals.json {
            for row in &standings.rows {
                workshop.print(standings.record(row))?;
            }
        } else if self.csv {
            workshop.print_csv(&standings.csv())?;
        } else {
            workshop.say(&account)?;
        }
        Ok(())
    }
}
