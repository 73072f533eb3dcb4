//! The functions that go through a range cell by cell, because its summary is not enough.

use std::cmp::Ordering;

use super::Data;
use super::criterion::{Criterion, order};
use super::evaluate::{Cells, Operand};
use crate::editors::sheet::value::{Fault, Value};
use crate::editors::sheet::{Address, COLUMNS, Range};

fn range_of(operand: &Operand) -> Result<Range, Fault> {
    operand.range().ok_or(Fault::Err)
}

/// The value, unless it is a fault.
fn sound(value: &Value) -> Result<&Value, Fault> {
    value.fault().map_or(Ok(value), Err)
}

/// The numbers among the operands and in their ranges.
fn numbers(operands: &[Operand], cells: &impl Cells) -> Vec<f64> {
    let mut numbers = Vec::new();
    for operand in operands {
        let Some(range) = operand.range() else {
            numbers.push(operand.value().number());
            continue;
        };
        for (_, value) in cells.values(range) {
            if let Value::Number(number) = value {
                numbers.push(number);
            }
        }
    }
    numbers
}

pub fn median(operands: &[Operand], cells: &impl Cells) -> f64 {
    let mut numbers = numbers(operands, cells);
    numbers.sort_by(f64::total_cmp);
    match numbers.len() {
        0 => f64::NAN,
        count => numbers[(count - 1) / 2].midpoint(numbers[count / 2]),
    }
}

pub fn variance(operands: &[Operand], cells: &impl Cells, data: Data) -> f64 {
    let numbers = numbers(operands, cells);
    let count = numbers.len() as f64;
    let mean = numbers.iter().sum::<f64>() / count;
    let squares: f64 = numbers.iter().map(|number| (number - mean).powi(2)).sum();
    match data {
        Data::Population => squares / count,
        Data::Sample => squares / (count - 1.0).max(0.0),
    }
}

/// `@COUNTIF(range, criterion)`.
pub fn count_if(operands: &[Operand], cells: &impl Cells) -> Result<Value, Fault> {
    let range = range_of(&operands[0])?;
    let criterion = Criterion::of(sound(operands[1].value())?);
    let values = cells.values(range);
    let mut count = values
        .filter(|(_, value)| criterion.is_met_by(value))
        .count();
    if criterion.is_met_by(&Value::Empty) {
        count += range.area() - operands[0].summary().filled;
    }
    Ok((count as f64).into())
}

/// `@SUMIF(range, criterion)`, or with a third range, of the same size, whose cells are added.
pub fn sum_if(operands: &[Operand], cells: &impl Cells) -> Result<Value, Fault> {
    let tested = range_of(&operands[0])?;
    let criterion = Criterion::of(sound(operands[1].value())?);
    let added = operands.get(2).map_or(Ok(tested), range_of)?;
    if added.size() != tested.size() {
        return Err(Fault::Err);
    }
    let way = added.first.way_to(tested.first);
    let mut sum = 0.0;
    for (address, value) in cells.values(added) {
        if criterion.is_met_by(&cells.value(address.moved(way))) {
            sum += sound(&value)?.number();
        }
    }
    Ok(sum.into())
}

/// `@VLOOKUP(key, table, offset)`, as in Lotus 1-2-3: a label is found exactly, a number falls
/// into a step of a rising scale, and a miss is ERR. A fourth argument says whether the keys are
/// such a scale, as in Excel, and then a miss is NA.
pub fn look_up(operands: &[Operand], cells: &impl Cells) -> Result<Value, Fault> {
    let key = sound(operands[0].value())?;
    let table = range_of(&operands[1])?;
    let offset = sound(operands[2].value())?.number();
    let (is_a_scale, miss) = match operands.get(3) {
        Some(choice) => (sound(choice.value())?.number() != 0.0, Fault::Na),
        None => (!matches!(key, Value::Text(_)), Fault::Err),
    };
    if !(0.0..f64::from(table.size()[COLUMNS])).contains(&offset) {
        return Err(Fault::Err);
    }
    let bottom = Address([table.first.column(), table.last.row()]);
    let mut keys = cells.values(Range::between(table.first, bottom));
    let found = if is_a_scale {
        step_of(key, keys)
    } else {
        let criterion = Criterion::equal_to(key.clone());
        keys.find(|(_, value)| criterion.is_equal(value))
            .map(|(address, _)| address)
    };
    Ok(cells.value(found.ok_or(miss)?.moved([offset as i32, 0])))
}

/// The last step of a rising scale that is not above the key. An empty key is zero.
fn step_of(key: &Value, scale: impl Iterator<Item = (Address, Value)>) -> Option<Address> {
    let zero = Value::Number(0.0);
    let key = if *key == Value::Empty { &zero } else { key };
    scale
        .filter_map(|(address, value)| Some((address, order(&value, key)?)))
        .take_while(|&(_, order)| order != Ordering::Greater)
        .map(|(address, _)| address)
        .last()
}
