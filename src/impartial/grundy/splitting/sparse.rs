//! The sparse method: values are guessed in runs and then proved. A wrong guess is a new rare heap,
//! and all the guesses after it are dropped.

use std::sync::mpsc::sync_channel;

use super::guess::{Guesser, LAST_TAPPED, MAX_WIDTH, Shape};
use super::moves::Moves;
use super::proof::Prover;
use super::sieve::{TILE, WORD};
use super::space::{Rare, Space};

use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::{BLOCK, PLANE};
use crate::impartial::grundy::values::Values;

/// How many guesses go to the prover at a time.
const PIECE: usize = TILE;
/// A run that is expected to take this much is guessed on a thread of its own.
const EFFORT_FOR_A_THREAD: u64 = 1_000_000;
/// That thread hands over about this much effort's worth of pieces at a time, so that neither it nor
/// the prover often waits.
const EFFORT_OF_A_PARCEL: u64 = 1_500_000;
/// How many parcels that thread may be ahead of the prover.
const PARCELS_AHEAD: usize = 16;
/// Games with more planes go to the other methods, which bounds the tables.
const MAX_PLANES: usize = 16;
/// With a remote rare heap, a run is at most this long, which bounds the memory of its options.
const MAX_RUN_WITH_REMOTE: usize = LAST_TAPPED / 2;
/// How many of the last heaps show which planes most ranks fall in.
const SAMPLE: usize = 256;
/// The effort of starting a run, for each value that is proved.
const EFFORT_OF_A_START: u64 = 300;
/// How many of the last rare heaps show how soon the next is to be expected.
const RECENT_RARE: usize = 16;
/// The effort to guess a heap, apart from its planes.
const EFFORT_OF_A_HEAP: u64 = 15;
/// The further effort for each plane of the width, apart from its taps.
const EFFORT_OF_A_PLANE: u64 = 10;
/// How many taps are read in one plane for a unit of effort.
const TAPS_IN_A_UNIT: u64 = 14;
/// The effort of a remote tap, in each plane.
const EFFORT_OF_A_REMOTE_TAP: u64 = 1;
/// The effort of a tap, for a heap that goes through them by itself.
const EFFORT_OF_A_LONE_TAP: u64 = 4;

/// The sparse space in use, and what is known of its rare heaps.
pub struct Sparse {
    pub space: Space,
    /// The rare heaps, ascending.
    pub rare: Vec<Rare>,
    /// The heaps below this are in `rare` and `top_rank`.
    pub noted: usize,
    /// The highest rank of a common value so far.
    top_rank: usize,
    /// How many amounts may be taken with a split.
    kinds_of_split: usize,
    guesser: Guesser,
}

/// How to guess the next heaps.
#[derive(Clone, Copy)]
pub struct Plan {
    shape: Shape,
    /// What guessing a heap takes, without its proof.
    pub effort: u64,
}

impl Sparse {
    pub fn new(space: Space, moves: &Moves) -> Sparse {
        Sparse {
            space,
            rare: Vec::new(),
            noted: 1,
            top_rank: 0,
            kinds_of_split: moves.leaving_two.len(),
            guesser: Guesser::new(space, moves),
        }
    }

    /// Takes account of the values of the heaps from `noted` on.
    #[inline(always)]
    pub fn note(&mut self, values: &[Value]) {
        for (heap, &value) in (self.noted..).zip(values) {
            if self.space.is_common(heap, value) {
                self.top_rank = self.top_rank.max(self.space.rank(value));
            } else {
                self.rare.push(Rare { heap, value });
            }
        }

        self.noted += values.len();
    }

    fn last_rare(&self) -> usize {
        self.rare.last().map_or(0, |rare| rare.heap)
    }

    /// Whether no move of this heap takes stones down to the last rare one, or splits it off alone.
    pub fn is_past_the_last_rare(&self, moves: &Moves, heap: usize) -> bool {
        heap > self.last_rare() + moves.most_taken
    }

    /// How many heaps a run from this one on is expected to last.
    pub fn expected_run(&self, heap: usize) -> usize {
        let recent = &self.rare[self.rare.len().saturating_sub(RECENT_RARE)..];
        let since = recent.first().map_or(0, |rare| rare.heap);
        ((heap - since) / RECENT_RARE).max(heap - self.last_rare())
    }

    /// What it takes to start a run, and to guess past its end.
    pub fn effort_of_a_run(&self) -> u64 {
        let block = (BLOCK * self.planes().min(MAX_WIDTH)) as u64 * self.effort_of_a_plane();
        self.top_rank as u64 * EFFORT_OF_A_START + block
    }

