//! Stage 4: reads a sentence as a row of clauses, each of which gives facts. Every token must be used.

pub mod claims;
pub mod ending;
mod frame;
pub mod limits;
pub mod moves;
mod plane;
pub mod request;
pub mod size;
pub mod start;

use super::pattern::Cursor;
use crate::stones::rules::{Number, Repeat};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The players are introduced, so a task begins.
    Opening,
    Label(i64),
    /// «Для игры, описанной в задании 19».
    SameGame,
    /// A worked solution follows.
    Solution,
    Heaps(usize),
    MayBeZero,
    OnAPlane,
    Starter(usize),
    Moves(Vec<moves::Move>),
    /// Moves in a sentence of their own.
    MoreMoves(Vec<moves::Move>),
    Rounding(moves::Rounding),
    Limit(limits::Limit),
    NoRepeat(Repeat),
    /// The moves of this player may be repeated.
    MayRepeat(Repeat),
    Pass,
    /// A player with no move loses.
    StuckLoses,
    End(size::Size),
    Verdict(ending::Verdict),
    /// Ending the game and losing it counts as the opponent's move.
    OvershootIsAMove,
    Start(Vec<Number>),
    Bound(start::Bound),
    /// What no start is, which must be the game's end.
    Excluded(size::Size),
    /// «Известно, что»: what follows belongs to a question.
    Known,
    Part(claims::Part),
    Claims(claims::Claims),
    Request(request::Request),
    Refinement(request::Refinement),
}

type Clause = fn(&mut Cursor) -> Option<Vec<Fact>>;

const CLAUSES: [Clause; 19] = [
    frame::label,
    frame::setting,
    frame::boilerplate,
    moves::list,
    moves::addition,
    moves::towards,
    plane::clause,
    |cursor| Some(vec![Fact::Rounding(moves::rounding(cursor)?)]),
    limits::condition,
    limits::ceiling,
    limits::on_ties,
    limits::repeats,
    limits::truism,
    ending::end,
    ending::verdict,
    start::heaps,
    start::bound,
    request::clause,
    claims::part,
];

/// The facts of a sentence; or, if it cannot be read, the tokens from the place where reading stopped.
pub fn facts(mut cursor: Cursor) -> Result<Vec<Fact>, Cursor> {
    let mut facts = Vec::from_iter(cursor.attempt(frame::bare_label));
    while !cursor.is_empty() {
        let readings = CLAUSES.iter().rev().filter_map(|clause| {
            let mut rest = cursor;
            Some((clause(&mut rest)?, rest)).filter(|_| rest.0.len() < cursor.0.len())
        });
        let (found, rest) = readings.max_by_key(|(_, rest)| std::cmp::Reverse(rest.0.len())).ok_or(cursor)?;
        facts.extend(found);
        cursor = rest;
    }
    claims::gathered(facts).ok_or(cursor)
}
