//! A formula in the language of `.xlsx`, where a comparison is no number, a text is no zero, and
//! `-2^2` is 4.

use super::evaluate::{Cells, Operand, are_texts};
use super::{Formula, Operation, Step};
use crate::editors::sheet::Range;
use crate::editors::sheet::value::{Fault, Value};

/// A formula of `.xlsx` must be shorter than this.
pub const MAX_LENGTH: usize = 8192;

/// How tightly a term holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tightness {
    Truth,
    Joined,
    Sum,
    Product,
    Atom,
}
use Tightness::{Atom, Joined, Product, Truth};

struct Term {
    text: String,
    tightness: Tightness,
    /// The term's present value, which tells where a label has to be made a zero.
    value: Value,
    /// The cells that it names, if it is a reference.
    range: Option<Range>,
}

impl Term {
    /// The term where a number is needed, in brackets if it holds less tightly than `least`.
    fn number(&self, least: Tightness) -> String {
        match self.tightness {
            Truth => format!("IF({},1,0)", self.text),
            // Gnumeric's N() would read the label "5" as a number.
            _ if matches!(self.value, Value::Text(_)) => {
                format!("IF(ISTEXT({0}),0,{0})", self.text)
            }
            tightness if tightness < least => format!("({})", self.text),
            _ => self.text.clone(),
        }
    }

    /// The term where a number or a text will do.
    fn any(&self) -> String {
        if self.tightness == Truth {
            self.number(Truth)
        } else {
            self.text.clone()
        }
    }

    /// The term as a branch of `IF`, where an empty cell has to be made a zero.
    fn branch(&self) -> String {
        if self.value == Value::Empty {
            self.any() + "+0"
        } else {
            self.any()
        }
    }

    /// The term in a list of numbers. A function skips a label in a cell, but fails on one that is
    /// given to it outright.
    fn listed(&self) -> String {
        if self.range.is_some() {
            self.text.clone()
        } else {
            self.number(Truth)
        }
    }

    /// The term where a condition is needed.
    fn truth(&self) -> String {
        if self.tightness == Truth {
            self.text.clone()
        } else {
            self.number(Truth) + "<>0"
        }
    }
}

impl Formula {
    /// The formula as `.xlsx` has it, or `None` if it is too long for that format.
    pub fn in_excel(&self, cells: &impl Cells) -> Option<String> {
        let mut terms = Vec::<Term>::new();
        let mut values = Vec::<Operand>::new();
        for step in self.steps() {
            step.run(&mut values, cells);
            let result = values.last()?;
            let (text, tightness) = match step {
                Step::Number(number) if number == 0.0 || (1e-5..1e15).contains(&number) => {
                    (number.to_string(), Atom)
                }
                Step::Number(number) => (format!("{number:E}"), Atom),
                Step::Text(ref text) => (format!("\"{text}\""), Atom),
                Step::Read(reference, _) => (reference.to_string().replace("..", ":"), Atom),
                Step::Apply(operation, count) => written(
                    operation,
                    &terms.split_off(terms.len() - usize::from(count)),
                    result.value(),
                ),
            };
            if text.len() >= MAX_LENGTH {
                return None;
            }
            terms.push(Term {
                text,
                tightness,
                value: result.value().clone(),
                range: result.range(),
            });
        }
        let whole = terms.pop()?;
        Some(if whole.value == Value::Empty {
            whole.text + "+0"
        } else {
            whole.any()
        })
    }
}

/// The sign of a comparison that holds, or not, for less, equal and greater.
fn comparison_sign(holds: [bool; 3]) -> &'static str {
    match holds {
        [false, true, false] => "=",
        [true, false, true] => "<>",
        [true, true, _] => "<=",
        [true, ..] => "<",
        [_, true, _] => ">=",
        _ => ">",
    }
}

