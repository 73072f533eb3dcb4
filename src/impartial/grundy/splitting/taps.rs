//! The moves that can give a common value, in the forms that the guesser reads.
//!
//! A split gives a common value only if one part is rare. So each rare heap is a tap: it takes the
//! rank a fixed distance back, and XORs it with its own.

use super::moves::Moves;
use super::space::{NO_RANK, Rank, Rare, Space};
use super::window::{BLOCK, PLANE, Reach, Window};
use crate::impartial::grundy::kernel::{unite, xor_members};

/// The sets go back at most this far. The few taps that are farther read the ranks.
const MAX_REACH_OF_SETS: usize = 1 << 18;

#[derive(Clone, Copy)]
pub struct Tap {
    pub distance: usize,
    pub rank: Rank,
}

/// The distances of the taps that XOR with one rank.
struct Group {
    rank: usize,
    distances: Vec<u32>,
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
#[derive(Default)]
pub struct Taps {
    pub all: Vec<Tap>,
    /// The taps that read the sets. One stands for all the ways to split its rare heap off.
    groups: Vec<Group>,
    /// The others, which read the ranks.
    lone: Vec<Tap>,
    pub reach: Reach,
}

impl Taps {
    /// The taps of the moves that only take. Those that change the class give a common value only
    /// just after a rare heap, where nothing is guessed.
    pub fn new(space: Space, moves: &Moves) -> Taps {
        let takes = moves.leaving_one.iter();
        let lone: Vec<_> = takes
            .filter(|&&take| space.keeps_class(take))
            .map(|&distance| Tap { distance, rank: 0 })
            .collect();
        Taps {
            all: lone.clone(),
            groups: Vec::new(),
            lone,
            reach: Reach {
                ranks: moves.most_taken,
                sets: moves.most_taken,
            },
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
        self.reach.ranks = rare.heap + moves.most_taken;
        if rare.heap > MAX_REACH_OF_SETS {
            return self.lone.extend(taps);
        }
        self.reach.sets = self.reach.ranks;
        let place = self
            .groups
            .binary_search_by_key(&order(rank), |group| order(group.rank));
        let at = place.unwrap_or_else(|at| {
            let distances = Vec::new();
            self.groups.insert(at, Group { rank, distances });
            at
        });
        let nearest = rare.heap + moves.leaving_two[0];
        self.groups[at].distances.push(nearest as u32);
    }

    /// The options, in the first `PLANES` planes, that the window's heaps give to the next block.
    #[inline(always)]
    pub fn gather<const PLANES: usize>(&self, window: &Window) -> [[u32; BLOCK]; PLANES] {
        let mut options = [[0; BLOCK]; PLANES];
        for (number, plane) in window.planes.iter().enumerate() {
            if plane.empty_from + self.reach.sets <= window.end {
                continue;
            }
            let same_plane = |one: &Group, next: &Group| one.rank / PLANE == next.rank / PLANE;
            for groups in self.groups.chunk_by(same_plane) {
                let Some(options) = options.get_mut(number ^ (groups[0].rank / PLANE)) else {
                    continue;
                };
                // As in Horner's rule, the union is XORed only by the change from each rank to the
                // next.
                let mut union = [0; BLOCK];
                for (at, group) in groups.iter().enumerate() {
                    unite(&mut union, &plane.sets, window.filled, &group.distances);
                    let next_rank = groups.get(at + 1).map_or(0, |next| next.rank);
                    xor_members(&mut union, (group.rank ^ next_rank) as u32);
                }
                for lane in 0..BLOCK {
                    options[lane] |= union[lane];
                }
            }
        }
        for tap in &self.lone {
            let ranks = &window.ranks[window.ranks.len() - tap.distance..];
            for (lane, rank) in ranks.iter().take(BLOCK).enumerate() {
                let option = usize::from(rank ^ tap.rank);
                if let Some(options) = options.get_mut(option / PLANE) {
                    options[lane] |= 1 << (option % PLANE);
                }
            }
        }
        options
    }

    /// The least rank that no tap gives to the heap after `ranks`, if it is below `ceiling`.
    #[inline(never)]
    pub fn mex(&self, ranks: &[Rank], ceiling: usize) -> Option<Rank> {
        debug_assert!(ceiling <= usize::from(NO_RANK));
        // The last place takes all that is past the ceiling.
        let mut is_option = vec![false; ceiling + 1];
        for tap in &self.all {
            let option = ranks[ranks.len() - tap.distance] ^ tap.rank;
            is_option[usize::from(option).min(ceiling)] = true;
        }
        let mex = is_option[..ceiling].iter().position(|is_option| !is_option);
        mex.map(|rank| rank as Rank)
    }
}
