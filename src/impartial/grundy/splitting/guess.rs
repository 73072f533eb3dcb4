//! Guesses that each heap has the least common value that it cannot move to.
//!
//! A split gives a common value only if one part is rare. So each rare heap is a tap: it takes the
//! value a fixed distance back, and XORs it with its own. A heap's value is kept as a set with one
//! member, and the options of many heaps in a row are the union of one stretch of those sets for
//! each tap.

use std::hint::select_unpredictable;

use super::moves::Moves;
use super::space::Space;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{Kernel, unite, xor_members};

/// A set of ranks is cut into planes of this many.
pub const PLANE: usize = u32::BITS as usize;
/// Larger values go to the dense method, which bounds the tables.
pub const MAX_PLANES: usize = 64;
/// How many heaps have their options found at once from the far taps.
pub const BLOCK: usize = 128;
/// A window holds a quarter more than the taps reach, and this many heaps besides, so that it
/// seldom has to slide.
const SPARE_HEAPS: usize = 32 * BLOCK;
/// How many heaps have their options found at once from the middle taps. Within a step, each heap
/// pushes its value on to the later ones.
const STEP: usize = 16;

/// The options, in one plane, that a heap gives to its neighbours in a step.
type Push = [u32; 2 * STEP + 2];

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

/// The taps of the rare heaps so far, and the window of recent heaps that they read.
pub struct Guesser {
    space: Space,
    /// The taps that reach back a block or more.
    far: Vec<Group>,
    /// The nearer taps.
    middle: Vec<Group>,
    /// For each rank and plane, what a heap of that rank gives the heaps after it. Lane `STEP` is
    /// its own.
    pushes: Vec<Push>,
    no_push: Vec<Push>,
    /// The distance of the farthest tap.
    reach: usize,
    pub taps: u64,
    /// For each plane, the sets of a window of heaps. A rare heap's set is empty.
    planes: Vec<Vec<u32>>,
    /// For each plane, a heap from which on it is empty. The top ones mostly are.
    empty_from: Vec<usize>,
    /// The first heap in the window.
    first: usize,
    /// The heap after the window's last.
    end: usize,
    /// The common value of each rank, at even heaps and at odd.
    values: [Vec<Value>; 2],
}

impl Guesser {
    pub fn new(space: Space, moves: &Moves) -> Guesser {
        let mut guesser = Guesser {
            space,
            far: Vec::new(),
            middle: Vec::new(),
            pushes: Vec::new(),
            no_push: vec![[0; _]; MAX_PLANES],
            reach: STEP,
            taps: 0,
            planes: Vec::new(),
            empty_from: Vec::new(),
            first: 0,
            end: 0,
            values: Default::default(),
        };
        // The other takes give a common value only just after a rare heap, where nothing is
        // guessed.
        for &take in moves
            .leaving_one
            .iter()
            .filter(|&&take| space.keeps_class(take))
        {
            guesser.add_tap(take, 0);
        }
        guesser
    }

    /// Adds a tap for each way to split this rare heap off.
    pub fn add_rare(&mut self, moves: &Moves, heap: usize, value: Value) {
        for take in &moves.leaving_two {
            self.add_tap(heap + take, self.space.rank(value));
        }
    }

    fn add_tap(&mut self, distance: usize, rank: usize) {
        self.reach = self.reach.max(distance);
        self.taps += 1;
        if distance < STEP {
            // A tap this near changes the pushes. With no planes, `catch_up` tabulates them anew.
            self.planes.clear();
        }
        let groups = if distance < BLOCK {
            &mut self.middle
        } else {
            &mut self.far
        };
        let place = groups.binary_search_by_key(&order(rank), |group| order(group.rank));
        match place {
            Ok(at) => groups[at].distances.push(distance as u32),
            Err(at) => groups.insert(
                at,
                Group {
                    rank,
                    distances: vec![distance as u32],
                },
            ),
        }
    }

