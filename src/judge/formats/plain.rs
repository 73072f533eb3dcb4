//! A folder of tests, perhaps with a checker and an interactor beside them.

use std::path::{Path, PathBuf};

use super::pairs::{Pair, files_under, paired};
use super::root::Root;
use super::{KATTIS_FILE, POLYGON_FILE, no_answer};
use crate::disk::has_extension;
use crate::ground::Refusal;
use crate::judge::test::Data;
use crate::judge::{Arbiter, Checker, Languages, Problem, Role, Source, Test};

/// Files with these extensions are no programs, whatever they are named.
const NOT_PROGRAMS: [&str; 8] = ["txt", "md", "log", "o", "ppu", "class", "h", "pdf"];

pub fn open(root: &Root, languages: &Languages) -> Result<Problem, Refusal> {
    let files = files_under(&root.folder, 0)?;
    let named = |file: &Path| {
        root.shown(
            &file
                .strip_prefix(&root.folder)
                .unwrap_or(file)
                .to_string_lossy(),
        )
    };
    if files
        .iter()
        .any(|file| file.ends_with(KATTIS_FILE) || file.ends_with(POLYGON_FILE))
    {
        let reason = text!(
            "the packages are in its subfolders; name one of them, or use judge contest",
            "пакеты лежат в её подпапках; укажите один из них или используйте judge contest"
        );
        return Err(Refusal::from(reason).in_file(&root.name));
    }
    let pairs = paired(&root.folder, files)?;
    if pairs.tests.is_empty() {
        let reason = text!(
            "there are no tests here; a test is a pair such as 01 and 01.a, 1.in and 1.out, or \
             input1.txt and output1.txt",
            "здесь нет тестов; тест — это пара файлов, например 01 и 01.a, 1.in и 1.out или \
             input1.txt и output1.txt"
        );
        return Err(Refusal::from(reason).in_file(&root.name));
    }
    let mut problem = Problem::new(String::new(), Vec::new());
    for Pair {
        name,
        input,
        answer,
    } in pairs.tests
    {
        if answer.is_none() {
            problem
                .unanswered
                .get_or_insert_with(|| no_answer().in_file(&named(&input)));
        }
        problem.tests.push(Test {
            group: name.rsplit_once('/').map(|(group, _)| group.into()),
            name,
            input: Data::File(input),
            answer: answer.map(Data::File).unwrap_or_default(),
            ..Test::default()
        });
    }
    for stray in pairs.strays.iter().map(|file| named(file)) {
        (problem.warnings).push(text!(
            "{stray} has no input",
            "для {stray} нет входных данных"
        ));
    }
    let arbiter = |role, stems: &[&str]| {
        let Some(file) = program_among(&pairs.others, stems, languages) else {
            return Ok(None);
        };
        let mut source = Source::typed(file)?;
        source.add_helpers(&pairs.others)?;
        source.name = named(file);
        Ok::<_, Refusal>(Some(Arbiter::testlib(role, source)))
    };
    if let Some(checker) = arbiter(Role::Checker, &["check", "checker"])? {
        problem.checker = Checker::Programs(vec![checker]);
    }
    problem.interactor = arbiter(Role::Interactor, &["interactor", "interact"])?;
    Ok(problem)
}

/// The program with one of these names. A source is preferred to a binary, which may be for another
/// system, and the topmost to the others.
fn program_among<'a>(
    files: &'a [PathBuf],
    stems: &[&str],
    languages: &Languages,
) -> Option<&'a PathBuf> {
    let is_named = |file: &&PathBuf| {
        let stem = file.file_stem().unwrap_or_default();
        stems.iter().any(|known| stem.eq_ignore_ascii_case(known))
            && !has_extension(file, &NOT_PROGRAMS)
    };
    let rank = |file: &&PathBuf| {
        let is_native = file.extension().unwrap_or_default() == std::env::consts::EXE_EXTENSION;
        (
            !languages.knows(file),
            !is_native,
            file.components().count(),
        )
    };
    files.iter().filter(is_named).min_by_key(rank)
}
