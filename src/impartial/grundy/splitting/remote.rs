//! The options that come from splitting off a rare heap so large that the guesser's window does not
//! reach what is left. They are read before a run, from memory or from the archive.

use super::moves::Moves;
use super::space::{Rare, Space};
use crate::impartial::grundy::kernel::PLANE;
use crate::impartial::grundy::values::{Values, chunks};

/// For each plane, the sets of those options of the heaps from `first` on.
#[derive(Default)]
pub struct Remote {
    first: usize,
    planes: Vec<Vec<u32>>,
}

impl Remote {
    /// Reads the options of the `count` heaps after `values`. No rare heap may be less than `count`.
    #[inline(always)]
    pub fn read(
        moves: &Moves,
        space: Space,
        values: &Values,
        rare: &[Rare],
        planes: usize,
        count: usize,
    ) -> Remote {
        let first = values.len();
        let mut planes = vec![vec![0; count]; if rare.is_empty() { 0 } else { planes }];
        for part in rare {
            let own = space.rank(part.value) as u32;
            for take in &moves.leaving_two {
                let from = first - take - part.heap;
                for heaps in chunks(from..from + count) {
                    let ranks = space.common_ranks(heaps.start, &values.stretch(heaps.clone()));
                    for (number, sets) in planes.iter_mut().enumerate() {
                        let mask = own ^ (number * PLANE) as u32;
                        for (set, &rank) in sets[heaps.start - from..].iter_mut().zip(&ranks) {
                            *set |= 1_u32.unbounded_shl(u32::from(rank) ^ mask);
                        }
                    }
                }
            }
        }
        Remote { first, planes }
    }

    /// For each plane, the sets of the heaps from this one on.
    #[inline(always)]
    pub fn from(&self, heap: usize) -> impl Iterator<Item = &[u32]> {
        self.planes
            .iter()
            .map(move |sets| &sets[heap - self.first..])
    }
}
