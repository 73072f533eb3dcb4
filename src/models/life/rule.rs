//! A rule: the counts of neighbours on which a cell is born, and on which it survives.

use std::fmt;

use crate::ground::{Refusal, quote};

/// Each is a set of counts from 0 to 8, as bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    pub const CONWAY: Rule = Rule {
        birth: 0b1000,
        survival: 0b1100,
    };

    /// Survival on `n1` to `n2` neighbours, and birth on `n3` to `n4`.
    pub fn of_numbers([n1, n2, n3, n4]: [usize; 4]) -> Rule {
        let set = |least, most| (least..=most).map(|count| 1_u16 << count).sum();
        Rule {
            birth: set(n3, n4),
            survival: set(n1, n2),
        }
    }

    /// Reads `B3/S23` in either order or case, the older `23/3`, or a name.
    pub fn parse(given: &str) -> Result<Rule, Refusal> {
        let plain: String = given
            .to_lowercase()
            .replace('в', "b")
            .split_whitespace()
            .collect();
        let plain = match plain.as_str() {
            "life" | "conway" | "conway'slife" => "23/3",
            "highlife" => "23/36",
            other => other,
        };
        let halves = match (plain.strip_prefix('b'), plain.strip_prefix('s')) {
            (Some(rest), _) => rest
                .split_once('s')
                .map(|(birth, survival)| (birth.trim_end_matches('/'), survival)),
            (_, Some(rest)) => rest
                .split_once('b')
                .map(|(survival, birth)| (birth, survival.trim_end_matches('/'))),
            _ => plain
                .split_once('/')
                .map(|(survival, birth)| (birth, survival)),
        };
        let set = |digits: &str| {
            digits
                .chars()
                .try_fold(0, |set, digit| Some(set | (1 << digit.to_digit(9)?)))
        };
        let rule = halves.and_then(|(birth, survival)| {
            Some(Rule {
                birth: set(birth)?,
                survival: set(survival)?,
            })
        });
        rule.ok_or_else(|| {
            let wanted = text!(
                "a rule such as B3/S23, with digits from 0 to 8",
                "правило вида B3/S23 с цифрами от 0 до 8"
            );
            Refusal::expected(wanted, quote(given))
        })
    }

    pub fn lives(self, is_alive: bool, neighbours: u32) -> bool {
        ((if is_alive { self.survival } else { self.birth }) >> neighbours) & 1 == 1
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = |set: u16| {
            ('0'..='8')
                .zip(0..)
                .filter(|(_, bit)| (set >> bit) & 1 == 1)
                .map(|it| it.0)
                .collect::<String>()
        };
        write!(f, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}
