//! Rows of sets with at most one member each, in the form that a kernel unites fastest.

use crate::ground::kernel::{Kernel, Level};

/// How many heaps have their sets united at once.
pub const BLOCK: usize = 64;
/// How many ranks a set covers.
pub const PLANE: usize = u32::BITS as usize;
/// The name of a half that has no member. A shuffle gives 0 for it.
#[cfg(target_arch = "x86_64")]
const NO_MEMBER: u8 = 0x80;

/// Stretches of sets, each from some distance back, whose members are all XORed with one rank.
pub struct Group {
    pub rank: usize,
    pub distances: Vec<u32>,
}

/// A set for each of some heaps in a row.
#[derive(Clone)]
pub enum Sets {
    /// A bit for each rank.
    Bits(Vec<u32>),
    /// For the lower and the upper 16 ranks, which of them is the member.
    #[cfg(target_arch = "x86_64")]
    Nibbles([Vec<u8>; 2]),
}

impl Sets {
    /// No sets, in this kernel's form.
    pub fn new(kernel: Kernel) -> Sets {
        match kernel.level() {
            Level::Portable => Sets::Bits(Vec::new()),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 | Level::Avx512 => Sets::Nibbles(Default::default()),
        }
    }

    /// Keeps the first `kept` sets, and fills up to `length` with empty ones.
    #[inline(always)]
    pub fn resize(&mut self, kept: usize, length: usize) {
        match self {
            Sets::Bits(sets) => {
                sets.truncate(kept);
                sets.resize(length, 0);
            }
            #[cfg(target_arch = "x86_64")]
            Sets::Nibbles(halves) => {
                for half in halves {
                    half.truncate(kept);
                    half.resize(length, NO_MEMBER);
                }
            }
        }
    }

    /// Drops the first `count` sets.
    pub fn slide(&mut self, count: usize) {
        match self {
            Sets::Bits(sets) => drop(sets.drain(..count)),
            #[cfg(target_arch = "x86_64")]
            Sets::Nibbles(halves) => {
                for half in halves {
                    half.drain(..count);
                }
            }
        }
    }

    /// Makes the sets from `from` on hold those of these ranks that are in the plane with this number.
    #[inline(always)]
    pub fn put(&mut self, from: usize, ranks: &[u16], plane: usize) {
        let first = (plane * PLANE) as u16;
        match self {
            Sets::Bits(sets) => {
                for (set, rank) in sets[from..].iter_mut().zip(ranks) {
                    *set = 1_u32.unbounded_shl((rank ^ first).into());
                }
            }
            #[cfg(target_arch = "x86_64")]
            Sets::Nibbles(halves) => {
                for (half, first) in halves.iter_mut().zip([first, first + 16]) {
                    for (name, rank) in half[from..].iter_mut().zip(ranks) {
                        let member = rank ^ first;
                        *name = if member < 16 { member as u8 } else { NO_MEMBER };
                    }
                }
            }
        }
    }

    /// Adds to `options` the groups' stretches of a block, whose distances count back from `at`.
    /// Only the ranks' places within a plane matter.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn unite(&self, options: &mut [u32; BLOCK], at: usize, groups: &[Group]) {
        match self {
            Sets::Bits(sets) => unite_bits(options, sets, at, groups),
            // SAFETY: this form is made only for a kernel whose AVX2 has been detected.
            #[cfg(target_arch = "x86_64")]
            Sets::Nibbles([lower, upper]) => unsafe {
                super::nibbles::unite(options, [lower, upper], at, groups);
            },
        }
    }
}

/// The portable twin. As in Horner's rule, the union is XORed only by the change from each rank to
/// the next.
#[inline(always)]
fn unite_bits(options: &mut [u32; BLOCK], sets: &[u32], at: usize, groups: &[Group]) {
    let mut union = [0; BLOCK];
    for (number, group) in groups.iter().enumerate() {
        for &distance in &group.distances {
            let stretch = &sets[at - distance as usize..][..BLOCK];
            for lane in 0..BLOCK {
                union[lane] |= stretch[lane];
            }
        }
        let next_rank = groups.get(number + 1).map_or(0, |next| next.rank);
        xor_members(&mut union, (group.rank ^ next_rank) as u32);
    }
    for lane in 0..BLOCK {
        options[lane] |= union[lane];
    }
}

/// Moves bit b of each set to bit b XOR `by`. The higher bits of `by` cost the least.
#[inline(always)]
fn xor_members(sets: &mut [u32; BLOCK], by: u32) {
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
