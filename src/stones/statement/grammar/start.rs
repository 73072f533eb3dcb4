//! The starting heaps, and the range of the unknowns.

use super::size::{Size, Subject, Test, size};
use super::{Cursor, Fact};
use crate::stones::parse;
use crate::stones::rules::{Number, Op, Relation, Var};
use crate::stones::statement::tokens::{LETTER, LETTERS, NUMBER, ORDINAL};

const INEQUALITY: &str = "# (le|lt|ge|gt|lost) letter | letter (le|lt|ge|gt|lost)";

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bound {
    pub letter: usize,
    pub first: Option<i64>,
    pub last: Option<i64>,
    /// Whether Word ate the sign of a lone bound, which is then read as `first`.
    pub is_guessed: bool,
}

/// `(2; S; 2S)`, read as the flag `--heaps` would be.
pub fn tuple(written: &str) -> Option<Vec<Number>> {
    let mut typed = String::new();
    let mut letters = Vec::new();
    for c in written.chars() {
        let Some(letter) = LETTERS.iter().position(|twins| twins.contains(c)) else {
            typed.push(c);
            continue;
        };
        if !letters.contains(&letter) {
            letters.push(letter);
        }
        if typed.trim_end().ends_with(|c: char| c.is_ascii_digit()) {
            typed.push('*');
        }
        typed.push(*['S', 'K'].get(letters.iter().position(|&known| known == letter)?)?);
    }
    let sizes = parse::starts(&typed).ok()?;
    Some(
        sizes
            .iter()
            .map(|size| renamed(size, &|place| Number::Var(Var::Nth(letters[place]))))
            .collect(),
    )
}

/// The same size, with something else in place of each unknown.
pub fn renamed(size: &Number, put: &impl Fn(usize) -> Number) -> Number {
    match size {
        Number::Var(Var::Nth(letter)) => put(*letter),
        Number::Op(op, operands) => op.of(renamed(&operands[0], put), renamed(&operands[1], put)),
        _ => size.clone(),
    }
}

pub fn heaps(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let lead = cursor.take(
        "(let|first)? (game lasts?|start position?|before start|before 1st? move (owner|@)?|\
         before player|table)*",
    )?;
    let mut facts = Vec::new();
    if let Some(position) =
        cursor.take("(piece|position|heaps|by board|written|pair|count|stone|move @)* tuple stone?")
    {
        facts.push(Fact::Start(tuple(
            position
                .0
                .iter()
                .find(|token| token.gloss == "tuple")?
                .written,
        )?));
    } else if cursor
        .attempt(|cursor| one_by_one(cursor, &mut facts))
        .is_some()
    {
    } else if cursor.eat("1st and 2nd (heap|heaps) apiece") {
        let size = heap_size(cursor, &mut facts)?;
        facts.extend([0, 1].map(|index| Fact::StartOf(index, size.clone())));
        one_by_one(cursor, &mut facts);
    } else if cursor.eat("(both|2)? heaps apiece | each 2? heap apiece? | 2 heap apiece") {
        let size = heap_size(cursor, &mut facts)?;
        cursor.eat("each heap?");
        facts.push(Fact::Start(vec![size; 2]));
    } else if let Some(noun) = cursor.take("(count stone)? (2|3)? heaps equal? | (2|3) heap stone?")
    {
        // In «две кучи: в одной 5 камней» the first number is no size.
        if cursor.sees("1 (#|letter) stone") {
            return None;
        }
        let mut sizes = vec![heap_size(cursor, &mut facts)?];
        while !cursor.sees(INEQUALITY)
            && let Some(size) =
                cursor.attempt(|it| it.take("and?").and_then(|_| heap_size(it, &mut facts)))
        {
            sizes.push(size);
        }
        let is_whole = noun
            .value(NUMBER)
            .map_or(sizes.len() > 1, |count| count as usize == sizes.len());
        facts.push(Fact::Start(is_whole.then_some(sizes)?));
    } else {
        let noun = cursor.take(
            "(1? heap stone? | heap can | count stone heap? equal? | (by board|written|natural|\
             whole|count)+ equal?)? (start game?)?",
        )?;
        let size = heap_size(cursor, &mut facts)?;
        let is_named = noun.has("heap|count") || lead.has("start|player|table");
        cursor.eat("heap | start game?");
        if let Number::Var(Var::Nth(letter)) = size {
            facts.extend(
                cursor
                    .attempt(|cursor| ends_in_words(cursor, letter))
                    .map(Fact::Bound),
            );
        }
        facts.push(Fact::Start(is_named.then(|| vec![size])?));
    }
    Some(facts)
}

/// «В первой куче 7 камней, во второй — S», or one of its halves.
fn one_by_one(cursor: &mut Cursor, facts: &mut Vec<Fact>) -> Option<()> {
    let mut found = Vec::new();
    while let Some(heap) = cursor.attempt(|cursor| {
        let is_one_of_two = found.is_empty() && cursor.sees("1 (#|letter) stone? and? other");
        let place = if is_one_of_two {
            cursor.take("1")?
        } else {
            cursor.take(
                "(and|item)? (count stone)? (nth heap?|1 heap|other heap?) (start game?)? equal?",
            )?
        };
        let index = match place.value(ORDINAL) {
            Some(number) => usize::try_from(number - 1).ok()?,
            None => Some(found.len()).filter(|&index| (index == 1) == place.has("other"))?,
        };
        // «Вторым ходом» is no heap.
        let is_a_heap =
            place.has("heap|and 3rd") || is_one_of_two || !found.is_empty() || cursor.has("2nd");
        let mut bounds = Vec::new();
        let size = heap_size(cursor, &mut bounds).filter(|_| is_a_heap && !cursor.sees("move"))?;
        Some((Fact::StartOf(index, size), bounds, place.has("nth")))
    }) {
        found.push(heap);
    }
    let is_clear = found.len() > 1
        || found
            .first()
            .is_some_and(|&(_, _, is_numbered)| is_numbered);
    is_clear.then(|| {
        facts.extend(
            found
                .into_iter()
                .flat_map(|(heap, bounds, _)| [vec![heap], bounds].concat()),
        );
    })
}

