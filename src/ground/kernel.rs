//! The choice of vector instructions at run time.
//!
//! A kernel is plain Rust on arrays. [`Kernel::run`] compiles it once for each set of instructions,
//! so its portable twin is the same source.

use crate::ground::{Refusal, Text};

pub const KERNEL_VARIABLE: &str = "OLYMP_KERNEL";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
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
        kernels.extend(
            x86::levels()
                .into_iter()
                .map(|(name, level)| (name, Kernel(level))),
        );
        kernels
    }

    pub fn level(self) -> Level {
        self.0
    }

    pub fn fastest() -> Kernel {
        Kernel(
            x86::levels()
                .last()
                .map_or(Level::Portable, |&(_, level)| level),
        )
    }

    /// The one with this name, or else the fastest.
    pub fn chosen(name: Option<&str>) -> Result<Kernel, Refusal> {
        let available = Kernel::available();
        let found = available
            .iter()
            .rfind(|(known, _)| name.is_none_or(|name| name.eq_ignore_ascii_case(known)));
        found.map(|&(_, kernel)| kernel).ok_or_else(|| {
            let names: Vec<_> = available.iter().map(|&(name, _)| name).collect();
            let kind = text!(
                "this processor has no kernel",
                "у этого процессора нет ядра"
            );
            Refusal::unknown(kind, name.unwrap_or_default(), &names)
                .within(Text::same(KERNEL_VARIABLE))
        })
    }

    /// `job`, and the kernels that it calls, must be `#[inline(always)]`.
    #[allow(unsafe_code)]
    pub fn run<T>(self, job: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => job(),
            // SAFETY: a `Kernel` of this level is made only once `x86::levels` has detected its
            // features.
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
        [
            has_avx2.then_some(("avx2", Level::Avx2)),
            has_avx512.then_some(("avx512", Level::Avx512)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn with_avx2<T>(job: impl FnOnce() -> T) -> T {
        job()
    }

    #[target_feature(
        enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq"
    )]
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
