//! Numbers and conditions, from the loosest binding to the tightest.

use winnow::Parser;
use winnow::combinator::{alt, opt, separated};

use super::{
    Input, Parsed, Place, closing_bracket, digits, expected, fault, letters, need, nested, sign,
    word,
};
use crate::ground::{Refusal, quote};
use crate::stones::rules::{Condition, Number, Op, Relation, Var};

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
    if parts.is_empty() && input.trim().is_empty() {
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

/// Latin and Cyrillic x alike.
pub fn times(input: &mut Input) -> Parsed<()> {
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
    let is_coefficient = matches!(base, Number::Const(_))
        && input.state.place == Place::Start
        && input.starts_with(['s', 'с', 'k', 'к']);
    if is_coefficient {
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
    need(
        alt((digits.map(Number::Const), bracketed, name.map(Number::Var))),
        || text!("a number", "число"),
    )
    .parse_next(input)
}

fn name(input: &mut Input) -> Parsed<Var> {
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
