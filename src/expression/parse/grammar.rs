//! Numbers and conditions, from the loosest binding to the tightest.

use winnow::Parser;
use winnow::combinator::{alt, opt, separated};

use super::{
    Input, Parsed, Place, closing_bracket, digits, expected, fault, letters, need, nested, sign,
    word,
};
use crate::expression::{Condition, Function, Number, Op, Relation, Var};
use crate::ground::{Refusal, quote};

pub fn condition(input: &mut Input) -> Parsed<Condition> {
    separated(1.., conjunction, alt((word(&["or", "или"]), sign("||"))))
        .map(Condition::any)
        .parse_next(input)
}

fn conjunction(input: &mut Input) -> Parsed<Condition> {
    separated(
        1..,
        simple_condition,
        alt((word(&["and", "и"]), sign("&&"))),
    )
    .map(Condition::all)
    .parse_next(input)
}

fn simple_condition(input: &mut Input) -> Parsed<Condition> {
    if opt(word(&["not", "не"])).parse_next(input)?.is_some() {
        return Ok(Condition::Not(Box::new(nested(input, simple_condition)?)));
    }
    if opt(word(&["prime"])).parse_next(input)?.is_some() {
        return Ok(Condition::Prime(atom(input)?));
    }
    if opens_a_condition(input) {
        return (
            sign("("),
            |input: &mut Input| nested(input, condition),
            closing_bracket,
        )
            .map(|(_, inner, _)| inner)
            .parse_next(input);
    }
    let truth = alt((word(&["true"]).value(true), word(&["false"]).value(false)));
    alt((truth.map(Condition::Const), comparisons)).parse_next(input)
}

/// Whether a bracket here holds a condition, as in `(a>1 or b>1)`, and not a number, as in
/// `(a+b)>1`.
fn opens_a_condition(rest: &str) -> bool {
    let Some(rest) = rest.trim_start().strip_prefix('(') else {
        return false;
    };
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    let inside = &rest[..rest.find(closes).unwrap_or(rest.len())];
    inside.contains(['<', '>', '=', '≤', '≥', '≠'])
        || ["prime", "true", "false"]
            .iter()
            .any(|name| inside.contains(name))
}

/// `1 <= a <= 9` is two comparisons.
fn comparisons(input: &mut Input) -> Parsed<Condition> {
    let mut left = sum(input)?;
    let mut parts = Vec::new();
    while let Some(relation) = opt(relation).parse_next(input)? {
        let right = sum(input)?;
        parts.push(Condition::Compare(
            std::mem::replace(&mut left, right.clone()),
            relation,
            right,
        ));
    }
    if parts.is_empty() && input.trim().is_empty() && input.state.place != Place::Rule {
        return fault(
            input,
            text!(
                "expected a condition, such as \"sum>=77\"; \
                 put it in quotes, or the shell takes > for its own",
                "ожидается условие, например \"sum>=77\"; \
                 возьмите его в кавычки, иначе знак > заберёт оболочка"
            ),
        );
    }
    if parts.is_empty() {
        return expected(
            input,
            text!("a comparison, such as >=", "знак сравнения, например >="),
        );
    }
    Ok(Condition::all(parts))
}

fn relation(input: &mut Input) -> Parsed<Relation> {
    alt((
        alt((sign("<="), sign("=<"), sign("≤"))).value(Relation::AtMost),
        alt((sign(">="), sign("=>"), sign("≥"))).value(Relation::AtLeast),
        alt((sign("!="), sign("<>"), sign("≠"))).value(Relation::Unequal),
        alt((sign("=="), sign("="))).value(Relation::Equal),
        sign("<").value(Relation::Less),
        sign(">").value(Relation::Greater),
    ))
    .parse_next(input)
}

pub fn sum(input: &mut Input) -> Parsed<Number> {
    chain(input, product, |input| {
        alt((sign("+").value(Op::Add), sign("-").value(Op::Subtract))).parse_next(input)
    })
}

pub fn product(input: &mut Input) -> Parsed<Number> {
    chain(input, factor, |input| {
        alt((
            times.value(Op::Multiply),
            divided.value(Op::Divide),
            sign("%").value(Op::Remainder),
        ))
        .parse_next(input)
    })
}

/// Latin and Cyrillic x alike, but in a rule x is a name.
pub fn times(input: &mut Input) -> Parsed<()> {
    if input.state.place == Place::Rule {
        return sign("*").parse_next(input);
    }
    alt((sign("*"), sign("x"), sign("х"))).parse_next(input)
}

pub fn divided(input: &mut Input) -> Parsed<()> {
    alt((sign("//"), sign("/"))).parse_next(input)
}

fn chain(
    input: &mut Input,
    operand: fn(&mut Input) -> Parsed<Number>,
    operator: fn(&mut Input) -> Parsed<Op>,
) -> Parsed<Number> {
    let mut number = operand(input)?;
    while let Some(op) = opt(operator).parse_next(input)? {
        let rest = input.input;
        let right = operand(input)?;
        if matches!(op, Op::Divide | Op::Remainder) {
            refuse_zero(&right, rest)?;
        }
        number = op.of(number, right);
    }
    Ok(number)
}

pub fn refuse_zero(divisor: &Number, rest: &str) -> Parsed<()> {
    if *divisor == Number::Const(0) {
        fault(rest, text!("division by zero", "деление на ноль"))
    } else {
        Ok(())
    }
}

