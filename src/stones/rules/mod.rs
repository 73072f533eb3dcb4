//! A game's rules, and the moves that they allow.

mod notation;
mod symbolic;
mod words;

use std::cell::Cell;

pub(crate) use crate::expression::Fault;
pub use crate::expression::{Condition, Function, Number, Op, Relation, Scope, Var};
pub use symbolic::{AMOUNT, Transition};
pub use words::{STONES, TIMES};

use crate::ground::{Refusal, parameter};

pub const MAX_HEAPS: usize = 4;
/// So that an entry's number fits a byte.
pub const MAX_ENTRIES: usize = 200;

/// A game with stones: its moves, its end and its winner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub heaps: usize,
    pub entries: Vec<Entry>,
    pub end: Condition,
    pub loses_if: Option<Condition>,
    pub no_repeat: Option<Repeat>,
    pub pass: bool,
    pub negative: bool,
}

/// One item of the list of moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub action: Action,
    pub condition: Option<Condition>,
}

/// What a move does: to one heap, or to all at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// With a third part, the amount is anything from the change's own up to that.
    One(Target, Change, Option<Number>),
    All(Vec<Change>),
}

/// The heaps that a move may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Any,
    Nth(usize),
    Smaller,
    Larger,
}

/// What is done to one heap's size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub kind: Kind,
    pub amount: Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Add,
    Take,
    Multiply,
    DivideDown,
    DivideUp,
    DivideExactly,
    Set,
}

/// Whose last move may not be made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repeat {
    Opponent,
    Own,
}

/// The heaps, with what the rules remember of earlier moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Zero past the game's own heaps.
    pub heaps: [i64; MAX_HEAPS],
    pub memory: Memory,
}

/// What the rules need to know of the moves so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    /// The entry, from 1, last used by the player to move and by the other one.
    pub last_entries: [u8; 2],
    pub passed: bool,
}

/// What a move does to the game, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    GoesOn,
    Wins,
    Loses,
}

/// One move, made.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub to: Position,
    pub outcome: Outcome,
    /// `None` for the pass.
    pub entry: Option<u8>,
}

/// How many more moves may be tried.
pub struct Fuel(Cell<u64>);

impl Fuel {
    pub fn new(moves: u64) -> Fuel {
        Fuel(Cell::new(moves))
    }

    #[inline(always)]
    fn spend(&self) -> Result<(), Fault> {
        self.0
            .set(self.0.get().checked_sub(1).ok_or(Fault::OverBudget)?);
        Ok(())
    }
}

impl Kind {
    /// The new size; `None` if an exact division does not come out.
    #[inline(always)]
    fn apply(self, heap: i64, amount: i64) -> Result<Option<i64>, Fault> {
        let is_exact = || Op::Remainder.apply(heap, amount).map(|rest| rest == 0);
        Ok(Some(match self {
            Kind::Add => Op::Add.apply(heap, amount)?,
            Kind::Take => Op::Subtract.apply(heap, amount)?,
            Kind::Multiply => Op::Multiply.apply(heap, amount)?,
            Kind::DivideExactly if !is_exact()? => return Ok(None),
            Kind::DivideDown | Kind::DivideExactly => Op::Divide.apply(heap, amount)?,
            Kind::DivideUp => Op::Divide.apply(heap, amount)? + i64::from(!is_exact()?),
            Kind::Set => amount,
        }))
    }
}

impl Target {
    #[inline(always)]
    fn admits(self, heaps: &[i64], index: usize) -> bool {
        match self {
            Target::Any => true,
            Target::Nth(wanted) => index == wanted,
            Target::Smaller => heaps.iter().all(|&heap| heaps[index] <= heap),
            Target::Larger => heaps.iter().all(|&heap| heaps[index] >= heap),
        }
    }
}

impl Position {
    pub fn start(sizes: &[i64]) -> Position {
        Position {
            heaps: std::array::from_fn(|index| sizes.get(index).copied().unwrap_or(0)),
            memory: Memory::default(),
        }
    }
}

impl Entry {
    /// Whether the entry's condition, if it has one, holds.
    #[inline(always)]
    fn allows(&self, scope: &Scope) -> Result<bool, Fault> {
        match &self.condition {
            Some(condition) => condition.holds(scope),
            None => Ok(true),
        }
    }
}

