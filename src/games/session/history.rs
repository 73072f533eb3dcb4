//! The positions and moves of one game, behind the [`Session`] that erases their types.

use std::sync::Arc;

use serde_json::Value;

use super::{Pick, Ply, Session};
use crate::games::abilities::{Offer, Solution};
use crate::games::annotations::Annotations;
use crate::games::effort::Effort;
use crate::games::{Game, Info, Setup, Standing, Status, perft};
use crate::ground::{Player, Refusal, Text};
use crate::scene::{Board, Mark, Square};

/// The one implementation of [`Session`], for any game.
pub struct History<G: Game> {
    game: Arc<G>,
    setup: Setup,
    is_dealt: bool,
    /// The start, and the position after each move.
    positions: Vec<G::Position>,
    moves: Vec<G::Move>,
    plies: Vec<Ply>,
    played: usize,
    annotations: Annotations,
}

impl<G: Game> History<G> {
    pub fn new(game: G, start: G::Position, setup: Setup, is_dealt: bool) -> History<G> {
        History {
            game: Arc::new(game),
            setup,
            is_dealt,
            positions: vec![start],
            moves: Vec::new(),
            plies: Vec::new(),
            played: 0,
            annotations: Annotations::default(),
        }
    }

    fn line(&self) -> &[G::Position] {
        &self.positions[..=self.played]
    }

    fn now(&self) -> &G::Position {
        &self.positions[self.played]
    }

    fn last_move(&self) -> Option<(&G::Position, &G::Move)> {
        self.played
            .checked_sub(1)
            .map(|index| (&self.positions[index], &self.moves[index]))
    }

    fn open_moves(&self) -> Vec<G::Move> {
        if self.standing().status.is_playing() {
            self.game.legal(self.now())
        } else {
            Vec::new()
        }
    }

    fn written(&self, solution: Solution<G::Move>) -> Solution<String> {
        solution.map(|moves| {
            moves
                .iter()
                .map(|made| self.game.write_move(made))
                .collect()
        })
    }

    /// What a solver would say of a game that has ended.
    fn settled(&self) -> Option<Solution<String>> {
        let Standing { status, words } = self.standing();
        match status {
            Status::Playing(_) => None,
            Status::Solved => Some(Solution::Shortest(Vec::new())),
            _ => Some(Solution::Impossible(words)),
        }
    }

    /// Makes a move in a game that has this status.
    fn push(&mut self, made: G::Move, status: Status) {
        // A move that is the one to redo keeps those after it.
        if self.moves.get(self.played) != Some(&made) {
            let previous = self.played.checked_sub(1).map(|index| &self.plies[index]);
            // Past an unclaimed draw, the status no longer says whose turn it is.
            let player = status
                .turn()
                .or(previous.and_then(|ply| ply.player).map(Player::other));
            let counted = match previous {
                None => 1,
                Some(ply) if player == Some(Player::Second) => ply.number,
                Some(ply) => ply.number + 1,
            };
            let ply = Ply {
                written: self.game.write_move(&made),
                name: self.game.name_move(self.now(), &made),
                player,
                number: self.game.move_number(self.now()).unwrap_or(counted),
            };
            let next = self.game.after(self.now(), &made);
            self.positions.splice(self.played + 1.., [next]);
            self.moves.splice(self.played.., [made]);
            self.plies.splice(self.played.., [ply]);
            self.annotations.cut(self.played);
        }
        self.played += 1;
    }
}

fn game_over(words: Text) -> Text {
    text!("the game is over. {words}", "игра окончена. {words}", words)
}

impl<G: Game> Session for History<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn offer(&self) -> Offer {
        G::ABILITIES.offer
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    fn copy(&self) -> Box<dyn Session> {
        Box::new(History {
            game: Arc::clone(&self.game),
            setup: self.setup.clone(),
            is_dealt: self.is_dealt,
            positions: self.positions.clone(),
            moves: self.moves.clone(),
            plies: self.plies.clone(),
            played: self.played,
            annotations: self.annotations.clone(),
        })
    }

    fn plies(&self) -> &[Ply] {
        &self.plies
    }

    fn played(&self) -> usize {
        self.played
    }

    fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    fn annotations_mut(&mut self) -> &mut Annotations {
        &mut self.annotations
    }

