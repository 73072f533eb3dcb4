//! Runs the examples of the help and of the docs.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and what follows is its output.
//! `OLYMP_REGENERATE=1 cargo test` writes today's output into the pages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::pixels::frames;
use crate::{Desk, Outcome, all_commands, finish, olymp};

fn shell(desk: &Desk, script: &str) -> Outcome {
    let binaries = Path::new(env!("CARGO_BIN_EXE_olymp")).parent().unwrap();
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("exec 2>&1\n{script}")])
        .current_dir(desk.0.path())
        .env("XDG_CACHE_HOME", crate::CACHE)
        .env("XDG_CONFIG_HOME", desk.0.path())
        .env("OLYMP_LANG", "en");
    command.env(
        "PATH",
        format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()),
    );
    finish(command, "")
}

#[test]
fn every_help_page_has_examples_that_work() {
    for command in all_commands() {
        let help = olymp(&format!("{command} --help"), "").out;
        let (_, examples) = help
            .split_once("Examples:\n")
            .unwrap_or_else(|| panic!("{command} has no examples"));
        let outcome = shell(&Desk::with(&[]), &format!("set -e\n{examples}"));
        assert_eq!(outcome.code, 0, "{examples}\n{}", outcome.out);
    }
}

/// The page with the output of each command as it is now.
fn with_fresh_output(page: &str) -> String {
    let desk = Desk::with(&[]);
    let mut fresh = String::new();
    let mut in_console = false;
    let mut lines = page.split_inclusive('\n');
    while let Some(line) = lines.next() {
        if line.starts_with("```") {
            in_console = line == "```console\n";
        } else if in_console {
            let Some(mut script) = line.strip_prefix("$ ").map(str::to_owned) else {
                continue;
            };
            while script.ends_with("\\\n")
                || script.contains("<<END") && !script.ends_with("\nEND\n")
            {
                script += lines.next().unwrap();
            }
            fresh += &format!("$ {script}{}", shell(&desk, &script).out);
            continue;
        }
        fresh += line;
    }
    fresh
}

#[test]
fn the_docs_show_what_olymp_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root, &root.join("docs")]
        .map(|folder| fs::read_dir(folder).unwrap())
        .into_iter()
        .flatten();
    for path in files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()))
    {
        let page = fs::read_to_string(&path).unwrap();
        let fresh = with_fresh_output(&page);
        if std::env::var_os("OLYMP_REGENERATE").is_some() {
            fs::write(&path, fresh).unwrap();
        } else {
            let difference = page
                .lines()
                .zip(fresh.lines())
                .find(|(shown, printed)| shown != printed);
            assert!(page == fresh, "{} is stale: {difference:?}", path.display());
        }
    }
}

#[test]
fn the_gallery_is_what_its_script_draws() {
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/gallery");
    let desk = Desk::with(&[]);
    let outcome = shell(
        &desk,
        &format!("sh '{}' .", gallery.join("remake.sh").display()),
    );
    assert_eq!(outcome.code, 0, "{}", outcome.out);
    let names = |folder: &Path| -> BTreeSet<_> {
        let names = fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().file_name());
        names.filter(|name| name != "remake.sh").collect()
    };
    assert_eq!(names(desk.0.path()), names(&gallery));
    for name in names(&gallery) {
        let shown = frames(&gallery.join(&name));
        let fresh = frames(&desk.0.path().join(&name));
        assert_eq!(shown.len(), fresh.len(), "{name:?}");
        for (shown, fresh) in shown.iter().zip(&fresh) {
            assert!(
                shown.differences(fresh).is_empty(),
                "{name:?} is stale: run docs/gallery/remake.sh"
            );
        }
    }
}

#[test]
fn each_assignments_help_names_the_number_that_the_manual_gives_it() {
    let rows = include_str!("../../docs/course.md")
        .lines()
        .filter_map(|line| {
            let number: u32 = line.split('|').nth(1)?.trim().parse().ok()?;
            Some((number, line.split('`').nth(1)?.strip_prefix("olymp ")?))
        });
    let rows: Vec<_> = rows.collect();
    assert_eq!(rows.len(), 28);
    for (number, command) in rows {
        let help = olymp(&format!("{command} --help"), "").out;
        let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            help.contains(&format!("Course assignment {number}.")),
            "{command}"
        );
    }
}
