//! What a formula comes to, once all that it reads is known.

use std::cmp::Ordering;

use super::{Formula, Operation, Step, ranges};
use crate::editors::sheet::format::number_as_text;
use crate::editors::sheet::value::{Fault, Summary, Value};
use crate::editors::sheet::{Address, Range};

/// The most characters that `&` makes, which is as many as a cell of `.xlsx` holds.
const LONGEST_JOINED: usize = 32_767;
/// The factorial of a greater number is past any float.
const GREATEST_FACTORIAL: f64 = 170.0;

/// Where a formula gets the values that it reads.
pub trait Cells {
    fn value(&self, address: Address) -> Value;
    /// The values of a range that are not empty, column by column.
    fn values(&self, range: Range) -> impl Iterator<Item = (Address, Value)>;
    fn summary(&self, range: Range) -> Summary;
}

/// What stands on the stack while a formula is worked out.
#[derive(Clone)]
pub(super) enum Operand {
    /// A value that was read from a cell.
    Cell(Value, Address),
    /// A constant, or the result of an operation.
    One(Value),
    /// A range of several cells.
    Many(Summary, Range),
}

impl Operand {
    pub(super) fn value(&self) -> &Value {
        if let Operand::Cell(value, _) | Operand::One(value) = self {
            value
        } else {
            &Value::Empty
        }
    }

    /// The cells that it was read from, if it is a reference.
    pub(super) fn range(&self) -> Option<Range> {
        match *self {
            Operand::Cell(_, address) => Some(address.into()),
            Operand::One(_) => None,
            Operand::Many(_, range) => Some(range),
        }
    }

    pub(super) fn summary(&self) -> Summary {
        match self {
            // Only a label in a cell is skipped.
            Operand::One(Value::Text(_)) => (&Value::Number(0.0)).into(),
            Operand::Cell(value, _) | Operand::One(value) => value.into(),
            Operand::Many(summary, _) => *summary,
        }
    }
}

impl Formula {
    /// Works out the value. A formula that reads a cycle is CIRC even in a branch not taken, so the
    /// order of work cannot matter.
    pub fn evaluate(&self, cells: &impl Cells) -> Value {
        let mut stack = Vec::with_capacity(4);
        for step in self.steps() {
            step.run(&mut stack, cells);
            if stack
                .last()
                .is_some_and(|top| top.summary().fault == Some(Fault::Circ))
            {
                return Value::Fault(Fault::Circ);
            }
        }
        filled(stack[0].value())
    }
}

impl Step {
    /// Takes the step's operands off the stack, and puts its result on.
    pub(super) fn run(&self, stack: &mut Vec<Operand>, cells: &impl Cells) {
        let result = match *self {
            Step::Number(number) => Operand::One(number.into()),
            Step::Text(ref text) => Operand::One(Value::Text(text.clone())),
            Step::Read(reference, _) => match reference.range().cell() {
                Some(address) => Operand::Cell(cells.value(address), address),
                None => Operand::Many(cells.summary(reference.range()), reference.range()),
            },
            Step::Apply(operation, count) => {
                let first = stack.len() - usize::from(count);
                let value = operation.on(&stack[first..], cells);
                stack.truncate(first);
                Operand::One(value)
            }
        };
        stack.push(result);
    }
}

/// A formula's result is never empty: an empty cell gives zero.
fn filled(value: &Value) -> Value {
    if *value == Value::Empty {
        0.0.into()
    } else {
        value.clone()
    }
}

