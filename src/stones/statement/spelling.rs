//! What a misspelt word, or several glued together, may stand for.
//!
//! Only a word that the lexicon does not know is ever changed. The grammar then tries each guess, and if two
//! make sense, neither is taken for the right one.

use super::lexicon::{folded, glosses_of, is_known, numeral, sense_of};
use super::names::Cast;
use super::normalise::is_cyrillic;

/// The commonest letters stand first, as they make the likeliest words.
const ALPHABET: &str = "иеоантсрвлкмдпуяыьгзбчйхжшюцщэфъ";
/// A shorter word has too many real neighbours. One that has only lost a letter may be one shorter.
const SHORTEST_MENDED: usize = 5;
const LONGEST_MENDED: usize = 20;
const LONGEST_GLUED: usize = 60;
/// Prepositions that are prefixes too, so that with a verb they make another word: «до» and «играть».
const PREFIXES: [&str; 11] = ["в", "во", "до", "за", "из", "на", "о", "от", "по", "при", "с"];

/// The likeliest words for an unknown one, with different meanings. A guess may be several words.
pub fn guesses(written: &str, cast: &Cast) -> Vec<String> {
    let word = folded(written);
    let length = word.chars().count();
    if !word.chars().all(is_cyrillic) || length > LONGEST_GLUED {
        return Vec::new();
    }
    let mut guesses = Vec::from_iter(unglued(&word));
    if cast.find(written).is_none() && cast.find(&capitalised(&word)).is_some() {
        guesses.push(capitalised(&word));
    }
    let mut meanings = Vec::new();
    for guess in if length <= LONGEST_MENDED { neighbours(&word) } else { Vec::new() } {
        let name = written.starts_with(char::is_uppercase).then(|| cast.find(&capitalised(&guess))).flatten();
        let meaning = (glosses_of(&guess), numeral(&guess), name);
        let is_ours = name.is_some() || is_known(&guess) && meaning.0 != Some("stranger");
        if is_ours && !meanings.contains(&meaning) {
            meanings.push(meaning);
            guesses.push(if name.is_some() { capitalised(&guess) } else { guess });
        }
    }
    guesses
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The words that are one slip away: a letter lost, added, wrong, or swapped with the next.
fn neighbours(word: &str) -> Vec<String> {
    let letters: Vec<_> = word.chars().collect();
    let edited = |at: usize, removed: usize, added: &[char]| {
        letters[..at].iter().chain(added).chain(&letters[at + removed..]).collect::<String>()
    };
    let mut neighbours = Vec::new();
    for at in (0..=letters.len()).filter(|_| letters.len() + 1 >= SHORTEST_MENDED) {
        neighbours.extend(ALPHABET.chars().map(|letter| edited(at, 0, &[letter])));
    }
    for at in (0..letters.len()).filter(|_| letters.len() >= SHORTEST_MENDED) {
        let is_doubled = letters.get(at + 1) == Some(&letters[at]);
        neighbours.extend(letters.get(at + 1).map(|&next| edited(at, 2, &[next, letters[at]])));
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

/// The fewest known words that spell this one. Of two such rows, the one whose first words are longer.
fn unglued(word: &str) -> Option<String> {
    let cuts: Vec<_> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
    // The best row of words for each tail of the word.
    let mut rows: Vec<Option<Vec<&str>>> = vec![None; cuts.len()];
    rows[cuts.len() - 1] = Some(Vec::new());
    for start in (0..cuts.len() - 1).rev() {
        for end in (start + 1..cuts.len()).rev() {
            let first = &word[cuts[start]..cuts[end]];
            let Some(rest) = rows[end].as_ref().filter(|rest| may_precede(first, rest.first().copied()))
            else {
                continue;
            };
            if rows[start].as_ref().is_none_or(|best| rest.len() + 1 < best.len()) {
                rows[start] = Some([&[first], &rest[..]].concat());
            }
        }
    }
    let row = rows.swap_remove(0)?;
    let is_crumbs = row.iter().all(|word| word.chars().count() < 3) && row.len() > 2;
    (row.len() > 1 && !is_crumbs).then(|| row.join(" "))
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
        assert_eq!(guessed("камнейвовторойкуче"), ["камней во второй куче"]);
        assert_eq!(guessed("тринацать"), ["тринадцать"]);
        assert_eq!(guesses("оли", &Cast::of("Оля и Юра")), ["Оли"]);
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
