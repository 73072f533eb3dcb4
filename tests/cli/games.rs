use serde_json::json;

use crate::{Desk, olymp};

#[test]
fn a_wrong_move_gives_its_number_and_rule() {
    olymp(
        "game chess --moves d4 --moves e5 --moves Bf4 --moves d5 --moves f4f5",
        "",
    )
    .assert_refused("move 5, 'f4f5': a bishop moves only");
    olymp("game queens --level 9 --hint", "").assert_refused("--level");
    olymp("game dots --solve", "").assert_refused("dots has no --solve");
    olymp("game knight --size 27", "").assert_refused("from 1 to 26");
    olymp("game chess --perft 30", "").assert_refused("--budget");
}

#[test]
fn json_cases_take_flags_as_defaults() {
    let cases = "{\"id\": 1}\n{\"size\": 8}\n{\"moves\": \"a1 a1\"}\n{\"moves\": [\"b1\"]}\n\
                 {\"sise\": 4}\n";
    let outcome = olymp("game queens --size 6 --count --from json --json", cases);
    assert_eq!(
        (outcome.code, outcome.column("count")),
        (2, json!([4, 92, null, 1, null]))
    );
    assert!(
        outcome.err.contains("did you mean 'size'"),
        "{}",
        outcome.err
    );
    let outcome = olymp(
        "game chess --computer second --from json --json",
        "{\"computer\": \"both\"}\n{}\n",
    );
    assert_eq!(
        outcome.column("turn"),
        json!(["first", "first"]),
        "{}",
        outcome.err
    );
}

#[test]
fn a_text_batch_is_positions_or_recorded_games() {
    let desk = Desk::with(&[
        (
            "layouts.txt",
            "1 2 3 4 5 6 7 0 8\r\n\r\n2,1,3,4,5,6,7,8,0\r\n",
        ),
        ("two.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 *\n"),
    ]);
    assert_eq!(
        desk.run("game fifteen --solve --json -i layouts.txt")
            .column("solution"),
        json!([["8"], null])
    );
    assert_eq!(
        desk.run("game chess --json -i two.pgn").column("status"),
        json!(["won", "playing"])
    );
    desk.run("game chess --load two.pgn")
        .assert_refused("--game, from 1 to 2");
    assert_eq!(
        desk.run("game chess --load two.pgn --game 2 --json")
            .column("moves"),
        json!([["e2e4"]])
    );
}

#[test]
fn a_save_goes_on_where_it_stopped() {
    let desk = Desk::with(&[]);
    for file in ["game.json", "game.pdn"] {
        desk.run(&format!("game checkers --moves c3-d4 --save {file}"));
        desk.run(&format!(
            "game checkers --load {file} --moves f6-e5 --save {file}"
        ));
        assert_eq!(
            desk.run(&format!("game checkers --load {file} --json"))
                .column("legal"),
            json!([["d4:f6"]])
        );
    }
}

#[test]
fn saves_of_version_1_open_whole() {
    let samples =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/games.v1.jsonl");
    for line in std::fs::read_to_string(samples).unwrap().lines() {
        let sample: serde_json::Value = line.parse().unwrap();
        let desk = Desk::with(&[("game.json", &sample["save"].to_string())]);
        let name = sample["save"]["game"].as_str().unwrap();
        let moves = if name == "stones" {
            "--played"
        } else {
            "--moves"
        };
        let outcome = desk.run(&format!("game {name} --load game.json {moves} redo --json"));
        assert_eq!(
            outcome.column("position"),
            json!([sample["end"]]),
            "{name}: {}",
            outcome.err
        );
    }
}

#[test]
fn what_is_not_a_sound_save_is_refused_and_left_alone() {
    let desk = Desk::with(&[]);
    desk.run("game hanoi --moves 1-3 --save good.json");
    let good = desk.read("good.json");
    let files = [
        ("cut.json", good[..good.len() / 2].to_owned(), "breaks off"),
        (
            "move.json",
            good.replace("1-3", "2-3"),
            "move 1, '2-3': there is no disc",
        ),
        (
            "newer.json",
            good.replace("\"version\": 1", "\"version\": 2"),
            "update olymp",
        ),
        (
            "other.json",
            good.replace("hanoi", "knight"),
            "a save of 'hanoi'",
        ),
        ("notes.txt", "my notes".to_owned(), "notes.txt"),
    ];
    for (name, content, fault) in files {
        desk.write(name, &content);
        desk.run(&format!("game hanoi --load {name} --save {name}"))
            .assert_refused(fault);
        desk.run(&format!("game hanoi --save {name}"))
            .assert_refused("left alone");
        assert_eq!(desk.read(name), content);
    }
    desk.run("game hanoi --save new.json -i notes.txt")
        .assert_refused("cannot serve a batch");
}

#[test]
fn stones_are_played_by_their_own_flags() {
    let outcome = olymp(
        "game stones --heaps 13 --moves +1,x2 --at-least 29 --played 26 --played 52 --json",
        "",
    );
    assert_eq!(outcome.column("winner"), json!(["second"]));
    let cases = "{\"heaps\": 13, \"play\": true, \"hint\": true}\n{\"heaps\": 13}\n";
    let outcome = olymp(
        "game stones --moves +1,x2 --at-least 29 --from json --json",
        cases,
    );
    assert_eq!(
        (outcome.column("hint"), outcome.column("class")),
        (json!(["14", null]), json!([null, "W2"]))
    );
}

#[test]
#[cfg(unix)]
fn a_loop_of_links_is_not_saved_over() {
    let desk = Desk::with(&[]);
    let link = desk.0.path().join("loop");
    std::os::unix::fs::symlink("loop", &link).unwrap();
    assert_ne!(desk.run("game chess --moves e4 --save loop").code, 0);
    assert!(link.is_symlink());
}
