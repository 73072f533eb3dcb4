//! What a text calls its players and its stones, in any case.

use super::lexicon::endings::{FLEETING_VOWELS, NAME_ENDINGS};
use super::lexicon::{folded, glosses_of, is_known};
use super::normalise::is_cyrillic;
use crate::i18n::Text;
use crate::stones::report::EXAM_NAMES;

const HEAP_FORMS: [&str; 6] = ["куча", "кучи", "кучей", "кучами", "кучка", "кучки"];
/// How many letters of a word for things may change with its case: «жетон-ов», «пугов-иц».
const THING_ENDING: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    /// The two names, in the order that the text introduces them. A name may be two words.
    pub names: [String; 2],
    /// The stem of what lies in the heaps, if the lexicon has no such word.
    things: Option<String>,
}

fn is_form_of(name: &str, word: &str) -> bool {
    let (name, word) = (folded(name), folded(word));
    let shortened =
        FLEETING_VOWELS.iter().find_map(|(full, short)| Some(name.strip_suffix(full)?.to_owned() + short));
    let stem = name.strip_suffix(['а', 'я', 'й', 'ь']).unwrap_or(&name);
    let mut stems = [stem].into_iter().chain(shortened.as_deref());
    stems.any(|stem| word.strip_prefix(stem).is_some_and(|ending| NAME_ENDINGS.contains(&ending)))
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
    text.split(|c: char| !c.is_alphabetic() && !" \n-".contains(c)).flat_map(|phrase| {
        let words: Vec<_> = phrase.split_whitespace().collect();
        let mut pairs = Vec::new();
        for at in (0..words.len()).filter(|&at| words[at] == "и") {
            let before = words[..at].iter().rev().take(2).take_while(|word| is_name(word)).count();
            let after = words[at + 1..].iter().take(2).take_while(|word| is_name(word)).count();
            if before > 0 && after > 0 {
                pairs.push([words[at - before..at].join(" "), words[at + 1..][..after].join(" ")]);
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
        let capitalised: Vec<_> =
            text.split(|c: char| !c.is_alphabetic()).filter(|word| is_name(word)).collect();
        let uses = |name: &str| capitalised.iter().filter(|word| is_form_of(name, word)).count();
        // A word of a title may stand before the first name, and then is never used again.
        let trimmed = |name: String| match name.split_once(' ') {
            Some((first, last)) if uses(first) == 1 && uses(last) > 1 => last.to_owned(),
            _ => name,
        };
        let exam_names = EXAM_NAMES.map(|name| name.ru().to_owned());
        let candidates = pairs(text).take(MAX_PAIRS).map(|names| names.map(trimmed)).chain([exam_names]);
        let casts = candidates.map(|names| Cast { names, things: None }).filter(Cast::has_distinct_names);
        let mentions = |cast: &Cast| capitalised.iter().filter(|word| cast.find(word).is_some()).count();
        let cast = casts
            .min_by_key(|cast| std::cmp::Reverse(mentions(cast)))
            .expect("the exam's names are distinct");
        Cast { things: things(text), ..cast }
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
        (0..2).find(|&player| is_capitalised && self.words(player).any(|name| is_form_of(name, word)))
    }

    pub fn is_nominative(&self, word: &str) -> bool {
        (0..2).any(|player| self.words(player).any(|name| folded(name) == folded(word)))
    }

    pub fn is_thing(&self, folded_word: &str) -> bool {
        let ending = self.things.as_ref().and_then(|stem| folded_word.strip_prefix(stem.as_str()));
        ending.is_some_and(|ending| ending.chars().count() <= THING_ENDING + 2)
    }

    pub fn name(&self, player: usize) -> Text {
        let known = EXAM_NAMES.into_iter().find(|name| name.ru() == self.names[player]);
        known.unwrap_or_else(|| Text::same(&self.names[player]))
    }
}

/// The stem of an unknown word that follows «куча», in a text that has no stones and counts such things.
fn things(text: &str) -> Option<String> {
    let text = folded(text);
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let thing = words.windows(2).find(|pair| HEAP_FORMS.contains(&pair[0]))?[1];
    let length = thing.chars().count().checked_sub(THING_ENDING).filter(|&length| length >= 3)?;
    let stem: String = thing.chars().take(length).collect();
    let is_counted =
        words.windows(2).any(|pair| pair[0].parse::<u64>().is_ok() && pair[1].starts_with(&stem));
    (is_counted && !is_known(thing) && !text.contains("камн")).then_some(stem)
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
        assert_eq!(["Колобка", "Серого", "Волка"].map(|word| cast.find(word)), [Some(0), Some(1), Some(1)]);
    }

    #[test]
    fn the_players_are_not_the_authors() {
        let cast =
            Cast::of("(Иванов и Петров)\nЗачёт\nЛёва и Оля играют. Начинает Лева, а у Оли есть стратегия.");
        assert_eq!(cast.names, ["Лёва", "Оля"]);
    }

    #[test]
    fn things_are_named_by_their_heap() {
        let cast = Cast::of("Лежит куча жетонов. Можно взять 2 жетона.");
        assert!(cast.is_thing("жетон") && cast.is_thing("жетонами") && !cast.is_thing("жертва"));
    }
}
