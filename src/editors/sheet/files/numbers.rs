//! Numbers as spreadsheets write them into CSV: `1,234.50`, `1 234,50 ₽`, `($5.00)`, `15%`.

use crate::editors::sheet::{Cell, Entry, Format, MAX_DECIMALS, Notation};

/// A longer whole number is a code, whose last digits a float would change.
const MOST_WHOLE: u64 = 1 << 53;
const CURRENCIES: [&str; 5] = ["₽", "руб.", "р.", "€", "$"];

/// What parts a fraction from the whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Point,
    /// A point does too, unless it stands between thousands.
    Comma,
    CommaOnly,
}

/// `None` is text, as are `007` and `+7900…`, which are codes.
pub fn cell(field: &str, mark: Mark) -> Option<Cell> {
    let field = field.trim();
    let debt = field
        .strip_prefix("($")
        .and_then(|rest| rest.strip_suffix(')'));
    let (sign, rest) = debt
        .or(field.strip_prefix(['-', '−']))
        .map_or(("", field), |rest| ("-", rest));
    let (is_dollars, rest) = rest
        .strip_prefix('$')
        .map_or((debt.is_some(), rest), |rest| (true, rest));
    let sum = CURRENCIES
        .iter()
        .find_map(|currency| rest.strip_suffix(currency))
        .map(str::trim_end);
    let rest = sum.unwrap_or(rest);
    if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        || mark == Mark::CommaOnly && rest.contains('.')
    {
        return None;
    }
    let has_points_in_thousands = !rest.starts_with(['0', '.'])
        && rest
            .split([',', '%'])
            .take(1)
            .all(|whole| is_in_threes(whole.split('.')));
    let is_group_mark = |c: char| match c {
        ',' => mark == Mark::Point,
        '.' => mark != Mark::Point && has_points_in_thousands,
        _ => matches!(c, ' ' | '\u{a0}' | '\u{202f}'),
    };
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
    if is_code || whole.len() > 1 && whole.starts_with('0') || tail.ends_with(['.', ',']) {
        return None;
    }
    let tail = if mark == Mark::Point {
        tail.to_owned()
    } else {
        tail.replacen(',', ".", 1)
    };
    let decimals = tail
        .bytes()
        .skip(1)
        .take_while(u8::is_ascii_digit)
        .take(MAX_DECIMALS.into())
        .count() as u8;
    let format = match () {
        () if tail.ends_with('%') => Format::Number(Notation::Percent, decimals),
        () if is_dollars => Format::Number(Notation::Currency, decimals),
        () if is_grouped || sum.is_some() => Format::Number(Notation::Comma, decimals),
        () => Format::General,
    };
    Some(Cell {
        entry: Entry::number(&format!("{sign}{whole}{tail}"))?,
        format,
    })
}

fn is_in_threes<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    groups.next().is_some_and(|first| first.len() <= 3) && groups.all(|group| group.len() == 3)
}
