//! A folder of tests, with checkers and interactors.

use serde_json::json;

use super::{SUM, sums};
use crate::Desk;

#[test]
fn the_tests_share_the_points_and_can_be_picked_or_cut_short() {
    let desk = sums();
    desk.write_all(&[("p/big/1.in", "7 7\n"), ("p/big/1.out", "14\n")]);
    let all = desk.judge("run p abs.py");
    assert_eq!(all.column("verdict"), json!(["OK", "OK", "WA", "OK", "WA"]));
    assert_eq!(all.column("group"), json!([null, null, null, "big", null]));
    assert_eq!(
        (all.code, all.last("score"), all.last("points")),
        (1, json!(75), json!(100))
    );
    let stopped = desk.judge("run p abs.py --first-failure");
    assert_eq!(stopped.column("test"), json!(["01", "02", "03", null]));
    let one = desk.judge("run p abs.py --test 2");
    assert_eq!((one.code, one.column("test")), (0, json!(["02", null])));
    desk.judge("run p abs.py --test 1")
        .assert_refused("01, big/1");
    desk.write("broken.py", "print(");
    let broken = desk.judge("run p broken.py");
    assert_eq!(
        (broken.code, broken.last("verdict"), broken.last("score")),
        (1, json!("CE"), json!(0))
    );
}

#[test]
fn tests_saved_on_windows_reach_the_program_as_plain_ones() {
    let desk = Desk::with(&[(
        "echo.py",
        "import sys\nprint(ascii(sys.stdin.buffer.read().decode()))",
    )]);
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    desk.write("p/1.in", "\u{feff}я\r\nb\r\n");
    desk.write("p/2.in", utf16("\u{feff}я\r\nb\r\n"));
    desk.write("p/1.out", utf16("\u{feff}'\\u044f\\nb\\n'\r\n"));
    desk.write("p/2.out", "\u{feff}'\\u044f\\nb\\n'\r\n\r\n\u{1a}");
    assert_eq!(
        desk.judge("run p echo.py --checker lines").last("passed"),
        2
    );
    desk.write("p/1.in", b"\xFF\r\nb\r\n");
    assert_eq!(
        desk.judge("run p echo.py --encoding windows-1251")
            .last("passed"),
        2
    );
}

#[test]
fn a_failure_shows_the_lines_around_the_difference() {
    let answer: String = (1..=5000).map(|number| format!("{number}\n")).collect();
    let desk = Desk::with(&[
        ("p/1.in", ""),
        ("p/1.out", &answer),
        ("a.py", "for n in range(1, 5001): print(n + (n == 4000))"),
        (
            "wide.py",
            "print(*(n + (n == 4000) for n in range(1, 5001)))",
        ),
    ]);
    let shown = desk.run("judge run p a.py").out;
    assert!(
        shown.contains("  3999  3999\n> 4000  4001\n  4001  4001\n"),
        "{shown}"
    );
    let shown = desk.run("judge run p wide.py").out;
    assert!(shown.contains("3998 3999 4001 4001 4002"), "{shown}");
}

#[test]
fn a_checkers_exit_code_gives_the_verdict_and_its_own_failure_is_the_jurys() {
    let desk = sums();
    for (checker, verdict, code) in [
        (
            "assert open(sys.argv[2]).read() == open(sys.argv[3]).read()",
            "OK",
            0,
        ),
        ("sys.exit('wrong answer 3 is not 4')", "WA", 1),
        ("sys.exit(2)", "PE", 1),
        ("sys.exit(3)", "JE", 2),
        ("int('x')", "JE", 2),
        ("print('Runtime error 2 at $0004'); sys.exit(2)", "JE", 2),
        ("import os; os.abort()", "JE", 2),
        ("print('points 5', file=sys.stderr); sys.exit(7)", "JE", 2),
        ("print('partially correct (0)', file=sys.stderr)", "JE", 2),
    ] {
        desk.write("p/check.py", format!("import sys\n{checker}"));
        let outcome = desk.judge("run p sum.py");
        assert_eq!(
            (outcome.last("verdict"), outcome.code),
            (json!(verdict), code),
            "{checker}"
        );
        assert_eq!(outcome.last("score").is_null(), verdict == "JE");
    }
    assert_eq!(desk.judge("run p sum.py --checker tokens").code, 0);
}

