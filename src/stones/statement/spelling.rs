//! What a misspelt word, or several glued together, may stand for.
//!
//! Only a word that the lexicon does not know is ever changed. The grammar then tries each guess,
//! and if two make sense, neither is taken for the right one.

use super::lexicon::{folded, glosses_of, is_known, numeral, sense_of};
use super::names::Cast;
use super::normalise::is_cyrillic;

/// The commonest letters stand first, as they make the likeliest words.
const ALPHABET: &str = "иеоантсрвлкмдпуяыьгзбчйхжшюцщэфъ";
/// A shorter word has too many real neighbours. One that has only lost a letter may be one shorter.
const SHORTEST_MENDED: usize = 5;
const LONGEST_MENDED: usize = 20;
const LONGEST_GLUED: usize = 60;
const SHORTEST_WITH_TWO_ROWS: usize = 12;
/// Prepositions that are prefixes too, so that with a verb they make another word: «до» and
/// «играть».
const PREFIXES: [&str; 11] = [
    "в", "во", "до", "за", "из", "на", "о", "от", "по", "при", "с",
];

/// The likeliest words for an unknown one, with different meanings. A guess may be several words.
pub fn guesses(written: &str, cast: &Cast) -> Vec<String> {
    let word = folded(written);
    let length = word.chars().count();
    if !word.chars().all(is_cyrillic) || length > LONGEST_GLUED {
        return Vec::new();
    }
    let mut guesses = unglued(&word);
    if cast.find(written).is_none() && cast.find(&capitalised(&word)).is_some() {
        guesses.push(capitalised(&word));
    }
    let mut meanings = Vec::new();
    for guess in if length <= LONGEST_MENDED {
        neighbours(&word)
    } else {
        Vec::new()
    } {
        let name = written
            .starts_with(char::is_uppercase)
            .then(|| cast.find(&capitalised(&guess)))
            .flatten();
        if name.is_none() && !is_known(&guess) {
            continue;
        }
        let meaning = (glosses_of(&guess), numeral(&guess), name);
        let is_ours = name.is_some() || meaning.0 != Some("stranger");
        if is_ours && !meanings.contains(&meaning) {
            meanings.push(meaning);
            guesses.push(if name.is_some() {
                capitalised(&guess)
            } else {
                guess
            });
        }
    }
    guesses
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// The words that are one slip away: a letter lost, added, wrong, or swapped with the next.
fn neighbours(word: &str) -> Vec<String> {
    let letters: Vec<_> = word.chars().collect();
    let edited = |at: usize, removed: usize, added: &[char]| {
        letters[..at]
            .iter()
            .chain(added)
            .chain(&letters[at + removed..])
            .collect::<String>()
    };
    let mut neighbours = Vec::new();
    for at in (0..=letters.len()).filter(|_| letters.len() + 1 >= SHORTEST_MENDED) {
        neighbours.extend(ALPHABET.chars().map(|letter| edited(at, 0, &[letter])));
    }
    for at in (0..letters.len()).filter(|_| letters.len() >= SHORTEST_MENDED) {
        let is_doubled = letters.get(at + 1) == Some(&letters[at]);
        neighbours.extend(
            letters
                .get(at + 1)
                .map(|&next| edited(at, 2, &[next, letters[at]])),
        );
        // Another first letter is most often another word: «белых» is no slip for «целых».
        if at > 0 || is_doubled {
            neighbours.push(edited(at, 1, &[]));
        }
        if at > 0 {
            neighbours.extend(ALPHABET.chars().map(|letter| edited(at, 1, &[letter])));
        }
    }
    neighbours
}

/// The shortest rows of known words that spell this one. A long word may have two: «кучу два или
/// три» is also «куч удваили три».
fn unglued(word: &str) -> Vec<String> {
    let cuts: Vec<_> = word
        .char_indices()
        .map(|(at, _)| at)
        .chain([word.len()])
        .collect();
    let kept = if cuts.len() > SHORTEST_WITH_TWO_ROWS {
        2
    } else {
        1
    };
    // The best rows of words for each tail of the word.
    let mut rows: Vec<Vec<Vec<&str>>> = vec![Vec::new(); cuts.len()];
    rows[cuts.len() - 1].push(Vec::new());
    for start in (0..cuts.len() - 1).rev() {
        let mut found = Vec::new();
        for end in (start + 1..cuts.len()).rev() {
            let first = &word[cuts[start]..cuts[end]];
            let rests = rows[end]
                .iter()
                .filter(|rest| may_precede(first, rest.first().copied()));
            found.extend(rests.map(|rest| [&[first], &rest[..]].concat()));
        }
        found.sort_by_key(Vec::len);
        found.dedup_by_key(|row| {
            row.iter()
                .filter_map(|word| meaning_of(word))
                .collect::<Vec<_>>()
        });
        found.truncate(kept);
        rows[start] = found;
    }
    let is_crumbs = |row: &[&str]| row.len() > 2 && row.iter().all(|word| word.chars().count() < 3);
    rows[0]
        .iter()
        .filter(|row| row.len() > 1 && !is_crumbs(row))
        .map(|row| row.join(" "))
        .collect()
}

/// What a word says, unless it is one of pure grammar.
fn meaning_of(word: &str) -> Option<(Option<&'static str>, Option<i64>)> {
    Some((glosses_of(word), numeral(word))).filter(|meaning| meaning.0 != Some(""))
}

fn may_precede(word: &str, next: Option<&str>) -> bool {
    let is_before_a_verb = next.and_then(sense_of).is_some_and(|sense| sense.is_verb);
    let is_prefix = PREFIXES.contains(&word) && is_before_a_verb;
    let is_an_ending = next.is_none() && word.chars().count() == 1 && PREFIXES.contains(&word);
    is_known(word) && glosses_of(word) != Some("stranger") && !is_prefix && !is_an_ending
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guessed(word: &str) -> Vec<String> {
        guesses(word, &Cast::of(""))
    }

    #[test]
    fn slips_and_glue_are_undone() {
        assert_eq!(guessed("камнейвовторойкуче")[0], "камней во второй куче");
        assert!(guessed("кучудваилипять").contains(&"кучу два или пять".to_owned()));
        assert_eq!(guessed("тринацать"), ["тринадцать"]);
        assert_eq!(guesses("юры", &Cast::of("Оля и Юра")), ["Юры"]);
    }

    #[test]
    fn both_of_two_real_words_are_offered() {
        assert_eq!(guessed("удроить"), ["утроить", "удвоить"]);
    }

    #[test]
    fn a_real_word_is_not_taken_apart() {
        assert_eq!(guessed("доиграть"), [""; 0]);
    }
}
