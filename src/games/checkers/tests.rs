use crate::games::tests::{effort, objection, refusal, started};
use crate::games::{Session, Status};
use crate::ground::Player;

fn after(fen: &str, moves: &str) -> Box<dyn Session> {
    let mut game = started("checkers", "{}", Some(fen));
    game.play_all(moves).unwrap();
    game
}

/// Aart Bik's figures for Russian draughts, and positions that test one rule each.
#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<_> = (1..=8)
        .map(|depth| after(super::START, "").perft(depth, &effort(1, 0)).unwrap())
        .collect();
    assert_eq!(counts, [7, 49, 302, 1469, 7482, 37_986, 190_146, 929_899]);
    for (fen, count) in [
        ("W:Wb6,a1:Bc7,f6,h8", 290),
        ("W:WKd4:Bc3,f6,a7", 3459),
        ("W:Wd2,a1:Bc3,e3,c5,e5,h8", 30),
    ] {
        assert_eq!(after(fen, "").perft(6, &effort(1, 0)), Ok(count), "{fen}");
    }
}

#[test]
fn chains_follow_the_russian_rules() {
    let chains = [
        // A taken piece stays in the way until the chain ends.
        ("B:Wc3,e3,d4,f4,f2:BKa5,d6", &["a5:e1:g3:e5"][..]),
        // Crowned on d8, the man goes on as a king.
        ("W:Wb6:Bc7,f6", &["b6:d8:h4", "b6:d8:g5"]),
        // The king must land where it can capture again.
        ("W:WKa1:Bc3,f4", &["a1:e5:h2", "a1:e5:g3"]),
        // The shorter chain may be chosen.
        ("W:Wa1,h2:Bb2,d4,g3", &["a1:c3:e5", "h2:f4"]),
    ];
    for (fen, legal) in chains {
        assert_eq!(after(fen, "").legal(), legal, "{fen}");
    }
}

#[test]
fn short_notation_is_read_unless_it_is_ambiguous() {
    let end = after(super::START, "c3-d4 f6-e5 d4:f6 g7:e5").position();
    for moves in ["1. cd4 fe5 2. d:f6 g:e5", "C3D4 f6–e5! d4xf6 g7×е5"] {
        assert_eq!(after(super::START, moves).position(), end);
    }
    assert_eq!(
        after("W:Wd2:Bc3,e3,c5,e5,h8", "d2:d2").position(),
        "B:Wd2:Bh8"
    );
    let told = after("W:Wd2:Bc3,e3,c5,e5,e7", "")
        .play("d2:f8")
        .unwrap_err()
        .to_string();
    assert!(told.contains("more than one move"), "{told}");
}

#[test]
fn a_wrong_move_names_its_rule() {
    let cases = [
        ("c3-c4", "diagonals"),
        ("c3-e5", "one square"),
        ("b2-c3", "c3 is taken"),
        ("b6-a5", "White's turn"),
        ("d4-e5", "no piece on d4"),
        ("c3-d4 h6-g5 d4-c3", "back only to capture"),
        ("c3-d4 f6-e5 a3-b4", "a capture is forced: d4:f6"),
    ];
    for (moves, rule) in cases {
        let told = objection("checkers", "{}", moves);
        assert!(told.contains(rule), "{moves}: {told}");
    }
    assert!(
        after("W:Wa1:Bb2,d4", "")
            .play("a1:c3")
            .unwrap_err()
            .to_string()
            .contains("to its end")
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_fault() {
    let cases = [
        ("W:Wa2:Bb6", "a2 is light"),
        ("W:Wa1:Ba1", "twice"),
        ("W:Wb8:Bb6", "Kb8"),
        ("W:Wa1", "FEN"),
        ("W:Wa1:Wc1", "FEN"),
        ("W:W41:B1", "from 1 to 32"),
    ];
    for (fen, fault) in cases {
        let told = refusal("checkers", "{}", Some(fen));
        assert!(told.contains(fault), "{fen}: {told}");
    }
    assert_eq!(
        after("b:BKa1, b6:wc1:H0:F7.", "").position(),
        "B:Wc1:BKa1,b6"
    );
}

#[test]
fn each_ending_is_known() {
    assert_eq!(
        after("W:Wa1:Bb2,c3", "").standing().status,
        Status::Won(Player::Second)
    );
    assert_eq!(
        after("W:Wa1:Bb2", "a1:c3").standing().status,
        Status::Won(Player::First)
    );
    let draws = [
        (
            "W:WKc1,a3:BKb8,h6",
            "c1-b2 b8-a7 b2-c1 a7-b8 c1-b2 b8-a7 b2-c1",
            "a7-b8",
            "three times",
        ),
        (
            "W:WKa1:BKb8",
            "a1-b2 b8-a7 b2-c1 a7-g1 c1-h6 g1-h2 h6-f8 h2-c7 f8-a3",
            "c7-d8",
            "5 moves",
        ),
        (
            "W:WKc1,Ke1,a3:BKh8",
            "e1-h4 h8-a1 h4-d8 a1-h8 d8-a5 h8-a1 c1-h6 a1-h8 h6-f8",
            "h8-a1",
            "long diagonal",
        ),
    ];
    for (fen, moves, last, reason) in draws {
        let mut game = after(fen, moves);
        game.play(last).unwrap();
        assert!(
            game.standing().status == Status::Draw && game.standing().words.en().contains(reason),
            "{fen}"
        );
    }
}
