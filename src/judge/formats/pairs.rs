//! Telling inputs from answers by their names, and pairing them.
//!
//! A test's name is a file's path without the word that gives its part: `1.in` and `1.out`,
//! `input1.txt` and `output1.txt`, and `in/1.txt` and `out/1.txt` are all test `1`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::root::{MAX_DEPTH, too_deep};
use crate::disk::{shown, visible};
use crate::ground::{Refusal, printable};

const INPUT_WORDS: [&str; 6] = ["in", "input", "inputs", "inp", "dat", "tst"];
/// Of two answers to a test, the earlier kind here is taken: beside an `.ans`, an `.out` is what
/// some program has printed.
const ANSWER_WORDS: [&str; 12] = [
    "ans", "a", "answer", "answers", "expected", "ok", "cor", "sol", "res", "out", "output",
    "outputs",
];
/// Folders that hold tests, and are no part of their names.
const TEST_FOLDERS: [&str; 3] = ["tests", "test", "testcases"];
const SEPARATORS: [char; 4] = ['.', '_', '-', ' '];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Input,
    /// An answer, by its kind's place in [`ANSWER_WORDS`].
    Answer(usize),
}

pub struct Pair {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// What a folder holds.
#[derive(Default)]
pub struct Pairs {
    /// The tests, in natural order.
    pub tests: Vec<Pair>,
    /// The answers that have no input.
    pub strays: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
}

/// The files that have one test's name.
#[derive(Default)]
struct Namesakes {
    name: String,
    inputs: Vec<PathBuf>,
    answers: Vec<(usize, PathBuf)>,
    /// Those whose names do not give their part, such as `01`.
    unmarked: Vec<PathBuf>,
}

/// Pairs these files, which lie in a folder or under it.
pub fn paired(folder: &Path, files: Vec<PathBuf>) -> Result<Pairs, Refusal> {
    let mut pairs = Pairs::default();
    let mut by_name = BTreeMap::<String, Namesakes>::new();
    for file in files {
        let Some((name, part)) = read_name(file.strip_prefix(folder).unwrap_or(&file)) else {
            pairs.others.push(file);
            continue;
        };
        let namesakes = by_name.entry(name.to_lowercase()).or_default();
        namesakes.name = name;
        match part {
            Some(Part::Input) => namesakes.inputs.push(file),
            Some(Part::Answer(kind)) => namesakes.answers.push((kind, file)),
            None => namesakes.unmarked.push(file),
        }
    }
    for namesakes in by_name.into_values() {
        namesakes.sort_into(&mut pairs)?;
    }
    (pairs.tests).sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(pairs)
}

impl Namesakes {
    fn sort_into(mut self, pairs: &mut Pairs) -> Result<(), Refusal> {
        let answer = self.answers.into_iter().min().map(|(_, file)| file);
        let last = self.name.rsplit('/').next().unwrap_or_default();
        let is_numbered = !last.is_empty() && last.bytes().all(|byte| byte.is_ascii_digit());
        // A compiler's `a.out` is no answer to the program `a` that lies beside it.
        let is_answered = answer.as_ref().is_some_and(|file| !file.ends_with("a.out"));
        if self.inputs.is_empty() && (is_numbered || is_answered) {
            self.inputs.append(&mut self.unmarked);
        }
        pairs.others.append(&mut self.unmarked);
        match <[PathBuf; 1]>::try_from(self.inputs) {
            // A lone `input.txt` is left over from someone's trial.
            Ok([input]) if self.name.is_empty() && answer.is_none() => pairs.others.push(input),
            Ok([input]) => pairs.tests.push(Pair {
                name: if self.name.is_empty() {
                    "1".into()
                } else {
                    self.name
                },
                input,
                answer,
            }),
            Err(inputs) if inputs.is_empty() => pairs.strays.extend(answer.filter(|_| is_answered)),
            Err(inputs) => {
                let [first, second] = [&inputs[0], &inputs[1]].map(|file| shown(file));
                let name = printable(&self.name);
                return Err(text!(
                    "{first} and {second} are both the input of test {name}; keep one",
                    "и {first}, и {second} — входные данные теста {name}; оставьте один файл"
                )
                .into());
            }
        }
        Ok(())
    }
}

/// The files in a folder and in its subfolders.
pub fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, Refusal> {
    let is_loop = |real: PathBuf| {
        (folder.ancestors().skip(1).take(depth))
            .any(|outer| outer.canonicalize().is_ok_and(|it| it == real))
    };
    if depth > MAX_DEPTH || folder.canonicalize().is_ok_and(is_loop) {
        return Err(too_deep().in_file(&shown(folder)));
    }
    let mut files = Vec::new();
    for entry in visible(folder).map_err(|refusal| refusal.in_file(&shown(folder)))? {
        if entry.is_dir() {
            files.extend(files_under(&entry, depth + 1)?);
        } else {
            files.push(entry);
        }
    }
    Ok(files)
}

fn part_of(word: &str) -> Option<Part> {
    let place_in = |words: &[&str]| {
        words
            .iter()
            .position(|known| known.eq_ignore_ascii_case(word))
    };
    (place_in(&INPUT_WORDS).map(|_| Part::Input)).or(place_in(&ANSWER_WORDS).map(Part::Answer))
}

/// Likewise for a word that is no extension, where `a` or `ok` would more likely be a name.
fn plain_part_of(word: &str) -> Option<Part> {
    let is_clear = ["in", "out", "ans", "exp"]
        .iter()
        .any(|start| word.to_lowercase().starts_with(start));
    part_of(word).filter(|_| is_clear)
}

/// The name of the test that a path belongs to, and its part in it, if the path gives one. A file
/// of another kind, such as a source or a PDF, belongs to none.
fn read_name(path: &Path) -> Option<(String, Option<Part>)> {
    let (own_name, mut part) = read_file_name(&path.file_name()?.to_string_lossy())?;
    let mut names = Vec::new();
    for (depth, folder) in path.parent()?.iter().enumerate() {
        let folder = folder.to_string_lossy();
        match plain_part_of(&folder) {
            Some(folder_part) => part = part.or(Some(folder_part)),
            None if depth == 0 && TEST_FOLDERS.contains(&folder.to_lowercase().as_str()) => {}
            None => names.push(folder.into_owned()),
        }
    }
    names.extend(Some(own_name).filter(|name| !name.is_empty()));
    Some((names.join("/"), part))
}

fn read_file_name(file: &str) -> Option<(String, Option<Part>)> {
    let text_stem = file
        .rsplit_once('.')
        .filter(|(_, end)| end.eq_ignore_ascii_case("txt"));
    let name = text_stem.map_or(file, |(stem, _)| stem);
    if let Some((stem, extension)) = name.rsplit_once('.') {
        if let Some(part) = part_of(extension) {
            return Some((stem.into(), Some(part)));
        }
        if text_stem.is_none() && !extension.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
    }
    let mut start = 0;
    for run in name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
    {
        let end = start + run.len();
        if let Some(part) = plain_part_of(&name[start..end]) {
            let before = name[..start].trim_end_matches(SEPARATORS);
            let rest = format!("{before}{}", &name[end..]);
            return Some((rest.trim_matches(SEPARATORS).into(), Some(part)));
        }
        start = end;
    }
    Some((name.into(), None))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tests_among(files: &str) -> Vec<String> {
        let files = files.split(' ').map(PathBuf::from).collect();
        let pairs = paired(Path::new(""), files).unwrap();
        let told = |pair: &Pair| {
            let answer = pair.answer.as_deref().map_or("-".into(), shown);
            format!("{}: {} {answer}", pair.name, shown(&pair.input))
        };
        pairs.tests.iter().map(told).collect()
    }

    #[test]
    fn each_usual_naming_is_paired() {
        for (name, files) in [
            ("01", "01 01.a"),
            ("1", "1.in 1.out"),
            ("001", "001.DAT 001.ANS"),
            ("1", "input1.txt output1.txt"),
            ("7", "tests/7.in.txt tests/7.out.txt"),
            ("00", "input/input00.txt output/output00.txt"),
            ("3", "in/3.txt out/3.txt"),
            ("5", "5/input.txt 5/output.txt"),
            ("sum.2", "sum.in.2 sum.out.2"),
            ("test_4", "test_4_in.txt test_4_out.txt"),
            ("g1/all-in", "g1/all-in.in g1/all-in.ans"),
            ("big", "big big.a"),
            ("тест1", "тест1.in тест1.ans"),
            ("1", "input.txt output.txt"),
        ] {
            assert_eq!(tests_among(files), [format!("{name}: {files}")]);
        }
    }

    #[test]
    fn other_files_are_not_tests_and_an_unanswered_input_is() {
        assert_eq!(
            tests_among(
                "10.in 2.in 2.out 2.ans a a.out input.txt input.py notes.txt Makefile 1.pdf"
            ),
            ["2: 2.in 2.ans", "10: 10.in -"]
        );
        assert!(paired(Path::new(""), vec!["1.in".into(), "1.dat".into()]).is_err());
    }
}
