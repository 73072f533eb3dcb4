//! Small packages in each version of the Kattis format.

use serde_json::json;

use super::{ABSOLUTE, NO_FIVE, SUM};
use crate::Desk;

const CURRENT: &str = "problem_format_version: 2025-09\nname: Sum\nlimits:\n  time_limit: 5\n";
const VALIDATOR: &str = "import sys\nlimit = int((sys.argv + [99])[1])\n\
                         sys.exit(42 if max(map(int, input().split())) <= limit else 'too large')";

/// A sample, a group of two tests with a 5 in one, and a group with a negative number.
pub fn package(config: &str) -> Desk {
    Desk::with(&[
        ("p/problem.yaml", config),
        ("p/data/sample/1.in", "1 1\n"),
        ("p/data/sample/1.ans", "2\n"),
        ("p/data/secret/a/1.in", "1 2\n"),
        ("p/data/secret/a/1.ans", "3\n"),
        ("p/data/secret/a/2.in", "5 5\n"),
        ("p/data/secret/a/2.ans", "10\n"),
        ("p/data/secret/b/1.in", "-4 1\n"),
        ("p/data/secret/b/1.ans", "-3\n"),
        ("p/submissions/accepted/sum.py", SUM),
        ("sum.py", SUM),
        ("abs.py", ABSOLUTE),
        ("five.py", NO_FIVE),
    ])
}

fn scores(desk: &Desk) -> serde_json::Value {
    let score = |file| {
        desk.judge(&format!("run p {file}.py --time-limit 5"))
            .last("score")
    };
    ["sum", "abs", "five"].map(score).into()
}

#[test]
fn legacy_groups_are_graded_by_their_inherited_flags() {
    let desk = package("type: scoring\nlimits:\n#  memory: 1\n");
    let any = "on_reject: continue\ngrader_flags: accept_if_any_accepted\naccept_score: 30";
    desk.write_all(&[
        (
            "p/data/testdata.yaml",
            "on_reject: continue\ngrader_flags: ignore_sample",
        ),
        ("p/data/secret/testdata.yaml", any),
        (
            "p/data/secret/a/testdata.yaml",
            "on_reject: break\ngrader_flags: min",
        ),
        ("p/data/secret/b/testdata.yaml", "accept_score: 70"),
    ]);
    assert_eq!(scores(&desk), json!([100, 30, 70]));
    desk.write(
        "p/data/secret/a/testdata.yaml",
        "grader_flags: always_accept avg",
    );
    assert_eq!(scores(&desk), json!([100, 30, 85]));
    desk.write_all(&[
        (
            "p/data/secret/a/testdata.yaml",
            "grading: custom\ngrader_flags: 3",
        ),
        (
            "p/graders/g.py",
            "import sys\nprint('AC', sys.stdin.read().count('AC') * int(sys.argv[1]))",
        ),
    ]);
    assert_eq!(scores(&desk), json!([76, 6, 73]));
}

#[test]
fn current_groups_have_their_points_and_dependencies() {
    let desk = package(&format!("{CURRENT}type: scoring"));
    assert_eq!(scores(&desk), json!([100, 66.666666667, 66.666666667]));
    desk.write_all(&[
        (
            "p/data/secret/a/test_group.yaml",
            "max_score: 40\nscore_aggregation: sum",
        ),
        (
            "p/data/secret/b/test_group.yaml",
            "max_score: 60\nrequire_pass: secret/a",
        ),
    ]);
    assert_eq!(scores(&desk), json!([100, 40, 20]));
    let halves =
        "import sys\nopen(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.5')\nsys.exit(42)";
    desk.write("p/output_validator/v.py", halves);
    assert_eq!(scores(&desk), json!([80, 80, 80]));
    desk.write("p/output_validator/v.py", halves.replace("0.5", "1.5"));
    assert_eq!(desk.judge("run p sum.py --test a/1").code, 2);
}

