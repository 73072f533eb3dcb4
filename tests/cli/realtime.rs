use serde_json::{Value, json};

use crate::{Desk, olymp};

#[test]
fn a_bad_line_is_an_error_and_the_game_goes_on() {
    let outcome = olymp(
        "game snake --stream --seed 1",
        "\r\nright tick\r\ntick rihgt\ntick:-1\nTICK\n",
    );
    assert_eq!(
        (outcome.code, outcome.column("head")),
        (0, json!([[11, 9], [12, 9], null, null, [13, 9]]))
    );
    assert!(
        outcome
            .out
            .contains("move 2, 'rihgt': unknown control 'rihgt'; did you mean 'right'?")
    );
    olymp("game artillery --moves 1:speed:101", "").assert_refused("from 1 to 100");
}

#[test]
fn a_turn_based_game_streams_against_the_computer() {
    let outcome = olymp(
        "game nim --position 1,2 --stream --computer second --level 5",
        "9:9\n2:2\n",
    );
    assert_eq!(outcome.column("replies"), json!([null, ["1:1"]]));
    assert_eq!(outcome.column("winner"), json!([null, "second"]));
}

#[test]
fn replays_of_version_1_lead_where_they_did() {
    for line in include_str!("../samples/replays.v1.jsonl").lines() {
        let sample: Value = line.parse().unwrap();
        let desk = Desk::with(&[("it.json", line)]);
        let name = sample["game"].as_str().unwrap();
        let outcome = desk.run(&format!("game {name} --load it.json --json"));
        for key in ["status", "ticks", "score"] {
            assert_eq!(
                outcome.column(key),
                json!([sample["end"][key]]),
                "{name}: {}",
                outcome.err
            );
        }
    }
}

#[test]
fn a_damaged_replay_is_refused_and_left_alone() {
    let desk = Desk::with(&[]);
    desk.run("game tetris --seed 1 --moves drop --moves tick:9 --save good.json");
    let good = desk.read("good.json");
    for (content, fault) in [
        (good[..40].to_owned(), "breaks off"),
        (good.replace("tick:9", "tick:8"), "do not lead to the end"),
        (good.replace("drop", "drip"), "unknown control"),
    ] {
        desk.write("bad.json", &content);
        desk.run("game tetris --load bad.json --json")
            .assert_refused(fault);
        desk.run("game tetris --save bad.json --json")
            .assert_refused("left alone");
        assert_eq!(desk.read("bad.json"), content);
    }
}
