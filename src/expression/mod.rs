//! Whole-number expressions and conditions: their exact values, their notation and their parser.
//!
//! The exam's games and the rules of impartial games are both written in them.

mod function;
mod notation;
pub mod parse;

pub use function::Function;
pub use notation::Notation;

/// Why a computation stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Overflow,
    DivisionByZero,
    NegativePower,
    NegativeRoot,
    StepNotPositive,
    UnknownGoal,
    OverBudget,
    Cancelled,
}

/// A name in an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    /// A heap, `a` to `d`; in a start, S or K; in an impartial game, one of the rule's own names.
    Nth(usize),
    Sum,
    Product,
    Min,
    Max,
    /// The heap that the move changes.
    Heap,
    Other,
    New,
    /// `X`: the number that ends the game, when that is what a task asks for.
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

/// An expression whose value is a whole number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    Const(i64),
    Var(Var),
    Op(Op, Box<[Number; 2]>),
    Call(Function, Vec<Number>),
}

/// An expression that holds or does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Const(bool),
    Compare(Number, Relation, Number),
    Prime(Number),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

/// What the names stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub heaps: &'a [i64],
    pub changing: usize,
    /// A fault here counts only if it is read, so that `/other if other>0` is safe.
    pub new: Result<i64, Fault>,
}

impl<'a> Scope<'a> {
    pub fn of(heaps: &'a [i64]) -> Scope<'a> {
        Scope {
            heaps,
            changing: 0,
            new: Ok(0),
        }
    }

    #[inline(always)]
    fn sum(&self) -> Result<i64, Fault> {
        self.heaps
            .iter()
            .try_fold(0, |sum, &heap| Op::Add.apply(sum, heap))
    }

    fn get(&self, var: Var) -> Result<i64, Fault> {
        let mut heaps = self.heaps.iter().copied();
        match var {
            Var::Nth(index) => Ok(self.heaps[index]),
            Var::Sum => self.sum(),
            Var::Product => heaps.try_fold(1, |product, heap| Op::Multiply.apply(product, heap)),
            Var::Min => Ok(heaps.fold(i64::MAX, i64::min)),
            Var::Max => Ok(heaps.fold(i64::MIN, i64::max)),
            Var::Heap => Ok(self.heaps[self.changing]),
            Var::Other => Op::Subtract.apply(self.sum()?, self.heaps[self.changing]),
            Var::New => self.new,
            Var::Goal => Err(Fault::UnknownGoal),
        }
    }
}

impl Op {
    /// Division rounds down, as in Python, and the remainder agrees with it.
    #[inline(always)]
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Fault> {
        let result = match self {
            Op::Add => left.checked_add(right),
            Op::Subtract => left.checked_sub(right),
            Op::Multiply => left.checked_mul(right),
            Op::Divide | Op::Remainder if right == 0 => return Err(Fault::DivisionByZero),
            Op::Divide => left
                .checked_div_euclid(right)
                .map(|q| q - i64::from(right < 0 && left % right != 0)),
            Op::Remainder => left
                .checked_rem_euclid(right)
                .map(|r| if right < 0 && r != 0 { r + right } else { r }),
            Op::Power if right < 0 => return Err(Fault::NegativePower),
            Op::Power => u32::try_from(right)
                .ok()
                .and_then(|power| left.checked_pow(power)),
        };
        result.ok_or(Fault::Overflow)
    }

    pub fn of(self, left: Number, right: Number) -> Number {
        Number::Op(self, Box::new([left, right]))
    }
}

impl Relation {
    #[inline(always)]
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
            Relation::AtLeast => left >= right,
            Relation::Greater => left > right,
        }
    }

    pub fn negated(self) -> Relation {
        match self {
            Relation::Less => Relation::AtLeast,
            Relation::AtMost => Relation::Greater,
            Relation::Equal => Relation::Unequal,
            Relation::Unequal => Relation::Equal,
            Relation::AtLeast => Relation::Less,
            Relation::Greater => Relation::AtMost,
        }
    }
}

impl Number {
    /// Most rules hold nothing but constants, names and the sum, so those take no call.
    #[inline(always)]
    pub fn value(&self, scope: &Scope) -> Result<i64, Fault> {
        match self {
            Number::Const(value) => Ok(*value),
            Number::Var(Var::Nth(index)) => Ok(scope.heaps[*index]),
            Number::Var(Var::Sum) => scope.sum(),
            _ => self.computed(scope),
        }
    }

    fn computed(&self, scope: &Scope) -> Result<i64, Fault> {
        match self {
            Number::Const(value) => Ok(*value),
            Number::Var(var) => scope.get(*var),
            Number::Op(op, operands) => {
                op.apply(operands[0].value(scope)?, operands[1].value(scope)?)
            }
            Number::Call(function, arguments) => {
                let mut value = arguments[0].value(scope)?;
                for argument in &arguments[1..] {
                    value = function.apply(value, argument.value(scope)?)?;
                }
                if function.takes_one() {
                    function.apply(value, 0)
                } else {
                    Ok(value)
                }
            }
        }
    }

