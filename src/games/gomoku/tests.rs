use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::field::Field;
use super::threats::winning_move;
use super::{Gomoku, Stones, mover};
use crate::games::tests::{effort, played, refusal};
use crate::games::{Game, Random, Status};
use crate::ground::Player;

#[test]
fn only_fours_that_can_become_five_are_threats() {
    let threats = |moves| played("gomoku", "{}", moves).details()[0].1.clone();
    assert_eq!(
        threats("d4 a1 e4 a3 g4 a5 h4"),
        json!(["d4", "e4", "g4", "h4"])
    );
    assert_eq!(
        threats("a1 o1 a3 n2 a5 m3 c9 l4"),
        json!(["l4", "m3", "n2", "o1"])
    );
    assert_eq!(threats("a1 e1 b1 h8 c1 h10 d1"), json!([]));
    assert_eq!(threats("n1 a9 o1 c9 a2 e9 b2"), json!([]));
}

#[test]
fn five_or_more_win_and_a_full_board_is_drawn() {
    assert_eq!(
        played("gomoku", "{}", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1")
            .standing()
            .status,
        Status::Won(Player::First)
    );
    let full = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assert_eq!(
        played("gomoku", r#"{"size": 5}"#, full).standing().status,
        Status::Draw
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_fault() {
    for (position, fault) in [
        ("15:a1,a2:", "2 to 0"),
        ("15:a1:a1", "taken"),
        ("4::", "from 5 to 26"),
        ("9:a1,a2,a3,a4,a5:c1,c3,c5,c7,c9", "already"),
    ] {
        assert!(
            refusal("gomoku", "{}", Some(position)).contains(fault),
            "{position}"
        );
    }
}

#[test]
fn every_level_makes_five_and_blocks_it() {
    for level in 1..=5 {
        let hint = |moves| {
            played("gomoku", "{}", moves)
                .hint(&effort(level, 1))
                .unwrap()
                .unwrap()
                .moves()
                .unwrap()
                .to_vec()
        };
        assert_eq!(hint("a1 a5 b1 b5 d1 c5 e1 d5"), ["c1"]);
        assert_eq!(hint("a1 a5 b1 b5 d1 c5 e1"), ["c1"]);
    }
}

/// Whether following the finder wins against every reply on the board, by the game's own rules.
fn wins_out(game: &Gomoku, stones: &Stones) -> bool {
    let Some(cell) = winning_move(&Field::of(game, stones), 2, 1_000_000) else {
        return false;
    };
    let after = game.after(stones, &cell);
    let mut replies = game
        .legal(&after)
        .into_iter()
        .map(|reply| game.after(&after, &reply));
    game.winner(&after) == Some(mover(stones))
        || replies.all(|next| game.winner(&next).is_none() && wins_out(game, &next))
}

#[test]
fn a_win_by_threats_holds_against_every_defence() {
    let game = Gomoku::new(6);
    let mut random = Random::seed_from_u64(1);
    let mut quiet_wins = 0;
    for _ in 0..400 {
        let stones = (0..14).try_fold(vec![None; 36], |stones, _| {
            Some(game.after(&stones, game.legal(&stones).choose(&mut random)?))
        });
        let Some(stones) = stones.filter(|stones| game.winner(stones).is_none()) else {
            continue;
        };
        let field = Field::of(&game, &stones);
        if winning_move(&field, 2, 1_000_000).is_some() {
            assert!(wins_out(&game, &stones), "{}", game.write_position(&stones));
            quiet_wins += usize::from(winning_move(&field, 0, 1_000_000).is_none());
        }
    }
    assert!(quiet_wins > 0);
}
