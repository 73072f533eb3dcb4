//! D. The k-th letter of abacabadabacaba…
//!
//! The odd places hold `a`; drop them, and the same string is left with every letter one later. So
//! the letter is the number of times that k can be halved: O(1).

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text};

const PLACE: Limits = Limits::fixed(1, (1 << 26) - 1);

pub struct Gray;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    k: i64,
}

#[derive(Serialize)]
pub struct Answer {
    k: u32,
    letter: char,
}

impl Problem for Gray {
    const INFO: &'static Info = &words::INFO;
    type Fields = Fields;
    type Input = u32;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(row([fields.k]))
    }

    fn read(reader: &mut Reader) -> Result<u32, Refusal> {
        reader.number_line(&PLACE, || text!("k, the letter's place", "номер буквы k"))
    }

    fn solve(&k: &u32, _: &Options) -> Result<Answer, Refusal> {
        Ok(Answer {
            k,
            letter: letter(k.trailing_zeros()),
        })
    }

    fn explain(&k: &u32, _: &Answer) -> Text {
        words::explain(k)
    }
}

fn letter(halvings: u32) -> char {
    char::from(b'a' + halvings as u8)
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::tests::answer;

    #[test]
    fn agrees_with_building_the_string() {
        let string = ('a'..='m').fold(String::new(), |string, letter| {
            format!("{string}{letter}{string}")
        });
        for (k, letter) in (1..).zip(string.chars()) {
            assert_eq!(answer(&Gray, &row([k])), row([letter]));
        }
        assert_eq!(answer(&Gray, "33554432"), "z\n");
    }
}
