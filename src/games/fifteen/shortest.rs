//! A shortest solution by IDA*: depth-first searches to a growing bound, cut wherever the moves
//! made and the tables' estimate exceed it. The position mirrored in the main diagonal is as far
//! from the goal, so it gives a second estimate.
//!
//! Of the shortest solutions, the first in a fixed order of moves is returned, whatever the tables
//! and threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::patterns::{EIGHT, Patterns, Places, QUICK, STRONG};
use super::{Fifteen, GAP, cell_of};
use crate::games::effort::Effort;
use crate::ground::Refusal;

/// Past this many positions, the stronger tables repay their building.
const WORTH_STRONG_TABLES: u64 = 30_000_000;
/// The threads share the ways to make the first few moves.
const SHARED_MOVES: usize = 8;
/// A thread looks at the budget after this many positions.
const STRIDE: u64 = 1 << 14;
/// A number that is no cell.
const NOWHERE: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct State {
    /// Each cell's tile, in four bits.
    tiles: u64,
    /// Each tile's cell.
    places: Places,
    /// Each tile's cell in the mirrored position.
    mirrored: Places,
    gap: u8,
    /// Where the gap was before the last slide.
    last_gap: u8,
}

struct Tables<'a> {
    patterns: &'a Patterns,
    /// The cells next to each cell, ended by `NOWHERE`.
    neighbours: [[u8; 5]; 16],
    /// Each cell's image in the main diagonal.
    mirror: [u8; 16],
    /// For each tile, the shift of the one whose home mirrors its own.
    mirrored_shifts: [u8; 16],
}

impl<'a> Tables<'a> {
    fn new(game: Fifteen, patterns: &'a Patterns) -> Tables<'a> {
        let mirror = |cell: usize| (cell % game.side * game.side + cell / game.side) % game.cells();
        Tables {
            patterns,
            neighbours: std::array::from_fn(|cell| {
                std::array::from_fn(|index| {
                    game.neighbours(cell)
                        .nth(index)
                        .map_or(NOWHERE, |near| near as u8)
                })
            }),
            mirror: std::array::from_fn(|cell| mirror(cell) as u8),
            mirrored_shifts: std::array::from_fn(|tile| {
                patterns.shifts[mirror(tile.saturating_sub(1)) + 1]
            }),
        }
    }

    fn state(&self, tiles: &[u8]) -> State {
        let mut state = State {
            tiles: 0,
            places: 0,
            mirrored: 0,
            gap: cell_of(tiles, GAP) as u8,
            last_gap: NOWHERE,
        };
        for (cell, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
            state.tiles |= u64::from(tile) << (4 * cell);
            state.places |= (cell as u64) << self.patterns.shifts[usize::from(tile)];
            state.mirrored |=
                u64::from(self.mirror[cell]) << self.mirrored_shifts[usize::from(tile)];
        }
        state
    }

    /// Each slide, but the one back, that may solve the puzzle with at most `left` more; with its
    /// tile.
    #[inline(always)]
    fn slides(&self, state: State, left: u8) -> impl Iterator<Item = (u8, State)> {
        let gap = state.gap;
        let mirror = |cell: u8| self.mirror[usize::from(cell & 15)];
        let froms = self.neighbours[usize::from(gap & 15)]
            .iter()
            .take_while(|&&from| from != NOWHERE);
        froms
            .filter(move |&&from| from != state.last_gap)
            .filter_map(move |&from| {
                let tile = (state.tiles >> (4 * from)) & 15;
                let places =
                    state.places ^ (u64::from(from ^ gap) << self.patterns.shifts[tile as usize]);
                let mirrored = state.mirrored
                    ^ (u64::from(mirror(from) ^ mirror(gap))
                        << self.mirrored_shifts[tile as usize]);
                let tiles = state.tiles ^ (tile << (4 * from)) ^ (tile << (4 * gap));
                let estimate = |places| self.patterns.estimate(places);
                let is_near = estimate(places).max(estimate(mirrored)) <= left;
                is_near.then_some((
                    tile as u8,
                    State {
                        tiles,
                        places,
                        mirrored,
                        gap: from,
                        last_gap: gap,
                    },
                ))
            })
    }
}

/// The tiles to slide. The layout must be solvable, with a side of at most 4.
pub fn solution(game: Fifteen, tiles: &[u8], effort: &Effort) -> Result<Vec<u8>, Refusal> {
    let visited = AtomicU64::new(0);
    // Every solution's length has the parity of the gap's distance from its home.
    let mut bound = (game.distance(cell_of(tiles, GAP), game.cells() - 1) % 2) as u8;
    loop {
        let patterns = if game.side == 3 {
            &EIGHT
        } else if visited.load(Relaxed) < WORTH_STRONG_TABLES {
            &QUICK
        } else {
            &STRONG
        };
        if let Some(moves) = within(&Tables::new(game, patterns), tiles, bound, &visited, effort)? {
            return Ok(moves);
        }
        bound += 2;
    }
}

/// A solution of `left` slides, if there is one.
fn within(
    tables: &Tables,
    tiles: &[u8],
    mut left: u8,
    visited: &AtomicU64,
    effort: &Effort,
) -> Result<Option<Vec<u8>>, Refusal> {
    let mut starts = vec![(Vec::new(), tables.state(tiles))];
    for _ in 0..SHARED_MOVES.min(left.into()) {
        left -= 1;
        let longer = starts.iter().flat_map(|(moves, state)| {
            tables
                .slides(*state, left)
                .map(|(tile, next)| ([&moves[..], &[tile]].concat(), next))
        });
        starts = longer.collect();
    }
    let first_solved = AtomicUsize::new(usize::MAX);
    let outcomes = effort.work.map(
        starts.len(),
        || (),
        |(), index| {
            let is_wanted = |fresh| {
                index < first_solved.load(Relaxed)
                    && effort
                        .allows(visited.fetch_add(fresh, Relaxed) + fresh)
                        .is_ok()
            };
            let mut dive = Dive {
                tables,
                is_wanted: &is_wanted,
                unreported: 0,
                is_stopped: !is_wanted(0),
                reversed: Vec::new(),
            };
            let (opening, state) = &starts[index];
            if dive.finishes(*state, left) {
                first_solved.fetch_min(index, Relaxed);
                let moves = opening.iter().chain(dive.reversed.iter().rev());
                return Some(Ok(moves.copied().collect()));
            }
            visited.fetch_add(dive.unreported, Relaxed);
            dive.is_stopped.then(|| Err(effort.spent()))
        },
    );
    outcomes.into_iter().flatten().next().transpose()
}

/// One thread's depth-first search from one start.
struct Dive<'a> {
    tables: &'a Tables<'a>,
    /// Says whether to go on, given the positions visited since it was last asked.
    is_wanted: &'a dyn Fn(u64) -> bool,
    unreported: u64,
    is_stopped: bool,
    /// The slides of the solution that was found, last first.
    reversed: Vec<u8>,
}

impl Dive<'_> {
    /// Whether `left` slides solve the puzzle from this state.
    fn finishes(&mut self, state: State, left: u8) -> bool {
        if left == 0 {
            return self.tables.patterns.estimate(state.places) == 0;
        }
        self.unreported += 1;
        if self.unreported == STRIDE {
            self.is_stopped |= !(self.is_wanted)(std::mem::take(&mut self.unreported));
        }
        let tables = self.tables;
        for (tile, next) in tables.slides(state, left - 1) {
            if !self.is_stopped && self.finishes(next, left - 1) {
                self.reversed.push(tile);
                return true;
            }
        }
        false
    }
}
