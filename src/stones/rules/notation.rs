//! Rules written as the flags take them.

use std::fmt::{Display, Formatter, Result};

use super::{Action, Change, Condition, Entry, Function, Kind, Number, Op, Relation, Target, Var};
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

impl Function {
    pub fn name(self) -> &'static str {
        ["min", "max"][self as usize]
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

impl Number {
    /// In brackets, unless it binds at least as tightly as `strength`.
    fn bound(&self, strength: u8) -> String {
        match self {
            Number::Op(op, _) if op.strength() < strength => format!("({self})"),
            Number::Const(value) if *value < 0 && strength > 1 => format!("({self})"),
            _ => self.to_string(),
        }
    }

    /// As a heap of `--heaps`, whose names are S and K.
    pub fn as_start(&self) -> String {
        self.to_string().replace('a', "S").replace('b', "K")
    }

    /// As it may stand after a change's sign.
    pub fn as_amount(&self) -> String {
        self.bound(Op::Power.strength())
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Number::Const(value) => write!(f, "{value}"),
            Number::Var(var) => f.write_str(var.name()),
            Number::Call(function, arguments) => {
                write!(
                    f,
                    "{}({})",
                    function.name(),
                    listed(arguments, ",", usize::MAX)
                )
            }
            Number::Op(op, operands) => {
                let left = operands[0].bound(op.strength() + u8::from(*op == Op::Power));
                write!(
                    f,
                    "{left}{}{}",
                    op.sign(),
                    operands[1].bound(op.strength() + 1)
                )
            }
        }
    }
}

impl Display for Relation {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(["<", "<=", "==", "<>", ">=", ">"][*self as usize])
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let joined = |parts: &[Condition], word| {
            let shown = |part: &Condition| match part {
                Condition::All(_) | Condition::Any(_) => format!("({part})"),
                _ => part.to_string(),
            };
            parts.iter().map(shown).collect::<Vec<_>>().join(word)
        };
        match self {
            Condition::Const(truth) => write!(f, "{truth}"),
            Condition::Compare(left, relation, right) => write!(f, "{left}{relation}{right}"),
            Condition::Prime(number) => write!(f, "prime({number})"),
            Condition::Not(inner) => write!(f, "not ({inner})"),
            Condition::All(parts) => f.write_str(&joined(parts, " and ")),
            Condition::Any(parts) => f.write_str(&joined(parts, " or ")),
        }
    }
}

impl Change {
    fn written(&self, most: Option<&Number>) -> String {
        let (sign, rounding) = match self.kind {
            Kind::Add => ("+", ""),
            Kind::Take => ("-", ""),
            Kind::Multiply => ("*", ""),
            Kind::DivideDown => ("/", ""),
            Kind::DivideUp => ("/", " up"),
            Kind::DivideExactly => ("/", " exact"),
            Kind::Set => ("=", ""),
        };
        let amount = if self.kind == Kind::Set {
            self.amount.to_string()
        } else {
            self.amount.as_amount()
        };
        format!(
            "{sign}{amount}{}{rounding}",
            most.map(|most| format!("..{most}")).unwrap_or_default()
        )
    }
}

impl Display for Entry {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match &self.action {
            Action::One(target, change, most) => {
                match target {
                    Target::Any => {}
                    Target::Nth(index) => write!(f, "{}:", index + 1)?,
                    Target::Smaller => f.write_str("smaller:")?,
                    Target::Larger => f.write_str("larger:")?,
                }
                f.write_str(&change.written(most.as_ref()))?;
            }
            Action::All(changes) => {
                let changes: Vec<_> = changes.iter().map(|change| change.written(None)).collect();
                write!(f, "({})", changes.join(","))?;
            }
        }
        if let Some(condition) = &self.condition {
            write!(f, " if {condition}")?;
        }
        Ok(())
    }
}
