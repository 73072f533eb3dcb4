//! What a line that is typed at the menu's prompt means.

use std::path::Path;

use super::items::{ITEMS, Words};
use crate::ground::{Refusal, quote};

/// The ways to say "leave". `й` is on the key of Q.
const LEAVING: [&str; 7] = ["q", "й", "quit", "exit", "выход", "выйти", "0"];

#[derive(Debug, PartialEq)]
pub enum Typed {
    Nothing,
    Leave,
    /// An item of the menu, counted from 0.
    Item(usize),
    Command(Words),
    /// A file, which is taken for an exam paper.
    Paper(String),
    /// The first line of a pasted exam task.
    Task(String),
    Unclear(Refusal),
}

impl Typed {
    /// Reads a trimmed line. `olymp` tells which words are commands.
    pub fn of(line: &str, olymp: &clap::Command) -> Typed {
        if LEAVING.contains(&line.to_lowercase().as_str()) {
            return Typed::Leave;
        }
        if let Ok(number) = line.trim_end_matches('.').parse::<usize>() {
            return Typed::of_number(number);
        }
        let command = without_the_program(line);
        let Some(first) = command.split_whitespace().next() else {
            return Typed::Nothing;
        };
        let is_a_command = first.starts_with('-') || olymp.find_subcommand(first).is_some();
        let path = path(line);
        if !is_a_command && Path::new(&path).is_file() {
            return Typed::Paper(path);
        }
        let is_russian = line.chars().any(|c| ('А'..='я').contains(&c));
        if !is_a_command && is_russian && command == line && first != line {
            return Typed::Task(line.to_owned());
        }
        split(command).map_or_else(
            || Typed::Unclear(text!("a quote is not closed", "не закрыта кавычка").into()),
            Typed::Command,
        )
    }

    fn of_number(number: usize) -> Typed {
        let last = ITEMS.len();
        if (1..=last).contains(&number) {
            return Typed::Item(number - 1);
        }
        Typed::Unclear(Refusal::expected(
            text!("a number from 1 to {last}", "номер от 1 до {last}"),
            quote(&number.to_string()),
        ))
    }
}

/// Drops what starts a command that is copied from the manual: `$`, and the program's name.
fn without_the_program(line: &str) -> &str {
    let line = line.trim_start_matches(['$', ' ']);
    let first = line.split_whitespace().next().unwrap_or_default();
    let name = first.trim_start_matches(['.', '/', '\\']).to_lowercase();
    if name == "olymp" || name == "olymp.exe" {
        &line[first.len()..]
    } else {
        line
    }
}

/// A line's words, with quotes of either kind. On Windows a backslash parts a path, and escapes
/// nothing.
pub fn split(line: &str) -> Option<Words> {
    if cfg!(windows) {
        split_with_plain_backslashes(line)
    } else {
        shlex::split(line)
    }
}

/// No line that is typed holds a NUL, so one can stand for each backslash meanwhile.
fn split_with_plain_backslashes(line: &str) -> Option<Words> {
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The path that a whole line names. A terminal puts quotes round a dragged file, and a person does
/// not.
pub fn path(line: &str) -> String {
    match split(line).as_deref() {
        Some([unquoted]) if !Path::new(line).exists() => unquoted.clone(),
        _ => line.to_owned(),
    }
}

/// A command as it can be typed again.
pub fn spelled(words: &[String]) -> String {
    let spelled = |word: &String| {
        if split(word).is_some_and(|parts| parts == [word.as_str()]) {
            word.clone()
        } else if word.contains('"') {
            format!("'{word}'")
        } else {
            format!("\"{word}\"")
        }
    };
    words.iter().map(spelled).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(line: &str) -> Typed {
        Typed::of(line, &crate::cli::command())
    }

    fn command(words: &[&str]) -> Typed {
        Typed::Command(words.iter().map(|&word| word.to_owned()).collect())
    }

    #[test]
    fn a_command_may_be_copied_from_the_manual() {
        for start in ["", "olymp ", "$ olymp ", "./olymp ", ".\\Olymp.exe  "] {
            let line = format!("{start}grundy '[n] -> [n-1]' --upto 5");
            let words = ["grundy", "[n] -> [n-1]", "--upto", "5"];
            assert_eq!(typed(&line), command(&words), "{line}");
        }
        assert_eq!(typed("olymp"), Typed::Nothing);
        assert!(matches!(typed("grundy '[n]"), Typed::Unclear(_)));
    }

    #[test]
    fn numbers_choose_items_and_either_layout_leaves() {
        assert_eq!(typed("1"), Typed::Item(0));
        assert_eq!(typed("14."), Typed::Item(13));
        assert!(matches!(typed("15"), Typed::Unclear(_)));
        for line in ["q", "Й", "exit", "Выход"] {
            assert_eq!(typed(line), Typed::Leave);
        }
    }

    #[test]
    fn russian_prose_starts_a_task_but_a_command_with_russian_names_does_not() {
        for line in ["Задание 19", "19. Два игрока, Петя и Ваня, играют в \"игру"]
        {
            assert_eq!(typed(line), Typed::Task(line.to_owned()));
        }
        assert_eq!(
            typed("edit text я.txt"),
            command(&["edit", "text", "я.txt"])
        );
        assert_eq!(typed("olymp ним 3"), command(&["ним", "3"]));
        assert_eq!(typed("привет"), command(&["привет"]));
    }

    #[test]
    fn a_file_is_found_with_quotes_or_without() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["вариант 1.docx", "д'Артаньян и д'Эон.txt", "a'b'c.txt"] {
            let file = folder.path().join(name).display().to_string();
            std::fs::write(&file, "").unwrap();
            for line in [file.clone(), format!("\"{file}\"")] {
                assert_eq!(typed(&line), Typed::Paper(file.clone()));
            }
        }
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_with_plain_backslashes(r#"run C:\tests\ "D:\9 А\" '\\server\a'"#);
        let paths = ["run", r"C:\tests\", r"D:\9 А\", r"\\server\a"];
        assert_eq!(words.unwrap(), paths);
    }

    #[test]
    fn fuzzed_lines() {
        let olymp = crate::cli::command();
        let samples = [
            "$ ./olymp grundy '[n] -> [n-1]' \"a b\"",
            "12.",
            "Задание 19",
        ];
        crate::fuzz::fuzz(samples, |line| match Typed::of(line.trim(), &olymp) {
            Typed::Unclear(refusal) => Err(refusal),
            Typed::Item(index) => {
                assert!(index < ITEMS.len());
                Ok(())
            }
            _ => Ok(()),
        });
    }

    #[test]
    fn a_shown_command_reads_back() {
        let words = ["a", "9 А", "it's", "say \"hi\"", "", "#1"].map(str::to_owned);
        assert_eq!(split(&spelled(&words)).unwrap(), words);
    }
}
