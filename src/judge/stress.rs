//! Looking for a small input that a program gets wrong.

use std::time::{Duration, Instant};

use super::shrink::shrunk;
use super::{Outcome, Test, Verdict};
use crate::ground::{Refusal, Work};
use crate::problems::{AnyProblem, Dice};

/// A slow program would take minutes to shrink to the end.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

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
) -> Result<Result<Finding, u64>, Refusal> {
    let traps = problem.traps(&mut Dice::new(seed, 1.0));
    let total = trials + traps.len() as u64;
    let random = (1..=trials).map(|trial| {
        let share = trial as f64 / trials as f64;
        problem.random(&mut Dice::new(
            seed.wrapping_add(trial << 32),
            share * share,
        ))
    });
    for (case, trial) in random
        .chain(traps.into_iter().map(|(_, case)| case))
        .zip(1..)
    {
        work.report(trial, total)?;
        let test = Test::of_case(problem, &case)?;
        let outcome = run(&test)?;
        if outcome.verdict == Verdict::Ok {
            continue;
        }
        let mut finding = Finding {
            test,
            outcome,
            trial,
        };
        let start = Instant::now();
        shrunk(case, |case| {
            let has_time = start.elapsed() < SHRINKING_TIME;
            let Ok(test) = Test::of_case(problem, case) else {
                return has_time.then_some(false);
            };
            let outcome = has_time.then(|| run(&test))?.ok()?;
            let fails_alike = outcome.verdict == finding.outcome.verdict;
            if fails_alike {
                finding = Finding {
                    test,
                    outcome,
                    trial,
                };
            }
            Some(fails_alike)
        });
        return Ok(Ok(finding));
    }
    Ok(Err(total))
}
