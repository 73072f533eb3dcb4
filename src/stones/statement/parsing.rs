//! Gives one sentence to the grammar: as it stands, without a page's number, or with its slips
//! mended.

use super::grammar::{self, Fact};
use super::lexicon::{folded, is_known};
use super::names::Cast;
use super::pattern::Cursor;
use super::pieces::bracketed;
use super::tokens::{Token, UNKNOWN, tokens};
use super::{furniture, page, spelling};
use crate::ground::{Text, quote};

/// A clause may be tried at every token, so this keeps the time linear in the text.
pub const MAX_TOKENS: usize = 400;
/// A sentence with more unknown words than this is not ours, and is not mended.
const MAX_MENDED: usize = 6;
/// How many unknown words the sentence that introduces the players may have.
const MAX_ORNAMENTS: usize = 3;
/// How many spellings of one sentence are tried.
const MAX_TRIES: usize = 64;

/// One way to read a sentence.
#[derive(Clone, Default)]
pub struct Parse {
    pub facts: Vec<Fact>,
    /// How each misspelt word was read.
    pub mends: Vec<Text>,
    pub skipped: Vec<String>,
}

/// A sentence with some of its words respelt.
#[derive(Clone)]
struct Spelling {
    text: String,
    mends: Vec<Text>,
    /// The unknown words before this byte have been dealt with.
    settled: usize,
}

/// Every way to read a sentence that gives other facts. There are none if the grammar cannot read
/// it.
pub fn parses(sentence: &str, cast: &Cast) -> Vec<Parse> {
    let mut parses: Vec<Parse> = Vec::new();
    for wording in page::wordings(sentence) {
        let (text, credit) = without_a_credit(&wording.text, cast);
        let mut found = Vec::new();
        let mut tries = MAX_TRIES;
        respell(
            Spelling {
                text,
                mends: Vec::new(),
                settled: 0,
            },
            cast,
            &mut tries,
            &mut found,
        );
        // A spelling that was not tried might have made other sense.
        if tries == 0 {
            return Vec::new();
        }
        if found.is_empty() {
            found.extend(without_ornaments(&wording.text, cast));
        }
        for parse in found {
            for facts in grammar::readings(parse.facts.clone()) {
                let unlabelled = |facts: &[Fact]| {
                    facts
                        .iter()
                        .filter(|it| !matches!(it, Fact::Label(_)))
                        .cloned()
                        .collect::<Vec<_>>()
                };
                if parses
                    .iter()
                    .all(|known| unlabelled(&known.facts) != unlabelled(&facts))
                {
                    let skipped = wording
                        .dropped
                        .iter()
                        .cloned()
                        .chain(credit.clone())
                        .collect();
                    parses.push(Parse {
                        facts,
                        skipped,
                        mends: parse.mends.clone(),
                    });
                }
            }
        }
    }
    parses
}

/// Reads a sentence that introduces the players without its unknown words: «на перемене играют в
/// игру».
fn without_ornaments(sentence: &str, cast: &Cast) -> Option<Parse> {
    let (ornaments, rest): (Vec<Token>, Vec<Token>) = tokens(sentence, cast)
        .into_iter()
        .partition(|token| token.gloss == UNKNOWN);
    let is_harmless = |token: &Token| !furniture::could_be_a_rule(token.written, cast);
    if ornaments.len() > MAX_ORNAMENTS
        || rest.len() > MAX_TOKENS
        || !ornaments.iter().all(is_harmless)
    {
        return None;
    }
    let rest: Vec<_> = rest
        .into_iter()
        .filter(|token| token.gloss != "by")
        .collect();
    let facts = grammar::facts(Cursor(&rest)).ok()?;
    let is_plain = |fact: &Fact| fact.is_of_the_setting() && !matches!(fact, Fact::Starter(_));
    let mends = ornaments.iter().map(|token| {
        text!(
            "{word} is unknown, and is left out",
            "незнакомое слово {word} пропущено",
            word = quote(token.written)
        )
    });
    (facts.contains(&Fact::Opening) && facts.iter().all(is_plain)).then(|| Parse {
        facts,
        mends: mends.collect(),
        skipped: Vec::new(),
    })
}

/// Takes out a bracket that names a source: one after a label, or one with a word of the page.
fn without_a_credit(sentence: &str, cast: &Cast) -> (String, Option<String>) {
    for (at, _) in sentence.match_indices('(').take(MAX_MENDED) {
        let Some(length) = bracketed(&sentence[at..]) else {
            continue;
        };
        let before = tokens(&sentence[..at], cast);
        let credit = &sentence[at..at + length];
        let mut before = Cursor(&before);
        let inside = tokens(credit, cast);
        grammar::leading_label(&mut before);
        let is_placed = before.is_empty() || Cursor(&inside).has("page");
        if is_placed
            && furniture::is_furniture(&inside, true, cast)
            && grammar::facts(Cursor(&inside)).is_err()
        {
            return (
                format!("{} {}", &sentence[..at], &sentence[at + length..]),
                Some(page::quoted(credit)),
            );
        }
    }
    (sentence.to_owned(), None)
}

