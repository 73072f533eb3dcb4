//! The pages on which a form goes in and a report comes out: Nim, Grundy values and the problems.

use std::fmt::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::Reply;
use super::form::{self, Field, Kind, Values};
use crate::ground::{Refusal, Text, Work};
use crate::impartial::{grundy, heaps, nim};
use crate::problems::{self, AnyProblem};

/// How much of a table or an output is shown, in bytes.
const MOST_SHOWN: usize = 200_000;

/// Lines that are kept until there are too many to show.
#[derive(Default)]
struct Excerpt {
    text: String,
    is_cut: bool,
}

impl Write for Excerpt {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let room = MOST_SHOWN - self.text.len();
        self.text.push_str(&more[..more.floor_char_boundary(room)]);
        self.is_cut = more.len() > room;
        if self.is_cut { Err(fmt::Error) } else { Ok(()) }
    }
}

impl Excerpt {
    /// The whole lines, and a warning if they are not all.
    fn finish(mut self) -> (String, Option<Text>) {
        if !self.is_cut {
            return (self.text, None);
        }
        self.text
            .truncate(self.text.rfind('\n').unwrap_or(self.text.len()));
        let warning = text!(
            "the answer is long, so only its beginning is shown; the command line prints it all",
            "ответ длинный, поэтому показано только начало; целиком его выводит командная строка"
        );
        (self.text, Some(warning))
    }
}

/// A form filled in, to try with one click.
fn example(title: Text, values: &[(&str, &str)], reply: &Reply) -> Value {
    let values: Values = values
        .iter()
        .map(|&(name, text)| (name.into(), text.into()))
        .collect();
    json!({ "title": reply.say(&title), "values": values })
}

pub fn nim(reply: &Reply) -> Value {
    let help = text!(
        "The heaps' sizes, such as 3 4 5",
        "Размеры куч, например 3 4 5"
    );
    json!({
        "main": [Field::new("heaps", Kind::Line, &help, reply.lang)],
        "more": form::fields(nim::Params::augment_args, &[], reply.lang),
        "examples": [
            example(text!("Three heaps", "Три кучи"), &[("heaps", "3 4 5")], reply),
            example(text!("21 matches", "21 спичка"), &[("heaps", "21"), ("max-take", "3"), ("misere", "true")], reply),
            example(text!("Wythoff's game", "Игра Витхоффа"), &[("heaps", "10 15"), ("wythoff", "true")], reply),
        ],
    })
}

pub fn of_nim(mut values: Values, reply: &Reply) -> Result<Value, Refusal> {
    let sizes = form::take(&mut values, "heaps").unwrap_or_default();
    let mut params: nim::Params = form::read(&values, |case| case.read())?;
    params.heaps = heaps::parse(&sizes).map_err(|refusal| refusal.in_parameter("heaps"))?;
    let analysis = nim::analyse(params)?;
    Ok(json!({
        "heading": reply.say(&analysis.report()),
        "explanation": reply.say(&analysis.explanation()),
        "warnings": [],
    }))
}

pub fn grundy(reply: &Reply) -> Value {
    let rule = text!(
        "Such as take:1,3,4, take:squares, kayles, the octal code 0.137, or any game written as \
         [a,b] -> [a-k,b] for k in 1..a; [a-1,b-1]",
        "Например, take:1,3,4, take:squares, kayles, восьмеричный код 0.137 или любая игра в виде \
         [a,b] -> [a-k,b] for k in 1..a; [a-1,b-1]"
    );
    let heaps = text!(
        "Sizes such as 3 4 5, or positions such as 6,8; with none, the first values are listed",
        "Размеры вроде 3 4 5 или позиции вроде 6,8; без них выводятся первые значения"
    );
    let wythoff = "[a,b] -> [a-k,b] for k in 1..a; [a,b-k] for k in 1..b; [a-k,b-k] for k in 1..a";
    let divisors = "[n] -> [n-d] for d in divisors(n) if d<n";
    json!({
        "main": [Field::new("rule", Kind::Lines, &rule, reply.lang), Field::new("heaps", Kind::Line, &heaps, reply.lang)],
        "more": form::fields(grundy::Params::augment_args, &["rule", "bfile"], reply.lang),
        "examples": [
            example(text!("Take 1, 3 or 4", "Взять 1, 3 или 4"), &[("rule", "take:1,3,4")], reply),
            example(text!("Three rows of Kayles", "Три ряда кеглей"), &[("rule", "kayles"), ("heaps", "3 4 5")], reply),
            example(text!("A period", "Период"), &[("rule", "0.137"), ("period", "true")], reply),
            example(text!("A queen to the corner", "Ферзя — в угол"), &[("rule", wythoff)], reply),
            example(text!("Guess a formula", "Подобрать формулу"), &[("rule", divisors), ("guess", "true")], reply),
        ],
    })
}

