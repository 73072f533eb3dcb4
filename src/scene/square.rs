//! A board's square, named as in chess.

use std::fmt;

use crate::ground::{Refusal, quote};

/// A square by its file and rank, which count from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub file: usize,
    pub rank: usize,
}

impl Square {
    /// The longest side of a board, which has as many files as there are letters.
    pub const MAX_SIDE: usize = 26;

    pub const fn new(file: usize, rank: usize) -> Square {
        Square { file, rank }
    }

    /// All squares of a board, rank by rank from `a1`.
    pub fn all(files: usize, ranks: usize) -> impl Iterator<Item = Square> + Clone {
        (0..ranks).flat_map(move |rank| (0..files).map(move |file| Square { file, rank }))
    }

    /// Reads a name in either case. The Cyrillic а, с and е pass for the letters that they look
    /// like.
    pub fn read(name: &str, files: usize, ranks: usize) -> Result<Square, Refusal> {
        let latin = name
            .trim()
            .to_lowercase()
            .replace('а', "a")
            .replace('с', "c")
            .replace('е', "e");
        let square = || {
            let file = usize::from(latin.as_bytes().first()?.checked_sub(b'a')?);
            let number = latin.get(1..).filter(|digits| !digits.starts_with('+'))?;
            let rank = number.parse::<usize>().ok()?.checked_sub(1)?;
            (file < files && rank < ranks).then_some(Square { file, rank })
        };
        square().ok_or_else(|| {
            let last = Square::new(files - 1, ranks - 1);
            Refusal::expected(
                text!("a square from a1 to {last}", "поле от a1 до {last}"),
                quote(name),
            )
        })
    }

    /// The square so many files to the right and ranks up, if it is on a board of this size.
    pub fn shifted(
        self,
        (right, up): (isize, isize),
        files: usize,
        ranks: usize,
    ) -> Option<Square> {
        let file = self.file.checked_add_signed(right)?;
        let rank = self.rank.checked_add_signed(up)?;
        (file < files && rank < ranks).then_some(Square { file, rank })
    }

    /// Whether the square is dark on a chessboard, as `a1` is.
    pub fn is_dark(self) -> bool {
        (self.file + self.rank).is_multiple_of(2)
    }

    /// The letter that names a file.
    pub fn letter(file: usize) -> char {
        char::from(b'a' + file as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", Square::letter(self.file), self.rank + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_back_and_held_to_the_board() {
        assert!(
            Square::all(26, 26)
                .all(|square| Square::read(&square.to_string(), 26, 26) == Ok(square))
        );
        assert_eq!(Square::read("Е2", 8, 8), Ok(Square::new(4, 1)));
        for name in ["", "a", "a0", "a9", "i1", "1a", "a+1", "ж1", "a1b"] {
            assert!(Square::read(name, 8, 8).is_err(), "{name}");
        }
    }
}
