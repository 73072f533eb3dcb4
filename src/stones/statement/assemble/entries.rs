//! From the moves in the text's words to entries of the rule language.

use super::super::grammar::amounts::{Effect, HEAP, Place};
use super::super::grammar::moves::Move;
use super::super::grammar::size::Test;
use super::conditions::{on_move, unclear_heap};
use crate::ground::Text;
use crate::stones::rules::{
    Action, Change, Condition, Entry, Kind, Number, Op, Relation, Target, Var,
};

/// A detour is spelled out as a condition for each divisor, so there may be no more of them than
/// this.
const MAX_DIVISORS: i64 = 30;

impl Move {
    /// The divisor of a move that may not come out whole, if the text does not say how to round it.
    pub fn unrounded_divisor(&self) -> Option<i64> {
        let (Effect::Divide(by) | Effect::Share(_, _, by) | Effect::Scale(_, by)) = self.effect
        else {
            return None;
        };
        let certain = self
            .conditions
            .iter()
            .filter(|size| !size.is_future && !size.is_either);
        let mut tests = certain.flat_map(|size| &size.tests);
        (!tests.any(|test| matches!(test, Test::Multiple(of, true) if of % by == 0))).then_some(by)
    }
}

fn scaled(times: i64, by: i64) -> Number {
    Op::Divide.of(
        Op::Multiply.of(HEAP, Number::Const(times)),
        Number::Const(by),
    )
}

fn multiple_of(divisor: Number, size: Number, holds: bool) -> Condition {
    let relation = if holds {
        Relation::Equal
    } else {
        Relation::Unequal
    };
    Condition::Compare(Op::Remainder.of(size, divisor), relation, Number::Const(0))
}

/// That a move from `size` changes it by one of its divisors.
fn is_by_a_divisor(kind: Kind, size: Number) -> Condition {
    let new = Number::Var(Var::New);
    let step = if kind == Kind::Add {
        Op::Subtract.of(new, size.clone())
    } else {
        Op::Subtract.of(size.clone(), new)
    };
    multiple_of(step, size, true)
}

/// `before` is the move above it in the list, and `conditions` are those that it has besides its
/// own.
pub fn entry(
    found: &Move,
    before: Option<&Move>,
    mut conditions: Vec<Condition>,
    heaps: usize,
) -> Result<Entry, Text> {
    if found.unrounded_divisor().is_some() {
        return Err(text!(
            "the text does not say how to round a division",
            "в тексте не сказано, как округлять при делении"
        ));
    }
    let own = found.conditions.iter().map(|size| on_move(size, heaps));
    conditions.splice(..0, own.collect::<Result<Vec<_>, _>>()?);
    let (kind, amount, most) = match found.effect.clone() {
        Effect::By(_, amount) if amount.mentions(Var::Other) && heaps != 2 => {
            return Err(unclear_heap());
        }
        Effect::AtOnce(changes) if changes.len() == heaps && conditions.is_empty() => {
            return Ok(Entry {
                action: Action::All(changes),
                condition: None,
            });
        }
        Effect::AtOnce(_) => return Err(unclear_heap()),
        Effect::By(kind, amount) => (kind, amount, None),
        Effect::Between(kind, least, most) => (kind, Number::Const(least), Some(most)),
        Effect::Divide(by) => (Kind::DivideDown, Number::Const(by), None),
        // As what is left, since a bound on S can be proved only from a move that names the heap
        // once.
        Effect::Share(kind, parts, whole) => {
            let change = if kind == Kind::Add { parts } else { -parts };
            match whole + change {
                1 => (Kind::DivideDown, Number::Const(whole), None),
                left => (Kind::Set, scaled(left, whole), None),
            }
        }
        Effect::Scale(times, by) => (Kind::Set, scaled(times, by), None),
        Effect::Divisor(kind, least, most) => {
            conditions.push(is_by_a_divisor(kind, HEAP));
            (
                kind,
                Number::Const(least),
                Some(most.map_or(HEAP, Number::Const)),
            )
        }
        // One stone makes the heap even, so a divisor is always found after it.
        Effect::Detour(kind) => match before.map(|it| &it.effect) {
            Some(&Effect::Divisor(same, 2, Some(most @ 2..=MAX_DIVISORS))) if same == kind => {
                conditions.extend(
                    (2..=most).map(|divisor| multiple_of(Number::Const(divisor), HEAP, false)),
                );
                let op = if kind == Kind::Add {
                    Op::Add
                } else {
                    Op::Subtract
                };
                conditions.push(is_by_a_divisor(kind, op.of(HEAP, Number::Const(1))));
                (kind, Number::Const(3), Some(Number::Const(most + 1)))
            }
            _ => return Err(super::draft::no_such_move()),
        },
    };
    let action = match found.place.unwrap_or(Place::One(Target::Any)) {
        Place::One(Target::Nth(index)) if index >= heaps => return Err(unclear_heap()),
        Place::One(target) => Action::One(target, Change { kind, amount }, most),
        Place::Each if most.is_none() && conditions.is_empty() => {
            Action::All(vec![Change { kind, amount }; heaps])
        }
        Place::Each => return Err(unclear_heap()),
    };
    let condition = match conditions.len() {
        0 | 1 => conditions.pop(),
        _ => Some(Condition::All(conditions)),
    };
    Ok(Entry { action, condition })
}
