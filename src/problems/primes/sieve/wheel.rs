//! Which number a bit stands for, and which bits a prime strikes out.

/// The primes whose multiples get no bits at all.
pub const WHEEL_PRIMES: [u32; 5] = [2, 3, 5, 7, 11];
/// The product of [`WHEEL_PRIMES`].
pub const WHEEL: u32 = 2310;

/// The remainders modulo [`WHEEL`] that the lesser of twins can have.
pub fn twin_remainders() -> Vec<u32> {
    (0..WHEEL)
        .filter(|r| WHEEL_PRIMES.iter().all(|p| r % p != 0 && (r + 2) % p != 0))
        .collect()
}

/// Successive numbers of one remainder: bit i stands for B = 2310·(`first_k` + i) + `remainder`.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub first_k: u32,
    pub remainder: u32,
    /// In bits.
    pub length: usize,
}

impl Row {
    pub fn number_at(self, bit: usize) -> u64 {
        (u64::from(self.first_k) + bit as u64) * u64::from(WHEEL) + u64::from(self.remainder)
    }
}

/// A prime beyond the wheel, with what it takes to find its multiples in any row.
#[derive(Clone, Copy)]
pub struct SievingPrime {
    pub prime: u32,
    /// 1/2310 modulo the prime, so that the prime divides 2310·k + r when it divides k + r·this.
    inverse: u32,
    /// How far a k at which it divides B lies after one at which it divides B + 2.
    pub gap: u32,
}

impl SievingPrime {
    pub fn new(prime: u32) -> SievingPrime {
        let inverse = WHEEL_PRIMES
            .iter()
            .fold(1, |value, &divisor| divide_modulo(value, divisor, prime));
        SievingPrime {
            prime,
            inverse,
            gap: 2 * inverse % prime,
        }
    }

    /// How far the row starts after a k at which the prime divides B + 2.
    #[inline(always)]
    pub fn phase(self, row: Row) -> u32 {
        // With numbers up to 10¹², and so primes up to 10⁶, this stays below 2³².
        (row.first_k + (row.remainder + 2) * self.inverse) % self.prime
    }

    /// The first bit of the row at which the prime divides B + 2, and the first at which it
    /// divides B.
    #[inline(always)]
    pub fn first_strikes(self, row: Row) -> [usize; 2] {
        let phase = self.phase(row);
        let first = |strike: u32| {
            let lap = if strike < phase { self.prime } else { 0 };
            (strike + lap - phase) as usize
        };
        [first(0), first(self.gap)]
    }
}

/// `value / divisor` modulo a prime, for a small divisor.
#[inline]
pub fn divide_modulo(mut value: u32, divisor: u32, prime: u32) -> u32 {
    while !value.is_multiple_of(divisor) {
        value += prime;
    }
    value / divisor
}