impl Rules {
    pub fn sizes<'a>(&self, position: &'a Position) -> &'a [i64] {
        &position.heaps[..self.heaps]
    }

    /// Whether the end of the game is told in terms of the unknown X.
    pub fn has_unknown_goal(&self) -> bool {
        self.loses_if
            .iter()
            .chain([&self.end])
            .any(|condition| condition.mentions(Var::Goal))
    }

    /// The same rules, with a value in place of X.
    pub fn with_goal(&self, goal: i64) -> Rules {
        let loses_if = self
            .loses_if
            .as_ref()
            .map(|condition| condition.with(Var::Goal, goal));
        Rules {
            end: self.end.with(Var::Goal, goal),
            loses_if,
            ..self.clone()
        }
    }

    pub fn is_over(&self, position: &Position) -> Result<bool, Fault> {
        self.end.holds(&Scope::of(self.sizes(position)))
    }

    /// The memory after an entry is used; `None` if that entry is barred now.
    #[inline(always)]
    pub fn after_entry(&self, memory: Memory, index: usize) -> Option<Memory> {
        let Some(repeat) = self.no_repeat else {
            return Some(memory);
        };
        let [own, opponents] = memory.last_entries;
        let number = index as u8 + 1;
        let barred = if repeat == Repeat::Own {
            own
        } else {
            opponents
        };
        (number != barred).then_some(Memory {
            last_entries: [opponents, number],
            ..memory
        })
    }

    /// The memory after the pass; `None` if there is none to make.
    pub fn after_pass(&self, memory: Memory) -> Option<Memory> {
        let [own, opponents] = memory.last_entries;
        (self.pass && !memory.passed).then_some(Memory {
            last_entries: [opponents, own],
            passed: true,
        })
    }

    /// Whether any move from `from` passes `test`. Stops at the first that does.
    #[inline(always)]
    pub fn any_move(
        &self,
        from: &Position,
        fuel: &Fuel,
        mut test: impl FnMut(&Step) -> Result<bool, Fault>,
    ) -> Result<bool, Fault> {
        let heaps = self.sizes(from);
        let mut step = Step {
            to: *from,
            outcome: Outcome::GoesOn,
            entry: None,
        };
        for (number, entry) in self.entries.iter().enumerate() {
            let Some(memory) = self.after_entry(from.memory, number) else {
                continue;
            };
            (step.to.memory, step.entry) = (memory, Some(number as u8));
            match &entry.action {
                Action::One(target, change, most) => {
                    for changing in (0..heaps.len()).filter(|&index| target.admits(heaps, index)) {
                        let scope = Scope {
                            changing,
                            ..Scope::of(heaps)
                        };
                        let least = change.amount.value(&scope)?;
                        let most = most.as_ref().map_or(Ok(least), |most| most.value(&scope))?;
                        for amount in least..=most {
                            fuel.spend()?;
                            let Some(new) = change.kind.apply(heaps[changing], amount).transpose()
                            else {
                                continue;
                            };
                            if !entry.allows(&Scope { new, ..scope })?
                                || new? == heaps[changing]
                                || !self.may_hold(new?)
                            {
                                continue;
                            }
                            step.to.heaps[changing] = new?;
                            step.outcome = self.outcome(&step.to)?;
                            if test(&step)? {
                                return Ok(true);
                            }
                        }
                        step.to.heaps[changing] = heaps[changing];
                    }
                }
                Action::All(changes) => {
                    fuel.spend()?;
                    if entry.allows(&Scope::of(heaps))?
                        && let Some(changed) = self.all_changed(from, changes)?
                    {
                        let to = Position {
                            heaps: changed,
                            memory,
                        };
                        let outcome = self.outcome(&to)?;
                        if test(&Step {
                            to,
                            outcome,
                            ..step
                        })? {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        let Some(memory) = self.after_pass(from.memory) else {
            return Ok(false);
        };
        test(&Step {
            to: Position { memory, ..*from },
            outcome: Outcome::GoesOn,
            entry: None,
        })
    }

    /// The moves to distinct positions.
    pub fn moves(&self, from: &Position, fuel: &Fuel) -> Result<Vec<Step>, Fault> {
        let mut steps = Vec::new();
        let mut seen = rustc_hash::FxHashSet::default();
        self.any_move(from, fuel, |step| {
            steps.extend(seen.insert(step.to).then_some(*step));
            Ok(false)
        })?;
        Ok(steps)
    }

    fn may_hold(&self, size: i64) -> bool {
        size >= 0 || self.negative
    }

    fn all_changed(
        &self,
        from: &Position,
        changes: &[Change],
    ) -> Result<Option<[i64; MAX_HEAPS]>, Fault> {
        let mut heaps = from.heaps;
        for (changing, change) in changes.iter().enumerate() {
            let amount = change.amount.value(&Scope {
                changing,
                ..Scope::of(self.sizes(from))
            })?;
            match change.kind.apply(heaps[changing], amount)? {
                Some(new) if self.may_hold(new) => heaps[changing] = new,
                _ => return Ok(None),
            }
        }
        Ok((heaps != from.heaps).then_some(heaps))
    }

    #[inline(always)]
    pub fn outcome(&self, after: &Position) -> Result<Outcome, Fault> {
        let scope = Scope::of(self.sizes(after));
        Ok(match &self.loses_if {
            _ if !self.end.holds(&scope)? => Outcome::GoesOn,
            Some(condition) if condition.holds(&scope)? => Outcome::Loses,
            _ => Outcome::Wins,
        })
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        let reason = match fault {
            Fault::Cancelled => return Refusal::cancelled(),
            Fault::Overflow => text!(
                "overflow: a number in the game passes 2^63; \
                 narrow the range or ask about fewer moves",
                "переполнение: число в игре превысило 2^63; \
                 сузьте диапазон или уменьшите число ходов"
            ),
            Fault::DivisionByZero => text!(
                "division by zero in the rules; guard it, as in '/other if other>0'",
                "деление на ноль в правилах; добавьте условие, например «/other if other>0»"
            ),
            Fault::NegativePower => {
                text!(
                    "a negative power in the rules",
                    "отрицательная степень в правилах"
                )
            }
            Fault::NegativeRoot => text!(
                "the root of a negative number",
                "корень из отрицательного числа"
            ),
            Fault::StepNotPositive => text!("a step that is not positive", "шаг не больше нуля"),
            Fault::UnknownGoal => text!(
                "a game cannot be played to an unknown goal; put a number in place of X",
                "нельзя играть до неизвестной цели; подставьте число вместо X"
            ),
            Fault::OverBudget => text!(
                "the game is not settled within the search's budget; narrow the range, ask about \
                 a fixed number of moves (W2, L2), or raise {budget} from its usual \
                 5000000 positions",
                "игра не решена в пределах бюджета перебора; сузьте диапазон, спросите о заданном \
                 числе ходов (W2, L2) или увеличьте {budget} (по умолчанию 5000000 позиций)",
                budget = parameter("budget")
            ),
        };
        match fault {
            Fault::Overflow => Refusal::past_limit(reason),
            Fault::OverBudget => Refusal::budget_spent(reason),
            _ => reason.into(),
        }
    }
}
