//! Sprague–Grundy values of impartial games.
//!
//! [`Params`] give a rule and a question, and [`analyse`] answers it. A named rule's values come
//! from a closed form, or from the engine that suits it until a period is proved. Any other game is
//! written in a small language, and its values are searched for.

mod analysis;
pub(crate) mod checkpoint;
mod finding;
mod formula;
mod graph;
mod graph_rows;
mod guess;
mod heap_analysis;
mod kernel;
mod language;
mod misere;
mod params;
mod period;
mod positions;
mod rule;
mod scatter;
mod sequence;
mod sharing;
mod splitting;
mod subject;
mod subtraction;
mod summary;
mod sums;
mod tabulator;
mod telling;
#[cfg(test)]
mod tests;
mod values;
mod words;

pub(crate) use analysis::Calculator;
pub use analysis::{Analysis, analyse};
#[cfg(test)]
pub(crate) use graph::Graph;
pub(crate) use graph::ValuedGraph;
pub(crate) use heap_analysis::{Need, Store};
pub(crate) use kernel::{KERNEL_VARIABLE, Kernel};
pub use params::Params;
pub(crate) use rule::Rule;
pub(crate) use values::{Archive, Values};

/// A computed value.
pub(crate) type Value = u16;

/// The next value does not fit a [`Value`].
struct TooLarge;

/// A way to work out values.
trait Engine {
    /// Gets on for a short while towards `wanted` values, and returns the effort that it took. It
    /// may append more values than that, or none yet.
    fn extend(
        &mut self,
        values: &mut Values,
        wanted: usize,
        threads: usize,
    ) -> Result<u64, TooLarge>;
}
