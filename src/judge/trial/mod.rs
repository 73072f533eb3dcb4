//! One program on one test, from the handing over of the input to the verdict.

mod checking;

use std::fs;
use std::path::{Path, PathBuf};

use super::checking::{Arbiter, Papers, Ruling};
use super::evidence::{Evidence, Excerpt};
use super::process::{Call, NO_SUCH_FILE, Purpose, Usage, diagnosed, pascal_error, scratch_fault};
use super::programs::{INPUT_FILE, OUTPUT_FILE};
use super::test::Data;
use super::{Channel, Judge, Limits, Problem, Program, Runner, Test, Verdict};
use crate::ground::{Refusal, Text, printable};

/// The file in which a Kattis checker asks for another pass, with its input.
const NEXT_PASS: &str = "nextpass.in";

/// How a program did on one test.
#[derive(Clone)]
pub struct Outcome {
    pub ruling: Ruling,
    pub usage: Usage,
    /// What shows the failure, if that was asked for.
    pub evidence: Option<Box<Evidence>>,
}

impl Outcome {
    /// Whether it is too slow for waiting, and not for working.
    pub fn is_stopped_by_the_clock(&self) -> bool {
        self.ruling.verdict == Verdict::TimeLimit && self.usage.is_overdue
    }
}

pub struct Trial<'a> {
    judge: &'a Judge,
    runner: &'a mut Runner,
    problem: &'a Problem,
    test: &'a Test,
    pub limits: Limits,
    pub channel: &'a Channel,
    /// The file that has the input of the present pass.
    input: PathBuf,
    /// The file for the program's output, or for an interactor's report.
    pub output: PathBuf,
    /// The working folder of the checker and the interactor, which lasts through all passes.
    feedback: Option<PathBuf>,
}

