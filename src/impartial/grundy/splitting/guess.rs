//! Guesses that each heap has the least common value that it cannot move to.
//!
//! A heap's rank is kept as a set with one member, so the options that earlier heaps give to a whole
//! block are the union of one stretch of those sets for each tap. Within the block, each heap then
//! pushes its options on to the later ones. Only the planes that most ranks fall in are worked out
//! so; a heap that has all of those as options goes through the taps by itself.

use std::hint::select_unpredictable;

use super::moves::Moves;
use super::remote::Remote;
use super::space::{NO_RANK, Rank, Rare, Space};
use super::taps::Taps;
use super::window::Window;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{BLOCK, Kernel, PLANE};
use crate::impartial::grundy::values::Values;

/// The most planes that are worked out for whole blocks.
pub const MAX_WIDTH: usize = 5;
/// The window serves the rare heaps up to this one, which bounds its memory. The later are remote.
/// The tests bring it down, so that short runs have remote heaps.
pub const LAST_TAPPED: usize = if cfg!(test) { 1 << 13 } else { 1 << 21 };
/// How many heaps of a block hear from the earlier ones at once.
const STEP: usize = 16;

/// The options, in one plane, that a heap gives to the others of its block. Lane `STEP` is its own.
type Push = [u32; STEP + BLOCK];

/// How many planes there are, and how many of them are worked out for whole blocks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shape {
    pub planes: usize,
    pub width: usize,
}

/// The taps of the rare heaps so far, and the window of recent heaps that they read.
pub struct Guesser {
    space: Space,
    shape: Shape,
    taps: Taps,
    /// How many rare heaps have their taps.
    tapped: usize,
    window: Window,
    remote: Remote,
    /// For each rank, and each plane of the width, what a heap of that rank gives the later ones.
    pushes: Vec<Push>,
    /// The same for the next two heaps alone.
    nudges: Vec<[u32; 2]>,
    /// The common value of each rank, at even heaps and at odd.
    values: Vec<[Value; 2]>,
}