/// An operation on these terms, and how tightly it holds together. `result` is its present value.
fn written(operation: Operation, terms: &[Term], result: &Value) -> (String, Tightness) {
    use Operation::*;
    let name = operation.excel_name();
    let infix = |sign: &str, left: Tightness, right: Tightness| {
        terms[0].number(left) + sign + &terms[1].number(right)
    };
    let call = |name: &str, argument: &dyn Fn(&Term) -> String| {
        format!(
            "{name}({})",
            terms.iter().map(argument).collect::<Vec<_>>().join(",")
        )
    };
    let number = |term: &Term| term.number(Truth);
    match operation {
        Add => (infix("+", Tightness::Sum, Product), Tightness::Sum),
        Subtract => (infix("-", Tightness::Sum, Product), Tightness::Sum),
        Multiply => (infix("*", Product, Atom), Product),
        Divide => (infix("/", Product, Atom), Product),
        Power => (infix("^", Atom, Atom), Product),
        Negate => (format!("-{}", terms[0].number(Atom)), Tightness::Sum),
        Join => (terms[0].any() + "&" + &terms[1].any(), Joined),
        Compare(holds) => {
            let sign = comparison_sign(holds);
            // A text equals no number there, and none but zero here.
            let is_an_equality = holds[0] == holds[2];
            let is_plain = is_an_equality && terms.iter().any(|it| it.value.number() != 0.0);
            let side = if is_plain || are_texts(&terms[0].value, &terms[1].value) {
                Term::any
            } else {
                number
            };
            (side(&terms[0]) + sign + &side(&terms[1]), Truth)
        }
        And => (call("AND", &Term::truth), Truth),
        Or => (call("OR", &Term::truth), Truth),
        Not => (call("NOT", &Term::truth), Truth),
        Sum | Avg | Min | Max | NumberCount | Median | Variance(_) | Deviation(_) => {
            (call(name, &Term::listed), Atom)
        }
        CountIf | SumIf | Lookup if !has_its_ranges(operation, terms) => ("#VALUE!".into(), Atom),
        Count | CountIf | SumIf => (call(name, &Term::any), Atom),
        Lookup => (lookup(terms, result), Atom),
        IfError => (call(name, &Term::branch), Atom),
        IsText => (call(name, &Term::any), Truth),
        If => {
            let condition = terms[0].truth();
            let then = terms[1].branch();
            let otherwise = terms[2].branch();
            (format!("IF({condition},{then},{otherwise})"), Atom)
        }
        // There the remainder has the sign of the divisor.
        Mod => (
            format!(
                "SIGN({0})*MOD(ABS({0}),ABS({1}))",
                number(&terms[0]),
                number(&terms[1])
            ),
            Product,
        ),
        // Gnumeric has a factorial for a fraction too.
        Factorial if terms[0].value.number().fract() != 0.0 => {
            (format!("FACT(INT({}))", number(&terms[0])), Atom)
        }
        Err => (name.into(), Atom),
        _ => (call(name, &number), Atom),
    }
}

/// Whether each argument that has to be a range is one, and all are of one size.
fn has_its_ranges(operation: Operation, terms: &[Term]) -> bool {
    let sizes: Vec<_> = terms
        .iter()
        .zip(0..)
        .filter(|&(_, index)| operation.takes_a_range(index))
        .map(|(term, _)| term.range.map(Range::size))
        .collect();
    sizes.iter().all(|size| size.is_some() && *size == sizes[0])
}

/// `VLOOKUP`, which counts columns from 1, and has to be told whether the keys are a scale.
fn lookup(terms: &[Term], result: &Value) -> String {
    let mut key = terms[0].any();
    let table = &terms[1].text;
    let column = match terms[2].text.parse::<f64>() {
        Ok(offset) => (offset + 1.0).to_string(),
        Err(_) => terms[2].number(Tightness::Sum) + "+1",
    };
    let is_a_scale = match terms.get(3) {
        Some(choice) => choice.number(Truth),
        None => format!("NOT(ISTEXT({key}))"),
    };
    let is_exact = terms.get(3).is_some_and(|it| it.value.number() == 0.0);
    if terms[0].value == Value::Empty && !is_exact {
        key = format!("IF({key}=\"\",0,{key})");
    }
    let call = format!("VLOOKUP({key},{table},{column},{is_a_scale})");
    if result.fault() == Some(Fault::Err) {
        // There a miss is #N/A.
        format!("IFERROR({call},#VALUE!)")
    } else {
        call
    }
}
