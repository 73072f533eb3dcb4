//! The drawn endings of Russian draughts. Moves are counted from the game's first position.

use super::rules::Position;
use crate::games::last;
use crate::ground::Text;

/// The long diagonal, from a1 to h8.
const HIGH_ROAD: u64 = 0x8040_2010_0804_0201;
/// A position that comes this many times is a draw.
const REPETITIONS: usize = 3;
/// So many moves by kings alone, with no capture, are a draw.
const KING_MOVES: usize = 15;
/// A lone king that holds the long diagonal against three pieces for so many moves draws.
const HIGH_ROAD_MOVES: usize = 5;

/// Each side's men and kings.
fn balance(position: &Position) -> [[u32; 2]; 2] {
    position.pieces.map(|pieces| {
        [
            (pieces & !position.kings).count_ones(),
            (pieces & position.kings).count_ones(),
        ]
    })
}

/// Why the game at the end of this line is a draw, if it is one.
pub fn reason(line: &[Position]) -> Option<Text> {
    let now = last(line);
    let men = |position: &Position| position.pieces.map(|pieces| pieces & !position.kings);
    let since_last_change = || {
        line.iter()
            .rev()
            .take_while(|earlier| balance(earlier) == balance(now))
    };
    // This counts for how many moves of each side something has been so.
    let moves_while = |holds: &dyn Fn(&Position) -> bool| {
        since_last_change()
            .take_while(|earlier| holds(earlier))
            .count()
            .saturating_sub(1)
            / 2
    };
    let repetitions = since_last_change()
        .filter(|&earlier| earlier == now)
        .count();
    if repetitions >= REPETITIONS {
        return Some(text!(
            "the position has come three times",
            "позиция повторилась трижды"
        ));
    }
    if moves_while(&|earlier| men(earlier) == men(now)) >= KING_MOVES {
        return Some(text!(
            "fifteen moves by kings alone, with no capture",
            "пятнадцать ходов одними дамками без взятий"
        ));
    }
    let sides = balance(now);
    if sides.iter().any(|&[_, kings]| kings == 0) {
        return None;
    }
    let count = now.empty().count_zeros();
    let lone = sides.iter().position(|&side| side == [0, 1]);
    if let Some(lone) = lone
        && count == 4
        && moves_while(&|earlier| earlier.pieces[lone] & HIGH_ROAD != 0) >= HIGH_ROAD_MOVES
    {
        return Some(text!(
            "a lone king has held the long diagonal against three pieces for five moves",
            "одинокая дамка пять ходов держит большую дорогу против трёх шашек"
        ));
    }
    let has_three_kings_on_one = lone.is_some_and(|lone| sides[1 - lone][1] >= 3);
    let limit = moves_to_win(count, has_three_kings_on_one)?;
    (moves_while(&|_| true) >= limit).then(|| {
        text!(
            "{limit} moves in this ending with no capture or new king",
            "{limit} ходов в этом окончании без взятий и новых дамок"
        )
    })
}

/// The moves that the rules allow for winning an ending of so many pieces, where both sides have a
/// king; `None` if they set no limit.
fn moves_to_win(pieces: u32, has_three_kings_on_one: bool) -> Option<usize> {
    match pieces {
        ..=3 => Some(5),
        _ if has_three_kings_on_one => Some(15),
        4 | 5 => Some(30),
        6 | 7 => Some(60),
        _ => None,
    }
}
