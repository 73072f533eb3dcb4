use std::collections::{BTreeSet, HashMap};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::kernel::{BLOCK, Group, PAGE, Sets, find_pair};
use super::rule::Move;
use super::sequence::Sequence;
use super::tabulator::{Computation, Tabulator};
use super::*;
use crate::ground::{Player, Work};

fn rule(typed: &str) -> Rule {
    Rule::parse(typed).unwrap()
}

fn with_computation<T>(threads: usize, job: impl FnOnce(&mut Computation) -> T) -> T {
    job(&mut Computation {
        work: &Work::unwatched(threads),
        budget: None,
        watcher: &mut |_| Ok(()),
    })
}

fn reached(rule: &Rule, last: u64, kernel: Kernel, threads: usize) -> Sequence {
    let mut tabulator = Tabulator::new(rule.clone(), kernel, Values::default());
    with_computation(threads, |computation| tabulator.reach(last, computation)).unwrap();
    tabulator.sequence
}

fn fastest(typed: &str, last: u64) -> Sequence {
    reached(&rule(typed), last, Kernel::chosen(None).unwrap(), 1)
}

/// The reference: the definition, and nothing else.
fn plain_values(rule: &Rule, last: u64) -> Vec<u128> {
    let mut values: Vec<u128> = Vec::new();
    for heap in 0..=last {
        let mut is_option = vec![false; 2 * values.len() + 2];
        for found in rule.moves(heap) {
            let [a, b] = found.leaves.map(|size| values[size as usize]);
            is_option[(a ^ b) as usize] = true;
        }
        values.push(is_option.iter().position(|&is_option| !is_option).unwrap() as u128);
    }
    values
}

#[track_caller]
fn assert_values(sequence: &Sequence, wanted: &[u128]) {
    let wrong = (0..wanted.len()).find(|&heap| sequence.value(heap as u64) != wanted[heap]);
    assert_eq!(wrong, None, "{}", sequence.rule);
}

fn random_code(random: &mut Pcg64) -> String {
    let digits: String = (0..random.random_range(1..5))
        .map(|_| random.random_range('0'..='7'))
        .collect();
    format!(
        "{}.{digits}{}",
        if random.random_ratio(1, 6) { 4 } else { 0 },
        random.random_range(1..=7)
    )
}

#[test]
fn every_kernel_agrees_with_the_definition_on_random_codes() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..30 {
        let rule = rule(&random_code(&mut random));
        let wanted = plain_values(&rule, 2000);
        for (_, kernel) in Kernel::available() {
            assert_values(&reached(&rule, 2000, kernel, 1), &wanted);
        }
    }
}

/// These have a sparse space, with and without parity; unequal halves; no sparse space; two pages
/// of values.
#[test]
fn every_kernel_and_threads_agree_with_the_definition_on_long_games() {
    let long_code = format!("0.{}", "7460".repeat(6));
    for (typed, last) in [
        ("0.56", 9000),
        ("0.106", 12_000),
        ("0.127", 12_000),
        ("grundy", 12_000),
        ("0.007", 9000),
        (&long_code, 3000),
    ] {
        let wanted = plain_values(&rule(typed), last);
        for (_, kernel) in Kernel::available() {
            assert_values(&reached(&rule(typed), last, kernel, 2), &wanted);
        }
    }
}

