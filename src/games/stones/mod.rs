//! An exam game with stones, to play. Its rules and their analysis are in `crate::stones`.

mod notation;
#[cfg(test)]
mod tests;
mod words;

use rand::seq::IndexedRandom;

use super::abilities::{Abilities, Opponent, Reviewer};
use super::effort::{Effort, MAX_LEVEL};
use super::review::{self, Appraisal, Prospect};
use super::{Game, Info, Random, Standing, Status, last};
use crate::ground::{Player, Refusal, Text, listed, parameter};
use crate::scene::{Board, Colour, Figure, Paper, Square};
use crate::stones::rules::{self, Fault, Fuel, Outcome, Step};
use crate::stones::{Params, Strategy, Task, step_in_brief};

/// The most moves that a position may have.
const MAX_MOVES: u64 = 5000;

/// The rules of one exam task.
pub struct Stones {
    task: Task,
}

#[derive(Clone)]
pub struct Position {
    at: rules::Position,
    mover: Player,
}

#[derive(Clone)]
pub struct Move {
    step: Step,
    /// The heaps that it leaves.
    name: String,
}

impl PartialEq for Move {
    fn eq(&self, other: &Move) -> bool {
        self.step.to == other.step.to
    }
}

/// The game that is played when no rules are given.
fn usual_task() -> Params {
    Params {
        heaps: vec!["7,31".into()],
        moves: vec!["+1,x2".into()],
        at_least: Some("77".into()),
        ..Params::default()
    }
}

/// Refuses a first position whose moves cannot be listed.
fn unplayable(fault: Fault) -> Refusal {
    let is_too_large = matches!(fault, Fault::OverBudget | Fault::Overflow);
    let reason = words::obstacle(fault);
    if is_too_large {
        Refusal::past_limit(reason)
    } else {
        reason.into()
    }
}

impl Stones {
    fn moves(&self, position: &Position) -> Result<Vec<Move>, Fault> {
        let rules = &self.task.rules;
        let steps = if rules.is_over(&position.at)? {
            Vec::new()
        } else {
            rules.moves(&position.at, &Fuel::new(MAX_MOVES))?
        };
        Ok(notation::named(rules, steps))
    }

    /// What the move that ended the game did for its player.
    fn ending(&self, position: &Position) -> Result<Outcome, Fault> {
        self.task.rules.outcome(&position.at)
    }

    /// The appraisal, with all the moves of a perfect player.
    fn appraise(
        &self,
        position: &Position,
        effort: &Effort,
    ) -> Result<(Appraisal<Move>, Vec<Move>), Refusal> {
        let over = |prospect| {
            let appraisal = Appraisal {
                prospect,
                best: None,
                moves_to_win: Some(0),
            };
            Ok((appraisal, Vec::new()))
        };
        let strategy = match self.ending(position)? {
            Outcome::Wins => return over(Prospect::Loss),
            Outcome::Loses => return over(Prospect::Win),
            Outcome::GoesOn => Strategy::solve(
                &self.task.rules,
                position.at,
                self.task.budget,
                &effort.work,
            )?,
        };
        let (prospect, steps) = match strategy.length {
            None => (Prospect::Draw, strategy.drawing()?),
            Some(plies) if plies % 2 == 1 => (Prospect::Win, strategy.best()?),
            Some(_) => (Prospect::Loss, strategy.stubborn()?),
        };
        let mut moves = self.moves(position)?;
        moves.retain(|made| steps.iter().any(|step| step.to == made.step.to));
        let appraisal = Appraisal {
            prospect,
            best: moves.first().cloned(),
            moves_to_win: strategy.length.map(|plies| plies.div_ceil(2)),
        };
        Ok((appraisal, moves))
    }
}

impl Game for Stones {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Stones> = Abilities::NONE.opponent().reviewer();

