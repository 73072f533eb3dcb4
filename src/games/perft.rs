//! The number of sequences of moves of a given length. As in published tables, draws by repetition
//! or by the count of moves do not cut a sequence short.

use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::{Game, size};
use crate::ground::{Refusal, parameter};

/// The longest sequences that may be asked for.
const MAX_DEPTH: usize = 64;
/// The tree is unfolded until a level has this many positions, which the threads then share.
const SHARED_LEVEL: usize = 2000;
/// A thread looks at the budget after this many positions.
const STRIDE: u64 = 1 << 16;
/// A count is refused at once if the first levels promise this many times the budget.
const HOPELESS: f64 = 100.0;

/// How many sequences of `depth` moves lead from `start`.
pub fn count<G: Game>(
    game: &G,
    start: &G::Position,
    depth: u64,
    effort: &Effort,
) -> Result<u64, Refusal> {
    let depth = size::checked("perft", depth, 0..=MAX_DEPTH)?;
    if depth == 0 {
        return Ok(1);
    }
    let mut level = vec![(start.clone(), 1)];
    let mut left = depth;
    // The least factor by which a level has grown so far.
    let mut growth = f64::MAX;
    while left > 1 && (1..SHARED_LEVEL).contains(&level.len()) {
        let mut next = Vec::new();
        for (position, ways) in &level {
            game.each_next(position, |position| next.push((position.clone(), *ways)));
        }
        growth = growth.min(next.len() as f64 / level.len() as f64);
        level = merged(game, &next)?;
        left -= 1;
    }
    let promised = level.len() as f64 * growth.powi(left as i32 - 1);
    if promised > HOPELESS * effort.budget as f64 {
        return Err(effort.spent());
    }
    let visited = AtomicU64::new(0);
    let counts = effort.work.map(
        level.len(),
        || Walker {
            game,
            effort,
            visited: &visited,
            unreported: 0,
            failure: None,
        },
        |walker, index| {
            let (position, ways) = &level[index];
            let count = walker.count(position, left);
            match &walker.failure {
                Some(refusal) => Err(refusal.clone()),
                None => count.checked_mul(*ways).ok_or_else(too_many),
            }
        },
    );
    counts.into_iter().try_fold(0, |total: u64, count| {
        total.checked_add(count?).ok_or_else(too_many)
    })
}

/// Each position once, with the number of ways to reach it.
fn merged<G: Game>(
    game: &G,
    level: &[(G::Position, u64)],
) -> Result<Vec<(G::Position, u64)>, Refusal> {
    let mut distinct = Vec::new();
    let mut places = FxHashMap::default();
    for (position, ways) in level {
        let next = distinct.len();
        let place = match game.identity(position) {
            Some(identity) => *places.entry(identity).or_insert(next),
            None => next,
        };
        if place == next {
            distinct.push((position.clone(), 0));
        }
        distinct[place].1 = ways.checked_add(distinct[place].1).ok_or_else(too_many)?;
    }
    Ok(distinct)
}

fn too_many() -> Refusal {
    Refusal::past_limit(text!(
        "the count is past 2⁶⁴ − 1; take a smaller {perft}",
        "результат больше 2⁶⁴ − 1; уменьшите {perft}",
        perft = parameter("perft")
    ))
}

/// One thread's part of a count.
struct Walker<'a, G> {
    game: &'a G,
    effort: &'a Effort,
    visited: &'a AtomicU64,
    /// The positions that it has visited and not yet added to `visited`.
    unreported: u64,
    failure: Option<Refusal>,
}

impl<G: Game> Walker<'_, G> {
    #[inline(always)]
    fn count(&mut self, position: &G::Position, depth: usize) -> u64 {
        self.unreported += 1;
        if depth == 1 {
            self.game.count_moves(position)
        } else {
            self.descend(position, depth)
        }
    }

    fn descend(&mut self, position: &G::Position, depth: usize) -> u64 {
        if self.unreported >= STRIDE && self.failure.is_none() {
            let fresh = std::mem::take(&mut self.unreported);
            let visited = self.visited.fetch_add(fresh, Ordering::Relaxed) + fresh;
            self.failure = self.effort.allows(visited).err();
        }
        let game = self.game;
        let mut total = 0;
        if self.failure.is_none() {
            game.each_next(position, |next| total += self.count(next, depth - 1));
        }
        total
    }
}
