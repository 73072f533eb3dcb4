//! The flags of a turn-based game: those of its request, and those that name a saved game.

use clap::{Args, Command};
use serde::{Deserialize, Serialize};

use crate::games::effort::MAX_LEVEL;
use crate::games::{AnyGame, Request, check_offered};
use crate::ground::{Refusal, help};

#[derive(Clone, Default, PartialEq, Args, Deserialize, Serialize)]
#[serde(default)]
pub struct Loading {
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Go on with a saved game",
        "Продолжить сохранённую игру",
    ))]
    pub load: Option<String>,

    #[arg(long, value_name = "N", help = help(
        "Which game to load from a file of several",
        "Какую партию загрузить, если в файле их несколько",
    ))]
    pub game: Option<u64>,
}

impl Loading {
    pub fn check(&self, game: &dyn AnyGame, request: &Request) -> Result<(), Refusal> {
        if self.game.is_some() {
            check_offered(game, "game")?;
        }
        let clash = match self.load {
            Some(_) if request.position.is_some() => {
                text!(
                    "--load does not go with --position",
                    "--load нельзя указывать вместе с --position"
                )
            }
            None if self.game.is_some() => {
                text!(
                    "--game chooses a game in the file of --load",
                    "--game выбирает партию в файле из --load"
                )
            }
            _ => return Ok(()),
        };
        Err(clash.into())
    }
}

/// Adds the flags of a request, worded for this game. Those that it has no use for are hidden.
pub fn add(command: Command, game: &dyn AnyGame) -> Command {
    let info = game.info();
    let usual = game.offer().opponent.unwrap_or_default();
    let helps = [
        (
            "position",
            text!(
                "Start here: {it}",
                "Начать с позиции: {it}",
                it = info.position_form
            ),
        ),
        (
            "moves",
            text!(
                "Play these, separated by spaces: {it}; also undo and redo",
                "Сделать эти ходы, через пробел: {it}; а также undo и redo",
                it = info.move_form
            ),
        ),
        (
            "level",
            text!(
                "The computer's strength, from 1 to {MAX_LEVEL}; by default {usual}",
                "Сила компьютера, от 1 до {MAX_LEVEL}; по умолчанию {usual}"
            ),
        ),
    ];
    Loading::augment_args(Request::augment_args(command)).mut_args(|flag| {
        let is_hidden = !game.offer().takes(flag.get_id().as_str());
        match helps.iter().find(|(name, _)| flag.get_id() == name) {
            Some((_, help)) => flag.help(help.as_help()).hide(is_hidden),
            None if is_hidden => flag.hide(true),
            None => flag,
        }
    })
}
