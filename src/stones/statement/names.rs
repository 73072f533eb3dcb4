//! The players' names, in any case.

use super::lexicon::{NAME_ENDINGS, meaning_of};
use super::normalise::is_cyrillic;
use crate::i18n::Text;
use crate::stones::report::EXAM_NAMES;

/// The two names, in the order that the text introduces them.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast(pub [String; 2]);

fn stem(name: &str) -> &str {
    name.strip_suffix(['а', 'я', 'й', 'ь']).unwrap_or(name)
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && word.chars().count() > 1
        && word.chars().all(is_cyrillic)
        && meaning_of(&word.to_lowercase()).is_none()
}

impl Cast {
    /// The first two names that stand with «и» between them; failing that, the exam's own.
    pub fn of(text: &str) -> Cast {
        let words: Vec<_> =
            text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let pair = words
            .windows(3)
            .find(|it| it[1] == "и" && is_name(it[0]) && is_name(it[2]) && stem(it[0]) != stem(it[2]));
        Cast(
            pair.map_or(EXAM_NAMES.map(|name| name.ru().to_owned()), |it| {
                [it[0].to_owned(), it[2].to_owned()]
            }),
        )
    }

    /// Which player a word names.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.0.iter().position(|name| {
            word.strip_prefix(stem(name)).is_some_and(|ending| NAME_ENDINGS.contains(&ending))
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
    }
}