/// Reads the spelling if it can be read, and otherwise tries each guess at its next unknown word.
fn respell(spelling: Spelling, cast: &Cast, tries: &mut usize, found: &mut Vec<Parse>) {
    let tokens = tokens(&spelling.text, cast);
    if tokens.len() > MAX_TOKENS || *tries == 0 {
        return;
    }
    *tries -= 1;
    if let Ok(facts) = grammar::facts(Cursor(&tokens)) {
        found.push(Parse {
            facts,
            mends: spelling.mends.clone(),
            skipped: Vec::new(),
        });
        return;
    }
    let known_before = found.len();
    for unknown in unknown_words(&spelling, &tokens) {
        for respelt in respellings(&spelling, unknown, cast) {
            respell(respelt, cast, tries, found);
        }
        // A word that no guess makes sense of may be one that a stock phrase lets pass.
        if found.len() > known_before {
            break;
        }
    }
}

/// The places of the unknown words that are still to be dealt with.
fn unknown_words(spelling: &Spelling, tokens: &[Token]) -> Vec<std::ops::Range<usize>> {
    let unknown = tokens.iter().filter(|token| token.gloss == UNKNOWN);
    let start_of = |token: &Token| token.written.as_ptr().addr() - spelling.text.as_ptr().addr();
    let places = unknown.map(|token| start_of(token)..start_of(token) + token.written.len());
    let places: Vec<_> = places
        .filter(|place| place.start >= spelling.settled)
        .collect();
    if places.len() <= MAX_MENDED {
        places
    } else {
        Vec::new()
    }
}

fn respellings(spelling: &Spelling, word: std::ops::Range<usize>, cast: &Cast) -> Vec<Spelling> {
    let text = spelling.text.as_str();
    let mut guesses: Vec<_> = spelling::guesses(&text[word.clone()], cast)
        .into_iter()
        .map(|guess| (word.clone(), guess))
        .collect();
    // A word may have been cut in two: «коли- чество», «кам ней».
    let is_a_gap = |c: char| c == ' ' || c == '-' || c == '\n';
    let with_previous = text[..word.start]
        .trim_end_matches(is_a_gap)
        .trim_end_matches(char::is_alphabetic)
        .len()..word.end;
    let with_next = word.start
        ..text.len()
            - text[word.end..]
                .trim_start_matches(is_a_gap)
                .trim_start_matches(char::is_alphabetic)
                .len();
    for halves in [with_next, with_previous] {
        let joined = text[halves.clone()].replace(is_a_gap, "");
        if is_known(&folded(&joined)) || cast.find(&joined).is_some() {
            guesses.push((halves, joined));
        }
    }
    let respelt = |(place, guess): (std::ops::Range<usize>, String)| {
        let written = quote(&page::quoted(&text[place.clone()]));
        let read = quote(&guess);
        let mend = text!(
            "{written} is read as {read}",
            "{written} прочитано как {read}",
            written,
            read
        );
        Spelling {
            text: format!("{}{guess}{}", &text[..place.start], &text[place.end..]),
            mends: [spelling.mends.clone(), vec![mend]].concat(),
            settled: place.start + guess.len(),
        }
    };
    guesses.into_iter().map(respelt).collect()
}

/// The sentence with the first guess in place of each unknown word, to see what it may hide.
pub fn roughly_mended(sentence: &str, cast: &Cast) -> String {
    let mut spelling = Spelling {
        text: page::quoted(sentence),
        mends: Vec::new(),
        settled: 0,
    };
    loop {
        let words = unknown_words(&spelling, &tokens(&spelling.text, cast));
        match words
            .into_iter()
            .find_map(|word| respellings(&spelling, word, cast).into_iter().next())
        {
            Some(respelt) => spelling = respelt,
            None => return spelling.text,
        }
    }
}

/// Why the grammar cannot read a sentence.
pub fn fault(words: Cursor) -> Text {
    if words.0.len() > MAX_TOKENS {
        return text!(
            "it has more than {MAX_TOKENS} words; break it into sentences",
            "в нём больше {MAX_TOKENS} слов; разбейте его на предложения"
        );
    }
    let rest = grammar::facts(words).err().unwrap_or(Cursor(&[]));
    let strange = rest
        .0
        .iter()
        .find(|token| [UNKNOWN, "stranger"].contains(&token.gloss));
    match (strange, rest.0.first()) {
        _ if words.has("blot") => text!(
            "it has a picture or a sign that cannot be read; type it in",
            "в нём есть рисунок или нечитаемый знак; впишите его текстом"
        ),
        (Some(token), _) => {
            text!(
                "{word} is unknown to olymp",
                "olymp не знает слова {word}",
                word = quote(token.written)
            )
        }
        (None, Some(token)) => {
            text!(
                "it is not understood from {word} on",
                "оно непонятно начиная с {word}",
                word = quote(token.written)
            )
        }
        (None, None) => text!("it is not understood", "оно непонятно"),
    }
}
