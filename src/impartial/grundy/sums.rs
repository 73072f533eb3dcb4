//! Sums of heaps: who wins, and with which moves.

use serde::Serialize;

use super::rule::{Move, NOTHING, ONE_HEAP, Rule, TWO_HEAPS};
use super::sequence::Sequence;
use crate::ground::Player;

#[derive(Debug, PartialEq, Serialize)]
pub struct Winning {
    /// From 1.
    pub heap: usize,
    pub take: u64,
    pub leaves: Vec<u64>,
}

#[derive(Serialize)]
pub struct Sum {
    pub heaps: Vec<u64>,
    /// In misère play, values say nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u128>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy: Option<u128>,
    pub winner: Player,
    pub moves: Vec<Winning>,
    /// Whether there are more winning moves than were asked for.
    pub more_moves: bool,
}

impl Winning {
    pub fn new(index: usize, found: Move) -> Winning {
        Winning {
            heap: index + 1,
            take: found.take,
            leaves: found.leaves.into_iter().filter(|&size| size > 0).collect(),
        }
    }
}

/// `sequence` must know every heap.
pub fn solve(sequence: &Sequence, heaps: &[u64], limit: usize) -> Sum {
    let values: Vec<_> = heaps.iter().map(|&heap| sequence.value(heap)).collect();
    let total = values.iter().fold(0, |total, value| total ^ value);
    let winning = (0..heaps.len()).filter(|_| total != 0).flat_map(|index| {
        moves_to(sequence, heaps[index], values[index] ^ total)
            .map(move |found| Winning::new(index, found))
    });
    let mut moves: Vec<_> = winning.take(limit + 1).collect();
    let more_moves = moves.len() > limit;
    moves.truncate(limit);
    Sum {
        heaps: heaps.to_vec(),
        values: Some(values),
        grundy: Some(total),
        winner: Player::first_if(total != 0),
        moves,
        more_moves,
    }
}

pub fn value_after(sequence: &Sequence, found: Move) -> u128 {
    sequence.value(found.leaves[0]) ^ sequence.value(found.leaves[1])
}

fn moves_to(sequence: &Sequence, heap: u64, wanted: u128) -> Box<dyn Iterator<Item = Move> + '_> {
    let is_wanted = move |found: &Move| value_after(sequence, *found) == wanted;
    match (&sequence.rule, sequence.formula(), sequence.period()) {
        (_, Some(formula), _) => formula.moves_to(heap, wanted),
        (Rule::Octal(digits), _, Some(period)) => {
            Box::new(digits.iter().zip(0..=heap).flat_map(move |(&digit, take)| {
                let rest = heap - take;
                let whole =
                    (digit & if rest == 0 { NOTHING } else { ONE_HEAP } != 0).then_some(Move {
                        take,
                        leaves: [0, rest],
                    });
                let most = if digit & TWO_HEAPS == 0 { 0 } else { rest / 2 };
                let split = move |part: u64| Move {
                    take,
                    leaves: [part, rest - part],
                };
                // Past the preperiod, a split has the value of the one a period before.
                let repeating_from = period.from.max(1);
                let repeats = (repeating_from..=most.min(repeating_from + period.length - 1))
                    .any(|part| is_wanted(&split(part)));
                let most = if repeats {
                    most
                } else {
                    most.min(repeating_from)
                };
                whole
                    .into_iter()
                    .chain((1..=most).map(split))
                    .filter(is_wanted)
            }))
        }
        (rule, ..) => Box::new(rule.moves(heap).filter(is_wanted)),
    }
}
