//! The folder `submissions`: the jury's solutions, and what is said of each.

use globset::GlobBuilder;
use serde_json::{Map, Value, json};

use super::Package;
use super::config::{plain_text, words};
use crate::ground::{Refusal, quote};
use crate::judge::labels::{Demand, Labelled};
use crate::judge::{Problem, Scoring, Source, Test, Verdict, yaml};

const SETTINGS_FILE: &str = "submissions/submissions.yaml";
/// The folders that have a meaning by themselves, with the verdict that each stands for.
const LABELS: [(&str, &str); 7] = [
    ("accepted", "OK"),
    ("partially_accepted", "partial"),
    ("wrong_answer", "WA"),
    ("time_limit_exceeded", "TL"),
    ("run_time_error", "RE"),
    ("brute_force", "TL|RE"),
    ("rejected", "rejected"),
];
/// DOMjudge reads the verdicts that a solution may get from after this, in a comment.
const DOMJUDGE_TAG: &str = "@EXPECTED_RESULTS@:";

type Requirements = Map<String, Value>;

/// olymp's verdicts for the format's. It has no verdict for memory, nor for the form of an output.
fn verdicts<Code: AsRef<str>>(
    codes: impl IntoIterator<Item = Code>,
) -> Result<Vec<Verdict>, Refusal> {
    let mut verdicts = Vec::new();
    for code in codes {
        verdicts.extend_from_slice(match code.as_ref().replace('-', "_").as_str() {
            "AC" | "CORRECT" | "ACCEPTED" => &[Verdict::Ok],
            "WA" | "WRONG_ANSWER" | "NO_OUTPUT" | "OUTPUT_LIMIT" => {
                &[Verdict::WrongAnswer, Verdict::Presentation]
            }
            "TLE" | "TIMELIMIT" | "TIME_LIMIT_EXCEEDED" => &[Verdict::TimeLimit],
            "RTE" | "RUN_ERROR" | "RUN_TIME_ERROR" => {
                &[Verdict::RuntimeError, Verdict::MemoryLimit]
            }
            other => {
                let what = text!("there is no verdict", "нет вердикта");
                return Err(Refusal::unknown(what, other, &["AC", "WA", "TLE", "RTE"]));
            }
        });
    }
    Ok(verdicts)
}

/// What the current version asks of the solutions in a folder, unless the package says otherwise.
fn usual_requirements(folder: &str) -> Requirements {
    let usual = match folder {
        "accepted" => json!({"permitted": ["AC"]}),
        "wrong_answer" => json!({"permitted": ["AC", "WA"], "required": ["WA"]}),
        "time_limit_exceeded" => json!({"permitted": ["AC", "TLE"], "required": ["TLE"]}),
        "run_time_error" => json!({"permitted": ["AC", "RTE"], "required": ["RTE"]}),
        "brute_force" => json!({"permitted": ["AC", "RTE", "TLE"], "required": ["RTE", "TLE"]}),
        "rejected" => json!({"required": ["RTE", "TLE", "WA"]}),
        _ => Value::Null,
    };
    usual.as_object().cloned().unwrap_or_default()
}

/// A test of whether a pattern matches a path or a folder above it.
fn matcher(pattern: &str) -> Result<impl Fn(&str) -> bool + use<>, Refusal> {
    let glob = GlobBuilder::new(pattern.trim_end_matches('/'))
        .literal_separator(true)
        .build();
    let glob = glob.map_err(|_| {
        Refusal::expected(text!("a pattern of paths", "шаблон путей"), quote(pattern))
    })?;
    let glob = glob.compile_matcher();
    Ok(move |path: &str| {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        folders.chain([path]).any(|part| glob.is_match(part))
    })
}

