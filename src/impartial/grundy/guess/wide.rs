//! A formula's value in 128 bits, since the square of a position of 10¹⁸ passes 64.

use crate::expression::{Condition, Number, Op, Var};

/// `None` if the value passes 128 bits, or there is none.
pub fn value(number: &Number, position: &[i64]) -> Option<i128> {
    match number {
        Number::Const(value) => Some((*value).into()),
        Number::Var(Var::Nth(index)) => Some(position[*index].into()),
        Number::Var(_) => None,
        Number::Call(function, arguments) => {
            let mut values = arguments.iter().map(|it| value(it, position));
            let first = values.next()??;
            if function.takes_one() {
                return function.apply_wide(first, 0).ok();
            }
            values.try_fold(first, |left, right| function.apply_wide(left, right?).ok())
        }
        Number::Op(op, operands) => {
            let left = value(&operands[0], position)?;
            let right = value(&operands[1], position)?;
            // Rounding down is Euclid's division by a positive number.
            let quotient = || {
                left.checked_mul(right.signum())?
                    .checked_div_euclid(right.checked_abs()?)
            };
            match op {
                Op::Add => left.checked_add(right),
                Op::Subtract => left.checked_sub(right),
                Op::Multiply => left.checked_mul(right),
                Op::Divide => quotient(),
                Op::Remainder => left.checked_sub(quotient()?.checked_mul(right)?),
                Op::Power => left.checked_pow(right.try_into().ok()?),
            }
        }
    }
}

pub fn holds(condition: &Condition, position: &[i64]) -> Option<bool> {
    let each = |parts: &[Condition]| {
        parts
            .iter()
            .map(|it| holds(it, position))
            .collect::<Option<Vec<_>>>()
    };
    Some(match condition {
        Condition::Const(truth) => *truth,
        Condition::Compare(left, relation, right) => relation.holds(
            value(left, position)?.cmp(&value(right, position)?) as i64,
            0,
        ),
        Condition::Prime(number) => {
            primal_check::miller_rabin(value(number, position)?.max(0).try_into().ok()?)
        }
        Condition::Not(inner) => !holds(inner, position)?,
        Condition::All(parts) => !each(parts)?.contains(&false),
        Condition::Any(parts) => each(parts)?.contains(&true),
    })
}
