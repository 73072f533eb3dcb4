//! A jury's program, which is built when it is first needed.

use std::path::Path;
use std::sync::OnceLock;

use super::process::{Usage, diagnosed};
use super::{Author, Built, Judge, Limits, Program, Runner, Source};
use crate::ground::{Refusal, Text};

/// What a jury's program is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    Validator,
    Generator,
    Grader,
    Solution,
}

pub struct Tool {
    pub role: Role,
    pub source: Source,
    pub limits: Limits,
    program: OnceLock<Program>,
}

impl Tool {
    pub fn new(role: Role, source: Source) -> Tool {
        Tool {
            role,
            source,
            limits: Limits::JURY,
            program: OnceLock::new(),
        }
    }

    /// The last part of its path.
    pub fn short_name(&self) -> &str {
        let name = &self.source.name;
        name.rsplit(['/', '\\']).next().unwrap_or(name)
    }

    /// Its role and its name, as a message has them.
    pub fn title(&self) -> Text {
        let name = &self.source.name;
        match self.role {
            Role::Checker => text!("the checker {name}", "чекер {name}"),
            Role::Interactor => text!("the interactor {name}", "интерактор {name}"),
            Role::Validator => text!("the validator {name}", "валидатор {name}"),
            Role::Generator => text!("the generator {name}", "генератор {name}"),
            Role::Grader => text!("the grader {name}", "оценщик {name}"),
            Role::Solution => text!("the reference solution {name}", "эталонное решение {name}"),
        }
    }

    /// Builds it, or finds it built.
    pub(super) fn built(&self, judge: &Judge, runner: &mut Runner) -> Result<Built, Refusal> {
        if let Some(program) = self.program.get() {
            return Ok(Built::Ready(program.clone()));
        }
        let memory_mb = self.limits.memory_mb;
        let built = judge
            .builder
            .build(runner, &self.source, Author::Jury, memory_mb)?;
        if let Built::Ready(program) = &built {
            self.program.get_or_init(|| program.clone());
        }
        Ok(built)
    }

    /// Its program. One that cannot be built is refused.
    pub fn program(&self, judge: &Judge, runner: &mut Runner) -> Result<Program, Refusal> {
        let refusal = match self.built(judge, runner)? {
            Built::Ready(program) => return Ok(program),
            Built::NoTool(refusal) => refusal,
            Built::Failed(reason) => text!(
                "it does not compile: {reason}",
                "ошибка компиляции: {reason}",
                reason
            )
            .into(),
        };
        Err(refusal.within(self.title()))
    }

    /// Runs it from one file into another, and refuses a run that does not end well.
    pub(super) fn run(
        &self,
        judge: &Judge,
        runner: &mut Runner,
        arguments: &[String],
        stdin: Option<&Path>,
        stdout: &Path,
    ) -> Result<(), Refusal> {
        let program = self.program(judge, runner)?.with(arguments);
        let usage = runner.capture(&program, self.limits, stdin, stdout)?;
        self.fault(&usage)
            .map_or(Ok(()), |reason| Err(reason.into()))
    }

    /// How a run of it has gone wrong, if it has.
    pub(super) fn fault(&self, usage: &Usage) -> Option<Text> {
        let (_, reason) = diagnosed(usage.fault(self.limits)?, usage, None);
        Some(self.blamed(&reason))
    }

    /// Puts its title before a reason.
    pub(super) fn blamed(&self, reason: &Text) -> Text {
        text!(
            "{title} has failed: {reason}",
            "{title}: сбой: {reason}",
            title = self.title(),
            reason
        )
    }
}
