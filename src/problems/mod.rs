//! The ten olympiad problems. In each one's folder, `mod.rs` reads and solves it, `words.rs`
//! states and explains it, and `judging.rs` has its tests and its checker.

mod diagonals;
mod doom;
pub(crate) mod dots;
mod gray;
mod introspective;
mod judging;
mod minesweeper;
mod palindrome;
mod primes;
mod progression;
mod reader;
mod real;
mod solution;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::ground::json::{Object, Origin};
use crate::ground::{Lang, Refusal, Text, Work, as_cyrillic, wrapped};
use crate::scene::Drawing;
pub(crate) use judging::{CONTEST_MEMORY_MB, Checked, Dice, Rejection, Terms, Trial};
use judging::{Judged, Output};
pub(crate) use reader::Reader;
pub(crate) use solution::solve_lines;
pub use solution::{Request, Solution, all, solve};

pub(crate) static PROBLEMS: [&dyn AnyProblem; 10] = [
    &progression::Progression,
    &diagonals::Diagonals,
    &primes::Primes,
    &gray::Gray,
    &real::Real,
    &minesweeper::Minesweeper,
    &palindrome::Palindrome,
    &doom::Doom,
    &introspective::Introspective,
    &dots::Dots,
];

/// How many steps an explanation spells out.
const STEPS_SHOWN: usize = 12;
/// The width that the lines of an explanation keep to.
const EXPLANATION_WIDTH: u16 = 78;

/// What a problem is.
#[derive(Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name that [`solve`] takes.
    pub name: &'static str,
    /// Its letter in the contest.
    pub letter: char,
    /// The task in one line.
    pub summary: Text,
    /// The task, its input and its output.
    pub statement: Text,
    /// How large an input may be, in the contest and in olymp.
    pub limits: Text,
    /// The time and the memory that the method takes, which ends an explanation.
    pub(crate) cost: Text,
    /// A small input, and its answer. A test holds the solver to them.
    pub sample: [&'static str; 2],
    /// The sample as arguments, and as a JSON case.
    pub(crate) sample_arguments: &'static str,
    pub(crate) sample_json: &'static str,
}

impl Info {
    /// The ways to type its letter: in either case, and as the Cyrillic letter that looks the same.
    pub(crate) fn letters(&self) -> BTreeSet<String> {
        [self.letter, as_cyrillic(self.letter)]
            .into_iter()
            .flat_map(|capital| [capital.to_string(), capital.to_lowercase().to_string()])
            .collect()
    }
}

/// The problem that has this name, in any case, or this letter.
pub(crate) fn called(name: &str) -> Option<&'static dyn AnyProblem> {
    PROBLEMS.into_iter().find(|problem| {
        let info = problem.info();
        name.eq_ignore_ascii_case(info.name) || info.letters().contains(name)
    })
}

/// What the problem's input is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Items {
    Numbers,
    /// A count and then that many lines, each of which is one argument on the command line.
    Lines,
}

pub(crate) struct Options<'a> {
    pub work: &'a Work,
    /// Leave a long list out of the answer, and give only its length.
    pub count_only: bool,
}

type Draw<P> =
    fn(&<P as Problem>::Input, &<P as Problem>::Answer, Lang) -> Result<Drawing, Refusal>;

trait Problem: Sync + 'static {
    const INFO: &'static Info;
    const ITEMS: Items = Items::Numbers;
    const CAN_COUNT_ONLY: bool = false;
    const DRAW: Option<Draw<Self>> = None;

    /// The keys of a JSON case.
    type Fields: DeserializeOwned;
    type Input: Sync;
    /// Displays in the contest's format, and serialises as the JSON record.
    type Answer: Display + Serialize + Sync;

    /// The input in the contest's format, so that JSON is held to the same limits by `read`.
    fn write(fields: Self::Fields) -> Result<String, Refusal>;
    fn read(reader: &mut Reader) -> Result<Self::Input, Refusal>;
    fn solve(input: &Self::Input, options: &Options) -> Result<Self::Answer, Refusal>;
    fn explain(input: &Self::Input, answer: &Self::Answer) -> Text;
}

/// A [`Problem`] with its types erased.
pub(crate) trait AnyProblem: Sync {
    fn info(&self) -> &'static Info;
    fn items(&self) -> Items;
    fn can_count_only(&self) -> bool;
    fn can_draw(&self) -> bool;
    fn input_from_json(&self, case: Object) -> Result<String, Refusal>;
    fn solve(&self, reader: &mut Reader, options: &Options) -> Result<Box<dyn Solved>, Refusal>;

    fn terms(&self) -> Terms;
    fn random(&self, dice: &mut Dice) -> Value;
    fn traps(&self, dice: &mut Dice) -> Vec<Trial>;
    fn input_from_value(&self, case: &Value) -> Result<String, Refusal>;
}

/// An input with its answer. It displays in the contest's format.
pub(crate) trait Solved: Display + Sync {
    /// Whether a program's output is a right answer too.
    fn check(&self, output: &str) -> Checked;
    fn record(&self) -> serde_json::Result<Value>;
    fn explain(&self) -> Text;
    fn drawing(&self, lang: Lang) -> Result<Option<Drawing>, Refusal>;
    fn write_json(
        &self,
        out: &mut dyn Write,
        origin: Origin,
        explanation: Option<&str>,
    ) -> io::Result<()>;
}

