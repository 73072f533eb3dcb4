use serde_json::{Value, json};

use super::built_in::*;
use crate::judge::stress::shrink::shrunk;
use crate::judge::{Score, Verdict};
use crate::problems::{AnyProblem, PROBLEMS, Rejection};

fn named(name: &str) -> &'static dyn AnyProblem {
    PROBLEMS
        .into_iter()
        .find(|problem| problem.info().name == name)
        .unwrap()
}

fn verdict(name: &str, input: &str, output: &str) -> &'static str {
    let checked = SolvedTest::of_input(named(name), String::new(), input.into())
        .unwrap()
        .solved
        .check(output);
    checked
        .err()
        .map_or(Verdict::Ok, |rejection| Verdict::of_rejection(rejection).0)
        .code()
}

/// A word of a right answer to the named problem, made wrong but left well formed.
fn mutated(problem: &str, word: &str) -> String {
    if let Ok(number) = word.parse::<f64>()
        && problem != "introspective"
    {
        return (number + 20_000.0).to_string();
    }
    match word.split_at(1) {
        ("Y", _) => "NO".into(),
        ("N", _) => "YES".into(),
        ("I", _) => "0.000".into(),
        ("#", rest) => format!("_{rest}"),
        ("_", rest) => format!("#{rest}"),
        _ if word.contains(':') => format!("{word}1"),
        (first, rest) => format!("{}{rest}", if first == "A" { "B" } else { "A" }),
    }
}

#[test]
fn every_set_is_large_varied_and_checks_its_own_answers_but_not_their_mutants() {
    for problem in PROBLEMS {
        let tests = tests_of(problem).unwrap();
        let name = problem.info().name;
        assert!(
            tests
                .iter()
                .map(|test| &test.input)
                .collect::<std::collections::BTreeSet<_>>()
                .len()
                >= 25,
            "{name}"
        );
        for test in &tests {
            let answer = test.solved.to_string();
            let check = |output: &str| test.solved.check(output);
            assert!(
                check(&answer).is_ok() && check(&answer.replace('\n', " \r\n\n")).is_ok(),
                "{name} {}",
                test.name
            );
            let words: Vec<_> = answer.split_whitespace().collect();
            for malformed in [
                format!("{answer} 1"),
                words[..words.len() - 1].join(" "),
                format!("? {answer}"),
            ] {
                assert!(
                    matches!(check(&malformed), Err(Rejection::Malformed(_))),
                    "{name} {}",
                    test.name
                );
            }
            for index in [0, words.len() / 2, words.len() - 1] {
                let changed = mutated(name, words[index]);
                let mutant = [&words[..index], &[changed.as_str()], &words[index + 1..]]
                    .concat()
                    .join(" ");
                assert!(
                    matches!(check(&mutant), Err(Rejection::Wrong(_))),
                    "{name} {}: {changed}",
                    test.name
                );
            }
        }
    }
}

#[test]
fn generated_inputs_are_strict_and_follow_their_seed() {
    for problem in PROBLEMS {
        for seed in 0..120 {
            let scale = (seed as f64 / 119.0).powi(3);
            assert_eq!(
                generated(problem, seed, scale).unwrap().input,
                generated(problem, seed, scale).unwrap().input
            );
        }
    }
}

#[test]
fn checkers_take_every_right_answer() {
    let heights = "8\n3 2 4 8 9 6 9 12\n";
    let caves = "2\n0 0 2 2\n3 3 5 5\n1\n1 2\n1\n1 2\n";
    let board = format!(
        "A{}\n{}0:0",
        "_".repeat(19),
        format!("{}\n", "_-".repeat(10)).repeat(19)
    );
    for (name, input, outputs) in [
        (
            "progression",
            heights,
            "OK:4 2 4 6 8|OK:4 12 9 6 3|WA:4 2 4 8 6|WA:4 9 9 9 9|WA:4 4 6 8 10|WA:3 2 \
             3 4|PE:4 2 4 6",
        ),
        (
            "progression",
            "3\n5 1 5\n",
            "OK:2 5 5|OK:2 5 1|WA:2 1 1|WA:2 170141183460469231731687303715884105727 1",
        ),
        ("introspective", "4", "OK:2101|OK:0202|WA:202|WA:0|WA:1210"),
        ("introspective", "3", "OK:0|WA:000"),
        ("real", "2\n5\n50\n", "OK:yes No|WA:NO NO|PE:Y N"),
        (
            "doom",
            caves,
            "OK:4.2417|OK:4.244|OK:4.2426E+000|WA:4.2445|WA:4.2415|WA:Impossible|PE:inf|PE:4,243",
        ),
        ("dots", "1\n1 1\n", &format!("OK:{board}")),
    ] {
        for (due, output) in outputs.split('|').map(|case| case.split_once(':').unwrap()) {
            assert_eq!(verdict(name, input, output), due, "{name}: {output}");
        }
    }
}

/// A solution with one of the usual slips: it is given the input, and a way to the right answer for
/// any input.
type Slipped = fn(&str, &dyn Fn(&str) -> String) -> String;

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn each_word(text: &str, change: impl Fn(&str) -> String) -> String {
    text.split_whitespace()
        .map(|word| change(word) + " ")
        .collect()
}

fn counted<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<_> = items
        .into_iter()
        .map(|item| item.to_string() + separator)
        .collect();
    format!("{}\n{}", items.len(), items.concat())
}

