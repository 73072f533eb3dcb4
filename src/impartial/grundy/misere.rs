//! Misère play, where the last move loses. No theory adds such games up, so whole positions are
//! searched.

use rustc_hash::FxHashMap;

use super::rule::{Move, Rule};
use super::sums::{Sum, Winning};
use super::tabulator::EFFORT_IN_A_SECOND;
use crate::ground::{Player, Refusal, Work, parameter};

/// The effort of trying one move, apart from the heaps of its position.
const EFFORT_OF_A_MOVE: u64 = 300;
/// The further effort for each heap of the position.
const EFFORT_OF_A_HEAP: u64 = 60;
/// A position on the stack counts in memory as this many solved ones.
const WEIGHT_ON_THE_STACK: u64 = 3;
/// A position counts once more in memory for every so many heaps that it has.
const HEAPS_TO_A_POSITION: u64 = 16;
/// Progress is reported whenever the count of positions held is a multiple of this.
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 12;
/// How many positions each second of the budget lets the search hold. This keeps the default budget
/// within about half a gigabyte.
const POSITIONS_IN_A_SECOND: u64 = 50_000;

/// The heaps that still have a move, ascending.
type Position = Box<[u64]>;

struct Search<'a> {
    rule: &'a Rule,
    /// Whether the player to move wins.
    wins: FxHashMap<Position, bool>,
    seconds: u64,
    effort: u64,
    work: &'a Work,
}

/// Finds who wins these heaps, and up to `limit` winning moves, within `seconds` of effort.
pub fn solve(
    rule: &Rule,
    heaps: &[u64],
    limit: usize,
    seconds: u64,
    work: &Work,
) -> Result<Sum, Refusal> {
    let mut search = Search {
        rule,
        wins: FxHashMap::default(),
        seconds,
        effort: 0,
        work,
    };
    let wins = search.wins(search.position(heaps.iter().copied()))?;
    let mut moves = if wins {
        search.winning_moves(heaps, limit + 1)?
    } else {
        Vec::new()
    };
    let more_moves = moves.len() > limit;
    moves.truncate(limit);
    Ok(Sum {
        heaps: heaps.to_vec(),
        values: None,
        grundy: None,
        winner: Player::first_if(wins),
        moves,
        more_moves,
    })
}

impl<'a> Search<'a> {
    /// The first `most` moves that leave a lost position.
    fn winning_moves(&mut self, heaps: &[u64], most: usize) -> Result<Vec<Winning>, Refusal> {
        let rule = self.rule;
        let mut moves = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for found in rule.moves(heap) {
                if !self.wins(self.after(heaps, index, found))? {
                    moves.push(Winning::new(index, found));
                }
                if moves.len() == most {
                    return Ok(moves);
                }
            }
        }
        Ok(moves)
    }

    fn position(&self, heaps: impl Iterator<Item = u64>) -> Position {
        let mut heaps: Position = heaps
            .filter(|&heap| self.rule.moves(heap).next().is_some())
            .collect();
        heaps.sort_unstable();
        heaps
    }

    fn after(&self, heaps: &[u64], index: usize, found: Move) -> Position {
        let others = heaps[..index].iter().chain(&heaps[index + 1..]);
        self.position(others.copied().chain(found.leaves))
    }

    /// Each move with its heap's index. Of equal heaps, only the first is moved from.
    fn moves(&self, position: &Position) -> impl Iterator<Item = (usize, Move)> + use<'a> {
        let rule = self.rule;
        let heaps = position.clone();
        let distinct =
            (0..heaps.len()).filter(|&index| index == 0 || heaps[index] != heaps[index - 1]);
        let distinct: Vec<_> = distinct.map(|index| (index, heaps[index])).collect();
        distinct
            .into_iter()
            .flat_map(move |(index, heap)| rule.moves(heap).map(move |found| (index, found)))
    }

    /// Whether the player to move wins. The search keeps a stack of its own, since a game may be
    /// millions of moves long.
    fn wins(&mut self, start: Position) -> Result<bool, Refusal> {
        let mut stack = vec![(self.moves(&start).peekable(), start.clone())];
        while !self.wins.contains_key(&start) {
            self.spend(
                stack.len(),
                stack.last().map_or(0, |(_, position)| position.len()),
            )?;
            let (moves, position) = stack.last_mut().expect("the start stays until it is known");
            let next = moves
                .peek()
                .map(|&(index, found)| self.after(position, index, found));
            let wins = match next {
                None => position.is_empty(),
                Some(next) => match self.wins.get(&next) {
                    Some(false) => true,
                    Some(true) => {
                        moves.next();
                        continue;
                    }
                    None => {
                        stack.push((self.moves(&next).peekable(), next));
                        continue;
                    }
                },
            };
            if let Some((_, position)) = stack.pop() {
                self.wins.insert(position, wins);
            }
        }
        Ok(self.wins[&start])
    }

    /// Counts the effort of one move, and refuses once time or memory is past the budget.
    fn spend(&mut self, depth: usize, heaps: usize) -> Result<(), Refusal> {
        self.effort += EFFORT_OF_A_MOVE + EFFORT_OF_A_HEAP * heaps as u64;
        let held = self.wins.len() as u64 + WEIGHT_ON_THE_STACK * depth as u64;
        if held.is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
            self.work.report(self.wins.len() as u64, 0)?;
        }
        let memory = held * (1 + heaps as u64 / HEAPS_TO_A_POSITION);
        let has_time = self.effort / EFFORT_IN_A_SECOND < self.seconds;
        let has_memory = memory / POSITIONS_IN_A_SECOND < self.seconds;
        if has_time && has_memory {
            return Ok(());
        }
        Err(Refusal::budget_spent(text!(
            "misère play needs a search, and this one is past its budget; \
             try smaller heaps, or raise {budget}",
            "мизер решается перебором, и он вышел за бюджет; уменьшите кучи или увеличьте {budget}",
            budget = parameter("budget")
        )))
    }
}
