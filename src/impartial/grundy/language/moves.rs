//! Makes the moves from a position, by their plans.

use super::divisors::Divisors;
use super::parse::MAX_LOOPS;
use super::plan::{Body, Guard, Linear, Plan};
use super::{Effort, Game, Loop, MAX_NAMES, Set, at_position};
use crate::expression::{Fault, Op, Scope};
use crate::ground::Refusal;

/// The effort of working out one result, or the two ends of a line of them.
const SINGLE: u64 = 20;
const STRAIGHT: u64 = 40;

/// Results on a straight line: for each k, the numbers `offset + slope·k`. None is below zero.
pub struct Run<'a> {
    /// The offset and the slope of each number.
    pub numbers: &'a [[i64; 2]],
    pub first: i64,
    pub last: i64,
    pub step: i64,
    /// The values of k, where they are not every `step`-th from `first` to `last`.
    pub list: Option<&'a [i64]>,
}

impl Run<'_> {
    pub fn count(&self) -> u64 {
        match self.list {
            Some(list) => list.len() as u64,
            None if self.step == 1 => self.last.abs_diff(self.first).saturating_add(1),
            None => (self.last.abs_diff(self.first) / self.step as u64).saturating_add(1),
        }
    }

    /// The value of k that has this place in the run.
    #[inline(always)]
    pub fn amount(&self, place: u64) -> i64 {
        match self.list {
            Some(list) => list[place as usize],
            None => self
                .first
                .wrapping_add(self.step.wrapping_mul(place as i64)),
        }
    }

    /// Puts the result at this place into `result`.
    pub fn result(&self, place: u64, result: &mut Vec<i64>) {
        let k = self.amount(place);
        result.clear();
        result.extend(
            self.numbers
                .iter()
                .map(|[offset, slope]| offset + slope * k),
        );
    }

    /// Shows the visitor the results one by one.
    pub fn one_by_one(
        &self,
        visitor: &mut (impl Visitor + ?Sized),
        effort: &mut Effort,
    ) -> Result<(), Fault> {
        let mut result = Vec::with_capacity(self.numbers.len());
        for place in 0..self.count() {
            if visitor.has_seen_enough() {
                break;
            }
            effort.spend(SINGLE / 4)?;
            self.result(place, &mut result);
            visitor.one(&result, effort)?;
        }
        Ok(())
    }
}

/// Looks at the results of moves. A result is the numbers of its positions, one position after
/// another. It may be the position itself, which is no move.
pub trait Visitor {
    fn one(&mut self, result: &[i64], effort: &mut Effort) -> Result<(), Fault>;

    fn run(&mut self, run: &Run, effort: &mut Effort) -> Result<(), Fault> {
        run.one_by_one(self, effort)
    }

    fn has_seen_enough(&self) -> bool {
        false
    }
}

/// Makes moves, and keeps the room that this takes.
pub struct Mover<'a> {
    pub game: &'a Game,
    pub effort: Effort,
    /// The value of each name: first the position's numbers, then those of the loops.
    names: [i64; MAX_NAMES + MAX_LOOPS],
    /// The plan that ended the last visit early. The next position is often won in the same way.
    first_plan: usize,
    divisors: Divisors,
    spare_lists: Vec<Vec<i64>>,
    result: Vec<i64>,
    line: Vec<[i64; 2]>,
}

/// The values of k from `first` to `last`, with both ends.
struct Stretch {
    first: i64,
    last: i64,
}

impl Stretch {
    fn is_empty(&self) -> bool {
        self.last < self.first
    }

    /// Keeps those k for which `offset + slope·k` is not below zero.
    #[inline(always)]
    fn keep_at_least_zero(&mut self, [offset, slope]: [i64; 2]) -> Result<(), Fault> {
        let negated = |number| Op::Subtract.apply(0, number);
        match slope {
            0 if offset < 0 => *self = Stretch { first: 1, last: 0 },
            0 => {}
            // A division is slow, and these two slopes are the usual ones.
            1 => self.first = self.first.max(negated(offset)?),
            -1 => self.last = self.last.min(offset),
            2.. => self.first = self.first.max(negated(offset.div_euclid(slope))?),
            _ => self.last = self.last.min(offset.div_euclid(negated(slope)?)),
        }
        Ok(())
    }
}

