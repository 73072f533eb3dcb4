use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::json;

use crate::{Desk, olymp};

fn numbered_lines(count: u64) -> String {
    (1..=count).map(|heap| format!("{heap}\n")).collect()
}

#[test]
fn answers_come_in_input_order_on_any_number_of_threads() {
    let input = numbered_lines(20_000);
    let alone = olymp("nim --json --threads 1", &input);
    assert_eq!(
        alone.column("nim_sum"),
        json!((1..=20_000).collect::<Vec<_>>())
    );
    assert_eq!(olymp("nim --json --threads 5", &input).out, alone.out);
}

#[test]
fn shards_together_are_the_whole_batch() {
    let input = numbered_lines(10);
    let whole = olymp("nim --json", &input).records();
    for first in 1..=3 {
        let wanted: Vec<_> = whole.iter().skip(first - 1).step_by(3).cloned().collect();
        assert_eq!(
            olymp(&format!("nim --json --shard {first}/3"), &input).records(),
            wanted
        );
    }
    olymp("nim --shard 4/3", &input).assert_refused("I from 1 to N");
}

#[test]
fn a_bad_case_is_reported_in_its_place_and_the_rest_run() {
    let desk = Desk::with(&[(
        "a.jsonl",
        "{\"id\":1,\"heaps\":[1]}\n{\"id\":2,\"heaps\":[\"x\"]}\n{\"heaps\n{\"heaps\":[2,2]}",
    )]);
    let outcome = desk.run("nim --json -i a.jsonl absent.txt");
    outcome.assert_refused("a.jsonl:2: key 'heaps'");
    assert_eq!(
        outcome.column("winner"),
        json!(["first", null, null, "second", null])
    );
    assert_eq!(outcome.column("id"), json!([1, 2, null, null, null]));
    assert_eq!(
        outcome.column("source"),
        json!([
            "a.jsonl:1",
            "a.jsonl:2",
            "a.jsonl:3",
            "a.jsonl:4",
            "absent.txt"
        ])
    );
    assert!(
        outcome.records()[4]["error"]
            .as_str()
            .unwrap()
            .contains("no such file")
    );
}

#[test]
fn flags_are_the_defaults_of_json_cases() {
    let outcome = olymp(
        "nim --misere --from json --json",
        "[{\"heaps\": [1]}, {\"heaps\": [1], \"misere\": false}]",
    );
    assert_eq!(outcome.column("winner"), json!(["second", "first"]));
}

#[test]
fn a_pretty_printed_id_stays_on_its_records_line() {
    let outcome = olymp(
        "nim --from json --json",
        "{\n \"id\": {\n  \"row\": 1\n },\n \"heaps\": [1]\n}\n",
    );
    assert_eq!(outcome.column("id"), json!([{"row": 1}]));
}

#[test]
fn a_folder_is_read_in_natural_order_without_answers_or_hidden_files() {
    let desk = Desk::with(&[
        ("t/10", "4"),
        ("t/2", "2"),
        ("t/2.a", "b"),
        ("t/1.ANS", "a"),
        ("t/.swap", "?"),
        ("e/1.out", ""),
    ]);
    assert_eq!(desk.run("solve gray -i t").out, "b\nc\n");
    desk.run("solve gray -i e").assert_refused("no input files");
}

#[test]
fn an_input_without_cases_is_refused() {
    olymp("nim", "").assert_refused("empty input");
    olymp("nim", "# nothing\n;;\n").assert_refused("empty input");
    olymp("nim 1 2 -i -", "").assert_refused("not both");
}

#[test]
fn a_spreadsheets_error_is_not_taken_for_a_comment() {
    olymp("nim", "1,#DIV/0!,3\n").assert_refused("found '#DIV/0!'");
    assert_eq!(
        olymp("nim --json", "1.0,2.0 #Lost? No\n").column("heaps"),
        json!([[1, 2]])
    );
}

#[test]
fn another_encoding_must_be_named() {
    let desk = Desk::with(&[]);
    desk.write("a.txt", b"1\n\xea\xee?\n");
    desk.run("solve palindrome -i a.txt")
        .assert_refused("a.txt:2: the text is not in UTF-8");
    assert_eq!(
        desk.run("solve palindrome -i a.txt --encoding cp1251 --json")
            .column("examples"),
        json!([["кок"]])
    );
}

#[test]
fn a_script_gets_each_answer_without_closing_the_pipe() {
    for (flags, question) in [
        ("--threads 1", "1\n"),
        ("--threads 3", "1\r"),
        ("--from json", "{\"heaps\": [1]}\n"),
    ] {
        let desk = Desk::with(&[]);
        let mut child = desk
            .command(&format!("nim --json {flags}"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(question.as_bytes())
                .unwrap();
            assert!(answers.next().unwrap().unwrap().contains("first"));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_olymp_quietly() {
    let desk = Desk::with(&[("a.txt", &numbered_lines(50_000))]);
    for arguments in [
        "solve primes 100000000",
        "solve primes 100000000 --json",
        "nim -i a.txt --threads 2",
    ] {
        let mut child = desk
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let desk = Desk::with(&[("a.txt", "1\n2\n")]);
    for arguments in ["nim 1", "nim -i a.txt --threads 2"] {
        let output = desk
            .command(arguments)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"));
    }
}
