use super::*;
use crate::games::arcade::tests::{after, state};

const FLAT: &str = r#"{"flat": true}"#;

#[test]
fn the_range_on_flat_ground_is_the_textbook_one() {
    for (angle, speed) in [(45.0_f64, 20.0), (30.0, 70.0), (80.0, 100.0), (5.0, 50.0)] {
        let moves = [1, 2]
            .map(|gun| format!("{gun}:angle:{angle} {gun}:speed:{speed} {gun}:fire tick:400"))
            .join(" ");
        let guns = &state("artillery", FLAT, &moves)["guns"];
        let range = speed * speed * (2.0 * angle).to_radians().sin() / GRAVITY;
        for (gun, wanted) in [(0, 150.0 + range), (1, 850.0 - range)] {
            assert!(
                (guns[gun]["last_burst"][0].as_f64().unwrap() - wanted).abs() < 1e-6,
                "{angle} {speed}"
            );
        }
    }
}

#[test]
fn shells_that_cross_between_two_ticks_both_vanish() {
    for speed in 70..=100 {
        let end = state(
            "artillery",
            FLAT,
            &format!("1:angle:30 2:angle:30 1:speed:{speed} 2:speed:{speed} 1:fire 2:fire tick:62"),
        );
        assert_eq!(
            (&end["in_flight"], &end["status"]),
            (&json!(0), &json!("playing")),
            "{speed}"
        );
        assert!((end["guns"][0]["last_burst"][0].as_f64().unwrap() - 500.0).abs() < SHELL_REACH);
    }
    assert_eq!(
        state("artillery", FLAT, "1:fire 1:fire tick:10")["in_flight"],
        2
    );
}

#[test]
fn a_hit_or_the_last_shell_ends_the_game() {
    let status = |params, moves| after("artillery", params, moves).standing().status;
    assert_eq!(
        status(FLAT, "1:speed:83 1:fire tick:999"),
        Status::Won(Player::First)
    );
    assert_eq!(
        status(FLAT, "1:angle:90 1:fire tick:999"),
        Status::Won(Player::Second)
    );
    assert_eq!(
        status(r#"{"shells": 1}"#, "1:fire 2:speed:9 2:fire tick"),
        Status::Playing(None)
    );
    assert_eq!(
        status(r#"{"shells": 1}"#, "1:fire 2:speed:9 2:fire tick:999"),
        Status::Draw
    );
    assert!(
        after("artillery", r#"{"shells": 1}"#, "")
            .play_all("1:fire 1:fire")
            .unwrap_err()
            .to_string()
            .contains("no shells")
    );
}

#[test]
fn on_any_terrain_each_gun_can_hit_the_other() {
    for seed in 0..300 {
        let terrain = Terrain::broken(&mut Dice::new(seed));
        assert!(
            PLAYERS
                .into_iter()
                .all(|player| gunner::true_shot(&terrain, player).is_some()),
            "{seed}"
        );
    }
}

#[test]
fn a_better_gunner_needs_fewer_shells() {
    let shells_spent = |level| {
        let spent = (0..20).map(|seed| {
            let params = Params {
                flat: false,
                shells: Some(30),
                computer: Some(Sides::Second),
                level: Some(level),
            };
            let mut game = Artillery::start(&params, Dice::new(seed)).unwrap();
            while game.ending().is_none() && !game.is_still() {
                game.tick();
            }
            assert_eq!(game.winner(), Some(Player::Second));
            30 - game.guns[1].shells
        });
        spent.sum::<u64>()
    };
    assert!([5, 4, 3, 2, 1].map(shells_spent).is_sorted());
}
