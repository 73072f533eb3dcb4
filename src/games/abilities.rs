//! What a game can do besides keeping its rules.

use super::Game;
use super::effort::Effort;
use super::notation::Format;
use crate::ground::{Refusal, Text};
use crate::scene::Square;

/// What a solver finds.
#[derive(Clone, Debug, PartialEq)]
pub enum Solution<M> {
    /// A solution that is proved to have the fewest moves.
    Shortest(Vec<M>),
    /// A solution that may not be the shortest.
    Found(Vec<M>),
    /// It is proved that there is no solution, and the sentence says why.
    Impossible(Text),
}

impl<M> Solution<M> {
    /// Turns the moves, if there are any, into another form.
    pub fn map<N>(self, change: impl FnOnce(Vec<M>) -> Vec<N>) -> Solution<N> {
        match self {
            Solution::Shortest(moves) => Solution::Shortest(change(moves)),
            Solution::Found(moves) => Solution::Found(change(moves)),
            Solution::Impossible(why) => Solution::Impossible(why),
        }
    }

    /// The moves; `None` if there is no solution.
    pub fn moves(&self) -> Option<&[M]> {
        match self {
            Solution::Shortest(moves) | Solution::Found(moves) => Some(moves),
            Solution::Impossible(_) => None,
        }
    }
}

/// A game for two in which the computer can take a side.
pub trait Opponent: Game {
    /// The level that is played when none is given.
    const USUAL_LEVEL: u8 = 3;

    /// A move at the end of `line`, where the game goes on. It depends on the seed and the level
    /// alone.
    fn choose(&self, line: &[Self::Position], effort: &Effort) -> Result<Self::Move, Refusal>;
}

/// A game in which the computer can find the moves that reach the goal.
pub trait Solver: Game {
    /// Solves a position. It is asked only while the game goes on.
    fn solve(
        &self,
        position: &Self::Position,
        effort: &Effort,
    ) -> Result<Solution<Self::Move>, Refusal>;

    /// The start of a solution, where that is cheaper than the whole.
    fn begin(
        &self,
        position: &Self::Position,
        effort: &Effort,
    ) -> Result<Solution<Self::Move>, Refusal> {
        self.solve(position, effort)
    }
}

/// A puzzle whose solutions can be counted.
pub trait Counter: Game {
    /// How many solutions complete the position.
    fn count(&self, position: &Self::Position, effort: &Effort) -> Result<u64, Refusal>;
}

/// A game whose start the player may lay out by swapping what stands on two squares.
pub trait Arrangeable: Game {
    fn swapped(&self, position: &Self::Position, squares: [Square; 2]) -> Self::Position;
}

/// A game whose mistakes can be named once it has ended.
pub trait Reviewer: Game {
    /// Where the players went wrong in a finished game; `moves[i]` was made at `line[i]`.
    fn review(
        &self,
        line: &[Self::Position],
        moves: &[Self::Move],
        effort: &Effort,
    ) -> Result<Text, Refusal>;
}

type Search<G, From, Answer> = fn(&G, &From, &Effort) -> Result<Answer, Refusal>;
type Solve<G> = Search<G, <G as Game>::Position, Solution<<G as Game>::Move>>;
type Swap<G> = fn(&G, &<G as Game>::Position, [Square; 2]) -> <G as Game>::Position;
type Review<G> =
    fn(&G, &[<G as Game>::Position], &[<G as Game>::Move], &Effort) -> Result<Text, Refusal>;

/// The traits above that a game has, as data: `Abilities::NONE.opponent().solver()`.
pub struct Abilities<G: Game> {
    pub(super) offer: Offer,
    pub(super) choose: Option<Search<G, [G::Position], G::Move>>,
    pub(super) solve: Option<Solve<G>>,
    pub(super) begin: Option<Solve<G>>,
    pub(super) count: Option<Search<G, G::Position, u64>>,
    pub(super) swapped: Option<Swap<G>>,
    pub(super) review: Option<Review<G>>,
}

/// A game's abilities, for code that does not know the game's types.
#[derive(Clone, Copy)]
pub struct Offer {
    /// The usual level of the opponent, if there is one.
    pub opponent: Option<u8>,
    pub solver: bool,
    pub counter: bool,
    pub layout: bool,
    pub review: bool,
    /// The format in which other programs keep this game.
    pub format: Option<&'static Format>,
}

impl<G: Game> Abilities<G> {
    /// No abilities. The methods below add them one by one.
    pub const NONE: Abilities<G> = Abilities {
        offer: Offer {
            opponent: None,
            solver: false,
            counter: false,
            layout: false,
            review: false,
            format: None,
        },
        choose: None,
        solve: None,
        begin: None,
        count: None,
        swapped: None,
        review: None,
    };

    pub const fn opponent(self) -> Self
    where
        G: Opponent,
    {
        Abilities {
            offer: Offer {
                opponent: Some(G::USUAL_LEVEL),
                ..self.offer
            },
            choose: Some(G::choose),
            ..self
        }
    }

    pub const fn solver(self) -> Self
    where
        G: Solver,
    {
        Abilities {
            offer: Offer {
                solver: true,
                ..self.offer
            },
            solve: Some(G::solve),
            begin: Some(G::begin),
            ..self
        }
    }

    pub const fn counter(self) -> Self
    where
        G: Counter,
    {
        Abilities {
            offer: Offer {
                counter: true,
                ..self.offer
            },
            count: Some(G::count),
            ..self
        }
    }

    pub const fn layout(self) -> Self
    where
        G: Arrangeable,
    {
        Abilities {
            offer: Offer {
                layout: true,
                ..self.offer
            },
            swapped: Some(G::swapped),
            ..self
        }
    }

    pub const fn reviewer(self) -> Self
    where
        G: Reviewer,
    {
        Abilities {
            offer: Offer {
                review: true,
                ..self.offer
            },
            review: Some(G::review),
            ..self
        }
    }

    /// Adds the format in which other programs keep the game.
    pub const fn kept_in(self, format: &'static Format) -> Self {
        Abilities {
            offer: Offer {
                format: Some(format),
                ..self.offer
            },
            ..self
        }
    }
}