impl Operation {
    fn on(self, operands: &[Operand], cells: &impl Cells) -> Value {
        use Operation::*;
        let value = |index: usize| operands.get(index).map_or(&Value::Empty, Operand::value);
        let x = value(0).number();
        let y = value(1).number();
        let all: Summary = operands.iter().map(Operand::summary).sum();
        let fault = operands.iter().find_map(|operand| operand.summary().fault);
        let number = match self {
            If if value(0).fault().is_some() => return value(0).clone(),
            If => return filled(value(if x != 0.0 { 1 } else { 2 })),
            IfError => return filled(value(usize::from(value(0).fault().is_some()))),
            IsText => matches!(value(0), Value::Text(_)).into(),
            Count => all.filled as f64,
            NumberCount => all.numbers as f64,
            CountIf => return ranges::count_if(operands, cells).unwrap_or_else(Value::Fault),
            SumIf => return ranges::sum_if(operands, cells).unwrap_or_else(Value::Fault),
            Lookup => {
                return filled(&ranges::look_up(operands, cells).unwrap_or_else(Value::Fault));
            }
            // To every other operation, a fault in any operand spreads.
            _ if let Some(fault) = fault => return Value::Fault(fault),
            Err => return Value::Fault(Fault::Err),
            Na => return Value::Fault(Fault::Na),
            Add => x + y,
            Subtract => x - y,
            Multiply => x * y,
            Divide => x / y,
            Power if x == 0.0 && y == 0.0 => f64::NAN,
            Power => x.powf(y),
            Negate => -x,
            Join => return joined(value(0), value(1)),
            Compare([if_less, if_equal, if_greater]) => match compared(value(0), value(1)) {
                Ordering::Less => if_less.into(),
                Ordering::Equal => if_equal.into(),
                Ordering::Greater => if_greater.into(),
            },
            And => (x != 0.0 && y != 0.0).into(),
            Or => (x != 0.0 || y != 0.0).into(),
            Not => (x == 0.0).into(),
            Sum => all.sum,
            Avg => all.sum / all.numbers as f64,
            Min => all.least,
            Max => all.most,
            Round => rounded(settled(x), y as i32),
            Abs => x.abs(),
            Sqrt => x.sqrt(),
            Mod => x % y,
            Int => settled(x).trunc(),
            Pi => std::f64::consts::PI,
            Median => ranges::median(operands, cells),
            Variance(data) => ranges::variance(operands, cells, data),
            Deviation(data) => ranges::variance(operands, cells, data).sqrt(),
            Modulo => modulo(x, y),
            Trunc => to_places(settled(x), y as i32, f64::trunc),
            Floor => settled(x).floor(),
            Sign => f64::from(i8::from(x > 0.0) - i8::from(x < 0.0)),
            Factorial => factorial(x),
            Exp => x.exp(),
            Ln => x.ln(),
            Log => x.log10(),
            Sin => x.sin(),
            Cos => x.cos(),
            Tan => x.tan(),
            Asin => x.asin(),
            Acos => x.acos(),
            Atan => x.atan(),
            Atan2 if x == 0.0 && y == 0.0 => f64::NAN,
            Atan2 => y.atan2(x),
        };
        number.into()
    }
}

fn joined(left: &Value, right: &Value) -> Value {
    let text_of = |value: &Value| match value {
        Value::Text(text) => text.to_string(),
        Value::Number(number) => number_as_text(*number),
        _ => String::new(),
    };
    let text = text_of(left) + &text_of(right);
    if text.chars().count() > LONGEST_JOINED {
        return Value::Fault(Fault::Err);
    }
    Value::Text(text.into())
}

/// The remainder that has the sign of the divisor.
fn modulo(dividend: f64, divisor: f64) -> f64 {
    let remainder = dividend % divisor;
    if remainder != 0.0 && (remainder < 0.0) != (divisor < 0.0) {
        remainder + divisor
    } else {
        remainder
    }
}

/// The factorial of a number's whole part.
fn factorial(number: f64) -> f64 {
    if number < 0.0 || number.trunc() > GREATEST_FACTORIAL {
        return f64::NAN;
    }
    (1..=settled(number) as u32).map(f64::from).product()
}

/// Whether two values are compared as texts, an empty cell being the empty text.
pub(super) fn are_texts(left: &Value, right: &Value) -> bool {
    matches!(
        (left, right),
        (Value::Text(_), Value::Text(_) | Value::Empty) | (Value::Empty, Value::Text(_))
    )
}

pub(super) fn compared(left: &Value, right: &Value) -> Ordering {
    let small = |value: &Value| {
        if let Value::Text(text) = value {
            text.to_lowercase()
        } else {
            String::new()
        }
    };
    if are_texts(left, right) {
        small(left).cmp(&small(right))
    } else {
        compared_numbers(left.number(), right.number())
    }
}

/// Compares numbers by their first 15 digits. Those that are plainly apart are spared the rounding,
/// which is slow.
fn compared_numbers(left: f64, right: f64) -> Ordering {
    if (left - right).abs() > 1e-13 * left.abs() {
        left.total_cmp(&right)
    } else {
        settled(left).total_cmp(&settled(right))
    }
}

/// Drops the noise past 15 digits, which no cell shows, so that 4.35*100 is 435.
fn settled(number: f64) -> f64 {
    if number.fract() == 0.0 {
        number
    } else {
        format!("{number:.14e}").parse().unwrap_or(number)
    }
}

/// Rounds to decimal places. Halves go away from zero, as the number is written in decimals: 1.005
/// rounds to 1.01.
pub fn rounded(number: f64, places: i32) -> f64 {
    to_places(number, places, f64::round)
}

/// Keeps so many decimal places of a number. `to_whole` says which way the rest goes.
fn to_places(number: f64, places: i32, to_whole: fn(f64) -> f64) -> f64 {
    let shifted = |number: f64, places: i32| {
        let written = format!("{number:e}");
        let (digits, exponent) = written.split_once('e')?;
        format!("{digits}e{}", exponent.parse::<i32>().ok()? + places)
            .parse::<f64>()
            .ok()
    };
    let places = places.clamp(-400, 400);
    shifted(number, places)
        .and_then(|scaled| shifted(to_whole(scaled), -places))
        .unwrap_or(number)
}
