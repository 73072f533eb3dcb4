//! The divisors of a number, from its prime factors.

use super::Effort;
use crate::expression::{Fault, Function};

/// The sieve goes no farther than this, so that a least factor fits 16 bits.
const MAX_SIEVED: u64 = 1 << 28;
/// The sieve grows to a number once that is at most this many times the count of numbers factored.
const SIEVED_FOR_EACH: u64 = 32;
/// Factors up to here are found by trial, and larger ones by Pollard's rho.
const MAX_TRIED: u64 = 1000;
/// The effort of a trial division, of a test for a prime, and of a step of rho.
const TRIAL: u64 = 5;
const TEST: u64 = 1000;
const RHO_STEP: u64 = 300;

#[derive(Default)]
pub struct Divisors {
    /// The least prime factor of each odd number, or 0 for a prime.
    least_factors: Vec<u16>,
    factored: u64,
    primes: Vec<u64>,
}

impl Divisors {
    /// Puts the divisors into `list`, in no order. A number below 1 has none.
    pub fn list(
        &mut self,
        number: i64,
        list: &mut Vec<i64>,
        effort: &mut Effort,
    ) -> Result<(), Fault> {
        if number < 1 {
            return Ok(());
        }
        self.factor(number as u64, effort)?;
        list.push(1);
        // Those from `start` on are the divisors that have the highest power of the last prime.
        let mut start = 0;
        let mut last_prime = 0;
        for &prime in &self.primes {
            let end = list.len();
            for at in if prime == last_prime { start } else { 0 }..end {
                list.push(list[at] * prime as i64);
            }
            start = end;
            last_prime = prime;
        }
        Ok(())
    }

    /// Finds the prime factors, ascending and with repeats.
    fn factor(&mut self, number: u64, effort: &mut Effort) -> Result<(), Fault> {
        self.factored += 1;
        if number / 2 >= self.least_factors.len() as u64
            && number <= MAX_SIEVED.min(self.factored * SIEVED_FOR_EACH)
        {
            effort.spend(number)?;
            self.sieve((2 * number).min(MAX_SIEVED) as usize);
        }
        self.primes.clear();
        self.primes.resize(number.trailing_zeros() as usize, 2);
        let odd = number >> number.trailing_zeros();
        if odd / 2 >= self.least_factors.len() as u64 {
            return self.factor_large(odd, effort);
        }
        let mut rest = odd as u32;
        while rest > 1 {
            let prime = match self.least_factors[rest as usize / 2] {
                0 => rest,
                factor => factor.into(),
            };
            self.primes.push(prime.into());
            rest /= prime;
        }
        Ok(())
    }

    fn sieve(&mut self, last: usize) {
        self.least_factors = vec![0; last / 2 + 1];
        let is_prime = |odd: &usize| primal_check::miller_rabin(*odd as u64);
        // A smaller prime comes later, and so has the last word.
        for prime in (3..=last.isqrt() | 1).rev().step_by(2).filter(is_prime) {
            for multiple in self
                .least_factors
                .iter_mut()
                .skip(prime * prime / 2)
                .step_by(prime)
            {
                *multiple = prime as u16;
            }
        }
    }

    fn factor_large(&mut self, mut rest: u64, effort: &mut Effort) -> Result<(), Fault> {
        let mut factor = 3;
        while factor < MAX_TRIED && factor * factor <= rest {
            if rest.is_multiple_of(factor) {
                self.primes.push(factor);
                rest /= factor;
            } else {
                factor += 2;
            }
        }
        effort.spend(factor / 2 * TRIAL)?;
        let mut parts = Vec::from_iter((rest > 1).then_some(rest));
        while let Some(part) = parts.pop() {
            effort.spend(TEST)?;
            if primal_check::miller_rabin(part) {
                self.primes.push(part);
            } else {
                let factor = some_factor(part, effort)?;
                parts.extend([factor, part / factor]);
            }
        }
        self.primes.sort_unstable();
        Ok(())
    }
}

/// A proper factor of an odd composite number, by Pollard's rho.
fn some_factor(number: u64, effort: &mut Effort) -> Result<u64, Fault> {
    let modulus = i128::from(number);
    for shift in 1.. {
        let next = |x: i128| (x * x + shift) % modulus;
        let mut slow = 2;
        let mut fast = 2;
        let mut common = 1;
        while common == 1 {
            effort.spend(RHO_STEP)?;
            slow = next(slow);
            fast = next(next(fast));
            common = Function::Gcd.apply_wide(slow - fast, modulus)?;
        }
        if common != modulus {
            return Ok(common as u64);
        }
    }
    unreachable!("the budget ends the search")
}