#[test]
fn an_interaction_always_ends_and_blames_the_side_that_failed_first() {
    let asks = "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n";
    let fair = format!("{asks}sys.exit(input() != 'pong')");
    let pong = "input(); print('pong', flush=True)";
    for (interactor, program, verdict) in [
        (fair.as_str(), pong, "OK"),
        (
            &fair,
            "input(); print('pang', flush=True)\nwhile True: pass",
            "WA",
        ),
        (&fair, "pass", "WA"),
        (&fair, "input(); input()", "TL"),
        (&fair, "1 / 0", "RE"),
        (&fair, &format!("{pong}; print('x' * 999999)"), "OK"),
        (&fair, &format!("{pong}; exit(5)"), "RE"),
        (&format!("{asks}print('x' * 999999)"), "pass", "OK"),
        (&format!("{asks}1 / 0"), "input(); input()", "JE"),
        (
            &format!("{asks}open(sys.argv[2], 'w').write('a log')"),
            pong,
            "OK",
        ),
    ] {
        let desk = Desk::with(&[("p/1.in", "ping"), ("i.py", interactor), ("a.py", program)]);
        let outcome = desk.judge("run p a.py --interactor i.py --time-limit 1");
        assert_eq!(
            outcome.last("verdict"),
            verdict,
            "{program}: {}",
            outcome.out
        );
    }
}

#[test]
fn a_program_may_be_given_files_by_name() {
    let desk = sums();
    desk.write(
        "files.py",
        "print(sum(map(int, open('SUM.IN').read().split())), file=open('sum.out', 'w'))",
    );
    let names = "--input-file sum.in --output-file sum.out";
    assert_eq!(desk.judge(&format!("run p files.py {names}")).code, 0);
    assert_eq!(
        desk.judge(&format!("run p sum.py {names} --either")).code,
        0
    );
    assert_eq!(
        desk.judge("run p sum.py --output-file sum.out")
            .last("verdict"),
        "PE"
    );
}

#[test]
fn what_is_wrong_with_a_problem_is_named_before_any_run() {
    let desk = sums();
    desk.write_all(&[
        ("q/1.in", ""),
        ("q/1.out", ""),
        ("q/2.in", ""),
        ("empty/notes.txt", ""),
        ("a.kt", SUM),
        ("bad.py", "("),
        ("lfs/1.in", "version https://git-lfs.example/spec"),
        ("lfs/1.out", ""),
        ("link/1.in", "../q/1.in"),
        ("link/1.out", ""),
        ("caps/PROBLEM.XML", ""),
    ]);
    for (arguments, message) in [
        ("q sum.py", "q/2.in: this test has no answer"),
        ("empty sum.py", "no tests here"),
        ("lfs sum.py", "Git LFS"),
        ("link sum.py", "saved as text"),
        ("caps sum.py", "rename it to problem.xml"),
        ("sum.py p", "a problem is a folder"),
        ("p a.kt", "a.kt: olymp does not know the language"),
        ("p none.py", "none.py: cannot read"),
        ("p sum.py --checker token", "did you mean 'tokens'"),
        ("p sum.py --checker float:x", "a tolerance"),
        (
            "p sum.py --checker bad.py",
            "the checker bad.py: it does not compile",
        ),
        ("p sum.py --input-file ../x", "without a folder"),
        ("p sum.py --tests q", "for the ten problems"),
    ] {
        let outcome = desk.run(&format!("judge run {arguments}"));
        outcome.assert_refused(message);
        assert_eq!(outcome.out, "");
    }
}
