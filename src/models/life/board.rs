//! The dense engine: a torus of bits. The plane is a torus with an empty margin.
//!
//! A strip of rows is copied out with a halo around it, taken many generations on while it is in
//! the cache, and copied back. Strips need nothing from each other meanwhile, so threads share them
//! out.

use super::kernel::{Sums, evolve};
use super::rule::Rule;
use super::tiles::{Area, Cell, TILE, Tile, Tiles};
use crate::ground::Work;
use crate::ground::kernel::Kernel;

/// The most generations at a time. A halo word holds twice as many cells.
pub const BURST: u64 = 32;
const STRIP_ROWS: usize = 256;
/// With fewer words to compute than this, threads cost more than they give.
const WORTH_THREADS: usize = 1 << 18;

/// A torus of cells, 64 to a word, row by row.
#[derive(Clone, PartialEq)]
pub struct Board {
    /// It starts at a tile's corner.
    pub area: Area,
    width: usize,
    height: usize,
    stride: usize,
    words: Vec<u64>,
}

impl Board {
    /// `area` must hold the live cells.
    pub fn new(area: Area, tiles: &Tiles) -> Board {
        let [width, height] = area.size().map(|side| side as usize);
        let stride = width.div_ceil(64);
        let mut board = Board {
            area,
            width,
            height,
            stride,
            words: vec![0; stride * height],
        };
        for (&[left, top], tile) in &tiles.0 {
            for (y, &row) in (top..).zip(tile).filter(|&(_, &row)| row != 0) {
                let (index, bit) = board.place([left, y]);
                board.words[index] |= u64::from(row) << bit;
            }
        }
        board
    }

    fn place(&self, cell: Cell) -> (usize, usize) {
        let [x, y] = [0, 1].map(|axis| (cell[axis] - self.area.least[axis]) as usize);
        (y * self.stride + x / 64, x % 64)
    }

    /// The cell must be on the board.
    pub fn set(&mut self, cell: Cell, is_alive: bool) {
        let (index, bit) = self.place(cell);
        self.words[index] = self.words[index] & !(1 << bit) | (u64::from(is_alive) << bit);
    }

    pub fn population(&self, kernel: Kernel) -> u64 {
        kernel.run(|| {
            self.words
                .iter()
                .map(|word| u64::from(word.count_ones()))
                .sum()
        })
    }

    pub fn bounds(&self) -> Option<Area> {
        let first = self.words.iter().position(|&it| it != 0)?;
        let last = self.words.iter().rposition(|&it| it != 0)?;
        let mut columns = vec![0; self.stride];
        for row in self.words.chunks(self.stride) {
            for (column, word) in columns.iter_mut().zip(row) {
                *column |= word;
            }
        }
        let left = columns.iter().position(|&it| it != 0)?;
        let right = columns.iter().rposition(|&it| it != 0)?;
        let least = [
            64 * left + columns[left].trailing_zeros() as usize,
            first / self.stride,
        ];
        let most = [
            64 * right + columns[right].ilog2() as usize,
            last / self.stride,
        ];
        Some(
            Area {
                least: least.map(|it| it as i64),
                most: most.map(|it| it as i64),
            }
            .shifted(self.area.least),
        )
    }

    /// The tiles that meet an area.
    pub fn tiles(&self, area: Area) -> Tiles {
        let [across, down] = [0, 1].map(|axis| {
            let first = (area.least[axis] & -TILE).max(self.area.least[axis]);
            (first..=area.most[axis].min(self.area.most[axis])).step_by(TILE as usize)
        });
        let tile = |corner: Cell| {
            let (index, bit) = self.place(corner);
            let tile: Tile = std::array::from_fn(|row| {
                self.words
                    .get(index + row * self.stride)
                    .map_or(0, |word| (word >> bit) as u16)
            });
            (tile != Tile::default()).then_some((corner, tile))
        };
        Tiles(
            down.flat_map(|y| across.clone().map(move |x| [x, y]))
                .filter_map(tile)
                .collect(),
        )
    }

    pub fn advance(&mut self, generations: u64, rule: Rule, kernel: Kernel, work: &Work) {
        let generations = generations as usize;
        let alone = Work::unwatched(1);
        let work = if self.words.len() * generations < WORTH_THREADS {
            &alone
        } else {
            work
        };
        let strip = |(cells, sums): &mut (Vec<u64>, Sums), strip: usize| {
            let top = strip * STRIP_ROWS;
            let halo = generations + 1;
            let stride = self.stride + 2;
            let rows = STRIP_ROWS.min(self.height - top);
            cells.clear();
            for y in top..top + rows + 2 * halo {
                self.copy_row((y + halo * self.height - halo) % self.height, cells);
            }
            evolve(cells, stride, generations, rule, kernel, sums);
            let mut words = Vec::with_capacity(rows * self.stride);
            for row in cells.chunks(stride).skip(halo).take(rows) {
                words.extend(&row[1..self.stride]);
                words.push(row[self.stride] & (u64::MAX >> (64 * self.stride - self.width)));
            }
            words
        };
        let strips = work.map(self.height.div_ceil(STRIP_ROWS), Default::default, strip);
        self.words.clear();
        for strip in strips {
            self.words.extend(strip);
        }
    }

    /// Adds a row to `cells`, between two words of what lies round the torus from its ends.
    fn copy_row(&self, y: usize, cells: &mut Vec<u64>) {
        let row = &self.words[y * self.stride..][..self.stride];
        let word_from = |mut x: usize| {
            let mut word = 0;
            let mut filled = 0;
            while filled < 64 {
                x %= self.width;
                word |= row[x / 64] >> (x % 64) << filled;
                let count = (64 - x % 64).min(self.width - x);
                (x, filled) = (x + count, filled + count);
            }
            word
        };
        cells.push(word_from(64 * self.width - 64));
        cells.extend(&row[..self.stride - 1]);
        cells.extend([64 * self.stride - 64, 64 * self.stride].map(word_from));
    }
}
