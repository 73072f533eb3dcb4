//! The end of a trial: the ruling on an output, and what shows a failure.

use std::fs;

use super::Trial;
use crate::ground::Refusal;
use crate::judge::checking::{Arbiter, Checker, Comparison, Difference, Protocol, Ruling};
use crate::judge::process::{Call, scratch_fault};
use crate::judge::test::Data;
use crate::judge::{Evidence, Excerpt, Verdict};

impl Trial<'_> {
    /// The ruling on what the output file has.
    pub fn check(&mut self) -> Result<Ruling, Refusal> {
        let comparison = match (&self.problem.checker, &self.test.solved) {
            (Checker::Own, Some(solved)) => {
                let bytes = fs::read(&self.output).map_err(scratch_fault)?;
                let checked = solved.check(&encoding_rs::UTF_8.decode(&bytes).0);
                let rejection = checked.err().map(Verdict::of_rejection);
                return Ok(rejection.map_or_else(Ruling::accepted, Ruling::rejected));
            }
            (Checker::Programs(arbiters), _) => return self.ask(arbiters),
            _ => self.comparison()?,
        };
        Ok(match self.difference(comparison)? {
            Some(difference) => Ruling::rejected((Verdict::WrongAnswer, difference.reason())),
            None => Ruling::accepted(),
        })
    }

    fn ask(&mut self, arbiters: &[Arbiter]) -> Result<Ruling, Refusal> {
        let mut ruling = Ruling::accepted();
        for arbiter in arbiters {
            let (program, feedback) = self.summon(arbiter)?;
            let call = Call {
                program: &program,
                folder: &feedback,
                limits: arbiter.tool.limits,
            };
            let reads_stdin = matches!(arbiter.protocol, Protocol::Kattis { .. });
            let stdin = reads_stdin.then_some(self.output.as_path());
            let stdout = self.runner.fresh_file("log");
            let mut usage = self.runner.execute(call, stdin, &stdout)?;
            if usage.stderr.is_empty() {
                // A checker that is not written with testlib may print its message.
                usage.stderr = Excerpt::of(&Data::File(stdout), None)?.head;
            }
            ruling = arbiter.ruling(&usage, &feedback, self.test);
            if !ruling.is_ok() {
                break;
            }
        }
        Ok(ruling)
    }

    /// The problem's comparison, or else the plain one, which still finds where texts part.
    fn comparison(&self) -> Result<Comparison, Refusal> {
        match &self.problem.checker {
            Checker::Compare(comparison) => Ok(*comparison),
            Checker::CompareByArguments => {
                Comparison::of_kattis_flags(&self.test.checker_arguments.for_all)
            }
            Checker::Own | Checker::Programs(_) => Ok(Comparison::default()),
        }
    }

    fn difference(&self, comparison: Comparison) -> Result<Option<Difference>, Refusal> {
        let output = Data::File(self.output.clone());
        let found = comparison.first_difference(self.test.answer.open()?, output.open()?);
        found.map_err(scratch_fault)
    }

    /// Gathers what shows a failure, and adds to its reason any hint that a checker has missed.
    pub(super) fn evidence(&self, ruling: &mut Ruling) -> Result<Evidence, Refusal> {
        if self.problem.interactor.is_some() {
            return Evidence::of(&self.test.input, None, None);
        }
        let difference = self.difference(self.comparison()?)?;
        if matches!(self.problem.checker, Checker::Own | Checker::Programs(_))
            && let Some(hint) = difference.as_ref().and_then(Difference::hint)
            && let Some(reason) = &mut ruling.reason
        {
            reason.push(&text!("; {hint}", "; {hint}", hint));
        }
        let compared = [&self.test.answer, &Data::File(self.output.clone())];
        Evidence::of(&self.test.input, Some(compared), difference.as_ref())
    }
}