impl<P: Judged> AnyProblem for P {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn items(&self) -> Items {
        P::ITEMS
    }

    fn can_count_only(&self) -> bool {
        P::CAN_COUNT_ONLY
    }

    fn can_draw(&self) -> bool {
        P::DRAW.is_some()
    }

    fn input_from_json(&self, case: Object) -> Result<String, Refusal> {
        P::write(case.read()?)
    }

    fn solve(&self, reader: &mut Reader, options: &Options) -> Result<Box<dyn Solved>, Refusal> {
        let input = P::read(reader)?;
        reader.end()?;
        let answer = P::solve(&input, options)?;
        Ok(Box::new(Answered::<P> { input, answer }))
    }

    fn terms(&self) -> Terms {
        P::TERMS
    }

    fn random(&self, dice: &mut Dice) -> Value {
        P::random(dice)
    }

    fn traps(&self, dice: &mut Dice) -> Vec<Trial> {
        P::traps(dice)
    }

    fn input_from_value(&self, case: &Value) -> Result<String, Refusal> {
        P::write(serde::Deserialize::deserialize(case).map_err(Text::same)?)
    }
}

/// An input of one problem with its answer.
struct Answered<P: Problem> {
    input: P::Input,
    answer: P::Answer,
}

impl<P: Problem> Display for Answered<P> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.answer.fmt(f)
    }
}

impl<P: Judged> Solved for Answered<P> {
    fn check(&self, output: &str) -> Checked {
        let mut output = Output::new(output);
        P::check(&self.input, &self.answer, &mut output).and_then(|()| output.end())
    }

    fn record(&self) -> serde_json::Result<Value> {
        serde_json::to_value(&self.answer)
    }

    fn drawing(&self, lang: Lang) -> Result<Option<Drawing>, Refusal> {
        P::DRAW
            .map(|draw| draw(&self.input, &self.answer, lang))
            .transpose()
    }

    fn explain(&self) -> Text {
        let cost = text!(
            "Complexity: {cost}",
            "Сложность: {cost}",
            cost = P::INFO.cost
        );
        let [en, ru] =
            [cost.en(), cost.ru()].map(|line| wrapped(line, EXPLANATION_WIDTH).join("\n"));
        let mut account = P::explain(&self.input, &self.answer);
        account.paragraph(Text::new(en, ru));
        account
    }

    fn write_json(
        &self,
        out: &mut dyn Write,
        origin: Origin,
        explanation: Option<&str>,
    ) -> io::Result<()> {
        origin.write(out, &self.answer, explanation)
    }
}

/// Solves a whole input on one thread.
pub(crate) fn solve_text(
    problem: &dyn AnyProblem,
    input: &str,
    is_strict: bool,
) -> Result<Box<dyn Solved>, Refusal> {
    let mut lines = input.lines().map(|line| Ok(line.to_owned()));
    problem.solve(
        &mut Reader::new(&mut lines, is_strict),
        &Options {
            work: &Work::unwatched(1),
            count_only: false,
        },
    )
}

/// A line of the contest's format.
fn row<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut line = String::new();
    for item in items {
        line.extend([if line.is_empty() { "" } else { " " }, &item.to_string()]);
    }
    line + "\n"
}

/// A count, and then a line for each item.
fn counted_rows<T: Display, const N: usize>(rows: &[[T; N]]) -> String {
    row([rows.len()]) + &rows.iter().map(row).collect::<String>()
}

/// The input of a problem of [`Items::Lines`]. A line break inside an item stays inside it.
pub(crate) fn counted_lines(lines: &[String]) -> String {
    row([lines.len()])
        + &lines
            .iter()
            .map(|line| line.replace('\n', "␤") + "\n")
            .collect::<String>()
}

fn write_verdicts(f: &mut std::fmt::Formatter, verdicts: &[bool]) -> std::fmt::Result {
    for &yes in verdicts {
        f.write_str(if yes { "YES\n" } else { "NO\n" })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn answer(problem: &dyn AnyProblem, input: &str) -> String {
        solve_text(problem, input, false)
            .map_or_else(|refusal| refusal.to_string(), |solved| solved.to_string())
    }

    pub fn seeded() -> rand_pcg::Pcg64 {
        rand::SeedableRng::seed_from_u64(2004)
    }

    #[test]
    fn every_sample_is_right_and_strictly_formatted() {
        for problem in PROBLEMS {
            let Info {
                name,
                sample: [input, output],
                sample_json,
                ..
            } = problem.info();
            let solved = solve_text(problem, input, true).unwrap();
            assert_eq!(solved.to_string(), *output, "{name}");
            assert_eq!(
                problem
                    .input_from_json(Object::parse(sample_json).unwrap())
                    .unwrap(),
                *input,
                "{name}"
            );
            let explanation = solved.explain();
            assert!(
                explanation.ru().contains('е') && !explanation.en().contains('е'),
                "{name}"
            );
        }
    }

    #[test]
    fn every_problem_refuses_empty_input_words_and_huge_counts() {
        for problem in PROBLEMS {
            for input in ["", " \n\n", "twelve\n1\n", "99999999999999\n1\n"] {
                assert!(
                    solve_text(problem, input, false).is_err(),
                    "{}: {input:?}",
                    problem.info().name
                );
            }
        }
    }
}
