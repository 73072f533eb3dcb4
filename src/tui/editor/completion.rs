//! Tab completes a file's name in a prompt.

use std::path::{Path, is_separator};

use super::Disk;
use crate::ground::{Text, printable};

/// How many of the names that fit are listed.
const MOST_LISTED: usize = 12;

/// The typed path, carried on for as long as all the names that fit it agree, and what to say of
/// them. If no name fits as typed, case does not matter.
pub fn completed(typed: &str, disk: &dyn Disk) -> (String, Text) {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let mut names = disk.names_in(Path::new(if folder.is_empty() { "." } else { folder }));
    // Hidden files are offered only for a typed point.
    names.retain(|name| !name.starts_with('.') || start.starts_with('.'));
    if names.iter().any(|name| name.starts_with(start)) {
        names.retain(|name| name.starts_with(start));
    } else {
        names.retain(|name| name.to_lowercase().starts_with(&start.to_lowercase()));
    }
    names.sort();
    let Some(first) = names.first() else {
        let news = text!(
            "No file's name starts so.",
            "Файла с таким началом имени нет."
        );
        return (typed.to_owned(), news);
    };
    let common = names
        .iter()
        .fold(first.as_str(), |common, name| common_start(common, name));
    let is_shorter = common.chars().count() < start.chars().count();
    let name = if is_shorter { start } else { common };
    (format!("{folder}{name}"), choices(&names))
}

fn common_start<'a>(one: &'a str, other: &str) -> &'a str {
    let pairs = one.chars().zip(other.chars());
    let same = pairs.take_while(|(one, other)| one == other);
    &one[..same.map(|(c, _)| c.len_utf8()).sum()]
}

/// The names to choose from, if there is a choice.
fn choices(names: &[String]) -> Text {
    let listed = printable(&names[..names.len().min(MOST_LISTED)].join(", "));
    match names.len().saturating_sub(MOST_LISTED) {
        _ if names.len() == 1 => Text::default(),
        0 => Text::same(listed),
        more => text!("{listed} and {more} more", "{listed} и ещё {more}"),
    }
}
