//! When the game ends, and who has won then.

use super::size::{Size, Subject, Test, size};
use super::{Cursor, Fact};
use crate::stones::rules::Relation;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub case: Case,
    pub last_mover_wins: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Case {
    Always,
    If(Size),
    Otherwise,
}

pub fn end(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.take("game end then? (when|if|after move)")?;
    Some(vec![Fact::End(size(cursor)?)])
}

pub fn verdict(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("and opponent move") {
        return Some(vec![Fact::OvershootIsAMove]);
    }
    let case = match cursor.take("otherwise | if and?") {
        None => Case::Always,
        Some(opening) if opening.has("otherwise") => Case::Otherwise,
        Some(_) => Case::If(size(cursor)?),
    };
    let outcome = |cursor: &mut Cursor| cursor.take("become? (win|lose) become?").map(|it| it.has("win"));
    let is_bare_opponent = cursor.has("opponent|other player") && !cursor.has("opponent player last move");
    let (wins, (is_last_mover, end)) = match outcome(cursor) {
        Some(wins) => (wins, person(cursor)?),
        None => {
            let person = person(cursor)?;
            (outcome(cursor)?, person)
        }
    };
    // With no case, «противник» would have nobody to be opposed to; with one, a second size is a second case.
    if case == Case::Always && !is_last_mover && is_bare_opponent || case != Case::Always && end.is_some() {
        return None;
    }
    let verdict = Fact::Verdict(Verdict { case, last_mover_wins: wins == is_last_mover });
    Some(end.map(Fact::End).into_iter().chain([verdict]).collect())
}

/// Whether the person is the one who moved last, and the end of the game if that is how they are named.
fn person(cursor: &mut Cursor) -> Option<(bool, Option<Size>)> {
    if cursor.eat("opponent (player last move)? | other player") {
        return Some((false, None));
    }
    cursor.take("player who? | who").or_else(|| cursor.sees("after move").then_some(*cursor))?;
    let moved_last = cursor.eat("last move | move last");
    if cursor.eat("take heap? last stone heap?") {
        return Some((true, Some(Size::of(Subject::Total, Test::Compare(Relation::Equal, 0)))));
    }
    if cursor.eat("1st? equalise (count|stone|2|heap|heaps)*") {
        return Some((true, Some(Size::of(Subject::Gap, Test::Compare(Relation::Equal, 0)))));
    }
    let end = cursor.attempt(|cursor| {
        cursor.take("(player|who)? (1st? get 1st? | after move | result)")?;
        size(cursor)
    });
    (moved_last || end.is_some()).then_some((true, end))
}
