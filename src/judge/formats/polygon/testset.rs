//! A testset: its tests, how the missing ones are made, and its groups with their points.

use std::path::Path;

use super::Package;
use super::xml::Element;
use crate::ground::{Refusal, Text, excerpt, printable, quote};
use crate::judge::problem::Generation;
use crate::judge::scoring::{Group, Member};
use crate::judge::test::{Arguments, Data};
use crate::judge::{Channel, Problem, Role, Scoring, Test};

/// The most characters of a test's description that are shown.
const DESCRIPTION_SHOWN: usize = 60;
/// The most digits that a pattern may pad a number to.
const MAX_DIGITS: usize = 9;

/// The path of a test's file, by a pattern such as `tests/%02d.a`.
fn path_of(pattern: Element, number: usize) -> Result<String, Refusal> {
    let parts = pattern.text().split_once('%').and_then(|(before, rest)| {
        let (width, after) = rest.split_once('d')?;
        let width = format!("0{width}")
            .parse()
            .ok()
            .filter(|&width| width <= MAX_DIGITS)?;
        Some(format!("{before}{number:0width$}{after}"))
    });
    parts.ok_or_else(|| {
        let wanted = text!("a pattern such as tests/%02d", "шаблон вроде tests/%02d");
        pattern.placed(Refusal::expected(wanted, quote(pattern.text())))
    })
}

/// The words of a generator's command. No shell reads it: only double quotes mean anything.
fn words_of(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let is_gap = |c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    };
    let words = command.split(is_gap).filter(|word| !word.is_empty());
    words.map(|word| word.replace('"', "")).collect()
}

