//! A game under way, with the computer's part in it.

use serde_json::Value;

use super::effort::Effort;
use super::{AnyGame, Request, Save, Session, Sides};
use crate::ground::{Refusal, Text, Work};

/// A game that has been read from a file, with what the file says of the computer.
pub struct Resumed {
    pub session: Box<dyn Session>,
    pub computer: Option<Sides>,
    pub level: Option<u8>,
}

impl Resumed {
    /// Reads the text of a save. The `given` parameters replace the saved ones.
    pub fn of_save(text: &str, game: &dyn AnyGame, given: &Value) -> Result<Resumed, Refusal> {
        let save = Save::read(text, game)?;
        Ok(Resumed {
            session: save.resume(game, given)?,
            computer: save.computer,
            level: save.level,
        })
    }
}

impl From<Box<dyn Session>> for Resumed {
    fn from(session: Box<dyn Session>) -> Resumed {
        Resumed {
            session,
            computer: None,
            level: None,
        }
    }
}

/// A game, and how the computer takes part in it.
pub struct Table {
    pub game: &'static dyn AnyGame,
    pub session: Box<dyn Session>,
    pub computer: Sides,
    pub effort: Effort,
}

impl Table {
    /// Starts a game as the request says, and makes its moves. `spare_seed` serves if it has no
    /// seed.
    pub fn start(
        game: &'static dyn AnyGame,
        request: &Request,
        spare_seed: u64,
        work: Work,
    ) -> Result<Table, Refusal> {
        let session = game.start(&request.setup(spare_seed)).map_err(|refusal| {
            let is_of_the_position = request.position.is_some() && refusal.parameter().is_none();
            if is_of_the_position {
                refusal.in_parameter("position")
            } else {
                refusal
            }
        })?;
        Table::resume(game, session.into(), request, work)
    }

    /// Goes on with a game, and makes the request's moves.
    pub fn resume(
        game: &'static dyn AnyGame,
        resumed: Resumed,
        request: &Request,
        work: Work,
    ) -> Result<Table, Refusal> {
        let Resumed {
            mut session,
            computer,
            level,
        } = resumed;
        session.play_all(&request.moves.join(" "))?;
        let seed = request.seed.unwrap_or(session.setup().seed);
        let effort = request.effort(game, seed, level, work)?;
        let offer = game.offer();
        // The games that have a review are solved ones, which are played against the computer.
        let usual = if offer.review {
            Sides::Second
        } else {
            Sides::None
        };
        let computer = request
            .computer
            .or(computer)
            .filter(|_| offer.opponent.is_some())
            .unwrap_or(usual);
        Ok(Table {
            game,
            session,
            computer,
            effort,
        })
    }

    /// Makes all of these moves or, if one is refused, none.
    pub fn play_all_or_none(&mut self, moves: &str) -> Result<(), Refusal> {
        // A single move is refused whole anyway, and a copy costs the length of the game.
        let has_several = moves.split_whitespace().nth(1).is_some();
        let before = has_several.then(|| self.session.copy());
        let played = self.session.play_all(moves);
        if played.is_err()
            && let Some(before) = before
        {
            self.session = before;
        }
        played
    }

    /// Undoes or redoes a move, and then the computer's. A computer that plays both sides gives
    /// them up, since it would make the move again.
    pub fn step(&mut self, by: isize) -> Result<(), Text> {
        let before = self.session.played();
        let known = self.session.plies().len();
        while let Some(played) = self
            .session
            .played()
            .checked_add_signed(by)
            .filter(|&played| played <= known)
        {
            self.session.go_to(played);
            if !self.is_computers_turn() || self.computer == Sides::Both {
                break;
            }
        }
        if self.session.played() == before {
            return Err(if by < 0 {
                text!("there is no move to undo", "отменять нечего")
            } else {
                text!("there is no move to redo", "возвращать нечего")
            });
        }
        if self.computer == Sides::Both {
            self.computer = Sides::None;
        }
        Ok(())
    }

    pub fn is_computers_turn(&self) -> bool {
        let turn = self.session.standing().status.turn();
        turn.is_some_and(|player| self.computer.include(player))
    }

    /// Makes the computer's moves that are due, at once, and returns them.
    pub fn let_the_computer_play(&mut self) -> Result<Vec<String>, Refusal> {
        let mut made = Vec::new();
        while self.is_computers_turn() {
            let hint = self.session.hint(&self.effort)?;
            let Some(next) = hint.and_then(|hint| hint.moves()?.first().cloned()) else {
                break;
            };
            self.session.play(&next)?;
            made.push(next);
        }
        Ok(made)
    }
}
