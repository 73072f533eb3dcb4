//! The value of `--ask`. In a set of classes `not` binds tightest, then `&`, then `or`.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated};

use crate::expression::parse::{
    Input, Parsed, closing_bracket, digits, expected, fault, letters, nested, sign, word,
};
use crate::stones::question::{Ask, Class, Classes, MAX_MOVES, Pick};

pub fn asks(input: &mut Input) -> Parsed<Vec<Ask>> {
    let ask = (union, opt(preceded(sign(":"), pick)));
    separated(
        1..,
        ask.map(|(classes, pick)| Ask {
            classes,
            pick: pick.unwrap_or(Pick::All),
        }),
        sign(","),
    )
    .parse_next(input)
}

fn union(input: &mut Input) -> Parsed<Classes> {
    separated(1.., intersection, alt((word(&["or", "или"]), sign("|"))))
        .map(Classes::any)
        .parse_next(input)
}

fn intersection(input: &mut Input) -> Parsed<Classes> {
    separated(1.., simple_set, alt((word(&["and", "и"]), sign("&"))))
        .map(Classes::all)
        .parse_next(input)
}

fn simple_set(input: &mut Input) -> Parsed<Classes> {
    if opt(alt((word(&["not", "не"]), sign("!"), sign("~"))))
        .parse_next(input)?
        .is_some()
    {
        return nested(input, simple_set).map(Classes::negated);
    }
    if opt(sign("(")).parse_next(input)?.is_some() {
        let inner = nested(input, union)?;
        closing_bracket(input)?;
        return Ok(inner);
    }
    class(input).map(Classes::One)
}

/// Pupils also write П1 and В1, after Петя and Ваня.
fn class(input: &mut Input) -> Parsed<Class> {
    let rest = input.input;
    let (name, moves) = (opt(letters), opt(digits)).parse_next(input)?;
    match (
        name.unwrap_or_default(),
        moves.map(|moves| u32::try_from(moves).unwrap_or(u32::MAX)),
    ) {
        (_, Some(moves)) if moves > MAX_MOVES => fault(
            rest,
            text!("more than {MAX_MOVES} moves", "ходов больше {MAX_MOVES}"),
        ),
        ("w" | "п", Some(moves @ 1..)) => Ok(Class::Lasts(2 * moves - 1)),
        ("l" | "в", Some(moves)) => Ok(Class::Lasts(2 * moves)),
        ("w" | "п", None) => Ok(Class::Won),
        ("l" | "в", None) => Ok(Class::Lost),
        ("blunder" | "ошибка", None) => Ok(Class::Blunder),
        _ => expected(
            rest,
            text!(
                "a class: W1, L1, W2, L2, …, W, L or blunder",
                "класс: W1, L1, W2, L2, …, W, L или blunder"
            ),
        ),
    }
}

fn pick(input: &mut Input) -> Parsed<Pick> {
    let rest = input.input;
    let (name, count) = (opt(letters), opt(digits)).parse_next(input)?;
    match (name.unwrap_or_default(), count) {
        ("min", None | Some(1..)) => Ok(Pick::Least(count.unwrap_or(1) as usize)),
        ("max", None | Some(1..)) => Ok(Pick::Greatest(count.unwrap_or(1) as usize)),
        ("minmax", None) => Ok(Pick::Extremes),
        ("all", None) => Ok(Pick::All),
        ("count", None) => Ok(Pick::Count),
        ("sum", None) => Ok(Pick::Sum),
        ("product", None) => Ok(Pick::Product),
        ("spread", None) => Ok(Pick::Spread),
        _ => expected(
            rest,
            text!(
                "all, min, max, minmax, min2, max2, count, sum, product or spread",
                "all, min, max, minmax, min2, max2, count, sum, product или spread"
            ),
        ),
    }
}
