//! The rules as they are stated, cell by cell: the twin that both engines are held to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::rule::Rule;
use super::tiles::{Area, Cell};

/// On a torus, a cell's eight neighbours wrap round, and may be one and the same.
pub fn neighbours([x, y]: Cell, torus: Option<Area>) -> [Cell; 8] {
    [
        [-1, -1],
        [0, -1],
        [1, -1],
        [-1, 0],
        [1, 0],
        [-1, 1],
        [0, 1],
        [1, 1],
    ]
    .map(|[right, down]| match torus.map(Area::size) {
        Some([width, height]) => [(x + right).rem_euclid(width), (y + down).rem_euclid(height)],
        None => [x + right, y + down],
    })
}

pub fn next_generation(
    cells: &FxHashSet<Cell>,
    rule: Rule,
    torus: Option<Area>,
) -> FxHashSet<Cell> {
    let mut counts: FxHashMap<Cell, u32> = cells.iter().map(|&cell| (cell, 0)).collect();
    if let Some([width, height]) = torus.map(Area::size).filter(|_| rule.lives(false, 0)) {
        counts.extend((0..height).flat_map(|y| (0..width).map(move |x| ([x, y], 0))));
    }
    for cell in cells.iter().flat_map(|&cell| neighbours(cell, torus)) {
        *counts.entry(cell).or_default() += 1;
    }
    counts
        .into_iter()
        .filter(|(cell, count)| rule.lives(cells.contains(cell), *count))
        .map(|(cell, _)| cell)
        .collect()
}
