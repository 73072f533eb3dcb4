//! Other numbers for a task: its goal, its steps and its fixed heaps.
//!
//! Factors, divisors and remainders stay, since they make the kind of game.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::stones::rules::{Action, Change, Condition, Kind, Number, Op, Rules};
use crate::stones::task::{Range, Task};

/// A smaller bound, as in «no stones are left», is a part of the kind of game.
const LEAST_GOAL: i64 = 3;
/// Even a small goal may grow by this much at each spread, so that a class has enough variants.
const GOAL_ROOM: i64 = 60;
/// A wider range is scaled, and not searched for where its game is over.
const MAX_SEARCHED: i64 = 1_000_000;

/// What each number of a task becomes.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Numbers {
    /// The old goal and the new one. Every other bound keeps its proportion to the goal.
    goal: Option<(i64, i64)>,
    steps: BTreeMap<i64, i64>,
    heaps: BTreeMap<i64, i64>,
}

/// The amounts that a move adds or takes. Of a range only the end changes.
fn steps_of(rules: &mut Rules) -> Vec<&mut i64> {
    let is_a_step = |change: &Change| matches!(change.kind, Kind::Add | Kind::Take);
    let mut amounts = Vec::new();
    for entry in &mut rules.entries {
        match &mut entry.action {
            Action::One(_, change, most) if is_a_step(change) => {
                amounts.push(most.as_mut().unwrap_or(&mut change.amount));
            }
            Action::One(..) => {}
            Action::All(changes) => amounts.extend(
                changes
                    .iter_mut()
                    .filter(|it| is_a_step(it))
                    .map(|it| &mut it.amount),
            ),
        }
    }
    let constants = amounts.into_iter().filter_map(|amount| match amount {
        Number::Const(step @ 1..) => Some(step),
        _ => None,
    });
    constants.collect()
}

/// The constant that a side of a comparison is, unless it is a remainder's value.
fn bound(side: &Number, other: &Number) -> Option<i64> {
    match (side, other) {
        (_, Number::Op(Op::Remainder, _)) => None,
        (Number::Const(bound), _) => Some(*bound),
        _ => None,
    }
}

fn greatest_bound(condition: &Condition) -> Option<i64> {
    match condition {
        Condition::Compare(left, _, right) => bound(left, right).max(bound(right, left)),
        Condition::Not(inner) => greatest_bound(inner),
        Condition::All(parts) | Condition::Any(parts) => {
            parts.iter().filter_map(greatest_bound).max()
        }
        Condition::Const(_) | Condition::Prime(_) => None,
    }
}

impl Numbers {
    /// Random numbers near those of the tasks, which share their rules. With a `spread` of 1, the
    /// goal may double.
    pub fn drawn(tasks: &[&Task], spread: i64, random: &mut Pcg64) -> Numbers {
        let mut rules = tasks[0].rules.clone();
        let mut numbers = Numbers::default();
        let goal = greatest_bound(&rules.end).filter(|&goal| goal >= LEAST_GOAL);
        if let Some(old) = goal.or(tasks[0].range.last.filter(|&last| last >= LEAST_GOAL)) {
            let mut new = random.random_range(
                old - old / 4..=old.saturating_add(old.max(GOAL_ROOM).saturating_mul(spread)),
            );
            // On a plane the goal is the square of a distance.
            if rules.negative && old.isqrt().pow(2) == old {
                new = new.isqrt().pow(2);
            }
            numbers.goal = Some((old, new));
        }
        let mut steps: Vec<i64> = steps_of(&mut rules).into_iter().map(|step| *step).collect();
        steps.sort_unstable();
        steps.dedup();
        // With a goal that stays, the steps alone must make the variants differ.
        let room = if goal.is_some() {
            1 + spread.min(4)
        } else {
            8 * spread
        };
        let mut least = 1;
        for old in steps {
            let lowest = (old - (old / 3).max(1)).max(least);
            let new =
                random.random_range(lowest..=lowest.max(old).saturating_add(room.max(old / 3)));
            numbers.steps.insert(old, new);
            least = new.saturating_add(1);
        }
        for start in tasks.iter().flat_map(|task| &task.starts) {
            if let Number::Const(old @ 1..) = *start {
                let new = random.random_range(old - old / 3..=old.saturating_add(old.max(5)));
                numbers.heaps.insert(old, new);
            }
        }
        numbers
    }

