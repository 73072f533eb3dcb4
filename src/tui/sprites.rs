//! Chessmen in pixels, for squares too large for one character.

use crate::scene::Chessman;

/// The side of the square that a sprite needs with its margin, in half blocks.
pub const SIDE: i32 = 10;

/// A sprite's rows from the top, in which `#` is the piece.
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
