//! Additive pattern databases (Korf and Felner, 2002). The tiles are split into three groups. For
//! every placing of a group, a table holds the fewest slides of its own tiles that bring it home;
//! the sum over the groups never exceeds the true distance.
//!
//! The tables are built when first needed and are never written to disk.

use std::sync::LazyLock;

use super::Fifteen;

/// The tables for the 3×3 box.
pub static EIGHT: LazyLock<Patterns> =
    LazyLock::new(|| Patterns::new(3, [&[1, 2, 3], &[4, 5, 7], &[6, 8]]));
/// The small tables for the 4×4 box: 3 MB, built in a tenth of a second.
pub static QUICK: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::new(
        4,
        [&[1, 2, 3, 5, 6], &[4, 7, 8, 11, 12], &[9, 10, 13, 14, 15]],
    )
});
/// The large tables for the 4×4 box: 34 MB, built in a second or two.
pub static STRONG: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::new(
        4,
        [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]],
    )
});

/// Every tile's cell, in four bits, with each group's tiles side by side.
pub type Places = u64;

/// The tables of one division of the tiles into groups.
pub struct Patterns {
    /// Where each tile's bits start in `Places`.
    pub shifts: [u8; 16],
    /// Each group's first bit and table.
    groups: [(u8, Vec<u8>); 3],
}

impl Patterns {
    fn new(side: usize, groups: [&[u8]; 3]) -> Patterns {
        let mut shifts = [0; 16];
        for (shift, tile) in (0..).step_by(4).zip(groups.concat()) {
            shifts[usize::from(tile)] = shift;
        }
        let groups = groups.map(|tiles| {
            (
                shifts[usize::from(tiles[0])],
                table(Fifteen { side }, tiles),
            )
        });
        Patterns { shifts, groups }
    }

    /// A lower bound on the slides that solve the puzzle.
    #[inline(always)]
    pub fn estimate(&self, places: Places) -> u8 {
        self.groups
            .iter()
            .map(|(shift, table)| table[(places >> shift) as usize & (table.len() - 1)])
            .sum()
    }
}

/// The fewest slides for each placing of a group, by breadth-first search from the goal. Other
/// tiles slide for free, so a state is the group's placing and the whole region, as a set of cells,
/// in which the gap roams.
fn table(game: Fifteen, tiles: &[u8]) -> Vec<u8> {
    let set_of = |test: &dyn Fn(usize) -> bool| {
        (0..game.cells())
            .filter(|&cell| test(cell))
            .map(|cell| 1 << cell)
            .sum::<u32>()
    };
    let whole = set_of(&|_| true);
    let side = game.side;
    let [not_first, not_last] = [0, side - 1].map(|column| set_of(&|cell| cell % side != column));
    let around = |set: u32| {
        ((set & not_first) >> 1) | ((set & not_last) << 1) | (set >> side) | (set << side)
    };
    let region = |mut region: u32, free: u32| loop {
        match around(region) & free & !region {
            0 => break region,
            more => region |= more,
        }
    };
    let shifts = (0..4 * tiles.len()).step_by(4);
    let free_at = |placing: u32| {
        shifts.clone().fold(whole, |free, shift| {
            free & !(1 << ((placing >> shift) & 15))
        })
    };
    let home: u32 = shifts
        .clone()
        .zip(tiles)
        .map(|(shift, &tile)| u32::from(tile - 1) << shift)
        .sum();
    let mut distances = vec![0; 1 << (4 * tiles.len())];
    let mut roamed = vec![0_u16; 1 << (4 * tiles.len())];
    let mut layer = vec![(home, region(1 << (game.cells() - 1), free_at(home)))];
    roamed[home as usize] = layer[0].1 as u16;
    for distance in 1.. {
        let mut next = Vec::new();
        for &(placing, gap) in &layer {
            let free = free_at(placing);
            for shift in shifts.clone() {
                let from = (placing >> shift) & 15;
                let mut targets = around(1 << from) & gap;
                while targets != 0 {
                    let to = targets.trailing_zeros();
                    targets &= targets - 1;
                    let moved = placing ^ ((from ^ to) << shift);
                    let seen = &mut roamed[moved as usize];
                    if (*seen >> from) & 1 == 0 {
                        if *seen == 0 {
                            distances[moved as usize] = distance;
                        }
                        let gap = region(1 << from, free ^ (1 << from) ^ (1 << to));
                        *seen |= gap as u16;
                        next.push((moved, gap));
                    }
                }
            }
        }
        if next.is_empty() {
            break;
        }
        next.sort_unstable_by_key(|&(placing, _)| placing);
        layer = next;
    }
    distances
}
