//! Lines of play from all of a task's starts at once: as formulas, and as they really go.
//!
//! The reasoning shows a formula only after it has been held to the real game at every start.

use std::borrow::Cow;

use super::formula::Board;
use crate::ground::{Refusal, Text, Work};
use crate::stones::analysis::{Depth, Survey, marks};
use crate::stones::rules::{
    Change, Condition, Fuel, Kind, Number, Outcome, Rules, Scope, Step, Transition, Var,
};
use crate::stones::task::{S, Task};

/// With more starts or more moves than these, no short account is looked for.
const MAX_STARTS: usize = 20_000;
const MAX_CHOICES: usize = 12;

/// For each start, in order, whether something is true of it.
pub type Truths = Vec<bool>;

/// The starts of a task with one unknown, at which the game is not over.
pub struct Starts<'a> {
    pub task: &'a Task,
    pub values: Vec<i64>,
    rules: Vec<Cow<'a, Rules>>,
    pub root: Line,
    work: &'a Work,
}

/// A few moves, made from every start.
#[derive(Clone)]
pub struct Line {
    /// Each move's entry in the rules, or `None` for the pass, with the heaps that it leaves.
    pub path: Vec<(Option<u8>, Vec<Number>)>,
    /// The last move in brief, such as `×2`.
    pub label: Text,
    pub heaps: Vec<Number>,
    /// What the moves ask for.
    provisos: Vec<Condition>,
    /// The last move from each start, if the line can be played from there.
    pub steps: Vec<Option<Step>>,
}

impl Line {
    /// Where the line can be played, and its last move has this outcome.
    pub fn ends_in(&self, outcome: Outcome) -> Truths {
        let has_it = |step: &Option<Step>| step.is_some_and(|step| step.outcome == outcome);
        self.steps.iter().map(has_it).collect()
    }
}

/// The moves from these heaps with each range of amounts spelt out, if there are few of them.
fn choices(rules: &Rules, heaps: &[Number]) -> Option<Vec<Transition>> {
    let mut choices = Vec::new();
    for transition in rules.transitions(heaps) {
        match transition.amounts {
            None => choices.push(transition),
            Some([Number::Const(least), Number::Const(most)]) => {
                let amounts = (least..=most).take(MAX_CHOICES + 1);
                choices.extend(amounts.map(|amount| transition.by(amount)));
            }
            Some(_) => return None,
        }
    }
    (choices.len() <= MAX_CHOICES).then_some(choices)
}

