//! Games whose values have a closed form, so that any heap is answered at once.

use super::rule::{Move, Rule, Series};

/// A closed form for the values of a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formula {
    Nim,
    Half,
    Lasker,
    PowersOfTwo,
    /// The game in which a move takes any amount from the first number to the second.
    Range(u64, u64),
}

/// The value of a heap in Lasker's Nim: its size, with 4k+3 and 4k+4 swapped. The function is
/// therefore its own inverse.
fn lasker(heap: u128) -> u128 {
    match heap % 4 {
        0 => heap.saturating_sub(1),
        3 => heap + 1,
        _ => heap,
    }
}

impl Formula {
    /// The closed form of this rule, if it has one.
    pub fn of(rule: &Rule) -> Option<Formula> {
        match rule {
            Rule::Nim => Some(Formula::Nim),
            Rule::Half => Some(Formula::Half),
            Rule::Lasker => Some(Formula::Lasker),
            Rule::TakeAny(Series::PowersOfTwo) => Some(Formula::PowersOfTwo),
            Rule::Take(ranges) if let [(least, most)] = ranges[..] => {
                Some(Formula::Range(least, most))
            }
            _ => None,
        }
    }

    /// The value of a heap. It has 128 bits, since Lasker's value of 2⁶⁴−1 is 2⁶⁴.
    pub fn value(self, heap: u64) -> u128 {
        let heap = u128::from(heap);
        match self {
            Formula::Nim => heap,
            Formula::Half => heap >> (heap.trailing_ones() + 1),
            Formula::Lasker => lasker(heap),
            Formula::PowersOfTwo => heap % 3,
            Formula::Range(least, most) => {
                heap % (u128::from(least) + u128::from(most)) / u128::from(least)
            }
        }
    }

    /// The moves from a heap to the value `wanted`.
    pub fn moves_to(self, heap: u64, wanted: u128) -> Box<dyn Iterator<Item = Move>> {
        let size = u128::from(heap);
        let leaving = move |rest: u128| Move::leaving(heap, [0, rest as u64]);
        let if_smaller = move |rest: u128| (rest < size).then(|| leaving(rest)).into_iter();
        match self {
            Formula::Nim => Box::new(if_smaller(wanted)),
            Formula::Half => {
                let same_value = std::iter::successors(Some(2 * wanted), |rest| Some(2 * rest + 1));
                Box::new(
                    same_value
                        .take_while(move |&rest| rest < size)
                        .filter(move |&rest| 2 * rest >= size)
                        .map(leaving),
                )
            }
            Formula::Lasker => {
                Box::new(lasker_splits(heap, wanted).chain(if_smaller(lasker(wanted))))
            }
            Formula::PowersOfTwo => {
                let rests = Series::PowersOfTwo
                    .amounts()
                    .map_while(move |amount| size.checked_sub(amount.into()));
                Box::new(rests.filter(move |rest| rest % 3 == wanted).map(leaving))
            }
            Formula::Range(least, most) => {
                Box::new(range_rests(size, least.into(), most.into(), wanted).map(leaving))
            }
        }
    }
}

/// The heaps of value `wanted` that taking from `least` to `most` stones can leave, largest first.
fn range_rests(size: u128, least: u128, most: u128, wanted: u128) -> impl Iterator<Item = u128> {
    let period = least + most;
    let reachable = size.saturating_sub(most)..(size + 1).saturating_sub(least);
    // In each period, the heaps of one value are a run of at most `least`.
    let offset = wanted.saturating_mul(least).min(period);
    // The moves reach back less than a period, so only this one and the one before matter.
    let this_round = size / period;
    let rounds = (this_round.saturating_sub(1)..=this_round).rev();
    rounds.flat_map(move |round| {
        let start = round * period;
        let first = (start + offset).max(reachable.start);
        let end = (start + period.min(offset + least)).min(reachable.end);
        (first..end).rev()
    })
}

/// The splits of a heap in Lasker's Nim whose parts' values XOR to `xor`. Two values with a known
/// sum and XOR have known common bits, and share out the bits of the XOR. Their lowest two bits
/// settle how far each is from its heap.
fn lasker_splits(heap: u64, xor: u128) -> impl Iterator<Item = Move> {
    let high = xor & !3;
    // The larger part keeps the top bit, so that each split comes once.
    let free = high & !(high.checked_ilog2().map_or(0, |top| 1 << top));
    (0..4).flat_map(move |low: u128| {
        let lows = [low, low ^ (xor & 3)];
        let above_its_heap = |low: u128| (4 + low) as i128 - lasker(4 + low) as i128;
        let sum = i128::from(heap) + above_its_heap(lows[0]) + above_its_heap(lows[1]);
        let twice_common = u128::try_from(sum - (high + lows[0] + lows[1]) as i128).ok();
        let common = twice_common
            .filter(|twice| twice % 8 == 0 && (twice / 2) & high == 0)
            .map(|twice| twice / 2);
        // The shares are all the subsets of the free bits.
        let shares = std::iter::successors(Some(0u128), move |&share| {
            (share != free).then(|| share.wrapping_sub(free) & free)
        });
        common.into_iter().flat_map(move |common| {
            shares.clone().filter_map(move |share| {
                let parts = [
                    lasker(common | share | lows[0]),
                    lasker(common | (high ^ share) | lows[1]),
                ];
                let is_split = parts[0] > 0 && parts[1] > 0 && (high != 0 || parts[0] <= parts[1]);
                is_split.then(|| {
                    Move::leaving(
                        heap,
                        [parts[0].min(parts[1]) as u64, parts[0].max(parts[1]) as u64],
                    )
                })
            })
        })
    })
}
