//! What the game is called, and why it may have to stop.

use super::MAX_MOVES;
use crate::games::Info;
use crate::ground::{Refusal, Text};
use crate::stones::EXAM_NAMES;
use crate::stones::rules::Fault;

pub const INFO: Info = Info {
    name: "stones",
    title: Text::fixed("Stones", "Камни"),
    summary: Text::fixed(
        "An exam game, against a perfect opponent",
        "Игра из ЕГЭ с безошибочным соперником",
    ),
    rules: Text::fixed(
        "Petya moves first. The heaps are on top, and under them is each move with the heaps that \
         it leaves; pick one. After the game, the mistakes are named.",
        "Первым ходит Петя. Сверху показаны кучи, под ними — ходы и то, что после них получится; \
         выберите один. После партии будут названы ошибки.",
    ),
    sides: Some(EXAM_NAMES),
    move_form: Text::fixed(
        "the heaps that it leaves, 14,31; or +1, x2, pass",
        "кучи после хода, 14,31; либо +1, x2, pass",
    ),
    position_form: Text::fixed("the heaps, 7,31", "кучи, 7,31"),
    examples: &[],
};

/// Why a position's moves cannot be listed.
pub fn obstacle(fault: Fault) -> Text {
    match fault {
        Fault::OverBudget => text!(
            "a position with more than {MAX_MOVES} moves cannot be played",
            "нельзя играть в позиции, где больше {MAX_MOVES} ходов"
        ),
        Fault::Overflow => text!("a heap would pass 2^63", "куча превысила бы 2^63"),
        _ => Refusal::from(fault).reason,
    }
}
