//! One program on a problem's tests. Each test is run when its outcome is first asked for.

use std::collections::HashMap;
use std::path::Path;

use super::problem::Rules;
use super::trial::Trial;
use super::{
    Author, Built, Judge, Limits, Outcome, Problem, Program, Runner, Score, Source, Verdict,
};
use crate::ground::{Refusal, Text, printable};

pub struct Marking<'a> {
    pub(super) judge: &'a Judge,
    pub(super) runner: &'a mut Runner,
    pub(super) problem: &'a Problem,
    program: &'a Program,
    pub(super) limits: Limits,
    /// The outcome of each test that has been run.
    pub(super) outcomes: Vec<Option<Outcome>>,
    /// For each test, the first that is the same.
    originals: Vec<usize>,
    /// The first test that has failed. Only its outcome has evidence, or that of a jury's error.
    pub(super) first_failure: Option<usize>,
    is_stopped: bool,
    /// How many steps of the judge's progress are still owed.
    steps_left: usize,
}

/// Which tests are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    All,
    /// Those that can still change the score.
    Deciding,
}

/// How a program has done on a problem.
pub struct Marks {
    /// OK, or the verdict of the first failure.
    pub verdict: Verdict,
    pub score: Score,
    /// The verdict of each test that was run.
    pub verdicts: Vec<Option<Verdict>>,
    /// The first failed test's place, and its outcome.
    pub failure: Option<(usize, Outcome)>,
    /// Why the verdict is not OK, if it is not.
    pub reason: Option<Text>,
}

impl Marks {
    /// The marks of a program that could not be run. Only a compile error costs its points.
    pub fn unrun(problem: &Problem, verdict: Verdict, reason: Text) -> Marks {
        Marks {
            verdict,
            score: Score::nothing(problem, verdict),
            verdicts: Vec::new(),
            failure: None,
            reason: Some(reason),
        }
    }
}

impl<'a> Marking<'a> {
    /// The marking counts as one step of progress for each test, however many it runs.
    pub fn new(
        judge: &'a Judge,
        runner: &'a mut Runner,
        problem: &'a Problem,
        program: &'a Program,
    ) -> Marking<'a> {
        let mut seen = HashMap::new();
        let originals = (problem.tests.iter().enumerate())
            .map(|(place, test)| *seen.entry(test.identity()).or_insert(place))
            .collect();
        Marking {
            judge,
            runner,
            problem,
            program,
            limits: problem.limits,
            outcomes: vec![None; problem.tests.len()],
            originals,
            first_failure: None,
            is_stopped: false,
            steps_left: problem.tests.len(),
        }
    }

    /// The outcome of a test, or `None` if the marking was stopped before it.
    pub fn outcome(&mut self, place: usize) -> Result<Option<&Outcome>, Refusal> {
        if self.outcomes[place].is_none() && !self.is_stopped {
            let outcome = match &self.outcomes[self.originals[place]] {
                Some(same) => Outcome {
                    evidence: None,
                    ..same.clone()
                },
                None => {
                    let test = &self.problem.tests[place];
                    let mut trial = Trial::new(self.judge, self.runner, self.problem, test)?;
                    trial.limits = self.limits;
                    trial.judge(self.program, self.first_failure.is_none())?
                }
            };
            self.record(place, outcome);
            self.steps_left -= 1;
            self.judge.advance(1);
        }
        Ok(self.outcomes[place].as_ref())
    }

    /// Takes an outcome as known. After a jury's error, nothing more is run.
    pub(super) fn record(&mut self, place: usize, outcome: Outcome) {
        if outcome.ruling.verdict == Verdict::JuryError {
            self.first_failure = Some(place);
            self.stop();
        } else if !outcome.ruling.is_ok() {
            self.first_failure.get_or_insert(place);
        }
        self.outcomes[place] = Some(outcome);
    }

    /// Runs no more tests. Those that are left count as failed.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// The verdict of the first failure so far, or OK.
    pub(super) fn verdict(&self) -> Verdict {
        let failure = self
            .first_failure
            .and_then(|place| self.outcomes[place].as_ref());
        failure.map_or(Verdict::Ok, |outcome| outcome.ruling.verdict)
    }

    /// Runs the tests that the score still needs, and gives the marks.
    pub fn marks(&mut self) -> Result<Marks, Refusal> {
        let score = self.score()?;
        let failure = self
            .first_failure
            .and_then(|place| Some((place, self.outcomes[place].clone()?)));
        let verdict_of = |outcome: &Option<Outcome>| Some(outcome.as_ref()?.ruling.verdict);
        Ok(Marks {
            verdict: self.verdict(),
            score,
            verdicts: self.outcomes.iter().map(verdict_of).collect(),
            reason: failure
                .as_ref()
                .and_then(|(_, outcome)| outcome.ruling.reason.clone()),
            failure,
        })
    }
}

