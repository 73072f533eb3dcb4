//! The recent heaps, in the two forms that the guesser reads.

use super::space::{Rank, Space};
use crate::impartial::grundy::kernel::{BLOCK, Kernel, PLANE, Sets};
use crate::impartial::grundy::values::{Values, largest_of};

/// A window slides once it holds half as much again as its reach, and this many heaps besides.
const SPARE_HEAPS: usize = 1 << 12;

/// The common ranks of the heaps before `end`.
#[derive(Default)]
pub struct Window {
    /// The heap after the last.
    pub end: usize,
    /// The rank of each of the last heaps.
    pub ranks: Vec<Rank>,
    /// The same ranks as sets, which are cut into planes. A block of empty sets follows them.
    pub planes: Vec<Plane>,
}

#[derive(Clone)]
pub struct Plane {
    pub sets: Sets,
    /// A heap from which on no rank is in this plane. The top ones are mostly empty.
    pub empty_from: usize,
}

impl Window {
    /// Drops the heaps from this one on.
    pub fn forget_from(&mut self, heap: usize) {
        let dropped = self.end.saturating_sub(heap);
        self.ranks
            .truncate(self.ranks.len().saturating_sub(dropped));
        self.end -= dropped;
    }

    /// Brings the window up to the end of `values`, whose common ranks fit `planes` planes. It will
    /// go back at least `reach` heaps.
    #[inline(always)]
    pub fn catch_up(
        &mut self,
        kernel: Kernel,
        values: &Values,
        space: Space,
        reach: usize,
        planes: usize,
    ) {
        let behind = values.len() - self.end;
        if self.planes.len() != planes || behind > reach || self.ranks.len() + behind < reach {
            let empty = Plane {
                sets: Sets::new(kernel),
                empty_from: 0,
            };
            self.planes = vec![empty; planes];
            self.ranks.clear();
            self.end = values.len() - reach;
        }
        let from = self.ranks.len();
        let fresh = values.stretch(self.end..values.len());
        self.ranks.extend(space.common_ranks(self.end, &fresh));
        self.end = values.len();
        self.fill_sets(from, from);
    }

    /// Takes in the block of ranks that has been put at the end of `ranks`.
    #[inline(always)]
    pub fn advance(&mut self, reach: usize) {
        self.end += BLOCK;
        self.fill_sets(self.ranks.len() - BLOCK, self.ranks.len());
        if self.ranks.len() > reach + reach / 2 + SPARE_HEAPS {
            let dropped = self.ranks.len() - reach;
            self.ranks.drain(..dropped);
            for plane in &mut self.planes {
                plane.sets.slide(dropped);
            }
        }
    }

    /// Puts the ranks from place `from` on into the sets, of which those from `kept` on are stale.
    #[inline(always)]
    fn fill_sets(&mut self, from: usize, kept: usize) {
        let ranks = &self.ranks[from..];
        let top_plane = usize::from(largest_of(ranks, 0)) / PLANE;
        for (number, plane) in self.planes.iter_mut().enumerate() {
            plane.sets.resize(kept, self.ranks.len() + BLOCK);
            if number <= top_plane {
                plane.sets.put(from, ranks, number);
                plane.empty_from = self.end;
            }
        }
    }
}
