//! Finishes a tour, or proves that it cannot be finished.
//!
//! Backtracking in Warnsdorff's order settles most positions at once. Where it does not, Pósa's
//! rotations nearly always find a tour if there is one, and the full search is left to prove that
//! there is none.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Knight;
use crate::games::Random;
use crate::games::abilities::{Solution, Solver};
use crate::games::effort::Effort;
use crate::ground::Refusal;
use crate::scene::Square;

/// The budget of the first search, in positions, before rotations are tried.
const FIRST_TRY: u64 = 20_000;
/// A look at a position counts as one more position for every so many free squares.
const SQUARES_TO_A_POSITION: u64 = 8;
/// How many times the rotations start afresh.
const ROTATION_ROUNDS: usize = 60;
/// How many jumps and rotations one round may make.
const ROTATIONS_A_ROUND: usize = 20_000;

impl Solver for Knight {
    fn solve(&self, route: &Vec<Square>, effort: &Effort) -> Result<Solution<Square>, Refusal> {
        if route.is_empty() {
            for start in Square::all(self.files.div_ceil(2), self.ranks.div_ceil(2)) {
                if let Some(rest) = self.solve(&vec![start], effort)?.moves() {
                    return Ok(Solution::Shortest([&[start], rest].concat()));
                }
            }
            return Ok(Solution::Impossible(text!(
                "this board has no tour from any square.",
                "на этой доске обхода нет ни с какого поля."
            )));
        }
        let start = route[0];
        if self.files * self.ranks % 2 == 1 && !start.is_dark() {
            return Ok(Solution::Impossible(text!(
                "each jump changes colour and there are more dark squares, so a tour starts \
                 on a dark one.",
                "каждый ход меняет цвет поля, а тёмных полей больше, поэтому обход \
                 начинается с тёмного."
            )));
        }
        let is_inner = |side: usize, line: usize| side == 4 && (1..3).contains(&line);
        if is_inner(self.files, start.file) || is_inner(self.ranks, start.rank) {
            return Ok(Solution::Impossible(text!(
                "on a board four squares wide, a tour starts and ends on the outer lines.",
                "на доске шириной в четыре поля обход начинается и кончается на крайних линиях."
            )));
        }
        Ok(match Walk::along(self, route).completed(effort)? {
            Some(path) => Solution::Shortest(
                path[1..]
                    .iter()
                    .map(|cell| Square::new(cell % self.files, cell / self.files))
                    .collect(),
            ),
            None => Solution::Impossible(text!(
                "every way on from here leaves some square out.",
                "при любом продолжении какое-то поле останется непройденным."
            )),
        })
    }
}

/// The rest of a tour under way. Squares are numbered rank by rank.
#[derive(Clone)]
struct Walk {
    /// Each square's jumps, those towards the rim first.
    jumps: Vec<Vec<usize>>,
    is_free: Vec<bool>,
    /// How many free squares each square has a jump to.
    exits: Vec<u8>,
    /// How many squares are free.
    left: usize,
    /// The squares of the walk, from the one on which the knight stood.
    path: Vec<usize>,
    visited: u64,
}

impl Walk {
    fn along(game: &Knight, route: &[Square]) -> Walk {
        let number = |square: Square| square.rank * game.files + square.file;
        let outwards = |square: &Square| {
            (2 * square.file + 1).abs_diff(game.files).pow(2)
                + (2 * square.rank + 1).abs_diff(game.ranks).pow(2)
        };
        let ordered = |from| {
            let mut jumps: Vec<_> = game.jumps(from).collect();
            jumps.sort_by_key(outwards);
            jumps.into_iter().rev().map(number).collect()
        };
        let jumps: Vec<Vec<_>> = Square::all(game.files, game.ranks).map(ordered).collect();
        let exits = jumps.iter().map(|jumps| jumps.len() as u8).collect();
        let left = jumps.len();
        let mut walk = Walk {
            jumps,
            is_free: vec![true; left],
            exits,
            left,
            path: Vec::new(),
            visited: 0,
        };
        for &square in route {
            walk.enter(number(square));
        }
        walk.path.drain(..route.len() - 1);
        walk
    }

    /// The whole path, by the quickest method that settles it; `None` if there is no tour.
    fn completed(self, effort: &Effort) -> Result<Option<Vec<usize>>, Refusal> {
        let first_try = Effort {
            budget: FIRST_TRY,
            ..effort.clone()
        };
        if let Ok(path) = self.clone().searched(&first_try) {
            return Ok(path);
        }
        // The same position gives the same tour whatever the seed.
        let mut random = Random::seed_from_u64(0);
        for _ in 0..ROTATION_ROUNDS {
            if let Some(path) = self.clone().rotated(&mut random) {
                return Ok(Some(path));
            }
        }
        self.searched(effort)
    }

