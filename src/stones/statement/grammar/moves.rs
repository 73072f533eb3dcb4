//! The list of moves, and the conditions that its items carry.

use super::amounts::{ANY_VERB, Effect, HEAP, Place, Verb, object, place, scaling, verb};
use super::limits::{Which, barring};
use super::rounding::rounding;
use super::size::{Size, size};
use super::{Cursor, Fact, odd_moves};
use crate::stones::rules::{Change, Kind, Number, Op, Target};
use crate::stones::statement::tokens::{ITEM, NUMBER};

/// How a sentence's moves stand to those that were named before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    /// «За один ход можно»: these are all.
    Whole,
    /// «Кроме того, можно»: these are more.
    More,
    /// «Можно»: all, if they come first, and otherwise more.
    Open,
}

/// A move as the text lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub place: Option<Place>,
    pub effect: Effect,
    pub conditions: Vec<Size>,
    /// The place of its item in the list. «Добавить 1 или 2» is one item with two moves.
    pub item: usize,
    /// The number or letter that the text gives its item, or 0.
    pub mark: i64,
}

impl Move {
    pub fn plain(effect: Effect) -> Move {
        Move {
            place: None,
            effect,
            conditions: Vec::new(),
            item: 0,
            mark: 0,
        }
    }
}

const LEAD: &str = "(apiece rule)? (game|by? each|any|(count stone heap?|heap) can|move count \
                    stone heap?|player|only? 1 move|move|can|queue|possible|must|also|\
                    let|turns and?)*";
/// «Одно из трёх действий».
const CHOICE: &str = "choose? (only|exactly)? (any|1|any 1)? (#? possible? variant? move)? | \
                      choose (any|1)+ (2|3)? heap (and|then)+";

/// The moves so far, and what the next item may take from the one before.
#[derive(Default)]
struct List {
    moves: Vec<Move>,
    items: usize,
    verb: Option<Verb>,
    /// The condition that stands before the last item.
    leading: Option<Size>,
    /// Whether that condition opens a sentence or a marked item, and so holds up to its end.
    reaches_on: bool,
}

pub fn list(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let before = *cursor;
    let lead = cursor.take(LEAD)?;
    let choice = if lead.has("move|can|player") && !cursor.sees("(1|any)+ (2|3)? heap") {
        cursor.take(CHOICE)?
    } else {
        Cursor(&[])
    };
    let mut list = List::default();
    list.item(cursor, true, lead.is_empty() && before.sees("if"))?;
    while cursor
        .attempt(|cursor| list.item(cursor, false, false))
        .is_some()
    {}
    let count = choice
        .values(NUMBER)
        .last()
        .filter(|&count| count > 1 && !choice.has("heap"));
    let last_mark = list
        .moves
        .iter()
        .map(|found| found.mark as usize)
        .max()
        .unwrap_or(0);
    let counts = [list.items, list.moves.len(), last_mark];
    let is_complete = count.is_none_or(|count| counts.contains(&(count as usize)));
    let whole = before.up_to(*cursor);
    let listing = match () {
        () if lead.has("also") || whole.sees("if") && whole.has("also") => Listing::More,
        () if lead.has("move|must|turns") || choice.has("move") => Listing::Whole,
        () if lead.has("can|queue") || whole.sees("if") && whole.has("can") => Listing::Open,
        () if whole.sees("if") => Listing::Whole,
        () => return None,
    };
    let is_narrowing = choice.has("only") && listing != Listing::Whole;
    (is_complete && !is_narrowing).then(|| vec![Fact::Moves(listing, list.moves)])
}

