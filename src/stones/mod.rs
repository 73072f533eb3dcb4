//! The exam's games with heaps of stones (tasks 19–21).
//!
//! [`Params`] are parsed, or a statement is [`read`], into a task; a [`Survey`] of its starts answers its questions, and a
//! [`Strategy`] solves one position; a [`Narrator`] tells of either in words.

mod analysis;
mod generate;
mod params;
mod parse;
mod question;
mod report;
pub mod rules;
mod solution;
mod statement;
mod task;

pub use analysis::{Strategy, Survey};
pub use generate::{MAX_TASKS, exercises};
pub use params::Params;
pub use report::{Chart, EXAM_NAMES, Narrator, Shade, step_in_brief};
pub use solution::Solution;
pub use statement::{MAX_PAPER_MB, games, read};
pub use task::Task;
