//! Expressions as people type them. This file has the plumbing: signs, words, and errors that point
//! at the character.

pub mod grammar;

use winnow::ascii::multispace0;
use winnow::combinator::{eof, opt, preceded};
use winnow::error::ParserError;
use winnow::token::take_while;
use winnow::{Parser, Stateful};

use crate::ground::{Refusal, Text, printable, quote};

/// The most characters in a flag, or in one move of a rule. This also bounds an expression's depth.
const MAX_LENGTH: usize = 2000;
const MAX_NESTING: usize = 32;
/// How much of a long rule is shown on each side of a fault.
const CONTEXT: usize = 34;

/// Where an expression stands, which decides the names that it may use.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Place {
    Constant,
    Start,
    /// The end of the game, which alone may hold the unknown goal X.
    End,
    Game,
    Change,
    MoveCondition,
    /// An impartial game's rule, which has names of its own, and functions.
    Rule,
}

/// What the parser knows of the place where it is.
#[derive(Clone, Debug)]
pub struct Setting {
    pub heaps: usize,
    pub place: Place,
    /// In a rule, the names that may be used here, in lower case.
    pub names: Vec<String>,
    pub nesting: usize,
}

impl Setting {
    pub fn new(place: Place) -> Setting {
        Setting {
            heaps: 0,
            place,
            names: Vec::new(),
            nesting: 0,
        }
    }
}

pub type Input<'a> = Stateful<&'a str, Setting>;
pub type Parsed<T> = Result<T, Snag>;

#[derive(Debug)]
pub struct Snag {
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

/// Reads all of a text.
pub fn whole<T>(
    typed: &str,
    setting: Setting,
    parser: fn(&mut Input) -> Parsed<T>,
) -> Result<T, Refusal> {
    let place = setting.place;
    let is_a_rule = place == Place::Rule;
    if typed
        .split(|sign| is_a_rule && sign == ';')
        .any(|part| part.chars().count() > MAX_LENGTH)
    {
        let what = if is_a_rule {
            text!("a move of the rule", "ход в правиле")
        } else {
            text!("the text", "текст")
        };
        return Err(text!(
            "{what} is longer than {MAX_LENGTH} characters",
            "{what} длиннее {MAX_LENGTH} символов",
            what
        )
        .into());
    }
    // Outside a rule, a semicolon is a comma.
    let plain: String = typed
        .chars()
        .map(|sign| {
            if sign == ';' && !is_a_rule {
                ','
            } else {
                plain(sign)
            }
        })
        .collect();
    let mut input = Input {
        input: &plain,
        state: setting,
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

        _ if typed.is_whitespace() => ' ',
        _ => typed.to_lowercase().next().unwrap_or(typed),
    }
}

/// Shows the character that has this index, in its line.
fn pointing_at(typed: &str, index: usize, reason: Text) -> Refusal {
    let typed = typed.trim_end();
    let (before, _) = typed.split_at(
        typed
            .char_indices()
            .nth(index)
            .map_or(typed.len(), |(at, _)| at),
    );
    let lines_before = before.matches('\n').count();
    let line = typed.split('\n').nth(lines_before).unwrap_or_default();
    let column = before
        .chars()
        .rev()
        .take_while(|&sign| sign != '\n')
        .count();
    let refusal = pointing_in_line(&line.replace(['\t', '\r'], " "), column, reason);
    if typed.contains('\n') {
        refusal.at_line(lines_before + 1)
    } else {
        refusal
    }
}

fn pointing_in_line(typed: &str, index: usize, reason: Text) -> Refusal {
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
pub fn fault<T>(rest: &str, reason: Text) -> Parsed<T> {
    Err(Snag {
        left: rest.trim_start().len(),
        reason: Some(reason),
    })
}

pub fn expected<T>(rest: &str, wanted: Text) -> Parsed<T> {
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
pub fn need<'a, T>(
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
pub fn sign<'a>(spelling: &'static str) -> impl Parser<Input<'a>, (), Snag> {
    move |input: &mut Input<'a>| {
        for c in spelling.chars() {
            preceded(multispace0, c).void().parse_next(input)?;
        }
        Ok(())
    }
}

pub fn letters<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let is_a_rule = input.state.place == Place::Rule;
    // A rule's own names may go on with digits.
    let tail = take_while(0.., |sign: char| {
        is_a_rule && (sign.is_alphanumeric() || sign == '_')
    });
    preceded(
        multispace0,
        (take_while(1.., char::is_alphabetic), tail).take(),
    )
    .parse_next(input)
}

pub fn word<'a>(spellings: &'static [&'static str]) -> impl Parser<Input<'a>, (), Snag> {
    letters
        .verify(|found: &str| spellings.contains(&found))
        .void()
}

pub fn digits(input: &mut Input) -> Parsed<i64> {
    let rest = input.input;
    let digits: &str = preceded(multispace0, take_while(1.., '0'..='9')).parse_next(input)?;
    if input
        .strip_prefix('.')
        .is_some_and(|fraction| fraction.starts_with(|c: char| c.is_ascii_digit()))
    {
        let example = if input.state.place == Place::Rule {
            "n*3/2"
        } else {
            "=heap*3/2"
        };
        return fault(
            rest,
            text!(
                "only whole numbers are allowed; one and a half times is {example}",
                "допустимы только целые числа; «в полтора раза» — это {example}"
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
pub fn nested<T>(input: &mut Input, parser: fn(&mut Input) -> Parsed<T>) -> Parsed<T> {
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

pub fn closing_bracket(input: &mut Input) -> Parsed<()> {
    need(sign(")"), || quote(")")).parse_next(input)
}
