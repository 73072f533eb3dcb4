//! Classes of starts, and the questions that are asked about them.

use std::fmt::{Display, Formatter};

use super::rules::{Fault, Op};
use crate::ground::Text;

pub const MAX_MOVES: u32 = 1_000_000_000;

/// A set of starts, by who wins from them and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// With best play the game lasts this many moves of both players: 3 is W2, and 4 is L2.
    Lasts(u32),
    Won,
    Lost,
    Blunder,
}

/// A set of starts, made of classes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Classes {
    One(Class),
    Not(Box<Classes>),
    All(Vec<Classes>),
    Any(Vec<Classes>),
}

/// The classes that the exam asks about.
pub const USUAL: [Class; 5] = [
    Class::Lasts(1),
    Class::Lasts(2),
    Class::Lasts(3),
    Class::Lasts(4),
    Class::Blunder,
];
pub const USUAL_PLIES: u32 = 4;

/// What a question wants of a class's members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    All,
    Least(usize),
    Greatest(usize),
    Extremes,
    Count,
    Sum,
    Product,
    /// The greatest less the least.
    Spread,
}

/// One question, such as `W2:min`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    pub classes: Classes,
    pub pick: Pick,
}

impl Classes {
    /// The starts that are in every part.
    pub fn all(mut parts: Vec<Classes>) -> Classes {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Classes::All(parts)
        }
    }

    /// The starts that are in at least one part.
    pub fn any(mut parts: Vec<Classes>) -> Classes {
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Classes::Any(parts)
        }
    }

    pub fn negated(self) -> Classes {
        Classes::Not(Box::new(self))
    }

    /// Every class that is named, in order.
    pub fn named(&self) -> Vec<Class> {
        match self {
            Classes::One(class) => vec![*class],
            Classes::Not(inner) => inner.named(),
            Classes::All(parts) | Classes::Any(parts) => {
                parts.iter().flat_map(Classes::named).collect()
            }
        }
    }

    /// Whether a start is in the set; `None` if that hangs on a class for which `is_in` has no
    /// answer.
    pub fn holds(&self, is_in: &impl Fn(Class) -> Option<bool>) -> Option<bool> {
        let (parts, decisive) = match self {
            Classes::One(class) => return is_in(*class),
            Classes::Not(inner) => return inner.holds(is_in).map(|holds| !holds),
            Classes::All(parts) => (parts, false),
            Classes::Any(parts) => (parts, true),
        };
        let mut verdict = Some(!decisive);
        for part in parts {
            match part.holds(is_in) {
                Some(holds) if holds == decisive => return Some(decisive),
                Some(_) => {}
                None => verdict = None,
            }
        }
        verdict
    }
}

impl Class {
    /// The class's name in a table. Russian pupils write П for the first player, Петя, and В for
    /// the second, Ваня.
    pub fn code(self) -> Text {
        let russian = match self {
            Class::Blunder => "ошибка".to_owned(),
            _ => self.to_string().replace('W', "П").replace('L', "В"),
        };
        Text::new(self.to_string(), russian)
    }

    /// The number of the exam's task that usually asks about this class.
    pub fn task_number(self) -> Option<u32> {
        match self {
            Class::Blunder | Class::Lasts(2) => Some(19),
            Class::Lasts(3) => Some(20),
            Class::Lasts(4) => Some(21),
            _ => None,
        }
    }

    /// Whether it takes a search to the end of the game to tell a member.
    pub fn is_of_any_depth(self) -> bool {
        matches!(self, Class::Won | Class::Lost)
    }
}

impl Pick {
    /// Whether the answer is a figure about all the members, and not some of them.
    pub fn is_a_total(self) -> bool {
        matches!(self, Pick::Count | Pick::Sum | Pick::Product | Pick::Spread)
    }

    /// The answer, from the members in ascending order.
    pub fn from(self, members: &[i64]) -> Result<Vec<i64>, Fault> {
        let total = |op: Op, start| {
            members
                .iter()
                .try_fold(start, |total, &member| op.apply(total, member))
        };
        Ok(match (self, members) {
            (Pick::Count, _) => vec![members.len() as i64],
            (Pick::All, _) | (_, []) => members.to_vec(),
            (Pick::Least(count), _) => members[..count.min(members.len())].to_vec(),
            (Pick::Greatest(count), _) => members[members.len().saturating_sub(count)..].to_vec(),
            (Pick::Extremes, _) => vec![members[0], members[members.len() - 1]],
            (Pick::Sum, _) => vec![total(Op::Add, 0)?],
            (Pick::Product, _) => vec![total(Op::Multiply, 1)?],
            (Pick::Spread, _) => vec![Op::Subtract.apply(members[members.len() - 1], members[0])?],
        })
    }
}

impl Display for Class {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        match self {
            Class::Lasts(plies) => {
                write!(
                    f,
                    "{}{}",
                    if plies % 2 == 1 { 'W' } else { 'L' },
                    plies.div_ceil(2)
                )
            }
            Class::Won => f.write_str("W"),
            Class::Lost => f.write_str("L"),
            Class::Blunder => f.write_str("blunder"),
        }
    }
}

impl Display for Classes {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        let bracketed = |part: &Classes| match part {
            Classes::All(_) | Classes::Any(_) => format!("({part})"),
            _ => part.to_string(),
        };
        let joined =
            |parts: &[Classes], link| parts.iter().map(bracketed).collect::<Vec<_>>().join(link);
        match self {
            Classes::One(class) => write!(f, "{class}"),
            Classes::Not(inner) => write!(f, "not {}", bracketed(inner)),
            Classes::All(parts) => f.write_str(&joined(parts, "&")),
            Classes::Any(parts) => f.write_str(&joined(parts, " or ")),
        }
    }
}

impl Display for Ask {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        write!(f, "{}:", self.classes)?;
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
            Pick::Spread => f.write_str("spread"),
        }
    }
}
