//! Interval arithmetic: what an expression can be when each heap is known only to lie in a span.
//! Ends saturate, since a game that passes 64 bits is an error anyway.

use crate::stones::rules::{Condition, Number, Op, Relation, Var};

/// The whole numbers from `low` to `high`, with both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

/// The spans in which an expression's names lie.
pub struct SpanScope<'a> {
    pub heaps: &'a [Span],
    pub changing: usize,
    pub new: Span,
    pub goal: Span,
}

impl Span {
    pub const ANY: Span = Span {
        low: i64::MIN,
        high: i64::MAX,
    };

    pub fn exactly(value: i64) -> Span {
        Span {
            low: value,
            high: value,
        }
    }

    pub fn hull(self, other: Span) -> Span {
        Span {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    pub fn meets(self, other: Span) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// For an operation that is monotonic in each operand.
    fn by_corners(self, other: Span, apply: impl Fn(i64, i64) -> i64) -> Span {
        let side = |left| {
            Span::exactly(apply(left, other.low)).hull(Span::exactly(apply(left, other.high)))
        };
        side(self.low).hull(side(self.high))
    }

    pub fn apply(self, op: Op, right: Span) -> Span {
        match op {
            Op::Add => Span {
                low: self.low.saturating_add(right.low),
                high: self.high.saturating_add(right.high),
            },
            Op::Subtract => Span {
                low: self.low.saturating_sub(right.high),
                high: self.high.saturating_sub(right.low),
            },
            Op::Multiply => self.by_corners(right, i64::saturating_mul),
            Op::Divide if right.low > 0 => self.by_corners(right, i64::div_euclid),
            Op::Remainder if right.low > 0 && self.low == self.high && right.low == right.high => {
                Span::exactly(self.low.rem_euclid(right.low))
            }
            Op::Remainder if right.low > 0 => Span {
                low: 0,
                high: right.high - 1,
            },
            Op::Power if right.low == right.high && (1..64).contains(&right.low) => {
                let ends = self.by_corners(right, |base, power| base.saturating_pow(power as u32));
                if self.meets(Span::exactly(0)) {
                    ends.hull(Span::exactly(0))
                } else {
                    ends
                }
            }
            _ => Span::ANY,
        }
    }
}

impl<'a> SpanScope<'a> {
    pub fn of(heaps: &'a [Span]) -> SpanScope<'a> {
        SpanScope {
            heaps,
            changing: 0,
            new: Span::ANY,
            goal: Span::ANY,
        }
    }

    pub fn span(&self, number: &Number) -> Span {
        let heaps = self.heaps.iter().copied();
        let sum = |left: Span, right| left.apply(Op::Add, right);
        let by_ends = |choose: fn(i64, i64) -> i64| {
            heaps
                .clone()
                .reduce(|left, right| left.by_corners(right, choose))
                .unwrap_or(Span::ANY)
        };
        match number {
            Number::Const(value) => Span::exactly(*value),
            Number::Op(op, operands) => self.span(&operands[0]).apply(*op, self.span(&operands[1])),
            Number::Var(Var::Nth(index)) => self.heaps[*index],
            Number::Var(Var::Heap) => self.heaps[self.changing],
            Number::Var(Var::New) => self.new,
            Number::Call(..) => Span::ANY,
            Number::Var(Var::Goal) => self.goal,
            Number::Var(Var::Min) => by_ends(i64::min),
            Number::Var(Var::Max) => by_ends(i64::max),
            Number::Var(Var::Sum) => heaps.fold(Span::exactly(0), sum),
            Number::Var(Var::Product) => heaps.fold(Span::exactly(1), |left, right| {
                left.apply(Op::Multiply, right)
            }),
            Number::Var(Var::Other) => heaps
                .enumerate()
                .filter(|&(index, _)| index != self.changing)
                .map(|(_, heap)| heap)
                .fold(Span::exactly(0), sum),
        }
    }

    /// The condition's value, if it is the same throughout the spans.
    pub fn truth(&self, condition: &Condition) -> Option<bool> {
        let joined = |parts: &[Condition], decisive: bool| {
            let mut truths = parts.iter().map(|part| self.truth(part));
            if truths.clone().any(|truth| truth == Some(decisive)) {
                return Some(decisive);
            }
            truths.all(|truth| truth.is_some()).then_some(!decisive)
        };
        match condition {
            Condition::Const(truth) => Some(*truth),
            Condition::Prime(number) => (self.span(number).high < 2).then_some(false),
            Condition::Not(inner) => self.truth(inner).map(|truth| !truth),
            Condition::All(parts) => joined(parts, false),
            Condition::Any(parts) => joined(parts, true),
            Condition::Compare(left, relation, right) => {
                let left = self.span(left);
                let right = self.span(right);
                let extremes = [
                    relation.holds(left.low, right.high),
                    relation.holds(left.high, right.low),
                ];
                let is_sure = match relation {
                    Relation::Equal | Relation::Unequal => {
                        !left.meets(right) || left.low == left.high && left == right
                    }
                    _ => extremes[0] == extremes[1],
                };
                is_sure.then_some(extremes[0])
            }
        }
    }
}
