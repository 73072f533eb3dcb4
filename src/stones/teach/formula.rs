//! Expressions of one unknown as they are written on a board: `2S + 7 ≥ 77`.

use crate::ground::{Text, listed};
use crate::stones::rules::{Condition, Number, Op, Relation};

/// A sum with its like terms gathered.
#[derive(Default)]
struct Sum {
    /// Each term's factor, and what it multiplies: the unknown, or a part that stays whole.
    terms: Vec<(i64, String)>,
    constant: i64,
}

impl Sum {
    fn whole(written: String) -> Sum {
        Sum {
            terms: vec![(1, written)],
            constant: 0,
        }
    }

    fn value(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// Adds `other`, taken so many times. A sum past 64 bits saturates, as its game is refused.
    fn plus(mut self, times: i64, other: Sum) -> Sum {
        self.constant = self
            .constant
            .saturating_add(other.constant.saturating_mul(times));
        for (factor, term) in other.terms {
            let factor = factor.saturating_mul(times);
            match self.terms.iter_mut().find(|(_, own)| *own == term) {
                Some((own, _)) => *own = own.saturating_add(factor),
                None => self.terms.push((factor, term)),
            }
        }
        self.terms.retain(|&(factor, _)| factor != 0);
        self
    }

    fn written(&self) -> String {
        let mut parts: Vec<(i64, String)> = Vec::new();
        for (factor, term) in &self.terms {
            let sign = if term.chars().count() == 1 { "" } else { "·" };
            parts.push(match factor.unsigned_abs() {
                1 => (*factor, term.clone()),
                size => (*factor, format!("{size}{sign}{term}")),
            });
        }
        if self.constant != 0 || parts.is_empty() {
            parts.push((self.constant, self.constant.unsigned_abs().to_string()));
        }
        let mut written = String::new();
        for (signed, part) in parts {
            written += match (written.is_empty(), signed < 0) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            written += &part;
        }
        written
    }

    /// As it may stand beside a sign that binds tightly.
    fn bracketed(&self) -> String {
        let written = self.written();
        let is_one_word = written.chars().count() == 1 || self.value().is_some_and(|it| it >= 0);
        if is_one_word {
            written
        } else {
            format!("({written})")
        }
    }
}

/// Writes formulas in which every name stands for the one unknown.
#[derive(Clone, Copy)]
pub struct Board {
    pub unknown: &'static str,
}

impl Board {
    fn sum(self, number: &Number) -> Sum {
        let (op, [left, right]) = match number {
            Number::Const(value) => {
                return Sum {
                    terms: Vec::new(),
                    constant: *value,
                };
            }
            Number::Var(_) => return Sum::whole(self.unknown.to_owned()),
            Number::Call(function, arguments) => {
                return Sum::whole(format!("{}({})", function.name(), self.list(arguments)));
            }
            Number::Op(op, operands) => (*op, operands.each_ref().map(|it| self.sum(it))),
        };
        match (op, left.value(), right.value()) {
            (_, Some(a), Some(b)) if let Ok(value) = op.apply(a, b) => Sum {
                terms: Vec::new(),
                constant: value,
            },
            (Op::Add, ..) => left.plus(1, right),
            (Op::Subtract, ..) => left.plus(-1, right),
            (Op::Multiply, Some(times), _) => Sum::default().plus(times, right),
            (Op::Multiply, _, Some(times)) => Sum::default().plus(times, left),
            _ => {
                let is_one_term = left.constant == 0 && matches!(left.terms[..], [(1.., _)]);
                let left = if is_one_term && op != Op::Power {
                    left.written()
                } else {
                    left.bracketed()
                };
                let right = right.bracketed();
                Sum::whole(match op {
                    Op::Divide => format!("⌊{left}/{right}⌋"),
                    Op::Remainder => format!("({left} mod {right})"),
                    Op::Power if right == "2" => format!("{left}²"),
                    Op::Power => format!("{left}^{right}"),
                    _ => format!("{left}·{right}"),
                })
            }
        }
    }

    pub fn number(self, number: &Number) -> String {
        self.sum(number).written()
    }

    fn list(self, numbers: &[Number]) -> String {
        listed(numbers.iter().map(|it| self.number(it)), ", ", usize::MAX)
    }

    /// `2S`, or `(7, 2S)`.
    pub fn position(self, heaps: &[Number]) -> String {
        match heaps {
            [only] => self.number(only),
            _ => format!("({})", self.list(heaps)),
        }
    }

    pub fn condition(self, condition: &Condition) -> Text {
        let joined = |parts: &[Condition], word: Text| {
            let written = |part: &Condition| match part {
                Condition::All(_) | Condition::Any(_) if self.chain(part).is_none() => {
                    text!("({it})", "({it})", it = self.condition(part))
                }
                _ => self.condition(part),
            };
            let link = |before, next| Text::join([before, word.clone(), next], " ");
            parts.iter().map(written).reduce(link).unwrap_or_default()
        };
        match condition {
            _ if let Some(chain) = self.chain(condition) => Text::same(chain),
            Condition::Const(true) => text!("always", "всегда"),
            Condition::Const(false) => text!("never", "никогда"),
            Condition::Compare(left, relation, right) => Text::same(format!(
                "{} {} {}",
                self.number(left),
                relation.symbol(),
                self.number(right)
            )),
            Condition::Prime(number) => {
                let it = self.number(number);
                text!("{it} is prime", "{it} простое")
            }
            Condition::Not(inner) => text!("not ({it})", "не ({it})", it = self.condition(inner)),
            Condition::All(parts) => joined(parts, text!("and", "и")),
            Condition::Any(parts) => joined(parts, text!("or", "или")),
        }
    }

    /// `15 ≤ 2S ≤ 28`, for a lower and an upper bound on one number.
    fn chain(self, condition: &Condition) -> Option<String> {
        use Relation::{AtLeast, AtMost, Greater, Less};
        let Condition::All(parts) = condition else {
            return None;
        };
        let [
            Condition::Compare(number, above @ (AtLeast | Greater), low),
            Condition::Compare(same, below @ (AtMost | Less), high),
        ] = &parts[..]
        else {
            return None;
        };
        let first = if *above == AtLeast { AtMost } else { Less };
        let [low, middle, high] = [low, number, high].map(|it| self.number(it));
        (number == same).then(|| {
            format!(
                "{low} {} {middle} {} {high}",
                first.symbol(),
                below.symbol()
            )
        })
    }
}