#[test]
fn the_time_limit_follows_from_the_accepted_solutions() {
    let desk = package("limits:\n  time_multiplier: 100\n");
    let busy = format!("import time\nwhile time.process_time() < 0.2: pass\n{SUM}");
    desk.write("p/submissions/accepted/busy.py", busy);
    let limit = desk.judge("verify p").last("time_limit").as_f64().unwrap();
    assert!(limit >= 20.0 && limit.fract() == 0.0, "{limit}");
    assert!(
        desk.run("judge run p sum.py")
            .out
            .contains(&format!(": {limit} s"))
    );
    desk.write("p/.timelimit", "1.5\n");
    assert!(desk.run("judge run p sum.py").out.contains(": 1.5 s"));
}

#[test]
fn verify_tells_true_labels_from_false_ones() {
    let desk = package(CURRENT);
    let both = "a, b = map(int, input().split())\nprint(abs(a) + b + 0 // (b - 5))";
    desk.write_all(&[
        ("p/submissions/accepted/abs.py", ABSOLUTE),
        ("p/submissions/accepted/sum.hs", ""),
        ("p/submissions/rejected/both.py", both),
        ("p/submissions/run_time_error/both.py", both),
        ("p/submissions/wrong_answer/abs.py", ABSOLUTE),
        ("p/submissions/wrong_answer/sum.py", SUM),
        ("p/submissions/other/five.py", NO_FIVE),
        ("p/submissions/other/spare.py", SUM),
        (
            "p/submissions/submissions.yaml",
            "other/{five,six}.*:\n  secret/b:\n    permitted: [AC]\n  secret/*/2:\n    required: [WA]",
        ),
    ]);
    let outcome = desk.judge("verify p");
    assert_eq!(
        outcome.column("holds"),
        json!([false, null, true, true, false, false, true, true, null])
    );
    assert_eq!(
        (outcome.code, outcome.last("held"), outcome.last("total")),
        (1, json!(4), json!(7))
    );
    assert!(outcome.err.contains("other/spare.py"), "{}", outcome.err);
    // The legacy version goes by the first failure alone.
    desk.write("p/problem.yaml", "");
    assert_eq!(desk.judge("verify p").column("holds")[5], true);
}

#[test]
fn verify_runs_the_validators_with_each_groups_arguments() {
    let desk = package(CURRENT);
    desk.write_all(&[
        ("p/input_validators/range.py", VALIDATOR),
        ("p/data/invalid_input/large.in", "100 1\n"),
    ]);
    assert_eq!(desk.judge("verify p").code, 0);
    desk.write_all(&[
        (
            "p/data/secret/a/test_group.yaml",
            "input_validator_args:\n  range: ['4']",
        ),
        ("p/data/invalid_input/fine.in", "1 1\n"),
        ("p/data/valid_output/x.in", "1 1\n"),
        ("p/data/valid_output/x.ans", "2\n"),
        ("p/data/valid_output/x.out", "3\n"),
    ]);
    let outcome = desk.judge("verify p");
    let faults = outcome.last("faulty_tests");
    let names: Vec<_> = faults
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| &fault["test"])
        .collect();
    assert_eq!(
        json!(names),
        json!(["secret/a/2", "invalid_input/fine", "valid_output/x"])
    );
    assert!(outcome.code == 1 && outcome.out.contains("too large"));
}

