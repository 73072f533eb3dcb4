//! `problem.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::ground::{Refusal, Text, quote};
use crate::judge::Limits;
use crate::judge::formats::unsupported;
use crate::judge::time_limit::TimeRule;
use crate::judge::yaml::{self, OtherKeys, refuse_unknown};

const VERSIONS: [&str; 7] = [
    "legacy",
    "legacy-icpc",
    "draft",
    "2023-07-draft",
    "2023-07",
    "2025-09-draft",
    "2025-09",
];
/// The words that `type` and `validation` may have.
const KINDS: [&str; 8] = [
    "pass-fail",
    "scoring",
    "interactive",
    "multi-pass",
    "multipass",
    "default",
    "custom",
    "score",
];
/// The keys of `problem.yaml`. Those that [`Config`] has no field for only describe the problem.
const KEYS: [&str; 22] = [
    "allow_file_writing",
    "author",
    "constants",
    "credits",
    "embargo_until",
    "embargo-until",
    "grading",
    "keywords",
    "languages",
    "license",
    "limits",
    "name",
    "problem_format_version",
    "rights_owner",
    "scoring",
    "source",
    "source_url",
    "type",
    "uuid",
    "validation",
    "validator_flags",
    "version",
];
/// The keys of `limits`. Those that [`LimitsConfig`] has no field for are either what a judge must
/// give at least, which olymp does, or are for programs that it does not run.
const LIMIT_KEYS: [&str; 16] = [
    "code",
    "compilation_memory",
    "compilation_time",
    "generator_time",
    "memory",
    "output",
    "time_limit",
    "time_multiplier",
    "time_multipliers",
    "time_resolution",
    "time_safety_margin",
    "validation_memory",
    "validation_output",
    "validation_passes",
    "validation_time",
    "visualizer_time",
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Config {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    name: Value,
    #[serde(deserialize_with = "yaml::or_default")]
    pub limits: LimitsConfig,
    validation: Value,
    pub validator_flags: Value,
    #[serde(alias = "scoring")]
    grading: Value,
    languages: Value,
    allow_file_writing: Option<bool>,
    #[serde(deserialize_with = "yaml::or_default")]
    constants: BTreeMap<String, Value>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LimitsConfig {
    pub time_limit: Option<f64>,
    time_multiplier: Option<f64>,
    time_safety_margin: Option<f64>,
    #[serde(deserialize_with = "yaml::or_default")]
    time_multipliers: Multipliers,
    time_resolution: Option<f64>,
    pub memory: Option<f64>,
    pub output: Option<f64>,
    pub code: Option<f64>,
    pub validation_time: Option<f64>,
    pub validation_memory: Option<f64>,
    pub validation_passes: Option<u32>,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
    time_limit_to_tle: Option<f64>,
}

/// The words of a setting that may be a line, a list, or a map of switches.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(line) => line.split_whitespace().map(String::from).collect(),
        Value::Array(items) => items.iter().map(plain_text).collect(),
        Value::Object(switches) => {
            let on = switches.iter().filter(|(_, is_on)| **is_on == true);
            on.map(|(name, _)| name.clone()).collect()
        }
        other => vec![other.to_string()],
    }
}

/// A string without its quotes, or a number.
pub fn plain_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

impl Config {
    pub fn parse(text: &str) -> Result<Config, Refusal> {
        let config: Config = yaml::parse::<Option<_>>(text)?.unwrap_or_default();
        if !VERSIONS.contains(&config.version()) {
            let what = text!(
                "olymp does not know the format's version",
                "olymp не знает версии формата"
            );
            return Err(Refusal::unknown(what, config.version(), &VERSIONS));
        }
        refuse_unknown(&config.others, &KEYS)?;
        config
            .limits
            .check()
            .map_err(|refusal| refusal.within(Text::same("limits")))?;
        if let Some(kind) = config.kinds().find(|kind| !KINDS.contains(&kind.as_str())) {
            let what = text!("the type {kind}", "тип {kind}", kind = quote(&kind));
            return Err(unsupported(what));
        }
        Ok(config)
    }

    fn version(&self) -> &str {
        self.problem_format_version.as_deref().unwrap_or("legacy")
    }

    pub fn is_legacy(&self) -> bool {
        self.version().starts_with("legacy")
    }

    /// Whether it is of a version that came before the current one, and after the legacy one.
    pub fn is_draft(&self) -> bool {
        self.version().starts_with("2023") || self.version() == "draft"
    }

    fn kinds(&self) -> impl Iterator<Item = String> {
        words(&self.kind).into_iter().chain(words(&self.validation))
    }

    /// Whether its `type` or its `validation` has this word.
    pub fn is(&self, kind: &str) -> bool {
        self.kinds().any(|own| own == kind)
    }

    pub fn title(&self) -> String {
        let name = match &self.name {
            Value::Object(names) => names.get("en").or(names.values().next()),
            Value::Null => None,
            name => Some(name),
        };
        name.map(plain_text).unwrap_or_default()
    }

    pub fn is_lower_better(&self) -> bool {
        self.grading["objective"] == "min"
    }

    pub fn languages(&self) -> Option<Vec<String>> {
        Some(words(&self.languages)).filter(|names| !names.is_empty() && names != &["all"])
    }

    pub fn allows_writing(&self) -> bool {
        self.allow_file_writing
            .unwrap_or(self.is_legacy() || self.is_draft())
    }

    pub fn time_rule(&self) -> TimeRule {
        let limits = &self.limits;
        let (usual_multiplier, usual_margin) = if self.is_legacy() {
            (5.0, 2.0)
        } else {
            (2.0, 1.5)
        };
        let multiplier = limits
            .time_multipliers
            .ac_to_time_limit
            .or(limits.time_multiplier);
        let margin = limits
            .time_multipliers
            .time_limit_to_tle
            .or(limits.time_safety_margin);
        TimeRule {
            multiplier: multiplier.unwrap_or(usual_multiplier),
            resolution: limits.time_resolution.unwrap_or(1.0),
            margin: margin.unwrap_or(usual_margin),
        }
    }

    /// A text with each `{{name}}` and `{{name.variant}}` replaced by that constant.
    pub fn with_constants(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, constant) in &self.constants {
            let main = constant.get("value").unwrap_or(constant);
            let variants = constant.as_object().into_iter().flatten();
            let variants = variants.map(|(variant, value)| (format!("{name}.{variant}"), value));
            for (name, value) in
                variants.chain([(name.clone(), main), (format!("{name}.value"), main)])
            {
                text = text.replace(&format!("{{{{{name}}}}}"), &plain_text(value));
            }
        }
        text
    }
}

impl LimitsConfig {
    fn check(&self) -> Result<(), Refusal> {
        refuse_unknown(&self.others, &LIMIT_KEYS)?;
        let times = [
            self.time_limit,
            self.time_multiplier,
            self.time_safety_margin,
            self.time_multipliers.ac_to_time_limit,
            self.time_multipliers.time_limit_to_tle,
            self.time_resolution,
            self.validation_time,
        ];
        let sizes = [self.memory, self.output, self.code, self.validation_memory];
        for (amounts, most) in [(&times[..], Limits::MAX_SECONDS), (&sizes, Limits::MAX_MB)] {
            for &amount in amounts.iter().flatten() {
                Limits::amount(&amount.to_string(), most)?;
            }
        }
        Ok(())
    }
}
