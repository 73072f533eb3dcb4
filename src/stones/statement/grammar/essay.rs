//! The tasks that were answered in writing until 2020: who wins from the listed starts, and how.

use super::start::tuple;
use super::{Cursor, Fact};
use crate::stones::statement::tokens::{LETTER, NUMBER, TUPLE};

/// What an instruction on the write-up cannot hold, since it could be a rule or a question of its
/// own.
const WEIGHTY: &str = "#|nth|tuple|add|take|increase|decrease|multiply|divide|replace|repeat|skip|\
                       pass|end|forbidden|only|lose|misere|alarm|blot|now|even|odd|multiple|more|\
                       less|start|le|lt|ge|gt|eq|except|known|(find|what|howmany) (least|greatest|\
                       all)? (value|values|letter)";

/// «Для каждой из позиций (6, 33), (8, 32)», «при S = 7, 8».
pub fn starts(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let list = cursor.take(
        "each? (#|start)* position tuple (and? tuple)+ | each? (start|value|values)* letter eq # \
         (and? (letter eq)? #)+",
    )?;
    let positions = list
        .0
        .iter()
        .filter(|token| token.gloss == TUPLE)
        .map(|token| tuple(token.written));
    Some(vec![match list.value(LETTER) {
        Some(letter) if list.values(LETTER).all(|again| again == letter) => {
            Fact::Values(letter as usize, list.values(NUMBER).collect())
        }
        Some(_) => return None,
        None => Fact::Positions(positions.collect::<Option<_>>()?),
    }])
}

pub fn who_wins(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let who = "find? (who player?|what player) (win strategy|can? win game?) (right game (both \
               player?)?)? (player? 1st (move|player)? or player? 2nd (move|player)? | @ or @)?";
    if cursor.eat(who) {
        return Some(vec![Fact::WhoWins]);
    }
    if cursor.eat(
        "(each found? value letter?)? find? what must? 1st move (win player?|owner) | find win \
         1st? move (each found? (value|values) letter?)? | fits win? move (owner|player)?",
    ) {
        return Some(vec![Fact::Depict]);
    }
    let how_soon = "(find? (what|howmany)|find) (greatest|least|count)* move (can|must|win|player|\
                    strategy|right game)*";
    cursor.take(how_soon).map(|_| vec![Fact::HowSoon])
}

/// How the answer is to be written out. Its words are free, as long as none could be a rule.
pub fn write_up(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let lead = cursor.take(
        "(example|each|all|found|value|values|letter|answer|unknown|by)* (depict|justify|tree) \
         | describe strategy player? means | describe win strategy not must include",
    )?;
    let rest = std::mem::replace(cursor, Cursor(&[]));
    let has_a_condition = rest.has("if|when|otherwise|bad");
    (!rest.has(WEIGHTY) && !has_a_condition)
        .then(|| Vec::from_iter(lead.has("depict").then_some(Fact::Depict)))
}
