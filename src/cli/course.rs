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

/// A part's summary for its help, followed by its assignment's number if it has one.
pub fn with_assignment(name: &str, summary: &Text) -> Text {
    let Some(place) = ASSIGNMENTS.iter().position(|own| *own == name) else {
        return summary.clone();
    };
    let number = place + 1;
    text!(
        "{summary}. Course assignment {number}.",
        "{summary}. Задание {number} курса.",
        summary
    )
}
