//! The vector kernels of the Grundy engines, for [`Kernel::run`].

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod pairs;

pub use pairs::{PAGE, Page, find_pair};

pub use crate::ground::kernel::{KERNEL_VARIABLE, Kernel};

/// Adds to `union` the stretches of `sets` that start each of `distances` before `at`.
#[inline(always)]
pub fn unite<const N: usize>(union: &mut [u32; N], sets: &[u32], at: usize, distances: &[u32]) {
    for &distance in distances {
        let stretch = &sets[at - distance as usize..][..N];
        for lane in 0..N {
            union[lane] |= stretch[lane];
        }
    }
}

/// Moves bit b of each set to bit b XOR `by`. The higher bits of `by` cost the least.
#[inline(always)]
pub fn xor_members<const N: usize>(sets: &mut [u32; N], by: u32) {
    for (step, lower) in [
        (1, 0x5555_5555),
        (2, 0x3333_3333),
        (4, 0x0f0f_0f0f),
        (8, 0x00ff_00ff),
        (16, 0x0000_ffff),
    ] {
        if by & step != 0 {
            for set in sets.iter_mut() {
                *set = ((*set & lower) << step) | ((*set >> step) & lower);
            }
        }
    }
}

/// The `64 * N` bits of a bitmap from bit `at` on. Each word comes from two that are a byte apart.
#[inline(always)]
pub fn bits_from<const N: usize>(bitmap: &[u8], at: usize) -> [u64; N] {
    let bytes = &bitmap[at / 8..][..8 * N + 1];
    let shift = at % 8;
    let low = bytes.as_chunks().0;
    let high = bytes[1..].as_chunks().0;
    let mut bits = [0; N];
    for word in 0..N {
        bits[word] = (u64::from_le_bytes(low[word]) >> shift)
            | (u64::from_le_bytes(high[word]) << (8 - shift));
    }
    bits
}

/// How many bits are set in all the words together.
#[inline(always)]
pub fn count_ones<const N: usize>(bits: &[u64; N]) -> u32 {
    let mut count = 0;
    for word in bits {
        count += word.count_ones();
    }
    count
}
