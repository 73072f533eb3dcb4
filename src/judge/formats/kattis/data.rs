//! The folder `data`: its tests, and the settings of its groups.

use serde::Deserialize;
use serde_json::Value;

use super::Package;
use super::config::{plain_text, words};
use crate::disk::has_extension;
use crate::ground::{Refusal, Text, excerpt};
use crate::judge::formats::{no_answer, unsupported};
use crate::judge::problem::{Probe, ProbeKind};
use crate::judge::test::{Arguments, Data};
use crate::judge::yaml::{self, OtherKeys, refuse_unknown};
use crate::judge::{Problem, Test};

/// The names that a group's file of settings has had.
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
/// The keys of a group's or a test's settings. Those that [`Settings`] has no field for change
/// nothing in judging.
const KEYS: [&str; 24] = [
    "accept_score",
    "args",
    "description",
    "full_feedback",
    "grader_flags",
    "grading",
    "hint",
    "input_validator_args",
    "input_validator_flags",
    "input_visualizer_args",
    "max_score",
    "on_reject",
    "output_validator_args",
    "output_validator_flags",
    "output_visualizer_args",
    "range",
    "reject_score",
    "require_pass",
    "require-pass",
    "score_aggregation",
    "scoring",
    "static_validation",
    "static_validation_score",
    "static_validator_args",
];
/// The most characters of a test's description that are shown.
const DESCRIPTION_SHOWN: usize = 60;

/// The settings of a group or of a test.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    args: Value,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Value,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Value,
    description: Value,

    // The legacy version scores by these.
    pub on_reject: Value,
    pub grading: Value,
    pub grader_flags: Value,
    pub accept_score: Value,
    pub reject_score: Value,
    pub range: Value,

    // The current version scores by these, which the drafts keep under `scoring`.
    pub max_score: Value,
    pub score_aggregation: Value,
    #[serde(alias = "require-pass")]
    pub require_pass: Value,
    scoring: Value,

    #[serde(flatten)]
    others: OtherKeys,
}

/// A folder of tests.
pub struct Folder {
    /// Its path from `data`.
    pub name: String,
    /// Its settings, with those that it inherits.
    pub settings: Settings,
    /// The path of its own file of settings, if it has one.
    pub file: Option<String>,
    pub entries: Vec<Entry>,
}

pub enum Entry {
    /// A test, by its place among those that were read.
    Test(usize),
    Folder(Box<Folder>),
}

impl Settings {
    fn parse(text: &str) -> Result<Settings, Refusal> {
        let mut settings: Settings = yaml::parse::<Option<_>>(text)?.unwrap_or_default();
        refuse_unknown(&settings.others, &KEYS)?;
        if settings
            .others
            .keys()
            .any(|key| key.starts_with("static_validat"))
        {
            return Err(unsupported(text!(
                "a static validator",
                "статический валидатор"
            )));
        }
        for (key, value) in settings.scoring.as_object().cloned().unwrap_or_default() {
            match key.as_str() {
                "score" | "max_score" => settings.max_score = value,
                "aggregation" => settings.score_aggregation = value,
                "require_pass" | "require-pass" => settings.require_pass = value,
                _ => {
                    return Err(yaml::unknown_key(
                        &key,
                        &["score", "aggregation", "require_pass"],
                    ));
                }
            }
        }
        Ok(settings)
    }

    /// Takes from the folder above what is not set here. The current version's scoring is not
    /// inherited.
    fn inherit(&mut self, outer: &Settings) {
        for (own, inherited) in [
            (&mut self.args, &outer.args),
            (&mut self.input_validator_args, &outer.input_validator_args),
            (
                &mut self.output_validator_args,
                &outer.output_validator_args,
            ),
            (&mut self.on_reject, &outer.on_reject),
            (&mut self.grading, &outer.grading),
            (&mut self.grader_flags, &outer.grader_flags),
            (&mut self.accept_score, &outer.accept_score),
            (&mut self.reject_score, &outer.reject_score),
            (&mut self.range, &outer.range),
        ] {
            if own.is_null() {
                own.clone_from(inherited);
            }
        }
    }
}

/// Arguments that are given for all programs, for one as `name` and `flags`, or for each by name.
fn arguments(value: &Value) -> Arguments {
    let Value::Object(map) = value else {
        return Arguments::same(words(value));
    };
    let by_name = match map.get("name") {
        Some(name) => [(plain_text(name), words(&value["flags"]))].into(),
        None => (map.iter().map(|(name, flags)| (name.clone(), words(flags)))).collect(),
    };
    Arguments {
        for_all: Vec::new(),
        by_name,
    }
}

