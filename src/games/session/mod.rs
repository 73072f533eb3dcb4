//! A game under way: its history, undo and redo, and all that a player or a script may ask of it.
//!
//! Picked squares and typed moves both end as the text of a move, in [`Session::play`].

mod history;

use serde_json::Value;

use super::abilities::{Offer, Solution};
use super::annotations::Annotations;
use super::effort::Effort;
use super::notation::{move_place, without_number};
use super::{Info, Setup, Standing};
use crate::ground::{Player, Refusal, Text};
use crate::scene::{Board, Square};
pub(super) use history::History;

/// What the squares picked so far come to.
#[derive(Debug, PartialEq)]
pub enum Pick {
    /// These may be picked next.
    More(Vec<Square>),
    /// One move, or several to choose from, each by its name.
    Moves(Vec<String>),
    /// The squares fit no legal move, and the text names the rule that they break.
    Refused(Text),
}

/// A move in the history.
#[derive(Clone)]
pub struct Ply {
    /// The move as saves and JSON hold it.
    pub written: String,
    /// The move as people write it in a list.
    pub name: String,
    /// Who made it; `None` in a puzzle.
    pub player: Option<Player>,
    /// The two players' moves of one round share a number.
    pub number: usize,
}

/// A [`Game`](super::Game) and its history, with the types erased. What a game has no ability for
/// gives `None`.
pub trait Session: Send {
    fn info(&self) -> &'static Info;
    fn offer(&self) -> Offer;
    fn setup(&self) -> &Setup;
    /// Whether the seed has decided the first position.
    fn is_dealt(&self) -> bool;
    /// An independent session with the same history.
    fn copy(&self) -> Box<dyn Session>;

    /// All the moves, with those that are undone.
    fn plies(&self) -> &[Ply];
    /// How many of the moves stand.
    fn played(&self) -> usize;
    fn annotations(&self) -> &Annotations;
    fn annotations_mut(&mut self) -> &mut Annotations;
    /// Undoes or redoes until so many moves stand.
    fn go_to(&mut self, played: usize);
    /// Makes a move, or changes nothing and says which rule it breaks.
    fn play(&mut self, text: &str) -> Result<(), Refusal>;
    /// Does what `play` does, but also takes a null move, and goes past an unclaimed draw.
    fn replay(&mut self, text: &str) -> Result<(), Refusal>;

    fn standing(&self) -> Standing;
    fn position(&self) -> String;
    fn first_position(&self) -> String;
    /// The moves that are open. There are none once the game has ended.
    fn legal(&self) -> Vec<String>;
    /// The rules in words, starting with those that the flags have set.
    fn rules(&self) -> Text;
    /// Short facts to show beside the board.
    fn notes(&self) -> Vec<Text>;
    /// The game's own keys of the JSON record.
    fn details(&self) -> Vec<(&'static str, Value)>;

    /// The board as it now stands, with the last move marked.
    fn board(&self) -> Board;
    /// The frames that lead up to `board`.
    fn motion(&self) -> Vec<Board>;
    /// Holds the squares that a player has picked against the legal moves.
    fn pick(&self, picked: &[Square]) -> Pick;
    /// The name of a legal move, and the squares to pick for it.
    fn describe(&self, text: &str) -> Result<(String, Vec<Square>), Refusal>;
    /// What sets a legal move apart from others with the same squares.
    fn gloss(&self, text: &str) -> Text;
    /// The position with two squares swapped.
    fn swapped(&self, squares: [Square; 2]) -> Option<String>;

    /// The opponent's move, or else the start of a solution.
    fn hint(&self, effort: &Effort) -> Result<Option<Solution<String>>, Refusal>;
    /// The moves that finish the game from here.
    fn solve(&self, effort: &Effort) -> Result<Option<Solution<String>>, Refusal>;
    /// How many solutions complete the position.
    fn count(&self, effort: &Effort) -> Result<Option<u64>, Refusal>;
    /// How many sequences of `depth` moves lead from here.
    fn perft(&self, depth: u64, effort: &Effort) -> Result<u64, Refusal>;
    /// The mistakes of a finished game. It is `None` also while the game goes on.
    fn review(&self, effort: &Effort) -> Result<Option<Text>, Refusal>;
}

impl dyn Session + '_ {
    /// Plays moves separated by spaces, among which `undo` and `redo` count. Numbers such as `12.`
    /// are skipped.
    pub fn play_all(&mut self, moves: &str) -> Result<(), Refusal> {
        let words = moves
            .split_whitespace()
            .map(without_number)
            .filter(|word| !word.is_empty());
        for (number, word) in (1..).zip(words) {
            self.obey(word)
                .map_err(|refusal| refusal.within(move_place(number, word)))?;
        }
        Ok(())
    }

    /// Carries out one word of a list of moves.
    fn obey(&mut self, word: &str) -> Result<(), Refusal> {
        let played = self.played();
        match word.to_lowercase().as_str() {
            "undo" if played == 0 => {
                return Err(text!("there is no move to undo", "отменять нечего").into());
            }
            "redo" if played == self.plies().len() => {
                return Err(text!("there is no move to redo", "возвращать нечего").into());
            }
            "undo" => self.go_to(played - 1),
            "redo" => self.go_to(played + 1),
            _ => self.play(word)?,
        }
        Ok(())
    }
}
