//! The course's 28 assignments, and which part of olymp meets each.

use crate::ground::Text;

/// The parts, in the order of their assignments.
const ASSIGNMENTS: [&str; 28] = [
    "chess",
    "checkers",
    "optics",
    "text",
    "sheet",
    "snake",
    "solar",
    "life",
    "cubes",
    "tennis",
    "artillery",
    "herd",
    "wolves",
    "traffic",
    "queens",
    "knight",
    "gomoku",
    "fifteen",
    "draw",
    "tetris",
    "gas",
    "hanoi",
    "shadow",
    "flak",
    "tank",
    "buses",
    "brownian",
    "crime",
];

/// The sentence that gives a part's assignment, if it has one.
pub fn assignment(name: &str) -> Option<Text> {
    let number = ASSIGNMENTS.iter().position(|own| *own == name)? + 1;
    Some(text!(
        "Course assignment {number}.",
        "Задание {number} курса."
    ))
}

/// A part's summary for its help, followed by its assignment if it has one.
pub fn with_assignment(name: &str, summary: &Text) -> Text {
    match assignment(name) {
        Some(assignment) => text!(
            "{summary}. {assignment}",
            "{summary}. {assignment}",
            summary,
            assignment
        ),
        None => summary.clone(),
    }
}
