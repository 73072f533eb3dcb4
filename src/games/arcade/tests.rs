//! What every real-time game must do, and the helpers of each game's own tests.

use serde_json::{Map, Value};

use super::{ARCADES, Dice, Entry, Key, Playthrough, Replay, named};
use crate::games::Setup;

/// A game with seed 1 after these moves. `params` is a JSON object.
pub fn after(name: &str, params: &str, moves: &str) -> Box<dyn Playthrough> {
    let mut run = named(name)
        .unwrap()
        .start(&Setup {
            params: params.parse().unwrap(),
            position: None,
            seed: 1,
        })
        .unwrap();
    run.play_all(moves).unwrap();
    run
}

/// The JSON record of such a game.
pub fn state(name: &str, params: &str, moves: &str) -> Map<String, Value> {
    after(name, params, moves).record()
}

/// Each game after random keys and ticks.
pub fn random_runs() -> impl Iterator<Item = (&'static Entry, Box<dyn Playthrough>)> {
    let keys = [
        &[Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter][..],
        &['a', 'd', 'w', 's', 'f', 'z', 'c'].map(Key::Letter),
    ]
    .concat();
    ARCADES
        .iter()
        .flat_map(|game| (0..5).map(move |seed| (game, seed)))
        .map(move |(game, seed)| {
            let mut run = game.start(&Setup::usual(seed)).unwrap();
            let mut dice = Dice::new(seed);
            for _ in 0..100 * seed {
                let _ = run.press(keys[dice.below(keys.len())]);
                for _ in 0..dice.below(20) {
                    run.tick();
                }
            }
            (game, run)
        })
}

#[test]
fn a_save_and_a_tape_replay_exactly() {
    for (game, run) in random_runs() {
        let file = serde_json::to_string(&Replay::of(&*run)).unwrap();
        assert_eq!(Replay::resume(&file, game).unwrap().record(), run.record());
        let mut tape = run.tape();
        while tape.advance().is_some() {}
        assert_eq!(
            (tape.shown().record(), tape.shown().moves()),
            (run.record(), run.moves())
        );
    }
}

#[test]
fn every_listed_control_is_taken_in_any_case() {
    for game in ARCADES {
        let mut run = game.start(&Setup::usual(1)).unwrap();
        run.play_all(&game.info.controls.join(" ").to_uppercase())
            .unwrap();
        assert_eq!(run.moves(), game.info.controls);
    }
}

#[test]
fn a_refused_line_changes_nothing() {
    for (game, mut run) in random_runs() {
        let before = (run.record(), run.moves());
        for wrong in [
            "jump",
            "tick:",
            "tick:-1",
            "tick:9999999999",
            "aim:180",
            "1:angle:91",
            "2:speed:0",
            "3:fire",
            "\u{1b}",
        ] {
            let refusal = run
                .play_all(&format!("tick:7 {} tick {wrong}", game.info.controls[0]))
                .unwrap_err()
                .to_string();
            assert!(
                refusal.starts_with("move 4") && !refusal.contains('\u{1b}'),
                "{refusal}"
            );
            assert_eq!((run.record(), run.moves()), before);
        }
    }
}

#[test]
fn a_replay_with_a_changed_move_is_refused() {
    let file = serde_json::to_string(&Replay::of(&*after(
        "snake",
        "{}",
        "up tick:4 left tick:90",
    )))
    .unwrap();
    assert!(
        Replay::resume(&file.replace("tick:4", "tick:5"), named("snake").unwrap())
            .err()
            .unwrap()
            .to_string()
            .contains("damaged")
    );
    assert!(
        Replay::resume(&file, named("flak").unwrap())
            .err()
            .unwrap()
            .to_string()
            .contains("'snake'")
    );
}
