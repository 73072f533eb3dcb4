//! How a number is shown.

use super::formula::rounded;

pub const MAX_DECIMALS: u8 = 15;
/// The significant digits that are shown. Past this, the digits of a float are noise.
const DIGITS: usize = 15;

/// How a cell's value is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    #[default]
    General,
    /// A number in this notation, with so many decimal places.
    Number(Notation, u8),
    /// The formula is shown in place of its value.
    Text,
    Hidden,
}

/// A way to write a number. Each is numbered by its letter in a format's tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Notation {
    Fixed = b'F',
    Scientific = b'S',
    Currency = b'C',
    Comma = b',',
    Percent = b'P',
}

impl Format {
    /// The format as the control panel shows it, with a space after: `(F2) `.
    pub fn tag(self) -> String {
        match self {
            Format::General => String::new(),
            Format::Number(notation, decimals) => {
                format!("({}{decimals}) ", char::from(notation as u8))
            }
            Format::Text => "(T) ".into(),
            Format::Hidden => "(H) ".into(),
        }
    }

    /// Reads what is between a tag's brackets, such as `F2`.
    pub fn of_code(code: &str) -> Option<Format> {
        use Notation::*;
        let (letter, decimals) = code.split_at_checked(1)?;
        match code {
            "T" => Some(Format::Text),
            "H" => Some(Format::Hidden),
            _ => Some(Format::Number(
                [Fixed, Scientific, Currency, Comma, Percent]
                    .into_iter()
                    .find(|&notation| letter.as_bytes() == [notation as u8])?,
                decimals
                    .parse()
                    .ok()
                    .filter(|&decimals| decimals <= MAX_DECIMALS)?,
            )),
        }
    }

    /// Writes a number in at most `width` characters, or as asterisks if it does not fit.
    pub fn show(self, number: f64, width: usize) -> String {
        let shown = match self {
            Format::Number(notation, decimals) => Some(notation.show(number, decimals.into())),
            _ => general(number, width),
        };
        shown
            .filter(|shown| shown.len() <= width)
            .unwrap_or_else(|| "*".repeat(width))
    }
}

impl Notation {
    fn show(self, number: f64, decimals: usize) -> String {
        let fixed = |number: f64| format!("{:.decimals$}", rounded(number, decimals as i32) + 0.0);
        match self {
            Notation::Fixed => fixed(number),
            Notation::Scientific => scientific(number, decimals),
            Notation::Currency => grouped(&fixed(number), "$"),
            Notation::Comma => grouped(&fixed(number), ""),
            Notation::Percent => {
                format!(
                    "{:.decimals$}%",
                    rounded(number, decimals as i32 + 2) * 100.0 + 0.0
                )
            }
        }
    }
}

/// A number with all its significant digits.
pub fn number_as_text(number: f64) -> String {
    Format::General.show(number, 2 * DIGITS)
}

/// Puts commas between the thousands, and the currency after the sign.
fn grouped(fixed: &str, currency: &str) -> String {
    let (sign, digits) = fixed.split_at(fixed.starts_with('-').into());
    let mut digits = digits.to_owned();
    for place in (1..digits.find('.').unwrap_or(digits.len()))
        .rev()
        .skip(2)
        .step_by(3)
    {
        digits.insert(place, ',');
    }
    format!("{sign}{currency}{digits}")
}

fn scientific(number: f64, decimals: usize) -> String {
    let written = format!("{number:.decimals$E}");
    let (digits, exponent) = written.split_once('E').unwrap_or_default();
    format!(
        "{digits}E{:+03}",
        exponent.parse::<i32>().unwrap_or_default()
    )
}

/// Writes a number with as many digits as fit, in scientific notation if it must.
fn general(number: f64, width: usize) -> Option<String> {
    let trimmed = |digits: &str| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.')
        } else {
            digits
        }
        .to_owned()
    };
    if number.fract() == 0.0 && number.abs() < 1e15 {
        let whole = (number as i64).to_string();
        if whole.len() <= width {
            return Some(whole);
        }
    }
    let magnitude = number.abs().log10().floor() as i32;
    if (-5..=DIGITS as i32).contains(&magnitude) {
        let most = (DIGITS as i32 - 1 - magnitude).max(0) as usize;
        let mut plain = (0..=most.min(width))
            .rev()
            .map(|decimals| trimmed(&format!("{number:.decimals$}")));
        if let Some(plain) = plain
            .find(|plain| plain.len() <= width)
            .filter(|plain| plain.parse() != Ok(0.0))
        {
            return Some(plain);
        }
    }
    let mut short = (0..DIGITS).rev().map(|decimals| {
        let written = scientific(number, decimals);
        let (digits, exponent) = written.split_once('E').unwrap_or_default();
        format!("{}E{exponent}", trimmed(digits))
    });
    short.find(|short| short.len() <= width)
}
