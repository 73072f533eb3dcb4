//! The drawn endings of Russian draughts. Moves are counted from the game's first position.

use super::rules::Position;
use crate::games::last;
use crate::ground::Text;

/// From a1 to h8.
const HIGH_ROAD: u64 = 0x8040_2010_0804_0201;

/// Each side's men and kings.
fn balance(position: &Position) -> [[u32; 2]; 2] {
    position.pieces.map(|pieces| {
        [
            (pieces & !position.kings).count_ones(),
            (pieces & position.kings).count_ones(),
        ]
    })
}

pub fn reason(line: &[Position]) -> Option<Text> {
    let now = last(line);
    let men = |position: &Position| position.pieces.map(|pieces| pieces & !position.kings);
    let since_last_change = || {
        line.iter()
            .rev()
            .take_while(|earlier| balance(earlier) == balance(now))
    };
    // For how many moves of each side something has been so.
    let moves_while = |holds: &dyn Fn(&Position) -> bool| {
        since_last_change()
            .take_while(|earlier| holds(earlier))
            .count()
            .saturating_sub(1)
            / 2
    };
    if since_last_change()
        .filter(|&earlier| earlier == now)
        .count()
        >= 3
    {
        return Some(text!(
            "the position has come three times",
            "позиция повторилась трижды"
        ));
    }
    if moves_while(&|earlier| men(earlier) == men(now)) >= 15 {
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
    if lone.is_some_and(|lone| {
        count == 4 && moves_while(&|earlier| earlier.pieces[lone] & HIGH_ROAD != 0) >= 5
    }) {
        return Some(text!(
            "a lone king has held the long diagonal against three pieces for five moves",
            "одинокая дамка пять ходов держит большую дорогу против трёх шашек"
        ));
    }
    let limit = match count {
        ..=3 => 5,
        _ if lone.is_some_and(|lone| sides[1 - lone][1] >= 3) => 15,
        4 | 5 => 30,
        6 | 7 => 60,
        _ => return None,
    };
    (moves_while(&|_| true) >= limit).then(|| {
        text!(
            "{limit} moves in this ending with no capture or new king",
            "{limit} ходов в этом окончании без взятий и новых дамок"
        )
    })
}
