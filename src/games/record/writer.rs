//! A session as a game of a PGN or PDN file.

use super::Format;
use crate::games::{Session, Status};
use crate::ground::Player;

const LINE_LENGTH: usize = 79;
/// The tags that every game has, in this order, with the values for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// The moves that stand; those that are undone are left out.
pub fn write(session: &dyn Session, format: &Format) -> String {
    let annotations = session.annotations();
    let recorded = annotations
        .result
        .as_deref()
        .filter(|_| session.played() == session.plies().len());
    let result =
        recorded
            .filter(|&result| result != "*")
            .unwrap_or(match session.standing().status {
                Status::Won(winner) => format.results[winner as usize],
                Status::Draw => format.results[2],
                _ => "*",
            });
    let start = session.first_position();
    let mut tags: Vec<_> = ROSTER
        .map(|(name, unknown)| (name, annotations.tag(name).unwrap_or(unknown)))
        .into();
    tags.push(("Result", result));
    tags.extend(
        format
            .variant
            .1
            .first()
            .filter(|ours| !ours.is_empty())
            .map(|&ours| (format.variant.0, ours)),
    );
    if start != format.usual_start {
        tags.extend([("SetUp", "1"), ("FEN", &start)]);
    }
    for (name, value) in &annotations.tags {
        if !tags
            .iter()
            .any(|(written, _)| written.eq_ignore_ascii_case(name))
        {
            tags.push((name, value));
        }
    }
    let tag = |(name, value): &(&str, &str)| {
        format!(
            "[{name} \"{}\"]\n",
            value.replace('\\', r"\\").replace('"', r#"\""#)
        )
    };

    let remarks = |played: usize| {
        annotations
            .remarks
            .get(&played)
            .into_iter()
            .flat_map(|it| it.split(' '))
    };
    let mut words: Vec<String> = remarks(0).map(str::to_owned).collect();
    for (index, ply) in session.plies()[..session.played()].iter().enumerate() {
        words.push(match ply.player {
            Some(Player::Second) if index > 0 && !annotations.remarks.contains_key(&index) => {
                ply.name.clone()
            }
            Some(Player::Second) => format!("{}... {}", ply.number, ply.name),
            _ => format!("{}. {}", ply.number, ply.name),
        });
        words.extend(remarks(index + 1).map(str::to_owned));
    }
    words.push(result.to_owned());
    format!(
        "{}\n{}\n",
        tags.iter().map(tag).collect::<String>(),
        wrapped(&words)
    )
}

fn wrapped(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        // A line that starts with a bracket or a percent sign would be read as a tag or an escape.
        let stays = |line: &&mut String| {
            line.len() + word.len() < LINE_LENGTH || word.starts_with(['[', '%'])
        };
        match lines.last_mut().filter(stays) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
