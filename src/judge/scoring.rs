//! From the outcomes of tests to a score.

use std::fmt::Write;

use serde::{Serialize, Serializer};

use super::problem::USUAL_POINTS;
use super::process::scratch_fault;
use super::test::Data;
use super::{Marking, Problem, Test, Verdict};
use crate::ground::{Refusal, printable, quote};

/// The codes that a package's own grader reads and writes.
const GRADER_CODES: [(&str, Verdict); 4] = [
    ("AC", Verdict::Ok),
    ("WA", Verdict::WrongAnswer),
    ("TLE", Verdict::TimeLimit),
    ("RTE", Verdict::RuntimeError),
];

pub enum Scoring {
    /// The tests share the points evenly, but for a bonus for passing all.
    Even { points: u32, bonus: u32 },
    Groups {
        root: Group,
        /// The best score, if it is known.
        points: Option<f64>,
        is_lower_better: bool,
        /// Whether the format gives no points, but only accepts a solution or not.
        is_pass_fail: bool,
    },
}

impl Scoring {
    /// The usual points for a solution that these members all accept, and none for any other.
    pub fn pass_fail(members: Vec<Member>) -> Scoring {
        Scoring::Groups {
            root: Group::all_or_nothing(USUAL_POINTS.into(), members),
            points: Some(USUAL_POINTS.into()),
            is_lower_better: false,
            is_pass_fail: true,
        }
    }
}

#[derive(Default)]
pub struct Group {
    pub name: String,
    pub members: Vec<Member>,
    pub total: Total,
    pub summary: Summary,
    /// Whether one accepted member makes the group accepted.
    pub accepts_any: bool,
    /// Whether the members after a failed one are left out.
    pub stops_at_failure: bool,
    /// The score of a failed test in it, and its own if it is not accepted, where the format has one.
    pub failed_score: Option<f64>,
    /// The least and the most that the package says it can score when it is accepted.
    pub bounds: Option<[f64; 2]>,
    /// The places of the tests that must all be passed for it to score.
    pub requires: Vec<usize>,
}

pub enum Member {
    /// A test, by its place in the problem.
    Test(usize),
    Group(Group),
}

/// How a group's score follows from those of its members.
#[derive(Default)]
pub enum Total {
    #[default]
    Sum,
    Average,
    Least,
    Most,
    /// These points, times the least share that any member has earned of its own.
    Weakest(f64),
    /// What the package's grader says, given these arguments.
    Grader(Vec<String>),
}

/// How a group's verdict follows from those of its members.
#[derive(Clone, Copy, Default)]
pub enum Summary {
    #[default]
    FirstFailure,
    WorstFailure,
    AlwaysAccepted,
}

/// The result of a test or of a group.
#[derive(Clone, Copy)]
pub struct Grade {
    pub verdict: Verdict,
    pub score: f64,
    /// What part of its points it has earned.
    share: f64,
}

/// The marks for a set of tests.
#[derive(Clone, Copy, Serialize)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    /// There is none after a jury's error.
    #[serde(serialize_with = "plain_number")]
    pub score: Option<f64>,
    /// The most that can be scored, of which `bonus` is for passing all.
    #[serde(serialize_with = "plain_number")]
    pub points: Option<f64>,
    pub bonus: u32,
}

/// Writes a whole number without a fraction: `20`, not `20.0`.
pub fn plain_number<S: Serializer>(number: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *number {
        Some(number) if number as i64 as f64 == number => serializer.serialize_i64(number as i64),
        other => other.serialize(serializer),
    }
}

impl Score {
    /// The score of a program that has passed no test.
    pub fn nothing(problem: &Problem, verdict: Verdict) -> Score {
        let (points, bonus) = match problem.scoring {
            Scoring::Even { points, bonus } => (Some(points.into()), bonus),
            Scoring::Groups { points, .. } => (points, 0),
        };
        Score {
            passed: 0,
            total: problem.tests.len(),
            score: (verdict != Verdict::JuryError).then_some(0.0),
            points,
            bonus,
        }
    }