#[test]
fn a_package_may_bring_scripts_constants_files_and_passes() {
    let desk = package(&format!("{CURRENT}type: multi-pass\nconstants:\n  more: 7"));
    let validator = "read found; [ $found = `cat $2` ] && echo {{more}} 1 > $3/nextpass.in && exit 42\n\
                     [ $found = 8 ] && exit 42; echo \"got $found\" > $3/judgemessage.txt; exit 43";
    desk.write_all(&[
        ("p/output_validator/build", "#!/bin/sh\ncp source run"),
        ("p/output_validator/source", validator),
        (
            "small.py",
            "print(sum(int(word) % 7 for word in input().split()))",
        ),
    ]);
    assert_eq!(desk.judge("run p sum.py").code, 0);
    assert_eq!(desk.judge("run p small.py").column("reason")[0], "got 1");

    let desk = package(CURRENT);
    desk.write_all(&[
        (
            "p/include/python3/__main__.py",
            "import sys, mine\nprint(mine.add(sys.argv[1], open('b').read()))",
        ),
        ("p/data/sample/1.yaml", "args: ['1']"),
        ("p/data/sample/1.files/b", "1"),
        ("mine.py", "def add(a, b): return int(a) + int(b)"),
    ]);
    assert_eq!(desk.judge("run p mine.py --test sample/1").code, 0);
}

#[test]
fn the_default_validator_takes_its_flags() {
    let desk = package("validator_flags: float_tolerance 0.5\n");
    desk.write("near.py", "print(sum(map(int, input().split())) + 0.4)");
    assert_eq!(desk.judge("run p near.py").code, 0);
    desk.write("p/problem.yaml", "");
    desk.write(
        "p/data/secret/testdata.yaml",
        "output_validator_flags: float_absolute_tolerance 0.5",
    );
    assert_eq!(
        desk.judge("run p near.py").column("verdict"),
        json!(["WA", "OK", "OK", "OK", "WA"])
    );
}

#[test]
fn a_jurys_program_that_hangs_is_named() {
    let desk = package(&format!("{CURRENT}  validation_time: 0.3"));
    desk.write("p/output_validator/v.py", "while True: pass");
    let outcome = desk.judge("run p sum.py");
    assert_eq!(
        (outcome.code, outcome.column("verdict")),
        (2, json!(["JE", "JE"]))
    );
    assert!(
        outcome
            .out
            .contains("the checker output_validator has failed")
    );
}

#[test]
fn what_olymp_cannot_do_is_refused_by_name() {
    for (file, content, message) in [
        ("problem.yaml", "type: submit-answer", "'submit-answer'"),
        (
            "problem.yaml",
            "problem_format_version: 2031-01",
            "'2031-01'",
        ),
        (
            "problem.yaml",
            "limits:\n  memry: 5",
            "did you mean 'memory'",
        ),
        ("problem.yaml", "limits:\n  time_limit: -1", "above 0"),
        ("problem.yaml", "name: a\nlimits: [", "p/problem.yaml:2"),
        (
            "problem.yaml",
            "validation: custom",
            "exactly one output validator",
        ),
        ("problem.yaml", "validator_flags: fast", "no flag 'fast'"),
        (
            "domjudge-problem.ini",
            "special_compare='float'",
            "the script 'float'",
        ),
        ("data/secret/3.IN", "", "small letters"),
        (
            "data/testdata.yaml",
            "range: 0 1",
            "may only score from 0 to 1",
        ),
        ("static_validator/a.py", "", "a static validator"),
        (
            "data/secret/testdata.yaml",
            "on_reject: stop",
            "secret/testdata.yaml: on_reject",
        ),
        (
            "data/secret/3.in",
            "",
            "secret/3.in: this test has no answer",
        ),
    ] {
        let desk = package("");
        desk.write(&format!("p/{file}"), content);
        desk.judge("run p sum.py").assert_refused(message);
    }
    let samples_only = package("");
    std::fs::remove_dir_all(samples_only.0.path().join("p/data/secret")).unwrap();
    samples_only
        .judge("run p sum.py")
        .assert_refused("data/secret: there are no tests");
    for (target, message) in [("../../../sum.py", "leads outside"), ("..", "a loop")] {
        let desk = package("");
        let name = if target == ".." { "up" } else { "3.in" };
        std::os::unix::fs::symlink(target, desk.0.path().join("p/data/secret").join(name)).unwrap();
        desk.judge("run p sum.py").assert_refused(message);
    }
}
