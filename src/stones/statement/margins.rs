//! Finds the running heads of a text that has pages: the titles that come again at the edge of
//! another page.

use rustc_hash::FxHashMap;

use super::names::Cast;
use super::normalise::{is_cyrillic, normalised};
use super::pattern::Cursor;
use super::{furniture, tokens};
use crate::document::PAGE_BREAK;

/// How many lines at the top of a page, and at its foot, may be running heads.
const EDGE_LINES: usize = 2;

/// One line of a paper, with its page.
pub struct Line {
    /// Normalised.
    pub text: String,
    /// Counted from 1.
    pub page: usize,
    pub is_a_running_head: bool,
}

pub fn lines(pasted: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    // The lines at the edges of pages, by their letters, since a head may hold its page's number.
    let mut edges = FxHashMap::<String, Vec<usize>>::default();
    for (text, page) in pasted.split(PAGE_BREAK).map(normalised).zip(1..) {
        let first = lines.len();
        lines.extend(text.lines().map(|text| Line {
            text: text.to_owned(),
            page,
            is_a_running_head: false,
        }));
        let filled: Vec<_> = (first..lines.len())
            .filter(|&at| !lines[at].text.is_empty())
            .collect();
        for (place, &at) in filled.iter().enumerate() {
            if place < EDGE_LINES || place + EDGE_LINES >= filled.len() {
                edges
                    .entry(lines[at].text.replace(|c: char| !c.is_alphabetic(), ""))
                    .or_default()
                    .push(at);
            }
        }
    }
    let cast = Cast::of("");
    for places in edges.into_values() {
        let comes_again = places
            .iter()
            .any(|&at| lines[at].page != lines[places[0]].page);
        for at in places {
            lines[at].is_a_running_head = comes_again && is_a_title(&lines[at].text, &cast);
        }
    }
    lines
}

/// Whether a line is a title, and neither a task's label nor the end of a sentence.
fn is_a_title(line: &str, cast: &Cast) -> bool {
    let tokens = tokens::tokens(line, cast);
    let words = Cursor(&tokens);
    let is_a_label = words.sees("answer|task numero? (#|decimal)") && !words.has("# to #");
    let is_capitalised = line
        .chars()
        .find(|&c| is_cyrillic(c))
        .is_some_and(char::is_uppercase);
    is_capitalised && !is_a_label && furniture::is_furniture(&tokens, true, cast)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_that_comes_again_is_a_head_and_a_rule_or_a_label_is_not() {
        let page = |number| {
            format!("Лист {number}\nЗадание {number}\nТекст\nБез повторов\nКружок при музее\n")
        };
        let lines = lines(&[page(1), page(2)].join("\u{c}"));
        let heads: Vec<_> = lines
            .iter()
            .filter(|line| line.is_a_running_head)
            .map(|line| &line.text)
            .collect();
        assert_eq!(
            heads,
            ["Лист 1", "Кружок при музее", "Лист 2", "Кружок при музее"]
        );
    }
}
