//! A coach's own tests.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::cli::Globals;
use crate::cli::failure::tell;
use crate::cli::files::{self, ANSWER_EXTENSIONS, has_extension, shown};
use crate::ground::{Refusal, excerpt};
use crate::judge::{Test, Verdict};
use crate::problems::AnyProblem;

/// The most characters that a warning spends on the names of skipped files.
const SKIPPED_NAMES_SHOWN: usize = 200;

/// Reads one test. An answer is not needed, but one that is given must be right.
pub fn test(
    problem: &dyn AnyProblem,
    input: &Path,
    answer: Option<&Path>,
    encoding: &'static Encoding,
) -> Result<Test, Refusal> {
    let name = input
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let test = files::read(input, encoding, |text| {
        Test::of_input(problem, name, text.to_owned())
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

fn is_pair(input: &Path, answer: &Path) -> bool {
    input.file_stem() == answer.file_stem()
}

/// Whether a file is a test's input: `NAME.in`, a bare number, or a bare name beside `NAME.a`.
fn is_input(file: &Path, answers: &[PathBuf]) -> bool {
    let is_numbered = file
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().iter().all(u8::is_ascii_digit));
    let has_answer = answers
        .iter()
        .any(|answer| is_pair(file, answer) && has_extension(answer, &["a"]));
    let is_bare_with_answer = file.extension().is_none() && has_answer;
    !file.is_dir() && (has_extension(file, &["in"]) || is_numbered || is_bare_with_answer)
}

/// Reads every test in a folder, and warns of the files that it passes over.
pub fn tests(
    problem: &dyn AnyProblem,
    folder: &Path,
    globals: &Globals,
) -> Result<Vec<Test>, Refusal> {
    let listed = files::visible(folder).map_err(|refusal| refusal.in_file(&shown(folder)))?;
    let (answers, others): (Vec<_>, Vec<_>) = listed
        .into_iter()
        .partition(|file| has_extension(file, &ANSWER_EXTENSIONS));
    let (inputs, skipped): (Vec<_>, Vec<_>) = others
        .into_iter()
        .partition(|file| is_input(file, &answers));
    if inputs.is_empty() {
        let reason = text!(
            "there are no tests here; a test is NN.in with NN.ans or NN.out, or NN with NN.a",
            "здесь нет тестов; тест — это NN.in с NN.ans или NN.out либо NN с NN.a"
        );
        return Err(Refusal::from(reason).in_file(&shown(folder)));
    }
    if !skipped.is_empty() {
        let names = excerpt(
            &skipped
                .iter()
                .map(|file| shown(file))
                .collect::<Vec<_>>()
                .join(", "),
            SKIPPED_NAMES_SHOWN,
        );
        tell(
            &text!(
                "warning: not taken as tests: {names}",
                "внимание: не взяты как тесты: {names}"
            ),
            globals.lang(),
        );
    }
    let is_stray = |answer: &&PathBuf| {
        !answer.ends_with("a.out") && !inputs.iter().any(|input| is_pair(input, answer))
    };
    for stray in answers.iter().filter(is_stray).map(|answer| shown(answer)) {
        tell(
            &text!(
                "warning: {stray} has no input",
                "внимание: для {stray} нет входных данных"
            ),
            globals.lang(),
        );
    }
    let test_of = |input: &PathBuf| {
        // Beside an .ans, an .out is what some program has printed.
        let own = |extension| {
            answers
                .iter()
                .find(|answer| is_pair(input, answer) && has_extension(answer, &[extension]))
        };
        test(
            problem,
            input,
            ["ans", "a", "out"]
                .into_iter()
                .find_map(own)
                .map(PathBuf::as_path),
            globals.encoding(),
        )
    };
    inputs.iter().map(test_of).collect()
}
