//! What a text calls its players and its stones, in any case.

use super::lexicon::endings::{FLEETING_VOWELS, NAME_ENDINGS};
use super::lexicon::{folded, glosses_of, is_known, numeral};
use super::normalise::is_cyrillic;
use crate::ground::Text;
use crate::stones::report::EXAM_NAMES;

/// How many letters of a noun may change with its case: «жетон-ов», «лист-ьев», «жетон-ами».
const NOUN_ENDING: usize = 3;
const SHORTEST_STEM: usize = 4;
/// A word that a text uses less often is not the one for what lies in its heaps.
const USES_OF_A_THING: usize = 3;

/// The players and the things that a text names in its own way.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    /// The two names, in the order that the text introduces them. A name may be two words.
    pub names: [String; 2],
    /// The stem of what lies in the heaps, if the lexicon has no such word.
    things: Option<String>,
    /// The stem of what the players are, if the lexicon has no such word: «два пирата».
    people: Option<String>,
    /// Whether the text speaks of heaps, so that «фишка» is one of their stones and no piece on a
    /// plane.
    pub has_heaps: bool,
}

/// The first letter, as the lexicon writes it.
fn initial(word: &str) -> Option<char> {
    let letter = word.chars().next()?.to_lowercase().next()?;
    Some(if letter == 'ё' { 'е' } else { letter })
}

fn is_form_of(name: &str, word: &str) -> bool {
    // Most words are told from a name by their first letter, with nothing allocated.
    if initial(name) != initial(word) {
        return false;
    }
    let name = folded(name);
    let word = folded(word);
    let shortened = FLEETING_VOWELS
        .iter()
        .find_map(|(full, short)| Some(name.strip_suffix(full)?.to_owned() + short));
    let stem = name.strip_suffix(['а', 'я', 'й', 'ь']).unwrap_or(&name);
    let mut stems = [stem].into_iter().chain(shortened.as_deref());
    stems.any(|stem| {
        word.strip_prefix(stem)
            .is_some_and(|ending| NAME_ENDINGS.contains(&ending))
    })
}

fn is_name(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase)
        && word.chars().all(|c| is_cyrillic(c) || c == '-')
        && (!is_known(&folded(word)) || glosses_of(&folded(word)) == Some("stranger"))
}

/// Each two names that stand with «и» between them. Both have one word, or both may have two.
fn pairs(text: &str) -> impl Iterator<Item = [String; 2]> {
    text.split(|c: char| !c.is_alphabetic() && !" \n-".contains(c))
        .flat_map(|phrase| {
            let words: Vec<_> = phrase.split_whitespace().collect();
            let mut pairs = Vec::new();
            for at in (0..words.len()).filter(|&at| words[at] == "и") {
                let before = words[..at]
                    .iter()
                    .rev()
                    .take(2)
                    .take_while(|word| is_name(word))
                    .count();
                let after = words[at + 1..]
                    .iter()
                    .take(2)
                    .take_while(|word| is_name(word))
                    .count();
                if before > 0 && after > 0 {
                    pairs.push([
                        words[at - before..at].join(" "),
                        words[at + 1..][..after].join(" "),
                    ]);
                }
            }
            pairs
        })
}

