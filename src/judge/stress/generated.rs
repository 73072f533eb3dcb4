//! A stress test with a user's own generator, and a slow solution to give the answers.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::shrink::shrunk;
use super::table::Table;
use super::{Finding, SHRINKING_TIME, Stress};
use crate::ground::{Refusal, Text, locked};
use crate::judge::formats::built_in::SolvedTest;
use crate::judge::problem::Validator;
use crate::judge::process::scratch_fault;
use crate::judge::test::Data;
use crate::judge::trial::Trial;
use crate::judge::{Excerpt, Judge, Problem, Program, Runner, Test, Tool, Verdict};
use crate::problems::AnyProblem;

/// After the first failure, a smaller one is looked for among the other seeds for this long.
const FURTHER_SEARCH: Duration = Duration::from_secs(5);
/// The inputs of so many seeds are compared, to notice a generator that takes no seed.
const SEEDS_COMPARED: u64 = 10;
/// A larger input is not shrunk, since each step would copy it.
const MOST_SHRUNK_BYTES: usize = 4 << 20;

/// The programs of a stress test.
pub struct Duel<'a> {
    pub judge: &'a Judge,
    /// The limits and the checker.
    pub problem: &'a Problem,
    /// Which of the ten problems it is, if it is one. It then gives the answers itself.
    pub built_in: Option<&'a dyn AnyProblem>,
    pub generator: &'a Tool,
    /// There need be none where a checker or an interactor judges by itself.
    pub reference: Option<&'a Tool>,
    pub validators: &'a [Validator],
    pub program: &'a Program,
}

/// What the threads of a search share.
#[derive(Default)]
struct Search {
    /// How many trials have been begun.
    begun: AtomicU64,
    smallest: Mutex<Option<Finding>>,
    first_failure: OnceLock<Instant>,
    has_refusal: OnceLock<()>,
    /// The hashes of the first inputs.
    hashes: Mutex<Vec<u64>>,
}

impl Search {
    /// Whether an input would be a better finding than the one in hand. Of two of one size, the
    /// earlier is, so that the result does not depend on the threads.
    fn is_better(best: &Option<Finding>, size: u64, trial: u64) -> bool {
        (best.as_ref()).is_none_or(|best| (size, trial) < (best.input.len() as u64, best.trial))
    }

    fn is_over(&self) -> bool {
        let is_late = |first: &Instant| first.elapsed() > FURTHER_SEARCH;
        self.has_refusal.get().is_some() || self.first_failure.get().is_some_and(is_late)
    }
}

