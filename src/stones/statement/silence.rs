//! Words that mean nothing in some places, and change a rule in others.
//!
//! «Своим первым ходом» is just «первым ходом», but «в свою кучу» is not «в кучу». Such a word
//! vanishes only in the places listed here. Anywhere else it stays a token, which the grammar must
//! use or refuse.

use super::pattern::Cursor;
use super::tokens::Token;

/// A gloss, the glosses that may stand before it (any, if there are none), and a pattern for what
/// follows.
#[rustfmt::skip]
const IDLE: [(&str, &[&str], &str); 16] = [
    ("own", &[], "(nth|or|#|reply|bad|next|any|possible|only|own)* (move|game|play) | (win \
                  strategy|strategy|answer|win|queue|stock|least|greatest|start|nth)"),
    ("own", &["#", "nth"], "move"),
    ("such", &[], "(such|unknown)? (heap|heaps|count|stone|value|values|letter|position|pair|game|\
                   player|#|least|greatest|possible|win|strategy|conditions|can|task|natural|\
                   whole|found|start|total|answer|become|several|different|not|and|or)"),
    ("such", &["letter", "value", "values", "position", "pair", "heap", "count", "regardless", "find", "when", "if", "can", "become"], ""),
    ("atonce", &["game"], "end"),
    ("atonce", &["add", "take", "increase", "decrease", "#", "stone", "times", "heap", "heaps"], "both|each|all|# (heap|heaps|stone)"),
    ("together", &["add", "take", "increase", "decrease", "stone", "times"], "both|each|all|# (heap|heaps)"),
    ("together", &["heap", "heaps"], ""),
    ("next", &[], "#? (game|task|conditions|rule|position) | # move | possible? move (item|add|\
                   take|increase|decrease|multiply|plus) | item|add|take|increase|decrease"),
    ("next", &["can", "after", "each"], "move"),
    ("first", &["heap", "heaps", "stone"], "become|reach"),
    ("plain", &[], "plain? (game|board|stone|bad)"),
    ("also", &["add", "take", "heap", "or", "and"], "# stone"),
    ("some", &[], "count|natural|whole|start"),
    ("now", &["howmany", "stone"], "heap|other"),
    ("among", &[], "found|all|such|values|least|greatest|letter|find"),
];

pub fn without_idle_words<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut is_after_in = false;
    for (at, token) in tokens.iter().enumerate() {
        let before = kept.last().map_or("", |last| last.gloss);
        // In «повторять свой ход» the word tells whose move is barred.
        let is_telling = token.gloss == "own" && before == "repeat";
        let is_idle = IDLE.iter().any(|&(gloss, befores, after)| {
            gloss == token.gloss
                && (befores.is_empty() || befores.contains(&before))
                && (after.is_empty() || Cursor(&tokens[at + 1..]).sees(after))
        });
        // «Такой ход» points to one move of a list.
        let is_pointing = token.gloss == "such"
            && before != "regardless"
            && Cursor(&tokens[at + 1..]).sees("move");
        // A bracket that opens a sentence and is never closed cannot be a lost sign.
        let is_idle = is_idle || at == 0 && token.gloss == "lost";
        is_after_in |= token.is_after_in;
        if !is_idle || is_telling || is_pointing {
            kept.push(Token {
                is_after_in: std::mem::take(&mut is_after_in),
                ..*token
            });
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::super::tokens::glossed;

    #[test]
    fn a_word_vanishes_only_where_it_is_idle() {
        assert_eq!(
            glossed("своим первым ходом в свою кучу"),
            "nth1 move own heap"
        );
        assert_eq!(
            glossed("игра сразу кончается, он выиграл сразу"),
            "game end won atonce"
        );
        assert_eq!(glossed("такое значение, такой ход"), "value such move");
        assert_eq!(glossed("повторять свой ход"), "repeat own move");
    }
}