impl Cast {
    /// The pair of names that the text uses most; failing that, the exam's own.
    pub fn of(text: &str) -> Cast {
        /// Keeps the time linear in a text that is full of names.
        const MAX_PAIRS: usize = 8;
        let capitalised: Vec<_> = text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| is_name(word))
            .collect();
        let uses = |name: &str| {
            capitalised
                .iter()
                .filter(|word| is_form_of(name, word))
                .count()
        };
        // A word of a title may stand before the first name, and then is never used again.
        let trimmed = |name: String| match name.split_once(' ') {
            Some((first, last)) if uses(first) == 1 && uses(last) > 1 => last.to_owned(),
            _ => name,
        };
        let exam_names = EXAM_NAMES.map(|name| name.ru().to_owned());
        let candidates = pairs(text)
            .take(MAX_PAIRS)
            .map(|names| names.map(trimmed))
            .chain([exam_names]);
        let casts = candidates
            .map(|names| Cast {
                names,
                things: None,
                people: None,
                has_heaps: false,
            })
            .filter(Cast::has_distinct_names);
        let mentions = |cast: &Cast| {
            capitalised
                .iter()
                .filter(|word| cast.find(word).is_some())
                .count()
        };
        let cast = casts
            .min_by_key(|cast| std::cmp::Reverse(mentions(cast)))
            .expect("the exam's names are distinct");
        let text = folded(text);
        let words: Vec<_> = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let has_heaps = words.iter().any(|word| is_a_heap(word));
        Cast {
            has_heaps,
            things: things(&words),
            people: people(&words, &cast.names[0]),
            ..cast
        }
    }

    fn has_distinct_names(&self) -> bool {
        self.words(1).all(|word| self.find(word) == Some(1))
    }

    fn words(&self, player: usize) -> impl Iterator<Item = &str> {
        self.names[player].split([' ', '-'])
    }

    /// Which player's name a word is, or is a part of.
    pub fn find(&self, word: &str) -> Option<usize> {
        let is_capitalised = word.starts_with(char::is_uppercase);
        // The exam's own names are known even without a capital.
        let may_be =
            |name: &str| is_capitalised || EXAM_NAMES.iter().any(|known| known.ru() == name);
        (0..2).find(|&player| {
            self.words(player)
                .any(|name| may_be(name) && is_form_of(name, word))
        })
    }

    pub fn is_nominative(&self, word: &str) -> bool {
        (0..2).any(|player| self.words(player).any(|name| folded(name) == folded(word)))
    }

    /// The gloss of a word that this text has for its stones or its players.
    pub fn gloss_of(&self, folded_word: &str) -> Option<&'static str> {
        let is_of = |stem: &Option<String>| {
            stem.as_ref()
                .is_some_and(|stem| has_stem(folded_word, stem))
        };
        is_of(&self.things)
            .then_some("stone")
            .or(is_of(&self.people).then_some("player"))
    }

    pub fn name(&self, player: usize) -> Text {
        let known = EXAM_NAMES
            .into_iter()
            .find(|name| name.ru() == self.names[player]);
        known.unwrap_or_else(|| Text::same(&self.names[player]))
    }
}

fn is_a_heap(word: &str) -> bool {
    matches!(glosses_of(word), Some("heap" | "heaps"))
}

fn stem_of(noun: &str) -> Option<String> {
    let length = noun.chars().count();
    let stem = noun
        .chars()
        .take(length.saturating_sub(NOUN_ENDING).max(SHORTEST_STEM));
    (length >= SHORTEST_STEM && !is_known(noun)).then(|| stem.collect())
}

fn has_stem(word: &str, stem: &str) -> bool {
    word.strip_prefix(stem)
        .is_some_and(|ending| ending.chars().count() <= NOUN_ENDING + 2)
}

/// The stem of an unknown word that follows «куча», in a text that has no stones and speaks of it
/// often.
fn things(words: &[&str]) -> Option<String> {
    let heap = words.iter().position(|word| is_a_heap(word))?;
    let stem = stem_of(
        words[heap + 1..]
            .iter()
            .find(|word| !matches!(**word, "с" | "из" | "s"))?,
    )?;
    let uses = words.iter().filter(|word| has_stem(word, &stem)).count();
    (uses >= USES_OF_A_THING && !words.iter().any(|word| word.starts_with("камн"))).then_some(stem)
}

/// The stem of an unknown word that stands between «два» and the first name.
fn people(words: &[&str], name: &str) -> Option<String> {
    let name = folded(name);
    stem_of(
        words
            .windows(3)
            .find(|row| numeral(row[0]) == Some(2) && row[2] == name)?[1],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_known_in_every_case() {
        let cast = Cast::of("Два игрока, Полина и Андрей, играют");
        let found = ["Полины", "Полиной", "Андрея", "Андреем", "Поля"].map(|word| cast.find(word));
        assert_eq!(found, [Some(0), Some(0), Some(1), Some(1), None]);
        let cast = Cast::of("(Автор Такой) Колобок и Серый Волк играют");
        assert_eq!(
            ["Колобка", "Серого", "Волка"].map(|word| cast.find(word)),
            [Some(0), Some(1), Some(1)]
        );
    }

    #[test]
    fn the_players_are_not_the_authors() {
        let cast = Cast::of(
            "(Иванов и Петров)\nЗачёт\nЛёва и Оля играют. Начинает Лева, а у Оли есть стратегия.",
        );
        assert_eq!(cast.names, ["Лёва", "Оля"]);
    }

    #[test]
    fn a_text_may_have_its_own_words_for_stones_and_players() {
        let cast = Cast::of("Два гнома, Бим и Бом, нашли кучу жетонов. Берут жетон или 2 жетона.");
        let glosses = ["жетон", "жетонами", "жертва", "гном"].map(|word| cast.gloss_of(word));
        assert_eq!(
            glosses,
            [Some("stone"), Some("stone"), None, Some("player")]
        );
    }
}
