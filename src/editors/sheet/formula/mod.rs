//! A formula: its text as typed, and its steps in postfix order, so that nothing walks it by
//! recursion. Its copies share both, and each keeps only how far it has been copied.

mod criterion;
mod evaluate;
mod excel;
mod from_excel;
mod functions;
mod parser;
mod ranges;
mod reference;

use std::fmt::Write;
use std::rc::Rc;

pub use evaluate::{Cells, rounded};
pub use parser::{Slip, number};
pub use reference::{Corner, Reference};

/// A formula that has been parsed.
#[derive(Clone, Debug)]
pub struct Formula {
    original: Rc<Original>,
    /// How many columns and rows the references without `$` are from those of the original. None
    /// of them is off the sheet.
    shift: [i32; 2],
}

/// What the copies of a formula have in common.
#[derive(Debug)]
struct Original {
    /// The text in capitals, except between quotation marks.
    text: Box<str>,
    steps: Box<[Step]>,
}

#[derive(Clone, Debug)]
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
    Join,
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
    NumberCount,
    Median,
    Variance(Data),
    Deviation(Data),
    CountIf,
    SumIf,
    Lookup,
    IfError,
    IsText,
    Modulo,
    Trunc,
    Floor,
    Sign,
    Factorial,
    Exp,
    Ln,
    Log,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
}

/// Whether some numbers are all that there are, or a sample of them.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Data {
    Population,
    Sample,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Formula) -> bool {
        (self.shares_with(other) && self.shift == other.shift) || self.text() == other.text()
    }
}

impl Formula {
    fn new(text: &str, steps: Vec<Step>) -> Formula {
        let original = Original {
            text: text.into(),
            steps: steps.into(),
        };
        Formula {
            original: original.into(),
            shift: [0, 0],
        }
    }

    /// Whether the two are copies of one original.
    pub fn shares_with(&self, other: &Formula) -> bool {
        Rc::ptr_eq(&self.original, &other.original)
    }

    /// A reference of the original, as this copy has it.
    fn placed(&self, reference: Reference) -> Reference {
        if self.shift == [0, 0] {
            return reference;
        }
        reference.copied(self.shift).unwrap_or(reference)
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        self.original.steps.iter().map(|step| match *step {
            Step::Read(reference, span) => Step::Read(self.placed(reference), span),
            _ => step.clone(),
        })
    }

    fn original_references(&self) -> impl Iterator<Item = Reference> {
        self.original.steps.iter().filter_map(|step| match *step {
            Step::Read(reference, _) => Some(reference),
            _ => None,
        })
    }

    /// Each cell or range that it reads.
    pub fn references(&self) -> impl Iterator<Item = Reference> {
        self.original_references()
            .map(|reference| self.placed(reference))
    }

    /// What gives this formula when it is typed.
    pub fn text(&self) -> String {
        let original = &self.original.text;
        if self.original_references().all(|it| self.placed(it) == it) {
            return original.to_string();
        }
        let mut text = String::with_capacity(2 * original.len());
        let mut copied = 0;
        for step in &self.original.steps {
            if let Step::Read(reference, [start, end]) = *step {
                text += &original[copied..start.into()];
                write!(text, "{}", self.placed(reference)).expect("a string takes any text");
                copied = end.into();
            }
        }
        text + &original[copied..]
    }

    /// Its copy so many columns and rows on, with `@ERR` for a reference that leaves the sheet.
    pub fn copied(&self, by: [i32; 2]) -> Formula {
        self.shared_copy(by)
            .unwrap_or_else(|| self.rewritten(|reference| reference.copied(by)))
    }

    /// Its copy so many columns and rows on, if every reference stays on the sheet.
    pub fn shared_copy(&self, [columns, rows]: [i32; 2]) -> Option<Formula> {
        let shift = [
            self.shift[0].checked_add(columns)?,
            self.shift[1].checked_add(rows)?,
        ];
        let fits = self
            .original_references()
            .all(|reference| reference.copied(shift).is_some());
        fits.then(|| Formula {
            original: self.original.clone(),
            shift,
        })
    }

    /// The formula with each reference changed, and `@ERR` for one that is gone. It is `None` if
    /// all stay as they are.
    pub fn redirected(&self, change: impl Fn(Reference) -> Option<Reference>) -> Option<Formula> {
        if self.references().all(|old| change(old) == Some(old)) {
            return None;
        }
        Some(self.rewritten(change))
    }

    /// A new original, with each reference changed.
    fn rewritten(&self, change: impl Fn(Reference) -> Option<Reference>) -> Formula {
        let old_text = &self.original.text;
        let mut text = String::with_capacity(2 * old_text.len());
        let mut copied = 0;
        let mut steps: Vec<_> = self.steps().collect();
        for step in &mut steps {
            let Step::Read(old, [start, end]) = *step else {
                continue;
            };
            text += &old_text[copied..start.into()];
            copied = end.into();
            let start = text.len() as u16;
            *step = if let Some(new) = change(old) {
                write!(text, "{new}").expect("a string takes any text");
                Step::Read(new, [start, text.len() as u16])
            } else {
                text += "@ERR";
                Step::Apply(Operation::Err, 0)
            };
        }
        Formula::new(&(text + &old_text[copied..]), steps)
    }
}
