use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::*;
use crate::ground::Refusal;
use crate::ground::json::Object;
use crate::stones::question::Classes;
use crate::stones::rules::Outcome;
use crate::stones::task::Task;
use crate::stones::{Params, exercises};

fn task(case: &Value) -> Task {
    Object::parse(&case.to_string())
        .unwrap()
        .read::<Params>()
        .unwrap()
        .task()
        .unwrap()
}

fn try_answers(case: Value) -> Result<Value, Refusal> {
    Ok(json!(Survey::of(&task(&case), true, &Work::unwatched(2))?)["answers"].clone())
}

fn answers(case: Value) -> Value {
    try_answers(case).unwrap()
}

/// The new sizes of a heap, from it and the other one.
type PlainMove = fn(i64, i64) -> Vec<i64>;
type PlainCondition = fn(i64, i64) -> bool;

const GROWING: &[(&str, PlainMove)] = &[
    ("+1", |h, _| vec![h + 1]),
    ("+2..3", |h, _| vec![h + 2, h + 3]),
    ("*2", |h, _| vec![h * 2]),
    ("*3 if new%2==1", |h, _| {
        Vec::from_iter((h % 2 == 1).then_some(h * 3))
    }),
    ("+other", |h, o| vec![h + o]),
    ("+1..heap/3", |h, _| (h + 1..=h + h / 3).collect()),
    ("=heap*2+1 if heap<=other+4", |h, o| {
        Vec::from_iter((h <= o + 4).then_some(h * 2 + 1))
    }),
];
const SHRINKING: &[(&str, PlainMove)] = &[
    ("-1", |h, _| vec![h - 1]),
    ("-3", |h, _| vec![h - 3]),
    ("/2", |h, _| vec![h / 2]),
    ("/3 up", |h, _| vec![(h + 2) / 3]),
    ("/2 exact", |h, _| {
        Vec::from_iter((h % 2 == 0).then_some(h / 2))
    }),
    ("-1..heap/2", |h, _| (h - h / 2..h).collect()),
    ("larger:-2", |h, o| {
        Vec::from_iter((h >= o).then_some(h - 2))
    }),
];
const LOSING: &[(&str, PlainCondition)] = &[
    ("false", |_, _| false),
    ("true", |_, _| true),
    ("sum%3==0", |a, b| (a + b) % 3 == 0),
];

/// The heaps, the last entries of the mover and of the other player, and whether the pass is left.
type PlainState = ([i64; 2], [usize; 2], bool);

/// Minimax straight from the definitions, sharing nothing with the parser or the rules.
struct Plain {
    heaps: usize,
    moves: Vec<PlainMove>,
    ends: Box<dyn Fn(i64, i64) -> bool>,
    loses: PlainCondition,
    barred: Option<usize>,
    memory: HashMap<(PlainState, u32), bool>,
}

impl Plain {
    fn next(&self, (heaps, last, may_pass): PlainState) -> Vec<PlainState> {
        let mut next = Vec::from_iter(may_pass.then_some((heaps, [last[1], last[0]], false)));
        for (entry, change) in self
            .moves
            .iter()
            .enumerate()
            .filter(|(entry, _)| self.barred.is_none_or(|who| last[who] != *entry))
        {
            for heap in 0..self.heaps {
                for size in change(heaps[heap], heaps[1 - heap])
                    .into_iter()
                    .filter(|&size| size >= 0 && size != heaps[heap])
                {
                    let mut heaps = heaps;
                    heaps[heap] = size;
                    next.push((heaps, [last[1], entry], may_pass));
                }
            }
        }
        next
    }

    /// With odd `plies`, whether the mover wins within them; with even, whether the other player
    /// does.
    fn within(&mut self, state: PlainState, plies: u32) -> bool {
        if let Some(&known) = self.memory.get(&(state, plies)) {
            return known;
        }
        let mut good = self.next(state).into_iter().map(|next @ ([a, b], ..)| {
            if (self.ends)(a, b) {
                (self.loses)(a, b) == plies.is_multiple_of(2)
            } else {
                plies > 0 && self.within(next, plies - 1)
            }
        });
        let result = if plies % 2 == 1 {
            good.any(|good| good)
        } else {
            good.all(|good| good)
        };
        self.memory.insert((state, plies), result);
        result
    }

    fn is(&mut self, state: PlainState, class: &str) -> bool {
        let ending = |([a, b], ..): PlainState| (self.ends)(a, b);
        let plies = match class {
            _ if ending(state) => return false,
            "blunder" => {
                let can_win = |next| {
                    self.next(next)
                        .into_iter()
                        .any(|last| ending(last) && !(self.loses)(last.0[0], last.0[1]))
                };
                return self
                    .next(state)
                    .into_iter()
                    .any(|next| !ending(next) && can_win(next));
            }
            "W" => return self.within(state, 61),
            "L" => return self.within(state, 60),
            _ => class[1..].parse::<u32>().unwrap() * 2 - u32::from(class.starts_with('W')),
        };
        self.within(state, plies) && !(plies >= 2 && self.within(state, plies - 2))
    }
}

fn random_game(random: &mut Pcg64) -> (Value, Plain, i64) {
    let heaps = random.random_range(1..=2);
    let grows = random.random();
    let goal = random.random_range(0..20);
    let count = random.random_range(1..=3);
    let (written, moves): (Vec<_>, Vec<_>) = if grows { GROWING } else { SHRINKING }
        .sample(random, count)
        .copied()
        .unzip();
    let (end, ends): (_, Box<dyn Fn(i64, i64) -> bool>) = match (grows, random.random()) {
        (true, true) => (
            format!("sum>={goal}+9"),
            Box::new(move |a, b| a + b >= goal + 9),
        ),
        (true, false) => (
            format!("max>{goal}+5"),
            Box::new(move |a, b| a.max(b) > goal + 5),
        ),
        (false, true) => (
            format!("sum<={goal}/2"),
            Box::new(move |a, b| a + b <= goal / 2),
        ),
        (false, false) => (
            format!("sum=={goal}/3"),
            Box::new(move |a, b| a + b == goal / 3),
        ),
    };
    let (loses_if, loses) = *LOSING.choose(random).unwrap();
    let barred = *[None, None, Some(0), Some(1)].choose(random).unwrap();
    let other = if heaps == 2 {
        random.random_range(1..5)
    } else {
        0
    };
    let case = json!({
        "heaps": if heaps == 2 { format!("S,{other}") } else { "S".into() },
        "moves": written, "end": end, "loses_if": loses_if, "pass": random.random_ratio(1, 4),
        "no_repeat": barred.map(|who| ["own", "opponent"][who]),
    });
    (
        case,
        Plain {
            heaps,
            moves,
            ends,
            loses,
            barred,
            memory: HashMap::new(),
        },
        other,
    )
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
    for exercise in exercises(3).take(20) {
        let task = &exercise.task;
        for (&s, plies) in [(&exercise.answers[1][0], 3), (&exercise.answers[2][0], 4)] {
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
    for exercise in exercises(4).take(200) {
        assert!(seen.insert((exercise.task.rules.clone(), exercise.task.starts.clone())));
        assert_eq!(
            exercise.answers.iter().map(Vec::len).collect::<Vec<_>>(),
            [1, 2, 1]
        );
        assert_eq!(
            answers(json!(Params::of(&exercise.task))),
            json!(exercise.answers)
        );
    }
}
