//! A position for searching. It knows, without a scan, how many live windows of each strength lie
//! through each cell: a window is live for a player while it holds none of the other's stones.

use super::{Gomoku, ROW, Stones, mover};
use crate::games::effort::mixed;
use crate::ground::Player;

/// The appeal of adding to one's own live window of one, two and three stones.
const BUILDING: [i32; 3] = [3, 16, 60];
/// The appeal of spoiling such a window of the other player.
const SPOILING: [i32; 3] = [2, 12, 55];

/// The stones, with the counts of live windows kept up to date.
#[derive(Clone)]
pub struct Field<'a> {
    game: &'a Gomoku,
    windows_through: Vec<Vec<usize>>,
    stones: Stones,
    /// Each player's stones in each window.
    held: Vec<[usize; 2]>,
    /// How many live windows there are, by player and by the count of stones.
    totals: [[i32; ROW + 1]; 2],
    /// How many of those lie through each cell.
    through: Vec<[[i8; ROW + 1]; 2]>,
    pub mover: Player,
    /// A hash of the stones.
    pub key: u64,
}

impl<'a> Field<'a> {
    pub fn of(game: &'a Gomoku, stones: &Stones) -> Field<'a> {
        let mut field = Field {
            game,
            windows_through: vec![Vec::new(); stones.len()],
            stones: vec![None; stones.len()],
            held: vec![[0; 2]; game.windows.len()],
            totals: Default::default(),
            through: vec![Default::default(); stones.len()],
            mover: Player::First,
            key: 0,
        };
        for (window, cells) in game.windows.iter().enumerate() {
            for &cell in cells {
                field.windows_through[cell].push(window);
            }
        }
        for (cell, &stone) in stones.iter().enumerate() {
            if let Some(player) = stone {
                field.change(cell, player, 1);
            }
        }
        Field {
            mover: mover(stones),
            ..field
        }
    }

    /// Puts the mover's stone, and passes the turn.
    pub fn put(&mut self, cell: usize) {
        self.change(cell, self.mover, 1);
    }

    /// Takes back the last stone, which is in this cell.
    pub fn lift(&mut self, cell: usize) {
        self.change(cell, self.mover.other(), -1);
    }

    /// Adds a stone if `by` is 1, and removes it if `by` is −1.
    fn change(&mut self, cell: usize, player: Player, by: isize) {
        self.stones[cell] = (by > 0).then_some(player);
        self.key ^= mixed(2 * cell as u64 + player as u64 + 1);
        self.mover = self.mover.other();
        for &window in &self.windows_through[cell] {
            let before = self.held[window];
            self.held[window][player as usize] = before[player as usize].wrapping_add_signed(by);
            for (held, sign) in [(before, -1), (self.held[window], 1)] {
                let (side, count) = match held {
                    [count @ (1..), 0] => (0, count),
                    [0, count @ (1..)] => (1, count),
                    _ => continue,
                };
                self.totals[side][count] += i32::from(sign);
                for &cell in &self.game.windows[window] {
                    self.through[cell][side][count] += sign;
                }
            }
        }
    }

    /// How many live windows of so many stones the player has.
    pub fn total(&self, player: Player, count: usize) -> i32 {
        self.totals[player as usize][count]
    }

    /// How many of the player's live windows of so many stones lie through a cell.
    pub fn through(&self, cell: usize, player: Player, count: usize) -> i32 {
        self.through[cell][player as usize][count].into()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.stones.len()).filter(|&cell| self.stones[cell].is_none())
    }

    /// The empty cells of the player's live windows of so many stones.
    pub fn gaps(&self, player: Player, count: usize) -> impl Iterator<Item = usize> {
        let scanned = if self.total(player, count) > 0 {
            self.stones.len()
        } else {
            0
        };
        (0..scanned).filter(move |&cell| {
            self.through(cell, player, count) > 0 && self.stones[cell].is_none()
        })
    }

    /// Whether a stone here would leave the player two different ways to make five.
    pub fn is_fork(&self, cell: usize, player: Player) -> bool {
        if self.through(cell, player, 3) < 2 {
            return false;
        }
        let threes = self.windows_through[cell].iter().filter(|&&window| {
            self.held[window][player as usize] == 3
                && self.held[window][player.other() as usize] == 0
        });
        let mut fifths = threes
            .flat_map(|&window| self.game.windows[window])
            .filter(|&other| other != cell && self.stones[other].is_none());
        fifths
            .next()
            .is_some_and(|first| fifths.any(|other| other != first))
    }

    /// Whether the player has a cell that [is a fork](Field::is_fork).
    pub fn has_fork(&self, player: Player) -> bool {
        self.total(player, 3) > 1 && self.gaps(player, 3).any(|cell| self.is_fork(cell, player))
    }

    /// How much a stone here builds for the mover and spoils for the other.
    pub fn appeal(&self, cell: usize) -> i32 {
        let worth = |player, weights: [i32; 3]| {
            (1..)
                .zip(weights)
                .map(|(count, weight)| weight * self.through(cell, player, count))
                .sum::<i32>()
        };
        worth(self.mover, BUILDING) + worth(self.mover.other(), SPOILING)
    }

    /// The cells that answer the other's fork: those of the threes, and any that make a four.
    pub fn parries(&self) -> impl Iterator<Item = usize> {
        let fours = self
            .gaps(self.mover, 3)
            .filter(|&cell| self.through(cell, self.mover.other(), 3) == 0);
        self.gaps(self.mover.other(), 3).chain(fours)
    }
}
