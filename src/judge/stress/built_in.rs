//! A stress test on one of the ten problems, which makes its own inputs and answers.

use std::time::Instant;

use serde_json::Value;

use super::shrink::shrunk;
use super::{Finding, SHRINKING_TIME, Stress};
use crate::ground::Refusal;
use crate::judge::formats::built_in::SolvedTest;
use crate::judge::trial::Trial;
use crate::judge::{Judge, Problem, Program, Runner};
use crate::problems::{AnyProblem, Dice};

impl Judge {
    /// Tries this many random inputs, most of them small, and then the problem's traps. `terms`
    /// gives the limits and the checker.
    pub fn stress_built_in(
        &self,
        problem: &dyn AnyProblem,
        terms: &Problem,
        program: &Program,
        seed: u64,
        trials: u64,
    ) -> Result<Stress, Refusal> {
        let mut runner = Runner::start()?;
        let mut run = |test: SolvedTest, trial: u64| {
            let input = test.input.clone().into_bytes();
            let outcome =
                Trial::new(self, &mut runner, terms, &test.into())?.judge(program, true)?;
            Ok::<_, Refusal>(Finding {
                input,
                outcome,
                trial,
                is_shrunk: true,
            })
        };
        let traps = problem.traps(&mut Dice::new(seed, 1.0));
        let total = trials + traps.len() as u64;
        self.expect(total as usize);
        let random = (1..=trials).map(|trial| {
            let share = trial as f64 / trials as f64;
            problem.random(&mut Dice::new(
                seed.wrapping_add(trial << 32),
                share * share,
            ))
        });
        let cases = random.chain(traps.into_iter().map(|(_, case)| case));
        for (case, trial) in cases.zip(1..) {
            let finding = run(SolvedTest::of_case(problem, &case)?, trial)?;
            if !finding.outcome.ruling.is_ok() {
                let smallest = shrink_finding(problem, case, finding, |test| run(test, trial));
                return Ok(Stress::Failed(Box::new(smallest)));
            }
            self.advance(1);
        }
        Ok(Stress::Passed {
            trials: total,
            warning: None,
        })
    }
}

/// Looks for the smallest case that gets the same verdict as `case` got in `finding`.
fn shrink_finding(
    problem: &dyn AnyProblem,
    case: Value,
    mut finding: Finding,
    mut run: impl FnMut(SolvedTest) -> Result<Finding, Refusal>,
) -> Finding {
    let start = Instant::now();
    shrunk(case, |case| {
        if start.elapsed() >= SHRINKING_TIME {
            return None;
        }
        let Ok(test) = SolvedTest::of_case(problem, case) else {
            return Some(false);
        };
        Some(finding.give_way_to(run(test).ok()?))
    });
    finding
}
