//! What really happens from one start, and why it is or is not in a class.

use std::borrow::Cow;

use crate::ground::{Noun, Refusal, RefusalKind, Text, Work, listed};
use crate::stones::analysis::{Branch, Depth, Strategy, marks};
use crate::stones::question::{Class, Classes};
use crate::stones::report::Narrator;
use crate::stones::rules::{Fuel, Outcome, Position, Rules, Step};

pub const MOVES: Noun = Noun(["move", "moves"], ["ход", "хода", "ходов"]);
/// How many positions a line of play, or a list of moves, shows.
const SHOWN: usize = 11;
/// The positions that are searched for a verdict that the question does not need.
const SIDE_BUDGET: u64 = 300_000;

/// One start of a task.
pub struct Start<'a> {
    narrator: &'a Narrator<'a>,
    rules: Cow<'a, Rules>,
    position: Position,
    work: &'a Work,
}

impl<'a> Start<'a> {
    /// `None` if the game is over there.
    pub fn at(
        narrator: &'a Narrator<'a>,
        unknowns: [i64; 2],
        work: &'a Work,
    ) -> Result<Option<Start<'a>>, Refusal> {
        let rules = narrator.task.rules_at(unknowns);
        let position = narrator.task.start(unknowns)?;
        Ok((!rules.is_over(&position)?).then_some(Start {
            narrator,
            rules,
            position,
            work,
        }))
    }

    fn strategy(&self, budget: u64) -> Result<Strategy<'_>, Refusal> {
        Strategy::solve(&self.rules, self.position, budget, self.work)
    }

    fn length(&self, from: Position, plies: u32) -> Result<Option<u32>, Refusal> {
        let depth = Depth {
            plies: Some(plies),
            blunder: false,
        };
        Ok(marks(
            &self.rules,
            1,
            |_| from,
            depth,
            self.narrator.task.budget,
            self.work,
        )?[0]
            .length)
    }

    fn moves(&self, from: &Position) -> Result<Vec<Step>, Refusal> {
        Ok(self
            .rules
            .moves(from, &Fuel::new(self.narrator.task.budget))?)
    }

    pub fn is_in(&self, classes: &Classes) -> Result<bool, Refusal> {
        let mut own = Vec::new();
        for class in classes.named() {
            let is_in = match class {
                Class::Lasts(plies) => self.length(self.position, plies)? == Some(plies),
                Class::Blunder => Branch::blunder(&self.rules, &self.position)?.is_some(),
                Class::Won | Class::Lost => {
                    let length = self.strategy(self.narrator.task.budget)?.length;
                    length.is_some_and(|plies| (plies % 2 == 1) == (class == Class::Won))
                }
            };
            own.extend(is_in.then_some(class));
        }
        Ok(classes.holds(&|class| Some(own.contains(&class))) == Some(true))
    }

    /// `13 → 14 → 15 → 30`.
    fn played(&self, steps: &[Step]) -> String {
        let positions = [self.position]
            .into_iter()
            .chain(steps.iter().map(|step| step.to));
        listed(
            positions.map(|it| self.narrator.task.shown(&it)),
            " → ",
            SHOWN,
        )
    }

    /// Who wins and how soon, with a game in which both play their best.
    fn told(&self, strategy: &Strategy) -> Result<Text, Refusal> {
        let Some(plies) = strategy.length else {
            return Ok(text!("it is a draw", "получается ничья"));
        };
        let line = self.played(&strategy.line()?);
        let who = &self.narrator.names[usize::from(plies % 2 == 0)];
        let moves = MOVES.count(plies.div_ceil(2).into());
        Ok(match plies {
            0 => text!(
                "{it}: {line}",
                "{it}: {line}",
                it = self.narrator.class(Class::Lasts(0))
            ),
            _ => text!(
                "{who} wins in {moves}: {line}",
                "{who} выигрывает за {moves}: {line}",
                who,
                moves
            ),
        })
    }

    pub fn verdict(&self) -> Result<Text, Refusal> {
        self.told(&self.strategy(self.narrator.task.budget)?)
    }

    /// The verdict, unless the game is too long to solve in passing.
    pub fn verdict_in_passing(&self) -> Result<Option<Text>, Refusal> {
        match self.strategy(SIDE_BUDGET.min(self.narrator.task.budget)) {
            Ok(strategy) => self.told(&strategy).map(Some),
            Err(refusal) if refusal.kind() == RefusalKind::Cancelled => Err(refusal),
            Err(_) => Ok(None),
        }
    }

    /// Why the start is in these classes, or why it is not, whichever is so.
    pub fn why(&self, classes: &Classes) -> Result<Text, Refusal> {
        let is_in = self.is_in(classes)?;
        match classes {
            Classes::Not(inner) => self.why(inner),
            Classes::All(parts) | Classes::Any(parts) => {
                let mut reasons = Vec::new();
                for part in parts {
                    if self.is_in(part)? == is_in {
                        reasons.push(self.why(part)?);
                    }
                }
                reasons.dedup();
                Ok(Text::join(reasons, "; "))
            }
            Classes::One(Class::Blunder) => self.blunder(),
            Classes::One(Class::Lasts(plies))
                if self.length(self.position, (*plies).max(1))?.is_none() =>
            {
                self.lasts_longer(*plies)
            }
            Classes::One(_) => self.verdict(),
        }
    }

    /// Why the game is not decided within so many plies.
    fn lasts_longer(&self, plies: u32) -> Result<Text, Refusal> {
        let [first, second] = self.narrator.names;
        let steps = self.moves(&self.position)?;
        if plies % 2 == 1 {
            let mut reached: Vec<_> = steps
                .iter()
                .map(|it| self.narrator.task.shown(&it.to))
                .collect();
            reached.dedup();
            let reached = listed(reached, ", ", SHOWN / 2);
            return Ok(match plies / 2 {
                0 => text!(
                    "no move wins; they lead to {reached}",
                    "ходы ведут в {reached}, и ни один не выигрывает"
                ),
                moves => text!(
                    "no move leads to a loss in {moves}: {reached}",
                    "ходы ведут в {reached}, а это не проигрыш за {moves}",
                    moves = MOVES.count(moves.into())
                ),
            });
        }
        for step in steps.into_iter().filter(|it| it.outcome == Outcome::GoesOn) {
            let reply = self.length(step.to, plies.saturating_sub(1))?;
            if reply.is_none_or(|length| length % 2 == 0) {
                let line = self.played(&[step]);
                return Ok(match plies / 2 {
                    0 => text!(
                        "{first} can play {line}",
                        "{first} может пойти {line}",
                        first
                    ),
                    moves => text!(
                        "after {line}, {second} cannot force a win in {moves}",
                        "после {line} {second} не выигрывает за {moves}",
                        second,
                        moves = MOVES.count(moves.into())
                    ),
                });
            }
        }
        self.verdict()
    }

    /// A bad move and its answer; or else the two moves that go farthest and still do not win.
    fn blunder(&self) -> Result<Text, Refusal> {
        let second = &self.narrator.names[1];
        if let Some(branch) = Branch::blunder(&self.rules, &self.position)? {
            let steps: Vec<_> = branch.attempt.into_iter().chain(branch.answer).collect();
            let line = self.played(&steps);
            return Ok(text!(
                "{second} wins in the game {line}",
                "{second} выигрывает в партии {line}",
                second
            ));
        }
        let total = |position: &Position| {
            position
                .heaps
                .iter()
                .map(|&it| i128::from(it))
                .sum::<i128>()
        };
        let distance = |[_, reply]: &[Step; 2]| total(&reply.to).abs_diff(total(&self.position));
        let mut farthest = None;
        for step in self
            .moves(&self.position)?
            .into_iter()
            .filter(|it| it.outcome == Outcome::GoesOn)
        {
            let lines = self.moves(&step.to)?.into_iter().map(|reply| [step, reply]);
            farthest = lines.chain(farthest).max_by_key(distance);
        }
        Ok(match farthest.map(|steps| self.played(&steps)) {
            Some(line) => text!(
                "no two moves win, not even {line}",
                "победы нет даже в партии {line}"
            ),
            None => text!(
                "any first move ends the game",
                "любой первый ход завершает игру"
            ),
        })
    }
}
