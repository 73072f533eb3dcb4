//! What a question wants written down: «два наименьших значения S», «сколько существует пар».

use super::{Cursor, Fact};
use crate::stones::question::Pick;
use crate::stones::statement::tokens::{LETTER, NUMBER};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub pick: Pick,
    pub wanted: Wanted,
    /// How many values the text promises.
    pub promised: Option<usize>,
    pub is_descending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Unknown(usize),
    /// «Значение», with no letter.
    Value,
    /// The stones in all the heaps.
    Total,
    Starts,
}

/// A later sentence about the same answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refinement {
    Descending(bool),
    /// One value out of several, or their total.
    Pick(Pick),
    /// The least and the greatest, and whether the greatest goes first.
    Extremes(bool),
}

const WANTED: [(&str, Wanted); 3] = [
    ("start? (pair|position) (tuple|stone heap|values letter and letter)?", Wanted::Starts),
    (
        "(value|values)? (total count stone? (2|both)? (heap|heaps)? | count stone (can|start|game)* total? (2|both)? (heap|heaps) total? \
         | total letter (plus|and) letter)",
        Wanted::Total,
    ),
    ("(value|values|count)? letter | value | values", Wanted::Value),
];

pub fn clause(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let mut other = *cursor;
    let refinements = refinements(&mut other);
    match cursor.attempt(request) {
        Some(request) if refinements.is_none() || cursor.0.len() < other.0.len() => {
            Some(vec![Fact::Request(request)])
        }
        _ => {
            *cursor = other;
            Some(refinements?.into_iter().map(Fact::Refinement).collect())
        }
    }
}

fn request(cursor: &mut Cursor) -> Option<Request> {
    let opening = cursor.take("answer? find? (howmany|what) | answer? find (and find)? answer?")?;
    let totals = [("count", Pick::Count), ("total", Pick::Sum), ("product", Pick::Product)];
    let is_total_next = cursor.sees("(count|total|product) (all|possible|different|start|natural|whole)* (values|value|pair|position|letter)")
        && !cursor.sees("total letter (plus|and) | count letter");
    let total = if opening.has("howmany") {
        Some(Pick::Count)
    } else if is_total_next {
        cursor.choose(&totals)
    } else {
        None
    };
    let adjectives = cursor.take("(#|all|only|possible|different|natural|whole|least|greatest|(value|values)? letter? and (least|greatest))*")?;
    let before = *cursor;
    let wanted = cursor.choose(&WANTED)?;
    let noun = Cursor(&before.0[..before.0.len() - cursor.0.len()]);
    let wanted = match noun.value(LETTER) {
        Some(unknown) if wanted == Wanted::Value => Wanted::Unknown(unknown as usize),
        _ => wanted,
    };
    let counts: Vec<_> = adjectives.values(NUMBER).map(|count| count as usize).collect();
    let (least, greatest) = (adjectives.has("least"), adjectives.has("greatest"));
    let (pick, promised) = match (total, least, greatest, counts.as_slice()) {
        (_, _, _, [0] | [_, _, ..]) => return None,
        (Some(total), false, false, []) => (total, None),
        (Some(_), ..) => return None,
        (None, true, true, [] | [2]) => (Pick::Extremes, None),
        (None, true, true, _) => return None,
        (None, false, false, []) => (Pick::All, noun.has("value").then_some(1)),
        (None, false, false, &[count]) => (Pick::All, Some(count)),
        (None, ..) => {
            let count = counts.first().copied();
            (if least { Pick::Least } else { Pick::Greatest }(count.unwrap_or(1)), count)
        }
    };
    let is_descending = pick == Pick::Extremes && is_greatest_first(adjectives);
    Some(Request { pick, wanted, promised, is_descending })
}

fn is_greatest_first(phrase: Cursor) -> bool {
    phrase
        .0
        .iter()
        .find(|token| ["least", "greatest", "smaller", "larger"].contains(&token.gloss))
        .is_some_and(|token| ["greatest", "larger"].contains(&token.gloss))
}

fn refinements(cursor: &mut Cursor) -> Option<Vec<Refinement>> {
    let is_one_of_many =
        cursor.eat("if (found|values|value|letter|possible)* (several|more 1) (values|letter)*");
    let opening = cursor.take(
        "(found|get|values|value|count|letter|answer|must|#)* find (found|get|values|letter|answer)*",
    )?;
    let mut refinements = Vec::new();
    // Otherwise «Найдите наименьшее значение» would be no new question.
    if is_one_of_many || opening.has("answer|found") || cursor.sees("first") {
        let both = "(2 (count|values))? first? (least|greatest|smaller|larger) (value|values|count)? (and|then)+ (least|greatest|smaller|larger) (value|values|count)?";
        let picks = [
            ("least (found|value|values)*", Pick::Least(1)),
            ("greatest (found|value|values)*", Pick::Greatest(1)),
            ("total (found|all|values)*", Pick::Sum),
            ("product (found|all|values)*", Pick::Product),
        ];
        if let Some(both) = cursor.take(both) {
            if !(both.has("least|smaller") && both.has("greatest|larger")) {
                return None;
            }
            refinements.push(Refinement::Extremes(is_greatest_first(both)));
        } else if let Some(pick) = cursor.choose(&picks) {
            refinements.push(Refinement::Pick(pick));
        }
    }
    while let Some(manner) = cursor.take("(order|apiece) (ascending|descending) | (without|through) separator+ (and separator+)? | row | (# (count|values))") {
        refinements.extend(manner.has("order|apiece").then(|| Refinement::Descending(manner.has("descending"))));
    }
    if let Some(order) = cursor.take("first (smaller|larger) and? then (smaller|larger)") {
        refinements.push(Refinement::Descending(is_greatest_first(order)));
    }
    (!refinements.is_empty() || opening.has("answer|found")).then_some(refinements)
}
