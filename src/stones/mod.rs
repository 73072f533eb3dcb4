//! The exam's games with heaps of stones (tasks 19–21).
//!
//! A [`Request`] is made from the rules as [`Params`], or from a task's Russian text, and
//! [`analyse`] answers it. Inside, a survey of the task's starts answers its questions, a strategy
//! solves one position, and a narrator tells of either in words. An [`Outcome`] also teaches: it
//! reasons, writes a program and marks answers. [`Variants`] are new tasks for a class.

mod analysis;
mod digest;
mod outcome;
mod params;
mod parse;
#[cfg(test)]
mod plain;
mod question;
mod report;
mod request;
pub(crate) mod rules;
mod solution;
mod statement;
mod task;
mod teach;
mod variants;

pub use outcome::{Outcome, analyse};
pub use params::Params;
pub use request::Request;
pub use statement::{Excerpt, find_games};
pub use teach::Marking;
pub use variants::{TaskKind, Variant, Variants};

pub(crate) use analysis::{Strategy, Survey};

pub(crate) use report::{EXAM_NAMES, Narrator, Shade, step_in_brief};
#[cfg(test)]
pub(crate) use statement::read;
pub(crate) use statement::{MAX_PAPER_MB, Place};
pub(crate) use task::Task;
pub(crate) use variants::Marks;