impl Package<'_> {
    pub(super) fn has_points(&self) -> bool {
        let scored = [
            self.testset.all("tests/test"),
            self.testset.all("groups/group"),
        ]
        .concat();
        scored
            .iter()
            .any(|element| element.points().is_ok_and(|points| points > Some(0.0)))
    }

    pub(super) fn read_tests(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let elements = self.testset.all("tests/test");
        let count = self.testset.needed("test-count")?;
        let listed = elements.len();
        if listed == 0 || count.number(count.text())? != listed as f64 {
            let said = printable(count.text());
            return Err(count.refusal(text!(
                "it counts {said} tests and lists {listed}",
                "указано тестов: {said}, а перечислено: {listed}"
            )));
        }
        // An older testlib takes further arguments for the name of a report.
        let sources = problem.checker.arbiters().iter().flat_map(|checker| {
            let source = &checker.tool.source;
            source.files.get(source.main.as_ref()?)
        });
        let checker_text: String = sources
            .map(|bytes| String::from_utf8_lossy(bytes))
            .collect();
        let checker_asks = problem.interactor.is_none()
            && ["checker.group(", "checker.testset("]
                .iter()
                .any(|call| checker_text.contains(call));
        for (place, element) in elements.into_iter().enumerate() {
            let mut test = self.test(element, place, problem)?;
            if checker_asks {
                test.checker_arguments = test.validator_arguments.clone();
            }
            problem.tests.push(test);
        }
        problem.scoring = self.scoring(&problem.tests)?;
        Ok(())
    }

    /// Reads a test, and notes in the problem what is to be made for it.
    fn test(&self, element: Element, place: usize, problem: &mut Problem) -> Result<Test, Refusal> {
        let input = path_of(self.testset.needed("input-path-pattern")?, place + 1)?;
        let answer = path_of(self.testset.needed("answer-path-pattern")?, place + 1)?;
        let group = element.attribute("group");
        let mut arguments = vec![
            "--testset",
            self.testset.attribute("name").unwrap_or("tests"),
        ];
        arguments.extend(group.into_iter().flat_map(|group| ["--group", group]));
        let about = element
            .attribute("cmd")
            .or(element.attribute("description"));
        let mut test = Test {
            name: input.rsplit('/').next().unwrap_or_default().into(),
            group: group.map(String::from),
            about: about.map(|about| Text::same(excerpt(about, DESCRIPTION_SHOWN))),
            worth: element.points()?.unwrap_or(0.0),
            validator_arguments: Arguments::same(arguments.into_iter().map(String::from).collect()),
            ..Test::default()
        };
        match element.attribute("cmd") {
            Some(command) if !self.root.has(&input) => {
                let generation = self.generation(element, command, place, problem)?;
                problem.jury.unmade_inputs.push(generation);
            }
            _ => test.input = Data::File(self.root.resolve(&input)?),
        }
        if self.root.has(&answer) {
            test.answer = Data::File(self.root.resolve(&answer)?);
        } else {
            problem.jury.unmade_answers.push(place);
        }
        Ok(test)
    }

    fn generation(
        &self,
        test: Element,
        command: &str,
        place: usize,
        problem: &mut Problem,
    ) -> Result<Generation, Refusal> {
        let mut arguments = words_of(command);
        let name = if arguments.is_empty() {
            command.into()
        } else {
            arguments.remove(0)
        };
        let is_named = |path: &str| {
            Path::new(path)
                .file_stem()
                .is_some_and(|stem| *stem == *name)
        };
        let generators = &mut problem.jury.generators;
        let known = generators
            .iter()
            .position(|tool| is_named(&tool.source.name));
        if known.is_none() {
            let is_it = |owner: &Element| {
                owner
                    .first("source")
                    .and_then(|it| it.attribute("path"))
                    .is_some_and(is_named)
            };
            let Some(owner) = self
                .xml
                .all("files/executables/executable")
                .into_iter()
                .find(is_it)
            else {
                let name = quote(&name);
                return Err(test.refusal(text!(
                    "there is no generator {name}",
                    "нет генератора {name}",
                    name
                )));
            };
            generators.push(self.tool(Role::Generator, owner)?);
        }
        let file = test.attribute("from-file").map(Channel::file_name);
        Ok(Generation {
            test: place,
            generator: known.unwrap_or(generators.len() - 1),
            arguments,
            file: file.transpose().map_err(|refusal| test.placed(refusal))?,
        })
    }

    fn scoring(&self, tests: &[Test]) -> Result<Scoring, Refusal> {
        if !self.has_points() {
            return Ok(Scoring::pass_fail(
                (0..tests.len()).map(Member::Test).collect(),
            ));
        }
        let mut root = Group::default();
        let mut seen = Vec::new();
        for (place, test) in tests.iter().enumerate() {
            match test.group.as_deref() {
                None => root.members.push(Member::Test(place)),
                Some(name) if seen.contains(&name) => {}
                Some(name) => {
                    seen.push(name);
                    root.members.push(Member::Group(self.group(name, tests)?));
                }
            }
        }
        Ok(Scoring::Groups {
            points: root.full_score(tests),
            root,
            is_lower_better: false,
            is_pass_fail: false,
        })
    }

    fn declared_group(&self, name: &str) -> Option<Element<'_>> {
        let mut groups = self.testset.all("groups/group").into_iter();
        groups.find(|group| group.attribute("name") == Some(name))
    }

    fn group(&self, name: &str, tests: &[Test]) -> Result<Group, Refusal> {
        let places = places_in(&[name], tests);
        let members = places.iter().copied().map(Member::Test).collect();
        let declared = self.declared_group(name);
        let policy = declared.and_then(|group| Some((group, group.attribute("points-policy")?)));
        let mut group = match policy {
            None | Some((_, "each-test")) => Group {
                members,
                ..Group::default()
            },
            Some((element, "complete-group")) => {
                let sum = places.iter().map(|&place| tests[place].worth).sum();
                Group::all_or_nothing(element.points()?.unwrap_or(sum), members)
            }
            Some((element, other)) => {
                let what = text!("there is no points-policy", "нет такой points-policy:");
                return Err(element.placed(Refusal::unknown(
                    what,
                    other,
                    &["each-test", "complete-group"],
                )));
            }
        };
        group.name = name.into();
        group.requires = places_in(&self.dependencies(name, tests)?, tests);
        Ok(group)
    }

    /// The groups that a group depends on, and those that they do.
    fn dependencies<'a>(&'a self, name: &'a str, tests: &[Test]) -> Result<Vec<&'a str>, Refusal> {
        let mut found = vec![name];
        let mut next = 0;
        while let Some(&name) = found.get(next) {
            let declared = self.declared_group(name).into_iter();
            for dependency in declared.flat_map(|group| group.all("dependencies/dependency")) {
                let other = dependency.needed_attribute("group")?;
                if self.declared_group(other).is_none() && places_in(&[other], tests).is_empty() {
                    let other = quote(other);
                    return Err(dependency.refusal(text!(
                        "there is no group {other}",
                        "нет группы {other}",
                        other
                    )));
                }
                if !found.contains(&other) {
                    found.push(other);
                }
            }
            next += 1;
        }
        Ok(found.split_off(1))
    }
}

/// The places of the tests in these groups.
pub fn places_in(groups: &[&str], tests: &[Test]) -> Vec<usize> {
    let is_in = |place: &usize| {
        tests[*place]
            .group
            .as_deref()
            .is_some_and(|own| groups.contains(&own))
    };
    (0..tests.len()).filter(is_in).collect()
}
