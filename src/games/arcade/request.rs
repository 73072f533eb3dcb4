//! What is asked of a real-time game: in flags, in the keys of a JSON case, or by a program.

use serde::{Deserialize, Serialize};

use super::{Entry, Playthrough};
use crate::games::Setup;
use crate::ground::{Refusal, Work, help};

/// A start, and the controls and ticks to play from it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[cfg_attr(feature = "flags", command(about = None, long_about = None))]
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// The game's own parameters as a JSON object, such as `{"speed": 10}`.
    #[cfg_attr(feature = "flags", arg(skip))]
    #[serde(skip)]
    pub params: serde_json::Value,

    /// The controls, with `tick` or `tick:N` to let time pass. An item may hold several, parted by
    /// spaces.
    #[cfg_attr(feature = "flags", arg(long, num_args = 1, value_name = help("MOVES", "ХОДЫ")))]
    pub moves: Vec<String>,

    /// The seed of all chance. [`play`](super::play) takes 0 if there is none.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Fix all chance",
        "Зафиксировать всё случайное",
    )))]
    pub seed: Option<u64>,
}

impl Request {
    /// Starts a game, and plays the moves. `spare_seed` serves if the request has no seed.
    pub(crate) fn start(
        &self,
        game: &Entry,
        spare_seed: u64,
        work: &Work,
    ) -> Result<Box<dyn Playthrough>, Refusal> {
        let setup = Setup::of(&self.params, None, self.seed.unwrap_or(spare_seed));
        self.resume(game.start(&setup)?, work)
    }

    /// Plays the moves in a game under way, whose seed and parameters the request must not
    /// contradict.
    pub(crate) fn resume(
        &self,
        mut run: Box<dyn Playthrough>,
        work: &Work,
    ) -> Result<Box<dyn Playthrough>, Refusal> {
        let setup = run.setup();
        let mut given = self.params.as_object().into_iter().flatten();
        let has_other_params = given.any(|(key, value)| setup.params.get(key) != Some(value));
        let has_other_seed = self.seed.is_some_and(|seed| seed != setup.seed);
        if has_other_params || has_other_seed {
            return Err(text!(
                "a saved game brings its own seed and flags; leave these out",
                "у сохранённой игры свои --seed и параметры; уберите их"
            )
            .into());
        }
        run.play_watched(&self.moves.join(" "), work)?;
        Ok(run)
    }
}
