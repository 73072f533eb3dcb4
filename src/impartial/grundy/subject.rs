//! The game that a question is about, and the ways to value its positions.

use super::Kernel;
use super::language::{self, Aim, Effort, Game, Memo, Mover, Solver};
use super::positions::{
    Derivation, Losing, Misere, Playable, Sum, Table, each_in_box, position_at,
};
use super::rule::Rule;
use super::tabulator::{Computation, Tabulator};
use super::values::Values;
use crate::expression::{Condition, Fault, Scope};
use crate::ground::{Refusal, Work, parameter};
use crate::impartial::heaps::SHOWN;

/// The most positions in a table: a gigabyte of values.
pub const MAX_CELLS: u64 = 250_000_000;
/// A search keeps up to this many of the smallest positions in a table, and the rest in a map.
const CELLS_OF_A_SEARCH: u128 = 1 << 24;

/// A game, as its rule gives it.
pub enum Subject {
    Named(Rule),
    Written(Game),
}

/// Gives a position's value; or, where only the outcome is wanted, 0 for a loss and 1 for a win.
pub type Valuer<'a> = Box<dyn FnMut(&[i64]) -> Result<u32, Refusal> + 'a>;

/// How much a search may spend, and who watches it.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub seconds: u64,
    /// A shorter time, for a search that nobody wants to wait for.
    pub milliseconds: Option<u64>,
    pub work: &'a Work,
}

impl Allowance<'_> {
    pub fn effort(self) -> Effort {
        let effort = Effort::new(self.seconds, self.work);
        match self.milliseconds {
            Some(milliseconds) => effort.hurried(milliseconds),
            None => effort,
        }
    }

    pub fn hurried(self, milliseconds: u64) -> Self {
        Allowance {
            milliseconds: Some(milliseconds),
            ..self
        }
    }
}

/// The sides of a box that is no larger than a search's table, and as near these as can be.
pub fn fitted(mut sides: Vec<i64>) -> Vec<i64> {
    let cells = |sides: &[i64]| {
        sides
            .iter()
            .fold(1_u128, |cells, &side| cells.saturating_mul(side as u128))
    };
    while cells(&sides) > CELLS_OF_A_SEARCH {
        if let Some(longest) = sides.iter_mut().max() {
            *longest -= (*longest / 8).max(1);
        }
    }
    sides
}

/// A box for the positions that these may reach. Stones may pass from one number to another.
fn box_around(positions: &[Vec<i64>], width: usize) -> Vec<i64> {
    let total = |position: &Vec<i64>| {
        position
            .iter()
            .fold(1_i64, |total, &it| total.saturating_add(it))
    };
    let roomy = vec![positions.iter().map(total).max().unwrap_or(1); width];
    if fitted(roomy.clone()) == roomy {
        return roomy;
    }
    let side = |at: usize| {
        positions
            .iter()
            .map(|it| it[at].saturating_add(1))
            .max()
            .unwrap_or(1)
    };
    fitted((0..width).map(side).collect())
}

/// Whether a position meets a condition, if there is one.
pub fn meets(position: &[i64], condition: Option<&Condition>) -> Result<bool, Refusal> {
    let holds = condition.map_or(Ok(true), |it| it.holds(&Scope::of(position)));
    holds.map_err(|fault| {
        language::at_position(Effort::refusal(fault), position).in_parameter("where")
    })
}

impl Subject {
    pub fn parse(rule: &str) -> Result<Subject, Refusal> {
        if language::is_in_the_language(rule) {
            Game::parse(rule).map(Subject::Written)
        } else {
            Rule::parse(rule).map(Subject::Named)
        }
    }

    /// The rule on one line.
    pub fn text(&self) -> String {
        match self {
            Subject::Named(rule) => rule.to_string(),
            Subject::Written(game) => game.text.clone(),
        }
    }

    /// What a position's numbers are called.
    pub fn names(&self) -> Vec<String> {
        match self {
            Subject::Named(_) => vec!["n".into()],
            Subject::Written(game) => game.names.clone(),
        }
    }

    pub fn width(&self) -> usize {
        self.names().len()
    }

    /// The largest number that the rule mentions. Its game may change anywhere up to there.
    pub fn largest_constant(&self) -> u64 {
        match self {
            Subject::Named(Rule::Take(ranges)) => ranges.last().map_or(0, |&(_, most)| most),
            Subject::Named(Rule::Octal(digits)) => digits.len() as u64,
            Subject::Named(_) => 0,
            Subject::Written(game) => game.largest_constant,
        }
    }

