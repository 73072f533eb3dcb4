//! A formula of `.xlsx`, put into the language of Lotus 1-2-3.
//!
//! The infix operators bind alike in the two, so they are copied, and only operands are rewritten.
//! Each step gives `None` for what has no equal here.

use super::functions::FUNCTIONS;
use super::{Formula, number};
use crate::editors::sheet::{Address, column_name, starts_a_value};

/// Excel itself nests no deeper than 64 calls; brackets count here too.
const MAX_DEPTH: usize = 128;
/// A longer number is shortened, since Gnumeric writes 5.9 as 5.90000000000000000009.
const LONGEST_NUMBER: usize = 17;
const OPERATORS: [&str; 12] = [
    "<=", ">=", "<>", "<", ">", "=", "&", "+", "-", "*", "/", "^",
];
const ERRORS: [&str; 6] = ["#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?", "#NULL!"];

impl Formula {
    /// Reads a formula from the page with this name, if all of it has an equal here.
    pub fn from_excel(text: &str, page: &str) -> Option<Formula> {
        let mut reader = Reader {
            rest: text.trim_start_matches('='),
            page,
            depth: 0,
        };
        let text = reader.expression()?;
        if !reader.rest.trim().is_empty() {
            return None;
        }
        let sign = if starts_a_value(&text) { "" } else { "+" };
        Formula::parse(&format!("{sign}{text}")).ok()
    }
}

struct Reader<'a> {
    rest: &'a str,
    page: &'a str,
    depth: usize,
}