    fn end(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    fn enter(&mut self, cell: usize) {
        self.path.push(cell);
        self.is_free[cell] = false;
        self.left -= 1;
        for &near in &self.jumps[cell] {
            self.exits[near] -= 1;
        }
    }

    fn retreat(&mut self) {
        let Some(cell) = self.path.pop() else { return };
        self.is_free[cell] = true;
        self.left += 1;
        for &near in &self.jumps[cell] {
            self.exits[near] += 1;
        }
    }

    /// The free squares a jump away, in Warnsdorff's order: the one with the fewest exits first.
    fn onward(&self) -> Vec<usize> {
        let mut onward: Vec<_> = self.jumps[self.end()]
            .iter()
            .copied()
            .filter(|&cell| self.is_free[cell])
            .collect();
        onward.sort_by_key(|&cell| self.exits[cell]);
        onward
    }

    /// Whether the walk surely cannot be finished. The free squares must all be within reach, and
    /// only the tour's last may have a single way in. Colours alternate, so that last square is an
    /// even or odd number of jumps away as `left` is.
    fn is_hopeless(&self) -> bool {
        let mut is_new = self.is_free.clone();
        let mut reached = vec![(self.end(), 0)];
        let mut next = 0;
        while let Some(&(cell, distance)) = reached.get(next) {
            for &near in &self.jumps[cell] {
                if is_new[near] {
                    is_new[near] = false;
                    reached.push((near, distance + 1));
                }
            }
            next += 1;
        }
        let mut ends = reached[1..]
            .iter()
            .filter(|&&(cell, distance)| self.exits[cell] + u8::from(distance == 1) < 2);
        let is_cut_off = reached.len() <= self.left;
        if is_cut_off {
            return true;
        }
        match ends.next() {
            Some(&(_, distance)) => distance % 2 != self.left % 2 || ends.next().is_some(),
            None => false,
        }
    }

    fn searched(mut self, effort: &Effort) -> Result<Option<Vec<usize>>, Refusal> {
        Ok(self.finish(effort)?.then_some(self.path))
    }

    /// Backtracks until the path is whole, and returns whether it became so.
    fn finish(&mut self, effort: &Effort) -> Result<bool, Refusal> {
        // Each look at a position walks over its free squares.
        self.visited += 1 + self.left as u64 / SQUARES_TO_A_POSITION;
        effort.allows(self.visited)?;
        if self.left == 0 || self.is_hopeless() {
            return Ok(self.left == 0);
        }
        for cell in self.onward() {
            self.enter(cell);
            if self.finish(effort)? {
                return Ok(true);
            }
            self.retreat();
        }
        Ok(false)
    }

    /// Tries to finish the path by Pósa's rotations. At a dead end, it jumps back onto the path and
    /// runs its tail the other way, which gives a new end.
    fn rotated(mut self, random: &mut Random) -> Option<Vec<usize>> {
        for _ in 0..ROTATIONS_A_ROUND {
            let onward = self.onward();
            let best = onward
                .chunk_by(|&a, &b| self.exits[a] == self.exits[b])
                .next();
            if let Some(&cell) = best.and_then(|best| best.choose(random)) {
                self.enter(cell);
            } else if self.left == 0 {
                return Some(self.path);
            } else {
                let pivot = self.jumps[self.end()].choose(random)?;
                if let Some(index) = self.path.iter().rposition(|cell| cell == pivot) {
                    self.path[index + 1..].reverse();
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::games::Game;
    use crate::games::tests::effort;

    fn is_finished(game: &Knight, mut route: Vec<Square>) -> bool {
        let Some(rest) = game
            .solve(&route, &effort(1, 0))
            .unwrap()
            .moves()
            .map(<[_]>::to_vec)
        else {
            return false;
        };
        for to in rest {
            route.push(game.check(&route, to).unwrap());
        }
        assert_eq!(route.len(), game.files * game.ranks);
        true
    }

    fn has_tour_plainly(game: &Knight, route: &Vec<Square>) -> bool {
        route.len() == game.files * game.ranks
            || game
                .legal(route)
                .iter()
                .any(|to| has_tour_plainly(game, &game.after(route, to)))
    }

    /// Conrad, Hindrichs, Morsy and Wegener (1994) list the boards with no open tour.
    #[test]
    fn exactly_the_known_boards_have_no_tour() {
        for Square { file, rank } in Square::all(26, 26) {
            let short = file.min(rank) + 1;
            let long = file.max(rank) + 1;
            let has_none = matches!((short, long), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
            assert_eq!(
                is_finished(
                    &Knight {
                        files: file + 1,
                        ranks: rank + 1
                    },
                    vec![]
                ),
                !has_none,
                "{short}x{long}"
            );
        }
    }

    #[test]
    fn every_fit_start_of_the_square_boards_has_a_tour() {
        for side in [5, 6, 7, 8, 9, 13, 26] {
            for start in Square::all(side, side).step_by(1 + side / 10 * 6) {
                assert_eq!(
                    is_finished(
                        &Knight {
                            files: side,
                            ranks: side
                        },
                        vec![start]
                    ),
                    side % 2 == 0 || start.is_dark()
                );
            }
        }
    }

    #[test]
    fn agrees_with_plain_backtracking_from_random_routes() {
        let mut random = Random::seed_from_u64(1);
        for (round, (files, ranks)) in [(5, 5), (4, 5), (3, 7), (6, 4), (3, 4)]
            .into_iter()
            .cycle()
            .take(100)
            .enumerate()
        {
            let game = Knight { files, ranks };
            let mut route = Vec::new();
            for _ in 0..files * ranks / 8 + round % 4 {
                if let Some(&to) = game.legal(&route).choose(&mut random) {
                    route.push(to);
                }
            }
            assert_eq!(
                is_finished(&game, route.clone()),
                has_tour_plainly(&game, &route),
                "{route:?}"
            );
        }
    }
}
