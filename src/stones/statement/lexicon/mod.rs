//! The Russian words that the reader knows, each with an English gloss. The grammar sees glosses
//! only.

pub mod endings;
mod words;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use endings::Inflection;
use words::{IDIOMS, NUMERALS, WORDS};

/// What a word is known as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sense {
    pub glosses: &'static str,
    pub is_verb: bool,
}

/// The glosses of each stem, with the endings that it takes for each.
static STEMS: LazyLock<FxHashMap<&str, Vec<(Inflection, &str)>>> = LazyLock::new(|| {
    let mut stems = FxHashMap::<_, Vec<_>>::default();
    for (glosses, forms) in WORDS {
        for (stem, inflection) in forms.split(' ').map(Inflection::of) {
            let senses = stems.entry(stem).or_default();
            senses.insert(
                if inflection == Inflection::None {
                    0
                } else {
                    senses.len()
                },
                (inflection, *glosses),
            );
        }
    }
    stems
});

static NUMBERS: LazyLock<FxHashMap<String, i64>> = LazyLock::new(|| {
    let mut numbers = FxHashMap::default();
    for &(value, forms) in NUMERALS {
        for form in forms.split(' ') {
            numbers.insert(form.to_owned(), value);
            if let Some(stem) = form.strip_suffix('ь') {
                numbers.extend([(format!("{stem}и"), value), (format!("{stem}ью"), value)]);
            }
        }
    }
    numbers
});

/// A word as the lexicon writes it: in lower case, and with `е` for `ё`.
pub fn folded(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

/// Every way to cut a word into a stem and an ending, the longest stem first.
fn stems_and_endings(word: &str) -> impl Iterator<Item = (&str, &str)> {
    let cuts = word
        .char_indices()
        .rev()
        .take(endings::LONGEST)
        .map(|(at, _)| at);
    [word.len()]
        .into_iter()
        .chain(cuts)
        .map(|cut| word.split_at(cut))
}

pub fn sense_of(word: &str) -> Option<Sense> {
    stems_and_endings(word).find_map(|(stem, ending)| {
        let &(inflection, glosses) = STEMS
            .get(stem)?
            .iter()
            .find(|(inflection, _)| inflection.joins(stem, ending))?;
        Some(Sense {
            glosses,
            is_verb: inflection == Inflection::Verb,
        })
    })
}

pub fn glosses_of(word: &str) -> Option<&'static str> {
    sense_of(word).map(|sense| sense.glosses)
}

pub fn numeral(word: &str) -> Option<i64> {
    NUMBERS.get(word).copied()
}

pub fn is_known(word: &str) -> bool {
    sense_of(word).is_some() || numeral(word).is_some() || is_in_an_idiom(word)
}

/// The stems that mean something only in an idiom, with the endings that they take.
static IDIOM_STEMS: LazyLock<FxHashMap<&str, Vec<Inflection>>> = LazyLock::new(|| {
    let mut stems = FxHashMap::<_, Vec<_>>::default();
    for form in IDIOMS.iter().flat_map(|(_, idiom)| idiom.split(' ')) {
        let (stem, inflection) = Inflection::of(form);
        if form.chars().count() > 2 && sense_of(stem).is_none() {
            stems.entry(stem).or_default().push(inflection);
        }
    }
    stems
});

fn is_in_an_idiom(word: &str) -> bool {
    stems_and_endings(word).any(|(stem, ending)| {
        IDIOM_STEMS
            .get(stem)
            .into_iter()
            .flatten()
            .any(|inflection| inflection.joins(stem, ending))
    })
}

fn is_form(form: &str, word: &str) -> bool {
    let (stem, inflection) = Inflection::of(form);
    word.strip_prefix(stem)
        .is_some_and(|ending| inflection.joins(stem, ending))
}

/// The glosses of the longest idiom that the words begin with, and how many words it takes.
pub fn idiom(words: &[String]) -> Option<(&'static str, usize)> {
    let first = words.first()?;
    let length_of = |idiom: &str| {
        let matches = |length: usize, form| is_form(form, words.get(length)?).then_some(length + 1);
        idiom.split(' ').try_fold(0, matches)
    };
    let candidates = IDIOMS
        .iter()
        .filter(|(_, idiom)| idiom.get(..2) == first.get(..2));
    candidates
        .filter_map(|&(glosses, idiom)| Some((glosses, length_of(idiom)?)))
        .max_by_key(|&(_, length)| length)
}

#[cfg(test)]
pub fn is_gloss(name: &str) -> bool {
    WORDS
        .iter()
        .chain(IDIOMS)
        .any(|(glosses, _)| glosses.split(' ').any(|gloss| gloss == name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_form_has_two_meanings() {
        let mut seen = rustc_hash::FxHashSet::default();
        for form in WORDS.iter().flat_map(|(_, forms)| forms.split(' ')) {
            assert!(seen.insert(form), "{form}");
        }
    }

    #[test]
    fn a_whole_form_beats_a_stem_and_a_long_stem_a_short() {
        let glosses = [
            "треть",
            "третьим",
            "больше",
            "большую",
            "ответным",
            "ответе",
        ]
        .map(glosses_of);
        assert_eq!(
            glosses,
            ["3 part", "3rd", "more", "larger", "reply", "answer"].map(Some)
        );
    }

    #[test]
    fn a_stem_takes_no_other_word() {
        let glosses = [
            "разные",
            "разность",
            "удвоив",
            "удвоенное",
            "положить",
            "положение",
        ]
        .map(glosses_of);
        assert_eq!(
            glosses,
            [
                "different",
                "difference",
                "increase 2 times",
                "2 fold",
                "add",
                "position"
            ]
            .map(Some)
        );
        for word in [
            "берег",
            "утром",
            "общение",
            "целиться",
            "старший",
            "станция",
            "первенство",
            "отношение",
            "ходатай",
        ] {
            assert_eq!(glosses_of(word), None, "{word}");
        }
    }
}
