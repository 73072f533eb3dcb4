//! The values of `--heaps`, `--range` and `--moves`.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated, terminated};

use crate::expression::parse::grammar::{
    condition, divided, factor, product, refuse_zero, sum, times,
};
use crate::expression::parse::{
    Input, Parsed, Place, closing_bracket, digits, expected, fault, need, sign, word,
};
use crate::ground::Refusal;
use crate::stones::rules::{
    Action, Change, Entry, Kind, MAX_ENTRIES, MAX_HEAPS, Number, Scope, Target, Var,
};
use crate::stones::task::Range;

pub fn starts(input: &mut Input) -> Parsed<Vec<Number>> {
    let rest = input.input;
    let is_bracketed =
        rest.trim().starts_with('(') && rest.trim().find(')') == Some(rest.trim().len() - 1);
    if is_bracketed {
        sign("(").parse_next(input)?;
    }
    let starts: Vec<_> = separated(1.., sum, sign(",")).parse_next(input)?;
    if is_bracketed {
        closing_bracket(input)?;
    }
    if starts.len() > MAX_HEAPS {
        return fault(
            rest,
            text!("more than {MAX_HEAPS} heaps", "куч больше {MAX_HEAPS}"),
        );
    }
    Ok(starts)
}

pub fn constant(input: &mut Input) -> Parsed<i64> {
    let rest = input.input;
    product(input)?
        .value(&Scope::of(&[]))
        .or_else(|error| fault(rest, Refusal::from(error).reason))
}

/// The bound of `--at-least` or `--at-most`: a number, or the unknown X.
pub fn goal(input: &mut Input) -> Parsed<Number> {
    let unknown = word(&["x", "х"]).value(Number::Var(Var::Goal));
    alt((unknown, constant.map(Number::Const))).parse_next(input)
}

fn dots(input: &mut Input) -> Parsed<()> {
    alt((sign("..."), sign(".."), sign("…"))).parse_next(input)
}

pub fn range(input: &mut Input) -> Parsed<Range> {
    let rest = input.input;
    let first = constant(input)?;
    let wanted = || text!("'..', as in 1..69 or 20..", "«..», как в 1..69 или 20..");
    need(alt((dots, sign("-"))), wanted).parse_next(input)?;
    let last = if input.trim().is_empty() {
        None
    } else {
        Some(constant(input)?)
    };
    if last.is_some_and(|last| last < first) {
        return fault(
            rest,
            text!(
                "the range is empty; write the smaller end first",
                "диапазон пуст; начните с меньшего конца"
            ),
        );
    }
    Ok(Range { first, last })
}

pub fn entries(input: &mut Input) -> Parsed<Vec<Entry>> {
    let rest = input.input;
    let entries: Vec<_> = separated(1.., entry, sign(",")).parse_next(input)?;
    if entries.len() > MAX_ENTRIES {
        return fault(
            rest,
            text!(
                "more than {MAX_ENTRIES} moves; use a range, such as +1..500",
                "ходов больше {MAX_ENTRIES}; задайте диапазон, например +1..500"
            ),
        );
    }
    Ok(entries)
}

fn entry(input: &mut Input) -> Parsed<Entry> {
    input.state.place = Place::Change;
    let action = alt((all_heaps, one_heap)).parse_next(input)?;
    input.state.place = if matches!(action, Action::All(_)) {
        Place::Game
    } else {
        Place::MoveCondition
    };
    let condition = opt(preceded(word(&["if", "если"]), condition)).parse_next(input)?;
    Ok(Entry { action, condition })
}

fn all_heaps(input: &mut Input) -> Parsed<Action> {
    let rest = input.input;
    let heaps = input.state.heaps;
    sign("(").parse_next(input)?;
    let changes: Vec<(Change, Option<Number>)> =
        separated(1.., change, sign(",")).parse_next(input)?;
    closing_bracket(input)?;
    if changes.len() != heaps || changes.iter().any(|(_, most)| most.is_some()) {
        return fault(
            rest,
            text!(
                "brackets take one change for each of the {heaps} heaps, and no ranges; \
                 +0 leaves a heap alone",
                "в скобках нужно по одному изменению на каждую кучу (их {heaps}), без диапазонов; \
                 +0 оставляет кучу как есть"
            ),
        );
    }
    Ok(Action::All(
        changes.into_iter().map(|(change, _)| change).collect(),
    ))
}

