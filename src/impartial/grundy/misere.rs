//! Misère play, where the last move loses. No theory adds such games up, so whole positions are
//! searched.

use rustc_hash::FxHashMap;

use super::rule::{Move, Rule};
use super::sequence::EFFORT_IN_A_SECOND;
use super::sums::{Sum, Winning};
use crate::ground::{Player, Refusal, Work, parameter};

const EFFORT_OF_A_MOVE: u64 = 300;
/// Keeps the default budget within about half a gigabyte.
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
    let mut moves = Vec::new();
    let all_moves = (0..heaps.len())
        .flat_map(|index| rule.moves(heaps[index]).map(move |found| (index, found)));
    for (index, found) in all_moves.take_while(|_| wins) {
        if !search.wins(search.after(heaps, index, found))? {
            moves.push(Winning::new(index, found));
        }
        if moves.len() > limit {
            break;
        }
    }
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
    fn position(&self, heaps: impl Iterator<Item = u64>) -> Position {
        let mut heaps: Position = heaps
            .filter(|&heap| self.rule.moves(heap).next().is_some())
            .collect();
        heaps.sort_unstable();
        heaps
    }

    fn after(&self, heaps: &[u64], index: usize, found: Move) -> Position {
        self.position(
            heaps[..index]
                .iter()
                .chain(&heaps[index + 1..])
                .copied()
                .chain(found.leaves),
        )
    }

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

    /// With a stack of its own, since a game may be millions of moves long.
    fn wins(&mut self, start: Position) -> Result<bool, Refusal> {
        let mut stack = vec![(self.moves(&start).peekable(), start.clone())];
        while !self.wins.contains_key(&start) {
            self.spend(
                stack.len(),
                stack.last().map_or(0, |(_, position)| position.len()),
            )?;
            let (moves, position) = stack.last_mut().expect("the start stays until it is known");
            let wins = match moves
                .peek()
                .map(|&(index, found)| self.after(position, index, found))
            {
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
            self.wins
                .extend(stack.pop().map(|(_, position)| (position, wins)));
        }
        Ok(self.wins[&start])
    }

    fn spend(&mut self, depth: usize, heaps: usize) -> Result<(), Refusal> {
        self.effort += EFFORT_OF_A_MOVE + 60 * heaps as u64;
        let held = (self.wins.len() + 3 * depth) as u64;
        if held.is_multiple_of(1 << 12) {
            self.work.report(self.wins.len() as u64, 0)?;
        }
        if self.effort / EFFORT_IN_A_SECOND < self.seconds
            && held * (1 + heaps as u64 / 16) / POSITIONS_IN_A_SECOND < self.seconds
        {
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
