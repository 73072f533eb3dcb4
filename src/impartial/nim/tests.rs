use std::collections::{BTreeSet, HashMap};

use super::*;

/// The heaps, and the most that a move may take in Fibonacci Nim.
type Position = (Vec<u64>, u64);

fn all_heaps(limits: &[u64]) -> Vec<Vec<u64>> {
    limits.iter().fold(vec![vec![]], |all, &limit| {
        all.iter()
            .flat_map(|start| (0..=limit).map(move |size| [start.as_slice(), &[size]].concat()))
            .collect()
    })
}

/// Every legal move, as what it takes from each heap, and where it leads.
fn options(rules: &Params, (heaps, cap): &Position) -> Vec<(Vec<u64>, Position)> {
    let is_legal = |takes: &Vec<u64>| {
        let touched = takes.iter().filter(|&&take| take > 0).count() as u64;
        let most = if rules.fibonacci {
            *cap
        } else {
            rules.max_take.unwrap_or(u64::MAX)
        };
        let fits = touched <= rules.moore.unwrap_or(1) || rules.wythoff && takes[0] == takes[1];
        touched > 0 && fits && takes.iter().all(|&take| take <= most)
    };
    let play = |takes: Vec<u64>| {
        let from_above = |index: usize| {
            takes
                .get(index + 1)
                .filter(|_| rules.staircase)
                .unwrap_or(&0)
        };
        let after = (0..heaps.len())
            .map(|index| heaps[index] - takes[index] + from_above(index))
            .collect();
        let cap = if rules.fibonacci { 2 * takes[0] } else { 0 };
        (takes, (after, cap))
    };
    all_heaps(heaps)
        .into_iter()
        .filter(is_legal)
        .map(play)
        .collect()
}

fn mover_wins(rules: &Params, position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let options = options(rules, position);
    let wins = options.is_empty() && rules.misere
        || options
            .iter()
            .any(|(_, next)| !mover_wins(rules, next, known));
    known.insert(position.clone(), wins);
    wins
}

fn assert_agrees_with_minimax(rules: Params, limits: &[u64]) {
    let mut known = HashMap::new();
    for heaps in all_heaps(limits) {
        let position = (
            heaps.clone(),
            if rules.fibonacci {
                heaps[0].saturating_sub(1)
            } else {
                0
            },
        );
        let analysis = analyse(Params {
            heaps: heaps.clone(),
            ..rules
        })
        .unwrap();
        assert_eq!(
            analysis.winner,
            Player::first_if(mover_wins(&rules, &position, &mut known)),
            "{heaps:?}"
        );
        let winning = options(&rules, &position)
            .into_iter()
            .filter(|(_, next)| !mover_wins(&rules, next, &mut known));
        let winning: BTreeSet<_> = winning.map(|(takes, _)| takes).collect();
        let takes = |found: &Move| {
            let mut takes = vec![0; heaps.len()];
            for (index, take) in found.parts() {
                takes[index] = take;
            }
            takes
        };
        let found: BTreeSet<_> = analysis.moves.iter().map(takes).collect();
        assert!(
            found == winning
                || rules.moore.is_some() && found.len() == 1 && found.is_subset(&winning),
            "{heaps:?}"
        );
    }
}

#[test]
fn plain_and_bounded_nim_agree_with_minimax() {
    for (max_take, misere) in [None, Some(1), Some(2), Some(3), Some(4), Some(u64::MAX)]
        .into_iter()
        .flat_map(|most| [(most, false), (most, true)])
    {
        assert_agrees_with_minimax(
            Params {
                max_take,
                misere,
                ..Params::default()
            },
            &[9, 6, 5],
        );
    }
}

#[test]
fn moores_nim_agrees_with_minimax() {
    for (moore, misere) in [1, 2, 3, u64::MAX]
        .into_iter()
        .flat_map(|heaps| [(Some(heaps), false), (Some(heaps), true)])
    {
        assert_agrees_with_minimax(
            Params {
                moore,
                misere,
                ..Params::default()
            },
            &[5, 4, 3, 2, 1],
        );
    }
}

#[test]
fn staircase_wythoff_and_fibonacci_agree_with_minimax() {
    assert_agrees_with_minimax(
        Params {
            staircase: true,
            ..Params::default()
        },
        &[3, 3, 3, 2],
    );
    assert_agrees_with_minimax(
        Params {
            wythoff: true,
            ..Params::default()
        },
        &[25, 25],
    );
    assert_agrees_with_minimax(
        Params {
            fibonacci: true,
            ..Params::default()
        },
        &[150],
    );
}

#[test]
fn wythoff_is_exact_where_floats_fail() {
    for difference in [102_334_155, 10_u64.pow(18), (1 << 62) + 12_345] {
        let exact = (u128::from(difference) + (5 * u128::from(difference).pow(2)).isqrt()) / 2;
        assert_eq!(golden::lower_wythoff(difference), exact);
        assert_eq!(
            golden::wythoff_moves([exact as u64, exact as u64 + difference]),
            []
        );
    }
}

#[test]
fn the_largest_heaps_are_told_and_explained() {
    for rules in [
        Params {
            max_take: Some(u64::MAX - 1),
            misere: true,
            ..Params::default()
        },
        Params {
            moore: Some(u64::MAX),
            ..Params::default()
        },
        Params {
            staircase: true,
            ..Params::default()
        },
        Params {
            wythoff: true,
            ..Params::default()
        },
    ] {
        let analysis = analyse(Params {
            heaps: vec![u64::MAX, u64::MAX - 1],
            ..rules
        })
        .unwrap();
        assert!(
            analysis.report().en().starts_with("The first player wins")
                && !analysis.explanation().ru().is_empty()
        );
    }
    assert_eq!(golden::zeckendorf(u64::MAX).iter().sum::<u64>(), u64::MAX);
}

#[test]
fn a_combination_without_a_theory_is_refused_by_name() {
    let refusal = Params {
        staircase: true,
        misere: true,
        ..Params::default()
    }
    .variant()
    .err()
    .unwrap();
    assert!(
        refusal
            .to_string()
            .contains("--staircase together with --misere")
    );
}
