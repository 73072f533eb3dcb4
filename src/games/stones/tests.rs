use crate::games::Status;
use crate::games::tests::{effort, objection, played, played_out, refusal, started};
use crate::ground::Player;

fn one_heap(start: u32, more: &str) -> String {
    format!(r#"{{"heaps": {start}, "moves": "+1,x2", "at_least": 29{more}}}"#)
}

#[test]
fn the_top_level_wins_every_won_position() {
    for seed in 0..8 {
        assert_eq!(
            played_out(started("stones", "{}", None), [5, 1], seed),
            Status::Won(Player::First)
        );
        assert_eq!(
            played_out(started("stones", &one_heap(12, ""), None), [1, 5], seed),
            Status::Won(Player::Second)
        );
        assert_eq!(
            played_out(
                started("stones", &one_heap(27, r#", "misere": true"#), None),
                [5, 5],
                seed
            ),
            Status::Won(Player::First)
        );
    }
}

#[test]
fn the_review_names_the_move_that_lost() {
    let review = played("stones", &one_heap(13, ""), "x2 x2")
        .review(&effort(5, 0))
        .unwrap()
        .unwrap();
    assert!(
        review
            .en()
            .ends_with("move 1, Petya: at 13, 26 gives the win away; 14 keeps it"),
        "{}",
        review.en()
    );
}

#[test]
fn the_review_names_a_move_that_makes_the_win_longer() {
    let params = r#"{"heaps": 7, "moves": "+1..2", "at_least": 9, "pass": false}"#;
    let review = |params: &str, moves| {
        let review = played("stones", params, moves).review(&effort(5, 0));
        review.unwrap().unwrap().en().to_owned()
    };
    assert!(review(params, "9").ends_with("No move changed that."));
    // From 6, doubling wins at once. Adding one leaves 7, from where 8 is the only reply.
    let params = r#"{"heaps": 6, "moves": "+1,x2 if heap%2==0", "at_least": 12}"#;
    let slow = review(params, "7 8 16");
    assert!(
        slow.ends_with("at 6, 7 is a slip: it wins in 2 moves, not 1; 12 is faster"),
        "{slow}"
    );
}

#[test]
fn what_the_rules_remember_is_part_of_the_position() {
    let params = one_heap(1, r#", "no_repeat": "opponent", "pass": true"#);
    assert_eq!(played("stones", &params, "").legal(), ["2", "2#2", "pass"]);
    let game = played("stones", &params, "pass 2#2 +1");
    assert_eq!(game.position(), "3;second;last:2:1;passed");
    assert_eq!(
        started("stones", &params, Some(&game.position())).legal(),
        ["6"]
    );
}

#[test]
fn wrong_moves_and_endless_lists_are_refused() {
    assert!(objection("stones", "{}", "+1").contains("8,31  7,32"));
    assert!(objection("stones", "{}", "9,31").contains("the rules allow"));
    assert!(
        refusal(
            "stones",
            r#"{"heaps": "S", "moves": "+1", "at_least": 9}"#,
            None
        )
        .contains("needs numbers")
    );
    assert!(
        refusal(
            "stones",
            r#"{"heaps": 1, "moves": "+1..9999", "at_least": 99999}"#,
            None
        )
        .contains("5000 moves")
    );
}