const SLIPS: &[(&str, &str, Slipped)] = &[
    ("progression", "drops equal heights", |input, right| {
        right(&counted(
            std::collections::BTreeSet::from_iter(&numbers(input)[1..]),
            " ",
        ))
    }),
    ("progression", "needs a height", |input, right| {
        right(input).replace("0\n\n", "1 0")
    }),
    ("diagonals", "has 16-bit sums", |input, right| {
        each_word(&right(input), |sum| (numbers(sum)[0] as u16).to_string())
    }),
    ("diagonals", "swaps its lines", |input, right| {
        right(input)
            .lines()
            .rev()
            .map(|line| format!("{line}\n"))
            .collect()
    }),
    ("primes", "stops before N", |input, right| {
        right(&(numbers(input)[0] - 1).max(1).to_string())
    }),
    ("primes", "goes past N", |input, right| {
        right(&(numbers(input)[0] + 1).to_string())
    }),
    ("gray", "has a 25-bit place", |input, right| {
        right(&(numbers(input)[0] % (1 << 25)).max(1).to_string())
    }),
    (
        "progression",
        "starts only in the lower half",
        |input, right| {
            let answer = right(input);
            match numbers(&answer)[..] {
                [length, first, second, ..] if length > 2 && first > 5000 && second > first => {
                    "1 1".into()
                }
                _ => answer,
            }
        },
    ),
    ("real", "takes two points", |input, right| {
        right(&input.replace("..", "."))
    }),
    ("real", "takes | for e", |input, right| {
        right(&input.replace('|', "e"))
    }),
    ("palindrome", "expands only the first !", |input, right| {
        right(&counted(
            input
                .lines()
                .skip(1)
                .map(|line| line.replacen('!', "???", 1).replace('!', "?")),
            "\n",
        ))
    }),
    ("real", "trims", |input, right| {
        right(&counted(input.lines().skip(1).map(str::trim), "\n"))
    }),
    ("real", "lets the exponent's sign go", |input, right| {
        right(&input.replace("e5", "e+5"))
    }),
    ("palindrome", "skips empty lines", |input, right| {
        right(&counted(
            input.lines().skip(1).filter(|line| !line.is_empty()),
            "\n",
        ))
    }),
    ("palindrome", "ignores case", |input, right| {
        right(&input.to_lowercase())
    }),
    ("palindrome", "takes ! for a star", |input, right| {
        right(&input.replace('!', "*"))
    }),
    (
        "minesweeper",
        "leaves the last hint unchecked",
        |input, right| {
            let start = &input[..input.trim_end().len() - 1];
            counted(
                (0..4).flat_map(|last| {
                    right(&format!("{start}{last}"))
                        .lines()
                        .skip(1)
                        .map(String::from)
                        .collect::<Vec<_>>()
                }),
                "\n",
            )
        },
    ),
    (
        "introspective",
        "prints digits in decimal",
        |input, right| {
            right(input)
                .trim()
                .chars()
                .map(|digit| digit.to_digit(36).unwrap().to_string())
                .collect()
        },
    ),
    ("doom", "has single precision", |input, right| {
        each_word(&right(input), |time| {
            time.parse::<f32>()
                .map_or(time.into(), |time| format!("{time:.3}"))
        })
    }),
    ("doom", "finds no way to stay", |input, right| {
        each_word(&right(input), |time| {
            if time == "0.000" { "Impossible" } else { time }.into()
        })
    }),
    ("dots", "never frees a captive", |input, right| {
        let moves: Vec<_> = input.lines().skip(1).collect();
        let earlier = right(&counted(&moves[..moves.len().min(12)], "\n"));
        right(input)
            .chars()
            .zip(earlier.chars())
            .map(|(now, then)| if "ab".contains(then) { then } else { now })
            .collect()
    }),
    ("dots", "counts moves in a byte", |input, right| {
        right(&counted(
            input.lines().skip(1).take(numbers(input)[0] as u8 as usize),
            "\n",
        ))
    }),
];

#[test]
fn the_built_in_sets_catch_the_usual_slips() {
    for &(name, slip, solution) in SLIPS {
        let right = |input: &str| {
            SolvedTest::of_input(named(name), String::new(), input.into())
                .unwrap()
                .solved
                .to_string()
        };
        let tests = tests_of(named(name)).unwrap();
        let mut results = tests
            .iter()
            .map(|test| test.solved.check(&solution(&test.input, &right)).is_ok());
        assert!(
            results.clone().any(|is_right| is_right),
            "{name}: a solution that {slip} is never right"
        );
        assert!(
            !results.all(|is_right| is_right),
            "{name}: a solution that {slip} gets full marks"
        );
    }
}

#[test]
fn the_tests_of_gray_ask_for_every_letter() {
    let answers: String = tests_of(named("gray"))
        .unwrap()
        .iter()
        .map(|test| test.solved.to_string())
        .collect();
    assert!(
        ('a'..='z').all(|letter| answers.contains(letter)),
        "{answers}"
    );
}

#[test]
fn a_case_is_shrunk_to_what_makes_it_fail() {
    let has_a_large_one = |case: &Value| {
        case["table"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_array().unwrap())
            .any(|number| number.as_i64() > Some(70))
    };
    let is_failing = |case: &Value| {
        Some(SolvedTest::of_case(named("diagonals"), case).is_ok() && has_a_large_one(case))
    };
    assert_eq!(
        shrunk(
            json!({ "table": [[1, 2, 3], [4, 5, 9000], [7, 8, 9]] }),
            is_failing
        ),
        json!({ "table": [[0, 71], [0, 0]] })
    );
    let has_both = |case: &Value| {
        Some(
            case[0]
                .as_str()
                .is_some_and(|text| text.contains('!') && text.contains('*')),
        )
    };
    assert_eq!(shrunk(json!(["ab!cd*ef", "x"]), has_both), json!(["!*"]));
}

#[test]
fn marks_are_in_proportion_with_a_bonus_for_all() {
    assert_eq!(
        [0, 1, 2, 3].map(|passed| Score::even(20, 4, passed, 3)),
        [0.0, 5.33, 10.66, 20.0]
    );
}