    /// Shares the points evenly among the tests, rounding down to a hundredth.
    pub(super) fn even(points: u32, bonus: u32, passed: usize, total: usize) -> f64 {
        if passed == total {
            return points.into();
        }
        (100 * (points - bonus) as usize * passed / total) as f64 / 100.0
    }

    /// Removes the error that adding fractions leaves, so that three thirds make a whole.
    pub fn tidied(score: f64) -> f64 {
        format!("{score:.9}").parse::<f64>().unwrap_or(score) + 0.0
    }
}

impl Group {
    /// A group that scores these points if all its members are accepted.
    pub fn all_or_nothing(points: f64, members: Vec<Member>) -> Group {
        Group {
            members,
            total: Total::Weakest(points),
            stops_at_failure: true,
            ..Group::default()
        }
    }

    /// It and all the groups in it.
    pub fn family(&self) -> Vec<&Group> {
        let mut groups = vec![self];
        for member in &self.members {
            if let Member::Group(group) = member {
                groups.extend(group.family());
            }
        }
        groups
    }

    /// Its score if every test is passed in full. Only running a grader could tell its own.
    pub fn full_score(&self, tests: &[Test]) -> Option<f64> {
        let full = |member: &Member| match member {
            Member::Test(place) => Some(tests[*place].worth),
            Member::Group(group) => group.full_score(tests),
        };
        let score = match self.total {
            Total::Grader(_) => return None,
            Total::Weakest(points) => points,
            _ => self
                .total
                .of(&self.members.iter().map(full).collect::<Option<Vec<_>>>()?),
        };
        score.is_finite().then(|| Score::tidied(score))
    }
}

impl Total {
    fn of(&self, scores: &[f64]) -> f64 {
        let each = scores.iter().copied();
        match self {
            Total::Average => each.sum::<f64>() / scores.len().max(1) as f64,
            Total::Least => each.reduce(f64::min).unwrap_or(0.0),
            Total::Most => each.reduce(f64::max).unwrap_or(0.0),
            _ => each.sum(),
        }
    }
}

/// A crash is worse than slowness, and slowness than a wrong answer.
fn badness(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::JuryError => 4,
        Verdict::RuntimeError | Verdict::MemoryLimit => 3,
        Verdict::TimeLimit => 2,
        Verdict::Ok => 0,
        _ => 1,
    }
}

impl Grade {
    fn new(verdict: Verdict, score: f64) -> Grade {
        Grade {
            verdict,
            score,
            share: f64::from(verdict == Verdict::Ok),
        }
    }
}

