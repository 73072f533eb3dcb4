use serde_json::json;

use crate::{Desk, olymp};

#[test]
fn bad_input_names_the_file_the_line_and_both_sides() {
    let desk = Desk::with(&[("t.in", "3\n1 2\nthree\n")]);
    let outcome = desk.run("solve progression -i t.in");
    outcome.assert_refused(
        "t.in:3: expected height 3 of 3 (a whole number from 1 to 1000000000); found 'three'",
    );
    assert_eq!(outcome.out, "");
}

#[test]
fn usage_errors_suggest_the_name() {
    olymp("solve grey 5", "").assert_refused("did you mean 'gray'?");
    olymp("nim 1 --miser", "").assert_refused("did you mean '--misere'?");
    olymp("solve gray 5 --count", "").assert_refused("--count");
}

#[test]
fn signed_numbers_are_arguments_and_flags_may_follow() {
    assert_eq!(
        olymp("solve real -1.5e+3 -.5 7 --json", "").column("valid"),
        json!([[false, false, true]])
    );
    assert_eq!(
        olymp("solve --json B 1 -7", "").column("from_top_left"),
        json!([[-7]])
    );
}

#[test]
fn strict_holds_arguments_and_json_to_the_contests_limits() {
    assert_eq!(olymp("solve minesweeper 2 0 0 --strict", "").out, "1\n__\n");
    let outcome = olymp(
        "solve primes --from json --json --count",
        "{\"n\": 1000001}\n{\"n\": 1000001, \"strict\": true}",
    );
    outcome.assert_refused("stdin:2: expected N (a whole number from 1 to 1000000)");
    assert_eq!(
        outcome.records()[0],
        json!({"source": "stdin:1", "n": 1_000_001, "count": 8169})
    );
}

#[test]
fn surplus_hints_are_a_warning_only_in_a_file() {
    let outcome = olymp("solve minesweeper", "2\n0 0 1\n");
    assert!(outcome.code == 0 && outcome.err.starts_with("warning: stdin:"));
    olymp("solve minesweeper 2 0 0 1", "").assert_refused("the end of the input");
}

#[test]
fn out_dir_gets_an_answer_for_each_good_file() {
    let desk = Desk::with(&[("t/1.in", "4"), ("t/2.in", "x"), ("t/test.03", "8")]);
    for _ in 0..2 {
        desk.run("solve gray -i t --out-dir new/answers")
            .assert_refused("2.in:1");
    }
    assert_eq!(
        [
            desk.read("new/answers/1.out"),
            desk.read("new/answers/test.03.out")
        ],
        ["c\n", "d\n"]
    );
    assert!(!desk.0.path().join("new/answers/2.out").exists());
}

#[test]
fn out_dir_overwrites_no_input_and_no_jurys_answer() {
    let desk = Desk::with(&[
        ("t/1.in", "4"),
        ("t/2.in", "4"),
        ("t/2.out", "jury"),
        ("u/2.txt", "8"),
    ]);
    desk.run("solve gray -i t --out-dir u/../t")
        .assert_refused("2.out is an input");
    desk.run("solve gray -i u --out-dir t")
        .assert_refused("2.out is an input");
    desk.run("solve gray -i t u --out-dir v")
        .assert_refused("both");
    desk.run("solve gray 5 --out-dir v")
        .assert_refused("needs --input");
    assert_eq!(desk.read("t/2.out"), "jury");
    assert!(!desk.0.path().join("t/1.out").exists() && !desk.0.path().join("v").exists());
}

#[test]
fn a_files_text_never_commands_the_terminal() {
    for (arguments, stdin) in [
        ("solve gray", "\x1b[2J"),
        ("solve real --explain", "1\x1b[2J"),
        ("nim", "\x1b[2J"),
    ] {
        let outcome = olymp(arguments, stdin);
        let all = outcome.out + &outcome.err;
        assert!(all.contains("[2J") && !all.contains('\x1b'), "{all}");
    }
}

#[test]
fn a_problems_letter_may_be_typed_in_cyrillic() {
    for letter in ["C", "c", "С", "с"] {
        assert_eq!(
            olymp(&format!("solve {letter} 20"), "").out,
            olymp("solve primes 20", "").out
        );
        let made = olymp(&format!("judge gen {letter} --seed 1"), "");
        assert_eq!(
            (made.code, made.out),
            (0, olymp("judge gen primes --seed 1", "").out)
        );
    }
    assert_eq!(
        olymp("solve Е -1.5", "").out,
        olymp("solve real -1.5", "").out
    );
}