    pub fn playable(&self, allowance: Allowance) -> Box<dyn Playable + '_> {
        match self {
            Subject::Named(rule) => Box::new(rule),
            Subject::Written(game) => Box::new(Mover::new(game, allowance.effort())),
        }
    }

    /// A valuer that is quickest for positions whose numbers are below the `sides`.
    pub fn valuer(
        &self,
        aim: Aim,
        sides: Vec<i64>,
        allowance: Allowance,
    ) -> Result<Valuer<'_>, Refusal> {
        let has_sums = !matches!(self, Subject::Written(game) if !game.has_sums);
        match self {
            _ if aim == Aim::MisereOutcomes && has_sums => {
                let mut search = Misere::new(self.playable(allowance), allowance.effort());
                Ok(Box::new(move |position| {
                    search.is_won(position).map(u32::from)
                }))
            }
            Subject::Written(game) => {
                let aim = if has_sums { Aim::Values } else { aim };
                let mut solver = Solver::new(game, aim, Memo::new(sides), allowance.effort());
                Ok(Box::new(move |position| solver.value(position)))
            }
            Subject::Named(rule) => {
                let mut tabulator =
                    Tabulator::new(rule.clone(), Kernel::fastest(), Values::default());
                let seconds = allowance
                    .milliseconds
                    .map_or(allowance.seconds, |it| it.div_ceil(1000));
                let mut computation = Computation {
                    work: allowance.work,
                    budget: Some(seconds),
                    watcher: &mut |_| Ok(()),
                };
                tabulator.reach(sides[0] as u64 - 1, &mut computation)?;
                let sequence = tabulator.sequence;
                Ok(Box::new(move |position| match position[0] as u64 {
                    heap if sequence.knows(heap) => Ok(sequence.value(heap) as u32),
                    _ => Err(language::at_position(
                        Effort::refusal(Fault::OverBudget),
                        position,
                    )),
                }))
            }
        }
    }

    /// The sides of the table of all positions up to `last`.
    fn sides(&self, last: u64) -> Result<Vec<i64>, Refusal> {
        let width = self.width() as u32;
        let fits = |last: u64| {
            (last + 1)
                .checked_pow(width)
                .is_some_and(|it| it <= MAX_CELLS)
        };
        if fits(last) {
            return Ok(vec![last as i64 + 1; width as usize]);
        }
        let mut most = (MAX_CELLS as f64).powf(1.0 / f64::from(width)) as u64;
        while !fits(most) {
            most -= 1;
        }
        Err(Refusal::past_limit(text!(
            "a table holds {MAX_CELLS} positions at most, so this rule takes {upto} {most} or less",
            "в таблице не больше {MAX_CELLS} позиций, поэтому для этого правила {upto} не больше {most}",
            upto = parameter("upto")
        )))
    }

    /// The values of all positions up to `last`.
    pub fn table(&self, last: u64, allowance: Allowance) -> Result<Table, Refusal> {
        let sides = self.sides(last)?;
        let mut table = Table {
            names: self.names(),
            last,
            values: Vec::new(),
            is_bfile: false,
            derivations: Vec::new(),
        };
        let Subject::Written(game) = self else {
            let mut value = self.valuer(Aim::Values, sides, allowance)?;
            table.values = (0..=last as i64)
                .map(|heap| value(&[heap]))
                .collect::<Result<_, _>>()?;
            return Ok(table);
        };
        let cells = sides.iter().product::<i64>() as usize;
        let mut solver = Solver::new(
            game,
            Aim::Values,
            Memo::new(sides.clone()),
            allowance.effort(),
        );
        solver.mover.effort.progress[1] = cells as u64;
        each_in_box(&sides, |position| solver.value(position).map(drop))?;
        let mut mover = Mover::new(game, allowance.effort());
        // The first positions of a table of several numbers lie on its edge, and say little.
        let shown_side = if game.width() == 1 { last } else { last.min(3) };
        for place in 0..SHOWN.min(cells) {
            let position = position_at(place, game.width(), shown_side);
            table
                .derivations
                .push(Derivation::of(&mut mover, &position, &|it| {
                    solver.known(it).into()
                })?);
        }
        table.values = solver.into_memo().into_values();
        Ok(table)
    }

    /// The lost positions up to `last` that meet the condition.
    pub fn losing(
        &self,
        last: u64,
        condition: Option<&Condition>,
        is_misere: bool,
        allowance: Allowance,
    ) -> Result<Losing, Refusal> {
        let sides = self.sides(last)?;
        let aim = if is_misere {
            Aim::MisereOutcomes
        } else {
            Aim::Outcomes
        };
        let mut value = self.valuer(aim, sides.clone(), allowance)?;
        let mut places = Vec::new();
        let mut place = 0;
        each_in_box(&sides, |position| {
            if meets(position, condition)? && value(position)? == 0 {
                places.push(place);
            }
            place += 1;
            Ok(())
        })?;
        Ok(Losing {
            names: self.names(),
            last,
            places,
            is_misere,
        })
    }

    /// Who wins a sum in which the last move loses.
    pub fn misere_sum(
        &self,
        positions: &[Vec<i64>],
        limit: usize,
        allowance: Allowance,
    ) -> Result<Sum, Refusal> {
        let game = &mut *self.playable(allowance);
        if positions.len() > 1 {
            let mut search = Misere::new(self.playable(allowance), allowance.effort());
            return Sum::in_misere_play(game, positions, limit, |sum| search.is_won(sum));
        }
        let mut value = self.valuer(
            Aim::MisereOutcomes,
            box_around(positions, self.width()),
            allowance,
        )?;
        Sum::in_misere_play(game, positions, limit, |sum| {
            Ok(sum.is_empty() || value(sum)? != 0)
        })
    }
}

/// Who wins a sum in normal play. `spare` is what earlier sums of this game have worked out, and
/// gets what this one does.
pub fn sum(
    game: &Game,
    positions: &[Vec<i64>],
    limit: usize,
    spare: &mut Option<Memo>,
    allowance: Allowance,
) -> Result<Sum, Refusal> {
    let sides = box_around(positions, game.width());
    let memo = match spare.take() {
        Some(memo) if memo.table.len() as i64 >= sides.iter().product::<i64>() * 3 / 4 => memo,
        // A batch that outgrows one box is likely to outgrow the next.
        Some(_) => Memo::new(fitted(sides.iter().map(|side| side + side / 2).collect())),
        None => Memo::new(sides),
    };
    let mut solver = Solver::new(game, Aim::Values, memo, allowance.effort());
    for position in positions {
        solver.value(position)?;
    }
    let sum = Sum::by_values(
        &mut Mover::new(game, allowance.effort()),
        positions,
        limit,
        &|it| solver.known(it).into(),
    );
    *spare = Some(solver.into_memo());
    sum
}