    /// Drops the guesses from this heap on.
    pub fn forget_from(&mut self, heap: usize) {
        self.end = self.end.min(heap);
    }

    /// Gets ready to guess the heaps after `values`, whose common ranks fit `planes` planes.
    pub fn catch_up(&mut self, values: &[Value], planes: usize) {
        let needed_from = values.len() - self.reach;
        let has_room = |window: &Vec<u32>| {
            window.len() >= (self.reach + 2 * BLOCK).max(values.len().saturating_sub(self.first))
        };
        if self.planes.len() != planes
            || !(self.first..=self.end).contains(&needed_from)
            || !has_room(&self.planes[0])
        {
            self.planes = vec![vec![0; self.reach + self.reach / 4 + SPARE_HEAPS]; planes];
            self.values = [0, 1].map(|heap| {
                (0..planes * PLANE)
                    .map(|rank| self.space.common_value(heap, rank))
                    .collect()
            });
            self.empty_from = vec![0; planes];
            self.tabulate_pushes();
            self.first = needed_from;
            self.end = needed_from;
        }
        for (heap, &value) in values.iter().enumerate().skip(self.end) {
            let rank = self.space.rank(value);
            let is_common = heap > 0 && self.space.is_common(heap, value);
            for (plane, sets) in self.planes.iter_mut().enumerate() {
                sets[heap - self.first] =
                    u32::from(is_common && rank / PLANE == plane) << (rank % PLANE);
            }
        }
        for &value in &values[self.end..] {
            if let Some(from) = self.empty_from.get_mut(self.space.rank(value) / PLANE) {
                *from = values.len();
            }
        }
        self.end = values.len();
    }

    fn tabulate_pushes(&mut self) {
        let planes = self.planes.len();
        self.pushes = vec![[0; _]; planes * PLANE * planes];
        for group in &self.middle {
            for &distance in group
                .distances
                .iter()
                .filter(|&&distance| (distance as usize) < STEP)
            {
                for (rank, pushes) in self.pushes.chunks_exact_mut(planes).enumerate() {
                    let option = rank ^ group.rank;
                    if let Some(push) = pushes.get_mut(option / PLANE) {
                        push[STEP + distance as usize] |= 1 << (option % PLANE);
                    }
                }
            }
        }
    }

    /// At least `count` guesses, `size` at a time; fewer if one would not fit the planes.
    pub fn pieces(
        &mut self,
        kernel: Kernel,
        count: usize,
        size: usize,
    ) -> impl Iterator<Item = Vec<Value>> + Send {
        let mut last = self.end + count;
        std::iter::from_fn(move || {
            let blocks = size.min(last.saturating_sub(self.end)).div_ceil(BLOCK);
            let mut piece = Vec::with_capacity(blocks * BLOCK);
            kernel.run(
                #[inline(always)]
                || self.guess(blocks, &mut piece),
            );
            if piece.len() < blocks * BLOCK {
                // A guess did not fit the planes, so this piece is the last.
                last = 0;
            }
            (!piece.is_empty()).then_some(piece)
        })
    }

    #[inline(always)]
    fn guess(&mut self, blocks: usize, guesses: &mut Vec<Value>) {
        let planes = self.planes.len();
        let mut far = vec![[0; BLOCK]; planes];
        let mut options = vec![[0; STEP]; planes];
        for _ in 0..blocks {
            self.make_room();
            far.fill([0; BLOCK]);
            self.gather(&self.far, self.reach, &mut far);
            for step in 0..BLOCK / STEP {
                for (options, far) in options.iter_mut().zip(&far) {
                    *options = far.as_chunks().0[step];
                }
                self.gather(&self.middle, BLOCK, &mut options);
                // With a known number of planes, the sets stay in registers.
                let ranks = match options[..] {
                    [a] => self.choose(&mut [a]),
                    [a, b] => self.choose(&mut [a, b]),
                    [a, b, c] => self.choose(&mut [a, b, c]),
                    _ => self.choose(&mut options),
                };
                let Some(ranks) = ranks else { return };
                self.record(ranks, guesses);
            }
        }
    }

