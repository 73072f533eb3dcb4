//! Bans on repeating a move, and the pass.

use super::{Cursor, Fact};
use crate::stones::rules::Repeat;

const WHOSE: [(&str, Repeat); 2] = [
    (
        "move last (opponent|(2nd|other) player) | last move opponent | move opponent last | last \
         opponent move | opponent last move",
        Repeat::Opponent,
    ),
    (
        "move (self last|last self) | own last move | own move (last|2 times row)",
        Repeat::Own,
    ),
];

pub fn ban(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat(
        "repeat (opponent move|move opponent) (and own more? older move)? can | can repeat \
         (opponent move|move opponent)",
    ) {
        return Some(vec![Fact::MayRepeat(Repeat::Opponent)]);
    }
    if cursor.eat("repeat own move can | can repeat own move | own move repeat can") {
        return Some(vec![Fact::MayRepeat(Repeat::Own)]);
    }
    let forbidden = "player? (forbidden|not can|not must)";
    let is_forbidden = cursor.eat(forbidden);
    let is_verb_first = cursor.eat("repeat");
    if is_forbidden && cursor.eat("such? move what? last opponent") {
        return Some(vec![Fact::NoRepeat(Repeat::Opponent)]);
    }
    // «Нельзя повторять предыдущий ход» does not say whose.
    let is_vague = !is_verb_first && is_forbidden
        || cursor.sees("(same move 2 times row|last move)") && !cursor.sees("last move opponent");
    let whose = if is_vague {
        cursor.take("same move 2 times row | 2 times row same move | last move")?;
        Fact::Either(Box::new(
            [Repeat::Opponent, Repeat::Own].map(Fact::NoRepeat),
        ))
    } else {
        Fact::NoRepeat(cursor.choose(&WHOSE)?)
    };
    let has_verb = is_verb_first || is_forbidden || cursor.eat("repeat");
    (has_verb && (is_forbidden || cursor.eat(forbidden))).then(|| vec![whose])
}

pub fn pass(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let pass = "(all? game can only? 1 times | only? 1 times all? game ((1|any) player)? can) \
                (pass|skip move) (move after (count|stone|heap)* not change)? (and queue move \
                goes opponent)? | pass can 1 times or? @ or @";
    cursor.take(pass).map(|_| vec![Fact::Pass])
}
