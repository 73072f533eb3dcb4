use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

use crate::{Desk, Outcome, finish};

const RIGHT: &str = "k = int(input())\nprint(chr(96 + (k & -k).bit_length()))\n";

fn one_test() -> Desk {
    Desk::with(&[
        ("t/01.in", "\u{feff}4\r\n"),
        ("t/01.ans", "c\r\n"),
        ("right.py", RIGHT),
    ])
}

fn judged(desk: &Desk, flags: &str, script: &str) -> Outcome {
    let mut command = desk.command(&format!("judge run gray --tests t {flags} -- sh -c"));
    command.arg(script);
    finish(command, "")
}

fn is_alive(pid: &str) -> bool {
    test_kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap()).is_ok()
}

#[test]
fn each_fault_gets_its_verdict() {
    let desk = one_test();
    for (flags, script, due) in [
        ("", "python3 right.py", "OK"),
        (
            "",
            "yes | head -c 30000000 >&2; test -z \"$(ls)\" && echo c",
            "OK",
        ),
        (
            "",
            "python3 -c 'import mmap; unused = mmap.mmap(-1, 1 << 30); print(\"c\")'",
            "OK",
        ),
        ("--files", "python3 right.py < input.txt > output.txt", "OK"),
        ("--files", "echo c", "PE"),
        (
            "--either",
            "python3 right.py < input.txt > output.txt; echo done",
            "OK",
        ),
        ("--either", "python3 right.py", "OK"),
        ("", "python3 -c 'raise MemoryError'", "ML"),
        ("", "echo b", "WA"),
        ("", "yes c", "PE"),
        ("", "printf '\\377'", "PE"),
        ("", "echo c; exit 3", "RE"),
        ("", "echo c; kill -SEGV $$", "RE"),
        ("--time-limit 0.1", "while :; do :; done & wait", "TL"),
        ("--time-limit 0.1", "echo c; exec >&- 2>&-; sleep 60", "TL"),
        (
            "--time-limit 30",
            "python3 -c 'a = []\nwhile 1: a.append(b\"x\" * 9999)'",
            "ML",
        ),
        (
            "--memory-limit 30",
            "python3 -c 'b\"x\" * 40_000_000; print(\"c\")'",
            "ML",
        ),
    ] {
        let outcome = judged(
            &desk,
            &format!("--json --time-limit 9 {flags}").replacen(
                "--time-limit 9 --time",
                "--time",
                1,
            ),
            script,
        );
        assert_eq!(
            (outcome.column("verdict"), outcome.code),
            (json!([due, due]), (due != "OK").into()),
            "{script}"
        );
    }
    let shown = judged(&desk, "", "printf '\\033[2J'; printf '\\033]0;x' >&2").out;
    assert!(shown.contains("\\u{1b}[2J") && !shown.contains('\x1b'));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_the_run_even_after_a_signal() {
    let desk = one_test();
    let pipe = desk.0.path().join("pids");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for signal in [None, Some(Signal::INT), Some(Signal::TERM)] {
        let ending = if signal.is_some() {
            "sleep 60"
        } else {
            "echo c"
        };
        let mut command = desk.command("judge run gray --tests t --time-limit 50 -- sh -c");
        command.arg(format!(
            "setsid sleep 60 & a=$!; sleep 60 & echo $a $! $$ $PWD > pids; {ending}"
        ));
        let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(std::fs::File::open(&pipe).unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&judge), signal).unwrap();
        }
        assert_eq!(judge.wait().unwrap().success(), signal.is_none());
        let (pids, folder) = line.split_at(line.find('/').unwrap());
        assert!(
            !pids.split_whitespace().any(is_alive)
                && !std::path::Path::new(folder).parent().unwrap().exists()
        );
    }
}

