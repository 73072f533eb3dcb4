//! The worked examples («Например, …»), which carry numbers that are no rules, and check the moves.

use std::collections::BTreeSet;

use super::grammar::amounts::ANY_VERB;
use super::pattern::Cursor;
use super::tokens::{NUMBER, TUPLE, Token, UNKNOWN};
use crate::ground::{Text, listed};
use crate::stones::parse;
use crate::stones::rules::{Fuel, Position, Rules};

/// An example with more moves than this is not checked.
const MAX_MOVES: u64 = 10_000;
const MAX_UNKNOWN_WORDS: usize = 2;
pub const OPENING: &str = "so? example | so (if|heap|position|#)";

/// «Из этой позиции можно получить такие».
#[derive(Clone, Debug, PartialEq)]
pub struct Promise {
    /// The numbers before it, the last of which are the start.
    before: Vec<i64>,
    /// The positions, one after another.
    results: Vec<i64>,
}

/// Whether a sentence begins an example or, right after one, goes on with it; and hides no rule.
pub fn is_example(sentence: Cursor, follows_one: bool) -> bool {
    let is_notation = sentence.has("call") && sentence.has("tuple");
    let tells_a_story = sentence.has("get|become")
        && sentence.has("#|tuple")
        && sentence.has("@|then|tuple|1 move can");
    let goes_on = follows_one && (tells_a_story || sentence.sees("win enough | let"));
    (sentence.sees(OPENING) || is_notation || goes_on) && !may_hide_a_rule(sentence)
}

/// An example tells of moves and what they give. It may say what cannot be done only with the
/// reason.
fn may_hide_a_rule(example: Cursor) -> bool {
    let mut stretches = example
        .0
        .rsplit(|token| ["get", "become", "end", "because"].contains(&token.gloss));
    let tail = Cursor(stretches.next().unwrap_or_default());
    let is_about_one_position = stretches.next().is_none()
        && example.has("if (heap|stone|table)* # | enough")
        && !example.has("also");
    let has_a_bare_move = (tail.has(ANY_VERB) || tail.has("skip")) && !is_about_one_position;
    // «Сумма которых больше 29» ends the story of a win.
    let has_a_comparison = example.has("more|less") && !example.has("enough");
    let has_a_ban = has_a_comparison
        || example
            .has("not (can|must|become|get)|forbidden|only|must|repeat|row|even|odd|multiple");
    let has_a_loser = example.has("lose") && !example.has("@");
    example.has("find|howmany|what|known|each|task|alarm|misere|blot|now|except")
        || example.has("letter") && !example.has("call|tuple|values")
        || example.values(UNKNOWN).count() > MAX_UNKNOWN_WORDS
        || (has_a_bare_move || has_a_ban || has_a_loser) && !example.has("because")
        || example.has("not") && !example.has("because|enough")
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

/// Each "from here one can get these" in an example.
pub fn promises(example: &[Token]) -> Vec<Promise> {
    let mut promises = Vec::new();
    let mut before = Vec::new();
    let mut rest = Cursor(example);
    while let Some(&token) = rest.0.first() {
        if rest.eat(
            "(1 move)? (@|player)? can (1 move|1st move)? get (any|1)? (# (position|heap))? | \
             after move become position",
        ) {
            let results = rest
                .take("(heap|position|or|and|stone|item|#|tuple)*")
                .map_or(Vec::new(), |it| numbers(it.0));
            promises.push(Promise {
                before: numbers(&std::mem::take(&mut before)),
                results,
            });
        } else if !rest.eat("1 heap | 1 move") {
            before.push(token);
            rest.0 = &rest.0[1..];
        }
    }
    promises
}

impl Promise {
    /// A warning, if the rules as they were read do not bear it out.
    pub fn mismatch(&self, rules: &Rules) -> Option<Text> {
        let heaps = rules.heaps;
        // With more numbers before it, an example with one heap has made moves already.
        let has_a_start = self.before.len() == heaps || self.before.len() > heaps && heaps > 1;
        if !has_a_start || self.results.is_empty() || !self.results.len().is_multiple_of(heaps) {
            return None;
        }
        let start = self.before[self.before.len() - heaps..].to_vec();
        let steps = rules
            .moves(&Position::start(&start), &Fuel::new(MAX_MOVES))
            .ok()?;
        let moves = steps.iter().filter(|step| step.entry.is_some());
        let ours: BTreeSet<_> = moves.map(|step| rules.sizes(&step.to).to_vec()).collect();
        let theirs: BTreeSet<_> = self.results.chunks(heaps).map(<[i64]>::to_vec).collect();
        let shown = |positions: &BTreeSet<Vec<i64>>| {
            listed(
                positions
                    .iter()
                    .map(|sizes| format!("({})", listed(sizes, ", ", 4))),
                " ",
                12,
            )
        };
        let start = shown(&[start].into());
        let given = shown(&theirs);
        let found = shown(&ours);
        (ours != theirs).then(|| {
            text!(
                "the text's example goes from {start} to {given}, but the moves as read give \
                 {found}; check the rules",
                "в примере из {start} получается {given}, а по прочитанным правилам — {found}; \
                 проверьте правила"
            )
        })
    }
}
