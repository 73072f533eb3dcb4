//! Kernels over the splits of one heap: `rising` read forwards against `falling` read backwards.

use crate::impartial::grundy::Value;
use crate::kernel::{Kernel, Level};

/// How many values a [`Page`] covers.
pub const PAGE: usize = 1024;

/// A bit for each of [`PAGE`] values in a row.
pub type Page = [u16; PAGE / 16];

/// Whether a pair XORs to `wanted`; and if so, how many pairs before it surely do not.
#[inline(always)]
pub fn find_pair(rising: &[Value], falling: &[Value], wanted: Value) -> Option<usize> {
    const STRIDE: usize = 128;
    let ((strides, rest), (falling_rest, falling)) =
        (rising.as_chunks::<STRIDE>(), falling.as_rchunks::<STRIDE>());
    for (stride, (rising, falling)) in strides.iter().zip(falling.iter().rev()).enumerate() {
        if has_pair(rising, falling, wanted) {
            return Some(stride * STRIDE);
        }
    }
    has_pair(rest, falling_rest, wanted).then_some(strides.len() * STRIDE)
}

#[inline(always)]
fn has_pair(rising: &[Value], falling: &[Value], wanted: Value) -> bool {
    let (mut is_here, falling) = (false, &falling[..rising.len()]);
    for lane in 0..rising.len() {
        is_here |= rising[lane] ^ falling[rising.len() - 1 - lane] == wanted;
    }
    is_here
}

impl Kernel {
    /// Whether [`Kernel::strike_pairs`] is as fast as [`find_pair`].
    pub fn strikes_fast(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self.level() == Level::Avx512;
        #[cfg(not(target_arch = "x86_64"))]
        false
    }

    /// Clears the bit of each pair's XOR in `missing`, whose pages start at value 0.
    #[allow(unsafe_code)]
    pub fn strike_pairs(self, missing: &mut [Page], rising: &[Value], falling: &[Value]) {
        match self.level() {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => {
                for (page, missing) in missing.iter_mut().enumerate() {
                    // SAFETY: a `Kernel` of this level is made only once its features are detected.
                    unsafe { avx512::strike_pairs(missing, (page * PAGE) as Value, rising, falling) }
                }
            }
            _ => strike_pairs(missing, rising, falling),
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
        *word &= !(0..16).fold(0, |seen, bit| seen | u16::from(are_seen[bit]) << bit);
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512 {
    use std::arch::x86_64::*;

    use super::{PAGE, Page, Value};

    const LANES: usize = 32;
    /// The most vectors that are looked up before the page is brought up to date.
    const MAX_ROUND: usize = 32;

    #[target_feature(enable = "avx512f")]
    fn load(lanes: &[u16; LANES]) -> __m512i {
        // SAFETY: the array is 64 bytes long, and the load needs no alignment.
        unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
    }

    /// Rotates each word so that rotating it right by b puts its bit b in the sign.
    #[target_feature(enable = "avx512f,avx512vbmi2")]
    fn sign_first(words: __m512i) -> __m512i {
        _mm512_shrdi_epi16::<1>(words, words)
    }

    /// A page fits two registers, so 32 XORs are looked up in it at once. The few that are still missing
    /// are packed together, and only those are struck out one by one.
    #[target_feature(enable = "popcnt,avx512f,avx512bw,avx512vbmi2")]
    pub fn strike_pairs(missing: &mut Page, first: Value, rising: &[Value], falling: &[Value]) {
        let ((mut rising, rest), (falling_rest, mut falling)) =
            (rising.as_chunks::<LANES>(), falling.as_rchunks::<LANES>());
        let backwards = load(&std::array::from_fn(|lane| (LANES - 1 - lane) as u16));
        let [base, size] = [first, PAGE as u16].map(|each| _mm512_set1_epi16(each as i16));
        let mut buffer = [std::mem::MaybeUninit::<u16>::uninit(); (MAX_ROUND + 1) * LANES];
        let (mut round, mut was_idle) = (1, false);
        while !rising.is_empty() {
            let length = round.min(rising.len());
            let (Some(ups), Some(downs)) =
                (rising.split_off(..length), falling.split_off(falling.len() - length..))
            else {
                break;
            };
            let ([low, high], mut count) =
                ([0, 1].map(|half| sign_first(load(&missing.as_chunks().0[half]))), 0);
            let looked_up = |(up, down)| {
                let xors = _mm512_xor_si512(
                    _mm512_xor_si512(load(up), base),
                    _mm512_permutexvar_epi16(backwards, load(down)),
                );
                let words = _mm512_permutex2var_epi16(low, _mm512_srli_epi16::<4>(xors), high);
                (xors, _mm512_shrdv_epi16(words, words, xors))
            };
            let mut any = _mm512_setzero_si512();
            for pair in ups.iter().zip(downs.iter().rev()).take(if was_idle { length } else { 0 }) {
                any = _mm512_or_si512(any, looked_up(pair).1);
            }
            // After a round with nothing new, the next is likely to have nothing either.
            if was_idle && _mm512_movepi16_mask(any) == 0 {
                continue;
            }
            for pair in ups.iter().zip(downs.iter().rev()) {
                let (xors, bits) = looked_up(pair);
                let are_new = _mm512_movepi16_mask(bits) & _mm512_cmplt_epu16_mask(xors, size);
                // SAFETY: at most `MAX_ROUND` vectors add at most `LANES` each to `count`, so the store fits.
                unsafe {
                    _mm512_storeu_si512(
                        buffer.as_mut_ptr().add(count).cast(),
                        _mm512_maskz_compress_epi16(are_new, xors),
                    )
                };
                count += are_new.count_ones() as usize;
            }
            // SAFETY: the stores above have filled the first `count` places.
            unsafe { buffer[..count].assume_init_ref() }.iter().for_each(|&xor| strike(missing, xor));
            (round, was_idle) = (MAX_ROUND.min(round + round.div_ceil(2)), count == 0);
        }
        let xors = rest.iter().zip(falling_rest.iter().rev()).map(|(a, b)| a ^ b ^ first);
        xors.filter(|&xor| usize::from(xor) < PAGE).for_each(|xor| strike(missing, xor));
    }

    #[inline(always)]
    fn strike(missing: &mut Page, xor: Value) {
        missing[usize::from(xor) % PAGE / 16] &= !(1 << (xor % 16));
    }
}
