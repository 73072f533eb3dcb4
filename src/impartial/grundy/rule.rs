//! The rules of games on heaps, as they are named, and their moves one by one.

use std::fmt::{Display, Formatter};

use crate::ground::{Refusal, RefusalKind, Text, quote, whole_number};

/// The most digits that an octal code may have after its point.
pub const MAX_DIGITS: usize = 60;
/// The largest amount in a set that is not one range.
pub const MAX_AMOUNT: u64 = 10_000_000;

/// The bit of an octal digit that lets a move take a whole heap.
pub const NOTHING: u8 = 1;
/// The bit that lets a move leave one heap.
pub const ONE_HEAP: u8 = 2;
/// The bit that lets a move leave two heaps.
pub const TWO_HEAPS: u8 = 4;

/// The moves that a game allows from one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A move takes an amount from these ranges, which ascend and neither overlap nor touch.
    Take(Vec<(u64, u64)>),
    /// A move takes any member of an infinite set.
    TakeAny(Series),
    /// Digit k is for taking k stones, from 0. The last is not 0.
    Octal(Vec<u8>),
    /// A move takes at most half of a heap.
    Half,
    Nim,
    /// A move takes any amount, or splits a heap in two.
    Lasker,
    /// A move splits a heap into two unequal ones.
    Grundy,
}

/// An infinite set of amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Squares,
    Primes,
    Fibonacci,
    PowersOfTwo,
}

const SERIES: [(&str, Series); 4] = [
    ("squares", Series::Squares),
    ("primes", Series::Primes),
    ("fibonacci", Series::Fibonacci),
    ("powers-of-2", Series::PowersOfTwo),
];
const NAMED: [(&str, Rule); 4] = [
    ("half", Rule::Half),
    ("nim", Rule::Nim),
    ("lasker", Rule::Lasker),
    ("grundy", Rule::Grundy),
];
const NAMED_CODES: [(&str, &str); 3] =
    [("kayles", "0.77"), ("dawson", "0.137"), ("officers", "0.6")];

/// What a move takes from a heap, and the two heaps that it leaves: ascending, with 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub take: u64,
    pub leaves: [u64; 2],
}

impl Move {
    /// The move that turns `heap` into these heaps.
    pub fn leaving(heap: u64, leaves: [u64; 2]) -> Move {
        Move {
            take: heap - leaves[0] - leaves[1],
            leaves,
        }
    }
}

/// Whether an octal digit lets a move leave `rest` stones without a split.
pub fn may_stay_whole(digit: u8, rest: u64) -> bool {
    let bit = if rest == 0 { NOTHING } else { ONE_HEAP };
    digit & bit != 0
}

impl Series {
    /// The members of the set, ascending.
    pub fn amounts(self) -> Box<dyn Iterator<Item = u64>> {
        match self {
            Series::Squares => Box::new((1..=u64::from(u32::MAX)).map(|root| root * root)),
            Series::Primes => Box::new((2..).filter(|&number| primal_check::miller_rabin(number))),
            Series::Fibonacci => Box::new(
                std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)))
                    .map(|pair| pair.1),
            ),
            Series::PowersOfTwo => Box::new((0..64).map(|power| 1 << power)),
        }
    }
}

impl Rule {
    /// Reads a rule's name, an octal code, or a set of amounts after `take:`.
    pub fn parse(typed: &str) -> Result<Rule, Refusal> {
        let name = typed.trim().to_lowercase().replace(['–', '—', '−'], "-");
        if let Some((_, code)) = NAMED_CODES.iter().find(|(known, _)| *known == name) {
            return octal(code);
        }
        if let Some((_, rule)) = NAMED.into_iter().find(|(known, _)| *known == name) {
            return Ok(rule);
        }
        if let Some(amounts) = name.strip_prefix("take:") {
            return take(amounts.trim());
        }
        if name.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return octal(&name);
        }
        let names = NAMED
            .map(|(name, _)| name)
            .into_iter()
            .chain(NAMED_CODES.map(|(name, _)| name));
        let known: Vec<_> = ["take:1,3,4", "take:squares", "0.137"]
            .into_iter()
            .chain(names)
            .collect();
        Err(Refusal::unknown(
            text!("unknown rule", "неизвестное правило"),
            typed,
            &known,
        ))
    }

    /// Every move from a heap, straight from the definition.
    pub fn moves(&self, heap: u64) -> Box<dyn Iterator<Item = Move> + '_> {
        let taking = move |take: u64| Move {
            take,
            leaves: [0, heap - take],
        };
        let splits = move |rest: u64| {
            (1..=rest / 2).map(move |part| Move::leaving(heap, [part, rest - part]))
        };
        match self {
            Rule::Take(ranges) => Box::new(
                ranges
                    .iter()
                    .flat_map(move |&(least, most)| least..=most.min(heap))
                    .map(taking),
            ),
            Rule::TakeAny(series) => Box::new(
                series
                    .amounts()
                    .take_while(move |&amount| amount <= heap)
                    .map(taking),
            ),
            Rule::Half => Box::new((1..=heap / 2).map(taking)),
            Rule::Nim => Box::new((1..=heap).map(taking)),
            Rule::Lasker => Box::new(splits(heap).chain((1..=heap).map(taking))),
            Rule::Grundy => {
                Box::new(splits(heap).filter(|split| split.leaves[0] != split.leaves[1]))
            }
            Rule::Octal(digits) => {
                Box::new(digits.iter().zip(0..=heap).flat_map(move |(&digit, take)| {
                    let rest = heap - take;
                    let whole = may_stay_whole(digit, rest).then(|| taking(take));
                    let to_split = if digit & TWO_HEAPS == 0 { 0 } else { rest };
                    whole.into_iter().chain(splits(to_split))
                }))
            }
        }
    }
}

