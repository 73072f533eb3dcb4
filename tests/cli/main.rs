//! Tests of the real binary.

mod batches;
mod edit;
#[cfg(unix)]
mod examples;
mod games;
mod grundy;
#[cfg(unix)]
mod judge;
mod languages;
mod library;
mod pictures;
mod pixels;
mod realtime;
#[cfg(unix)]
mod saving;
mod simulate;
mod solve;
mod stones;
#[cfg(unix)]
mod terminal;

use std::fs;

use serde_json::Value;

/// The judge keeps its builds here, and not in the cache of whoever runs the tests.
const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn records(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// One key of every record, null where it is absent.
    fn column(&self, key: &str) -> Value {
        self.records()
            .iter()
            .map(|record| record[key].clone())
            .collect()
    }

    #[track_caller]
    fn assert_refused(&self, message: &str) {
        assert!(
            self.code == 2 && self.err.contains(message),
            "exit {}: {}{}",
            self.code,
            self.out,
            self.err
        );
    }
}

/// A scratch folder to run olymp in.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, content) in files {
            desk.write(name, content);
        }
        desk
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_olymp"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("XDG_CACHE_HOME", CACHE)
            .env("XDG_CONFIG_HOME", self.0.path())
            .env("OLYMP_LANG", "en");
        command
    }

    fn run(&self, arguments: &str) -> Outcome {
        finish(self.command(arguments), "")
    }
}

fn finish(command: std::process::Command, stdin: &str) -> Outcome {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(stdin)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome {
        code: output.status.code().unwrap(),
        out,
        err,
    }
}

fn olymp(arguments: &str, stdin: &str) -> Outcome {
    let desk = Desk::with(&[]);
    finish(desk.command(arguments), stdin)
}

/// Every command and subcommand, found by walking the help.
fn all_commands() -> Vec<String> {
    let mut commands = vec![String::new()];
    let mut next = 0;
    while let Some(parent) = commands.get(next).cloned() {
        let help = olymp(&format!("{parent} -h"), "").out;
        let section = help
            .lines()
            .skip_while(|&line| line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = section
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next());
        commands.extend(names.map(|name| format!("{parent} {name}")));
        next += 1;
    }
    commands
}
