//! The table of languages: olymp's own, and what a user adds to it.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::{Program, Source};
use crate::disk::shown;
use crate::ground::{Refusal, Text, quote};
use crate::judge::yaml;

const BUILT_IN: &str = include_str!("languages.yaml");
const VERSION: u32 = 1;
/// The placeholders that a recipe fills in.
const PLACEHOLDERS: [&str; 9] = [
    "{tool}",
    "{sources}",
    "{main}",
    "{class}",
    "{program}",
    "{folder}",
    "{bin}",
    "{memory}",
    "{stack}",
];

/// How to build and run one language. The commands have placeholders, such as `{sources}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    pub name: String,
    pub extensions: Vec<String>,
    /// The compilers or interpreters, each with its flags. The first that works here is used.
    pub tools: Vec<String>,
    /// A command that prints the folders of the language's own files, one to a line.
    pub locate: Option<String>,
    pub build: Option<String>,
    /// What is added to `build` on Windows, where a program's stack is set when it is linked.
    #[serde(default)]
    pub windows_flags: String,
    /// Flags that are added to `build`, one at a time, if a source does not compile without.
    #[serde(default)]
    pub retry_with: Vec<String>,
    /// A C++ header that is compiled once for all the sources that include it.
    pub precompiled_header: Option<String>,
    /// Without this command, the file that was built is run.
    pub run: Option<String>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// Further files and folders that a confined program may read.
    #[serde(default)]
    pub reads: Vec<String>,
    /// The megabytes that the language's machine takes beside the heap that it limits itself.
    pub extra_memory: Option<f64>,
    /// Whether a source must be in UTF-8, even in its comments.
    #[serde(default)]
    pub needs_utf8: bool,
    /// Whether the compiler, too, can work confined.
    #[serde(default)]
    pub confined_build: bool,
    /// A program that does nothing, on which a tool is tried before it is trusted.
    pub empty: Option<String>,
    /// The flag that has replaced `tools`, and the command that it gave.
    #[serde(skip)]
    pub chosen: Option<(&'static str, Program)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    version: u32,
    languages: Vec<Language>,
}

/// The languages, of which the first to claim an extension has it.
pub struct Languages(pub(super) Vec<Language>);

impl Language {
    /// Whether a file of this name is one of its sources.
    pub fn claims(&self, file: &str) -> bool {
        let extension = Path::new(file).extension().unwrap_or_default();
        (self.extensions.iter()).any(|own| extension.eq_ignore_ascii_case(own))
    }

    fn check(&self) -> Result<(), Refusal> {
        let commands = [&self.locate, &self.build, &self.run].into_iter().flatten();
        for command in commands.chain(&self.tools) {
            if shlex::split(command).is_none_or(|words| words.is_empty()) {
                let wanted = text!(
                    "a command with its quotes closed",
                    "команда с закрытыми кавычками"
                );
                return Err(Refusal::expected(wanted, quote(command)));
            }
            if let Some(stray) = placeholders_in(command).find(|it| !PLACEHOLDERS.contains(it)) {
                let what = text!("unknown placeholder", "неизвестная подстановка");
                return Err(Refusal::unknown(what, stray, &PLACEHOLDERS));
            }
        }
        if self.tools.is_empty() || (self.build.is_none() && self.run.is_none()) {
            return Err(text!(
                "a language needs tools, and build or run",
                "языку нужны tools, а также build или run"
            )
            .into());
        }
        Ok(())
    }
}

impl Languages {
    /// olymp's own table, after the user's, if there is one.
    pub fn with(own_table: Option<&Path>) -> Result<Languages, Refusal> {
        let mut languages = match own_table {
            Some(path) => yaml::text_of(path)
                .and_then(|text| parsed(&text))
                .map_err(|refusal| refusal.in_file(&shown(path)))?,
            None => Vec::new(),
        };
        languages.extend(parsed(BUILT_IN)?);
        Ok(Languages(languages))
    }

