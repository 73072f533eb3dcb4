//! Numbers as spreadsheets write them into CSV: `1,234.50`, `1 234,50 ₽`, `($5.00)`, `15%`.

use crate::editors::sheet::{Cell, Entry, Format, MAX_DECIMALS, Notation};
use crate::ground::TELEPHONE_DIGITS;

/// A longer whole number is a code, whose last digits a float would change.
const MOST_WHOLE: u64 = 1 << 53;
const CURRENCIES: [&str; 5] = ["₽", "руб.", "р.", "€", "$"];

/// What parts a fraction from the whole. The other sign may stand between thousands.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Point,
    Comma,
}

/// Reads a field as a number, with the format that shows it so. `None` means text, as for `007` and
/// `+7900…`, which are codes.
pub fn cell(field: &str, mark: Mark) -> Option<Cell> {
    let field = field.trim();
    let debt = field
        .strip_prefix("($")
        .and_then(|rest| rest.strip_suffix(')'));
    let (sign, rest) = match debt.or(field.strip_prefix(['-', '−', '–'])) {
        Some(rest) => ("-", rest),
        None => ("", field.strip_prefix('+').unwrap_or(field)),
    };
    let is_dollars = debt.is_some() || rest.starts_with('$');
    let rest = rest.strip_prefix('$').unwrap_or(rest);
    let sum = CURRENCIES
        .iter()
        .find_map(|currency| rest.strip_suffix(currency))
        .map(str::trim_end);
    let rest = sum.unwrap_or(rest);
    let (decimal, thousands) = match mark {
        Mark::Point => ('.', ','),
        Mark::Comma => (',', '.'),
    };
    if !rest.starts_with(|c: char| c.is_ascii_digit() || c == decimal) {
        return None;
    }
    let is_group_mark = |c: char| c == thousands || matches!(c, ' ' | '\u{a0}' | '\u{202f}');
    let (whole, tail) = rest.split_at(
        rest.find(|c: char| !c.is_ascii_digit() && !is_group_mark(c))
            .unwrap_or(rest.len()),
    );
    let is_grouped = whole.contains(is_group_mark);
    if is_grouped && !is_in_threes(whole.split(is_group_mark)) {
        return None;
    }
    let whole = whole.replace(is_group_mark, "");
    let is_code = tail.is_empty() && !whole.parse().is_ok_and(|whole: u64| whole <= MOST_WHOLE);
    let has_leading_zero = whole.len() > 1 && whole.starts_with('0');
    let is_a_telephone =
        field.starts_with('+') && tail.is_empty() && whole.len() >= TELEPHONE_DIGITS;
    if is_code
        || has_leading_zero
        || is_a_telephone
        || tail.ends_with(decimal)
        || tail.contains(thousands)
    {
        return None;
    }
    let tail = tail.replacen(decimal, ".", 1);
    let decimals = tail
        .bytes()
        .skip(1)
        .take_while(u8::is_ascii_digit)
        .take(MAX_DECIMALS.into())
        .count() as u8;
    let format = if tail.ends_with('%') {
        Format::Number(Notation::Percent, decimals)
    } else if is_dollars {
        Format::Number(Notation::Currency, decimals)
    } else if is_grouped || sum.is_some() {
        Format::Number(Notation::Comma, decimals)
    } else {
        Format::General
    };
    Some(Cell {
        entry: Entry::number(&format!("{sign}{whole}{tail}"))?,
        format,
    })
}

/// Whether these groups of digits are thousands: up to three in the first, and three in the rest.
fn is_in_threes<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    groups.next().is_some_and(|first| first.len() <= 3) && groups.all(|group| group.len() == 3)
}
