//! Wythoff's game and Fibonacci Nim, both through Zeckendorf's sums of Fibonacci numbers.
//!
//! Moving each term of such a sum to the next Fibonacci number multiplies by the golden ratio
//! exactly enough, where floats would fail from 10⁸ on.

use super::Move;

/// 1, 1, 2, 3, 5, …, up to the first that is past every heap and one more.
const FIBONACCI: [u128; 95] = {
    let mut numbers = [1; 95];
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// The places in `FIBONACCI` of the non-neighbouring terms that sum to `number`, largest first.
fn places(number: u64) -> impl Iterator<Item = usize> {
    let mut left = u128::from(number);
    let mut place = FIBONACCI.len();
    std::iter::from_fn(move || {
        place = (1..place).rev().find(|&lower| FIBONACCI[lower] <= left)?;
        left -= FIBONACCI[place];
        Some(place)
    })
}

/// The Fibonacci numbers, no two of them neighbours, that sum to `number`; largest first.
pub fn zeckendorf(number: u64) -> Vec<u64> {
    places(number)
        .map(|place| FIBONACCI[place] as u64)
        .collect()
}

/// ⌊dφ⌋: the smaller heap of the lost position whose heaps differ by d.
pub fn lower_wythoff(difference: u64) -> u128 {
    difference.checked_sub(1).map_or(0, |before| {
        1 + places(before)
            .map(|place| FIBONACCI[place + 1])
            .sum::<u128>()
    })
}

/// The other heap of the only lost position that has a heap of this size.
fn partner(heap: u64) -> u128 {
    let is_smaller = places(heap).last().is_some_and(|lowest| lowest % 2 == 1);
    places(heap)
        .map(|place| FIBONACCI[if is_smaller { place + 1 } else { place - 1 }])
        .sum()
}

/// Every winning move of Wythoff's game.
pub fn wythoff_moves(heaps: [u64; 2]) -> Vec<Move> {
    let down_to = |heap: u64, wanted: u128| (wanted < heap.into()).then(|| heap - wanted as u64);
    let single = |index: usize| {
        down_to(heaps[index], partner(heaps[1 - index])).map(|take| Move::of(&[(index, take)]))
    };
    let both = down_to(
        heaps[0].min(heaps[1]),
        lower_wythoff(heaps[0].abs_diff(heaps[1])),
    );
    [
        single(0),
        single(1),
        both.map(|take| Move::of(&[(0, take), (1, take)])),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Every winning first move of Fibonacci Nim. A move wins if the opponent, who may take twice as
/// much, cannot take the smallest term left.
pub fn fibonacci_moves(heap: u64) -> Vec<Move> {
    let mut take = 0;
    let mut moves = Vec::new();
    for pair in zeckendorf(heap).windows(2).rev() {
        take += pair[1];
        if take < pair[0].div_ceil(2) {
            moves.push(Move::One { heap: 1, take });
        }
    }
    moves
}
