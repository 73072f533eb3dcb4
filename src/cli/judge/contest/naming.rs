//! Which of a pupil's files is for which problem. A name with two readings is for none.

use std::path::{Path, PathBuf};

use super::entries::Task;
use crate::ground::as_latin;

/// Words that a file's name may have right before its problem's.
const TASK_WORDS: [&str; 4] = ["task", "problem", "zadacha", "задача"];

/// A name as it is compared: in capitals, with a Cyrillic «А» taken for the Latin one.
pub fn folded(name: &str) -> String {
    name.to_uppercase().chars().map(as_latin).collect()
}

/// Matches the files in one pupil's folder to the problems.
pub struct Matcher<'a> {
    folder: &'a Path,
    tasks: &'a [Task],
    /// Whether the jury or the pupil counts А, Б, В. That «В» is the third, and no Latin B.
    counts_in_russian: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(folder: &'a Path, files: &[PathBuf], tasks: &'a [Task]) -> Matcher<'a> {
        let mut names: Vec<_> = tasks.iter().flat_map(Task::names).cloned().collect();
        names.extend(
            files
                .iter()
                .flat_map(|file| guesses(file, folder))
                .flatten(),
        );
        Matcher {
            folder,
            tasks,
            counts_in_russian: names.iter().any(|name| folded(name) == "Б"),
        }
    }

    /// The place of the problem that a file is for.
    pub fn task_of(&self, file: &Path) -> Option<usize> {
        guesses(file, self.folder).iter().find_map(|words| {
            let is_meant = |&place: &usize| {
                let mut names = self.tasks[place].names();
                names.any(|name| words.iter().any(|word| self.are_alike(name, word)))
            };
            let places: Vec<_> = (0..self.tasks.len()).filter(is_meant).collect();
            (places.len() == 1).then(|| places[0])
        })
    }

    fn are_alike(&self, name: &str, word: &str) -> bool {
        if self.counts_in_russian && folded(name) == "B" {
            return name.to_uppercase() == word.to_uppercase();
        }
        folded(name) == folded(word)
    }
}

/// The words that may name a file's problem, the surest first: its folders as in `B/a.py`, its
/// whole name, and the words of that name.
fn guesses(file: &Path, folder: &Path) -> [Vec<String>; 3] {
    let lowercase = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
    let inner = file.strip_prefix(folder).ok().and_then(Path::parent);
    let folders = inner.into_iter().flatten().map(lowercase).collect();
    let stem = lowercase(file.file_stem().unwrap_or_default());
    let pupil = lowercase(folder.file_name().unwrap_or_default());
    // A pupil's name of several words may have an initial among them.
    let signature = Some(pupil).filter(|name| name.contains([' ', '_']));
    let unsigned = signature.map_or(stem.clone(), |name| stem.replace(&name, " "));
    [folders, vec![stem], words_of(&unsigned)]
}

/// The words of a name, without initials. A letter or a number after «task» is the only one.
fn words_of(name: &str) -> Vec<String> {
    let is_an_initial = |at: usize, word: &str| {
        let letter = word.strip_suffix('.').filter(|it| it.chars().count() == 1);
        at > 0 && letter.is_some_and(|it| it.chars().all(char::is_alphabetic))
    };
    let words: Vec<_> = name
        .split_inclusive(|c: char| !c.is_alphanumeric())
        .enumerate()
        .filter(|&(at, word)| !is_an_initial(at, word))
        .map(|(_, word)| word.trim_end_matches(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty())
        .collect();
    for (at, word) in words.iter().enumerate() {
        let rest = TASK_WORDS.iter().find_map(|task| word.strip_prefix(task));
        let named = match rest {
            Some("") => words
                .get(at + 1)
                .copied()
                .filter(|next| next.chars().count() <= 2),
            // The two may be written together, as in `taskA.py`.
            _ => rest.filter(|_| words.len() == 1),
        };
        if let Some(named) = named {
            return vec![named.to_owned()];
        }
    }
    words.into_iter().map(str::to_owned).collect()
}
