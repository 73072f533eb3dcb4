//! A solution for the 5×5 box: the top row and the left column go home a few tiles at a time, each
//! group by a shortest way, and what is left is a 4×4 puzzle.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Fifteen, GAP, Tiles, cell_of, shortest};
use crate::games::Game;
use crate::games::effort::Effort;
use crate::ground::Refusal;

/// The tiles that go home together, in order. A line's last tile goes home only together with the
/// one before it.
const GROUPS: [[u8; 3]; 3] = [[1, 2, 6], [3, 4, 5], [11, 16, 21]];

/// The tiles to slide. The layout must be solvable.
pub fn solution(game: Fifteen, tiles: &Tiles, effort: &Effort) -> Result<Vec<u8>, Refusal> {
    let mut tiles = tiles.clone();
    let mut moves = Vec::new();
    let mut locked = Vec::new();
    for group in GROUPS {
        for cell in way_of_the_gap(game, &tiles, group, &locked) {
            moves.push(tiles[cell]);
            tiles = game.after(&tiles, &tiles[cell]);
        }
        locked.extend(group.map(|tile| usize::from(tile) - 1));
    }
    let inner = |tiles: Tiles| -> Tiles {
        let free = (0..).zip(tiles).filter(|(cell, _)| !locked.contains(cell));
        free.map(|(_, tile)| tile).collect()
    };
    let names = inner(game.goal());
    let small = Fifteen {
        side: game.side - 1,
    };
    let renamed: Tiles = inner(tiles)
        .into_iter()
        .map(|tile| small.goal()[cell_of(&names, tile)])
        .collect();
    for tile in shortest::solution(small, &renamed, effort)? {
        moves.push(names[usize::from(tile) - 1]);
    }
    Ok(moves)
}

/// The cells through which the gap goes to bring a group home: a breadth-first search over the
/// cells of the gap and the group.
fn way_of_the_gap(
    game: Fifteen,
    tiles: &Tiles,
    [a, b, c]: [u8; 3],
    locked: &[usize],
) -> Vec<usize> {
    let start = [GAP, a, b, c].map(|tile| cell_of(tiles, tile) as u8);
    let open: Vec<Vec<_>> = (0..game.cells())
        .map(|cell| {
            game.neighbours(cell)
                .filter(|near| !locked.contains(near))
                .collect()
        })
        .collect();
    let mut came_from = FxHashMap::from_iter([(start, start)]);
    let mut queue = VecDeque::new();
    let mut state = start;
    while state[1..] != [a - 1, b - 1, c - 1] {
        for to in open[usize::from(state[0])].iter().map(|&cell| cell as u8) {
            let mut next = state.map(|cell| if cell == to { state[0] } else { cell });
            next[0] = to;
            if let Entry::Vacant(entry) = came_from.entry(next) {
                entry.insert(state);
                queue.push_back(next);
            }
        }
        state = queue
            .pop_front()
            .expect("the other tiles leave room for any group to go home");
    }
    let back = std::iter::successors(Some(state), |state| Some(came_from[state]))
        .take_while(|&state| state != start);
    let mut way: Vec<_> = back.map(|state| usize::from(state[0])).collect();
    way.reverse();
    way
}
