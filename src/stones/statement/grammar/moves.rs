//! The list of moves. After its verb, a move's heap and amounts may come in any order.

use super::size::{Size, Subject, Test, size};
use super::{Cursor, Fact};
use crate::stones::rules::{Change, Kind, Number, Op, Relation, Target, Var};
use crate::stones::statement::tokens::NUMBER;

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub place: Option<Place>,
    pub effect: Effect,
    pub conditions: Vec<Size>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    One(Target),
    /// Every heap at once.
    Each,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    By(Kind, Number),
    /// Any amount from the first to the second.
    Between(Kind, i64, Number),
    /// The rounding is not said yet.
    Divide(i64),
    /// Adds or takes so many parts out of so many.
    Share(Kind, i64, i64),
    /// A change for each heap.
    AtOnce(Vec<Change>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounding {
    pub kind: Kind,
    /// Whether it says what remains of an odd heap; a plain «округляется» could also be of what is taken.
    pub is_of_the_rest: bool,
    /// The divisor, if it names one.
    pub by: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Add,
    Take,
    Increase,
    Decrease,
    Multiply,
    Divide,
}

const VERBS: [(&str, Verb); 6] = [
    ("add", Verb::Add),
    ("take", Verb::Take),
    ("increase", Verb::Increase),
    ("decrease", Verb::Decrease),
    ("multiply", Verb::Multiply),
    ("divide", Verb::Divide),
];

const PLACES: [(&str, Place); 7] = [
    ("(any 1?|1 any?) (2|3)? heap | any", Place::One(Target::Any)),
    ("smaller (2|3)? heap?", Place::One(Target::Smaller)),
    ("larger (2|3)? heap?", Place::One(Target::Larger)),
    ("1st heap?", Place::One(Target::Nth(0))),
    ("2nd heap?", Place::One(Target::Nth(1))),
    ("3rd heap?", Place::One(Target::Nth(2))),
    ("(each|both|all) (2|3)? (heap|heaps)", Place::Each),
];

const HEAP: Number = Number::Var(Var::Heap);

pub fn list(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.take("(1|each)? move (each? player)? (can|must) | each? player (1|each)? move can | each? player can (1|each)? move | move player")?;
    cursor.eat("(any|1) (# move)?");
    cursor.eat("(item|or)*");
    Some(vec![Fact::Moves(items(cursor)?)])
}

/// «Кроме того, можно убрать 1 камень»; «если число чётно, игрок может убрать половину».
pub fn addition(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let is_allowed = Cursor(&cursor.0[..cursor.0.len().min(20)])
        .has("can and? (add|take|increase|decrease|multiply|divide)");
    (is_allowed && cursor.sees("if | player? can")).then(|| Some(vec![Fact::MoreMoves(items(cursor)?)]))?
}

fn items(cursor: &mut Cursor) -> Option<Vec<Move>> {
    let (mut verb, mut moves) = (None, Vec::<Move>::new());
    let mut next = item(cursor, &mut verb);
    while let Some(found) = next {
        // A move that names no heap is about the heap that was named last.
        let named = moves.last().and_then(|last| last.place).filter(|&place| place != Place::Each);
        moves.extend(found.into_iter().map(|found| Move { place: found.place.or(named), ..found }));
        next = cursor.attempt(|cursor| {
            let is_apart = cursor.eat("(item|or)*");
            (is_apart || cursor.sees("add|take|increase|decrease|multiply|divide|raise"))
                .then(|| item(cursor, &mut verb))?
        });
    }
    (!moves.is_empty()).then_some(moves)
}

/// One item of the list. It may leave out the verb of the item before.
fn item(cursor: &mut Cursor, last_verb: &mut Option<Verb>) -> Option<Vec<Move>> {
    let before = cursor.attempt(|cursor| cursor.take("if").and_then(|_| size(cursor)));
    cursor.eat("player? can and?");
    let (place, mut effects) = match special(cursor) {
        Some(special) => special,
        None => {
            let verb = verb(cursor).or(*last_verb)?;
            *last_verb = Some(verb);
            object(cursor, verb).filter(|(_, effects)| !effects.is_empty())?
        }
    };
    if let [effect] = effects.as_mut_slice() {
        cursor.attempt(|cursor| followed_by_a_step(cursor, effect));
    }
    if let ([effect], Some(Place::One(target))) = (effects.as_slice(), place)
        && let Some(both) =
            cursor.attempt(|cursor| with_the_other_heap(cursor, effect, target, (*last_verb)?))
    {
        effects = both;
    }
    if let Some(rounding) = cursor.attempt(rounding) {
        effects = effects.iter().map(|effect| effect.rounded(rounding)).collect::<Option<_>>()?;
    }
    // A condition between two moves with nothing to set it off could be about either.
    let after = cursor.attempt(|cursor| {
        cursor.take("but? only? if")?;
        size(cursor).filter(|_| cursor.is_empty() || cursor.sees("item|or"))
    });
    if after.is_some() && effects.len() > 1 {
        return None;
    }
    let conditions: Vec<_> = before.into_iter().chain(after).collect();
    Some(effects.into_iter().map(|effect| Move { place, effect, conditions: conditions.clone() }).collect())
}

pub fn verb(cursor: &mut Cursor) -> Option<Verb> {
    cursor.choose(&VERBS)
}

pub fn place(cursor: &mut Cursor) -> Option<Place> {
    cursor.choose(&PLACES)
}

fn special(cursor: &mut Cursor) -> Option<(Option<Place>, Vec<Effect>)> {
    let effect = if cursor.eat("replace (any|1) count pair? by total (both|2)? count?") {
        Effect::By(Kind::Add, Number::Var(Var::Other))
    } else {
        cursor.take("raise (count|stone|heap)* square (count|stone|heap)*")?;
        Effect::By(Kind::Multiply, HEAP)
    };
    Some((None, vec![effect]))
}

/// What follows a verb: the heap, and the amounts.
pub fn object(cursor: &mut Cursor, verb: Verb) -> Option<(Option<Place>, Vec<Effect>)> {
    let (mut found_place, mut effects) = (None, Vec::new());
    loop {
        if effects.is_empty()
            && !cursor.sees("1 any? (2|3)? heap")
            && let Some(found) = cursor.attempt(|cursor| amounts(cursor, verb))
        {
            effects = found;
        } else if let Some(place) = place(cursor) {
            if found_place.replace(place).is_some() {
                return None;
            }
        } else if !(cursor.eat("count|stone|heap|by board")
            || (found_place == Some(Place::Each) || cursor.sees("apiece # stone? (each|both|all)"))
                && cursor.eat("apiece"))
        {
            return Some((found_place, effects));
        }
    }
}

fn amounts(cursor: &mut Cursor, verb: Verb) -> Option<Vec<Effect>> {
    let step = match verb {
        Verb::Add | Verb::Increase => Some(Kind::Add),
        Verb::Take | Verb::Decrease => Some(Kind::Take),
        Verb::Multiply | Verb::Divide => None,
    };
    if let Some(effect) = step.and_then(|step| cursor.attempt(|cursor| variable_amount(cursor, step))) {
        return Some(vec![effect]);
    }
    if verb == Verb::Increase && cursor.eat("sesqui times") {
        return Some(vec![Effect::Share(Kind::Add, 1, 2)]);
    }
    // «На» reaches forward over a list of numbers, and «раза» back.
    let mut numbers: Vec<(i64, bool, bool)> = Vec::new();
    let mut next = cursor.take("by? exactly? # (stone|times)?");
    while let Some(phrase) = next {
        numbers.push((phrase.value(NUMBER)?, phrase.has("by"), phrase.has("times")));
        let is_no_amount = cursor.sees("or? (#? # part | 1 any? (2|3)? heap | # heaps)");
        next = if is_no_amount { None } else { cursor.take("or? by? # (stone|times)?") };
    }
    let effect = |at: usize| {
        let (amount, has_by, has_times) = numbers[at];
        let by = has_by || !has_times && numbers[..at].iter().any(|number| number.1);
        let times = has_times || !has_by && numbers[at..].iter().any(|number| number.2);
        let is_scaling = match (verb, by, times) {
            (Verb::Add | Verb::Take, false, false) | (Verb::Increase | Verb::Decrease, true, false) => false,
            (Verb::Add | Verb::Take, ..) | (_, true, true) | (_, false, false) => return None,
            _ => true,
        };
        Some(match verb {
            _ if amount == 0 => return None,
            _ if !is_scaling => Effect::By(step?, Number::Const(amount)),
            Verb::Increase | Verb::Multiply => Effect::By(Kind::Multiply, Number::Const(amount)),
            _ => Effect::Divide(amount),
        })
    };
    (!numbers.is_empty()).then(|| (0..numbers.len()).map(effect).collect())?
}

/// A range, a share of the heap, or the size of a heap.
fn variable_amount(cursor: &mut Cursor, step: Kind) -> Option<Effect> {
    if let Some(source) = cursor.take("by? asmany stone? howmany (stone|heap)* other? (stone|heap)* | count stone equal count stone other heap") {
        return Some(Effect::By(step, Number::Var(if source.has("other") { Var::Other } else { Var::Heap })));
    }
    if let Some(share) = cursor.take("by? exactly? #? # part (from? all? (count|stone|heap)*)") {
        let numbers: Vec<_> = share.values(NUMBER).collect();
        let (parts, whole) = if let [parts, whole] = numbers[..] { (parts, whole) } else { (1, numbers[0]) };
        return Some(Effect::Share(step, parts, whole));
    }
    let least =
        cursor.take("(any natural? count stone?)? (from? # stone? to | but? not more than?)")?.value(NUMBER);
    let most = match cursor.take("# part | # | count stone heap")? {
        most if most.has("part") => Op::Divide.of(HEAP, Number::Const(most.value(NUMBER)?)),
        most => most.value(NUMBER).map_or(HEAP, Number::Const),
    };
    cursor.eat("stone? inclusive");
    Some(Effect::Between(step, least.unwrap_or(1), most))
}

/// «Увеличить в 3 раза и убрать 1 камень» is one move.
fn followed_by_a_step(cursor: &mut Cursor, effect: &mut Effect) -> Option<()> {
    let Effect::By(Kind::Multiply, factor) = effect.clone() else { return None };
    cursor.take("and then? | then")?;
    let verb = verb(cursor)?;
    let (None, steps) = object(cursor, verb)? else { return None };
    let [Effect::By(kind @ (Kind::Add | Kind::Take), step @ Number::Const(_))] = steps.as_slice() else {
        return None;
    };
    let op = if *kind == Kind::Add { Op::Add } else { Op::Subtract };
    *effect = Effect::By(Kind::Set, op.of(Op::Multiply.of(HEAP, factor), step.clone()));
    Some(())
}

/// «Добавить 1 камень в одну кучу и 2 в другую» is one move, which can be made both ways round.
fn with_the_other_heap(
    cursor: &mut Cursor,
    effect: &Effect,
    target: Target,
    last_verb: Verb,
) -> Option<Vec<Effect>> {
    cursor.take("and")?;
    let verb = verb(cursor).unwrap_or(last_verb);
    let other = if target == Target::Nth(0) { "(2nd|other) heap?" } else { "other heap?" };
    let is_named = cursor.eat(other);
    let (None, second) = object(cursor, verb)? else { return None };
    let (Effect::By(kind, amount), [Effect::By(other_kind, other_amount)]) = (effect.clone(), &second[..])
    else {
        return None;
    };
    let [first, second] =
        [Change { kind, amount }, Change { kind: *other_kind, amount: other_amount.clone() }];
    let forward = Effect::AtOnce(vec![first.clone(), second.clone()]);
    match target {
        _ if !is_named && !cursor.eat(other) => None,
        Target::Any => Some(vec![forward, Effect::AtOnce(vec![second, first])]),
        Target::Nth(0) => Some(vec![forward]),
        _ => None,
    }
}

pub fn rounding(cursor: &mut Cursor) -> Option<Rounding> {
    let kind = |is_up: bool| if is_up { Kind::DivideUp } else { Kind::DivideDown };
    let phrase = cursor.take(
        "(if (decrease # times)? (count|stone|heap)* (odd | not wholly? multiple by? #))? \
         (count|stone|heap|get|result|divide|after|remain|equal|decrease|# times)* \
         (by 1 stone? (more|less) than take | first (take|add) 1 stone and? then decrease 2 times \
         | round (result divide?)? (to nearest? whole? count?)? (down|up|smaller|larger) (side|whole|count|value|values)* (to nearest? whole count?)? \
         | remainder (from divide)? dropped | floor divide (count|stone|heap)* (by #)? | divide floor)",
    )?;
    if phrase.has("remain by 1 | first") {
        return Some(Rounding { kind: kind(phrase.has("more|add")), is_of_the_rest: true, by: Some(2) });
    }
    let by = phrase.value(NUMBER).or(phrase.has("odd").then_some(2));
    let is_consistent = !phrase.has("than take") && phrase.values(NUMBER).all(|number| Some(number) == by);
    is_consistent.then_some(Rounding { kind: kind(phrase.has("up|larger")), is_of_the_rest: false, by })
}

/// «Изменить на 1 или 3 в сторону числа 42».
pub fn towards(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let steps = cursor.take("1 move player? can change (count|stone|heap)* by # (or? #)* stone?")?;
    let goal = cursor.take("but? (surely|only)? side count? # (if heap more # stone? take stone heap (and|but) if less # add stone)?")?;
    let goal = goal.value(NUMBER).filter(|&first| goal.values(NUMBER).all(|again| again == first))?;
    let moves = [(Kind::Add, Relation::Less), (Kind::Take, Relation::Greater)].into_iter().flat_map(
        |(kind, side)| {
            steps.values(NUMBER).skip(1).map(move |step| Move {
                place: None,
                effect: Effect::By(kind, Number::Const(step)),
                conditions: vec![Size::of(Subject::Unsaid, Test::Compare(side, goal))],
            })
        },
    );
    Some(vec![Fact::Moves(moves.collect())])
}

impl Effect {
    /// `None` if this rounding says nothing of this effect.
    pub fn rounded(&self, rounding: Rounding) -> Option<Effect> {
        match *self {
            Effect::Divide(by) if rounding.by.is_none_or(|named| named == by) => {
                Some(Effect::By(rounding.kind, Number::Const(by)))
            }
            Effect::Share(Kind::Take, 1, 2) if rounding.is_of_the_rest => {
                Some(Effect::By(rounding.kind, Number::Const(2)))
            }
            _ => None,
        }
    }
}
