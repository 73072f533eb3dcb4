//! The rule language, as people type it. This file has the plumbing: signs, words, and errors that
//! point at the character.

mod asks;
mod expr;
mod lists;
#[cfg(test)]
mod tests;

use winnow::ascii::multispace0;
use winnow::combinator::{eof, opt, preceded};
use winnow::error::ParserError;
use winnow::token::take_while;
use winnow::{Parser, Stateful};

use super::question::Ask;
use super::rules::{Condition, Entry, Number};
use super::task::Range;
use crate::ground::{Refusal, Text, printable, quote};

const MAX_LENGTH: usize = 2000;
const MAX_NESTING: usize = 32;
/// How much of a long rule is shown on each side of a fault.
const CONTEXT: usize = 34;

/// Where an expression stands, which decides the names that it may use.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Place {
    Constant,
    Start,
    /// The end of the game, which alone may hold the unknown goal X.
    End,
    Game,
    Change,
    MoveCondition,
}

#[derive(Clone, Copy, Debug)]
struct Setting {
    heaps: usize,
    place: Place,
    nesting: usize,
}

type Input<'a> = Stateful<&'a str, Setting>;
type Parsed<T> = Result<T, Snag>;

#[derive(Debug)]
struct Snag {
    /// How many bytes of the text are left at the fault.
    left: usize,
    /// With a reason the fault is final; without one, another reading may be tried.
    reason: Option<Text>,
}

impl<'a> ParserError<Input<'a>> for Snag {
    type Inner = Snag;

    fn from_input(input: &Input) -> Snag {
        Snag {
            left: input.len(),
            reason: None,
        }
    }

    fn is_backtrack(&self) -> bool {
        self.reason.is_none()
    }

    fn into_inner(self) -> Result<Snag, Snag> {
        Ok(self)
    }
}

pub fn starts(typed: &str) -> Result<Vec<Number>, Refusal> {
    whole(typed, 0, Place::Start, lists::starts)
}

pub fn range(typed: &str) -> Result<Range, Refusal> {
    whole(typed, 0, Place::Constant, lists::range)
}

pub fn constant(typed: &str) -> Result<i64, Refusal> {
    whole(typed, 0, Place::Constant, lists::constant)
}

pub fn goal(typed: &str) -> Result<Number, Refusal> {
    whole(typed, 0, Place::Constant, lists::goal)
}

pub fn entries(typed: &str, heaps: usize) -> Result<Vec<Entry>, Refusal> {
    whole(typed, heaps, Place::Change, lists::entries)
}

pub fn condition(typed: &str, heaps: usize) -> Result<Condition, Refusal> {
    whole(typed, heaps, Place::End, expr::condition)
}

pub fn asks(typed: &str) -> Result<Vec<Ask>, Refusal> {
    whole(typed, 0, Place::Constant, asks::asks)
}

fn whole<T>(
    typed: &str,
    heaps: usize,
    place: Place,
    parser: fn(&mut Input) -> Parsed<T>,
) -> Result<T, Refusal> {
    if typed.chars().count() > MAX_LENGTH {
        return Err(text!(
            "longer than {MAX_LENGTH} characters",
            "длиннее {MAX_LENGTH} символов"
        )
        .into());
    }
    let plain: String = typed.chars().map(plain).collect();
    let mut input = Input {
        input: &plain,
        state: Setting {
            heaps,
            place,
            nesting: 0,
        },
    };
    let end = need(preceded(multispace0, eof), || match place {
        Place::Start | Place::Change => text!("a comma or the end", "запятая или конец"),
        _ => text!("the end", "конец"),
    });
    let parsed = (parser, end).parse_next(&mut input);
    parsed.map(|(value, _)| value).map_err(|snag| {
        pointing_at(
            typed,
            plain[..plain.len() - snag.left].chars().count(),
            snag.reason.unwrap_or_default(),
        )
    })
}

