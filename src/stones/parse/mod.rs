//! The flags of an exam game, as people type them.

mod asks;
mod lists;
#[cfg(test)]
mod tests;

use super::question::Ask;
use super::rules::{Condition, Entry, Number};
use super::task::Range;
use crate::expression::parse::{Input, Parsed, Place, Setting, grammar, whole};
use crate::ground::Refusal;

pub fn starts(typed: &str) -> Result<Vec<Number>, Refusal> {
    flag(typed, 0, Place::Start, lists::starts)
}

pub fn range(typed: &str) -> Result<Range, Refusal> {
    flag(typed, 0, Place::Constant, lists::range)
}

pub fn constant(typed: &str) -> Result<i64, Refusal> {
    flag(typed, 0, Place::Constant, lists::constant)
}

pub fn goal(typed: &str) -> Result<Number, Refusal> {
    flag(typed, 0, Place::Constant, lists::goal)
}

pub fn entries(typed: &str, heaps: usize) -> Result<Vec<Entry>, Refusal> {
    flag(typed, heaps, Place::Change, lists::entries)
}

pub fn condition(typed: &str, heaps: usize) -> Result<Condition, Refusal> {
    flag(typed, heaps, Place::End, grammar::condition)
}

pub fn asks(typed: &str) -> Result<Vec<Ask>, Refusal> {
    flag(typed, 0, Place::Constant, asks::asks)
}

fn flag<T>(
    typed: &str,
    heaps: usize,
    place: Place,
    parser: fn(&mut Input) -> Parsed<T>,
) -> Result<T, Refusal> {
    whole(
        typed,
        Setting {
            heaps,
            ..Setting::new(place)
        },
        parser,
    )
}
