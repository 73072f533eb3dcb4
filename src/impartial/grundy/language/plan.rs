//! Plans a move once, so that making it a million times is quick.
//!
//! In most moves every number of the result is `offset + slope·k` in the last loop's name k. The
//! results then lie on a straight line, which the solver walks through its table with one stride.

use super::{Loop, Move, Set};
use crate::expression::{Condition, Number, Op, Relation, Scope, Var};

/// A constant set with up to this many members is spelt out, as a move for each.
const SHORT_RANGE: i64 = 3;
const SHORT_LIST: usize = 16;
/// A move is spelt out into no more copies than this.
const MAX_COPIES: usize = 256;

/// How to make one move.
pub struct Plan {
    /// The loops that are gone through value by value.
    pub loops: Vec<Loop>,
    pub body: Body,
}

pub enum Body {
    /// One result, if the condition holds.
    Single {
        numbers: Vec<Number>,
        condition: Option<Condition>,
    },
    /// A result for each member of a set that the guards let through.
    Straight {
        set: Set,
        guards: Vec<Guard>,
        numbers: Vec<Linear>,
    },
}

/// `offset + slope·k`, where neither part depends on k.
pub struct Linear {
    pub offset: Number,
    pub slope: Number,
}

/// One part of a condition on a straight move.
pub enum Guard {
    /// It holds for all k or for none.
    Fixed(Condition),
    /// It holds where this is not below zero.
    AtLeastZero(Linear),
}

/// `left op right`, worked out as far as its constants allow.
fn folded(op: Op, left: Number, right: Number) -> Number {
    use Number::Const;
    match (op, left, right) {
        (_, Const(a), Const(b)) if let Ok(value) = op.apply(a, b) => Const(value),
        (Op::Add | Op::Subtract, kept, Const(0)) | (Op::Add, Const(0), kept) => kept,
        (Op::Multiply, kept, Const(1)) | (Op::Multiply, Const(1), kept) => kept,
        (Op::Multiply, Number::Var(_), Const(0)) | (Op::Multiply, Const(0), Number::Var(_)) => {
            Const(0)
        }
        (op, left, right) => op.of(left, right),
    }
}

fn simplified(number: &Number) -> Number {
    match number {
        Number::Op(op, operands) => folded(*op, simplified(&operands[0]), simplified(&operands[1])),
        Number::Call(function, arguments) => {
            Number::Call(*function, arguments.iter().map(simplified).collect())
        }
        _ => number.clone(),
    }
}

fn largest_constant(number: &Number) -> u64 {
    match number {
        Number::Const(value) => value.unsigned_abs(),
        Number::Var(_) => 0,
        Number::Op(_, operands) => {
            largest_constant(&operands[0]).max(largest_constant(&operands[1]))
        }
        Number::Call(_, arguments) => arguments.iter().map(largest_constant).max().unwrap_or(0),
    }
}

impl Set {
    fn numbers(&self) -> &[Number] {
        match self {
            Set::Range(ends) => ends,
            Set::List(members) => members,
            Set::Divisors(number) => std::slice::from_ref(number),
        }
    }

    fn changed(&self, change: impl Fn(&Number) -> Number) -> Set {
        match self {
            Set::Range(ends) => Set::Range(ends.each_ref().map(change)),
            Set::List(members) => Set::List(members.iter().map(change).collect()),
            Set::Divisors(number) => Set::Divisors(change(number)),
        }
    }

    /// The members, if they are constant and few.
    fn few_members(&self) -> Option<Vec<i64>> {
        let constant = |number: &Number| {
            matches!(number, Number::Const(_)).then(|| number.value(&Scope::of(&[])).ok())?
        };
        let constants: Vec<i64> = self.numbers().iter().map(constant).collect::<Option<_>>()?;
        match (self, &constants[..]) {
            (Set::List(_), _) if constants.len() <= SHORT_LIST => Some(constants),
            (Set::Range(_), &[first, last, 1]) if last.saturating_sub(first) < SHORT_RANGE => {
                Some((first..=last).collect())
            }
            _ => None,
        }
    }
}

impl Move {
    fn changed(&self, change: &impl Fn(&Number) -> Number) -> Move {
        Move {
            numbers: self.numbers.iter().map(change).collect(),
            loops: self
                .loops
                .iter()
                .map(|it| Loop {
                    name: it.name,
                    set: it.set.changed(change),
                })
                .collect(),
            condition: self
                .condition
                .as_ref()
                .map(|it| it.with_sides(&|side, _| change(side))),
        }
    }

