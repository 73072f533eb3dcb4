//! A piece on a plane: its coordinates are two heaps that change at once.

use super::amounts::Effect;
use super::moves::{Listing, Move};
use super::start::tuple;
use super::{Cursor, Fact};
use crate::stones::rules::{Change, Kind, Number, Op};
use crate::stones::statement::tokens::TUPLE;

pub fn clause(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("by plane (before player)? piece | piece by plane") {
        return Some(vec![Fact::Heaps(2), Fact::OnAPlane]);
    }
    let list = cursor.take(
        "(1? move|player|can|turns)* shift piece position+ tuple ((1|any) #? position)? ((or|\
         item)* position* tuple)+",
    )?;
    let mut points = list
        .0
        .iter()
        .filter(|token| token.gloss == TUPLE)
        .map(|token| tuple(token.written));
    let from = points
        .next()?
        .filter(|from| matches!(from[..], [Number::Var(x), Number::Var(y)] if x != y))?;
    let moves = points.map(|point| {
        let point = point.filter(|point| point.len() == from.len())?;
        let changes = from
            .iter()
            .zip(&point)
            .map(|(own, to)| change(own.clone(), to))
            .collect::<Option<_>>()?;
        Some(Move::plain(Effect::AtOnce(changes)))
    });
    Some(vec![Fact::Moves(
        Listing::Whole,
        moves.collect::<Option<_>>()?,
    )])
}

fn change(own: Number, to: &Number) -> Option<Change> {
    let (kind, amount) = match to {
        _ if *to == own => (Kind::Add, 0),
        Number::Op(op, operands) => match (op, &**operands) {
            (Op::Add, [from, Number::Const(step)]) if *from == own => (Kind::Add, *step),
            (Op::Subtract, [from, Number::Const(step)]) if *from == own => (Kind::Take, *step),
            (Op::Multiply, [Number::Const(factor), from] | [from, Number::Const(factor)])
                if *from == own =>
            {
                (Kind::Multiply, *factor)
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Change {
        kind,
        amount: Number::Const(amount),
    })
}

/// «Расстояние от фишки до точки (0, 0)».
pub fn distance(cursor: &mut Cursor) -> bool {
    let origin = cursor.attempt(|cursor| {
        let phrase = cursor.take(
            "from? distance (apiece straight)? (from (piece|position)?)? to (position+ \
             tuple | origin)",
        )?;
        let last = phrase.0.last()?;
        (last.gloss != TUPLE || tuple(last.written)? == [0, 0].map(Number::Const)).then_some(())
    });
    origin.is_some()
}
