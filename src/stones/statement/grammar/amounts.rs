//! What a move does: its verb, its heap and its amounts. After the verb they may come in any order.

use super::Cursor;
use crate::stones::rules::{Change, Kind, Number, Op, Target, Var};
use crate::stones::statement::tokens::NUMBER;

/// The heaps to which the text applies a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    One(Target),
    /// Every heap at once.
    Each,
}

/// What the text says that a move does to a heap.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    By(Kind, Number),
    /// Any amount from the first to the second.
    Between(Kind, i64, Number),
    /// The rounding is not said yet.
    Divide(i64),
    /// Adds or takes so many parts out of so many.
    Share(Kind, i64, i64),
    /// Multiplies by the first and divides by the second. The rounding is not said yet.
    Scale(i64, i64),
    /// A change for each heap.
    AtOnce(Vec<Change>),
    /// Adds or takes a divisor of the heap, from the least to the greatest if one is named.
    Divisor(Kind, i64, Option<i64>),
    /// Where the heap has no such divisor: adds or takes a stone, and then a divisor.
    Detour(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Add,
    Take,
    Increase,
    Decrease,
    Multiply,
    Divide,
}

pub const ANY_VERB: &str = "add|take|increase|decrease|multiply|divide|raise|replace|shift";
pub const HEAP: Number = Number::Var(Var::Heap);

const VERBS: [(&str, Verb); 6] = [
    ("add", Verb::Add),
    ("take", Verb::Take),
    ("increase", Verb::Increase),
    ("decrease", Verb::Decrease),
    ("multiply", Verb::Multiply),
    ("divide", Verb::Divide),
];

const PLACES: [(&str, Place); 7] = [
    (
        "((any|some) 1?|1 (any|some)?) (2|3)? heap (any|some)? | any",
        Place::One(Target::Any),
    ),
    (
        "(smaller|least) (2|3)? heap? | heap (smaller|least) count stone",
        Place::One(Target::Smaller),
    ),
    (
        "(larger|greatest) (2|3)? heap? | heap (larger|greatest) count stone",
        Place::One(Target::Larger),
    ),
    ("1st heap?", Place::One(Target::Nth(0))),
    ("2nd heap?", Place::One(Target::Nth(1))),
    ("3rd heap?", Place::One(Target::Nth(2))),
    ("(each|both|all) (2|3)? (heap|heaps)", Place::Each),
];

pub fn verb(cursor: &mut Cursor) -> Option<Verb> {
    cursor.choose(&VERBS)
}

pub fn place(cursor: &mut Cursor) -> Option<Place> {
    // «В ту кучу, где камней больше», unless a number follows.
    let compared = "such? heap (stone (more|less)|(more|less) stone) (than other heap?)?";
    if let Some(phrase) = cursor.attempt(|it| it.take(compared).filter(|_| !it.sees("#|than"))) {
        return Some(Place::One(if phrase.has("more") {
            Target::Larger
        } else {
            Target::Smaller
        }));
    }
    cursor.eat("only");
    cursor.choose(&PLACES)
}

/// What follows a verb: the heap, and the amounts.
pub fn object(cursor: &mut Cursor, verb: Verb) -> Option<(Option<Place>, Vec<Effect>)> {
    let mut found_place = None;
    let mut effects = Vec::new();
    loop {
        let is_an_amount_next = effects.is_empty() && !cursor.sees("1 (any|some)? (2|3)? heap");
        if is_an_amount_next && let Some(found) = cursor.attempt(|cursor| amounts(cursor, verb)) {
            effects = found;
        } else if let Some(place) = cursor.attempt(place) {
            if found_place.replace(place).is_some_and(|said| said != place) {
                return None;
            }
        } else if found_place == Some(Place::Each) || cursor.sees("apiece # stone? (each|both|all)")
        {
            if !cursor.eat("apiece|count|stone|heap") {
                return Some((found_place, effects));
            }
        } else if !cursor.eat("count|stone|heap|by board|table|written") {
            return Some((found_place, effects));
        }
    }
}

