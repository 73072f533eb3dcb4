//! What a question wants written down: «два наименьших значения S», «сколько существует пар».
//!
//! The same words may open a question or refine it later, as «в ответе запишите наименьшее» does.

use super::size::{Subject, Test, size};
use super::{Cursor, Fact};
use crate::stones::question::Pick;
use crate::stones::rules::Relation;
use crate::stones::statement::tokens::{LETTER, NUMBER, ORDINAL};

/// What a sentence tells the pupil to find or to write down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// Each is an answer of its own. There may be none, as in «запишите их по возрастанию».
    pub wants: Vec<Want>,
    pub is_descending: Option<bool>,
    /// «Укажите также»: the wants are added to those before.
    pub is_extra: bool,
    /// «Найденные значения»: they have been asked for already.
    pub refers_back: bool,
}

/// One answer that is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Want {
    pub pick: Pick,
    pub wanted: Wanted,
    /// How many values the text promises.
    pub promised: Option<usize>,
    /// «Двузначное», «меньшее 100»: the least and the greatest that count.
    pub within: [Option<i64>; 2],
    pub is_descending: bool,
}

/// The quantity whose values are asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// «Значение», with no letter.
    Value,
    Unknown(usize),
    /// The stones in the heap of this index, or in the only one.
    Heap(Option<usize>),
    /// The stones in all the heaps.
    Total,
    Starts,
}

const OF_SEVERAL: &str = "if (found|values|value|letter|possible|pair|count|answer|get|become)* (several|more 1|not 1) \
     (found|values|value|letter|possible)* | several (found|values|value|letter|possible)*";
const FIND: &str = "(all|each|both|#|first)? (found|get|values|value|letter|answer|must)* also? \
                    find also? (and find)? (answer|must)*";
const ADJECTIVES: &str = "(# digit?|all|any|only|possible|different|natural|whole|found|get|start|goal|least|greatest|\
     smaller|larger)*";
const MANNER: &str = "(order|apiece) (ascending|descending) | (ascending|descending) order | and? \
                      (without|through) separator+ (and other? separator+)? | separator | row | # \
                      count | answer | find answer?";

const NOUNS: [(&str, Wanted); 4] = [
    (
        "(pair|position) (values|count|stone heap|values? letter and letter)?",
        Wanted::Starts,
    ),
    (
        "(value|values)? (total count stone? (2|both)? (heap|heaps)? | count stone (can|start|\
         game)* total? (2|both)? heaps total? | total letter (plus|and) letter | \
         letter plus letter)",
        Wanted::Total,
    ),
    (
        "(value|values)? start? count stone (can|must|start|game)* (nth? heap)? (start \
         game?)? letter?",
        Wanted::Heap(None),
    ),
    (
        "(value|values) count? letter? goal? | count? letter",
        Wanted::Value,
    ),
];

pub fn clause(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    let before = *cursor;
    let is_of_several = cursor.eat(OF_SEVERAL);
    let mut request = Request::default();
    let mut is_about_the_answer = is_of_several;
    if let Some(opening) = cursor.take("answer? find? (howmany|what equal?)") {
        request.wants = if opening.has("howmany") {
            vec![how_many(cursor)?]
        } else {
            wants(cursor)?
        };
    } else if let Some(opening) = cursor.take(FIND) {
        request.wants = cursor.attempt(wants).unwrap_or_default();
        request.is_extra = opening.has("also");
        is_about_the_answer |= opening.has("answer|found|values|value");
    } else {
        // «Сумму найденных значений запишите в ответе».
        request.wants = wants(cursor)?;
        is_about_the_answer =
            cursor.eat("find answer? | answer find") || is_of_several && cursor.is_empty();
        // «Есть три значения S, при которых…» is followed by «найдите их».
        let is_a_promise = matches!(
            request.wants[..],
            [Want {
                pick: Pick::All,
                promised: Some(2..),
                ..
            }]
        ) && before.up_to(*cursor).has("values letter");
        if !is_about_the_answer && !is_a_promise {
            return None;
        }
    }
    while let Some(manner) = cursor.take(MANNER) {
        if manner.has("ascending|descending") {
            request.is_descending = Some(manner.has("descending"));
        }
        is_about_the_answer = true;
    }
    request.refers_back = is_of_several || before.up_to(*cursor).has("found");
    (is_about_the_answer || !request.wants.is_empty()).then(|| vec![Fact::Request(request)])
}

