//! Where a run stands at one step.

use serde::ser::SerializeMap;
use serde_json::{Value as Json, json};

use super::{Info, Parameter, Plan, Reading, Run, Value};
use crate::ground::{Refusal, Text};

/// The metrics of one run at one step.
pub struct Record {
    pub(super) info: &'static Info,
    pub(super) step: u64,
    pub(super) seed: u64,
    /// The values that set this run apart from the others of a sweep.
    pub(super) swept: Vec<(&'static Parameter, Value)>,
    pub(super) readings: Vec<Reading>,
    state: Option<Json>,
    pub(super) explanation: Option<Text>,
}

impl Record {
    /// Records the run that has this number in the plan.
    pub(super) fn of(
        plan: &Plan,
        number: u64,
        run: &Run,
        explains: bool,
    ) -> Result<Record, Refusal> {
        Ok(Record {
            info: plan.info,
            step: run.step,
            seed: run.seed,
            swept: plan
                .sweep
                .values(number)
                .map(|(parameter, value)| (parameter, value.clone()))
                .collect(),
            readings: run.model.readings(),
            explanation: explains.then(|| run.explanation()),
            state: plan.has_state.then(|| run.model.state()).transpose()?,
        })
    }

    /// How many steps the run had taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The seed that replays this run alone.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The metric with this name, if the model has it and it has a value at this step.
    pub fn metric(&self, name: &str) -> Option<f64> {
        let place = self
            .info
            .metrics
            .iter()
            .position(|metric| metric.name == name)?;
        self.readings[place].number()
    }

    /// What theory predicts beside what was measured. Only the last record of a run has it.
    pub fn explanation(&self) -> Option<&Text> {
        self.explanation.as_ref()
    }
}

/// The key, or the column, of a swept parameter.
pub fn swept_key(parameter: &Parameter) -> String {
    format!("param_{}", parameter.key())
}

pub fn swept_value(parameter: &Parameter, value: &Value) -> Json {
    match *value.numbers() {
        [number] if number.fract() == 0.0 => json!(number as i64),
        [number] => json!(number),
        _ => json!(parameter.written(value)),
    }
}

impl serde::Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        keys.serialize_entry("step", &self.step)?;
        keys.serialize_entry("seed", &self.seed)?;
        for (parameter, value) in &self.swept {
            keys.serialize_entry(&swept_key(parameter), &swept_value(parameter, value))?;
        }
        for (metric, reading) in self.info.metrics.iter().zip(&self.readings) {
            keys.serialize_entry(metric.name, reading)?;
        }
        if let Some(state) = &self.state {
            keys.serialize_entry("state", state)?;
        }
        keys.end()
    }
}

impl std::fmt::Debug for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Record")
            .field("step", &self.step)
            .field("readings", &self.readings)
            .finish_non_exhaustive()
    }
}
