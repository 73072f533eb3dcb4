//! Proofs about endlessly many positions at once, by playing the game on spans of sizes: that a
//! class has no member past some start, and that a game never ends.

use std::cell::Cell;

use super::span::{Span, SpanScope};
use crate::stones::question::{Class, Classes};
use crate::stones::rules::{
    Action, Change, Entry, Kind, MAX_HEAPS, Memory, Op, Position, Rules, Target,
};
use crate::stones::task::Task;

/// How many regions one proof may look at, and how deep. Past that, nothing is claimed.
const MAX_REGIONS: u32 = 200_000;
const MAX_PLIES: u32 = 40;

/// All the positions with these spans of sizes.
#[derive(Clone, Copy, PartialEq)]
struct Region {
    heaps: [Span; MAX_HEAPS],
    memory: Memory,
    /// The values of X, if the rules have it.
    goal: Span,
}

/// A move as made from anywhere in a region; or several, if the amount is a range.
struct Leap {
    to: Region,
    /// Whether every position of the region has such a move.
    is_certain: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Somewhere,
    Everywhere,
}

struct Prover<'a> {
    rules: &'a Rules,
    regions_left: Cell<u32>,
}

/// A value of the unknowns past which the set has no member, if the rules prove one up to `limit`.
pub fn last_possible_in(task: &Task, classes: &Classes, limit: i64) -> Option<i64> {
    let last_in = |part| last_possible_in(task, part, limit);
    match classes {
        Classes::One(class) => last_possible(task, *class, limit),
        Classes::Not(_) => last_going(task, limit),
        Classes::All(parts) => parts.iter().filter_map(last_in).min(),
        Classes::Any(parts) => parts
            .iter()
            .map(last_in)
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max(),
    }
}

/// A value of the unknowns past which the game is over from the start.
pub fn last_going(task: &Task, limit: i64) -> Option<i64> {
    // The prover takes any game that goes on for one that the first player may win.
    last_possible(task, Class::Won, limit)
}

/// A value of the unknowns past which the class has no member, if the rules prove one up to
/// `limit`.
fn last_possible(task: &Task, class: Class, limit: i64) -> Option<i64> {
    let prover = Prover::new(&task.rules);
    let first = task.range.first;
    let all = Span {
        low: task.range.first,
        high: i64::MAX,
    };
    let has_no_member = |span: Span| {
        let choices: &[_] = if task.unknowns() == 2 {
            &[[span, all], [all, span]]
        } else {
            &[[span, span]]
        };
        choices.iter().all(|unknowns| {
            let size = |index| {
                task.starts.get(index).map_or(Span::exactly(0), |start| {
                    SpanScope::of(unknowns).span(start)
                })
            };
            let region = Region {
                heaps: std::array::from_fn(size),
                memory: Memory::default(),
                goal: span,
            };
            !prover.may_belong(&region, class)
        })
    };
    // Past the limit, narrow spans may succeed where one wide span loses too much.
    let next = |low: i64| Some(low.saturating_add((low / 8).max(16))).filter(|_| low < i64::MAX);
    let mut pieces = std::iter::successors(Some(limit + 1), |&low| next(low));
    let is_wide_enough = has_no_member(Span {
        low: limit + 1,
        ..all
    });
    if !is_wide_enough {
        return pieces
            .all(|low| {
                has_no_member(Span {
                    low,
                    high: next(low).unwrap_or(low),
                })
            })
            .then_some(limit);
    }
    let mut least = first - 1;
    let mut last = limit;
    while last - least > (last - first) / 8 + 16 {
        let middle =
            first + ((least - first + 16) as f64 * (last - first + 16) as f64).sqrt() as i64 - 16;
        let middle = middle.clamp(least + 1, last - 1);
        if has_no_member(Span {
            low: middle + 1,
            ..all
        }) {
            last = middle;
        } else {
            least = middle;
        }
    }
    Some(last)
}

