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

#[cfg(unix)]
use unix as system;
#[cfg(not(unix))]
use unsupported as system;

pub use build::{Built, Language, Tools};
pub use command::Program;
pub(crate) use runner::{Channel, Limits, Outcome, Runner, Verdict};
pub use stress::{Finding, stress};
pub use suite::{Score, Test, built_in, generated};
pub use system::{KEEPER_FLAG, keep};