/// One character for one, so that a fault's place holds for the text as it was typed.
fn plain(typed: char) -> char {
    match typed {
        '−' | '–' | '—' | '‑' => '-',
        '×' | '·' | '∙' | '⋅' | '∗' => '*',
        '÷' => '/',
        '⩾' => '≥',
        '⩽' => '≤',
        ';' => ',',
        _ if typed.is_whitespace() => ' ',
        _ => typed.to_lowercase().next().unwrap_or(typed),
    }
}

fn pointing_at(typed: &str, index: usize, reason: Text) -> Refusal {
    let part =
        |skipped, taken| printable(&typed.chars().skip(skipped).take(taken).collect::<String>());
    let before = part(index.saturating_sub(CONTEXT), index.min(CONTEXT));
    let after = part(index, CONTEXT);
    let indent = " ".repeat(before.chars().count());
    text!(
        "{reason}\n  {before}{after}\n  {indent}^",
        "{reason}\n  {before}{after}\n  {indent}^",
        reason
    )
    .into()
}

/// A final fault at the start of `rest`.
fn fault<T>(rest: &str, reason: Text) -> Parsed<T> {
    Err(Snag {
        left: rest.trim_start().len(),
        reason: Some(reason),
    })
}

fn expected<T>(rest: &str, wanted: Text) -> Parsed<T> {
    let rest = rest.trim_start();
    let word = rest
        .find(|c: char| !c.is_alphanumeric())
        .unwrap_or(rest.len());
    let found = match rest.chars().next() {
        Some(first) => quote(&rest[..word.max(first.len_utf8())]),
        None => text!("the end", "конец"),
    };
    fault(rest, Refusal::expected(wanted, found).reason)
}

/// Makes it a final fault if `parser` does not match here.
fn need<'a, T>(
    mut parser: impl Parser<Input<'a>, T, Snag>,
    wanted: impl Fn() -> Text,
) -> impl Parser<Input<'a>, T, Snag> {
    move |input: &mut Input<'a>| {
        opt(parser.by_ref())
            .parse_next(input)?
            .map_or_else(|| expected(input, wanted()), Ok)
    }
}

/// A sign, with any spaces before it and inside it.
fn sign<'a>(spelling: &'static str) -> impl Parser<Input<'a>, (), Snag> {
    move |input: &mut Input<'a>| {
        for c in spelling.chars() {
            preceded(multispace0, c).void().parse_next(input)?;
        }
        Ok(())
    }
}

fn letters<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    preceded(multispace0, take_while(1.., char::is_alphabetic)).parse_next(input)
}

fn word<'a>(spellings: &'static [&'static str]) -> impl Parser<Input<'a>, (), Snag> {
    letters
        .verify(|found: &str| spellings.contains(&found))
        .void()
}

fn digits(input: &mut Input) -> Parsed<i64> {
    let rest = input.input;
    let digits: &str = preceded(multispace0, take_while(1.., '0'..='9')).parse_next(input)?;
    if input
        .strip_prefix('.')
        .is_some_and(|fraction| fraction.starts_with(|c: char| c.is_ascii_digit()))
    {
        return fault(
            rest,
            text!(
                "only whole numbers are allowed; one and a half times is =heap*3/2",
                "допустимы только целые числа; «в полтора раза» — это =heap*3/2"
            ),
        );
    }
    digits.parse().or_else(|_| {
        fault(
            rest,
            text!("the number passes 2^63", "число превышает 2^63"),
        )
    })
}

/// Runs `parser` one level deeper.
fn nested<T>(input: &mut Input, parser: fn(&mut Input) -> Parsed<T>) -> Parsed<T> {
    if input.state.nesting == MAX_NESTING {
        return fault(
            input,
            text!(
                "nested deeper than {MAX_NESTING} levels",
                "вложенность больше {MAX_NESTING} уровней"
            ),
        );
    }
    input.state.nesting += 1;
    let parsed = parser(input);
    input.state.nesting -= 1;
    parsed
}

fn closing_bracket(input: &mut Input) -> Parsed<()> {
    need(sign(")"), || quote(")")).parse_next(input)
}
