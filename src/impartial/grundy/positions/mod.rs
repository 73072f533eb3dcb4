//! Questions that any game can be asked, whether a rule, a name or a graph gives its moves: who
//! wins a sum, what the values are, and which positions are lost.

mod heat_map;
mod misere;
pub mod reading;
mod sum;
mod table;
mod words;

use std::fmt;

use serde::Serialize;

use super::language::{Mover, shown};
use super::rule::Rule;
use crate::ground::{Refusal, printable};
pub use misere::Misere;
pub use sum::{Derivation, Sum};
pub use table::{Losing, Table, each_in_box, position_at};

/// A position as the user writes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Position {
    Number(i64),
    Numbers(Vec<i64>),
    Name(String),
}

impl Position {
    pub fn of(numbers: &[i64]) -> Position {
        match numbers {
            [only] => Position::Number(*only),
            _ => Position::Numbers(numbers.to_vec()),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Position::Number(number) => number.fmt(f),
            Position::Numbers(numbers) => shown(numbers).fmt(f),
            Position::Name(name) => printable(name).fmt(f),
        }
    }
}

/// Takes the result of a move, which is the numbers of one position after another, and says
/// whether to go on to the next move.
pub type Taker<'a> = dyn FnMut(&[i64]) -> Result<bool, Refusal> + 'a;

/// A game whose moves can be listed.
pub trait Playable {
    /// How many numbers a position has.
    fn width(&self) -> usize {
        1
    }

    fn each_move(&mut self, position: &[i64], take: &mut Taker) -> Result<(), Refusal>;

    fn named(&self, position: &[i64]) -> Position {
        Position::of(position)
    }

    /// How many stones a move takes, if the game is one of heaps.
    fn stones_taken(&self, _position: &[i64], _result: &[i64]) -> Option<i64> {
        None
    }
}

impl Playable for Mover<'_> {
    fn width(&self) -> usize {
        self.game.width()
    }

    fn each_move(&mut self, position: &[i64], take: &mut Taker) -> Result<(), Refusal> {
        let mut taken = Ok(true);
        self.each(position, |result| {
            taken = take(result);
            taken == Ok(true)
        })?;
        taken.map(drop)
    }
}

impl Playable for &Rule {
    fn each_move(&mut self, position: &[i64], take: &mut Taker) -> Result<(), Refusal> {
        for found in self.moves(position[0] as u64) {
            let leaves = found.leaves.map(|heap| heap as i64);
            let empty = leaves.iter().filter(|&&heap| heap == 0).count();
            if !take(&leaves[empty..])? {
                break;
            }
        }
        Ok(())
    }

    fn stones_taken(&self, position: &[i64], result: &[i64]) -> Option<i64> {
        Some(position[0] - result.iter().sum::<i64>())
    }
}