impl Marking<'_> {
    pub(super) fn score(&mut self) -> Result<Score, Refusal> {
        let problem = self.problem;
        let score = match &problem.scoring {
            Scoring::Groups { root, .. } => self.grade(root)?.score,
            Scoring::Even { points, bonus } => {
                for place in 0..problem.tests.len() {
                    self.outcome(place)?;
                }
                Score::even(*points, *bonus, self.passed(), problem.tests.len())
            }
        };
        let nothing = Score::nothing(problem, self.verdict());
        Ok(Score {
            passed: self.passed(),
            score: nothing.score.map(|_| score),
            ..nothing
        })
    }

    fn passed(&self) -> usize {
        let outcomes = self.outcomes.iter().flatten();
        outcomes.filter(|outcome| outcome.ruling.is_ok()).count()
    }

    /// Whether the tests at these places are all passed.
    pub fn passes_all(&mut self, places: &[usize]) -> Result<bool, Refusal> {
        for &place in places {
            if !self
                .outcome(place)?
                .is_some_and(|outcome| outcome.ruling.is_ok())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Grades a group, running only the tests that it takes.
    pub fn grade(&mut self, group: &Group) -> Result<Grade, Refusal> {
        if !self.passes_all(&group.requires)? {
            return Ok(Grade::new(Verdict::WrongAnswer, 0.0));
        }
        let mut grades = Vec::new();
        for member in &group.members {
            let grade = match member {
                Member::Test(place) => self.grade_test(*place, group)?,
                Member::Group(inner) => self.grade(inner)?,
            };
            grades.push(grade);
            if group.stops_at_failure && grade.share == 0.0 {
                break;
            }
        }
        let mut grade = match &group.total {
            Total::Grader(arguments) => self.ask_grader(arguments, &grades)?,
            _ => summed_up(group, &grades),
        };
        if grade.verdict != Verdict::Ok {
            grade.score = group.failed_score.unwrap_or(grade.score);
        }
        grade.score = Score::tidied(grade.score);
        if let Some([least, most]) = group.bounds
            && grade.verdict == Verdict::Ok
            && !(least..=most).contains(&grade.score)
        {
            let name = printable(&group.name);
            let score = grade.score;
            return Err(text!(
                "the package is at fault: data/{name} scores {score}, and may only score from {least} to {most}",
                "ошибка в пакете: за data/{name} выходит {score}, а можно лишь от {least} до {most}"
            )
            .into());
        }
        Ok(grade)
    }

    fn grade_test(&mut self, place: usize, group: &Group) -> Result<Grade, Refusal> {
        let worth = self.problem.tests[place].worth;
        let failed_score = group.failed_score.unwrap_or(0.0);
        let ruling = self.outcome(place)?.map(|outcome| &outcome.ruling);
        let points = ruling.and_then(|ruling| ruling.points).unwrap_or(worth);
        Ok(
            match ruling.map_or(Verdict::WrongAnswer, |ruling| ruling.verdict) {
                Verdict::Ok => Grade::new(Verdict::Ok, points),
                Verdict::Partial => Grade {
                    share: if worth > 0.0 { points / worth } else { 1.0 },
                    ..Grade::new(Verdict::Partial, points)
                },
                verdict => Grade::new(verdict, failed_score),
            },
        )
    }

    fn ask_grader(&mut self, arguments: &[String], grades: &[Grade]) -> Result<Grade, Refusal> {
        let grader = self
            .problem
            .jury
            .grader
            .as_ref()
            .expect("the package has been checked");
        let mut results = String::new();
        for grade in grades {
            let is_alike =
                |(_, verdict): &&(_, Verdict)| badness(*verdict) == badness(grade.verdict);
            let code = GRADER_CODES
                .iter()
                .find(is_alike)
                .map_or("WA", |(code, _)| code);
            let _ = writeln!(results, "{code} {}", grade.score);
        }
        let input = Data::Text(results).on_disk(self.runner, "grades")?;
        let output = self.runner.fresh_file("log");
        grader.run(self.judge, self.runner, arguments, Some(&input), &output)?;
        let said = std::fs::read(output).map_err(scratch_fault)?;
        let said = String::from_utf8_lossy(&said);
        let grade = said
            .trim()
            .split_once(char::is_whitespace)
            .and_then(|(code, score)| {
                let (_, verdict) = GRADER_CODES.iter().find(|(known, _)| *known == code)?;
                let score = score
                    .trim()
                    .parse()
                    .ok()
                    .filter(|score: &f64| score.is_finite())?;
                Some(Grade::new(*verdict, score))
            });
        grade.ok_or_else(|| {
            let wanted = text!("a verdict and a score", "вердикт и балл");
            Refusal::expected(wanted, quote(&said)).within(grader.title())
        })
    }
}

fn summed_up(group: &Group, grades: &[Grade]) -> Grade {
    let verdicts = || grades.iter().map(|grade| grade.verdict);
    let verdict = match group.summary {
        _ if group.accepts_any && verdicts().any(|verdict| verdict == Verdict::Ok) => None,
        Summary::FirstFailure => verdicts().find(|&verdict| verdict != Verdict::Ok),
        Summary::WorstFailure => verdicts().rev().max_by_key(|&verdict| badness(verdict)),
        Summary::AlwaysAccepted => None,
    };
    let score = match group.total {
        Total::Weakest(points) => {
            points * grades.iter().map(|grade| grade.share).fold(1.0, f64::min)
        }
        _ => group
            .total
            .of(&grades.iter().map(|grade| grade.score).collect::<Vec<_>>()),
    };
    Grade::new(verdict.unwrap_or(Verdict::Ok), score)
}
