//! A part's `Params` with their type erased: its flags in, a JSON object out.

use clap::{ArgMatches, Args, Command};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::json::Object;
use crate::refusal::Refusal;

#[derive(Clone, Copy)]
pub struct Flags {
    pub add: fn(Command) -> Command,
    pub from_matches: fn(&ArgMatches) -> Result<Value, clap::Error>,
    pub from_json: fn(Object) -> Result<Value, Refusal>,
}

impl Flags {
    pub const fn of<P: Args + Serialize + DeserializeOwned>() -> Flags {
        Flags {
            add: P::augment_args,
            from_matches: |matches| P::from_arg_matches(matches).map(|params| given(&params)),
            from_json: |case| case.read().map(|params: P| given(&params)),
        }
    }
}

pub fn typed<P: DeserializeOwned>(params: &Value) -> Result<P, Refusal> {
    Object::parse(&params.to_string())?.read()
}

/// The parameters that were given, without those left at their defaults.
fn given(params: &impl Serialize) -> Value {
    let mut value = serde_json::json!(params);
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
    }
    value
}