/// These go back and forth between all three methods. The definition takes too long for every heap.
#[test]
fn long_runs_agree_between_kernels_and_with_the_definition_at_sampled_heaps() {
    let mut random = Pcg64::seed_from_u64(4);
    for (typed, last) in [
        ("0.007", 130_000),
        ("0.64", 40_000),
        ("grundy", 150_000),
        ("0.376", 200_000),
        ("0.6", 100_000),
    ] {
        let rule = rule(typed);
        let sequence = reached(&rule, last, Kernel::fastest(), 2);
        for _ in 0..150 {
            let heap = random.random_range(0..=last);
            let mut is_option = vec![false; 1 << Value::BITS];
            for found in rule.moves(heap) {
                is_option[sums::value_after(&sequence, found) as usize] = true;
            }
            let mex = is_option.iter().position(|is_option| !is_option);
            assert_eq!(Some(sequence.value(heap) as usize), mex, "{typed} {heap}");
        }
        // The portable kernel has other costs, so it takes other methods for most heaps.
        let portable = reached(&rule, last / 2, Kernel::available()[0].1, 1);
        assert_values(
            &sequence,
            &(0..=last / 2)
                .map(|heap| portable.value(heap))
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn a_summary_through_a_period_equals_one_heap_by_heap() {
    for typed in ["kayles", "0.156", "take:2,7,8", "take:3-7", "half", "0.6"] {
        for last in [0, 5, 200, 9000, 70_001] {
            let sequence = fastest(typed, last);
            let values: Vec<_> = (0..=last).map(|heap| sequence.value(heap) as u32).collect();
            let fast = summary::Summary::of_sequence(&sequence, last, &Work::unwatched(1));
            let json = |summary| serde_json::to_string(&summary).unwrap();
            assert_eq!(
                json(fast.unwrap()),
                json(summary::Summary::of(&values)),
                "{typed}"
            );
        }
    }
}

#[test]
fn published_periods_are_proved_on_every_path() {
    for (typed, length, from) in [
        ("kayles", 12, 71),
        ("dawson", 34, 52),
        ("0.4", 34, 54),
        ("0.156", 349, 3479),
        ("0.127", 4, 46_578),
        ("0.16", 149_459, 105_351),
        ("take:2,7,8", 5, 12),
        ("take:3-7", 10, 0),
    ] {
        for ((_, kernel), threads) in Kernel::available().into_iter().zip([2, 1, 2]) {
            let period = reached(&rule(typed), u64::MAX, kernel, threads)
                .period
                .unwrap();
            assert_eq!((period.length, period.from), (length, from), "{typed}");
        }
    }
}

#[test]
fn a_period_is_proved_by_exactly_as_many_values_as_the_theorem_needs() {
    let values = fastest("kayles", 400).values.whole().unwrap().to_vec();
    let test = period::Test::of(&rule("kayles")).unwrap();
    let first_proof = (1..=values.len()).find(|&count| test.search(&values[..count]).is_ok());
    assert_eq!(first_proof, Some(2 * 71 + 2 * 12 + 2));
    assert!(
        period::Test::of(&rule("0.4"))
            .unwrap()
            .search(&[0, 0, 0])
            .is_err()
    );
}

#[test]
fn vector_kernels_match_their_twins() {
    let mut random = Pcg64::seed_from_u64(2);
    for length in [0, 1, 31, 32, 33, 127, 128, 700, 5000] {
        let ceiling = [8, 600, 3000][length % 3];
        let [rising, falling] = [(); 2].map(|()| {
            (0..length)
                .map(|_| random.random_range(0..ceiling))
                .collect::<Vec<Value>>()
        });
        let xors: BTreeSet<_> = rising
            .iter()
            .zip(falling.iter().rev())
            .map(|(a, b)| a ^ b)
            .collect();
        for (name, kernel) in Kernel::available() {
            let mut missing = [[u16::MAX; PAGE / 16]; 2];
            kernel.strike_pairs(&mut missing, &rising, &falling);
            for words in [0, 3, 9, 25, 41, 60] {
                let mut part = [std::array::from_fn(
                    |word| if word < words { u16::MAX } else { 0 },
                )];
                kernel.strike_pairs(&mut part, &rising, &falling);
                assert_eq!(
                    part[0][..words],
                    missing[0][..words],
                    "{name} {length} {words}"
                );
            }
            for value in 0..2 * PAGE as Value {
                let is_struck =
                    (missing.as_flattened()[usize::from(value) / 16] >> (value % 16)) & 1 == 0;
                let is_found = kernel.run(|| find_pair(&rising, &falling, value)).is_some();
                assert_eq!(
                    [is_struck, is_found],
                    [xors.contains(&value); 2],
                    "{name} {length} {value}"
                );
            }
        }
    }
}

#[test]
fn every_form_of_sets_unites_as_the_definition_says() {
    let mut random = Pcg64::seed_from_u64(5);
    let at = 500;
    let ranks: Vec<u16> = (0..at).map(|_| random.random_range(0..96)).collect();
    for count in [0, 1, 2, 7, 32] {
        let groups: Vec<_> = (0..count)
            .map(|_| Group {
                rank: random.random_range(0..64),
                distances: (0..count % 3 + 1)
                    .map(|_| random.random_range(1..=at as u32))
                    .collect(),
            })
            .collect();
        let mut wanted = [0; BLOCK];
        for group in &groups {
            for &distance in &group.distances {
                for (set, &rank) in wanted.iter_mut().zip(&ranks[at - distance as usize..]) {
                    if rank / 32 == 1 {
                        *set |= 1 << ((usize::from(rank) ^ group.rank) % 32);
                    }
                }
            }
        }
        for (name, kernel) in Kernel::available() {
            let mut sets = Sets::new(kernel);
            sets.resize(0, at + BLOCK);
            sets.put(0, &ranks, 1);
            let mut options = [0; BLOCK];
            sets.unite(&mut options, at, &groups);
            assert_eq!(options, wanted, "{name} {count}");
        }
    }
}

const ALL_KINDS: [&str; 14] = [
    "nim",
    "half",
    "lasker",
    "grundy",
    "kayles",
    "0.137",
    "4.07",
    "take:1-3",
    "take:3-7",
    "take:2,5-9,12",
    "take:squares",
    "take:primes",
    "take:fibonacci",
    "take:powers-of-2",
];

#[test]
fn values_and_winning_moves_of_every_kind_of_rule_match_the_definition() {
    let mut random = Pcg64::seed_from_u64(3);
    for typed in ALL_KINDS {
        let sequence = fastest(typed, 700);
        let values = plain_values(&rule(typed), 700);
        assert_values(&sequence, &values);
        for most in [12, 700].repeat(100) {
            let heaps = [(); 2].map(|()| random.random_range(0..most));
            let wins = |index: usize, found: &Move| {
                found
                    .leaves
                    .iter()
                    .fold(values[heaps[1 - index] as usize], |all, &size| {
                        all ^ values[size as usize]
                    })
                    == 0
            };
            let winning = |index| {
                sequence
                    .rule
                    .moves(heaps[index])
                    .filter(move |found| wins(index, found))
                    .map(move |found| sums::Winning::new(index, found))
            };
            let wanted = (0..2).flat_map(winning).collect::<Vec<_>>();
            let found = sums::solve(&sequence, &heaps, 10_000).moves;
            assert!(
                wanted.len() == found.len() && wanted.iter().all(|winning| found.contains(winning)),
                "{typed} {heaps:?}: {found:?}"
            );
        }
    }
}

#[test]
fn winning_moves_from_the_largest_heaps_are_legal_and_win() {
    for typed in [
        "nim",
        "half",
        "lasker",
        "kayles",
        "take:3-7",
        "take:2,5-9,12",
        "take:powers-of-2",
        "take:5-18446744073709551615",
    ] {
        let sequence = fastest(typed, u64::MAX);
        let heaps = [u64::MAX, u64::MAX - 5, 6];
        let sum = sums::solve(&sequence, &heaps, 50);
        assert_eq!(
            sum.moves.is_empty(),
            sum.winner == Player::Second,
            "{typed}"
        );
        for found in sum.moves {
            let mut after = heaps.to_vec();
            assert_eq!(
                after.remove(found.heap - 1),
                found.take + found.leaves.iter().sum::<u64>()
            );
            assert_eq!(
                after
                    .iter()
                    .chain(&found.leaves)
                    .fold(0, |all, &heap| all ^ sequence.value(heap)),
                0,
                "{typed}"
            );
        }
    }
}

#[test]
fn misere_play_matches_a_plain_search() {
    fn wins(rule: &Rule, heaps: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
        if let Some(&wins) = known.get(&heaps) {
            return wins;
        }
        let after = |index: usize, found: Move| {
            [&heaps[..index], &found.leaves, &heaps[index + 1..]]
                .concat()
                .into_iter()
                .filter(|&size| size > 0)
                .collect()
        };
        let options: Vec<_> = (0..heaps.len())
            .flat_map(|index| {
                rule.moves(heaps[index])
                    .map(move |found| after(index, found))
            })
            .collect();
        let result =
            options.is_empty() || options.into_iter().any(|option| !wins(rule, option, known));
        known.insert(heaps, result);
        result
    }
    for rule in ALL_KINDS.map(rule) {
        let mut known = HashMap::new();
        for heaps in (0..48).map(|pair| vec![pair / 8, pair % 8]) {
            let sum = misere::solve(&rule, &heaps, 10, 1, &Work::unwatched(1)).unwrap();
            assert_eq!(
                sum.winner == Player::First,
                wins(&rule, heaps, &mut known),
                "{rule} {:?}",
                sum.heaps
            );
        }
    }
    assert!(misere::solve(&rule("take:1,2"), &[u64::MAX], 1, 1, &Work::unwatched(1)).is_err());
}

#[test]
fn a_graph_takes_any_separator_and_shows_its_cycle() {
    let values = |lines: &str| {
        let mut graph = Graph::default();
        for line in lines.lines() {
            graph
                .add_line(line)
                .map_err(|refusal| refusal.to_string())?;
        }
        graph.values().map_err(|refusal| refusal.to_string())
    };
    assert_eq!(
        values("From;To\n\"big a\",b\nbig a -> c # note\n\nb c\nd"),
        Ok(vec![2, 1, 0, 0])
    );
    assert!(values("a b\nb c\nc b").unwrap_err().ends_with("b → c → b"));
    assert!(values("a b c").unwrap_err().contains("one move"));
}
