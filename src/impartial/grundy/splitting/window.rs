//! The recent heaps, in the two forms that the guesser reads.

use super::space::{Rank, Space};
use crate::impartial::grundy::values::{Values, largest_of};

/// A set of ranks is cut into planes of this many.
pub const PLANE: usize = u32::BITS as usize;
/// How many heaps are guessed at once.
pub const BLOCK: usize = 64;
/// A window slides once it holds half as much again as its reach, and this many heaps besides.
const SPARE_HEAPS: usize = 1 << 12;

/// The common ranks of the heaps before `end`.
#[derive(Default)]
pub struct Window {
    /// The heap after the last.
    pub end: usize,
    /// The rank of each of the last heaps.
    pub ranks: Vec<Rank>,
    /// For each plane, the same ranks as sets. They go on for a block and more past `end`.
    pub planes: Vec<Plane>,
    /// How much more than the least is taken in each kind of split. A heap's rank is in the sets
    /// of the heaps that far after it, so that one read serves all the kinds.
    spreads: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Plane {
    pub sets: Vec<u32>,
    /// A heap from which on no rank is in this plane. The top ones are mostly empty.
    pub empty_from: usize,
}

impl Window {
    /// An empty window, for a game whose splits take these amounts, ascending.
    pub fn new(takes: &[usize]) -> Window {
        Window {
            spreads: takes.iter().map(|take| take - takes[0]).collect(),
            ..Window::default()
        }
    }

    fn widest_spread(&self) -> usize {
        self.spreads.last().copied().unwrap_or(0)
    }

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
    pub fn catch_up(&mut self, values: &Values, space: Space, reach: usize, planes: usize) {
        let behind = values.len() - self.end;
        if self.planes.len() != planes || behind > reach || self.ranks.len() + behind < reach {
            self.planes = vec![Plane::default(); planes];
            self.ranks.clear();
            self.end = values.len() - reach;
        }
        for plane in &mut self.planes {
            plane.sets.truncate(self.ranks.len());
        }
        // The last old heaps spread into the sets that were just cut off.
        let from = self.ranks.len().saturating_sub(self.widest_spread());
        let fresh = values.stretch(self.end..values.len());
        self.ranks.extend(space.common_ranks(self.end, &fresh));
        self.end = values.len();
        self.fill_sets(from);
    }

    /// Takes in the block of ranks that has been put at the end of `ranks`.
    #[inline(always)]
    pub fn advance(&mut self, reach: usize) {
        self.end += BLOCK;
        self.fill_sets(self.ranks.len() - BLOCK);
        if self.ranks.len() > reach + reach / 2 + SPARE_HEAPS {
            let dropped = self.ranks.len() - reach;
            self.ranks.drain(..dropped);
            for plane in &mut self.planes {
                plane.sets.drain(..dropped);
            }
        }
    }

    /// Puts the ranks from this place on into the sets.
    #[inline(always)]
    fn fill_sets(&mut self, from: usize) {
        let length = self.ranks.len() + BLOCK + self.widest_spread();
        let ranks = &self.ranks[from..];
        let top_plane = usize::from(largest_of(ranks, 0)) / PLANE;
        for (number, plane) in self.planes.iter_mut().enumerate() {
            plane.sets.resize(length, 0);
            if number > top_plane {
                continue;
            }
            plane.empty_from = self.end;
            for spread in &self.spreads {
                let sets = &mut plane.sets[from + spread..][..ranks.len()];
                for (set, &rank) in sets.iter_mut().zip(ranks) {
                    *set |= 1_u32.unbounded_shl(u32::from(rank) ^ (number * PLANE) as u32);
                }
            }
        }
    }
}
