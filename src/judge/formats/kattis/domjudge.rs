//! What a package for DOMjudge says in files of its own.

use crate::ground::{Refusal, quote};
use crate::judge::Limits;
use crate::judge::formats::root::Root;
use crate::judge::formats::{DOMJUDGE_FILE, unsupported};

#[derive(Default)]
pub struct Domjudge {
    pub seconds: Option<f64>,
    /// Further flags for the output validator.
    pub flags: Vec<String>,
}

fn seconds(given: &str) -> Result<f64, Refusal> {
    Limits::amount(given.trim(), Limits::MAX_SECONDS)
}

impl Domjudge {
    /// A script on DOMjudge's server is refused, unless the package `has_own_validator` for it.
    pub fn read(root: &Root, has_own_validator: bool) -> Result<Domjudge, Refusal> {
        let mut settings = Domjudge::default();
        if root.has(DOMJUDGE_FILE) {
            settings = root.settings(DOMJUDGE_FILE, |text| {
                Domjudge::parse(text, has_own_validator)
            })?;
        }
        if root.has(".timelimit") {
            settings.seconds = Some(root.settings(".timelimit", seconds)?);
        }
        Ok(settings)
    }

    fn parse(text: &str, has_own_validator: bool) -> Result<Domjudge, Refusal> {
        let mut settings = Domjudge::default();
        for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
            let value = value.trim().trim_matches(['"', '\'']);
            match key.trim() {
                "timelimit" => settings.seconds = Some(seconds(value)?),
                "special_compare_args" => {
                    settings.flags = value.split_whitespace().map(String::from).collect();
                }
                "special_compare" | "special_run" if !value.is_empty() && !has_own_validator => {
                    return Err(unsupported(text!(
                        "the script {name} from DOMjudge's server",
                        "сценарий {name} с сервера DOMjudge",
                        name = quote(value)
                    )));
                }
                _ => {}
            }
        }
        Ok(settings)
    }
}