/// «…, а также количество таких значений», after the claims.
pub fn extra(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    cursor.take("(and|also)+ find? also?")?;
    let wants = wants(cursor)
        .filter(|wants| cursor.is_empty() && wants.iter().all(|want| want.pick != Pick::All))?;
    Some(vec![Fact::Request(Request {
        wants,
        is_extra: true,
        ..Request::default()
    })])
}

fn how_many(cursor: &mut Cursor) -> Option<Want> {
    if let Some(stones) = cursor.take("stone (can|must|start|game)* nth? heap (start game?)?") {
        let heap = stones.value(ORDINAL).map(|number| number as usize - 1);
        return Some(Want::of(Pick::All, Wanted::Heap(heap)));
    }
    cursor.eat("total");
    let want = plain_want(cursor)
        .filter(|want| want.pick == Pick::All && want.promised.is_none_or(|count| count == 1))?;
    Some(Want {
        pick: Pick::Count,
        promised: None,
        ..want
    })
}

fn wants(cursor: &mut Cursor) -> Option<Vec<Want>> {
    cursor.eat("first");
    let mut wants = vec![want(cursor)?];
    while let Some(next) = cursor.attempt(|cursor| {
        // «…, во вторую — наибольшее» is of a cell, and «второе наибольшее» is another value.
        let is_in_a_cell = cursor
            .0
            .first()
            .is_some_and(|token| token.written == "вторую");
        let is_linked = cursor.eat(if is_in_a_cell {
            "2nd"
        } else {
            "(and|also|then|item|first)+"
        });
        // «Два числа: наименьшее и наибольшее» has no link.
        let is_spelled_out =
            wants.len() == 1 && wants[0].pick == Pick::All && wants[0].promised.is_some();
        want(cursor).filter(|next| next.pick != Pick::All && (is_linked || is_spelled_out))
    }) {
        wants.push(next);
    }
    // A noun may be named once for all.
    let named = wants
        .iter()
        .map(|want| want.wanted)
        .rfind(|&wanted| wanted != Wanted::Value);
    for want in wants.iter_mut().filter(|want| want.wanted == Wanted::Value) {
        want.wanted = named.unwrap_or(Wanted::Value);
    }
    if wants.len() > 1 && wants[0].pick == Pick::All && wants[0].promised == Some(wants.len() - 1) {
        wants.remove(0);
    }
    match &wants[..] {
        [first, second]
            if is_both_ends(first.pick, second.pick) && first.wanted == second.wanted =>
        {
            let within = if first.within == [None; 2] {
                second.within
            } else {
                first.within
            };
            let is_descending = first.pick == Pick::Greatest(1);
            Some(vec![Want {
                within,
                is_descending,
                ..Want::of(Pick::Extremes, first.wanted)
            }])
        }
        _ => Some(wants),
    }
}

fn is_both_ends(first: Pick, second: Pick) -> bool {
    matches!(
        (first, second),
        (Pick::Least(1), Pick::Greatest(1)) | (Pick::Greatest(1), Pick::Least(1))
    )
}

