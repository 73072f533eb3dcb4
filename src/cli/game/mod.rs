//! `olymp game`: the family of games.

mod page;
mod play;
mod report;
mod request;
mod stones;
mod store;

use std::io::Write;

use super::{Globals, help::examples};
use crate::games::{GAMES, Sides};
use crate::i18n::help;
use crate::tui::{self, Ending, Host, Menu};
use crate::work::Work;
use page::{Chosen, STONES};
use play::{Outputs, Play};
use request::Request;

#[derive(clap::Args)]
#[command(about = help(
    "Play and solve games and puzzles; analyse the exam's games with stones",
    "Игры и головоломки; разбор игр с камнями из ЕГЭ",
))]
#[command(after_help = examples(&[
    "olymp game chess --computer second",
    "olymp game queens --moves a1 --solve",
    "olymp game stones --heaps S --moves +1,x2 --at-least 29",
]))]
pub struct Game {
    #[command(subcommand)]
    chosen: Option<Chosen>,
}

impl Game {
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        match self.chosen {
            Some(Chosen::Stones(stones)) => stones.run(globals),
            Some(Chosen::Game { game, params, request, outputs, batch }) => {
                Play { game, params, request, outputs, globals }.run(&batch)
            }
            None if tui::is_possible() && !globals.json => menu(globals),
            None => Ok(list(globals).map(|()| 0)?),
        }
    }
}

fn menu(globals: &Globals) -> anyhow::Result<u8> {
    let items = GAMES.iter().map(|game| (game.info().title.clone(), game.info().summary.clone())).collect();
    let (mut menu, mut host) =
        (Menu::new(text!("olymp: games", "olymp: игры"), items, globals.lang()), Host::open(globals.lang())?);
    loop {
        let ending = host.run(&mut menu);
        let Some(game) = menu.chosen.filter(|_| ending == Ending::Left).map(|index| GAMES[index]) else {
            return Ok(ending.exit_code());
        };
        let request = Request { computer: Some(Sides::Second), ..Request::default() };
        let play =
            Play { game, params: serde_json::json!({}), request, outputs: Outputs::default(), globals };
        let table = play.open(Work::unwatched(globals.threads()))?;
        if let (_, ending @ Ending::Signal(_)) = play.show(table, &mut host) {
            return Ok(ending.exit_code());
        }
    }
}

fn list(globals: &Globals) -> std::io::Result<()> {
    let mut stdout = std::io::stdout().lock();
    for info in GAMES.iter().map(|game| game.info()) {
        let (name, summary) = (info.name, if info.name == STONES { &stones::SUMMARY } else { &info.summary });
        if globals.json {
            writeln!(stdout, "{}", serde_json::json!({ "name": name, "summary": summary.en() }))?;
        } else {
            writeln!(stdout, "{name:<10} {}", summary.get(globals.lang()))?;
        }
    }
    Ok(())
}
