//! What narrows the moves: conditions on some of them, and ceilings on all.

use super::amounts::{ANY_VERB, Effect, Place, Verb, object, place, verb};
use super::size::{Size, size};
use super::{Cursor, Fact};
use crate::stones::rules::Target;
use crate::stones::statement::tokens::{ITEM, NUMBER};

/// The moves that a limit is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    All,
    /// «Такой ход»: the one that was named last.
    Last,
    /// «Ход б)».
    Marked(i64),
    /// Those with these effects; or, if none is given, all that this verb could name.
    Named(Verb, Vec<Effect>),
}

/// A restriction on moves that is stated apart from their list.
#[derive(Clone, Debug, PartialEq)]
pub enum Limit {
    OnlyIf(Which, Size),
    OnlyIfUnequal(Which),
    /// Equal heaps both count as the smaller or the larger.
    EitherOnATie(Which),
    /// No move changes any heap but this one.
    Confined(Target),
}

/// What the rules of every game already say.
const TRUISMS: [&str; 7] = [
    "1? move player? can change (count stone)? only 1 heap",
    "(take|add) can only whole count stone | count stone heap? surely? must? whole count?",
    "(forbidden|player? not can) take heap? more stone than (heap|table)?",
    "take heap? more stone than (heap|table)? forbidden",
    "(move (can|possible)|can move|take stone? can) only? then? (if|when) heap enough (count? \
     stone) take? (and+ result move change count stone)?",
    "count stone (heap|heaps)? not (can|must) become? (less 0|negative)",
    "(player? (not can|forbidden) skip move | skip move forbidden | move surely)",
];

pub fn truism(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let stuck = "(player who?|who) not can move lose | lose (player who?|who) not can move | if \
                 player not can move lose";
    if cursor.eat(stuck) {
        return Some(vec![Fact::StuckLoses]);
    }
    TRUISMS
        .iter()
        .any(|pattern| cursor.eat(pattern))
        .then(Vec::new)
}

/// The moves that are spoken of: one choice, or two if the words could mean either.
fn which(cursor: &mut Cursor) -> Option<Vec<Which>> {
    let is_aside = cursor.is_in_an_aside();
    if let Some(marked) = cursor.take("move (item|numero? #)") {
        let mark = marked
            .value(ITEM)
            .or(marked.value(NUMBER))
            .filter(|&mark| mark > 0)?;
        return Some(vec![Which::Marked(mark)]);
    }
    if let Some(phrase) = cursor
        .take("such? move heap?")
        .filter(|_| !cursor.sees(ANY_VERB))
    {
        // «Такой ход, после которого» is defined by what follows.
        let is_pointing = phrase.has("such") && !cursor.sees("after|result");
        return Some(match (is_pointing, is_aside) {
            (true, true) => vec![Which::Last],
            (false, false) => vec![Which::All],
            _ => vec![Which::Last, Which::All],
        });
    }
    let verb = verb(cursor)?;
    let (place, effects) = object(cursor, verb)?;
    place
        .is_none_or(|place| place == Place::One(Target::Any))
        .then(|| vec![Which::Named(verb, effects)])
}

/// Some moves, and whether they are allowed or forbidden.
fn permission(cursor: &mut Cursor) -> Option<(Vec<Which>, bool)> {
    let modal = |cursor: &mut Cursor| {
        cursor.choose(&[
            ("thus? player? (forbidden|not (can|possible))", false),
            ("thus? player? (can|possible)", true),
        ])
    };
    match modal(cursor) {
        Some(is_allowed) => Some((which(cursor)?, is_allowed)),
        None => Some((which(cursor)?, modal(cursor)?)),
    }
}

/// Some moves, and what must hold for them to be made.
pub fn barring(cursor: &mut Cursor) -> Option<(Vec<Which>, Size)> {
    if cursor.eat("if|when") || cursor.sees("even|odd|not? multiple") {
        let size = size(cursor).filter(Size::is_a_condition)?;
        let (scopes, false) = permission(cursor)? else {
            return None;
        };
        return Some((scopes, size.negated()));
    }
    // «Ходы, после которых камней больше 40, запрещены».
    if !cursor.is_in_an_aside() && cursor.eat("such? move (after|result)") {
        let size = size(cursor)?;
        cursor.take("forbidden|not (can|possible)")?;
        return Some((
            vec![Which::All],
            Size {
                is_future: true,
                ..size
            }
            .negated(),
        ));
    }
    let (scopes, is_allowed) = permission(cursor)?;
    let link = cursor.take("only? then? (if|when) | only? after | only? result | only?")?;
    let size =
        size(cursor).filter(|size| size.is_a_condition() || link.has("if|when|after|result"))?;
    // «Можно удвоить чётную кучу» gives a move, and «удвоить можно только чётную» narrows one.
    if is_allowed && link.is_empty() {
        return None;
    }
    let size = Size {
        is_future: size.is_future || link.has("after|result"),
        ..size
    };
    Some((scopes, if is_allowed { size } else { size.negated() }))
}

pub fn condition(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let (scopes, size) = barring(cursor)?;
    Some(vec![for_either(scopes, |which| {
        Limit::OnlyIf(which, size.clone())
    })])
}

fn for_either(scopes: Vec<Which>, limit: impl Fn(Which) -> Limit) -> Fact {
    let facts: Vec<_> = scopes
        .into_iter()
        .map(|which| Fact::Limit(limit(which)))
        .collect();
    match <[Fact; 2]>::try_from(facts) {
        Ok(both) => Fact::Either(Box::new(both)),
        Err(mut one) => one.remove(0),
    }
}

/// What must hold after every move, or a heap that no move may touch.
pub fn ceiling(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let untouched = cursor.attempt(|cursor| {
        let is_forbidden = cursor
            .take("forbidden? change count? stone?")?
            .has("forbidden");
        place(cursor).filter(|_| is_forbidden || cursor.eat("forbidden|not can"))
    });
    let confined = |target| Some(vec![Fact::Limit(Limit::Confined(target))]);
    match untouched {
        Some(Place::One(Target::Larger)) => return confined(Target::Smaller),
        Some(Place::One(Target::Smaller)) => return confined(Target::Larger),
        Some(_) => return None,
        None => {}
    }
    let is_aside = cursor.is_in_an_aside();
    let lead = cursor.take("(after (each|any|such)? move)?")?;
    let before = *cursor;
    let size = Size {
        is_future: true,
        ..size(cursor)?
    };
    let is_a_duty = before.up_to(*cursor).has("must|not can");
    let scopes = match () {
        () if lead.has("such") || is_aside && !lead.has("each|any") => {
            vec![Which::Last, Which::All]
        }
        () => vec![Which::All],
    };
    is_a_duty.then(|| {
        vec![for_either(scopes, |which| {
            Limit::OnlyIf(which, size.clone())
        })]
    })
}

pub fn on_ties(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.take("if (heap|heaps|both|count|stone)* equal (count stone)?")?;
    let mut facts = Vec::new();
    while let Some((scopes, is_allowed)) = cursor.attempt(|cursor| {
        cursor.eat("and|but|item");
        permission(cursor)
    }) {
        cursor.eat("any heap? | thus");
        facts.push(for_either(
            scopes,
            if is_allowed {
                Limit::EitherOnATie
            } else {
                Limit::OnlyIfUnequal
            },
        ));
    }
    (!facts.is_empty()).then_some(facts)
}
