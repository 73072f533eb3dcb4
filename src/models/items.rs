//! Adding an item to a parameter that is a list, and taking one away.

use super::{Parameter, Value};
use crate::ground::Refusal;

impl Parameter {
    /// A list with one more item: a copy, a little way on, of the one that holds the number at
    /// `index`, or else of the first default one.
    pub fn with_item_like(&self, mut numbers: Vec<f64>, index: usize) -> Result<Value, Refusal> {
        let length = self.item_length();
        let usual = self.parse(self.default)?;
        let item = numbers
            .chunks(length)
            .nth(index / length)
            .or(usual.numbers().chunks(length).next());
        if let Some((mut item, span)) = item.map(<[f64]>::to_vec).zip(self.span(0)) {
            item[0] = span.nearest(item[0] + 5.0 * span.nudge);
            numbers.extend(item);
        }
        self.parse(&self.written(&Value::Numbers(numbers)))
    }

    /// A list with one more item, which is moved along until it is clear of the others.
    pub fn with_item(&self, mut numbers: Vec<f64>, item: &str) -> Result<Value, Refusal> {
        const CLEARANCE: f64 = 4.0;
        let mut item = self.parse(item)?.numbers().to_vec();
        let span = self.span(0).expect("a list has numbers");
        let is_near = |first: f64, other: &[f64]| (other[0] - first).abs() < CLEARANCE * span.nudge;
        while item[0] < span.most
            && numbers
                .chunks(item.len())
                .any(|other| is_near(item[0], other))
        {
            item[0] = span.nearest(item[0] + span.nudge);
        }
        numbers.extend(item);
        self.parse(&self.written(&Value::Numbers(numbers)))
    }

    /// A list without the item that holds the number at `index`.
    pub fn without_item(&self, numbers: &[f64], index: usize) -> Value {
        let length = self.item_length();
        let kept = numbers
            .chunks(length)
            .enumerate()
            .filter(|&(item, _)| item != index / length);
        Value::Numbers(kept.flat_map(|(_, item)| item).copied().collect())
    }
}
