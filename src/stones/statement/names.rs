//! The players' names, in any case.

use super::lexicon::{FLEETING_VOWELS, NAME_ENDINGS, meaning_of, numeral};
use super::normalise::is_cyrillic;
use crate::i18n::Text;
use crate::stones::report::EXAM_NAMES;

/// The two names, in the order that the text introduces them. A name may be two words.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast(pub [String; 2]);

fn is_form_of(name: &str, word: &str) -> bool {
    let shortened =
        FLEETING_VOWELS.iter().find_map(|(full, short)| Some(name.strip_suffix(full)?.to_owned() + short));
    let stem = name.strip_suffix(['а', 'я', 'й', 'ь']).unwrap_or(name);
    let mut stems = [stem].into_iter().chain(shortened.as_deref());
    stems.any(|stem| word.strip_prefix(stem).is_some_and(|ending| NAME_ENDINGS.contains(&ending)))
}

fn is_name(word: &str) -> bool {
    let lower = word.to_lowercase();
    word.starts_with(char::is_uppercase)
        && word.chars().count() > 1
        && word.chars().all(|c| is_cyrillic(c) || c == '-')
        && meaning_of(&lower).is_none()
        && numeral(&lower).is_none()
}

impl Cast {
    /// The first two names that stand with «и» between them; failing that, the exam's own.
    pub fn of(text: &str) -> Cast {
        let mut phrases = text.split(|c: char| !c.is_alphabetic() && !" \n-".contains(c));
        let cast = phrases.find_map(|phrase| {
            let words: Vec<_> = phrase.split_whitespace().collect();
            (0..words.len()).filter(|&at| words[at] == "и").find_map(|at| {
                let before = words[..at].iter().rev().take(2).take_while(|word| is_name(word)).count();
                let after = words[at + 1..].iter().take(2).take_while(|word| is_name(word)).count();
                let cast = Cast([words[at - before..at].join(" "), words[at + 1..][..after].join(" ")]);
                (before > 0 && after > 0 && cast.words(1).all(|word| cast.find(word) == Some(1)))
                    .then_some(cast)
            })
        });
        cast.unwrap_or_else(|| Cast(EXAM_NAMES.map(|name| name.ru().to_owned())))
    }

    fn words(&self, player: usize) -> impl Iterator<Item = &str> {
        self.0[player].split([' ', '-'])
    }

    /// Which player's name a word is, or is a part of.
    pub fn find(&self, word: &str) -> Option<usize> {
        (0..2).find(|&player| {
            word.starts_with(char::is_uppercase) && self.words(player).any(|name| is_form_of(name, word))
        })
    }

    pub fn name(&self, player: usize) -> Text {
        let known = EXAM_NAMES.into_iter().find(|name| name.ru() == self.0[player]);
        known.unwrap_or_else(|| Text::same(&self.0[player]))
    }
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
}