/// Reads what follows `take:`.
fn take(amounts: &str) -> Result<Rule, Refusal> {
    if amounts.starts_with(char::is_alphabetic) {
        let series = SERIES
            .iter()
            .find(|(name, _)| *name == amounts)
            .map(|&(_, series)| Rule::TakeAny(series));
        return series.ok_or_else(|| {
            Refusal::unknown(
                text!("unknown set", "неизвестное множество"),
                amounts,
                &SERIES.map(|(name, _)| name),
            )
        });
    }
    let items = amounts
        .split([',', ';', ' '])
        .filter(|item| !item.is_empty());
    let ranges = merged(items.map(range).collect::<Result<_, _>>()?);
    match ranges[..] {
        [] => Err(text!(
            "the set of amounts is empty; write, say, take:1,3,4",
            "множество ходов пусто; напишите, например, take:1,3,4"
        )
        .into()),
        [_, .., (_, most)] if most > MAX_AMOUNT => Err(Refusal::expected(
            whole_number(1, MAX_AMOUNT),
            Text::same(most),
        )
        .within(Text::same("take"))
        .of_kind(RefusalKind::PastLimit)),
        _ => Ok(Rule::Take(ranges)),
    }
}

/// Reads one amount, or a range of them, as its least and its most.
fn range(item: &str) -> Result<(u64, u64), Refusal> {
    let ends = item.split_once('-').or(item.split_once(".."));
    let (least, most) = ends.unwrap_or((item, item));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if 1 <= least && least <= most => Ok((least, most)),
        _ => Err(Refusal::expected(
            text!(
                "an amount from 1, or a range such as 1-3",
                "количество от 1 или диапазон, например 1-3"
            ),
            quote(item),
        )),
    }
}

/// Sorts ranges, and joins those that overlap or touch.
fn merged(mut ranges: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    ranges.sort();
    let mut merged: Vec<(u64, u64)> = Vec::new();
    for (least, most) in ranges {
        match merged.last_mut() {
            Some((_, end)) if least - 1 <= *end => *end = most.max(*end),
            _ => merged.push((least, most)),
        }
    }
    merged
}

fn octal(code: &str) -> Result<Rule, Refusal> {
    let Some((lead @ ("" | "0" | "4"), digits)) = code.split_once('.') else {
        let wanted = text!(
            "an octal code that starts with '0.' or '4.', or a rule such as take:1,3,4, \
             before the heaps",
            "восьмеричный код с «0.» или «4.» в начале либо правило вроде take:1,3,4 перед кучами"
        );
        return Err(Refusal::expected(wanted, quote(code)));
    };
    let digit = |(c, place): (char, usize)| {
        let wanted = || {
            text!(
                "a digit from 0 to 7 at place {place} after the point",
                "цифра от 0 до 7 на {place}-м месте после точки"
            )
        };
        c.to_digit(8)
            .map(|digit| digit as u8)
            .ok_or_else(|| Refusal::expected(wanted(), quote(&c.to_string())))
    };
    let first = Ok(if lead == "4" { TWO_HEAPS } else { 0 });
    let digits: Vec<_> = [first]
        .into_iter()
        .chain(digits.trim_end_matches('0').chars().zip(1..).map(digit))
        .collect::<Result<_, _>>()?;
    match digits[..] {
        [0] => Err(text!(
            "the code allows no move",
            "этот код не разрешает ни одного хода"
        )
        .into()),
        _ if digits.len() > MAX_DIGITS + 1 => Err(Refusal::past_limit(text!(
            "a code may have {MAX_DIGITS} digits at most",
            "в коде может быть не больше {MAX_DIGITS} цифр"
        ))),
        _ => Ok(Rule::Octal(digits)),
    }
}

/// One spelling for each rule, which checkpoints rely on.
impl Display for Rule {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        match self {
            Rule::Take(ranges) => {
                let written = |&(least, most): &(u64, u64)| {
                    if least == most {
                        least.to_string()
                    } else {
                        format!("{least}-{most}")
                    }
                };
                write!(
                    f,
                    "take:{}",
                    ranges.iter().map(written).collect::<Vec<_>>().join(",")
                )
            }
            Rule::TakeAny(series) => write!(f, "take:{}", SERIES[*series as usize].0),
            Rule::Octal(digits) if digits.len() == 1 => f.write_str("4.0"),
            Rule::Octal(digits) => {
                write!(
                    f,
                    "{}.{}",
                    digits[0],
                    digits[1..].iter().map(u8::to_string).collect::<String>()
                )
            }
            named => match NAMED.iter().find(|(_, rule)| rule == named) {
                Some((name, _)) => f.write_str(name),
                None => Ok(()),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_has_one_spelling() {
        for (typed, spelling) in [
            (".770", "0.77"),
            ("Kayles", "0.77"),
            ("4.", "4.0"),
            ("TAKE:7, 2–3;1,3", "take:1-3,7"),
            ("take:primes", "take:primes"),
            ("half", "half"),
        ] {
            assert_eq!(Rule::parse(typed).unwrap().to_string(), spelling);
        }
    }

    #[test]
    fn bad_rules_say_what_is_wrong() {
        for (typed, message) in [
            ("0.78", "place 2"),
            ("1.7", "octal code"),
            ("0.0", "no move"),
            ("take:", "empty"),
            ("take:0", "from 1"),
            ("take:3-1", "range"),
            ("kales", "kayles"),
            ("take:1,99999999", "10000000"),
        ] {
            assert!(
                Rule::parse(typed)
                    .unwrap_err()
                    .to_string()
                    .contains(message),
                "{typed}"
            );
        }
    }
}
