//! Cuts a line of a graph's file into its cells: a table's row, `a -> b`, or `a b`.

use crate::ground::{Refusal, quote, table};

/// Each comes before those that it holds.
const ARROWS: [&str; 3] = ["-->", "->", "→"];
/// A table's separators. One that comes later is likelier to be part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// What starts a drawing for Graphviz or Mermaid.
const DRAWINGS: [&str; 5] = [
    "digraph ",
    "digraph{",
    "strict digraph",
    "flowchart ",
    "graph TD",
];

/// The cells of one line.
#[derive(Default)]
pub struct Row {
    pub cells: Vec<String>,
    /// The table's separator that parts them, if one does.
    pub separator: Option<u8>,
}

impl Row {
    /// Reads a line. `usual` is the separator of the header, which holds wherever a line has it.
    pub fn read(line: &str, usual: Option<u8>) -> Result<Row, Refusal> {
        let mask = table::masked(line);
        let mask = mask[..comment_start(&mask)].trim_end();
        let line = &line[..mask.len()];
        let is_a_rule = mask.contains('|') && mask.chars().all(|sign| "|-: ".contains(sign));
        if is_a_rule || line.starts_with("```") {
            return Ok(Row::default());
        }
        // A separator that ends a typed line parts nothing.
        let bare = outside_brackets(mask.trim_end_matches([',', ';']));
        let usual = usual.filter(|sign| mask.as_bytes().contains(sign));
        let arrow = ARROWS.into_iter().find(|arrow| bare.contains(arrow));
        let found = SEPARATORS
            .into_iter()
            .find(|sign| bare.as_bytes().contains(sign));
        let separator = usual.or(found.filter(|_| arrow.is_none()));
        let cells = match (separator, arrow) {
            (Some(separator), _) => table::fields(&line[..bare.len()], separator),
            (None, Some(_)) if bare.contains([',', ';', '|']) || mask.contains("[label") => {
                return Err(not_a_move(line));
            }
            (None, Some(arrow)) => cut_at(line, bare.split(arrow), arrow),
            (None, None) => {
                let mut words = cut_at(line, bare.split_inclusive(char::is_whitespace), "");
                words.retain(|word| !word.is_empty());
                words
            }
        };
        Ok(Row { cells, separator })
    }

    /// The cells that are not empty.
    pub fn names(&self) -> Vec<&str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty()).collect()
    }
}

pub fn not_a_move(line: &str) -> Refusal {
    Refusal::expected(
        text!("one move, as 'from to'", "один ход в виде «откуда куда»"),
        quote(line.trim()),
    )
}

/// Refuses the first line of a drawing, whose other words would be taken for positions.
pub fn check_first(line: &str) -> Result<(), Refusal> {
    let line = line.trim();
    let is_a_drawing = DRAWINGS.iter().any(|start| line.starts_with(start))
        || line == "graph LR"
        || line.ends_with('{');
    if is_a_drawing {
        return Err(text!(
            "this is a drawing for Graphviz or Mermaid; leave only the moves, as a -> b",
            "это рисунок для Graphviz или Mermaid; оставьте только ходы вида a -> b"
        )
        .into());
    }
    Ok(())
}

/// Whether a quoted field of this line goes on in the next.
pub fn is_unfinished(line: &str) -> bool {
    if !line.contains('"') {
        return false;
    }
    let mask = table::masked(line);
    let mut fields = mask[..comment_start(&mask)].split(SEPARATORS.map(char::from));
    fields.any(|field| field.trim_start().starts_with('"'))
}

/// Where a line's comment starts, or its length. In `pos#1` and `pos #1` the sign is in a name.
fn comment_start(mask: &str) -> usize {
    let is_a_border = |sign: char| sign == ' ' || SEPARATORS.map(char::from).contains(&sign);
    let starts_a_comment = |&place: &usize| {
        let is_a_number = mask[place + 1..].starts_with(|sign: char| sign.is_ascii_digit());
        if mask[..place].trim().is_empty() {
            // `#1,#2` is a move.
            !(is_a_number && mask[place + 1..].contains(['#', ',', ';', '\t', '>']))
        } else {
            mask[..place].ends_with(is_a_border) && !is_a_number
        }
    };
    let mut signs = mask.match_indices('#').map(|(place, _)| place);
    signs.find(starts_a_comment).unwrap_or(mask.len())
}

/// The same line with letters for the spaces and separators in brackets, as those of `(2, 1)`.
fn outside_brackets(mask: &str) -> String {
    let mut depth = 0_usize;
    let mut bare = String::with_capacity(mask.len());
    for sign in mask.chars() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        bare.push(if depth > 0 && " ,;|".contains(sign) {
            '_'
        } else {
            sign
        });
    }
    // A bracket that is never closed is only part of a name.
    if depth == 0 { bare } else { mask.to_owned() }
}

/// The names in `line`, which is cut as its masked twin was: into `parts` with a `sign` between.
fn cut_at<'a>(line: &str, parts: impl Iterator<Item = &'a str>, sign: &str) -> Vec<String> {
    let mut start = 0;
    let mut names = Vec::new();
    for part in parts {
        let name = line[start..start + part.len()].trim();
        let inside = name
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        names.push(inside.map_or(name.to_owned(), |inside| inside.replace("\"\"", "\"")));
        start += part.len() + sign.len();
    }
    names
}
