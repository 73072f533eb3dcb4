//! What the lists of moves of all games share.

use crate::ground::{Refusal, Text, quote};

/// A format in which other programs keep a game: PGN or PDN.
pub struct Format {
    pub name: &'static str,
    pub extension: &'static str,
    /// The results of a win for the first player, a win for the second, and a draw.
    pub results: [&'static str; 3],
    /// The tag that names a variant of the game.
    pub variant_tag: &'static str,
    /// The values of that tag that mean olymp's rules. The first is written, unless it is empty.
    /// What follows a comma in a value is ignored.
    pub own_variants: &'static [&'static str],
    /// The position that needs no `FEN` tag.
    pub usual_start: &'static str,
    /// Whether `0-0` is a result, and not a move.
    pub has_double_loss: bool,
    /// Whether a star that touches a move judges the move, and does not end the game.
    pub has_starred_moves: bool,
    /// The position that a game of a file starts from, unless it is the usual one.
    pub start: fn(Opening) -> Result<Option<String>, Refusal>,
}

/// What a game of a file says of how it begins.
pub struct Opening<'a> {
    /// The value of the tag that names the variant.
    pub variant: Option<&'a str>,
    pub fen: Option<&'a str>,
    pub first_move: Option<&'a str>,
}

/// A word of a list of moves without the number before it: `12.Nf3`, `12...Nf6`, or `12.` alone.
pub fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.starts_with(['.', '…']);
    let after = rest.trim_start_matches(['.', '…']);
    // `1.2` is a mistyped move of some other game, and no move's number.
    let is_figure =
        after.starts_with(|c: char| c.is_ascii_digit()) && !after.contains(['-', 'x', ':']);
    if is_numbered && !is_figure {
        after
    } else {
        word
    }
}

/// Names a move in a refusal, by its number and its text.
pub fn move_place(number: usize, text: &str) -> Text {
    text!(
        "move {number}, {typed}",
        "ход {number}, {typed}",
        typed = quote(text)
    )
}
