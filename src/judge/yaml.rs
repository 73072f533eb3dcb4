//! Reading the settings of a package, or the table of languages.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, IgnoredAny};
use serde_saphyr::DuplicateKeyPolicy;

use crate::disk::cannot_read;
use crate::ground::{Refusal, excerpt};

const MAX_SETTINGS_MB: u64 = 16;
/// The most characters of the YAML reader's own message that are shown.
const MESSAGE_SHOWN: usize = 300;

/// The keys of a map that no field has taken.
pub type OtherKeys = BTreeMap<String, IgnoredAny>;

/// The text of a file of settings.
pub fn text_of(path: &Path) -> Result<String, Refusal> {
    let most = MAX_SETTINGS_MB << 20;
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    if read.map_err(|error| cannot_read(&error))? as u64 == most {
        return Err(Refusal::past_limit(text!(
            "the file is larger than {MAX_SETTINGS_MB} MB",
            "файл больше {MAX_SETTINGS_MB} МБ"
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Reads YAML. Of two equal keys the last counts, as it does for the tools that make packages.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let options = serde_saphyr::options! { duplicate_keys: DuplicateKeyPolicy::LastWins };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let why = excerpt(&error.without_snippet().to_string(), MESSAGE_SHOWN);
        let refusal = Refusal::from(text!("bad YAML: {why}", "ошибка в YAML: {why}"));
        match error.location() {
            Some(place) => refusal.at_line(place.line() as usize),
            None => refusal,
        }
    })
}

/// Reads a key that is left empty, as happens when all under it is commented out, as a missing one.
pub fn or_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    from: D,
) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

/// Refuses a key that is not among the `known`, since it may ask for something.
pub fn refuse_unknown(keys: &OtherKeys, known: &[&str]) -> Result<(), Refusal> {
    match keys.keys().find(|key| !known.contains(&key.as_str())) {
        Some(key) => Err(unknown_key(key, known)),
        None => Ok(()),
    }
}

pub fn unknown_key(key: &str, known: &[&str]) -> Refusal {
    let what = text!("olymp does not know the key", "olymp не знает ключа");
    Refusal::unknown(what, key, known)
}
