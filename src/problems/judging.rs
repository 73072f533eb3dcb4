//! What a judge needs of a problem: its terms, inputs to try, and a checker.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

use super::Problem;
use crate::ground::{Refusal, Text, quote};

/// The memory that the contest gave every problem.
pub(crate) const CONTEST_MEMORY_MB: u32 = 64;

/// As in the contest.
#[derive(Clone, Copy)]
pub struct Terms {
    pub seconds: f64,
    pub points: u32,
}

/// A JSON case, and what it probes.
pub type Trial = (Text, Value);

pub(super) trait Judged: Problem {
    const TERMS: Terms;

    /// A JSON case within the contest's limits.
    fn random(dice: &mut Dice) -> Value;
    /// The edges, and the cases that break the usual wrong or slow solutions.
    fn traps(dice: &mut Dice) -> Vec<Trial>;
    /// Accepts any right answer, of which `answer` is one.
    fn check(input: &Self::Input, answer: &Self::Answer, output: &mut Output) -> Checked;
}

/// The chance from which a test is made.
pub struct Dice {
    pub(super) random: Pcg64,
    /// From 0 for the smallest inputs to 1 for the largest.
    scale: f64,
}

impl Dice {
    pub fn new(seed: u64, scale: f64) -> Dice {
        Dice {
            random: Pcg64::seed_from_u64(seed),
            scale,
        }
    }

    pub(super) fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.random.random_range(range)
    }

    /// Grows geometrically with the scale, and at 1 is exactly the limit.
    pub(super) fn size(&mut self, limits: RangeInclusive<i64>) -> i64 {
        let (least, most) = limits.into_inner();
        let bound = (libm::pow((most - least) as f64, self.scale) as i64 + 2).min(most - least);
        if self.scale < 1.0 {
            least + self.within(bound / 3..=bound)
        } else {
            most
        }
    }

    pub(super) fn once_in(&mut self, times: i64) -> bool {
        self.within(1..=times) == 1
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).expect("there is a choice")
    }

    pub(super) fn many<T>(&mut self, count: i64, mut one: impl FnMut(&mut Dice) -> T) -> Vec<T> {
        (0..count).map(|_| one(self)).collect()
    }

    pub(super) fn word(&mut self, length: i64, alphabet: &str) -> String {
        self.many(length, |dice| char::from(dice.pick(alphabet.as_bytes())))
            .into_iter()
            .collect()
    }
}

#[derive(Debug)]
pub(crate) enum Rejection {
    Wrong(Text),
    Malformed(Text),
}

/// What a check gives, or why it rejects the output.
pub type Checked<T = ()> = Result<T, Rejection>;

/// What a program has printed, as words: the spaces and line ends between them do not matter.
pub struct Output<'a> {
    text: &'a str,
    /// The bytes of the last word read.
    last: std::ops::Range<usize>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Output<'a> {
        Output { text, last: 0..0 }
    }

    fn next(&mut self) -> &'a str {
        let rest = self.text[self.last.end..].trim_ascii_start();
        let start = self.text.len() - rest.len();
        let word = rest.split_ascii_whitespace().next().unwrap_or_default();
        self.last = start..start + word.len();
        word
    }

    /// That the last word is not what was wanted.
    fn instead_of(&self, wanted: Text) -> Text {
        if self.last.is_empty() {
            return Refusal::expected(wanted, text!("the end of the output", "конец вывода"))
                .reason;
        }
        let line = self.text[..self.last.start].matches('\n').count() + 1;
        Refusal::expected(wanted, quote(&self.text[self.last.clone()]))
            .within(text!("line {line}", "строка {line}"))
            .reason
    }

    /// The next word, which is badly formed unless it parses.
    pub(super) fn read<T>(
        &mut self,
        parse: impl Fn(&'a str) -> Option<T>,
        wanted: impl Fn() -> Text,
    ) -> Checked<T> {
        Some(self.next())
            .filter(|word| !word.is_empty())
            .and_then(parse)
            .ok_or_else(|| Rejection::Malformed(self.instead_of(wanted())))
    }

    /// Finds the last word wrong, unless this holds.
    pub(super) fn demand(&self, holds: bool, wanted: impl Fn() -> Text) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(Rejection::Wrong(self.instead_of(wanted())))
        }
    }

    /// The next word must be `due`; `role` says what it is in the answer.
    pub(super) fn expect<T: PartialEq + std::fmt::Display>(
        &mut self,
        parse: impl Fn(&'a str) -> Option<T>,
        due: T,
        role: impl Fn() -> Text,
    ) -> Checked {
        let wanted = || text!("{due} ({role})", "{due} ({role})", role = role());
        let found = self.read(parse, wanted)?;
        self.demand(found == due, wanted)
    }

    pub(super) fn number(&mut self, due: i64, role: impl Fn() -> Text) -> Checked {
        self.expect(whole, due.into(), role)
    }

    /// A YES or a NO for each line of the input, in either case.
    pub(super) fn verdicts(&mut self, lines: &[String], due: &[bool]) -> Checked {
        let verdict = |word: &str| {
            ["NO", "YES"]
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(word))
        };
        for (line, &yes) in lines.iter().zip(due) {
            self.expect(verdict, if yes { "YES" } else { "NO" }, || {
                text!("for {it}", "для {it}", it = quote(line))
            })?;
        }
        Ok(())
    }

    pub(super) fn end(&mut self) -> Checked {
        match self.next() {
            "" => Ok(()),
            _ => Err(Rejection::Malformed(
                self.instead_of(text!("the end of the output", "конец вывода")),
            )),
        }
    }
}

/// Wide enough that an overflowed result is wrong, not badly formed.
pub(super) fn whole(word: &str) -> Option<i128> {
    word.parse().ok()
}

/// A word of these signs only.
pub(super) fn made_of<'a>(signs: &'static str) -> impl Fn(&'a str) -> Option<&'a str> {
    move |word| {
        word.chars()
            .all(|sign| signs.contains(sign))
            .then_some(word)
    }
}
