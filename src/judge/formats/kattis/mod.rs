//! Packages in the format of Kattis and the ICPC: its legacy version, the current one, and the
//! drafts between them.

mod config;
mod data;
mod domjudge;
mod groups;
mod submissions;

use super::root::Root;
use super::{KATTIS_FILE, unsupported};
use crate::disk::has_extension;
use crate::ground::{Refusal, Text};
use crate::judge::checking::Protocol;
use crate::judge::problem::{Included, Validator};
use crate::judge::programs::Files;
use crate::judge::{Arbiter, Checker, Comparison, Problem, Role, Source, Tool};
use config::Config;
use domjudge::Domjudge;

/// The folders of input validators, and the older name for them.
const INPUT_VALIDATORS: [&str; 2] = ["input_validators", "input_format_validators"];
/// Files with these extensions lie among programs, and are none.
const NOT_PROGRAMS: [&str; 8] = ["h", "hpp", "md", "txt", "yaml", "pyc", "class", "o"];
/// The time that the format usually gives a validator, in seconds.
const VALIDATION_SECONDS: f64 = 60.0;
const USUAL_MEMORY_MB: f64 = 2048.0;

/// A package's files and its `problem.yaml`.
struct Package<'a> {
    root: &'a Root,
    config: Config,
    domjudge: Domjudge,
}

pub fn open(root: &Root) -> Result<Problem, Refusal> {
    let mut config = Config::default();
    if root.has(KATTIS_FILE) {
        config = root.settings(KATTIS_FILE, Config::parse)?;
    }
    if root.has("static_validator") {
        let what = text!("a static validator", "статический валидатор");
        return Err(unsupported(what).in_file(&root.shown("static_validator")));
    }
    let package = Package {
        root,
        domjudge: Domjudge::read(root, config.is("custom") || root.has("output_validator"))?,
        config,
    };
    let mut problem = Problem::new(package.config.title(), Vec::new());
    package.set_limits(&mut problem);
    package.set_rules(&mut problem)?;
    package.read_data(&mut problem)?;
    package.set_checker(&mut problem)?;
    for folder in INPUT_VALIDATORS {
        for path in package.programs_in(folder)? {
            problem.jury.validators.push(Validator {
                tool: package.tool(Role::Validator, &path)?,
                accepting: &[42],
            });
        }
    }
    package.read_submissions(&mut problem)?;
    Ok(problem)
}

