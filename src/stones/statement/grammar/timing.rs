//! With which of the winner's moves the game is won: «вторым ходом», «не более чем за три хода».

use super::Cursor;
use crate::stones::statement::tokens::{NUMBER, ORDINAL};

/// A set of the winner's moves: bit k is the k-th, and the top bit all the later ones.
pub type Moments = u64;
pub const EVER: Moments = !1;
pub const FIRST_MOVE: Moments = 1 << 1;
const LAST_MOMENT: i64 = 62;

/// A narrow reading and a wide one, which are the same if the words are clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// «Выигрывает за два хода» is with the second move, or by it.
    pub claimed: [Moments; 2],
    /// «Не может выиграть за два хода» is surely not by it.
    pub denied: [Moments; 2],
}

impl Timing {
    pub const AT_ONCE: Timing = Timing::clear(FIRST_MOVE);

    const fn clear(moments: Moments) -> Timing {
        Timing {
            claimed: [moments; 2],
            denied: [moments; 2],
        }
    }
}

pub fn timing(cursor: &mut Cursor) -> Option<Timing> {
    let phrase = cursor.take(
        "(atleast|only|exactly|greatest|not (later|sooner) than?)? nor? by? nth (move? (or|nor) \
         by? nth | by? nth)* move? | (only|exactly|total|greatest|least|not? (more|less) than?)* \
         nor? # (move? (or|nor|to) #|#)* move | # or (less|more) move | # move or (less|sooner)",
    )?;
    let mut counts: Vec<_> = phrase
        .values(NUMBER)
        .chain(phrase.values(ORDINAL))
        .collect();
    let is_in_range = counts.iter().all(|count| (1..=LAST_MOMENT).contains(count));
    if !is_in_range || !counts.is_sorted() && !phrase.has("or|nor") || cursor.sees("heap|player") {
        return None;
    }
    let most = *counts.iter().max()?;
    if phrase.has("to") {
        counts = (counts[0]..=most).collect();
    }
    let up_to = |last: i64| (2 << last) - 2;
    let listed = counts.iter().fold(0, |set, count| set | (1 << count));
    Some(match () {
        () if phrase.has("atleast|greatest|not (more|later)|or (less|sooner)") => {
            Timing::clear(up_to(most))
        }
        () if phrase.has("least|not (less|sooner)|or more") => {
            Timing::clear(EVER & !up_to(most - 1))
        }
        () if phrase.has("less") => Timing::clear(up_to(most - 1)),
        () if phrase.has("more") => Timing::clear(EVER & !up_to(most)),
        () if phrase.has("exactly") => Timing::clear(listed),
        () if phrase.has("nth|only") || counts.len() > 1 || phrase.0[0].is_after_in => Timing {
            claimed: [listed; 2],
            denied: [listed, up_to(most)],
        },
        () => Timing {
            claimed: [listed, up_to(most)],
            denied: [up_to(most); 2],
        },
    })
}
