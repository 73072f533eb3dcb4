//! The formula language of Lotus 1-2-3, read by precedence climbing.

use super::Operation::*;
use super::functions::FUNCTIONS;
use super::{Corner, Formula, Operation, Reference, Step};
use crate::editors::sheet::address::{Address, a_cell};
use crate::ground::{Refusal, Text, quote};

/// The longest formula in bytes, with every reference counted at its longest, so that no move can
/// take a formula past it.
const MAX_LENGTH: usize = 60_000;
const LONGEST_CORNER: usize = "$XFD$1048576".len();
const MAX_NESTING: usize = 64;

/// How tightly the signs before a value bind; compare with the table below.
const NOT: u8 = 2;
const SIGN: u8 = 7;
/// Each infix operator with its operation and its strength. A stronger one binds more tightly.
const OPERATORS: [(&str, Operation, u8); 14] = [
    ("&", Join, 4),
    ("+", Add, 5),
    ("-", Subtract, 5),
    ("*", Multiply, 6),
    ("/", Divide, 6),
    ("^", Power, 8),
    ("<=", Compare([true, true, false]), 3),
    (">=", Compare([false, true, true]), 3),
    ("<>", Compare([true, false, true]), 3),
    ("<", Compare([true, false, false]), 3),
    (">", Compare([false, false, true]), 3),
    ("=", Compare([false, true, false]), 3),
    ("#AND#", And, 1),
    ("#OR#", Or, 1),
];

/// A fault in what was typed.
#[derive(Debug)]
pub struct Slip {
    /// Where the fault is, in bytes from the start.
    pub at: usize,
    pub reason: Text,
}

type Parsed<T = ()> = Result<T, Slip>;

/// A finite number such as `-1.5e3` or `15%`.
pub fn number(text: &str) -> Option<f64> {
    let number = match text.strip_suffix('%') {
        // Moving the point in the text is exact, and dividing by 100 is not.
        Some(hundredths) => format!("{hundredths}e-2").parse(),
        None => text.parse(),
    };
    number.ok().filter(|number: &f64| number.is_finite())
}

impl Formula {
    /// Reads a whole formula, in either case.
    pub fn parse(typed: &str) -> Parsed<Formula> {
        let mut text = typed.to_owned();
        let mut start = 0;
        for (index, part) in typed.split('"').enumerate() {
            if index % 2 == 0 {
                text[start..start + part.len()].make_ascii_uppercase();
            }
            start += part.len() + 1;
        }
        let mut parser = Parser {
            text: &text,
            at: 0,
            longest: text.len(),
            depth: 0,
            steps: Vec::new(),
        };
        parser.expression(0)?;
        if parser.rest().starts_with(',') {
            return parser.expected(text!(
                "a point in a number, as in 1.5",
                "точка в числе, например 1.5"
            ));
        } else if !parser.rest().is_empty() {
            return parser.expected(text!(
                "an operator or the end",
                "знак действия или конец формулы"
            ));
        }
        Ok(Formula::new(text.trim_end(), parser.steps))
    }
}

struct Parser<'a> {
    text: &'a str,
    /// How many bytes have been read.
    at: usize,
    /// The length that the text would have with each reference so far at its longest.
    longest: usize,
    depth: usize,
    steps: Vec<Step>,
}

