//! Finds a condition that sorts positions into two given kinds.
//!
//! A clue is a simple condition that every position of one kind meets. One clue may be enough, or
//! two or three together. A condition with `or` is found as the opposite of one for the other kind.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Fact;
use super::bank::{Bank, Row, SAMPLE};
use crate::expression::{Condition, Function, Number, Op, Relation, Var};
use crate::impartial::grundy::language::MAX_NAMES;

/// A constant in a clue is at most this, unless its term is among the very shortest.
const SMALL: i64 = 12;
const MAX_MODULUS: i64 = 1000;
/// How many of the shortest terms are compared with each other, or looked at closely.
const COMPARED: usize = 250;
/// How many of the shortest clues are tried in twos, and in threes.
const PAIRED: usize = 1200;
const TRIPLED: usize = 120;
/// How many formulas are held to all the facts, and how many that pass are returned.
const TRIED: usize = 200;
const RETURNED: usize = 3;
/// A clue is first held to about this many facts of its kind.
const SPOT_CHECKS: usize = 60;

/// Positions that a condition must hold for, and positions that it must not.
pub struct Sorting<'a> {
    pub yes: Vec<Fact<'a>>,
    pub no: Vec<Fact<'a>>,
}

/// What a clue says of a term.
#[derive(Clone, Copy)]
enum Claim {
    Compared(Relation, i64),
    /// Of its remainder by a modulus.
    Remainder(i64, Relation, i64),
    /// Against another term, with a constant added to that.
    Against(Relation, usize, i64),
    /// Its product with a second term, against the product of two more.
    Products(Relation, [usize; 3]),
    Prime(bool),
}

struct Clue {
    cost: u8,
    term: usize,
    claim: Claim,
    /// The positions of the other kind that it lets through.
    leaks: u128,
}

impl Clue {
    fn condition(&self, bank: &Bank) -> Condition {
        let term = |place: usize| bank.terms[place].number.clone();
        let left = term(self.term);
        match self.claim {
            Claim::Compared(relation, bound) => {
                Condition::Compare(left, relation, Number::Const(bound))
            }
            Claim::Remainder(modulus, relation, rest) => Condition::Compare(
                Op::Remainder.of(left, Number::Const(modulus)),
                relation,
                Number::Const(rest),
            ),
            Claim::Against(relation, other, 0) => Condition::Compare(left, relation, term(other)),
            Claim::Against(relation, other, shift) => {
                let op = if shift < 0 { Op::Subtract } else { Op::Add };
                Condition::Compare(
                    left,
                    relation,
                    op.of(term(other), Number::Const(shift.abs())),
                )
            }
            Claim::Products(relation, [second, third, fourth]) => Condition::Compare(
                Op::Multiply.of(left, term(second)),
                relation,
                Op::Multiply.of(term(third), term(fourth)),
            ),
            Claim::Prime(true) => Condition::Prime(left),
            Claim::Prime(false) => Condition::Prime(left).negated(),
        }
    }
}

/// Gathers the clues that hold for the places `yes` of a bank's sample.
struct Detective<'a> {
    bank: &'a Bank<'a>,
    yes: Vec<usize>,
    no: Vec<usize>,
    clues: Vec<Clue>,
}

