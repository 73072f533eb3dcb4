//! The positions that a formula is fitted on and checked against.

use crate::expression::Condition;
use crate::ground::{Refusal, RefusalKind};
use crate::impartial::grundy::language::{Aim, MAX_NAMES};
use crate::impartial::grundy::positions::each_in_box;
use crate::impartial::grundy::subject::{Allowance, Subject, fitted, meets};

/// The last number that is looked at, by how many numbers a position has.
const LASTS: [i64; MAX_NAMES] = [200_000, 400, 64, 22, 11, 7, 5, 4];
/// How long the positions may take to value, unless the user asks for more of them.
const MILLISECONDS: u64 = 600;
/// However far the user asks to go, no more positions than this are held.
const MAX_POSITIONS: f64 = 1e7;

/// The values of all positions whose numbers go up to `last`, roughly from the smallest.
pub struct Evidence {
    pub width: usize,
    pub positions: Vec<i64>,
    pub values: Vec<u32>,
    pub last: i64,
}

/// Which positions are wanted, and what of them.
#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub subject: &'a Subject,
    pub condition: Option<&'a Condition>,
    pub aim: Aim,
}

impl Inquiry<'_> {
    /// As many positions as can be valued in a moment, and at least those up to `at_least`.
    pub fn evidence(self, at_least: u64, allowance: Allowance) -> Result<Evidence, Refusal> {
        let width = self.subject.width();
        let at_least = (at_least as f64).min(MAX_POSITIONS.powf(1.0 / width as f64)) as i64;
        let quick = self.gathered(LASTS[width - 1], allowance.hurried(MILLISECONDS))?;
        if quick.last >= at_least {
            return Ok(quick);
        }
        self.gathered(at_least, allowance)
    }

    /// Goes out from the origin shell by shell, and keeps the shells that the allowance pays for.
    fn gathered(self, most: i64, allowance: Allowance) -> Result<Evidence, Refusal> {
        let width = self.subject.width();
        let mut sides = vec![most + 1; width];
        if width > 1 {
            // A move may raise one number as it lowers another.
            sides = fitted(vec![2 * most + 1; width]);
        }
        let mut value = self.subject.valuer(self.aim, sides, allowance)?;
        let mut evidence = Evidence {
            width,
            positions: Vec::new(),
            values: Vec::new(),
            last: -1,
        };
        for last in 0..=most {
            let kept = evidence.values.len();
            let valued = each_in_shell(width, last, |position| {
                if meets(position, self.condition)? {
                    evidence.values.push(value(position)?);
                    evidence.positions.extend(position);
                }
                Ok(())
            });
            match valued {
                Err(refusal) if refusal.kind() == RefusalKind::BudgetSpent && last > 0 => {
                    evidence.values.truncate(kept);
                    evidence.positions.truncate(kept * width);
                    break;
                }
                other => other?,
            }
            evidence.last = last;
        }
        Ok(evidence)
    }
}

/// Visits each position whose largest number is `last`.
fn each_in_shell(
    width: usize,
    last: i64,
    mut visit: impl FnMut(&[i64]) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    for first_largest in (0..width).rev() {
        let mut sides = vec![last + 1; width];
        sides[..first_largest].fill(last);
        sides[first_largest] = 1;
        let mut position = vec![0; width];
        each_in_box(&sides, |others| {
            position.copy_from_slice(others);
            position[first_largest] = last;
            visit(&position)
        })?;
    }
    Ok(())
}
