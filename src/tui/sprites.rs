//! Chessmen in pixels, for squares too large for one character.

use crate::scene::Chessman;

pub const SIDE: i32 = 10;

/// The rows from the top; `#` is the piece.
pub fn rows(kind: Chessman) -> [&'static str; 8] {
    match kind {
        Chessman::King => [
            "   ##   ", "  ####  ", "   ##   ", " ###### ", " ###### ", "  ####  ", "  ####  ",
            " ###### ",
        ],
        Chessman::Queen => [
            "#  ##  #", "#  ##  #", "## ## ##", " ###### ", " ###### ", "  ####  ", "  ####  ",
            " ###### ",
        ],
        Chessman::Rook => [
            "        ", " # ## # ", " ###### ", "  ####  ", "  ####  ", "  ####  ", " ###### ",
            " ###### ",
        ],
        Chessman::Bishop => [
            "   ##   ", "  ## #  ", "  # ##  ", "  ####  ", "   ##   ", "   ##   ", "  ####  ",
            "###  ###",
        ],
        Chessman::Knight => [
            "   # #  ", "  ##### ", " ## ### ", "####### ", "##  ### ", "   #### ", "  ##### ",
            " ###### ",
        ],
        Chessman::Pawn => [
            "        ", "        ", "   ##   ", "  ####  ", "   ##   ", "   ##   ", "  ####  ",
            " ###### ",
        ],
    }
}