impl Detective<'_> {
    /// Keeps a claim if it holds for all of one kind, and not for all of the other.
    #[inline(always)]
    fn consider(&mut self, cost: u8, term: usize, claim: Claim, holds: impl Fn(usize) -> bool) {
        if self.yes.iter().all(|&at| holds(at)) {
            let leaks = self
                .no
                .iter()
                .fold(0_u128, |leaks, &at| leaks | (u128::from(holds(at)) << at));
            if (leaks.count_ones() as usize) < self.no.len() {
                self.clues.push(Clue {
                    cost,
                    term,
                    claim,
                    leaks,
                });
            }
        }
    }

    fn look_at_each_term(&mut self) {
        for (place, term) in self.bank.terms.iter().enumerate() {
            let value = |at: usize| i64::from(term.row[at]);
            let least = self.yes.iter().map(|&at| value(at)).min().unwrap_or(0);
            let most = self.yes.iter().map(|&at| value(at)).max().unwrap_or(0);
            let mut bounds = vec![(Relation::AtMost, most), (Relation::AtLeast, least)];
            if least == most {
                bounds = vec![(Relation::Equal, least)];
            } else if place < COMPARED {
                bounds.extend([0, 1, 2].map(|bound| (Relation::Unequal, bound)));
            }
            for (relation, bound) in bounds
                .into_iter()
                .filter(|(_, it)| it.abs() <= SMALL || term.cost <= 2)
            {
                self.consider(
                    term.cost + 1,
                    place,
                    Claim::Compared(relation, bound),
                    |at| relation.holds(value(at), bound),
                );
            }
            let mut modulus = 0;
            for &at in &self.yes {
                if modulus != 1 {
                    modulus = Function::Gcd.apply(modulus, value(at) - least).unwrap_or(1);
                }
            }
            if (2..=if term.cost <= 3 { MAX_MODULUS } else { SMALL }).contains(&modulus) {
                let rest = least.rem_euclid(modulus);
                self.consider(
                    term.cost + 2,
                    place,
                    Claim::Remainder(modulus, Relation::Equal, rest),
                    |at| value(at).rem_euclid(modulus) == rest,
                );
            }
            for is_prime in [true, false].into_iter().filter(|_| term.cost <= 3) {
                let holds = |at| {
                    (value(at) > 1 && primal_check::miller_rabin(value(at) as u64)) == is_prime
                };
                self.consider(term.cost + 2, place, Claim::Prime(is_prime), holds);
            }
        }
    }

    /// Finds terms that differ by a constant on all of one kind, by hashing.
    fn look_for_equal_terms(&mut self) {
        let terms = &self.bank.terms;
        let first = self.yes[0];
        let mut alike: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
        for (place, term) in terms.iter().enumerate() {
            let mut shape: Row = [0; SAMPLE];
            for &at in &self.yes {
                shape[at] = term.row[at].wrapping_sub(term.row[first]);
            }
            let earlier = alike.entry(FxBuildHasher.hash_one(shape)).or_default();
            for &other in earlier.iter() {
                let shift = i64::from(terms[other].row[first]) - i64::from(term.row[first]);
                let cost = term.cost + terms[other].cost + u8::from(shift != 0);
                if shift.abs() <= SMALL {
                    let holds = |at: usize| {
                        i64::from(terms[other].row[at]) == i64::from(term.row[at]) + shift
                    };
                    self.consider(
                        cost,
                        other,
                        Claim::Against(Relation::Equal, place, shift),
                        holds,
                    );
                }
            }
            // The shortest few of each shape are enough.
            if earlier.len() < 3 {
                earlier.push(place);
            }
        }
    }

    fn compare_short_terms(&mut self) {
        let terms = &self.bank.terms;
        let short = terms.len().min(COMPARED);
        for (left, right) in (0..short).flat_map(|left| (0..short).map(move |right| (left, right)))
        {
            let cost = terms[left].cost + terms[right].cost;
            let relations = [Relation::AtMost, Relation::Less, Relation::Unequal];
            for relation in
                relations
                    .into_iter()
                    .take(if left < right && cost <= 4 { 3 } else { 2 })
            {
                let holds = |at: usize| {
                    relation.holds(terms[left].row[at].into(), terms[right].row[at].into())
                };
                self.consider(cost, left, Claim::Against(relation, right, 0), holds);
            }
        }
    }

    /// Compares products of the plainest terms, which finds a ratio that is no fraction.
    fn compare_products(&mut self) {
        let terms = &self.bank.terms;
        let is_of_several = |place: &usize| {
            terms[*place].cost == 1
                || terms[*place].cost == 2 && !is_of_one_name(&terms[*place].number)
        };
        let plain: Vec<_> = (0..terms.len()).filter(is_of_several).take(12).collect();
        let pairs: Vec<_> = plain
            .iter()
            .flat_map(|&a| plain.iter().filter(move |&&b| a <= b).map(move |&b| [a, b]))
            .collect();
        let product = |[a, b]: [usize; 2], at: usize| {
            i64::from(terms[a].row[at]) * i64::from(terms[b].row[at])
        };
        for (left, right) in pairs
            .iter()
            .flat_map(|left| pairs.iter().map(move |right| (*left, *right)))
        {
            let cost = left
                .iter()
                .chain(&right)
                .map(|&it| terms[it].cost)
                .sum::<u8>()
                - 1;
            for relation in [Relation::Less, Relation::AtMost] {
                let claim = Claim::Products(relation, [left[1], right[0], right[1]]);
                self.consider(cost, left[0], claim, |at| {
                    relation.holds(product(left, at), product(right, at))
                });
            }
        }
    }
}

