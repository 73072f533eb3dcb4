//! A task: the rules, the starts to try, and the questions.

use std::borrow::Cow;

use super::question::Ask;
use super::rules::{Number, Position, Rules, Scope, Var};
use crate::ground::{Refusal, Text, parameter};

/// A game, its starts, and the questions about them.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// Each heap's size, in terms of S and K.
    pub starts: Vec<Number>,
    pub range: Range,
    pub rules: Rules,
    pub asks: Vec<Ask>,
    pub budget: u64,
}

/// The values of the unknowns. With no `last`, the rules must bound them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub first: i64,
    pub last: Option<i64>,
}

impl std::fmt::Display for Range {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{}..{}",
            self.first,
            self.last.map(|last| last.to_string()).unwrap_or_default()
        )
    }
}

pub const S: Number = Number::Var(Var::Nth(0));
pub const K: Number = Number::Var(Var::Nth(1));

impl Task {
    fn uses(&self, unknown: usize) -> bool {
        self.starts
            .iter()
            .any(|start| start.mentions(Var::Nth(unknown)))
    }

    pub fn unknowns(&self) -> u32 {
        u32::from(self.uses(0)) + u32::from(self.uses(1)) + u32::from(self.rules.has_unknown_goal())
    }

    /// What a class's members are values of.
    pub fn unknown_name(&self) -> &'static str {
        match (self.uses(0), self.uses(1)) {
            _ if self.rules.has_unknown_goal() => "X",
            (true, true) => "K+S",
            (false, true) => "K",
            _ => "S",
        }
    }

    /// The rules at this value of the unknown, which matters only if that is the goal.
    pub fn rules_at(&self, [value, _]: [i64; 2]) -> Cow<'_, Rules> {
        if self.rules.has_unknown_goal() {
            Cow::Owned(self.rules.with_goal(value))
        } else {
            Cow::Borrowed(&self.rules)
        }
    }

    /// The start at these values of S and K.
    pub fn start(&self, unknowns: [i64; 2]) -> Result<Position, Refusal> {
        let mut position = Position::start(&[]);
        for (heap, start) in position.heaps.iter_mut().zip(&self.starts) {
            *heap = start.value(&Scope::of(&unknowns))?;
        }
        if !self.rules.negative && position.heaps.iter().any(|&heap| heap < 0) {
            let start = self.shown(&position);
            return Err(text!(
                "the start {start} has a heap below zero; narrow {range}, or add {negative}",
                "в начальной позиции {start} есть отрицательная куча; \
                 сузьте {range} или добавьте {negative}",
                range = parameter("range"),
                negative = parameter("negative")
            )
            .into());
        }
        Ok(position)
    }

    /// The start of a task with no unknowns.
    pub fn position(&self) -> Result<Position, Refusal> {
        let start = self.start([0, 0])?;
        if self.rules.is_over(&start)? {
            let start = self.shown(&start);
            return Err(text!(
                "the game is already over at {start}",
                "в позиции {start} игра уже закончена"
            )
            .into());
        }
        Ok(start)
    }

    /// `31`, or `(7, 31)`.
    pub fn shown(&self, position: &Position) -> String {
        bracketed(
            self.rules
                .sizes(position)
                .iter()
                .map(i64::to_string)
                .collect(),
        )
    }

    pub fn written_starts(&self) -> Vec<String> {
        self.starts.iter().map(Number::as_start).collect()
    }

    pub fn start_in_words(&self) -> Text {
        let start = bracketed(self.written_starts());
        let name = self.unknown_name().replace('+', ", ");
        let first = self.range.first;
        let range = match self.range.last {
            _ if self.unknowns() == 0 => Text::default(),
            Some(last) if name == "X" => text!("; {first} ≤ X ≤ {last}", "; {first} ≤ X ≤ {last}"),
            None if name == "X" => text!("; X ≥ {first}", "; X ≥ {first}"),
            Some(last) => text!(
                ", where {first} ≤ {name} ≤ {last}",
                ", где {first} ≤ {name} ≤ {last}"
            ),
            None => text!(", where {name} ≥ {first}", ", где {name} ≥ {first}"),
        };
        text!(
            "The start is {start}{range}.",
            "Начальная позиция: {start}{range}.",
            range
        )
    }
}

fn bracketed(heaps: Vec<String>) -> String {
    if heaps.len() == 1 {
        heaps.concat()
    } else {
        format!("({})", heaps.join(", "))
    }
}
