//! Finds a formula for the losing positions: a period, a plain condition, one with exceptions, or
//! one for each of two cases.

use std::iter::successors;

use super::bank::{Bank, parsed};
use super::conditions::Sorting;
use super::plainness::{obscurity, tightenings};
use super::{Fact, periods};
use crate::expression::parse::grammar;
use crate::expression::{Condition, Number, Relation, Var};
use crate::ground::{Refusal, Work, listed};

/// How many terms are grown to describe the exceptions, or one case.
const FEW_TERMS: usize = 2000;
/// A formula this plain ends the search, and one that is more obscure than the next is no help.
const PLAIN: usize = 24;
const MAX_OBSCURITY: usize = 250;
/// At most this many positions are named as exceptions to a formula.
pub const MAX_EXCEPTIONS: usize = 8;
/// The ways to split the positions into two cases. ALL stands for the numbers, and SUM for their sum.
const CASES_OF_ONE: &str = "a%2==0 a%3==0 a%4==0 a%4==2 prime(a)";
const CASES_OF_SEVERAL: &str = "max(ALL)<=1 a<=b (SUM)%2==0 a%2==0 b%2==0 2*max(ALL)>=SUM";

/// The plainest formula that fits the `small` facts and `holds` beyond them, if one is found.
pub fn formula(
    bank: &Bank,
    small: &[Fact],
    holds: &dyn Fn(&Condition) -> bool,
    work: &Work,
) -> Result<Option<Condition>, Refusal> {
    let width = small[0].position.len();
    let holds = |formula: &Condition| obscurity(formula) <= MAX_OBSCURITY && holds(formula);
    let mut formulas: Vec<_> = periods::losing(small).into_iter().filter(holds).collect();
    for &[smallest, largest] in regions(width) {
        work.check()?;
        let is_inside =
            |fact: &Fact| fact.size() >= largest && fact.position.iter().all(|&it| it >= smallest);
        let mut fitting = Vec::new();
        for rough in Sorting::by_loss(small, is_inside).formulas(bank) {
            fitting.extend(mended(rough, small, work)?);
        }
        fitting.sort_by_key(obscurity);
        formulas.extend(fitting.into_iter().find(holds));
        if formulas.iter().any(|it| obscurity(it) <= PLAIN) {
            break;
        }
    }
    if formulas.is_empty() {
        for case in cases(width) {
            formulas.extend(by_cases(case, small, work)?.filter(holds));
        }
    }
    let plainest = formulas.into_iter().min_by_key(obscurity);
    Ok(successors(plainest, |formula| {
        tightenings(formula).into_iter().find(holds)
    })
    .last())
}

/// Where a formula is looked for, each as the least that a position's smallest and largest numbers
/// may be. A pattern often fails near the origin or along an edge, and is mended there afterwards.
fn regions(width: usize) -> &'static [[i64; 2]] {
    match width {
        1 => &[[0, 0], [1, 1], [8, 8]],
        2 | 3 => &[[0, 0], [0, 4], [1, 4], [3, 4]],
        _ => &[[0, 0], [0, 2], [1, 2]],
    }
}

fn cases(width: usize) -> Vec<Condition> {
    let names = &["a", "b", "c", "d", "e", "f", "g", "h"][..width];
    let written = if width == 1 {
        CASES_OF_ONE
    } else {
        CASES_OF_SEVERAL
    };
    let written = written
        .replace("ALL", &listed(names, ",", width))
        .replace("SUM", &listed(names, "+", width));
    parsed(&written, names, grammar::condition)
}

/// One formula for where the case holds, and another for where it does not.
fn by_cases(case: Condition, facts: &[Fact], work: &Work) -> Result<Option<Condition>, Refusal> {
    let mut parts = Vec::new();
    for case in [case.clone(), case.negated()] {
        let sorting = Sorting::by_loss(facts, |fact| fact.meets(&case) == Some(true));
        if sorting.yes.is_empty() {
            continue;
        }
        let Some(within) = described(sorting, work)? else {
            return Ok(None);
        };
        let is_enough = facts
            .iter()
            .all(|it| it.value == 0 || it.meets(&within) == Some(false));
        parts.push(if is_enough {
            within
        } else {
            joined(case, within, true)
        });
    }
    Ok(parts
        .into_iter()
        .reduce(|left, right| joined(left, right, false)))
}

/// The formula with its exceptions among these facts, if they have a short description too.
fn mended(rough: Condition, facts: &[Fact], work: &Work) -> Result<Option<Condition>, Refusal> {
    let (said_lost, said_won): (Vec<Fact>, Vec<Fact>) =
        facts.iter().partition(|it| it.meets(&rough) == Some(true));
    let (rightly_lost, wrong): (Vec<_>, Vec<_>) =
        said_lost.into_iter().partition(|it| it.value == 0);
    let missed: Vec<_> = said_won.into_iter().filter(|it| it.value == 0).collect();
    let mut formula = rough;
    if !wrong.is_empty() {
        let Some(exceptions) = described(
            Sorting {
                yes: wrong,
                no: rightly_lost,
            },
            work,
        )?
        else {
            return Ok(None);
        };
        formula = joined(formula, exceptions.negated(), true);
    }
    if !missed.is_empty() {
        let won = facts.iter().copied().filter(|it| it.value != 0).collect();
        let Some(exceptions) = described(
            Sorting {
                yes: missed,
                no: won,
            },
            work,
        )?
        else {
            return Ok(None);
        };
        formula = joined(formula, exceptions, false);
    }
    Ok(Some(formula))
}

/// `left and right`, or `left or right`, with no needless brackets or constants.
pub fn joined(left: Condition, right: Condition, is_and: bool) -> Condition {
    let parts = |condition| match condition {
        Condition::All(parts) if is_and => parts,
        Condition::Any(parts) if !is_and => parts,
        Condition::Const(truth) if truth == is_and => Vec::new(),
        other => vec![other],
    };
    let parts = [parts(left), parts(right)].concat();
    if is_and {
        Condition::all(parts)
    } else {
        Condition::any(parts)
    }
}

/// A description of one kind of positions: the list of them if it is very short, and else a formula.
fn described(sorting: Sorting, work: &Work) -> Result<Option<Condition>, Refusal> {
    let named = |fact: &Fact| {
        let equal = |(index, &number)| {
            Condition::Compare(
                Number::Var(Var::Nth(index)),
                Relation::Equal,
                Number::Const(number),
            )
        };
        Condition::all(fact.position.iter().enumerate().map(equal).collect())
    };
    let count = sorting.yes.len();
    let list =
        (count <= MAX_EXCEPTIONS).then(|| Condition::any(sorting.yes.iter().map(named).collect()));
    if count * sorting.yes[0].position.len() == 1 {
        return Ok(list);
    }
    let bank = Bank::grown(&sorting.yes, &sorting.no, FEW_TERMS, work)?;
    Ok(list
        .into_iter()
        .chain(sorting.formulas(&bank))
        .min_by_key(obscurity))
}
