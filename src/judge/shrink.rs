//! Making a failing case smaller. It knows only the shape of JSON: the problem's reader turns away
//! whatever is no longer valid.

use serde_json::Value;

/// Goes on from each smaller case that still fails, until none does. `fails` gives `None` to stop
/// early.
pub fn shrunk(mut case: Value, mut fails: impl FnMut(&Value) -> Option<bool>) -> Value {
    // A round goes on from the candidate that worked, instead of trying the earlier ones again.
    let mut skipped = 0;
    loop {
        let found = smaller(&case)
            .enumerate()
            .skip(skipped)
            .find_map(|(index, candidate)| match fails(&candidate) {
                Some(false) => None,
                Some(true) => Some(Some((index, candidate))),
                None => Some(None),
            });
        match found {
            Some(Some(better)) => (skipped, case) = better,
            None if skipped > 0 => skipped = 0,
            _ => return case,
        }
    }
}

/// Runs of half the length, then of a quarter, and so on. Two in a row keep a game's turns.
fn cuts(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let sizes = (0..=length.max(1).ilog2()).rev().map(|power| 1 << power);
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size.max(1))
            .rev()
            .map(move |start| start..length.min(start + size))
    })
}

fn without<T: Clone>(items: &[T], cut: &std::ops::Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

fn smaller(value: &Value) -> Box<dyn Iterator<Item = Value> + '_> {
    match value {
        Value::Number(number) => {
            let number = number.as_i64().unwrap_or_default();
            let steps = std::iter::successors(Some(number), |step| Some(step / 2))
                .take_while(|&step| step != 0);
            let nearer = (0..number.min(3))
                .chain([number / 2])
                .chain(steps.map(move |step| number - step));
            Box::new(
                nearer
                    .filter(move |&nearer| nearer != number)
                    .map(Value::from),
            )
        }
        Value::String(text) => {
            let chars = Vec::from_iter(text.chars());
            Box::new(
                cuts(chars.len()).map(move |cut| String::from_iter(without(&chars, &cut)).into()),
            )
        }
        Value::Array(items) => {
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
                smaller(&items[index]).map(move |item| with(value, index, item))
            });
            Box::new(
                squares
                    .chain(cuts(items.len()).map(|cut| without(items, &cut).into()))
                    .chain(within),
            )
        }
        Value::Object(fields) => Box::new(fields.iter().rev().flat_map(move |(key, field)| {
            smaller(field).map(move |field| with(value, key, field))
        })),
        _ => Box::new(std::iter::empty()),
    }
}

fn with(whole: &Value, place: impl serde_json::value::Index, part: Value) -> Value {
    let mut whole = whole.clone();
    whole[place] = part;
    whole
}
