//! Unites stretches of one-member sets that are kept as nibbles, with AVX2's byte shuffles.
//!
//! A set of 32 ranks takes four bytes, and loading those is what the portable twin waits for. Here each
//! half of it is one byte, which names the member. That halves the loads, and the shuffle that turns
//! a name into a bit does the XOR too.

use std::arch::x86_64::*;

use super::{BLOCK, Group};

/// How many heaps a vector has.
const LANES: usize = 32;
/// How many vectors a block has.
const VECTORS: usize = BLOCK / LANES;

/// Every nibble, in both halves of a vector.
const NAMES: [u8; LANES] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
    13, 14, 15,
];

#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; LANES]) -> __m256i {
    // SAFETY: the array is 32 bytes long, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}

/// The two tables that turn a nibble, XORed with `by`, into the low and the high byte of its set.
#[target_feature(enable = "avx2")]
fn tables(by: u8) -> [__m256i; 2] {
    let names = load(&NAMES);
    let members = _mm256_xor_si256(names, _mm256_set1_epi8(by as i8));
    let bits = 0x8040_2010_0804_0201_u64 as i64;
    [
        _mm256_shuffle_epi8(_mm256_set_epi64x(0, bits, 0, bits), members),
        _mm256_shuffle_epi8(_mm256_set_epi64x(bits, 0, bits, 0), members),
    ]
}

/// Does what [`super::Sets::unite`] says, for the sets of which these are the halves.
#[target_feature(enable = "avx2")]
pub fn unite(options: &mut [u32; BLOCK], halves: [&[u8]; 2], at: usize, groups: &[Group]) {
    // For each of a set's four bytes, that byte of every heap.
    let mut union = [[_mm256_setzero_si256(); VECTORS]; 4];
    for group in groups {
        let [low, high] = tables(group.rank as u8 % 16);
        let swap = group.rank / 16 % 2;
        let sources = [&halves[swap][..at + BLOCK], &halves[1 - swap][..at + BLOCK]];
        for &distance in &group.distances {
            let from = at - distance as usize;
            for (half, source) in sources.into_iter().enumerate() {
                let stretch = source[from..][..BLOCK].as_chunks().0;
                for vector in 0..VECTORS {
                    let names = load(&stretch[vector]);
                    for (byte, table) in [(2 * half, low), (2 * half + 1, high)] {
                        let bits = _mm256_shuffle_epi8(table, names);
                        union[byte][vector] = _mm256_or_si256(union[byte][vector], bits);
                    }
                }
            }
        }
    }
    // SAFETY: both types are the same number of bytes of integers, for which any bits are valid.
    let [a, b, c, d] =
        unsafe { std::mem::transmute::<[[__m256i; VECTORS]; 4], [[u8; BLOCK]; 4]>(union) };
    for lane in 0..BLOCK {
        options[lane] |= u32::from_le_bytes([a[lane], b[lane], c[lane], d[lane]]);
    }
}
