//! olymp's file for a real-time game: its seed and moves, and where they must lead.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, Playthrough};
use crate::games::Setup;
use crate::games::save::read_versioned;
use crate::ground::Refusal;

const FORMAT: &str = "olymp replay";
const VERSION: u64 = 1;

/// A real-time game as its file holds it.
#[derive(Deserialize, Serialize)]
pub struct Replay {
    format: String,
    version: u64,
    game: String,
    params: Value,
    seed: u64,
    moves: String,
    end: End,
}

/// Where the moves must lead, which shows whether a file is damaged.
#[derive(Deserialize, Serialize, PartialEq)]
struct End {
    status: String,
    ticks: u64,
    score: Option<u64>,
}

impl End {
    fn of(run: &dyn Playthrough) -> End {
        End {
            status: run.standing().status.name().into(),
            ticks: run.ticks(),
            score: run.score(),
        }
    }
}

impl Replay {
    pub fn of(run: &dyn Playthrough) -> Replay {
        let Setup { params, seed, .. } = run.setup().clone();
        Replay {
            format: FORMAT.into(),
            version: VERSION,
            game: run.info().name.into(),
            params,
            seed,
            moves: run.moves().join(" "),
            end: End::of(run),
        }
    }

    /// Reads a save of this game, and plays its moves again.
    pub fn resume(text: &str, game: &Entry) -> Result<Box<dyn Playthrough>, Refusal> {
        let replay: Replay = read_versioned(text, game.info.name, FORMAT, VERSION)?;
        let mut run = game.start(&Setup {
            params: replay.params,
            position: None,
            seed: replay.seed,
        })?;
        run.play_all(&replay.moves)?;
        if End::of(&*run) != replay.end {
            return Err(text!(
                "the save is damaged: its moves do not lead to the end that it records",
                "сохранение повреждено: его ходы не приводят к записанному в нём итогу"
            )
            .into());
        }
        Ok(run)
    }
}
