//! `judge run`: one program on a problem's tests.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::class::Class;
use super::conditions::Conditions;
use super::workshop::{Building, Workshop, one_of_the_ten};
use super::{folder, report};
use crate::cli::Globals;
use crate::cli::help::examples;
use crate::ground::{Refusal, Text, help, printable};
use crate::judge::formats::built_in;
use crate::judge::{
    Built, Marking, Marks, Outcome, Problem, Runner, Scoring, Source, Test, Verdict,
};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "echo 'k = int(input()); print(chr(96 + (k & -k).bit_length()))' > gray.py",
    "olymp judge run gray gray.py",
    "olymp judge export gray mine; olymp judge run ./mine gray.py --first-failure",
    "olymp judge run gray -- python3 gray.py",
    "olymp judge run gray --solutions . --csv > marks.csv",
]))]
pub struct RunCommand {
    #[arg(value_name = help("PROBLEM", "ЗАДАЧА"), help = help(
        "A folder of tests, a Polygon or Kattis package, a zip, or one of the ten by name or letter",
        "Папка с тестами, пакет Polygon или Kattis, архив zip или одна из десяти задач",
    ))]
    problem: PathBuf,
    #[arg(value_name = help("PROGRAM", "ПРОГРАММА"), required_unless_present_any = ["solutions", "command"])]
    #[arg(conflicts_with_all = ["solutions", "csv", "command"], help = help(
        "A source file, which olymp builds",
        "Исходный текст; olymp соберёт его сам",
    ))]
    program: Option<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["solutions", "csv"])]
    #[arg(value_name = help("COMMAND", "КОМАНДА"), help = help(
        "Or a program and its arguments, after --; no shell reads them",
        "Или программа и её аргументы, после --; оболочка их не разбирает",
    ))]
    command: Vec<OsString>,
    #[arg(long, value_name = help("NAME", "ИМЯ"), conflicts_with = "solutions", help = help(
        "Run only this test",
        "Запустить только этот тест",
    ))]
    test: Option<String>,
    #[arg(long, conflicts_with = "solutions", help = help(
        "Stop at the first test that fails",
        "Остановиться на первом непройденном тесте",
    ))]
    first_failure: bool,
    #[arg(long, value_name = help("DIR", "ПАПКА"), help = help(
        "Your own tests for one of the ten problems; they need no answers",
        "Свои тесты к одной из десяти задач; ответы не обязательны",
    ))]
    tests: Option<PathBuf>,
    #[command(flatten)]
    class: Class,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    building: Building,
}

impl RunCommand {
    /// Marks the program or the class. Returns 1 unless every test is passed.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let workshop = Workshop::new(&self.building, globals)?;
        let mut problem = self.read_problem(&workshop)?;
        let source = self.program.as_deref().map(Source::typed).transpose()?;
        let only = self
            .test
            .as_deref()
            .map(|name| problem.place_of(name))
            .transpose()?;
        workshop.prepare(&mut problem, &self.conditions)?;
        if let Some(place) = only {
            problem.keep_only(place);
        }
        if let Some(solutions) = &self.class.solutions {
            return self.class.mark(solutions, &problem, &workshop);
        }
        let mut runner = Runner::start()?;
        let mut groups = Vec::new();
        let mut marks =
            match workshop.solution(&mut runner, &problem, source.as_ref(), &self.command)? {
                Built::NoTool(refusal) => return Err(refusal.into()),
                Built::Failed(reason) => Marks::unrun(&problem, Verdict::CompileError, reason),
                Built::Ready(program) => {
                    workshop.judge.expect(problem.tests.len());
                    let mut marking =
                        Marking::new(&workshop.judge, &mut runner, &problem, &program);
                    self.run_tests(&mut marking, &problem, &workshop)?;
                    groups = group_rows(&mut marking, &problem)?;
                    marking.marks()?
                }
            };
        if only.is_some() {
            // One test says nothing of the score.
            marks.score.score = None;
            marks.score.points = None;
        }
        if globals.json {
            workshop.print(last_record(&marks))?;
        } else {
            workshop.say(&ending(&marks, &groups, &problem))?;
        }
        Ok(report::exit_code([marks.verdict]))
    }

    fn read_problem(&self, workshop: &Workshop) -> Result<Problem, Refusal> {
        let Some(folder) = &self.tests else {
            return workshop.problem(&self.problem);
        };
        let Some(problem) = one_of_the_ten(&self.problem) else {
            workshop.problem(&self.problem)?;
            return Err(text!(
                "--tests is for the ten problems; for any other, name its folder as the problem",
                "--tests нужен только для десяти задач; для любой другой укажите её папку как задачу"
            )
            .into());
        };
        Ok(built_in::problem_of(
            problem,
            folder::tests(problem, folder, workshop)?,
        ))
    }

    /// Runs the tests, and prints a line for each in their order.
    fn run_tests(
        &self,
        marking: &mut Marking,
        problem: &Problem,
        workshop: &Workshop,
    ) -> anyhow::Result<()> {
        let names = problem
            .tests
            .iter()
            .map(|test| printable(&test.name).width());
        let width = names.fold("test".len(), usize::max);
        let gap = " ".repeat(width - "test".len());
        let mut heading = report::heading(problem, problem.limits);
        heading.paragraph(text!(
            "test{gap}  verdict    time    memory",
            "тест{gap}  вердикт   время    память"
        ));
        // The heading waits for the first row, since a command that cannot start is only refused.
        let mut heading = Some(heading);
        let mut printed = Ok(());
        let watch = |test: &Test, outcome: &Outcome| {
            printed = if workshop.globals.json {
                workshop.print(record(test, outcome))
            } else {
                workshop.say(&Text::join(
                    heading
                        .take()
                        .into_iter()
                        .chain([row(test, outcome, width)]),
                    "\n",
                ))
            };
            if printed.is_err() || (self.first_failure && !outcome.ruling.is_ok()) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        };
        // Scripts that give one of the ten a command rely on its running once at a time.
        if self.program.is_none() && one_of_the_ten(&self.problem).is_some() {
            marking.run_in_turn(watch)?;
        } else {
            marking.run_in_parallel(watch)?;
        }
        Ok(printed?)
    }
}