impl Linear {
    #[inline(always)]
    fn at(&self, scope: &Scope) -> Result<[i64; 2], Fault> {
        Ok([self.offset.value(scope)?, self.slope.value(scope)?])
    }
}

/// Hands results to a closure, until that has had enough.
struct Gatherer<F> {
    take: F,
    is_full: bool,
}

impl<F: FnMut(&[i64]) -> bool> Visitor for Gatherer<F> {
    fn one(&mut self, result: &[i64], _: &mut Effort) -> Result<(), Fault> {
        self.is_full = !(self.take)(result);
        Ok(())
    }

    fn has_seen_enough(&self) -> bool {
        self.is_full
    }
}

impl<'a> Mover<'a> {
    pub fn new(game: &'a Game, effort: Effort) -> Mover<'a> {
        Mover {
            game,
            effort,
            names: [0; _],
            first_plan: 0,
            divisors: Divisors::default(),
            spare_lists: Vec::new(),
            result: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Gives `take` the result of each move, for as long as it returns true.
    pub fn each(
        &mut self,
        position: &[i64],
        mut take: impl FnMut(&[i64]) -> bool,
    ) -> Result<(), Refusal> {
        let take = |result: &[i64]| result == position || take(result);
        self.first_plan = 0;
        self.visit(
            position,
            &mut Gatherer {
                take,
                is_full: false,
            },
        )
    }

    pub fn visit(&mut self, position: &[i64], visitor: &mut impl Visitor) -> Result<(), Refusal> {
        self.names[..position.len()].copy_from_slice(position);
        let plans = &self.game.plans;
        for at in (self.first_plan..plans.len()).chain(0..self.first_plan) {
            if let Err(fault) = self.follow(&plans[at], 0, visitor) {
                return Err(at_position(Effort::refusal(fault), position));
            }
            if visitor.has_seen_enough() {
                self.first_plan = at;
                break;
            }
        }
        Ok(())
    }

    /// The members of a set: a stretch, and either a step through it or a list in a spare vector.
    #[inline(always)]
    fn members(&mut self, set: &Set) -> Result<(Stretch, i64, Option<Vec<i64>>), Fault> {
        let scope = Scope::of(&self.names);
        if let Set::Range([first, last, step]) = set {
            let stretch = Stretch {
                first: first.value(&scope)?,
                last: last.value(&scope)?,
            };
            let step = if stretch.is_empty() {
                1
            } else {
                step.value(&scope)?
            };
            return if step > 0 {
                Ok((stretch, step, None))
            } else {
                Err(Fault::StepNotPositive)
            };
        }
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        let mut stretch = Stretch {
            first: i64::MAX,
            last: i64::MIN,
        };
        if let Set::Divisors(number) = set {
            stretch = Stretch {
                first: 1,
                last: number.value(&scope)?,
            };
            self.divisors
                .list(stretch.last, &mut list, &mut self.effort)?;
        } else if let Set::List(members) = set {
            for member in members {
                let member = member.value(&scope)?;
                stretch = Stretch {
                    first: stretch.first.min(member),
                    last: stretch.last.max(member),
                };
                list.push(member);
            }
        }
        self.effort.spend(SINGLE + 4 * list.len() as u64)?;
        Ok((stretch, 1, Some(list)))
    }

    /// Goes through a plan's loops from this one inwards.
    fn follow(
        &mut self,
        plan: &Plan,
        depth: usize,
        visitor: &mut impl Visitor,
    ) -> Result<(), Fault> {
        let Some(Loop { name, set }) = plan.loops.get(depth) else {
            return self.make(&plan.body, visitor);
        };
        let (Stretch { first, last }, step, list) = self.members(set)?;
        let values = Run {
            numbers: &[],
            first,
            last,
            step,
            list: list.as_deref(),
        };
        for place in (0..values.count()).take_while(|_| first <= last) {
            if visitor.has_seen_enough() {
                break;
            }
            self.effort.spend(1)?;
            self.names[*name] = values.amount(place);
            self.follow(plan, depth + 1, visitor)?;
        }
        self.spare_lists.extend(list);
        Ok(())
    }

    #[inline(always)]
    fn make(&mut self, body: &Body, visitor: &mut impl Visitor) -> Result<(), Fault> {
        match body {
            Body::Single { numbers, condition } => {
                self.effort.spend(SINGLE)?;
                let scope = Scope::of(&self.names);
                if let Some(condition) = condition
                    && !condition.holds(&scope)?
                {
                    return Ok(());
                }
                self.result.clear();
                for number in numbers {
                    match number.value(&scope)? {
                        ..0 => return Ok(()),
                        number => self.result.push(number),
                    }
                }
                visitor.one(&self.result, &mut self.effort)
            }
            Body::Straight {
                set,
                guards,
                numbers,
            } => {
                self.effort.spend(STRAIGHT)?;
                let (mut stretch, step, mut list) = self.members(set)?;
                let origin = stretch.first;
                self.narrow(&mut stretch, guards, numbers)?;
                if let Some(list) = &mut list {
                    list.retain(|k| (stretch.first..=stretch.last).contains(k));
                }
                if let Some(run) = run_on(&self.line, stretch, origin, step, list.as_deref())? {
                    visitor.run(&run, &mut self.effort)?;
                }
                self.spare_lists.extend(list);
                Ok(())
            }
        }
    }

    /// Works out the line of a straight move, and keeps the k that give legal results on it.
    #[inline(always)]
    fn narrow(
        &mut self,
        stretch: &mut Stretch,
        guards: &[Guard],
        numbers: &[Linear],
    ) -> Result<(), Fault> {
        let scope = Scope::of(&self.names);
        for guard in guards {
            match guard {
                _ if stretch.is_empty() => return Ok(()),
                Guard::Fixed(condition) if condition.holds(&scope)? => {}
                Guard::Fixed(_) => *stretch = Stretch { first: 1, last: 0 },
                Guard::AtLeastZero(excess) => stretch.keep_at_least_zero(excess.at(&scope)?)?,
            }
        }
        self.line.clear();
        for number in numbers {
            if stretch.is_empty() {
                break;
            }
            let number = number.at(&scope)?;
            stretch.keep_at_least_zero(number)?;
            self.line.push(number);
        }
        Ok(())
    }
}

/// The run over the members of a set that lie in a stretch, if there are any. With no list, the
/// members are every `step`-th from `origin`.
#[inline(always)]
fn run_on<'a>(
    numbers: &'a [[i64; 2]],
    stretch: Stretch,
    origin: i64,
    step: i64,
    list: Option<&'a [i64]>,
) -> Result<Option<Run<'a>>, Fault> {
    let Stretch {
        mut first,
        mut last,
    } = stretch;
    if last < first || list.is_some_and(<[i64]>::is_empty) {
        return Ok(None);
    }
    if step > 1 {
        let past_a_member = |k: i64| (k.abs_diff(origin) % step as u64) as i64;
        last -= past_a_member(last);
        if last < first {
            return Ok(None);
        }
        first += (step - past_a_member(first)) % step;
    }
    if let Some(list) = list.filter(|_| last.abs_diff(first) > u64::from(u32::MAX)) {
        // Only a member may overflow, and not an end of the stretch that is none.
        first = list.iter().copied().fold(last, i64::min);
        last = list.iter().copied().fold(first, i64::max);
    }
    let mut is_level = true;
    for &[offset, slope] in numbers {
        is_level &= slope == 0;
        // Numbers of 31 bits cannot overflow here.
        if (offset.unsigned_abs()
            | slope.unsigned_abs()
            | first.unsigned_abs()
            | last.unsigned_abs())
            >> 31
            != 0
        {
            for k in [first, last] {
                Op::Add.apply(offset, Op::Multiply.apply(slope, k)?)?;
            }
        }
    }
    // Where no number depends on k, every k gives the same result.
    let (last, list) = if is_level {
        (first, None)
    } else {
        (last, list)
    };
    Ok(Some(Run {
        numbers,
        first,
        last,
        step,
        list,
    }))
}