impl Package<'_> {
    pub(super) fn read_submissions(&self, problem: &mut Problem) -> Result<(), Refusal> {
        let mut patterns = Requirements::new();
        if self.root.has(SETTINGS_FILE) {
            patterns = self
                .root
                .settings(SETTINGS_FILE, yaml::parse::<Option<_>>)?
                .unwrap_or_default();
        }
        let mut folders = self.programs_in("submissions")?;
        let label_of = |path: &str| {
            LABELS
                .iter()
                .position(|(label, _)| path.split('/').nth(1) == Some(label))
        };
        folders.sort_by_key(|folder| label_of(folder).unwrap_or(LABELS.len()));
        for folder in folders {
            if !self.root.is_folder(&folder) {
                problem.jury.unlabelled.push(folder);
                continue;
            }
            for path in self.programs_in(&folder)? {
                let expected = label_of(&path).map_or("custom", |place| LABELS[place].1);
                match self.solution(&path, expected, &patterns, problem) {
                    Ok(solution) if solution.demands.is_empty() => {
                        problem.jury.unlabelled.push(path);
                    }
                    Ok(solution) => problem.jury.solutions.push(solution),
                    Err(refusal) => problem.jury.unreadable.push(refusal),
                }
            }
        }
        Ok(())
    }

    fn solution(
        &self,
        path: &str,
        expected: &str,
        patterns: &Requirements,
        problem: &Problem,
    ) -> Result<Labelled, Refusal> {
        let (_, name) = path.split_once('/').expect("it is in a folder");
        let mut solution = Labelled {
            name: name.into(),
            label: name.split('/').next().unwrap_or_default().into(),
            expected: expected.into(),
            source: self.source(path)?,
            demands: Vec::new(),
            timed_tests: Vec::new(),
        };
        let blamed = if patterns.is_empty() {
            path
        } else {
            SETTINGS_FILE
        };
        let labelled = self.label(&mut solution, patterns, problem);
        labelled.map_err(|refusal| refusal.in_file(&self.root.shown(blamed)))?;
        Ok(solution)
    }

    fn label(
        &self,
        solution: &mut Labelled,
        patterns: &Requirements,
        problem: &Problem,
    ) -> Result<(), Refusal> {
        let all: Vec<usize> = (0..problem.tests.len()).collect();
        let mut own = usual_requirements(&solution.label);
        if solution.label == "partially_accepted" {
            solution.demands.push(Demand::Partial);
        } else if let Some(codes) = tagged_codes(&solution.source) {
            if codes.iter().any(|code| code.starts_with("COMPILER")) {
                return Ok(());
            }
            solution.expected = codes.join("|");
            solution.demands.push(Demand::Overall(verdicts(codes)?));
            own.clear();
        } else if self.config.is_legacy()
            && let Some(required) = own.remove("required")
        {
            // Kattis's own tools go by the verdict that judging comes to. The format's text asks
            // only for some test with it, and none with a worse one.
            let required = verdicts(words(&required))?;
            let permitted = match solution.label.as_str() {
                "wrong_answer" => verdicts(["AC", "WA"])?,
                "time_limit_exceeded" => verdicts(["AC", "WA", "TLE"])?,
                "brute_force" => verdicts(["AC", "TLE", "RTE"])?,
                _ => verdicts(["AC", "WA", "TLE", "RTE"])?,
            };
            let by_the_text = vec![
                Demand::Any(all.clone(), required.clone()),
                Demand::Each(all.clone(), permitted),
            ];
            solution.demands.push(Demand::Either(
                Box::new(Demand::Overall(required)),
                by_the_text,
            ));
            own.clear();
        }
        let mut further = Vec::new();
        for (pattern, requirements) in patterns {
            let requirements = requirements.as_object().cloned().unwrap_or_default();
            if *pattern == solution.label {
                own.extend(requirements);
            } else if matcher(pattern)?(&solution.name) {
                further.push(requirements);
            }
        }
        for requirements in [own].iter().chain(&further) {
            require(solution, requirements, &all, None, problem)?;
        }
        Ok(())
    }
}

/// The verdicts that a comment in the source allows, in DOMjudge's way.
fn tagged_codes(source: &Source) -> Option<Vec<String>> {
    source.files.values().find_map(|contents| {
        let text = String::from_utf8_lossy(contents);
        let line = text
            .split_once(DOMJUDGE_TAG)?
            .1
            .lines()
            .next()?
            .to_uppercase();
        let codes = line.split(|c: char| !c.is_ascii_alphabetic() && c != '-' && c != '_');
        Some(
            codes
                .filter(|code| code.len() > 1 && *code != "--")
                .map(String::from)
                .collect(),
        )
    })
}

