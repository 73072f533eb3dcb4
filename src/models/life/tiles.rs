//! Live cells as tiles of 16 by 16: the form in which they pass between files, engines and
//! pictures.

use rustc_hash::FxHashMap;

/// x to the right, and y down.
pub type Cell = [i64; 2];
/// Rows, with the leftmost cell in the lowest bit.
pub type Tile = [u16; TILE as usize];
pub const TILE: i64 = 16;

/// A rectangle, by the first and the last cell in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub least: Cell,
    pub most: Cell,
}

impl Area {
    pub const EVERYWHERE: Area = Area {
        least: [i64::MIN / 2; 2],
        most: [i64::MAX / 2; 2],
    };

    pub fn sized(least: Cell, size: [i64; 2]) -> Area {
        Area {
            least,
            most: [0, 1].map(|axis| least[axis] + size[axis] - 1),
        }
    }

    pub fn size(self) -> [i64; 2] {
        [0, 1].map(|axis| self.most[axis] - self.least[axis] + 1)
    }

    pub fn cells(self) -> f64 {
        self.size().map(|side| side as f64).into_iter().product()
    }

    pub fn middle(self) -> Cell {
        [0, 1].map(|axis| self.least[axis] + self.size()[axis] / 2)
    }

    pub fn grown(self, margin: i64) -> Area {
        Area {
            least: self.least.map(|edge| edge - margin),
            most: self.most.map(|edge| edge + margin),
        }
    }

    pub fn shifted(self, by: Cell) -> Area {
        Area::sized([0, 1].map(|axis| self.least[axis] + by[axis]), self.size())
    }

    pub fn joined(self, other: Area) -> Area {
        Area {
            least: [0, 1].map(|axis| self.least[axis].min(other.least[axis])),
            most: [0, 1].map(|axis| self.most[axis].max(other.most[axis])),
        }
    }

    pub fn holds(self, other: Area) -> bool {
        self.joined(other) == self
    }

    pub fn meets(self, other: Area) -> bool {
        (0..2).all(|axis| {
            self.least[axis] <= other.most[axis] && other.least[axis] <= self.most[axis]
        })
    }

    /// That of a tile's live cells, from its corner.
    pub fn of_tile(tile: &Tile) -> Option<Area> {
        let columns = tile.iter().fold(0, |columns, row| columns | row);
        let top = tile.iter().position(|&row| row != 0)?;
        let bottom = tile.iter().rposition(|&row| row != 0)?;
        Some(Area {
            least: [columns.trailing_zeros().into(), top as i64],
            most: [columns.ilog2().into(), bottom as i64],
        })
    }
}

/// Tiles by their corners, which are multiples of 16.
#[derive(Clone, Default)]
pub struct Tiles(pub FxHashMap<Cell, Tile>);

fn corner(cell: Cell) -> Cell {
    cell.map(|coordinate| coordinate & -TILE)
}

pub fn tile_population(tile: &Tile) -> u64 {
    tile.iter().map(|row| u64::from(row.count_ones())).sum()
}

impl Tiles {
    pub fn has(&self, [x, y]: Cell) -> bool {
        self.0
            .get(&corner([x, y]))
            .is_some_and(|tile| (tile[(y & 15) as usize] >> (x & 15)) & 1 == 1)
    }

    /// Brings to life the cells of a tile's row, the one that holds `start`.
    pub fn add_row(&mut self, start: Cell, row: u16) {
        if row != 0 {
            self.0.entry(corner(start)).or_default()[(start[1] & 15) as usize] |= row;
        }
    }

    /// Brings to life `length` cells of a row.
    pub fn add_run(&mut self, [mut x, y]: Cell, length: i64) {
        let end = x + length;
        while x < end {
            let count = (end - x).min(TILE - (x & 15));
            self.add_row([x, y], u16::MAX >> (TILE - count) << (x & 15));
            x += count;
        }
    }

    pub fn population(&self) -> u64 {
        self.0.values().map(tile_population).sum()
    }

    pub fn bounds(&self) -> Option<Area> {
        self.0
            .iter()
            .filter_map(|(&corner, tile)| Some(Area::of_tile(tile)?.shifted(corner)))
            .reduce(Area::joined)
    }

    /// Row by row, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut rows: Vec<_> = self
            .0
            .iter()
            .flat_map(|(&[x, y], tile)| (y..).zip(*tile).map(move |(y, row)| (y, x, row)))
            .filter(|it| it.2 != 0)
            .collect();
        rows.sort_unstable();
        rows.into_iter().flat_map(|(y, x, row)| {
            (0..TILE)
                .filter(move |bit| (row >> bit) & 1 == 1)
                .map(move |bit| [x + bit, y])
        })
    }
}

impl FromIterator<Cell> for Tiles {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Tiles {
        let mut tiles = Tiles::default();
        for cell in cells {
            tiles.add_run(cell, 1);
        }
        tiles
    }
}
