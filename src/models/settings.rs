//! The values of a model's parameters.

use std::collections::BTreeMap;

use super::{Parameter, Value};
use crate::ground::Refusal;

/// The values of a model's parameters. One that is not given has its default.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    given: BTreeMap<&'static str, Value>,
    /// What the model made of the parameters that were not given. It is only shown.
    derived: BTreeMap<&'static str, Value>,
}

impl Settings {
    /// Drops whatever this value stands instead of.
    pub fn set(&mut self, parameter: &Parameter, value: Value) {
        self.given
            .retain(|name, _| !parameter.rivals.contains(name));
        self.given.insert(parameter.name, value);
    }

    pub fn unset(&mut self, parameter: &Parameter) {
        self.given.remove(parameter.name);
    }

    /// Like `set`, but refuses to drop anything.
    pub fn add(&mut self, parameter: &Parameter, value: Value) -> Result<(), Refusal> {
        if let Some(rival) = parameter
            .rivals
            .iter()
            .find(|&rival| self.given.contains_key(rival))
        {
            let clash = text!(
                "give either {rival} or {name}",
                "задайте либо {rival}, либо {name}",
                rival = crate::ground::parameter(rival),
                name = crate::ground::parameter(parameter.name),
            );
            return Err(clash.into());
        }
        self.set(parameter, value);
        Ok(())
    }

    /// These settings, with those of `others` in the place of any that they contradict.
    pub fn overridden(mut self, others: &Settings, parameters: &[&Parameter]) -> Settings {
        for parameter in parameters {
            if let Some(value) = others.given(parameter) {
                self.set(parameter, value.clone());
            }
        }
        self
    }

    pub fn given(&self, parameter: &Parameter) -> Option<&Value> {
        self.given.get(parameter.name)
    }

    pub fn value(&self, parameter: &Parameter) -> Option<Value> {
        let default = || {
            parameter
                .parse(parameter.default)
                .expect("a default is within its range")
        };
        self.given(parameter)
            .cloned()
            .or_else(|| (!parameter.default.is_empty()).then(default))
    }

    pub fn shown(&self, parameter: &Parameter) -> Option<Value> {
        let known = self.given(parameter).or(self.derived.get(parameter.name));
        known.cloned().or_else(|| self.value(parameter))
    }

    pub(super) fn derive(&mut self, parameter: &Parameter, value: Option<Value>) {
        match value {
            Some(value) => self.derived.insert(parameter.name, value),
            None => self.derived.remove(parameter.name),
        };
    }

    pub(super) fn numbers(&self, parameter: &Parameter) -> Vec<f64> {
        self.value(parameter)
            .map(|value| value.numbers().into())
            .unwrap_or_default()
    }

    /// For a parameter that is a number with a default.
    pub(super) fn number(&self, parameter: &Parameter) -> f64 {
        self.numbers(parameter)[0]
    }

    pub(super) fn count(&self, parameter: &Parameter) -> usize {
        self.number(parameter) as usize
    }

    pub(super) fn word(&self, parameter: &Parameter) -> Option<String> {
        self.value(parameter).map(|value| parameter.written(&value))
    }

    /// The width of a field. Unless it is given, the default one grows to keep a crowd that is
    /// `crowding` times the usual as thin as usual.
    pub(super) fn width(&mut self, parameter: &Parameter, crowding: f64) -> f64 {
        let growth = if self.given(parameter).is_some() {
            1.0
        } else {
            crowding.max(1.0).sqrt()
        };
        let width = (self.number(parameter) * growth).ceil();
        self.derive(parameter, Some(Value::Numbers(vec![width])));
        width
    }
}