    fn scaled(&self, bound: i64) -> i64 {
        match self.goal {
            Some((old, new)) if bound.unsigned_abs() >= LEAST_GOAL as u64 => {
                let scaled = i128::from(bound) * i128::from(new) / i128::from(old);
                scaled.try_into().unwrap_or(bound)
            }
            _ => bound,
        }
    }

    /// The task with these numbers.
    pub fn put_into(&self, task: &Task) -> Task {
        let changed = |condition: &Condition, steps: &BTreeMap<i64, i64>| {
            condition.with_sides(&|side, other| match bound(side, other) {
                Some(old) => {
                    Number::Const(steps.get(&old).copied().unwrap_or_else(|| self.scaled(old)))
                }
                None => side.clone(),
            })
        };
        let mut new = task.clone();
        for step in steps_of(&mut new.rules) {
            *step = self.steps[step];
        }
        // A bound that equals a step, as in «take 5 if there are 5», goes with that step.
        for entry in &mut new.rules.entries {
            entry.condition = entry.condition.as_ref().map(|it| changed(it, &self.steps));
        }
        new.rules.end = changed(&task.rules.end, &BTreeMap::new());
        new.rules.loses_if = task
            .rules
            .loses_if
            .as_ref()
            .map(|it| changed(it, &BTreeMap::new()));
        for start in &mut new.starts {
            if let Number::Const(size) = start {
                *size = self.heaps.get(size).copied().unwrap_or(*size);
            }
        }
        new.range = self.range(task, &new);
        new
    }

    /// An end of the range at which the old game is about to be over moves to the same place in
    /// the new game. Any other is scaled.
    fn range(&self, old: &Task, new: &Task) -> Range {
        let Range { first, last } = old.range;
        let scaled = Range {
            first: self.scaled(first),
            last: last.map(|last| self.scaled(last)),
        };
        let lowest = if first < 0 {
            first.saturating_mul(2)
        } else {
            first.min(1)
        };
        let highest = last
            .unwrap_or(first)
            .max(scaled.last.unwrap_or(scaled.first))
            .saturating_mul(2)
            .saturating_add(GOAL_ROOM);
        if highest.saturating_sub(lowest) > MAX_SEARCHED {
            return scaled;
        }
        let (Some(before), Some(after)) =
            (going(old, lowest, highest), going(new, lowest, highest))
        else {
            return scaled;
        };
        let is_bounded_below = before.0 > lowest && first <= before.0;
        let is_bounded_above = before.1 < highest && last >= Some(before.1);
        Range {
            first: if is_bounded_below {
                after.0
            } else {
                scaled.first
            },
            last: if is_bounded_above {
                Some(after.1)
            } else {
                scaled.last
            },
        }
    }
}

/// The first run of starts between these ends at which the game is not over, unless the game is
/// over here and there, as it is at primes. A second unknown has its least value.
fn going(task: &Task, lowest: i64, highest: i64) -> Option<(i64, i64)> {
    let is_going = |&value: &i64| {
        let unknowns = [
            value,
            if task.unknowns() == 2 {
                task.range.first
            } else {
                value
            },
        ];
        let start = task.start(unknowns).ok();
        start.is_some_and(|start| task.rules_at(unknowns).is_over(&start) == Ok(false))
    };
    let values: Vec<i64> = (lowest..=highest).filter(is_going).collect();
    let runs: Vec<_> = values.chunk_by(|a, b| a + 1 == *b).collect();
    // A goal that must be hit exactly has a second run, past itself.
    (1..=2)
        .contains(&runs.len())
        .then(|| (runs[0][0], runs[0][runs[0].len() - 1]))
}
