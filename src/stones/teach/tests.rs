use std::io::Write;
use std::process::{Command, Stdio};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use super::lines::Starts;
use super::start::Start;
use super::steps::{Row, Stepper};
use super::*;
use crate::stones::plain::{Plain, PlainState, params, random_game, task};
use crate::stones::rules::Scope;
use crate::stones::{Outcome, Request, analyse, parse};

fn with_outcome<T>(case: &Value, tell: impl FnOnce(&Outcome) -> T) -> T {
    let request = Request::of_rules(&params(case)).unwrap();
    tell(&analyse(&request, &Work::unwatched(1)).unwrap_or_else(|it| panic!("{case}: {it}")))
}

/// What each program prints, from one run of Python.
fn printed(programs: &[String]) -> Vec<String> {
    let runner =
        "import json, sys\nfor code in json.load(sys.stdin):\n    exec(code, {})\n    print('=')";
    let mut python = Command::new("python3")
        .args(["-X", "utf8", "-c", runner])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(python.stdin.take().unwrap(), "{}", json!(programs)).unwrap();
    let output = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    let mut outputs: Vec<_> = output
        .replace('\r', "")
        .split("=\n")
        .map(str::to_owned)
        .collect();
    outputs.resize(programs.len(), "Python failed".to_owned());
    outputs
}

fn assert_programs_agree(cases: &[Value]) {
    let mut programs = Vec::new();
    let mut keys = Vec::new();
    for (case, lang) in cases
        .iter()
        .zip([crate::Lang::En, crate::Lang::Ru].into_iter().cycle())
    {
        with_outcome(case, |outcome| {
            programs.push(outcome.program().unwrap().get(lang).to_owned());
            let line = |values: Option<Vec<i64>>| {
                crate::ground::listed(values.unwrap(), " ", usize::MAX) + "\n"
            };
            keys.push(outcome.answers().into_iter().map(line).collect::<String>());
        });
    }
    for (((case, program), key), output) in cases
        .iter()
        .zip(&programs)
        .zip(keys)
        .zip(printed(&programs))
    {
        assert_eq!(output, key, "{case}\n{program}");
        assert!(program.lines().count() <= 45, "{program}");
    }
}

#[test]
fn programs_for_random_rules_print_the_engines_answers() {
    let classes = [
        "L0",
        "W1",
        "L1",
        "W2",
        "L2",
        "W4",
        "W",
        "L",
        "blunder",
        "not W1&(L or blunder)",
    ];
    let picks = ["all", "min", "max2", "minmax", "count", "sum", "spread"];
    let mut random = Pcg64::seed_from_u64(5);
    let mut cases = Vec::new();
    for _ in 0..200 {
        let (mut case, ..) = random_game(&mut random);
        let ask = |_| {
            format!(
                "{}:{}",
                classes.choose(&mut random).unwrap(),
                picks.choose(&mut random).unwrap()
            )
        };
        case["ask"] = (0..3).map(ask).collect();
        case["range"] = json!("1..24");
        cases.push(case);
    }
    assert_programs_agree(&cases);
}

