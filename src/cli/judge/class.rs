//! `judge run --solutions`: a whole class, a row for each file.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Conditions, report};
use crate::cli::Globals;
use crate::cli::failure::{tell, unless_the_pipe_closed};
use crate::cli::files::{self, shown};
use crate::cli::meter::Meter;
use crate::cli::stream::cannot_read;
use crate::ground::{Refusal, Text, Work, excerpt, guarded, help, printable};
use crate::judge::{Built, Language, Runner, Score, Test, Tools, Verdict};
use crate::problems::AnyProblem;

/// The most characters of a compiler's message that are shown.
const COMPILER_EXCERPT: usize = 200;

#[derive(clap::Args)]
#[command(next_help_heading = help("A whole class", "Весь класс"))]
pub struct Class {
    #[arg(long, value_name = help("DIR", "ПАПКА"), help = help(
        "Build and mark each .py, .cpp and .pas file in this folder and its subfolders",
        "Собрать и проверить каждый файл .py, .cpp и .pas в этой папке и её подпапках",
    ))]
    pub solutions: Option<PathBuf>,
    #[arg(long, conflicts_with = "json", help = help(
        "Print the marks as CSV",
        "Вывести баллы в CSV",
    ))]
    csv: bool,
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), default_value = "python3", help = help(
        "What runs .py",
        "Чем запускать .py",
    ))]
    python: String,
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), default_value = "g++ -O2", help = help(
        "What builds .cpp",
        "Чем собирать .cpp",
    ))]
    cpp: String,
    #[arg(long, value_name = help("COMMAND", "КОМАНДА"), default_value = "fpc -O2", help = help(
        "What builds .pas",
        "Чем собирать .pas",
    ))]
    pascal: String,
}

/// The marks of one file.
#[derive(Serialize)]
struct Row {
    pupil: String,
    file: String,
    /// The verdict of the first failure, which `test` and `reason` also describe.
    verdict: Verdict,
    #[serde(flatten)]
    score: Score,
    verdicts: Vec<Verdict>,
    test: Option<String>,
    #[serde(serialize_with = "in_english")]
    reason: Option<Text>,
}

fn in_english<S: serde::Serializer>(text: &Option<Text>, serializer: S) -> Result<S::Ok, S::Error> {
    text.as_ref().map(Text::en).serialize(serializer)
}

struct Source {
    path: PathBuf,
    language: Language,
    pupil: String,
    /// Its path from the class's folder.
    file: String,
}

/// Finds the class's source files. A file is a pupil, and so is a subfolder.
fn sources(folder: &Path, globals: &Globals) -> Result<Vec<Source>, Refusal> {
    let source = |path: PathBuf, pupil: Option<&OsStr>| {
        let [pupil, file] = [
            pupil.or(path.file_stem())?,
            path.strip_prefix(folder).ok()?.as_os_str(),
        ]
        .map(|name| name.to_string_lossy().into_owned());
        Some(Source {
            language: Language::of(&path)?,
            path,
            pupil,
            file,
        })
    };
    let mut sources = Vec::new();
    for entry in files::visible(folder)? {
        let known = sources.len();
        if entry.is_dir() {
            sources.extend(
                files::listed(&entry)?
                    .into_iter()
                    .filter_map(|path| source(path, entry.file_name())),
            );
        } else if let Some(source) = source(entry.clone(), None) {
            sources.push(source);
        }
        if sources.len() == known {
            let name = shown(&entry);
            let warning = text!(
                "warning: {name} is skipped: no .py, .cpp or .pas file",
                "внимание: пропущено {name}: нужен файл .py, .cpp или .pas"
            );
            tell(&warning, globals.lang());
        }
    }
    if sources.is_empty() {
        return Err(text!(
            "there is no .py, .cpp or .pas file here",
            "здесь нет файлов .py, .cpp или .pas"
        )
        .into());
    }
    Ok(sources)
}

/// Refuses a compiler that cannot build even an empty program.
fn try_tool(builder: &mut Runner, language: Language, tools: &Tools) -> Result<(), Refusal> {
    match builder.build(language.simplest(), language, tools)? {
        Built::Ready(_) => Ok(()),
        Built::Failed(reason) => Err(text!(
            "the command fails even on an empty program: {why}",
            "команда не справляется даже с пустой программой: {why}",
            why = Text::new(
                excerpt(reason.en(), COMPILER_EXCERPT),
                excerpt(reason.ru(), COMPILER_EXCERPT)
            )
        )
        .into()),
    }
}

impl Class {
    fn tools(&self) -> anyhow::Result<Tools> {
        let tool = |command: &str| {
            let words: Vec<_> = command.split_whitespace().map(OsString::from).collect();
            if words.is_empty() {
                let reason = text!("a command cannot be empty", "команда не может быть пустой");
                return Err(Refusal::from(reason).into());
            }
            super::program(&words)
        };
        Ok(Tools([
            tool(&self.python)?,
            tool(&self.cpp)?,
            tool(&self.pascal)?,
        ]))
    }

