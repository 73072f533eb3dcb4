//! Packages that Polygon makes, full or standard, for Linux or for Windows.

mod solutions;
mod testset;
mod xml;

use std::path::{Path, PathBuf};

use super::root::Root;
use super::{POLYGON_FILE, unsupported};
use crate::disk::shown;
use crate::ground::{Refusal, printable, quote};
use crate::judge::checking::{Points, Protocol};
use crate::judge::problem::{Included, Validator};
use crate::judge::programs::Files;
use crate::judge::{Arbiter, Channel, Checker, Limits, Problem, Role, Source, Tool, yaml};
use xml::Element;

/// How Polygon's names of languages start, with olymp's names for them. The rest are known by
/// their extensions.
const LANGUAGES: [(&str, &str); 10] = [
    ("cpp.", "cpp"),
    ("c.", "c"),
    ("java", "java"),
    ("python.2", "python2"),
    ("python.pypy2", "python2"),
    ("python.pypy", "pypy3"),
    ("python.", "python3"),
    ("pas.dpr", "delphi"),
    ("pas.fpc", "pascal"),
    ("pas.abc", "pascalabc"),
];
/// Parts of the names of Polygon's older C++ compilers, with the standard of each.
const STANDARDS: [(&str, &str); 4] = [
    ("g++11", "-std=gnu++11"),
    ("g++14", "-std=gnu++14"),
    ("g++17", "-std=gnu++17"),
    ("cpp.ms", "-std=gnu++17"),
];

/// The time that a generator is given, which may write all the tests in one run.
const GENERATOR_SECONDS: f64 = 60.0;

/// A package's files and its `problem.xml`.
struct Package<'a> {
    root: &'a Root,
    xml: Element<'a>,
    /// The testset that is judged.
    testset: Element<'a>,
    /// The files that any of its programs may include, such as `testlib.h`.
    resources: Vec<PathBuf>,
}

pub fn open(root: &Root) -> Result<Problem, Refusal> {
    root.settings(POLYGON_FILE, |text| {
        let document = xml::parse(text)?;
        let xml = Element(document.root_element());
        let testsets = xml.all("judging/testset");
        let main = testsets
            .iter()
            .find(|testset| testset.attribute("name") == Some("tests"));
        let resources = xml.all("files/resources/file").into_iter();
        let package = Package {
            root,
            xml,
            testset: main
                .copied()
                .map_or_else(|| xml.needed("judging/testset"), Ok)?,
            resources: resources
                .filter_map(|file| root.resolve(file.attribute("path")?).ok())
                .collect(),
        };
        let mut problem = package.problem()?;
        for other in testsets.iter().filter(|other| other.0 != package.testset.0) {
            let name = quote(other.attribute("name").unwrap_or_default());
            let warning = text!(
                "the testset {name} is not run",
                "набор тестов {name} не запускается",
                name
            );
            problem.warnings.push(warning);
        }
        Ok(problem)
    })
}

/// The letter of each problem in a contest's package, with the name of its folder.
pub fn contest_letters(file: &Path) -> Result<Vec<(String, String)>, Refusal> {
    let letters = yaml::text_of(file).and_then(|text| {
        let document = xml::parse(&text)?;
        let mut letters = Vec::new();
        for problem in Element(document.root_element()).all("problems/problem") {
            let folder = problem
                .needed_attribute("url")?
                .rsplit(['/', '\\'])
                .next()
                .unwrap_or_default();
            letters.push((
                problem.needed_attribute("index")?.to_uppercase(),
                folder.into(),
            ));
        }
        Ok(letters)
    });
    letters.map_err(|refusal: Refusal| refusal.in_file(&shown(file)))
}

