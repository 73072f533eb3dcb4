//! E. Whether a real number is written in the normal form.
//!
//! A finite automaton reads the line once, remembering only which part of the number it is in.

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Info, Items, Options, Problem, Reader, counted_lines, write_verdicts};
use crate::ground::{Refusal, Text, parameter, quote};

pub struct Real;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    numbers: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    valid: Vec<bool>,
}

/// What has just been read.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    Zero,
    FirstDigit,
    Point,
    FractionZero,
    Fraction,
    LetterE,
    Sign,
    Exponent,
}

impl State {
    fn after(self, character: char) -> Option<State> {
        use State::*;
        Some(match (self, character) {
            (Start, '0') => Zero,
            (Start, '1'..='9') => FirstDigit,
            (FirstDigit, '.') => Point,
            (Point | FractionZero | Fraction, '0') => FractionZero,
            (Point | FractionZero | Fraction, '1'..='9') => Fraction,
            (FirstDigit | Fraction, 'e' | 'E') => LetterE,
            (LetterE, '+' | '-') => Sign,
            (Sign, '1'..='9') | (Exponent, '0'..='9') => Exponent,
            _ => return None,
        })
    }

    fn may_end(self) -> bool {
        matches!(
            self,
            State::Zero | State::FirstDigit | State::Fraction | State::Exponent
        )
    }
}

fn is_well_written(line: &str) -> bool {
    line.chars()
        .try_fold(State::Start, State::after)
        .is_some_and(State::may_end)
}

impl Problem for Real {
    const INFO: &'static Info = &words::INFO;
    const ITEMS: Items = Items::Lines;
    type Fields = Fields;
    type Input = Vec<String>;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(counted_lines(&fields.numbers))
    }

    fn read(reader: &mut Reader) -> Result<Vec<String>, Refusal> {
        let lines = reader.counted_lines(!reader.is_strict(), |line| Ok(line.to_owned()))?;
        if let Some(line) = lines
            .iter()
            .find(|line| line.trim() != *line && is_well_written(line.trim()))
        {
            reader.warnings.push(text!(
                "{line} gets NO only for the space around it: a line is judged whole",
                "{line} получает NO только из-за пробела: строка проверяется целиком",
                line = quote(line)
            ));
        }
        if reader.took_a_lone_line && lines == ["0"] {
            reader.warnings.push(text!(
                "a lone 0 is taken as the number; with {strict} it is a count of no lines",
                "одиночный 0 прочитан как число; с {strict} это ноль строк",
                strict = parameter("strict")
            ));
        }
        Ok(lines)
    }

    fn solve(lines: &Vec<String>, _: &Options) -> Result<Answer, Refusal> {
        Ok(Answer {
            valid: lines.iter().map(|line| is_well_written(line)).collect(),
        })
    }

    fn explain(lines: &Vec<String>, _: &Answer) -> Text {
        words::explain(lines)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_verdicts(f, &self.valid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_the_definition(line: &str) -> bool {
        let digits =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let (mantissa, exponent) = line.split_once(['e', 'E']).unwrap_or((line, "+1"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "1"));
        let power = exponent.strip_prefix(['+', '-']).unwrap_or("");
        let parts_fit =
            whole.len() == 1 && whole != "0" && !fraction.ends_with('0') && !power.starts_with('0');
        line == "0" || parts_fit && [whole, fraction, power].into_iter().all(digits)
    }

    #[test]
    fn agrees_with_the_definition_on_every_short_line() {
        let mut lines = vec![String::new()];
        for _ in 0..=7 {
            for line in &lines {
                assert_eq!(is_well_written(line), by_the_definition(line), "{line}");
            }
            lines.retain(|line| line.len() < 7 && (line.len() < 3 || line.starts_with('9')));
            lines = lines
                .iter()
                .flat_map(|line| "09.eE+- ".chars().map(move |next| format!("{line}{next}")))
                .collect();
        }
    }
}