impl<'a> Starts<'a> {
    /// `None` if the task has two unknowns, or too many starts or moves.
    pub fn of(survey: &Survey<'a>, work: &'a Work) -> Result<Option<Starts<'a>>, Refusal> {
        let task = survey.task;
        let members = survey.marked_starts().take(MAX_STARTS + 1);
        let values: Vec<i64> = members.map(|(member, _)| member.value).collect();
        let heaps: Vec<_> = task
            .starts
            .iter()
            .map(|it| it.replaced(&|_| Some(S)))
            .collect();
        if task.unknowns() != 1
            || values.len() > MAX_STARTS
            || choices(&task.rules, &heaps).is_none()
        {
            return Ok(None);
        }
        let mut steps = Vec::new();
        for &value in &values {
            steps.push(Some(Step {
                to: task.start([value; 2])?,
                outcome: Outcome::GoesOn,
                entry: None,
            }));
        }
        Ok(Some(Starts {
            task,
            rules: values
                .iter()
                .map(|&value| task.rules_at([value; 2]))
                .collect(),
            values,
            root: Line {
                path: Vec::new(),
                label: Text::default(),
                heaps,
                provisos: Vec::new(),
                steps,
            },
            work,
        }))
    }

    pub fn board(&self) -> Board {
        Board {
            unknown: self.task.unknown_name(),
        }
    }

    /// The starts of which something is true.
    pub fn chosen(&self, truths: &[bool]) -> Vec<i64> {
        let pairs = self.values.iter().zip(truths);
        pairs
            .filter(|(_, is_true)| **is_true)
            .map(|(&value, _)| value)
            .collect()
    }

    /// Where a formula holds. It does not where it has no value.
    pub fn solve(&self, condition: &Condition) -> Truths {
        let holds = |&value: &i64| condition.holds(&Scope::of(&[value])) == Ok(true);
        self.values.iter().map(holds).collect()
    }

    /// The lines that are one move longer than this one, and can be played from some start.
    pub fn after(&self, line: &Line) -> Result<Vec<Line>, Refusal> {
        self.work.check()?;
        let mut lines = Vec::new();
        for choice in choices(&self.task.rules, &line.heaps).unwrap_or_default() {
            let mut next = self.extended(line, Some(choice.entry as u8), choice.heaps)?;
            next.label = self.label(choice.change.as_ref(), &next.heaps);
            next.provisos.extend(choice.provisos);
            lines.push(next);
        }
        if self.task.rules.pass {
            lines.push(self.extended(line, None, line.heaps.clone())?);
        }
        lines.retain(|line| line.steps.iter().any(Option::is_some));
        Ok(lines)
    }

    fn extended(
        &self,
        line: &Line,
        entry: Option<u8>,
        heaps: Vec<Number>,
    ) -> Result<Line, Refusal> {
        let fuel = Fuel::new(u64::MAX);
        let mut steps = Vec::new();
        for ((last, rules), &value) in line.steps.iter().zip(&self.rules).zip(&self.values) {
            let is_meant = |step: &Step| {
                let mut sizes = heaps.iter().zip(step.to.heaps);
                step.entry == entry
                    && sizes.all(|(heap, size)| heap.value(&Scope::of(&[value])) == Ok(size))
            };
            let mut made = None;
            if let Some(last) = last.filter(|last| last.outcome == Outcome::GoesOn) {
                rules.any_move(&last.to, &fuel, |step| {
                    made = is_meant(step).then_some(*step);
                    Ok(made.is_some())
                })?;
            }
            steps.push(made);
        }
        let mut path = line.path.clone();
        path.push((entry, heaps.clone()));
        Ok(Line {
            path,
            label: text!("a pass", "пропуск хода"),
            heaps,
            provisos: line.provisos.clone(),
            steps,
        })
    }

    fn label(&self, change: Option<&Change>, heaps: &[Number]) -> Text {
        Text::same(match change.map(|change| (change.kind, &change.amount)) {
            Some((Kind::Add, Number::Const(amount @ 0..))) => format!("+{amount}"),
            Some((Kind::Take, Number::Const(amount @ 0..))) => format!("−{amount}"),
            Some((Kind::Multiply, Number::Const(amount))) => format!("×{amount}"),
            Some((
                Kind::DivideDown | Kind::DivideUp | Kind::DivideExactly,
                Number::Const(amount),
            )) => {
                format!("÷{amount}")
            }
            _ => format!("→ {}", self.board().position(heaps)),
        })
    }

    /// For each start, how long the game lasts after the line, if that is at most `plies`.
    pub fn lengths(&self, line: &Line, plies: u32) -> Result<Vec<Option<u32>>, Refusal> {
        let going = line.steps.iter().enumerate().filter_map(|(index, step)| {
            step.filter(|step| step.outcome == Outcome::GoesOn)
                .map(|step| (index, step.to))
        });
        let going: Vec<_> = going.collect();
        // Each value of an unknown goal is a game of its own.
        let game_size = if self.task.rules.has_unknown_goal() {
            1
        } else {
            MAX_STARTS
        };
        let depth = Depth {
            plies: Some(plies),
            blunder: false,
        };
        let mut lengths = vec![None; self.values.len()];
        for game in going.chunks(game_size) {
            let rules = &self.rules[game[0].0];
            let found = marks(
                rules,
                game.len(),
                |at| game[at].1,
                depth,
                self.task.budget,
                self.work,
            )?;
            for (&(index, _), mark) in game.iter().zip(found) {
                lengths[index] = mark.length;
            }
        }
        Ok(lengths)
    }

    /// A condition of the rules as it reads at the end of a line.
    fn at_the_end(&self, condition: &Condition, line: &Line) -> Condition {
        let with_the_goal =
            |side: &Number, _: &Number| side.replaced(&|var| (var == Var::Goal).then_some(S));
        condition.at(&line.heaps).with_sides(&with_the_goal)
    }

    /// The formula that says that the game is not over at the end of a line.
    pub fn goes_on(&self, line: &Line) -> Condition {
        self.at_the_end(&self.task.rules.end, line).negated()
    }

    /// The shortest formula that says where the line's last move wins, among the starts that matter.
    pub fn wins(&self, line: &Line, matter: &[bool]) -> Option<Condition> {
        let rules = &self.task.rules;
        let mut parts = vec![self.at_the_end(&rules.end, line)];
        let mut formulas = vec![Condition::all(parts.clone())];
        if let Some(loses) = &rules.loses_if {
            parts.push(self.at_the_end(loses, line).negated());
            formulas.push(Condition::all(parts.clone()));
        }
        formulas.push(Condition::all([line.provisos.clone(), parts].concat()));
        let truths = line.ends_in(Outcome::Wins);
        formulas
            .into_iter()
            .find(|formula| self.says(formula, &truths, matter))
    }

    /// Whether a formula holds just where `truths` do, among the starts that matter.
    pub fn says(&self, formula: &Condition, truths: &[bool], matter: &[bool]) -> bool {
        let solved = self.solve(formula);
        (0..solved.len()).all(|at| !matter[at] || solved[at] == truths[at])
    }
}

pub fn both(left: &[bool], right: &[bool]) -> Truths {
    left.iter().zip(right).map(|(a, b)| *a && *b).collect()
}

pub fn opposite(truths: &[bool]) -> Truths {
    truths.iter().map(|is_true| !is_true).collect()
}

/// The places of a few `sets` that together hold all that is `wanted`, the most useful first.
pub fn cover(wanted: &[bool], sets: &[Truths]) -> Option<Vec<usize>> {
    let mut left = wanted.to_vec();
    let mut chosen = Vec::new();
    while left.contains(&true) {
        let gain = |place: &usize| both(&left, &sets[*place]).iter().filter(|it| **it).count();
        // Of equals, the first is taken.
        let best = (0..sets.len())
            .rev()
            .max_by_key(gain)
            .filter(|best| gain(best) > 0)?;
        left = both(&left, &opposite(&sets[best]));
        chosen.push(best);
    }
    Some(chosen)
}
