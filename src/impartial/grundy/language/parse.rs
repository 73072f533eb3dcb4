//! The parts of a rule around its expressions: the head, the results, the loops and the sets.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated};

use super::{Loop, MAX_NAMES, Move, NUMBERS, Set};
use crate::expression::parse::grammar::{self, sum};
use crate::expression::parse::{
    Input, Parsed, Place, Setting, closing_bracket, expected, fault, letters, need, sign, whole,
    word,
};
use crate::expression::{Condition, Number};
use crate::ground::{Refusal, quote};

const MAX_LENGTH: usize = 100_000;
pub const MAX_LOOPS: usize = 16;
const KEYWORDS: [&str; 11] = [
    "for", "in", "if", "step", "and", "or", "not", "nothing", "true", "false", "prime",
];

/// The names of the head, and the moves.
pub fn rule(typed: &str) -> Result<(Vec<String>, Vec<Move>), Refusal> {
    if typed.chars().count() > MAX_LENGTH {
        return Err(Refusal::past_limit(text!(
            "the rule is longer than {MAX_LENGTH} characters",
            "правило длиннее {MAX_LENGTH} символов"
        )));
    }
    whole(typed, Setting::new(Place::Rule), |input| {
        head(input)?;
        let moves = moves(input)?;
        Ok((input.state.names.clone(), moves))
    })
}

/// A condition on a position whose numbers have these names.
pub fn condition(typed: &str, names: &[String]) -> Result<Condition, Refusal> {
    whole(
        typed,
        Setting {
            names: names.to_vec(),
            ..Setting::new(Place::Rule)
        },
        grammar::condition,
    )
}

/// Reads a new name, and makes it known.
fn declared(input: &mut Input) -> Parsed<()> {
    let rest = input.input;
    let name = need(letters, || text!("a name, such as n", "имя, например n")).parse_next(input)?;
    if KEYWORDS.contains(&name) || input.state.names.iter().any(|known| known == name) {
        return fault(
            rest,
            text!(
                "the name {name} is taken; choose another",
                "имя {name} уже занято; выберите другое",
                name = quote(name)
            ),
        );
    }
    input.state.names.push(name.to_owned());
    Ok(())
}

fn head(input: &mut Input) -> Parsed<()> {
    let rest = input.input;
    let wanted = || {
        text!(
            "a head, as in [n] -> [n-1]; [n-2]",
            "заголовок, как в [n] -> [n-1]; [n-2]"
        )
    };
    need(sign("["), wanted).parse_next(input)?;
    let () = separated(1.., declared, sign(",")).parse_next(input)?;
    need(sign("]"), || quote("]")).parse_next(input)?;
    if input.state.names.len() > MAX_NAMES {
        return fault(
            rest,
            text!(
                "a position has at most {MAX_NAMES} numbers",
                "в позиции не больше {MAX_NAMES} чисел"
            ),
        );
    }
    let wanted = || {
        text!(
            "'->' (put the rule in quotes, or the shell takes > for its own)",
            "«->» (возьмите правило в кавычки, иначе знак > заберёт оболочка)"
        )
    };
    need(alt((sign("->"), sign("→"))), wanted).parse_next(input)
}

fn moves(input: &mut Input) -> Parsed<Vec<Move>> {
    let mut moves = vec![one_move(input)?];
    while opt(sign(";")).parse_next(input)?.is_some() && !input.trim().is_empty() {
        moves.push(one_move(input)?);
    }
    if !input.trim().is_empty() {
        return expected(
            input,
            text!("';' before the next move", "«;» перед следующим ходом"),
        );
    }
    Ok(moves)
}

/// The names that stand before `in`, up to the end of this move. A result uses them before its
/// loops declare them.
fn names_ahead(rest: &str) -> Vec<String> {
    let this_move = rest.split(';').next().unwrap_or_default();
    let words: Vec<_> = this_move
        .split(|it: char| !it.is_alphanumeric() && it != '_')
        .filter(|it| !it.is_empty())
        .collect();
    words
        .windows(2)
        .filter(|pair| pair[1] == "in")
        .map(|pair| pair[0].to_owned())
        .collect()
}

fn one_move(input: &mut Input) -> Parsed<Move> {
    let rest = input.input;
    let width = input.state.names.len();
    input.state.names.extend(names_ahead(rest));
    let numbers = result(input, width)?;
    input.state.names.truncate(width);
    let mut loops = Vec::new();
    if opt(word(&["for"])).parse_next(input)?.is_some() {
        let between = alt(((sign(","), opt(word(&["for"]))).void(), word(&["for"])));
        loops = separated(1.., one_loop, between).parse_next(input)?;
    }
    let condition = opt(preceded(word(&["if"]), grammar::condition)).parse_next(input)?;
    if loops.len() > MAX_LOOPS {
        return fault(
            rest,
            text!(
                "a move has at most {MAX_LOOPS} loops",
                "в ходе не больше {MAX_LOOPS} циклов"
            ),
        );
    }
    input.state.names.truncate(width);
    Ok(Move {
        numbers,
        loops,
        condition,
    })
}

fn result(input: &mut Input, width: usize) -> Parsed<Vec<Number>> {
    if opt(word(&["nothing"])).parse_next(input)?.is_some() {
        return Ok(Vec::new());
    }
    let position = |input: &mut Input| {
        let rest = input.input;
        need(sign("["), || {
            text!("a position in [ ], or nothing", "позиция в [ ] или nothing")
        })
        .parse_next(input)?;
        let numbers: Vec<_> = separated(1.., sum, sign(",")).parse_next(input)?;
        need(sign("]"), || text!("',' or ']'", "«,» или «]»")).parse_next(input)?;
        if numbers.len() != width {
            let wanted = text!(
                "{count}, as the head has",
                "{count}, как в заголовке",
                count = NUMBERS.count(width as u64)
            );
            return fault(
                rest,
                Refusal::expected(wanted, NUMBERS.count(numbers.len() as u64)).reason,
            );
        }
        Ok(numbers)
    };
    let positions: Vec<_> = separated(1.., position, sign("+")).parse_next(input)?;
    Ok(positions.concat())
}

fn one_loop(input: &mut Input) -> Parsed<Loop> {
    declared(input)?;
    // A set may use only the names before its own.
    let own = input.state.names.pop();
    need(word(&["in"]), || quote("in")).parse_next(input)?;
    let set = set(input)?;
    let name = input.state.names.len();
    input.state.names.extend(own);
    Ok(Loop { name, set })
}

fn set(input: &mut Input) -> Parsed<Set> {
    if opt(sign("{")).parse_next(input)?.is_some() {
        let members = separated(1.., sum, sign(",")).parse_next(input)?;
        need(sign("}"), || text!("',' or '}}'", "«,» или «}}»")).parse_next(input)?;
        return Ok(Set::List(members));
    }
    if opt((word(&["divisors"]), sign("(")))
        .parse_next(input)?
        .is_some()
    {
        let number = sum(input)?;
        closing_bracket(input)?;
        return Ok(Set::Divisors(number));
    }
    let first = sum(input)?;
    let wanted = || {
        text!(
            "a set: 1..n, {{1,3}} or divisors(n)",
            "множество: 1..n, {{1,3}} или divisors(n)"
        )
    };
    need(alt((sign(".."), sign("…"))), wanted).parse_next(input)?;
    let last = sum(input)?;
    let step = opt(preceded(word(&["step"]), sum)).parse_next(input)?;
    Ok(Set::Range([first, last, step.unwrap_or(Number::Const(1))]))
}