fn heap_size(cursor: &mut Cursor, facts: &mut Vec<Fact>) -> Option<Number> {
    let unknown = |letter: usize| Number::Var(Var::Nth(letter));
    // In «в куче было 1 ≤ S ≤ 99» the size comes with its bounds.
    if cursor.sees(INEQUALITY) {
        let bound = inequality(cursor)?;
        facts.push(Fact::Bound(bound));
        return Some(unknown(bound.letter));
    }
    if let Some(ends) = cursor.take("from # to # stone inclusive?") {
        let first = ends.value(NUMBER);
        let last = ends.values(NUMBER).last();
        facts.push(Fact::Bound(Bound {
            first,
            last,
            ..Bound::default()
        }));
        return Some(unknown(0));
    }
    let phrase = cursor.take("exactly? (# star)? letter ((plus|minus) #)? | exactly? #")?;
    cursor.eat("stone");
    if cursor.is_in_an_aside() {
        facts.extend(cursor.attempt(inequality).map(Fact::Bound));
    }
    let mut numbers = phrase.values(NUMBER).map(Number::Const);
    let Some(letter) = phrase.value(LETTER) else {
        return numbers.next();
    };
    let mut size = unknown(letter as usize);
    if phrase.sees("exactly? #") {
        size = Op::Multiply.of(numbers.next()?, size);
    }
    let op = if phrase.has("plus") {
        Op::Add
    } else {
        Op::Subtract
    };
    Some(numbers.fold(size, |size, step| op.of(size, step)))
}

pub fn bound(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("letter plus letter") {
        return Some(vec![Fact::Excluded(Size {
            subject: Subject::Total,
            ..size(cursor)?.negated()
        })]);
    }
    if let Some(bound) = cursor
        .attempt(inequality)
        .or_else(|| cursor.attempt(in_words))
    {
        return Some(vec![Fact::Bound(bound)]);
    }
    if cursor.eat("letter (and letter)? (natural|whole)+ count? | (natural|whole)+ count? letter") {
        return Some(Vec::new());
    }
    cursor.take("letter").filter(|_| cursor.sees("not"))?;
    Some(vec![Fact::Excluded(size(cursor)?.negated())])
}

/// A bound in signs: `1 ≤ S ≤ 69`, `S > 5`, `S = 7`.
pub fn inequality(cursor: &mut Cursor) -> Option<Bound> {
    if let Some(phrase) = cursor.take("# (ge|gt) letter (ge|gt) #") {
        let first = phrase
            .values(NUMBER)
            .last()
            .map(|first| first + i64::from(phrase.has("letter gt")));
        let last = phrase
            .value(NUMBER)
            .map(|last| last - i64::from(phrase.has("gt letter")));
        return Some(Bound {
            letter: phrase.value(LETTER)? as usize,
            first,
            last,
            is_guessed: false,
        });
    }
    let phrase = cursor.take(
        "minus? # (le|lt) letter (le|lt) # | # lost letter lost # | # (le|lt) letter | letter (le|\
         lt|ge|gt|lost|eq) #",
    )?;
    cursor.eat("stone");
    let numbers: Vec<_> = phrase.values(NUMBER).collect();
    let sign = if phrase.has("minus") { -1 } else { 1 };
    let first = (!phrase.sees("letter (le|lt)"))
        .then(|| sign * numbers[0] + i64::from(phrase.has("lt letter | letter gt")));
    let last = phrase
        .has("letter (le|lt|eq) | lost letter")
        .then(|| numbers[numbers.len() - 1] - i64::from(phrase.has("letter lt")));
    Some(Bound {
        letter: phrase.value(LETTER)? as usize,
        first,
        last,
        is_guessed: phrase.sees("letter lost"),
    })
}

/// «S — целое число от 1 до 69», «S не больше 69», «S ∈ [1; 69]».
fn in_words(cursor: &mut Cursor) -> Option<Bound> {
    let letter = cursor
        .take("(value|count)? letter item? (can|accept|any|natural|whole|count|value|values)*")?
        .value(LETTER)?;
    ends_in_words(cursor, letter as usize)
}

fn ends_in_words(cursor: &mut Cursor, letter: usize) -> Option<Bound> {
    let mut bound = Bound {
        letter,
        ..Bound::default()
    };
    if let Some(ends) = cursor.take("range+ # item? # | range? from # to # inclusive?") {
        (bound.first, bound.last) = (ends.value(NUMBER), ends.values(NUMBER).last());
        return Some(bound);
    }
    let size = size(cursor).filter(|size| size.subject == Subject::Unsaid && !size.is_either)?;
    for test in size.tests {
        match test.inclusive() {
            Test::Compare(Relation::AtLeast, first) => bound.first = Some(first),
            Test::Compare(Relation::AtMost, last) => bound.last = Some(last),
            Test::Compare(Relation::Equal, only) => {
                (bound.first, bound.last) = (Some(only), Some(only));
            }
            _ => return None,
        }
    }
    Some(bound)
}
