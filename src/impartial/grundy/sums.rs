//! Sums of heaps: who wins, and with which moves.

use serde::Serialize;

use super::period::Period;
use super::rule::{Move, Rule, TWO_HEAPS, may_stay_whole};
use super::sequence::Sequence;
use crate::ground::Player;

/// A winning move, as it is reported.
#[derive(Debug, PartialEq, Serialize)]
pub struct Winning {
    /// The heap's number, from 1.
    pub heap: usize,
    pub take: u64,
    pub leaves: Vec<u64>,
}

/// Who wins a position of several heaps, and how.
#[derive(Serialize)]
pub struct Sum {
    pub heaps: Vec<u64>,
    /// The value of each heap; `None` in misère play, where values say nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<u128>>,
    /// The XOR of the values.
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

/// Finds who wins, and up to `limit` winning moves. `sequence` must know every heap.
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

/// The value of what a move leaves of its heap.
pub fn value_after(sequence: &Sequence, found: Move) -> u128 {
    sequence.value(found.leaves[0]) ^ sequence.value(found.leaves[1])
}

fn moves_to(sequence: &Sequence, heap: u64, wanted: u128) -> Box<dyn Iterator<Item = Move> + '_> {
    let is_wanted = move |found: &Move| value_after(sequence, *found) == wanted;
    match (&sequence.rule, sequence.formula(), sequence.period) {
        (_, Some(formula), _) => formula.moves_to(heap, wanted),
        (Rule::Octal(digits), _, Some(period)) => {
            Box::new(periodic_moves(digits, period, heap, is_wanted))
        }
        (rule, ..) => Box::new(rule.moves(heap).filter(is_wanted)),
    }
}

/// The wanted moves of an octal game with a period. Splits that cannot be wanted are skipped, so
/// the heap may be of any size.
fn periodic_moves(
    digits: &[u8],
    period: Period,
    heap: u64,
    is_wanted: impl Fn(&Move) -> bool + Copy,
) -> impl Iterator<Item = Move> {
    digits.iter().zip(0..=heap).flat_map(move |(&digit, take)| {
        let rest = heap - take;
        let split = move |part: u64| Move {
            take,
            leaves: [part, rest - part],
        };
        let whole = may_stay_whole(digit, rest).then(|| split(0));
        let most = if digit & TWO_HEAPS == 0 { 0 } else { rest / 2 };
        // Past the preperiod, a split has the value of the one a period before.
        let repeating_from = period.from.max(1);
        let mut first_period = repeating_from..=most.min(repeating_from + period.length - 1);
        let repeats = first_period.any(|part| is_wanted(&split(part)));
        let most = if repeats {
            most
        } else {
            most.min(repeating_from)
        };
        whole
            .into_iter()
            .chain((1..=most).map(split))
            .filter(is_wanted)
    })
}