    fn taps(&self) -> u64 {
        (self.rare.len() * self.kinds_of_split) as u64
    }

    fn planes(&self) -> usize {
        self.top_rank / PLANE + 1
    }

    fn effort_of_a_plane(&self) -> u64 {
        EFFORT_OF_A_PLANE + self.taps() / TAPS_IN_A_UNIT
    }

    /// The cheapest way to guess the heaps after `values`; `None` if the game is too large for it.
    pub fn plan(&self, values: &Values) -> Option<Plan> {
        let heap = values.len();
        let planes = self.planes();
        if planes > MAX_PLANES {
            return None;
        }
        let mut in_plane = [0; MAX_PLANES];
        for &value in values.stretch(heap - SAMPLE..heap).iter() {
            in_plane[(self.space.rank(value) / PLANE).min(planes - 1)] += 1;
        }
        let effort_alone = self.taps() * EFFORT_OF_A_LONE_TAP;
        let remote = Rare::at(&self.rare, 0, &(LAST_TAPPED + 1..heap)).len();
        let effort_of_remote =
            (remote * self.kinds_of_split * planes) as u64 * EFFORT_OF_A_REMOTE_TAP;
        let plans = (1..=planes.min(MAX_WIDTH)).map(|width| {
            let beyond: u64 = in_plane[width..].iter().sum();
            Plan {
                shape: Shape { planes, width },
                effort: EFFORT_OF_A_HEAP
                    + effort_of_remote
                    + width as u64 * self.effort_of_a_plane()
                    + beyond * effort_alone / SAMPLE as u64,
            }
        });
        plans.min_by_key(|plan| plan.effort)
    }

    /// Appends up to about `most` proved values, and adds the effort to the prover's. False if it
    /// stopped at a heap that could not be guessed.
    pub fn extend(
        &mut self,
        plan: Plan,
        prover: &mut Prover,
        values: &mut Values,
        most: usize,
        threads: usize,
    ) -> bool {
        let kernel = prover.kernel;
        let from = values.len();
        // Guessing no further than the run is expected to last bounds the waste.
        let mut count = most.min(self.expected_run(from)).max(1);
        if self.last_rare() > LAST_TAPPED {
            count = count.min(MAX_RUN_WITH_REMOTE);
        }
        // A long run goes in whole tiles, so a piece that starts within a word is the only one.
        if !from.is_multiple_of(WORD) {
            count = count.min(PIECE - WORD);
        }
        kernel.run(
            #[inline(always)]
            || {
                self.guesser
                    .catch_up(kernel, prover.moves, values, &self.rare, plan.shape, count);
            },
        );
        let append_if_right = |piece: Vec<Value>| {
            let start = values.len();
            values.append(&piece);
            // The next piece then starts a word.
            values.truncate(values.len() / WORD * WORD);
            let wrong = prover.first_wrong(values, start);
            values.truncate(wrong.unwrap_or(values.len()));
            wrong.is_none()
        };
        let are_all_right = if threads > 1 && count as u64 * plan.effort >= EFFORT_FOR_A_THREAD {
            let size = ((EFFORT_OF_A_PARCEL / plan.effort) as usize).next_multiple_of(PIECE);
            let parcels = self.guesser.pieces(kernel, count, size);
            offer_from_a_thread(parcels, append_if_right)
        } else {
            offer(self.guesser.pieces(kernel, count, PIECE), append_if_right)
        };
        self.guesser.forget_from(values.len());
        self.noted = values.len();
        prover.effort += (values.len() - from) as u64 * plan.effort + self.effort_of_a_run();
        are_all_right && values.len() + WORD > from + count && values.len() > from
    }
}

/// Offers pieces until one is not accepted, and returns whether all were.
fn offer(
    pieces: impl IntoIterator<Item = Vec<Value>>,
    mut accept: impl FnMut(Vec<Value>) -> bool,
) -> bool {
    for piece in pieces {
        if !accept(piece) {
            return false;
        }
    }
    true
}

/// Does what [`offer`] does, while another thread makes the next pieces.
fn offer_from_a_thread(
    pieces: impl Iterator<Item = Vec<Value>> + Send,
    accept: impl FnMut(Vec<Value>) -> bool,
) -> bool {
    std::thread::scope(|scope| {
        let (sender, guessed) = sync_channel(PARCELS_AHEAD);
        scope.spawn(move || {
            for piece in pieces {
                if sender.send(piece).is_err() {
                    break;
                }
            }
        });
        offer(guessed, accept)
    })
}
