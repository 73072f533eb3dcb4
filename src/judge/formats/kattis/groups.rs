//! How the groups of tests are scored, by the legacy version's rules or by the current one's.

use serde_json::Value;

use super::Package;
use super::config::{plain_text, words};
use super::data::{Entry, Folder};
use crate::ground::{Refusal, Text, quote};
use crate::judge::scoring::{Group, Member, Summary, Total};
use crate::judge::{Problem, Role, Scoring, Test};

const GRADER_FLAGS: [&str; 9] = [
    "worst_error",
    "first_error",
    "always_accept",
    "sum",
    "avg",
    "min",
    "max",
    "ignore_sample",
    "accept_if_any_accepted",
];
/// What `secret` is worth in the current version, if it does not say.
const SECRET_POINTS: f64 = 100.0;

/// A setting that is a number, which may be infinite.
fn number(value: &Value, key: &str) -> Result<Option<f64>, Refusal> {
    let text = plain_text(value);
    match text.parse::<f64>() {
        _ if value.is_null() => Ok(None),
        _ if text == "unbounded" => Ok(Some(f64::INFINITY)),
        Ok(number) if !number.is_nan() => Ok(Some(number)),
        _ => {
            Err(Refusal::expected(text!("a number", "число"), quote(&text)).within(Text::same(key)))
        }
    }
}

/// A setting that is one of the `known` words, of which the first is the default.
fn choice<'a>(value: &Value, key: &str, known: &[&'a str]) -> Result<&'a str, Refusal> {
    let found = known.iter().find(|word| value.is_null() || value == **word);
    found.copied().ok_or_else(|| {
        let what = text!("{key} cannot be", "{key} не может быть");
        Refusal::unknown(what, &plain_text(value), known)
    })
}

impl Folder {
    /// Whether it or a folder under it has a setting of the legacy version's scoring.
    fn has_legacy_scoring(&self) -> bool {
        let settings = &self.settings;
        let keys = [
            &settings.on_reject,
            &settings.grader_flags,
            &settings.accept_score,
            &settings.range,
        ];
        keys.iter().any(|value| !value.is_null())
            || self.subfolders().any(Folder::has_legacy_scoring)
    }

    /// The folder of this name, which is this one or lies under it.
    fn find(&self, name: &str) -> Option<&Folder> {
        if self.name == name {
            return Some(self);
        }
        self.subfolders().find_map(|folder| folder.find(name))
    }
}

