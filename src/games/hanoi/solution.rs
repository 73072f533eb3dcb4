//! The shortest way to gather the discs on a peg: the largest disc that is elsewhere moves once,
//! after the smaller ones have gathered on the third peg.

use super::{GOAL, Hanoi, Pegs};
use crate::games::abilities::{Solution, Solver};
use crate::games::effort::Effort;
use crate::ground::{Refusal, RefusalKind, parameter};

/// The most moves of a solution that are listed.
const MAX_LISTED: u64 = 1 << 20;

/// The peg that is neither of these two.
fn third_peg(one: usize, other: usize) -> usize {
    3 - one - other
}

/// The discs that have to move while the smaller ones wait on the third peg, from the largest, with
/// those moves.
fn key_moves(pegs: &Pegs) -> impl Iterator<Item = (usize, [usize; 2])> {
    let mut target = GOAL;
    pegs.iter()
        .enumerate()
        .rev()
        .filter_map(move |(disc, &peg)| {
            let made = (peg != target).then_some([peg, target])?;
            target = third_peg(peg, target);
            Some((disc, made))
        })
}

/// The fewest moves that solve the puzzle.
pub fn length(pegs: &Pegs) -> u64 {
    key_moves(pegs).map(|(disc, _)| 1 << disc).sum()
}

/// Appends the moves that carry a tower of the smallest discs from one peg to another.
fn carry_tower(discs: usize, [from, to]: [usize; 2], moves: &mut Vec<[usize; 2]>) {
    if discs > 0 {
        carry_tower(discs - 1, [from, third_peg(from, to)], moves);
        moves.push([from, to]);
        carry_tower(discs - 1, [third_peg(from, to), to], moves);
    }
}

impl Solver for Hanoi {
    fn solve(&self, pegs: &Pegs, _: &Effort) -> Result<Solution<[usize; 2]>, Refusal> {
        let length = length(pegs);
        if length > MAX_LISTED {
            return Err(Refusal::from(text!(
                "the shortest solution has {length} moves, and olymp lists at most {MAX_LISTED}; \
                 {hint} gives the next one",
                "ходов в кратчайшем решении: {length}, а olymp выводит не больше {MAX_LISTED}; \
                 следующий ход подскажет {hint}",
                hint = parameter("hint")
            ))
            .of_kind(RefusalKind::PastLimit));
        }
        let mut moves = Vec::new();
        for (disc, [from, to]) in key_moves(pegs).collect::<Vec<_>>().into_iter().rev() {
            moves.push([from, to]);
            carry_tower(disc, [third_peg(from, to), to], &mut moves);
        }
        Ok(Solution::Shortest(moves))
    }

    fn begin(&self, pegs: &Pegs, _: &Effort) -> Result<Solution<[usize; 2]>, Refusal> {
        let first = key_moves(pegs).last().map(|(_, made)| made);
        Ok(Solution::Shortest(first.into_iter().collect()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::btree_map::Entry;
    use std::collections::{BTreeMap, VecDeque};

    use super::*;
    use crate::games::Game;
    use crate::games::hanoi::check;
    use crate::games::tests::effort;

    #[test]
    fn every_solution_is_as_short_as_a_breadth_first_search_finds() {
        let mut distances = BTreeMap::from([(vec![GOAL; 6], 0)]);
        let mut queue = VecDeque::from([vec![GOAL; 6]]);
        while let Some(pegs) = queue.pop_front() {
            for made in (0..9).filter_map(|pair| check(&pegs, [pair / 3, pair % 3]).ok()) {
                let next = Hanoi.after(&pegs, &made);
                let distance = distances[&pegs] + 1;
                if let Entry::Vacant(entry) = distances.entry(next.clone()) {
                    entry.insert(distance);
                    queue.push_back(next);
                }
            }
        }
        assert_eq!(distances.len(), 729);
        for (pegs, distance) in distances {
            let moves = Hanoi
                .solve(&pegs, &effort(1, 0))
                .unwrap()
                .moves()
                .unwrap()
                .to_vec();
            assert_eq!((moves.len(), length(&pegs)), (distance, distance as u64));
            assert_eq!(
                Hanoi
                    .begin(&pegs, &effort(1, 0))
                    .unwrap()
                    .moves()
                    .unwrap()
                    .first(),
                moves.first()
            );
            let mut end = pegs;
            for made in moves {
                end = Hanoi.after(&end, &check(&end, made).unwrap());
            }
            assert_eq!(end, [GOAL; 6]);
        }
    }

    #[test]
    fn the_legendary_tower_is_counted_and_not_listed() {
        let refusal = Hanoi.solve(&vec![0; 64], &effort(1, 0)).unwrap_err();
        assert!(refusal.to_string().contains("18446744073709551615 moves"));
    }
}
