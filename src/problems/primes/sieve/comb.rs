//! Medium primes strike eight bits at a turn, with constant masks.
//!
//! Strikes that lie p bits apart repeat every p bytes. As p is odd, the eight strikes of such a
//! period fall on eight different bits of their bytes: one on bit 0, one on bit 1, and so on.

/// One of the two series of strikes of a prime, on its way along a row.
pub struct Comb {
    /// The prime, as a number of bytes.
    period: u16,
    /// For each bit, the byte of a period in which it is struck.
    teeth: [u16; 8],
    /// How many bytes of the row are behind it.
    done: u32,
}

impl Comb {
    #[inline(always)]
    pub fn new(prime: u16, first_strike: usize) -> Comb {
        let mut teeth = [0; 8];
        for turn in 0..8 {
            let bit = first_strike + turn * usize::from(prime);
            teeth[bit % 8] = (bit / 8) as u16;
        }
        Comb {
            period: prime,
            teeth,
            done: 0,
        }
    }

    /// Strikes the further whole periods that fit in `bits`, which begins where the row does.
    #[inline(always)]
    pub fn advance(&mut self, bits: &mut [u8]) {
        // The `max` and the `min` change nothing, but they spare the loop its bounds checks.
        let period = usize::from(self.period).max(1);
        let mut teeth = [0; 8];
        for (bit, tooth) in teeth.iter_mut().enumerate() {
            *tooth = usize::from(self.teeth[bit]).min(period - 1);
        }
        let length = bits.len();
        let mut rest = &mut bits[self.done as usize..];
        while rest.len() >= period {
            let (bytes, later) = rest.split_at_mut(period);
            for (bit, &tooth) in teeth.iter().enumerate() {
                bytes[tooth] &= !(1 << bit);
            }
            rest = later;
        }
        self.done = (length - rest.len()) as u32;
    }

    /// Strikes the last, partial period. The last byte of `bits` must be spare: the teeth that
    /// miss the row fall there, which is cheaper than a branch that cannot be foreseen.
    #[inline(always)]
    pub fn finish(&self, bits: &mut [u8]) {
        let spare = bits.len() - 1;
        for (bit, &tooth) in self.teeth.iter().enumerate() {
            bits[spare.min(self.done as usize + usize::from(tooth))] &= !(1 << bit);
        }
    }
}