impl<'a> Reader<'a> {
    /// Takes a sign that comes next, perhaps after spaces.
    fn take(&mut self, sign: &str) -> bool {
        self.rest = self.rest.trim_start();
        let after = self.rest.strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take_any(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        signs.iter().copied().find(|sign| self.take(sign))
    }

    /// Takes characters for as long as they fit.
    fn span(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !fits(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn expression(&mut self) -> Option<String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return None;
        }
        let mut text = self.operand()?;
        while let Some(operator) = self.take_any(&OPERATORS) {
            let right = self.operand()?;
            // Here a text equals zero, and in Excel it equals no number. Joined to the empty text,
            // a number is compared as a text.
            if ["=", "<>"].contains(&operator) && is_a_word(&right) && !text.ends_with('"') {
                text += "&\"\"";
            }
            text += operator;
            text += &right;
        }
        self.depth -= 1;
        Some(text)
    }

    fn operand(&mut self) -> Option<String> {
        let mut signs = String::new();
        while let Some(sign) = self.take_any(&["+", "-"]) {
            signs += sign;
        }
        let mut text = self.atom()?;
        if self.take("%") {
            text = format!("({text}/100)");
        }
        // In Excel a sign binds more tightly than a power.
        if !signs.is_empty() && self.rest.starts_with('^') {
            return Some(format!("({signs}{text})"));
        }
        Some(signs + &text)
    }

    fn atom(&mut self) -> Option<String> {
        if self.take("(") {
            let inside = self.expression()?;
            return self.take(")").then(|| format!("({inside})"));
        }
        if self.take("\"") {
            let text = self.span(|c| c != '"');
            return self.take("\"").then(|| format!("\"{text}\""));
        }
        if self.take("#N/A") {
            return Some("@NA".into());
        }
        if self.take_any(&ERRORS).is_some() {
            return Some("@ERR".into());
        }
        if !self.take(&format!("{}!", self.page)) {
            self.take(&format!("'{}'!", self.page.replace('\'', "''")));
        }
        let word = self.word();
        if self.take("(") {
            return call(&word, &self.arguments()?);
        }
        if self.take(":") {
            return range(&word, &self.word());
        }
        match word.as_str() {
            "TRUE" => Some("1".into()),
            "FALSE" => Some("0".into()),
            _ if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') => self.number(word),
            _ => Address::parse(&word).is_ok().then_some(word),
        }
    }

    /// Takes a name, an address or the start of a number, in capitals.
    fn word(&mut self) -> String {
        self.span(|c| c.is_ascii_alphanumeric() || "$._".contains(c))
            .to_ascii_uppercase()
    }

    /// Takes the rest of a number that starts with this word.
    fn number(&mut self, mut word: String) -> Option<String> {
        if word.ends_with('E') {
            word += self.take_any(&["+", "-"])?;
            word += self.span(|c| c.is_ascii_digit());
        }
        if word.len() > LONGEST_NUMBER {
            word = format!("{:?}", word.parse::<f64>().ok()?).to_uppercase();
        }
        if !word.contains('E') && self.take("%") {
            word += "%";
        }
        Some(word)
    }

    /// Takes a call's arguments with the closing bracket. One that is left out is zero.
    fn arguments(&mut self) -> Option<Vec<String>> {
        let mut arguments = Vec::new();
        while !self.take(")") {
            if !arguments.is_empty() && !self.take(",") {
                return None;
            }
            let is_left_out = self.rest.trim_start().starts_with([',', ')']);
            arguments.push(if is_left_out {
                "0".into()
            } else {
                self.expression()?
            });
        }
        Some(arguments)
    }
}

/// Whether an operand is a text in quotation marks that spells no number.
fn is_a_word(operand: &str) -> bool {
    operand.starts_with('"') && number(operand.trim_matches('"')).is_none()
}

/// A range between two cells, two whole columns or two whole rows.
fn range(from: &str, to: &str) -> Option<String> {
    let last_column = column_name(Address::LAST.column());
    let last_row = Address::LAST.row() + 1;
    let readings = [
        [from.to_owned(), to.to_owned()],
        [format!("{from}$1"), format!("{to}${last_row}")],
        [format!("$A{from}"), format!("${last_column}{to}")],
    ];
    readings
        .into_iter()
        .find(|corners| corners.iter().all(|corner| Address::parse(corner).is_ok()))
        .map(|corners| corners.join(".."))
}

fn call(name: &str, arguments: &[String]) -> Option<String> {
    let name = name.trim_start_matches("_XLFN.");
    let chained = |operator: &str| format!("({})", arguments.join(operator));
    Some(match (name, arguments) {
        ("TRUE", []) => "1".into(),
        ("FALSE", []) => "0".into(),
        ("AND" | "OR", [only]) => format!("(#NOT##NOT#{only})"),
        ("AND", [_, ..]) => chained("#AND#"),
        ("OR", [_, ..]) => chained("#OR#"),
        ("NOT", [only]) => format!("(#NOT#{only})"),
        ("IF", [condition, then]) => format!("@IF({condition},{then},0)"),
        ("CONCATENATE" | "CONCAT", [_, ..]) => {
            let parts: Vec<_> = arguments.iter().map(|part| bracketed(part)).collect();
            let start = if parts.len() == 1 { "\"\"&" } else { "" };
            format!("({start}{})", parts.join("&"))
        }
        ("POWER", [base, power]) => format!("({}^{})", bracketed(base), bracketed(power)),
        ("LOG", [number]) => format!("@LOG({number})"),
        ("LOG", [number, base]) => format!("(@LN({number})/@LN({base}))"),
        ("TRUNC", [number, places]) => format!("@TRUNC({number},{places})"),
        ("VLOOKUP", [key, table, column, choice @ ..]) if choice.len() <= 1 => {
            let offset = match column.parse::<i32>() {
                Ok(column) => column.saturating_sub(1).to_string(),
                Err(_) => format!("{}-1", bracketed(column)),
            };
            let is_a_scale = choice.first().map_or("1", String::as_str);
            format!("@VLOOKUP({key},{table},{offset},{is_a_scale})")
        }
        _ => {
            let name = older_name(name);
            let function = FUNCTIONS.iter().find(|it| it.excel_name == name)?;
            match arguments {
                [] => function.name.into(),
                _ => function.name.to_owned() + &chained(","),
            }
        }
    })
}

/// The name that a function had before Excel 2010.
fn older_name(name: &str) -> &str {
    match name {
        "STDEV.P" => "STDEVP",
        "STDEV.S" => "STDEV",
        "VAR.P" => "VARP",
        "VAR.S" => "VAR",
        _ => name,
    }
}

/// An expression that is safe beside any operator.
fn bracketed(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || c == '$');
    let is_quoted = text.starts_with('"') && text.ends_with('"') && text.matches('"').count() == 2;
    if is_plain || is_quoted {
        text.to_owned()
    } else {
        format!("({text})")
    }
}