impl Package<'_> {
    fn problem(&self) -> Result<Problem, Refusal> {
        self.refuse_what_is_unsupported()?;
        let names = self.xml.all("names/name");
        let english = names
            .iter()
            .find(|name| name.attribute("language") == Some("english"));
        let title = english
            .or(names.first())
            .and_then(|name| name.attribute("value"));
        let mut problem = Problem::new(title.unwrap_or_default().into(), Vec::new());
        problem.limits.seconds = self.limit("time-limit", 1000.0, Limits::MAX_SECONDS)?;
        problem.limits.memory_mb = self.limit("memory-limit", 1_048_576.0, Limits::MAX_MB)?;
        problem.channel = Channel {
            input_file: self.file_name("input-file", "stdin")?,
            output_file: self.file_name("output-file", "stdout")?,
            takes_streams_too: false,
        };
        problem.rules.included = self.graders()?;
        if let Some(checker) = self.xml.first("assets/checker") {
            problem.checker = Checker::Programs(vec![self.arbiter(Role::Checker, checker)?]);
        }
        if let Some(interactor) = self.xml.first("assets/interactor") {
            problem.interactor = Some(self.arbiter(Role::Interactor, interactor)?);
        }
        let validators = [
            self.xml.all("assets/validators/validator"),
            self.xml.all("assets/validator"),
        ];
        for validator in validators.concat() {
            problem.jury.validators.push(Validator {
                tool: self.tool(Role::Validator, validator)?,
                accepting: &[0],
            });
        }
        self.read_tests(&mut problem)?;
        self.read_solutions(&mut problem)?;
        Ok(problem)
    }

    fn refuse_what_is_unsupported(&self) -> Result<(), Refusal> {
        let judging = self.xml.needed("judging")?;
        if judging
            .attribute("run-count")
            .is_some_and(|count| count != "1")
        {
            let what = text!(
                "two runs of a solution (run-count)",
                "двойной запуск решения (run-count)"
            );
            return Err(judging.placed(unsupported(what)));
        }
        if let Some(scorer) = self.xml.first("assets/scorer") {
            return Err(scorer.placed(unsupported(text!(
                "a scorer",
                "программа подсчёта баллов (scorer)"
            ))));
        }
        if let Some(checker) = self.xml.first("assets/checker")
            && let Some(kind) = checker.attribute("type").filter(|kind| *kind != "testlib")
        {
            let kind = printable(kind);
            return Err(checker.placed(unsupported(text!(
                "a checker of type {kind}",
                "чекер типа {kind}"
            ))));
        }
        Ok(())
    }

    /// A limit, of which the file gives so many units for olymp's one.
    fn limit(&self, name: &str, units: f64, most: f64) -> Result<f64, Refusal> {
        let element = self.testset.needed(name)?;
        let amount = element.number(element.text())? / units;
        Limits::amount(&amount.to_string(), most).map_err(|refusal| element.placed(refusal))
    }

    fn file_name(&self, attribute: &str, stream: &str) -> Result<Option<String>, Refusal> {
        let judging = self.xml.needed("judging")?;
        let name = judging.attribute(attribute).filter(|name| *name != stream);
        (name.map(Channel::file_name).transpose()).map_err(|refusal| judging.placed(refusal))
    }

    /// The resources that are built with solutions, by their languages.
    fn graders(&self) -> Result<Vec<Included>, Refusal> {
        let mut graders: Vec<Included> = Vec::new();
        for file in self.xml.all("files/resources/file") {
            let assets = file.all("assets/asset");
            if !assets
                .iter()
                .any(|asset| asset.attribute("name") == Some("solution"))
            {
                continue;
            }
            let path = file.needed_attribute("path")?;
            let name = path.rsplit('/').next().unwrap_or(path);
            let contents = Source::contents(&self.root.resolve(path)?)?;
            let types = file.attribute("for-types").unwrap_or("*");
            let is_for = |start: &str| {
                types.split([';', ',']).any(|own| {
                    start.starts_with(own.trim().trim_end_matches('*')) || own.starts_with(start)
                })
            };
            for (_, language) in LANGUAGES.iter().filter(|(start, _)| is_for(start)) {
                let place = graders
                    .iter()
                    .position(|grader| grader.languages == [*language]);
                let place = place.unwrap_or_else(|| {
                    graders.push(Included {
                        languages: vec![(*language).into()],
                        files: Files::new(),
                        renames_solution: true,
                    });
                    graders.len() - 1
                });
                graders[place].files.insert(name.into(), contents.clone());
            }
        }
        Ok(graders)
    }

    /// The program that an element's `<source>` names.
    fn source(&self, owner: Element) -> Result<Source, Refusal> {
        let element = owner.needed("source")?;
        let mut source = self
            .root
            .source(element.needed_attribute("path")?, &self.resources)?;
        let kind = element.attribute("type").unwrap_or_default();
        let language = LANGUAGES.iter().find(|(start, _)| kind.starts_with(start));
        source.language = language.map(|(_, name)| (*name).into());
        let standard = STANDARDS.iter().find(|(part, _)| kind.contains(part));
        source
            .flags
            .extend(standard.map(|(_, flag)| (*flag).into()));
        Ok(source)
    }

    fn tool(&self, role: Role, owner: Element) -> Result<Tool, Refusal> {
        let mut source = self.source(owner)?;
        if source.language.as_deref() == Some("cpp") && role != Role::Solution {
            // olymp gives tests with `\n` line ends on every system.
            source.flags.push("-DFOR_LINUX".into());
        }
        let mut tool = Tool::new(role, source);
        if role == Role::Generator {
            tool.limits.seconds = GENERATOR_SECONDS;
        }
        Ok(tool)
    }

    fn arbiter(&self, role: Role, owner: Element) -> Result<Arbiter, Refusal> {
        let is_percent = [self.xml.needed("judging")?, self.testset]
            .iter()
            .any(|element| {
                element.attribute("treat-points-from-checker-as-percent") == Some("true")
            });
        let points = if !self.has_points() {
            Points::Meaningless
        } else if is_percent {
            Points::Percent
        } else {
            Points::Score
        };
        Ok(Arbiter {
            tool: self.tool(role, owner)?,
            protocol: Protocol::Testlib(points),
        })
    }
}
