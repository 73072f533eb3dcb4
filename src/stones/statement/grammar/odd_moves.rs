//! Moves that are not a verb with an amount: signs, squares, sums, transfers, divisors.

use super::amounts::{Effect, HEAP, Place, place};
use super::moves::{Listing, Move};
use super::size::{Size, Subject, Test};
use super::{Cursor, Fact, start};
use crate::stones::rules::{Change, Kind, Number, Relation, Target, Var};
use crate::stones::statement::tokens::{LETTER, NUMBER};

const SIGNS: [(&str, Kind); 4] = [
    ("plus", Kind::Add),
    ("minus", Kind::Take),
    ("star", Kind::Multiply),
    ("slash", Kind::DivideDown),
];
const OTHER: Number = Number::Var(Var::Other);

/// One item of a list.
pub fn action(cursor: &mut Cursor) -> Option<(Option<Place>, Vec<Effect>)> {
    if let Some(kind) = cursor.choose(&SIGNS) {
        let amount = cursor.number().filter(|&amount| amount > 0)?;
        cursor.eat("stone");
        let effect = if kind == Kind::DivideDown {
            Effect::Divide(amount)
        } else {
            Effect::By(kind, Number::Const(amount))
        };
        return Some((None, vec![effect]));
    }
    if let Some(phrase) =
        cursor.take("replace (any|1)+ count pair? by? (total|product) (both|2)? count? pair?")
    {
        return Some((
            None,
            vec![Effect::By(
                if phrase.has("total") {
                    Kind::Add
                } else {
                    Kind::Multiply
                },
                OTHER,
            )],
        ));
    }
    if let Some(phrase) =
        cursor.take("leave heap? (only|exactly)? # part (from? all? (count|stone|heap)*)")
    {
        return Some((None, vec![Effect::Divide(phrase.value(NUMBER)?)]));
    }
    // The verb of «сделать кучу вдвое больше» has no gloss.
    if let Some(phrase) = cursor.take("(count|stone|heap)+ # times (more|less)") {
        let times = phrase.value(NUMBER).filter(|&times| times > 1)?;
        let grown = Effect::By(Kind::Multiply, Number::Const(times));
        return Some((
            None,
            vec![if phrase.has("more") {
                grown
            } else {
                Effect::Divide(times)
            }],
        ));
    }
    if cursor.eat("raise (count|stone)*") {
        let place = cursor.attempt(place);
        cursor.take("heap? square (count|stone|heap)*")?;
        return Some((place, vec![Effect::By(Kind::Multiply, HEAP)]));
    }
    let transfer = cursor
        .take("shift (# stone (1|any) heap other heap? | (1|any) heap other heap? # stone)")?;
    let count = transfer
        .0
        .windows(2)
        .find(|pair| pair[1].gloss == "stone")?[0]
        .value;
    let change = |kind| Change {
        kind,
        amount: Number::Const(count),
    };
    let both_ways = [[Kind::Take, Kind::Add], [Kind::Add, Kind::Take]]
        .map(|kinds| Effect::AtOnce(kinds.map(change).to_vec()));
    Some((Some(Place::One(Target::Any)), both_ways.to_vec()))
}

/// «Изменить на 1 или 3 в сторону числа 42».
pub fn towards(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let steps =
        cursor.take("1 move player? can change (count|stone|heap)* by # (or? #)* stone?")?;
    let goal = cursor.take(
        "but? (surely|only)? side count? # (if heap more # stone? take stone heap (and|but) if \
         less # add stone)?",
    )?;
    let goal = goal
        .value(NUMBER)
        .filter(|&first| goal.values(NUMBER).all(|again| again == first))?;
    let mut moves = Vec::new();
    for (kind, side) in [(Kind::Add, Relation::Less), (Kind::Take, Relation::Greater)] {
        for step in steps.values(NUMBER).skip(1) {
            let conditions = vec![Size::of(Subject::Unsaid, Test::Compare(side, goal))];
            moves.push(Move {
                conditions,
                ..Move::plain(Effect::By(kind, Number::Const(step)))
            });
        }
    }
    Some(vec![Fact::Moves(Listing::Whole, moves)])
}

/// «Если число камней делится на целое k, можно убрать k камней», and what is done if there is no
/// such k.
pub fn divisors(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let kind = |phrase: Cursor| {
        if phrase.has("add") {
            Kind::Add
        } else {
            Kind::Take
        }
    };
    cursor.take("if (count|stone|heap)+")?;
    let detour = "not multiple nor? by (1|any|what) found? count player? first? (add|take) heap? \
                  1 stone and? then move apiece described above? rule";
    let effect = if let Some(detour) = cursor.take(detour) {
        Effect::Detour(kind(detour))
    } else {
        let letter = cursor
            .take("wholly? multiple wholly? by? (whole|natural)* count? letter")?
            .value(LETTER)?;
        let bound = cursor
            .attempt(start::inequality)
            .filter(|bound| bound.letter == letter as usize && !bound.is_guessed);
        let step = cursor.take("(1? move)? player? can (add|take) heap? letter stone heap?")?;
        let least = bound.and_then(|bound| bound.first).unwrap_or(1);
        let is_consistent = step.value(LETTER) == Some(letter) && least > 0;
        is_consistent.then_some(Effect::Divisor(
            kind(step),
            least,
            bound.and_then(|bound| bound.last),
        ))?
    };
    Some(vec![Fact::Moves(Listing::Open, vec![Move::plain(effect)])])
}