impl List {
    /// Reads one item, and leaves the list as it was if there is none.
    fn item(
        &mut self,
        cursor: &mut Cursor,
        is_first: bool,
        opens_the_sentence: bool,
    ) -> Option<()> {
        let link = cursor.take("(item|or)* | item? (and|but) (item|also)? ")?;
        let is_otherwise = cursor.eat("otherwise");
        let is_apart = link.has("item|or") || link.has("and|but") && cursor.sees("if");
        let is_signed = cursor.sees("(plus|minus|star|slash) #");
        if !is_first
            && !is_apart
            && !is_otherwise
            && (!link.is_empty() || !is_signed && !cursor.sees(ANY_VERB))
        {
            return None;
        }
        // «Удваивать можно только чётное число» begins as a move does.
        if !is_first && link.is_empty() && barring(&mut cursor.clone()).is_some() {
            return None;
        }
        let is_marked = link.has("item");
        let leading = match cursor.attempt(leading_condition) {
            None if is_otherwise => Some(self.last_condition()?.negated()),
            Some(_) if is_otherwise => return None,
            None if self.leading.is_some() && !is_marked => {
                Some(self.leading.clone().filter(|_| self.reaches_on)?)
            }
            leading => leading,
        };
        let reaches_on = opens_the_sentence
            || is_marked
            || self.reaches_on && (is_otherwise || leading == self.leading);
        if leading.is_some() || !is_first {
            cursor.eat("(then|thus)? (player|1? move|also)* (can|must)? (also|1? move)* or?");
        }
        let mut verb = self.verb;
        let (place, effects) = action(cursor, &mut verb)?;
        let mark = cursor
            .attempt(|cursor| cursor.take("move item").filter(|it| it.is_in_an_aside()))
            .unwrap_or(link);
        let mark = mark.values(ITEM).find(|&mark| mark > 0).unwrap_or(0);
        let trailing = cursor.attempt(trailing_condition);
        if trailing.is_some() && effects.len() > 1 {
            return None;
        }
        cursor.eat(ENOUGH);
        let place = match place {
            // A move that names no heap is about the one that was named before.
            None if !matches!(effects[0], Effect::AtOnce(_)) => match self.named_places()[..] {
                [] => None,
                [only] => Some(only),
                _ => return None,
            },
            place => place,
        };
        let conditions: Vec<_> = leading.clone().into_iter().chain(trailing).collect();
        let item = self.items;
        self.moves.extend(effects.into_iter().map(|effect| Move {
            place,
            effect,
            conditions: conditions.clone(),
            item,
            mark,
        }));
        (self.items, self.verb, self.leading, self.reaches_on) =
            (item + 1, verb, leading, reaches_on);
        Some(())
    }

    /// What «иначе» denies.
    fn last_condition(&self) -> Option<&Size> {
        let [condition] = self.moves.last()?.conditions.as_slice() else {
            return None;
        };
        Some(condition)
    }

    /// The different heaps that the moves so far have named.
    fn named_places(&self) -> Vec<Place> {
        let places = self.moves.iter().filter_map(|found| found.place);
        let mut named: Vec<_> = places.filter(|&place| place != Place::Each).collect();
        named.dedup();
        named
    }
}

/// That a move cannot take what is not there goes without saying.
const ENOUGH: &str = "only? if (heap|stone)* enough (count|stone|heap)*";

fn leading_condition(cursor: &mut Cursor) -> Option<Size> {
    (cursor.eat("if|when") || cursor.sees("even|odd|not? multiple")).then(|| size(cursor))?
}

fn trailing_condition(cursor: &mut Cursor) -> Option<Size> {
    let is_aside = cursor.is_in_an_aside();
    // With nothing to set it off, a condition between two moves could be about either.
    let is_set_off = |rest: Cursor| rest.is_empty() || rest.sees("item|or|otherwise");
    if is_aside && let Some((scopes, size)) = cursor.attempt(barring) {
        let goes_on = cursor.sees("item|or") || cursor.sees(ANY_VERB);
        return (scopes[0] == Which::Last && (scopes.len() == 1 || goes_on)).then_some(size);
    }
    let is_linked =
        cursor.eat("(but|can|possible)? only? then? (if|when)") || cursor.eat("but? only");
    let size = (is_linked || cursor.sees("even|odd|not? multiple")).then(|| size(cursor))??;
    (size.is_a_condition() && (is_aside && !cursor.is_in_an_aside() || is_set_off(*cursor)))
        .then_some(size)
}