    fn go_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let Standing { status, words } = self.standing();
        if !status.is_playing() {
            return Err(game_over(words).into());
        }
        self.push(self.game.read_move(self.now(), text)?, status);
        Ok(())
    }

    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        let Standing { status, words } = self.standing();
        let is_unclaimed = status == Status::Draw && self.game.count_moves(self.now()) > 0;
        if !status.is_playing() && !is_unclaimed {
            return Err(game_over(words).into());
        }
        self.push(self.game.read_recorded_move(self.now(), text)?, status);
        Ok(())
    }

    fn standing(&self) -> Standing {
        self.game.standing(self.line())
    }

    fn position(&self) -> String {
        self.game.write_position(self.now())
    }

    fn first_position(&self) -> String {
        self.game.write_position(&self.positions[0])
    }

    fn legal(&self) -> Vec<String> {
        self.open_moves()
            .iter()
            .map(|made| self.game.write_move(made))
            .collect()
    }

    fn rules(&self) -> Text {
        Text::join(
            self.game
                .own_rules()
                .into_iter()
                .chain([G::INFO.rules.clone()]),
            "\n",
        )
    }

    fn notes(&self) -> Vec<Text> {
        self.game.notes(self.now())
    }

    fn details(&self) -> Vec<(&'static str, Value)> {
        self.game.details(self.now())
    }

    fn board(&self) -> Board {
        let mut board = self.game.board(self.now());
        if let Some((before, made)) = self.last_move() {
            for square in self.game.trace(before, made) {
                board.mark(square, Mark::LastMove);
            }
        }
        board
    }

    fn motion(&self) -> Vec<Board> {
        self.last_move()
            .map(|(before, made)| self.game.motion(before, made))
            .unwrap_or_default()
    }

    fn pick(&self, picked: &[Square]) -> Pick {
        let Standing { status, words } = self.standing();
        if !status.is_playing() {
            return Pick::Refused(game_over(words));
        }
        let mut next = Vec::new();
        let mut complete = Vec::new();
        for (made, squares) in self.game.squares_of_all(self.now()) {
            match squares.strip_prefix(picked) {
                Some([]) => complete.push(self.game.name_move(self.now(), &made)),
                Some(&[square, ..]) => next.push(square),
                None => {}
            }
        }
        if !complete.is_empty() {
            Pick::Moves(complete)
        } else if !next.is_empty() {
            Pick::More(next)
        } else {
            Pick::Refused(self.game.objection(self.now(), picked))
        }
    }

    fn describe(&self, text: &str) -> Result<(String, Vec<Square>), Refusal> {
        let made = self.game.read_move(self.now(), text)?;
        Ok((
            self.game.name_move(self.now(), &made),
            self.game.squares(self.now(), &made),
        ))
    }

    fn gloss(&self, text: &str) -> Text {
        self.game
            .read_move(self.now(), text)
            .map(|made| self.game.gloss(&made))
            .unwrap_or_default()
    }

    fn swapped(&self, squares: [Square; 2]) -> Option<String> {
        let swapped = G::ABILITIES.swapped?;
        let position = swapped(&self.game, self.now(), squares);
        Some(self.game.write_position(&position))
    }

    fn hint(&self, effort: &Effort) -> Result<Option<Solution<String>>, Refusal> {
        let solution = match (self.settled(), G::ABILITIES.choose, G::ABILITIES.begin) {
            (_, None, None) => return Ok(None),
            (Some(settled), ..) => return Ok(Some(settled)),
            (None, Some(choose), _) => {
                Solution::Found(vec![choose(&self.game, self.line(), effort)?])
            }
            (None, None, Some(begin)) => begin(&self.game, self.now(), effort)?,
        };
        // An opponent that is stopped early still has a move, but not the one that its level
        // promises.
        effort.work.check()?;
        Ok(Some(self.written(solution)))
    }

    fn solve(&self, effort: &Effort) -> Result<Option<Solution<String>>, Refusal> {
        let Some(solve) = G::ABILITIES.solve else {
            return Ok(None);
        };
        match self.settled() {
            Some(settled) => Ok(Some(settled)),
            None => Ok(Some(self.written(solve(&self.game, self.now(), effort)?))),
        }
    }

    fn count(&self, effort: &Effort) -> Result<Option<u64>, Refusal> {
        G::ABILITIES
            .count
            .map(|count| count(&self.game, self.now(), effort))
            .transpose()
    }

    fn perft(&self, depth: u64, effort: &Effort) -> Result<u64, Refusal> {
        perft::count(&*self.game, self.now(), depth, effort)
    }

    fn review(&self, effort: &Effort) -> Result<Option<Text>, Refusal> {
        let Some(review) = G::ABILITIES.review else {
            return Ok(None);
        };
        if self.standing().status.is_playing() {
            return Ok(None);
        }
        review(&self.game, self.line(), &self.moves[..self.played], effort).map(Some)
    }
}
