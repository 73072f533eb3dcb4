//! The turn-based games and puzzles. The real-time ones are in [`arcade`].
//!
//! [`play`] makes a [`Request`]'s moves and answers what it asks. Inside, each folder holds one
//! game's rules, with what else it can do in further traits, and one session owns the history of
//! any of them.

pub(crate) mod abilities;
mod annotations;
pub mod arcade;
mod checkers;
mod chess;
mod cubes;
mod dots;
pub(crate) mod effort;
mod fifteen;
mod gomoku;
mod hanoi;
mod knight;
mod nim;
pub(crate) mod notation;
mod outcome;
mod perft;
mod picking;
mod pictures;
mod queens;
pub(crate) mod record;
mod registry;
mod request;
mod review;
mod save;
mod search;
mod session;
pub(crate) mod size;
mod standing;
mod stones;
mod table;
#[cfg(test)]
pub(crate) mod tests;

use crate::ground::flags::Arguments;
use crate::ground::{Noun, Refusal, Text};
use crate::scene::{Board, Square};
use abilities::Abilities;
pub use outcome::{Outcome, play};
pub(crate) use picking::Picking;
pub use registry::all;
pub(crate) use registry::{AnyGame, GAMES, Setup, named};
pub(crate) use request::check_offered;
pub use request::{Request, Sides};
pub(crate) use save::Save;
pub(crate) use session::{Pick, Ply, Session};
pub(crate) use standing::{Standing, Status};
pub(crate) use table::{Resumed, Table};

/// The generator of all chance in games, which gives the same numbers on every machine.
pub(crate) type Random = rand_pcg::Pcg64;

/// The word for moves, to follow a count.
pub(crate) const MOVES: Noun = Noun(["move", "moves"], ["ход", "хода", "ходов"]);

/// What people put between the two ends of a move.
const DASHES: [char; 3] = ['-', '–', '—'];

/// What a game is.
#[derive(Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name that [`play`] takes.
    pub name: &'static str,
    /// The name that people know it by.
    pub title: Text,
    /// The game in one line.
    pub summary: Text,
    /// The rules, and how a move is made with the cursor.
    pub rules: Text,
    /// The names of the two players; `None` in a puzzle.
    pub sides: Option<[Text; 2]>,
    /// How a move is written, with an example.
    pub move_form: Text,
    /// How a position is written, with an example.
    pub position_form: Text,
    /// Commands for `--help`. Tests run them.
    pub(crate) examples: &'static [&'static str],
}

/// A game's rules. The value itself holds what never changes in a game, such as the board's size.
pub(crate) trait Game: Sized + Send + Sync + 'static {
    const INFO: &'static Info;
    const ABILITIES: Abilities<Self>;

    /// The game's own flags, which are also keys of a JSON case and of a save.
    type Params: Arguments;
    type Position: Clone + Send + Sync;
    type Move: Clone + PartialEq + Send + Sync;

    /// The game and its first position: `position` if there is one, and the usual start otherwise.
    fn set_up(
        params: &Self::Params,
        position: Option<&str>,
        random: &mut Random,
    ) -> Result<(Self, Self::Position), Refusal>;
    /// The position as text, which `set_up` takes back with or without the flags.
    fn write_position(&self, position: &Self::Position) -> String;

    /// How the game stands at the last position of `line`, which runs from the start and is never
    /// empty.
    fn standing(&self, line: &[Self::Position]) -> Standing;
    /// The legal moves. There are none once the game is won or solved, but a draw by the count of
    /// moves or by repetition leaves them.
    fn legal(&self, position: &Self::Position) -> Vec<Self::Move>;
    /// The position after a legal move.
    fn after(&self, position: &Self::Position, made: &Self::Move) -> Self::Position;

    /// Reads a legal move, or refuses the text with the rule that it breaks.
    fn read_move(&self, position: &Self::Position, text: &str) -> Result<Self::Move, Refusal>;
    /// Reads a move of a file, which may also hold what no player may do, such as a null move.
    fn read_recorded_move(
        &self,
        position: &Self::Position,
        text: &str,
    ) -> Result<Self::Move, Refusal> {
        self.read_move(position, text)
    }
    /// The move as saves and JSON hold it, with no spaces.
    fn write_move(&self, made: &Self::Move) -> String;
    /// The move as people write it in a list of moves. `read_move` takes this too.
    fn name_move(&self, _position: &Self::Position, made: &Self::Move) -> String {
        self.write_move(made)
    }
    /// The number of the position's move in a list of moves; `None` if the position does not hold
    /// one.
    fn move_number(&self, _position: &Self::Position) -> Option<usize> {
        None
    }

    /// The squares that a player picks, in order, to make this move. Where moves share them, the
    /// player is asked.
    fn squares(&self, position: &Self::Position, made: &Self::Move) -> Vec<Square>;
    /// Each legal move with its squares.
    fn squares_of_all(&self, position: &Self::Position) -> Vec<(Self::Move, Vec<Square>)> {
        self.legal(position)
            .into_iter()
            .map(|made| (made.clone(), self.squares(position, &made)))
            .collect()
    }
    /// What sets this move apart from others with the same squares.
    fn gloss(&self, _made: &Self::Move) -> Text {
        Text::default()
    }
    /// The rule that is broken by picking these squares, the last of which fits no legal move.
    fn objection(&self, position: &Self::Position, picked: &[Square]) -> Text;

    /// The position as a scene.
    fn board(&self, position: &Self::Position) -> Board;
    /// The squares to mark once this move is made, if they are not those that were picked.
    fn trace(&self, before: &Self::Position, made: &Self::Move) -> Vec<Square> {
        self.squares(before, made)
    }
    /// The frames that show a move under way.
    fn motion(&self, _before: &Self::Position, _made: &Self::Move) -> Vec<Board> {
        Vec::new()
    }
    /// Short facts to show beside the board.
    fn notes(&self, _position: &Self::Position) -> Vec<Text> {
        Vec::new()
    }
    /// The rules that the flags have set, in words.
    fn own_rules(&self) -> Option<Text> {
        None
    }
    /// The game's own keys of the JSON record.
    fn details(&self, _position: &Self::Position) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }

    /// Visits the position after each legal move. A game may speed `--perft` up by overriding this
    /// and `count_moves`.
    fn each_next(&self, position: &Self::Position, mut visit: impl FnMut(&Self::Position)) {
        for made in &self.legal(position) {
            visit(&self.after(position, made));
        }
    }
    /// How many positions `each_next` would visit.
    fn count_moves(&self, position: &Self::Position) -> u64 {
        self.legal(position).len() as u64
    }
    /// All that settles the moves from a position on, so that `--perft` counts from it only once.
    fn identity(&self, _position: &Self::Position) -> Option<impl std::hash::Hash + Eq> {
        None::<()>
    }
}

/// The position at the end of a line.
fn last<P>(line: &[P]) -> &P {
    line.last().expect("a line holds at least the start")
}

/// The items of a position that is written as a list.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|item| !item.is_empty())
}
