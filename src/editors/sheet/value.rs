//! What a cell comes to, and what a range comes to.

use std::rc::Rc;

/// What a cell comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Empty,
    Number(f64),
    Text(Rc<str>),
    Fault(Fault),
}

/// A value that could not be worked out. Of several in a range, the greatest spreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Na,
    Err,
    Circ,
}

impl Fault {
    /// The word that a cell shows.
    pub fn name(self) -> &'static str {
        match self {
            Fault::Na => "NA",
            Fault::Err => "ERR",
            Fault::Circ => "CIRC",
        }
    }
}

impl Value {
    /// The value in arithmetic. A label counts as zero, as in Lotus 1-2-3.
    pub fn number(&self) -> f64 {
        if let Value::Number(number) = self {
            *number
        } else {
            0.0
        }
    }

    pub fn fault(&self) -> Option<Fault> {
        if let Value::Fault(fault) = self {
            Some(*fault)
        } else {
            None
        }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        // Adding zero turns −0 into 0.
        if number.is_finite() {
            Value::Number(number + 0.0)
        } else {
            Value::Fault(Fault::Err)
        }
    }
}

/// All that a function needs to know of some values.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub sum: f64,
    pub numbers: usize,
    pub filled: usize,
    pub least: f64,
    pub most: f64,
    pub fault: Option<Fault>,
}

impl From<&Value> for Summary {
    fn from(value: &Value) -> Summary {
        let sum = value.number();
        let numbers = matches!(value, Value::Number(_)).into();
        Summary {
            sum,
            numbers,
            filled: (*value != Value::Empty).into(),
            least: sum,
            most: sum,
            fault: value.fault(),
        }
    }
}

impl std::ops::Add for Summary {
    type Output = Summary;

    fn add(self, other: Summary) -> Summary {
        let (least, most) = match (self.numbers, other.numbers) {
            (0, _) => (other.least, other.most),
            (_, 0) => (self.least, self.most),
            _ => (self.least.min(other.least), self.most.max(other.most)),
        };
        Summary {
            sum: self.sum + other.sum,
            numbers: self.numbers + other.numbers,
            filled: self.filled + other.filled,
            least,
            most,
            fault: self.fault.max(other.fault),
        }
    }
}

impl std::iter::Sum for Summary {
    fn sum<I: Iterator<Item = Summary>>(parts: I) -> Summary {
        parts.fold(Summary::default(), |total, part| total + part)
    }
}
