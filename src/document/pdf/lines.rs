//! Joins glyphs into phrases, phrases into rows, and writes a row as a line.
//!
//! Distances are in ems, that is, in shares of the font's size.

use hayro_font::kurbo::Affine;

use super::content::Glyph;
use crate::document::signs::{Level, Line};

/// A space is about 0.25 wide, and kerning stays under 0.1.
const WORD_GAP: f64 = 0.14;
/// A space that the file draws counts unless the next glyph is drawn over it.
const DRAWN_SPACE_GAP: f64 = 0.03;
/// A wider gap ends a phrase, since it may lie between columns.
pub const PHRASE_GAP: f64 = 0.7;
/// A wider gap is written as a tab.
const TAB_GAP: f64 = 1.5;
/// Baselines that are nearer are the same, and so are glyphs: bold is often faked by a second copy.
const SAME_PLACE: f64 = 0.1;
/// Exponents, indices and the halves of a fraction lie this near to their line; lines lie further
/// apart.
pub const ROW_REACH: f64 = 0.8;
/// Text is raised or lowered if it is this far off its line, or is both smaller and off it at all.
const SCRIPT_SHIFT: f64 = 0.3;
const SCRIPT_SIZE: f64 = 0.9;
/// Longer text of full size is a line of its own, such as a centred cell's.
const MAX_SCRIPT_EMS: f64 = 2.5;
/// How many baselines up and down an exponent's line is looked for.
const NEAR_ROWS: usize = 3;
/// How many pairs of letters it takes to tell that a line is spaced out.
const MIN_SPACED_PAIRS: usize = 6;

/// A glyph turned upright. The baseline is measured down the page.
struct Letter {
    text: String,
    left: f64,
    right: f64,
    baseline: f64,
    size: f64,
    follows_space: bool,
}

/// Glyphs that were drawn one after another on one baseline, without a wide gap.
pub struct Phrase {
    letters: Vec<Letter>,
    /// Its place in the order of drawing.
    pub turn: usize,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
}

impl Phrase {
    fn new(letter: Letter, turn: usize) -> Phrase {
        let Letter {
            left,
            right,
            baseline,
            size,
            ..
        } = letter;
        Phrase {
            letters: vec![letter],
            turn,
            left,
            right,
            baseline,
            size,
        }
    }

    pub fn ems(&self) -> f64 {
        (self.right - self.left) / self.size
    }

    /// Size counts for more than length, so that a short base outweighs a long exponent.
    fn weight(&self) -> f64 {
        (self.right - self.left) * self.size.powi(4)
    }

    fn goes_on_with(&self, letter: &Letter) -> bool {
        let gap = (letter.left - self.right) / self.size;
        let is_alike = (letter.baseline - self.baseline)
            .abs()
            .max((letter.size - self.size).abs());
        is_alike < SAME_PLACE * self.size && (-PHRASE_GAP..PHRASE_GAP).contains(&gap)
    }
}

/// Takes glyphs that are all written in one direction.
pub fn phrases(glyphs: Vec<Glyph>) -> Vec<Phrase> {
    let upright = Affine::rotate(-glyphs.first().map_or(0.0, |glyph| glyph.angle));
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut follows_space = false;
    for Glyph {
        text,
        origin,
        width,
        size,
        ..
    } in glyphs
    {
        if text.trim().is_empty() {
            follows_space = true;
            continue;
        }
        let at = upright * origin;
        let letter = Letter {
            text,
            left: at.x,
            right: at.x + width,
            baseline: -at.y,
            size,
            follows_space,
        };
        follows_space = false;
        match phrases
            .last_mut()
            .filter(|phrase| phrase.goes_on_with(&letter))
        {
            Some(phrase) => {
                phrase.right = phrase.right.max(letter.right);
                phrase.letters.push(letter);
            }
            None => phrases.push(Phrase::new(letter, phrases.len())),
        }
    }
    phrases
}

/// The phrases that stand side by side.
pub struct Row<'a> {
    pub phrases: Vec<&'a Phrase>,
    /// The phrase that gives the row its baseline: the longest of the largest.
    main: &'a Phrase,
}

