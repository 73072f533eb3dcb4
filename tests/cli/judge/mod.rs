mod built_in;
#[cfg(target_os = "linux")]
mod confinement;
mod contest;
mod kattis;
mod languages;
mod plain;
mod polygon;
mod stress;
mod zips;

use serde_json::Value;

use crate::{Desk, Outcome};

const SUM: &str = "a, b = map(int, input().split())\nprint(a + b)\n";
/// It is wrong where the first number is negative.
const ABSOLUTE: &str = "a, b = map(int, input().split())\nprint(abs(a) + b)\n";
/// It is wrong where the second number is 5.
const NO_FIVE: &str = "a, b = map(int, input().split())\nprint(a + b % 5)\n";

/// Three tests of a sum in the folder `p`, and two solutions.
fn sums() -> Desk {
    Desk::with(&[
        ("p/01", "1 2\n"),
        ("p/01.a", "3\n"),
        ("p/02", "5 5\n"),
        ("p/02.a", "10\n"),
        ("p/03", "-4 1\n"),
        ("p/03.a", "-3\n"),
        ("sum.py", SUM),
        ("abs.py", ABSOLUTE),
    ])
}

impl Desk {
    fn judge(&self, arguments: &str) -> Outcome {
        self.run(&format!("judge --json {arguments}"))
    }

    fn write_all(&self, files: &[(&str, &str)]) {
        for (name, content) in files {
            self.write(name, content);
        }
    }
}

impl Outcome {
    /// One key of the last record.
    #[track_caller]
    fn last(&self, key: &str) -> Value {
        let records = self.records();
        records.last().unwrap_or_else(|| panic!("{}", self.err))[key].clone()
    }
}