    /// The same moves, with each short constant loop spelt out.
    pub fn unrolled(&self) -> Vec<Move> {
        let mut copies = vec![self.changed(&simplified)];
        for Loop { name, set } in copies[0].loops.clone() {
            let Some(members) = set
                .few_members()
                .filter(|it| it.len() * copies.len() <= MAX_COPIES)
            else {
                continue;
            };
            let with = |copy: &Move, value| {
                let mut copy =
                    copy.changed(&|number| simplified(&number.with(Var::Nth(name), value)));
                copy.loops.retain(|it| it.name != name);
                copy
            };
            copies = copies
                .iter()
                .flat_map(|copy| members.iter().map(|&value| with(copy, value)))
                .collect();
        }
        copies
    }

    /// Whether the result is always the position itself, which has this many numbers.
    pub fn changes_nothing(&self, width: usize) -> bool {
        self.numbers
            .iter()
            .cloned()
            .eq((0..width).map(|index| Number::Var(Var::Nth(index))))
    }

    pub fn largest_constant(&self) -> u64 {
        let largest = std::cell::Cell::new(0);
        self.changed(&|number| {
            largest.set(largest.get().max(largest_constant(number)));
            number.clone()
        });
        largest.get()
    }
}

impl Linear {
    /// `None` if the number is not linear in `k`.
    fn of(number: &Number, k: Var) -> Option<Linear> {
        let (op, left, right) = match number {
            _ if !number.mentions(k) => {
                return Some(Linear {
                    offset: number.clone(),
                    slope: Number::Const(0),
                });
            }
            Number::Var(_) => {
                return Some(Linear {
                    offset: Number::Const(0),
                    slope: Number::Const(1),
                });
            }
            Number::Op(op, operands) => (*op, &operands[0], &operands[1]),
            _ => return None,
        };
        let times = |linear: Linear, factor: &Number| Linear {
            offset: folded(Op::Multiply, linear.offset, factor.clone()),
            slope: folded(Op::Multiply, linear.slope, factor.clone()),
        };
        match op {
            Op::Add | Op::Subtract => {
                let left = Linear::of(left, k)?;
                let right = Linear::of(right, k)?;
                Some(Linear {
                    offset: folded(op, left.offset, right.offset),
                    slope: folded(op, left.slope, right.slope),
                })
            }
            Op::Multiply if !right.mentions(k) => Some(times(Linear::of(left, k)?, right)),
            Op::Multiply if !left.mentions(k) => Some(times(Linear::of(right, k)?, left)),
            _ => None,
        }
    }
}

/// A condition as guards, in its own order; `None` if it does not leave k in one stretch.
fn guards(condition: &Condition, k: Var) -> Option<Vec<Guard>> {
    let exceeds = |large: &Number, small: &Number, by| {
        let excess = Op::Subtract.of(
            Op::Subtract.of(large.clone(), small.clone()),
            Number::Const(by),
        );
        Linear::of(&excess, k).map(Guard::AtLeastZero)
    };
    Some(match condition {
        _ if !condition.mentions(k) => vec![Guard::Fixed(condition.clone())],
        Condition::All(parts) => {
            let each: Option<Vec<_>> = parts.iter().map(|part| guards(part, k)).collect();
            each?.into_iter().flatten().collect()
        }
        Condition::Compare(left, relation, right) => match relation {
            Relation::Less => vec![exceeds(right, left, 1)?],
            Relation::AtMost => vec![exceeds(right, left, 0)?],
            Relation::Equal => vec![exceeds(right, left, 0)?, exceeds(left, right, 0)?],
            Relation::AtLeast => vec![exceeds(left, right, 0)?],
            Relation::Greater => vec![exceeds(left, right, 1)?],
            Relation::Unequal => return None,
        },
        _ => return None,
    })
}

impl Plan {
    pub fn of(made: Move) -> Plan {
        Plan::straight(&made).unwrap_or(Plan {
            loops: made.loops,
            body: Body::Single {
                numbers: made.numbers,
                condition: made.condition,
            },
        })
    }

    fn straight(made: &Move) -> Option<Plan> {
        let (last, others) = made.loops.split_last()?;
        let k = Var::Nth(last.name);
        let body = Body::Straight {
            set: last.set.clone(),
            guards: made
                .condition
                .as_ref()
                .map_or(Some(Vec::new()), |it| guards(it, k))?,
            numbers: made
                .numbers
                .iter()
                .map(|it| Linear::of(it, k))
                .collect::<Option<_>>()?,
        };
        Some(Plan {
            loops: others.to_vec(),
            body,
        })
    }
}
