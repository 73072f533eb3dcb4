//! How a division is rounded.

use super::amounts::{Effect, HEAP};
use super::{Cursor, Fact};
use crate::stones::rules::{Kind, Number, Op};
use crate::stones::statement::tokens::NUMBER;

/// What the text says of a division that leaves a remainder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounding {
    pub kind: Kind,
    /// Whether it says what remains of an odd heap; a plain «округляется» could also be of what is
    /// taken.
    pub is_of_the_rest: bool,
    /// The divisor, if it names one.
    pub by: Option<i64>,
}

pub fn clause(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    Some(vec![Fact::Rounding(rounding(cursor)?)])
}

pub fn rounding(cursor: &mut Cursor) -> Option<Rounding> {
    let kind = |is_up: bool| {
        if is_up {
            Kind::DivideUp
        } else {
            Kind::DivideDown
        }
    };
    let phrase = cursor.take(
        "(if? (decrease # times)? (count|stone|heap|result|divide|become|get)* (odd | not whole | \
         not wholly? multiple wholly? by? #) (count|stone)*)? (count|stone|heap|table|wholly|get|\
         result|divide (by #)?|after|remain|equal|decrease|# times|surely)* (by 1 stone? (more|\
         less) than take | take by 1 stone? (more|less) than remain | first (take|add) 1 stone \
         and? then decrease 2 times | round (result divide?|count stone?)? (to nearest? whole? \
         count?)? (down|up|smaller|larger) (side|whole|count|value|values)* (to nearest? whole \
         count?)? | remainder (from divide)? dropped | dropped remainder (from divide)? | take \
         floor (from? result? divide)? | floor divide (count|stone|heap)* (by #)? | divide floor)",
    )?;
    if phrase.has("than remain") {
        return Some(Rounding {
            kind: kind(phrase.has("less")),
            is_of_the_rest: true,
            by: Some(2),
        });
    }
    if phrase.has("remain (count|stone|heap)* by 1 | first") {
        return Some(Rounding {
            kind: kind(phrase.has("more|add")),
            is_of_the_rest: true,
            by: Some(2),
        });
    }
    let by = phrase.value(NUMBER).or(phrase.has("odd").then_some(2));
    let is_consistent =
        !phrase.has("than take") && phrase.values(NUMBER).all(|number| Some(number) == by);
    is_consistent.then_some(Rounding {
        kind: kind(phrase.has("up|larger")),
        is_of_the_rest: phrase.has("remain"),
        by,
    })
}

impl Effect {
    /// `None` if this rounding says nothing of this effect.
    pub fn rounded(&self, rounding: Rounding) -> Option<Effect> {
        match *self {
            Effect::Divide(by) if rounding.by.is_none_or(|named| named == by) => {
                Some(Effect::By(rounding.kind, Number::Const(by)))
            }
            Effect::Share(Kind::Take, 1, 2) if rounding.is_of_the_rest => {
                Some(Effect::By(rounding.kind, Number::Const(2)))
            }
            Effect::Scale(times, by) if rounding.by.is_none_or(|named| named == by) => {
                let size = Op::Multiply.of(HEAP, Number::Const(times));
                let is_up = rounding.kind == Kind::DivideUp;
                let size = if is_up {
                    Op::Add.of(size, Number::Const(by - 1))
                } else {
                    size
                };
                Some(Effect::By(
                    Kind::Set,
                    Op::Divide.of(size, Number::Const(by)),
                ))
            }
            _ => None,
        }
    }
}