fn want(cursor: &mut Cursor) -> Option<Want> {
    if cursor.eat("difference between?") {
        let [ends] = <[Want; 1]>::try_from(wants(cursor)?).ok()?;
        return (ends.pick == Pick::Extremes && ends.is_descending).then_some(Want {
            pick: Pick::Spread,
            is_descending: false,
            ..ends
        });
    }
    let is_a_noun = cursor.sees("total (count stone|letter (plus|and)) | count (stone|letter)");
    // A bare «число» is the answer itself, and a bare «количество» is a count.
    let is_bare_number = cursor.0.first()?.written.starts_with("числ")
        && !cursor.sees(
            "count (all|possible|different|found|start|natural|whole|# digit)* (values|pair|\
             position|letter)",
        );
    let totals = [
        ("total? count", Pick::Count),
        ("total", Pick::Sum),
        ("product", Pick::Product),
    ];
    let Some(total) = (!is_a_noun && !is_bare_number)
        .then(|| cursor.choose(&totals))
        .flatten()
    else {
        return plain_want(cursor);
    };
    let before = *cursor;
    let of = cursor.attempt(plain_want).unwrap_or_else(|| {
        cursor.eat("all|found");
        Want::of(Pick::All, Wanted::Value)
    });
    let promised = of.promised.filter(|_| before.up_to(*cursor).sees("#"));
    (of.pick == Pick::All).then_some(Want {
        pick: total,
        promised,
        ..of
    })
}

/// Some of the values themselves.
fn plain_want(cursor: &mut Cursor) -> Option<Want> {
    let adjectives = cursor.take(ADJECTIVES)?;
    let least = adjectives.has("least|smaller");
    let greatest = adjectives.has("greatest|larger");
    let before = *cursor;
    let wanted = match cursor.choose(&NOUNS) {
        Some(wanted) => wanted,
        None if cursor
            .0
            .first()
            .is_some_and(|token| token.written.starts_with("числ"))
            && cursor.eat("count") =>
        {
            Wanted::Value
        }
        None => (least || greatest).then_some(Wanted::Value)?,
    };
    let noun = before.up_to(*cursor);
    let wanted = match (wanted, noun.value(LETTER)) {
        (Wanted::Value | Wanted::Heap(_), Some(letter)) => Wanted::Unknown(letter as usize),
        (Wanted::Heap(_), None) => {
            Wanted::Heap(noun.value(ORDINAL).map(|number| number as usize - 1))
        }
        _ => wanted,
    };
    let digits = adjectives
        .0
        .windows(2)
        .find(|pair| pair[1].gloss == "digit")
        .map(|pair| pair[0].value);
    let counts: Vec<_> = adjectives.values(NUMBER).collect();
    let promised = match (&counts[..], digits) {
        ([], _) | ([_], Some(_)) => None,
        (&[count], None) | (&[count, _], Some(_)) if count > 0 => Some(count as usize),
        _ => return None,
    };
    let pick = match (least, greatest) {
        (true, true) => return None,
        (true, false) => Pick::Least(promised.unwrap_or(1)),
        (false, true) => Pick::Greatest(promised.unwrap_or(1)),
        (false, false) => Pick::All,
    };
    let is_single = pick == Pick::All && noun.has("value") && !adjectives.has("all|any");
    let within =
        digits.map(|digits| [10i64.pow(digits as u32 - 1), 10i64.pow(digits as u32) - 1].map(Some));
    let within = within
        .or_else(|| cursor.attempt(filter))
        .unwrap_or_default();
    Some(Want {
        promised: promised.or(is_single.then_some(1)),
        within,
        ..Want::of(pick, wanted)
    })
}

/// «Не превышающих 100», «от 10 до 20».
fn filter(cursor: &mut Cursor) -> Option<[Option<i64>; 2]> {
    let is_next =
        cursor.sees("not? (more|less|larger|smaller) than? # | range? from # | (le|lt|ge|gt) #");
    let size = is_next
        .then(|| size(cursor))?
        .filter(|size| size.subject == Subject::Unsaid && !size.is_either)?;
    let mut within = [None; 2];
    for test in size.tests {
        match test.inclusive() {
            Test::Compare(Relation::AtLeast, least) => within[0] = Some(least),
            Test::Compare(Relation::AtMost, most) => within[1] = Some(most),
            _ => return None,
        }
    }
    Some(within).filter(|_| !cursor.sees("move"))
}

impl Want {
    fn of(pick: Pick, wanted: Wanted) -> Want {
        Want {
            pick,
            wanted,
            promised: None,
            within: [None; 2],
            is_descending: false,
        }
    }
}