/// Gives the rows from the top down.
pub fn rows(mut phrases: Vec<&Phrase>) -> Vec<Row<'_>> {
    phrases.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut rows: Vec<Row> = Vec::new();
    for phrase in phrases {
        let is_level =
            |row: &&mut Row| phrase.baseline - row.phrases[0].baseline < SAME_PLACE * phrase.size;
        match rows.last_mut().filter(is_level) {
            Some(row) => {
                row.phrases.push(phrase);
                if phrase.weight() > row.main.weight() {
                    row.main = phrase;
                }
            }
            None => rows.push(Row {
                phrases: vec![phrase],
                main: phrase,
            }),
        }
    }
    // Exponents and the like have made rows of their own, which now join the nearest line.
    let hosts: Vec<Option<usize>> = (0..rows.len()).map(|index| host_of(&rows, index)).collect();
    for guest in 0..rows.len() {
        let host = std::iter::successors(Some(guest), |&row| hosts[row])
            .last()
            .unwrap_or(guest);
        let phrases = std::mem::take(&mut rows[guest].phrases);
        rows[host].phrases.extend(phrases);
    }
    rows.retain(|row| !row.phrases.is_empty());
    rows
}

/// The weightier row that a row is a part of, if there is one.
fn host_of(rows: &[Row], index: usize) -> Option<usize> {
    let guest = rows[index].main;
    let distance = |host: usize| (rows[host].main.baseline - guest.baseline).abs();
    let can_host = |&host: &usize| {
        let main = rows[host].main;
        let is_script = guest.size < SCRIPT_SIZE * main.size || guest.ems() < MAX_SCRIPT_EMS;
        // A huge heading or stamp reaches no further than its small neighbour allows.
        let size = main.size.min(2.0 * guest.size);
        main.weight() > guest.weight()
            && distance(host) < size * if is_script { ROW_REACH } else { SCRIPT_SHIFT }
    };
    let near = index.saturating_sub(NEAR_ROWS)..rows.len().min(index + NEAR_ROWS + 1);
    near.filter(can_host)
        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

impl Row<'_> {
    pub fn text(&self) -> String {
        let mut letters: Vec<&Letter> = self
            .phrases
            .iter()
            .flat_map(|phrase| &phrase.letters)
            .collect();
        letters.sort_by(|a, b| a.left.total_cmp(&b.left));
        letters.dedup_by(|copy, letter| {
            let distance = (copy.left - letter.left).hypot(copy.baseline - letter.baseline);
            copy.text == letter.text && distance < SAME_PLACE * letter.size
        });
        let spacing = letter_spacing(&letters);
        let mut line = Line::default();
        let mut level = Level::Base;
        // Raised and lowered text is measured against the text before it, unless that is far off.
        let mut base = letters[0];
        let mut right = letters[0].left;
        for letter in letters {
            let gap = (letter.left - right) / letter.size.max(base.size);
            let least_gap = if letter.follows_space {
                DRAWN_SPACE_GAP
            } else {
                WORD_GAP + spacing
            };
            if gap > TAB_GAP {
                line.push("\t", Level::Base);
            } else if gap > least_gap {
                line.push(" ", level);
            }
            let is_on_the_line =
                (letter.baseline - self.main.baseline).abs() < SAME_PLACE * letter.size;
            level = if gap > PHRASE_GAP || is_on_the_line {
                Level::Base
            } else {
                level_of(letter, base)
            };
            if level == Level::Base {
                base = letter;
            }
            line.push(&letter.text, level);
            right = right.max(letter.right);
        }
        line.finish()
    }
}

fn level_of(letter: &Letter, base: &Letter) -> Level {
    let rise = (base.baseline - letter.baseline) / base.size;
    let is_smaller = letter.size < SCRIPT_SIZE * base.size;
    let least_shift = if is_smaller {
        SAME_PLACE / 2.0
    } else {
        SCRIPT_SHIFT
    };
    if rise > least_shift {
        Level::Raised
    } else if rise < -least_shift {
        Level::Lowered
    } else {
        Level::Base
    }
}

/// The usual gap between the letters of a word, which is zero unless the line is spaced out.
fn letter_spacing(letters: &[&Letter]) -> f64 {
    let is_in_a_word = |pair: &&[&Letter]| {
        !pair[1].follows_space
            && pair
                .iter()
                .all(|letter| letter.text.starts_with(char::is_alphabetic))
    };
    let gap = |pair: &[&Letter]| (pair[1].left - pair[0].right) / pair[1].size;
    let mut gaps: Vec<f64> = letters.windows(2).filter(is_in_a_word).map(gap).collect();
    gaps.sort_by(f64::total_cmp);
    if gaps.len() < MIN_SPACED_PAIRS {
        0.0
    } else {
        gaps[gaps.len() / 2].clamp(0.0, SCRIPT_SHIFT)
    }
}
