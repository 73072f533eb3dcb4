//! A law's prediction beside the value measured in a run.

use super::Reading;
use crate::ground::Text;

/// What theory says of a model, beside what the run has shown.
pub struct Law {
    pub statement: Text,
    /// Each quantity's name, with its predicted and its measured value.
    pub checks: Vec<(Text, Reading, Reading)>,
}

impl Law {
    pub(super) fn new(statement: Text) -> Law {
        Law {
            statement,
            checks: Vec::new(),
        }
    }

    pub(super) fn check(
        mut self,
        name: Text,
        predicted: impl Into<Reading>,
        measured: impl Into<Reading>,
    ) -> Law {
        self.checks.push((name, predicted.into(), measured.into()));
        self
    }

    pub fn told(&self) -> Text {
        let mut told = self.statement.clone();
        for (name, predicted, measured) in &self.checks {
            told.line(text!(
                "  {name}: predicted {predicted}, measured {measured}",
                "  {name}: по закону {predicted}, в опыте {measured}",
                name,
                predicted = predicted.shown(),
                measured = measured.shown(),
            ));
        }
        told
    }
}