impl Drop for Marking<'_> {
    fn drop(&mut self) {
        self.judge.advance(self.steps_left);
    }
}

impl Judge {
    /// Builds a solution by the problem's rules.
    pub fn build_solution(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        source: &Source,
    ) -> Result<Built, Refusal> {
        let language = self.builder.languages.name_of(source);
        if let Some(reason) = problem.rules.objection(source, language) {
            return Ok(Built::Failed(reason));
        }
        let source = problem.rules.completed(source, language);
        let mut built =
            (self.builder).build(runner, &source, Author::Pupil, problem.limits.memory_mb)?;
        if let Built::Ready(Program {
            confinement: Some(confinement),
            ..
        }) = &mut built
        {
            confinement.may_write = !problem.rules.forbids_writing;
        }
        Ok(built)
    }

    /// Builds and marks a pupil's file. If it cannot be read or its language is missing, it gets a
    /// jury's error, so that it is not taken for a wrong one.
    pub fn mark_file(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        file: &Path,
        extent: Extent,
    ) -> Result<Marks, Refusal> {
        let built = match Source::of_file(file) {
            Ok(source) => self.build_solution(runner, problem, &source)?,
            Err(refusal) => Built::NoTool(refusal),
        };
        let (verdict, reason) = match built {
            Built::Failed(reason) => (Verdict::CompileError, reason),
            Built::NoTool(refusal) => (Verdict::JuryError, refusal.reason),
            Built::Ready(program) => {
                let mut marking = Marking::new(self, runner, problem, &program);
                if extent == Extent::All {
                    for place in 0..problem.tests.len() {
                        marking.outcome(place)?;
                    }
                }
                return marking.marks();
            }
        };
        self.advance(problem.tests.len());
        Ok(Marks::unrun(problem, verdict, reason))
    }
}

impl Rules {
    /// Why the problem does not take a source, if it does not.
    fn objection(&self, source: &Source, language: Option<&str>) -> Option<Text> {
        if let (Some(allowed), Some(language)) = (&self.languages, language)
            && !allowed.iter().any(|name| name == language)
        {
            let allowed = printable(&allowed.join(", "));
            return Some(text!(
                "the problem takes only these languages: {allowed}",
                "в этой задаче разрешены только языки: {allowed}"
            ));
        }
        let most = self
            .most_code_kb
            .filter(|most| source.size() as f64 > most * 1024.0)?;
        Some(text!(
            "the source is larger than the {most} KB that the problem allows",
            "исходный текст больше разрешённых {most} КБ"
        ))
    }

    /// The source with the files that the problem builds with it.
    pub(super) fn completed(&self, source: &Source, language: Option<&str>) -> Source {
        let mut source = source.clone();
        let Some(language) = language else {
            return source;
        };
        let is_for_it = |own: &[String]| own.is_empty() || own.iter().any(|name| name == language);
        if let Some(included) = self.included.iter().find(|it| is_for_it(&it.languages)) {
            let extension = source.main.as_ref().and_then(|main| main.rsplit_once('.'));
            if let Some((_, extension)) = extension.filter(|_| included.renames_solution) {
                source.rename_main(format!("solution.{extension}"));
            }
            source.language = Some(language.into());
            source.include(&included.files);
        }
        source
    }
}
