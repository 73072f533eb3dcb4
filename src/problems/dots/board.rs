//! The rules of dots.
//!
//! After a move, flood the board from its edges, sideways and up and down, never through the
//! mover's active dots. A diagonal chain stops such a flood, so what stays dry is enclosed.

use std::fmt;

use crate::ground::Refusal;

pub const SIZE: usize = 20;

/// Counted from 0 at the top left; displayed from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub row: usize,
    pub column: usize,
}

/// Players are 0 and 1.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cell {
    #[default]
    Free,
    Active(u8),
    /// This player's dot, held by the other.
    Captive(u8),
    /// An empty point that this player holds.
    Held(u8),
}

/// How many points changed hands on one move.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Capture {
    pub captured: u64,
    pub freed: u64,
    pub closed: u64,
}

#[derive(Clone, Default)]
pub struct Board {
    cells: [[Cell; SIZE]; SIZE],
    mover: u8,
}

impl Board {
    pub fn play(&mut self, point: Point) -> Result<Capture, Refusal> {
        let cell = &mut self.cells[point.row][point.column];
        match cell {
            Cell::Free => *cell = Cell::Active(self.mover),
            Cell::Held(_) => {
                return Err(text!(
                    "point {point} is enclosed, and closed to play",
                    "пункт {point} окружён, ходить туда нельзя"
                )
                .into());
            }
            _ => {
                return Err(text!(
                    "point {point} already has a dot",
                    "в пункте {point} уже стоит точка"
                )
                .into());
            }
        }
        let capture = self.take_enclosed();
        self.mover = 1 - self.mover;
        Ok(capture)
    }

    fn take_enclosed(&mut self) -> Capture {
        let mover = self.mover;
        let flooded = self.flood();
        let mut capture = Capture::default();
        for (cell, _) in self
            .cells
            .as_flattened_mut()
            .iter_mut()
            .zip(flooded.as_flattened())
            .filter(|(_, wet)| !**wet)
        {
            let (taken, tally) = match *cell {
                Cell::Active(owner) if owner != mover => {
                    (Cell::Captive(owner), &mut capture.captured)
                }
                Cell::Captive(owner) if owner == mover => (Cell::Active(owner), &mut capture.freed),
                Cell::Free | Cell::Held(_) if *cell != Cell::Held(mover) => {
                    (Cell::Held(mover), &mut capture.closed)
                }
                _ => continue,
            };
            *cell = taken;
            *tally += 1;
        }
        capture
    }

    fn flood(&self) -> [[bool; SIZE]; SIZE] {
        let mut flooded = [[false; SIZE]; SIZE];
        let mut front: Vec<_> = (0..SIZE)
            .flat_map(|i| [(0, i), (SIZE - 1, i), (i, 0), (i, SIZE - 1)])
            .collect();
        while let Some((row, column)) = front.pop() {
            if row < SIZE
                && column < SIZE
                && !flooded[row][column]
                && self.cells[row][column] != Cell::Active(self.mover)
            {
                flooded[row][column] = true;
                front.extend([
                    (row + 1, column),
                    (row.wrapping_sub(1), column),
                    (row, column + 1),
                    (row, column.wrapping_sub(1)),
                ]);
            }
        }
        flooded
    }

    pub fn score(&self) -> [u32; 2] {
        [1, 0].map(|victim| {
            self.cells
                .as_flattened()
                .iter()
                .filter(|&&cell| cell == Cell::Captive(victim))
                .count() as u32
        })
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells
            .iter()
            .map(|row| row.iter().map(|cell| cell.sign()).collect())
            .collect()
    }

    pub fn points(&self) -> impl Iterator<Item = (Point, Cell)> {
        (0..).zip(self.cells.as_flattened()).map(|(index, &cell)| {
            (
                Point {
                    row: index / SIZE,
                    column: index % SIZE,
                },
                cell,
            )
        })
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        self.points()
            .filter(|&(_, cell)| cell == Cell::Free)
            .map(|(point, _)| point)
    }
}

impl Cell {
    pub fn sign(self) -> char {
        match self {
            Cell::Free => '-',
            Cell::Active(player) => ['A', 'B'][usize::from(player)],
            Cell::Captive(player) => ['a', 'b'][usize::from(player)],
            Cell::Held(player) => [',', '.'][usize::from(player)],
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.column + 1)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// Plays on a grid of signs with a free margin, spreading "outside" until nothing changes.
    fn play_plainly(grid: &mut [[char; SIZE + 2]; SIZE + 2], point: Point, mover: usize) {
        let (before, after) = [("Ba-.", "bA,,"), ("Ab-,", "aB..")][mover];
        let wall = ['A', 'B'][mover];
        grid[point.row + 1][point.column + 1] = wall;
        let inner = || (1..=SIZE).flat_map(|row| (1..=SIZE).map(move |column| (row, column)));
        let mut outside = [[true; SIZE + 2]; SIZE + 2];
        for (row, column) in inner() {
            outside[row][column] = false;
        }
        let mut spread = true;
        while std::mem::take(&mut spread) {
            for (r, c) in inner() {
                let touches = outside[r - 1][c]
                    || outside[r + 1][c]
                    || outside[r][c - 1]
                    || outside[r][c + 1];
                if touches && !outside[r][c] && grid[r][c] != wall {
                    (outside[r][c], spread) = (true, true);
                }
            }
        }
        for (r, c) in inner().filter(|&(r, c)| !outside[r][c]) {
            grid[r][c] = before
                .find(grid[r][c])
                .map_or(grid[r][c], |index| after.as_bytes()[index].into());
        }
    }

    #[test]
    fn agrees_with_a_plain_board_on_random_games() {
        let mut random = crate::problems::tests::seeded();
        let mut freed = 0;
        for game in 0..120 {
            let mut board = Board::default();
            let mut grid = [['-'; SIZE + 2]; SIZE + 2];
            let side = [7, 10, SIZE][game % 3];
            for _ in 0..3 * side * side {
                let point = Point {
                    row: random.random_range(0..side),
                    column: SIZE - 1 - random.random_range(0..side),
                };
                let mover = board.mover.into();
                let is_free = grid[point.row + 1][point.column + 1] == '-';
                let outcome = board.play(point);
                assert_eq!(outcome.is_ok(), is_free);
                if let Ok(capture) = outcome {
                    freed += capture.freed;
                    play_plainly(&mut grid, point, mover);
                }
            }
            let rows: Vec<String> = grid[1..=SIZE]
                .iter()
                .map(|row| row[1..=SIZE].iter().collect())
                .collect();
            assert_eq!(board.rows(), rows);
            assert_eq!(
                board.score(),
                ['b', 'a'].map(|captive| rows.concat().matches(captive).count() as u32)
            );
        }
        assert!(freed > 0, "the games should include a recapture");
    }
}
