//! What narrows the moves: conditions, ceilings, bans on repeats; and the pass, which widens them.

use super::moves::{Effect, Place, Verb, object, place, verb};
use super::size::{Size, size};
use super::{Cursor, Fact};
use crate::stones::rules::{Repeat, Target};

/// The moves that a limit is about: all of them, unless it names some.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Which {
    pub verb: Option<Verb>,
    pub effects: Vec<Effect>,
}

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
const TRUISMS: [&str; 4] = [
    "(forbidden|player? not can) take heap? more stone than heap",
    "take heap? more stone than heap forbidden",
    "(move can|can move|take stone? can) only? if heap enough (count? stone) take? (and+ result move change count stone)?",
    "count stone heap not can become less 0",
];

pub fn truism(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("(player who?|who) not can move lose | lose (player who?|who) not can move") {
        return Some(vec![Fact::StuckLoses]);
    }
    TRUISMS.iter().any(|pattern| cursor.eat(pattern)).then(Vec::new)
}

fn which(cursor: &mut Cursor) -> Option<Which> {
    if cursor.eat("move") && !cursor.sees("add|take|increase|decrease|multiply|divide") {
        return Some(Which::default());
    }
    let verb = verb(cursor)?;
    let (place, effects) = object(cursor, verb)?;
    place.is_none_or(|place| place == Place::One(Target::Any)).then_some(Which { verb: Some(verb), effects })
}

/// Some moves, and whether they are allowed or forbidden.
fn permission(cursor: &mut Cursor) -> Option<(Which, bool)> {
    let modal = |cursor: &mut Cursor| {
        cursor.choose(&[("player? (forbidden|not can)", false), ("player? (can|possible)", true)])
    };
    match modal(cursor) {
        Some(is_allowed) => Some((which(cursor)?, is_allowed)),
        None => Some((which(cursor)?, modal(cursor)?)),
    }
}

pub fn condition(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let limit = if cursor.eat("if") {
        let size = size(cursor)?;
        let (which, false) = permission(cursor)? else { return None };
        Limit::OnlyIf(which, size.negated())
    } else {
        let (which, is_allowed) = permission(cursor)?;
        let link = cursor.take("only? then? (if|when) | only? after | only? result")?;
        let size = size(cursor)?;
        let size = Size { is_future: size.is_future || link.has("after|result"), ..size };
        Limit::OnlyIf(which, if is_allowed { size } else { size.negated() })
    };
    Some(vec![Fact::Limit(limit)])
}

/// What must hold after every move, or a heap that no move may touch.
pub fn ceiling(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let untouched = cursor.attempt(|cursor| {
        let is_forbidden = cursor.take("forbidden? change count? stone?")?.has("forbidden");
        place(cursor).filter(|_| is_forbidden || cursor.eat("forbidden|not can"))
    });
    let limit = match untouched {
        Some(Place::One(Target::Larger)) => Limit::Confined(Target::Smaller),
        Some(Place::One(Target::Smaller)) => Limit::Confined(Target::Larger),
        Some(_) => return None,
        None => {
            cursor.eat("after (each|any)? move");
            let before = *cursor;
            let size = size(cursor)?;
            let is_a_duty = Cursor(&before.0[..before.0.len() - cursor.0.len()]).has("must|not can");
            is_a_duty.then_some(Limit::OnlyIf(Which::default(), Size { is_future: true, ..size }))?
        }
    };
    Some(vec![Fact::Limit(limit)])
}

pub fn on_ties(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.take("if (heap|heaps|both|count|stone)* equal (count stone)?")?;
    let mut facts = Vec::new();
    while let Some((which, is_allowed)) = cursor.attempt(|cursor| {
        cursor.eat("and|but|item");
        permission(cursor)
    }) {
        cursor.eat("any heap?");
        facts.push(Fact::Limit(if is_allowed {
            Limit::EitherOnATie(which)
        } else {
            Limit::OnlyIfUnequal(which)
        }));
    }
    (!facts.is_empty()).then_some(facts)
}

pub fn repeats(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    const BANS: [(&str, Repeat); 4] = [
        (
            "(forbidden|player? not can) repeat (move last (opponent|(2nd|other) player) | last move opponent | move opponent last)",
            Repeat::Opponent,
        ),
        ("(forbidden|player? not can) repeat (move own last | own last move)", Repeat::Own),
        ("repeat own last move forbidden", Repeat::Own),
        ("repeat last? move last? opponent forbidden", Repeat::Opponent),
    ];
    if let Some(repeat) = cursor.choose(&BANS) {
        return Some(vec![Fact::NoRepeat(repeat)]);
    }
    if cursor.eat("repeat (opponent move|move opponent) (and own older move)? can") {
        return Some(vec![Fact::MayRepeat(Repeat::Opponent)]);
    }
    let pass = "(all? game can only? 1 times | only? 1 times all? game ((1|any) player)? can) (pass|skip move) (move after (count|stone|heap)* not change)? (and queue move goes opponent)? \
                | pass can 1 times or? @ or @";
    cursor.take(pass).map(|_| vec![Fact::Pass])
}
