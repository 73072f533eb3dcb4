//! An input of an unknown format, as lines of words, and the ways to make it smaller.
//!
//! Most inputs count their own parts. So whenever lines, words or letters are cut out, each number
//! that might be their count is also tried lowered by as many.

use std::fmt;
use std::ops::Range;

use super::shrink::{Shrinkable, cuts, nearer, without};

/// So many numbers at the start of a line may be counts.
const COUNTS_IN_A_LINE: usize = 4;

/// A word's line, and its place in that line.
type Cell = (usize, usize);

#[derive(Clone)]
pub struct Table(Vec<Vec<String>>);

impl Table {
    pub fn of(text: &str) -> Table {
        let words = |line: &str| line.split_whitespace().map(String::from).collect();
        Table(text.lines().map(words).collect())
    }

    /// It as it is, and with each possible count before `cell` lowered by `removed`.
    fn recounted(self, (line, word): Cell, removed: usize) -> impl Iterator<Item = Table> {
        // A block of lines of one width is counted by the line before it, or by the first.
        let width = self.0.get(line).or(self.0.last()).map(Vec::len);
        let header = (0..line)
            .rev()
            .find(|&above| Some(self.0[above].len()) != width);
        let mut lines: Vec<_> = [Some(0), header, line.checked_sub(1), Some(line)]
            .into_iter()
            .flatten()
            .collect();
        lines.sort_unstable();
        lines.dedup();
        let cells = lines
            .into_iter()
            .flat_map(|line| (0..COUNTS_IN_A_LINE).map(move |word| (line, word)));
        let whole = self.clone();
        let lowered = cells
            .filter(move |&cell| cell < (line, word))
            .filter_map(move |cell| {
                let count: usize = self.0.get(cell.0)?.get(cell.1)?.parse().ok()?;
                Some(self.with_word(cell, count.checked_sub(removed)?.to_string()))
            });
        lowered.chain([whole])
    }

    fn with_word(&self, (line, word): Cell, new: String) -> Table {
        let mut table = self.clone();
        table.0[line][word] = new;
        table
    }

    /// The lines from this one on that are as wide as it, such as a matrix or parallel lists.
    fn block(&self, line: usize) -> Range<usize> {
        let shape = |words: &Vec<String>| (words.len(), words.len() == 1 && words[0].len() > 1);
        let alike = self.0[line..]
            .iter()
            .take_while(|other| shape(other) == shape(&self.0[line]));
        line..line + alike.count()
    }

    fn fewer_lines(&self) -> impl Iterator<Item = Table> {
        cuts(self.0.len())
            .flat_map(|cut| Table(without(&self.0, &cut)).recounted((cut.start, 0), cut.len()))
    }

    /// Cuts words out of one line, or the same columns out of its whole block.
    fn fewer_words(&self, line: usize) -> impl Iterator<Item = Table> {
        let mut blocks = vec![self.block(line), line..line + 1];
        blocks.dedup();
        let width = self.0[line].len();
        blocks.into_iter().flat_map(move |block| {
            cuts(width)
                .filter(move |cut| cut.len() < width)
                .flat_map(move |cut| {
                    let mut table = self.clone();
                    for words in &mut table.0[block.clone()] {
                        words.drain(cut.clone());
                    }
                    table.recounted((line, cut.start), cut.len())
                })
        })
    }

    /// Lowers a number, or cuts letters out of any other word.
    fn simpler_words(&self, cell: Cell) -> Box<dyn Iterator<Item = Table> + '_> {
        let word = &self.0[cell.0][cell.1];
        let letters: Vec<char> = word.chars().collect();
        let length = letters.len();
        let shorter = cuts(length)
            .filter(move |cut| cut.len() < length)
            .flat_map(move |cut| {
                let table = self.with_word(cell, String::from_iter(without(&letters, &cut)));
                table.recounted(cell, cut.len())
            });
        match word.parse::<i64>() {
            Ok(number) if number.to_string() == *word => {
                Box::new(nearer(number).map(move |nearer| self.with_word(cell, nearer.to_string())))
            }
            _ => Box::new(shorter),
        }
    }
}

impl Shrinkable for Table {
    fn smaller(&self) -> impl Iterator<Item = Table> {
        let lines = || 0..self.0.len();
        let cells = lines().flat_map(|line| (0..self.0[line].len()).map(move |word| (line, word)));
        self.fewer_lines()
            .chain(lines().flat_map(|line| self.fewer_words(line)))
            .chain(cells.flat_map(|cell| self.simpler_words(cell)))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for words in &self.0 {
            writeln!(out, "{}", words.join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::shrink::shrunk;
    use super::*;

    /// Shrinks an input for as long as its lines of numbers have the property.
    fn smallest(input: &str, fails: impl Fn(&[Vec<i64>]) -> bool) -> String {
        let numbers =
            |words: &Vec<String>| words.iter().map(|word| word.parse().unwrap()).collect();
        let fails = |table: &Table| Some(fails(&table.0.iter().map(numbers).collect::<Vec<_>>()));
        shrunk(Table::of(input), fails).to_string()
    }

    #[test]
    fn a_list_shrinks_with_its_count() {
        let fails = |lines: &[Vec<i64>]| match lines {
            [count, items] => *count == [items.len() as i64] && items.iter().any(|&item| item > 40),
            _ => false,
        };
        assert_eq!(smallest("7\n3 9 12 77 5 41 8\n", fails), "1\n41\n");
    }

    #[test]
    fn a_matrix_shrinks_both_ways() {
        let fails = |lines: &[Vec<i64>]| match lines {
            [sizes, rows @ ..] => {
                rows.iter()
                    .all(|row| *sizes == [rows.len() as i64, row.len() as i64])
                    && rows.iter().flatten().any(|&item| item < 0)
            }
            [] => false,
        };
        assert_eq!(
            smallest("3 4\n1 2 3 4\n5 -6 7 8\n9 8 7 6\n", fails),
            "1 1\n-1\n"
        );
    }

    #[test]
    fn a_word_shrinks_with_its_length() {
        let fails = |table: &Table| match &table.0[..] {
            [length, word] => Some(
                word.len() == 1 && *length == [word[0].len().to_string()] && word[0].contains("ab"),
            ),
            _ => Some(false),
        };
        assert_eq!(
            shrunk(Table::of("9\ncccccabcc\n"), fails).to_string(),
            "2\nab\n"
        );
    }
}
