//! Tells a page's furniture from the task: by its shape, and by whether it could carry a rule.
//!
//! Text could carry a rule if it has a word of the game, even a misspelt one, a word that denies,
//! limits or corrects, or a predicate. So «Вариант 7» is furniture, and «Вариант 7, без повторов»
//! is not.

use super::lexicon::endings::looks_like_a_predicate;
use super::lexicon::folded;
use super::names::Cast;
use super::normalise::is_cyrillic;
use super::pattern::Cursor;
use super::spelling;
use super::tokens::{Token, UNKNOWN, tokens};

/// A longer stretch is prose, and no title.
const MAX_TOKENS: usize = 40;
/// Among the rules, only this many unknown words in a row pass for furniture without a word of the
/// page.
const MAX_STRAY_WORDS: usize = 3;

/// What a title or a running head may be made of: words of the page, and the names of the topic.
const HARMLESS: &str = "(unknown|stranger|page|variant|task|numero|#|nth|decimal|answer|solution|\
                        and|or|all|by|from|apiece|item|minus|slash|sub|lost|such|next|to #|find \
                        (page|answer)|game|win strategy|strategy|(1|2|3) (heap|heaps) stone?|game \
                        stone|heap stone|letter|right? decide #|last task|goal unknown|end page|\
                        move # #|answer task (count|or|unknown)+|tree|conditions|result|different|\
                        position|describe|described|justify|legal|depict|separator)+";
const OF_THE_PAGE: &str = "page|variant|answer|numero|task";
const OF_THE_GAME: &str = "stone|heap|heaps|move|player|opponent|@|owner|win|won|lose|misere|repeat|add|take|increase|\
     decrease|letter (le|lt|ge|gt|eq)";
const OF_A_RULE: &str = "move|@|owner|win|won|lose|misere|repeat|add|take|increase|decrease|\
                         forbidden|alarm|only|even|odd";

/// Whether a whole line is a copyright notice, or the rest of the one above. A notice forbids
/// things, but says nothing of a game.
pub fn is_notice(line: &str, is_after_one: bool, cast: &Cast) -> bool {
    let goes_on = is_after_one && line.starts_with(char::is_lowercase);
    let lower = line.to_lowercase();
    if !goes_on
        && ![
            "©",
            "копирован",
            "публикаци",
            "распространен",
            "защищены",
            "правообладател",
            "без письменного",
        ]
        .iter()
        .any(|it| lower.contains(it))
    {
        return false;
    }
    let tokens = tokens(line, cast);
    let line = Cursor(&tokens);
    // The line below a notice may as well be the rest of a sentence of the task.
    let is_plain = !goes_on
        || tokens
            .iter()
            .all(|token| [UNKNOWN, "page", "legal", "forbidden"].contains(&token.gloss));
    tokens.len() <= MAX_TOKENS
        && !line.has(OF_THE_GAME)
        && !line.has("alarm")
        && is_plain
        && line.has("legal|unknown")
}

/// Whether a whole line is furniture even in the middle of a sentence.
pub fn is_running_head(line: &str, cast: &Cast) -> bool {
    if line.chars().count() > 10 * MAX_TOKENS
        || line.starts_with(char::is_lowercase) && !line.starts_with("стр")
    {
        return false;
    }
    let tokens = tokens(line, cast);
    let words = Cursor(&tokens);
    words.has("page|variant #|variant numero")
        && !words.has("task|answer|solution")
        && is_harmless(&tokens, cast)
}

/// Whether a sentence that the grammar cannot read is furniture. Above the task, any harmless title
/// is.
pub fn is_furniture(sentence: &[Token], is_above_the_task: bool, cast: &Cast) -> bool {
    let words = Cursor(sentence);
    let russian = sentence
        .iter()
        .filter(|token| token.written.contains(is_cyrillic))
        .count();
    let is_stray = russian == 0 || russian <= MAX_STRAY_WORDS && !words.has("#|nth");
    is_harmless(sentence, cast) && (is_above_the_task || is_stray || words.has(OF_THE_PAGE))
}

fn is_harmless(tokens: &[Token], cast: &Cast) -> bool {
    let mut rest = Cursor(tokens);
    let is_suspect = |token: &Token| match token.gloss {
        UNKNOWN => could_be_a_rule(token.written, cast),
        // An initial is harmless, and an unknown is not.
        "letter" => token.written.is_ascii(),
        _ => false,
    };
    let english = tokens.iter().filter(|token| {
        token.gloss == UNKNOWN && token.written.chars().all(|c| c.is_ascii_alphabetic())
    });
    let is_an_address = tokens.iter().any(|token| token.gloss == "slash");
    // «19–21» is a range of tasks, and «до 50» may be a goal.
    let has_a_goal = rest.has("to #") && !rest.has("# to #");
    tokens.len() <= MAX_TOKENS
        && rest
            .take(HARMLESS)
            .map_or(tokens.is_empty(), |_| rest.is_empty())
        && !has_a_goal
        && (is_an_address || english.count() <= MAX_STRAY_WORDS)
        && !tokens.iter().any(is_suspect)
}

pub fn could_be_a_rule(unknown_word: &str, cast: &Cast) -> bool {
    let is_of_a_rule = |guess: &String| {
        let tokens = tokens(guess, cast);
        Cursor(&tokens).has(OF_A_RULE)
    };
    looks_like_a_predicate(&folded(unknown_word))
        || spelling::guesses(unknown_word, cast)
            .iter()
            .any(is_of_a_rule)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(text: &str, is_above_the_task: bool) -> bool {
        let cast = Cast::of("");
        is_furniture(&tokens(text, &cast), is_above_the_task, &cast)
    }

    #[test]
    fn titles_and_credits_are_furniture() {
        for title in [
            "Сборник задач, вариант 16",
            "(К. Иванов)",
            "Теория игр: выигрышная стратегия",
            "Зачёт 3, лицей 1580",
        ] {
            assert!(passes(title, true), "{title}");
        }
    }

    #[test]
    fn what_could_carry_a_rule_is_not() {
        for title in [
            "Вариант 2, без повторов",
            "Игра до 50",
            "Читать 66",
            "Всё наоборот",
            "Зеркалить воспрещается",
            "Удвоенее отключено",
        ] {
            assert!(!passes(title, true), "{title}");
        }
    }

    #[test]
    fn among_the_rules_a_number_needs_a_word_of_the_page() {
        assert!(passes("Вариант 27", false));
        assert!(!passes("Порог 66", false));
    }
}
