//! A coach's own tests for one of the ten problems.

use std::path::Path;

use encoding_rs::Encoding;

use super::workshop::Workshop;
use crate::cli::files::{self, shown};
use crate::ground::{Refusal, excerpt};
use crate::judge::Verdict;
use crate::judge::formats::built_in::SolvedTest;
use crate::judge::formats::pairs::{Pair, files_under, paired};
use crate::problems::AnyProblem;

/// The most characters that a warning spends on the names of skipped files.
const SKIPPED_NAMES_SHOWN: usize = 200;

/// Reads one test. An answer is not needed, but one that is given must be right.
pub fn test(
    problem: &dyn AnyProblem,
    input: &Path,
    answer: Option<&Path>,
    encoding: &'static Encoding,
) -> Result<SolvedTest, Refusal> {
    let test = files::read(input, encoding, |text| {
        SolvedTest::of_input(problem, String::new(), text.to_owned())
    })?;
    let verify = |text: &str| {
        test.solved.check(text).map_err(|rejection| {
            let reason = Verdict::of_rejection(rejection).1;
            let name = problem.info().name;
            text!(
                "this is not a right answer for {name}: {reason}",
                "это не верный ответ к задаче {name}: {reason}",
                reason
            )
            .into()
        })
    };
    if let Some(answer) = answer {
        files::read(answer, encoding, verify)?;
    }
    Ok(test)
}

/// Reads every test in a folder, or else in its subfolders, and warns of the files that it passes
/// over.
pub fn tests(
    problem: &dyn AnyProblem,
    folder: &Path,
    workshop: &Workshop,
) -> Result<Vec<SolvedTest>, Refusal> {
    let in_the_folder = |refusal: Refusal| refusal.in_file(&shown(folder));
    let mut pairs = paired(folder, files::listed(folder).map_err(in_the_folder)?)?;
    if pairs.tests.is_empty() {
        pairs = paired(folder, files_under(folder, 0)?)?;
    }
    if pairs.tests.is_empty() {
        let reason = text!(
            "there are no tests here; a test is NN.in with NN.ans or NN.out, or NN with NN.a",
            "здесь нет тестов; тест — это NN.in с NN.ans или NN.out либо NN с NN.a"
        );
        return Err(in_the_folder(reason.into()));
    }
    if !pairs.others.is_empty() {
        let names: Vec<_> = pairs.others.iter().map(|file| shown(file)).collect();
        let names = excerpt(&names.join(", "), SKIPPED_NAMES_SHOWN);
        workshop.warn(&text!(
            "not taken as tests: {names}",
            "не взяты как тесты: {names}"
        ));
    }
    for stray in pairs.strays.iter().map(|answer| shown(answer)) {
        workshop.warn(&text!(
            "{stray} has no input",
            "для {stray} нет входных данных"
        ));
    }
    let test_of = |Pair {
                       name,
                       input,
                       answer,
                   }| {
        let test = test(
            problem,
            &input,
            answer.as_deref(),
            workshop.globals.encoding(),
        )?;
        Ok(SolvedTest { name, ..test })
    };
    pairs.tests.into_iter().map(test_of).collect()
}