fn one_heap(input: &mut Input) -> Parsed<Action> {
    let rest = input.input;
    let heaps = input.state.heaps;
    let target = alt((
        digits.map(|number| Target::Nth((number as usize).wrapping_sub(1))),
        word(&["smaller"]).value(Target::Smaller),
        word(&["larger"]).value(Target::Larger),
    ));
    let target = opt(terminated(target, sign(":")))
        .parse_next(input)?
        .unwrap_or(Target::Any);
    if matches!(target, Target::Nth(index) if index >= heaps) {
        return expected(
            rest,
            text!(
                "a heap's number, from 1 to {heaps}",
                "номер кучи, от 1 до {heaps}"
            ),
        );
    }
    change
        .map(|(change, most)| Action::One(target, change, most))
        .parse_next(input)
}

fn change(input: &mut Input) -> Parsed<(Change, Option<Number>)> {
    let whole = input.input.trim_start();
    let signs = alt((
        sign("+").value(Kind::Add),
        sign("-").value(Kind::Take),
        times.value(Kind::Multiply),
        divided.value(Kind::DivideDown),
        sign("=").value(Kind::Set),
    ));
    let wanted = || text!("a move: +1, -2, *3, /2 or =0", "ход: +1, -2, *3, /2 или =0");
    let mut kind = need(signs, wanted).parse_next(input)?;
    let rest = input.input;
    // Only what binds tighter than the sign can follow it without doubt.
    let amount = match kind {
        Kind::Add | Kind::Set => sum(input)?,
        Kind::Take => product(input)?,
        _ => factor(input)?,
    };
    let is_cut_short = input
        .trim_start()
        .starts_with(['+', '-', '*', '/', '%', 'x', 'х']);
    if is_cut_short || kind != Kind::Set && looks_like_two_moves(&rest[..rest.len() - input.len()])
    {
        let written: String = whole
            .split([',', ')'])
            .next()
            .unwrap_or_default()
            .split(" if")
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        let written = crate::ground::excerpt(&written, 40);
        return fault(
            whole,
            text!(
                "this could mean two things; put a comma between two moves, or give one move's \
                 new size: =heap{written}",
                "это можно понять двояко; разделите два хода запятой или задайте новый размер: \
                 =heap{written}"
            ),
        );
    }
    let most = opt(preceded(dots, sum)).parse_next(input)?;
    if kind == Kind::DivideDown {
        refuse_zero(&amount, rest)?;
        let rounding = alt((
            word(&["up", "вверх"]).value(Kind::DivideUp),
            word(&["down", "вниз"]).value(Kind::DivideDown),
            word(&["exact", "нацело"]).value(Kind::DivideExactly),
        ));
        kind = opt(rounding).parse_next(input)?.unwrap_or(kind);
    }
    if matches!((&amount, &most), (Number::Const(least), Some(Number::Const(most))) if most < least)
    {
        return fault(
            rest,
            text!(
                "the range is empty; taking one to three is -1..3",
                "диапазон пуст; «убрать от одного до трёх» — это -1..3"
            ),
        );
    }
    Ok((Change { kind, amount }, most))
}

/// `+1*2` and `+other *2` are far likelier to lack a comma than to be arithmetic.
fn looks_like_two_moves(amount: &str) -> bool {
    let amount = amount.trim().trim_start_matches('-');
    let is_sign = |c: char| "+-*/xх".contains(c);
    let is_bare_arithmetic = amount.contains(is_sign)
        && amount
            .chars()
            .all(|c| is_sign(c) || c == ' ' || c.is_ascii_digit());
    let starts_a_move = |word: &str| word.chars().count() > 1 && word.starts_with(is_sign);
    is_bare_arithmetic && !amount.contains("**")
        || !amount.contains('(') && amount.split(' ').skip(1).any(starts_a_move)
}
