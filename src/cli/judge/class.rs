//! `judge run --solutions`: a whole class on one problem, a row for each file.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::report::{self, Summary};
use super::workshop::Workshop;
use crate::cli::files::{self, has_extension, shown};
use crate::ground::{Refusal, Text, help, printable};
use crate::judge::{Extent, Problem, Runner, Verdict};

/// A class is refused if it has a file of these kinds and their compiler is missing. A file of
/// another kind may be there by chance, so it is only skipped.
const USUAL_EXTENSIONS: [&str; 3] = ["py", "cpp", "pas"];
/// Scripts that lie among a class's files are the teacher's.
const NOT_SOLUTIONS: [&str; 1] = ["sh"];

#[derive(clap::Args)]
#[command(next_help_heading = help("A whole class", "Весь класс"))]
pub struct Class {
    #[arg(long, value_name = help("DIR", "ПАПКА"), help = help(
        "Build and mark each source file in this folder and its subfolders",
        "Собрать и проверить каждый исходный файл в этой папке и её подпапках",
    ))]
    pub solutions: Option<PathBuf>,
    #[arg(long, conflicts_with = "json", help = help(
        "Print the marks as CSV",
        "Вывести баллы в CSV",
    ))]
    csv: bool,
}

/// One file to be marked.
struct Submission {
    path: PathBuf,
    pupil: String,
    /// Its path from the class's folder.
    file: String,
}

/// Finds the class's source files. A file is a pupil, and so is a subfolder.
fn submissions(folder: &Path, workshop: &Workshop) -> Result<Vec<Submission>, Refusal> {
    let languages = &workshop.judge.builder.languages;
    let mut submissions = Vec::new();
    for entry in files::visible(folder)? {
        let (mut paths, pupil) = if entry.is_dir() {
            (files::listed(&entry)?, entry.file_name())
        } else {
            (vec![entry.clone()], entry.file_stem())
        };
        paths.retain(|path| languages.knows(path) && !has_extension(path, &NOT_SOLUTIONS));
        if paths.is_empty() {
            let name = shown(&entry);
            workshop.warn(&text!(
                "{name} is skipped: a solution is a file such as .py, .cpp or .pas, here or in a pupil's folder",
"пропущено {name}: решение — это файл вроде .py, .cpp или .pas здесь или в папке ученика"
            ));
        }
        submissions.extend(paths.into_iter().map(|path| {
            Submission {
                pupil: pupil.unwrap_or_default().to_string_lossy().into(),
                file: path
                    .strip_prefix(folder)
                    .unwrap_or(&path)
                    .to_string_lossy()
                    .into(),
                path,
            }
        }));
    }
    Ok(submissions)
}

/// The submissions whose languages are installed. A missing or broken compiler is found here, before it
/// is taken for the pupils' fault.
fn buildable(
    submissions: Vec<Submission>,
    workshop: &Workshop,
) -> Result<Vec<Submission>, Refusal> {
    let mut runner = Runner::start()?;
    let mut kept = Vec::new();
    for submission in submissions {
        match workshop
            .judge
            .builder
            .try_language_of(&mut runner, &submission.path)
        {
            Ok(()) => kept.push(submission),
            Err(refusal) if has_extension(&submission.path, &USUAL_EXTENSIONS) => {
                return Err(refusal);
            }
            Err(refusal) => {
                let name = shown(&submission.path);
                let why = refusal.reason;
                workshop.warn(&text!(
                    "{name} is skipped: {why}",
                    "пропущено {name}: {why}",
                    why
                ));
            }
        }
    }
    Ok(kept)
}

impl Class {
    /// Marks every source file in `folder` and prints the marks. Returns 1 unless all are full.
    pub fn mark(
        &self,
        folder: &Path,
        problem: &Problem,
        workshop: &Workshop,
    ) -> anyhow::Result<u8> {
        let submissions =
            submissions(folder, workshop).map_err(|refusal| refusal.in_file(&shown(folder)))?;
        let submissions = buildable(submissions, workshop)?;
        if submissions.is_empty() {
            let reason = text!(
                "there is no .py, .cpp, .pas or other source file here",
                "здесь нет файлов .py, .cpp, .pas или других исходных текстов"
            );
            return Err(Refusal::from(reason).in_file(&shown(folder)).into());
        }
        workshop.tell_of_gap();
        let judge = &workshop.judge;
        judge.expect(submissions.len() * problem.tests.len());
        let summaries = judge.each(&submissions, |runner, submission| {
            let marks = judge.mark_file(runner, problem, &submission.path, Extent::All)?;
            Ok(Summary::of(marks, problem))
        })?;
        let rows: Vec<_> = submissions.iter().zip(&summaries).collect();
        if workshop.globals.json {
            for (submission, summary) in rows {
                workshop.print(record(submission, summary))?;
            }
        } else if self.csv {
            workshop.print_csv(&csv(&rows, problem))?;
        } else {
            let parts = [report::heading(problem, problem.limits), table(&rows)];
            workshop.say(&Text::join(
                parts.into_iter().chain(report::marking(&problem.scoring)),
                "\n\n",
            ))?;
        }
        Ok(report::exit_code(
            summaries.iter().map(|summary| summary.marks.verdict),
        ))
    }
}

fn record(submission: &Submission, Summary { marks, test, .. }: &Summary) -> Value {
    json!({
        "pupil": submission.pupil,
        "file": submission.file,
        "verdict": marks.verdict,
        "passed": marks.score.passed,
        "total": marks.score.total,
        "score": report::number(marks.score.score),
        "points": report::number(marks.score.points),
        "bonus": marks.score.bonus,
        "verdicts": marks.verdicts,
        "test": test,
        "reason": marks.reason.as_ref().map(Text::en),
    })
}

fn csv(rows: &[(&Submission, &Summary)], problem: &Problem) -> Vec<Vec<String>> {
    let names = ["pupil", "file", "verdict", "passed", "total", "score"].map(String::from);
    let tests = problem
        .tests
        .iter()
        .map(|test| format!("test_{}", test.name));
    let mut lines = vec![names.into_iter().chain(tests).collect()];
    for (submission, Summary { marks, .. }) in rows {
        let first = [
            submission.pupil.clone(),
            submission.file.clone(),
            marks.verdict.code().into(),
            marks.score.passed.to_string(),
            marks.score.total.to_string(),
            marks
                .score
                .score
                .map(|score| score.to_string())
                .unwrap_or_default(),
        ];
        let verdict = |place: usize| {
            marks
                .verdicts
                .get(place)
                .copied()
                .unwrap_or(Some(marks.verdict))
        };
        let each =
            (0..problem.tests.len()).map(|place| verdict(place).map_or("", Verdict::code).into());
        lines.push(first.into_iter().chain(each).collect());
    }
    lines
}

fn table(rows: &[(&Submission, &Summary)]) -> Text {
    let mut lines = vec![vec![
        text!("file", "файл"),
        text!("passed", "пройдено"),
        text!("score", "баллы"),
        text!("first failure", "первая ошибка"),
    ]];
    for (submission, summary) in rows {
        let score = summary.marks.score;
        lines.push(vec![
            Text::same(printable(&submission.file)),
            Text::same(format!("{}/{}", score.passed, score.total)),
            Text::same(report::score(score.score)),
            summary.line(),
        ]);
    }
    report::table(&lines, |column| column == 1 || column == 2)
}
