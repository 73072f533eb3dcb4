//! The jury's solutions, and what their tags say.

use super::Package;
use super::testset::places_in;
use super::xml::Element;
use crate::ground::{Refusal, printable};
use crate::judge::formats::no_answer;
use crate::judge::labels::{Demand, Labelled};
use crate::judge::{Problem, Role, Tool, Verdict};

/// What a tag says. Every test gets OK or one of the `failures`.
struct Tag {
    name: &'static str,
    expected: &'static str,
    failures: &'static [Verdict],
    must_fail: bool,
}

const fn failing(name: &'static str, expected: &'static str, failures: &'static [Verdict]) -> Tag {
    Tag {
        name,
        expected,
        failures,
        must_fail: !failures.is_empty(),
    }
}

const ANY_FAILURE: [Verdict; 6] = [
    Verdict::WrongAnswer,
    Verdict::Presentation,
    Verdict::Partial,
    Verdict::TimeLimit,
    Verdict::MemoryLimit,
    Verdict::RuntimeError,
];
const NOT_RUN: &str = "do-not-run";
const TAGS: [Tag; 11] = [
    failing("main", "OK", &[]),
    failing("accepted", "OK", &[]),
    failing("rejected", "rejected", &ANY_FAILURE),
    failing(
        "wrong-answer",
        "WA",
        &[Verdict::WrongAnswer, Verdict::Partial],
    ),
    failing("presentation-error", "PE", &[Verdict::Presentation]),
    failing("time-limit-exceeded", "TL", &[Verdict::TimeLimit]),
    failing("memory-limit-exceeded", "ML", &[Verdict::MemoryLimit]),
    failing("runtime-error", "RE", &[Verdict::RuntimeError]),
    failing("failed", "JE", &[Verdict::JuryError]),
    failing(
        "time-limit-exceeded-or-memory-limit-exceeded",
        "TL|ML",
        &[Verdict::TimeLimit, Verdict::MemoryLimit],
    ),
    Tag {
        must_fail: false,
        ..failing(
            "time-limit-exceeded-or-accepted",
            "OK|TL",
            &[Verdict::TimeLimit],
        )
    },
];

/// The tag that an element has, unless it says not to run the solution.
fn tag_of(element: Element) -> Result<Option<&'static Tag>, Refusal> {
    let name = element.needed_attribute("tag")?;
    let tag = TAGS.iter().find(|tag| tag.name == name);
    if tag.is_none() && name != NOT_RUN {
        let what = text!("olymp does not know the tag", "olymp не знает метки");
        return Err(element.placed(Refusal::unknown(what, name, &TAGS.map(|tag| tag.name))));
    }
    Ok(tag)
}

impl Tag {
    /// What it asks of these tests. A failure may come on any of the `wider`.
    fn demands(&self, tests: &[usize], wider: &[usize]) -> Vec<Demand> {
        let mut demands = Vec::new();
        if self.failures != ANY_FAILURE {
            let permitted = [&[Verdict::Ok], self.failures].concat();
            demands.push(Demand::Each(tests.into(), permitted));
        }
        if self.must_fail {
            demands.push(Demand::Any(wider.into(), self.failures.into()));
        }
        demands
    }
}

impl Package<'_> {
    pub(super) fn read_solutions(&self, problem: &mut Problem) -> Result<(), Refusal> {
        for element in self.xml.all("assets/solutions/solution") {
            let Some(tag) = tag_of(element)? else {
                continue;
            };
            let source = match self.source(element) {
                Ok(source) => source,
                Err(refusal) if tag.name == "main" => return Err(refusal),
                Err(refusal) => {
                    problem.jury.unreadable.push(refusal);
                    continue;
                }
            };
            if tag.name == "main" {
                let whole = problem.rules.completed(&source, source.language.as_deref());
                problem.jury.main = Some(Tool::new(Role::Solution, whole));
            }
            problem.jury.solutions.push(Labelled {
                name: element.needed("source")?.needed_attribute("path")?.into(),
                label: tag.name.into(),
                expected: tag.expected.into(),
                source,
                demands: self.demands(element, tag, problem)?,
                timed_tests: Vec::new(),
            });
        }
        if let (Some(&place), None) = (problem.jury.unmade_answers.first(), &problem.jury.main) {
            let name = printable(&problem.tests[place].name);
            let test = text!("test {name}", "тест {name}");
            problem.unanswered = Some(no_answer().within(test).in_file(&self.root.name));
            problem.jury.unmade_answers.clear();
        }
        Ok(())
    }

    /// What a solution's tag asks, and the further tags that it has for some groups.
    fn demands(
        &self,
        solution: Element,
        tag: &Tag,
        problem: &Problem,
    ) -> Result<Vec<Demand>, Refusal> {
        let mut run: Vec<usize> = (0..problem.tests.len()).collect();
        let mut rest = run.clone();
        let mut demands = Vec::new();
        for extra in solution.all("extra-tags/extra-tag") {
            let testset = extra.attribute("testset");
            if testset.is_some() && testset != self.testset.attribute("name") {
                continue;
            }
            let tests = match extra.attribute("group") {
                Some(group) => places_in(&[group], &problem.tests),
                None => (0..problem.tests.len()).collect(),
            };
            rest.retain(|place| !tests.contains(place));
            match tag_of(extra)? {
                Some(own) => demands.extend(own.demands(&tests, &tests)),
                None => run.retain(|place| !tests.contains(place)),
            }
        }
        if !rest.is_empty() {
            demands.extend(tag.demands(&rest, &run));
        }
        Ok(demands)
    }
}
