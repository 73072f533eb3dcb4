//! Values by memoised search, with a stack of its own in place of recursion.
//!
//! A position's moves are scanned. If they lead to positions with no value yet, those go on the
//! stack, the smallest on top, and the position is scanned once more when they are solved.

use super::memo::{Memo, PENDING, UNKNOWN, read};
use super::moves::{Run, Visitor};
use super::{Effort, Game, MAX_NAMES, Mover, at_position, shown};
use crate::expression::Fault;
use crate::ground::Refusal;
use crate::impartial::grundy::graph::cycle;

/// The effort of entering a position, and of looking one up outside the table.
const POSITION: u64 = 30;
const LOOKUP: u64 = 20;

/// What is wanted of each position. The last two need a rule with no sums.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Values,
    /// Only 0 for a loss and 1 for a win, so the first winning move ends a scan.
    Outcomes,
    /// The same, where the player with no move wins.
    MisereOutcomes,
}

/// A position's numbers, with zeros after them.
type Padded = [i64; MAX_NAMES];

/// One scan of a position's moves.
struct Scan {
    width: usize,
    aim: Aim,
    memo: Memo,
    position: Padded,
    /// A value is an option of this position if its mark is `stamp`. There is room for any XOR of
    /// known values, and for one value more.
    marks: Vec<u32>,
    stamp: u32,
    unknown: Vec<Padded>,
    /// A position that this one leads back to.
    repeated: Option<Padded>,
    result: Vec<i64>,
}

fn padded(position: &[i64]) -> Padded {
    let mut padded = [0; MAX_NAMES];
    padded[..position.len()].copy_from_slice(position);
    padded
}

impl Scan {
    fn begin(&mut self) {
        if self.stamp == u32::MAX {
            self.marks.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.unknown.clear();
    }

    fn has(&self, value: usize) -> bool {
        self.marks[value] == self.stamp
    }

    /// The position's value, once all its options are marked.
    fn value(&mut self) -> u32 {
        let value = match self.aim {
            Aim::Values => self
                .marks
                .iter()
                .take_while(|&&mark| mark == self.stamp)
                .count(),
            Aim::Outcomes => self.has(0).into(),
            Aim::MisereOutcomes => (self.has(0) || !self.has(1)).into(),
        };
        if value >= self.marks.len() {
            self.memo.value_bound *= 2;
            self.marks.resize(self.memo.value_bound, 0);
        }
        value as u32
    }

    /// Marks the value that `value_at` gives for each k of a run. Returns false if some position
    /// has none, and the run must be looked at closely.
    #[inline(always)]
    fn mark_all(&mut self, run: &Run, value_at: impl Fn(&[u32], i64) -> u32) -> bool {
        let table = &self.memo.table[..];
        let marks = &mut self.marks[..];
        let stamp = self.stamp;
        let mut mark = |k| {
            marks
                .get_mut(value_at(table, k) as usize)
                .map(|mark| *mark = stamp)
                .is_some()
        };
        match run.list {
            Some(list) => list.iter().all(|&k| mark(k)),
            None => (0..run.count() as i64).all(|place| mark(run.first + run.step * place)),
        }
    }
}

#[inline(always)]
fn on_line(table: &[u32], [offset, slope]: [i64; 2], k: i64) -> u32 {
    read(table[offset.wrapping_add(slope.wrapping_mul(k)) as usize])
}

impl Visitor for Scan {
    #[inline(always)]
    fn one(&mut self, result: &[i64], effort: &mut Effort) -> Result<(), Fault> {
        let mut total = Some(0);
        for part in result.chunks_exact(self.width) {
            if self.memo.place(part).is_none() {
                effort.spend(LOOKUP)?;
            }
            match self.memo.get(part) {
                PENDING if *result == self.position[..self.width] => return Ok(()),
                PENDING => self.repeated = Some(padded(part)),
                UNKNOWN => {
                    self.unknown.push(padded(part));
                    effort.hold(size_of_val(&self.unknown[..]))?;
                    total = None;
                }
                value => total = total.map(|total| total ^ value),
            }
        }
        if let Some(total) = total {
            self.marks[total as usize] = self.stamp;
        }
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self, run: &Run, effort: &mut Effort) -> Result<(), Fault> {
        effort.spend(run.count())?;
        let line = |numbers| self.memo.line(numbers, run.first, run.last);
        let is_marked = match run.numbers.split_at_checked(self.width) {
            Some((only, [])) if let Some(only) = line(only) => {
                self.mark_all(run, |table, k| on_line(table, only, k))
            }
            Some((left, right))
                if right.len() == self.width
                    && let (Some(left), Some(right)) = (line(left), line(right)) =>
            {
                self.mark_all(run, |table, k| {
                    let [left, right] = [on_line(table, left, k), on_line(table, right, k)];
                    if left.max(right) >= PENDING {
                        UNKNOWN
                    } else {
                        left ^ right
                    }
                })
            }
            _ => false,
        };
        if !is_marked {
            let mut result = std::mem::take(&mut self.result);
            for place in 0..run.count() {
                effort.spend(LOOKUP / 4)?;
                run.result(place, &mut result);
                self.one(&result, effort)?;
            }
            self.result = result;
        }
        Ok(())
    }

