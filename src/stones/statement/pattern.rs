//! The notation of the grammar, and a cursor that matches it against tokens.
//!
//! A pattern is glosses in a row, with `(a|b c)` for a choice and `?`, `*` and `+` for repeats. `#`
//! is any number and `2` that number, and `@` is a name. The longest match wins.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use winnow::ascii::multispace0;
use winnow::combinator::{alt, delimited, opt, repeat, separated};
use winnow::token::{one_of, take_while};
use winnow::{ModalResult, Parser};

use super::tokens::{NUMBER, Token, spelled};

enum Pattern {
    Gloss(&'static str, Option<i64>),
    Row(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Repeat(Box<Pattern>, char),
}

/// The places that a match may have reached, as bits. So no one match is longer than 127 tokens.
type Places = u128;

impl Pattern {
    fn parse(input: &mut &'static str) -> ModalResult<Pattern> {
        let gloss =
            take_while(1.., |c: char| c.is_alphanumeric() || "#@".contains(c)).map(|name| {
                let (gloss, value) = spelled(name);
                #[cfg(test)]
                assert!(
                    super::lexicon::is_gloss(gloss) || super::tokens::is_sign(gloss),
                    "no word means {gloss}"
                );
                Pattern::Gloss(gloss, value)
            });
        let term = (
            alt((gloss, delimited('(', Pattern::parse, ')'))),
            opt(one_of(['?', '*', '+'])),
        )
            .map(|(term, sign)| match sign {
                Some(sign) => Pattern::Repeat(Box::new(term), sign),
                None => term,
            });
        let row = repeat(1.., delimited(multispace0, term, multispace0)).map(Pattern::Row);
        separated(1.., row, '|')
            .map(Pattern::Choice)
            .parse_next(input)
    }

    fn compiled(written: &'static str) -> Rc<Pattern> {
        // A pattern is known by its address, which is quicker to hash than its text.
        thread_local!(static COMPILED: RefCell<FxHashMap<*const str, Rc<Pattern>>> = RefCell::default());
        let compile = || {
            Rc::new(
                Pattern::parse
                    .parse(written)
                    .expect("the grammar's patterns are well formed"),
            )
        };
        COMPILED.with_borrow_mut(|compiled| compiled.entry(written).or_insert_with(compile).clone())
    }

    fn advance(&self, tokens: &[Token], from: Places) -> Places {
        match self {
            _ if from == 0 => 0,
            Pattern::Gloss(gloss, value) => {
                let fits = |token: &Token| {
                    token.gloss == *gloss && value.is_none_or(|value| value == token.value)
                };
                let places =
                    (from.trailing_zeros()..=from.ilog2()).filter(|&at| (from >> at) & 1 == 1);
                places
                    .filter(|&at| tokens.get(at as usize).is_some_and(fits))
                    .fold(0, |to, at| to | (1 << at << 1))
            }
            Pattern::Row(parts) => parts
                .iter()
                .fold(from, |places, part| part.advance(tokens, places)),
            Pattern::Choice(options) => options
                .iter()
                .fold(0, |to, option| to | option.advance(tokens, from)),
            Pattern::Repeat(part, '?') => from | part.advance(tokens, from),
            Pattern::Repeat(part, sign) => {
                let mut reached = if *sign == '*' { from } else { 0 };
                let mut fresh = from;
                while fresh != 0 {
                    fresh = part.advance(tokens, fresh) & !reached;
                    reached |= fresh;
                }
                reached
            }
        }
    }
}

/// The tokens that are still to be read; or those that a pattern took.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [Token<'a>]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, pattern: &'static str) -> Option<Cursor<'a>> {
        let length = Pattern::compiled(pattern)
            .advance(self.0, 1)
            .checked_ilog2()?;
        self.0.split_off(..length as usize).map(Cursor)
    }

    /// Takes the pattern if it is there, and says whether any token went.
    pub fn eat(&mut self, pattern: &'static str) -> bool {
        self.take(pattern).is_some_and(|taken| !taken.is_empty())
    }

    pub fn sees(mut self, pattern: &'static str) -> bool {
        self.eat(pattern)
    }

    /// The meaning of the first pattern in a table that is there.
    pub fn choose<T: Copy>(&mut self, table: &[(&'static str, T)]) -> Option<T> {
        table
            .iter()
            .find(|(pattern, _)| self.eat(pattern))
            .map(|&(_, meaning)| meaning)
    }

    /// Reads with `reader`, and stays in place if that fails.
    pub fn attempt<T>(&mut self, reader: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = reader(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn number(&mut self) -> Option<i64> {
        self.take("#")?.value(NUMBER)
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the pattern is anywhere among the tokens.
    pub fn has(self, pattern: &'static str) -> bool {
        let pattern = Pattern::compiled(pattern);
        (0..self.0.len()).any(|at| pattern.advance(&self.0[at..], 1) > 1)
    }

    /// The tokens that were taken between this place and a later one.
    pub fn up_to(self, later: Cursor) -> Cursor<'a> {
        Cursor(&self.0[..self.0.len() - later.0.len()])
    }

    /// Whether the next token stands in brackets.
    pub fn is_in_an_aside(self) -> bool {
        self.0.first().is_some_and(|token| token.is_aside)
    }

    pub fn values(self, gloss: &'static str) -> impl Iterator<Item = i64> {
        self.0
            .iter()
            .filter(move |token| token.gloss == gloss)
            .map(|token| token.value)
    }

    pub fn value(self, gloss: &'static str) -> Option<i64> {
        self.values(gloss).next()
    }
}

#[cfg(test)]
mod tests {
    use super::super::names::Cast;
    use super::super::tokens::tokens;
    use super::*;

    #[test]
    fn the_longest_match_wins() {
        let tokens = tokens("добавить 1 или 2 камня", &Cast::of(""));
        let length = |pattern| Cursor(&tokens).take(pattern).map(|taken| taken.0.len());
        let patterns = [
            "add | add #",
            "add (# or?)+ stone",
            "add (#|or)* 2",
            "take?",
            "add 2",
        ];
        assert_eq!(
            patterns.map(length),
            [Some(2), Some(5), Some(4), Some(0), None]
        );
    }
}
