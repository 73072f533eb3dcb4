//! Holding a package to its own word: its solutions to their labels, its tests to its validators.

use std::collections::HashSet;
use std::fs;

use super::labels::Labelled;
use super::problem::{Probe, ProbeKind, Validator};
use super::process::{Call, Purpose, scratch_fault};
use super::test::Data;
use super::time_limit::{Entrant, no_measure};
use super::trial::Trial;
use super::{
    Built, Excerpt, Judge, Marking, Outcome, Problem, Program, Runner, Scoring, Test, Tool, Verdict,
};
use crate::ground::{Refusal, Text, excerpt};

/// The most characters of a validator's message that are shown.
const MESSAGE_SHOWN: usize = 200;

/// A test that is not as it should be, and why.
pub type FaultyTest<'a> = (&'a Test, Text);

#[derive(Default)]
pub struct Verification<'a> {
    /// The time limit that the solutions were held to.
    pub seconds: f64,
    pub solutions: Vec<Finding<'a>>,
    /// How many validators were run.
    pub validators: usize,
    /// Whether one of them does not compile.
    pub has_broken_validator: bool,
    pub faulty_tests: Vec<FaultyTest<'a>>,
    pub warnings: Vec<Text>,
}

/// How one labelled solution has done.
pub struct Finding<'a> {
    pub solution: &'a Labelled,
    /// There is none if its language is not installed.
    pub holds: Option<bool>,
    pub verdict: Option<Verdict>,
    pub score: Option<f64>,
    /// Its slowest run.
    pub seconds: Option<f64>,
    /// Why the label does not hold, why it was not tried, or on what terms it holds.
    pub reason: Option<Text>,
}

impl<'a> Finding<'a> {
    fn unrun(solution: &'a Labelled, verdict: Option<Verdict>, reason: Text) -> Finding<'a> {
        Finding {
            solution,
            holds: verdict.map(|_| false),
            verdict,
            score: None,
            seconds: None,
            reason: Some(reason),
        }
    }
}

impl Judge {
    /// Builds all of a package's programs at once, which keeps every core busy. They are then found
    /// in the cache.
    pub fn build_all(&self, problem: &Problem) -> Result<(), Refusal> {
        enum Job<'a> {
            Tool(&'a Tool),
            Solution(&'a Labelled),
        }
        let jury = &problem.jury;
        let validators = jury.validators.iter().map(|validator| &validator.tool);
        let tools = problem
            .tools()
            .into_iter()
            .chain(&jury.generators)
            .chain(validators);
        let solutions = jury.solutions.iter().map(Job::Solution);
        let jobs: Vec<_> = tools.map(Job::Tool).chain(solutions).collect();
        self.each_step(&jobs, |runner, job| match job {
            Job::Tool(tool) => tool.built(self, runner),
            Job::Solution(solution) => self.build_solution(runner, problem, &solution.source),
        })?;
        Ok(())
    }

    /// Verifies a problem that has been prepared.
    pub fn verify<'a>(&self, problem: &'a Problem) -> Result<Verification<'a>, Refusal> {
        let mut verification = Verification::default();
        let solutions: Vec<_> = problem.jury.solutions.iter().collect();
        let mut entrants = self.entrants(problem, &solutions)?;
        self.validate(problem, &mut verification)?;
        let mut seconds = problem.limits.seconds;
        if let Some(rule) = problem.time_rule {
            match self.derive_time_limit(problem, rule, &mut entrants)? {
                Some(derived) => seconds = derived,
                None => verification.warnings.push(no_measure(seconds)),
            }
        }
        let is_ready = |entrant: &&Entrant| matches!(entrant.built, Built::Ready(_));
        self.expect(entrants.iter().filter(is_ready).count() * problem.tests.len());
        let solutions = self.each(&entrants, |runner, entrant| {
            let solution = entrant.solution;
            match &entrant.built {
                Built::Ready(program) => self.try_label(runner, problem, entrant, program, seconds),
                Built::NoTool(refusal) => {
                    Ok(Finding::unrun(solution, None, refusal.reason.clone()))
                }
                Built::Failed(reason) => Ok(Finding::unrun(
                    solution,
                    Some(Verdict::CompileError),
                    reason.clone(),
                )),
            }
        })?;
        Ok(Verification {
            seconds,
            solutions,
            ..verification
        })
    }

