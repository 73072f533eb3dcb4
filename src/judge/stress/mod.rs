//! Looking for a small input that a program gets wrong.

mod built_in;
mod generated;
pub(super) mod shrink;
mod table;

use std::time::Duration;

pub use generated::Duel;

use super::Outcome;
use crate::ground::Text;

/// Shrinking stops after this long, since a slow program would take minutes to shrink to the end.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// How a stress test ended.
pub enum Stress {
    /// The program got an input wrong.
    Failed(Box<Finding>),
    /// The program got this many inputs right, which is all that were tried.
    Passed { trials: u64, warning: Option<Text> },
}

/// An input that a program gets wrong, and what the program made of it.
pub struct Finding {
    pub input: Vec<u8>,
    /// Its outcome, with the evidence.
    pub outcome: Outcome,
    /// Which input failed, from 1, before it was shrunk.
    pub trial: u64,
    /// Whether a smaller input was looked for by changing it.
    pub is_shrunk: bool,
}

impl Finding {
    /// Becomes a smaller finding if that has the same verdict, and tells whether it has.
    fn give_way_to(&mut self, smaller: Finding) -> bool {
        let fails_alike = smaller.outcome.ruling.verdict == self.outcome.ruling.verdict;
        if fails_alike {
            *self = smaller;
        }
        fails_alike
    }
}
