//! The players, who of them starts, and what lies before them.

use super::{Cursor, Fact};
use crate::stones::statement::tokens::{NAME, NUMBER, OWNER};

pub fn players(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let opening = cursor.take(
        "(1 times|game|play)* (2 (player|unknown)? (@ and @)? | @ and @) (by? unknown by? unknown? decide? play)? \
         (decide? play? game? (apiece? rule)? | move turns)",
    )?;
    let is_whole = opening.has("play|decide|move|player @") || opening.has("player") && cursor.is_empty();
    let heaps = cursor.take("#? (heap|heaps) stone? | stone").filter(|phrase| phrase.has("heap|heaps"));
    let count = heaps.filter(|phrase| phrase.has("#|heap")).map(count_of_heaps);
    is_whole.then(|| [Fact::Opening].into_iter().chain(count).collect())
}

pub fn starter(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let phrase = cursor.take(
        "((queue? (1st|2nd) move accept?|move (1st|2nd)|game? 1st? start 1st?) game? surely? (@|owner) \
         | @ surely? (move (1st|2nd)|(1st|2nd) move|1st? start game? 1st?)) \
         (and? (2nd move? @|@ move? 2nd|then move? @) (and so then)?)?",
    )?;
    // In a question, «первым ходом Ваня» and «первый ход Пети» go on to say more.
    let is_whole = cursor.is_empty()
        || cursor.sees("item|and|player|1 move|before|find|move player|then|turns|start|game");
    let is_oblique = phrase.0.iter().any(|token| ["ходом", "ходу", "хода"].contains(&token.written));
    let tells_of_a_win = is_oblique && !phrase.has("queue");
    let mut named = phrase.0.iter().filter(|token| [NAME, OWNER].contains(&token.gloss));
    let (player, other) = (named.next()?.value as usize, named.next());
    let is_second = phrase.0.iter().find(|token| token.gloss == "nth").is_some_and(|token| token.value == 2);
    let is_consistent = other.is_none_or(|other| other.value as usize != player && !is_second);
    (is_whole && is_consistent && !tells_of_a_win)
        .then(|| vec![Fact::Starter(player ^ usize::from(is_second))])
}

pub fn heaps(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let board =
        "((before? player)? board)? (by board?)? written? (pair|#)? (natural|nonnegative|whole)* count";
    if let Some(board) = cursor.attempt(|cursor| cursor.take(board).filter(|phrase| phrase.has("board"))) {
        let heaps = if board.has("pair") { Fact::Heaps(2) } else { count_of_heaps(board) };
        let may_be_zero = board.has("nonnegative").then_some(Fact::MayBeZero);
        // A number that is named goes on as a start.
        let is_whole = !cursor.sees("letter|tuple|#");
        return is_whole.then(|| [heaps].into_iter().chain(may_be_zero).collect());
    }
    let phrase = cursor.take("(before? player|table|game)* #? heap stone? (table|before player)*")?;
    let is_whole =
        phrase.has("player|table|# heap|heap stone") && !cursor.sees("letter|tuple|#|equal|become|count");
    is_whole.then(|| vec![count_of_heaps(phrase)])
}

fn count_of_heaps(phrase: Cursor) -> Fact {
    Fact::Heaps(phrase.value(NUMBER).unwrap_or(1) as usize)
}