#[test]
fn programs_cover_every_kind_of_start_and_move() {
    let many_moves: Vec<_> = (1..40)
        .map(|step| format!("+{step} if heap%7<>{}", step % 7))
        .collect();
    assert_programs_agree(&[
        json!({"heaps": "K,S", "moves": "larger:+1..3,smaller:*2 if heap<>other", "at_least": 40, "ask": ["W1:min", "L1:count"]}),
        json!({"heaps": "4,9", "moves": "+2,*2", "end": "sum>=X", "ask": ["L1:minmax", "W2:product"]}),
        json!({"heaps": "3", "range": "4..30", "moves": "+2,*3", "end": "sum>=X", "ask": "L:count"}),
        json!({"heaps": "2,S,2*S,1", "range": "1..9", "moves": "(+1,+0,+2,*2),3:*2", "end": "max>=30 or product>900", "ask": "W2"}),
        json!({"heaps": "-1,S", "range": "-25..25", "moves": "(-10,+5),(-5,-5),(+5,-5)", "end": "a^2+b^2>400", "negative": true, "ask": ["W2", "L"]}),
        json!({"heaps": "S", "range": "1..100", "moves": "+1,+3,*2", "end": "prime(sum)", "ask": ["L1:min", "L2:max"]}),
        json!({"heaps": "S", "range": "31..", "moves": "-3,-5,/4", "at_most": 30, "ask": "W2:minmax"}),
        json!({"heaps": "3,S", "range": "1..40", "moves": "/other up if other>0,-1", "at_most": 2, "ask": "L"}),
        // These can go on for ever, by a cycle and by missing the goal.
        json!({"heaps": "S", "range": "1..29", "moves": "+3 if heap<30,-1", "end": "sum==30", "ask": ["W", "L"]}),
        json!({"heaps": "S", "range": "1..49", "moves": "+1,*2", "end": "sum==50", "ask": ["W", "L"]}),
        // This one is far deeper than Python's recursion goes.
        json!({"heaps": "S", "moves": "+1,+2", "at_least": 50000, "ask": "L:count"}),
        json!({"heaps": "5,S", "range": "1..90", "moves": many_moves, "at_least": 99, "no_repeat": "own", "pass": true,
               "loses_if": "prime(sum)", "ask": ["blunder:min", "W1:min", "L1:min", "W1:max", "W1:count", "L1:count"]}),
    ]);
}

#[test]
fn a_program_names_the_winner_of_one_start() {
    let program = |case: Value| with_outcome(&case, |it| it.program().unwrap().ru().to_owned());
    let programs = [
        program(json!({"heaps": "7,31", "moves": "+1,*2", "at_least": 77})),
        program(json!({"heaps": "12", "moves": "-1..3", "end": "sum==0"})),
        program(json!({"heaps": "5", "moves": "+1,-1", "end": "sum==30"})),
    ];
    assert_eq!(printed(&programs), ["Петя 2\n", "Ваня 3\n", "ничья\n"]);
}

/// The value of a formula as it is printed, read by the parser of rules.
fn holds_as_printed(formula: &str, value: i64) -> bool {
    let mut typed = String::new();
    for sign in formula.replace(" mod ", "%").chars() {
        let follows_a_digit = typed.ends_with(|c: char| c.is_ascii_digit());
        typed += &match sign {
            'S' if follows_a_digit => "*a".to_owned(),
            'S' => "a".to_owned(),
            '⌊' => "(".to_owned(),
            '⌋' => ")".to_owned(),
            _ => sign.to_string(),
        };
    }
    parse::condition(&typed, 1)
        .unwrap()
        .holds(&Scope::of(&[value]))
        .unwrap()
}

/// The state after a row's moves from a start, if the plain rules allow them all.
fn followed(plain: &Plain, row: &Row, start: PlainState) -> Option<PlainState> {
    let mut state = start;
    for (made, (entry, heaps)) in row.lines.last().unwrap().path.iter().enumerate() {
        let sizes: Vec<_> = heaps
            .iter()
            .map(|it| it.value(&Scope::of(&start.0[..1])).unwrap())
            .collect();
        let is_meant = |(heaps, last, may_pass): &PlainState| {
            heaps.starts_with(&sizes)
                && entry.map_or(*may_pass != state.2, |it| {
                    *may_pass == state.2 && last[1] == usize::from(it)
                })
        };
        if made > 0 && (plain.ends)(state.0[0], state.0[1]) {
            return None;
        }
        state = plain.next(state).into_iter().find(is_meant)?;
    }
    Some(state)
}

