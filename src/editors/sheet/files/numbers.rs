//! Numbers as spreadsheets write them into CSV: `1,234.50`, `1 234,50`, `$5.00`, `15%`.

use crate::editors::sheet::{Cell, Entry, Format, MAX_DECIMALS, Notation};

/// A longer whole number is a code, whose last digits a float would change.
const MOST_WHOLE: u64 = 1 << 53;

/// `None` is text, as are `007` and `+7900…`, which would not come back as they were.
pub fn cell(field: &str, has_decimal_comma: bool) -> Option<Cell> {
    let field = field.trim();
    let (sign, rest) = field.strip_prefix(['-', '−']).map_or(("", field), |rest| ("-", rest));
    let (is_money, rest) = rest.strip_prefix('$').map_or((false, rest), |rest| (true, rest));
    if !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let has_points_in_thousands = !rest.starts_with(['0', '.'])
        && rest.split([',', '%']).take(1).all(|whole| is_in_threes(whole.split('.')));
    let is_group_mark = |c: char| match c {
        ',' => !has_decimal_comma,
        '.' => has_decimal_comma && has_points_in_thousands,
        _ => matches!(c, ' ' | '\u{a0}' | '\u{202f}'),
    };
    let (whole, tail) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !is_group_mark(c)).unwrap_or(rest.len()));
    let groups: Vec<_> = whole.split(is_group_mark).collect();
    let is_grouped = groups.len() > 1;
    if is_grouped && !is_in_threes(groups.iter().copied()) {
        return None;
    }
    let whole = groups.concat();
    let is_code = tail.is_empty() && !whole.parse().is_ok_and(|whole: u64| whole <= MOST_WHOLE);
    if is_code || whole.len() > 1 && whole.starts_with('0') || tail.ends_with(['.', ',']) {
        return None;
    }
    let tail = if has_decimal_comma { tail.replacen(',', ".", 1) } else { tail.to_owned() };
    let decimals =
        tail.bytes().skip(1).take_while(u8::is_ascii_digit).take(MAX_DECIMALS.into()).count() as u8;
    let format = match () {
        () if tail.ends_with('%') => Format::Number(Notation::Percent, decimals),
        () if is_money => Format::Number(Notation::Currency, decimals),
        () if is_grouped => Format::Number(Notation::Comma, decimals),
        () => Format::General,
    };
    Some(Cell { entry: Entry::number(&format!("{sign}{whole}{tail}"))?, format })
}

fn is_in_threes<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    groups.next().is_some_and(|first| first.len() <= 3) && groups.all(|group| group.len() == 3)
}
