//! `olymp game stones --play`: the flags that the other games have, under names that the rules
//! leave free.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::cli::game::flags::Loading;
use crate::games::{Request, Sides};
use crate::ground::help;
use crate::stones::Params;

#[derive(Clone, Default, PartialEq, clap::Args, Deserialize, Serialize)]
#[serde(default)]
#[command(next_help_heading = help("Playing", "Игра"))]
pub struct Playing {
    #[arg(long, help = help(
        "Play the game against a perfect opponent, who then names your mistakes",
        "Сыграть с безошибочным соперником, который потом назовёт ваши ошибки",
    ))]
    play: bool,

    #[arg(
        long,
        allow_hyphen_values = true,
        num_args = 1,
        value_name = help("MOVES", "ХОДЫ"),
        help = help(
            "Make both players' moves, each written as the heaps that it leaves: \"14,31 14,32\"",
            "Сделать ходы обоих игроков; ход записывают как кучи после него: \"14,31 14,32\"",
        ),
    )]
    played: Vec<String>,

    #[arg(long, allow_hyphen_values = true, value_name = help("TEXT", "ТЕКСТ"), help = help(
        "Play from this position",
        "Играть с этой позиции",
    ))]
    position: Option<String>,

    #[arg(long, help = help("Give the computer's move", "Подсказать ход"))]
    hint: bool,

    #[arg(long, value_name = "N", help = help(
        "Count the sequences of N moves",
        "Подсчитать последовательности из N ходов",
    ))]
    perft: Option<u64>,

    #[arg(long, ignore_case = true, value_name = help("SIDE", "СТОРОНА"), help = help(
        "Whom the computer plays; by default second",
        "За кого играет компьютер; по умолчанию second",
    ))]
    computer: Option<Sides>,

    #[arg(long, value_name = "N", help = help(
        "The computer's strength, from 1 to 5; by default 5",
        "Сила компьютера, от 1 до 5; по умолчанию 5",
    ))]
    level: Option<u64>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Go on with a saved game",
        "Продолжить сохранённую игру",
    ))]
    load: Option<String>,

    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Keep the game and its history in this file",
        "Сохранить игру вместе с историей в этот файл",
    ))]
    #[serde(skip)]
    pub save: Option<PathBuf>,

    #[arg(long, help = crate::cli::game::bots::flag_help())]
    #[serde(skip)]
    pub stream: bool,
}

impl Playing {
    /// Any of these flags asks for a game.
    pub fn is_wanted(&self) -> bool {
        *self != Playing::default()
    }

    pub fn request(&self, rules: &Params, seed: Option<u64>) -> Request {
        let Playing {
            played,
            position,
            hint,
            perft,
            computer,
            level,
            ..
        } = self.clone();
        let params = serde_json::json!(rules);
        Request {
            params,
            moves: played,
            position,
            hint,
            perft,
            computer,
            level,
            seed,
            ..Request::default()
        }
    }

    pub fn loading(&self) -> Loading {
        Loading {
            load: self.load.clone(),
            game: None,
        }
    }
}
