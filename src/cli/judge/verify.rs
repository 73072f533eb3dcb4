//! `judge verify`: whether a package's own solutions get their labels.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::conditions::Conditions;
use super::report;
use super::workshop::{Building, Workshop};
use crate::cli::Globals;
use crate::cli::files::shown;
use crate::cli::help::examples;
use crate::ground::{Refusal, Text, help, listed, printable};
use crate::judge::verify::{Finding, Verification};
use crate::judge::{Limits, Problem, Test, Verdict};

/// The most faulty tests, and the most files without a label, that are named in text.
const NAMES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "mkdir -p sum/data/secret sum/submissions/accepted; echo 'name: Sum' > sum/problem.yaml",
    "echo 1 2 > sum/data/secret/1.in; echo 3 > sum/data/secret/1.ans",
    "echo 'print(sum(map(int, input().split())))' > sum/submissions/accepted/sum.py",
    "olymp judge verify sum",
]))]
pub struct Verify {
    #[arg(value_name = help("PACKAGE", "ПАКЕТ"), help = help(
        "A Polygon or Kattis package: its folder or its zip",
        "Пакет Polygon или Kattis: папка или архив zip",
    ))]
    package: PathBuf,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    building: Building,
}

impl Verify {
    /// Returns 1 if a label fails or a test is not valid, and 2 after a jury's error.
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let workshop = Workshop::new(&self.building, globals)?;
        let mut problem = workshop.problem(&self.package)?;
        if let Some(refusal) = problem.jury.unreadable.first() {
            return Err(refusal.clone().into());
        }
        if problem.jury.solutions.is_empty() {
            let reason = text!(
                "it has no labelled solutions; verify is for Polygon and Kattis packages that have \
                 them, and judge run marks any program",
                "здесь нет решений с метками; verify нужен для пакетов Polygon и Kattis с такими \
                 решениями, а любую программу проверяет judge run"
            );
            return Err(Refusal::from(reason).in_file(&shown(&self.package)).into());
        }
        self.conditions.impose(&mut problem)?;
        workshop.tell_of_gap();
        workshop.judge.build_all(&problem)?;
        workshop.judge.prepare(&mut problem, globals.encoding())?;
        let verification = workshop.judge.verify(&problem)?;
        for warning in problem.warnings.iter().chain(&verification.warnings) {
            workshop.warn(warning);
        }
        if !problem.jury.unlabelled.is_empty() {
            let names = problem.jury.unlabelled.iter().map(|name| printable(name));
            let names = listed(names, ", ", NAMES_SHOWN);
            workshop.warn(&text!(
                "not run, for want of a label: {names}",
                "не запущены, так как нет метки: {names}"
            ));
        }
        if globals.json {
            for finding in &verification.solutions {
                workshop.print(record(finding))?;
            }
            workshop.print(last_record(&verification))?;
        } else {
            workshop.say(&account(&verification, &problem))?;
        }
        Ok(exit_code(&verification))
    }
}

/// How many labels hold, fail, or were not tried.
fn count(verification: &Verification, holds: Option<bool>) -> usize {
    let solutions = verification.solutions.iter();
    solutions.filter(|finding| finding.holds == holds).count()
}

fn exit_code(verification: &Verification) -> u8 {
    let failed = verification
        .solutions
        .iter()
        .filter(|finding| finding.holds == Some(false));
    let has_jury_error = failed
        .clone()
        .any(|finding| finding.verdict == Some(Verdict::JuryError));
    let is_untried = count(verification, None) == verification.solutions.len();
    if has_jury_error || verification.has_broken_validator || is_untried {
        return report::exit_code([Verdict::JuryError]);
    }
    (failed.count() + verification.faulty_tests.len() > 0).into()
}

fn record(finding: &Finding) -> Value {
    json!({
        "solution": finding.solution.name,
        "expected": finding.solution.expected,
        "verdict": finding.verdict,
        "holds": finding.holds,
        "label": finding.solution.label,
        "score": report::number(finding.score),
        "seconds": finding.seconds.map(report::rounded),
        "reason": finding.reason.as_ref().map(Text::en),
    })
}

