//! Proves guesses: a heap must be able to move to every rare value below the one guessed.
//!
//! A split that gives a value at one heap gives it at every heap with the same value at the same distance
//! back. With a bitmap of the heaps of each value, one such witness is tried on a whole tile of heaps.

use super::moves::Moves;
use super::space::Space;
use crate::impartial::grundy::Value;
use crate::impartial::grundy::kernel::bits_from;

const WORDS: usize = 16;
const TILE: usize = 64 * WORDS;
/// How far back the bitmaps go, and how long they are; in heaps.
const REACH: usize = 1 << 14;
const WINDOW: usize = REACH + 8 * TILE + 64;
const MAX_WITNESSES: usize = 4096;
/// How many witnesses are tried between looks at what is left.
const BATCH: usize = 8;

type Tile = [u64; WORDS];

#[derive(Default)]
pub struct Prover {
    /// A window for each value, one after another. Bit `REACH` of a window is heap `first`.
    bitmaps: Vec<u64>,
    first: usize,
    /// The heaps below this are in the bitmaps.
    end: usize,
    /// For each value, the splits that have given it: how far their bits lie from heap `first`'s in
    /// the first window.
    witnesses: Vec<Vec<u32>>,
    /// How many splits have been searched for new witnesses.
    pub searched: u64,
}

impl Prover {
    /// The first heap from `from` on whose guess is wrong. No value may reach `ceiling`.
    #[inline(always)]
    pub fn first_wrong(
        &mut self,
        moves: &Moves,
        space: Space,
        values: &[Value],
        from: usize,
        ceiling: usize,
    ) -> Option<usize> {
        if self.witnesses.len() < ceiling {
            self.witnesses.resize(ceiling, Vec::new());
            self.bitmaps.resize(ceiling * WINDOW / 64, 0);
        }
        for start in (from..values.len()).step_by(TILE) {
            let values = &values[..values.len().min(start + TILE)];
            self.record(values, start);
            if let Some(wrong) = self.prove_tile(moves, space, values, start) {
                (wrong..values.len()).for_each(|heap| self.flip(heap, values[heap]));
                self.end = wrong;
                return Some(wrong);
            }
        }
        None
    }

    #[inline(always)]
    fn flip(&mut self, heap: usize, value: Value) {
        let bit = usize::from(value) * WINDOW + REACH + heap - self.first;
        self.bitmaps[bit / 64] ^= 1 << (bit % 64);
    }

    /// Slides the windows so that they hold the tile at `start`, and brings them up to date.
    #[inline(always)]
    fn record(&mut self, values: &[Value], start: usize) {
        if REACH + start - self.first + TILE + 64 > WINDOW {
            let words = (start - self.first) / 64;
            for window in self.bitmaps.chunks_exact_mut(WINDOW / 64) {
                let dropped = words.min(WINDOW / 64);
                window.copy_within(dropped.., 0);
                window[WINDOW / 64 - dropped..].fill(0);
            }
            self.first += 64 * words;
        }
        for (heap, &value) in
            values.iter().enumerate().skip(self.end.max(self.first.saturating_sub(REACH)).max(1))
        {
            self.flip(heap, value);
        }
        self.end = values.len();
    }

    #[inline(always)]
    fn prove_tile(&mut self, moves: &Moves, space: Space, values: &[Value], start: usize) -> Option<usize> {
        let (mut above, mut wrong) = ([0; WORDS], None);
        let largest = values[start..].iter().fold(0, |largest, &value| value.max(largest));
        for value in (0..largest).rev() {
            let next_up = bits_from::<WORDS>(
                &self.bitmaps,
                (usize::from(value) + 1) * WINDOW + REACH + start - self.first,
            );
            let rare_at = |offset: usize| {
                u64::from(!space.is_common(start + offset, value)) * (0x5555_5555_5555_5555 << offset)
            };
            let (rare, mut unproved) = (rare_at(0) | rare_at(1), [0; WORDS]);
            for word in 0..WORDS {
                above[word] |= next_up[word];
                unproved[word] = above[word] & rare;
            }
            if rare != 0 && !self.try_known(value, start, &mut unproved) {
                wrong = self
                    .find_new(moves, &values[..wrong.unwrap_or(values.len())], value, start, unproved)
                    .or(wrong);
            }
        }
        wrong
    }

    /// Whether the known witnesses of a value leave nothing unproved.
    #[inline(always)]
    fn try_known(&self, value: Value, start: usize, unproved: &mut Tile) -> bool {
        for batch in self.witnesses[usize::from(value)].chunks(BATCH) {
            for &witness in batch {
                self.strike(witness, start, unproved);
            }
            if unproved.iter().fold(0, |any, word| any | word) == 0 {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn strike(&self, witness: u32, start: usize, unproved: &mut Tile) {
        let proved = bits_from::<WORDS>(&self.bitmaps, witness as usize + start - self.first);
        for word in 0..WORDS {
            unproved[word] &= !proved[word];
        }
    }

    /// Searches all the moves of each unproved heap. Returns the first heap that has none to `value`.
    #[inline(always)]
    fn find_new(
        &mut self,
        moves: &Moves,
        values: &[Value],
        value: Value,
        start: usize,
        mut unproved: Tile,
    ) -> Option<usize> {
        for word in 0..WORDS {
            while unproved[word] != 0 {
                let heap = start + 64 * word + unproved[word].trailing_zeros() as usize;
                let Some(found) = moves.witness(values.get(..=heap).map(|_| &values[..heap])?, value) else {
                    self.searched += (heap * moves.leaving_two.len() / 2) as u64;
                    return Some(heap);
                };
                self.searched += found.distance as u64;
                unproved[word] &= unproved[word] - 1;
                // The part must be a proved heap, and never again an equal half.
                let known = &mut self.witnesses[usize::from(value)];
                if found.distance <= REACH && 2 * found.part < start && known.len() < MAX_WITNESSES {
                    let witness =
                        (usize::from(values[heap - found.distance]) * WINDOW + REACH - found.distance) as u32;
                    known.push(witness);
                    self.strike(witness, start, &mut unproved);
                }
            }
        }
        None
    }
}
