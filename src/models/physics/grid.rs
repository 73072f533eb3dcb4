//! Finds neighbours in time linear in the number of bodies.
//!
//! The bodies themselves are sorted by square cell, so those near each other lie together in
//! memory, and the cells of one row around a point are one range.

use std::ops::Range;

use glam::DVec2;

/// Anything that has a place on the field.
pub trait Placed: Copy {
    fn at(&self) -> DVec2;
}

impl Placed for DVec2 {
    fn at(&self) -> DVec2 {
        *self
    }
}

/// Bodies sorted into square cells, so that a body's neighbours are found without a look at all.
pub struct Grid<T> {
    /// After any of them moves, comes or goes, `sort` must be called before a search.
    pub bodies: Vec<T>,
    size: DVec2,
    least_side: f64,
    cells_per_unit: f64,
    columns: usize,
    rows: usize,
    /// Where each cell's bodies start.
    starts: Vec<u32>,
    cells: Vec<u32>,
    unsorted: Vec<T>,
}

impl<T: Placed> Grid<T> {
    /// For a field of this size, and searches of about this `reach`.
    pub fn new(bodies: Vec<T>, size: DVec2, reach: f64) -> Grid<T> {
        let starts = Vec::new();
        let cells = Vec::new();
        let unsorted = Vec::new();
        let mut grid = Grid {
            bodies,
            size,
            least_side: reach,
            cells_per_unit: 0.0,
            columns: 0,
            rows: 0,
            starts,
            cells,
            unsorted,
        };
        grid.sort();
        grid
    }

    pub fn set_reach(&mut self, reach: f64) {
        self.least_side = reach;
    }

    /// The column and row of a point; the nearest ones if it is outside.
    fn place(&self, at: DVec2) -> [usize; 2] {
        let scaled = at * self.cells_per_unit;
        [
            (scaled.x as u32 as usize).min(self.columns - 1),
            (scaled.y as u32 as usize).min(self.rows - 1),
        ]
    }

    /// A counting sort into about as many cells as there are bodies.
    pub fn sort(&mut self) {
        let side = (self.size.element_product() / (self.bodies.len() + 1) as f64)
            .sqrt()
            .max(self.least_side);
        self.cells_per_unit = 1.0 / side;
        [self.columns, self.rows] = (self.size / side)
            .to_array()
            .map(|cells| cells as usize + 1);
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        cells.extend(self.bodies.iter().map(|body| {
            let [column, row] = self.place(body.at());
            (row * self.columns + column) as u32
        }));
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        for &cell in &cells {
            self.starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Only the length of the spare list matters, so the bodies are not copied to it.
        self.unsorted.truncate(self.bodies.len());
        self.unsorted
            .extend_from_slice(&self.bodies[self.unsorted.len()..]);
        std::mem::swap(&mut self.bodies, &mut self.unsorted);
        for (body, &cell) in self.unsorted.iter().zip(&cells).rev() {
            self.starts[cell as usize] -= 1;
            self.bodies[self.starts[cell as usize] as usize] = *body;
        }
        self.cells = cells;
    }

    /// Ranges of bodies that include all within `reach` of a point.
    fn ranges_around(&self, at: DVec2, reach: f64) -> impl Iterator<Item = Range<usize>> + Clone {
        ranges(
            &self.starts,
            self.columns,
            self.place(at - reach),
            self.place(at + reach),
        )
    }

    /// The indices of the bodies within `reach` of a point.
    pub fn within(&self, at: DVec2, reach: f64) -> impl Iterator<Item = usize> {
        let is_near =
            move |&index: &usize| self.bodies[index].at().distance_squared(at) < reach * reach;
        self.ranges_around(at, reach).flatten().filter(is_near)
    }

    /// Calls `visit` on the bodies in the cells within `reach` of a point, or on `most` of them,
    /// evenly spaced from a start that the random `lot` picks.
    #[inline]
    pub fn sample(&self, at: DVec2, reach: f64, most: u32, lot: u32, mut visit: impl FnMut(&T)) {
        let ranges = self.ranges_around(at, reach);
        let stride = ranges
            .clone()
            .map(|range| range.len() as u32)
            .sum::<u32>()
            .div_ceil(most) as usize;
        let mut skipped = ((u64::from(lot) * stride as u64) >> 32) as usize;
        for range in ranges {
            let mut index = range.start + skipped;
            while index < range.end {
                visit(&self.bodies[index]);
                index += stride;
            }
            skipped = index - range.end;
        }
    }

    /// Calls `meet` once for each pair that is closer than `reach`.
    pub fn pairs(&mut self, reach: f64, mut meet: impl FnMut(&mut T, &mut T)) {
        for first in 0..self.bodies.len() {
            let at = self.bodies[first].at();
            // The rows above have had their turn.
            let least = self.place(at - DVec2::new(reach, 0.0));
            let most = self.place(at + reach);
            let (done, later) = self.bodies.split_at_mut(first + 1);
            for range in ranges(&self.starts, self.columns, least, most) {
                let range =
                    range.start.saturating_sub(first + 1)..range.end.saturating_sub(first + 1);
                for other in &mut later[range] {
                    if other.at().distance_squared(done[first].at()) < reach * reach {
                        meet(&mut done[first], other);
                    }
                }
            }
        }
    }
}

fn ranges(
    starts: &[u32],
    columns: usize,
    [left, top]: [usize; 2],
    [right, bottom]: [usize; 2],
) -> impl Iterator<Item = Range<usize>> + Clone {
    (top..bottom + 1).map(move |row| {
        starts[row * columns + left] as usize..starts[row * columns + right + 1] as usize
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::physics::{anywhere, chance};

    #[test]
    fn the_grid_finds_what_all_pairs_do() {
        let chance = &mut chance(1);
        for (count, reach) in [
            (0, 1.0),
            (1, 1.0),
            (60, 45.0),
            (300, 0.5),
            (400, 3.0),
            (400, 11.0),
        ] {
            // Some lie outside the field.
            let points = (0..count)
                .map(|_| anywhere(DVec2::new(54.0, 34.0), chance) - 2.0)
                .collect::<Vec<_>>();
            let mut grid = Grid::new(points, DVec2::new(50.0, 30.0), 2.0);
            let points = grid.bodies.clone();
            let mut found = Vec::new();
            let mut due = Vec::new();
            let index = |point: &DVec2| points.iter().position(|known| known == point).unwrap();
            grid.pairs(reach, |first, second| {
                found.push((index(first), index(second)));
            });
            for (first, &at) in points.iter().enumerate() {
                let near = (0..count)
                    .filter(|&other| points[other].distance(at) < reach)
                    .collect::<Vec<_>>();
                assert_eq!(grid.within(at, reach).collect::<Vec<_>>(), near);
                due.extend(
                    near.into_iter()
                        .filter(|&other| other > first)
                        .map(|other| (first, other)),
                );
            }
            assert_eq!(found, due);
        }
    }
}
