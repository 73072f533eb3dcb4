//! What `@COUNTIF` and `@SUMIF` ask of a cell: `5`, `">=4"`, `"<>absent"` or `"Iv*"`.

use std::cmp::Ordering;

use super::evaluate::compared;
use super::number;
use crate::editors::sheet::Value;

/// Each sign that a criterion may start with, and whether it holds for less, equal and greater.
const SIGNS: [(&str, [bool; 3]); 6] = [
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
    ("<>", UNEQUAL),
    ("<", [true, false, false]),
    (">", [false, false, true]),
    ("=", EQUAL),
];
const EQUAL: [bool; 3] = [false, true, false];
const UNEQUAL: [bool; 3] = [true, false, true];

pub struct Criterion {
    holds: [bool; 3],
    /// The number or the text that cells are compared with.
    sample: Value,
    /// The sample as a pattern, if it is a text.
    pattern: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// This character, in either case.
    Letter(char),
    /// A `?`.
    AnyOne,
    /// A `*`.
    AnyRun,
}

impl Criterion {
    /// Reads a criterion. An empty cell stands for zero.
    pub fn of(value: &Value) -> Criterion {
        let Value::Text(text) = value else {
            return Criterion::equal_to(value.number().into());
        };
        let signed = SIGNS
            .iter()
            .find_map(|&(sign, holds)| Some((holds, text.strip_prefix(sign)?)));
        let (holds, rest) = signed.unwrap_or((EQUAL, text));
        let sample = number_in(rest).map_or_else(|| Value::Text(rest.into()), Value::from);
        Criterion {
            holds,
            ..Criterion::equal_to(sample)
        }
    }

    pub fn equal_to(sample: Value) -> Criterion {
        let pattern = match &sample {
            Value::Text(text) => pattern(text),
            _ => Vec::new(),
        };
        Criterion {
            holds: EQUAL,
            sample,
            pattern,
        }
    }

    pub fn is_met_by(&self, value: &Value) -> bool {
        match (self.holds, value) {
            // A mark that was entered as a label still counts as that mark.
            (EQUAL, Value::Text(text)) if let Some(number) = number_in(text) => {
                self.is_equal(&number.into()) || self.is_equal(value)
            }
            (EQUAL, _) => self.is_equal(value),
            (UNEQUAL, _) => !self.is_equal(value),
            ([if_less, if_equal, if_greater], _) => match order(value, &self.sample) {
                Some(Ordering::Less) => if_less,
                Some(Ordering::Equal) => if_equal,
                Some(Ordering::Greater) => if_greater,
                None => false,
            },
        }
    }

    /// Whether a value is the same number, or a text that fits the pattern.
    pub fn is_equal(&self, value: &Value) -> bool {
        match (value, &self.sample) {
            (Value::Text(text), Value::Text(_)) => fits(text, &self.pattern),
            (Value::Empty, Value::Text(sample)) => sample.is_empty(),
            _ => order(value, &self.sample) == Some(Ordering::Equal),
        }
    }
}

/// The order of two numbers or of two texts. Other values have none.
pub fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Number(_), Value::Number(_)) | (Value::Text(_), Value::Text(_)) => {
            Some(compared(left, right))
        }
        _ => None,
    }
}

/// The number that a text spells, with either decimal mark.
fn number_in(text: &str) -> Option<f64> {
    number(&text.trim().replacen(',', ".", 1))
}

/// Reads a pattern, in which `~` makes the next `*`, `?` or `~` a plain character.
fn pattern(text: &str) -> Vec<Piece> {
    let mut chars = text.chars().flat_map(char::to_lowercase).peekable();
    let mut pieces = Vec::new();
    while let Some(c) = chars.next() {
        pieces.push(match c {
            '*' => Piece::AnyRun,
            '?' => Piece::AnyOne,
            '~' => Piece::Letter(chars.next_if(|&next| "*?~".contains(next)).unwrap_or(c)),
            _ => Piece::Letter(c),
        });
    }
    pieces
}

/// Whether a whole text fits a pattern. After a mismatch, the last `*` takes one more character.
fn fits(text: &str, pattern: &[Piece]) -> bool {
    let text: Vec<_> = text.chars().flat_map(char::to_lowercase).collect();
    let mut at = 0;
    let mut piece = 0;
    let mut last_run = None;
    while let Some(&c) = text.get(at) {
        match pattern.get(piece) {
            Some(Piece::AnyRun) => {
                piece += 1;
                last_run = Some((piece, at));
            }
            Some(&next) if next == Piece::AnyOne || next == Piece::Letter(c) => {
                piece += 1;
                at += 1;
            }
            _ => {
                let Some((after_run, run_end)) = last_run else {
                    return false;
                };
                piece = after_run;
                at = run_end + 1;
                last_run = Some((piece, at));
            }
        }
    }
    pattern[piece..].iter().all(|&rest| rest == Piece::AnyRun)
}
