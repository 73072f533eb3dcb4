//! Making a problem ready: its programs built, its missing tests made, and its files plain.

use std::fs;
use std::path::PathBuf;

use encoding_rs::Encoding;

use super::cache::Key;
use super::problem::Generation;
use super::process::Call;
use super::test::Data;
use super::trial::Trial;
use super::{Channel, Judge, Limits, Problem, Runner, Test, Tool};
use crate::ground::{Refusal, Text, printable};

/// Where no limit on output is given, it is at least this many times the largest answer.
const OUTPUT_ROOM: f64 = 2.0;
/// A reference solution gets this many times the time limit.
const REFERENCE_PATIENCE: f64 = 5.0;
/// The name, in a cache entry, of the file that was made.
pub(super) const MADE: &str = "made by olymp";

impl Judge {
    /// Does all that a problem needs before a program is run on it, but for its time limit. Tests
    /// without a byte order mark are taken to be in `encoding`.
    pub fn prepare(
        &self,
        problem: &mut Problem,
        encoding: &'static Encoding,
    ) -> Result<(), Refusal> {
        if let (Some(refusal), None) = (&problem.unanswered, &problem.interactor) {
            return Err(refusal.clone());
        }
        let jury = &problem.jury;
        let mut tools = problem.tools();
        tools.extend(&jury.generators);
        tools.extend(
            jury.main
                .as_ref()
                .filter(|_| !jury.unmade_answers.is_empty()),
        );
        self.each_step(&tools, |runner, tool| tool.program(self, runner))?;

        let inputs = self.each_step(&jury.unmade_inputs, |runner, generation| {
            let made = self.generate(runner, &jury.generators[generation.generator], generation);
            made.map_err(|refusal| refusal.within(place_of(&problem.tests[generation.test])))
        })?;
        for (generation, input) in problem.jury.unmade_inputs.iter().zip(inputs) {
            problem.tests[generation.test].input = Data::File(input);
        }
        for test in &mut problem.tests {
            self.make_plain(&mut test.input, encoding)?;
        }

        let answers = self.each_step(&problem.jury.unmade_answers, |runner, &place| {
            let test = &problem.tests[place];
            (self.answer(runner, problem, test)).map_err(|refusal| refusal.within(place_of(test)))
        })?;
        for (&place, answer) in problem.jury.unmade_answers.iter().zip(answers) {
            problem.tests[place].answer = Data::File(answer);
        }
        for test in &mut problem.tests {
            self.make_plain(&mut test.answer, encoding)?;
        }

        if !problem.has_output_limit {
            let largest = problem.tests.iter().map(|test| test.answer.size()).max();
            let needed_mb = OUTPUT_ROOM * largest.unwrap_or(0) as f64 / f64::from(1 << 20);
            problem.limits.output_mb = problem.limits.output_mb.max(needed_mb.ceil());
        }
        Ok(())
    }

    /// The file that a generator makes. One run may make several, and is then not repeated.
    fn generate(
        &self,
        runner: &mut Runner,
        generator: &Tool,
        generation: &Generation,
    ) -> Result<PathBuf, Refusal> {
        let program = generator.program(self, runner)?.with(&generation.arguments);
        let key = Key::new("input").with(format!("{:?}", program.words));
        let folder = self.builder.cache.entry(key, |folder| {
            let call = Call {
                program: &program,
                folder,
                limits: generator.limits,
            };
            let usage = runner.execute(call, None, &folder.join(MADE))?;
            generator
                .fault(&usage)
                .map_or(Ok(()), |reason| Err(Refusal::from(reason)))
        })?;
        let name = generation.file.as_deref().unwrap_or(MADE);
        if !folder.join(name).is_file() {
            let name = printable(name);
            let reason = text!("it did not write {name}", "файл {name} не создан");
            return Err(generator.blamed(&reason).into());
        }
        Ok(folder.join(name))
    }

    /// The file that has the main solution's answer to a test.
    fn answer(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        test: &Test,
    ) -> Result<PathBuf, Refusal> {
        let main = problem
            .jury
            .main
            .as_ref()
            .expect("the package has been checked");
        let mut key = Key::new("answer").with_file(&test.input.on_disk(runner, "input")?);
        for tool in [main]
            .into_iter()
            .chain(problem.interactor.as_ref().map(|it| &it.tool))
        {
            key = key.with(format!("{:?}", tool.program(self, runner)?.words));
        }
        let folder = self.builder.cache.entry(key, |folder| {
            let answer = self.solve(runner, problem, main, test)?;
            let copied = fs::copy(answer, folder.join(MADE));
            copied
                .map(drop)
                .map_err(|error| self.builder.cache.fault(&error))
        })?;
        Ok(folder.join(MADE))
    }

    /// Runs a reference solution on a test, and gives the temporary file with its answer. It may
    /// use the streams or the problem's files, and is allowed more than a pupil's.
    pub(super) fn solve(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        reference: &Tool,
        test: &Test,
    ) -> Result<PathBuf, Refusal> {
        let program = reference.program(self, runner)?;
        let channel = Channel {
            takes_streams_too: true,
            ..problem.channel.clone()
        };
        let answer = runner.fresh_file("reference");
        let mut trial = Trial::new(self, runner, problem, test)?;
        trial.channel = &channel;
        trial.output.clone_from(&answer);
        trial.limits = Limits {
            seconds: reference
                .limits
                .seconds
                .max(REFERENCE_PATIENCE * problem.limits.seconds),
            ..reference.limits
        };
        match trial.perform(&program)?.ruling.reason {
            Some(reason) => Err(reference.blamed(&reason).into()),
            None => Ok(answer),
        }
    }
}

fn place_of(test: &Test) -> Text {
    let name = printable(&test.name);
    text!("test {name}", "тест {name}")
}
