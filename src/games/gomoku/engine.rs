//! The opponent: it looks for a win by threats, then sets aside the moves that allow the other
//! one, and leaves the rest to the shared search.

use super::field::Field;
use super::threats::winning_move;
use super::{Gomoku, Stones};
use crate::games::abilities::Opponent;
use crate::games::effort::Effort;
use crate::games::last;
use crate::games::search::{self, Node, Score, Strength, URGENT, WIN};
use crate::ground::Refusal;
use crate::scene::Square;

/// Each level's search, and how many threes a win by threats may hold, if it looks for one.
const LEVELS: [(Strength, Option<u32>); 5] = [
    (
        Strength {
            depth: 1,
            nodes: 500,
            noise: 120,
        },
        None,
    ),
    (
        Strength {
            depth: 2,
            nodes: 2_000,
            noise: 40,
        },
        None,
    ),
    (
        Strength {
            depth: 3,
            nodes: 10_000,
            noise: 15,
        },
        Some(1),
    ),
    (
        Strength {
            depth: 5,
            nodes: 50_000,
            noise: 5,
        },
        Some(3),
    ),
    (
        Strength {
            depth: 30,
            nodes: 600_000,
            noise: 0,
        },
        Some(7),
    ),
];
/// Only so many of the most appealing cells are searched.
const WIDTH: usize = 14;
/// What a live window of one, two and three stones is worth to the mover, and to the other.
const WORTH: [[Score; 3]; 2] = [[2, 14, 50], [2, 11, 32]];
/// The check of one move for a win by threats in reply gets one part in this many of the level's
/// positions.
const SAFETY_PART: u64 = 16;
/// A move's priority is its appeal times this.
const APPEAL_WEIGHT: i32 = 64;

impl Opponent for Gomoku {
    fn choose(&self, line: &[Stones], effort: &Effort) -> Result<usize, Refusal> {
        let (strength, threes) = LEVELS[usize::from(effort.level) - 1];
        if last(line).iter().all(Option::is_none) {
            let middle = self.size / 2;
            return Ok(middle * self.size + middle);
        }
        let mut field = Field::of(self, last(line));
        let mut cells = candidates(&field, 2 * WIDTH);
        if let Some(threes) = threes
            && cells.len() > 1
        {
            if let Some(cell) = winning_move(&field, threes, strength.nodes) {
                return Ok(cell);
            }
            let safe = safe_cells(
                &mut field,
                &cells,
                threes,
                strength.nodes / SAFETY_PART,
                effort,
            );
            if !safe.is_empty() {
                cells = safe;
            }
        }
        Ok(
            search::choose_among(field, cells, Vec::new(), strength, effort)
                .expect("a game that goes on has a move"),
        )
    }
}

/// The first [`WIDTH`] of these cells after which the other player is not found to win by threats.
fn safe_cells(
    field: &mut Field,
    cells: &[usize],
    threes: u32,
    nodes: u64,
    effort: &Effort,
) -> Vec<usize> {
    let mut safe = Vec::new();
    for &cell in cells {
        field.put(cell);
        if effort.work.is_cancelled() || winning_move(field, threes, nodes).is_none() {
            safe.push(cell);
        }
        field.lift(cell);
        if safe.len() == WIDTH {
            break;
        }
    }
    safe
}

/// Up to `most` cells that are worth trying, the most appealing first. A five that is due, to make
/// or to block, is the only one.
fn candidates(field: &Field, most: usize) -> Vec<usize> {
    let mut fives = field
        .gaps(field.mover, 4)
        .chain(field.gaps(field.mover.other(), 4));
    if let Some(due) = fives.next() {
        return vec![due];
    }
    let rated = |cell| (-field.appeal(cell), cell);
    let mut cells: Vec<_> = if field.has_fork(field.mover.other()) {
        field.parries().map(rated).collect()
    } else {
        field.empty_cells().map(rated).collect()
    };
    if cells.len() > most {
        cells.select_nth_unstable(most);
        cells.truncate(most);
    }
    cells.sort_unstable();
    cells.into_iter().map(|(_, cell)| cell).collect()
}

impl Node for Field<'_> {
    type Move = usize;
    type Undo = usize;
    const SLOTS: usize = Square::MAX_SIDE * Square::MAX_SIDE;

    fn key(&self) -> u64 {
        self.key
    }

    fn evaluate(&self) -> Score {
        let worth = |player, weights: [Score; 3]| {
            (1..)
                .zip(weights)
                .map(|(count, weight)| weight * self.total(player, count))
                .sum::<Score>()
        };
        worth(self.mover, WORTH[0]) - worth(self.mover.other(), WORTH[1])
    }

    fn outcome(&self) -> Option<Score> {
        if self.total(self.mover.other(), 5) > 0 {
            Some(-WIN)
        } else {
            (self.total(self.mover, 4) > 0).then_some(WIN)
        }
    }

    fn without_moves(&self) -> Score {
        0
    }

    fn is_forced(&self) -> bool {
        self.total(self.mover.other(), 4) > 0
    }

    fn moves(&self, loud_only: bool, list: &mut Vec<(usize, i32)>) {
        let fork = self
            .gaps(self.mover, 3)
            .find(|&cell| self.is_fork(cell, self.mover));
        if let Some(fork) = fork
            && !self.is_forced()
        {
            list.push((fork, URGENT));
        } else if !loud_only {
            for cell in candidates(self, WIDTH) {
                list.push((cell, APPEAL_WEIGHT * self.appeal(cell)));
            }
        }
    }

    fn slot(cell: usize) -> usize {
        cell
    }

    fn play(&mut self, cell: usize) -> usize {
        self.put(cell);
        cell
    }

    fn take_back(&mut self, cell: usize) {
        self.lift(cell);
    }
}
