//! The vector kernels, and the choice of instructions for them at run time.
//!
//! A kernel is plain Rust on arrays of fixed length. [`Kernel::run`] compiles it once for each set of
//! instructions, so its portable twin is the same source.

mod pairs;

pub use pairs::{PAGE, Page, find_pair};

use crate::i18n::Text;
use crate::refusal::Refusal;

pub const KERNEL_VARIABLE: &str = "OLYMP_KERNEL";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Level);

impl Kernel {
    /// With their names, slowest first.
    pub fn available() -> Vec<(&'static str, Kernel)> {
        let mut kernels = vec![("portable", Kernel(Level::Portable))];
        kernels.extend(x86::levels().into_iter().map(|(name, level)| (name, Kernel(level))));
        kernels
    }

    /// The one with this name, or else the fastest.
    pub fn chosen(name: Option<&str>) -> Result<Kernel, Refusal> {
        let available = Kernel::available();
        let found =
            available.iter().rfind(|(known, _)| name.is_none_or(|name| name.eq_ignore_ascii_case(known)));
        found.map(|&(_, kernel)| kernel).ok_or_else(|| {
            let names: Vec<_> = available.iter().map(|&(name, _)| name).collect();
            let kind = text!("this processor has no kernel", "у этого процессора нет ядра");
            Refusal::unknown(kind, name.unwrap_or_default(), &names).within(Text::same(KERNEL_VARIABLE))
        })
    }

    /// `job`, and the kernels that it calls, must be `#[inline(always)]`.
    #[allow(unsafe_code)]
    pub fn run<T>(self, job: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => job(),
            // SAFETY: a `Kernel` of this level is made only once `x86::levels` has detected its features.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::with_avx2(job) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::with_avx512(job) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    use super::Level;

    pub fn levels() -> Vec<(&'static str, Level)> {
        let has_avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
        let has_avx512 = has_avx2
            && has!("avx512f")
            && has!("avx512bw")
            && has!("avx512vl")
            && has!("avx512vbmi2")
            && has!("avx512vpopcntdq");
        [has_avx2.then_some(("avx2", Level::Avx2)), has_avx512.then_some(("avx512", Level::Avx512))]
            .into_iter()
            .flatten()
            .collect()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq")]
    pub fn with_avx512<T>(job: impl FnOnce() -> T) -> T {
        job()
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod x86 {
    pub fn levels() -> Vec<(&'static str, super::Level)> {
        Vec::new()
    }
}

/// The union of the stretches of `sets` that start each of `distances` before `at`.
#[inline(always)]
pub fn union_of<const N: usize>(sets: &[u32], at: usize, distances: &[u32]) -> [u32; N] {
    let mut union = [0; N];
    for &distance in distances {
        let stretch = &sets[at - distance as usize..][..N];
        for lane in 0..N {
            union[lane] |= stretch[lane];
        }
    }
    union
}

/// Moves bit b of each set to bit b XOR `by`.
#[inline(always)]
pub fn xor_members<const N: usize>(sets: &mut [u32; N], by: u32) {
    for (step, lower) in
        [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0x0000_ffff)]
    {
        if by & step != 0 {
            for set in sets.iter_mut() {
                *set = (*set & lower) << step | *set >> step & lower;
            }
        }
    }
}

/// The `64 * N` bits of a bitmap from bit `at` on. Each word comes from two that are a byte apart.
#[inline(always)]
pub fn bits_from<const N: usize>(bitmap: &[u8], at: usize) -> [u64; N] {
    let (bytes, shift) = (&bitmap[at / 8..][..8 * N + 1], at % 8);
    let (low, high, mut bits) = (bytes.as_chunks().0, bytes[1..].as_chunks().0, [0; N]);
    for word in 0..N {
        bits[word] = u64::from_le_bytes(low[word]) >> shift | u64::from_le_bytes(high[word]) << (8 - shift);
    }
    bits
}

#[inline(always)]
pub fn count_ones<const N: usize>(bits: &[u64; N]) -> u32 {
    let mut count = 0;
    for word in bits {
        count += word.count_ones();
    }
    count
}
