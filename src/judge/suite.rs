//! Tests: the built-in set of each problem, single generated ones, and the marks for passing them.

use serde::Serialize;
use serde_json::Value;

use crate::ground::{Refusal, Text};
use crate::problems::{AnyProblem, Dice, Solved, solve_text};

/// The built-in tests are drawn from this seed, so they are the same for everyone.
const SEED: u64 = 2004;
/// The least number of built-in tests. A problem with many traps has more.
const TESTS: usize = 25;
/// The most rounds of random inputs that are drawn to make up that number.
const ROUNDS: u64 = 20;
/// One part in this many of a problem's points is the bonus for passing every test.
const BONUS_SHARE: u32 = 5;

/// An input, with the solution that checks answers to it.
pub struct Test {
    pub name: String,
    /// What the test probes, if it is a built-in one.
    pub about: Option<Text>,
    pub input: String,
    pub solved: Box<dyn Solved>,
}

impl Test {
    /// Makes a test of an input. A coach's input means what it does in the contest; one that the
    /// contest would not have is still taken.
    pub fn of_input(
        problem: &dyn AnyProblem,
        name: String,
        input: String,
    ) -> Result<Test, Refusal> {
        let solved =
            solve_text(problem, &input, true).or_else(|_| solve_text(problem, &input, false))?;
        Ok(Test {
            name,
            about: None,
            input,
            solved,
        })
    }

    /// Makes a nameless test of a case in JSON, which must be within the contest's limits.
    pub(super) fn of_case(problem: &dyn AnyProblem, case: &Value) -> Result<Test, Refusal> {
        let input = problem.input_from_value(case)?;
        Ok(Test {
            name: String::new(),
            about: None,
            solved: solve_text(problem, &input, true)?,
            input,
        })
    }
}

/// A random test. `scale` runs from 0 for the smallest to 1 for the contest's largest.
pub fn generated(problem: &dyn AnyProblem, seed: u64, scale: f64) -> Result<Test, Refusal> {
    Test::of_case(problem, &problem.random(&mut Dice::new(seed, scale)))
}

/// A problem's own tests: the sample, then the traps and random inputs. The shortest come first, so
/// that the first failure is easy to read.
pub fn built_in(problem: &dyn AnyProblem) -> Result<Vec<Test>, Refusal> {
    let mut tests = vec![Test::of_input(
        problem,
        String::new(),
        problem.info().sample[0].into(),
    )?];
    tests[0].about = Some(text!("the sample", "пример из условия"));
    let traps = problem.traps(&mut Dice::new(SEED, 1.0));
    let count = TESTS.saturating_sub(traps.len()).max(2) as u64;
    let total = TESTS.max(traps.len() + count as usize);
    // Where inputs are few, the random ones repeat; further rounds then make up the number.
    let random = (0..ROUNDS * count).map(|index| {
        let scale = 1.0 - (index % count) as f64 / count as f64;
        let about = if scale < 1.0 {
            text!("random", "случайный")
        } else {
            text!(
                "random, of the largest size",
                "случайный, наибольшего размера"
            )
        };
        (about, problem.random(&mut Dice::new(SEED + index, scale)))
    });
    for (about, case) in traps.into_iter().chain(random) {
        let test = Test::of_case(problem, &case)?;
        if tests.iter().all(|other| other.input != test.input) {
            tests.push(Test {
                about: Some(about),
                ..test
            });
        }
        if tests.len() == total {
            break;
        }
    }
    tests[1..].sort_by_key(|test| (test.input.len(), test.input.clone()));
    for (test, number) in tests.iter_mut().zip(1..) {
        test.name = format!("{number:02}");
    }
    Ok(tests)
}

/// The marks for a set of tests.
#[derive(Clone, Copy, Serialize)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    /// The most that can be scored, of which `bonus` is for passing all.
    pub points: u32,
    pub bonus: u32,
}

/// Writes a whole number without a fraction: `20`, not `20.0`.
fn plain_number<S: serde::Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 {
        serializer.serialize_u32(*number as u32)
    } else {
        serializer.serialize_f64(*number)
    }
}

impl Score {
    /// Shares the points evenly among the tests, rounding down to a hundredth.
    pub fn new(problem: &dyn AnyProblem, passed: usize, total: usize) -> Score {
        let points = problem.terms().points;
        let bonus = points / BONUS_SHARE;
        let hundredths = 100 * (points - bonus) as usize * passed / total;
        let score = if passed == total {
            points.into()
        } else {
            hundredths as f64 / 100.0
        };
        Score {
            passed,
            total,
            score,
            points,
            bonus,
        }
    }

    /// Whether every test was passed.
    pub fn is_full(self) -> bool {
        self.passed == self.total
    }
}
