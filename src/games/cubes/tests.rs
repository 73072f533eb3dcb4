use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::cube::Cube;
use super::{Cubes, Layout, is_solved, read_layout};
use crate::games::abilities::Solver;
use crate::games::effort::Effort;
use crate::games::tests::{effort, played, refusal};
use crate::games::{Game, Random};

fn solved_in(game: &Cubes, layout: &Layout) -> Option<usize> {
    let moves = game.solve(layout, &effort(1, 0)).unwrap().moves()?.to_vec();
    let roll = |layout: Layout, from: &usize| {
        game.after(
            &layout,
            &game.read_move(&layout, &game.write_move(from)).unwrap(),
        )
    };
    assert!(is_solved(&moves.iter().fold(layout.clone(), roll)));
    Some(moves.len())
}

fn solved_plainly_in(game: &Cubes, layout: &Layout) -> Option<usize> {
    let mut seen = HashSet::from([layout.clone()]);
    let mut layer = vec![layout.clone()];
    let mut distance = 0;
    while !layer.is_empty() {
        if layer.iter().any(is_solved) {
            return Some(distance);
        }
        let next = layer.iter().flat_map(|layout| {
            game.legal(layout)
                .into_iter()
                .map(move |from| game.after(layout, &from))
        });
        layer = next.filter(|layout| seen.insert(layout.clone())).collect();
        distance += 1;
    }
    None
}

#[test]
fn a_roll_brings_the_back_face_up() {
    assert_eq!(
        played("cubes", "{}", "b1").position(),
        "WB,WB,WB/WB,GW,WB/WB,-,WB"
    );
    assert_eq!(
        played("cubes", "{}", "a2").position(),
        "WB,WB,WB/-,OB,WB/WB,WB,WB"
    );
    assert!(Cube::all().all(|cube| {
        (0..4).all(|direction| cube.rolled(direction).rolled((direction + 2) % 4) == cube)
    }));
}

#[test]
fn agrees_with_a_plain_search_from_one_end() {
    let (game, first) = read_layout("WB,WB,WB/-,WB,WB").unwrap();
    assert_eq!(
        (solved_in(&game, &first), solved_plainly_in(&game, &first)),
        (Some(37), Some(37))
    );
    let mut random = Random::seed_from_u64(1);
    for layout in [
        "WB,WB/-,WB",
        "RB,RB/-,GW",
        "YB,YB,YB/YB,-,RB",
        "RB,RB,RB/RB,RB,-/RB,RB,RB",
    ]
    .repeat(4)
    {
        let (game, mut layout) = read_layout(layout).unwrap();
        for _ in 0..10 {
            let rolls: Vec<_> = game.rolls(super::gap(&layout)).collect();
            layout = game.after(&layout, &rolls.choose(&mut random).unwrap().0);
        }
        assert_eq!(
            solved_in(&game, &layout),
            solved_plainly_in(&game, &layout),
            "{}",
            game.write_position(&layout)
        );
    }
}

#[test]
fn the_usual_box_takes_48_moves_and_a_large_one_is_refused() {
    let (game, layout) = read_layout(&played("cubes", "{}", "").position()).unwrap();
    assert_eq!(solved_in(&game, &layout), Some(48));
    let (game, layout) = read_layout(&played("cubes", r#"{"size": 5}"#, "").position()).unwrap();
    let small = Effort {
        budget: 1_000_000,
        ..effort(1, 0)
    };
    assert_eq!(game.solve(&layout, &small), Err(small.spent()));
}

#[test]
fn a_malformed_layout_is_refused() {
    for (layout, fault) in [
        ("WB,WB/WB,WB", "one gap"),
        ("WY,WB/-,WB", "'WY'"),
        ("WB,WB/-", "equal rows"),
    ] {
        assert!(
            refusal("cubes", "{}", Some(layout)).contains(fault),
            "{layout}"
        );
    }
}