impl<'a> Trial<'a> {
    pub fn new(
        judge: &'a Judge,
        runner: &'a mut Runner,
        problem: &'a Problem,
        test: &'a Test,
    ) -> Result<Trial<'a>, Refusal> {
        Ok(Trial {
            input: test.input.on_disk(runner, "input")?,
            output: runner.fresh_file("output"),
            judge,
            runner,
            problem,
            test,
            limits: problem.limits,
            channel: &problem.channel,
            feedback: None,
        })
    }

    /// Runs a program and judges it. A refusal is never the program's own fault.
    pub fn judge(mut self, program: &Program, wants_evidence: bool) -> Result<Outcome, Refusal> {
        let mut outcome = self.pass(program)?;
        let mut passes = 1;
        while outcome.ruling.is_ok() && self.take_next_input()? {
            if passes == self.problem.passes {
                let reason = text!(
                    "the checker asks for more passes than the {passes} allowed",
                    "чекер просит больше запусков, чем разрешено: {passes}"
                );
                outcome.ruling = Ruling::rejected((Verdict::JuryError, reason));
                break;
            }
            passes += 1;
            let earlier = std::mem::replace(&mut outcome, self.pass(program)?).usage;
            outcome.usage.seconds = outcome.usage.seconds.max(earlier.seconds);
            outcome.usage.memory_mb = outcome.usage.memory_mb.max(earlier.memory_mb);
        }
        if wants_evidence && !outcome.ruling.is_ok() {
            outcome.evidence = Some(Box::new(self.evidence(&mut outcome.ruling)?));
        }
        Ok(outcome)
    }

    fn pass(&mut self, program: &Program) -> Result<Outcome, Refusal> {
        let mut outcome = self.perform(program)?;
        let interactor = self.problem.interactor.as_ref();
        // There is nothing to compare if an interactor reports nothing, or the test has no answer.
        let has_last_word = interactor.is_some()
            && self.problem.checker.arbiters().is_empty()
            && (Data::File(self.output.clone()).size() == 0 || self.test.answer.size() == 0);
        if outcome.ruling.is_ok() && !has_last_word {
            outcome.ruling = self.check()?;
        }
        Ok(outcome)
    }

    /// Moves on to the input that the checker has left for another pass, if it has.
    fn take_next_input(&mut self) -> Result<bool, Refusal> {
        let next = self.feedback.as_ref().map(|folder| folder.join(NEXT_PASS));
        let Some(next) = next.filter(|next| next.exists()) else {
            return Ok(false);
        };
        self.input = self.runner.fresh_file("next");
        fs::rename(next, &self.input).map_err(scratch_fault)?;
        Ok(true)
    }

    /// Runs a program, and leaves its output unchecked. The ruling is OK unless the run went wrong.
    pub fn perform(&mut self, program: &Program) -> Result<Outcome, Refusal> {
        let folder = self.runner.fresh_folder(Purpose::Solution)?;
        self.test.lay_out_files(&folder)?;
        let call = Call {
            program: &program.with(&self.test.arguments),
            folder: &folder,
            limits: self.limits,
        };
        let (ruling, usage) = match &self.problem.interactor {
            Some(interactor) => self.interact(call, interactor)?,
            None => self.run_alone(call)?,
        };
        Ok(Outcome {
            ruling,
            usage,
            evidence: None,
        })
    }

    fn run_alone(&mut self, call: Call) -> Result<(Ruling, Usage), Refusal> {
        let channel = self.channel;
        if let Some(name) = &channel.input_file {
            let copy = call.folder.join(name);
            fs::copy(&self.input, &copy).map_err(scratch_fault)?;
            // Programs from Windows spell the name in any case; there, these are all one file.
            for spelling in [
                name.to_uppercase(),
                Text::same(name).capitalised().en().into(),
            ] {
                let _ = fs::hard_link(&copy, call.folder.join(spelling));
            }
        }
        let has_stdin = channel.input_file.is_none() || channel.takes_streams_too;
        let stdin = has_stdin.then_some(self.input.as_path());
        let usage = self.runner.execute(call, stdin, &self.output)?;
        let name = channel.output_file.as_deref().unwrap_or(OUTPUT_FILE);
        let written = file_in_any_case(call.folder, name);
        let is_flood =
            |file: &PathBuf| Data::File(file.clone()).size() > self.limits.output_bytes();
        let mut fault = if written.iter().chain([&self.output]).any(is_flood) {
            let most = self.limits.output_mb;
            let reason = text!(
                "it printed more than {most} MB",
                "выведено больше {most} МБ"
            );
            Some((Verdict::Presentation, reason))
        } else if let Some(fault) = usage.fault(self.limits) {
            let printed = Excerpt::of(&Data::File(self.output.clone()), None)?.head;
            let wants_a_file = pascal_error(&usage, Some(&printed)) == Some(NO_SUCH_FILE);
            let (verdict, mut reason) = diagnosed(fault, &usage, Some(&printed));
            if wants_a_file || usage.stderr.contains(INPUT_FILE) {
                self.advise_files(&mut reason);
            }
            Some((verdict, reason))
        } else {
            None
        };
        match (written, &channel.output_file) {
            (Some(written), Some(_)) => fs::rename(written, &self.output).map_err(scratch_fault)?,
            (None, Some(name)) if !channel.takes_streams_too => {
                let name = printable(name);
                let reason = text!("it did not write {name}", "файл {name} не создан");
                fault.get_or_insert((Verdict::Presentation, reason));
            }
            (Some(_), None) if fault.is_none() => {
                // It may still have printed a right answer too.
                if let Ruling {
                    verdict,
                    reason: Some(mut reason),
                    ..
                } = self.check()?
                {
                    self.advise_files(&mut reason);
                    fault = Some((verdict, reason));
                }
            }
            _ => {}
        }
        Ok((fault.map_or_else(Ruling::accepted, Ruling::rejected), usage))
    }

    fn advise_files(&self, reason: &mut Text) {
        if self.channel.input_file.is_none() && self.channel.output_file.is_none() {
            reason.push(&text!(
                "; if it works with files, add --files or --either",
                "; если программа работает с файлами, добавьте --files или --either"
            ));
        }
    }

    /// Whichever side ends first with a complaint has it stand, since the other may then fail too.
    fn interact(&mut self, call: Call, interactor: &Arbiter) -> Result<(Ruling, Usage), Refusal> {
        fs::write(&self.output, "").map_err(scratch_fault)?;
        let (program, feedback) = self.summon(interactor)?;
        // The interactor must outlast a program that waits for its whole time.
        let limits = Limits {
            seconds: interactor
                .tool
                .limits
                .seconds
                .max(call.limits.seconds + 1.0),
            ..interactor.tool.limits
        };
        let partner = Call {
            program: &program,
            folder: &feedback,
            limits,
        };
        let ended = self
            .runner
            .converse(call, partner, interactor.accepting())?;
        let own_ruling = interactor.ruling(&ended.interactor, &feedback, self.test);
        let has_hung = ended.interactor.excess(limits).is_some();
        let stands = has_hung || (ended.has_interactor_left_first && !own_ruling.is_ok());
        let ruling = match ended.program.fault(call.limits) {
            Some(fault) if !stands => {
                let (verdict, mut reason) = diagnosed(fault, &ended.program, None);
                if ended.program.is_overdue {
                    reason.push(&text!(
                        "; does it flush its output after each line?",
                        "; сбрасывает ли она буфер вывода после каждой строки?"
                    ));
                }
                Ruling::rejected((verdict, reason))
            }
            _ => own_ruling,
        };
        Ok((ruling, ended.program))
    }

    /// An arbiter's command for this test, and its working folder.
    fn summon(&mut self, arbiter: &Arbiter) -> Result<(Program, PathBuf), Refusal> {
        let feedback = match &mut self.feedback {
            Some(folder) => folder,
            absent => absent.insert(self.runner.fresh_folder(Purpose::Feedback)?),
        };
        let papers = Papers {
            input: &self.input,
            output: &self.output,
            answer: &self.test.answer.on_disk(self.runner, "answer")?,
            feedback,
        };
        let program = arbiter.tool.program(self.judge, self.runner)?;
        Ok((
            program.with(arbiter.arguments(&papers, self.test)),
            feedback.clone(),
        ))
    }
}

/// The file that a program has left in its folder, in whichever case it is spelled. A link is not
/// taken, since it could lead to the jury's answer.
fn file_in_any_case(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut entries = folder.read_dir().ok()?.flatten();
    let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?;
    entry.file_type().ok()?.is_file().then(|| entry.path())
}