impl Package<'_> {
    pub(super) fn set_scoring(&self, data: &Folder, problem: &mut Problem) -> Result<(), Refusal> {
        let is_legacy = self.config.is_legacy() || data.has_legacy_scoring();
        if !self.config.is("scoring") {
            let members = if is_legacy {
                vec![Member::Group(self.legacy_group(data, problem)?)]
            } else {
                data.tests().into_iter().map(Member::Test).collect()
            };
            problem.scoring = Scoring::pass_fail(members);
            return Ok(());
        }
        let is_lower_better = self.config.is_lower_better();
        let (root, declared) = if is_legacy {
            let bounds = words(&data.settings.range);
            let best = if is_lower_better {
                bounds.first()
            } else {
                bounds.last()
            };
            (
                self.legacy_group(data, problem)?,
                best.and_then(|best| best.parse().ok()),
            )
        } else {
            let secret = data.find("secret").expect("the folder has been read");
            (self.current_group(secret, data, &mut problem.tests)?, None)
        };
        let is_open_ended = self.config.is("score");
        let computed = root.full_score(&problem.tests).filter(|_| !is_open_ended);
        problem.scoring = Scoring::Groups {
            points: declared
                .filter(|points: &f64| points.is_finite())
                .or(computed),
            root,
            is_lower_better,
            is_pass_fail: false,
        };
        Ok(())
    }

    /// Places a refusal in a folder's file of settings.
    fn placed(&self, folder: &Folder, refusal: Refusal) -> Refusal {
        let own_path = format!("data/{}", folder.name);
        refusal.in_file(&self.root.shown(folder.file.as_ref().unwrap_or(&own_path)))
    }

    fn legacy_group(&self, folder: &Folder, problem: &mut Problem) -> Result<Group, Refusal> {
        let placed = |refusal| self.placed(folder, refusal);
        let mut group = legacy_rules(folder).map_err(placed)?;
        let worth = number(&folder.settings.accept_score, "accept_score").map_err(placed)?;
        if matches!(group.total, Total::Grader(_)) && problem.jury.grader.is_none() {
            let [path] = &self.programs_in("graders")?[..] else {
                let reason = text!(
                    "custom grading needs exactly one program here",
                    "для grading: custom здесь нужна ровно одна программа"
                );
                return Err(self.refusal("graders", reason));
            };
            problem.jury.grader = Some(self.tool(Role::Grader, path)?);
        }
        let flags = words(&folder.settings.grader_flags);
        let ignores_sample = flags.iter().any(|flag| flag == "ignore_sample");
        for entry in &folder.entries {
            match entry {
                Entry::Test(place) => {
                    problem.tests[*place].worth = worth.unwrap_or(1.0);
                    group.members.push(Member::Test(*place));
                }
                Entry::Folder(inner) if inner.name == "sample" && ignores_sample => {}
                Entry::Folder(inner) if inner.tests().is_empty() => {}
                Entry::Folder(inner) => group
                    .members
                    .push(Member::Group(self.legacy_group(inner, problem)?)),
            }
        }
        Ok(group)
    }

    /// The group `secret`, or one in it.
    fn current_group(
        &self,
        folder: &Folder,
        data: &Folder,
        tests: &mut [Test],
    ) -> Result<Group, Refusal> {
        let placed = |refusal| self.placed(folder, refusal);
        let settings = &folder.settings;
        let is_secret = folder.name == "secret";
        let (usual_points, ways) = if is_secret {
            (SECRET_POINTS, ["sum", "min", "pass-fail"])
        } else {
            (f64::INFINITY, ["pass-fail", "sum", "min"])
        };
        let points = number(&settings.max_score, "max_score").map_err(placed)?;
        let points = points.unwrap_or(usual_points);
        let way =
            choice(&settings.score_aggregation, "score_aggregation", &ways).map_err(placed)?;
        let mut members = Vec::new();
        if is_secret && folder.subfolders().any(|inner| inner.file.is_some()) {
            for entry in &folder.entries {
                let Entry::Folder(inner) = entry else {
                    return Err(placed(
                        text!(
                            "it has both groups and tests of its own",
                            "здесь есть и группы, и отдельные тесты"
                        )
                        .into(),
                    ));
                };
                members.push(Member::Group(self.current_group(inner, data, tests)?));
            }
        } else {
            let places = folder.tests();
            let shares = if way == "sum" { places.len() } else { 1 };
            for place in places {
                tests[place].worth = points / shares as f64;
                members.push(Member::Test(place));
            }
        }
        let mut group = match way {
            "sum" => Group {
                members,
                ..Group::default()
            },
            "min" => Group {
                members,
                total: Total::Least,
                ..Group::default()
            },
            _ if points.is_finite() => Group::all_or_nothing(points, members),
            _ => {
                return Err(placed(
                    text!(
                        "a pass-fail group needs a max_score",
                        "группе pass-fail нужен max_score"
                    )
                    .into(),
                ));
            }
        };
        group.name.clone_from(&folder.name);
        group.bounds = Some([0.0, points]).filter(|_| !self.config.is_draft());
        group.requires = required_tests(folder, data).map_err(placed)?;
        Ok(group)
    }
}

/// The places of the tests in the groups that a folder's `require_pass` names.
fn required_tests(folder: &Folder, data: &Folder) -> Result<Vec<usize>, Refusal> {
    let mut places = Vec::new();
    for name in words(&folder.settings.require_pass) {
        let Some(required) = data.find(&name).or(data.find(&format!("secret/{name}"))) else {
            return Err(text!(
                "there is no group {name}",
                "нет группы {name}",
                name = quote(&name)
            )
            .into());
        };
        places.extend(required.tests());
    }
    Ok(places)
}

/// A group with the rules of the legacy version, and no members yet.
fn legacy_rules(folder: &Folder) -> Result<Group, Refusal> {
    let settings = &folder.settings;
    let mut group = Group {
        name: folder.name.clone(),
        summary: Summary::WorstFailure,
        stops_at_failure: choice(&settings.on_reject, "on_reject", &["break", "continue"])?
            == "break",
        failed_score: number(&settings.reject_score, "reject_score")?.or(Some(0.0)),
        ..Group::default()
    };
    let range = words(&settings.range);
    let ends: Vec<f64> = range.iter().filter_map(|end| end.parse().ok()).collect();
    group.bounds = ends.try_into().ok();
    if group.bounds.is_none() && !range.is_empty() {
        let wanted = text!("a range of two numbers", "range из двух чисел");
        return Err(Refusal::expected(wanted, quote(&range.join(" "))));
    }
    let flags = words(&settings.grader_flags);
    if choice(&settings.grading, "grading", &["default", "custom"])? == "custom" {
        group.total = Total::Grader(flags);
        return Ok(group);
    }
    for flag in flags {
        match flag.as_str() {
            "worst_error" => group.summary = Summary::WorstFailure,
            "first_error" => group.summary = Summary::FirstFailure,
            "always_accept" => group.summary = Summary::AlwaysAccepted,
            "sum" => group.total = Total::Sum,
            "avg" => group.total = Total::Average,
            "min" => group.total = Total::Least,
            "max" => group.total = Total::Most,
            "accept_if_any_accepted" => group.accepts_any = true,
            "ignore_sample" => {}
            _ => {
                let what = text!(
                    "the default grader has no flag",
                    "у стандартного оценщика нет флага"
                );
                return Err(Refusal::unknown(what, &flag, &GRADER_FLAGS));
            }
        }
    }
    Ok(group)
}
