//! The moves that can give a common value, in the forms that the guesser reads.
//!
//! A split gives a common value only if one part is rare. So each rare heap is a tap: it takes the
//! rank a fixed distance back, and XORs it with its own.

use super::moves::Moves;
use super::space::{Rank, Rare, Space};
use super::window::Window;
use crate::impartial::grundy::kernel::{BLOCK, Group, PLANE};

#[derive(Clone, Copy)]
pub struct Tap {
    pub distance: usize,
    pub rank: Rank,
}

/// The key by which groups are sorted: plane by plane, and then so that neighbours mostly differ in
/// one cheap bit. That is a Gray code, read backwards.
fn order(rank: usize) -> (usize, u8) {
    let code = (rank as u8).reverse_bits() >> 3;
    (
        rank / PLANE,
        (0..5).fold(0, |place, shift| place ^ (code >> shift)),
    )
}

/// The taps of the rare heaps so far.
pub struct Taps {
    pub all: Vec<Tap>,
    /// The taps of the splits, by their ranks. They read the sets.
    groups: Vec<Group>,
    /// The distances of the moves that only take. They read the ranks.
    takes: Vec<usize>,
    /// How far back the window must go.
    pub reach: usize,
}

impl Taps {
    /// The taps of the moves that only take. Those that change the class give a common value only
    /// just after a rare heap, where nothing is guessed.
    pub fn new(space: Space, moves: &Moves) -> Taps {
        let mut takes = moves.leaving_one.clone();
        takes.retain(|&take| space.keeps_class(take));
        let tap = |&distance| Tap { distance, rank: 0 };
        Taps {
            all: takes.iter().map(tap).collect(),
            groups: Vec::new(),
            takes,
            reach: moves.most_taken,
        }
    }

    /// Adds a tap for each way to split this rare heap off.
    pub fn add(&mut self, space: Space, moves: &Moves, rare: Rare) {
        let rank = space.rank(rare.value);
        let taps = moves.leaving_two.iter().map(|take| Tap {
            distance: rare.heap + take,
            rank: rank as Rank,
        });
        self.all.extend(taps.clone());
        self.reach = rare.heap + moves.most_taken;
        let place = self
            .groups
            .binary_search_by_key(&order(rank), |group| order(group.rank));
        let at = place.unwrap_or_else(|at| {
            let distances = Vec::new();
            self.groups.insert(at, Group { rank, distances });
            at
        });
        self.groups[at]
            .distances
            .extend(taps.map(|tap| tap.distance as u32));
    }

    /// The options, in the first `PLANES` planes, that the window's heaps give to the next block.
    #[inline(always)]
    pub fn gather<const PLANES: usize>(&self, window: &Window) -> [[u32; BLOCK]; PLANES] {
        let mut options = [[0; BLOCK]; PLANES];
        for (number, plane) in window.planes.iter().enumerate() {
            if plane.empty_from + self.reach <= window.end {
                continue;
            }
            let same_plane = |one: &Group, next: &Group| one.rank / PLANE == next.rank / PLANE;
            for groups in self.groups.chunk_by(same_plane) {
                if let Some(options) = options.get_mut(number ^ (groups[0].rank / PLANE)) {
                    plane.sets.unite(options, window.ranks.len(), groups);
                }
            }
        }
        for take in &self.takes {
            let ranks = &window.ranks[window.ranks.len() - take..];
            for (lane, &rank) in ranks.iter().take(BLOCK).enumerate() {
                if let Some(options) = options.get_mut(usize::from(rank) / PLANE) {
                    options[lane] |= 1 << (usize::from(rank) % PLANE);
                }
            }
        }
        options
    }

    /// For each rank below `ceiling`, whether a tap gives it to the heap after `ranks`.
    pub fn options(&self, ranks: &[Rank], ceiling: usize) -> Vec<bool> {
        // The last place takes all that is past the ceiling.
        let mut is_option = vec![false; ceiling + 1];
        for tap in &self.all {
            let option = ranks[ranks.len() - tap.distance] ^ tap.rank;
            is_option[usize::from(option).min(ceiling)] = true;
        }
        is_option.pop();
        is_option
    }
}
