//! The ten problems, with the built-in tests of each and single generated ones.

use serde_json::Value;

use crate::ground::{Refusal, Text};
use crate::judge::test::Data;
use crate::judge::{Checker, Limits, Problem, Scoring, Test};
use crate::problems::{AnyProblem, CONTEST_MEMORY_MB, Dice, Solved, solve_text};

/// The built-in tests are drawn from this seed, so they are the same for everyone.
const SEED: u64 = 2004;
/// The least number of built-in tests. A problem with many traps has more.
const TESTS: usize = 25;
/// The most rounds of random inputs that are drawn to make up that number.
const ROUNDS: u64 = 20;
/// One part in this many of a problem's points is the bonus for passing every test.
const BONUS_SHARE: u32 = 5;
/// The limit on output, which is well above the longest answer.
const OUTPUT_MB: f64 = 16.0;

/// An input, with the solution that checks answers to it.
pub struct SolvedTest {
    pub name: String,
    /// What the test probes, if it is a built-in one.
    pub about: Option<Text>,
    pub input: String,
    pub solved: Box<dyn Solved>,
}

impl SolvedTest {
    /// Makes a test of an input. A coach's input means what it does in the contest; one that the
    /// contest would not have is still taken.
    pub fn of_input(
        problem: &dyn AnyProblem,
        name: String,
        input: String,
    ) -> Result<SolvedTest, Refusal> {
        let solved =
            solve_text(problem, &input, true).or_else(|_| solve_text(problem, &input, false))?;
        Ok(SolvedTest {
            name,
            about: None,
            input,
            solved,
        })
    }

    /// Makes a nameless test of a case in JSON, which must be within the contest's limits.
    pub fn of_case(problem: &dyn AnyProblem, case: &Value) -> Result<SolvedTest, Refusal> {
        let input = problem.input_from_value(case)?;
        Ok(SolvedTest {
            name: String::new(),
            about: None,
            solved: solve_text(problem, &input, true)?,
            input,
        })
    }
}

/// A random test. `scale` runs from 0 for the smallest to 1 for the contest's largest.
pub fn generated(problem: &dyn AnyProblem, seed: u64, scale: f64) -> Result<SolvedTest, Refusal> {
    SolvedTest::of_case(problem, &problem.random(&mut Dice::new(seed, scale)))
}

/// A problem's own tests: the sample, then the traps and random inputs. The shortest come first, so
/// that the first failure is easy to read.
pub fn tests_of(problem: &dyn AnyProblem) -> Result<Vec<SolvedTest>, Refusal> {
    let mut tests = vec![SolvedTest::of_input(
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
        let test = SolvedTest::of_case(problem, &case)?;
        if tests.iter().all(|other| other.input != test.input) {
            tests.push(SolvedTest {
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

impl From<SolvedTest> for Test {
    fn from(test: SolvedTest) -> Test {
        Test {
            name: test.name,
            about: test.about,
            input: Data::Text(test.input),
            answer: Data::Text(test.solved.to_string()),
            solved: Some(test.solved),
            ..Test::default()
        }
    }
}

/// One of the ten problems on the contest's terms, with these tests.
pub fn problem_of(problem: &dyn AnyProblem, tests: Vec<SolvedTest>) -> Problem {
    let info = problem.info();
    let terms = problem.terms();
    let tests = tests.into_iter().map(Test::from).collect();
    Problem {
        limits: Limits {
            seconds: terms.seconds,
            memory_mb: CONTEST_MEMORY_MB.into(),
            output_mb: OUTPUT_MB,
        },
        has_output_limit: true,
        checker: Checker::Own,
        scoring: Scoring::Even {
            points: terms.points,
            bonus: terms.points / BONUS_SHARE,
        },
        ..Problem::new(format!("{}. {}", info.letter, info.name), tests)
    }
}