impl Guesser {
    pub fn new(space: Space, moves: &Moves) -> Guesser {
        Guesser {
            space,
            shape: Shape::default(),
            taps: Taps::new(space, moves),
            tapped: 0,
            window: Window::default(),
            remote: Remote::default(),
            pushes: Vec::new(),
            nudges: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Drops the guesses from this heap on.
    pub fn forget_from(&mut self, heap: usize) {
        self.window.forget_from(heap);
    }

    /// Gets ready to guess up to `count` heaps after `values`, of which these are the rare ones. With
    /// a remote one, that may be at most [`LAST_TAPPED`].
    #[inline(always)]
    pub fn catch_up(
        &mut self,
        kernel: Kernel,
        moves: &Moves,
        values: &Values,
        rare: &[Rare],
        shape: Shape,
        count: usize,
    ) {
        let (rare, remote) = rare.split_at(rare.partition_point(|rare| rare.heap <= LAST_TAPPED));
        let count = count.next_multiple_of(BLOCK);
        self.remote = Remote::read(moves, self.space, values, remote, shape.planes, count);
        let new_rare = &rare[self.tapped..];
        for &rare in new_rare {
            self.taps.add(self.space, moves, rare);
        }
        self.tapped = rare.len();
        if shape != self.shape || new_rare.iter().any(|rare| rare.heap < BLOCK) {
            self.shape = shape;
            self.tabulate();
        }
        self.window
            .catch_up(kernel, values, self.space, self.taps.reach, shape.planes);
    }

    fn tabulate(&mut self) {
        let Shape { planes, width } = self.shape;
        self.values = (0..planes * PLANE)
            .map(|rank| [0, 1].map(|heap| self.space.common_value(heap, rank)))
            .collect();
        self.pushes = vec![[0; _]; planes * PLANE * width];
        for tap in self.taps.all.iter().filter(|tap| tap.distance < BLOCK) {
            for (rank, pushes) in self.pushes.chunks_exact_mut(width).enumerate() {
                let option = rank ^ usize::from(tap.rank);
                if let Some(push) = pushes.get_mut(option / PLANE) {
                    push[STEP + tap.distance] |= 1 << (option % PLANE);
                }
            }
        }
        let nudge = |push: &Push| [push[STEP + 1], push[STEP + 2]];
        self.nudges = self.pushes.iter().map(nudge).collect();
    }

    /// At least `count` guesses, `size` at a time; fewer if one would not fit the planes.
    pub fn pieces(
        &mut self,
        kernel: Kernel,
        count: usize,
        size: usize,
    ) -> impl Iterator<Item = Vec<Value>> + Send {
        let mut last = self.window.end + count;
        std::iter::from_fn(move || {
            let blocks = size
                .min(last.saturating_sub(self.window.end))
                .div_ceil(BLOCK);
            // With a known number of planes, the sets stay in registers.
            let piece = match self.shape.width {
                1 => self.piece::<1>(kernel, blocks),
                2 => self.piece::<2>(kernel, blocks),
                3 => self.piece::<3>(kernel, blocks),
                4 => self.piece::<4>(kernel, blocks),
                _ => self.piece::<MAX_WIDTH>(kernel, blocks),
            };
            if piece.len() < blocks * BLOCK {
                // A guess did not fit the planes, so this piece is the last.
                last = 0;
            }
            (!piece.is_empty()).then_some(piece)
        })
    }

    fn piece<const WIDTH: usize>(&mut self, kernel: Kernel, blocks: usize) -> Vec<Value> {
        let mut piece = Vec::with_capacity(blocks * BLOCK);
        for _ in 0..blocks {
            let mut options = kernel.run(
                #[inline(always)]
                || self.taps.gather::<WIDTH>(&self.window),
            );
            let is_guessed = kernel.run(
                #[inline(always)]
                || self.guess_block(&mut options, &mut piece),
            );
            if !is_guessed {
                break;
            }
        }
        piece
    }

    /// Appends the guesses of a block to which the earlier heaps give these options. False if one
    /// does not fit the planes.
    #[inline(always)]
    fn guess_block<const WIDTH: usize>(
        &mut self,
        options: &mut [[u32; BLOCK]; WIDTH],
        guesses: &mut Vec<Value>,
    ) -> bool {
        for (options, remote) in options.iter_mut().zip(self.remote.from(self.window.end)) {
            for (set, remote) in options.iter_mut().zip(&remote[..BLOCK]) {
                *set |= remote;
            }
        }
        let mut ranks = std::mem::take(&mut self.window.ranks);
        let first = ranks.len();
        ranks.resize(first + BLOCK, NO_RANK);
        for step in 0..BLOCK / STEP {
            if self
                .choose(options, step, &mut ranks[..first + (step + 1) * STEP])
                .is_none()
            {
                ranks.truncate(first);
                self.window.ranks = ranks;
                return false;
            }
        }

        let mut values = [0; BLOCK];
        for (lane, &rank) in ranks[first..][..BLOCK].iter().enumerate() {
            values[lane] = self.values[usize::from(rank)][(self.window.end + lane) % 2];
        }
        guesses.extend_from_slice(&values);
        self.window.ranks = ranks;
        self.window.advance(self.taps.reach);
        true
    }

    /// The mex of the heap after `ranks`, which is in this lane of its block, if it fits the planes.
    #[inline(never)]
    fn mex_alone(&self, ranks: &[Rank], lane: usize) -> Option<u32> {
        let mut is_option = self.taps.options(ranks, self.shape.planes * PLANE);
        let remote = self.remote.from(self.window.end + lane);
        for (are_options, sets) in is_option.chunks_mut(PLANE).zip(remote) {
            for (bit, is_option) in are_options.iter_mut().enumerate() {
                *is_option |= (sets[0] >> bit) & 1 == 1;
            }
        }
        let mex = is_option.iter().position(|is_option| !is_option)?;
        Some(mex as u32)
    }

    /// Takes the mex heap by heap for one step, whose ranks are the last of `ranks`, and tells the
    /// rest of the block of each. `None` if one does not fit the planes.
    #[inline(always)]
    fn choose<const WIDTH: usize>(
        &self,
        options: &mut [[u32; BLOCK]; WIDTH],
        step: usize,
        ranks: &mut [Rank],
    ) -> Option<()> {
        let pushes = self.pushes.as_chunks::<WIDTH>().0;
        let nudges = self.nudges.as_chunks::<WIDTH>().0;
        let first = ranks.len() - STEP;
        let mut chosen = [&pushes[0]; STEP];
        // A vector takes long to store and read back, so the last two heaps' options are read apart.
        let [mut last, mut before_last] = [&[[0; 2]; WIDTH]; 2];
        for lane in 0..STEP {
            let mut mex = 0;
            for plane in (0..WIDTH).rev() {
                let set =
                    options[plane][step * STEP + lane] | before_last[plane][1] | last[plane][0];
                let is_full = set == u32::MAX && plane + 1 < WIDTH;
                mex = select_unpredictable(is_full, PLANE as u32 + mex, set.trailing_ones());
            }
            if mex as usize == WIDTH * PLANE {
                mex = self.mex_alone(&ranks[..first + lane], step * STEP + lane)?;
            }
            ranks[first + lane] = mex as Rank;
            chosen[lane] = &pushes[mex as usize];
            before_last = last;
            last = &nudges[mex as usize];
            if lane >= 2 {
                push_on(options, step, &chosen[lane - 2..][..1], STEP + 2 - lane);
            }
        }
        for later in step + 1..BLOCK / STEP {
            push_on(options, later, &chosen, (later - step + 1) * STEP);
        }
        Some(())
    }
}

/// Adds the pushes of some heaps in a row to the options of a step. The step starts at lane `from`
/// of the first heap's push.
#[inline(always)]
fn push_on<const WIDTH: usize>(
    options: &mut [[u32; BLOCK]; WIDTH],
    step: usize,
    pushes: &[&[Push; WIDTH]],
    from: usize,
) {
    for plane in 0..WIDTH {
        let options: &mut [u32; STEP] = &mut options[plane].as_chunks_mut().0[step];
        let mut pushed = *options;
        for (heap, pushes) in pushes.iter().enumerate() {
            let push = &pushes[plane][from - heap..][..STEP];
            for lane in 0..STEP {
                pushed[lane] |= push[lane];
            }
        }
        *options = pushed;
    }
}
