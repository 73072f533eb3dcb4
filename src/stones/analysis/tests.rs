use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::*;
use crate::ground::Refusal;

use crate::stones::question::Classes;
use crate::stones::rules::Outcome;

use crate::stones::plain::{random_game, task};
use crate::stones::{Params, Variants};

fn try_answers(case: Value) -> Result<Value, Refusal> {
    Ok(json!(Survey::of(&task(&case), true, &Work::unwatched(2))?)["answers"].clone())
}

fn answers(case: Value) -> Value {
    try_answers(case).unwrap()
}

#[test]
fn both_engines_agree_with_plain_minimax() {
    let mut random = Pcg64::seed_from_u64(1);
    for round in 0..400 {
        let (mut case, mut plain, other) = random_game(&mut random);
        // Depth 9 is past what the memoryless search takes on.
        let classes = if round % 2 == 0 {
            ["L0", "W1", "L1", "W2", "L2", "blunder"]
        } else {
            ["L0", "W1", "L3", "W9", "W", "L"]
        };
        (case["range"], case["ask"]) = (json!("1..24"), json!(classes));
        let may_pass = case["pass"] == true;
        let wanted = classes.map(|class| {
            (1..=24)
                .filter(|&s| plain.is(([s, other], [9, 9], may_pass), class))
                .collect::<Vec<_>>()
        });
        assert_eq!(answers(case.clone()), json!(wanted), "{case}");
    }
}

#[test]
fn negations_and_unions_agree_with_plain_minimax() {
    type Formula = fn(&mut dyn FnMut(&str) -> bool) -> bool;
    let sets: [(&str, Formula); 4] = [
        ("not W1", |is| !is("W1")),
        ("W2 or W3", |is| is("W2") || is("W3")),
        ("W&not (W1 or W2)", |is| is("W") && !is("W1") && !is("W2")),
        ("not L&blunder or L1", |is| {
            !is("L") && is("blunder") || is("L1")
        }),
    ];
    let mut random = Pcg64::seed_from_u64(5);
    for _ in 0..100 {
        let (mut case, mut plain, other) = random_game(&mut random);
        (case["range"], case["ask"]) = (json!("1..24"), json!(sets.map(|(written, _)| written)));
        let may_pass = case["pass"] == true;
        let going: Vec<_> = (1..=24).filter(|&s| !(plain.ends)(s, other)).collect();
        let wanted = sets.map(|(_, holds)| {
            let is_member =
                |&s: &i64| holds(&mut |class| plain.is(([s, other], [9, 9], may_pass), class));
            going.iter().copied().filter(is_member).collect::<Vec<_>>()
        });
        assert_eq!(answers(case.clone()), json!(wanted), "{case}");
    }
}

#[test]
fn an_unknown_goal_gives_what_each_goal_gives_alone() {
    for (class, range) in [
        ("W2", "1.."),
        ("L2", "1.."),
        ("blunder", "1.."),
        ("L", "1..90"),
    ] {
        let is_member = |goal: &i64| {
            let case = json!({"heaps": "3,S", "range": "8..8", "moves": "+2,*2", "at_least": goal, "ask": class});
            answers(case) == json!([[8]])
        };
        let wanted: Vec<_> = (12..=90).filter(is_member).collect();
        let case = json!({"heaps": "3,8", "range": range, "moves": "+2,*2", "at_least": "X", "ask": class});
        assert!(!wanted.is_empty(), "{class}");
        assert_eq!(answers(case), json!([wanted]), "{class}");
    }
}

#[test]
fn the_short_cut_for_official_games_agrees_with_the_general_search() {
    let mut random = Pcg64::seed_from_u64(3);
    for _ in 0..300 {
        let moves: Vec<_> = [
            "+1", "+4", "-1", "-3", "-6", "x1", "x2", "x3", "/1", "/2", "/3 up",
        ]
        .sample(&mut random, 2)
        .collect();
        let end = format!(
            "sum{}{}",
            ["<=", ">="].choose(&mut random).unwrap(),
            random.random_range(0..25)
        );
        let heaps = ["S", "K,S"].choose(&mut random);
        let task = task(&json!({"heaps": heaps, "moves": moves, "end": end}));
        let official = Official::of(&task.rules).unwrap();
        let depth = Depth {
            plies: Some(5),
            blunder: true,
        };
        let general = General {
            rules: &task.rules,
            fuel: Fuel::new(u64::MAX),
        };
        for start in (0..120).map(|place| task.start([place % 30, place / 30 * 3]).unwrap()) {
            if !task.rules.is_over(&start).unwrap() {
                let heaps = Official::heaps(&start).unwrap();
                assert_eq!(
                    official.mark(&heaps, depth),
                    general.mark(&start, depth),
                    "{moves:?} {end} {heaps:?}"
                );
            }
        }
    }
}

#[test]
fn no_member_lies_past_a_proved_bound() {
    let mut random = Pcg64::seed_from_u64(2);
    let mut proved = 0;
    for _ in 0..150 {
        let (case, mut plain, other) = random_game(&mut random);
        for (name, class) in ["W1", "L1", "W2", "L2", "blunder"]
            .into_iter()
            .zip(crate::stones::question::USUAL)
        {
            let Some(last) = horizon::last_possible_in(&task(&case), &Classes::One(class), 150)
                .filter(|&last| last < 150)
            else {
                continue;
            };
            let member = (last + 1..last + 40)
                .find(|&s| plain.is(([s, other], [9, 9], case["pass"] == true), name));
            assert_eq!(member, None, "{name} past {last}: {case}");
            proved += 1;
        }
    }
    assert!(proved > 300, "only {proved} bounds were proved");
}

