use super::*;
use crate::models::tests::{assert_near, settings};

fn gas(flags: &str) -> Gas {
    Gas::new(&mut settings(&INFO, flags), 1).unwrap()
}

fn after(mut gas: Gas, steps: u32) -> Gas {
    for _ in 0..steps {
        gas.step();
    }
    gas
}

#[test]
fn energy_holds_and_the_counts_settle_as_the_areas() {
    let mut gas = after(gas("partition=0.3"), 10_000);
    let mut left = 0.0;
    for _ in 0..400 {
        gas = after(gas, 100);
        left += gas.left() as f64 / 400.0;
    }
    assert_near(gas.energy(), 36.0, 1e-9);
    // σ = √(200·0.3·0.7) = 6.5, and the count forgets itself in 1,500 steps: 13 samples, so 1.8.
    assert_near(left, 60.0, 6.0);
}

#[test]
fn a_closed_partition_holds_even_as_it_moves() {
    let mut gas = gas("hole=0");
    for share in [0.02, 0.98, 0.3] {
        gas.goal = share * gas.size.x;
        for _ in 0..1000 {
            gas.step();
            let inside = |at: DVec2| {
                (0.0..=gas.partition).contains(&at.x) && (0.0..=gas.size.y).contains(&at.y)
            };
            assert!(
                gas.molecules
                    .bodies
                    .iter()
                    .all(|molecule| molecule.is_left && inside(molecule.at))
            );
        }
    }
    assert_near(gas.energy(), 36.0 + gas.work_done, 1e-6);
}

#[test]
fn speeds_settle_to_maxwells() {
    let gas = after(gas("molecules=4000"), 600);
    let mut speeds: Vec<_> = gas
        .molecules
        .bodies
        .iter()
        .map(|molecule| molecule.velocity.length())
        .collect();
    speeds.sort_by(f64::total_cmp);
    let due = |speed: f64| 1.0 - (-speed * speed / 0.36).exp();
    let gaps = speeds
        .iter()
        .enumerate()
        .map(|(rank, &speed)| (due(speed) - rank as f64 / 4000.0).abs());
    // Kolmogorov's 99.9% point is 1.95/√n.
    assert_near(gaps.fold(0.0, f64::max), 0.0, 0.031);
}

#[test]
fn pressure_follows_the_equation_of_state() {
    let gas = after(gas("molecules=2000 hole=0 size=1000"), 2000);
    // Some 3,000 blows count, which gives 2%.
    assert_near(gas.pressures()[0] / gas.due_pressure(), 1.0, 0.07);
    assert_near(
        gas.due_pressure() / (2000.0 * 0.18 / 500.0 / 625.0),
        1.04,
        0.01,
    );
}