/// Whether a row's moves do what its step needs, or `None` if they cannot be made.
fn works(plain: &mut Plain, row: &Row, class: Class, start: PlainState) -> Option<bool> {
    let state @ ([a, b], ..) = followed(plain, row, start)?;
    let is_over = (plain.ends)(a, b);
    Some(match class {
        Class::Lasts(plies) if !is_over => plain.within(state, plies - 1),
        Class::Lasts(plies) => (plain.loses)(a, b) == (plies % 2 == 0),
        _ => is_over && !(plain.loses)(a, b),
    })
}

#[test]
fn every_claim_of_the_reasoning_holds_in_plain_minimax() {
    let work = Work::unwatched(1);
    let mut random = Pcg64::seed_from_u64(6);
    let mut formulas = 0;
    for _ in 0..300 {
        let (mut case, mut plain, other) = random_game(&mut random);
        case["range"] = json!("1..24");
        let task = task(&case);
        let survey = Survey::of(&task, true, &work).unwrap();
        let Some(starts) = Starts::of(&survey, &work).unwrap() else {
            continue;
        };
        let stepper = Stepper::new(starts).unwrap();
        for class in USUAL {
            let rows = stepper.rows(class).unwrap().map(|it| it.rows);
            for (rows, &s) in rows
                .iter()
                .flat_map(|rows| stepper.starts.values.iter().map(move |s| (rows, s)))
            {
                let state = ([s, other], [9, 9], task.rules.pass);
                if matches!(class, Class::Lasts(plies) if plain.within(state, plies - 1) || plies > 1 && plain.within(state, plies - 2))
                {
                    continue;
                }
                let mut verdicts = Vec::new();
                for row in rows {
                    let verdict = works(&mut plain, row, class, state);
                    if verdict.is_some() || !row.is_partial {
                        assert_eq!(
                            verdict == Some(true),
                            row.values.contains(&s),
                            "{case} {class} {s}"
                        );
                    }
                    verdicts.extend(verdict);
                    let written: Vec<_> = row
                        .facts
                        .iter()
                        .map(|it| stepper.starts.board().condition(&it.formula))
                        .collect();
                    if !written.is_empty()
                        && written.iter().all(|it| {
                            !it.en().contains("max")
                                && !it.en().contains("ever")
                                && !it.en().contains("always")
                        })
                    {
                        let holds = written.iter().all(|it| holds_as_printed(it.en(), s));
                        assert_eq!(holds, row.values.contains(&s), "{case} {written:?} {s}");
                        formulas += 1;
                    }
                }
                // The rows that are shown are enough to tell the class.
                let follows = match class {
                    Class::Lasts(2 | 4) => !verdicts.contains(&false),
                    _ => verdicts.contains(&true),
                };
                assert_eq!(
                    follows,
                    plain.is(state, &class.to_string()),
                    "{case} {class} {s}"
                );
            }
        }
    }
    assert!(formulas > 5000, "{formulas}");
}

#[test]
fn what_is_said_of_one_start_holds_in_plain_minimax() {
    let work = Work::unwatched(1);
    let mut random = Pcg64::seed_from_u64(7);
    for _ in 0..100 {
        let (mut case, mut plain, other) = random_game(&mut random);
        case["range"] = json!("1..24");
        let task = task(&case);
        let narrator = Narrator {
            task: &task,
            names: &EXAM_NAMES,
        };
        for s in 1..=24 {
            let Some(start) = Start::at(&narrator, [s; 2], &work).unwrap() else {
                continue;
            };
            let state = ([s, other], [9, 9], task.rules.pass);
            for class in USUAL.into_iter().chain([Class::Won, Class::Lost]) {
                let is_in = start.is_in(&Classes::One(class)).unwrap();
                assert_eq!(
                    is_in,
                    plain.is(state, &class.to_string()),
                    "{case} {class} {s}"
                );
            }
            // The line of play keeps the winner's distance to the win at every move.
            let strategy =
                Strategy::solve(&task.rules, task.start([s; 2]).unwrap(), task.budget, &work)
                    .unwrap();
            let mut states = vec![state];
            for (step, left) in strategy
                .line()
                .unwrap()
                .iter()
                .zip((0..strategy.length.unwrap()).rev())
            {
                states = states.iter().flat_map(|it| plain.next(*it)).collect();
                states.retain(|&next @ ([a, b], ..)| {
                    let is_as_long = |plain: &mut Plain| {
                        plain.within(next, left) && !(left >= 2 && plain.within(next, left - 2))
                    };
                    [a, b] == step.to.heaps[..2]
                        && if (plain.ends)(a, b) {
                            left == 0
                        } else {
                            is_as_long(&mut plain)
                        }
                });
                assert!(!states.is_empty(), "{case} {s}");
            }
        }
        case["ask"] = json!(["blunder:min", "W2", "L2:max", "L&not L1:count"]);
        with_outcome(&case, |it| it.explanation().unwrap());
    }
}