pub fn factor(input: &mut Input) -> Parsed<Number> {
    if opt(sign("-")).parse_next(input)?.is_some() {
        return Ok(match nested(input, factor)? {
            Number::Const(value) => Number::Const(-value),
            other => Op::Subtract.of(Number::Const(0), other),
        });
    }
    let base = atom(input)?;
    if opt(alt((sign("^"), sign("**"))))
        .parse_next(input)?
        .is_some()
    {
        return Ok(Op::Power.of(base, nested(input, factor)?));
    }
    let next_word = input
        .split(|sign: char| !sign.is_alphanumeric())
        .next()
        .unwrap_or_default();
    let is_before_a_name = match input.state.place {
        Place::Start => input.starts_with(['s', 'с', 'k', 'к']),
        _ => input.state.names.iter().any(|name| name == next_word),
    };
    if matches!(base, Number::Const(_)) && is_before_a_name {
        Ok(Op::Multiply.of(base, nested(input, factor)?))
    } else {
        Ok(base)
    }
}

fn atom(input: &mut Input) -> Parsed<Number> {
    let bracketed = (
        sign("("),
        |input: &mut Input| nested(input, sum),
        closing_bracket,
    )
        .map(|(_, inner, _)| inner);
    need(alt((digits.map(Number::Const), bracketed, named)), || {
        text!("a number", "число")
    })
    .parse_next(input)
}

fn named(input: &mut Input) -> Parsed<Number> {
    if input.state.place != Place::Rule {
        return name_in_a_flag(input).map(Number::Var);
    }
    let rest = input.input;
    let found = letters(input)?;
    let function = Function::ALL.into_iter().find(|it| it.name() == found);
    let is_called = input.trim_start().starts_with('(');
    match (
        input.state.names.iter().position(|name| name == found),
        function,
    ) {
        (_, Some(function)) if is_called => Ok(Number::Call(function, arguments(input, function)?)),
        (Some(index), _) => Ok(Number::Var(Var::Nth(index))),
        (None, Some(_)) => expected(input, quote("(")),
        (None, None) if found == "prime" => fault(
            rest,
            text!(
                "prime(…) is a condition, and no number",
                "prime(…) — это условие, а не число"
            ),
        ),
        (None, None) if is_called => {
            let what = text!("unknown function", "неизвестная функция");
            fault(
                rest,
                Refusal::unknown(what, found, &Function::ALL.map(Function::name)).reason,
            )
        }
        (None, None) => {
            let names: Vec<_> = input.state.names.iter().map(String::as_str).collect();
            fault(
                rest,
                Refusal::unknown(text!("unknown name", "неизвестное имя"), found, &names).reason,
            )
        }
    }
}

fn arguments(input: &mut Input, function: Function) -> Parsed<Vec<Number>> {
    let rest = input.input;
    sign("(").parse_next(input)?;
    let arguments: Vec<_> =
        separated(1.., |input: &mut Input| nested(input, sum), sign(",")).parse_next(input)?;
    closing_bracket(input)?;
    let name = function.name();
    match (function.takes_one(), arguments.len()) {
        (true, 1) | (false, 2..) => Ok(arguments),
        (true, _) => fault(
            rest,
            text!("{name} takes one number", "для {name} нужно одно число"),
        ),
        (false, _) => fault(
            rest,
            text!(
                "{name} takes two numbers or more",
                "для {name} нужны два числа или больше"
            ),
        ),
    }
}

/// A name in the flags of an exam game.
fn name_in_a_flag(input: &mut Input) -> Parsed<Var> {
    let rest = input.input;
    let heaps = input.state.heaps;
    let found = letters(input)?;
    let is_s = matches!(found, "s" | "с");
    match input.state.place {
        Place::Constant => return expected(rest, text!("a number", "число")),
        Place::Start if is_s => return Ok(Var::Nth(0)),
        Place::Start if matches!(found, "k" | "к") => return Ok(Var::Nth(1)),
        Place::Start => return expected(rest, text!("a number, S or K", "число, S или K")),
        Place::End if matches!(found, "x" | "х") => return Ok(Var::Goal),
        _ if is_s && heaps == 1 => return Ok(Var::Sum),
        _ => {}
    }
    let mut known: Vec<Var> = (0..heaps)
        .map(Var::Nth)
        .chain([Var::Sum, Var::Product, Var::Min, Var::Max])
        .collect();
    known.extend(
        [Var::Heap, Var::Other]
            .iter()
            .filter(|_| input.state.place >= Place::Change),
    );
    known.extend((input.state.place == Place::MoveCondition).then_some(Var::New));
    if let Some(&var) = known.iter().find(|var| var.name() == found) {
        return Ok(var);
    }
    let names: Vec<_> = known.iter().map(|var| var.name()).collect();
    if is_s
        || [Var::Heap, Var::Other, Var::New]
            .iter()
            .any(|var| var.name() == found)
    {
        let names = names.join(", ");
        return fault(
            rest,
            text!(
                "{it} means nothing here; choose from: {names}",
                "{it} здесь не определено; есть такие имена: {names}",
                it = quote(found)
            ),
        );
    }
    fault(
        rest,
        Refusal::unknown(text!("unknown name", "неизвестное имя"), found, &names).reason,
    )
}
