//! The sieve beside plain methods and published counts.

use rand::RngExt;

use super::*;

fn is_twin(lesser: u64) -> bool {
    primal_check::miller_rabin(lesser) && primal_check::miller_rabin(lesser + 2)
}

fn listed(limit: u64, threads: usize) -> Vec<u64> {
    let mut twins = Vec::new();
    let visit = |lesser| {
        twins.push(lesser);
        Ok::<(), ()>(())
    };
    TwinSieve::up_to(limit)
        .visit_twins(&Work::unwatched(threads), drop, visit)
        .unwrap();
    twins
}

#[test]
fn agrees_with_eratosthenes_at_any_limit() {
    let primes = plain_primes(6_000_000);
    let twins: Vec<u64> = primes
        .windows(2)
        .filter(|it| it[1] - it[0] == 2)
        .map(|it| it[0].into())
        .collect();
    let mut random = crate::problems::tests::seeded();
    for round in 0..60 {
        let limit = twins[random.random_range(0..twins.len() >> (round % 12))] + round % 5;
        assert_eq!(
            listed(limit, 1),
            twins[..twins.partition_point(|lesser| lesser + 2 <= limit)],
            "{limit}"
        );
    }
}

/// OEIS A007508.
#[test]
fn gives_the_published_counts_across_segments() {
    for (power, count) in [(3, 35), (6, 8169), (8, 440_312), (9, 3_424_506)] {
        assert_eq!(
            TwinSieve::up_to(10_u64.pow(power)).count(&Work::unwatched(2)),
            Ok(count)
        );
    }
    let twins = listed(1_000_000_000, 2);
    assert!(twins.len() == 3_424_506 && twins.is_sorted());
}

#[test]
fn every_kernel_gives_the_published_count() {
    for (name, kernel) in Kernel::available() {
        let mut sieve = TwinSieve::up_to(100_000_000);
        sieve.rows.kernel = kernel;
        assert_eq!(sieve.count(&Work::unwatched(1)), Ok(440_312), "{name}");
    }
}

#[test]
fn the_last_segment_at_the_limit_agrees_with_trial_division() {
    let sieve = TwinSieve::up_to(1_000_000_000_000);
    let segment = sieve.segments(LISTED_ROW_BITS) - 1;
    let divisors = plain_primes(1_000_000);
    let is_prime = |n: u64| {
        divisors
            .iter()
            .all(|&divisor| !n.is_multiple_of(divisor.into()))
    };
    let wanted: Vec<u64> = (sieve.last - 20_000..=sieve.last)
        .filter(|&n| is_prime(n) && is_prime(n + 2))
        .collect();
    let offsets = sieve.offsets_of_twins(segment, &mut Vec::new());
    let found = offsets
        .iter()
        .map(|&offset| first_listed_number(segment) + u64::from(offset));
    assert_eq!(
        found
            .filter(|&n| n >= sieve.last - 20_000)
            .collect::<Vec<_>>(),
        wanted
    );
}

/// The count is that of `primesieve 2500000000 -c2`.
#[test]
fn counts_across_long_segments() {
    let sieve = TwinSieve::up_to(2_500_000_000);
    assert!(sieve.segments(COUNTED_ROW_BITS) > 1);
    assert_eq!(sieve.count(&Work::unwatched(2)), Ok(7_810_997));
}

#[test]
fn a_segment_of_a_few_numbers_loses_and_adds_no_twin() {
    let border = first_listed_number(1);
    let lesser = (border..).find(|&n| is_twin(n)).unwrap();
    for (limit, wanted) in [
        (lesser + 1, vec![]),
        (lesser + 2, vec![(lesser - border) as u32]),
    ] {
        assert_eq!(
            TwinSieve::up_to(limit).offsets_of_twins(1, &mut Vec::new()),
            wanted
        );
    }
}

#[test]
fn a_row_of_any_place_and_length_agrees_with_miller_rabin() {
    let mut sieve = TwinSieve::up_to(1_000_000_000_000);
    let mut random = crate::problems::tests::seeded();
    let mut bits = Vec::new();
    let ragged = random.random_range(LISTED_ROW_BITS..COUNTED_ROW_BITS);
    for length in [COUNTED_ROW_BITS, 0, 1, 2047, 2048, 2049, 50_001, ragged] {
        // The sieving primes, which strike themselves, lie before this k.
        let earliest = 1_000_000 / WHEEL + 1;
        let latest = (sieve.bits_of_remainder() - length - 1) as u32;
        let row = Row {
            first_k: random.random_range(earliest..latest),
            remainder: sieve.remainders[random.random_range(0..sieve.remainders.len())],
            length,
        };
        for (name, kernel) in Kernel::available() {
            sieve.rows.kernel = kernel;
            sieve.rows.sieve(row, &mut bits);
            for bit in 0..8 * bits.len() {
                let survives = (bits[bit / 8] >> (bit % 8)) & 1 == 1;
                // Of the bits that are struck, a long row has only a sample and its end tested.
                if survives || bit % 61 == 0 || bit + 3000 > length {
                    let wanted = bit < length && is_twin(row.number_at(bit));
                    assert_eq!(survives, wanted, "{name}, bit {bit} of {row:?}");
                }
            }
        }
    }
}
