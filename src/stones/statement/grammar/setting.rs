//! The players, who of them starts, and what lies before them.

use super::{Cursor, Fact};
use crate::stones::statement::tokens::{NAME, NUMBER, OWNER};

pub fn players(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let opening = cursor.take(
        "(1 times|page|game|play|before)* (2 player? (@ and @)? | @ and @ | owner and owner) \
         decide? play? game?",
    )?;
    let is_whole = opening.has("play|decide|before|player @")
        || cursor.sees("move? turns")
        || opening.has("player") && cursor.is_empty();
    let is_a_new_task = !opening.has("before");
    is_whole.then(|| {
        vec![if is_a_new_task {
            Fact::Opening
        } else {
            Fact::Scenery
        }]
    })
}

pub fn starter(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let phrase = cursor.take(
        "((queue? (1st|2nd) move accept?|move (1st|2nd)|game? 1st? start 1st?) game? surely? (@|\
         owner) | @ surely? (move (1st|2nd)|(1st|2nd) move|1st? start game? 1st?) | (player|\
         move)* turns and? (1st @|@ 1st)) (and? (2nd move? @|@ move? 2nd|then move? @) \
         (and so then)?)?",
    )?;
    // In a question, «первым ходом Ваня» and «первый ход Пети» go on to say more.
    let is_whole = cursor.is_empty()
        || cursor
            .sees("item|and|player|1 move|before|find|move (player|turns)|then|turns|start|game");
    let is_oblique = phrase
        .0
        .iter()
        .any(|token| ["ходом", "ходу", "хода"].contains(&token.written));
    let tells_of_a_win = is_oblique && !phrase.has("queue");
    let mut named = phrase
        .0
        .iter()
        .filter(|token| [NAME, OWNER].contains(&token.gloss));
    let player = named.next()?.value as usize;
    let is_second = phrase
        .0
        .iter()
        .find(|token| token.gloss == "nth")
        .is_some_and(|token| token.value == 2);
    let is_consistent = named
        .next()
        .is_none_or(|other| other.value as usize != player && !is_second);
    (is_whole && is_consistent && !tells_of_a_win)
        .then(|| vec![Fact::Starter(player ^ usize::from(is_second))])
}

pub fn heaps(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let board = "((before? player)? board?)? (by board?)? written? (pair|#)? (natural|\
                 nonnegative|whole)* count";
    if let Some(board) = cursor.attempt(|cursor| {
        cursor
            .take(board)
            .filter(|phrase| phrase.has("board|written pair"))
    }) {
        let heaps = if board.has("pair") {
            Fact::Heaps(2)
        } else {
            count_of_heaps(board)
        };
        let may_be_zero = board.has("nonnegative").then_some(Fact::MayBeZero);
        // A number that is named goes on as a start.
        let is_whole = !cursor.sees("letter|tuple|#");
        return is_whole.then(|| [heaps].into_iter().chain(may_be_zero).collect());
    }
    let phrase = cursor
        .take("(before? player|table|game)* (#? heap|# heaps) stone? (table|before player)*")?;
    let is_sized =
        cursor.sees("letter|#|equal|become|count|apiece") && !cursor.sees("1 (heap|#|letter|move)");
    let is_whole = phrase.has("player|table|# (heap|heaps)|heap stone") && !is_sized;
    is_whole.then(|| vec![count_of_heaps(phrase)])
}

/// Words that only set the scene, in a sentence that says nothing else: «по очереди берут камни из
/// кучи».
pub fn scenery(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let scene = "turns (add|take|increase|decrease|change) (stone|count|total? heap|heaps)+ \
                 | player? turns | let? game | play | player | stone | heap | table | apiece rule";
    cursor.take(scene).map(|_| vec![Fact::Scenery])
}

fn count_of_heaps(phrase: Cursor) -> Fact {
    Fact::Heaps(phrase.value(NUMBER).unwrap_or(1) as usize)
}
