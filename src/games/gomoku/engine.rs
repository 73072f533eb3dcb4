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

impl Opponent for Gomoku {
    fn choose(&self, line: &[Stones], effort: &Effort) -> Result<usize, Refusal> {
        let (strength, threes) = LEVELS[usize::from(effort.level) - 1];
        if last(line).iter().all(Option::is_none) {
            return Ok(self.size / 2 * (self.size + 1));
        }
        let mut field = Field::of(self, last(line));
        let mut cells = candidates(&field, 2 * WIDTH);
        if let Some(threes) = threes.filter(|_| cells.len() > 1) {
            if let Some(cell) = winning_move(&field, threes, strength.nodes) {
                return Ok(cell);
            }
            let mut is_safe = |&cell: &usize| {
                field.put(cell);
                let is_safe = effort.work.is_cancelled()
                    || winning_move(&field, threes, strength.nodes / 16).is_none();
                field.lift(cell);
                is_safe
            };
            let safe: Vec<_> = cells
                .iter()
                .copied()
                .filter(&mut is_safe)
                .take(WIDTH)
                .collect();
            cells = if safe.is_empty() { cells } else { safe };
        }
        Ok(
            search::choose_among(field, cells, Vec::new(), strength, effort)
                .expect("a game that goes on has a move"),
        )
    }
}

fn candidates(field: &Field, most: usize) -> Vec<usize> {
    if let Some(due) = field
        .gaps(field.mover, 4)
        .chain(field.gaps(field.mover.other(), 4))
        .next()
    {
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
    const SLOTS: usize = 26 * 26;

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
        match self
            .gaps(self.mover, 3)
            .find(|&cell| self.is_fork(cell, self.mover))
            .filter(|_| !self.is_forced())
        {
            Some(fork) => list.push((fork, URGENT)),
            None if loud_only => {}
            None => list.extend(
                candidates(self, WIDTH)
                    .into_iter()
                    .map(|cell| (cell, 64 * self.appeal(cell))),
            ),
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
