//! Positions of several numbers, as people write them.

use crate::ground::{Refusal, quote, whole_number};

/// Reads `6,8 3,3`, `[6, 8] + [3, 3]` or `"6,8";"3,3"` as groups of numbers.
pub fn groups(typed: &str) -> Result<Vec<Vec<u64>>, Refusal> {
    let brackets = ['[', ']', '(', ')', '"'];
    let mut groups: Vec<String> = Vec::new();
    for (index, piece) in typed.split(brackets).enumerate() {
        if index % 2 == 1 {
            groups.push(piece.to_owned());
            continue;
        }
        let around_commas: Vec<_> = piece.split(',').map(str::trim).collect();
        let tight = around_commas.join(",");
        groups.extend(tight.split([' ', '\t', ';', '+']).map(String::from));
    }
    let numbers = |group: &String| {
        let tokens = group.split([',', ';', ' ', '\t']);
        tokens
            .filter(|token| !token.is_empty())
            .map(number)
            .collect()
    };
    let mut groups: Vec<Vec<u64>> = groups.iter().map(numbers).collect::<Result<_, _>>()?;
    groups.retain(|group| !group.is_empty());
    Ok(groups)
}

fn number(token: &str) -> Result<u64, Refusal> {
    let looks_like_thousands = token.len() == 3 && token.starts_with('0');
    // A table of floats writes 3 as 3.0.
    let digits = token.strip_suffix(".0").unwrap_or(token);
    let number = digits.parse().ok().filter(|_| !looks_like_thousands);
    number.ok_or_else(|| Refusal::expected(whole_number(0, i64::MAX), quote(token)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_read_however_they_are_set_apart() {
        for typed in [
            "6,8 3,3",
            " 6, 8;3 ,3 ",
            "6,8\t3,3,",
            "[6,8] + [3, 3]",
            "(6; 8), (3 3)",
            "\"6,8\",\"3.0,3\"",
        ] {
            assert_eq!(groups(typed).unwrap(), [[6, 8], [3, 3]], "{typed}");
        }
        for typed in ["6,-8", "6x8", "1,000", "6,8.5"] {
            assert!(groups(typed).is_err(), "{typed}");
        }
    }
}
