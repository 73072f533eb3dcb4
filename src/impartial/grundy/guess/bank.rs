//! The terms that formulas are made of, the shortest first, each with its values on a sample.
//!
//! Of two terms that agree on all the sample only the first is kept, which keeps the bank small.

use std::hash::BuildHasher;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Fact;
use super::plainness::shifted;
use crate::expression::parse::{Input, Parsed, Place, Setting, grammar, whole};
use crate::expression::{Function, Number, Op, Scope, Var};
use crate::ground::{Refusal, Work};

/// The size of the sample. A set of its positions is the bits of a `u128`.
pub const SAMPLE: usize = 128;
/// The sample's numbers stay below this where they can, so that their products fit 32 bits.
const MAX_SAMPLED: i64 = 2000;
/// How many of the very smallest positions of each kind are in the sample.
const SMALLEST: usize = 10;
const MAX_COST: u8 = 9;

/// The ways to make a longer term from a term `t`, or from two, by what each adds to the cost.
const SHAPES: [(u8, &str); 3] = [
    (
        1,
        "t%2 t%3 t%4 t+1 t-1 t/2 2*t t*t ones(t) twos(t) isqrt(t) max(t,1) abs(t) \
         t+u t-u xor(t,u) t*u min(t,u) max(t,u)",
    ),
    (
        2,
        "t+2 t-2 t%5 t%6 t%7 t%8 t/3 t/4 3*t min(t,1) min(t,2) 1-t 2^t t%u t/u gcd(t,u) \
         t/2^twos(t)",
    ),
    (3, "t+3 t-3 t%9 t%10 t%11 t%12 t/5 t/6 t/7 t/10 4*t"),
];
/// The shapes that take only the shortest terms: `t` times an irrational root of a quadratic,
/// rounded down; and numbers that tell a square, a triangular number, a Fibonacci number and a power
/// of 3 or 5.
const ROOTS: &str = "isqrt(2*t*t) isqrt(3*t*t) isqrt(5*t*t) (t+isqrt(5*t*t))/2 (3*t+isqrt(5*t*t))/2 \
                     (isqrt(5*t*t)-t)/2 (isqrt(13*t*t)-t)/2 (t+isqrt(13*t*t))/2 isqrt(5*t*t)-t \
                     t-isqrt(t)^2 8*t+1-isqrt(8*t+1)^2 abs(isqrt(5*t*t+4)^2-5*t*t) \
                     3^39%max(t,1) 5^27%max(t,1)";
const ROOT_COST: u8 = 2;
/// Terms of one number that cost up to this are also joined over all the numbers.
const MAX_JOINED_COST: u8 = 3;

pub type Row = [i32; SAMPLE];

pub struct Term {
    pub number: Number,
    pub cost: u8,
    pub row: Row,
}

pub struct Bank<'a> {
    pub sample: Vec<Fact<'a>>,
    /// By cost.
    pub terms: Vec<Term>,
    by_row: FxHashMap<u64, usize>,
    most: usize,
}

/// Some of the facts: the very smallest, and others at random, a small one being the likelier.
fn picked<'a>(facts: &[Fact<'a>], count: usize, random: &mut Pcg64) -> Vec<Fact<'a>> {
    let usable = facts
        .iter()
        .take_while(|it| it.size() < MAX_SAMPLED)
        .count()
        .max(facts.len().min(SMALLEST));
    let mut places: Vec<usize> = (0..usable.min(SMALLEST)).collect();
    while places.len() < count.min(usable) {
        let reach = usable >> random.random_range(0..3);
        let place = random.random_range(0..reach.max(count).min(usable));
        if !places.contains(&place) {
            places.push(place);
        }
    }
    places.into_iter().map(|place| facts[place]).collect()
}

