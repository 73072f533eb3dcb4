//! When the game ends, and who has won then.

use super::size::{Size, Subject, Test, size};
use super::{Cursor, Fact};
use crate::stones::rules::Relation;

/// Who wins a finished game, in one case.
#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    pub case: Case,
    pub last_mover_wins: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Case {
    Always,
    If(Size),
    Otherwise,
}

fn always(last_mover_wins: bool) -> Fact {
    winner(Case::Always, last_mover_wins)
}

fn winner(case: Case, last_mover_wins: bool) -> Fact {
    Fact::Winner(Winner {
        case,
        last_mover_wins,
    })
}

/// One condition, or several with «или» between them.
fn sizes(cursor: &mut Cursor) -> Option<Vec<Size>> {
    let mut sizes = vec![size(cursor)?];
    while let Some(next) =
        cursor.attempt(|cursor| cursor.take("or (when|if)?").and_then(|_| size(cursor)))
    {
        sizes.push(next);
    }
    Some(sizes)
}

pub fn end(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if let Some(lead) = cursor
        .take("(game become? end|end game) (win player)? then? (when|if|after move|after|thus)?")
    {
        let sizes = sizes(cursor)?;
        return Some(
            [Fact::End(sizes)]
                .into_iter()
                .chain(lead.has("win").then(|| always(true)))
                .collect(),
        );
    }
    if cursor.eat("when|if") {
        let sizes = sizes(cursor)?;
        cursor.take("game become? end")?;
        return Some(vec![Fact::End(sizes)]);
    }
    if cursor.eat("(game lasts?|play) to") {
        return Some(vec![Fact::End(vec![size(cursor)?.reached()])]);
    }
    cursor.take("(game lasts|play) while")?;
    // In «пока не станет больше 50» the «не» denies nothing, and in «пока меньше 50» the game goes
    // on.
    let before = *cursor;
    let lead = cursor.take("(count|stone|heap|heaps|total|2|both)*")?;
    if cursor.sees("not (become|reach)") {
        let tokens = [lead.0, &cursor.0[1..]].concat();
        let mut rest = Cursor(&tokens);
        let size = size(&mut rest)?;
        cursor.0 = &cursor.0[cursor.0.len() - rest.0.len()..];
        return Some(vec![Fact::End(vec![size])]);
    }
    *cursor = before;
    let size = size(cursor).filter(|size| size.is_a_condition() && !size.is_future)?;
    // «Пока не превысит 50» and «пока не превышает 50» both end at 51.
    Some(vec![Fact::End(vec![size.negated()])])
}

pub fn who_wins(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if cursor.eat("and (opponent move | win unknown move opponent)") {
        return Some(vec![Fact::OvershootIsAMove]);
    }
    if cursor.eat("(variant|game|play|task)* misere") {
        return Some(vec![always(false)]);
    }
    if cursor.eat("(goal (game|player)? | win player? must move?) 1st? get") {
        return Some(vec![Fact::End(sizes(cursor)?), always(true)]);
    }
    let case = match cursor.take("otherwise | if and?") {
        None => Case::Always,
        Some(opening) if opening.has("otherwise") => Case::Otherwise,
        Some(_) => Case::If(size(cursor)?),
    };
    let outcome = |cursor: &mut Cursor| {
        cursor
            .take("become? (win|won|lose)+ become? game? | and win")
            .filter(|it| it.has("lose") != it.has("win|won"))
            .map(|it| !it.has("lose"))
    };
    let is_bare_opponent =
        cursor.has("opponent|other player") && !cursor.has("opponent player last move");
    let wins_first = cursor.attempt(outcome);
    // In «если камней больше 70, он проигрывает» the person is the one who has moved.
    let implied = |cursor: &mut Cursor| {
        cursor.eat("player");
        matches!(case, Case::If(_) | Case::Otherwise).then_some(Person {
            is_last_mover: true,
            end: None,
        })
    };
    let person = cursor.attempt(person).or_else(|| cursor.attempt(implied))?;
    let wins = wins_first.or_else(|| outcome(cursor))?;
    // With no case, «противник» would have nobody to be opposed to; with one, a second size is a
    // second case.
    let is_unclear = if case == Case::Always {
        !person.is_last_mover && is_bare_opponent
    } else {
        person.end.is_some()
    };
    if is_unclear || cursor.sees("@|owner|nth|#") {
        return None;
    }
    let last_mover_wins = wins == person.is_last_mover;
    if case == Case::Always && person.end.is_none() && cursor.eat("only? if and?") {
        return cases_after_the_winner(cursor, wins, last_mover_wins);
    }
    // «…, иначе его противник» leaves out the verb.
    if matches!(case, Case::If(_))
        && cursor.0.len() == 2
        && person.is_last_mover
        && cursor.eat("otherwise opponent")
    {
        return Some(vec![
            winner(case, last_mover_wins),
            winner(Case::Otherwise, !wins),
        ]);
    }
    if person.is_last_mover {
        cursor.eat(if wins {
            "and opponent lose"
        } else {
            "and opponent win"
        });
    }
    let end = person.end.map(Fact::End);
    Some(
        end.into_iter()
            .chain([winner(case, last_mover_wins)])
            .collect(),
    )
}

struct Person {
    is_last_mover: bool,
    /// The end of the game, if that is how they are named.
    end: Option<Vec<Size>>,
}

fn person(cursor: &mut Cursor) -> Option<Person> {
    if cursor.eat("opponent (player last move)? | other player") {
        return Some(Person {
            is_last_mover: false,
            end: None,
        });
    }
    cursor.eat("player? who?");
    let moved_last = cursor.eat(
        "(last|end) move player? | move become? last | such move | end game | move end game | \
         after move such? possible",
    );
    let ending = |subject| {
        Some(Person {
            is_last_mover: true,
            end: Some(vec![Size::of(subject, Test::Compare(Relation::Equal, 0))]),
        })
    };
    if cursor.eat("take (heap|table)? last stone (heap|table)?") {
        return ending(Subject::Total);
    }
    if cursor.eat("1st? equalise (count|stone|2|heap|heaps)*") {
        return ending(Subject::Gap);
    }
    let end = cursor.attempt(|cursor| {
        cursor.take("and? (player|who)? (move? 1st? get 1st? | after move? | result move?)")?;
        cursor.eat("(count|stone|heap)+ to");
        sizes(cursor)
    });
    (moved_last || end.is_some()).then_some(Person {
        is_last_mover: true,
        end,
    })
}

/// Reads the rest of «он выигрывает, если …, и проигрывает иначе», from after «если».
fn cases_after_the_winner(
    cursor: &mut Cursor,
    wins: bool,
    last_mover_wins: bool,
) -> Option<Vec<Fact>> {
    let first = winner(Case::If(size(cursor)?), last_mover_wins);
    let opposite = cursor.attempt(|cursor| {
        cursor.take(if wins {
            "(and|but)? (lose|opponent)"
        } else {
            "(and|but)? win"
        })?;
        let case = if cursor.take("otherwise|if")?.has("if") {
            Case::If(size(cursor)?)
        } else {
            Case::Otherwise
        };
        Some(winner(case, !last_mover_wins))
    });
    Some([first].into_iter().chain(opposite).collect())
}