impl<'a> Parser<'a> {
    /// Skips spaces, and returns what is left.
    fn rest(&mut self) -> &'a str {
        self.span(|byte| byte == b' ');
        &self.text[self.at..]
    }

    /// Takes bytes for as long as they fit.
    fn span(&mut self, fits: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.text[start..]
            .bytes()
            .take_while(|&byte| fits(byte))
            .count();
        &self.text[start..self.at]
    }

    /// Takes a sign that comes at once.
    fn touch(&mut self, sign: &str) -> bool {
        let is_next = self.text[self.at..].starts_with(sign);
        if is_next {
            self.at += sign.len();
        }
        is_next
    }

    /// Takes a sign that comes next, perhaps after spaces.
    fn take(&mut self, sign: &str) -> bool {
        self.rest();
        self.touch(sign)
    }

    fn fail<T>(&self, reason: Text) -> Parsed<T> {
        Result::Err(Slip {
            at: self.at,
            reason,
        })
    }

    fn expected<T>(&mut self, wanted: Text) -> Parsed<T> {
        let rest = self.rest();
        let found = if rest.is_empty() {
            text!("the end", "конец формулы")
        } else {
            quote(rest)
        };
        self.fail(Refusal::expected(wanted, found).reason)
    }

    fn require(&mut self, sign: &str) -> Parsed {
        if self.take(sign) {
            Ok(())
        } else {
            self.expected(quote(sign))
        }
    }

    /// Reads on while the operators bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> Parsed {
        self.depth += 1;
        if self.depth > 2 * MAX_NESTING + 2 {
            return self.fail(text!(
                "the formula is nested more than {MAX_NESTING} deep; \
                 put a part of it in another cell",
                "вложенность формулы больше {MAX_NESTING}; вынесите её часть в другую ячейку"
            ));
        }
        self.operand(floor)?;
        loop {
            let rest = self.rest();
            if self.longest > MAX_LENGTH {
                return self.fail(text!(
                    "the formula may grow past {MAX_LENGTH} bytes; \
                     put a part of it in another cell",
                    "формула может стать длиннее {MAX_LENGTH} байт; \
                     вынесите её часть в другую ячейку"
                ));
            }
            let next = OPERATORS.iter().find(|(sign, ..)| rest.starts_with(sign));
            let Some(&(sign, operation, strength)) =
                next.filter(|(.., strength)| *strength > floor)
            else {
                break;
            };
            self.at += sign.len();
            self.expression(strength)?;
            self.steps.push(Step::Apply(operation, 2));
        }
        self.depth -= 1;
        Ok(())
    }

    fn operand(&mut self, floor: u8) -> Parsed {
        match self.rest().bytes().next() {
            Some(sign @ (b'+' | b'-')) => {
                self.at += 1;
                self.expression(SIGN.max(floor))?;
                if sign == b'-' {
                    self.steps.push(Step::Apply(Negate, 1));
                }
            }
            Some(b'#') if self.take("#NOT#") => {
                self.expression(NOT.max(floor))?;
                self.steps.push(Step::Apply(Not, 1));
            }
            Some(b'(') => {
                self.at += 1;
                self.expression(0)?;
                self.require(")")?;
            }
            Some(b'"') => {
                self.at += 1;
                let text = self.span(|byte| byte != b'"');
                self.steps.push(Step::Text(text.into()));
                self.require("\"")?;
            }
            Some(b'@') => self.call()?,
            Some(b'0'..=b'9' | b'.') => self.literal()?,
            Some(b'$' | b'A'..=b'Z') => {
                let start = self.at;
                if self.reference()?.to.is_some() {
                    self.at = start;
                    return self.fail(text!(
                        "a range can only be a whole argument of a function such as @SUM",
                        "диапазон может быть только аргументом такой функции, как @SUM"
                    ));
                }
            }
            _ => {
                return self.expected(text!(
                    "a number, a cell in Latin letters, a function or '('",
                    "число, ячейка (латинскими буквами), функция или «(»"
                ));
            }
        }
        Ok(())
    }

    fn literal(&mut self) -> Parsed {
        let start = self.at;
        self.span(|byte| byte.is_ascii_digit() || byte == b'.');
        if self.touch("E") {
            if !self.touch("+") {
                self.touch("-");
            }
            self.span(|byte| byte.is_ascii_digit());
        }
        self.touch("%");
        let Some(number) = number(&self.text[start..self.at]) else {
            self.at = start;
            return self.expected(text!(
                "a number, such as 1.5 or 2E30",
                "число, например 1.5 или 2E30"
            ));
        };
        self.steps.push(Step::Number(number));
        Ok(())
    }

    fn corner(&mut self) -> Parsed<Corner> {
        let start = self.at;
        let is_column_fixed = self.take("$");
        let letters = self.span(|byte| byte.is_ascii_uppercase());
        let is_row_fixed = self.touch("$");
        let digits = self.span(|byte| byte.is_ascii_digit());
        let Some(address) = Address::of_parts(letters, digits) else {
            self.at = start;
            return self.expected(a_cell());
        };
        Ok(Corner {
            address,
            is_fixed: [is_column_fixed, is_row_fixed],
        })
    }

    fn reference(&mut self) -> Parsed<Reference> {
        let start = self.at;
        let from = self.corner()?;
        let is_range = self.touch("..") || self.touch(".") || self.touch(":");
        let to = if is_range { Some(self.corner()?) } else { None };
        let reference = Reference { from, to };
        self.longest += if is_range {
            2 * LONGEST_CORNER + 2
        } else {
            LONGEST_CORNER
        };
        self.longest -= self.at - start;
        self.steps
            .push(Step::Read(reference, [start as u16, self.at as u16]));
        Ok(reference)
    }

    fn call(&mut self) -> Parsed {
        let start = self.at;
        self.at += 1;
        self.span(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let name = &self.text[start..self.at];
        let Some(function) = FUNCTIONS.iter().find(|function| function.name == name) else {
            self.at = start;
            let kind = text!("unknown function", "неизвестная функция");
            let known = FUNCTIONS.each_ref().map(|function| function.name);
            return self.fail(Refusal::unknown(kind, name, &known).reason);
        };
        let operation = function.operation;
        let (least, most) = function.arguments.clone().into_inner();
        let mut count = 0;
        if most > 0 {
            self.require("(")?;
            self.argument(operation.takes_a_range(0))?;
            count = 1;
            let (separator, other_separator) = if self.rest().starts_with(';') {
                (";", ',')
            } else {
                (",", ';')
            };
            while count < most && self.take(separator) {
                self.argument(operation.takes_a_range(count))?;
                count += 1;
            }
            if self.rest().starts_with(other_separator) {
                return self.fail(text!(
                    "the arguments are parted by both , and ;. A fraction has a point, as in 1.5",
                    "между аргументами стоят и «,», и «;». В дроби пишется точка, например 1.5"
                ));
            }
            if count < least || self.rest().starts_with([',', ';']) {
                let wanted = if least == most {
                    Text::same(least)
                } else {
                    text!("{least} or {most}", "{least} или {most}")
                };
                return self.fail(text!(
                    "the number of arguments of {name} must be {wanted}",
                    "число аргументов у {name} должно быть {wanted}",
                    wanted
                ));
            }
            self.require(")")?;
        }
        self.steps.push(Step::Apply(operation, count));
        Ok(())
    }

    fn argument(&mut self, may_be_a_range: bool) -> Parsed {
        if may_be_a_range
            && self
                .rest()
                .starts_with(|c: char| c == '$' || c.is_ascii_uppercase())
        {
            let start = self.at;
            let longest = self.longest;
            if self.reference()?.to.is_some() && self.longest <= MAX_LENGTH {
                return Ok(());
            }
            // It is no range, so it is read again as the start of an expression.
            self.at = start;
            self.longest = longest;
            self.steps.pop();
        }
        self.expression(0)
    }
}