#[test]
fn the_users_own_slips_are_errors_and_not_verdicts() {
    let desk = one_test();
    for (name, content) in [
        ("empty/x.txt", ""),
        ("bad/1", "4"),
        ("bad/1.a", "d"),
        ("run", "#!/bin/sh\necho c"),
    ] {
        desk.write(name, content);
    }
    for (arguments, message) in [
        ("run gray -- no-such-tool", "not installed"),
        ("run gray -- ./run", "not an executable"),
        ("run gray -- python3 rihgt.py", "no file 'rihgt.py'"),
        ("run gray -- right.py", "source file"),
        ("run gray --tests empty -- true", "no tests"),
        (
            "run gray --tests bad -- true",
            "1.a: this is not a right answer",
        ),
        ("run gray --solutions t", "no .py"),
        (
            "run gray --solutions . --python no-such-tool",
            "--python: cannot start",
        ),
        ("run grey -- true", "did you mean 'gray'"),
        ("export gray t", "not empty"),
    ] {
        desk.run(&format!("judge {arguments}"))
            .assert_refused(message);
    }
    std::fs::set_permissions(
        desk.0.path().join("run"),
        std::fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    assert_eq!(desk.run("judge run D --tests t -- ./run").code, 0);
    let codes = [
        "gray t/01.in t/01.ans",
        "gray t/01.in bad/1.a",
        "gray t/01.in none",
        "gray bad/1 t/01.ans bad/1.a",
        "gray none none",
        "grey",
    ];
    assert_eq!(
        codes.map(|arguments| desk.run(&format!("judge check {arguments}")).code),
        [0, 1, 2, 3, 3, 3]
    );
}

#[test]
fn a_class_gets_a_row_each() {
    let desk = one_test();
    let compiler = "#!/bin/sh\ngrep -q main solution.cpp || { echo 'solution.cpp:1: error: \
                    no main' >&2; exit 1; }\n\
                    printf '#!/bin/sh\\necho c' > $2; chmod +x $2";
    for (name, content) in [
        ("c/=b 2.PY", RIGHT),
        ("c/=b 10.py", "print('a')"),
        ("c/c.py", "print("),
        ("c/d/work.cpp", "main"),
        ("c/e.cpp", ""),
        ("cc", compiler),
        ("t/notes.txt", ""),
    ] {
        desk.write(name, content);
    }
    std::fs::set_permissions(
        desk.0.path().join("cc"),
        std::fs::Permissions::from_mode(0o755),
    )
    .unwrap();
    let command = "judge run gray --tests t --solutions c --cpp ./cc --time-limit 9";
    let outcome = desk.run(&format!("{command} --json"));
    assert_eq!(
        (outcome.column("verdict"), outcome.column("score")),
        (
            json!(["OK", "WA", "CE", "OK", "CE"]),
            json!([20, 0, 0, 20, 0])
        )
    );
    assert_eq!(
        desk.run(&format!("{command} --csv")).out.lines().nth(1),
        Some("'=b 2,'=b 2.PY,OK,1,1,20,OK")
    );
    assert_eq!(
        std::fs::read_dir(desk.0.path().join("c")).unwrap().count(),
        5
    );
    assert_eq!(
        (
            &outcome.records()[3]["pupil"],
            &outcome.records()[3]["file"]
        ),
        (&json!("d"), &json!("d/work.cpp"))
    );
    assert!(
        outcome.err.contains("not taken as tests: t/notes.txt"),
        "{}",
        outcome.err
    );
    assert_eq!(
        desk.run("judge run gray --tests t --solutions c --cpp false")
            .code,
        2
    );
}

#[test]
fn a_time_limit_says_whether_the_clock_enforced_it() {
    let desk = one_test();
    let waiting = judged(&desk, "--json --time-limit 0.1", "sleep 60");
    assert_eq!(waiting.column("stopped_by_clock")[0], true);
    assert!(waiting.out.contains("the clock stopped it"));
}

#[test]
fn check_takes_all_of_testlibs_call_and_never_blames_the_pupil_for_it() {
    let desk = Desk::with(&[("i", "8\n"), ("right", "d\n"), ("wrong", "<\n")]);
    let call = "judge check --testset tests --group 2 gray i wrong right r.xml -APPES";
    assert_eq!(desk.run(call).code, 2);
    let report = desk.read("r.xml");
    assert!(
        report.contains("outcome = \"presentation-error\"") && report.contains("&lt;"),
        "{report}"
    );
    assert_eq!(desk.run("judge check gray i right right r.txt").code, 0);
    assert_eq!(desk.read("r.txt"), "accepted");
    for call in [
        "judge --lang en check gray",
        "--json judge --threads 1 check nothing i right",
        "judge check gray i right right r.txt -apes",
        "judge check gray i right right i",
        "judge check gray i right right no/folder",
    ] {
        assert_eq!(desk.run(call).code, 3, "{call}");
    }
    assert_eq!(desk.read("i"), "8\n");
}

#[test]
fn a_crash_is_told_with_its_cause() {
    for (script, cause) in [
        ("python3 -c '1/0'", "ZeroDivisionError"),
        (
            "echo 'Runtime error 200 at $40'; exit 200",
            "a division by zero",
        ),
        ("echo 'Runtime error 2 at $40'; exit 2", "add --files"),
    ] {
        let reason = judged(&one_test(), "--json --time-limit 9", script)
            .column("reason")
            .to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn stress_finds_a_small_input_and_exported_tests_run_as_they_are() {
    let desk = Desk::with(&[(
        "a.sh",
        "read n; [ $n -gt 2 ] && echo 0 && exit; (echo $n; cat) | \"$1\" solve progression",
    )]);
    let olymp = env!("CARGO_BIN_EXE_olymp");
    let found = desk.run(&format!(
        "judge stress progression --seed 1 --json -- sh a.sh {olymp}"
    ));
    assert_eq!(
        (found.code, found.column("input"), found.column("got")),
        (1, json!(["3\n1 1 1\n"]), json!(["0\n"]))
    );
    assert_eq!(desk.run("judge export real out").code, 0);
    let marked = desk.run(&format!(
        "judge run real --tests out --json -- {olymp} solve real --strict"
    ));
    assert_eq!(marked.records().last().unwrap()["passed"], 25);
}
