//! Ties a part's `Params` to the command line and the page's forms, with the feature `flags`.
//!
//! One type gives both the flags and the keys of a JSON case, so the two cannot drift apart.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::Object;
use super::{Lang, Refusal, Text};

/// A type whose fields are a part's flags, and the keys of its JSON cases.
#[cfg(feature = "flags")]
pub trait Arguments: clap::Args + Serialize + DeserializeOwned {}
#[cfg(feature = "flags")]
impl<P: clap::Args + Serialize + DeserializeOwned> Arguments for P {}

/// A type whose fields are the keys of a part's JSON cases.
#[cfg(not(feature = "flags"))]
pub trait Arguments: Serialize + DeserializeOwned {}
#[cfg(not(feature = "flags"))]
impl<P: Serialize + DeserializeOwned> Arguments for P {}

/// A part's `Params` with their type erased: its flags or keys go in, and a JSON object comes out.
#[derive(Clone, Copy)]
pub struct Flags {
    #[cfg(feature = "flags")]
    pub add: fn(clap::Command) -> clap::Command,
    #[cfg(feature = "flags")]
    pub from_matches: fn(&clap::ArgMatches) -> Result<Value, clap::Error>,
    pub from_json: fn(Object) -> Result<Value, Refusal>,
}

impl Flags {
    pub const fn of<P: Arguments>() -> Flags {
        Flags {
            #[cfg(feature = "flags")]
            add: P::augment_args,
            #[cfg(feature = "flags")]
            from_matches: |matches| P::from_arg_matches(matches).map(|params| given(&params)),
            from_json: |case| case.read().map(|params: P| given(&params)),
        }
    }
}

/// Reads a JSON object back as a part's own `Params`.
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

thread_local! {
    /// clap's derives take no arguments, so [`described_in`] leaves the language here while they
    /// run.
    static LANG_OF_HELP: Cell<Lang> = const { Cell::new(Lang::En) };
}

/// Runs `describe`, in which every piece of help comes out in `lang`. Outside it, help is English.
pub fn described_in<T>(lang: Lang, describe: impl FnOnce() -> T) -> T {
    let outer = LANG_OF_HELP.replace(lang);
    let described = describe();
    LANG_OF_HELP.set(outer);
    described
}

/// A piece of `--help`, in the language that it is being written in.
pub fn help(en: &'static str, ru: &'static str) -> &'static str {
    match LANG_OF_HELP.get() {
        Lang::En => en,
        Lang::Ru => ru,
    }
}

impl Text {
    /// The message as a piece of `--help`, in the language that it is being written in.
    pub(crate) fn as_help(&self) -> String {
        self.get(LANG_OF_HELP.get()).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_process_can_write_help_in_both_languages() {
        let word = || help("file", "файл");
        assert_eq!(
            [Lang::Ru, Lang::En, Lang::Ru].map(|lang| described_in(lang, word)),
            ["файл", "file", "файл"]
        );
        assert_eq!(word(), "file");
    }
}
