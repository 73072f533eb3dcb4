//! A piece on a plane: its coordinates are two heaps that change at once.

use super::moves::{Effect, Move};
use super::{Cursor, Fact};
use crate::stones::parse;
use crate::stones::rules::{Change, Kind, Number, Op, Var};
use crate::stones::statement::tokens::TUPLE;

/// `(2; S; 2S)`, read as the flag `--heaps` would be. Coordinates `x` and `y` stand in for S and K.
pub fn tuple(written: &str) -> Option<Vec<Number>> {
    let mut typed = String::new();
    for c in written.chars() {
        if c.is_alphabetic() && typed.ends_with(|c: char| c.is_ascii_digit()) {
            typed.push('*');
        }
        typed.push(match c {
            ';' => ',',
            'x' | 'х' | 'X' | 'Х' => 'S',
            'y' | 'у' | 'Y' | 'У' => 'K',
            _ => c,
        });
    }
    parse::starts(&typed).ok()
}

pub fn clause(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("by plane piece | piece by plane") {
        return Some(vec![Fact::Heaps(2), Fact::OnAPlane]);
    }
    let list = cursor.take("(1? move player can? | player 1 move can) shift piece position+ tuple (1|any) #? position ((or|item)* position* tuple)+")?;
    let mut points = list.0.iter().filter(|token| token.gloss == TUPLE).map(|token| tuple(token.written));
    points.next()?.filter(|from| *from == [0, 1].map(|axis| Number::Var(Var::Nth(axis))))?;
    let moves = points.map(|point| {
        let changes = point?.iter().enumerate().map(|(axis, to)| change(axis, to)).collect::<Option<_>>()?;
        Some(Move { place: None, effect: Effect::AtOnce(changes), conditions: Vec::new() })
    });
    Some(vec![Fact::Moves(moves.collect::<Option<_>>()?)])
}

fn change(axis: usize, to: &Number) -> Option<Change> {
    let own = Number::Var(Var::Nth(axis));
    let (kind, amount) = match to {
        _ if *to == own => (Kind::Add, 0),
        Number::Op(op, operands) => match (op, &**operands) {
            (Op::Add, [from, Number::Const(step)]) if *from == own => (Kind::Add, *step),
            (Op::Subtract, [from, Number::Const(step)]) if *from == own => (Kind::Take, *step),
            (Op::Multiply, [Number::Const(factor), from] | [from, Number::Const(factor)]) if *from == own => {
                (Kind::Multiply, *factor)
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Change { kind, amount: Number::Const(amount) })
}

/// «Расстояние от фишки до точки (0, 0)».
pub fn distance(cursor: &mut Cursor) -> bool {
    let origin = cursor.attempt(|cursor| {
        let phrase = cursor.take(
            "from? distance (apiece straight)? (from (piece|position)?)? to (position+ tuple | origin)",
        )?;
        let last = phrase.0.last()?;
        (last.gloss != TUPLE || tuple(last.written)? == [0, 0].map(Number::Const)).then_some(())
    });
    origin.is_some()
}