impl Package<'_> {
    fn set_limits(&self, problem: &mut Problem) {
        let limits = &self.config.limits;
        match limits.time_limit.or(self.domjudge.seconds) {
            Some(seconds) => problem.limits.seconds = seconds,
            None => problem.time_rule = Some(self.config.time_rule()),
        }
        problem.limits.memory_mb = limits.memory.unwrap_or(USUAL_MEMORY_MB);
        if let Some(megabytes) = limits.output {
            problem.limits.output_mb = megabytes;
            problem.has_output_limit = true;
        }
        if self.config.is("multi-pass") || self.config.is("multipass") {
            problem.passes = limits.validation_passes.unwrap_or(2);
        }
    }

    fn set_rules(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let rules = &mut problem.rules;
        rules.languages = self.config.languages();
        rules.most_code_kb = self.config.limits.code;
        rules.forbids_writing = !self.config.allows_writing();
        for language in self.root.names("include")? {
            let folder = format!("include/{language}");
            if self.root.is_folder(&folder) {
                rules.included.push(Included {
                    files: self.with_constants(self.root.contents_under(&folder)?),
                    languages: Vec::from_iter((language != "default").then_some(language)),
                    renames_solution: false,
                });
            }
        }
        rules
            .included
            .sort_by_key(|included| included.languages.is_empty());
        Ok(())
    }

    fn set_checker(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let is_interactive = self.config.is("interactive");
        let mut arbiters = Vec::new();
        for path in self.output_validators()? {
            let role = if is_interactive {
                Role::Interactor
            } else {
                Role::Checker
            };
            let is_capped =
                self.config.is("scoring") && !self.config.is_legacy() && !self.config.is_draft();
            arbiters.push(Arbiter {
                tool: self.tool(role, &path)?,
                protocol: Protocol::Kattis { is_capped },
            });
        }
        let needs_one = is_interactive || self.config.is("custom") || problem.passes > 1;
        if (needs_one && arbiters.is_empty()) || (is_interactive && arbiters.len() > 1) {
            let reason = text!(
                "this kind of problem needs exactly one output validator",
                "задаче такого вида нужен ровно один output validator"
            );
            return Err(Refusal::from(reason).in_file(&self.root.shown(KATTIS_FILE)));
        }
        if arbiters.is_empty() {
            for test in &problem.tests {
                let checked = Comparison::of_kattis_flags(&test.checker_arguments.for_all);
                checked.map_err(|refusal| refusal.in_file(&self.root.name))?;
            }
            problem.checker = Checker::CompareByArguments;
            return Ok(());
        }
        if is_interactive {
            problem.interactor = arbiters.pop();
        }
        problem.checker = Checker::Programs(arbiters);
        Ok(())
    }

    fn output_validators(&self) -> Result<Vec<String>, Refusal> {
        const OWN_FOLDER: &str = "output_validator";
        if self.config.is_legacy() && !self.config.is("custom") {
            return Ok(Vec::new());
        }
        let mut programs = self.programs_in("output_validators")?;
        match &self.programs_in(OWN_FOLDER)?[..] {
            [] => {}
            // The drafts put the program's folder inside that one.
            [only] if self.root.is_folder(only) => programs = vec![only.clone()],
            _ => programs = vec![OWN_FOLDER.into()],
        }
        Ok(programs)
    }

    /// The paths of the programs in a folder, each a file or a subfolder.
    fn programs_in(&self, folder: &str) -> Result<Vec<String>, Refusal> {
        let is_program = |name: &String| {
            !has_extension(name.as_ref(), &NOT_PROGRAMS)
                && name != "__pycache__"
                && name != "README"
        };
        let names = self.root.names(folder)?.into_iter().filter(is_program);
        Ok(names.map(|name| format!("{folder}/{name}")).collect())
    }

    fn source(&self, path: &str) -> Result<Source, Refusal> {
        let mut source = self.root.source(path, &[])?;
        source.files = self.with_constants(source.files);
        if self.config.is_legacy() && looks_like_python2(&source) {
            source.language = Some("python2".into());
        }
        Ok(source)
    }

    fn tool(&self, role: Role, path: &str) -> Result<Tool, Refusal> {
        let limits = &self.config.limits;
        let mut tool = Tool::new(role, self.source(path)?);
        tool.limits.seconds = limits.validation_time.unwrap_or(VALIDATION_SECONDS);
        tool.limits.memory_mb = limits.validation_memory.unwrap_or(USUAL_MEMORY_MB);
        Ok(tool)
    }

    fn with_constants(&self, mut files: Files) -> Files {
        for contents in files.values_mut() {
            if let Ok(text) = str::from_utf8(contents) {
                *contents = self.config.with_constants(text).into();
            }
        }
        files
    }

    /// The refusal for a fault of one file in the package.
    fn refusal(&self, path: &str, reason: Text) -> Refusal {
        Refusal::from(reason).in_file(&self.root.shown(path))
    }
}

/// Whether a source has what only Python 2 takes. Old packages do not say so in its first line.
fn looks_like_python2(source: &Source) -> bool {
    let is_old = |line: &str| {
        let printed = line
            .trim_start()
            .strip_prefix("print ")
            .map(str::trim_start);
        let is_a_statement = printed.is_some_and(|rest| !rest.starts_with(['(', '=']));
        is_a_statement || line.contains("raw_input(") || line.contains("xrange(")
    };
    let mut files = source
        .files
        .iter()
        .filter(|(name, _)| name.ends_with(".py"));
    files.any(|(_, contents)| {
        let text = String::from_utf8_lossy(contents);
        let mut code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with('#'));
        !text.lines().next().unwrap_or_default().contains("python3") && code.any(is_old)
    })
}
