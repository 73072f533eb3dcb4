//! Sprague–Grundy values of games on heaps.
//!
//! [`Params`] name a [`Rule`] and a question. A [`Sequence`] holds the rule's values: from a closed form,
//! or from the engine that suits it until a period is proved.

mod answer;
pub mod checkpoint;
mod formula;
mod graph;
mod kernel;
mod misere;
mod params;
mod period;
mod rule;
mod scatter;
mod sequence;
mod splitting;
mod subtraction;
mod sums;
#[cfg(test)]
mod tests;
mod words;

pub use answer::Answer;
pub use graph::Graph;
pub use kernel::{KERNEL_VARIABLE, Kernel};
pub use params::{Params, Question};
pub use rule::Rule;
pub use sequence::{Run, Sequence};

/// A computed value.
pub type Value = u16;

/// The next value does not fit a [`Value`].
struct TooLarge;

/// A way to work out values.
trait Engine {
    /// Appends at least one value, in a short while, and returns the effort that it took. It need not go past
    /// `wanted` values.
    fn extend(&mut self, values: &mut Vec<Value>, wanted: usize, threads: usize) -> Result<u64, TooLarge>;
}
