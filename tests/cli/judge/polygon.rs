//! Small packages in Polygon's format.

use serde_json::json;

use super::{ABSOLUTE, NO_FIVE, SUM};
use crate::Desk;

const XML: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="sum">
<names><name language="russian" value="Сумма"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>5000</time-limit><memory-limit>268435456</memory-limit><test-count>4</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>
<test group="1" method="manual" points="10"/>
<test cmd="gen 5 5" group="1" method="generated" points="20"/>
<test cmd="gen files" from-file="3" group="2" method="generated" points="35"/>
<test cmd="gen files" from-file="4" group="2" method="generated" points="35"/>
</tests>
<groups><group name="1" points-policy="each-test"/>
<group name="2" points="70" points-policy="complete-group">
<dependencies><dependency group="1"/></dependencies></group></groups>
</testset></judging>
<files><resources><file path="files/helper.py"/></resources>
<executables><executable><source path="files/gen.py" type="python.3"/></executable></executables>
</files>
<assets><checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
<validators><validator><source path="files/valid.py" type="python.3"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/sum.py" type="python.3"/></solution>
<solution tag="wrong-answer"><source path="solutions/abs.py" type="python.3"/></solution>
</solutions></assets>
</problem>
"#;
const GENERATOR: &str = "import sys, helper\nif sys.argv[1] == 'files':\n    \
                         helper.write('3', '-4 1'); helper.write('4', '2 2')\n\
                         else: print(*sys.argv[1:])";
const CHECKER: &str = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())";

/// The package, with one part of its XML replaced.
fn package(old: &str, new: &str) -> Desk {
    assert!(XML.contains(old), "{old}");
    Desk::with(&[
        ("p/problem.xml", &XML.replacen(old, new, 1)),
        ("p/tests/01", "1 2\r\n"),
        ("p/files/gen.py", GENERATOR),
        (
            "p/files/helper.py",
            "def write(name, text): print(text, file=open(name, 'w'))",
        ),
        ("p/files/check.py", CHECKER),
        (
            "p/files/valid.py",
            "import sys\nassert '-' not in input() or sys.argv[-1] == '2'",
        ),
        ("p/solutions/sum.py", SUM),
        ("p/solutions/abs.py", ABSOLUTE),
        ("five.py", NO_FIVE),
    ])
}

#[test]
fn missing_tests_are_generated_and_groups_are_scored() {
    let desk = package("", "");
    let score = |file: &str| desk.judge(&format!("run p {file}.py")).last("score");
    assert_eq!(
        ["p/solutions/sum", "p/solutions/abs", "five"].map(score),
        [100, 30, 10]
    );
    assert!(
        desk.run("judge run p five.py")
            .out
            .contains("it needs a group that has failed")
    );
    assert_eq!(desk.0.path().join("p/tests").read_dir().unwrap().count(), 1);
}

#[test]
fn a_generators_arguments_are_not_read_by_a_shell() {
    let desk = package("gen 5 5", r"gen #.# a\b &quot;c  d&quot;");
    desk.write("p/solutions/sum.py", "print(input())");
    assert_eq!(
        desk.judge("run p five.py --test 02").column("input")[0],
        "#.# a\\b c  d\n"
    );
}

#[test]
fn a_checker_may_give_a_part_of_the_points() {
    let checker = "import sys\nprint('points 7 so-so', file=sys.stderr)\nsys.exit(7)";
    let percent = "<judging treat-points-from-checker-as-percent=\"true\"";
    for (judging, earned) in [("<judging", [7.0, 7.0]), (percent, [0.7, 1.4])] {
        let desk = package("<judging", judging);
        desk.write("p/files/check.py", checker);
        let outcome = desk.judge("run p five.py");
        assert_eq!(outcome.column("verdict")[0], "PT");
        let score = outcome.last("score").as_f64().unwrap();
        assert!((score - earned[0] - earned[1]).abs() < 1e-9, "{score}");
    }
}

#[test]
fn tags_are_held_to_every_test_and_may_differ_by_group() {
    let tag = "tag=\"wrong-answer\">";
    let extra = |group| {
        format!("{tag}<extra-tags><extra-tag group=\"{group}\" tag=\"accepted\"/></extra-tags>")
    };
    for (new, holds) in [
        (tag, true),
        ("tag=\"rejected\">", true),
        ("tag=\"accepted\">", false),
        ("tag=\"time-limit-exceeded\">", false),
        (&extra(1), true),
        (&extra(2), false),
    ] {
        let outcome = package(tag, new).judge("verify p");
        assert_eq!(outcome.column("holds"), json!([true, holds, null]), "{new}");
        assert_eq!(outcome.code, i32::from(!holds));
    }
    let outcome =
        package("from-file=\"3\" group=\"2\"", "from-file=\"3\" group=\"1\"").judge("verify p");
    assert_eq!(outcome.last("faulty_tests")[0]["test"], "03");
}

#[test]
fn a_package_names_its_files_and_its_graders() {
    let desk = package("output-file=\"\"", "output-file=\"sum.out\"");
    assert_eq!(desk.judge("run p five.py").last("verdict"), "PE");

    let grader = "<resources><file path=\"files/grader.py\" for-types=\"python.*\">\
                  <assets><asset name=\"solution\"/></assets></file>";
    let desk = package("<resources>", grader);
    desk.write_all(&[
        (
            "p/files/grader.py",
            "import solution\nprint(solution.add(*map(int, input().split())))",
        ),
        ("p/solutions/sum.py", "def add(a, b): return a + b"),
        ("p/solutions/abs.py", "def add(a, b): return abs(a) + b"),
    ]);
    assert_eq!(desk.judge("verify p").last("held"), 2);
}

#[test]
fn a_broken_package_is_refused_with_the_place() {
    for (old, new, message) in [
        ("</tests>", "", "p/problem.xml:17: bad XML"),
        (">5000<", ">5 s<", "p/problem.xml:5: expected a number"),
        (
            "<test-count>4",
            "<test-count>5",
            "counts 5 tests and lists 4",
        ),
        (
            "gen 5 5",
            "gem 5 5",
            "problem.xml:10: there is no generator 'gem'",
        ),
        (
            "gen 5 5",
            "gen",
            "test 02: the generator files/gen.py has failed",
        ),
        ("from-file=\"4\"", "from-file=\"5\"", "did not write 5"),
        (
            "gen 5 5",
            "gen 5",
            "test 02: the reference solution solutions/sum.py has failed",
        ),
        ("files/check.py", "../five.py", "leads outside"),
        (
            "dependency group=\"1\"",
            "dependency group=\"7\"",
            "no group '7'",
        ),
        ("<judging", "<judging run-count=\"2\"", "run-count"),
        ("<validators>", "<scorer/><validators>", "a scorer"),
        (
            "tag=\"main\"",
            "tag=\"accepted\"",
            "test 01: this test has no answer",
        ),
        ("input-file=\"\"", "input-file=\"../x\"", "without a folder"),
    ] {
        package(old, new)
            .judge("run p five.py")
            .assert_refused(message);
    }
}
