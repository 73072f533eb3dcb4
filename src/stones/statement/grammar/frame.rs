//! Labels, the setting, and the sentences that every task repeats.

use super::{Cursor, Fact};
use crate::stones::statement::tokens::{NAME, NUMBER};

/// Clauses that add nothing to the rules.
const BOILERPLATE: [&str; 9] = [
    "player? (move|play) turns | turns move",
    "move? (each|both)? player move? unlimited (count|stock) stone move? | (count|stock) stone (each? player)? unlimited",
    "stock each? player unlimited count stone",
    "we say player win strategy if can win (any|regardless) (move|game) opponent",
    "describe strategy player means describe ~*",
    "describe win strategy not must include ~* not ~* (not ~*)?",
    "we call pair count position | pair count we call position",
    "answer by #? task | find? answer task | task | answer #+",
    "each (heap|heaps)? (not less|atleast) 1 stone",
];

pub fn boilerplate(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    BOILERPLATE.iter().any(|pattern| cursor.eat(pattern)).then(Vec::new)
}

pub fn label(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("game? described above? (last task|task numero? #|above) | game (last task|task numero? #)")
    {
        return Some(vec![Fact::SameGame]);
    }
    if cursor.eat("solution") {
        return Some(vec![Fact::Solution]);
    }
    let label = cursor.take("task numero? # (to #)? (numero #)? | numero #")?;
    // A site's link to notes on the task.
    if cursor.0.first().is_some_and(|token| token.written == "i") {
        cursor.eat("unknown");
    }
    Some(vec![Fact::Label(label.value(NUMBER)?)])
}

/// The number of a task of the exam, at the start of a sentence.
pub fn bare_label(cursor: &mut Cursor) -> Option<Fact> {
    let number = cursor.take("19|20|21")?.value(NUMBER)?;
    (!cursor.sees("stone|le|lt|lost")).then_some(Fact::Label(number))
}

pub fn setting(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("(2 player)? @ and @ (decide? play game? | move turns) | 2 player play game?") {
        let heaps = cursor.take("#? (heap|heaps) stone | stone").filter(|it| it.has("heap|heaps"));
        return Some([Fact::Opening].into_iter().chain(heaps.map(count_of_heaps)).collect());
    }
    if let Some(starter) = cursor.take("1st move game? @ | start game? @ | @ move? 1st | @ start game?") {
        // «Первый ход Пети» in a question goes on to say more.
        let is_whole = cursor.is_empty() || cursor.sees("item|and|player|1 move|before");
        return is_whole.then_some(vec![Fact::Starter(starter.value(NAME)? as usize)]);
    }
    if let Some(board) =
        cursor.take("(player board)? by board? written (pair|#)? (natural|nonnegative|whole)* count letter?")
    {
        let heaps = if board.has("pair") { Fact::Heaps(2) } else { count_of_heaps(board) };
        return Some(
            [heaps].into_iter().chain(board.has("nonnegative").then_some(Fact::MayBeZero)).collect(),
        );
    }
    Some(vec![count_of_heaps(
        cursor.take("before player? #? heap stone | player #? heap stone | before player 1? heap")?,
    )])
}

fn count_of_heaps(phrase: Cursor) -> Fact {
    Fact::Heaps(phrase.value(NUMBER).unwrap_or(1) as usize)
}
