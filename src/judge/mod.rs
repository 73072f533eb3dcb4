//! Marking programs, for the ten problems and for any other.
//!
//! `formats` reads each kind of problem into one [`Problem`], and `preparing` makes what its
//! package leaves out. `programs` builds a source, and `process` runs it under limits. A `trial` is
//! one test, with a ruling from `checking`; a [`Marking`] is one program on a problem's tests, which
//! `scoring` adds up. `verify` and `stress` stand on those.

mod cache;
mod checking;
mod evidence;
pub mod formats;
mod labels;
mod marking;
mod plain_text;
mod preparing;
mod problem;
mod process;
mod programs;
mod scoring;
pub mod stress;
mod submission;
mod test;
mod time_limit;
mod tool;
mod trial;
mod verdict;
pub mod verify;
mod workers;
mod yaml;

pub use checking::{Arbiter, Checker, Comparison};
pub use evidence::{Evidence, Excerpt};
pub use marking::{Marking, Marks};
pub use problem::{Channel, Problem, Validator};
pub use process::{Gap, Limits, Runner, SUPERVISOR_FLAG, confinement_gap, supervise};
pub use programs::{Author, Builder, Built, Languages, Program, Source};
pub use scoring::{Score, Scoring, plain_number};
pub use submission::Extent;
pub use test::Test;
pub use tool::{Role, Tool};
pub use trial::Outcome;
pub(crate) use verdict::Verdict;
pub use workers::Judge;
