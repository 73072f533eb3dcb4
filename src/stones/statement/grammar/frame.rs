//! Labels, references to other tasks, and the sentences that every task repeats.

use super::{Cursor, Fact, Label, Reference};
use crate::stones::statement::tokens::{DECIMAL, NUMBER, ORDINAL};

/// Clauses that add nothing to the rules.
const STOCK_PHRASES: [&str; 13] = [
    "bad call? such? move owner? after (opponent|@) can? (atonce win|win atonce|win 1st move)",
    "(player|game)* (move|play)+ player? turns+ | turns move",
    "(unknown stone)? (move|each|both|player|stock|count|stone|game|can move)* unlimited (count \
     unknown|count|stock|many|stone|move|each|player|game)*",
    "if (some value letter?)? (@|player) can win several way enough find 1 win move",
    "(move|each|both|player)+ enough (count|stock|many)? stone (move|each|player|game)*",
    "(each|both|all)? player (play right|right play|try (win|get win)) | other move not | (we \
     call|call) (count|letter) (count|stone|heap)* letter?",
    "(we say|we|say|player say)? player win strategy (if|when) can surely? win (any|regardless) \
     become? (move|game|play)+ (opponent|other player)",
    "let? letter start count stone? heap?",
    "(we call|call) (pair count)? position (game|tuple)* | (pair count|position game?) (we call|\
     call) (position|tuple)",
    "answer by (#|next)? task | find? answer by? task | task | variant numero? # | note | rule \
     game? | conditions task?",
    "each (heap|heaps)? (not less|atleast) 1 stone | (not less|atleast) 1 stone each heap? | \
     (count|stone|both|heaps|start|game)+ (natural|nonempty)",
    "if (found|values|value|letter)+ not (answer|find)+ (count? 0|minus 1)",
    "rule game remain? older | other? rule game? (older|not change)",
];

/// Whether a whole sentence says what a winning strategy is.
pub fn is_a_definition(mut sentence: Cursor) -> bool {
    let definition = "(we|say|call|means|under|player|win)* strategy (call|means|if|when|player|\
                      can|allow|surely|win|strategy)* win (any|regardless) become? (move|game|\
                      play)+ (opponent|other player)";
    sentence.has("call|means|say|if|when|strategy strategy")
        && sentence.eat(definition)
        && sentence.is_empty()
}

pub fn stock_phrase(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor
        .eat("(let|if)? now let? | let change rule game? | rule game? change | change rule game?")
    {
        return Some(vec![Fact::Now]);
    }
    let mut blank = *cursor;
    if blank.eat("answer (#|item|and|slash|minus)*") && blank.is_empty() {
        *cursor = blank;
        return Some(vec![Fact::Blank]);
    }
    let rests = STOCK_PHRASES.iter().map(|pattern| {
        let mut rest = *cursor;
        rest.eat(pattern);
        rest
    });
    *cursor = rests.min_by_key(|rest| rest.0.len())?;
    Some(Vec::new())
}

pub fn label(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("solution") {
        return Some(vec![Fact::Solution]);
    }
    if cursor.0.len() <= 3
        && let Some(title) = cursor.take("game numero? #")
    {
        return Some(vec![labelled(title)?]);
    }
    let label = cursor.take(
        "task+ numero? (#|decimal) ((to|and)? (20|21))* (sub #)? (numero #)? | numero (#|decimal) \
         (to #)? | nth task",
    )?;
    Some(vec![labelled(label)?])
}

/// The number of a task of the exam, at the start of a sentence.
pub fn bare_label(cursor: &mut Cursor) -> Option<Fact> {
    let label = cursor.take("(19|20|21) (to 21)?")?;
    labelled(label).filter(|_| !cursor.sees("stone|le|lt|lost|#"))
}

fn labelled(phrase: Cursor) -> Option<Fact> {
    let number = phrase
        .0
        .iter()
        .find(|token| [NUMBER, DECIMAL, ORDINAL].contains(&token.gloss))?;
    let written = if number.gloss == DECIMAL {
        number.written.to_owned()
    } else {
        number.value.to_string()
    };
    Some(Fact::Label(Label {
        number: number.value,
        written,
    }))
}

/// «Для игры, описанной в задании 19».
pub fn same_game(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.sees("(game|rule game?|conditions game) (find|howmany|known)") {
        cursor.eat("(game|rule|conditions)+");
        return Some(vec![Fact::SameGame(Reference::Above)]);
    }
    let phrase = cursor.take(
        "(game|conditions|rule|described)+ above? (conditions|rule|game)* (last task|task \
         (numero? (#|decimal)|above)) above? (game|conditions)? | (game|conditions|rule)* \
         described above? (game|conditions|rule)* above? | (conditions|rule)? game above | above \
         described game",
    )?;
    let unnumbered = if phrase.has("last") {
        Reference::Previous
    } else {
        Reference::Above
    };
    Some(vec![Fact::SameGame(
        phrase
            .value(NUMBER)
            .or(phrase.value(DECIMAL))
            .map_or(unnumbered, Reference::Task),
    )])
}