    /// A derived limit is only good to within its margin, so a label that fails for slowness alone
    /// is tried again with that much more time.
    fn try_label<'a>(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        entrant: &Entrant<'a>,
        program: &Program,
        seconds: f64,
    ) -> Result<Finding<'a>, Refusal> {
        let mut attempt = |known: &[Option<Outcome>], seconds: f64| {
            let mut marking = Marking::new(self, runner, problem, program);
            marking.limits.seconds = seconds;
            for (place, outcome) in known.iter().enumerate() {
                if let Some(outcome) = outcome {
                    marking.record(place, outcome.clone());
                }
            }
            let finding = marking.finding(entrant.solution)?;
            Ok::<_, Refusal>((finding, std::mem::take(&mut marking.outcomes)))
        };
        let (finding, mut outcomes) = attempt(&entrant.outcomes, seconds)?;
        let mut was_too_slow = false;
        for outcome in &mut outcomes {
            was_too_slow |= outcome
                .take_if(|it| it.ruling.verdict == Verdict::TimeLimit)
                .is_some();
        }
        let rule = problem
            .time_rule
            .filter(|_| was_too_slow && finding.holds == Some(false));
        let Some(longer) = rule.map(|rule| seconds * rule.margin) else {
            return Ok(finding);
        };
        self.expect(problem.tests.len());
        let (mut second, _) = attempt(&outcomes, longer)?;
        if second.holds == Some(false) {
            return Ok(finding);
        }
        second.reason = Some(text!(
            "only with the safety margin, at {longer} s",
            "только с запасом времени, при {longer} с"
        ));
        Ok(second)
    }

    /// Runs the validators on the tests and the probes.
    fn validate<'a>(
        &self,
        problem: &'a Problem,
        verification: &mut Verification<'a>,
    ) -> Result<(), Refusal> {
        let all = &problem.jury.validators;
        let builds = self.each_step(all, |runner, validator| validator.tool.built(self, runner))?;
        let mut validators = Vec::new();
        for (validator, built) in all.iter().zip(builds) {
            match built {
                Built::NoTool(refusal) => verification.warnings.push(text!(
                    "{title} is not run: {why}",
                    "{title} не запущен: {why}",
                    title = validator.tool.title(),
                    why = refusal.reason
                )),
                Built::Failed(why) => {
                    verification.has_broken_validator = true;
                    verification.warnings.push(text!(
                        "{title} is not run: it does not compile: {why}",
                        "{title} не запущен: ошибка компиляции: {why}",
                        title = validator.tool.title(),
                        why
                    ));
                }
                Built::Ready(_) => validators.push(validator),
            }
        }
        let mut seen = HashSet::new();
        let is_new = |test: &&'a Test| seen.insert((&test.input, &test.validator_arguments));
        let tests: Vec<_> = problem.tests.iter().filter(is_new).collect();
        let mut faults = self.each_step(&tests, |runner, &test| {
            Ok(self
                .objection(runner, &validators, test)?
                .map(|reason| (test, reason)))
        })?;
        let probes: Vec<_> = problem.jury.probes.iter().collect();
        faults.extend(self.each_step(&probes, |runner, &probe| {
            let fault = self.try_probe(runner, problem, &validators, probe)?;
            Ok(fault.map(|reason| (&probe.test, reason)))
        })?);
        verification.validators = validators.len();
        verification.faulty_tests = faults.into_iter().flatten().collect();
        Ok(())
    }

    /// What the first validator to refuse a test's input says of it.
    pub(super) fn objection(
        &self,
        runner: &mut Runner,
        validators: &[&Validator],
        test: &Test,
    ) -> Result<Option<Text>, Refusal> {
        let input = test.input.on_disk(runner, "input")?;
        for Validator { tool, accepting } in validators {
            let arguments = test.validator_arguments.of(tool.short_name());
            let program = tool
                .program(self, runner)?
                .with(arguments)
                .with(&test.arguments);
            let folder = runner.fresh_folder(Purpose::Errand)?;
            test.lay_out_files(&folder)?;
            let log = runner.fresh_file("log");
            let call = Call {
                program: &program,
                folder: &folder,
                limits: tool.limits,
            };
            let usage = runner.execute(call, Some(&input), &log)?;
            if let Some((_, reason)) = usage.excess(tool.limits) {
                return Err(tool.blamed(&reason).into());
            }
            if usage
                .exit_code
                .is_some_and(|code| accepting.contains(&code))
            {
                continue;
            }
            let printed = Excerpt::of(&Data::File(log), None)?.head;
            let mut lines = printed.lines().chain(usage.stderr.lines());
            let said = lines.rfind(|line| !line.trim().is_empty());
            let refusal = text!(
                "{title} refuses it",
                "{title} его отвергает",
                title = tool.title()
            );
            let said = said.map(|said| Text::same(excerpt(said.trim(), MESSAGE_SHOWN)));
            return Ok(Some(Text::join([refusal].into_iter().chain(said), ": ")));
        }
        Ok(None)
    }

    fn try_probe(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        validators: &[&Validator],
        probe: &Probe,
    ) -> Result<Option<Text>, Refusal> {
        let objection = self.objection(runner, validators, &probe.test)?;
        let ProbeKind::Output { file, is_valid } = &probe.kind else {
            let were_all_run = validators.len() == problem.jury.validators.len();
            let is_missed = objection.is_none() && were_all_run;
            return Ok(is_missed.then(|| {
                text!(
                    "no validator refuses it",
                    "ни один валидатор его не отвергает"
                )
            }));
        };
        let mut trial = Trial::new(self, runner, problem, &probe.test)?;
        fs::copy(file, &trial.output).map_err(scratch_fault)?;
        let ruling = trial.check()?;
        Ok(match ruling.verdict {
            _ if objection.is_some() => objection,
            Verdict::Ok if !is_valid => Some(text!(
                "the checker accepts its output",
                "чекер принимает его вывод"
            )),
            Verdict::WrongAnswer if !is_valid => None,
            _ => ruling.reason,
        })
    }
}

impl Marking<'_> {
    fn finding<'a>(&mut self, solution: &'a Labelled) -> Result<Finding<'a>, Refusal> {
        let mut breach = self.first_breach(&solution.demands)?;
        let score = match &self.problem.scoring {
            Scoring::Groups {
                is_pass_fail: false,
                ..
            } => self.score()?.score,
            _ => None,
        };
        let verdict = self.verdict();
        if verdict == Verdict::JuryError && solution.expected != verdict.code() {
            breach = self.first_failure.map(|place| self.account_of(place));
        }
        let runs = self.outcomes.iter().flatten();
        Ok(Finding {
            solution,
            holds: Some(breach.is_none()),
            verdict: Some(verdict),
            score,
            seconds: runs.map(|outcome| outcome.usage.seconds).reduce(f64::max),
            reason: breach,
        })
    }
}
