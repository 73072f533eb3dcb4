//! The list of games, with their types erased.

use std::marker::PhantomData;

use rand::SeedableRng;
use serde_json::Value;

use super::abilities::Offer;
use super::session::{History, Session};
use super::{
    Game, Info, Random, checkers, chess, cubes, dots, fifteen, gomoku, hanoi, knight, nim, queens,
    stones,
};
use crate::ground::Refusal;
use crate::ground::flags::{self, Flags};

/// Every turn-based game, in the order in which they are listed.
pub static GAMES: &[&dyn AnyGame] = &[
    &Entry::<chess::Chess>(PhantomData),
    &Entry::<checkers::Checkers>(PhantomData),
    &Entry::<gomoku::Gomoku>(PhantomData),
    &Entry::<queens::Queens>(PhantomData),
    &Entry::<knight::Knight>(PhantomData),
    &Entry::<fifteen::Fifteen>(PhantomData),
    &Entry::<hanoi::Hanoi>(PhantomData),
    &Entry::<cubes::Cubes>(PhantomData),
    &Entry::<nim::Nim>(PhantomData),
    &Entry::<stones::Stones>(PhantomData),
    &Entry::<dots::Dots>(PhantomData),
];

/// Every turn-based game and puzzle.
pub fn all() -> impl Iterator<Item = &'static Info> {
    GAMES.iter().map(|game| game.info())
}

/// The game with this name, as [`Info::name`] spells it.
pub fn named(name: &str) -> Option<&'static dyn AnyGame> {
    GAMES.iter().copied().find(|game| game.info().name == name)
}

/// All that decides a game's first position.
#[derive(Clone)]
pub struct Setup {
    /// The game's `Params`, as a JSON object.
    pub params: Value,
    pub position: Option<String>,
    pub seed: u64,
}

impl Setup {
    /// The start that a request's own `params` give, where JSON's null stands for none.
    pub fn of(params: &Value, position: Option<String>, seed: u64) -> Setup {
        let params = if params.is_null() {
            serde_json::json!({})
        } else {
            params.clone()
        };
        Setup {
            params,
            position,
            seed,
        }
    }

    /// The usual start, with no parameters.
    pub fn usual(seed: u64) -> Setup {
        Setup {
            params: serde_json::json!({}),
            position: None,
            seed,
        }
    }
}

/// A [`Game`] with its types erased.
pub trait AnyGame: Sync {
    fn info(&self) -> &'static Info;
    fn offer(&self) -> Offer;
    /// The game's own flags.
    fn flags(&self) -> Flags;
    /// Starts a session, or refuses the parameters or the position.
    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, Refusal>;
}

struct Entry<G>(PhantomData<G>);

impl<G: Game> AnyGame for Entry<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn offer(&self) -> Offer {
        G::ABILITIES.offer
    }

    fn flags(&self) -> Flags {
        Flags::of::<G::Params>()
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Session>, Refusal> {
        let params: G::Params = flags::typed(&setup.params)?;
        let mut random = Random::seed_from_u64(setup.seed);
        let (game, start) = G::set_up(&params, setup.position.as_deref(), &mut random)?;
        let is_dealt = random != Random::seed_from_u64(setup.seed);
        Ok(Box::new(History::new(game, start, setup.clone(), is_dealt)))
    }
}