impl Duel<'_> {
    /// Tries the inputs of this many seeds, from `seed` on.
    pub fn run(&self, seed: u64, trials: u64) -> Result<Stress, Refusal> {
        let validators = self.validators.iter().map(|validator| &validator.tool);
        let tools: Vec<_> = validators
            .chain([self.generator])
            .chain(self.reference)
            .collect();
        self.judge
            .each(&tools, |runner, tool| tool.program(self.judge, runner))?;
        self.judge.expect(trials as usize);
        let search = Search::default();
        self.judge
            .each(&vec![(); self.judge.threads()], |runner, ()| {
                loop {
                    let trial = search.begun.fetch_add(1, Ordering::Relaxed) + 1;
                    if trial > trials || search.is_over() {
                        return Ok(());
                    }
                    let own_seed = seed.wrapping_add(trial - 1);
                    if let Err(refusal) = self.try_seed(runner, &search, own_seed, trial) {
                        let _ = search.has_refusal.set(());
                        return Err(refusal.within(text!("seed {own_seed}", "зерно {own_seed}")));
                    }
                    self.judge.advance(1);
                }
            })?;
        match search
            .smallest
            .into_inner()
            .expect("no thread has panicked")
        {
            Some(finding) => Ok(Stress::Failed(Box::new(self.shrink(finding)?))),
            None => {
                let hashes = search.hashes.into_inner().expect("no thread has panicked");
                let is_stuck = hashes.len() > 2 && hashes.iter().all(|hash| *hash == hashes[0]);
                let warning = is_stuck.then(ignores_its_seed);
                Ok(Stress::Passed { trials, warning })
            }
        }
    }

    fn try_seed(
        &self,
        runner: &mut Runner,
        search: &Search,
        seed: u64,
        trial: u64,
    ) -> Result<(), Refusal> {
        let smallest = || locked(&search.smallest);
        let file = runner.fresh_file("generated");
        self.generator
            .run(self.judge, runner, &[seed.to_string()], None, &file)?;
        let input = Data::File(file.clone());
        if trial <= SEEDS_COMPARED {
            let mut hasher = DefaultHasher::new();
            hasher.write(Excerpt::of(&input, None)?.head.as_bytes());
            locked(&search.hashes).push(hasher.finish());
        }
        let size = input.size();
        if !Search::is_better(&smallest(), size, trial) {
            return Ok(());
        }
        let test = self.test_of(runner, input)?;
        let outcome =
            Trial::new(self.judge, runner, self.problem, &test)?.judge(self.program, true)?;
        if outcome.ruling.is_ok() {
            return Ok(());
        }
        if outcome.ruling.verdict == Verdict::JuryError {
            return Err(outcome.ruling.reason.unwrap_or_default().into());
        }
        if let Some(objection) = self.objection(runner, &test)? {
            let reason = text!(
                "its input is not valid: {objection}",
                "его тест некорректен: {objection}",
                objection
            );
            return Err(self.generator.blamed(&reason).into());
        }
        search.first_failure.get_or_init(Instant::now);
        let mut best = smallest();
        if Search::is_better(&best, size, trial) {
            *best = Some(Finding {
                input: fs::read(file).map_err(scratch_fault)?,
                outcome,
                trial,
                is_shrunk: false,
            });
        }
        Ok(())
    }

    /// Gives an input its answer.
    fn test_of(&self, runner: &mut Runner, input: Data) -> Result<Test, Refusal> {
        let mut test = Test {
            input,
            ..Test::default()
        };
        if let Some(problem) = self.built_in {
            let bytes = fs::read(test.input.on_disk(runner, "input")?).map_err(scratch_fault)?;
            let text = String::from_utf8_lossy(&bytes).into();
            let solved = SolvedTest::of_input(problem, String::new(), text);
            return Ok(solved
                .map_err(|refusal| refusal.within(self.generator.title()))?
                .into());
        }
        // A package's checker may need the flags that its tests have.
        if let Some(like) = self.problem.tests.last() {
            test.checker_arguments = like.checker_arguments.clone();
            test.worth = like.worth;
        }
        if let Some(reference) = self.reference {
            test.answer = Data::File(self.judge.solve(runner, self.problem, reference, &test)?);
        }
        Ok(test)
    }

    fn objection(&self, runner: &mut Runner, test: &Test) -> Result<Option<Text>, Refusal> {
        let validators: Vec<_> = self.validators.iter().collect();
        self.judge.objection(runner, &validators, test)
    }

    /// Makes a finding smaller, if there is a validator to say which smaller inputs are valid.
    fn shrink(&self, mut finding: Finding) -> Result<Finding, Refusal> {
        let text = str::from_utf8(&finding.input)
            .ok()
            .filter(|text| text.len() <= MOST_SHRUNK_BYTES);
        let Some(table) = text.filter(|_| !self.validators.is_empty()).map(Table::of) else {
            return Ok(finding);
        };
        let mut runner = Runner::start()?;
        let start = Instant::now();
        finding.is_shrunk = true;
        shrunk(table, |table| {
            if start.elapsed() >= SHRINKING_TIME {
                return None;
            }
            // An input that the jury's programs cannot take is no better than an invalid one.
            let smaller = self.try_input(&mut runner, table.to_string(), finding.trial);
            Some(
                smaller
                    .ok()
                    .flatten()
                    .is_some_and(|smaller| finding.give_way_to(smaller)),
            )
        });
        Ok(finding)
    }

    /// How the program does on an input, unless that is not valid.
    fn try_input(
        &self,
        runner: &mut Runner,
        input: String,
        trial: u64,
    ) -> Result<Option<Finding>, Refusal> {
        let unanswered = Test {
            input: Data::Text(input.clone()),
            ..Test::default()
        };
        if self.objection(runner, &unanswered)?.is_some() {
            return Ok(None);
        }
        let test = self.test_of(runner, unanswered.input)?;
        Ok(Some(Finding {
            outcome: Trial::new(self.judge, runner, self.problem, &test)?
                .judge(self.program, true)?,
            input: input.into_bytes(),
            trial,
            is_shrunk: true,
        }))
    }
}

fn ignores_its_seed() -> Text {
    text!(
        "the generator gave the same input for different seeds; the seed is its first argument",
        "генератор выдал один и тот же тест при разных зёрнах; зерно — его первый аргумент"
    )
}