fn demonstration() -> Value {
    json!({"heaps": "7,S", "range": "1..69", "moves": "+1,*2", "at_least": 77, "ask": ["blunder:min", "W2:all", "L2:min"]})
}

#[test]
fn a_plain_task_is_reasoned_on_one_screen() {
    let one_heap = json!({"heaps": "S", "moves": "+1,*2", "at_least": 129, "ask": ["L1", "W2:min2", "L2:min"]});
    for (case, said) in [
        (one_heap, "2S ≥ 129, so S ≥ 65"),
        (demonstration(), "2S + 14 < 77"),
    ] {
        let account = with_outcome(&case, |it| {
            it.lesson()
                .unwrap()
                .reasoning(&Work::unwatched(1))
                .unwrap()
                .remove(0)
        });
        assert!(account.en().contains(said), "{}", account.en());
        for words in [account.en(), account.ru()] {
            assert!(
                words.lines().count() <= 24 && words.lines().all(|it| it.chars().count() <= 80),
                "{words}"
            );
        }
    }
}

#[test]
fn a_wrong_value_is_shown_what_really_happens() {
    let check = |answers| with_outcome(&demonstration(), |it| it.check(answers));
    assert_eq!(check("18 / 31, 34 / 30").unwrap().marks(), [Some(true); 3]);
    for (answers, said) in [
        ("17 / 31 34 / 30", "not even (7, 17) → (7, 34) → (7, 68)"),
        ("19 / 31 34 / 30", "S = 19 fits, but a smaller one does too"),
        ("18 / 31 35 / 30", "Petya wins in 1 move: (7, 35) → (7, 70)"),
        ("18 / 31 / 30", "S = 34 fits"),
        ("18 / 34 31 / 30", "only as 31 34"),
        ("18 / 31 34 / 70", "outside the range 1..69"),
        ("18 / 31 34 /", "S = 30 fits: Vanya wins in 2 moves"),
    ] {
        let marking = check(answers).unwrap();
        assert_eq!(
            marking
                .marks()
                .iter()
                .filter(|it| **it == Some(false))
                .count(),
            1
        );
        assert!(
            marking.report().en().contains(said),
            "{}",
            marking.report().en()
        );
    }
    assert!(
        check("18 31 34 30")
            .unwrap_err()
            .to_string()
            .contains("expected 3 answers")
    );
    assert!(
        check("18 / 3l 34 / 30")
            .unwrap_err()
            .to_string()
            .contains("Task 20: expected whole numbers")
    );
}

#[test]
fn an_answer_about_one_start_names_its_winner_or_its_length() {
    let case = json!({"heaps": "7,31", "moves": "+1,*2", "at_least": 77});
    let marks = [
        "Петя за 2 хода",
        "petya",
        "2",
        "Ваня 2",
        "Петя 1",
        "ничья",
        "",
    ]
    .map(|answer| with_outcome(&case, |it| it.check(answer).unwrap().marks()[0].unwrap()));
    assert_eq!(marks, [true, true, true, false, false, false, false]);
}
