//! Expressions written as the parser takes them.

use std::fmt::{Display, Formatter, Result};

use super::{Condition, Number, Op, Relation, Var};
use crate::ground::listed;

impl Op {
    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "%", "^"][self as usize]
    }

    /// How tightly the operation binds.
    pub fn strength(self) -> u8 {
        [1, 1, 2, 2, 2, 3][self as usize]
    }
}

impl Relation {
    /// The sign as it is written in mathematics.
    pub fn symbol(self) -> &'static str {
        ["<", "≤", "=", "≠", "≥", ">"][self as usize]
    }
}

impl Var {
    pub fn name(self) -> &'static str {
        match self {
            Var::Nth(index) => ["a", "b", "c", "d"][index],
            Var::Sum => "sum",
            Var::Product => "product",
            Var::Min => "min",
            Var::Max => "max",
            Var::Heap => "heap",
            Var::Other => "other",
            Var::New => "new",
            Var::Goal => "X",
        }
    }
}

/// How names and signs are spelt.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    names: &'a [&'a str],
    unequal: &'static str,
}

impl<'a> Notation<'a> {
    /// For the flags of an exam game. A shell would take `!` for its own, so `<>` stands for `!=`.
    pub const HEAPS: Notation<'static> = Notation {
        names: &["a", "b", "c", "d"],
        unequal: "<>",
    };

    pub fn with_names(names: &'a [&'a str]) -> Notation<'a> {
        Notation {
            names,
            unequal: "!=",
        }
    }

    /// In brackets, unless it binds at least as tightly as `strength`.
    pub fn bound(self, number: &Number, strength: u8) -> String {
        number.bracketed(self.number(number), strength)
    }

    pub fn number(self, number: &Number) -> String {
        match number {
            Number::Const(value) => value.to_string(),
            Number::Var(Var::Nth(index)) => self.names[*index].to_owned(),
            Number::Var(var) => var.name().to_owned(),
            Number::Call(function, arguments) => {
                let arguments = listed(arguments.iter().map(|it| self.number(it)), ",", usize::MAX);
                format!("{}({arguments})", function.name())
            }
            Number::Op(op, operands) => {
                let left = self.bound(&operands[0], op.strength() + u8::from(*op == Op::Power));
                format!(
                    "{left}{}{}",
                    op.sign(),
                    self.bound(&operands[1], op.strength() + 1)
                )
            }
        }
    }

    pub fn condition(self, condition: &Condition) -> String {
        let joined = |parts: &[Condition], word| {
            let shown = |part: &Condition| match part {
                Condition::All(_) | Condition::Any(_) => format!("({})", self.condition(part)),
                _ => self.condition(part),
            };
            listed(parts.iter().map(shown), word, usize::MAX)
        };
        match condition {
            Condition::Const(truth) => truth.to_string(),
            Condition::Compare(left, relation, right) => {
                let sign = ["<", "<=", "==", self.unequal, ">=", ">"][*relation as usize];
                format!("{}{sign}{}", self.number(left), self.number(right))
            }
            Condition::Prime(number) => format!("prime({})", self.number(number)),
            Condition::Not(inner) => format!("not ({})", self.condition(inner)),
            Condition::All(parts) => joined(parts, " and "),
            Condition::Any(parts) => joined(parts, " or "),
        }
    }
}

impl Number {
    /// Its `written` form, in brackets unless it binds at least as tightly as `strength`.
    pub fn bracketed(&self, written: String, strength: u8) -> String {
        match self {
            Number::Op(op, _) if op.strength() < strength => format!("({written})"),
            Number::Const(..0) if strength > 1 => format!("({written})"),
            _ => written,
        }
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&Notation::HEAPS.number(self))
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&Notation::HEAPS.condition(self))
    }
}
