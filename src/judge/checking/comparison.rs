//! Comparing an output with the jury's answer, word by word.

use std::io::{self, BufRead};

use super::Difference;
use super::words::Words;
use crate::ground::{Refusal, quote};

/// A tolerance is stretched by this factor, so that an error of exactly that much, which binary
/// numbers cannot hold, is within it.
const ROUNDING_ROOM: f64 = 1.0 + 1e-9;
/// The flags of the default validator of Kattis packages.
const KATTIS_FLAGS: [&str; 5] = [
    "case_sensitive",
    "space_change_sensitive",
    "float_tolerance",
    "float_absolute_tolerance",
    "float_relative_tolerance",
];

/// By default the words must be the same, with any white space between them.
#[derive(Clone, Copy, Default)]
pub struct Comparison {
    case: Case,
    spacing: Spacing,
    /// The errors that a number may have. Within either is enough.
    absolute_error: Option<f64>,
    relative_error: Option<f64>,
}

#[derive(Clone, Copy, Default)]
enum Case {
    #[default]
    Matters,
    IgnoredInLatin,
    Ignored,
}

#[derive(Clone, Copy, Default)]
enum Spacing {
    #[default]
    Free,
    /// Only the spaces that end a line, and the empty lines that end the text, are free.
    Lines,
    Exact,
}

impl Comparison {
    pub const NAMES: [&str; 4] = ["tokens", "lines", "float:1e-6", "ignore-case"];

    /// The comparison that `--checker` names, if it names one.
    pub fn named(name: &str) -> Result<Option<Comparison>, Refusal> {
        let mut comparison = Comparison::default();
        match name.to_lowercase().as_str() {
            "tokens" => {}
            "lines" => comparison.spacing = Spacing::Lines,
            "ignore-case" => comparison.case = Case::Ignored,
            other => {
                let Some(error) = other.strip_prefix("float:") else {
                    return Ok(None);
                };
                comparison.absolute_error = Some(tolerance(&error.replace(',', "."))?);
                comparison.relative_error = comparison.absolute_error;
            }
        }
        Ok(Some(comparison))
    }

    /// The comparison that the flags of a Kattis package describe.
    pub fn of_kattis_flags(flags: &[String]) -> Result<Comparison, Refusal> {
        let mut comparison = Comparison {
            case: Case::IgnoredInLatin,
            ..Comparison::default()
        };
        let mut flags = flags.iter().map(String::as_str);
        while let Some(flag) = flags.next() {
            let mut error = || tolerance(flags.next().unwrap_or_default()).map(Some);
            match flag {
                "case_sensitive" => comparison.case = Case::Matters,
                "space_change_sensitive" => comparison.spacing = Spacing::Exact,
                "float_absolute_tolerance" => comparison.absolute_error = error()?,
                "float_relative_tolerance" => comparison.relative_error = error()?,
                "float_tolerance" => {
                    comparison.absolute_error = error()?;
                    comparison.relative_error = comparison.absolute_error;
                }
                _ => {
                    let what = text!(
                        "the default validator has no flag",
                        "у стандартного чекера нет флага"
                    );
                    return Err(Refusal::unknown(what, flag, &KATTIS_FLAGS));
                }
            }
        }
        Ok(comparison)
    }

    /// Where the output first departs from the answer, if it does.
    pub fn first_difference(
        &self,
        answer: impl BufRead,
        output: impl BufRead,
    ) -> io::Result<Option<Difference>> {
        let mut answer = Words::new(answer)?;
        let mut output = Words::new(output)?;
        loop {
            answer.advance()?;
            output.advance()?;
            let has_ended = answer.word.is_empty();
            if !self.are_alike(&answer.word, &output.word) {
                return Ok(Some(Difference::of_words(&answer, &output)));
            }
            if !self.spacing.are_alike(&answer.gap, &output.gap, has_ended) {
                return Ok(Some(Difference::of_gaps(&answer, &output)));
            }
            if has_ended {
                return Ok(None);
            }
        }
    }

    fn are_alike(&self, due: &[u8], found: &[u8]) -> bool {
        if due == found {
            return true;
        }
        if (self.absolute_error.is_some() || self.relative_error.is_some())
            && let Some(due) = number(due)
        {
            let absolute = self.absolute_error.unwrap_or(0.0);
            let allowed = absolute.max(self.relative_error.unwrap_or(0.0) * due.abs());
            return number(found)
                .is_some_and(|found| (found - due).abs() <= allowed * ROUNDING_ROOM);
        }
        match (self.case, str::from_utf8(due), str::from_utf8(found)) {
            (Case::Matters, ..) => false,
            (Case::Ignored, Ok(due), Ok(found)) => due.to_lowercase() == found.to_lowercase(),
            _ => due.eq_ignore_ascii_case(found),
        }
    }
}

impl Spacing {
    fn are_alike(self, due: &[u8], found: &[u8], is_at_the_end: bool) -> bool {
        // What counts of a gap between lines: how many it ends, and how the next is indented.
        fn shape(gap: &[u8]) -> (usize, Option<&[u8]>) {
            let lines = || gap.split(|&byte| byte == b'\n');
            (lines().count(), lines().next_back())
        }
        match self {
            Spacing::Free => true,
            Spacing::Lines => is_at_the_end || shape(due) == shape(found),
            // On Windows, a program's every line end has a CR that the program did not print.
            Spacing::Exact if cfg!(windows) => found.iter().filter(|&&byte| byte != b'\r').eq(due),
            Spacing::Exact => due == found,
        }
    }
}

/// A word as a number. `nan` and `inf` are only words.
fn number(word: &[u8]) -> Option<f64> {
    let number: f64 = str::from_utf8(word).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

fn tolerance(given: &str) -> Result<f64, Refusal> {
    let error = number(given.as_bytes()).filter(|&error| error >= 0.0);
    error.ok_or_else(|| {
        let wanted = text!("a tolerance, such as 1e-6", "погрешность, например 1e-6");
        Refusal::expected(wanted, quote(given))
    })
}
