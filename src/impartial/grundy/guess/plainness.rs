//! Of two formulas that are both right, which a person would sooner read.

use crate::expression::{Condition, Function, Number, Op, Relation};

/// About how many characters a number takes, with more for what is hard to see through.
pub fn obscurity_of_number(number: &Number) -> usize {
    match number {
        Number::Const(0) => 0,
        Number::Const(value) => value.to_string().len(),
        Number::Var(_) => 1,
        Number::Op(op, operands) => {
            let own = match (op, &operands[0]) {
                (Op::Remainder, Number::Op(Op::Remainder, _)) => 16,
                (Op::Power, _) => 6,
                (_, Number::Op(..) | Number::Call(..)) => 3,
                _ => 1,
            };
            own + operands.iter().map(obscurity_of_number).sum::<usize>()
        }
        Number::Call(function, arguments) => {
            let own = match function {
                Function::Twos | Function::Ones | Function::Xor => 9,
                Function::Abs => 4,
                _ => 8,
            };
            own + arguments.iter().map(obscurity_of_number).sum::<usize>()
        }
    }
}

/// The same for a condition.
pub fn obscurity(condition: &Condition) -> usize {
    match condition {
        Condition::Const(_) => 0,
        Condition::Compare(left, _, right) => {
            obscurity_of_number(left) + 1 + obscurity_of_number(right)
        }
        Condition::Prime(number) => 6 + obscurity_of_number(number),
        Condition::Not(inner) => 2 + obscurity(inner),
        Condition::All(parts) | Condition::Any(parts) => {
            parts.iter().map(|it| 1 + obscurity(it)).sum()
        }
    }
}

/// The condition with one of its inequalities as an equation, in each way that might say the same.
pub fn tightenings(condition: &Condition) -> Vec<Condition> {
    let each = |parts: &[Condition], join: fn(Vec<Condition>) -> Condition| {
        let with = |at: usize, part| join([&parts[..at], &[part], &parts[at + 1..]].concat());
        (0..parts.len())
            .flat_map(|at| {
                tightenings(&parts[at])
                    .into_iter()
                    .map(move |part| with(at, part))
            })
            .collect()
    };
    match condition {
        Condition::Compare(left, relation, right) => {
            let right = match relation {
                Relation::AtMost | Relation::AtLeast => right.clone(),
                Relation::Less if let Number::Const(bound) = right => Number::Const(bound - 1),
                _ => return Vec::new(),
            };
            vec![Condition::Compare(left.clone(), Relation::Equal, right)]
        }
        Condition::All(parts) => each(parts, Condition::All),
        Condition::Any(parts) => each(parts, Condition::Any),
        _ => Vec::new(),
    }
}

/// `number + shift`, written as one would by hand.
pub fn shifted(number: Number, shift: i64) -> Number {
    match (&number, shift) {
        (Number::Op(op @ (Op::Add | Op::Subtract), operands), _)
            if let [rest, Number::Const(own)] = &**operands =>
        {
            shifted(
                rest.clone(),
                if *op == Op::Add {
                    shift + own
                } else {
                    shift - own
                },
            )
        }
        (_, 0) => number,
        (_, 1..) => Op::Add.of(number, Number::Const(shift)),
        _ => Op::Subtract.of(number, Number::Const(-shift)),
    }
}
