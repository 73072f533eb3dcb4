//! A subcommand for each game of the registry.

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::flags::{self, Loading};
use super::live;
use super::play::Outputs;
use super::stones::Stones;
use crate::cli::batch::Batch;
use crate::cli::course::with_assignment;
use crate::cli::help::examples;
use crate::games::arcade::{self, ARCADES, Entry};
use crate::games::{AnyGame, GAMES, Info, Request, named};
use crate::ground::Text;

/// The game that has a command of its own, with the analyser's flags.
pub const STONES: &str = "stones";

pub enum Chosen {
    Stones(Box<Stones>),
    Game {
        game: &'static dyn AnyGame,
        request: Request,
        loading: Loading,
        outputs: Outputs,
        batch: Batch,
    },
    Live {
        game: &'static Entry,
        request: arcade::Request,
        load: live::Load,
        outputs: Outputs,
        batch: Batch,
    },
}

fn page(game: &&dyn AnyGame) -> Command {
    let Info {
        name,
        summary,
        rules,
        ..
    } = game.info();
    let mut command =
        Outputs::augment_args(flags::add((game.flags().add)(Command::new(name)), *game));
    if let Some(format) = game.offer().format {
        let name = format.name;
        let extension = format.extension;
        let also = text!(
            "; {name}, if it is named .{extension}",
            "; в формате {name}, если файл назван .{extension}"
        )
        .as_help();
        command = command.mut_args(|flag| {
            match flag
                .get_help()
                .filter(|_| ["load", "save"].contains(&flag.get_id().as_str()))
            {
                Some(help) => flag.clone().help(format!("{help}{also}")),
                None => flag,
            }
        });
    }
    described(command, summary, rules, game.info().examples)
}

fn live_page(game: &Entry) -> Command {
    let arcade::Info {
        name,
        summary,
        rules,
        controls,
        ..
    } = game.info;
    let controls = controls.join(", ");
    let moves = text!(
        "Play these, separated by spaces: {controls}, tick, tick:N",
        "Выполнить эти команды, через пробел: {controls}, tick, tick:N"
    );
    let command = live::Load::augment_args(arcade::Request::augment_args((game.flags.add)(
        Command::new(name),
    )))
    .mut_arg("moves", |flag| flag.help(moves.as_help()));
    described(
        Outputs::augment_args(command),
        summary,
        rules,
        game.info.examples,
    )
}

fn described(command: Command, summary: &Text, rules: &Text, shown: &[&str]) -> Command {
    let opening = with_assignment(command.get_name(), summary);
    Batch::augment_args(command)
        .about(summary.as_help())
        .long_about(Text::join([opening, rules.clone()], "\n\n").as_help())
        .after_help(examples(shown))
}

impl Subcommand for Chosen {
    fn augment_subcommands(command: Command) -> Command {
        let games = GAMES.iter().filter(|game| game.info().name != STONES);
        command
            .subcommand(Stones::augment_args(Command::new(STONES)))
            .subcommands(games.map(page))
            .subcommands(ARCADES.iter().map(live_page))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Chosen::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        named(name).is_some() || arcade::named(name).is_some()
    }
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Chosen, clap::Error> {
        let missing = || clap::Error::new(clap::error::ErrorKind::MissingSubcommand);
        let (name, flags) = matches.subcommand().ok_or_else(missing)?;
        if name == STONES {
            return Box::from_arg_matches(flags).map(Chosen::Stones);
        }
        let outputs = Outputs::from_arg_matches(flags)?;
        let batch = Batch::from_arg_matches(flags)?;
        if let Some(game) = arcade::named(name) {
            return Ok(Chosen::Live {
                game,
                request: arcade::Request {
                    params: (game.flags.from_matches)(flags)?,
                    ..arcade::Request::from_arg_matches(flags)?
                },
                load: live::Load::from_arg_matches(flags)?,
                outputs,
                batch,
            });
        }
        let game = named(name).ok_or_else(missing)?;
        Ok(Chosen::Game {
            game,
            request: Request {
                params: (game.flags().from_matches)(flags)?,
                ..Request::from_arg_matches(flags)?
            },
            loading: Loading::from_arg_matches(flags)?,
            outputs,
            batch,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Chosen::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}