/// Whether every play from here provably goes on for ever.
pub fn never_ends(rules: &Rules, position: &Position) -> bool {
    let prover = Prover::new(rules);
    let mut region = Region {
        heaps: position.heaps.map(Span::exactly),
        memory: Memory::default(),
        goal: Span::ANY,
    };
    loop {
        let mut wider = region;
        let mut certain_moves = 0;
        for (index, entry) in rules.entries.iter().enumerate() {
            let mut is_certain = false;
            let may_end = prover.any_leap_by(entry, index, &region, &mut |leap| {
                is_certain |= leap.is_certain;
                for (heap, to) in wider.heaps.iter_mut().zip(leap.to.heaps) {
                    heap.low = if to.low >= heap.low {
                        heap.low
                    } else if rules.negative {
                        i64::MIN
                    } else {
                        0
                    };
                    heap.high = if to.high <= heap.high {
                        heap.high
                    } else {
                        i64::MAX
                    };
                }
                prover.ends(&leap.to) != Some(false)
            });
            if may_end {
                return false;
            }
            certain_moves += usize::from(is_certain);
        }
        if wider == region {
            return certain_moves > usize::from(rules.no_repeat.is_some());
        }
        region = wider;
    }
}

impl<'a> Prover<'a> {
    fn new(rules: &'a Rules) -> Prover<'a> {
        Prover {
            rules,
            regions_left: Cell::new(MAX_REGIONS),
        }
    }

    fn scope<'b>(&self, region: &'b Region) -> SpanScope<'b> {
        SpanScope {
            goal: region.goal,
            ..SpanScope::of(&region.heaps[..self.rules.heaps])
        }
    }

    fn ends(&self, region: &Region) -> Option<bool> {
        self.scope(region).truth(&self.rules.end)
    }

    /// Whether a move into the region may go on, may win, and may lose.
    fn outcomes(&self, region: &Region) -> [bool; 3] {
        let ends = self.ends(region);
        let loses = self
            .rules
            .loses_if
            .as_ref()
            .map_or(Some(false), |condition| self.scope(region).truth(condition));
        [
            ends != Some(true),
            ends != Some(false) && loses != Some(true),
            ends != Some(false) && loses != Some(false),
        ]
    }

    fn may_belong(&self, region: &Region, class: Class) -> bool {
        let is_within = |plies: u32, claim| {
            if plies % 2 == 1 {
                self.wins(region, plies, claim)
            } else {
                self.loses(region, plies, claim)
            }
        };
        let may_belong = match class {
            _ if self.ends(region) == Some(true) => return false,
            Class::Lasts(plies @ ..=MAX_PLIES) => {
                is_within(plies, Claim::Somewhere)
                    && !(plies >= 2 && is_within(plies - 2, Claim::Everywhere))
            }
            Class::Blunder => self.any_leap(region, &mut |leap| {
                self.outcomes(&leap.to)[0]
                    && self.any_leap(&leap.to, &mut |reply| self.outcomes(&reply.to)[1])
            }),
            Class::Lost => !self.wins(region, 1, Claim::Everywhere),
            _ => true,
        };
        may_belong || self.regions_left.get() == 0
    }

    fn wins(&self, region: &Region, plies: u32, claim: Claim) -> bool {
        self.any_leap(region, &mut |leap| {
            let [goes_on, wins, loses] = self.outcomes(&leap.to);
            let leaves_a_loss = || self.loses(&leap.to, plies - 1, claim);
            match claim {
                Claim::Somewhere => wins || goes_on && leaves_a_loss(),
                Claim::Everywhere => leap.is_certain && !loses && (!goes_on || leaves_a_loss()),
            }
        })
    }

    fn loses(&self, region: &Region, plies: u32, claim: Claim) -> bool {
        !self.any_leap(region, &mut |leap| {
            let [goes_on, wins, loses] = self.outcomes(&leap.to);
            let leaves_a_win = || plies > 0 && self.wins(&leap.to, plies - 1, claim);
            match claim {
                Claim::Somewhere => leap.is_certain && !(loses || goes_on && leaves_a_win()),
                Claim::Everywhere => wins || goes_on && !leaves_a_win(),
            }
        })
    }

    fn any_leap(&self, region: &Region, test: &mut dyn FnMut(&Leap) -> bool) -> bool {
        let Some(left) = self.regions_left.get().checked_sub(1) else {
            return false;
        };
        self.regions_left.set(left);
        let pass = self.rules.after_pass(region.memory).map(|memory| Leap {
            to: Region { memory, ..*region },
            is_certain: true,
        });
        self.rules
            .entries
            .iter()
            .enumerate()
            .any(|(index, entry)| self.any_leap_by(entry, index, region, test))
            || pass.is_some_and(|pass| test(&pass))
    }

    fn any_leap_by(
        &self,
        entry: &Entry,
        index: usize,
        region: &Region,
        test: &mut dyn FnMut(&Leap) -> bool,
    ) -> bool {
        let Some(memory) = self.rules.after_entry(region.memory, index) else {
            return false;
        };
        let mut offer = |heaps, is_certain: bool, scope: &SpanScope| {
            let allowed = entry
                .condition
                .as_ref()
                .map_or(Some(true), |condition| scope.truth(condition));
            allowed != Some(false)
                && test(&Leap {
                    to: Region {
                        heaps,
                        memory,
                        ..*region
                    },
                    is_certain: is_certain && allowed.is_some(),
                })
        };
        match &entry.action {
            Action::One(target, change, most) => (0..self.rules.heaps).any(|changing| {
                let scope = SpanScope {
                    changing,
                    ..self.scope(region)
                };
                let least = scope.span(&change.amount);
                let most = most.as_ref().map(|most| scope.span(most));
                let amount = Span {
                    high: most.unwrap_or(least).high,
                    ..least
                };
                let is_target = is_target(*target, scope.heaps, changing);
                let changed = self.changed(change, region.heaps[changing], amount);
                let Some((new, _)) =
                    changed.filter(|_| amount.low <= amount.high && is_target != Some(false))
                else {
                    return false;
                };
                let has_an_amount = most.is_none_or(|most| least.high <= most.low);
                let is_legal = self
                    .changed(change, region.heaps[changing], least)
                    .is_some_and(|(_, is_legal)| is_legal);
                let is_certain = is_target.is_some()
                    && has_an_amount
                    && is_legal
                    && surely_changes(change.kind, region.heaps[changing], least);
                let mut heaps = region.heaps;
                heaps[changing] = new;
                offer(heaps, is_certain, &SpanScope { new, ..scope })
            }),
            Action::All(changes) => {
                let mut heaps = region.heaps;
                let mut all_legal = true;
                let mut any_changes = false;
                for (changing, change) in changes.iter().enumerate() {
                    let amount = SpanScope {
                        changing,
                        ..self.scope(region)
                    }
                    .span(&change.amount);
                    let Some((new, is_legal)) = self.changed(change, heaps[changing], amount)
                    else {
                        return false;
                    };
                    any_changes |= surely_changes(change.kind, heaps[changing], amount);
                    (heaps[changing], all_legal) = (new, all_legal && is_legal);
                }
                offer(heaps, all_legal && any_changes, &self.scope(region))
            }
        }
    }

    /// The new sizes that are legal, and whether they all are.
    fn changed(&self, change: &Change, heap: Span, amount: Span) -> Option<(Span, bool)> {
        let minus = |span| Span::exactly(0).apply(Op::Subtract, span);
        let new = match change.kind {
            Kind::Add => heap.apply(Op::Add, amount),
            Kind::Take => heap.apply(Op::Subtract, amount),
            Kind::Multiply => heap.apply(Op::Multiply, amount),
            Kind::DivideDown | Kind::DivideExactly => heap.apply(Op::Divide, amount),
            Kind::DivideUp => minus(minus(heap).apply(Op::Divide, amount)),
            Kind::Set => amount,
        };
        let floor = if self.rules.negative { i64::MIN } else { 0 };
        let is_legal = new.low >= floor && change.kind != Kind::DivideExactly;
        (new.high >= floor).then_some((
            Span {
                low: new.low.max(floor),
                ..new
            },
            is_legal,
        ))
    }
}

fn is_target(target: Target, heaps: &[Span], index: usize) -> Option<bool> {
    let others = heaps
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != index)
        .map(|(_, &heap)| heap);
    let pairs = others.map(|other| {
        if target == Target::Smaller {
            (heaps[index], other)
        } else {
            (other, heaps[index])
        }
    });
    match target {
        Target::Any => Some(true),
        Target::Nth(wanted) => Some(index == wanted),
        _ if pairs.clone().any(|(small, large)| small.low > large.high) => Some(false),
        _ => pairs
            .clone()
            .all(|(small, large)| small.high <= large.low)
            .then_some(true),
    }
}

fn surely_changes(kind: Kind, heap: Span, amount: Span) -> bool {
    match kind {
        Kind::Add | Kind::Take => !amount.meets(Span::exactly(0)),
        Kind::Multiply => !amount.meets(Span::exactly(1)) && !heap.meets(Span::exactly(0)),
        Kind::DivideDown | Kind::DivideUp | Kind::DivideExactly => amount.low >= 2 && heap.low >= 2,
        Kind::Set => !heap.meets(amount),
    }
}
