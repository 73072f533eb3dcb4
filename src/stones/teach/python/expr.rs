//! Expressions in Python. Its `//` and `%` round as olymp's do.

use crate::ground::listed;
use crate::stones::rules::{AMOUNT, Condition, Number, Op, Var};

/// Writes expressions of the heaps, which have these names.
#[derive(Clone, Copy)]
pub struct Python<'a>(pub &'a [&'static str]);

impl Python<'_> {
    /// In brackets, unless it binds at least as tightly as `strength`.
    fn bound(self, number: &Number, strength: u8) -> String {
        number.bracketed(self.number(number), strength)
    }

    pub fn number(self, number: &Number) -> String {
        match number {
            Number::Const(value) => value.to_string(),
            Number::Var(AMOUNT) => "n".to_owned(),
            Number::Var(Var::Nth(index)) => self.0[*index].to_owned(),
            Number::Var(_) => "x".to_owned(),
            Number::Call(function, arguments) => {
                format!("{}({})", function.name(), self.list(arguments))
            }
            Number::Op(op, operands) => {
                let left = self.bound(&operands[0], op.strength() + u8::from(*op == Op::Power));
                let right = self.bound(&operands[1], op.strength() + 1);
                let sign = match op {
                    Op::Divide => "//",
                    Op::Power => "**",
                    _ => op.sign(),
                };
                format!("{left} {sign} {right}")
            }
        }
    }

    pub fn list(self, numbers: &[Number]) -> String {
        listed(numbers.iter().map(|it| self.number(it)), ", ", usize::MAX)
    }

    /// `range(…)` with both these ends.
    pub fn range(self, [least, most]: &[Number; 2]) -> String {
        let end = match most {
            Number::Const(most) => (i128::from(*most) + 1).to_string(),
            _ => format!("{} + 1", self.number(most)),
        };
        format!("range({}, {end})", self.number(least))
    }

    pub fn condition(self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], word| {
            let written = |part: &Condition| match part {
                Condition::Any(_) => format!("({})", self.condition(part)),
                _ => self.condition(part),
            };
            listed(parts.iter().map(written), word, usize::MAX)
        };
        match condition {
            Condition::Const(true) => "True".to_owned(),
            Condition::Const(false) => "False".to_owned(),
            Condition::Compare(left, relation, right) => {
                let sign = ["<", "<=", "==", "!=", ">=", ">"][*relation as usize];
                format!("{} {sign} {}", self.number(left), self.number(right))
            }
            Condition::Prime(number) => format!("is_prime({})", self.number(number)),
            Condition::Not(inner) => format!("not ({})", self.condition(inner)),
            Condition::All(parts) => joined(parts, " and "),
            Condition::Any(parts) => joined(parts, " or "),
        }
    }
}