fn last_record(verification: &Verification) -> Value {
    let held = count(verification, Some(true));
    let faults = verification.faulty_tests.iter();
    let faults: Vec<_> = faults
        .map(|(test, why)| json!({"test": test.name, "reason": why.en()}))
        .collect();
    json!({
        "held": held,
        "total": held + count(verification, Some(false)),
        "skipped": count(verification, None),
        "time_limit": report::number(Some(verification.seconds)),
        "validators": verification.validators,
        "faulty_tests": faults,
    })
}

fn account(verification: &Verification, problem: &Problem) -> Text {
    let limits = Limits {
        seconds: verification.seconds,
        ..problem.limits
    };
    let mut account = report::heading(problem, limits);
    account.paragraph(table(&verification.solutions));
    let reasons = reasons(&verification.solutions);
    if !reasons.is_empty() {
        account.paragraph(Text::join(reasons, "\n"));
    }
    let faults = &verification.faulty_tests;
    let tests = problem.tests.len();
    account.paragraph(match (faults.len(), verification.validators) {
        (0, 0) => text!(
            "No validator has seen the tests.",
            "Тесты не проверены валидатором."
        ),
        (0, _) => text!(
            "Every test is valid ({tests}).",
            "Все тесты корректны ({tests})."
        ),
        (faulty, _) => text!("Faulty tests: {faulty}.", "Тестов с ошибками: {faulty}."),
    });
    let fault = |(test, why): &(&Test, Text)| {
        let name = printable(&test.name);
        text!("{name}: {why}", "{name}: {why}", why)
    };
    account.list(NAMES_SHOWN, faults.iter().map(fault));
    let held = count(verification, Some(true));
    let total = held + count(verification, Some(false));
    account.line(text!(
        "Labels that hold: {held} of {total}.",
        "Подтверждено меток: {held} из {total}."
    ));
    let skipped = count(verification, None);
    if skipped > 0 {
        account.push(&text!(
            " Not tried: {skipped}.",
            " Не проверено: {skipped}."
        ));
    }
    account
}

/// A line for each reason, after the solutions that share it.
fn reasons(findings: &[Finding]) -> Vec<Text> {
    let mut reasons: Vec<(&Text, Vec<String>)> = Vec::new();
    for finding in findings {
        let Some(why) = &finding.reason else { continue };
        let name = printable(&finding.solution.name);
        match reasons.iter_mut().find(|(known, _)| *known == why) {
            Some((_, names)) => names.push(name),
            None => reasons.push((why, vec![name])),
        }
    }
    let line = |(why, names): (&Text, Vec<String>)| {
        let names = names.join(", ");
        text!("{names}: {why}", "{names}: {why}", why)
    };
    reasons.into_iter().map(line).collect()
}

fn table(findings: &[Finding]) -> Text {
    let has_scores = findings.iter().any(|finding| finding.score.is_some());
    let mut header = vec![
        text!("solution", "решение"),
        text!("label", "метка"),
        text!("got", "итог"),
        text!("time", "время"),
        text!("holds", "верна"),
    ];
    header.extend(has_scores.then(|| text!("score", "баллы")));
    let mut rows = vec![header];
    for finding in findings {
        let mut row = vec![
            Text::same(printable(&finding.solution.name)),
            Text::same(printable(&finding.solution.expected)),
            Text::same(finding.verdict.map_or("", Verdict::code)),
            Text::same(
                finding
                    .seconds
                    .map(|seconds| format!("{seconds:.2}"))
                    .unwrap_or_default(),
            ),
            match finding.holds {
                Some(true) => text!("yes", "да"),
                Some(false) => text!("NO", "НЕТ"),
                None => Text::same("?"),
            },
        ];
        row.extend(
            finding
                .score
                .map(|score| Text::same(report::score(Some(score)))),
        );
        rows.push(row);
    }
    report::table(&rows, |column| column == 3 || column == 5)
}
