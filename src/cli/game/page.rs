//! A subcommand for each game of the registry.

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use serde_json::Value;

use super::play::Outputs;
use super::request::Request;
use super::stones::Stones;
use crate::cli::batch::Batch;
use crate::cli::help::examples;
use crate::games::{AnyGame, GAMES, Info, named};

/// The game that has a command of its own, with the analyser's flags.
pub const STONES: &str = "stones";

pub enum Chosen {
    Stones(Stones),
    Game { game: &'static dyn AnyGame, params: Value, request: Request, outputs: Outputs, batch: Batch },
}

fn page(game: &&dyn AnyGame) -> Command {
    let Info { name, summary, rules, .. } = game.info();
    let mut command = Outputs::augment_args(Request::add_flags(game.add_flags(Command::new(name)), *game));
    if let Some(format) = game.offer().format {
        let (name, extension) = (format.name, format.extension);
        let also = text!(
            "; {name}, if it is named .{extension}",
            "; в формате {name}, если файл назван .{extension}"
        )
        .as_help();
        command = command.mut_args(|flag| {
            match flag.get_help().filter(|_| ["load", "save"].contains(&flag.get_id().as_str())) {
                Some(help) => flag.clone().help(format!("{help}{also}")),
                None => flag,
            }
        });
    }
    Batch::augment_args(command)
        .about(summary.as_help())
        .long_about(text!("{summary}\n\n{rules}", "{summary}\n\n{rules}", summary, rules).as_help())
        .after_help(examples(game.info().examples))
}

impl Subcommand for Chosen {
    fn augment_subcommands(command: Command) -> Command {
        let games = GAMES.iter().filter(|game| game.info().name != STONES);
        command.subcommand(Stones::augment_args(Command::new(STONES))).subcommands(games.map(page))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Chosen::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        named(name).is_some()
    }
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Chosen, clap::Error> {
        let missing = || clap::Error::new(clap::error::ErrorKind::MissingSubcommand);
        let (name, flags) = matches.subcommand().ok_or_else(missing)?;
        if name == STONES {
            return Stones::from_arg_matches(flags).map(Chosen::Stones);
        }
        let game = named(name).ok_or_else(missing)?;
        Ok(Chosen::Game {
            game,
            params: game.params_from_flags(flags)?,
            request: Request::from_arg_matches(flags)?,
            outputs: Outputs::from_arg_matches(flags)?,
            batch: Batch::from_arg_matches(flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Chosen::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}
