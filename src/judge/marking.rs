//! One program on a problem's tests. Each test is run when its outcome is first asked for.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;

use super::trial::Trial;
use super::{Judge, Limits, Outcome, Problem, Program, Runner, Score, Test, Verdict};
use crate::ground::{Refusal, Text};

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
    /// The first test that has failed. Only its outcome has evidence.
    pub(super) first_failure: Option<usize>,
    /// Whether no more tests are run. Those that are left count as failed.
    is_stopped: bool,
    /// How many steps of the judge's progress are still owed.
    steps_left: usize,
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
            let outcome = match self.outcome_of_original(place) {
                Some(same) => same,
                None => {
                    let test = &self.problem.tests[place];
                    let mut trial = Trial::new(self.judge, self.runner, self.problem, test)?;
                    trial.limits = self.limits;
                    trial.judge(self.program, self.first_failure.is_none())?
                }
            };
            self.count(place, outcome);
        }
        Ok(self.outcomes[place].as_ref())
    }

    /// Runs all the tests on all threads, and shows each outcome to `watch` in the tests' order. If
    /// `watch` says to stop, those after it count as not run.
    pub fn run_in_parallel(
        &mut self,
        mut watch: impl FnMut(&Test, &Outcome) -> ControlFlow<()>,
    ) -> Result<(), Refusal> {
        let Marking {
            judge,
            problem,
            program,
            ..
        } = *self;
        let places = 0..problem.tests.len();
        let distinct: Vec<_> = places
            .clone()
            .filter(|&place| self.originals[place] == place)
            .collect();
        let earliest_failure = &AtomicUsize::new(usize::MAX);
        let is_over = &AtomicBool::new(false);
        let (sender, receiver) = mpsc::channel();
        let run = move |runner: &mut Runner, &place: &usize| {
            if !is_over.load(Ordering::Relaxed) {
                let may_be_first = place < earliest_failure.load(Ordering::Relaxed);
                let trial = Trial::new(judge, runner, problem, &problem.tests[place])?;
                let outcome = trial.judge(program, may_be_first)?;
                if !outcome.ruling.is_ok() {
                    earliest_failure.fetch_min(place, Ordering::Relaxed);
                }
                let _ = sender.send((place, outcome));
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers = scope.spawn(move || judge.each(&distinct, run));
            let mut early = HashMap::new();
            for place in places {
                let is_awaited = self.originals[place] == place;
                while is_awaited
                    && !early.contains_key(&place)
                    && let Ok((done, outcome)) = receiver.recv()
                {
                    early.insert(done, outcome);
                }
                // There is none only after a refusal, which the workers return.
                let Some(outcome) = early
                    .remove(&place)
                    .or_else(|| self.outcome_of_original(place))
                else {
                    break;
                };
                let flow = watch(&problem.tests[place], self.count(place, outcome));
                self.is_stopped |= flow.is_break();
                if self.is_stopped {
                    break;
                }
            }
            is_over.store(true, Ordering::Relaxed);
            workers.join().expect("a worker does not panic").map(drop)
        })
    }

    /// Does likewise, with one test at a time.
    pub fn run_in_turn(
        &mut self,
        mut watch: impl FnMut(&Test, &Outcome) -> ControlFlow<()>,
    ) -> Result<(), Refusal> {
        for (place, test) in self.problem.tests.iter().enumerate() {
            if let Some(outcome) = self.outcome(place)? {
                let flow = watch(test, outcome);
                self.is_stopped |= flow.is_break();
            }
        }
        Ok(())
    }

    fn outcome_of_original(&self, place: usize) -> Option<Outcome> {
        self.outcomes[self.originals[place]].clone()
    }

    /// Records a new outcome as a step of progress.
    fn count(&mut self, place: usize, mut outcome: Outcome) -> &Outcome {
        if self.first_failure.is_some() {
            outcome.evidence = None;
        }
        self.record(place, outcome);
        self.steps_left -= 1;
        self.judge.advance(1);
        self.outcomes[place]
            .as_ref()
            .expect("it has just been recorded")
    }

    /// Takes an outcome as known. After a jury's error, nothing more is run.
    pub(super) fn record(&mut self, place: usize, outcome: Outcome) {
        if outcome.ruling.verdict == Verdict::JuryError {
            self.first_failure = Some(place);
            self.is_stopped = true;
        } else if !outcome.ruling.is_ok() {
            self.first_failure.get_or_insert(place);
        }
        self.outcomes[place] = Some(outcome);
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
