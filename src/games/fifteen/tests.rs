use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use rand::SeedableRng;

use super::{Fifteen, GAP, Tiles, cell_of, read_layout};
use crate::games::abilities::{Solution, Solver};
use crate::games::effort::Effort;
use crate::games::tests::{effort, refusal};
use crate::games::{Game, Random};
use crate::ground::Work;

fn replayed(game: Fifteen, tiles: &Tiles) -> Solution<u8> {
    let solution = game.solve(tiles, &effort(1, 0)).unwrap();
    let slide = |tiles: Tiles, tile: &u8| {
        game.after(&tiles, &game.read_move(&tiles, &tile.to_string()).unwrap())
    };
    assert_eq!(
        solution.moves().unwrap().iter().fold(tiles.clone(), slide),
        game.goal()
    );
    solution
}

#[test]
fn the_eight_puzzle_agrees_with_a_breadth_first_search() {
    let game = Fifteen { side: 3 };
    let mut distances = HashMap::from([(game.goal(), 0)]);
    let mut queue = VecDeque::from([game.goal()]);
    let mut samples = Vec::new();
    while let Some(tiles) = queue.pop_front() {
        for cell in game.neighbours(cell_of(&tiles, GAP)) {
            let next = game.after(&tiles, &tiles[cell]);
            let distance = distances[&tiles] + 1;
            if let Entry::Vacant(entry) = distances.entry(next.clone()) {
                entry.insert(distance);
                queue.push_back(next);
            }
        }
        samples.push(tiles);
    }
    assert_eq!(
        (distances.len(), distances.values().max()),
        (181_440, Some(&31))
    );
    for tiles in samples[..20]
        .iter()
        .chain(samples.iter().rev().step_by(601))
    {
        assert_eq!(
            replayed(game, tiles).moves().unwrap().len(),
            distances[tiles]
        );
        let swapped: Tiles = tiles
            .iter()
            .map(|&tile| {
                if matches!(tile, 1 | 2) {
                    3 - tile
                } else {
                    tile
                }
            })
            .collect();
        assert!(
            game.is_solvable(tiles)
                && !game.is_solvable(&swapped)
                && !distances.contains_key(&swapped)
        );
    }
}

/// Instances 12, 42, 55 and 79 of Korf (1985), turned so that the gap belongs last.
#[test]
fn published_instances_have_their_published_lengths() {
    let instances = [
        ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45),
        ("4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10", 42),
        ("13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11", 41),
        ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42),
    ];
    for (layout, length) in instances {
        let (game, tiles) = read_layout(layout).unwrap();
        let turned: Tiles = tiles.iter().rev().map(|tile| (16 - tile) % 16).collect();
        let solution = replayed(game, &turned);
        assert_eq!(solution.moves().unwrap().len(), length);
        assert_eq!(
            game.solve(
                &turned,
                &Effort {
                    work: Work::unwatched(1),
                    ..effort(1, 0)
                }
            ),
            Ok(solution)
        );
    }
}

#[test]
fn the_large_box_is_solved_and_not_called_shortest() {
    let game = Fifteen { side: 5 };
    let mut random = Random::seed_from_u64(1);
    for _ in 0..3 {
        assert!(matches!(
            replayed(game, &game.shuffled(&mut random)),
            Solution::Found(_)
        ));
    }
}

#[test]
fn a_spent_budget_is_not_called_unsolvable() {
    let (game, tiles) = read_layout("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1").unwrap();
    let small = Effort {
        budget: 1_000_000,
        ..effort(1, 0)
    };
    assert_eq!(game.solve(&tiles, &small), Err(small.spent()));
}

#[test]
fn a_malformed_layout_is_refused_with_its_place() {
    for (layout, fault) in [
        ("1,2,3,0", "9, 16 or 25"),
        ("1,2,3,4,5,6,7,7,0", "number 8: 7 is there twice"),
        ("1,2,3,4,5,6,7,8,9", "number 9"),
    ] {
        assert!(
            refusal("fifteen", "{}", Some(layout)).contains(fault),
            "{layout}"
        );
    }
}
