//! Strikes splits out of a page that is held as tables for byte shuffles.

use std::arch::x86_64::*;

use super::pairs::{Page, strike, strike_each};
use crate::impartial::grundy::Value;

/// How many splits are looked up at once.
const LANES: usize = 32;
/// How many words of a page one shuffle looks through.
const TABLE: usize = 8;
/// The most vectors that are looked up before the tables are brought up to date.
const MAX_ROUND: usize = 32;
/// How many vectors the first round looks up. Each round is half as long again as the last.
const FIRST_ROUND: usize = 4;
/// For each table in use, this many of the first splits are struck with no lookup.
const PLAIN_SPLITS_A_TABLE: usize = 2 * LANES;
/// The lane that each bit of a mask stands for. Packing swaps the second and third eights.
const LANE_OF_BIT: [u8; LANES] = [
    0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25,
    26, 27, 28, 29, 30, 31,
];

#[target_feature(enable = "avx2")]
fn load(lanes: &[u16; 16]) -> __m256i {
    debug_assert!(size_of_val(lanes) >= size_of::<__m256i>());
    // SAFETY: the array is 32 bytes long, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

/// Loads the same words into both halves of a vector.
#[target_feature(enable = "avx2")]
fn load_twice(words: &[u16; TABLE]) -> __m256i {
    debug_assert!(size_of_val(words) >= size_of::<__m128i>());
    // SAFETY: the array is 16 bytes long, and the load needs no alignment.
    _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(words.as_ptr().cast()) })
}

/// Clears the bit of each pair's XOR in a page whose first value is `first`.
#[target_feature(enable = "avx2,bmi1,bmi2")]
pub fn strike_pairs(missing: &mut Page, first: Value, rising: &[Value], falling: &[Value]) {
    debug_assert_eq!(rising.len(), falling.len());
    let Some(last_word) = missing.iter().rposition(|&word| word != 0) else {
        return;
    };
    let tables = last_word / TABLE + 1;
    // Most of the first XORs are new, so they are not worth looking up.
    let plain = rising
        .len()
        .min(rising.len() % LANES + PLAIN_SPLITS_A_TABLE * tables);
    let (first_up, rising) = rising.split_at(plain);
    let (falling, first_down) = falling.split_at(falling.len() - plain);
    strike_each(missing, first, first_up, first_down);
    let rising = rising.as_chunks().0;
    let falling = falling.as_chunks().0;
    match tables {
        1 => strike_vectors::<1>(missing, first, rising, falling),
        2 => strike_vectors::<2>(missing, first, rising, falling),
        3 | 4 => strike_vectors::<4>(missing, first, rising, falling),
        5 | 6 => strike_vectors::<6>(missing, first, rising, falling),
        _ => strike_vectors::<8>(missing, first, rising, falling),
    }
}

/// Looks 32 XORs up at once, and strikes one by one the few that are still missing.
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn strike_vectors<const TABLES: usize>(
    missing: &mut Page,
    first: Value,
    mut rising: &[[Value; LANES]],
    mut falling: &[[Value; LANES]],
) {
    let mut round = FIRST_ROUND;
    let mut news = [0; MAX_ROUND];
    let mut found = [0; MAX_ROUND * LANES];
    while !rising.is_empty() {
        let length = round.min(rising.len());
        let (Some(ups), Some(downs)) = (
            rising.split_off(..length),
            falling.split_off(falling.len() - length..),
        ) else {
            break;
        };
        // Each table is kept as its change from the one before, so that the XOR of the first few is
        // the last of them.
        let mut changes = [_mm256_setzero_si256(); TABLES];
        let mut before = _mm256_setzero_si256();
        for (change, words) in changes.iter_mut().zip(missing.as_chunks().0) {
            let table = load_twice(words);
            *change = _mm256_xor_si256(table, before);
            before = table;
        }
        // The remainders below change no index. They only spare the bounds checks.
        debug_assert!(length <= MAX_ROUND);
        let mut with_news = 0_u32;
        for (at, (up, down)) in ups.iter().zip(downs.iter().rev()).enumerate() {
            news[at % MAX_ROUND] = are_missing(&changes, first, up, down);
            with_news |= u32::from(news[at % MAX_ROUND] != 0) << at;
        }
        // Each pass takes one lane of each vector, which leaves few branches to mispredict.
        let ups = ups.as_flattened();
        let downs = downs.as_flattened();
        let mut count = 0;
        while with_news != 0 {
            let mut pass = with_news;
            while pass != 0 {
                let at = pass.trailing_zeros() as usize % MAX_ROUND;
                let split = at * LANES
                    + usize::from(LANE_OF_BIT[news[at].trailing_zeros() as usize % LANES]);
                debug_assert!(count < found.len());
                found[count % (MAX_ROUND * LANES)] = ups[split] ^ downs[downs.len() - 1 - split];
                news[at] &= news[at] - 1;
                with_news ^= u32::from(news[at] == 0) << at;
                pass &= pass - 1;
                count += 1;
            }
        }
        for &xor in &found[..count] {
            strike(missing, xor ^ first);
        }
        round = MAX_ROUND.min(round + round.div_ceil(2));
    }
}

/// A mask of the pairs whose XOR is still missing from the page, in the order of [`LANE_OF_BIT`].
#[inline]
#[target_feature(enable = "avx2")]
fn are_missing<const TABLES: usize>(
    changes: &[__m256i; TABLES],
    first: Value,
    up: &[Value; LANES],
    down: &[Value; LANES],
) -> u32 {
    let backwards = load_twice(&[
        0x0f0e, 0x0d0c, 0x0b0a, 0x0908, 0x0706, 0x0504, 0x0302, 0x0100,
    ]);
    let xors = |half: usize| {
        let down = _mm256_permute4x64_epi64::<0b0100_1110>(load(&down.as_chunks().0[1 - half]));
        let up = _mm256_xor_si256(
            load(&up.as_chunks().0[half]),
            _mm256_set1_epi16(first as i16),
        );
        _mm256_xor_si256(up, _mm256_shuffle_epi8(down, backwards))
    };
    let low = xors(0);
    let high = xors(1);
    let seven = _mm256_set1_epi16(7);
    // A shuffle gives 0 for a negative index, which a byte past the page has too.
    let mut index = _mm256_packus_epi16(_mm256_srli_epi16::<3>(low), _mm256_srli_epi16::<3>(high));
    let mut bytes = _mm256_setzero_si256();
    for &change in changes {
        bytes = _mm256_xor_si256(bytes, _mm256_shuffle_epi8(change, index));
        index = _mm256_subs_epi8(index, _mm256_set1_epi8(16));
    }
    let places = _mm256_packus_epi16(_mm256_and_si256(low, seven), _mm256_and_si256(high, seven));
    let bits = _mm256_shuffle_epi8(_mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64), places);
    // An index that is still not negative is past these tables.
    let is_missing = _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits);
    _mm256_movemask_epi8(_mm256_and_si256(is_missing, index)) as u32
}
