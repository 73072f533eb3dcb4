//! olymp's own file for a game: one JSON object with the first position and every move.
//!
//! It holds the position and not only the seed, so it outlives any change in how a game is dealt.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::annotations::Annotations;
use super::notation::move_place;
use super::{AnyGame, Session, Setup, Sides};
use crate::ground::json::Object;
use crate::ground::{Refusal, excerpt, quote};

const FORMAT: &str = "olymp game";
/// How many characters of the JSON reader's complaint a refusal quotes.
const DAMAGE_SHOWN: usize = 120;
const VERSION: u64 = 1;

/// A turn-based game as its file holds it.
#[derive(Deserialize, Serialize)]
pub struct Save {
    format: String,
    version: u64,
    game: String,
    params: Value,
    seed: u64,
    start: String,
    moves: Vec<String>,
    /// How many of the moves stand; the rest can be redone.
    played: usize,
    pub computer: Option<Sides>,
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "Annotations::is_empty")]
    annotations: Annotations,
}

impl Save {
    /// Records a session, with its undone moves and the computer's part in it.
    pub fn of(session: &dyn Session, computer: Option<Sides>, level: Option<u8>) -> Save {
        Save {
            format: FORMAT.into(),
            version: VERSION,
            game: session.info().name.into(),
            params: session.setup().params.clone(),
            seed: session.setup().seed,
            start: session.first_position(),
            moves: session
                .plies()
                .iter()
                .map(|ply| ply.written.clone())
                .collect(),
            played: session.played(),
            computer,
            level,
            annotations: session.annotations().clone(),
        }
    }

    /// Reads a save, which must be of this game.
    pub fn read(text: &str, game: &dyn AnyGame) -> Result<Save, Refusal> {
        read_versioned(text, game.info().name, FORMAT, VERSION)
    }

    /// Replays the save into a session. The `given` parameters replace the saved ones.
    pub fn resume(&self, game: &dyn AnyGame, given: &Value) -> Result<Box<dyn Session>, Refusal> {
        let params = [&self.params, given]
            .into_iter()
            .filter_map(Value::as_object)
            .flat_map(Clone::clone)
            .collect();
        let setup = Setup {
            params,
            position: Some(self.start.clone()),
            seed: self.seed,
        };
        let mut session = game.start(&setup)?;
        for (number, text) in (1..).zip(&self.moves) {
            session
                .replay(text)
                .map_err(|refusal| refusal.within(move_place(number, text)))?;
        }
        let played = self.played;
        let known = self.moves.len();
        if played > known {
            return Err(text!(
                "the save says that {played} moves were played, but holds {known}",
                "по сохранению сделано ходов: {played}, а записано: {known}"
            )
            .into());
        }
        session.go_to(played);
        *session.annotations_mut() = self.annotations.clone();
        Ok(session)
    }
}

/// Reads a save, which must be of this game, in this format, and of the `known` version.
pub(super) fn read_versioned<T: DeserializeOwned>(
    text: &str,
    game: &str,
    format: &str,
    known: u64,
) -> Result<T, Refusal> {
    let mut head = Object::parse(text.trim())?;
    let [own_format, own_game] =
        ["format", "game"].map(|key| head.take::<String>(key).ok().flatten().unwrap_or_default());
    if own_format.starts_with("olymp") && !own_game.is_empty() && own_game != game {
        let wanted = text!(
            "a save of {game}",
            "сохранение игры {game}",
            game = quote(game)
        );
        return Err(Refusal::expected(
            wanted,
            text!(
                "one of {own_game}",
                "сохранение игры {own_game}",
                own_game = quote(&own_game)
            ),
        ));
    }
    if own_format != format || own_game != game {
        return Err(text!(
            "this is not a game saved by olymp",
            "это не игра, сохранённая в olymp"
        )
        .into());
    }
    if let Some(version) = head.take::<u64>("version")?
        && version != known
    {
        return Err(text!(
            "the save is of version {version}, and this olymp reads version {known}; update olymp",
            "версия сохранения — {version}, а этот olymp читает версию {known}; обновите olymp"
        )
        .into());
    }
    serde_json::from_str(text).map_err(|error| {
        let damage = excerpt(&error.to_string(), DAMAGE_SHOWN);
        let column = error.column();
        Refusal::from(text!(
            "the save is damaged: {damage}",
            "сохранение повреждено около позиции {column}"
        ))
        .at_line(error.line())
    })
}
