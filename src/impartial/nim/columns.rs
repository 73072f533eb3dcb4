//! The variants that are decided by the heaps' binary columns. Each takes O(heaps).

use super::Move;

/// What a heap is worth when a move takes at most `most`.
pub fn remainder(heap: u64, most: Option<u64>) -> u64 {
    most.and_then(|most| most.checked_add(1))
        .map_or(heap, |cycle| heap % cycle)
}

/// The XOR of what the heaps are worth.
pub fn nim_sum(heaps: &[u64], most: Option<u64>) -> u64 {
    heaps
        .iter()
        .fold(0, |sum, &heap| sum ^ remainder(heap, most))
}

/// Every winning move when a move takes at most `most`. Given the other heaps, just one remainder
/// of each heap loses for the opponent.
pub fn bounded_moves(heaps: &[u64], most: Option<u64>, misere: bool) -> Vec<Move> {
    let sum = nim_sum(heaps, most);
    let large_heaps = heaps
        .iter()
        .filter(|&&heap| remainder(heap, most) > 1)
        .count();
    let winning_take = |heap: u64| {
        let now = remainder(heap, most);
        let others_are_small = large_heaps == usize::from(now > 1);
        let wanted = sum ^ now ^ u64::from(misere && others_are_small);
        if wanted <= now {
            return Some(now - wanted).filter(|&take| take > 0);
        }
        // A larger remainder is reached by going round the cycle.
        most.filter(|&most| wanted <= most)
            .map(|most| most - (wanted - now) + 1)
            .filter(|&take| take <= heap)
    };
    let mut moves = Vec::new();
    for (index, &size) in heaps.iter().enumerate() {
        if let Some(take) = winning_take(size) {
            moves.push(Move::One {
                heap: index + 1,
                take,
            });
        }
    }
    moves
}

/// The XOR of steps 1, 3, 5 and so on, which decides staircase Nim.
pub fn odd_steps_sum(steps: &[u64]) -> u64 {
    steps.iter().step_by(2).fold(0, |sum, stones| sum ^ stones)
}

/// Every winning move of staircase Nim. An odd step is brought to the wanted size by moving stones
/// off it, or onto it from above.
pub fn staircase_moves(steps: &[u64]) -> Vec<Move> {
    let sum = odd_steps_sum(steps);
    let winning_move = |(index, &now): (usize, &u64)| {
        let source = if sum ^ now < now { index } else { index + 1 };
        let take = now.abs_diff(sum ^ now);
        (1..=*steps.get(source)?)
            .contains(&take)
            .then(|| Move::of(&[(source, take)]))
    };
    steps
        .iter()
        .enumerate()
        .step_by(2)
        .filter_map(winning_move)
        .collect()
}

/// How far `count` is above a multiple of `heaps_a_move` + 1.
pub fn excess(count: usize, heaps_a_move: u64) -> usize {
    remainder(count as u64, Some(heaps_a_move)) as usize
}

/// One winning move of Moore's Nim; `None` if there is none.
pub fn moore_move(heaps: &[u64], heaps_a_move: u64, misere: bool) -> Option<Move> {
    let large_heaps = heaps.iter().filter(|&&heap| heap > 1).count();
    let after = if misere && large_heaps as u64 <= heaps_a_move {
        leave_single_stones(heaps, heaps_a_move)?
    } else {
        balance_columns(heaps, heaps_a_move)
    };
    let takes = heaps
        .iter()
        .zip(after)
        .map(|(before, after)| before - after);
    let parts: Vec<_> = takes.enumerate().filter(|&(_, take)| take > 0).collect();
    (!parts.is_empty()).then(|| Move::of(&parts))
}

/// The heaps after a move that makes each column's sum a multiple of `heaps_a_move` + 1. It goes
/// from the highest column down. A heap that has lost a high bit is smaller whatever its lower bits
/// are, so those are free to fill the lower columns.
fn balance_columns(heaps: &[u64], heaps_a_move: u64) -> Vec<u64> {
    let mut after = heaps.to_vec();
    let mut reduced: Vec<usize> = Vec::new();
    for bit in (0..u64::BITS).rev().map(|place| 1_u64 << place) {
        let holders: Vec<usize> = (0..heaps.len())
            .filter(|&index| after[index] & bit != 0)
            .collect();
        let excess = excess(holders.len(), heaps_a_move);
        if excess == 0 {
            continue;
        }
        let missing = heaps_a_move - (excess as u64 - 1);
        if missing <= reduced.len() as u64 {
            for &index in &reduced[..missing as usize] {
                after[index] |= bit;
            }
        } else {
            for &index in &holders[..excess] {
                after[index] &= !(bit | (bit - 1));
            }
            reduced.extend(&holders[..excess]);
        }
    }
    after
}

/// The misère ending: leave only single stones, one more than a multiple of K + 1 of them.
fn leave_single_stones(heaps: &[u64], heaps_a_move: u64) -> Option<Vec<u64>> {
    let mut after: Vec<u64> = heaps.iter().map(|&heap| heap.min(1)).collect();
    let filled: Vec<usize> = (0..heaps.len()).filter(|&index| heaps[index] > 0).collect();
    let to_empty = excess(filled.len().checked_sub(1)?, heaps_a_move);
    // The large heaps are part of the move anyway, so they are emptied first.
    let (large, single): (Vec<usize>, Vec<usize>) =
        filled.into_iter().partition(|&index| heaps[index] > 1);
    for index in large.into_iter().chain(single).take(to_empty) {
        after[index] = 0;
    }
    Some(after)
}
