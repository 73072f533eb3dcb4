//! A Poisson stream of events.

use rand::RngExt;

use super::Chance;

/// Time is counted in expected events, so the rate may change on the way. A copy repeats the
/// stream.
#[derive(Clone)]
pub struct Arrivals {
    chance: Chance,
    now: f64,
    /// When the next event comes.
    pub due: f64,
}

impl Arrivals {
    pub fn new(chance: &mut Chance) -> Arrivals {
        let mut arrivals = Arrivals {
            chance: super::chance(chance.random()),
            now: 0.0,
            due: 0.0,
        };
        arrivals.skip();
        arrivals
    }

    /// Goes on to the event after the next.
    #[inline]
    pub fn skip(&mut self) {
        self.due -= libm::log(1.0 - self.chance.random::<f64>());
    }

    /// How many come in a step that expects `rate` of them.
    #[inline]
    pub fn count(&mut self, rate: f64) -> u64 {
        self.now += rate;
        let mut count = 0;
        while self.due < self.now {
            self.skip();
            count += 1;
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_follow_poisson() {
        const STEPS: usize = 20_000;
        let mut arrivals = Arrivals::new(&mut super::super::chance(1));
        let mut seen = [0.0; 6];
        for _ in 0..STEPS {
            seen[arrivals.count(1.5).min(5) as usize] += 1.0;
        }
        let mut shares =
            [1.0, 1.5, 1.125, 0.5625, 0.2109375, 0.0].map(|term| term * (-1.5f64).exp());
        shares[5] = 1.0 - shares.iter().sum::<f64>();
        let expected = shares.map(|share| share * STEPS as f64);
        let chi_squared: f64 = seen
            .iter()
            .zip(expected)
            .map(|(seen, due)| (seen - due).powi(2) / due)
            .sum();
        // The 99.9% point for five degrees of freedom.
        assert!(chi_squared < 20.5, "{chi_squared}");
    }
}
