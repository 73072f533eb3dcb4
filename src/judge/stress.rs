//! Looking for a small input that a program gets wrong.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::shrink::shrunk;
use super::{Outcome, Test, Verdict};
use crate::ground::{Refusal, Work};
use crate::problems::{AnyProblem, Dice};

/// Shrinking stops after this long, since a slow program would take minutes to shrink to the end.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// How a stress test ended.
pub enum Stress {
    /// The program got an input wrong.
    Failed(Box<Finding>),
    /// The program got this many inputs right, which is all that were tried.
    Passed { trials: u64 },
}

/// An input that a program gets wrong, and what the program made of it.
pub struct Finding {
    pub test: Test,
    pub outcome: Outcome,
    /// Which input failed, from 1, before it was shrunk.
    pub trial: u64,
}

/// Tries this many random inputs, most of them small, and then the problem's traps.
pub fn stress(
    problem: &dyn AnyProblem,
    seed: u64,
    trials: u64,
    work: &Work,
    mut run: impl FnMut(&Test) -> Result<Outcome, Refusal>,
) -> Result<Stress, Refusal> {
    let traps = problem.traps(&mut Dice::new(seed, 1.0));
    let total = trials + traps.len() as u64;
    let random = (1..=trials).map(|trial| {
        let share = trial as f64 / trials as f64;
        problem.random(&mut Dice::new(
            seed.wrapping_add(trial << 32),
            share * share,
        ))
    });
    let cases = random.chain(traps.into_iter().map(|(_, case)| case));
    for (case, trial) in cases.zip(1..) {
        work.report(trial, total)?;
        let test = Test::of_case(problem, &case)?;
        let outcome = run(&test)?;
        if outcome.verdict != Verdict::Ok {
            let finding = Finding {
                test,
                outcome,
                trial,
            };
            let smallest = shrink_finding(problem, case, finding, run);
            return Ok(Stress::Failed(Box::new(smallest)));
        }
    }
    Ok(Stress::Passed { trials: total })
}

/// Looks for the smallest case that gets the same verdict as `case` got in `finding`.
fn shrink_finding(
    problem: &dyn AnyProblem,
    case: Value,
    mut finding: Finding,
    mut run: impl FnMut(&Test) -> Result<Outcome, Refusal>,
) -> Finding {
    let start = Instant::now();
    shrunk(case, |case| {
        if start.elapsed() >= SHRINKING_TIME {
            return None;
        }
        let Ok(test) = Test::of_case(problem, case) else {
            return Some(false);
        };
        let outcome = run(&test).ok()?;
        let fails_alike = outcome.verdict == finding.outcome.verdict;
        if fails_alike {
            finding.test = test;
            finding.outcome = outcome;
        }
        Some(fails_alike)
    });
    finding
}