    pub fn mentions(&self, wanted: Var) -> bool {
        match self {
            Number::Const(_) => false,
            Number::Var(var) => *var == wanted,
            Number::Op(_, operands) => operands.iter().any(|operand| operand.mentions(wanted)),
            Number::Call(_, arguments) => arguments.iter().any(|it| it.mentions(wanted)),
        }
    }

    /// The same, with a value in place of a name.
    pub fn with(&self, name: Var, value: i64) -> Number {
        self.replaced(&|var| (var == name).then_some(Number::Const(value)))
    }

    /// The same, with an expression in place of each name that `meaning` has one for.
    pub fn replaced(&self, meaning: &impl Fn(Var) -> Option<Number>) -> Number {
        match self {
            Number::Const(_) => self.clone(),
            Number::Var(var) => meaning(*var).unwrap_or(Number::Var(*var)),
            Number::Op(op, operands) => {
                op.of(operands[0].replaced(meaning), operands[1].replaced(meaning))
            }
            Number::Call(function, arguments) => Number::Call(
                *function,
                arguments.iter().map(|it| it.replaced(meaning)).collect(),
            ),
        }
    }
}

impl Condition {
    pub fn mentions(&self, wanted: Var) -> bool {
        match self {
            Condition::Const(_) => false,
            Condition::Compare(left, _, right) => left.mentions(wanted) || right.mentions(wanted),
            Condition::Prime(number) => number.mentions(wanted),
            Condition::Not(inner) => inner.mentions(wanted),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().any(|part| part.mentions(wanted))
            }
        }
    }

    /// The same, with a value in place of a name.
    pub fn with(&self, name: Var, value: i64) -> Condition {
        self.with_sides(&|side, _| side.with(name, value))
    }

    /// The same, with each number changed. `change` also gets the number that it is compared with.
    pub fn with_sides(&self, change: &impl Fn(&Number, &Number) -> Number) -> Condition {
        let each = |parts: &[Condition]| parts.iter().map(|it| it.with_sides(change)).collect();
        match self {
            Condition::Const(_) => self.clone(),
            Condition::Compare(left, relation, right) => {
                Condition::Compare(change(left, right), *relation, change(right, left))
            }
            Condition::Prime(number) => Condition::Prime(change(number, number)),
            Condition::Not(inner) => Condition::Not(Box::new(inner.with_sides(change))),
            Condition::All(parts) => Condition::All(each(parts)),
            Condition::Any(parts) => Condition::Any(each(parts)),
        }
    }

    /// The condition that every part holds.
    pub fn all(mut parts: Vec<Condition>) -> Condition {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Condition::All(parts)
        }
    }

    /// The condition that at least one part holds.
    pub fn any(mut parts: Vec<Condition>) -> Condition {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Condition::Any(parts)
        }
    }

    /// The opposite condition, with `not` only where nothing plainer says it.
    pub fn negated(&self) -> Condition {
        let each = |parts: &[Condition]| parts.iter().map(Condition::negated).collect();
        match self {
            Condition::Const(truth) => Condition::Const(!truth),
            Condition::Compare(left, relation, right) => {
                Condition::Compare(left.clone(), relation.negated(), right.clone())
            }
            Condition::Prime(_) => Condition::Not(Box::new(self.clone())),
            Condition::Not(inner) => (**inner).clone(),
            Condition::All(parts) => Condition::Any(each(parts)),
            Condition::Any(parts) => Condition::All(each(parts)),
        }
    }

    #[inline(always)]
    pub fn holds(&self, scope: &Scope) -> Result<bool, Fault> {
        match self {
            Condition::Compare(left, relation, right) => {
                Ok(relation.holds(left.value(scope)?, right.value(scope)?))
            }
            _ => self.decided(scope),
        }
    }

    fn decided(&self, scope: &Scope) -> Result<bool, Fault> {
        let first_that_is = |parts: &[Condition], decisive: bool| {
            let mut truths = parts.iter().map(|part| part.holds(scope));
            truths
                .find(|&truth| truth != Ok(!decisive))
                .unwrap_or(Ok(!decisive))
        };
        match self {
            Condition::Const(truth) => Ok(*truth),
            Condition::Compare(..) => self.holds(scope),
            Condition::Prime(number) => {
                Ok(u64::try_from(number.value(scope)?).is_ok_and(primal_check::miller_rabin))
            }
            Condition::Not(inner) => Ok(!inner.holds(scope)?),
            Condition::All(parts) => first_that_is(parts, false),
            Condition::Any(parts) => first_that_is(parts, true),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_down_as_in_python() {
        for (left, right, quotient, remainder) in [
            (7, 2, 3, 1),
            (-7, 2, -4, 1),
            (7, -2, -4, -1),
            (-7, -2, 3, -1),
            (6, -2, -3, 0),
        ] {
            assert_eq!(Op::Divide.apply(left, right), Ok(quotient));
            assert_eq!(Op::Remainder.apply(left, right), Ok(remainder));
        }
        assert_eq!(Op::Divide.apply(i64::MIN, -1), Err(Fault::Overflow));
    }
}
