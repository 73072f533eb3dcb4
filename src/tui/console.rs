//! Signs for a bare text console, whose font has a few hundred glyphs.

use ratatui::buffer::Buffer;

/// Signs that such a font lacks, each above the one that stands for it.
const LACKING: &str = "♔♕♖♗♘♙♚♛♜♝♞♟◎◆✗╭╮╰╯";
const STAND_INS: &str = "KQRBNPkqrbnp@*x┌┐└┘";

/// Whether `TERM` names a console that is drawn by the system itself.
pub fn is_bare() -> bool {
    std::env::var("TERM").is_ok_and(|name| {
        ["linux", "cons25", "vt1", "vt2"]
            .iter()
            .any(|kind| name.starts_with(kind))
    })
}

/// Replaces each sign that the console would show as a box.
pub fn simplify(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(plain);
        }
    }
}

fn stand_in(sign: char) -> Option<char> {
    let is_braille = ('\u{2800}'..='\u{28ff}').contains(&sign);
    if is_braille {
        return Some('·');
    }
    let mut pairs = LACKING.chars().zip(STAND_INS.chars());
    pairs
        .find(|&(lacking, _)| lacking == sign)
        .map(|(_, plain)| plain)
}
