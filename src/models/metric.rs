//! What a model measures.

use serde::Serialize;

use crate::ground::Text;
use crate::scene::{Colour, figure};

/// A quantity that a model measures at each step.
pub struct Metric {
    pub name: &'static str,
    pub label: Text,
    pub unit: Text,
    /// The colour of its line, if it is one of the main ones, which are charted.
    pub colour: Option<Colour>,
}

impl Metric {
    pub(super) const fn new(
        name: &'static str,
        en: &'static str,
        ru: &'static str,
        unit: Text,
    ) -> Metric {
        Metric {
            name,
            label: Text::fixed(en, ru),
            unit,
            colour: None,
        }
    }

    pub(super) const fn charted(mut self, colour: Colour) -> Metric {
        self.colour = Some(colour);
        self
    }

    /// Its label and unit.
    pub fn title(&self) -> Text {
        super::units::titled(&self.label, &self.unit)
    }
}

/// A metric's value at one step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Reading {
    Count(u64),
    Amount(f64),
    Flag(bool),
    Absent,
}

impl Reading {
    /// Absent if there is nothing to take the mean of.
    pub(super) fn mean(total: f64, count: f64) -> Reading {
        (count > 0.0).then(|| total / count).into()
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Reading::Count(count) => Some(count as f64),
            Reading::Amount(amount) => Some(amount),
            Reading::Flag(flag) => Some(u8::from(flag).into()),
            Reading::Absent => None,
        }
    }

    /// Rounded for people.
    pub fn shown(self) -> Text {
        match self {
            Reading::Count(count) => Text::same(count),
            Reading::Amount(amount) => Text::same(figure(amount)),
            Reading::Flag(true) => Text::fixed("yes", "да"),
            Reading::Flag(false) => Text::fixed("no", "нет"),
            Reading::Absent => Text::same('—'),
        }
    }
}

impl From<u64> for Reading {
    fn from(count: u64) -> Reading {
        Reading::Count(count)
    }
}

impl From<usize> for Reading {
    fn from(count: usize) -> Reading {
        Reading::Count(count as u64)
    }
}

impl From<f64> for Reading {
    /// Adding zero takes the sign off a negative one, which an empty sum is.
    fn from(amount: f64) -> Reading {
        Reading::Amount(amount + 0.0)
    }
}

impl From<Option<f64>> for Reading {
    fn from(amount: Option<f64>) -> Reading {
        amount.map_or(Reading::Absent, Reading::from)
    }
}
