//! A board's size, as `--size` gives it.

use std::ops::RangeInclusive;

use crate::ground::{Refusal, Text, parameter, quote, whole_number};

/// The number that a parameter gives, held to its limits.
pub fn checked(
    name: &'static str,
    given: u64,
    limits: RangeInclusive<usize>,
) -> Result<usize, Refusal> {
    let wanted = || whole_number(limits.start(), limits.end());
    let number = usize::try_from(given)
        .ok()
        .filter(|number| limits.contains(number));
    number.ok_or_else(|| Refusal::expected(wanted(), Text::same(given)).in_parameter(name))
}

/// Reads `N` or `WxH` as the numbers of files and ranks.
pub fn read(given: &str, limits: RangeInclusive<usize>) -> Result<(usize, usize), Refusal> {
    let (files, ranks) = given
        .split_once(['x', 'X', '×', '*', 'х', 'Х'])
        .unwrap_or((given, given));
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| limits.contains(side))
    };
    side(files).zip(side(ranks)).ok_or_else(|| {
        let least = limits.start();
        let most = limits.end();
        let wanted = text!(
            "a size, N or WxH, with sides from {least} to {most}",
            "размер, N или WxH, со сторонами от {least} до {most}"
        );
        Refusal::expected(wanted, quote(given))
    })
}

/// Does what [`read`] does, and blames `--size` for a refusal.
pub fn read_flag(given: &str, limits: RangeInclusive<usize>) -> Result<(usize, usize), Refusal> {
    read(given, limits).map_err(|refusal| refusal.in_parameter("size"))
}

/// Reads the side of a square board.
pub fn read_side(given: &str, limits: RangeInclusive<usize>) -> Result<usize, Refusal> {
    if let Ok((files, ranks)) = read(given, limits.clone())
        && files == ranks
    {
        return Ok(files);
    }
    let wanted = text!(
        "a size, {range}",
        "размер, {range}",
        range = whole_number(limits.start(), limits.end())
    );
    Err(Refusal::expected(wanted, quote(given)))
}

/// The size that stands before a colon in a position, if any, and the rest.
pub fn split_off(position: &str) -> (Option<&str>, &str) {
    position
        .split_once(':')
        .map_or((None, position), |(size, rest)| (Some(size), rest))
}

/// The size that a position or a flag gives. Where both do, they must agree.
pub fn agreed<T: PartialEq>(
    name: &'static str,
    of_flag: Option<T>,
    of_position: Option<T>,
) -> Result<Option<T>, Refusal> {
    match (of_flag, of_position) {
        (Some(first), Some(second)) if first != second => Err(text!(
            "{flag} does not fit the position; leave the flag out",
            "{flag} не соответствует позиции; уберите этот параметр",
            flag = parameter(name)
        )
        .into()),
        (first, second) => Ok(first.or(second)),
    }
}
