//! Squares by number, as PDN may give them: 1 is b8, and 32 is g1.

use super::notation::CAPTURES;
use crate::games::DASHES;
use crate::games::notation::Opening;
use crate::ground::{Refusal, quote};
use crate::scene::Square;

const SQUARES: usize = 32;
const IN_A_ROW: usize = 4;
/// What follows the type in a `GameType` tag whose numbers run as they do here: the same order,
/// seen from either side.
const OWN_NUMBERINGS: [&str; 2] = ["W,8,8,N2", "B,8,8,N1"];

pub fn is_numbered(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn number(text: &str) -> Result<usize, Refusal> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (1..=SQUARES).contains(number));
    number.ok_or_else(|| {
        let wanted = text!(
            "a square's number from 1 to {SQUARES}",
            "номер поля от 1 до {SQUARES}"
        );
        Refusal::expected(wanted, quote(text))
    })
}

fn square(number: usize) -> Square {
    let rank = 7 - (number - 1) / IN_A_ROW;
    Square::new(2 * ((number - 1) % IN_A_ROW) + rank % 2, rank)
}

/// The squares that a position names as `5`, or as `1-12`.
pub fn range(text: &str) -> Result<Vec<Square>, Refusal> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let [first, last] = [number(first)?, number(last)?];
    Ok((first.min(last)..=first.max(last)).map(square).collect())
}

/// The squares of a move such as `22-18` or `22x15x8`.
pub fn path(text: &str) -> Result<Vec<Square>, Refusal> {
    text.split(|c| DASHES.contains(&c) || CAPTURES.contains(&c))
        .map(|name| number(name).map(square))
        .collect()
}

/// A game's first position, unless its numbers may be those of another kind of draughts.
pub fn start(opening: Opening) -> Result<Option<String>, Refusal> {
    let has_numbered_moves = opening.first_move.is_some_and(is_numbered);
    // From the usual start, the moves of other kinds are illegal here at once.
    if has_numbered_moves && opening.variant.is_none() && opening.fen.is_some() {
        return Err(text!(
            "numbered moves may be of another kind of draughts; \
             if this game is Russian, add the tag [GameType \"25\"]",
            "ходы номерами полей могут быть из других шашек; \
             если это русские, добавьте тег [GameType \"25\"]"
        )
        .into());
    }
    let details = opening.variant.and_then(|variant| variant.split_once(','));
    if let Some((_, details)) = details
        && details.contains('N')
        && !OWN_NUMBERINGS.iter().any(|own| details.starts_with(own))
    {
        let wanted = text!("squares numbered from b8", "нумерация полей от b8");
        return Err(Refusal::expected(wanted, quote(details)));
    }
    Ok(opening.fen.map(str::to_owned))
}