pub fn of_grundy(mut values: Values, reply: &Reply, work: &Work) -> Result<Value, Refusal> {
    let sizes = form::take(&mut values, "heaps").unwrap_or_default();
    let params: grundy::Params = form::read(&values, |case| case.read())?;
    let analysis = grundy::analyse(&params.with_arguments(&sizes)?, work)?;
    let mut table = Excerpt::default();
    for line in analysis.table().into_iter().flatten() {
        if writeln!(table, "{line}").is_err() {
            break;
        }
    }
    let (table, warning) = table.finish();
    Ok(json!({
        "heading": analysis.heading().map(|it| reply.say(&it)),
        "table": table,
        "ending": analysis.ending().map(|it| reply.say(&it)),
        "picture": Reply::picture(&analysis.drawing(reply.lang)),
        "explanation": reply.say(&analysis.explanation()),
        "warnings": reply.sentences(warning.as_slice()),
    }))
}

pub fn problem(problem: &dyn AnyProblem, reply: &Reply) -> Value {
    let info = problem.info();
    let said = |text: &Text| reply.say(&form::with_flags_known(text.get(reply.lang)));
    let strict = text!(
        "Hold the input to the contest's exact format and limits",
        "Требовать точного формата и ограничений олимпиады"
    );
    let mut more = vec![Field::new("strict", Kind::Switch, &strict, reply.lang)];
    if problem.can_count_only() {
        let count = text!("Give only how many there are", "Вывести только количество");
        more.push(Field::new("count", Kind::Switch, &count, reply.lang));
    }
    json!({
        "name": info.name,
        "letter": info.letter,
        "title": reply.say(&info.summary),
        "statement": said(&info.statement),
        "limits": said(&info.limits),
        "main": [Field::new("input", Kind::Lines, &Text::default(), reply.lang)],
        "more": more,
        "examples": [example(text!("The sample", "Пример из условия"), &[("input", info.sample[0])], reply)],
    })
}

pub fn of_problem(
    name: &str,
    mut values: Values,
    reply: &Reply,
    work: &Work,
) -> Result<Value, Refusal> {
    let request = problems::Request {
        input: values.remove("input").unwrap_or_default(),
        strict: form::take_switch(&mut values, "strict"),
        count_only: form::take_switch(&mut values, "count"),
    };
    let solution = problems::solve(name, &request, work)?;
    let mut output = Excerpt::default();
    if write!(output, "{}", solution.solved).is_err() && !output.is_cut {
        return Err(Refusal::cancelled());
    }
    let (output, warning) = output.finish();
    let mut warnings = [solution.warnings(), warning.as_slice()].concat();
    // An input that is too large to draw still has its answer.
    let drawing = solution.drawing(reply.lang).unwrap_or_else(|refusal| {
        warnings.push(refusal.reason);
        None
    });
    Ok(json!({
        "table": output,
        "picture": drawing.as_ref().map(Reply::picture),
        "explanation": reply.say(&solution.explanation()),
        "warnings": reply.sentences(&warnings),
    }))
}
