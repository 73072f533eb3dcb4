//! A folder of tests, perhaps with a checker and an interactor beside them.

use std::path::{Path, PathBuf};

use super::pairs::{Pair, files_under, paired};
use super::root::Root;
use super::{PACKAGE_FILES, no_answer};
use crate::disk::has_extension;
use crate::ground::{Refusal, listed};
use crate::judge::test::Data;
use crate::judge::{Arbiter, Checker, Languages, Problem, Role, Source, Test};

/// Files with these extensions are no programs, whatever they are named.
const NOT_PROGRAMS: [&str; 8] = ["txt", "md", "log", "o", "ppu", "class", "h", "pdf"];
/// The most files that a warning names.
const NAMES_SHOWN: usize = 10;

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
    for file in &files {
        refuse_a_package(file, root).map_err(|refusal| refusal.in_file(&named(file)))?;
    }
    let pairs = paired(&root.folder, files)?;
    if pairs.tests.is_empty() {
        return Err(no_tests().in_file(&root.name));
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
        let file = program_among(&pairs.others, stems, languages);
        file.map(|file| arbiter_in(file, role, named(file), &pairs.others))
            .transpose()
    };
    if let Some(checker) = arbiter(Role::Checker, &["check", "checker"])? {
        problem.checker = Checker::Programs(vec![checker]);
    }
    problem.interactor = arbiter(Role::Interactor, &["interactor", "interact"])?;
    let has_checker = !problem.checker.arbiters().is_empty();
    let doubtful = pairs
        .others
        .iter()
        .filter(|file| is_doubtful(file, has_checker, languages));
    let names = listed(doubtful.map(|file| named(file)), ", ", NAMES_SHOWN);
    if !names.is_empty() {
        (problem.warnings).push(text!(
            "taken neither as a test nor as the checker: {names}",
            "не взято ни как тест, ни как чекер: {names}"
        ));
    }
    Ok(problem)
}

/// A checker or an interactor, which may include any of the folder's `others`.
fn arbiter_in(
    file: &Path,
    role: Role,
    name: String,
    others: &[PathBuf],
) -> Result<Arbiter, Refusal> {
    let mut source = Source::typed(file)?;
    source.add_helpers(others)?;
    source.name = name;
    Ok(Arbiter::testlib(role, source))
}

/// Refuses a package's own file, whose limits and rules would be lost on a folder of tests.
fn refuse_a_package(file: &Path, root: &Root) -> Result<(), Refusal> {
    let name = file.file_name().unwrap_or_default();
    let Some(known) = PACKAGE_FILES
        .iter()
        .find(|known| name.eq_ignore_ascii_case(known))
    else {
        return Ok(());
    };
    Err(if file.parent() == Some(&root.folder) {
        text!("rename it to {known}", "переименуйте его в {known}").into()
    } else {
        text!(
            "this is a package of its own; name its folder, or use judge contest for several",
            "это отдельный пакет; укажите его папку, а для нескольких задач есть judge contest"
        )
        .into()
    })
}

/// Whether a file that was passed over looks like a test, or like a checker where there is none.
fn is_doubtful(file: &Path, has_checker: bool, languages: &Languages) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    if languages.knows(file) {
        return !has_checker && (name.contains("check") || name.contains("chk"));
    }
    name.starts_with(|first: char| first.is_ascii_digit())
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

fn no_tests() -> Refusal {
    text!(
        "there are no tests here; a test is a pair such as 01 and 01.a, 1.in and 1.out, or \
         input1.txt and output1.txt",
        "здесь нет тестов; тест — это пара файлов, например 01 и 01.a, 1.in и 1.out или \
         input1.txt и output1.txt"
    )
    .into()
}
