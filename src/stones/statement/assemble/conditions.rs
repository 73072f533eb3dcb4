//! From a condition in the text's words to one of the rule language.

use super::super::grammar::size::{Size, Subject, Test};
use crate::ground::Text;
use crate::stones::rules::{Condition, Number, Op, Relation, Var};

pub fn unclear_heap() -> Text {
    text!(
        "it is not clear which heap a rule is about",
        "неясно, о какой куче говорится в правиле"
    )
}

/// A condition on the heaps as they stand.
pub fn on_position(size: &Size, heaps: usize) -> Result<Condition, Text> {
    let nth = |index| Number::Var(Var::Nth(index));
    let tests: Vec<_> = size.tests.iter().map(|test| test.inclusive()).collect();
    let var = match (size.subject, tests.as_slice()) {
        (Subject::Distance, _) => {
            let ([Test::Compare(relation, bound)], 2) = (size.tests.as_slice(), heaps) else {
                return Err(unclear_heap());
            };
            let [x, y] = [0, 1].map(|axis| Op::Power.of(nth(axis), Number::Const(2)));
            return Ok(Condition::Compare(
                Op::Add.of(x, y),
                *relation,
                Number::Const(bound * bound),
            ));
        }
        (Subject::Gap, _) if heaps != 2 => return Err(unclear_heap()),
        (Subject::Gap, [Test::Compare(Relation::Equal, 0)]) => {
            return Ok(Condition::Compare(nth(0), Relation::Equal, nth(1)));
        }
        (Subject::Gap, _) => {
            return Ok(
                size.condition(&Op::Subtract.of(Number::Var(Var::Max), Number::Var(Var::Min)))
            );
        }
        (Subject::Product, _) => Var::Product,
        (Subject::Nth(index), _) if index >= heaps => return Err(unclear_heap()),
        _ if heaps == 1 => Var::Sum,
        (Subject::Total, _) => Var::Sum,
        (Subject::Nth(index), _) => Var::Nth(index),
        (Subject::Larger, _)
        | (Subject::AnyHeap, [Test::Compare(Relation::AtLeast, _)])
        | (Subject::EachHeap, [Test::Compare(Relation::AtMost, _)]) => Var::Max,
        (Subject::Smaller, _)
        | (Subject::AnyHeap, [Test::Compare(Relation::AtMost, _)])
        | (Subject::EachHeap, [Test::Compare(Relation::AtLeast, _)]) => Var::Min,
        (Subject::AnyHeap, _) => {
            return Ok(Condition::Any(
                (0..heaps)
                    .map(|index| size.condition(&nth(index)))
                    .collect(),
            ));
        }
        (Subject::EachHeap, _) => {
            return Ok(Condition::All(
                (0..heaps)
                    .map(|index| size.condition(&nth(index)))
                    .collect(),
            ));
        }
        (Subject::Unsaid | Subject::Both, _) => return Err(unclear_heap()),
    };
    Ok(size.condition(&Number::Var(var)))
}

/// A condition on a move: on the heap that it changes, before or after.
pub fn on_move(size: &Size, heaps: usize) -> Result<Condition, Text> {
    let own = Number::Var(if size.is_future { Var::New } else { Var::Heap });
    match size.subject {
        _ if size.tests.iter().any(|test| matches!(test, Test::Goal(..))) => Err(text!(
            "a move's condition has a letter in place of a number",
            "в условии хода вместо числа стоит буква"
        )),
        _ if heaps == 1 => Ok(size.condition(&own)),
        Subject::Unsaid => Ok(size.condition(&own)),
        Subject::Total if size.is_future => {
            Ok(size.condition(&Op::Add.of(own, Number::Var(Var::Other))))
        }
        _ if size.is_future => Err(unclear_heap()),
        _ => on_position(size, heaps),
    }
}

/// Whether some size meets both conditions. Only comparisons can be told apart.
pub fn may_both_hold(one: &Size, other: &Size) -> bool {
    let comparisons = |size: &Size| -> Option<Vec<(Relation, i64)>> {
        let compared = |test: &Test| {
            if let Test::Compare(relation, bound) = *test {
                Some((relation, bound))
            } else {
                None
            }
        };
        size.tests.iter().map(compared).collect()
    };
    let (Some(first), Some(second)) = (comparisons(one), comparisons(other)) else {
        return true;
    };
    let holds = |tests: &[(Relation, i64)], is_either: bool, size: i64| {
        let passed = tests
            .iter()
            .filter(|(relation, bound)| relation.holds(size, *bound))
            .count();
        passed == tests.len() || is_either && passed > 0
    };
    let mut near_the_bounds = first
        .iter()
        .chain(&second)
        .flat_map(|(_, bound)| bound - 1..=bound + 1);
    one.subject != other.subject
        || near_the_bounds
            .any(|size| holds(&first, one.is_either, size) && holds(&second, other.is_either, size))
}
