//! The recent heaps, in the two forms that the guesser reads.

use super::space::{Rank, Space};
use crate::impartial::grundy::values::{Values, chunks, largest_of};

/// A set of ranks is cut into planes of this many.
pub const PLANE: usize = u32::BITS as usize;
/// How many heaps are guessed at once.
pub const BLOCK: usize = 64;
/// A window slides once it holds twice its reach and this many heaps besides.
const SPARE_HEAPS: usize = 1 << 12;

/// How far back each form must go.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub ranks: usize,
    pub sets: usize,
}

/// The common ranks of the heaps before `end`.
#[derive(Default)]
pub struct Window {
    /// The heap after the last.
    pub end: usize,
    /// The rank of each of the last heaps.
    pub ranks: Vec<Rank>,
    /// For each plane, the same ranks as sets. They go on for a block and more past `end`.
    pub planes: Vec<Plane>,
    /// How many of each plane's sets are before `end`.
    pub filled: usize,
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

    pub fn widest_spread(&self) -> usize {
        self.spreads.last().copied().unwrap_or(0)
    }

    /// Drops the heaps from this one on.
    pub fn forget_from(&mut self, heap: usize) {
        let dropped = self.end.saturating_sub(heap);
        self.ranks
            .truncate(self.ranks.len().saturating_sub(dropped));
        self.filled = self.filled.saturating_sub(dropped);
        self.end -= dropped;
    }

    /// Brings the window up to the end of `values`, whose common ranks fit `planes` planes.
    #[inline(always)]
    pub fn catch_up(&mut self, values: &Values, space: Space, reach: Reach, planes: usize) {
        let behind = values.len() - self.end;
        if behind > reach.ranks || self.ranks.len() + behind < reach.ranks {
            self.ranks.clear();
            self.filled = 0;
            self.end = values.len() - reach.ranks;
        }
        for heaps in chunks(self.end..values.len()) {
            for (heap, &value) in heaps.clone().zip(values.stretch(heaps).iter()) {
                self.ranks.push(space.common_rank(heap, value));
            }
        }
        self.end = values.len();
        let mut fresh = behind;
        if self.planes.len() != planes || behind > reach.sets || self.filled + behind < reach.sets {
            self.planes = vec![Plane::default(); planes];
            self.filled = 0;
            fresh = reach.sets;
        }
        for plane in &mut self.planes {
            plane.sets.truncate(self.filled);
        }
        // The last old heaps spread into the sets that were just cut off.
        let again = self
            .widest_spread()
            .min(self.filled)
            .min(self.ranks.len() - fresh);
        self.filled += fresh;
        self.fill_sets(again + fresh);
    }

    /// Takes in the block of ranks that has been put at the end of `ranks`.
    #[inline(always)]
    pub fn advance(&mut self, reach: Reach) {
        self.end += BLOCK;
        self.filled += BLOCK;
        self.fill_sets(BLOCK);
        if self.ranks.len() > 2 * reach.ranks + SPARE_HEAPS {
            self.ranks.drain(..self.ranks.len() - reach.ranks);
        }
        if self.filled > 2 * reach.sets + SPARE_HEAPS {
            for plane in &mut self.planes {
                plane.sets.drain(..self.filled - reach.sets);
            }
            self.filled = reach.sets;
        }
    }

    /// Puts the last `count` ranks into the sets.
    #[inline(always)]
    fn fill_sets(&mut self, count: usize) {
        let length = self.filled + BLOCK + self.widest_spread();
        let ranks = &self.ranks[self.ranks.len() - count..];
        let top_plane = usize::from(largest_of(ranks, 0)) / PLANE;
        for (number, plane) in self.planes.iter_mut().enumerate() {
            plane.sets.resize(length, 0);
            if number > top_plane {
                continue;
            }
            plane.empty_from = self.end;
            for spread in &self.spreads {
                let sets = &mut plane.sets[self.filled - count + spread..][..count];
                for at in 0..count {
                    let member = u32::from(ranks[at]) ^ (number * PLANE) as u32;
                    sets[at] |= 1_u32.unbounded_shl(member);
                }
            }
        }
    }
}
