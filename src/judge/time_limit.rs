//! A time limit that follows from how long the jury's solutions take on this machine.

use std::fs;
use std::path::PathBuf;

use super::cache::Key;
use super::labels::Labelled;
use super::test::Data;
use super::{Built, Judge, Marking, Outcome, Problem, Program, Runner, Score, Verdict};
use crate::ground::{Refusal, Text, listed, printable};

/// The time that a solution is given on a test while the limit is not known.
const MEASURING_SECONDS: f64 = 20.0;
/// The most solutions that a warning names.
const NAMES_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub struct TimeRule {
    /// The limit is at least this many times the slowest run.
    pub multiplier: f64,
    /// It is a multiple of this many seconds.
    pub resolution: f64,
    /// A solution that is too slow must be so with this many times the limit, too.
    pub margin: f64,
}

impl TimeRule {
    fn limit(self, slowest: f64) -> f64 {
        let steps = (slowest * self.multiplier / self.resolution)
            .ceil()
            .max(1.0);
        Score::tidied(steps * self.resolution)
    }
}

/// A labelled solution that has been built, with the outcomes that are known of it.
pub struct Entrant<'a> {
    pub solution: &'a Labelled,
    pub built: Built,
    pub outcomes: Vec<Option<Outcome>>,
}

impl Judge {
    /// Builds these solutions, on all threads.
    pub(super) fn entrants<'a>(
        &self,
        problem: &Problem,
        solutions: &[&'a Labelled],
    ) -> Result<Vec<Entrant<'a>>, Refusal> {
        self.each_step(solutions, |runner, solution| {
            Ok(Entrant {
                solution,
                built: self.build_solution(runner, problem, &solution.source)?,
                outcomes: Vec::new(),
            })
        })
    }

    /// Sets a problem's time limit by its rule, if it has one. The limit is remembered for as long
    /// as the solutions and the tests stay the same.
    pub fn settle_time_limit(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let Some(rule) = problem.time_rule else {
            return Ok(());
        };
        let solutions = problem.jury.solutions.iter();
        let timed: Vec<_> = solutions.filter(|it| !it.timed_tests.is_empty()).collect();
        let mut entrants = self.entrants(problem, &timed)?;
        let record = fs::read_to_string(self.record_file(problem, &entrants)?);
        let slowest = match record.ok().and_then(|text| text.parse().ok()) {
            Some(slowest) => Some(slowest),
            None => self.measure(problem, &mut entrants)?,
        };
        let seconds = slowest.map(|slowest| rule.limit(slowest));
        let unbuilt = entrants
            .iter()
            .filter(|entrant| !matches!(entrant.built, Built::Ready(_)));
        let names = listed(
            unbuilt.map(|entrant| printable(&entrant.solution.name)),
            ", ",
            NAMES_SHOWN,
        );
        if seconds.is_some() && !names.is_empty() {
            problem.warnings.push(text!(
                "the time limit leaves out solutions that cannot be built here: {names}",
                "в лимите времени не учтены решения, которые здесь не собираются: {names}"
            ));
        }
        problem.take_time_limit(seconds);
        Ok(())
    }

    /// The limit that the entrants' runs come to. Their outcomes are kept.
    pub(super) fn derive_time_limit(
        &self,
        problem: &Problem,
        rule: TimeRule,
        entrants: &mut [Entrant],
    ) -> Result<Option<f64>, Refusal> {
        Ok(self
            .measure(problem, entrants)?
            .map(|slowest| rule.limit(slowest)))
    }

    /// Runs each entrant on its timed tests, and records the slowest run.
    fn measure(&self, problem: &Problem, entrants: &mut [Entrant]) -> Result<Option<f64>, Refusal> {
        self.expect(timed(entrants).count() * problem.tests.len());
        let measured = self.each(entrants, |runner, entrant| match &entrant.built {
            Built::Ready(program) if !entrant.solution.timed_tests.is_empty() => {
                self.timed_outcomes(runner, problem, program, entrant.solution)
            }
            _ => Ok(Vec::new()),
        })?;
        let mut times = Vec::new();
        for (entrant, outcomes) in entrants.iter().zip(&measured) {
            // A solution that is meant to be right and is not says nothing of the time that it takes.
            let must_pass = entrant.solution.expected == Verdict::Ok.code();
            let counts = |outcome: &&Outcome| {
                outcome.ruling.is_ok()
                    || (!must_pass && outcome.ruling.verdict != Verdict::TimeLimit)
            };
            times.extend(
                outcomes
                    .iter()
                    .flatten()
                    .filter(counts)
                    .map(|outcome| outcome.usage.seconds),
            );
        }
        let slowest = times.into_iter().reduce(f64::max);
        if let Some(slowest) = slowest {
            let written = fs::write(self.record_file(problem, entrants)?, slowest.to_string());
            written.map_err(|error| self.builder.cache.fault(&error))?;
        }
        for (entrant, outcomes) in entrants.iter_mut().zip(measured) {
            entrant.outcomes = outcomes;
        }
        Ok(slowest)
    }

    fn timed_outcomes(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        program: &Program,
        solution: &Labelled,
    ) -> Result<Vec<Option<Outcome>>, Refusal> {
        let mut marking = Marking::new(self, runner, problem, program);
        marking.limits.seconds = MEASURING_SECONDS;
        for &place in &solution.timed_tests {
            let outcome = marking.outcome(place)?;
            if outcome.is_some_and(|outcome| outcome.ruling.verdict == Verdict::TimeLimit) {
                break;
            }
        }
        Ok(std::mem::take(&mut marking.outcomes))
    }

    /// The file in the cache that has the slowest run of these programs on these tests.
    fn record_file(&self, problem: &Problem, entrants: &[Entrant]) -> Result<PathBuf, Refusal> {
        let mut key = Key::new("slowest run");
        for (solution, program) in timed(entrants) {
            key = key.with(format!("{:?} {:?}", program.words, solution.timed_tests));
        }
        for test in &problem.tests {
            if let Data::File(input) = &test.input {
                key = key.with_file(input);
            }
        }
        let folder = self.builder.cache.entry(key, |_| Ok::<_, Refusal>(()))?;
        Ok(folder.join("seconds"))
    }
}

/// The entrants whose time counts, and can be measured.
fn timed<'a>(entrants: &'a [Entrant]) -> impl Iterator<Item = (&'a Labelled, &'a Program)> {
    entrants.iter().filter_map(|entrant| match &entrant.built {
        Built::Ready(program) if !entrant.solution.timed_tests.is_empty() => {
            Some((entrant.solution, program))
        }
        _ => None,
    })
}

impl Problem {
    fn take_time_limit(&mut self, derived: Option<f64>) {
        let Some(seconds) = derived else {
            self.time_rule = None;
            self.warnings.push(no_measure(self.limits.seconds));
            return;
        };
        self.limits.seconds = seconds;
    }
}

/// The warning that a time limit could not be derived.
pub fn no_measure(seconds: f64) -> Text {
    text!(
        "the time limit is to follow from the accepted solutions, and none of them works \
         here, so it is {seconds} s; --time-limit sets another",
        "лимит времени выводится из верных решений, но ни одно из них здесь не работает, \
         поэтому он равен {seconds} с; другой задаёт --time-limit"
    )
}
