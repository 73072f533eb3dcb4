//! Whether an output is right.

mod arbiter;
mod comparison;
mod difference;
#[cfg(test)]
mod tests;
mod words;

pub use arbiter::{Arbiter, Papers, Points, Protocol};
pub use comparison::Comparison;
pub use difference::Difference;
pub use words::Place;

use super::Verdict;
use crate::ground::Text;

pub enum Checker {
    /// The check that one of the ten problems has for itself.
    Own,
    Compare(Comparison),
    /// A comparison that each test's arguments describe, as in Kattis packages.
    CompareByArguments,
    /// Programs, all of which must accept. There are none where an interactor has the last word.
    Programs(Vec<Arbiter>),
}

impl Checker {
    pub fn arbiters(&self) -> &[Arbiter] {
        match self {
            Checker::Programs(arbiters) => arbiters,
            _ => &[],
        }
    }
}

/// What is decided about one run.
#[derive(Clone)]
pub struct Ruling {
    pub verdict: Verdict,
    /// Why the verdict is not OK, if it is not.
    pub reason: Option<Text>,
    /// The test's score, if a checker has given one.
    pub points: Option<f64>,
    /// What a checker has written for the jury.
    pub message: String,
}

impl Ruling {
    pub fn accepted() -> Ruling {
        Ruling {
            verdict: Verdict::Ok,
            reason: None,
            points: None,
            message: String::new(),
        }
    }

    pub fn rejected((verdict, reason): (Verdict, Text)) -> Ruling {
        Ruling {
            verdict,
            reason: Some(reason),
            ..Ruling::accepted()
        }
    }

    pub fn is_ok(&self) -> bool {
        self.verdict == Verdict::Ok
    }
}
