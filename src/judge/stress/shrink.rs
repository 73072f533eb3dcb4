//! Making a failing case smaller. It knows only a case's shape: the problem's reader or a
//! validator turns away whatever is no longer valid.

use std::ops::Range;

use serde_json::Value;

pub trait Shrinkable: Sized {
    /// The cases that are one step simpler than this one, the boldest steps first.
    fn smaller(&self) -> impl Iterator<Item = Self>;
}

impl Shrinkable for Value {
    fn smaller(&self) -> impl Iterator<Item = Value> {
        smaller(self)
    }
}

/// Goes on from each smaller case that still fails, until none does. `fails` gives `None` to stop
/// early.
pub fn shrunk<Case: Shrinkable>(
    mut case: Case,
    mut fails: impl FnMut(&Case) -> Option<bool>,
) -> Case {
    // A round goes on from the candidate that worked, instead of trying the earlier ones again.
    let mut skipped = 0;
    'rounds: loop {
        let mut failing = None;
        for (index, candidate) in case.smaller().enumerate().skip(skipped) {
            match fails(&candidate) {
                Some(false) => {}
                Some(true) => {
                    failing = Some((index, candidate));
                    break;
                }
                None => break 'rounds,
            }
        }
        match failing {
            Some((index, candidate)) => {
                skipped = index;
                case = candidate;
            }
            None if skipped > 0 => skipped = 0,
            None => break,
        }
    }
    case
}

/// The runs to try cutting out: of half the length, then of a quarter, and so on. Cutting two in a
/// row keeps a game's turns.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = (0..=length.max(1).ilog2()).rev().map(|power| 1 << power);
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size.max(1))
            .rev()
            .map(move |start| start..length.min(start + size))
    })
}

pub fn without<T: Clone>(items: &[T], cut: &Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// Numbers that are nearer to 0 than this one, the nearest first.
pub fn nearer(number: i64) -> impl Iterator<Item = i64> {
    let steps =
        std::iter::successors(Some(number), |step| Some(step / 2)).take_while(|&step| step != 0);
    (0..number.min(3))
        .chain([number / 2])
        .chain(steps.map(move |step| number - step))
        .filter(move |&nearer| nearer != number)
}

fn smaller(value: &Value) -> Box<dyn Iterator<Item = Value> + '_> {
    match value {
        Value::Number(number) => {
            Box::new(nearer(number.as_i64().unwrap_or_default()).map(Value::from))
        }
        Value::String(text) => {
            let chars: Vec<_> = text.chars().collect();
            Box::new(
                cuts(chars.len()).map(move |cut| String::from_iter(without(&chars, &cut)).into()),
            )
        }
        Value::Array(items) => {
            // A square table stays square: it loses the same rows and columns.
            let is_square = items
                .iter()
                .all(|item| item.as_array().is_some_and(|row| row.len() == items.len()));
            let squares = cuts(items.len()).filter(move |_| is_square).map(|cut| {
                without(items, &cut)
                    .iter()
                    .filter_map(Value::as_array)
                    .map(|row| without(row, &cut))
                    .collect()
            });
            let within = (0..items.len()).flat_map(move |index| {
                smaller(&items[index]).map(move |item| replaced(value, index, item))
            });
            Box::new(
                squares
                    .chain(cuts(items.len()).map(|cut| without(items, &cut).into()))
                    .chain(within),
            )
        }
        Value::Object(fields) => Box::new(fields.iter().rev().flat_map(move |(key, field)| {
            smaller(field).map(move |field| replaced(value, key, field))
        })),
        _ => Box::new(std::iter::empty()),
    }
}

/// A copy of an array or an object with one part replaced.
fn replaced(whole: &Value, place: impl serde_json::value::Index, part: Value) -> Value {
    let mut whole = whole.clone();
    whole[place] = part;
    whole
}
