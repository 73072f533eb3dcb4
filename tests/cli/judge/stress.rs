//! Stress tests with a user's own generator.

use serde_json::json;

use crate::Desk;

/// The largest of a list, which `fast.sh` gets wrong when all are negative.
fn largest() -> Desk {
    Desk::with(&[
        (
            "gen.sh",
            "n=$(( 9 - $1 % 7 )); echo $n; echo $(seq $(( $1 % 2 * 99 - 70 )) 99 | head -$n)",
        ),
        ("slow.sh", "read n; tr ' ' '\\n' | sort -n | tail -1"),
        (
            "fast.sh",
            "read n; (echo 0; tr ' ' '\\n') | sort -n | tail -1",
        ),
        (
            "valid.sh",
            "read n; read list; set -- $list; [ $# = \"$n\" ] && [ $n -gt 1 ]",
        ),
    ])
}

const CALL: &str = "stress --gen gen.sh --brute slow.sh --seed 1 --trials 14";

#[test]
fn the_smallest_failure_is_kept_and_a_validator_lets_it_shrink() {
    let desk = largest();
    let met = desk.judge(&format!("{CALL} fast.sh --save failed.in"));
    assert_eq!((met.code, met.last("failed_seed")), (1, json!(6)));
    assert_eq!(
        [met.last("input"), met.last("expected"), met.last("got")],
        ["3\n-70 -69 -68\n", "-68\n", "0\n"]
    );
    assert_eq!(desk.read("failed.in"), met.last("input"));
    let shrunk = desk.judge(&format!("{CALL} fast.sh --validator valid.sh"));
    assert_eq!(shrunk.last("input"), "2\n-1 -1\n");
    let passed = desk.judge(&format!("{CALL} -- sh slow.sh"));
    assert_eq!((passed.code, passed.last("trials")), (0, json!(14)));
}

#[test]
fn a_fault_of_the_other_programs_is_not_put_on_the_solution() {
    for (file, script, message) in [
        ("gen.sh", "exit 4", "the generator gen.sh has failed"),
        (
            "slow.sh",
            "exit 4",
            "the reference solution slow.sh has failed",
        ),
        ("valid.sh", "echo no; exit 1", "its input is not valid"),
    ] {
        let desk = largest();
        desk.write(file, script);
        desk.judge(&format!("{CALL} fast.sh --validator valid.sh"))
            .assert_refused(message);
    }
    let desk = largest();
    desk.judge(&format!("{CALL} fast.sh --save slow.sh"))
        .assert_refused("overwritten");
    desk.judge("stress --gen gen.sh fast.sh")
        .assert_refused("--brute");
    desk.write("gen.sh", "echo 1; echo 1");
    assert!(
        desk.judge(&format!("{CALL} fast.sh"))
            .err
            .contains("the same input")
    );
}

#[test]
fn one_of_the_ten_saves_its_finding_and_takes_a_generator() {
    let desk = Desk::with(&[("a.sh", "echo a"), ("gen.sh", "echo $(( $1 * 3 ))")]);
    assert_eq!(
        desk.judge("stress gray a.sh --seed 1 --save failed.in")
            .code,
        1
    );
    assert_eq!(desk.read("failed.in"), "2\n");
    assert_eq!(
        desk.judge("stress gray a.sh --seed 1 --trials 9 --gen gen.sh")
            .last("input"),
        "6\n"
    );
}
