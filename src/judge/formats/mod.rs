//! The kinds of problem: the ten, a folder of tests, and packages of two formats.

mod archive;
pub mod built_in;
#[cfg(test)]
mod built_in_tests;
#[cfg(test)]
mod fuzz;
mod kattis;
pub mod pairs;
mod plain;
mod polygon;
mod root;

use std::path::{Path, PathBuf};

pub use polygon::contest_letters;

use super::{Builder, Problem};
use crate::disk::{has_extension, shown, visible};
use crate::ground::{Refusal, Text};
use root::Root;

/// Kattis names its zips `.kpp` too.
pub const ARCHIVE_EXTENSIONS: [&str; 2] = ["zip", "kpp"];
const KATTIS_FILE: &str = "problem.yaml";
const POLYGON_FILE: &str = "problem.xml";
const DOMJUDGE_FILE: &str = "domjudge-problem.ini";
/// A folder that has one of these is a package.
const PACKAGE_FILES: [&str; 3] = [KATTIS_FILE, POLYGON_FILE, DOMJUDGE_FILE];

/// Reads the problem in a folder or a zip.
pub fn open(path: &Path, builder: &Builder) -> Result<Problem, Refusal> {
    let mut folder = unpacked(path, builder)?;
    let mut name = shown(path);
    // An archive often holds one folder, and the problem is in that.
    if !is_package(&folder)
        && let Ok([only]) = <[PathBuf; 1]>::try_from(visible(&folder).unwrap_or_default())
        && is_package(&only)
    {
        name = shown(&path.join(only.file_name().unwrap_or_default()));
        folder = only;
    }
    let root = Root::new(&folder, name)?;
    let mut problem = if folder.join(POLYGON_FILE).exists() {
        polygon::open(&root)?
    } else if is_package(&folder) {
        kattis::open(&root)?
    } else {
        plain::open(&root, &builder.languages)?
    };
    if problem.title.is_empty() {
        let whole = dunce::canonicalize(path).unwrap_or_default();
        problem.title = whole
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
    }
    Ok(problem)
}

/// The folder itself, or the one in the cache that a zip is unpacked to.
pub fn unpacked(path: &Path, builder: &Builder) -> Result<PathBuf, Refusal> {
    let folder = if path.is_dir() {
        Ok(path.to_owned())
    } else if has_extension(path, &ARCHIVE_EXTENSIONS) {
        archive::unpacked(path, &builder.cache)
    } else {
        Err(text!(
            "a problem is a folder or a .zip",
            "задача — это папка или архив .zip"
        )
        .into())
    };
    folder.map_err(|refusal| refusal.in_file(&shown(path)))
}

/// Whether a folder is a package or has tests, or is too odd to tell without opening it.
pub fn may_be_a_problem(folder: &Path) -> bool {
    let pairs = pairs::files_under(folder, 0).and_then(|files| pairs::paired(folder, files));
    is_package(folder) || !pairs.is_ok_and(|pairs| pairs.tests.is_empty())
}

pub fn is_package(folder: &Path) -> bool {
    PACKAGE_FILES.iter().any(|name| folder.join(name).exists())
}

/// The refusal for something that a package asks for and olymp cannot do.
fn unsupported(what: Text) -> Refusal {
    text!(
        "the package needs {what}, which olymp cannot do",
        "olymp не поддерживает то, что нужно пакету: {what}",
        what
    )
    .into()
}

fn no_answer() -> Refusal {
    text!(
        "this test has no answer; add its answer, or take the test away",
        "у этого теста нет ответа; добавьте ответ или уберите тест"
    )
    .into()
}
