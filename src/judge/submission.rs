//! A solution's source: held to the problem's rules, built, and marked.

use std::ops::ControlFlow;
use std::path::Path;

use super::problem::Rules;
use super::{Author, Built, Judge, Marking, Marks, Problem, Program, Runner, Source, Verdict};
use crate::ground::{Refusal, Text, printable};

/// Which tests are run.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    All,
    /// Those that can still change the score.
    Deciding,
}

impl Judge {
    /// Builds a solution by the problem's rules.
    pub fn build_solution(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        source: &Source,
    ) -> Result<Built, Refusal> {
        let language = self.builder.languages.name_of(source);
        if let Some(reason) = problem.rules.objection(source, language) {
            return Ok(Built::Failed(reason));
        }
        let source = problem.rules.completed(source, language);
        let mut built =
            (self.builder).build(runner, &source, Author::Pupil, problem.limits.memory_mb)?;
        if let Built::Ready(Program {
            confinement: Some(confinement),
            ..
        }) = &mut built
        {
            confinement.may_write = !problem.rules.forbids_writing;
        }
        Ok(built)
    }

    /// Builds and marks a pupil's file. If it cannot be read or its language is missing, it gets a
    /// jury's error, so that it is not taken for a wrong one.
    pub fn mark_file(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        file: &Path,
        extent: Extent,
    ) -> Result<Marks, Refusal> {
        let built = match Source::of_file(file) {
            Ok(source) => self.build_solution(runner, problem, &source)?,
            Err(refusal) => Built::NoTool(refusal),
        };
        let (verdict, reason) = match built {
            Built::Failed(reason) => (Verdict::CompileError, reason),
            Built::NoTool(refusal) => (Verdict::JuryError, refusal.reason),
            Built::Ready(program) => {
                let mut marking = Marking::new(self, runner, problem, &program);
                if extent == Extent::All {
                    marking.run_in_turn(|_, _| ControlFlow::Continue(()))?;
                }
                return marking.marks();
            }
        };
        self.advance(problem.tests.len());
        Ok(Marks::unrun(problem, verdict, reason))
    }
}

impl Rules {
    /// Why the problem does not take a source, if it does not.
    fn objection(&self, source: &Source, language: Option<&str>) -> Option<Text> {
        if let (Some(allowed), Some(language)) = (&self.languages, language)
            && !allowed.iter().any(|name| name == language)
        {
            let allowed = printable(&allowed.join(", "));
            return Some(text!(
                "the problem takes only these languages: {allowed}",
                "в этой задаче разрешены только языки: {allowed}"
            ));
        }
        let most = self
            .most_code_kb
            .filter(|most| source.size() as f64 > most * 1024.0)?;
        Some(text!(
            "the source is larger than the {most} KB that the problem allows",
            "исходный текст больше разрешённых {most} КБ"
        ))
    }

    /// The source with the files that the problem builds with it.
    pub(super) fn completed(&self, source: &Source, language: Option<&str>) -> Source {
        let mut source = source.clone();
        let Some(language) = language else {
            return source;
        };
        let is_for_it = |own: &[String]| own.is_empty() || own.iter().any(|name| name == language);
        if let Some(included) = self.included.iter().find(|it| is_for_it(&it.languages)) {
            let extension = source.main.as_ref().and_then(|main| main.rsplit_once('.'));
            if let Some((_, extension)) = extension.filter(|_| included.renames_solution) {
                source.rename_main(format!("solution.{extension}"));
            }
            source.language = Some(language.into());
            source.include(&included.files);
        }
        source
    }
}