fn amounts(cursor: &mut Cursor, verb: Verb) -> Option<Vec<Effect>> {
    let step = match verb {
        Verb::Add | Verb::Increase => Some(Kind::Add),
        Verb::Take | Verb::Decrease => Some(Kind::Take),
        Verb::Multiply | Verb::Divide => None,
    };
    // «Добавить половину» takes no «на», and «увеличить на половину» needs one.
    let is_a_step = cursor.sees("by") == matches!(verb, Verb::Increase | Verb::Decrease);
    if let Some(effect) = step
        .filter(|_| is_a_step)
        .and_then(|step| cursor.attempt(|it| variable_amount(it, step)))
    {
        return Some(vec![effect]);
    }
    match verb {
        Verb::Increase if cursor.eat("sesqui times") => return Some(vec![Effect::Scale(3, 2)]),
        Verb::Multiply if cursor.eat("by sesqui") => return Some(vec![Effect::Scale(3, 2)]),
        Verb::Decrease if cursor.eat("sesqui times") => return Some(vec![Effect::Scale(2, 3)]),
        Verb::Divide if cursor.eat("by sesqui") => return Some(vec![Effect::Scale(2, 3)]),
        _ => {}
    }
    // «На» reaches forward over a list of numbers, and «раза» back.
    let mut numbers: Vec<(i64, bool, bool)> = Vec::new();
    let mut next = cursor.take("or? by? (exactly|only)? # (stone|times)?");
    while let Some(phrase) = next {
        numbers.push((phrase.value(NUMBER)?, phrase.has("by"), phrase.has("times")));
        let is_no_amount = cursor
            .sees("or? by? (#? # part | 1 (any|some)? (2|3)? heap | # (heaps|fold|move|le|lt|to))")
            || cursor.sees("or # times (increase|decrease)");
        next = if is_no_amount {
            None
        } else {
            cursor.take("or? by? exactly? # (stone|times)?")
        };
    }
    let effect = |at: usize| {
        let (amount, has_by, has_times) = numbers[at];
        let by = has_by || !has_times && numbers[..at].iter().any(|number| number.1);
        let times = has_times || !has_by && numbers[at..].iter().any(|number| number.2);
        let is_scaling = match (verb, by, times) {
            (Verb::Add | Verb::Take, false, false)
            | (Verb::Increase | Verb::Decrease, true, false) => false,
            (Verb::Add | Verb::Take, ..) | (_, true, true) | (_, false, false) => return None,
            _ => true,
        };
        Some(match verb {
            _ if amount == 0 => return None,
            _ if !is_scaling => Effect::By(step?, Number::Const(amount)),
            _ => scaling(verb, amount),
        })
    };
    (!numbers.is_empty()).then(|| (0..numbers.len()).map(effect).collect())?
}

pub fn scaling(verb: Verb, factor: i64) -> Effect {
    match verb {
        Verb::Increase | Verb::Multiply => Effect::By(Kind::Multiply, Number::Const(factor)),
        _ => Effect::Divide(factor),
    }
}

/// A range, a share of the heap, or the size of a heap.
fn variable_amount(cursor: &mut Cursor, step: Kind) -> Option<Effect> {
    cursor.eat("by");
    let source = "asmany stone? howmany (stone|heap)* other? (stone|heap)* | count stone (equal \
                  count stone)? other heap | # fold count stone? other? heap?";
    if let Some(source) = cursor.take(source) {
        let size = Number::Var(if source.has("other") {
            Var::Other
        } else {
            Var::Heap
        });
        let amount = source.value(NUMBER).map_or(size.clone(), |times| {
            Op::Multiply.of(Number::Const(times), size)
        });
        return Some(Effect::By(step, amount));
    }
    if let Some(share) = cursor.take("exactly? #? # part (from? all? remain? (count|stone|heap)*)")
    {
        let numbers: Vec<_> = share.values(NUMBER).collect();
        let (parts, whole) = if let [parts, whole] = numbers[..] {
            (parts, whole)
        } else {
            (1, numbers[0])
        };
        return (parts < whole).then_some(Effect::Share(step, parts, whole));
    }
    let least = cursor
        .take(
            "(any natural? count stone?)? (from? # stone? to | (not less # stone? (and|but))? \
             but? not more than?)",
        )?
        .value(NUMBER);
    let most = match cursor
        .take("# part (from? all? remain? (count|stone|heap)*) | # | count stone heap")?
    {
        most if most.has("part") => Op::Divide.of(HEAP, Number::Const(most.value(NUMBER)?)),
        most => most.value(NUMBER).map_or(HEAP, Number::Const),
    };
    cursor.eat("stone? inclusive");
    let least = least
        .or_else(|| {
            cursor
                .take("(but|and) not less than? # stone?")?
                .value(NUMBER)
        })
        .unwrap_or(1);
    let is_empty = matches!(most, Number::Const(most) if most < least);
    (least > 0 && !is_empty).then_some(Effect::Between(step, least, most))
}