/// The expressions of a list in this module, which has a space between them.
pub fn parsed<T>(written: &str, names: &[&str], parser: fn(&mut Input) -> Parsed<T>) -> Vec<T> {
    let names = names.iter().map(|&name| name.into()).collect();
    let setting = Setting {
        names,
        ..Setting::new(Place::Rule)
    };
    let each = written
        .split_whitespace()
        .map(|it| whole(it, setting.clone(), parser));
    each.collect::<Result<_, _>>().expect("the lists are valid")
}

fn shapes(written: &str) -> impl Iterator<Item = Number> {
    parsed(written, &["t", "u"], grammar::sum).into_iter()
}

fn name(index: usize) -> Number {
    Number::Var(Var::Nth(index))
}

impl<'a> Bank<'a> {
    /// About `most` terms, on a sample that has as many facts of one kind as of the other.
    pub fn grown(
        yes: &[Fact<'a>],
        no: &[Fact<'a>],
        most: usize,
        work: &Work,
    ) -> Result<Bank<'a>, Refusal> {
        let mut random = Pcg64::seed_from_u64(0);
        let mut sample = picked(
            yes,
            (SAMPLE / 2).max(SAMPLE.saturating_sub(no.len())),
            &mut random,
        );
        sample.extend(picked(no, SAMPLE - sample.len(), &mut random));
        let sample: Vec<_> = sample.iter().copied().cycle().take(SAMPLE).collect();
        let width = sample[0].position.len();
        let mut bank = Bank {
            sample,
            terms: Vec::new(),
            by_row: FxHashMap::default(),
            most,
        };
        for index in 0..width {
            bank.add(name(index), 1);
        }
        for cost in 2..=MAX_COST {
            work.check()?;
            if width > 1 {
                bank.join_over_all(width, cost);
            }
            if width > 1 && cost == 2 {
                bank.add_pairs(width);
            }
            for root in shapes(ROOTS).filter(|_| cost <= 2 + ROOT_COST) {
                bank.apply(&root, cost, ROOT_COST);
            }
            for (price, written) in SHAPES {
                for shape in shapes(written) {
                    bank.apply(&shape, cost, price);
                }
            }
        }
        Ok(bank)
    }

    /// The place of the term that has these values.
    pub fn find(&self, row: &Row) -> Option<usize> {
        self.by_row.get(&FxBuildHasher.hash_one(row)).copied()
    }

    /// Keeps a term if it has a small value everywhere, and is neither constant nor known.
    fn keep(
        &mut self,
        cost: u8,
        value_at: impl Fn(&Self, usize) -> Option<i64>,
        number: impl FnOnce(&Self) -> Number,
    ) {
        let mut row = [0; SAMPLE];
        for (at, cell) in row.iter_mut().enumerate() {
            match value_at(self, at).map(i32::try_from) {
                Some(Ok(value)) => *cell = value,
                _ => return,
            }
        }
        if row.iter().any(|&value| value != row[0]) && self.find(&row).is_none() {
            self.by_row
                .insert(FxBuildHasher.hash_one(row), self.terms.len());
            self.terms.push(Term {
                number: number(self),
                cost,
                row,
            });
        }
    }

    fn add(&mut self, number: Number, cost: u8) {
        self.keep(
            cost,
            |bank, at| number.value(&Scope::of(bank.sample[at].position)).ok(),
            |_| number.clone(),
        );
    }

    /// The plainest things to say of two numbers are as cheap as a step from one.
    fn add_pairs(&mut self, width: usize) {
        let pairs =
            (0..width).flat_map(|first| (first + 1..width).map(move |second| [first, second]));
        for pair in pairs.filter(|[first, second]| width <= 4 || second - first == 1) {
            for shape in shapes("t-u u-t abs(t-u) t+u xor(t,u) t*u") {
                self.add(filled(&shape, pair.map(name).each_ref()), 2);
            }
        }
    }

    /// Adds sums, XORs and extremes of one term over all the numbers, and over every other one.
    fn join_over_all(&mut self, width: usize, cost: u8) {
        let is_of_the_first = |term: &&Term| {
            term.cost == cost - 1 && (1..width).all(|index| !term.number.mentions(Var::Nth(index)))
        };
        let of_the_first = self
            .terms
            .iter()
            .filter(is_of_the_first)
            .filter(|it| it.cost <= MAX_JOINED_COST);
        for term in of_the_first.map(|it| it.number.clone()).collect::<Vec<_>>() {
            let each: Vec<_> = (0..width)
                .map(|index| term.replaced(&|_| Some(name(index))))
                .collect();
            let alternate = |from| each.iter().skip(from).step_by(2).cloned().collect();
            let mut groups: Vec<Vec<Number>> = vec![each.clone(), alternate(0), alternate(1)];
            if cost == 2 {
                // The gaps between numbers, taken in pairs from either end.
                let gaps = |from: usize| {
                    each[from..].chunks_exact(2).map(|pair| {
                        Op::Subtract.of(
                            Op::Subtract.of(pair[1].clone(), pair[0].clone()),
                            Number::Const(1),
                        )
                    })
                };
                groups.push(
                    each[..width % 2]
                        .iter()
                        .cloned()
                        .chain(gaps(width % 2))
                        .collect(),
                );
            }
            for group in groups.into_iter().filter(|it| it.len() > 1) {
                for op in [Op::Add, Op::Multiply] {
                    let total = group
                        .iter()
                        .cloned()
                        .reduce(|left, right| op.of(left, right));
                    self.add(total.expect("a group is not empty"), cost);
                }
                for function in [Function::Xor, Function::Min, Function::Max] {
                    self.add(Number::Call(function, group.clone()), cost);
                }
            }
        }
    }

    /// Adds all terms of this cost that have this shape.
    fn apply(&mut self, shape: &Number, cost: u8, price: u8) {
        let of_cost = |bank: &Self, cost: u8| {
            bank.terms.partition_point(|it| it.cost < cost)
                ..bank.terms.partition_point(|it| it.cost <= cost)
        };
        let inner = cost.saturating_sub(price);
        let takes_two = shape.mentions(Var::Nth(1));
        let is_symmetric = !matches!(
            shape,
            Number::Op(Op::Subtract | Op::Divide | Op::Remainder, _)
        );
        let is_a_product =
            matches!(shape, Number::Op(Op::Multiply, operands) if operands[0] == name(0));
        let splits = if takes_two {
            1..inner
        } else {
            inner..inner + 1
        };
        for first_cost in splits {
            for first in of_cost(self, first_cost) {
                let seconds = if takes_two {
                    of_cost(self, inner - first_cost)
                } else {
                    first..first + 1
                };
                for second in
                    seconds.filter(|&second| !takes_two || first < second || !is_symmetric)
                {
                    if self.terms.len() >= self.most {
                        return;
                    }
                    // Counts of digits take few values, so their products fit by mere chance.
                    if is_a_product
                        && [first, second]
                            .iter()
                            .any(|&it| counts_digits(&self.terms[it].number))
                    {
                        continue;
                    }
                    let value_at = |bank: &Self, at: usize| {
                        let operands = [first, second].map(|it| i64::from(bank.terms[it].row[at]));
                        shape.value(&Scope::of(&operands)).ok()
                    };
                    self.keep(cost, value_at, |bank| {
                        filled(shape, [first, second].map(|it| &bank.terms[it].number))
                    });
                }
            }
        }
    }
}

/// A shape with these terms in place of `t` and `u`.
fn filled(shape: &Number, [t, u]: [&Number; 2]) -> Number {
    let filled = shape.replaced(&|var| Some(if var == Var::Nth(0) { t } else { u }.clone()));
    shifted(filled, 0)
}

fn counts_digits(number: &Number) -> bool {
    match number {
        Number::Call(Function::Ones | Function::Twos, _) => true,
        Number::Call(_, arguments) => arguments.iter().any(counts_digits),
        Number::Op(_, operands) => operands.iter().any(counts_digits),
        _ => false,
    }
}
