//! The vector kernels of the Grundy engines, for [`Kernel::run`].

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod nibbles;
mod pairs;
mod sets;

pub use pairs::{PAGE, Page, find_pair};
pub use sets::{BLOCK, Group, PLANE, Sets};

pub use crate::ground::kernel::{KERNEL_VARIABLE, Kernel};

/// A stretch of a bitmap that starts some bytes back, with each of its words shifted by some bits.
#[derive(Clone, Copy)]
pub struct Shift {
    pub bytes: u32,
    pub bits: u32,
}

/// Adds to `union` stretches of a bitmap from before byte `at`. Each word is shifted by itself, so
/// the bits that should cross into the next are lost.
#[inline(always)]
pub fn unite_shifted<const N: usize>(
    union: &mut [u64; N],
    bitmap: &[u8],
    at: usize,
    up: &[Shift],
    down: &[Shift],
) {
    let mut bits = *union;
    let stretch = |shift: &Shift| bitmap[at - shift.bytes as usize..][..8 * N].as_chunks().0;
    for shift in up {
        let words = stretch(shift);
        for word in 0..N {
            bits[word] |= u64::from_le_bytes(words[word]) << shift.bits;
        }
    }
    for shift in down {
        let words = stretch(shift);
        for word in 0..N {
            bits[word] |= u64::from_le_bytes(words[word]) >> shift.bits;
        }
    }
    *union = bits;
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