/// A row for each group that has points of its own: its name, its score and the most it can have.
fn group_rows(marking: &mut Marking, problem: &Problem) -> Result<Vec<Vec<Text>>, Refusal> {
    let Scoring::Groups {
        root,
        is_pass_fail: false,
        ..
    } = &problem.scoring
    else {
        return Ok(Vec::new());
    };
    let mut rows = Vec::new();
    for group in root
        .family()
        .into_iter()
        .filter(|group| group.family().len() == 1)
    {
        let grade = marking.grade(group)?;
        let cells = [printable(&group.name), report::score(Some(grade.score))];
        let most = report::score(group.full_score(&problem.tests));
        let mut row: Vec<_> = cells.into_iter().chain([most]).map(Text::same).collect();
        if !marking.passes_all(&group.requires)? {
            row.push(text!(
                "it needs a group that has failed",
                "не пройдена необходимая группа"
            ));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// What is said after the tests: the first failure, the groups and the score.
fn ending(marks: &Marks, groups: &[Vec<Text>], problem: &Problem) -> Text {
    let mut parts = Vec::new();
    if let Some((place, outcome)) = &marks.failure {
        let name = printable(&problem.tests[*place].name);
        let mut account = if marks.verdict == Verdict::JuryError {
            text!(
                "Judging has stopped at test {name}.",
                "Проверка остановлена на тесте {name}."
            )
        } else {
            text!(
                "The first failure is test {name}.",
                "Первая ошибка — в тесте {name}."
            )
        };
        account.line(report::failure(outcome));
        parts.push(account);
    } else if let Some(reason) = &marks.reason {
        let name = marks.verdict.name().capitalised();
        return text!("CE. {name}: {reason}", "CE. {name}: {reason}", name, reason);
    }
    let passed = marks.score.passed;
    let total = marks.score.total;
    let mut summary = text!(
        "Passed {passed} of {total}.",
        "Пройдено {passed} из {total}."
    );
    if marks.verdict == Verdict::JuryError {
        summary = text!(
            "There is no score, and this is not the solution's fault.",
            "Баллов нет, и решение в этом не виновато."
        );
    } else if marks.score.score.is_some() {
        if groups.len() > 1 {
            let header = vec![
                text!("group", "группа"),
                text!("score", "баллы"),
                text!("of", "из"),
                Text::default(),
            ];
            parts.push(report::table(&[&[header], groups].concat(), |column| {
                column == 1 || column == 2
            }));
        }
        let score = report::score(marks.score.score);
        summary.push(&match marks.score.points {
            Some(points) => text!(
                " Score: {score} of {points}.",
                " Баллы: {score} из {points}."
            ),
            None => text!(" Score: {score}.", " Баллы: {score}."),
        });
        summary = Text::join(
            [summary]
                .into_iter()
                .chain(report::marking(&problem.scoring)),
            "\n",
        );
    }
    parts.push(summary);
    text!("\n{all}", "\n{all}", all = Text::join(parts, "\n\n"))
}

fn row(test: &Test, outcome: &Outcome, width: usize) -> Text {
    let name = report::padded(&printable(&test.name), width);
    let code = outcome.ruling.verdict.code();
    let seconds = outcome.usage.seconds;
    let memory = outcome.usage.memory_mb;
    let row = text!(
        "{name}  {code}    {seconds:>7.3} s {memory:>6.1} MB",
        "{name}  {code}    {seconds:>7.3} с {memory:>6.1} МБ"
    );
    let clock = outcome
        .is_stopped_by_the_clock()
        .then(|| text!("stopped by the clock", "остановлена по часам"));
    let points = outcome.ruling.points.map(|points| {
        let points = report::score(Some(points));
        text!("points: {points}", "баллы: {points}")
    });
    Text::join(
        [row]
            .into_iter()
            .chain(clock)
            .chain(points)
            .chain(test.about.clone()),
        "  ",
    )
}

/// A test's line of JSON. The first failure also has its input and its output.
fn record(test: &Test, outcome: &Outcome) -> Value {
    let mut record = json!({
        "test": test.name,
        "verdict": outcome.ruling.verdict,
        "group": test.group,
        "seconds": report::rounded(outcome.usage.seconds),
        "memory_mb": report::rounded(outcome.usage.memory_mb),
    });
    if outcome.is_stopped_by_the_clock() {
        record["stopped_by_clock"] = true.into();
    }
    if outcome.ruling.points.is_some() {
        record["earned"] = report::number(outcome.ruling.points);
    }
    if let Some(reason) = &outcome.ruling.reason {
        record["reason"] = reason.en().into();
    }
    if let Some(evidence) = &outcome.evidence {
        record["input"] = json!(evidence.input.head);
        record["got"] = json!(evidence.output.as_ref().map(|output| &output.head));
    }
    record
}

/// The last line of JSON.
fn last_record(marks: &Marks) -> Value {
    let mut record = json!(marks.score);
    record["verdict"] = json!(marks.verdict);
    if let (Some(reason), None) = (&marks.reason, &marks.failure) {
        record["reason"] = reason.en().into();
    }
    record
}
