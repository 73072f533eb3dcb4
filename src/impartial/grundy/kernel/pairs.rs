//! Kernels over the splits of one heap: `rising` read forwards against `falling` read backwards.

use crate::ground::kernel::{Kernel, Level};
use crate::impartial::grundy::Value;

/// How many values a [`Page`] covers.
pub const PAGE: usize = 1024;

/// A bit for each of [`PAGE`] values in a row.
pub type Page = [u16; PAGE / 16];

/// The cycles that the portable kernel takes for a pair, however many pages there are.
const PORTABLE_EFFORT_OF_A_PAIR: u64 = 2;
/// The quarters of a cycle that AVX2 takes to look a pair up in one page.
#[cfg(target_arch = "x86_64")]
const AVX2_QUARTERS_OF_A_LOOKUP: u64 = 2;
/// How many such lookups AVX-512 makes in a cycle.
#[cfg(target_arch = "x86_64")]
const AVX512_LOOKUPS_IN_A_CYCLE: u64 = 5;

/// A vector kernel. It takes a page, the page's first value, and the splits.
type StrikePage = unsafe fn(&mut Page, Value, &[Value], &[Value]);

/// Whether a pair XORs to `wanted`; and if so, how many pairs before it surely do not.
#[inline(always)]
pub fn find_pair(rising: &[Value], falling: &[Value], wanted: Value) -> Option<usize> {
    const STRIDE: usize = 128;
    let (strides, rest) = rising.as_chunks::<STRIDE>();
    let (falling_rest, falling) = falling.as_rchunks::<STRIDE>();
    for (stride, (rising, falling)) in strides.iter().zip(falling.iter().rev()).enumerate() {
        if has_pair(rising, falling, wanted) {
            return Some(stride * STRIDE);
        }
    }
    has_pair(rest, falling_rest, wanted).then_some(strides.len() * STRIDE)
}

#[inline(always)]
fn has_pair(rising: &[Value], falling: &[Value], wanted: Value) -> bool {
    let mut is_here = false;
    let falling = &falling[..rising.len()];
    for lane in 0..rising.len() {
        is_here |= rising[lane] ^ falling[rising.len() - 1 - lane] == wanted;
    }
    is_here
}

impl Kernel {
    /// Whether [`Kernel::strike_pairs`] has vectors, and so is nearly as fast as [`find_pair`].
    pub fn strikes_fast(self) -> bool {
        self.level() != Level::Portable
    }

    /// About how many cycles [`Kernel::strike_pairs`] takes.
    pub fn strike_effort(self, pairs: u64, pages: u64) -> u64 {
        match (self.level(), pairs * pages) {
            (Level::Portable, _) => PORTABLE_EFFORT_OF_A_PAIR * pairs,
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, lookups) => lookups * AVX2_QUARTERS_OF_A_LOOKUP / 4,
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, lookups) => lookups / AVX512_LOOKUPS_IN_A_CYCLE,
        }
    }

    /// Clears the bit of each pair's XOR in `missing`, whose pages start at value 0.
    #[allow(unsafe_code)]
    pub fn strike_pairs(self, missing: &mut [Page], rising: &[Value], falling: &[Value]) {
        let strike_page: Option<StrikePage> = match self.level() {
            Level::Portable => None,
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => Some(super::avx2::strike_pairs),
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => Some(super::avx512::strike_pairs),
        };
        let Some(strike_page) = strike_page else {
            return strike_pairs(missing, rising, falling);
        };
        for (page, missing) in missing.iter_mut().enumerate() {
            // SAFETY: a `Kernel` of either level is made only once its features are detected.
            unsafe { strike_page(missing, (page * PAGE) as Value, rising, falling) }
        }
    }
}

/// The portable twin. It marks bytes first, since a store is cheaper than clearing a bit.
fn strike_pairs(missing: &mut [Page], rising: &[Value], falling: &[Value]) {
    let words = missing.as_flattened_mut();
    let mut is_seen = vec![false; 16 * words.len()];
    for (a, b) in rising.iter().zip(falling.iter().rev()) {
        if let Some(is_seen) = is_seen.get_mut(usize::from(a ^ b)) {
            *is_seen = true;
        }
    }
    for (word, are_seen) in words.iter_mut().zip(is_seen.as_chunks::<16>().0) {
        *word &= !(0..16).fold(0, |seen, bit| seen | (u16::from(are_seen[bit]) << bit));
    }
}

/// Strikes the pairs' XORs one by one out of a page whose first value is `first`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn strike_each(missing: &mut Page, first: Value, rising: &[Value], falling: &[Value]) {
    for (a, b) in rising.iter().zip(falling.iter().rev()) {
        let xor = a ^ b ^ first;
        if usize::from(xor) < PAGE {
            strike(missing, xor);
        }
    }
}

/// Clears a value's bit in the page that holds it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn strike(missing: &mut Page, xor: Value) {
    missing[usize::from(xor) % PAGE / 16] &= !(1 << (xor % 16));
}