    #[inline(always)]
    fn has_seen_enough(&self) -> bool {
        self.repeated.is_some() || self.aim != Aim::Values && self.has(0)
    }
}

/// Works out the values of one game's positions, and remembers them.
pub struct Solver<'a> {
    pub mover: Mover<'a>,
    scan: Scan,
    /// The positions that wait, and whether each has been entered. Those entered are a line of play.
    stack: Vec<i64>,
    is_entered: Vec<bool>,
}

impl<'a> Solver<'a> {
    /// The memo may hold what an earlier solver of this game and aim has worked out.
    pub fn new(game: &'a Game, aim: Aim, memo: Memo, effort: Effort) -> Solver<'a> {
        let scan = Scan {
            width: game.width(),
            aim,
            marks: vec![0; memo.value_bound],
            memo,
            position: [0; MAX_NAMES],

            stamp: 0,
            unknown: Vec::new(),
            repeated: None,
            result: Vec::new(),
        };
        Solver {
            mover: Mover::new(game, effort),
            scan,
            stack: Vec::new(),
            is_entered: Vec::new(),
        }
    }

    pub fn into_memo(self) -> Memo {
        self.scan.memo
    }

    /// The value of a position that has been solved, or that a solved one has a move to.
    pub fn known(&self, position: &[i64]) -> u32 {
        self.scan.memo.get(position)
    }

    /// After a refusal the solver is of no more use.
    #[inline]
    pub fn value(&mut self, start: &[i64]) -> Result<u32, Refusal> {
        let known = self.scan.memo.get(start);
        if known < PENDING {
            return Ok(known);
        }
        let width = self.scan.width;
        self.stack.extend(start);
        self.is_entered.push(false);
        while let Some(&is_entered) = self.is_entered.last() {
            let top = self.stack.len() - width;
            let position = padded(&self.stack[top..]);
            // A position may wait twice, and be solved before its second turn.
            let is_solved = !is_entered && self.scan.memo.get(&position[..width]) < PENDING;
            if is_solved || self.enter(position)? {
                self.stack.truncate(top);
                self.is_entered.pop();
            }
        }
        Ok(self.scan.memo.get(start))
    }

    /// Solves the position on top of the stack, or else stacks what it waits for and returns false.
    #[inline(always)]
    fn enter(&mut self, padded: Padded) -> Result<bool, Refusal> {
        let width = self.scan.width;
        let position = &padded[..width];
        let scan = &mut self.scan;
        scan.position = padded;
        scan.memo.set(position, PENDING);
        scan.begin();
        self.mover.visit(position, scan)?;
        if let Some(repeated) = scan.repeated {
            return Err(self.cycle(&repeated[..width]));
        }
        let is_solved = scan.unknown.is_empty() || scan.has_seen_enough();
        if is_solved {
            let value = scan.value();
            scan.memo.set(position, value);
        } else {
            let size = |it: &Padded| it.iter().map(|&number| i128::from(number)).sum::<i128>();
            scan.unknown
                .sort_unstable_by_key(|it| std::cmp::Reverse(size(it)));
            self.is_entered.pop();
            self.is_entered.push(true);
            for unknown in &scan.unknown {
                self.stack.extend(&unknown[..width]);
                self.is_entered.push(false);
            }
        }
        let effort = &mut self.mover.effort;
        effort.progress[0] += u64::from(is_solved);
        let held = scan.memo.bytes_outside() + size_of_val(&self.stack[..]);
        let spent = effort
            .spend(POSITION * (1 + scan.unknown.len() as u64))
            .and(effort.hold(held));
        spent.map_err(|fault| at_position(Effort::refusal(fault), position))?;
        Ok(is_solved)
    }

    fn cycle(&self, repeated: &[i64]) -> Refusal {
        let last = self.is_entered.len() - 1;
        let waiting = self.stack.chunks_exact(self.scan.width).enumerate();
        let line = waiting
            .filter(|&(at, _)| self.is_entered[at] || at == last)
            .map(|(_, position)| position);
        cycle(
            line.skip_while(|&position| position != repeated)
                .chain([repeated])
                .map(shown),
        )
    }
}