    /// Has a language use the command that a flag gives, in place of its tools.
    pub fn choose(&mut self, name: &str, flag: &'static str, tool: Program) {
        if let Some(language) = self.0.iter_mut().find(|language| language.name == name) {
            language.chosen = Some((flag, tool));
        }
    }

    /// The place in the table of the language that a file's extension names. Only `.C` and `.c`
    /// differ by their case.
    pub(super) fn place_of_file(&self, file: &str) -> Option<usize> {
        let extension = Path::new(file).extension()?.to_str()?;
        let place_of = |extension: String| {
            (self.0.iter()).position(|language| language.extensions.contains(&extension))
        };
        place_of(extension.into()).or_else(|| place_of(extension.to_lowercase()))
    }

    pub(super) fn place_of(&self, source: &Source) -> Option<usize> {
        let place_of_name = |name: &str| self.0.iter().position(|language| language.name == name);
        if let Some(name) = &source.language {
            return place_of_name(name);
        }
        match &source.main {
            Some(_) if source.asks_for_python2() => place_of_name("python2"),
            Some(main) => self.place_of_file(main),
            None => (source
                .files
                .keys()
                .filter_map(|file| self.place_of_file(file)))
            .min(),
        }
    }

    /// The name of a source's language, if the table has it.
    pub fn name_of(&self, source: &Source) -> Option<&str> {
        Some(&self.0[self.place_of(source)?].name)
    }

    /// Whether a file's extension names a language.
    pub fn knows(&self, file: &Path) -> bool {
        self.place_of_file(&file.to_string_lossy()).is_some()
    }
}

/// Each word in braces, but for a shell's `${name}`.
fn placeholders_in(command: &str) -> impl Iterator<Item = &str> {
    command.match_indices('{').filter_map(|(start, _)| {
        let end = start + command[start..].find('}')?;
        let word = &command[start + 1..end];
        let is_a_word = !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphabetic());
        (is_a_word && !command[..start].ends_with('$')).then(|| &command[start..=end])
    })
}

fn parsed(text: &str) -> Result<Vec<Language>, Refusal> {
    let Table {
        version,
        mut languages,
    } = yaml::parse(text)?;
    if version != VERSION {
        let wanted = Text::same(format!("version: {VERSION}"));
        return Err(Refusal::expected(wanted, Text::same(version)));
    }
    for language in &mut languages {
        // An extension is often written as `.py` or `*.py`.
        for extension in &mut language.extensions {
            *extension = extension.trim_start_matches(['*', '.']).to_owned();
        }
        let checked = language.check();
        checked.map_err(|refusal| refusal.within(quote(&language.name)))?;
    }
    Ok(languages)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awk(extension: &str, run: &str) -> Result<Vec<Language>, Refusal> {
        parsed(&format!(
            "version: 1\nlanguages:\n- {{name: awk, extensions: ['{extension}'], tools: [awk], run: '{run}'}}"
        ))
    }

    #[test]
    fn an_extension_may_have_its_dot() {
        for extension in ["awk", ".awk", "*.awk"] {
            assert!(awk(extension, "{tool} -f {main}").unwrap()[0].claims("sum.awk"));
        }
    }

    #[test]
    fn a_mistyped_placeholder_is_refused_before_a_pupil_is_blamed() {
        let refusal = awk("awk", "{tool} -f {mian}").err().unwrap().to_string();
        assert!(refusal.contains("did you mean '{main}'"), "{refusal}");
        assert!(awk("awk", "sh -c \"${HOME}/awk { print } {}\"").is_ok());
    }

    #[test]
    fn fuzzed_tables_of_languages() {
        let own = "version: 1\nlanguages:\n  - &awk\n    name: awk\n    extensions: [awk]\n    \
                   tools: [awk -b]\n    run: \"{tool} -f {main}\"\n    extra_memory: 64\n    \
                   environment: {LC_ALL: C}\n  - <<: *awk\n    name: gawk\n";
        crate::fuzz::fuzz([own, BUILT_IN], |text| parsed(text).map(drop));
    }
}
