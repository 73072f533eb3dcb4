//! The functions that an impartial game's rule may call.

use std::ops::Rem;

use super::Fault;

/// A function of whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Min,
    Max,
    Gcd,
    Xor,
    Abs,
    /// The square root, rounded down.
    Isqrt,
    /// How many ones a number has in binary, whatever its sign.
    Ones,
    /// How many times 2 divides a number; 0 for 0.
    Twos,
}

impl Function {
    pub const ALL: [Function; 8] = {
        use Function::*;
        [Min, Max, Gcd, Xor, Abs, Isqrt, Ones, Twos]
    };

    pub fn name(self) -> &'static str {
        ["min", "max", "gcd", "xor", "abs", "isqrt", "ones", "twos"][self as usize]
    }

    /// Whether it takes one number. Any other takes two or more, and joins them from the left.
    pub fn takes_one(self) -> bool {
        self as usize >= Function::Abs as usize
    }

    /// A function of one number does not look at `right`.
    #[inline(always)]
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Fault> {
        match self {
            Function::Min => Ok(left.min(right)),
            Function::Max => Ok(left.max(right)),
            Function::Xor => Ok(left ^ right),
            Function::Gcd => gcd(left.unsigned_abs(), right.unsigned_abs())
                .try_into()
                .map_err(|_| Fault::Overflow),
            _ => i64::try_from(self.apply_wide(left.into(), right.into())?)
                .map_err(|_| Fault::Overflow),
        }
    }

    /// The same in 128 bits, where a guessed formula is put to a huge position.
    pub fn apply_wide(self, left: i128, right: i128) -> Result<i128, Fault> {
        Ok(match self {
            Function::Min => left.min(right),
            Function::Max => left.max(right),
            Function::Xor => left ^ right,
            Function::Gcd => gcd(left.unsigned_abs(), right.unsigned_abs())
                .try_into()
                .map_err(|_| Fault::Overflow)?,
            Function::Abs => left.checked_abs().ok_or(Fault::Overflow)?,
            Function::Isqrt => left.checked_isqrt().ok_or(Fault::NegativeRoot)?,
            Function::Ones => left.unsigned_abs().count_ones().into(),
            Function::Twos if left == 0 => 0,
            Function::Twos => left.trailing_zeros().into(),
        })
    }
}

fn gcd<T: Copy + Default + PartialEq + Rem<Output = T>>(mut a: T, mut b: T) -> T {
    while b != T::default() {
        (a, b) = (b, a % b);
    }
    a
}