    type Params = Params;
    type Position = Position;
    type Move = Move;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Stones, Position), Refusal> {
        let task = if params.has_task() {
            params.task()?
        } else {
            Params {
                budget: params.budget,
                ..usual_task()
            }
            .task()?
        };
        let position = match position {
            Some(text) => notation::read_position(&task.rules, text)?,
            None if task.unknowns() == 0 => Position {
                at: task.position()?,
                mover: Player::First,
            },
            None => {
                return Err(text!(
                    "{play} needs numbers in {heaps}, such as {heaps} 7,31",
                    "для {play} в {heaps} нужны числа, например {heaps} 7,31",
                    play = parameter("play"),
                    heaps = parameter("heaps")
                )
                .into());
            }
        };
        let game = Stones { task };
        game.moves(&position).map_err(unplayable)?;
        Ok((game, position))
    }

    fn write_position(&self, position: &Position) -> String {
        notation::write_position(&self.task.rules, position)
    }

    fn standing(&self, line: &[Position]) -> Standing {
        let position = last(line);
        let mover = position.mover;
        let heaps = self.task.shown(&position.at);
        let reached = text!(
            "The game ends at {heaps}",
            "Игра завершается в позиции {heaps}"
        );
        let state = self
            .moves(position)
            .and_then(|moves| Ok((self.ending(position)?, moves.is_empty())));
        match state {
            Err(fault) => Status::Draw.says(text!(
                "The game stops: {why}.",
                "Игра остановлена: {why}.",
                why = words::obstacle(fault)
            )),
            Ok((Outcome::Wins, _)) => Self::INFO.won(mover.other(), reached),
            Ok((Outcome::Loses, _)) => Self::INFO.won(mover, reached),
            Ok((_, true)) => {
                Self::INFO.won(mover.other(), text!("No move is left", "Ходов не осталось"))
            }
            Ok(_) => Self::INFO.to_move(mover),
        }
    }

    fn legal(&self, position: &Position) -> Vec<Move> {
        self.moves(position).unwrap_or_default()
    }

    fn after(&self, position: &Position, made: &Move) -> Position {
        Position {
            at: made.step.to,
            mover: position.mover.other(),
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        notation::read_move(&self.task, position, self.legal(position), text)
    }

    fn write_move(&self, made: &Move) -> String {
        made.name.clone()
    }

    fn squares(&self, position: &Position, made: &Move) -> Vec<Square> {
        let rank = self
            .legal(position)
            .iter()
            .rev()
            .position(|other| other == made);
        rank.map(|rank| Square::new(0, rank)).into_iter().collect()
    }

    fn squares_of_all(&self, position: &Position) -> Vec<(Move, Vec<Square>)> {
        (0..)
            .zip(self.legal(position).into_iter().rev())
            .map(|(rank, made)| (made, vec![Square::new(0, rank)]))
            .collect()
    }

    fn objection(&self, _: &Position, _: &[Square]) -> Text {
        text!(
            "this is a heap; the moves are listed under the heaps",
            "это куча; ходы перечислены под кучами"
        )
    }

    /// A list of the heaps, an empty row, and the moves.
    fn board(&self, position: &Position) -> Board {
        let sizes = self.task.rules.sizes(&position.at);
        let moves = self.legal(position);
        let largest = sizes
            .iter()
            .map(|size| size.unsigned_abs())
            .fold(1, u64::max) as f32;
        let heap = |(size, colour): (&i64, Colour)| Figure::Bar {
            colour,
            label: size.to_string(),
            share: 0.1 + 0.9 * size.unsigned_abs() as f32 / largest,
        };
        let heaps = sizes
            .iter()
            .zip([Colour::SKY, Colour::ORANGE, Colour::GREEN, Colour::VIOLET])
            .map(heap);
        let label = |made: &Move| {
            if made.step.entry.is_some() {
                step_in_brief(&self.task, &position.at, &made.step)
                    .en()
                    .to_owned()
            } else {
                made.name.clone()
            }
        };
        let rows: Vec<_> = heaps
            .chain([Figure::Empty])
            .chain(moves.iter().map(|made| Figure::Label(label(made))))
            .collect();
        let mut board = Board::unnamed(1, rows.len(), Paper::List);
        for (rank, figure) in (0..).zip(rows.into_iter().rev()) {
            board.put(Square::new(0, rank), figure);
        }
        board
    }

    fn trace(&self, _: &Position, _: &Move) -> Vec<Square> {
        Vec::new()
    }

    fn notes(&self, _: &Position) -> Vec<Text> {
        let rules = &self.task.rules;
        let moves = listed(&rules.entries, ", ", 6);
        let end = &rules.end;
        let mut notes = vec![
            text!("Moves: {moves}", "Ходы: {moves}"),
            text!("The end: {end}", "Конец: {end}"),
        ];
        match &rules.loses_if {
            Some(rules::Condition::Const(true)) => {
                notes.push(text!("Whoever ends it loses", "Закончивший проигрывает"));
            }
            Some(condition) => notes.push(text!("Lost if: {condition}", "Проигрыш: {condition}")),
            None => {}
        }
        notes
    }

    fn own_rules(&self) -> Option<Text> {
        Some(self.task.rules.in_words())
    }
}

impl Opponent for Stones {
    const USUAL_LEVEL: u8 = MAX_LEVEL;

    fn choose(&self, line: &[Position], effort: &Effort) -> Result<Move, Refusal> {
        let mut random = effort.random_after(line.len());
        let moves = if effort.is_attentive(&mut random) {
            self.appraise(last(line), effort)?.1
        } else {
            self.legal(last(line))
        };
        Ok(moves
            .choose(&mut random)
            .expect("a game that goes on has a move")
            .clone())
    }
}

impl Reviewer for Stones {
    fn review(&self, line: &[Position], moves: &[Move], effort: &Effort) -> Result<Text, Refusal> {
        review::mistakes(self, line, moves, |position| {
            self.appraise(position, effort)
                .map(|(appraisal, _)| appraisal)
        })
    }
}
