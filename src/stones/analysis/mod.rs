//! Who wins from where.

mod graph;
mod horizon;
mod official;
mod search;
mod span;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use super::question::Class;
use super::rules::{Fault, Fuel, Position, Rules};
use crate::ground::Work;
use graph::{Graph, MOVES_TRIED, Need};
use official::Official;
use search::{General, Search};
pub use strategy::{Branch, Strategy};
pub use survey::{Answer, Member, Survey};

/// How many starts a thread takes at once.
const CHUNK: usize = 1 << 14;

/// What is known of a start at which the game is not over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// The game's length in plies, if it is within the depth that was searched.
    pub length: Option<u32>,
    pub blunder: bool,
}

impl Mark {
    pub fn is(self, class: Class) -> bool {
        match class {
            Class::Lasts(plies) => self.length == Some(plies),
            Class::Won => self.length.is_some_and(|plies| plies % 2 == 1),
            Class::Lost => self.length.is_some_and(|plies| plies % 2 == 0),
            Class::Blunder => self.blunder,
        }
    }
}

/// How deep to look.
#[derive(Clone, Copy, PartialEq)]
pub struct Depth {
    pub plies: Option<u32>,
    pub blunder: bool,
}

/// How far the decided games from some starts go.
#[derive(Default)]
pub struct Extent {
    /// Each start's length in plies; `None` for a draw.
    pub lengths: Vec<Option<u32>>,
    /// No strategy from these starts passes through a heap that is farther from zero.
    pub largest_heap: u64,
}

/// Solves each start to the end of its game.
pub fn extent(
    rules: &Rules,
    starts: &[Position],
    budget: u64,
    work: &Work,
) -> Result<Extent, Fault> {
    let (graph, roots) = Graph::solve(rules, starts.iter().copied(), Need::Length, budget, work)?;
    Ok(Extent {
        lengths: roots
            .into_iter()
            .map(|root| graph.length_at(root))
            .collect(),
        largest_heap: graph.largest_decided_heap(),
    })
}

/// Marks `count` positions, by whichever method suits the rules.
pub fn marks(
    rules: &Rules,
    count: usize,
    position: impl Fn(usize) -> Position + Sync,
    depth: Depth,
    budget: u64,
    work: &Work,
) -> Result<Vec<Mark>, Fault> {
    let mut marks = Vec::with_capacity(count);
    if search::is_small(rules, depth.plies.unwrap_or(0).max(2)) {
        let official = Official::of(rules).filter(|_| depth.plies <= Some(official::MAX_PLIES));
        let chunks = work.map(
            count.div_ceil(CHUNK),
            || General {
                rules,
                fuel: Fuel::new(u64::MAX),
            },
            |search, chunk| {
                work.report((chunk * CHUNK) as u64, count as u64)
                    .map_err(|_| Fault::Cancelled)?;
                let mark = |index| {
                    let start = position(index);
                    match official.as_ref().zip(Official::heaps(&start)) {
                        Some((official, heaps)) => official.mark(&heaps, depth),
                        None => search.mark(&start, depth),
                    }
                };
                (chunk * CHUNK..count.min((chunk + 1) * CHUNK))
                    .map(mark)
                    .collect::<Result<Vec<_>, _>>()
            },
        );
        for chunk in chunks {
            marks.extend(chunk?);
        }
        return Ok(marks);
    }
    marks.resize(count, Mark::default());
    if let Some(plies) = depth.plies {
        let (graph, roots) = Graph::solve(
            rules,
            (0..count).map(&position),
            Need::LengthWithin(plies),
            budget,
            work,
        )?;
        for (mark, root) in marks.iter_mut().zip(roots) {
            mark.length = graph.length_at(root).filter(|&length| length <= plies);
        }
    }
    let search = General {
        rules,
        fuel: Fuel::new(budget * MOVES_TRIED),
    };
    let mut can_end = FxHashMap::default();
    for (index, mark) in marks.iter_mut().enumerate().filter(|_| depth.blunder) {
        work.check().map_err(|_| Fault::Cancelled)?;
        mark.blunder = search.can_blunder(&position(index), |to| {
            if can_end.len() as u64 > budget / 4 {
                can_end.clear();
            }
            *can_end.entry(*to).or_insert_with(|| search.can_end(to))
        })?;
    }
    Ok(marks)
}