#[test]
fn the_demonstration_papers_get_their_published_answers() {
    let asks = ["blunder:min", "W2:all", "L2:min"];
    let in_2021 =
        json!({"heaps": [7, "S"], "range": [1, 69], "moves": "+1,*2", "at_least": 77, "ask": asks});
    assert_eq!(answers(in_2021), json!([[18], [31, 34], [30]]));
    assert_eq!(
        answers(json!({"heaps": "S", "moves": "+1,*2", "at_least": 129, "ask": "L1"})),
        json!([[64]])
    );
    let in_2026 = json!({"heaps": "S", "range": "31..", "moves": "-3,-5,/4", "at_most": 30, "ask": "L1:min,W2:minmax"});
    assert_eq!(answers(in_2026), json!([[124], [127, 507]]));
}

#[test]
fn a_pair_of_unknowns_counts_once_and_stands_for_its_sum() {
    let case = json!({"heaps": "K,S", "range": "1..3", "moves": "+1", "at_least": 5, "ask": "W1,W1:count,L1:product"});
    assert_eq!(answers(case.clone()), json!([[4, 4, 4], [3], [9]]));
    let task = task(&case);
    let record = json!(Survey::of(&task, false, &Work::unwatched(1)).unwrap());
    assert_eq!(record["pairs"][2], json!([[1, 2], [2, 1]]));
}

#[test]
fn games_that_cycle_or_run_away_are_draws() {
    let cycle = json!({"heaps": "S", "range": "1..6", "moves": "-1,+1 if heap<6", "at_most": 0, "ask": "W,L"});
    assert_eq!(answers(cycle), json!([[1], []]));
    let runaway =
        json!({"heaps": "S", "range": "1..12", "moves": "+1,*2", "end": "sum==8", "ask": "W,L"});
    assert_eq!(answers(runaway), json!([[4, 7], []]));
}

#[test]
fn what_cannot_be_settled_is_refused() {
    let reason = |case| try_answers(case).unwrap_err().reason.en().to_owned();
    assert!(
        reason(
            json!({"heaps": "S", "range": "2..3", "moves": "-1,+1", "at_most": 0, "ask": "L", "budget": 999})
        )
        .contains("--budget")
    );
    assert!(
        reason(
            json!({"heaps": "S", "moves": "+1", "end": "sum%7==0", "ask": "W1:max", "budget": 999})
        )
        .contains("still growing")
    );
    assert!(
        reason(json!({"heaps": "S", "range": "1..9", "moves": "*10^10", "end": "sum==0"}))
            .contains("overflow")
    );
    assert!(
        reason(json!({"heaps": "0,S", "range": "1..9", "moves": "/other", "end": "sum==0"}))
            .contains("by zero")
    );
    assert!(
        reason(json!({"heaps": "S", "range": "5..9", "moves": "+1", "at_least": 5}))
            .contains("already over")
    );
    assert!(reason(json!({"heaps": "S", "moves": "+1", "at_least": 1})).contains("already over"));
    assert!(
        reason(json!({"heaps": "S", "range": "1..10^12", "moves": "+1", "at_least": 5}))
            .contains("starts")
    );
}

#[test]
fn a_long_game_needs_no_recursion() {
    let task = task(&json!({"heaps": 200_001, "moves": "-1", "at_most": 0}));
    let strategy = Strategy::solve(
        &task.rules,
        task.position().unwrap(),
        task.budget,
        &Work::unwatched(1),
    )
    .unwrap();
    assert_eq!(strategy.length, Some(200_001));
}

#[test]
fn every_leaf_of_a_tree_is_a_win_and_every_reply_is_there() {
    fn check(rules: &Rules, branch: &Branch, position: Position) {
        let last = branch.answer.or(branch.attempt);
        let position = last.map_or(position, |step| step.to);
        if branch
            .answer
            .is_none_or(|step| step.outcome != Outcome::Wins)
            && !branch.is_repeat
        {
            assert_eq!(
                branch.branches.len(),
                rules.moves(&position, &Fuel::new(99)).unwrap().len()
            );
            assert!(!branch.branches.is_empty());
        }
        for next in &branch.branches {
            check(rules, next, position);
        }
    }
    let work = Work::unwatched(1);
    for exercise in Variants::mixed(20, 3).unwrap().all() {
        let task = &exercise.task();
        for (&s, plies) in [
            (&exercise.answers()[1][0], 3),
            (&exercise.answers()[2][0], 4),
        ] {
            let strategy =
                Strategy::solve(&task.rules, task.start([s, s]).unwrap(), task.budget, &work)
                    .unwrap();
            assert_eq!(strategy.length, Some(plies));
            check(&task.rules, &strategy.tree().unwrap(), strategy.start);
        }
    }
}

#[test]
fn generated_tasks_are_distinct_and_well_posed() {
    let mut seen = std::collections::HashSet::new();
    for exercise in Variants::mixed(200, 4).unwrap().all() {
        assert!(seen.insert((exercise.task().rules, exercise.task().starts)));
        assert_eq!(
            exercise.answers().iter().map(Vec::len).collect::<Vec<_>>(),
            [1, 2, 1]
        );
        assert_eq!(
            answers(json!(Params::of(&exercise.task()))),
            json!(exercise.answers())
        );
    }
}
