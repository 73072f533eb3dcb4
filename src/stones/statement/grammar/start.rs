//! The starting heaps, and the range of the unknowns.

use super::plane::tuple;
use super::size::{Size, Subject, size};
use super::{Cursor, Fact};
use crate::stones::rules::{Number, Op, Var};
use crate::stones::statement::tokens::{LETTER, NUMBER};

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bound {
    /// 0 for S and 1 for K.
    pub unknown: usize,
    pub first: Option<i64>,
    pub last: Option<i64>,
    /// Whether Word ate the sign of a lone bound, which is then read as `first`.
    pub is_guessed: bool,
}

pub fn heaps(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.eat("let? (game|start|before start|before player)*");
    let mut bounds = Vec::new();
    let sizes = if let Some(position) = cursor.take("piece? position* tuple") {
        tuple(position.0.last()?.written)?
    } else if let Some(sizes) = cursor.attempt(|cursor| one_by_one(cursor, &mut bounds)) {
        sizes
    } else if cursor.eat("(both|2)? heaps apiece | each 2? heap apiece?") {
        vec![heap_size(cursor, &mut bounds)?; 2]
    } else {
        cursor.take("heap | count stone heap equal? | by board written count | count by board equal?")?;
        vec![heap_size(cursor, &mut bounds)?]
    };
    Some([vec![Fact::Start(sizes)], bounds].concat())
}

fn one_by_one(cursor: &mut Cursor, bounds: &mut Vec<Fact>) -> Option<Vec<Number>> {
    let places =
        ["(1st|1) heap?", "(and|item)? (2nd|other) heap?", "(and|item)? 3rd heap?", "(and|item)? 4th heap?"];
    let sizes = places.into_iter().map_while(|place| {
        cursor.attempt(|cursor| cursor.take(place).and_then(|_| heap_size(cursor, bounds)))
    });
    Some(sizes.collect::<Vec<_>>()).filter(|sizes| sizes.len() > 1)
}

fn heap_size(cursor: &mut Cursor, bounds: &mut Vec<Fact>) -> Option<Number> {
    let unknown = |phrase: Cursor| Some(Number::Var(Var::Nth(phrase.value(LETTER)? as usize)));
    // In «в куче было 1 ≤ S ≤ 99» the size comes with its bounds.
    if let Some(phrase) = { *cursor }.take("# (le|lt|lost) letter | letter (le|lt|ge|gt|lost)") {
        bounds.extend(bound(cursor)?);
        return unknown(phrase);
    }
    let phrase = cursor.take("(# star?)? letter ((plus|minus) #)? | #")?;
    cursor.eat("stone");
    let (Some(mut size), mut numbers) = (unknown(phrase), phrase.values(NUMBER).map(Number::Const)) else {
        return phrase.value(NUMBER).map(Number::Const);
    };
    if phrase.sees("#") {
        size = Op::Multiply.of(numbers.next()?, size);
    }
    Some(
        numbers
            .fold(size, |size, step| if phrase.has("plus") { Op::Add } else { Op::Subtract }.of(size, step)),
    )
}

pub fn bound(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("letter (natural|whole)+ count? | (natural|whole)+ count? letter") {
        return Some(Vec::new());
    }
    if cursor.eat("letter plus letter") {
        return Some(vec![Fact::Excluded(Size { subject: Subject::Total, ..size(cursor)?.negated() })]);
    }
    if let Some(excluded) = cursor
        .attempt(|cursor| cursor.take("letter").filter(|_| cursor.sees("not")).and_then(|_| size(cursor)))
    {
        return Some(vec![Fact::Excluded(excluded.negated())]);
    }
    let phrase = cursor.take(
        "minus? # (le|lt) letter (le|lt) # | # lost letter lost # | # (le|lt) letter | letter (le|lt|ge|gt|lost|eq) # \
         | letter from # to # inclusive?",
    )?;
    cursor.eat("stone");
    let (numbers, unknown): (Vec<_>, _) = (phrase.values(NUMBER).collect(), phrase.value(LETTER)? as usize);
    let sign = if phrase.has("minus") { -1 } else { 1 };
    let first = (!phrase.sees("letter (le|lt)"))
        .then(|| sign * numbers[0] + i64::from(phrase.has("lt letter | letter gt")));
    let last = phrase
        .has("letter (le|lt|eq|from) | lost letter")
        .then(|| numbers[numbers.len() - 1] - i64::from(phrase.has("letter lt")));
    Some(vec![Fact::Bound(Bound { unknown, first, last, is_guessed: phrase.sees("letter lost") })])
}
