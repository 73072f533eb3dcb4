//! What is typed into a cell.

use std::rc::Rc;

use super::formula::{Formula, Reference, Slip, number};
use super::{Format, Value};
use crate::ground::{Text, excerpt};

/// The signs that start a label, to put it left, right, in the centre, or repeated.
pub const PREFIXES: [char; 4] = ['\'', '"', '^', '\\'];

/// A hint repeats at most this many characters of an entry.
const LONGEST_ECHO: usize = 20;

/// What the user has put in a cell. Its value is kept apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub entry: Entry,
    pub format: Format,
}

/// A cell's content, as it was parsed.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Entry {
    #[default]
    Blank,
    /// A number with its text, so that 1.50 is saved as it was typed.
    Number(f64, Rc<str>),
    /// A text, after one of the [`PREFIXES`].
    Label(char, Rc<str>),
    Formula(Formula),
}

/// Whether this text starts as a number or a formula does, and not as a label.
pub fn starts_a_value(typed: &str) -> bool {
    typed.starts_with(|c: char| c.is_ascii_digit() || "+-.(@#$".contains(c))
}

/// Adds advice to the fault in an entry such as `1 class` or `01.02.2024`, which was hardly meant
/// as a formula.
fn advised(mut slip: Slip, typed: &str) -> Slip {
    if typed.starts_with(|c: char| c.is_ascii_digit()) && !typed.contains(['+', '*', '(', ',']) {
        let typed = excerpt(typed, LONGEST_ECHO);
        slip.reason.push(&text!(
            "; for a label, type ' first: '{typed}",
            "; чтобы ввести надпись, начните с апострофа: '{typed}"
        ));
    }
    slip
}

/// A hint for a label that other spreadsheets would take for a formula.
pub fn advice(typed: &str) -> Option<Text> {
    typed.starts_with('=').then(|| {
        text!(
            "That is a label. A formula starts with + or @, as in +A1*2.",
            "Это надпись. Формула начинается с + или @, например +A1*2."
        )
    })
}

/// A hint for an entry such as `15/09` or `2024-09-15`, which is worked out as a formula although
/// it may be meant as a date.
pub fn date_advice(typed: &str) -> Option<Text> {
    let parts: Vec<_> = typed.trim_end().split(['/', '-']).collect();
    let is_a_part = |part: &&str| part.len() <= 4 && part.parse::<u16>().is_ok();
    let is_like_a_date = (2..=3).contains(&parts.len()) && parts.iter().all(is_a_part);
    (is_like_a_date && !typed.contains('+')).then(|| {
        text!(
            "{typed} was worked out as a formula. For a date or a label, type ' first: '{typed}",
            "{typed} вычислено как формула. Дату или надпись начните с апострофа: '{typed}"
        )
    })
}

impl Entry {
    /// Reads what was typed. Only a malformed formula is refused.
    pub fn parse(typed: &str) -> Result<Entry, Slip> {
        Ok(match typed.chars().next() {
            None => Entry::Blank,
            Some(prefix) if PREFIXES.contains(&prefix) => Entry::Label(prefix, typed[1..].into()),
            _ if !starts_a_value(typed) => Entry::label(typed),
            _ => match Entry::number(typed.trim_end()) {
                Some(number) => number,
                None => Entry::Formula(Formula::parse(typed).map_err(|slip| advised(slip, typed))?),
            },
        })
    }

    /// A label that is put left.
    pub fn label(text: &str) -> Entry {
        Entry::Label(PREFIXES[0], text.into())
    }

    /// A number, if the text is one.
    pub fn number(text: &str) -> Option<Entry> {
        Some(Entry::Number(number(text)?, text.into()))
    }

    /// What gives this entry when it is typed.
    pub fn text(&self) -> String {
        match self {
            Entry::Blank => String::new(),
            Entry::Number(_, text) => text.to_string(),
            Entry::Label(prefix, text) => format!("{prefix}{text}"),
            Entry::Formula(formula) => formula.text(),
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Entry::Formula(formula) = self {
            Some(formula)
        } else {
            None
        }
    }

    /// The value of anything but a formula.
    pub(super) fn constant(&self) -> Option<Value> {
        match self {
            Entry::Blank => Some(Value::Empty),
            Entry::Number(number, _) => Some((*number).into()),
            Entry::Label(_, text) => Some(Value::Text(text.clone())),
            Entry::Formula(_) => None,
        }
    }
}

impl Cell {
    /// The cell's copy so many columns and rows on.
    pub(super) fn copied(&self, by: [i32; 2]) -> Cell {
        let Some(formula) = self.entry.formula() else {
            return self.clone();
        };
        Cell {
            entry: Entry::Formula(formula.copied(by)),
            format: self.format,
        }
    }

    /// The cell with its formula's references changed, or `None` if none of them changes.
    pub(super) fn redirected(
        &self,
        change: impl Fn(Reference) -> Option<Reference>,
    ) -> Option<Cell> {
        let formula = self.entry.formula()?.redirected(change)?;
        Some(Cell {
            entry: Entry::Formula(formula),
            format: self.format,
        })
    }
}
