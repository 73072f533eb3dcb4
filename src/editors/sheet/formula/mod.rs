//! A formula: its text as typed, and its steps in postfix order, so that nothing walks it by
//! recursion.

mod evaluate;
mod excel;
mod parser;
mod reference;

use std::rc::Rc;

pub use evaluate::{Cells, rounded};
pub use parser::{Slip, number};
pub use reference::{Corner, Reference};

use super::Range;

/// A formula that has been parsed. Its text is in capitals, except between quotation marks.
#[derive(Debug, PartialEq)]
pub struct Formula {
    pub text: Box<str>,
    steps: Box<[Step]>,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Number(f64),
    Text(Rc<str>),
    /// Reads a cell or a range. The numbers are where the reference starts and ends in the text, in
    /// bytes.
    Read(Reference, [u16; 2]),
    /// Applies an operation to this many operands.
    Apply(Operation, u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Negate,
    /// Whether it holds for less, equal and greater.
    Compare([bool; 3]),
    And,
    Or,
    Not,
    Sum,
    Avg,
    Min,
    Max,
    Count,
    If,
    Round,
    Abs,
    Sqrt,
    Mod,
    Int,
    Err,
    Na,
    Pi,
}

impl Operation {
    fn takes_ranges(self) -> bool {
        use Operation::*;
        matches!(self, Sum | Avg | Min | Max | Count)
    }
}

impl Formula {
    /// Each cell or range that it reads.
    pub fn ranges(&self) -> impl Iterator<Item = Range> {
        self.steps.iter().filter_map(|step| match step {
            Step::Read(reference, _) => Some(reference.range()),
            _ => None,
        })
    }

    /// The formula with each reference changed, and `@ERR` for one that is gone. It is `None` if
    /// all stay as they are.
    pub fn redirected(&self, change: impl Fn(Reference) -> Option<Reference>) -> Option<Formula> {
        let is_changed =
            |step: &Step| matches!(*step, Step::Read(old, _) if change(old) != Some(old));
        if !self.steps.iter().any(is_changed) {
            return None;
        }
        let mut text = String::new();
        let mut copied = 0;
        let mut steps = self.steps.clone();
        for step in &mut steps {
            let Step::Read(old, [start, end]) = *step else {
                continue;
            };
            text += &self.text[copied..start.into()];
            let new = change(old);
            let start = text.len() as u16;
            text += &new.map_or("@ERR".into(), |new| new.to_string());
            *step = new.map_or(Step::Apply(Operation::Err, 0), |new| {
                Step::Read(new, [start, text.len() as u16])
            });
            copied = end.into();
        }
        Some(Formula {
            text: (text + &self.text[copied..]).into(),
            steps,
        })
    }
}
