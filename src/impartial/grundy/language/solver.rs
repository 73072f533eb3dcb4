//! Values by memoised search, with a stack of its own in place of recursion.
//!
//! A position's moves are scanned. If they lead to positions with no value yet, those go on the
//! stack, the smallest on top, and the position is scanned once more when they are solved.

use super::memo::{Memo, PENDING};
use super::moves::Visitor;
use super::scan::{Padded, Scan, padded};
use super::{Effort, Game, Mover, at_position, shown};
use crate::ground::Refusal;
use crate::impartial::grundy::graph::cycle;

/// The effort of entering a position.
const POSITION: u64 = 30;

/// What is wanted of each position. The last two need a rule with no sums.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Values,
    /// Only 0 for a loss and 1 for a win, so the first winning move ends a scan.
    Outcomes,
    /// The same, where the player with no move wins.
    MisereOutcomes,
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
        let scan = Scan::new(game.width(), aim, memo);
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
        scan.memo.set(position, PENDING);
        scan.begin(padded, scan.aim != Aim::Values);
        self.mover.visit(position, scan)?;
        if scan.has_skipped && !scan.has_seen_enough() {
            scan.begin(padded, false);
            self.mover.visit(position, scan)?;
        }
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