    /// Marks every source file in `folder` and prints the marks. Returns 1 unless all are full.
    pub fn mark(
        &self,
        folder: &Path,
        problem: &dyn AnyProblem,
        tests: &[Test],
        conditions: &Conditions,
        globals: &Globals,
    ) -> anyhow::Result<u8> {
        let sources =
            sources(folder, globals).map_err(|refusal| refusal.in_file(&shown(folder)))?;
        let tools = self.tools()?;
        let mut builder = conditions.runner(problem)?;
        // A missing or broken compiler is found before it is taken for the pupils' fault.
        for (language, flag) in [
            (Language::Python, "--python"),
            (Language::Cpp, "--cpp"),
            (Language::Pascal, "--pascal"),
        ] {
            if sources.iter().any(|source| source.language == language) {
                try_tool(&mut builder, language, &tools)
                    .map_err(|refusal| refusal.within(Text::same(flag)))?;
            }
        }
        let meter = Meter::new(globals.lang(), true);
        let done = AtomicU64::new(0);
        let tick = |count: usize| {
            meter.update(
                done.fetch_add(count as u64, Ordering::Relaxed),
                Some((sources.len() * tests.len()) as u64),
            );
        };
        let rows = Work::unwatched(globals.threads()).map(
            sources.len(),
            || conditions.runner(problem),
            |runner, index| {
                marked(
                    runner.as_mut().map_err(|refusal| refusal.clone())?,
                    &sources[index],
                    &tools,
                    problem,
                    tests,
                    &tick,
                )
            },
        );
        meter.clear();
        let rows = rows.into_iter().collect::<Result<Vec<_>, _>>()?;
        if globals.json {
            for row in &rows {
                super::print(serde_json::json!(row))?;
            }
        } else if self.csv {
            unless_the_pipe_closed(io::stdout().write_all(&csv(&rows, tests)?))?;
        } else {
            let mut account = report::heading(problem, builder.limits);
            account.paragraph(table(&rows));
            super::print(account.get(globals.lang()))?;
        }
        Ok(rows.iter().any(|row| !row.score.is_full()).into())
    }
}

/// Builds one file and runs it on every test. `tick` is told how many more tests are done.
fn marked(
    runner: &mut Runner,
    Source {
        path,
        language,
        pupil,
        file,
    }: &Source,
    tools: &Tools,
    problem: &dyn AnyProblem,
    tests: &[Test],
    tick: &impl Fn(usize),
) -> Result<Row, Refusal> {
    let pupil = pupil.clone();
    let file = file.clone();
    let score = Score::new(problem, 0, tests.len());
    let mut row = Row {
        pupil,
        file,
        verdict: Verdict::Ok,
        score,
        verdicts: Vec::new(),
        test: None,
        reason: None,
    };
    let source = std::fs::read(path).map_err(|error| cannot_read(&error).in_file(&shown(path)))?;
    let program = match runner.build(&source, *language, tools)? {
        Built::Ready(program) => program,
        Built::Failed(reason) => {
            tick(tests.len());
            return Ok(Row {
                verdict: Verdict::CompileError,
                reason: Some(reason),
                ..row
            });
        }
    };
    for test in tests {
        let outcome = runner.run(&program, test)?;
        row.verdicts.push(outcome.verdict);
        if row.verdict == Verdict::Ok && outcome.verdict != Verdict::Ok {
            row.verdict = outcome.verdict;
            row.test = Some(test.name.clone());
            row.reason = outcome.reason;
        }
        tick(1);
    }
    let passed = row
        .verdicts
        .iter()
        .filter(|&&verdict| verdict == Verdict::Ok)
        .count();
    Ok(Row {
        score: Score::new(problem, passed, tests.len()),
        ..row
    })
}

fn csv(rows: &[Row], tests: &[Test]) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let names = ["pupil", "file", "verdict", "passed", "total", "score"].map(String::from);
    writer.write_record(
        names
            .into_iter()
            .chain(tests.iter().map(|test| format!("test_{}", test.name))),
    )?;
    for Row {
        pupil,
        file,
        verdict,
        score,
        verdicts,
        ..
    } in rows
    {
        let [pupil, file] = [pupil, file].map(|name| guarded(&printable(name)));
        let first = [
            pupil,
            file,
            verdict.code().into(),
            score.passed.to_string(),
            score.total.to_string(),
            score.score.to_string(),
        ];
        let each =
            (0..tests.len()).map(|index| verdicts.get(index).unwrap_or(verdict).code().into());
        writer.write_record(first.into_iter().chain(each))?;
    }
    Ok(writer.into_inner()?)
}

fn table(rows: &[Row]) -> Text {
    let width = rows
        .iter()
        .map(|row| printable(&row.file).width())
        .fold("file".len(), usize::max);
    let gap = " ".repeat(width - "file".len());
    let mut table = text!(
        "file{gap}   passed  score  first failure",
        "файл{gap}  пройдено  баллы  первая ошибка"
    );
    for row in rows {
        let Row {
            verdict,
            test,
            reason,
            ..
        } = row;
        let file = printable(&row.file);
        let passed = format!("{}/{}", row.score.passed, row.score.total);
        let score = row.score.score;
        let code = verdict.code();
        let gap = " ".repeat(width - file.width());
        let test = test.as_deref().map(printable).unwrap_or_default();
        let failure = match reason {
            None => Text::default(),
            Some(reason) if test.is_empty() => Text::new(
                format!("  {code}: {}", excerpt(reason.en(), COMPILER_EXCERPT)),
                format!("  {code}: {}", excerpt(reason.ru(), COMPILER_EXCERPT)),
            ),
            Some(reason) => text!(
                "  {code} on {test}: {reason}",
                "  {code} в {test}: {reason}",
                reason
            ),
        };
        table.line(text!(
            "{file}{gap}  {passed:>7}  {score:>5}{failure}",
            "{file}{gap}  {passed:>8}  {score:>5}{failure}",
            failure
        ));
    }
    table.paragraph(report::marking(rows[0].score));
    table
}