/// What an item does, and to which heap. It may leave out the verb of the item before.
fn action(
    cursor: &mut Cursor,
    last_verb: &mut Option<Verb>,
) -> Option<(Option<Place>, Vec<Effect>)> {
    if let Some(odd) = cursor.attempt(odd_moves::action) {
        return Some(odd);
    }
    let placed_first = cursor.attempt(|cursor| place(cursor).filter(|_| cursor.sees(ANY_VERB)));
    let factor_first = cursor
        .sees("# times (increase|decrease)")
        .then(|| cursor.take("# times")?.value(NUMBER))
        .flatten();
    let verb = verb(cursor).or(*last_verb)?;
    *last_verb = Some(verb);
    let (place, mut effects) = object(cursor, verb)?;
    match factor_first {
        Some(factor @ 2..) if effects.is_empty() => effects.push(scaling(verb, factor)),
        None if !effects.is_empty() => {}
        _ => return None,
    }
    if placed_first.is_some() && place.is_some() {
        return None;
    }
    let place = place.or(placed_first);
    if let [effect] = effects.as_mut_slice() {
        cursor.attempt(|cursor| followed_by_a_step(cursor, effect));
    }
    if let ([effect], Some(Place::One(target))) = (effects.as_slice(), place)
        && let Some(both) =
            cursor.attempt(|cursor| with_the_other_heap(cursor, effect, target, verb))
    {
        effects = both;
    }
    // A rounding after several moves is for those that divide.
    if let Some(rounding) = cursor.attempt(rounding) {
        effects.last()?.rounded(rounding)?;
        effects = effects
            .iter()
            .map(|effect| effect.rounded(rounding).unwrap_or(effect.clone()))
            .collect();
    }
    Some((place, effects))
}

/// «Увеличить в 3 раза и убрать 1 камень» is one move, and so is «добавить 1, а затем удвоить».
fn followed_by_a_step(cursor: &mut Cursor, effect: &mut Effect) -> Option<()> {
    let op = |kind| match kind {
        Kind::Add => Some(Op::Add),
        Kind::Take => Some(Op::Subtract),
        Kind::Multiply => Some(Op::Multiply),
        _ => None,
    };
    let Effect::By(first, amount @ Number::Const(_)) = effect.clone() else {
        return None;
    };
    let link = cursor.take("and (then|atonce)? also? | then")?;
    let verb = verb(cursor)?;
    let (None, steps) = object(cursor, verb)? else {
        return None;
    };
    let [Effect::By(second, step @ Number::Const(_))] = steps.as_slice() else {
        return None;
    };
    let is_one_move =
        first == Kind::Multiply && *second != first || first == Kind::Add && link.has("then");
    let size = op(*second)?.of(op(first)?.of(HEAP, amount), step.clone());
    is_one_move.then(|| *effect = Effect::By(Kind::Set, size))
}

/// «Добавить 1 камень в одну кучу и 2 в другую» is one move, which can be made both ways round.
fn with_the_other_heap(
    cursor: &mut Cursor,
    effect: &Effect,
    target: Target,
    last_verb: Verb,
) -> Option<Vec<Effect>> {
    cursor.take("and together?")?;
    let other = if target == Target::Nth(0) {
        "(2nd|other) heap?"
    } else {
        "other heap?"
    };
    let mut is_named = cursor.eat(other);
    let verb = verb(cursor).unwrap_or(last_verb);
    is_named = is_named || cursor.eat(other);
    let (None, second) = object(cursor, verb)? else {
        return None;
    };
    let (Effect::By(kind, amount), [Effect::By(other_kind, other_amount)]) =
        (effect.clone(), &second[..])
    else {
        return None;
    };
    let first = Change { kind, amount };
    let second = Change {
        kind: *other_kind,
        amount: other_amount.clone(),
    };
    let forward = Effect::AtOnce(vec![first.clone(), second.clone()]);
    match target {
        _ if !is_named && !cursor.eat(other) => None,
        Target::Any => Some(vec![forward, Effect::AtOnce(vec![second, first])]),
        Target::Nth(0) => Some(vec![forward]),
        _ => None,
    }
}
