//! Sprague–Grundy values of games on heaps.
//!
//! [`Params`] name a rule and a question, and [`analyse`] answers it. The rule's values come from a
//! closed form, or from the engine that suits it until a period is proved.

mod analysis;
pub(crate) mod checkpoint;
mod finding;
mod formula;
mod graph;
mod graph_rows;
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

pub use analysis::{Analysis, analyse};
pub(crate) use analysis::{Calculator, Store};
#[cfg(test)]
pub(crate) use graph::Graph;
pub(crate) use graph::ValuedGraph;
pub(crate) use kernel::{KERNEL_VARIABLE, Kernel};
pub use params::Params;
pub(crate) use rule::Rule;

/// A computed value.
pub(crate) type Value = u16;

/// The next value does not fit a [`Value`].
struct TooLarge;

/// A way to work out values.
trait Engine {
    /// Appends at least one value, in a short while, and returns the effort that it took. It need
    /// not go past `wanted` values.
    fn extend(
        &mut self,
        values: &mut Vec<Value>,
        wanted: usize,
        threads: usize,
    ) -> Result<u64, TooLarge>;
}
