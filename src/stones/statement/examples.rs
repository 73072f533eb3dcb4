//! The worked examples («Например, …»), which carry numbers that are no rules, and check the moves.

use std::collections::BTreeSet;

use super::pattern::Cursor;
use super::tokens::{NUMBER, TUPLE, Token, UNKNOWN};
use crate::i18n::{Text, listed};
use crate::stones::parse;
use crate::stones::rules::{Fuel, Position, Rules};

/// An example with more moves than this is not checked.
const MAX_MOVES: u64 = 10_000;
const MAX_UNKNOWN_WORDS: usize = 1;

/// Whether a sentence begins an example or, right after one, goes on with it; and hides no rule.
pub fn is_example(sentence: Cursor, follows_one: bool) -> bool {
    let is_notation = sentence.has("call") && sentence.has("tuple");
    let tells_a_story =
        sentence.has("get|become") && sentence.has("#|tuple") && sentence.has("@|then|tuple|1 move can");
    (sentence.sees("so? example") || follows_one && (is_notation || tells_a_story))
        && !may_hide_a_rule(sentence)
}

/// An example tells of moves and what they give. It may say what cannot be done only with the reason.
fn may_hide_a_rule(example: Cursor) -> bool {
    let after_last_result =
        example.0.rsplit(|token| ["get", "become", "end", "because"].contains(&token.gloss)).next();
    let has_a_bare_move = after_last_result
        .is_some_and(|tail| Cursor(tail).has("add|take|increase|decrease|multiply|divide|skip"));
    let has_a_ban = example.has("not|forbidden|only|must|repeat|row|more|less|even|odd|multiple|lose");
    example.has("find|howmany|what|known|letter|each|task")
        || example.values(UNKNOWN).count() > MAX_UNKNOWN_WORDS
        || (has_a_bare_move || has_a_ban) && !example.has("because")
}

fn numbers(tokens: &[Token]) -> Vec<i64> {
    let of = |token: &Token| match token.gloss {
        NUMBER => vec![token.value],
        TUPLE => token
            .written
            .trim_matches(['(', ')'])
            .split([',', ';'])
            .filter_map(|it| parse::constant(it).ok())
            .collect(),
        _ => Vec::new(),
    };
    tokens.iter().flat_map(of).collect()
}

/// Each "from here one can get these" in an example: the start, and the positions one after another.
fn promises(example: &[Token], heaps: usize) -> Vec<(Vec<i64>, Vec<i64>)> {
    let (mut promises, mut before, mut rest) = (Vec::new(), Vec::new(), Cursor(example));
    while let Some(&token) = rest.0.first() {
        if rest.eat("(1 move)? (@|player)? can (1 move|1st move)? get (any|1)? (# (position|heap))? | after move become position") {
            let results = rest.take("(heap|position|or|and|stone|item|#|tuple)*").map_or(Vec::new(), |it| numbers(it.0));
            let start = numbers(&std::mem::take(&mut before));
            // With more numbers before it, the example has made moves already.
            if (start.len() == heaps || start.len() > heaps && heaps > 1) && !results.is_empty() && results.len() % heaps == 0 {
                promises.push((start[start.len() - heaps..].to_vec(), results));
            }
        } else if !rest.eat("1 heap | 1 move") {
            before.push(token);
            rest.0 = &rest.0[1..];
        }
    }
    promises
}

/// A warning for each example that the rules, as they were read, do not bear out.
pub fn mismatches(example: &[Token], rules: &Rules) -> Vec<Text> {
    let shown = |positions: &BTreeSet<Vec<i64>>| {
        listed(positions.iter().map(|sizes| format!("({})", listed(sizes, ", ", 4))), " ", 12)
    };
    let check = |(start, results): (Vec<i64>, Vec<i64>)| {
        let steps = rules.moves(&Position::start(&start), &Fuel::new(MAX_MOVES)).ok()?;
        let moves = steps.iter().filter(|step| step.entry.is_some());
        let ours: BTreeSet<_> = moves.map(|step| rules.sizes(&step.to).to_vec()).collect();
        let theirs: BTreeSet<_> = results.chunks(rules.heaps).map(<[i64]>::to_vec).collect();
        let (start, given, found) = (shown(&[start].into()), shown(&theirs), shown(&ours));
        (ours != theirs).then(|| {
            text!(
                "the text's example goes from {start} to {given}, but the moves as read give {found}; check the rules",
                "в примере из {start} получается {given}, а по прочитанным правилам — {found}; проверьте правила"
            )
        })
    };
    promises(example, rules.heaps).into_iter().filter_map(check).collect()
}
