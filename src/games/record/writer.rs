//! A session as a game of a PGN or PDN file.

use super::Format;
use crate::games::{Session, Status};
use crate::ground::Player;

/// The most bytes in a line of moves.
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

/// Writes a game with the moves that stand. Those that are undone are left out.
pub fn write(session: &dyn Session, format: &Format) -> String {
    let result = result(session, format);
    let mut words = move_words(session);
    words.push(result.to_owned());
    format!(
        "{}\n{}\n",
        tag_lines(session, format, result),
        wrapped(&words)
    )
}

/// The result that the game's file gave, while all its moves stand.
fn recorded_result(session: &dyn Session) -> Option<&str> {
    let is_whole = session.played() == session.plies().len();
    session.annotations().result.as_deref().filter(|_| is_whole)
}

/// The recorded result, or else the one on the board.
fn result<'a>(session: &'a dyn Session, format: &Format) -> &'a str {
    if let Some(recorded) = recorded_result(session).filter(|&result| result != "*") {
        return recorded;
    }
    match session.standing().status {
        Status::Won(winner) => format.results[winner as usize],
        Status::Draw => format.results[2],
        _ => "*",
    }
}

/// The tags, a line each: those that every game has, and then the game's own.
fn tag_lines(session: &dyn Session, format: &Format, result: &str) -> String {
    let annotations = session.annotations();
    let start = session.first_position();
    let mut tags: Vec<_> = ROSTER
        .map(|(name, unknown)| (name, annotations.tag(name).unwrap_or(unknown)))
        .into();
    // A tag may say more than the result does, as `+/-` does of a game that was not played.
    let is_as_read = recorded_result(session).is_some();
    let own_result = annotations
        .tag("Result")
        .filter(|tag| is_as_read && !["", "?", "*"].contains(tag));
    tags.push(("Result", own_result.unwrap_or(result)));
    if let Some(&variant) = format.own_variants.first()
        && !variant.is_empty()
    {
        tags.push((format.variant_tag, variant));
    }
    if start != format.usual_start {
        tags.extend([("SetUp", "1"), ("FEN", &start)]);
    }
    // Each of those stands for the game's first tag of its name. A tag that comes again is kept.
    let mut written: Vec<_> = tags.iter().map(|&(name, _)| name).collect();
    for (name, value) in &annotations.tags {
        match written
            .iter()
            .position(|other| other.eq_ignore_ascii_case(name))
        {
            Some(place) => {
                written.swap_remove(place);
            }
            None => tags.push((name, value)),
        }
    }
    let line = |(name, value): &(&str, &str)| {
        let escaped = value.replace('\\', r"\\").replace('"', r#"\""#);
        format!("[{name} \"{escaped}\"]\n")
    };
    tags.iter().map(line).collect()
}

/// The moves and remarks, in the pieces between which a line may break.
fn move_words(session: &dyn Session) -> Vec<String> {
    let remarks = &session.annotations().remarks;
    let remark_words = |played: usize| {
        let remark = remarks.get(&played).into_iter();
        remark
            .flat_map(|remark| remark.split(' '))
            .map(str::to_owned)
    };
    let mut words: Vec<String> = remark_words(0).collect();
    for (index, ply) in session.plies()[..session.played()].iter().enumerate() {
        let follows_a_move = index > 0 && !remarks.contains_key(&index);
        words.push(match ply.player {
            Some(Player::Second) if follows_a_move => ply.name.clone(),
            Some(Player::Second) => format!("{}... {}", ply.number, ply.name),
            _ => format!("{}. {}", ply.number, ply.name),
        });
        words.extend(remark_words(index + 1));
    }
    words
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
