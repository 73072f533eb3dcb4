//! Strikes splits out of a page that is held in two registers.

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use super::pairs::{PAGE, Page, strike, strike_each};
use crate::impartial::grundy::Value;

/// How many splits are looked up at once.
const LANES: usize = 32;
/// The most vectors that are looked up before the page is brought up to date.
const MAX_ROUND: usize = 32;

#[target_feature(enable = "avx512f")]
fn load(lanes: &[u16; LANES]) -> __m512i {
    debug_assert!(size_of_val(lanes) >= size_of::<__m512i>());
    // SAFETY: the array is 64 bytes long, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
}

/// Rotates each word so that rotating it right by b puts its bit b in the sign.
#[target_feature(enable = "avx512f,avx512vbmi2")]
fn sign_first(words: __m512i) -> __m512i {
    _mm512_shrdi_epi16::<1>(words, words)
}

/// Clears the bit of each pair's XOR in a page whose first value is `first`. A page fits two
/// registers, so 32 XORs are looked up in it at once. The few that are still missing are packed
/// together, and only those are struck out one by one.
#[target_feature(enable = "popcnt,avx512f,avx512bw,avx512vbmi2")]
pub fn strike_pairs(missing: &mut Page, first: Value, rising: &[Value], falling: &[Value]) {
    debug_assert_eq!(rising.len(), falling.len());
    let (mut rising, rising_rest) = rising.as_chunks::<LANES>();
    let (falling_rest, mut falling) = falling.as_rchunks::<LANES>();
    let backwards = load(&std::array::from_fn(|lane| (LANES - 1 - lane) as u16));
    let base = _mm512_set1_epi16(first as i16);
    let size = _mm512_set1_epi16(PAGE as i16);
    let mut buffer = [MaybeUninit::<u16>::uninit(); (MAX_ROUND + 1) * LANES];
    let mut round = 1;
    let mut was_idle = false;
    while !rising.is_empty() {
        let length = round.min(rising.len());
        let (Some(ups), Some(downs)) = (
            rising.split_off(..length),
            falling.split_off(falling.len() - length..),
        ) else {
            break;
        };
        let [low, high] = [0, 1].map(|half| sign_first(load(&missing.as_chunks().0[half])));
        let mut count = 0;
        let looked_up = |(up, down)| {
            let xors = _mm512_xor_si512(
                _mm512_xor_si512(load(up), base),
                _mm512_permutexvar_epi16(backwards, load(down)),
            );
            let words = _mm512_permutex2var_epi16(low, _mm512_srli_epi16::<4>(xors), high);
            (xors, _mm512_shrdv_epi16(words, words, xors))
        };
        // After a round with nothing new, the next is likely to have nothing either.
        if was_idle {
            let mut any = _mm512_setzero_si512();
            for pair in ups.iter().zip(downs.iter().rev()) {
                any = _mm512_or_si512(any, looked_up(pair).1);
            }
            if _mm512_movepi16_mask(any) == 0 {
                continue;
            }
        }
        for pair in ups.iter().zip(downs.iter().rev()) {
            let (xors, bits) = looked_up(pair);
            let are_new = _mm512_movepi16_mask(bits) & _mm512_cmplt_epu16_mask(xors, size);
            debug_assert!(count + LANES <= buffer.len());
            // SAFETY: at most `MAX_ROUND` vectors add at most `LANES` each to `count`, so the store
            // fits.
            unsafe {
                _mm512_storeu_si512(
                    buffer.as_mut_ptr().add(count).cast(),
                    _mm512_maskz_compress_epi16(are_new, xors),
                );
            };
            count += are_new.count_ones() as usize;
        }
        debug_assert!(count <= length * LANES);
        // SAFETY: the stores above have filled the first `count` places.
        let found = unsafe { buffer[..count].assume_init_ref() };
        for &xor in found {
            strike(missing, xor);
        }
        round = MAX_ROUND.min(round + round.div_ceil(2));
        was_idle = count == 0;
    }
    strike_each(missing, first, rising_rest, falling_rest);
}
