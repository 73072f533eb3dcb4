use serde_json::json;

use crate::{Desk, olymp};

const VERSION_1: &[u8] = include_bytes!("../samples/officers.v1.checkpoint");

const VERSION_2: &[u8] = include_bytes!("../samples/officers.v2.checkpoint");

/// How many values a checkpoint says that it holds.
fn held(desk: &Desk) -> u64 {
    let file = std::fs::read(desk.0.path().join("run")).unwrap_or_default();
    let line = file.split(|&byte| byte == b'\n').nth(2).unwrap_or(b"0");
    let count = String::from_utf8_lossy(line);
    count.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_checkpoint_of_each_version_opens_and_is_carried_on() {
    for sample in [VERSION_1, VERSION_2] {
        let desk = Desk::with(&[]);
        desk.write("run", sample);
        assert_eq!(desk.run("grundy officers 7 --checkpoint run").code, 0);
        assert_eq!(std::fs::read(desk.0.path().join("run")).unwrap(), sample);
        for last in [999, 30_000, 20_000] {
            let command = format!("grundy officers --upto {last} --json");
            let resumed = desk.run(&format!("{command} --checkpoint run"));
            assert_eq!((resumed.code, resumed.out), (0, desk.run(&command).out));
            assert!(held(&desk) > last);
        }
    }
}

/// The run is long enough for its middle to leave memory.
#[test]
fn a_long_summary_is_the_same_through_a_temporary_file_and_through_a_checkpoint() {
    let desk = Desk::with(&[]);
    let summary = |more: &str| {
        let run = desk.run(&format!("grundy 0.167 --summary --json --upto {more}"));
        ["sum", "max_at", "last"].map(|key| run.column(key)[0].clone())
    };
    let wanted = [json!(964402478), json!(24631485), json!(8)];
    assert_eq!(summary("70000000"), wanted);
    summary("69000000 --checkpoint run");
    assert_eq!(summary("70000000 --checkpoint run"), wanted);
}

#[test]
fn a_summary_goes_past_the_limit_of_other_questions_by_a_period() {
    let run = olymp("grundy 0.33 --upto 999999999999 --summary --json", "");
    assert_eq!(run.column("sum"), json!([999_999_999_999_u64]));
    olymp("grundy 0.6 --upto 1000000000001 --summary", "").assert_refused("--upto");
    olymp("grundy take:squares --upto 1000000001 --summary", "").assert_refused("--upto");
}

#[test]
fn a_wrong_checkpoint_is_refused_and_kept() {
    let mut flipped = VERSION_1.to_vec();
    flipped[100] ^= 1;
    for (rule, content) in [
        ("0.161", VERSION_1),
        ("0.6", &flipped),
        ("0.6", &VERSION_1[..200]),
        ("0.161", VERSION_2),
        ("0.6", &VERSION_2[..200]),
        ("0.6", b"notes".as_slice()),
    ] {
        let desk = Desk::with(&[]);
        desk.write("run", content);
        desk.run(&format!("grundy {rule} --upto 999 --checkpoint run"))
            .assert_refused("run");
        assert_eq!(std::fs::read(desk.0.path().join("run")).unwrap(), content);
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_run_resumes_with_the_same_values() {
    use rustix::process::{Pid, Signal, kill_process};
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let desk = Desk::with(&[]);
        let saved = || held(&desk);
        let mut command = desk.command("grundy 0.6 --period --checkpoint run");
        let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        while saved() < 1000 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), code);
        let fresh = format!("grundy 0.6 --upto {} --summary --json", saved() + 500);
        let resumed = desk.run(&format!("{fresh} --checkpoint run"));
        assert_eq!((resumed.code, resumed.out), (0, desk.run(&fresh).out));
    }
}

#[test]
fn a_batch_holds_rules_or_heaps() {
    assert_eq!(
        olymp("grundy --period --json -i -", "0.07\nkayles\n").column("period"),
        json!([34, 12])
    );
    assert_eq!(
        olymp("grundy take:1-3 --json -i -", "4\n5 6\n").column("grundy"),
        json!([0, 3])
    );
}

#[test]
fn bad_requests_are_refused() {
    olymp("grundy 0.18", "").assert_refused("8");
    olymp("grundy grundy --period", "").assert_refused("no known test");
    olymp("grundy 0.6 --upto 1000000001", "").assert_refused("--upto");
    Desk::with(&[("moves", "a b\nb a\n")])
        .run("grundy --graph moves")
        .assert_refused("a → b → a");
}

#[test]
fn a_rule_file_takes_positions_from_arguments_lines_and_json() {
    let desk = Desk::with(&[
        (
            "rule",
            "\u{feff}# A king walks to the corner.\r\n[a,b] -> [a-1,b]; [a,b-1];\r\n  [a-1,b-1]\r\n",
        ),
        ("lines", "2,3 1,1\n[40, 41]\n\n90;90\n2,3 1,1\n"),
        (
            "cases.jsonl",
            "{\"heaps\": [[2, 3], [1, 1]]}\n{\"heaps\": [40, 41]}\n",
        ),
        ("broken", "[a,b] ->\n  [a-1,c]\n"),
    ]);
    let values = |more: &str| {
        desk.run(&format!("grundy --json --rule-file rule {more}"))
            .column("values")
    };
    assert_eq!(values("2,3 1,1"), json!([[1, 2]]));
    assert_eq!(values("-i lines"), json!([[1, 2], [1], [0], [1, 2]]));
    assert_eq!(values("-i cases.jsonl"), json!([[1, 2], [1]]));
    desk.run("grundy --rule-file broken")
        .assert_refused("broken:2");
    desk.run("grundy --rule-file rule 1,2,3")
        .assert_refused("2 numbers");
    desk.run("grundy --rule-file rule --checkpoint run")
        .assert_refused("--checkpoint");
}

#[test]
fn a_graph_answers_a_sum_of_its_positions() {
    let desk = Desk::with(&[("game", "a b\na c\nb c\n")]);
    let moves = |more: &str| {
        desk.run(&format!("grundy --json --graph game {more}"))
            .column("moves")
    };
    assert_eq!(moves("a"), json!([[{ "heap": 1, "leaves": ["c"] }]]));
    assert_eq!(
        moves("a --misere"),
        json!([[{ "heap": 1, "leaves": ["b"] }]])
    );
    assert_eq!(moves("b a"), json!([[{ "heap": 2, "leaves": ["b"] }]]));
    desk.run("grundy --graph game d").assert_refused("'d'");
}
