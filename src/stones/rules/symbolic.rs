//! The moves as formulas: what they make of heaps that are expressions, such as (7, S).

use super::{
    Action, Change, Condition, Function, Kind, MAX_HEAPS, Number, Op, Relation, Rules, Target, Var,
};

/// Stands for the amount of a move that has a range of them.
pub const AMOUNT: Var = Var::Nth(MAX_HEAPS);

/// One item of the list of moves, made on one heap or on all at once.
#[derive(Clone)]
pub struct Transition {
    pub entry: usize,
    pub heaps: Vec<Number>,
    /// What the move itself asks for. It must also change the position, and leave legal heaps.
    pub provisos: Vec<Condition>,
    /// The least and the greatest [`AMOUNT`], if the move has a range.
    pub amounts: Option<[Number; 2]>,
    /// What is done, if it is done to one heap.
    pub change: Option<Change>,
}

/// What the names of the rules stand for.
#[derive(Clone, Copy)]
struct Meanings<'a> {
    heaps: &'a [Number],
    changing: usize,
    new: Option<&'a Number>,
}

impl Meanings<'_> {
    fn of(&self, var: Var) -> Option<Number> {
        let all = self.heaps.iter().cloned();
        let add = |left, right| Op::Add.of(left, right);
        let extreme = |function| match self.heaps {
            [only] => only.clone(),
            heaps => Number::Call(function, heaps.to_vec()),
        };
        match var {
            Var::Nth(index) => self.heaps.get(index).cloned(),
            Var::Sum => all.reduce(add),
            Var::Product => all.reduce(|left, right| Op::Multiply.of(left, right)),
            Var::Min => Some(extreme(Function::Min)),
            Var::Max => Some(extreme(Function::Max)),
            Var::Heap => Some(self.heaps[self.changing].clone()),
            Var::Other => Some(self.others().reduce(add).unwrap_or(Number::Const(0))),
            Var::New => self.new.cloned(),
            Var::Goal => None,
        }
    }

    fn others(&self) -> impl Iterator<Item = Number> {
        let indices = (0..self.heaps.len()).filter(|&index| index != self.changing);
        indices.map(|index| self.heaps[index].clone())
    }

    fn number(&self, number: &Number) -> Number {
        number.replaced(&|var| self.of(var))
    }

    fn condition(&self, condition: &Condition) -> Condition {
        condition.with_sides(&|side, _| self.number(side))
    }

    /// What must hold for the changing heap to be a move's target.
    fn is_target(&self, target: Target) -> Vec<Condition> {
        let relation = match target {
            Target::Smaller => Relation::AtMost,
            Target::Larger => Relation::AtLeast,
            Target::Any | Target::Nth(_) => return Vec::new(),
        };
        let heap = &self.heaps[self.changing];
        self.others()
            .map(|other| Condition::Compare(heap.clone(), relation, other))
            .collect()
    }
}

impl Condition {
    /// The condition as it reads for these heaps.
    pub fn at(&self, heaps: &[Number]) -> Condition {
        Meanings {
            heaps,
            changing: 0,
            new: None,
        }
        .condition(self)
    }
}

/// A heap's new size, and what must hold for an exact division to come out.
fn changed(kind: Kind, heap: &Number, amount: Number) -> (Number, Option<Condition>) {
    let heap = heap.clone();
    let minus = |number| Op::Subtract.of(Number::Const(0), number);
    let divides = (kind == Kind::DivideExactly).then(|| {
        let rest = Op::Remainder.of(heap.clone(), amount.clone());
        Condition::Compare(rest, Relation::Equal, Number::Const(0))
    });
    let new = match (kind, amount) {
        (Kind::Add | Kind::Take, Number::Const(0)) => heap,
        (Kind::Add, amount) => Op::Add.of(heap, amount),
        (Kind::Take, amount) => Op::Subtract.of(heap, amount),
        (Kind::Multiply, amount) => Op::Multiply.of(heap, amount),
        (Kind::DivideDown | Kind::DivideExactly, amount) => Op::Divide.of(heap, amount),
        (Kind::DivideUp, Number::Const(by @ 1..)) => {
            Op::Divide.of(Op::Add.of(heap, Number::Const(by - 1)), Number::Const(by))
        }
        (Kind::DivideUp, amount) => minus(Op::Divide.of(minus(heap), amount)),
        (Kind::Set, amount) => amount,
    };
    (new, divides)
}

impl Rules {
    /// Every way to make a move from these heaps, but for the pass.
    pub fn transitions(&self, heaps: &[Number]) -> Vec<Transition> {
        let mut transitions = Vec::new();
        for (entry, item) in self.entries.iter().enumerate() {
            let count = if matches!(item.action, Action::All(_)) {
                1
            } else {
                heaps.len()
            };
            for changing in 0..count {
                if matches!(item.action, Action::One(Target::Nth(only), ..) if only != changing) {
                    continue;
                }
                let meanings = Meanings {
                    heaps,
                    changing,
                    new: None,
                };
                let mut made = Transition::of(entry, &item.action, meanings);
                if let Some(condition) = &item.condition {
                    let new = Some(&made.heaps[changing]);
                    let proviso = Meanings { new, ..meanings }.condition(condition);
                    // It goes first, as it may guard a division.
                    made.provisos.insert(0, proviso);
                }
                transitions.push(made);
            }
        }
        transitions
    }
}

impl Transition {
    fn of(entry: usize, action: &Action, meanings: Meanings) -> Transition {
        let mut made = Transition {
            entry,
            heaps: meanings.heaps.to_vec(),
            provisos: Vec::new(),
            amounts: None,
            change: None,
        };
        match action {
            Action::One(target, change, most) => {
                let mut amount = meanings.number(&change.amount);
                if let Some(most) = most {
                    made.amounts = Some([amount, meanings.number(most)]);
                    amount = Number::Var(AMOUNT);
                }
                made.provisos = meanings.is_target(*target);
                made.change = Some(Change {
                    kind: change.kind,
                    amount: amount.clone(),
                });
                made.apply(meanings.changing, change.kind, amount);
            }
            Action::All(changes) => {
                for (changing, change) in changes.iter().enumerate() {
                    let amount = Meanings {
                        changing,
                        ..meanings
                    }
                    .number(&change.amount);
                    made.apply(changing, change.kind, amount);
                }
            }
        }
        made
    }

    fn apply(&mut self, changing: usize, kind: Kind, amount: Number) {
        let (new, divides) = changed(kind, &self.heaps[changing], amount);
        self.heaps[changing] = new;
        self.provisos.extend(divides);
    }

    /// The move with one amount of its range.
    pub fn by(&self, amount: i64) -> Transition {
        Transition {
            entry: self.entry,
            heaps: self
                .heaps
                .iter()
                .map(|it| it.with(AMOUNT, amount))
                .collect(),
            provisos: self
                .provisos
                .iter()
                .map(|it| it.with(AMOUNT, amount))
                .collect(),
            amounts: None,
            change: self.change.as_ref().map(|change| Change {
                kind: change.kind,
                amount: Number::Const(amount),
            }),
        }
    }
}
