use crate::games::abilities::Solution;
use crate::games::tests::{effort, objection, played, played_out, refusal, started};
use crate::games::{Session, Status};
use crate::ground::Player;

fn from(fen: &str) -> Box<dyn Session> {
    started("chess", "{}", Some(fen))
}

/// The figures of the Chess Programming Wiki's "Perft Results".
#[test]
fn perft_matches_the_published_counts() {
    let counts = [
        (super::START, 4, 197_281),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
            3,
            97_862,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            4,
            422_333,
        ),
        (
            "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
            3,
            62_379,
        ),
    ];
    for (fen, depth, count) in counts {
        assert_eq!(from(fen).perft(depth, &effort(1, 0)), Ok(count), "{fen}");
    }
}

#[test]
fn a_count_past_64_bits_is_refused() {
    // Each king has a closed half of the board, so there are few positions and very many ways to
    // them.
    let walled = from("k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w");
    assert!(
        walled
            .perft(64, &effort(1, 0))
            .unwrap_err()
            .to_string()
            .contains("past 2⁶⁴")
    );
}

#[test]
fn every_notation_gives_the_same_game() {
    let end = played(
        "chess",
        "{}",
        "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1",
    )
    .position();
    for moves in [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O",
        "1.e2-e4 e7-e5 2.Ng1-f3 Nb8-c6 3.Bf1-b5!? a7-a6 4.Bb5xc6 d7xc6 5.0-0!",
        "е4 е5 Кf3 Кс6 Сb5 а6 С:с6 d:с6 0–0",
        "E2E4 E7E5 G1F3 B8C6 ♗b5 A6 B5C6 D7C6 e1h1",
    ] {
        assert_eq!(played("chess", "{}", moves).position(), end, "{moves}");
    }
    for promotion in ["a8=N", "a7a8n", "a8N", "а8К", "a8(N)"] {
        let mut game = from("8/P6p/8/8/8/8/8/K6k w");
        game.play(promotion).unwrap();
        assert!(game.position().starts_with("N7/"), "{promotion}");
    }
}

#[test]
fn a_wrong_move_names_its_rule() {
    let cases = [
        ("d4 e5 Bf4 d5 f4f5", "only along diagonals"),
        ("Ra3", "jump over the piece on a2"),
        ("e5", "one square straight ahead"),
        ("e7e5", "White's turn"),
        ("e4e5", "no piece on e4"),
        ("Nd2", "own side's piece"),
        ("e4 e5 e4e5", "straight ahead"),
        ("e4 d5 e5 a6 exd6", "en passant only right after"),
        ("e4 e5 Qh5 f6", "pinned"),
        ("e4 f5 Qh5 a6", "in check"),
        ("O-O", "f1 is taken"),
        ("e4 e5 Ke2 a6 Ke1 a5 O-O", "have not moved"),
        (
            "e4 b6 g3 Ba6 Bg2 h6 Nf3 h5 O-O",
            "across an attacked square",
        ),
        ("e4 b6 g3 Ba6 Ke2", "into check"),
        ("d4 a6 Nf3 a5 Nd2", "b1d2, f3d2"),
        ("h4 g5 hxg5 h6 g6 a6 g7 a5 gxh8", "as in g7h8q"),
        ("e4=Q", "only a pawn on the last rank"),
        ("Nxe9", "a move such as"),
    ];
    for (moves, rule) in cases {
        let told = objection("chess", "{}", moves);
        assert!(told.contains(rule), "{moves}: {told}");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_fault() {
    let cases = [
        ("8/8/8 w", "eight ranks"),
        ("k7/8/8/8/8/8/7/K7 w", "rank 2: expected 8 squares; found 7"),
        ("k7/8/8/8/8/8/8/K6x w", "'x'"),
        ("k7/8/8/8/8/8/8/K7", "w or b"),
        ("k7/8/8/8/8/8/8/8 w", "White: expected one king"),
        ("kK6/8/8/8/8/8/8/8 w", "side by side"),
        ("k6p/8/8/8/8/8/8/K7 w", "cannot stand on h8"),
        ("k6R/8/8/8/8/8/8/K7 w", "just moved is in check"),
        ("k7/8/8/8/8/8/8/K6R w K", "king on e1"),
        ("k7/8/8/8/8/8/8/K6R w - e6", "has just passed"),
        ("k7/8/8/8/8/8/8/K6R w - - x", "count of moves"),
    ];
    for (fen, fault) in cases {
        let told = refusal("chess", "{}", Some(fen));
        assert!(told.contains(fault), "{fen}: {told}");
    }
}

#[test]
fn each_ending_is_known() {
    let after = |fen: &str, moves: &str| {
        let mut game = from(fen);
        game.play_all(moves).unwrap();
        game.standing().status
    };
    assert_eq!(
        after(super::START, "f3 e5 g4 Qh4"),
        Status::Won(Player::Second)
    );
    assert_eq!(
        after(super::START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"),
        Status::Draw
    );
    assert_eq!(after("k7/8/8/1Q6/8/8/8/K7 w", "Qb6"), Status::Draw);
    assert_eq!(
        after("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2"),
        Status::Draw
    );
    assert_eq!(
        after("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8"),
        Status::Won(Player::First)
    );
    for (fen, is_dead) in [
        ("k7/8/8/8/8/8/8/K6N w", true),
        ("k4b2/8/8/8/8/8/8/K1B5 w", true),
        ("k3b3/8/8/8/8/8/8/K1B5 w", false),
    ] {
        assert_eq!(after(fen, "") == Status::Draw, is_dead, "{fen}");
    }
}

#[test]
fn a_forced_mate_is_found_and_played_to_its_end() {
    let mates = [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6", 3),
        ("8/k1P5/2K5/8/8/8/8/8 w", "c7c8r", 3),
        (
            "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq",
            "f8c5",
            5,
        ),
    ];
    for (fen, key, plies) in mates {
        let mut game = from(fen);
        let Ok(Some(Solution::Shortest(line))) = game.solve(&effort(1, 0)) else {
            panic!("{fen}")
        };
        assert_eq!((line[0].as_str(), line.len()), (key, plies));
        game.play_all(&line.join(" ")).unwrap();
        assert!(game.standing().status.winner().is_some());
    }
    for fen in [super::START, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 99 80"] {
        assert!(
            matches!(
                from(fen).solve(&effort(1, 0)),
                Ok(Some(Solution::Impossible(_)))
            ),
            "{fen}"
        );
    }
}

#[test]
fn the_usual_level_mates_with_a_rook() {
    assert_eq!(
        played_out(from("8/8/8/3k4/8/8/8/K6R w"), [3, 3], 1),
        Status::Won(Player::First)
    );
}