    /// Slides the window if the next block would not fit it, and empties that block's sets.
    #[inline(always)]
    fn make_room(&mut self) {
        let filled = self.end - self.first;
        if filled + BLOCK > self.planes[0].len() {
            for sets in &mut self.planes {
                sets.copy_within(filled - self.reach..filled, 0);
            }
            self.first = self.end - self.reach;
        }
        // The nearest taps read sets that are not there yet.
        for sets in &mut self.planes {
            sets[self.end - self.first..][..BLOCK].fill(0);
        }
    }

    /// Adds what these taps give to the options of the next `N` heaps.
    #[inline(always)]
    fn gather<const N: usize>(&self, groups: &[Group], reach: usize, options: &mut [[u32; N]]) {
        for (plane, sets) in self.planes.iter().enumerate() {
            if self.empty_from[plane] + reach <= self.end {
                continue;
            }
            for groups in groups.chunk_by(|one, next| one.rank / PLANE == next.rank / PLANE) {
                let Some(options) = options.get_mut(plane ^ (groups[0].rank / PLANE)) else {
                    continue;
                };
                // As in Horner's rule, the union is XORed only by the change from each rank to the
                // next.
                let mut union = [0; N];
                for (at, group) in groups.iter().enumerate() {
                    unite(&mut union, sets, self.end - self.first, &group.distances);
                    let next_rank = groups.get(at + 1).map_or(0, |next| next.rank);
                    xor_members(&mut union, (group.rank ^ next_rank) as u32);
                }
                for lane in 0..N {
                    options[lane] |= union[lane];
                }
            }
        }
    }

    /// Takes the mex heap by heap, and tells the rest of the step of each. `None` if there is no
    /// mex.
    #[inline(always)]
    fn choose(&self, options: &mut [[u32; STEP]]) -> Option<[u32; STEP]> {
        let planes = options.len();
        let mut ranks = [0; STEP];
        // A vector takes long to store and read back, so the last two pushes are read directly.
        let [mut last, mut before_last] = [&self.no_push[..planes]; 2];
        for lane in 0..STEP {
            let mut mex = 0;
            for plane in (0..planes).rev() {
                let set =
                    options[plane][lane] | before_last[plane][STEP + 2] | last[plane][STEP + 1];
                mex =
                    select_unpredictable(set == u32::MAX, PLANE as u32 + mex, set.trailing_ones());
                let mut pushed = options[plane];
                let push = &before_last[plane][STEP + 2 - lane..][..STEP];
                for later in 0..STEP {
                    pushed[later] |= push[later];
                }
                options[plane] = pushed;
            }
            ranks[lane] = mex;
            before_last = last;
            last = self.pushes.get(mex as usize * planes..)?.get(..planes)?;
        }
        Some(ranks)
    }

    /// Puts the ranks of a step into the window, and appends their values to the guesses.
    #[inline(always)]
    fn record(&mut self, ranks: [u32; STEP], guesses: &mut Vec<Value>) {
        for (plane, sets) in self.planes.iter_mut().enumerate() {
            let sets = &mut sets[self.end - self.first..][..STEP];
            let mut any = 0;
            for lane in 0..STEP {
                sets[lane] = u32::from(ranks[lane] / PLANE as u32 == plane as u32)
                    << (ranks[lane] % PLANE as u32);
                any |= sets[lane];
            }
            if any != 0 {
                self.empty_from[plane] = self.end + STEP;
            }
        }
        let mut values = [0; STEP];
        for lane in 0..STEP {
            values[lane] = self.values[(self.end + lane) % 2][ranks[lane] as usize];
        }
        guesses.extend_from_slice(&values);
        self.end += STEP;
    }
}