/// Adds requirements that hold for some `tests`: all, or those of the pattern `group`.
fn require(
    solution: &mut Labelled,
    requirements: &Requirements,
    tests: &[usize],
    group: Option<&str>,
    problem: &Problem,
) -> Result<(), Refusal> {
    let mut is_timed = false;
    for (key, value) in requirements {
        match key.as_str() {
            "permitted" => {
                let permitted = verdicts(words(value))?;
                is_timed = !permitted.contains(&Verdict::TimeLimit);
                solution.demands.push(Demand::Each(tests.into(), permitted));
            }
            "required" => solution
                .demands
                .push(Demand::Any(tests.into(), verdicts(words(value))?)),
            "message" => solution
                .demands
                .push(Demand::Message(tests.into(), plain_text(value))),
            "score" => solution
                .demands
                .extend(score_demands(value, group, problem)?),
            "language" => solution.source.language = Some(plain_text(value)),
            "entrypoint" => {
                let entry = plain_text(value);
                let is_it =
                    |file: &&String| **file == entry || file.starts_with(&format!("{entry}."));
                solution.source.main = solution.source.files.keys().find(is_it).cloned();
            }
            "authors" | "model_solution" | "use_for_time_limit" => {}
            pattern => {
                let inner = value.as_object().filter(|_| group.is_none());
                let known = [
                    "permitted",
                    "required",
                    "score",
                    "message",
                    "use_for_time_limit",
                ];
                let inner = inner.ok_or_else(|| yaml::unknown_key(pattern, &known))?;
                require(
                    solution,
                    inner,
                    &matched(pattern, &problem.tests)?,
                    Some(pattern),
                    problem,
                )?;
            }
        }
    }
    match requirements.get("use_for_time_limit") {
        Some(Value::Bool(false)) => {}
        Some(side) if side == "lower" => solution.timed_tests.extend(tests),
        _ if is_timed => solution.timed_tests.extend(tests),
        _ => {}
    }
    Ok(())
}

/// The places of the tests that a pattern matches, of which there must be some.
fn matched(pattern: &str, tests: &[Test]) -> Result<Vec<usize>, Refusal> {
    let matches = matcher(pattern)?;
    let places: Vec<_> = (0..tests.len())
        .filter(|&place| matches(&tests[place].name))
        .collect();
    if places.is_empty() && pattern != "sample" {
        let pattern = quote(pattern);
        return Err(text!(
            "no test matches {pattern}",
            "под {pattern} не подходит ни один тест",
            pattern
        )
        .into());
    }
    Ok(places)
}

/// The bounds on the whole score, or on that of each group that a pattern matches.
fn score_demands(
    value: &Value,
    pattern: Option<&str>,
    problem: &Problem,
) -> Result<Vec<Demand>, Refusal> {
    let bounds: Option<Vec<f64>> = words(value).iter().map(|word| word.parse().ok()).collect();
    let (least, most) = match bounds.as_deref() {
        Some(&[exactly]) => (exactly, exactly),
        Some(&[least, most]) => (least, most),
        _ => {
            let wanted = text!("a score, or a list of two", "балл или список из двух");
            return Err(Refusal::expected(wanted, quote(&value.to_string())));
        }
    };
    let demand = |group: Option<String>| Demand::Score { group, least, most };
    let (Some(pattern), Scoring::Groups { root, .. }) = (pattern, &problem.scoring) else {
        return Ok(vec![demand(None)]);
    };
    let matches = matcher(pattern)?;
    let is_itself_matched = |name: &str| {
        matches(name)
            && !name
                .rsplit_once('/')
                .is_some_and(|(outer, _)| matches(outer))
    };
    let groups = root
        .family()
        .into_iter()
        .filter(|group| is_itself_matched(&group.name));
    Ok(groups
        .map(|group| demand(Some(group.name.clone())))
        .collect())
}
