use serde_json::json;

use crate::games::Status;
use crate::games::arcade::tests::{after, state};
use crate::ground::Player;

#[test]
fn it_waits_in_the_centre_and_then_moves_a_cell_a_tick() {
    assert_eq!(state("snake", "{}", "tick:50")["head"], json!([11, 9]));
    assert_eq!(
        state("snake", "{}", "tick:50 right tick:3 up tick")["head"],
        json!([14, 10])
    );
    let crashed = state("snake", "{}", "up tick:500");
    assert_eq!(
        (&crashed["status"], &crashed["ticks"]),
        (&json!("over"), &json!(10))
    );
}

#[test]
fn two_quick_turns_both_count_and_none_reverses() {
    assert_eq!(
        state("snake", "{}", "right tick up left tick:3")["head"],
        json!([10, 10])
    );
    assert_eq!(
        state("snake", "{}", "right tick left right tick:2")["head"],
        json!([14, 9])
    );
}

#[test]
fn a_snake_that_follows_a_cycle_fills_the_field_and_wins() {
    let lap = "up tick right tick down tick:3 left tick:3 up tick:3 right tick down tick:2 \
               right tick up tick ";
    let mut run = after("snake", r#"{"size": 4}"#, "");
    while run.standing().status.is_playing() {
        run.play_all(lap).unwrap();
        let state = run.record();
        let body = state["body"].as_array().unwrap();
        assert!(
            state["rabbit_cells"]
                .as_array()
                .unwrap()
                .iter()
                .all(|rabbit| !body.contains(rabbit))
        );
    }
    assert_eq!(
        (run.standing().status, run.score()),
        (Status::Won(Player::First), Some(15))
    );
}

#[test]
fn its_own_body_ends_the_game() {
    let mut run = after("snake", r#"{"size": 4}"#, "");
    while run.score() < Some(4) {
        run.play_all(
            "up tick right tick down tick:3 left tick:3 up tick:3 right tick down tick:2 \
             right tick up tick",
        )
        .unwrap();
    }
    run.play_all("left tick").unwrap();
    assert!(run.standing().words.en().contains("itself"));
}