impl Package<'_> {
    /// Reads the tests, their scoring, and the tests of the jury's programs.
    pub(super) fn read_data(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let (settings, file) = self.group_settings("data", &Settings::default())?;
        let mut data = Folder {
            name: String::new(),
            settings,
            file,
            entries: Vec::new(),
        };
        for name in ["sample", "secret"] {
            let folder = self.folder(name, &data.settings, &mut problem.tests)?;
            data.entries.push(Entry::Folder(Box::new(folder)));
        }
        if !problem
            .tests
            .iter()
            .any(|test| test.name.starts_with("secret/"))
        {
            let reason = text!(
                "there are no tests here; if the package generates them, do that first",
                "здесь нет тестов; если пакет их генерирует, сначала сделайте это"
            );
            return Err(self.refusal("data/secret", reason));
        }
        problem.warnings.extend(self.oddities(&data)?);
        if let Some(test) = problem
            .tests
            .iter()
            .find(|test| test.answer == Data::default())
        {
            let input = self.root.shown(&format!("data/{}.in", test.name));
            problem.unanswered = Some(no_answer().in_file(&input));
        }
        self.set_scoring(&data, problem)?;
        problem.jury.probes = self.probes(&data.settings)?;
        Ok(())
    }

    /// What lies among the tests and looks like a mistake: an answer alone, or an empty group.
    fn oddities(&self, folder: &Folder) -> Result<Vec<Text>, Refusal> {
        let path = format!("data/{}", folder.name);
        let mut warnings = Vec::new();
        if folder.name.starts_with("secret/") && folder.file.is_some() && folder.tests().is_empty()
        {
            let name = self.root.shown(&path);
            warnings.push(text!(
                "the group {name} has no tests",
                "в группе {name} нет тестов"
            ));
        }
        for name in self
            .root
            .names(&path)?
            .iter()
            .filter(|_| !folder.name.is_empty())
        {
            let file = format!("{path}/{name}");
            if has_extension(name.as_ref(), &["in"]) && !name.ends_with(".in") {
                return Err(self.refusal(
                    &file,
                    text!(
                        "the format takes only .in and .ans in small letters; rename it",
                        "в этом формате .in и .ans пишутся строчными буквами; переименуйте файл"
                    ),
                ));
            }
            if file
                .strip_suffix(".ans")
                .is_some_and(|stem| !self.root.has(&format!("{stem}.in")))
            {
                let name = self.root.shown(&file);
                warnings.push(text!(
                    "{name} has no input",
                    "для {name} нет входных данных"
                ));
            }
        }
        for inner in folder.subfolders() {
            warnings.extend(self.oddities(inner)?);
        }
        Ok(warnings)
    }

    fn probes(&self, outer: &Settings) -> Result<Vec<Probe>, Refusal> {
        let mut probes = Vec::new();
        for (folder, is_output_valid) in [
            ("invalid_input", None),
            ("invalid_inputs", None),
            ("invalid_output", Some(false)),
            ("invalid_outputs", Some(false)),
            ("valid_output", Some(true)),
        ] {
            let mut tests = Vec::new();
            self.folder(folder, outer, &mut tests)?;
            for test in tests {
                let kind = match is_output_valid {
                    None => ProbeKind::InvalidInput,
                    Some(is_valid) => {
                        let file = self.root.resolve(&format!("data/{}.out", test.name))?;
                        ProbeKind::Output { file, is_valid }
                    }
                };
                probes.push(Probe { test, kind });
            }
        }
        Ok(probes)
    }

    /// The settings in a file, if there is that file, with those that they inherit.
    fn settings(&self, path: &str, outer: &Settings) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        if self.root.has(path) {
            let parse = |text: &str| Settings::parse(&self.config.with_constants(text));
            settings = self.root.settings(path, parse)?;
        }
        settings.inherit(outer);
        Ok(settings)
    }

    fn group_settings(
        &self,
        folder: &str,
        outer: &Settings,
    ) -> Result<(Settings, Option<String>), Refusal> {
        let paths = GROUP_FILES.map(|name| format!("{folder}/{name}"));
        let file = paths.iter().find(|path| self.root.has(path));
        Ok((
            self.settings(file.unwrap_or(&paths[0]), outer)?,
            file.cloned(),
        ))
    }

    /// Reads a folder under `data`, and adds its tests to `tests`.
    fn folder(
        &self,
        name: &str,
        outer: &Settings,
        tests: &mut Vec<Test>,
    ) -> Result<Folder, Refusal> {
        let path = format!("data/{name}");
        let (settings, file) = self.group_settings(&path, outer)?;
        let mut names = self.root.names(&path)?;
        names.sort_by_key(|name| name.strip_suffix(".in").unwrap_or(name).to_owned());
        let mut entries = Vec::new();
        for inner in names.iter().map(|inner| format!("{name}/{inner}")) {
            if let Some(test_name) = inner.strip_suffix(".in") {
                entries.push(Entry::Test(tests.len()));
                tests.push(self.test(test_name, name, &settings)?);
            } else if self.root.is_folder(&format!("data/{inner}")) && !inner.ends_with(".files") {
                let folder = self.folder(&inner, &settings, tests)?;
                entries.push(Entry::Folder(Box::new(folder)));
            }
        }
        Ok(Folder {
            name: name.into(),
            settings,
            file,
            entries,
        })
    }

    fn test(&self, name: &str, group: &str, outer: &Settings) -> Result<Test, Refusal> {
        let path = |extension: &str| format!("data/{name}.{extension}");
        let settings = self.settings(&path("yaml"), outer)?;
        let mut checker_arguments = arguments(&settings.output_validator_args);
        checker_arguments.for_all.splice(
            ..0,
            words(&self.config.validator_flags)
                .into_iter()
                .chain(self.domjudge.flags.clone()),
        );
        let description = settings.description.as_str();
        let mut test = Test {
            name: name.into(),
            group: Some(group.into()),
            about: description.map(|text| Text::same(excerpt(text.trim(), DESCRIPTION_SHOWN))),
            input: Data::File(self.root.resolve(&path("in"))?),
            arguments: words(&settings.args),
            checker_arguments,
            validator_arguments: arguments(&settings.input_validator_args),
            files: self.root.files_under(&path("files"))?,
            ..Test::default()
        };
        if self.root.has(&path("ans")) {
            test.answer = Data::File(self.root.resolve(&path("ans"))?);
        }
        Ok(test)
    }
}

impl Folder {
    /// The places of the tests in it and under it.
    pub fn tests(&self) -> Vec<usize> {
        let places = |entry: &Entry| match entry {
            Entry::Test(place) => vec![*place],
            Entry::Folder(folder) => folder.tests(),
        };
        self.entries.iter().flat_map(places).collect()
    }

    pub fn subfolders(&self) -> impl Iterator<Item = &Folder> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Folder(folder) => Some(&**folder),
            Entry::Test(_) => None,
        })
    }
}
