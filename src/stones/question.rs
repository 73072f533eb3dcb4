//! Classes of starts, and the questions that are asked about them.

use std::fmt::{Display, Formatter};

use super::rules::{Fault, Op};

pub const MAX_MOVES: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// With best play the game lasts this many moves of both players: 3 is W2, and 4 is L2.
    Lasts(u32),
    Won,
    Lost,
    Blunder,
}

/// The classes that the exam asks about.
pub const USUAL: [Class; 5] =
    [Class::Lasts(1), Class::Lasts(2), Class::Lasts(3), Class::Lasts(4), Class::Blunder];
pub const USUAL_PLIES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    All,
    Least(usize),
    Greatest(usize),
    Extremes,
    Count,
    Sum,
    Product,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    /// A start must be in them all.
    pub classes: Vec<Class>,
    pub pick: Pick,
}

impl Pick {
    /// The answer, from the members in ascending order.
    pub fn from(self, members: &[i64]) -> Result<Vec<i64>, Fault> {
        let total = |op: Op, start| members.iter().try_fold(start, |total, &member| op.apply(total, member));
        Ok(match (self, members) {
            (Pick::Count, _) => vec![members.len() as i64],
            (Pick::All, _) | (_, []) => members.to_vec(),
            (Pick::Least(count), _) => members[..count.min(members.len())].to_vec(),
            (Pick::Greatest(count), _) => members[members.len().saturating_sub(count)..].to_vec(),
            (Pick::Extremes, _) => vec![members[0], members[members.len() - 1]],
            (Pick::Sum, _) => vec![total(Op::Add, 0)?],
            (Pick::Product, _) => vec![total(Op::Multiply, 1)?],
        })
    }
}

impl Display for Class {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        match self {
            Class::Lasts(plies) => {
                write!(f, "{}{}", if plies % 2 == 1 { 'W' } else { 'L' }, plies.div_ceil(2))
            }
            Class::Won => f.write_str("W"),
            Class::Lost => f.write_str("L"),
            Class::Blunder => f.write_str("blunder"),
        }
    }
}

impl Display for Ask {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        write!(f, "{}:", self.classes.iter().map(Class::to_string).collect::<Vec<_>>().join("&"))?;
        match self.pick {
            Pick::All => f.write_str("all"),
            Pick::Least(1) => f.write_str("min"),
            Pick::Greatest(1) => f.write_str("max"),
            Pick::Least(count) => write!(f, "min{count}"),
            Pick::Greatest(count) => write!(f, "max{count}"),
            Pick::Extremes => f.write_str("minmax"),
            Pick::Count => f.write_str("count"),
            Pick::Sum => f.write_str("sum"),
            Pick::Product => f.write_str("product"),
        }
    }
}
