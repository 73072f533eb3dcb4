//! A subcommand for each model, made from its parameters.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::outputs::Outputs;
use crate::cli::batch::Batch;
use crate::cli::course::with_assignment;
use crate::cli::help::examples;
use crate::ground::{Text, help};
use crate::models::{Info, Kind, MODELS, Parameter, Request, named};

pub struct Chosen {
    pub info: &'static Info,
    pub request: Request,
    pub outputs: Outputs,
    pub batch: Batch,
}

fn flag(parameter: &&Parameter) -> Arg {
    let is_list = matches!(parameter.kind, Kind::List { .. });
    Arg::new(parameter.name)
        .long(parameter.name)
        .action(if is_list {
            ArgAction::Append
        } else {
            ArgAction::Set
        })
        .allow_negative_numbers(true)
        .value_name(parameter.shape().as_help())
        .help(parameter.described().as_help())
        .help_heading(help("The model", "Модель"))
}

/// Made only for the model that is asked for, which keeps start-up short.
fn page(command: Command) -> Command {
    let Some(info) = named(command.get_name()) else {
        return command;
    };
    let mut about = with_assignment(info.name, &info.summary);
    about.paragraph(info.rules.clone());
    about.paragraph(text!("Metrics:", "Измеряется:"));
    let width = info
        .metrics
        .iter()
        .map(|metric| metric.name.len())
        .max()
        .unwrap_or(0);
    for metric in info.metrics {
        about.line(text!(
            "  {name}  {it}",
            "  {name}  {it}",
            name = Text::same(format!("{:<width$}", metric.name)),
            it = metric.title()
        ));
    }
    let command = Outputs::augment_args(Request::augment_args(
        command.args(info.parameters.iter().map(flag)),
    ));
    Batch::augment_args(command)
        .mut_arg("save", |save| save.hide(!info.has_editor))
        .about(info.summary.as_help())
        .long_about(about.as_help())
        .after_help(examples(info.examples))
}

impl Subcommand for Chosen {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(MODELS.map(|info| {
            Command::new(info.name)
                .about(info.summary.as_help())
                .defer(page)
        }))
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
        let chosen = matches
            .subcommand()
            .and_then(|(name, flags)| Some((named(name)?, flags)));
        let (info, flags) =
            chosen.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))?;
        let mut request = Request::from_arg_matches(flags)?;
        for parameter in info.parameters {
            // A list may come in pieces.
            if let Some(pieces) = flags.get_many::<String>(parameter.name) {
                let pieces: Vec<_> = pieces.map(String::as_str).collect();
                request
                    .parameters
                    .push((parameter.name.to_owned(), pieces.join(",")));
            }
        }
        Ok(Chosen {
            info,
            request,
            outputs: Outputs::from_arg_matches(flags)?,
            batch: Batch::from_arg_matches(flags)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Chosen::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}