fn is_of_one_name(number: &Number) -> bool {
    (0..MAX_NAMES)
        .filter(|&index| number.mentions(Var::Nth(index)))
        .count()
        == 1
}

impl<'a> Sorting<'a> {
    /// The lost positions against the won ones, among those that are inside some region.
    pub fn by_loss(facts: &[Fact<'a>], is_inside: impl Fn(&Fact) -> bool) -> Sorting<'a> {
        let (yes, no) = facts
            .iter()
            .copied()
            .filter(is_inside)
            .partition(|it| it.value == 0);
        Sorting { yes, no }
    }

    /// A few conditions that sort all the facts rightly, the shortest first.
    pub fn formulas(&self, bank: &Bank) -> Vec<Condition> {
        if self.yes.is_empty() || self.no.is_empty() {
            return vec![Condition::Const(self.no.is_empty())];
        }
        let mut found = conjunctions(bank, &self.yes, &self.no);
        let opposites = conjunctions(bank, &self.no, &self.yes);
        found.extend(opposites.into_iter().map(|(cost, it)| (cost, it.negated())));
        found.sort_by_key(|(cost, _)| *cost);
        found.into_iter().map(|(_, it)| it).take(RETURNED).collect()
    }
}

/// The places in the bank's sample of those of these facts that are there.
fn places(bank: &Bank, facts: &[Fact]) -> Vec<usize> {
    let positions: FxHashSet<_> = facts.iter().map(|it| it.position).collect();
    (0..SAMPLE)
        .filter(|&at| positions.contains(bank.sample[at].position))
        .collect()
}

/// Conditions of one, two or three clues that hold for just the facts `yes`, with their costs.
fn conjunctions(bank: &Bank, yes: &[Fact], no: &[Fact]) -> Vec<(u8, Condition)> {
    let mut detective = Detective {
        bank,
        yes: places(bank, yes),
        no: places(bank, no),
        clues: Vec::new(),
    };
    if detective.yes.is_empty() {
        return Vec::new();
    }
    detective.look_at_each_term();
    detective.look_for_equal_terms();
    detective.compare_short_terms();
    detective.compare_products();
    let mut clues = detective.clues;
    clues.sort_by_key(|it| it.cost);
    let holds_for = |facts: &[Fact], step, condition: &Condition, truth| {
        facts
            .iter()
            .rev()
            .step_by(step)
            .all(|it| it.meets(condition) == Some(truth))
    };
    let is_sound = |clue: &Clue| {
        holds_for(
            yes,
            yes.len().div_ceil(SPOT_CHECKS),
            &clue.condition(bank),
            true,
        )
    };
    let mut sets: Vec<Vec<&Clue>> = clues
        .iter()
        .filter(|it| it.leaks == 0 && is_sound(it))
        .take(TRIED)
        .map(|it| vec![it])
        .collect();
    let mut seen = FxHashSet::default();
    let mut partial = Vec::new();
    for clue in clues.iter().filter(|it| it.leaks != 0) {
        if partial.len() < PAIRED && !seen.contains(&clue.leaks) && is_sound(clue) {
            seen.insert(clue.leaks);
            partial.push(clue);
        }
    }
    for (at, &first) in partial.iter().enumerate() {
        for (next, &second) in partial.iter().enumerate().skip(at + 1) {
            let leaks = first.leaks & second.leaks;
            if leaks == 0 {
                sets.push(vec![first, second]);
            } else if next < TRIPLED {
                let thirds = partial[next + 1..]
                    .iter()
                    .take(TRIPLED - next)
                    .filter(|it| it.leaks & leaks == 0);
                sets.extend(thirds.take(1).map(|&third| vec![first, second, third]));
            }
        }
    }
    let cost = |set: &Vec<&Clue>| set.iter().map(|it| it.cost + 1).sum::<u8>();
    sets.sort_by_cached_key(cost);
    let conditions = sets.iter().take(TRIED).map(|set| {
        (
            cost(set),
            Condition::all(set.iter().map(|it| it.condition(bank)).collect()),
        )
    });
    let is_right =
        |(_, it): &(u8, Condition)| holds_for(yes, 1, it, true) && holds_for(no, 1, it, false);
    conditions.filter(is_right).take(RETURNED).collect()
}
