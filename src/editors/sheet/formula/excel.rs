//! A formula in the language of `.xlsx`, where a comparison is no number, a text is no zero, and
//! `-2^2` is 4.

use super::evaluate::{Cells, Operand, are_texts};
use super::{Formula, Operation, Step};
use crate::editors::sheet::value::Value;

/// A formula of `.xlsx` must be shorter than this.
pub const MAX_LENGTH: usize = 8192;

/// How tightly a term holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tightness {
    Truth,
    Sum,
    Product,
    Atom,
}
use Tightness::{Atom, Product, Truth};

struct Term {
    text: String,
    tightness: Tightness,
    /// The term's present value, which tells where a label has to be made a zero.
    value: Value,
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
        for step in &self.steps {
            let (text, tightness) = match *step {
                Step::Number(number) if number == 0.0 || (1e-5..1e15).contains(&number) => {
                    (number.to_string(), Atom)
                }
                Step::Number(number) => (format!("{number:E}"), Atom),
                Step::Text(ref text) => (format!("\"{text}\""), Atom),
                Step::Read(reference, _) => (reference.to_string().replace("..", ":"), Atom),
                Step::Apply(operation, count) => written(
                    operation,
                    &terms.split_off(terms.len() - usize::from(count)),
                ),
            };
            step.run(&mut values, cells);
            if text.len() >= MAX_LENGTH {
                return None;
            }
            let value = values.last()?.value().clone();
            terms.push(Term {
                text,
                tightness,
                value,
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

/// An operation on these terms, and how tightly it holds together.
fn written(operation: Operation, terms: &[Term]) -> (String, Tightness) {
    use Operation::*;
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
    // A function skips a label in a cell, but fails on one that is given to it outright.
    let listed = |name| {
        call(name, &|term| {
            if term.text.contains(['"', '(']) {
                number(term)
            } else {
                term.any()
            }
        })
    };
    match operation {
        Add => (infix("+", Tightness::Sum, Product), Tightness::Sum),
        Subtract => (infix("-", Tightness::Sum, Product), Tightness::Sum),
        Multiply => (infix("*", Product, Atom), Product),
        Divide => (infix("/", Product, Atom), Product),
        Power => (infix("^", Atom, Atom), Product),
        Negate => (format!("-{}", terms[0].number(Atom)), Tightness::Sum),
        Compare(holds) => {
            let sign = comparison_sign(holds);
            let side = if are_texts(&terms[0].value, &terms[1].value) {
                Term::any
            } else {
                number
            };
            (side(&terms[0]) + sign + &side(&terms[1]), Truth)
        }
        And => (call("AND", &Term::truth), Truth),
        Or => (call("OR", &Term::truth), Truth),
        Not => (call("NOT", &Term::truth), Truth),
        Sum => (listed("SUM"), Atom),
        Avg => (listed("AVERAGE"), Atom),
        Min => (listed("MIN"), Atom),
        Max => (listed("MAX"), Atom),
        Count => (call("COUNTA", &Term::any), Atom),
        If => {
            let condition = terms[0].truth();
            let then = terms[1].branch();
            let otherwise = terms[2].branch();
            (format!("IF({condition},{then},{otherwise})"), Atom)
        }
        Round => (call("ROUND", &number), Atom),
        Abs => (call("ABS", &number), Atom),
        Sqrt => (call("SQRT", &number), Atom),
        // There the remainder has the sign of the divisor.
        Mod => (
            format!(
                "SIGN({0})*MOD(ABS({0}),ABS({1}))",
                number(&terms[0]),
                number(&terms[1])
            ),
            Product,
        ),
        Int => (call("TRUNC", &number), Atom),
        Err => ("#VALUE!".into(), Atom),
        Na => ("NA()".into(), Atom),
        Pi => ("PI()".into(), Atom),
    }
}
