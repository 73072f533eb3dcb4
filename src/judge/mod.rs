//! Marking a pupil's program. It limits honest mistakes, and is no sandbox.

mod build;
mod command;
mod crash;
mod runner;
mod shrink;
mod stress;
mod suite;
#[cfg(test)]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;
mod usage;
mod verdict;

#[cfg(unix)]
use unix as system;
#[cfg(not(unix))]
use unsupported as system;

pub use build::{Built, Language, Tools};
pub use command::Program;
pub(crate) use runner::{Channel, Outcome, Runner};
pub use stress::{Finding, Stress, stress};
pub use suite::{Score, Test, built_in, generated};
pub use system::{SUPERVISOR_FLAG, supervise};
pub(crate) use usage::Limits;
pub(crate) use verdict::Verdict;
